"""Confine random editor input to a directory, and record failures that the editor only displays."""

import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any
from unittest.mock import patch

from orbkeeper_editor.balance.budget import SimulationBudget
from orbkeeper_editor.documents.disk import SaveError
from orbkeeper_editor.documents.document import Document
from orbkeeper_editor.documents.file_steps import FileChangedError
from orbkeeper_editor.documents.source import Source
from orbkeeper_editor.jobs.game_client import GameClient
from tests.stress.harness.exception_recorder import ExceptionRecorder


def _wrap_attribute(owner: object, name: str, wrapper: Callable[..., Any]) -> Any:
    """The wrapper gets the real function first."""
    real = getattr(owner, name)
    return patch.object(owner, name, lambda *arguments, **more: wrapper(real, *arguments, **more))


@contextmanager
def confine_to_directory(home: Path) -> Iterator[None]:
    """Any path that is typed or browsed to lies in `home`. No game starts, and one export at most."""
    from orbkeeper_editor.app.balance_dialogs import export_dialog
    from orbkeeper_editor.app.editor import Editor
    from orbkeeper_editor.widgets import browser

    exports = [True]

    def resolve_inside_home(typed_path: Callable[[str], Path], text: str) -> Path:
        path = Path(os.path.normpath(typed_path(text)))
        return path if path.is_relative_to(home) and path != home else home / "elsewhere" / path.name

    def start_once(start: Callable[..., None], *arguments: object) -> None:
        if exports and exports.pop():
            start(*arguments)

    (home / "elsewhere").mkdir(exist_ok=True)
    with (
        patch.dict(os.environ, HOME=str(home / "elsewhere"), XDG_STATE_HOME=str(home.parent / "state")),
        patch.dict(
            export_dialog.BUDGETS, dict.fromkeys(export_dialog.BUDGETS, SimulationBudget(runs=1, hours=1))
        ),
        _wrap_attribute(browser, "parse_path_input", resolve_inside_home),
        _wrap_attribute(export_dialog, "parse_path_input", resolve_inside_home),
        _wrap_attribute(export_dialog.ExportDialog, "start", start_once),
        patch.object(GameClient, "_start_game", lambda *_: None),
        patch.object(Editor, "quit", lambda _: None),
    ):
        yield


@contextmanager
def record_editor_failures(recorder: ExceptionRecorder) -> Iterator[None]:
    """A refusal in a designer's words is no fault, nor is a file that was changed or deleted outside."""
    from orbkeeper_editor.app.balance_dialogs.job import Failure, ProcessJob
    from orbkeeper_editor.app.editor import Editor

    @contextmanager
    def report_errors(real: Callable[[Editor], Any], editor: Editor) -> Iterator[None]:
        with real(editor):
            try:
                yield
            except (OSError, SaveError) as error:
                if not (
                    isinstance(error, FileNotFoundError | FileChangedError) or "changed outside" in str(error)
                ):
                    recorder.record_exception(error)
                raise

    def poll_job(real: Callable[[ProcessJob], list[object]], job: ProcessJob) -> list[object]:
        for result in (results := real(job)):
            if isinstance(result, Failure) and result.message.startswith("The work "):
                recorder.report(result.message)
        return results

    def apply(real: Callable[..., None], document: Document, *arguments: Any, **more: Any) -> None:
        was_sound = document.validation.spec is not None
        real(document, *arguments, **more)
        if was_sound and not document.validation.spec:
            recorder.report(f"An edit left {document.path.name} unreadable", document.text)

    def apply_external_data(real: Callable[..., None], document: Document, data: bytes | None) -> None:
        was_whole, before = document.values is not None, document.data
        real(document, data)
        if was_whole and document.data not in (before, data) and Source(document.data).parse_error:
            recorder.report(f"A merge left {document.path.name} unreadable", document.text)

    def save(real: Callable[[Document], None], document: Document) -> None:
        real(document)
        if document.path.read_bytes() != document.data:
            recorder.report(f"{document.path.name} was not saved whole")

    with ExitStack() as stack:
        stack.enter_context(_wrap_attribute(Editor, "report_errors", report_errors))
        stack.enter_context(_wrap_attribute(ProcessJob, "poll", poll_job))
        for check in (apply, apply_external_data, save):
            stack.enter_context(_wrap_attribute(Document, check.__name__, check))
        yield
