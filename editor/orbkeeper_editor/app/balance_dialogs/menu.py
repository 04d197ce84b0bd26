"""The File menu's two commands for balance sheets. Their code loads when one is first used."""

from collections.abc import Callable
from pathlib import Path

from orbkeeper_editor.documents.edits import EditRejectedError
from orbkeeper_editor.widgets.browser import Browser
from orbkeeper_editor.widgets.commands import Command
from orbkeeper_editor.widgets.context import EditorContext
lazy from orbkeeper_editor.app.balance_dialogs.export_dialog import ExportDialog, ExportOptions
lazy from orbkeeper_editor.app.balance_dialogs.import_dialog import ImportDialog
lazy from orbkeeper_editor.app.balance_dialogs.working import WorkingDialog


class SheetsMenu:
    def __init__(self, context: EditorContext, deactivate_tab: Callable[[], None]) -> None:
        self._context = context
        self._deactivate_tab = deactivate_tab
        workspace = context.workspace
        self.dialog: WorkingDialog | None = None
        self._export_options: ExportOptions | None = None
        home = workspace.directory.parent if workspace.is_writable else Path.home()
        # The sheets last exported or imported.
        self._sheet = home / f"{workspace.directory.name}-balance.xlsx"

    def list_commands(self) -> list[Command]:
        return [
            Command("File", "Export balance sheets…", self._show_export_dialog, apart=True),
            Command("File", "Import balance sheet…", self._show_import_browser),
        ]

    @property
    def is_busy(self) -> bool:
        return bool(self.dialog and self.dialog.is_busy)

    def update(self) -> None:
        if self.dialog in self._context.dialogs and self.dialog and not self.dialog.is_closed:
            self.dialog.update()
        else:
            self.close()

    def close(self) -> None:
        if self.dialog:
            self.dialog.dismiss()
        self.dialog = None

    def _set_sheet_path(self, sheet: Path) -> None:
        self._sheet = sheet

    def _show_dialog(self, dialog: WorkingDialog) -> None:
        self.close()
        self.dialog = dialog
        self._context.show_dialog(dialog)

    def _show_export_dialog(self) -> None:
        self._deactivate_tab()
        self._export_options = self._export_options or ExportOptions(str(self._sheet))
        self._show_dialog(ExportDialog(self._context, self._export_options, self._set_sheet_path))

    def _show_import_browser(self) -> None:
        self._deactivate_tab()
        start = self._sheet if self._sheet.exists() else self._sheet.parent
        title = "Import a workbook or an inputs.csv"
        self._context.show_dialog(
            Browser(title, start, "Preview", self._show_import_dialog, (".xlsx", ".xlsm", ".csv"))
        )

    def _show_import_dialog(self, sheet: Path) -> None:
        if not sheet.exists():
            raise EditRejectedError("There is no such file.")
        self._set_sheet_path(sheet)
        self._show_dialog(ImportDialog(self._context, sheet))
