"""A round's no-hit verdict, its warnings and its proof file."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from orbkeeper.content.diagnostics import Diagnostic
from orbkeeper.content.snapshot import CompiledFile
from orbkeeper.modes.defenders.round_file import RoundFile
from orbkeeper.modes.defenders.simulation.solver.conflict import (
    Conflict,
    Delay,
    find_conflict,
    find_smallest_delay,
)
from orbkeeper.modes.defenders.simulation.solver.keyboard import find_keyboard_conflict
from orbkeeper.modes.defenders.simulation.solver.verdict import Slack, measure_slack, ticks_to_milliseconds
from orbkeeper.modes.defenders.simulation.solver.witness import WitnessMismatchError, build_witness_replay
from orbkeeper.simulation.clock import TICKS_PER_SECOND
from orbkeeper.system.files import write_atomically
from orbkeeper_editor.documents.disk import SaveError
from orbkeeper_editor.documents.local_history import LocalHistory
from orbkeeper_editor.plugins.defenders.keyboard_warning import build_keyboard_warnings


@dataclass(frozen=True)
class Verdict:
    round: RoundFile
    # A round has slack or a conflict, never both.
    slack: Slack | None
    conflict: Conflict | None

    @property
    def lines(self) -> list[int]:
        rows = self.conflict.rows if self.conflict else ()
        return sorted({self.round.row_locations[row].line for row in rows})

    @property
    def path(self) -> Path:
        return self.round.path

    @property
    def has_proof(self) -> bool:
        return self.conflict is None

    def to_json(self) -> dict[str, Any]:
        return {
            "file": str(self.round.path),
            "no_hit": self.conflict is None,
            "conflict": self.lines,
            "slack_ms": None if self.slack is None else ticks_to_milliseconds(self.slack.ticks),
        }

    def write_proof(self, output_path: Path) -> str:
        """Return an error message, or an empty string on success."""
        try:
            if replay := build_witness_replay(self.round.schedule):
                data = replay.to_bytes()
                LocalHistory().back_up_file(output_path, data)
                write_atomically(output_path, data)
        except SaveError as error:
            return str(error)
        except OSError as error:
            return f"{output_path}: {error.strerror}."
        except WitnessMismatchError as error:
            return f"{error} That is a fault in Orbkeeper, not in the round."
        return ""

    def __str__(self) -> str:
        if self.slack is None:
            return f"{self.round.path}: cannot be played without a hit ({_format_line_numbers(self.lines)})."
        return f"{self.round.path}: {self.slack.describe()}."


def _format_line_numbers(lines: list[int]) -> str:
    *leading, last = map(str, lines if len(lines) <= 8 else [*lines[:7], f"{len(lines) - 7:,} more"])
    return f"lines {', '.join(leading)} and {last}" if leading else f"line {last}"


def create_conflict_warning(round: RoundFile, round_conflict: Conflict, delay: Delay | None) -> Diagnostic:
    schedule = round.schedule
    locations = round.row_locations
    lines = Verdict(round, None, round_conflict).lines
    message = (
        f"A hit cannot be avoided at {round_conflict.tick / TICKS_PER_SECOND:.2f} "
        f"s ({_format_line_numbers(lines)}). {round_conflict.reason}"
    )
    row = schedule.attacks[round_conflict.attacks[-1]].row
    if delay:
        row = delay.row
        message += f" To mend it, write 'at: {delay.at:f}' on line {locations[row].line}."
    return Diagnostic(round.path, locations[row], message, "warning")


def check_round(round: CompiledFile) -> tuple[Verdict, list[Diagnostic]]:
    """Return whether `round` can be played without a hit, and the warnings about it."""
    assert isinstance(round, RoundFile)
    slack = measure_slack(round.schedule)
    verdict = Verdict(round, slack, find_conflict(round.schedule) if slack is None else None)
    if verdict.conflict:
        delay = find_smallest_delay(round.schedule, verdict.conflict)
        return verdict, [create_conflict_warning(round, verdict.conflict, delay)]
    return verdict, build_keyboard_warnings(round, find_keyboard_conflict(round.schedule))
