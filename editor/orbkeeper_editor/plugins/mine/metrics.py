"""The `simulate` command for the Mine."""

from collections.abc import Iterator

from orbkeeper.content.snapshot import ContentSnapshot
from orbkeeper.modes.mine.schema import MineFile
from orbkeeper.modes.mine.simulation.bot import DAY, DIG, PLAYERS, Bot, Run
from orbkeeper.modes.mine.simulation.pacing import (
    SIGNIFICANT_GAIN_PERCENT,
    find_longest_wait,
    list_milestones,
)
from orbkeeper.persistence.achievements import list_earnable_achievements
from orbkeeper.persistence.amounts import FIXED_POINT_SCALE, format_amount
from orbkeeper.simulation.clock import format_duration
from orbkeeper_editor.balance.metrics import (
    SimulationResult,
    UnknownModeError,
    describe_wins,
    format_time_range,
)


def compute_metrics(snapshot: ContentSnapshot, player: str, level: int, seeds: range) -> SimulationResult:
    """A run is won by digging to depth `level` within a day."""
    if not (spec := snapshot.get(MineFile)):
        raise UnknownModeError("This content has no mine.yaml.")
    runs = [
        Bot(spec, list_earnable_achievements(snapshot), PLAYERS[player], seed).play_until(DAY, level)
        for seed in seeds
    ]
    rows = [
        {
            "outcome": "won" if run.save.mine.depth >= level else "lost",
            "seconds": run.seconds,
            "mined": str(run.save.counters.get("mine.mined", 0)),
            "income": str(_get_max_income(run)),
            "purchases": sum(event.id != DIG for event in run.purchases),
            "longest_wait": find_longest_wait(run).seconds,
            "milestones": {event.id: event.second for event in list_milestones(spec, run)},
        }
        for run in runs
    ]

    def generate_lines() -> Iterator[str]:
        yield (f"Diamond Mine: the {player} bot reached depth {level} within a day in {describe_wins(rows)}.")
        for reached in zip(*(list_milestones(spec, run) for run in runs), strict=True):
            if seconds := sorted(event.second for event in reached if event.second is not None):
                yield f"  {reached[0].label}: {format_time_range(seconds)}"
        yield f"  highest income: {format_amount(max(map(_get_max_income, runs)))} a second"
        wait = max(find_longest_wait(run).seconds for run in runs)
        yield (
            f"  longest wait for {SIGNIFICANT_GAIN_PERCENT}% more "
            f"income, in the first hour: {format_duration(wait)}"
        )

    return SimulationResult(rows, list(generate_lines()))


def _get_max_income(run: Run) -> int:
    return max((purchase.income for purchase in run.purchases), default=0) // FIXED_POINT_SCALE
