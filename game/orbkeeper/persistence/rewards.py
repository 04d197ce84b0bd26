"""What modes report when play ends, and what the player gets for it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

Feat = Literal["won", "flawless"]


@dataclass(frozen=True)
class LevelReport:
    """Reports a round, night, cliff or stage that was played from start to end on unchanged content."""

    mode: str
    # The level's id, then its former ones.
    ids: tuple[str, ...]
    won: bool
    hits: int
    seconds: float
    speed: int = 100
    assisted: bool = False
    counts: Mapping[str, int] = field(default_factory=dict)
    # Counters that store their maximum value.
    peaks: Mapping[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class NewBest:
    hits: int


@dataclass(frozen=True)
class RelicFound:
    feat: Feat


Reward = NewBest | RelicFound
