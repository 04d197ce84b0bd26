"""An import as one step of a workspace's history, in files that are open or not."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from orbkeeper_editor.balance.export.output import SheetExportError, require_replaceable
from orbkeeper_editor.balance.importer.plan import Plan, Rewrite
from orbkeeper_editor.balance.importer.rewriting import require_inside
from orbkeeper_editor.documents import disk
from orbkeeper_editor.documents.default_items import build_missing_row_edits
from orbkeeper_editor.documents.dotted_paths import resolve_dotted_path
from orbkeeper_editor.documents.edits import Edit, EditRejectedError, Remove, Set, to_raw_value
from orbkeeper_editor.documents.file_steps import KeyChanges, Rekey
from orbkeeper_editor.documents.item_identity import KeyTranslator
from orbkeeper_editor.documents.source import Source
from orbkeeper_editor.documents.workspace import Workspace
from orbkeeper_editor.documents.yaml_edit.splice import splice_source

LABEL = "Import balance sheet"


@dataclass(frozen=True)
class _NumberChanges(KeyChanges):
    """`values` are keyed by dotted path in `exact_replacement[0]`, and follow their items through later edits
    of the file.
    """

    values: Mapping[str, str | None]
    # If a path is present, its value is changed only while it still equals this.
    expected: Mapping[str, str | None] = field(default_factory=dict)
    file: Path = field(kw_only=True)

    def apply(self, data: bytes) -> tuple[bytes, KeyChanges]:
        assert self.exact_replacement
        new_paths = _translate_paths(self.values, self.file, self.exact_replacement[0], data)
        source = Source(data)
        if not self.expected and (rows := build_missing_row_edits(source.values, self.values)):
            source = splice_source(source, rows)
        edits: list[Edit] = []
        old_values: dict[str, str | None] = {}
        new_values: dict[str, str | None] = {}
        for path, new_path in new_paths.items():
            new_value = self.values[path]
            # The item may have been deleted, or not saved yet.
            with suppress(EditRejectedError):
                keys, raw_value = resolve_dotted_path(source.values, new_path)
                if self.expected.get(path, raw_value) == raw_value:
                    old_values[new_path] = raw_value
                    new_values[new_path] = new_value
                    edits.append(Remove(keys) if new_value is None else Set(keys, new_value))
        result = (
            self.exact_replacement[1]
            if self.exact_replacement[0] == data
            else splice_source(source, edits).data
        )
        return result, _NumberChanges(old_values, (result, data), new_values, file=self.file)


def _translate_paths(
    paths: Collection[str], file_path: Path, old_data: bytes, new_data: bytes
) -> dict[str, str]:
    """Map `paths` in `old_data` to `new_data`. A path whose item is not found with certainty is left out."""
    indexed_paths = {path for path in paths if any(word.isdigit() for word in path.split("."))}
    if old_data == new_data or not indexed_paths:
        return {path: path for path in paths}
    new_paths = {path: path for path in paths if path not in indexed_paths}
    old_source = Source(old_data)
    old_spec = old_source.validate(file_path).spec
    new_spec = Source(new_data).validate(file_path).spec
    if old_spec and new_spec:
        translator = KeyTranslator(old_spec, new_spec, accept_uncertain=False)
        for path in indexed_paths:
            if new_keys := translator.translate_keys(resolve_dotted_path(old_source.values, path)[0]):
                new_paths[path] = ".".join(map(str, new_keys))
    return new_paths


def is_current(plan: Plan, workspace: Workspace) -> bool:
    """Whether the files that it changes are still as they were when it was made."""
    for file_path, rewrite in plan.rewrites.items():
        if document := workspace.documents.get(file_path):
            document.sync_with_disk()
        if (document.data if document else disk.read_file(file_path)) != rewrite.before:
            return False
    return True


def apply_plan(workspace: Workspace, plan: Plan) -> None:
    """The changes are saved. Other edits in an open file stay, and stay unsaved."""
    assert not plan.is_blocked
    for file_path in plan.rewrites:
        require_inside(file_path, workspace.directory)
        # Checked first, so that a failure leaves no partial step in an open file's redo history.
        try:
            require_replaceable(file_path)
        except SheetExportError as failure:
            raise disk.SaveError(str(failure)) from None
    workspace.change_keys(
        LABEL, [_create_rekey(file_path, rewrite) for file_path, rewrite in plan.rewrites.items()]
    )


def _create_rekey(file_path: Path, rewrite: Rewrite) -> Rekey:
    raw_value = {path: to_raw_value(number) for path, number in rewrite.values.items()}
    numbers = _NumberChanges(raw_value, (rewrite.before, rewrite.after), file=file_path)
    return Rekey(file_path, numbers if _is_valid_on_disk(file_path, numbers) else KeyChanges({}), numbers)


def _is_valid_on_disk(file_path: Path, numbers: _NumberChanges) -> bool:
    """Values that are valid with unsaved edits may be invalid without them.

    They are then written by the next save.
    """
    with suppress(EditRejectedError):
        return Source(numbers.apply(disk.read_file(file_path) or b"")[0]).validate(file_path).spec is not None
    return False
