"""A cutscene: plays its shots in sequence, letterboxed."""

from collections.abc import Callable, Sequence
from math import sin

from orbkeeper.app.story.shot import get_progress, smoothstep
from orbkeeper.app.story.shot_loader import load_shot_script
from orbkeeper.graphics import palette
from orbkeeper.graphics.canvas import HEIGHT, WIDTH, Canvas
from orbkeeper.journey.schema import Shot
from orbkeeper.screens.context import GameContext
from orbkeeper.screens.prompts import get_prompt_label
from orbkeeper.screens.screen import Scene
from orbkeeper.ui import theme
from orbkeeper.ui.actions import InputEvent, Pointer, get_pressed_command
from orbkeeper.ui.name_formatting import insert_player_name
from orbkeeper.ui.overlay import Overlay, Rect

# The bars, in pixels.
TOP_BAR_HEIGHT, BOTTOM_BAR_HEIGHT = 28, 40
# In seconds.
FADE_SECONDS = 0.3
SHAKE_SECONDS = 0.25
TITLE_SECONDS = 3.5
# A caption too long to read at this rate slows its shot.
CHARACTERS_PER_SECOND = 14
_CAPTION_STYLE = theme.Style("bold", 13)


class StoryScene(Scene):
    """It keeps its own copy of `shots`, so a reload has no effect until the next playback."""

    can_open_tree = False
    is_autoplaying = True

    def __init__(
        self, game: GameContext, shots: Sequence[Shot], music: str, on_complete: Callable[[], object]
    ) -> None:
        super().__init__(game)
        self.shots = tuple(shots)
        self._music = music
        self._on_complete = on_complete
        self._is_image_pressed = False
        self._start_shot(0)

    def _start_shot(self, index: int) -> None:
        self.index = index
        self.age = 0.0
        self.script = load_shot_script(self.shots[index].shot)

    @property
    def is_interruptible(self) -> bool:
        return False

    @property
    def caption(self) -> str:
        return insert_player_name(self.shots[self.index].says, self.game.session.save.name)

    @property
    def _playback_rate(self) -> float:
        return self.script.duration_seconds / max(
            self.script.duration_seconds, len(self.caption) / CHARACTERS_PER_SECOND
        )

    @property
    def _fade_alpha(self) -> float:
        """The first shot does not fade in, because it may be the game's first frame."""
        fade_in_alpha = 1 - get_progress(self.age, 0, FADE_SECONDS) if self.index else 0
        return max(
            fade_in_alpha,
            get_progress(self.age, self.script.duration_seconds - FADE_SECONDS, self.script.duration_seconds),
        )

    def update(self, delta_time: float) -> None:
        self.game.audio.play_music(self._music)
        if not self.age:
            self.game.audio.preload([cue.sound for cue in self.script.cues])
        previous_age = self.age
        self.age = self.age + delta_time * self._playback_rate
        for cue in self.script.cues:
            if previous_age <= cue.time < self.age:
                self.game.audio.play(cue.sound)
        if self.age >= self.script.duration_seconds:
            self._advance_shot()

    def _advance_shot(self) -> None:
        if self.index + 1 < len(self.shots):
            self._start_shot(self.index + 1)
        else:
            self._on_complete()

    def go_back(self) -> None:
        self._on_complete()

    def handle_event(self, event: InputEvent) -> None:
        if get_pressed_command(event) == "confirm":
            self._advance_shot()
            return
        if isinstance(event, Pointer) and event.kind in ("press", "release"):
            # Both the press and the release must be on the image, so the click that opened the scene is
            # ignored.
            is_on_image = not self.menu.find_widget_at(event)
            was_pressed = self._is_image_pressed
            self._is_image_pressed = is_on_image and event.kind == "press"
            if is_on_image and was_pressed and event.kind == "release":
                self._advance_shot()
                return
        super().handle_event(event)

    def draw_world(self, canvas: Canvas) -> None:
        settings = self.game.settings
        shake = 0.0
        flash = 0.0
        for cue in self.script.cues:
            if 0 <= (cue_age := self.age - cue.time) < SHAKE_SECONDS:
                shake += cue.shake * (1 - cue_age / SHAKE_SECONDS) * sin(cue_age * 70 + 1)
                flash += cue.flash * (1 - cue_age / SHAKE_SECONDS)
        # Up and down only, where the bars hide the picture's edge.
        canvas.origin = (0, round(10 * shake * settings.shake / 100))
        self.script.draw(canvas, self.age)
        canvas.origin = (0, 0)
        for color, alpha in ((palette.WHITE, flash * settings.flash / 100), (palette.INK, self._fade_alpha)):
            if alpha:
                canvas.draw_rect(0, 0, WIDTH, HEIGHT, color, alpha)
        canvas.draw_rect(0, 0, WIDTH, TOP_BAR_HEIGHT, palette.INK)
        canvas.draw_rect(0, HEIGHT - BOTTOM_BAR_HEIGHT, WIDTH, BOTTOM_BAR_HEIGHT, palette.INK)

    def draw(self, ui: Overlay) -> None:
        hint = get_prompt_label(self.game, "back")
        width = ui.measure_keycap(hint) + ui.measure_text("Skip", theme.SMALL) + 16
        height = min(ui.row_height - 2, TOP_BAR_HEIGHT - 2)
        self.menu.add_subtle_button(
            ui,
            Rect(WIDTH - 6 - width, (TOP_BAR_HEIGHT - height) / 2, width, height),
            "Skip",
            self.go_back,
            hint,
        )
        for index in range(len(self.shots)):
            size, color = (5, palette.GOLD) if index == self.index else (3, palette.SLATE)
            ui.fill_rect(Rect.from_centre(14 + 10 * index, TOP_BAR_HEIGHT / 2, size, size), color)
        self._draw_caption(ui)
        if self.script.title and self.index == len(self.shots) - 1:
            self._draw_title(ui)

    def _draw_caption(self, ui: Overlay) -> None:
        style = (
            _CAPTION_STYLE
            if len(ui.wrap_text(self.caption, WIDTH - 40, _CAPTION_STYLE)) <= 2
            else theme.SMALL
        )
        lines = ui.wrap_text(self.caption, WIDTH - 40, style, max_lines=5)
        text_height = len(lines) * ui.get_line_height(style)
        bar_height = max(BOTTOM_BAR_HEIGHT, text_height + 8)
        ui.fill_rect(Rect(0, HEIGHT - bar_height, WIDTH, bar_height), palette.INK)
        previous_alpha = ui.alpha
        ui.alpha = ui.alpha * (1 - self._fade_alpha)
        ui.draw_paragraph(
            lines,
            Rect(20, HEIGHT - (bar_height + text_height) / 2, WIDTH - 40, text_height),
            style,
            align="centre",
        )
        ui.alpha = previous_alpha

    def _draw_title(self, ui: Overlay) -> None:
        start = self.script.duration_seconds - TITLE_SECONDS
        if opacity := smoothstep(self.age, start, start + 0.7):
            previous_alpha = ui.alpha
            ui.alpha = ui.alpha * opacity * (1 - self._fade_alpha)
            plate = Rect.from_centre(WIDTH / 2, 58 + 14 * opacity, 220, 56)
            ui.draw_frame(theme.PANEL, plate)
            ui.draw_text(
                self.script.title, plate.x, plate.y, ui.get_fixed_style(34), palette.GOLD, align="centre"
            )
            ui.alpha = previous_alpha
