"""Bot statistics and balance targets for the Defenders."""

from collections.abc import Iterator
from statistics import fmean
from typing import NamedTuple

from orbkeeper.modes.defenders.schema import Round
from orbkeeper.modes.defenders.simulation.bot import create_bot, run_bot
from orbkeeper.modes.defenders.simulation.rules import Defence
from orbkeeper.modes.defenders.simulation.schedule import Schedule, build_schedule

PLAYERS = ("idle", "casual", "expert")
# The least and greatest share of runs that the casual bot should win, by round.
CASUAL_WIN_RATE_RANGES = {1: (0.90, 1.0), 2: (0.60, 0.85), 3: (0.30, 0.60), 11: (0.30, 0.55)}


class BotStatistics(NamedTuple):
    win_rate: float
    mean_hits: float


def measure_bots(schedule: Schedule, runs: int) -> dict[str, BotStatistics]:
    figures = {}
    for player in PLAYERS:
        # Only the casual bot draws on its seed, so every run of the others is the same run.
        seeds = range(runs if player == "casual" else 1)
        played = [run_bot(Defence(schedule), create_bot(player, seed)) for seed in seeds]
        figures[player] = BotStatistics(
            sum(run.won for run in played) / len(played), sum(len(run.hits) for run in played) / len(played)
        )
    return figures


def find_balance_faults(number: int, figures: dict[str, BotStatistics]) -> Iterator[str]:
    if number not in CASUAL_WIN_RATE_RANGES:
        return
    (minimum, maximum), won = CASUAL_WIN_RATE_RANGES[number], figures["casual"].win_rate
    if not minimum <= won <= maximum:
        yield f"Round {number}: the casual bot wins {won:.1%}, and should win {minimum:.0%} to {maximum:.0%}."
    if figures["expert"].mean_hits:
        yield f"Round {number}: the expert bot is hit."
    if figures["idle"].win_rate:
        yield f"Round {number}: the idle bot wins."


UNLIMITED_LIVES = 1_000_000


class CasualResults(NamedTuple):
    win_rate: float
    # With unlimited lives.
    mean_hit_count: float


def measure_casual_bot(round: Round, run_count: int, *, is_assisted: bool) -> CasualResults:
    """Play seeds 0 to `run_count` - 1. A run is a win if its hit count is below `round.lives`."""
    schedule = build_schedule(round.model_copy(update={"lives": UNLIMITED_LIVES}))
    hit_counts = [
        len(run_bot(Defence(schedule), create_bot("casual", seed), is_assisted=is_assisted).hits)
        for seed in range(run_count)
    ]
    return CasualResults(fmean(count < round.lives for count in hit_counts), fmean(hit_counts))
