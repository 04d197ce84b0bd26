"""The `import` command."""

from pathlib import Path

import click

from orbkeeper.commands import print_json
from orbkeeper.system.terminal import print_text
from orbkeeper_editor.balance.export.changes import Effect
from orbkeeper_editor.balance.export.progress_bar import show_progress_bar
from orbkeeper_editor.balance.importer import report
from orbkeeper_editor.balance.importer.content import Content
from orbkeeper_editor.balance.importer.effects import compute_effects
from orbkeeper_editor.balance.importer.grid import SheetImportError
from orbkeeper_editor.balance.importer.plan import Plan, Remark, Side
from orbkeeper_editor.balance.importer.planning import plan_import
from orbkeeper_editor.balance.importer.rewriting import write_plan
from orbkeeper_editor.registry import estimate_plugin_row_count, load_mode_sheets


def run_import(
    sheet: Path, directory: Path, *, apply: bool, side: Side | None, simulate: bool, as_json: bool
) -> None:
    plan = Plan()
    effects = list[Effect]()
    applied = False
    try:
        content = Content.load(directory)
        plan = plan_import(
            sheet, content, default_side=side, plugin_row_count=estimate_plugin_row_count(content.snapshot)
        )
        if simulate:
            with show_progress_bar() as progress:
                effects = compute_effects(plan, content, progress, load_mode_sheets())
        for line in [] if as_json else report.format_preview(plan, effects):
            print_text(line)
        if apply and plan.changes and not plan.is_blocked:
            write_plan(plan, content)
            applied = True
    except SheetImportError as error:
        if not as_json:
            raise click.ClickException(str(error)) from None
        plan.errors.append(Remark("", str(error)))
    if as_json:
        print_json(report.to_json(plan, effects, applied))
        raise SystemExit(int(plan.is_blocked))
    if plan.is_blocked:
        raise click.ClickException(report.explain_blockers(plan))
    if not plan.changes:
        print_text("Nothing to change.")
    elif applied:
        print_text(f"Changed {report.summarize_plan(plan)}.")
    else:
        print_text(f"This would change {report.summarize_plan(plan)}. Add --apply to write it.")
