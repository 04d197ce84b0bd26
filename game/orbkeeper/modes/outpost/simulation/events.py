"""The events that a tick of the Outpost can emit."""

from dataclasses import dataclass

from orbkeeper.modes.outpost.simulation.state import Creature, Job, Piece
from orbkeeper.upgrades.gear import Attack

Point = tuple[float, float]


@dataclass(frozen=True)
class Attacked:
    """A swing, or a volley if the attack has a speed. `turret` is None for the hero's."""

    attack: Attack
    position: Point
    heading: float
    turret: Piece | None


@dataclass(frozen=True)
class OutOfAmmo:
    pass


@dataclass(frozen=True)
class Struck:
    creature: Creature
    damage: float
    # Whether armour took most of it.
    glanced: bool


@dataclass(frozen=True)
class Killed:
    creature: Creature


@dataclass(frozen=True)
class Arced:
    points: tuple[Point, ...]


@dataclass(frozen=True)
class Blasted:
    position: Point
    radius: float
    # Whether it is a creature's, and so harms the hero and the base.
    hostile: bool


@dataclass(frozen=True)
class Spawned:
    creature: Creature
    summoned: bool


@dataclass(frozen=True)
class Cast:
    creature: Creature


@dataclass(frozen=True)
class Damaged:
    piece: Piece


@dataclass(frozen=True)
class Broke:
    piece: Piece


@dataclass(frozen=True)
class Worked:
    """The hammer placed, upgraded or repaired, or bought an extractor."""

    job: Job
    piece: Piece


@dataclass(frozen=True)
class Refused:
    job: Job


@dataclass(frozen=True)
class Removed:
    piece: Piece
    scrap: int


@dataclass(frozen=True)
class HeroHurt:
    downed: bool


@dataclass(frozen=True)
class HeroBack:
    pass


@dataclass(frozen=True)
class Gathered:
    scrap: int


@dataclass(frozen=True)
class Extracted:
    piece: Piece
    nebulite: int


@dataclass(frozen=True)
class Dusk:
    pass


@dataclass(frozen=True)
class NightOver:
    number: int
    won: bool
    ticks: int
    # Both are in the save already.
    extracted: int
    bonus: int
    scrap: int
    kills: int
    # The wreck's health at its lowest, from 0 to 1.
    wreck: float
    # The creatures that were removed at dawn.
    fled: tuple[Creature, ...]


Event = (
    Attacked
    | OutOfAmmo
    | Struck
    | Killed
    | Arced
    | Blasted
    | Spawned
    | Cast
    | Damaged
    | Broke
    | Worked
    | Refused
    | Removed
    | HeroHurt
    | HeroBack
    | Gathered
    | Extracted
    | Dusk
    | NightOver
)
