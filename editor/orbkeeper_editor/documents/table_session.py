"""Editing state for a content file that is shown as a table. The selection is the key path of one mapping."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from decimal import Decimal
from typing import Any, Literal, NamedTuple

from orbkeeper.content.diagnostics import KeyPath, SourceLocation
from orbkeeper.content.loader import validate_bytes
from orbkeeper.content.reader import ParseResult
from orbkeeper.content.schema import ContentModel, FileSchema, Identified, Named
from orbkeeper.content.yaml import nodes
from orbkeeper.registry import get_content_types
from orbkeeper_editor.documents.document import Document
from orbkeeper_editor.documents.edits import Edit, EditRejectedError, Insert, Move, Remove, Set, get_at_path
from orbkeeper_editor.documents.fields import get_fields_by_key
from orbkeeper_editor.documents.numeric_field import NumericField
from orbkeeper_editor.documents.renaming import (
    build_rename_edits,
    can_derive_id,
    derive_id,
    find_references,
    has_placeholder_id,
    is_derived_id,
    list_ids,
)
from orbkeeper_editor.documents.row_identity import translate_path
from orbkeeper_editor.documents.source import Source


class Baseline(NamedTuple):
    """The version that edits are compared with.

    Live saves and F5 do not update it, as they are too frequent.
    """

    data: bytes
    spec: Any
    origin_label: Literal["as opened", "as saved", "as pinned"]


def list_id_keys(item: Identified) -> list[str]:
    """Return the id fields for the item's form. `was` is included only if there is a former id."""
    return ["id", "was"] if len(item.ids) > 1 else ["id"]


def _walk_locations(node: nodes.Node, path: KeyPath) -> Iterator[tuple[SourceLocation, KeyPath]]:
    yield node.location, path
    if isinstance(node, nodes.Mapping):
        for key, child in node.values.items():
            yield from _walk_locations(child, (*path, key))
    elif isinstance(node, nodes.Sequence):
        for index, child in enumerate(node.items):
            yield from _walk_locations(child, (*path, index))


class TableSession[S: FileSchema]:
    spec: S
    parse_result: ParseResult

    def __init__(self, document: Document) -> None:
        self.document = document
        # Returns the current data of the content's files, which may refer to this file's ids.
        self.list_sources: Callable[[], Iterable[bytes]] = tuple
        # The ids of the items that this session added with a generated name, until they are named.
        self._placeholder_ids: set[str] = set()
        self._load_parse_result(document.validation.root_file)

    def _load_parse_result(self, reading: ParseResult | None) -> None:
        assert reading
        spec: Any = reading.spec
        self.parse_result = reading
        self.spec = spec
        self.values = self.document.values
        self.data = self.document.data
        self._numeric_fields: dict[KeyPath, NumericField] = {}
        self._paths: dict[SourceLocation, KeyPath] | None = None
        self._translate_selection()

    def _translate_selection(self) -> None:
        """Translate the selection after a change that does not report its row's new position."""
        selection = self.document.selection
        path = selection if isinstance(selection, tuple) else ()
        self.select(self.find_path(path, self.document.selection_values) or ())

    def find_path(self, old_path: KeyPath, old_values: Any) -> KeyPath | None:
        """Return the current path of `old_path` in `old_values`, or None if its row is not found."""
        return translate_path(old_path, old_values, self.values)

    def require_path(self, old_path: KeyPath, old_values: Any) -> KeyPath:
        path = self.find_path(old_path, old_values)
        if path is None or not isinstance(self.get_value(path), ContentModel):
            raise EditRejectedError("The file changed meanwhile, so that edit was not made.")
        return path

    def refresh(self) -> None:
        """Update from the document. While it has errors, the last valid version is retained."""
        reading = self.document.validation.root_file
        if reading and reading is not self.parse_result and isinstance(reading.spec, type(self.spec)):
            self._load_parse_result(reading)

    @property
    def selection(self) -> KeyPath:
        selection = self.document.selection
        return self.get_row_path(selection) if isinstance(selection, tuple) else ()

    def get_row_path(self, path: KeyPath) -> KeyPath:
        """Return the path of the row that contains `path`, or ().

        An absent top-level mapping also has a row.
        """
        while len(path) > 1 and not isinstance(self.get_value(path), ContentModel):
            path = path[:-1]
        return () if isinstance(self.get_value(path), tuple) else path

    def select(self, path: KeyPath) -> None:
        self.document.selection = path

    def get_selected_index(self, list_path: KeyPath, default: int) -> int:
        """Return the selected item's index in the list at `list_path`, or `default` if the selection is
        elsewhere.
        """
        path = self.selection
        return min(int(path[1]) if path[:1] == list_path else default, len(self.get_value(list_path)) - 1)

    def get_value(self, path: KeyPath) -> Any:
        return get_at_path(self.spec, path)

    def create_initial_baseline(self) -> Baseline:
        """Return the file on disk as the baseline, or the current version if that has an error."""
        saved = self.document.saved_data
        spec = (
            self.spec
            if saved == self.data
            else validate_bytes(get_content_types(), self.document.path, saved).spec
        )
        is_valid = isinstance(spec, type(self.spec))
        return Baseline(saved, spec, "as opened") if is_valid else Baseline(self.data, self.spec, "as opened")

    def find_path_at(self, location: SourceLocation) -> KeyPath:
        """Return the path of the value that starts at `location`, or else of the last one before it."""
        if self._paths is None:
            assert self.parse_result.root
            self._paths = {}
            # A block list starts at the same location as its first item, and a warning there refers to the
            # list.
            for value_location, path in _walk_locations(self.parse_result.root, ()):
                self._paths.setdefault(value_location, path)
        if location in self._paths:
            return self._paths[location]
        return self._paths.get(
            max(
                (value_location for value_location in self._paths if value_location <= location),
                default=location,
            ),
            (),
        )

    def get_numeric_field(self, path: KeyPath) -> NumericField:
        if path not in self._numeric_fields:
            field = get_fields_by_key(self.get_value(path[:-1]))[str(path[-1])]
            value = self.get_value(path)
            value = None if value is None else Decimal(value)
            self._numeric_fields[path] = NumericField(path, field, value, get_at_path(self.values, path))
        return self._numeric_fields[path]

    def find_counterpart(self, path: KeyPath, other: S) -> Any:
        """Return the value in `other` that corresponds to `path`, allowing for reordering and changed ids."""
        mine: Any = self.spec
        theirs: Any = other
        for step in path:
            mine = get_at_path(mine, (step,))
            if isinstance(mine, Named):
                theirs = next((candidate for candidate in theirs or () if candidate.id in mine.ids), None)
            else:
                theirs = get_at_path(theirs, (step,))
        return theirs

    def apply(
        self,
        label: str,
        edits: list[Edit],
        select: KeyPath | None = None,
        merge_key: Hashable | None = None,
        moved_to: KeyPath | None = None,
    ) -> None:
        if self.document.validation.root_file is not self.parse_result:
            raise EditRejectedError("The file changed meanwhile, so that edit was not made.")
        self.document.apply(
            label,
            edits,
            select=self.selection if select is None else select,
            merge_key=merge_key,
            moved_to=moved_to,
        )
        self.refresh()

    def set_number(self, path: KeyPath, text: str | None, merge_key: Hashable | None = None) -> None:
        edit = Remove(path) if text is None else Set(path, text)
        self.apply(f"Change {self.get_numeric_field(path).field.label.lower()}", [edit], merge_key=merge_key)

    def set_fields(self, label: str, edits: list[Edit], merge_key: Hashable | None = None) -> None:
        """Apply edits from a form, together with their dependent edits."""
        edits = [*edits, *(id_edit for edit in edits for id_edit in self._derive_id_edits(edit))]
        dependent_edits = [dependent for edit in edits for dependent in self.build_dependent_edits(edit)]
        old_ids = {
            get_at_path(self.values, (*edit.path[:-1], "id"))
            for edit in edits
            if edit.path[-1] in ("id", "name")
        }
        self.apply(label, edits + dependent_edits, self._get_selection_after(edits), merge_key)
        self._placeholder_ids -= old_ids

    def _get_selection_after(self, edits: list[Edit]) -> KeyPath | None:
        """None leaves the selection unchanged."""
        return None

    def _derive_id_edits(self, edit: Edit) -> list[Edit]:
        """An id that came from a name follows it, unless it was saved with a name that the user chose."""
        if not (isinstance(edit, Set) and edit.path[-1] == "name" and can_derive_id(edit.value)):
            return []
        path = edit.path[:-1]
        item = self.get_value(path)
        item_id = getattr(item, "id", None)
        if not item_id or not is_derived_id(item_id, item.name) or is_derived_id(item_id, edit.value):
            return []
        is_placeholder = item_id in self._placeholder_ids or has_placeholder_id(
            get_at_path(self.values, path)
        )
        if not is_placeholder and self._is_id_saved(path):
            return []
        taken_ids = {
            used_id for other in self.list_id_scope(path[:-1]) if other is not item for used_id in other.ids
        }
        return [Set((*path, "id"), derive_id(edit.value, taken_ids))]

    def _is_id_saved(self, path: KeyPath) -> bool:
        saved_values = Source(self.document.saved_data).values
        return saved_values is None or self.get_value(path).id in list_ids(saved_values, path)

    def _is_id_used_elsewhere(self, path: KeyPath) -> bool:
        item_id = self.get_value(path).id
        other_sources = (Source(data) for data in self.list_sources() if data != self.data)
        return any(
            item_id in source.text and find_references(source.values, path, item_id)
            for source in other_sources
        )

    def get_initial_value(self, path: KeyPath) -> Any:
        return {}

    def build_dependent_edits(self, edit: Edit) -> list[Edit]:
        if not (isinstance(edit, Set) and edit.path[-1] == "id"):
            return []
        path = edit.path[:-1]
        if not (old_id := self.get_value(path).id):
            return []
        # Saves and other files find the item through `was`, whichever of the files is saved or undone first.
        keeps_old_id = self._is_id_saved(path) or self._is_id_used_elsewhere(path)
        return build_rename_edits(self.values, path, old_id, edit.value.strip(), keeps_old_id=keeps_old_id)

    def list_id_scope(self, list_path: KeyPath) -> Sequence[Named]:
        """Return the items whose ids a new item in the list at `list_path` must not reuse."""
        return self.get_value(list_path) or ()

    def insert(
        self,
        label: str,
        list_path: KeyPath,
        index: int,
        name: str,
        values: dict[str, Any],
        *,
        is_name_generated: bool = False,
    ) -> None:
        if not (name := name.strip()):
            raise EditRejectedError("It needs a name.")
        item_id = derive_id(
            name, {used_id for other in self.list_id_scope(list_path) for used_id in other.ids}
        )
        other_values = {key: value for key, value in values.items() if key not in ("id", "was", "name")}
        self.apply(
            label,
            [Insert(list_path, index, {"id": item_id, "name": name, **other_values})],
            (*list_path, index),
        )
        if is_name_generated:
            self._placeholder_ids.add(item_id)

    def copy_values(self, path: KeyPath) -> dict[str, Any]:
        return dict(get_at_path(self.values, path))

    def duplicate(self, path: KeyPath) -> None:
        name = f"{self.get_value(path).name[:195]} copy"
        self.insert("Duplicate", path[:-1], int(path[-1]) + 1, name, self.copy_values(path))

    def can_remove(self, path: KeyPath) -> bool:
        return bool(path) and get_at_path(self.values, path) is not None and self.get_value(path) is not None

    def remove(self, path: KeyPath) -> None:
        after = path[:-1]
        if isinstance(index := path[-1], int):
            remaining_count = len(self.get_value(after)) - 1
            after = (*after, min(index, remaining_count - 1)) if remaining_count else ()
        self.apply("Delete", [Remove(path)], after)

    def move(self, path: KeyPath, new_index: int) -> None:
        self.apply("Move", [Move(path[:-1], int(path[-1]), new_index)], (*path[:-1], new_index))
