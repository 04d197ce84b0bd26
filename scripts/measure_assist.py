"""Print the casual bot's results with and without shield assist. Fail if the assist does not improve one."""

import argparse
import sys

from orbkeeper.content.directories import GAME_CONTENT
from orbkeeper.content.loader import ContentLoader
from orbkeeper.modes.defenders.round_file import list_rounds
from orbkeeper.registry import get_content_types
from tests.support.defenders_measurements import measure_casual_bot


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=100, help="seeded runs a round (default: 100)")
    run_count = parser.parse_args().runs
    if run_count < 1:
        parser.error("--runs must be 1 or more")
    print(f"Simulated, with seeds 0 to {run_count - 1}. Hits are the mean with unlimited lives.\n")
    print("| Round | Wins | With assist | Hits | With assist |\n|---|---:|---:|---:|---:|")
    exit_status = 0
    for round in list_rounds(ContentLoader(get_content_types(), GAME_CONTENT).load()):
        if round.shields.count == 1:
            continue
        unassisted = measure_casual_bot(round, run_count, is_assisted=False)
        assisted = measure_casual_bot(round, run_count, is_assisted=True)
        print(
            f"| {round.name} | {unassisted.win_rate:.0%} | {assisted.win_rate:.0%} "
            f"| {unassisted.mean_hit_count:.1f} | {assisted.mean_hit_count:.1f} |",
            flush=True,
        )
        if assisted.win_rate <= unassisted.win_rate or assisted.mean_hit_count >= unassisted.mean_hit_count:
            print(f"{round.name}: shield assist does not improve the result.", file=sys.stderr)
            exit_status = 1
    return exit_status


if __name__ == "__main__":
    sys.exit(main())
