"""Queries of a profile's progress on the cliffs."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from orbkeeper.content.snapshot import ContentSnapshot, Level
from orbkeeper.mode_progress import CounterLimit, ModeProgress
from orbkeeper.modes.climb.schema import MODE, Cliff, ClimbFile
from orbkeeper.persistence.rewards import LevelReport
from orbkeeper.persistence.save import Save
from orbkeeper.simulation.clock import TICKS_PER_SECOND
from orbkeeper.upgrades.schema import TreeFile

if TYPE_CHECKING:
    from orbkeeper.modes.climb.simulation.rules import Climb

# A counter: whether the story and the instructions have been seen.
BRIEFED = "climb.briefed"


def is_won(save: Save, cliff: Cliff) -> bool:
    return save.get_record(MODE, cliff.ids).wins > 0


def list_unlocked_cliffs(save: Save, spec: ClimbFile) -> list[Cliff]:
    """Return the cliffs up to the first finite one not yet won. A won cliff stays unlocked at any index."""
    cliffs = []
    blocked = False
    for cliff in spec.cliffs:
        if not blocked or is_won(save, cliff):
            cliffs.append(cliff)
        blocked |= not (cliff.endless or is_won(save, cliff))
    return cliffs


def find_next_cliff(save: Save, spec: ClimbFile) -> Cliff:
    cliffs = list_unlocked_cliffs(save, spec)
    return next((cliff for cliff in cliffs if not is_won(save, cliff)), cliffs[0])


def build_level_report(climb: Climb, max_helmets_worn: int, speed: int = 100) -> LevelReport:
    return LevelReport(
        MODE,
        climb.cliff.ids,
        climb.outcome == "won",
        climb.hits,
        climb.tick / TICKS_PER_SECOND,
        speed,
        assisted=climb.starting_helmets > 0,
        counts={"dodged": climb.dodged},
        peaks={"farthest": climb.dodged, "worn": max_helmets_worn},
    )


class ClimbProgress(ModeProgress):
    required_files = ("climb",)
    level_key = "cliff"
    win_verb = "climbed"

    def list_unlocked_levels(self, snapshot: ContentSnapshot, save: Save) -> Sequence[Level]:
        spec = snapshot.get(ClimbFile)
        return list_unlocked_cliffs(save, spec) if spec else ()

    def find_prerequisite(self, snapshot: ContentSnapshot, save: Save, level: Level) -> Level | None:
        spec = snapshot.require(ClimbFile)
        return None if level in list_unlocked_cliffs(save, spec) else find_next_cliff(save, spec)

    def get_counter_limit(
        self, snapshot: ContentSnapshot, counter: str, levels: Sequence[Level]
    ) -> CounterLimit | None:
        spec = snapshot.require(ClimbFile)
        finite_cliffs = [cliff for cliff in spec.cliffs if not cliff.endless]
        if counter in ("climb.won", "climb.flawless"):
            return CounterLimit(len(finite_cliffs), "cliffs with a top")
        if counter == "climb.farthest" and len(finite_cliffs) == len(spec.cliffs):
            max_dodged = max((cliff.dodge for cliff in finite_cliffs), default=0)
            return CounterLimit(max_dodged, "rocks on the longest cliff")
        if counter == "climb.worn" and not any(cliff.helmet_every for cliff in spec.cliffs):
            tree = snapshot.get(TreeFile)
            nodes = tree.nodes if tree else ()
            return CounterLimit(sum(node.works.helmets for node in nodes if node.works), "helmets to be had")
        return None
