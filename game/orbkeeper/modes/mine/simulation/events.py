"""The events that elapsed time emits in the Mine."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Paid:
    grains: int


@dataclass(frozen=True)
class FrenzyOver:
    pass


@dataclass(frozen=True)
class GemAppeared:
    pass


Event = Paid | FrenzyOver | GemAppeared
