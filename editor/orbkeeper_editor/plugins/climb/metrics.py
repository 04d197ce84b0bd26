"""The `simulate` command for the Climb."""

from functools import partial
from statistics import fmean
from typing import Any

from orbkeeper.content.snapshot import ContentSnapshot
from orbkeeper.modes.climb.schema import ClimbFile
from orbkeeper.modes.climb.simulation import bot as climb_bot
from orbkeeper.modes.climb.simulation.rules import Climb
from orbkeeper_editor.balance.metrics import (
    SimulationResult,
    UnknownLevelError,
    UnknownModeError,
    describe_wins,
)


def compute_metrics(snapshot: ContentSnapshot, player: str, level: int, seeds: range) -> SimulationResult:
    if not (spec := snapshot.get(ClimbFile)):
        raise UnknownModeError("This content has no climb.yaml.")
    if level > len(spec.cliffs):
        raise UnknownLevelError(f"this content ends at cliff {len(spec.cliffs)}.")
    cliff = spec.cliffs[level - 1]
    runs = [climb_bot.run_bot(Climb(spec, cliff, seed), climb_bot.create_bot(player, seed)) for seed in seeds]
    rows = [
        {"outcome": "won" if run.won else "lost"}
        | {key: getattr(run, key) for key in ("seconds", "score", "dodged", "hits", "helmets")}
        for run in runs
    ]
    means = partial(_compute_mean, rows)
    return SimulationResult(
        rows,
        [
            f"{cliff.name}: the {player} bot reached the top in {describe_wins(rows)}.",
            f"  A run: {means('score'):,.0f} points, {means('dodged'):,.1f} rocks dodged, "
            f"{means('hits'):.1f} hits, {means('helmets'):.1f} helmets, {means('seconds'):.0f} s",
        ],
    )


def _compute_mean(rows: list[dict[str, Any]], key: str) -> float:
    return fmean(row[key] for row in rows)
