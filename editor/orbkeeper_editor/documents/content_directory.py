"""Finds and copies content directories."""

import errno
import os
from collections.abc import Iterator
from pathlib import Path

from orbkeeper.content.directories import get_asset_name, is_yaml
from orbkeeper.content.reader import read_content_bytes
from orbkeeper.system.files import write_atomically
from orbkeeper_editor.documents.disk import resolve_path
from orbkeeper_editor.documents.level_files import get_level_ids
from orbkeeper_editor.documents.source import Source

# Files begin with `format: 1`, and yaml-language-server reads a `$schema` comment only above all content.
SETTINGS = Path(".vscode/settings.json")


def find_content_root(path: Path) -> Path | None:
    """Return the content directory that is `path` or contains it, or None."""
    return next(
        (directory for directory in (path, *path.parents[:2]) if (directory / "rounds").is_dir()), None
    )


def copy_content(source: Path, target: Path) -> tuple[list[Path], list[Path]]:
    """Copy what `target` lacks under any filename. Return the copied files and the existing equivalents."""
    if not source.is_dir():
        raise FileNotFoundError(errno.ENOENT, "This content folder does not exist", str(source))
    existing_files = {
        identity: file_path
        for directory in (target, target / "rounds", target / "assets")
        if directory.is_dir()
        for file_path in (directory.iterdir() if directory == target else _walk_files(directory))
        for identity in _list_identities(target, file_path)
    }
    copied: list[Path] = []
    skipped: list[Path] = []
    source_files = [*_walk_files(source), *filter(Path.is_file, [source / SETTINGS])]
    for file_path in sorted(source_files):
        copy = target / file_path.relative_to(source)
        equivalents = [
            existing_files[key] for key in _list_identities(source, file_path) if key in existing_files
        ]
        if os.path.lexists(copy):
            skipped.append(copy)
        elif equivalents:
            skipped.append(equivalents[0])
        else:
            write_atomically(copy, file_path.read_bytes())
            copied.append(copy)
    return copied, skipped


def _walk_files(directory: Path, ancestors: frozenset[Path] = frozenset()) -> Iterator[Path]:
    """Yield the files that are not hidden. Follow links to directories, except those that form a cycle."""
    ancestors |= {resolve_path(directory)}
    for path in directory.iterdir():
        if path.name.startswith("."):
            continue
        if path.is_file():
            yield path
        elif path.is_dir() and not any(ancestor.is_relative_to(resolve_path(path)) for ancestor in ancestors):
            yield from _walk_files(path, ancestors)


def _list_identities(content_directory: Path, file_path: Path) -> list[tuple[str, str]]:
    """Return what the game identifies `file_path` by.

    Two files with a common identity cannot both be used.
    """
    relative_path = file_path.relative_to(content_directory)
    if is_yaml(file_path) and relative_path.parent == Path("rounds"):
        data = read_content_bytes(file_path)
        values = Source(data).values if isinstance(data, bytes) else None
        return [("round", round_id) for round_id in get_level_ids(file_path, values)]
    if is_yaml(file_path) and relative_path.parent == Path():
        return [("stem", file_path.stem.casefold())]
    if relative_path.parent.is_relative_to("assets"):
        asset_name = get_asset_name(relative_path.relative_to("assets"))
        return [("asset", asset_name)] if asset_name else []
    return []
