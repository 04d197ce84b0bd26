"""The `simulate` command for Defenders."""

from collections import Counter

from orbkeeper.content.snapshot import ContentSnapshot
from orbkeeper.modes.defenders.round_file import RoundFile
from orbkeeper.modes.defenders.simulation.bot import create_bot, run_bot
from orbkeeper.modes.defenders.simulation.rules import Defence
from orbkeeper.simulation.clock import TICKS_PER_SECOND
from orbkeeper.simulation.replay import format_hit_count
from orbkeeper_editor.balance.metrics import (
    SimulationResult,
    UnknownLevelError,
    describe_wins,
)


def compute_metrics(snapshot: ContentSnapshot, player: str, level: int, seeds: range) -> SimulationResult:
    if level > len(snapshot.get_all(RoundFile)):
        raise UnknownLevelError(f"this content ends at round {len(snapshot.get_all(RoundFile))}.")
    round = snapshot.get_all(RoundFile)[level - 1]
    played = [run_bot(Defence(round.schedule), create_bot(player, seed)) for seed in seeds]
    rows = [
        {
            "outcome": "won" if run.won else "lost",
            "seconds": run.ticks / TICKS_PER_SECOND,
            "hits": len(run.hits),
        }
        for run in played
    ]
    hits = sum(len(run.hits) for run in played)
    by_line = Counter(round.row_locations[attack.row].line for run in played for _, attack in run.hits)
    heading = (
        f"{round.round.name}: the {player} bot won "
        f"{describe_wins(rows)}, with {format_hit_count(hits)} in all."
    )
    return SimulationResult(
        rows,
        [heading, *(f"  {round.path}:{line}: {format_hit_count(n)}" for line, n in sorted(by_line.items()))],
    )
