"""Worker-side analysis of a round: its verdict, a no-hit play, and bot results."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from orbkeeper.content.diagnostics import Diagnostic
from orbkeeper.content.loader import validate_bytes
from orbkeeper.modes.defenders.round_file import RoundFile
from orbkeeper.modes.defenders.simulation import bot as defenders_bot
from orbkeeper.modes.defenders.simulation.bot import create_bot
from orbkeeper.modes.defenders.simulation.replay import Playback
from orbkeeper.modes.defenders.simulation.rules import Defence
from orbkeeper.modes.defenders.simulation.schedule import Schedule
from orbkeeper.modes.defenders.simulation.solver.conflict import (
    Conflict,
    Delay,
    find_conflict,
    find_smallest_delay,
)
from orbkeeper.modes.defenders.simulation.solver.keyboard import find_keyboard_conflict
from orbkeeper.modes.defenders.simulation.solver.verdict import (
    AttackSlacks,
    Slack,
    compute_attack_slacks,
    measure_slack,
)
from orbkeeper.modes.defenders.simulation.solver.witness import build_witness_replay
from orbkeeper.registry import get_content_types
from orbkeeper.simulation.clock import TICKS_PER_SECOND
from orbkeeper_editor.jobs.rates import Rate
from orbkeeper_editor.plugins.defenders.keyboard_warning import build_keyboard_warnings
from orbkeeper_editor.plugins.defenders.round_report import create_conflict_warning

# Both shields' bearings on each tick.
Track = NDArray[np.float32]


@dataclass(frozen=True)
class Verdict:
    """A round has slack or a conflict, never both."""

    slack: Slack | None = None
    conflict: Conflict | None = None
    delay: Delay | None = None
    problem: Diagnostic | None = None


@dataclass(frozen=True)
class Proof:
    slacks: AttackSlacks
    track: Track


@dataclass(frozen=True)
class BotRuns:
    runs: int
    wins: int
    # The tick and row of each hit, over all runs. A bot continues after its last life, to cover the whole
    # round.
    hits: tuple[tuple[int, int], ...]
    # The first run's track.
    track: Track

    @property
    def rate(self) -> Rate:
        return Rate(self.wins, self.runs)

    @cached_property
    def hit_times(self) -> NDArray[np.float64]:
        return np.array([tick for tick, _ in self.hits], np.float64) / TICKS_PER_SECOND

    @cached_property
    def worst_rows(self) -> list[tuple[int, int, int]]:
        """Each row that hit, how often, and the tick of its earliest hit. Most hits first."""
        earliest = {row: tick for tick, row in sorted(self.hits, reverse=True)}
        return [
            (row, count, earliest[row]) for row, count in Counter(row for _, row in self.hits).most_common()
        ]

    def combine(self, other: BotRuns) -> BotRuns:
        return BotRuns(self.runs + other.runs, self.wins + other.wins, self.hits + other.hits, self.track)


def with_unlimited_lives(schedule: Schedule) -> Schedule:
    return replace(schedule, round=schedule.round.model_copy(update={"lives": len(schedule.attacks) + 1}))


# Jobs receive a file's bytes, which are cheap to send from the UI thread.
@lru_cache(maxsize=2)
def _load_round(file_path: Path, data: bytes) -> RoundFile | None:
    return validate_bytes(get_content_types(), file_path, data).get_compiled(RoundFile)


def compute_verdict(file_path: Path, data: bytes) -> Verdict:
    """A file with errors gets an empty verdict."""
    if not (round := _load_round(file_path, data)):
        return Verdict()
    if (slack := measure_slack(round.schedule)) is not None:
        warnings = build_keyboard_warnings(round, find_keyboard_conflict(round.schedule))
        return Verdict(slack, problem=next(iter(warnings), None))
    round_conflict = find_conflict(round.schedule)
    assert round_conflict
    delay = find_smallest_delay(round.schedule, round_conflict)
    return Verdict(None, round_conflict, delay, create_conflict_warning(round, round_conflict, delay))


def compute_proof(file_path: Path, data: bytes) -> Proof:
    round = _load_round(file_path, data)
    replay = build_witness_replay(round.schedule) if round else None
    assert round and replay
    playback = Playback(replay, round.schedule)
    track = []
    while not playback.defence.outcome:
        playback.step()
        track.append(tuple(playback.defence.bearings))
    return Proof(compute_attack_slacks(round.schedule) or AttackSlacks(), np.array(track, np.float32))


def run_bot(file_path: Path, data: bytes, player: str, seeds: range) -> BotRuns:
    round = _load_round(file_path, data)
    assert round
    schedule = with_unlimited_lives(round.schedule)
    wins = 0
    hits: list[tuple[int, int]] = []
    track: list[tuple[float, ...]] = []

    def record_bearings(defence: Defence) -> None:
        track.append(tuple(defence.bearings))

    for seed in seeds:
        defence = Defence(schedule)
        run = defenders_bot.run_bot(
            defence, create_bot(player, seed), on_step=record_bearings if seed == seeds[0] else None
        )
        hits += [(tick, attack.row) for tick, attack in run.hits]
        wins += defence.hits < round.round.lives
    return BotRuns(len(seeds), wins, tuple(hits), np.array(track, np.float32))
