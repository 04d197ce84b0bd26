"""Prints how the bots fare on each cliff, and fails unless the first meets its targets."""

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from statistics import mean

from orbkeeper.content.directories import GAME_CONTENT
from orbkeeper.content.loader import ContentLoader
from orbkeeper.modes.climb.schema import Cliff, ClimbFile
from orbkeeper.modes.climb.simulation.bot import Run, create_bot, run_bot
from orbkeeper.modes.climb.simulation.rules import Climb
from orbkeeper.registry import get_content_types
from orbkeeper_editor.jobs.rates import TARGETS


def _simulate_climb(spec: ClimbFile, cliff: Cliff, player: str, seed: int) -> Run:
    return run_bot(Climb(spec, cliff, seed), create_bot(player, seed))


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=200, help="a bot and cliff; a tenth if it is endless")
    parser.add_argument("--content", type=Path, default=GAME_CONTENT, metavar="DIR")
    options = parser.parse_args(arguments)
    if options.runs < 1 or not (
        spec := ContentLoader(get_content_types(), options.content).load().get(ClimbFile)
    ):
        parser.error("it needs one run or more, and a climb.yaml with no errors")
    print("| Cliff | Bot | Reached the top | Rocks dodged | Hits | Score |\n|---|---|---:|---:|---:|---:|")
    missed = False
    with ProcessPoolExecutor() as pool:
        for cliff in spec.cliffs:
            seeds = range(max(options.runs // 10, 1) if cliff.endless else options.runs)
            for player, (minimum, maximum, _) in reversed(TARGETS.items()):
                runs = list(pool.map(partial(_simulate_climb, spec, cliff, player), seeds, chunksize=4))
                wins = sum(run.won for run in runs)
                dodged, hits, score = (
                    mean(getattr(run, key) for run in runs) for key in ("dodged", "hits", "score")
                )
                print(
                    f"| {cliff.name} | {player} | {wins} of {len(runs)} |",
                    f"{dodged:.0f} | {hits:.2f} | {score:.0f} |",
                    flush=True,
                )
                missed |= cliff is spec.cliffs[0] and not minimum <= wins / len(runs) <= maximum
    return int(missed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
