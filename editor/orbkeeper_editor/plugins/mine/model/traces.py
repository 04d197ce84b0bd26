"""Worker-side simulation of the Mine with the game's bots."""

import math
import time
from bisect import bisect_right
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from orbkeeper.content.diagnostics import Diagnostic, KeyPath
from orbkeeper.content.loader import validate_bytes
from orbkeeper.content.snapshot import ContentSnapshot
from orbkeeper.modes.mine.schema import MineFile
from orbkeeper.modes.mine.simulation.bot import DAY, DIG, HOUR, PLAYERS, Bot, Purchase
from orbkeeper.modes.mine.simulation.pacing import Milestone, Wait, find_longest_wait, list_milestones
from orbkeeper.modes.mine.validation import find_pacing_warnings
from orbkeeper.persistence.achievements import list_earnable_achievements
from orbkeeper.persistence.amounts import FIXED_POINT_SCALE
from orbkeeper.persistence.save import Save
from orbkeeper.registry import get_content_types
from orbkeeper_editor.documents.edits import Set
from orbkeeper_editor.documents.yaml_edit.splice import splice_bytes
from orbkeeper_editor.widgets.chart_data import Series

# The seconds at which a run may pause, to report its trace so far.
CHECKPOINT_SECONDS = (60, 300, *range(600, HOUR, 600), *range(HOUR, DAY + 1, 1800))
# Seconds of work in one job, within the first hour and after it. An edit waits behind one job at most.
FIRST_HOUR_SLICE_SECONDS = 0.4
LATER_SLICE_SECONDS = 0.08


class Version(NamedTuple):
    """The bytes of the two files that decide how the Mine plays. Empty for one that is absent."""

    mine: bytes
    achievements: bytes


@dataclass(frozen=True, eq=False)
class Trace:
    """One bot's play so far.

    Amounts can exceed the range of a float, so they are stored as base-10 logarithms.
    """

    seconds: int
    # Whether the run stopped before a day because its purchases were unbounded.
    has_diverged: bool
    # Parallel arrays, with one element per purchase.
    ids: NDArray[np.str_]
    owned: NDArray[np.int64]
    second: Series
    wait: Series
    payback: Series
    # Income per second: at the start, and after every purchase.
    income: Series
    milestones: dict[str, Milestone]
    longest_wait: Wait
    achievements: dict[str, int]

    def covers(self, seconds: int) -> bool:
        return self.has_diverged or self.seconds >= seconds

    def count_purchases_before(self, second: float) -> int:
        """Return the number of purchases before `second`."""
        return int(np.searchsorted(self.second, second))

    def get_max_owned(self, id: str, second: float) -> int:
        end = self.count_purchases_before(second)
        return int(self.owned[:end][self.ids[:end] == id].max(initial=0))

    def get_owned_counts(self, second: float) -> dict[str, int]:
        """Return the owned count by id at `second`, with the depth under DIG."""
        end = self.count_purchases_before(second)
        digs = np.flatnonzero(self.ids[:end] == DIG)
        start = digs[-1] if len(digs) else 0
        return dict(zip(self.ids[start:end].tolist(), self.owned[start:end].tolist(), strict=True))


def to_log10(amount: int) -> float:
    return math.log10(amount) if amount > 0 else math.nan


@lru_cache(maxsize=4)
def build_snapshot(version: Version) -> ContentSnapshot:
    root_files = {
        stem: validate_bytes(get_content_types(), Path(f"{stem}.yaml"), data).root_file
        for stem, data in version._asdict().items()
    }
    return ContentSnapshot(
        get_content_types(), root_files={stem: top for stem, top in root_files.items() if top}
    )


def _create_bot(version: Version, player: str) -> Bot:
    snapshot = build_snapshot(version)
    if not snapshot.get(MineFile):
        raise ValueError("The Mine's file has an error.")
    return Bot(snapshot.require(MineFile), list_earnable_achievements(snapshot), PLAYERS[player], seed=0)


_get_cached_bot = lru_cache(maxsize=12)(_create_bot)


def _advance_to_checkpoint(bot: Bot, end: int) -> bool:
    """Play to the next checkpoint or to `end`. Return False if nothing was left to play."""
    if bot.run.seconds >= min(end, DAY) or bot.run.hit_limit:
        return False
    bot.play_until(min(CHECKPOINT_SECONDS[bisect_right(CHECKPOINT_SECONDS, bot.run.seconds)], end))
    return True


def _compute_log_payback(purchase: Purchase) -> float:
    if purchase.id == DIG:
        return math.nan
    return to_log10(purchase.price * FIXED_POINT_SCALE) - to_log10(purchase.income - purchase.income_before)


def advance_trace(version: Version, player: str, stop: int) -> Trace:
    """Advance this version's bot towards `stop`, one of CHECKPOINT_SECONDS, for one time slice."""
    bot = _get_cached_bot(version, player)
    run = bot.run
    deadline = time.monotonic() + (FIRST_HOUR_SLICE_SECONDS if run.seconds < HOUR else LATER_SLICE_SECONDS)
    while _advance_to_checkpoint(bot, stop) and time.monotonic() < deadline:
        pass
    purchases = run.purchases
    incomes = [
        purchases[0].income_before if purchases else bot.income,
        *(purchase.income for purchase in purchases),
    ]
    return Trace(
        run.seconds,
        run.hit_limit,
        np.array([purchase.id for purchase in purchases], np.str_),
        np.array([purchase.owned for purchase in purchases], np.int64),
        np.array([purchase.second for purchase in purchases], np.float64),
        np.array([purchase.wait_seconds for purchase in purchases], np.float64),
        np.array([_compute_log_payback(purchase) for purchase in purchases], np.float64),
        np.array([to_log10(purchase) for purchase in incomes], np.float64) - to_log10(FIXED_POINT_SCALE),
        {purchase.id: purchase for purchase in list_milestones(bot.mine.spec, run)},
        find_longest_wait(run),
        dict(run.achievements),
    )


def simulate_save(version: Version, player: str, second: int) -> Save:
    bot = _create_bot(version, player)
    while _advance_to_checkpoint(bot, second):
        pass
    return bot.run.save


def run_trial(
    version: Version, path: KeyPath, text: str, player: str, milestone: str, stop: int
) -> int | None:
    """Return the second at which the bot reaches `milestone` with one value changed, or None if that is after
    `stop`.
    """
    bot = _create_bot(version._replace(mine=splice_bytes(version.mine, [Set(path, text)])), player)
    while _advance_to_checkpoint(bot, stop):
        for reached in list_milestones(bot.mine.spec, bot.run):
            if reached.id == milestone and reached.second is not None:
                return reached.second
    return None


def find_pacing_problems(file_path: Path, version: Version) -> list[Diagnostic]:
    reading = validate_bytes(get_content_types(), file_path, version.mine).root_file
    snapshot = build_snapshot(version)
    if not reading or not snapshot.get(MineFile):
        return []
    return reading.create_warnings(
        find_pacing_warnings(snapshot.require(MineFile), list_earnable_achievements(snapshot))
    )
