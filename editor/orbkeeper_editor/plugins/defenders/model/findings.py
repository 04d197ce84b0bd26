"""The background check of a round: its verdict, then its proof, then bot runs."""

from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from orbkeeper_editor.jobs.background_checks import BackgroundCheck, CheckStep, Priority
from orbkeeper_editor.plugins.defenders.model.analysis import (
    BotRuns,
    Proof,
    Verdict,
    compute_proof,
    compute_verdict,
    run_bot,
)

CASUAL_RUNS = 40

# Small, so that a bot job never delays the verdict after an edit for long.
RUNS_PER_JOB = 2


@dataclass(eq=False)
class Findings(BackgroundCheck[bytes]):
    """The results so far for one version of a round. Only the active round gets more than a verdict."""

    verdict: Verdict | None = None
    proof: Proof | None = None
    bots: dict[str, BotRuns] = field(default_factory=dict)

    def get_next_step(self, file_path: Path, is_active: bool) -> CheckStep | None:
        if not self.verdict:
            priority = Priority.ACTIVE_FILE if is_active else Priority.OTHER_FILE
            return CheckStep(priority, partial(compute_verdict, file_path, self.data), self._set_verdict)
        if not is_active or self.verdict == Verdict():
            return None
        if self.verdict.slack is not None and not self.proof:
            return CheckStep(
                Priority.ACTIVE_FILE, partial(compute_proof, file_path, self.data), self._set_proof
            )
        for player, run_count in (("expert", 1), ("casual", CASUAL_RUNS)):
            first_seed = self.bots[player].runs if player in self.bots else 0
            if seeds := range(first_seed, min(first_seed + RUNS_PER_JOB, run_count)):
                work = partial(run_bot, file_path, self.data, player, seeds)
                return CheckStep(Priority.STATISTICS, work, partial(self._add_runs, player))
        return None

    def _set_verdict(self, verdict: Verdict) -> None:
        self.verdict = verdict
        self.problems = [verdict.problem] if verdict.problem else []

    def _set_proof(self, proof: Proof) -> None:
        self.proof = proof

    def _add_runs(self, player: str, runs: BotRuns) -> None:
        self.bots[player] = self.bots[player].combine(runs) if player in self.bots else runs
