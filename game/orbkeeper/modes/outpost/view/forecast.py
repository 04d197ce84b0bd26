"""What is coming, at the side that it comes from: the whole night by day, and the next wave at night."""

from collections import Counter

from orbkeeper.graphics import palette
from orbkeeper.modes.outpost.field import Side
from orbkeeper.modes.outpost.schema import Enemy
from orbkeeper.modes.outpost.simulation.rules import Outpost
from orbkeeper.modes.outpost.view.art import LOOKS, PORTRAITS
from orbkeeper.simulation.clock import TICKS_PER_SECOND
from orbkeeper.ui import theme
from orbkeeper.ui.overlay import Overlay, Rect

WARNING_TICKS = 3 * TICKS_PER_SECOND
_POSITIONS: dict[Side, tuple[float, float]] = {
    "north": (320, 58),
    "south": (320, 306),
    "west": (24, 180),
    "east": (616, 180),
}


def list_new_enemies(outpost: Outpost) -> list[Enemy]:
    """Return the enemy kinds that first appear on the current night."""
    nights = outpost.spec.nights
    number = outpost.plan.number
    known_ids = {wave.enemy for night in nights[: number - 1] for wave in night.waves}
    return list(
        {
            arrival.enemy.id: arrival.enemy
            for arrival in outpost.plan.arrivals
            if arrival.enemy.id not in known_ids
        }.values()
    )


def draw_forecast(ui: Overlay, outpost: Outpost) -> None:
    arrivals = outpost.plan.arrivals
    if outpost.phase != "day":
        arrivals = arrivals[
            outpost.plan.count_arrivals_before(outpost.tick) : outpost.plan.count_arrivals_before(
                outpost.tick + WARNING_TICKS
            )
        ]
    counts: Counter[tuple[Side, str]] = Counter((arrival.side, arrival.enemy.look) for arrival in arrivals)
    for side, (x, y) in _POSITIONS.items():
        incoming = [(look, counts[side, look]) for look in LOOKS if counts[side, look]]
        for index, (look, count) in enumerate(incoming):
            offset = index - (len(incoming) - 1) / 2
            position = (x + 42 * offset, y) if side in ("north", "south") else (x, y + 21 * offset)
            box = Rect.from_centre(*position, 40, 19)
            # At night it has no plate, which could hide a creature.
            if outpost.phase == "day":
                ui.draw_frame(theme.ALERT, box)
            else:
                ui.fill_rect(box, palette.RED, 0.3)
            ui.draw_fitted_sprite(PORTRAITS, box.left + 11, box.y, 16, LOOKS.index(look))
            ui.draw_text(
                str(count), box.right - 5, box.y, theme.SMALL, palette.LEMON, align="right", width=17
            )
