"""The dialog that collects export options and shows the export's progress."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from imgui_bundle import imgui

from orbkeeper_editor.app.balance_dialogs.work import run_export
from orbkeeper_editor.app.balance_dialogs.working import WorkingDialog
from orbkeeper_editor.balance.budget import SimulationBudget
from orbkeeper_editor.balance.export.command import ExportResult, find_format_error, is_workbook
from orbkeeper_editor.documents import disk
from orbkeeper_editor.documents.content_directory import find_content_root
from orbkeeper_editor.documents.edits import EditRejectedError
from orbkeeper_editor.widgets import controls, theme
from orbkeeper_editor.widgets.browser import Browser, parse_path_input
from orbkeeper_editor.widgets.context import EditorContext

BUDGETS = {"Quick": SimulationBudget(), "Long": SimulationBudget(runs=100, hours=24)}
_LABEL_WIDTH = 112


@dataclass
class ExportOptions:
    """The raw input, retained between exports."""

    output_path: str
    baseline_path: str = ""
    budget_name: str = "Quick"


class ExportDialog(WorkingDialog):
    width = 660.0

    def __init__(
        self, context: EditorContext, options: ExportOptions, on_exported: Callable[[Path], None]
    ) -> None:
        super().__init__("Export balance sheets", context)
        self._options = options
        self._on_exported = on_exported
        self._is_written = False
        self._backup_lines: list[str] = []

    @property
    def _output_path(self) -> Path:
        return parse_path_input(self._options.output_path)

    def draw_body(self) -> None:
        if self._backup_lines:
            self._draw_backups()
            return
        imgui.begin_disabled(self.is_busy)
        self._draw_form()
        imgui.end_disabled()
        imgui.separator()
        if names := ", ".join(file_path.name for file_path in self.unsaved_sources):
            controls.draw_wrapped_text(f"The sheets will include your unsaved edits to {names}.", theme.MUTED)
        if self.is_busy:
            self.draw_progress()
            self.draw_buttons([])
            return
        self.draw_buttons([("Export", self._export)], closes=False)

    def _draw_backups(self) -> None:
        controls.draw_wrapped_text(f"Exported {self._output_path.name}.", theme.SUCCESS)
        for line in self._backup_lines:
            controls.draw_wrapped_text(line)
        self.draw_buttons([], cancel="Close")

    def _draw_form(self) -> None:
        options = self._options
        as_workbook = is_workbook(self._output_path)
        self._draw_label("Format")
        if imgui.radio_button("Workbook (.xlsx)", as_workbook) and not as_workbook:
            options.output_path = options.output_path.strip().rstrip("/\\") + ".xlsx"
        imgui.same_line(spacing=18)
        if imgui.radio_button("Folder of CSV files", not as_workbook) and as_workbook:
            options.output_path = options.output_path.strip().rstrip("/\\")[: -len(".xlsx")]
        options.output_path = self._draw_path_input("Save as", options.output_path, "", self._browse_output)
        hint = "Optional: an older content folder, for a sheet of changes"
        options.baseline_path = self._draw_path_input(
            "Compare with", options.baseline_path, hint, self._browse_baseline
        )
        self._draw_label("Bots' runs")
        for name, budget in BUDGETS.items():
            imgui.set_cursor_pos_x(_LABEL_WIDTH)
            if imgui.radio_button(name, options.budget_name == name):
                options.budget_name = name
            imgui.same_line(_LABEL_WIDTH + 80)
            imgui.text_disabled(f"{budget.runs} runs of each round, and {budget.hours} hours in the Mine")

    def _draw_label(self, text: str) -> None:
        imgui.align_text_to_frame_padding()
        imgui.text_unformatted(text)
        imgui.same_line(_LABEL_WIDTH)

    def _draw_path_input(self, label: str, raw_value: str, hint: str, browse: Callable[[], Browser]) -> str:
        self._draw_label(label)
        imgui.set_next_item_width(-84)
        flags = imgui.InputTextFlags_.auto_select_all | imgui.InputTextFlags_.elide_left
        changed, text = imgui.input_text_with_hint(
            f"##{label}", hint, controls.sanitize_text(raw_value), flags
        )
        imgui.same_line()
        if controls.draw_button(f"Browse…###Browse {label}", width=-1):
            self.context.dialogs.insert(0, browse())
        return text if changed else raw_value

    def _browse_output(self) -> Browser:
        output_path = self._output_path

        def on_accept(path: Path) -> None:
            is_parent_directory = path.is_dir() and not (
                not is_workbook(output_path) and (path / "inputs.csv").exists()
            )
            self._options.output_path = str(path / output_path.name if is_parent_directory else path)

        suffix = ".xlsx" if is_workbook(output_path) else ""
        return Browser("Where to save the sheets", output_path, "Choose", on_accept, suffix)

    def _browse_baseline(self) -> Browser:
        def on_accept(path: Path) -> None:
            self._options.baseline_path = str(_require_content_root(path))

        start = (
            parse_path_input(self._options.baseline_path)
            if self._options.baseline_path
            else self.context.workspace.directory.parent
        )
        return Browser("The content to compare with", start, "Choose", on_accept)

    def _export(self) -> None:
        options = self._options
        workspace = self.context.workspace
        if not options.output_path.strip():
            raise EditRejectedError("Say where to save the sheets.")
        if format_error := find_format_error(self._output_path):
            raise EditRejectedError(format_error)
        if disk.is_installed(self._output_path):
            raise EditRejectedError("That place is part of the installed game. Choose a folder of your own.")
        if errors := [problem for problem in workspace.problems if problem.is_error]:
            first = errors[0]
            raise EditRejectedError(
                f"Mend the content first. {first.path.name}:{first.location.line}: {first.message}"
            )
        baseline_path = (
            _require_content_root(parse_path_input(options.baseline_path))
            if options.baseline_path.strip()
            else None
        )
        self.start(
            partial(
                run_export,
                workspace.directory,
                self.unsaved_sources,
                self._output_path,
                baseline_path,
                BUDGETS[options.budget_name],
            )
        )

    def handle_result(self, result: object) -> None:
        assert isinstance(result, ExportResult)
        self._is_written = True
        self._backup_lines = result.describe_backups()
        # The dialog stays open to name any backups.
        self.is_closed |= not self._backup_lines
        self._on_exported(self._output_path)
        backup_names = ", ".join(path.name for path in result.backup_paths.values())
        backup_note = f" Kept {backup_names}." if backup_names else ""
        self.context.show_status(
            f"Exported {self._output_path.name} to {self._output_path.parent}.{backup_note}"
        )

    def dismiss(self) -> None:
        was_busy = self.is_busy
        self.stop()
        if was_busy and not self._is_written:
            self.context.show_status("The export was cancelled. Nothing was written.")


def _require_content_root(path: Path) -> Path:
    if directory := find_content_root(path) if path.exists() else None:
        return directory
    raise EditRejectedError(f"{path} is not a content folder: it has no 'rounds' in it.")
