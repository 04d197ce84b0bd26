"""Round, time and lives, in the corners where no wizard stands."""

import math

from orbkeeper.graphics import palette
from orbkeeper.modes.defenders.simulation.rules import Defence
from orbkeeper.modes.defenders.simulation.schedule import Schedule
from orbkeeper.modes.defenders.view import art, hazards
from orbkeeper.simulation.clock import TICKS_PER_SECOND
from orbkeeper.ui import theme
from orbkeeper.ui.overlay import Overlay, Rect
from orbkeeper.ui.theme import Icon, format_clock_time

_WIDTH = 132
MAX_LIVES_DRAWN = 5
MAX_TIMELINE_MARKS = 400


def get_hud_bottom(ui: Overlay) -> float:
    return 6 + 14 + 24 * ui.text_scale


def draw_hud(ui: Overlay, defence: Defence, heading: str) -> None:
    left = Rect(6, 6, _WIDTH, get_hud_bottom(ui) - 6)
    ui.draw_frame(theme.PLATE, left)
    inside = left.inset(8, 6)
    upper, lower = inside.top + inside.height * 0.26, inside.top + inside.height * 0.76
    ui.draw_text(heading, inside.left, upper, theme.HEADING, palette.GOLD, width=inside.width)
    ui.draw_text(defence.schedule.round.name, inside.left, lower, width=inside.width)

    right = left._replace(left=634 - _WIDTH)
    ui.draw_frame(theme.PLATE, right)
    inside = right.inset(8, 6)
    y = right.y - 3
    seconds = math.ceil((defence.last_tick - max(defence.tick, 0)) / TICKS_PER_SECOND)
    ui.draw_icon(Icon.HOURGLASS, inside.left + 5, y)
    color = palette.GOLD if seconds <= 10 else palette.WHITE
    lives = max(defence.schedule.round.lives, defence.lives)
    lives_width = 15 * lives if lives <= MAX_LIVES_DRAWN else 46
    ui.draw_text(
        format_clock_time(seconds),
        inside.left + 14,
        y,
        theme.LARGE_NUMBER,
        color,
        width=inside.width - 17 - lives_width,
    )
    if lives <= MAX_LIVES_DRAWN:
        for index in range(lives):
            ui.draw_sprite(
                art.LIFE, inside.right - lives_width + 8 + 15 * index, y, int(index >= defence.lives)
            )
    else:
        ui.draw_sprite(art.LIFE, inside.right - lives_width + 8, y)
        ui.draw_text(f"×{defence.lives}", inside.right, y, theme.LABEL, align="right", width=30)
    bar = Rect(inside.left, inside.bottom - 3, inside.width, 2)
    ui.fill_rect(bar, palette.SLATE)
    ui.fill_rect(bar._replace(width=bar.width * max(defence.tick, 0) / defence.last_tick), palette.GOLD)


def draw_timeline(ui: Overlay, schedule: Schedule, box: Rect) -> None:
    """Plot a round's attacks, with time on the x axis and bearing on the y axis."""
    ui.draw_frame(theme.FIELD, box)
    bounds = box.inset(5, 5)

    def to_position(tick: float, bearing: float) -> tuple[float, float]:
        return (
            bounds.left + bounds.width * tick / schedule.last_tick,
            bounds.top + bounds.height * bearing / 345,
        )

    for bearing in (0, 90, 180, 270):
        ui.fill_rect(Rect(bounds.left, to_position(0, bearing)[1], bounds.width, 0.5), palette.DUSK)
    for attack in schedule.attacks[:: len(schedule.attacks) // MAX_TIMELINE_MARKS + 1]:
        steps = min(math.ceil(bounds.width * (attack.ends - attack.lands) / schedule.last_tick), 12)
        span = (attack.ends - attack.lands) / steps
        for step in range(steps):
            tick = attack.lands + step * span
            x, y = to_position(tick, min(attack.bearing_at(tick), 345))
            ui.fill_rect(
                Rect(x - 0.75, y - 0.75, 1.5 + bounds.width * span / schedule.last_tick, 1.5),
                hazards.get_color_ramp(attack)[0],
            )
