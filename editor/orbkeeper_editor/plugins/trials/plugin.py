"""The editor plug-in for the Trials."""

from orbkeeper.content.diagnostics import Diagnostic
from orbkeeper.content.reader import ParseResult
from orbkeeper.modes.trials.schema import TrialsFile
from orbkeeper.persistence.achievements import Achievement
from orbkeeper_editor.plugin import EditorPlugin
lazy from orbkeeper.modes.trials.validation import find_fairness_warnings
lazy from orbkeeper_editor.plugins.trials import sheets
lazy from orbkeeper_editor.plugins.trials.json_schema import build_schema_extension, list_microgame_choices
lazy from orbkeeper_editor.plugins.trials.metrics import compute_metrics
lazy from orbkeeper_editor.plugins.trials.panels.tab import TrialsTab


def _find_simulation_warnings(
    root_file: ParseResult, achievements: tuple[Achievement, ...]
) -> list[Diagnostic]:
    assert isinstance(root_file.spec, TrialsFile)
    return root_file.create_warnings(find_fairness_warnings(root_file.spec))


PLUGIN = EditorPlugin(
    id="trials",
    schema=TrialsFile,
    title="Trials",
    icon="hat_wizard",
    create_view=lambda context, document: TrialsTab(context, document),
    load_sheets=lambda: sheets,
    sheet_order=70,
    compute_metrics=lambda *arguments: compute_metrics(*arguments),
    find_simulation_warnings=_find_simulation_warnings,
    list_key_choices=lambda owner, name: list_microgame_choices(owner, name),
    build_schema_extension=lambda model: build_schema_extension(model),
)
