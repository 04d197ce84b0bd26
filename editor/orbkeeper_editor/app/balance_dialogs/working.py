"""The base of dialogs that run a background job."""

from pathlib import Path

from imgui_bundle import imgui

from orbkeeper.graphics import palette
from orbkeeper_editor.app.balance_dialogs.job import Failure, ProcessJob, Work
from orbkeeper_editor.widgets import controls, theme
from orbkeeper_editor.widgets.context import EditorContext
from orbkeeper_editor.widgets.dialogs import Dialog

MAX_ERROR_LINES = 4


class WorkingDialog(Dialog):
    def __init__(self, title: str, context: EditorContext) -> None:
        super().__init__(title)
        self.context = context
        self.job: ProcessJob | None = None

    @property
    def is_busy(self) -> bool:
        return bool(self.job and self.job.is_running)

    @property
    def unsaved_sources(self) -> dict[Path, bytes]:
        return {document.path: document.data for document in self.context.workspace.unsaved_documents}

    def handle_result(self, result: object) -> None:
        raise NotImplementedError

    def start(self, work: Work) -> None:
        self.stop()
        self.error, self.job = None, ProcessJob(work)

    def update(self) -> None:
        self._handle_results(self.job.poll() if self.job else [])

    def stop(self) -> None:
        self._handle_results(self.job.stop() if self.job else [])

    def dismiss(self) -> None:
        """Called when the dialog is closed in any way."""
        self.stop()

    def _handle_results(self, results: list[object]) -> None:
        for result in results:
            if isinstance(result, Failure):
                lines = result.message.splitlines()
                extra = len(lines) - MAX_ERROR_LINES
                self.error = "\n".join(lines[:MAX_ERROR_LINES])
                if extra > 0:
                    self.error += f"\nAnd {extra:,} more."
            else:
                self.handle_result(result)

    def draw_progress(self) -> None:
        assert self.job
        imgui.push_style_color(imgui.Col_.plot_histogram, theme.to_rgba(palette.GOLD))
        imgui.progress_bar(self.job.fraction_done, (-1, 8), "")
        imgui.pop_style_color()
        text = f"{self.job.fraction_done:.0%}  {self.job.activity}…"
        imgui.text_unformatted(controls.truncate_text(text, imgui.get_content_region_avail().x))
