"""Selects a microgame to practise. A bot plays the focused one above the selection bar."""

from collections.abc import Callable
from functools import partial

from orbkeeper.graphics import palette
from orbkeeper.graphics.canvas import Canvas
from orbkeeper.modes.trials.metadata import KINDS, get_microgame_metadata
from orbkeeper.modes.trials.progress import get_best_score, list_seen_games
from orbkeeper.modes.trials.schema import MODE, TrialsFile
from orbkeeper.modes.trials.screens.play import PlayScene
from orbkeeper.modes.trials.simulation.bot import create_input_source
from orbkeeper.modes.trials.simulation.courses import Course, PracticeCourse
from orbkeeper.modes.trials.simulation.microgame import Microgame, MicrogameInput, Setup, create_microgame
from orbkeeper.modes.trials.view import prompt, stage
from orbkeeper.modes.trials.view.art import ICONS, TOKEN_GAME_IDS, TOKENS, Emblem
from orbkeeper.persistence import scores
from orbkeeper.screens.context import GameContext
from orbkeeper.screens.popups import TREE_ENTRY, draw_entry
from orbkeeper.screens.screen import Scene
from orbkeeper.simulation.clock import Ticker
from orbkeeper.ui import theme
from orbkeeper.ui.overlay import Overlay, Rect
from orbkeeper.ui.theme import Icon

_SELECTOR_RECT = Rect(0, 316, 640, 44)
# Pixels by which the preview is moved up, so that the selection bar covers little of it.
_PREVIEW_OFFSET_Y = 36


def is_best_score_slowed(game: GameContext, course: Course) -> bool:
    """Whether its best score was made below full speed."""
    return any(best.speed < 100 for best in scores.get_high_scores(game.session.save, MODE, course.ids)[:1])


class PracticeScene(Scene):
    save_status_anchor = (0.0, 0.38)

    def __init__(self, game: GameContext, spec: TrialsFile) -> None:
        super().__init__(game)
        self.spec = spec
        self._known_games = list_seen_games(game.session.save)
        self._ticker = Ticker()
        self._preview_count = 0
        self._start_preview(self._known_games[0])
        self.menu.focus = self._known_games[0]

    @property
    def toast_rect(self) -> Rect:
        return super().toast_rect._replace(top=60)

    def _start_preview(self, name: str) -> None:
        self._preview_count += 1
        setup = Setup(
            name, 1, self.spec.get_parameters(name, 1), float(self.spec.tempo.start), self._preview_count
        )
        self.preview: Microgame[object] = create_microgame(setup)
        self._get_bot_input: Callable[[], MicrogameInput] = create_input_source("expert", self.preview)

    def on_content_changed(self) -> None:
        self.spec = self.game.content.snapshot.get(TrialsFile) or self.spec

    def update(self, delta_time: float) -> None:
        self.game.audio.play_music("trials-map")
        name = self.menu.focus if self.menu.focus in self._known_games else self.preview.setup.id
        if name != self.preview.setup.id or self.preview.seconds_since_end > 1.8:
            self._start_preview(name)
        for _ in range(self._ticker.advance(delta_time)):
            self.preview.step(self.preview.input if self.preview.outcome else self._get_bot_input())

    def draw_world(self, canvas: Canvas) -> None:
        stage.draw_game(
            canvas, self.preview, self.game.time, lift=_PREVIEW_OFFSET_Y, flash=self.game.settings.flash / 100
        )

    def draw(self, ui: Overlay) -> None:
        metadata = self.preview.metadata
        button_height = ui.row_height + 2
        ui.y_offset -= _PREVIEW_OFFSET_Y
        stage.draw_labels(ui, self.preview)
        ui.y_offset += _PREVIEW_OFFSET_Y
        self._draw_selector(ui)
        self._draw_caption(ui)
        prompt.draw_hint(ui, metadata, 4, 500 - 150 * ui.text_scale, theme.SMALL)
        prompt.draw_controls(
            ui,
            metadata,
            self.game.bindings,
            self.game.input_state.device,
            636,
            _SELECTOR_RECT.top - 24,
            self.game.time,
        )
        draw_entry(
            ui, self, Rect(4, 4, 50 + 36 * ui.text_scale, button_height), ("Back", Icon.LEFT, self.go_back)
        )
        width = 60 + 76 * ui.text_scale
        draw_entry(ui, self, Rect(636 - width, 4, width, button_height), TREE_ENTRY)

    def _draw_selector(self, ui: Overlay) -> None:
        ui.fill_rect(_SELECTOR_RECT.inset(0, 4)._replace(height=60), palette.INK)
        ui.draw_frame(theme.PANEL, _SELECTOR_RECT)
        kinds = [
            [name for name, metadata in get_microgame_metadata().items() if metadata.kind == kind]
            for kind in KINDS
        ]
        for names, group in zip(
            kinds, _SELECTOR_RECT.inset(11, 8).split_columns(*map(len, kinds), gap=5), strict=True
        ):
            for name, rect in zip(names, group.split_columns(*[1] * len(names), gap=0), strict=True):
                self._draw_game(ui, rect, name)

    def _draw_game(self, ui: Overlay, rect: Rect, name: str) -> None:
        kind = Emblem[get_microgame_metadata()[name].kind.upper()]
        if name not in self._known_games:
            ui.draw_frame(theme.FIELD, rect)
            ui.draw_sprite(ICONS, rect.x, rect.y, kind, alpha=0.25)
            return
        self.menu.add_row(ui, rect, name, partial(self._start_practice, PracticeCourse(self.spec, name)))
        sheet, column = (TOKENS, TOKEN_GAME_IDS.index(name)) if name in TOKEN_GAME_IDS else (ICONS, kind)
        ui.draw_sprite(sheet, rect.x, rect.y - 1 - (name == self.menu.focus), column)

    def _draw_caption(self, ui: Overlay) -> None:
        course = PracticeCourse(self.spec, self.preview.setup.id)
        best = get_best_score(self.game.session.save, course)
        slowed = is_best_score_slowed(self.game, course)
        score_text = f"Best {best}" if best else "No best yet"
        height = ui.row_height + 2
        name_width = ui.measure_text(course.name, theme.HEADING)
        score_width = ui.measure_text(score_text) + 18 * slowed
        rect = Rect(4, _SELECTOR_RECT.top - 2 - height, name_width + score_width + 44, height)
        ui.draw_frame(theme.PLATE, rect)
        ui.draw_sprite(ICONS, rect.left + 14, rect.y, Emblem[self.preview.metadata.kind.upper()])
        ui.draw_text(course.name, rect.left + 26, rect.y, theme.HEADING, palette.GOLD)
        ui.draw_text(score_text, rect.left + name_width + 35, rect.y, color=palette.SAND)
        if slowed:
            ui.draw_icon(Icon.SNAIL, rect.right - 15, rect.y)

    def _start_practice(self, course: PracticeCourse) -> None:
        self.game.screens.replace_screens(PlayScene(self.game, course))
