"""The inputs and results of each mode's contribution to the balance sheets."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple, Protocol

from orbkeeper.content.diagnostics import Diagnostic
from orbkeeper.content.snapshot import ContentSnapshot
from orbkeeper_editor.balance.budget import Progress, SimulationBudget
from orbkeeper_editor.balance.cache import Cache
from orbkeeper_editor.balance.helper_sheet import HelperSheet
from orbkeeper_editor.balance.inputs import Input, format_relative_path, list_inputs
from orbkeeper_editor.balance.tables import Figure, Sheet

PLAYERS = ("idle", "casual", "expert")


@dataclass(frozen=True)
class BalanceContext:
    snapshot: ContentSnapshot
    budget: SimulationBudget
    cache: Cache
    # In the order of their sheets.
    modes: Sequence[ModeSheets]

    @cached_property
    def inputs(self) -> dict[tuple[str, str], Input]:
        """By file and path."""
        return {(entry.file, entry.path): entry for entry in list_inputs(self.snapshot)}

    def get_relative_path(self, problem: Diagnostic) -> str:
        """Return the path relative to the content directory, so that no sheet reveals that directory's
        location.
        """
        file = self.snapshot.find_file(problem.path)
        return format_relative_path(file) if file else problem.path.name


class Result(NamedTuple):
    """A milestone or a verdict."""

    # Stable across versions of the content, and unique across modes.
    id: str
    file: str
    section: str
    label: str
    by_player: Mapping[str, Figure]
    # The part of the result that does not depend on the player.
    verdict: str = ""
    # What `by_player` measures, where the label does not say.
    measure: str = ""


@dataclass
class Findings:
    results: list[Result] = field(default_factory=list)
    # A mode returns only the warnings that loading does not.
    warnings: list[Diagnostic] = field(default_factory=list)


class ModeSheets(Protocol):
    """The interface of a mode's sheets module.

    Its inputs need no code, since they are derived from its model.
    """

    def list_assumptions(self, context: BalanceContext) -> list[tuple[str, str]]:
        """Return a subject and a sentence for each assumption about how the bots play."""

    def compute_findings(
        self, context: BalanceContext, files: Collection[str], progress: Progress
    ) -> Findings:
        """Return only the findings that depend on `files`.

        Slow work is done here, through `context.cache`.
        """

    def build_sheets(
        self, context: BalanceContext, helper_sheet: HelperSheet, progress: Progress
    ) -> list[Sheet]:
        """Return the same sheets for any content, with no rows if the content lacks the mode."""


def collect_findings(context: BalanceContext, files: Collection[str], progress: Progress) -> Findings:
    """Return every mode's findings, with the warnings from loading."""
    findings = Findings(warnings=list(context.snapshot.diagnostics))
    for index, mode in enumerate(context.modes):
        mode_findings = mode.compute_findings(context, files, progress.get_part(index, len(context.modes)))
        findings.results += mode_findings.results
        findings.warnings += mode_findings.warnings
    context.cache.trim()
    return findings
