"""Previews what a sheet would change, and applies it."""

from functools import partial
from pathlib import Path

from imgui_bundle import imgui

from orbkeeper.graphics.palette import Color
from orbkeeper_editor.app.balance_dialogs import preview
from orbkeeper_editor.app.balance_dialogs.work import run_import_preview
from orbkeeper_editor.app.balance_dialogs.working import WorkingDialog
from orbkeeper_editor.balance.export.changes import Effect
from orbkeeper_editor.balance.importer import undoable
from orbkeeper_editor.balance.importer.plan import Choices, Plan
from orbkeeper_editor.balance.importer.report import summarize_plan
from orbkeeper_editor.documents.edits import EditRejectedError
from orbkeeper_editor.widgets import controls, theme
from orbkeeper_editor.widgets.context import EditorContext

_MAX_HEIGHT = 560


class ImportDialog(WorkingDialog):
    def __init__(self, context: EditorContext, sheet: Path) -> None:
        super().__init__(f"Import {sheet.name}", context)
        self._sheet = sheet
        self._choices: Choices = {}
        self.plan: Plan | None = None
        self.effects: list[Effect] | None = None
        # While a plan is recomputed, the previous one stays visible but cannot be applied.
        self._is_plan_current = False
        self._start_preview()

    def _start_preview(self) -> None:
        self.start(
            partial(
                run_import_preview,
                self.context.workspace.directory,
                self.unsaved_sources,
                self._sheet,
                self._choices,
            )
        )
        self._is_plan_current = False
        self.effects = None

    def _restart_preview(self) -> None:
        self.stop()
        self.plan = None
        self._choices = {}
        self._start_preview()

    def handle_result(self, result: object) -> None:
        if isinstance(result, Plan):
            self.plan = result
            self._is_plan_current = True
        elif isinstance(result, list):
            self.effects = result

    def draw_body(self) -> None:
        plan = self.plan
        if plan and (plan.changes or plan.conflicts or plan.errors or plan.retained or plan.notes):
            self.width = 940.0
            self._draw_preview(plan)
        else:
            self.width = 560.0
            if self.is_busy and not plan:
                self.draw_progress()
        self._draw_actions(plan)

    def _draw_preview(self, plan: Plan) -> None:
        available_height = min(imgui.get_io().display_size.y - 176 - 40 * bool(self.error), _MAX_HEIGHT)
        with_effects = bool(plan.changes or plan.conflicts) and not plan.errors
        top = imgui.get_cursor_pos_y()
        imgui.set_next_window_size_constraints(
            (0, 0), (self.width, available_height * (0.6 if with_effects else 1))
        )
        imgui.begin_child("plan", (0, 0), imgui.ChildFlags_.auto_resize_y)
        selected = preview.draw_plan(plan, self._choices)
        imgui.end_child()
        if (choices := {**self._choices, **selected}) != self._choices:
            self._choices = choices
            self._start_preview()
        if with_effects:
            imgui.separator()
            controls.draw_section_title(f"{theme.get_icon('robot')} Effects, as the bots play it")
            imgui.begin_child("effects", (0, available_height - (imgui.get_cursor_pos_y() - top)))
            if self.effects:
                preview.draw_effects(self.effects)
            elif self.is_busy:
                self.draw_progress()
            elif self.effects is not None:
                controls.draw_wrapped_text("No milestone or verdict moves.", theme.MUTED)
            imgui.end_child()
        imgui.separator()

    def _draw_actions(self, plan: Plan | None) -> None:
        if plan and self._is_plan_current:
            controls.draw_wrapped_text(*self._describe_status(plan))
        elif plan:
            controls.draw_wrapped_text("Checking…", theme.MUTED)
        if self.error:
            controls.draw_wrapped_text(f"{theme.get_icon('circle_xmark')} {self.error}", theme.ERROR)
        imgui.dummy((0, 4))
        can_apply = bool(plan and plan.changes and not plan.is_blocked and self._is_plan_current)
        has_rows = bool(plan and (plan.changes or plan.conflicts or plan.errors))
        reload_label = "Read it again"
        close_label = "Cancel" if self.is_busy or (plan and (plan.changes or plan.is_blocked)) else "Close"
        labels = ["Apply"] if has_rows else []
        if plan or not self.is_busy:
            labels.append(reload_label)
        widths = self.align_buttons([*labels, close_label])
        if has_rows:
            if controls.draw_button("Apply", highlighted=can_apply, enabled=can_apply, width=widths["Apply"]):
                self.context.defer(partial(self.run_action, self._apply))
            imgui.same_line()
        if reload_label in widths:
            if controls.draw_button(
                reload_label, "Once you have changed the sheet and saved it.", width=widths[reload_label]
            ):
                self._restart_preview()
            imgui.same_line()
        self.draw_cancel_button(close_label, widths[close_label])

    def _describe_status(self, plan: Plan) -> tuple[str, Color]:
        if plan.errors:
            return (
                "Nothing can be applied yet. Mend the faults, save the sheet, and read it again.",
                theme.ERROR,
            )
        if plan.unresolved_conflicts:
            return (
                f"{controls.format_count(len(plan.unresolved_conflicts), 'conflict')} left to settle.",
                theme.WARNING,
            )
        if not plan.changes:
            return "This sheet changes nothing.", theme.SUCCESS
        has_other_edits = bool(self.unsaved_sources.keys() & plan.rewrites.keys())
        others = " Your other edits stay unsaved." if has_other_edits else ""
        return f"Ready to save {summarize_plan(plan)}, as one step that can be undone.{others}", theme.SUCCESS

    def _apply(self) -> None:
        plan = self.plan
        workspace = self.context.workspace
        if not plan or not self._is_plan_current or self.is_closed:
            return
        if not undoable.is_current(plan, workspace):
            self._restart_preview()
            raise EditRejectedError(
                "The content has changed since the preview, so it was made again. Look it over."
            )
        undoable.apply_plan(workspace, plan)
        self.context.show_status(f"Imported {summarize_plan(plan)}. Undo takes it all back.")
