"""Plans the file actions that create, duplicate, rename and reorder level files, preserving their ids."""

import itertools
import ntpath
import re
from pathlib import Path
from typing import Any

from orbkeeper.content.content_type import ContentType
from orbkeeper.content.directories import list_yaml_files
from orbkeeper.content.file_ids import derive_id_from_path
from orbkeeper.content.reader import read_content_bytes
from orbkeeper.content.scalars import slugify
from orbkeeper.system.files import find_unused_path
from orbkeeper_editor.documents.document import Document
from orbkeeper_editor.documents.edits import EditRejectedError, Remove, Set
from orbkeeper_editor.documents.file_steps import Action, Create, KeyChanges, Rekey, Rename
from orbkeeper_editor.documents.renaming import can_derive_id, derive_id, has_placeholder_id
from orbkeeper_editor.documents.source import Source
from orbkeeper_editor.documents.yaml_edit.splice import splice_bytes

MAX_NAME_LENGTH = 200

_LEADING_NUMBER = re.compile(r"(?:([0-9]+)[\s._-]*)?(.*)", re.DOTALL)


class LevelFiles:
    """The files of one directory content type, each of which is a level."""

    def __init__(
        self, content_type: ContentType[Any], content_directory: Path, documents: dict[Path, Document]
    ) -> None:
        self.directory = content_directory / content_type.name
        self._content_type = content_type
        self._level_noun = content_type.level_key or "level"
        self._documents = documents

    def create(self, name: str) -> Create:
        return self._plan_append(self._content_type.file_template, _validate_name(name, self._level_noun))

    def duplicate(self, file_path: Path, name: str) -> Create:
        document = self._documents.get(file_path)
        data = document.data if document else read_content_bytes(file_path)
        if not isinstance(data, bytes):
            raise EditRejectedError(data.message)
        return self._plan_append(data, f"{name[: MAX_NAME_LENGTH - 5]} copy")

    def rename(self, file_path: Path, name: str) -> tuple[list[Action], Path]:
        name = _validate_name(name, self._level_noun)
        number, _ = _split_number_prefix(file_path)
        target = file_path.with_stem(
            "-".join(filter(None, (number, _derive_file_stem(name, self._level_noun))))
        )
        if target.name.casefold() != file_path.name.casefold():
            target = find_unused_path(target)
        # Where files share a number or have none, the rest of the name decides the order.
        if not self._preserves_order(file_path, target):
            target = file_path
        keys = {"name": name, **self._derive_id_keys(file_path, name)}
        rekey = self._plan_key_changes(
            file_path, keys, pin=derive_id_from_path(target) != derive_id_from_path(file_path)
        )
        return [*rekey, *([Rename(file_path, target)] if target != file_path else [])], target

    def _derive_id_keys(self, file_path: Path, name: str) -> dict[str, Any]:
        """Return `id` and `was` for a duplicated level that is given its first name."""
        versions = self._read_versions(file_path)
        if not (can_derive_id(name) and all(map(has_placeholder_id, versions))):
            return {}
        new_id = derive_id(name, self._collect_ids(set(list_yaml_files(self.directory)) - {file_path}))
        old_id, *former_ids = get_level_ids(file_path, versions[-1])
        former_ids = [former_id for former_id in (*former_ids, old_id) if former_id != new_id]
        return {"id": new_id, "was": former_ids or None}

    def move(self, file_path: Path, index: int) -> tuple[list[Action], Path]:
        before = list_yaml_files(self.directory)
        if file_path not in before:
            raise EditRejectedError(
                f"{file_path.name} is not one of this folder's {self._content_type.name}."
            )
        order = [other_path for other_path in before if other_path != file_path]
        order.insert(max(index, 0), file_path)
        if order == before:
            return [], file_path
        width = max(2, len(str(len(order))))
        targets = {
            other_path: other_path.with_stem(
                "-".join(filter(None, (f"{number:0{width}}", _split_number_prefix(other_path)[1])))
            )
            for number, other_path in enumerate(order, 1)
        }
        return self._plan_renumbering(targets), targets[file_path]

    def _plan_renumbering(self, targets: dict[Path, Path]) -> list[Action]:
        """After every action, each level exists exactly once with its own id, so a crash at any point is
        safe.
        """
        pending = {file_path: target for file_path, target in targets.items() if file_path != target}
        actions: list[Action] = []
        pinned: set[Path] = set()
        while pending:
            used_names = {file_path.name.casefold() for file_path in pending}
            file_path = next(
                (
                    other_path
                    for other_path, new_path in pending.items()
                    if new_path.name.casefold() not in used_names
                ),
                None,
            )
            if file_path:
                new_path = pending.pop(file_path)
            else:
                # The renames form a cycle, so one file takes a temporary name.
                file_path = next(iter(pending))
                new_path = find_unused_path(file_path.with_stem(f"{file_path.stem}-moving"))
                pending[new_path] = pending.pop(file_path)
            if derive_id_from_path(new_path) != derive_id_from_path(file_path) and file_path not in pinned:
                actions += self._plan_key_changes(file_path, {}, pin=True)
                pinned.add(new_path)
            actions.append(Rename(file_path, new_path))
        return actions

    def _preserves_order(self, file_path: Path, target: Path) -> bool:
        if file_path.parent != self.directory or target == file_path:
            return True
        number = _split_number_prefix(file_path)[0]
        other_numbers = [
            _split_number_prefix(other)[0] for other in list_yaml_files(self.directory) if other != file_path
        ]
        if not number and _split_number_prefix(target)[0]:
            return not other_numbers
        return all((other and int(other)) != (number and int(number)) for other in other_numbers)

    def _plan_key_changes(self, file_path: Path, keys: dict[str, Any], *, pin: bool) -> list[Action]:
        """With `pin`, an id that is derived from the filename is written to the file."""

        def build_changes(values: dict[str, Any]) -> KeyChanges:
            pinned = {"id": derive_id_from_path(file_path)} if pin and "id" not in values else {}
            return KeyChanges({key: new for key, new in {**pinned, **keys}.items() if values.get(key) != new})

        versions = [build_changes(values) for values in self._read_versions(file_path)]
        if not any(version.values for version in versions):
            return []
        return [Rekey(file_path, versions[0], versions[1] if len(versions) > 1 else None)]

    def _read_versions(self, file_path: Path) -> list[dict[str, Any]]:
        """Return the file's values on disk, then its document's values if it is open."""
        data = read_content_bytes(file_path)
        versions = [Source(data).values if isinstance(data, bytes) else None]
        if document := self._documents.get(file_path):
            versions.append(document.values)
        return [values if isinstance(values, dict) else {} for values in versions]

    def _plan_append(self, data: bytes, name: str) -> Create:
        files = [
            *list_yaml_files(self.directory),
            *(candidate for candidate in self._documents if candidate.parent == self.directory),
        ]
        numbers = [number for candidate in files if (number := _split_number_prefix(candidate)[0])]
        following = max(map(int, numbers), default=0) + 1
        file_path = find_unused_path(
            self.directory / f"{following:02}-{_derive_file_stem(name, self._level_noun)}.yaml"
        )
        base_id = derive_id_from_path(Path("0-" + re.sub(r"\W+", "-", name) + ".yaml"))[:60].rstrip("-")
        used_ids = self._collect_ids(set(files))
        choices = itertools.chain([base_id], (f"{base_id}-{count}" for count in itertools.count(2)))
        new_id = next(candidate for candidate in choices if candidate not in used_ids)
        return Create(
            file_path, splice_bytes(data, [Set(("id",), new_id), Set(("name",), name), Remove(("was",))])
        )

    def _collect_ids(self, files: set[Path]) -> set[str]:
        """Return every id in use, including former ids and those of levels with errors."""
        return {
            level_id
            for file_path in files
            for values in self._read_versions(file_path)
            for level_id in get_level_ids(file_path, values)
        }


def get_level_ids(file_path: Path, values: Any) -> list[str]:
    """Return the id of the level in `file_path`, followed by its former ids. `values` may be invalid."""
    values = values if isinstance(values, dict) else {}
    former_ids = values["was"] if isinstance(values.get("was"), list) else []
    derived_id = derive_id_from_path(file_path)
    return [str(level_id).strip() for level_id in (values.get("id", derived_id), *former_ids)]


def _split_number_prefix(file_path: Path) -> tuple[str, str]:
    """Return the filename's numeric prefix and the remainder."""
    match = _LEADING_NUMBER.fullmatch(file_path.stem)
    assert match
    return match[1] or "", match[2]


def _derive_file_stem(name: str, level_noun: str) -> str:
    word = slugify(name)[:60].rstrip("-") or level_noun
    return f"{word}-{level_noun}" if ntpath.isreserved(word) else word


def _validate_name(name: str, level_noun: str) -> str:
    if not (name := name.strip()):
        raise EditRejectedError(f"A {level_noun} needs a name.")
    if len(name) > MAX_NAME_LENGTH:
        raise EditRejectedError(f"This name is over the limit of {MAX_NAME_LENGTH} characters.")
    return name
