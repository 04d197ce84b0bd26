"""Prints the Mine's pace for each bot, and fails if the casual bot's is off its targets."""

import argparse
import sys
from pathlib import Path
from statistics import median_low

from orbkeeper.content.directories import GAME_CONTENT
from orbkeeper.content.loader import ContentLoader
from orbkeeper.modes.mine.schema import MineFile
from orbkeeper.modes.mine.simulation.bot import HOUR, PLAYERS, run_bot
from orbkeeper.modes.mine.simulation.pacing import (
    MAX_WAIT_SECONDS,
    SIGNIFICANT_GAIN_PERCENT,
    find_longest_wait,
    list_milestones,
)
from orbkeeper.persistence.achievements import list_earnable_achievements
from orbkeeper.registry import get_content_types
from orbkeeper.simulation.clock import format_duration

# When the casual bot should first want to dig deeper, in seconds.
FIRST_DIG = (30 * 60, 60 * 60)
SHOWN = ("first:dragon", "all:tool", "first:villager.boost", "gems", "bonus", "depth:1")


def format_time_range(seconds: list[int | None]) -> str:
    known = sorted(second for second in seconds if second is not None)
    if len(known) < len(seconds):
        return f"in {len(known)} runs" if known else "never"
    middle = format_duration(median_low(known))
    return (
        middle
        if known[0] == known[-1]
        else f"{middle} ({format_duration(known[0])} to {format_duration(known[-1])})"
    )


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=1000, help="seeded runs a bot (default: 1000)")
    parser.add_argument("--content", type=Path, default=GAME_CONTENT, metavar="DIR")
    options = parser.parse_args(arguments)
    snapshot = ContentLoader(get_content_types(), options.content).load()
    if options.runs < 1 or snapshot.errors or not (spec := snapshot.get(MineFile)):
        parser.error("it needs one run or more, and content with a Mine and no errors")
    rows: dict[str, dict[str, list[int | None]]] = {}
    wait, missed = f"longest wait for {SIGNIFICANT_GAIN_PERCENT}% more income", 0
    for player in PLAYERS:
        # Only gems are random, and the idle bot catches none.
        for seed in range(1 if PLAYERS[player].idles else options.runs):
            run = run_bot(spec, list_earnable_achievements(snapshot), player, HOUR, seed)
            reached, waited = (
                {item.id: item for item in list_milestones(spec, run)},
                find_longest_wait(run).seconds,
            )
            for label, second in [*(reached[id][1:] for id in SHOWN if id in reached), (wait, waited)]:
                rows.setdefault(label, {}).setdefault(player, []).append(second)
            dug = reached["depth:1"].second if "depth:1" in reached else None
            missed += player == "casual" and (
                waited > MAX_WAIT_SECONDS or not FIRST_DIG[0] <= (dug or 0) <= FIRST_DIG[1]
            )
    print(f"Simulated first hours, with seeds 0 to {options.runs - 1}: the median, and the range.\n")
    print("| |", *(f"{player.title()} |" for player in PLAYERS), "\n|---|" + "---|" * len(PLAYERS))
    for label, by_player in rows.items():
        print(
            f"| {label[0].upper()}{label[1:]} |",
            *(f"{format_time_range(item)} |" for item in by_player.values()),
        )
    if missed:
        print(f"The casual bot missed a target in {missed} runs.", file=sys.stderr)
    return int(bool(missed))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
