"""The pop-up before a round, which leaves the shields in view."""

from collections.abc import Callable

from orbkeeper.modes.defenders.schema import Round
from orbkeeper.modes.defenders.view import art
from orbkeeper.screens.context import GameContext
from orbkeeper.screens.gameplay_scene import GameplayPopup
from orbkeeper.screens.popups import PressCallback, create_home_entry, draw_entry
from orbkeeper.screens.tutorial.input_pictures import (
    DIRECTION_VECTORS,
    draw_input_picture,
    get_direction_pictures,
)
from orbkeeper.ui.overlay import Overlay, Rect
from orbkeeper.ui.theme import Icon


def _describe_round(round: Round) -> str:
    kinds = " and ".join(f"{kind}s" for kind in sorted({row.kind for row in round.attacks}, reverse=True))
    return (
        f"{'Two shields' if round.shields.count == 2 else 'One shield'} against {kinds or 'nothing at all'}."
    )


class IntroScreen(GameplayPopup):
    def __init__(
        self,
        game: GameContext,
        get_round: Callable[[], Round],
        get_heading: Callable[[], str],
        *,
        on_retry: PressCallback,
        on_continue: PressCallback,
    ) -> None:
        """`get_round` and `get_heading` are called each frame, so that a content reload is shown."""
        super().__init__(game, on_retry)
        self._get_round = get_round
        self._get_heading = get_heading
        self._on_continue = on_continue

    def draw(self, ui: Overlay) -> None:
        round = self._get_round()
        width = 380 + 140 * ui.text_scale
        lines = ui.wrap_text(round.intro or _describe_round(round), width - 28, max_lines=5)
        height = 44 + len(lines) * ui.get_line_height() + ui.row_height + 4
        bounds = ui.draw_panel(
            Rect(320 - width / 2, 355 - height, width, height), f"{self._get_heading()}: {round.name}"
        )
        ui.draw_paragraph(lines, bounds, align="centre")
        row = bounds.get_row(-1, ui.row_height + 4)
        start = Rect(row.right - 110, row.top, 110, row.height)
        back = Rect(row.left, row.top, 40 + 34 * ui.text_scale, row.height)
        self.menu.add_button(ui, start, "Start", self._on_continue, Icon.PLAY)
        draw_entry(ui, self, back, create_home_entry(self.game))
        x = back.right + 14
        if round.shields.count == 1 or self.game.settings.assist:
            self._draw_shield_controls(ui, x, row.y, 0, ("first", "second"))
        else:
            self._draw_shield_controls(
                ui, self._draw_shield_controls(ui, x, row.y, 0, ("first",)) + 12, row.y, 1, ("second",)
            )

    def _draw_shield_controls(
        self, ui: Overlay, x: float, y: float, shield: int, hands: tuple[str, ...]
    ) -> float:
        """Draw a shield's crest and the inputs that turn it. Return the x after them."""
        ui.draw_sprite(art.CREST, x + 10, y, shield)
        x += 23
        if self.game.input_state.is_using_gamepad:
            for hand in hands:
                draw_input_picture(
                    ui,
                    get_direction_pictures(self.game, hand, *DIRECTION_VECTORS)[-1],
                    x + 12,
                    y,
                    self.game.time,
                )
                x += 26
            return x
        for hand in hands:
            for direction in DIRECTION_VECTORS:
                x += (
                    ui.draw_keycap(self.game.bindings.get_short_label(f"{hand}_{direction}"), x, y, "left")
                    + 1
                )
            x += 4
        device_icons = (Icon.MOUSE, Icon.GAMEPAD) if "second" in hands else (Icon.GAMEPAD,)
        for icon in device_icons:
            ui.draw_icon(icon, x + 8, y)
            x += 18
        return x

    def go_back(self) -> None:
        self.game.navigator.open_home()
