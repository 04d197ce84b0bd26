"""A round converted to ticks, with its repeats expanded."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from operator import attrgetter

from orbkeeper.modes.defenders.schema import MAX_SECONDS, Kind, Round, Row
from orbkeeper.modes.defenders.simulation.geometry import FLIGHT_DISTANCE
from orbkeeper.simulation.clock import TICKS_PER_SECOND, seconds_to_tick

LOOKS = ("fire", "mana", "lightning")
# The minimum fair warning time for each kind.
MIN_WARNING_TICKS: dict[Kind, int] = {"spell": 36, "beam": 60}


@dataclass(frozen=True, slots=True, eq=False)
class Attack:
    kind: Kind
    # The wizard appears, then casts; the attack is judged on each tick from `lands` up to but not `ends`.
    appears: int
    casts: int
    lands: int
    ends: int
    bearing: float
    sweep: float
    look: str
    row: int

    def bearing_at(self, tick: float) -> float:
        elapsed_ticks = min(max(tick - self.lands, 0), self.ends - self.lands)
        return (self.bearing + self.sweep * elapsed_ticks / (self.ends - self.lands)) % 360.0

    def with_row(self, row: int) -> Attack:
        # Calls the constructor directly, because `dataclasses.replace` takes twice as long.
        ticks = self.appears, self.casts, self.lands, self.ends
        return Attack(self.kind, *ticks, self.bearing, self.sweep, self.look, row)

    def __reduce__(self) -> tuple[type[Attack], tuple[object, ...]]:
        # Default pickling of a frozen dataclass is several times slower, which delays every start and large
        # reload.
        return Attack, attrgetter(*self.__match_args__)(self)

    @property
    def threat_key(self) -> tuple[str, int, int, float, float]:
        """The fields that affect gameplay.

        An edit that preserves them changes only the attack's appearance.
        """
        return self.kind, self.lands, self.ends, self.bearing, self.sweep


@dataclass(frozen=True)
class Schedule:
    round: Round
    # In the order in which they land.
    attacks: tuple[Attack, ...]
    last_tick: int


def build_schedule(round: Round) -> Schedule:
    return create_schedule(
        round, [attack for index, row in enumerate(round.attacks) for attack in expand_row(row, index)]
    )


def create_schedule(round: Round, attacks: Iterable[Attack]) -> Schedule:
    """Return a schedule of `attacks`: the expanded attacks of each row, in row order."""
    sorted_attacks = sorted(attacks, key=attrgetter("lands", "bearing", "ends", "sweep"))
    return Schedule(round, tuple(sorted_attacks), seconds_to_tick(Fraction(round.seconds)))


# Most rows share these, and exact arithmetic is slow.
@lru_cache(maxsize=256)
def _compute_lead_ticks(speed: Decimal, wind_up: Decimal) -> tuple[int, int]:
    return seconds_to_tick(min(FLIGHT_DISTANCE / Fraction(speed), Fraction(MAX_SECONDS))), seconds_to_tick(
        Fraction(wind_up)
    )


def expand_row(row: Row, index: int) -> Iterator[Attack]:
    time = Fraction(row.at)
    bearing = Fraction(row.bearing)
    flight, wind_up = _compute_lead_ticks(row.flight_speed, row.wind_up)
    for _ in range(row.count):
        lands = seconds_to_tick(time)
        # A mixed look depends only on time and bearing, so editing one row changes the look of no other.
        mixed = LOOKS[(lands // (TICKS_PER_SECOND // 2) + int(bearing) // 90) % len(LOOKS)]
        yield Attack(
            kind=row.kind,
            appears=lands - flight - wind_up,
            casts=lands - flight,
            lands=lands,
            ends=seconds_to_tick(time + Fraction(row.hold)) if row.hold else lands + 1,
            bearing=float(bearing) % 360.0,
            sweep=float(row.sweep or 0),
            look=row.look if row.look != "mixed" or row.kind == "beam" else mixed,
            row=index,
        )
        if row.repeat:
            time = time + Fraction(row.repeat.every)
            bearing = (bearing + Fraction(row.repeat.turn)) % 360
