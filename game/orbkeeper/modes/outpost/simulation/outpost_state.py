"""The state of the Outpost that the horde, the combat and the building rules share."""

from typing import Any

from orbkeeper.modes.outpost.schema import MODE, OutpostFile
from orbkeeper.modes.outpost.simulation.base import Base
from orbkeeper.modes.outpost.simulation.events import Event
from orbkeeper.modes.outpost.simulation.nights import plan_night
from orbkeeper.modes.outpost.simulation.state import Drop, Hero, Phase
from orbkeeper.persistence.save import Save
from orbkeeper.simulation.physics.top_down_space import TopDownSpace
from orbkeeper.upgrades.rules import Loadout


class OutpostState:
    # Assigned by the subclass, once the fence is in `space`.
    hero: Hero

    def __init__(
        self, spec: OutpostFile, loadout: Loadout, save: Save, seed: int, won_cliff_ids: frozenset[str]
    ) -> None:
        self.spec = spec
        self.loadout = loadout
        self.save = save
        self.seed = seed
        # The cliffs that open fissures. A change takes effect at the next reload.
        self.won_cliff_ids = won_cliff_ids
        self.phase: Phase = "day"
        # Ticks since construction.
        self.clock = 0
        # Ticks since dusk.
        self.tick = 0
        self.extracted = 0
        self.events: list[Event] = []
        self.drops: list[Drop] = []
        self.space: TopDownSpace[Any] = TopDownSpace()
        self.plan = plan_night(spec, save.outpost.night, seed)
        self.base = Base(self.space, spec, loadout, save.outpost, won_cliff_ids)

    def add_to_counter(self, name: str, amount: int) -> None:
        self.save.increment_counter(f"{MODE}.{name}", amount)
