"""Prints how far each bot gets at the Outpost, and fails unless the tree is what makes the difference."""

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from statistics import mean

from orbkeeper.content.directories import GAME_CONTENT
from orbkeeper.content.loader import ContentLoader
from orbkeeper.modes.outpost.schema import OutpostFile
from orbkeeper.modes.outpost.simulation.campaign import run_campaign
from orbkeeper.registry import get_content_types
from orbkeeper.upgrades.schema import TreeFile

BOTS = (("expert", True), ("casual", True), ("expert", False), ("casual", False), ("idle", False))


def _measure_wreck_health(content: Path, player: str, buys: bool, seed: int) -> list[float]:
    """Return the wreck's minimum health on each night that was won."""
    snapshot = ContentLoader(get_content_types(), content).load()
    assert snapshot.get(OutpostFile) and snapshot.get(TreeFile)
    attempts = run_campaign(
        snapshot.require(OutpostFile),
        snapshot.require(TreeFile),
        player,
        len(snapshot.require(OutpostFile).nights),
        seed,
        buys,
    )
    return [attempt.result.wreck for attempt in attempts if attempt.result.won]


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=30, help="seeded runs a bot (default: 30)")
    parser.add_argument("--content", type=Path, default=GAME_CONTENT, metavar="DIR")
    options = parser.parse_args(arguments)
    snapshot = ContentLoader(get_content_types(), options.content).load()
    if options.runs < 1 or snapshot.errors or not (snapshot.get(OutpostFile) and snapshot.get(TreeFile)):
        parser.error("it needs one run or more, and content with an Outpost, a tree and no errors")
    nights, missed = len(snapshot.require(OutpostFile).nights), False
    print(f"Simulated, with seeds 0 to {options.runs - 1}, one extractor and no retries.\n")
    print("| Bot | Held all | Nights held | Wreck's lowest health by night, mean % |\n|---|---:|---|---|")
    with ProcessPoolExecutor() as pool:
        for player, buys in BOTS:
            runs = list(
                pool.map(partial(_measure_wreck_health, options.content, player, buys), range(options.runs))
            )
            held = [len(run) for run in runs]
            lows = (mean(run[night] for run in runs if len(run) > night) for night in range(max(held)))
            print(
                f"| {player.title()}, buying{'' if buys else ' nothing'} |",
                f"{held.count(nights)} of {len(runs)} |",
                f"{min(held)} to {max(held)} | {', '.join(f'{100 * low:.0f}' for low in lows)} |",
                flush=True,
            )
            # A casual player may need an occasional retry. The other bots' results are unambiguous.
            minimum = len(runs) if player == "expert" else 0.75 * len(runs)
            missed |= held.count(nights) < minimum if buys else nights in held
    return int(missed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
