"""The events that a tick of Crystal Defenders can emit."""

from dataclasses import dataclass

from orbkeeper.modes.defenders.simulation.schedule import Attack
from orbkeeper.simulation.replay import Outcome


@dataclass(frozen=True)
class Appeared:
    attack: Attack


@dataclass(frozen=True)
class Cast:
    attack: Attack


@dataclass(frozen=True)
class Blocked:
    """A shield blocked a spell, or blocked a beam for its whole duration."""

    attack: Attack
    shield: int


@dataclass(frozen=True)
class Hit:
    attack: Attack


@dataclass(frozen=True)
class Fizzled:
    """A spell passed the shields and caused no damage."""

    attack: Attack


@dataclass(frozen=True)
class Ended:
    outcome: Outcome


Event = Appeared | Cast | Blocked | Hit | Fizzled | Ended
