"""The entities on the field. The rules mutate them; views and bots only read them. Times are in ticks."""

from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction
from typing import Literal, NamedTuple

from orbkeeper.modes.outpost.field import Area, Cell
from orbkeeper.modes.outpost.schema import Enemy, Fissure
from orbkeeper.simulation.clock import TICKS_PER_SECOND
from orbkeeper.simulation.physics.top_down_space import BlockShape, CircleBody
from orbkeeper.upgrades.gear import Attack, Structure
from orbkeeper.upgrades.schema import Node

Tool = Literal["melee", "ranged", "hammer"]
Phase = Literal["day", "night", "lost"]

# Collision layers.
HERO, WALKERS, FLIERS, BLOCKS, GATES, FENCE = (1 << bit for bit in range(6))
CREATURES = WALKERS | FLIERS


class OutpostInput(NamedTuple):
    """One tick of a player's input."""

    # Each from -1 to 1.
    move: tuple[float, float] = (0.0, 0.0)
    # The point aimed at, which is also the tile that the hammer works on.
    aim: tuple[float, float] = (0.0, 0.0)
    tool: Tool = "melee"
    use: bool = False
    # With the hammer: take down what is aimed at.
    remove: bool = False
    # The id of the node whose structure the hammer builds.
    build: str | None = None
    # By day: begin the night.
    start_night: bool = False


@dataclass(eq=False)
class Hero:
    body: CircleBody
    health: float
    ammo: float
    tool: Tool = "melee"
    # Radians, clockwise from east.
    facing: float = 0.0
    moving: bool = False
    ready_at: int = 0
    # The tick on which a downed hero is back.
    respawn_at: int | None = None
    safe_until: int = 0
    used_at: int = -999
    hurt_at: int = -999


@dataclass(eq=False)
class Piece:
    """The wreck, an extractor on its `fissure`, or what was built from a `node`."""

    cell: Cell
    area: Area
    health: float
    max_health: float
    node: Node | None = None
    fissure: Fissure | None = None
    block: BlockShape | None = None
    # An extractor that was broken, and is not yet whole again.
    broken: bool = False
    # The fraction of one Nebulite that an extractor has accumulated.
    nebulite_remainder: Fraction = Fraction(0)
    facing: float = 0.0
    ready_at: int = 0
    used_at: int = -999
    hurt_at: int = -999
    # The tick on which a lit mine or barrel goes off.
    explodes_at: int | None = None

    @property
    def structure(self) -> Structure | None:
        return self.node.structure if self.node else None

    @property
    def kind(self) -> str:
        """A structure's kind, or "extractor" or "wreck"."""
        return structure.kind if (structure := self.structure) else "extractor" if self.fissure else "wreck"

    @property
    def center(self) -> tuple[float, float]:
        return (self.area[0] + self.area[2]) / 2, (self.area[1] + self.area[3]) / 2


@dataclass(eq=False)
class Creature:
    kind: Enemy
    body: CircleBody
    health: float
    max_health: float
    # Counts up from 0 in the order that they came.
    serial: int
    facing: float = 0.0
    # Whether it is attacking its target rather than moving.
    attacking: bool = False
    engaged_at: int = -999
    # The number of consecutive AI updates in which it failed to move.
    stuck_updates: int = 0
    ready_at: int = 0
    summons_at: int = 0
    used_at: int = -999
    hurt_at: int = -999
    chilled_until: int = 0
    burning_until: int = 0
    burn: float = 0.0


@dataclass(eq=False)
class Shot:
    attack: Attack
    x: float
    y: float
    previous_position: tuple[float, float]
    heading: float
    # How far it goes before it falls, lands or turns back, and how far it has gone.
    range: float
    distance_flown: float = 0.0
    # The turret that fired it. None for the hero's.
    turret: Piece | None = None
    returning: bool = False
    target: Creature | None = None
    struck: list[Creature] = field(default_factory=list)


@dataclass(eq=False)
class Hex:
    """A creature's throw, which lands on a point and so can be dodged."""

    kind: Enemy
    start: tuple[float, float]
    end: tuple[float, float]
    thrown_at: int
    lands_at: int


@dataclass(eq=False)
class Drop:
    x: float
    y: float
    scrap: int
    dropped_at: int


class Job(NamedTuple):
    """The hammer's action on a tile, which the build preview shows."""

    action: Literal["place", "upgrade", "repair", "extractor", "nothing"]
    cell: Cell
    # In scrap, or for an extractor in diamonds.
    cost: int = 0
    # Why it cannot be done now, if it cannot.
    refusal_reason: str = ""
    node: Node | None = None


def seconds_to_ticks(seconds: Decimal | int) -> int:
    """Round `seconds` to a tick count of at least 1."""
    return max(round(seconds * TICKS_PER_SECOND), 1)
