"""Compares the versions in the local history with a workspace's files, and restores them."""

import difflib
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple

from orbkeeper.content.directories import is_yaml
from orbkeeper_editor.documents import disk
from orbkeeper_editor.documents.edits import EditRejectedError, Set
from orbkeeper_editor.documents.level_files import get_level_ids
from orbkeeper_editor.documents.local_history import Version, normalize_path
from orbkeeper_editor.documents.source import Source
from orbkeeper_editor.documents.text_editing import get_display_text
from orbkeeper_editor.documents.workspace import Workspace
from orbkeeper_editor.documents.yaml_edit.splice import splice_bytes

LABEL = "Restore version"
CONTEXT_LINE_COUNT = 2
# difflib is quadratic in the worst case, so a larger changed region is shown as replaced whole.
MAX_COMPARED_LINE_COUNT = 3000


class DiffLine(NamedTuple):
    kind: Literal["unchanged", "removed", "added", "gap"]
    # In the current file for a removed line, and otherwise in the version.
    line_number: int
    text: str


@dataclass(frozen=True)
class Restoration:
    """What restoring one version would do."""

    target: Path
    data: bytes
    # Includes unsaved edits. None if `target` does not exist.
    current_data: bytes | None

    @property
    def is_text(self) -> bool:
        return is_yaml(self.target) or self.target.suffix == ".json"

    def compute_diff(self) -> list[DiffLine]:
        old_lines, new_lines = (
            get_display_text(Source(data)).removesuffix("\n").split("\n") if data else []
            for data in (self.current_data, self.data)
        )
        return _compute_diff(old_lines, new_lines)


def list_files(workspace: Workspace) -> tuple[list[Path], list[Path]]:
    """Return the files with versions: those of `workspace`, by their paths in it, and all others."""
    own_files = []
    other_files = []
    for file_path in workspace.local_history.list_files():
        for directory in (
            workspace.directory / "rounds",
            workspace.directory / "assets",
            workspace.directory,
        ):
            if file_path.is_relative_to(real_directory := disk.resolve_path(directory)):
                own_files.append(directory / file_path.relative_to(real_directory))
                break
        else:
            other_files.append(file_path)
    return own_files, other_files


def plan_restoration(workspace: Workspace, file_path: Path, version: Version) -> Restoration:
    """Raise OSError if `version` or its target cannot be read."""
    data = version.read_bytes()
    target = file_path
    is_round = is_yaml(file_path) and file_path.parent.name == "rounds"
    content_directory = file_path.parent.parent if is_round else file_path.parent
    if is_yaml(file_path) and not content_directory.exists():
        # The content directory was moved, so the version goes to the one that is open.
        target = workspace.directory / file_path.relative_to(content_directory)
    if is_round and target.parent == workspace.directory / "rounds":
        target, data = _keep_round_identity(workspace, target, data)
    return Restoration(target, data, _read_current_data(workspace, target))


def restore_version(workspace: Workspace, restoration: Restoration) -> None:
    """Make one undo step: an unsaved edit of an existing YAML file, or else a step on the file itself."""
    if is_yaml(restoration.target) and restoration.current_data is not None:
        workspace.open(restoration.target).restore(LABEL, restoration.data)
    else:
        workspace.replace_file(LABEL, restoration.target, restoration.data)


def _read_current_data(workspace: Workspace, file_path: Path) -> bytes | None:
    for document in workspace.documents.values():
        if normalize_path(document.path) == normalize_path(file_path):
            return document.data
    return disk.read_file(file_path)


def _keep_round_identity(workspace: Workspace, file_path: Path, data: bytes) -> tuple[Path, bytes]:
    """Return the target and its data, such that no two rounds share an id and none loses its own."""
    values = Source(data).values
    round_id = get_level_ids(file_path, values)[0]
    current_ids = {
        path: get_level_ids(path, Source(source).values)
        for path, source in workspace.sources.items()
        if path.parent == file_path.parent
    }
    if file_path not in current_ids:
        # Another program may have renamed the file.
        file_path = next((path for path, ids in current_ids.items() if round_id in ids), file_path)
    if file_path in current_ids and isinstance(values, dict) and "id" not in values:
        # The id of this version came from a filename that may have changed since.
        current_id, *former_ids = current_ids[file_path]
        edits = [Set(("id",), current_id)] if current_id != get_level_ids(file_path, values)[0] else []
        if edits and former_ids:
            edits.append(Set(("was",), former_ids))
        with suppress(EditRejectedError):
            data = splice_bytes(data, edits)
    return file_path, data


def _compute_diff(old_lines: list[str], new_lines: list[str]) -> list[DiffLine]:
    shorter_count = min(len(old_lines), len(new_lines))
    head = next((i for i in range(shorter_count) if old_lines[i] != new_lines[i]), shorter_count)
    remaining_count = shorter_count - head
    tail = next((i for i in range(remaining_count) if old_lines[~i] != new_lines[~i]), remaining_count)
    start = max(head - CONTEXT_LINE_COUNT, 0)
    tail = max(tail - CONTEXT_LINE_COUNT, 0)
    old_lines = old_lines[start : len(old_lines) - tail]
    new_lines = new_lines[start : len(new_lines) - tail]
    if min(len(old_lines), len(new_lines)) > MAX_COMPARED_LINE_COUNT:
        groups: list[list[tuple[str, int, int, int, int]]] = [
            [("replace", 0, len(old_lines), 0, len(new_lines))]
        ]
    else:
        matcher = difflib.SequenceMatcher(None, old_lines, new_lines)
        groups = [[*group] for group in matcher.get_grouped_opcodes(CONTEXT_LINE_COUNT)]
    lines: list[DiffLine] = []
    for group in groups:
        if lines:
            lines.append(DiffLine("gap", 0, ""))
        for tag, old_start, old_end, new_start, new_end in group:
            if tag != "equal":
                lines += (DiffLine("removed", start + i + 1, old_lines[i]) for i in range(old_start, old_end))
            lines += (
                DiffLine("unchanged" if tag == "equal" else "added", start + i + 1, new_lines[i])
                for i in range(new_start, new_end)
            )
    return lines
