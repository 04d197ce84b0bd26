"""Validates a content directory's own assets with the game's loaders. It needs no display."""

from collections.abc import Callable, Collection, Iterator
from difflib import get_close_matches
from functools import cache
from pathlib import Path, PurePath

from orbkeeper.audio.decoding import load_clip
from orbkeeper.content.diagnostics import ContentParseError, Diagnostic, SourceLocation, quote_for_message
from orbkeeper.content.directories import (
    GAME_ASSETS,
    SUFFIXES_BY_DIRECTORY,
    find_asset_files,
    get_asset_name,
    is_asset_filename,
    is_sound_name,
    list_asset_directories,
)
from orbkeeper.content.snapshot import ContentSnapshot
from orbkeeper.graphics.scene3d.obj import read_obj
from orbkeeper.graphics.sprites import SpriteSheet, load_sheet
from orbkeeper.persistence.achievements import list_achievements
from orbkeeper.system.file_watcher import stat_files
from orbkeeper.upgrades.schema import TreeFile

_MAX_LISTED_OBJECTS = 5

type FileValidator = Callable[[str, Path], list[Diagnostic]]


def get_referenced_sprites(snapshot: ContentSnapshot) -> frozenset[str] | None:
    """Return the sprite assets that the content names, or None if a file with errors may name more."""
    if snapshot.errors:
        return None
    names = [name for file in snapshot.compiled_files for name in file.sprite_names]
    names += [achievement.icon for achievement in list_achievements(snapshot)]
    if tree := snapshot.get(TreeFile):
        names += [node.icon for node in tree.nodes]
    return frozenset(SpriteSheet(name).asset_name for name in names)


def validate_file(name: str, path: Path) -> list[Diagnostic]:
    """Load `path` as the asset `name`."""
    try:
        if is_sound_name(name):
            load_clip(name, path)
        elif name.endswith(".png"):
            load_sheet(name, path)
        else:
            return list(_find_missing_objects(name, path, read_obj(path).keys()))
    except ContentParseError as error:
        return [Diagnostic(path, error.location, str(error))]
    return []


def validate_assets(
    root: Path, referenced_sprites: Collection[str] | None, validate: FileValidator = validate_file
) -> list[Diagnostic]:
    """Return the problems of the files under `root`, a content directory's `assets`."""
    paths = _list_files(root)
    if not paths:
        return []
    names = {path: get_asset_name(path.relative_to(root)) for path in paths}
    used_names = {*_get_shipped_names(), *(referenced_sprites or ())}
    unprovided_names = used_names - set(names.values())
    problems: list[Diagnostic] = []
    for path, name in names.items():
        if name is None:
            problems += _explain_ignored_file(root, path, unprovided_names)
        elif path not in (candidates := find_asset_files(root, name)):
            problems.append(Diagnostic(path, SourceLocation(), "This is not a regular file."))
        elif path != candidates[0]:
            problems.append(
                _create_warning(path, f"This file is not used: {candidates[0].name} takes precedence.")
            )
        else:
            problems += validate(name, path)
            if name not in used_names and (referenced_sprites is not None or not name.endswith(".png")):
                problems.append(_create_unused_warning(root, path, unprovided_names))
    return problems


def _list_files(root: Path) -> list[Path]:
    paths = stat_files(list_asset_directories(root), lambda filename: not filename.startswith("."))
    return sorted(
        path
        for path in paths
        if not path.is_dir() and not any(part.startswith(".") for part in path.relative_to(root).parts)
    )


@cache
def _get_shipped_names() -> frozenset[str]:
    paths = stat_files(list_asset_directories(GAME_ASSETS), is_asset_filename)
    return frozenset(name for path in paths if (name := get_asset_name(path.relative_to(GAME_ASSETS))))


def _create_warning(path: Path, message: str) -> Diagnostic:
    return Diagnostic(path, SourceLocation(), message, "warning")


def _find_missing_objects(name: str, path: Path, object_names: Collection[str]) -> Iterator[Diagnostic]:
    for shipped_path in find_asset_files(GAME_ASSETS, name)[:1]:
        missing = [quote_for_message(part) for part in read_obj(shipped_path) if part not in object_names]
        if missing:
            listed = ", ".join(missing[:_MAX_LISTED_OBJECTS])
            if len(missing) > _MAX_LISTED_OBJECTS:
                listed += f" and {len(missing) - _MAX_LISTED_OBJECTS} more"
            yield _create_warning(
                path, f"This model lacks objects, which come from the game's own file: {listed}."
            )


def _explain_ignored_file(root: Path, path: Path, unprovided_names: Collection[str]) -> Iterator[Diagnostic]:
    """Warn of an asset in the wrong directory or format. Source files and notes are not problems."""
    if is_asset_filename(path.name):
        yield _create_unused_warning(root, path, unprovided_names)
        return
    relative_path = path.relative_to(root)
    suffixes = SUFFIXES_BY_DIRECTORY.get(relative_path.parts[0])
    if suffixes and get_asset_name(relative_path.with_suffix(suffixes[0])) in unprovided_names:
        formats = ", ".join(suffixes)
        yield _create_warning(
            path, f"The game does not read {quote_for_message(path.suffix)} files. Export it as: {formats}."
        )


def _create_unused_warning(root: Path, path: Path, unprovided_names: Collection[str]) -> Diagnostic:
    message = "Nothing uses this file."
    if suggestion := _suggest_path(path.relative_to(root), unprovided_names):
        message += f" Did you mean 'assets/{suggestion}'?"
    return _create_warning(path, message)


def _suggest_path(relative_path: PurePath, names: Collection[str]) -> str | None:
    """Return the path of the asset with the most similar stem, in the most similar directory."""
    suffix = relative_path.suffix.lower()
    paths_by_stem: dict[str, list[str]] = {}
    for name in sorted(names):
        if suffix in SUFFIXES_BY_DIRECTORY[name.partition("/")[0]]:
            candidate = name + suffix if is_sound_name(name) else name
            paths_by_stem.setdefault(PurePath(candidate).stem.lower(), []).append(candidate)
    for stem in get_close_matches(relative_path.stem.lower(), paths_by_stem, n=1):
        return get_close_matches(relative_path.as_posix(), paths_by_stem[stem], n=1, cutoff=0)[0]
    return None
