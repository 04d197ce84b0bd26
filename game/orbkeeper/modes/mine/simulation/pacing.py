"""Pacing metrics from a bot's run: milestones, and the longest wait."""

import math
from itertools import pairwise
from typing import NamedTuple

from orbkeeper.modes.mine.schema import MineFile
from orbkeeper.modes.mine.simulation.bot import DIG, HOUR, Purchase, Run
from orbkeeper.modes.mine.simulation.wares import iterate_wares

# A purchase is significant if it raises income by this percentage. One is expected within MAX_WAIT_SECONDS.
SIGNIFICANT_GAIN_PERCENT = 5
MAX_WAIT_SECONDS = 180
MILESTONE_DEPTH_COUNT = 3


class Milestone(NamedTuple):
    # The same from one version of the content to the next, such as "first:dragon", "all:tool" or "depth:1".
    id: str
    label: str
    # None if the run did not get there.
    second: int | None


class Wait(NamedTuple):
    start: int
    seconds: int


def list_milestones(spec: MineFile, run: Run) -> list[Milestone]:
    def find_purchase_second(id: str, owned: int) -> int | None:
        return next(
            (purchase.second for purchase in run.purchases if purchase.id == id and purchase.owned >= owned),
            None,
        )

    results = []
    for ware in sorted(iterate_wares(spec), key=lambda ware: ware.is_boost):
        results.append(Milestone(f"first:{ware.id}", f"first {ware.name}", find_purchase_second(ware.id, 1)))
        if (ware.terms.limit or 0) > 1:
            results.append(
                Milestone(f"all:{ware.id}", f"last {ware.name}", find_purchase_second(ware.id, ware.limit))
            )
    for id, label, feature in (
        ("gems", "gems appear", spec.gems),
        ("bonus", "achievement bonus", spec.bonuses),
    ):
        if feature and feature.reveal:
            results.append(Milestone(id, label, run.reveals.get(math.ceil(feature.reveal))))
    for depth in range(1, MILESTONE_DEPTH_COUNT + 1) if spec.dig else ():
        label = "first Dig Deeper" if depth == 1 else f"depth {depth}"
        results.append(Milestone(f"depth:{depth}", label, find_purchase_second(DIG, depth)))
    return results


def is_significant(purchase: Purchase) -> bool:
    """Return whether `purchase` raises income enough, or lowers it: the idle bot stopping its clicks, or a
    Dig Deeper reset.
    """
    return (
        not 100 * purchase.income_before
        <= 100 * purchase.income
        < (100 + SIGNIFICANT_GAIN_PERCENT) * purchase.income_before
    )


def find_longest_wait(run: Run, window_seconds: int = HOUR) -> Wait:
    """Return the longest interval without a significant purchase in the first `window_seconds` of `run`."""
    end = min(window_seconds, run.seconds)
    seconds = [
        0,
        *(
            purchase.second
            for purchase in run.purchases
            if purchase.second < end and is_significant(purchase)
        ),
        end,
    ]
    return max(
        (Wait(start, stop - start) for start, stop in pairwise(seconds)), key=lambda wait: wait.seconds
    )
