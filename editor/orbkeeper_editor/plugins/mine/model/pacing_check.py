"""The background check of the Mine's pacing."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import ClassVar

from orbkeeper.content.diagnostics import Diagnostic
from orbkeeper_editor.documents.workspace import Workspace
from orbkeeper_editor.jobs.background_checks import BackgroundCheck, CheckStep, Priority
from orbkeeper_editor.plugins.mine.model.traces import Version, find_pacing_problems


def get_mine_version(workspace: Workspace) -> Version:
    """Return the Mine's current version, including unsaved changes."""
    sources = workspace.sources
    root_files = workspace.root_files
    return Version(
        *(sources.get(root_files[stem], b"") if stem in root_files else b"" for stem in Version._fields)
    )


@dataclass(eq=False)
class PacingCheck(BackgroundCheck[Version]):
    keeps_previous_problems: ClassVar[bool] = True

    is_finished: bool = False

    def get_next_step(self, file_path: Path, is_active: bool) -> CheckStep | None:
        if self.is_finished:
            return None
        priority = Priority.ACTIVE_FILE if is_active else Priority.OTHER_FILE
        return CheckStep(priority, partial(find_pacing_problems, file_path, self.data), self._set_problems)

    def _set_problems(self, problems: list[Diagnostic]) -> None:
        self.problems = problems
        self.is_finished = True
