"""The `simulate` command for the Trials."""

from collections import Counter

from orbkeeper.content.snapshot import ContentSnapshot
from orbkeeper.modes.trials.schema import TrialsFile
from orbkeeper.modes.trials.simulation import bot as trials_bot
from orbkeeper.modes.trials.simulation.courses import StageCourse
from orbkeeper.modes.trials.simulation.rules import Run as TrialsRun
from orbkeeper.simulation.clock import TICKS_PER_SECOND
from orbkeeper_editor.balance.metrics import (
    SimulationResult,
    UnknownLevelError,
    UnknownModeError,
    describe_wins,
)
from orbkeeper_editor.jobs.rates import Rate


def compute_metrics(snapshot: ContentSnapshot, player: str, level: int, seeds: range) -> SimulationResult:
    if not (spec := snapshot.get(TrialsFile)):
        raise UnknownModeError("This content has no trials.yaml.")
    if level > len(spec.stages):
        raise UnknownLevelError(f"this content ends at stage {len(spec.stages)}.")
    course = StageCourse(spec, spec.stages[level - 1])
    runs = [trials_bot.run_bot(TrialsRun(course, seed), player) for seed in seeds]
    rows = [
        {
            "outcome": run.outcome,
            "seconds": run.tick / TICKS_PER_SECOND,
            "games": [result._asdict() for result in run.played],
        }
        for run in runs
    ]
    tried = Counter(result.id for run in runs for result in run.played)
    lost = Counter(result.id for run in runs for result in run.played if not result.won)
    heading = f"{course.name}: the {player} bot cleared it in {describe_wins(rows)}."
    return SimulationResult(
        rows,
        [
            heading,
            *(
                f"  {name}: lost {Rate(count, tried[name]).describe('plays')}"
                for name, count in lost.most_common()
            ),
        ],
    )
