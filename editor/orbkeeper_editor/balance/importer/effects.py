"""What a plan's changes would do to milestones and verdicts."""

from collections.abc import Sequence

from orbkeeper_editor.balance.budget import ProgressCallback, SimulationBudget
from orbkeeper_editor.balance.context import ModeSheets
from orbkeeper_editor.balance.export.changes import Effect, compare_snapshots
from orbkeeper_editor.balance.importer.content import Content
from orbkeeper_editor.balance.importer.plan import Plan


def compute_effects(
    plan: Plan, content: Content, progress: ProgressCallback, modes: Sequence[ModeSheets]
) -> list[Effect]:
    """Return no effects while the plan has errors, since they would reflect only some of the changes."""
    if plan.errors or not plan.rewrites:
        return []
    changed = {file_path: rewrite.after for file_path, rewrite in plan.rewrites.items()}
    after = Content.load(content.directory, {**content.files, **changed})
    return compare_snapshots(
        content.snapshot, after.snapshot, SimulationBudget(), progress, modes=modes
    ).effects
