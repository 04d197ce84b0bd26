"""Explicit and randomly generated rounds for the solver's tests."""

from decimal import Decimal

from orbkeeper.modes.defenders.schema import Round
from orbkeeper.modes.defenders.simulation.schedule import build_schedule
from tests.game.modes.defenders.solver.grid_search import CELL


def make_spell(at, bearing, **more):
    return {"at": str(at), "kind": "spell", "from": str(bearing), **more}


def make_beam(at, bearing, hold, sweep=0, **more):
    return {**make_spell(at, bearing, **more), "kind": "beam", "hold": str(hold), "sweep": str(sweep)}


def make_repeat(count, every, turn=0):
    return {"count": count, "every": str(every), "turn": str(turn)}


def make_round(*rows, count=2, arc=60, turn_speed=360):
    shields = {"count": count, "arc": str(arc), "turn_speed": str(turn_speed)}
    return build_schedule(
        Round.model_validate({"format": 1, "name": "Test", "shields": shields, "attacks": rows})
    )


def replace_rows(schedule, rows):
    return build_schedule(schedule.round.model_copy(update={"attacks": tuple(rows)}))


def replace_time(schedule, row, at):
    rows = list(schedule.round.attacks)
    rows[row] = rows[row].model_copy(update={"at": at})
    return replace_rows(schedule, rows)


def format_seconds(ticks):
    """Convert ticks to seconds, rounded down so that sums of a few values still round up to the
    correct tick.
    """
    return Decimal(ticks * 10**6 // 60) / 10**6


def generate_grid_round(random):
    """A short, crowded round on which the grid search is exact."""
    count, rows = random.choice([1, 2, 2, 2]), []
    span = random.choice([12, 24, 40])
    for _ in range(random.randint(1, 4 * count)):
        at, bearing = (
            format_seconds(random.randint(0, span) + random.choice([0, 6, 6])),
            CELL * random.randrange(24),
        )
        more = {}
        if random.random() < 0.2:
            more["repeat"] = make_repeat(
                3, format_seconds(random.randint(2, 9)), CELL * random.randint(-8, 8)
            )
        if random.random() < 0.35:
            hold = random.randint(6, 16)
            sweep = CELL * hold * random.choice([0, 0, 1, -1, 1, -1, 2, -2, 3])
            rows.append(make_beam(at, bearing, format_seconds(hold), sweep, **more))
        else:
            rows.append(make_spell(at, bearing, **more))
    arc = 2 * CELL * random.choice([1, 1, 2, 2, 3, 4, 6]) - 6
    return make_round(*rows, count=count, arc=arc, turn_speed=60 * CELL * random.choice([1, 1, 2]))


def generate_continuous_round(random):
    """Generate a round of a few seconds whose values are not grid-aligned."""
    count, rows = random.choice([1, 2, 2, 2]), []

    def draw_number(low, high):
        return round(random.uniform(low, high), 3)

    for _ in range(random.randint(1, 4 * count)):
        at, bearing = draw_number(0.2, 4), draw_number(0, 360)
        more = (
            {"repeat": make_repeat(3, draw_number(0, 0.7), draw_number(-90, 90))}
            if random.random() < 0.2
            else {}
        )
        if random.random() < 0.35:
            sweep = random.choice([0, draw_number(-90, 90), draw_number(-500, 500)])
            rows.append(make_beam(at, bearing, draw_number(0.1, 2), sweep, **more))
        else:
            rows.append(make_spell(at, bearing, **more))
    return make_round(*rows, count=count, arc=draw_number(10, 180), turn_speed=draw_number(30, 500))


def generate_clustered_round(random):
    """Generate clusters of nearly coincident beams, and a few spells."""

    def draw_number(low, high):
        return round(random.uniform(low, high), 2)

    rows = [make_spell(draw_number(1, 4), draw_number(0, 360)) for _ in range(3)]
    for _ in range(random.randint(2, 3)):
        run = make_repeat(3, draw_number(0, 0.3), draw_number(-8, 8))
        sweep = random.choice([0, draw_number(-60, 60)])
        rows.append(
            make_beam(draw_number(1, 3), draw_number(0, 360), draw_number(0.3, 1.2), sweep, repeat=run)
        )
    return make_round(*rows, arc=draw_number(30, 100), turn_speed=draw_number(100, 400))
