"""The events that a tick of a climb can emit."""

from dataclasses import dataclass

from orbkeeper.modes.climb.simulation.state import Cut, Rock


@dataclass(frozen=True)
class Dusted:
    rock: Rock


@dataclass(frozen=True)
class Struck:
    """A rock struck a ledge or another rock, at `speed` pixels a second."""

    x: float
    y: float
    speed: float


@dataclass(frozen=True)
class Shattered:
    """A rock broke on a ledge, another rock or an invulnerable climber. It does not affect the score."""

    rock: Rock


@dataclass(frozen=True)
class Dodged:
    rock: Rock
    points: int


@dataclass(frozen=True)
class Hit:
    """The rock is gone. It took a helmet, or else it was `fatal`."""

    rock: Rock
    points: int
    fatal: bool


@dataclass(frozen=True)
class Caught:
    points: int


@dataclass(frozen=True)
class GustBegan:
    # 1 blows to the right, and -1 to the left.
    direction: int


@dataclass(frozen=True)
class CutBegan:
    cut: Cut


@dataclass(frozen=True)
class GoatFound:
    pass


@dataclass(frozen=True)
class GoatLeft:
    pass


@dataclass(frozen=True)
class Ended:
    won: bool


Event = (
    Dusted | Struck | Shattered | Dodged | Hit | Caught | GustBegan | CutBegan | GoatFound | GoatLeft | Ended
)
