"""The label that every screen shows while play is not saved to the player's own profile."""

from orbkeeper.graphics import palette
from orbkeeper.graphics.canvas import HEIGHT, WIDTH
from orbkeeper.session.game_session import GameSession
from orbkeeper.ui.overlay import Overlay, Rect

LABEL_HEIGHT = 11


def get_save_status(session: GameSession) -> str | None:
    """Return the label's text, or None if there is no label."""
    if session.is_deferred or session.is_in_use:
        # Nothing can be played in these states.
        return None
    if not session.is_saving:
        return "Not saving"
    return "Test copy" if session.is_test_copy else None


def draw_save_status(ui: Overlay, text: str, anchor: tuple[float, float]) -> None:
    """`anchor` is the label's position, from (0, 0) at the top left to (1, 1) at the bottom right."""
    # The size is fixed, so that the label fits between a screen's widgets at every text size.
    style = ui.get_fixed_style(9)
    width = ui.measure_text(text, style) + 8
    rect = Rect(anchor[0] * (WIDTH - width), anchor[1] * (HEIGHT - LABEL_HEIGHT), width, LABEL_HEIGHT)
    ui.fill_rect(rect, palette.LEMON)
    ui.fill_rect(rect.inset(1, 1), palette.INK)
    ui.draw_text(text, rect.x, rect.y, style, palette.LEMON, align="centre")
