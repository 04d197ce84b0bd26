"""Cached proofs and bot statistics for a round of Crystal Defenders."""

from collections import Counter
from dataclasses import dataclass
from functools import partial

from orbkeeper.modes.defenders.round_file import RoundFile
from orbkeeper.modes.defenders.simulation.bot import Bot, Observation, create_bot, run_bot
from orbkeeper.modes.defenders.simulation.rules import Defence, ShieldInput
from orbkeeper.modes.defenders.simulation.schedule import Schedule
from orbkeeper.modes.defenders.simulation.solver.conflict import (
    Conflict,
    Delay,
    find_conflict,
    find_smallest_delay,
)
from orbkeeper.modes.defenders.simulation.solver.keyboard import KeyboardConflict, find_keyboard_conflict
from orbkeeper.modes.defenders.simulation.solver.verdict import (
    AttackSlacks,
    Slack,
    compute_attack_slacks,
    measure_slack,
)
from orbkeeper_editor.balance.budget import Progress
from orbkeeper_editor.balance.context import PLAYERS, BalanceContext
from orbkeeper_editor.jobs.rates import Rate
from orbkeeper_editor.plugins.defenders.model.analysis import with_unlimited_lives

# The work allowed per requested run, in ticks without attacks. A one-minute round costs about 6,000.
WORK_PER_RUN = 40_000


@dataclass(frozen=True)
class ProofResult:
    """A round has slack or a conflict, never both."""

    slack: Slack | None
    slacks: AttackSlacks
    conflict: Conflict | None = None
    delay: Delay | None = None
    keyboard_conflict: KeyboardConflict | None = None


@dataclass(frozen=True)
class BotStatistics:
    # 0 for a round that would take too long.
    runs: int
    wins: int
    lives_lost: int
    # For each attack of the schedule, the runs in which it hit.
    hits: tuple[int, ...]

    @property
    def rate(self) -> Rate | None:
        return Rate(self.wins, self.runs) if self.runs else None


def get_proof_result(context: BalanceContext, round_file: RoundFile) -> ProofResult:
    schedule = round_file.schedule
    round = round_file.round

    def prove() -> ProofResult:
        if (slack := measure_slack(schedule)) is not None:
            slacks = compute_attack_slacks(schedule) or AttackSlacks()
            return ProofResult(slack, slacks, keyboard_conflict=find_keyboard_conflict(schedule))
        round_conflict = find_conflict(schedule)
        assert round_conflict
        return ProofResult(
            None, AttackSlacks(), round_conflict, find_smallest_delay(schedule, round_conflict)
        )

    return context.cache.get_or_compute(
        ProofResult, (round.shields, round.attacks, schedule.last_tick), prove
    )


def get_bot_statistics(
    context: BalanceContext, round_file: RoundFile, progress: Progress
) -> dict[str, BotStatistics]:
    schedule = round_file.schedule
    round = round_file.round
    runs = min(context.budget.runs, context.budget.runs * WORK_PER_RUN // _estimate_work(schedule))
    cache_key = repr((round.shields, round.attacks, schedule.last_tick, round.lives, round.immunity))
    results = {}
    done = 0
    for player in PLAYERS:
        # Only the casual bot uses its seed.
        count = runs if player == "casual" else min(runs, 1)
        sub_progress = progress.get_subrange(done / (runs + 2), (done + count) / (runs + 2))
        work = partial(_run_bot, round_file, player, count, sub_progress)
        results[player] = context.cache.get_or_compute(BotStatistics, (cache_key, player, count), work)
        done = done + count
    return results


def _estimate_work(schedule: Schedule) -> int:
    """Computed and not measured, so that every machine plays the same runs."""
    held = sum(attack.ends - attack.lands for attack in schedule.attacks)
    on_screen = sum(attack.ends - max(attack.appears, 0) for attack in schedule.attacks)
    return schedule.last_tick + held + on_screen // 100 + 10 * len(schedule.attacks)


@dataclass
class _ProgressReportingBot:
    bot: Bot
    ticks: int
    progress: Progress
    activity: str

    def compute_input(self, observation: Observation) -> ShieldInput:
        if observation.tick % 256 == 0:
            self.progress(observation.tick / self.ticks, self.activity)
        return self.bot.compute_input(observation)


def _run_bot(round_file: RoundFile, player: str, runs: int, progress: Progress) -> BotStatistics:
    # The bot continues after its last life, so that late attacks are sampled as often as early ones.
    schedule = with_unlimited_lives(round_file.schedule)
    lives = round_file.round.lives
    doing = f"{round_file.path.name}: the {player} bot"
    played = [
        run_bot(
            Defence(schedule),
            _ProgressReportingBot(
                create_bot(player, seed), schedule.last_tick, progress.get_part(seed, runs), doing
            ),
        )
        for seed in range(runs)
    ]
    hits = Counter(attack for run in played for _, attack in run.hits)
    return BotStatistics(
        runs,
        sum(len(run.hits) < lives for run in played),
        sum(min(len(run.hits), lives) for run in played),
        tuple(hits[attack] for attack in schedule.attacks),
    )
