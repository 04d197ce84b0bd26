"""Draws the score, helmets, wind and climb progress, in the sky on either side of the cliff."""

from orbkeeper.graphics import palette
from orbkeeper.modes.climb.simulation.rules import Climb
from orbkeeper.modes.climb.view import art
from orbkeeper.modes.climb.view.art import Icon
from orbkeeper.simulation.clock import TICKS_PER_SECOND
from orbkeeper.ui import theme
from orbkeeper.ui.overlay import Overlay, Rect

_WIDTH = 112
MAX_HELMETS_DRAWN = 5
_GAUGE_BOTTOM = 322


def draw_hud(ui: Overlay, climb: Climb) -> None:
    below = _draw_score_panel(ui, climb)
    if climb.weather.push and not climb.outcome:
        _draw_wind(ui, climb, below + 4)
    _draw_progress(ui, climb)


def _draw_score_panel(ui: Overlay, climb: Climb) -> float:
    """Draw the cliff's name, the score and the helmets. Return the panel's bottom y."""
    name = ui.wrap_text(climb.cliff.name, _WIDTH - 14, theme.LABEL, max_lines=2)
    score_height = ui.get_line_height(theme.LARGE_NUMBER) * 0.9
    plate = Rect(6, 6, _WIDTH, round(len(name) * ui.get_line_height(theme.LABEL) + score_height + 30))
    ui.draw_frame(theme.PLATE, plate)
    inside = plate.inset(7, 5)
    y = ui.draw_paragraph(name, inside, theme.LABEL, palette.GOLD) + score_height / 2
    ui.draw_sprite(art.ICONS, inside.left + 8, y, Icon.POINTS)
    color = palette.FLAME if climb.score < 0 else palette.WHITE
    ui.draw_text(f"{climb.score:,}", inside.left + 20, y, theme.LARGE_NUMBER, color, width=inside.width - 20)
    y = inside.bottom - 9
    if 0 < climb.helmets <= MAX_HELMETS_DRAWN:
        for index in range(climb.helmets):
            ui.draw_sprite(art.ICONS, inside.left + 8 + 18 * index, y, Icon.HELMET)
    else:
        ui.draw_sprite(art.ICONS, inside.left + 8, y, Icon.HELMET, alpha=1 if climb.helmets else 0.35)
        color = palette.WHITE if climb.helmets else palette.MIST
        ui.draw_text(f"×{climb.helmets}", inside.left + 20, y, theme.LABEL, color, width=inside.width - 20)
    return plate.bottom


def _draw_wind(ui: Overlay, climb: Climb, top: float) -> None:
    direction = climb.weather.get_gust_direction(climb.tick)
    ticks_to_gust = climb.weather.count_ticks_to_gust(climb.tick)
    plate = Rect(6, top, _WIDTH, round(ui.get_line_height() + 17))
    ui.draw_frame(theme.PLATE, plate)
    inside = plate.inset(7, 5)
    y = plate.y - 2
    alpha = 0.55 if ticks_to_gust else 1.0
    ui.draw_sprite(art.ICONS, inside.left + 8, y, Icon.WIND, alpha=alpha, flip=direction < 0)
    color = palette.SILVER if ticks_to_gust else palette.ICE
    ui.draw_text("Next" if ticks_to_gust else "Gust", inside.left + 20, y, theme.BODY, color, width=40)
    for index in range(1 if ticks_to_gust else 3):
        ui.draw_icon(
            theme.Icon.RIGHT if direction > 0 else theme.Icon.LEFT, inside.right - 6 - 10 * index, y, alpha
        )
    # It fills through the lull, towards the side that the gust will blow to.
    calm_ticks = float(climb.cliff.wind.calm) * TICKS_PER_SECOND if climb.cliff.wind else 1
    bar = Rect(inside.left, inside.bottom - 2, inside.width, 2)
    filled = bar.width * (1 - ticks_to_gust / max(calm_ticks, ticks_to_gust))
    ui.fill_rect(bar, palette.SLATE)
    ui.fill_rect(Rect(bar.left if direction > 0 else bar.right - filled, bar.top, filled, 2), palette.ICE)


def _draw_progress(ui: Overlay, climb: Climb) -> None:
    plate = Rect(634 - _WIDTH, 6, _WIDTH, round(ui.get_line_height(theme.LARGE_NUMBER) * 0.9 + 12))
    ui.draw_frame(theme.PLATE, plate)
    inside = plate.inset(7)
    endless = climb.cliff.endless
    ui.draw_sprite(art.ICONS, inside.left + 8, plate.y, Icon.ROCK)
    count = f"{climb.dodged:,}" if endless else f"{climb.dodged} / {climb.cliff.dodge}"
    ui.draw_text(count, inside.right, plate.y, theme.LARGE_NUMBER, align="right", width=inside.width - 20)
    if endless:
        ui.draw_sprite(art.ICONS, 620, plate.bottom + 10, Icon.ENDLESS)
        return
    track = Rect(615, plate.bottom + 26, 6, _GAUGE_BOTTOM - plate.bottom - 26)
    y = track.bottom - track.height * climb.progress
    ui.fill_rect(track.inset(-1, -1), palette.INK)
    ui.fill_rect(track, palette.DUSK)
    ui.fill_rect(Rect(track.left, y, track.width, track.bottom - y), palette.GOLD)
    ui.fill_rect(Rect(track.left, y, 2, track.bottom - y), palette.LEMON)
    for quarter in (1, 2, 3):
        ui.fill_rect(
            Rect(track.left - 3, track.top + track.height * quarter / 4, track.width + 6, 1), palette.INK
        )
    ui.draw_sprite(art.ICONS, track.x + 5, track.top - 12, Icon.FLAG)
    ui.draw_sprite(art.HEAD, track.x, y + 2)
