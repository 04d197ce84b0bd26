"""Prints how each bot fares in every round, and fails if a round of the story is out of balance."""

import argparse
import sys
from pathlib import Path

from orbkeeper.content.directories import GAME_CONTENT
from orbkeeper.content.loader import ContentLoader
from orbkeeper.modes.defenders.round_file import RoundFile
from orbkeeper.registry import get_content_types
from tests.support.defenders_measurements import PLAYERS, find_balance_faults, measure_bots


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=1000, help="seeded runs a round (default: 1000)")
    parser.add_argument("--content", type=Path, default=GAME_CONTENT, metavar="DIR")
    options = parser.parse_args(arguments)
    if options.runs < 1:
        parser.error("--runs must be 1 or more")
    snapshot = ContentLoader(get_content_types(), options.content).load()
    results = [str(error) for error in snapshot.errors]
    if not results:
        print(f"Simulated, with seeds 0 to {options.runs - 1}. Hits are the mean for a run.\n")
        print("| Round |", *(f"{player.title()} wins | {player.title()} hits |" for player in PLAYERS))
        print("|---|" + "---:|" * 2 * len(PLAYERS))
        for number, round_entry in enumerate(snapshot.get_all(RoundFile), 1):
            figures = measure_bots(round_entry.schedule, options.runs)
            cells = (f"{won:.1%} | {hits:.2f} |" for won, hits in figures.values())
            print(f"| {number}. {round_entry.round.name} |", *cells, flush=True)
            results += find_balance_faults(number, figures)
    for fault in results:
        print(fault, file=sys.stderr)
    return int(bool(results))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
