"""Cliff thumbnails, and the card that selects a cliff."""

from orbkeeper.graphics import palette
from orbkeeper.modes.climb.progress import is_won
from orbkeeper.modes.climb.schema import MODE, Cliff
from orbkeeper.modes.climb.view import art
from orbkeeper.modes.climb.view.art import Icon as Emblem
from orbkeeper.persistence import scores
from orbkeeper.persistence.save import Save
from orbkeeper.ui import theme
from orbkeeper.ui.overlay import Overlay, Rect
from orbkeeper.ui.theme import Icon

_THUMBNAIL_SIZE = 160, 112


def draw_thumbnail(ui: Overlay, rect: Rect, cliff: Cliff, pan: float = 1) -> None:
    """`pan` is 0 to show the sky and 1 to show the rock face."""
    ui.fill_rect(rect.inset(-1, -1), palette.INK)
    ui.draw_cropped(
        art.SCENE_SHEETS[cliff.scene].card,
        rect,
        (_THUMBNAIL_SIZE[0] - rect.width) * pan,
        0,
        size=_THUMBNAIL_SIZE,
    )


def _get_emblem(cliff: Cliff) -> Emblem:
    features = ((cliff.endless, Emblem.ENDLESS), (cliff.beam, Emblem.BEAM), (cliff.wind, Emblem.WIND))
    return next((emblem for is_present, emblem in features if is_present), Emblem.ROCK)


def draw_card(ui: Overlay, rect: Rect, cliff: Cliff, save: Save, is_unlocked: bool) -> Rect:
    """Return the rectangle of the card's thumbnail."""
    line_height = ui.get_line_height(theme.LABEL)
    thumbnail_rect = Rect(rect.left + 5, rect.top + 5, rect.width - 10, rect.height - 2 * line_height - 13)
    draw_thumbnail(ui, thumbnail_rect, cliff, 0.3)
    y = thumbnail_rect.bottom + 2 + line_height / 2
    color = palette.WHITE if is_unlocked else palette.MIST
    ui.draw_text(cliff.name, rect.x, y, theme.LABEL, color, align="centre", width=thumbnail_rect.width)
    if not is_unlocked:
        ui.fill_rect(thumbnail_rect, palette.INK, 0.6)
        ui.draw_icon(Icon.LOCK, thumbnail_rect.x, thumbnail_rect.y)
        ui.draw_text(
            "Climb the one before",
            rect.x,
            y + line_height,
            theme.SMALL,
            color,
            align="centre",
            width=thumbnail_rect.width,
        )
        return thumbnail_rect
    high_scores = scores.get_high_scores(save, MODE, cliff.ids)
    best = save.get_record(MODE, cliff.ids).best
    if best:
        ui.draw_sprite(theme.MEDAL, thumbnail_rect.left + 14, thumbnail_rect.top + 14, 1 if best.hits else 2)
    if (high_scores and high_scores[0].speed < 100) or (best and best.speed < 100):
        ui.draw_icon(Icon.SNAIL, thumbnail_rect.left + 12, thumbnail_rect.bottom - 10)
    status_text = (
        f"Best {high_scores[0].points:,}" if high_scores else "Climbed" if is_won(save, cliff) else "New!"
    )
    width = min(ui.measure_text(status_text, theme.SMALL) + 1, thumbnail_rect.width - 20)
    ui.draw_fitted_sprite(art.ICONS, rect.x - width / 2, y + line_height, 12, _get_emblem(cliff))
    ui.draw_text(status_text, rect.x - width / 2 + 9, y + line_height, theme.SMALL, palette.SAND, width=width)
    return thumbnail_rect
