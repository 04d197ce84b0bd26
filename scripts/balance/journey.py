"""Prints how long the casual bot's journey takes, goal by goal, and fails if it is off its targets."""

import argparse
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from statistics import median_low

from orbkeeper.content.directories import GAME_CONTENT
from orbkeeper.content.loader import ContentLoader
from orbkeeper.journey.bot import (
    ALL_MODES_TARGET_SECONDS,
    COMPLETION_TARGET_SECONDS,
    JourneyResult,
    simulate_journey,
)
from orbkeeper.journey.schema import JourneyFile
from orbkeeper.persistence.achievements import list_earnable_achievements
from orbkeeper.registry import get_content_types, get_mode_progress
from orbkeeper.simulation.clock import format_duration
from scripts.balance.mine import FIRST_DIG, format_time_range


def _simulate_journey(directory: Path, player: str, seed: int) -> JourneyResult:
    snapshot = ContentLoader(get_content_types(), directory).load()
    if not snapshot.get(JourneyFile):
        sys.exit(f"{directory} has no journey.yaml that can be read.")
    return simulate_journey(
        get_mode_progress(),
        snapshot.require(JourneyFile),
        snapshot,
        list_earnable_achievements(snapshot),
        player,
        seed,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=20)
    parser.add_argument("--player", choices=("casual", "expert"), default="casual")
    parser.add_argument("--content", type=Path, default=GAME_CONTENT)
    options = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        trips = list(
            pool.map(partial(_simulate_journey, options.content, options.player), range(options.runs))
        )
    print("| Goal | Met at | Took | Losses |\n|---|---|---|---:|")
    for goal in {leg.goal.id: leg.goal for journey_run in trips for leg in journey_run.goal_results}.values():
        legs = [
            next((leg for leg in journey_run.goal_results if leg.goal.id == goal.id), None)
            for journey_run in trips
        ]
        ended = format_time_range([int(leg.end_seconds) if leg and leg.met else None for leg in legs])
        took = format_time_range([int(leg.end_seconds - leg.start_seconds) for leg in legs if leg])
        print(f"| {goal.name} | {ended} | {took} | {sum(leg.losses for leg in legs if leg)} |")
    spent = sum((journey_run.seconds_by_mode for journey_run in trips), Counter[str]())
    print("\nTime by place:", ", ".join(f"{name} {n / spent.total():.0%}" for name, n in spent.most_common()))
    print("Relics:", median_low(len(journey_run.save.relics) for journey_run in trips))
    targets: dict[str, tuple[list[float | None], tuple[int, int]]] = {
        "Meets all five": (
            [journey_run.all_modes_seconds for journey_run in trips],
            (0, ALL_MODES_TARGET_SECONDS),
        ),
        "First Dig Deeper": ([journey_run.first_dig_seconds for journey_run in trips], FIRST_DIG),
        "Gets home": (
            [journey_run.seconds if journey_run.won else None for journey_run in trips],
            COMPLETION_TARGET_SECONDS,
        ),
    }
    missed = 0
    for name, (seconds, (minimum, maximum)) in targets.items():
        inside = sum(item is not None and minimum <= item <= maximum for item in seconds)
        times = format_time_range([None if item is None else int(item) for item in seconds])
        print(
            f"{name}: {times}; from {format_duration(minimum)} to {format_duration(maximum)} in {inside} of "
            f"{len(trips)} runs"
        )
        missed += len(trips) - inside
    sys.exit(bool(missed) and options.player == "casual")


if __name__ == "__main__":
    main()
