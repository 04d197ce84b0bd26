"""The selected microgame as a bot plays it, drawn by the game's own view."""

from arcade import gl
from imgui_bundle import imgui

from orbkeeper.graphics import palette
from orbkeeper.graphics.canvas import HEIGHT, WIDTH, Canvas
from orbkeeper.modes.trials.metadata import DIFFICULTIES
from orbkeeper.modes.trials.simulation.microgame import Microgame
from orbkeeper.modes.trials.view import hud, stage
from orbkeeper.ui import theme
from orbkeeper.ui.overlay import Overlay
from orbkeeper_editor.plugins.trials.model.showing import MicrogamePlayback
from orbkeeper_editor.widgets import controls
from orbkeeper_editor.widgets import theme as editor_theme


class Preview(MicrogamePlayback):
    def __init__(self, canvas: Canvas, target: gl.Framebuffer) -> None:
        super().__init__()
        self._canvas = canvas
        self._target = target
        self._rendered_state: object = None

    def deactivate(self) -> None:
        """Stop playback and invalidate the image, since another tab may draw into the framebuffer."""
        self.is_playing = False
        self._rendered_state = None

    def _render(self, game: Microgame[object]) -> None:
        canvas = self._canvas
        if self._rendered_state == (state := (game, game.beat, canvas.sprites.revision)):
            return
        self._rendered_state = state
        time = game.get_seconds_since(0)
        ui = Overlay(canvas)
        with canvas.draw_into(self._target):
            stage.draw_game(canvas, game, time)
            hud.draw_fuse(canvas, game, time)
            stage.draw_labels(ui, game)
            if "point" in game.metadata.controls:
                width, height = canvas.get_frame_region(theme.CURSOR)[2:]
                ui.draw_sprite(theme.CURSOR, game.input.x + width / 2, game.input.y + height / 2)

    def draw(self, width: float, height: float) -> None:
        """Draw at the largest scale that fits `width` and `height`."""
        if not (game := self.game):
            return
        self._render(game)
        scale = max(min(width / WIDTH, height / HEIGHT), 0.1)
        # A scale slightly above 1 would only blur the image.
        scale = 1.0 if 1 < scale < 1.25 else scale
        size = (round(WIDTH * scale), round(HEIGHT * scale))
        texture = self._target.color_attachments[0]
        texture.filter = (gl.NEAREST, gl.NEAREST) if scale.is_integer() else (gl.LINEAR, gl.LINEAR)
        imgui.set_cursor_pos_x(imgui.get_cursor_pos_x() + (width - size[0]) // 2)
        origin = imgui.get_cursor_screen_pos()
        draw_list = imgui.get_window_draw_list()
        if imgui.button("###preview", size):
            self.toggle()
        controls.set_item_tooltip("Click to stop it, to go on, or to deal another.  (Space)")
        image = imgui.ImTextureRef(texture.glo.value)  # type: ignore[attr-defined]
        draw_list.add_image(image, origin, (origin.x + size[0], origin.y + size[1]), (0, 1), (1, 0))
        caption = f"{DIFFICULTIES[game.setup.difficulty - 1].capitalize()}, {game.setup.bpm:g} bpm"
        color = palette.SILVER
        if game.outcome:
            caption += f": {game.outcome} in {game.ended_at:.1f} beats"
            color = editor_theme.SUCCESS if game.outcome == "won" else editor_theme.ERROR
        elif not self.is_playing:
            caption += ": stopped"
        with editor_theme.use_font(size=editor_theme.SMALL_FONT_SIZE):
            text = imgui.calc_text_size(caption)
            bottom_right = origin.x + text.x + 12, origin.y + text.y + 6
            draw_list.add_rect_filled(origin, bottom_right, editor_theme.to_imgui_color(palette.INK, 0.85))
            draw_list.add_text((origin.x + 6, origin.y + 3), editor_theme.to_imgui_color(color), caption)
