"""A profile's progress in Crystal Defenders."""

from collections.abc import Sequence

from orbkeeper.content.snapshot import ContentSnapshot, Level
from orbkeeper.mode_progress import CounterLimit, ModeProgress
from orbkeeper.modes.defenders.round_file import find_required_finale
from orbkeeper.modes.defenders.schema import MODE
from orbkeeper.persistence.rewards import LevelReport
from orbkeeper.simulation.clock import TICKS_PER_SECOND
lazy from orbkeeper.modes.defenders.simulation.rules import Defence


def build_level_report(defence: Defence, speed: int = 100, assisted: bool = False) -> LevelReport:
    return LevelReport(
        MODE,
        defence.schedule.round.ids,
        won=defence.outcome == "won",
        hits=defence.hits,
        seconds=defence.tick / TICKS_PER_SECOND,
        speed=speed,
        assisted=assisted,
        counts={"blocks": defence.blocks, "hits": defence.hits},
    )


class DefendersProgress(ModeProgress):
    level_key = "round"

    def find_required_level(self, snapshot: ContentSnapshot, level: Level) -> Level | None:
        return find_required_finale(snapshot, level)

    def get_counter_limit(
        self, snapshot: ContentSnapshot, counter: str, levels: Sequence[Level]
    ) -> CounterLimit | None:
        if counter in ("defenders.won", "defenders.flawless"):
            return CounterLimit(len(levels), "rounds open by then")
        return None
