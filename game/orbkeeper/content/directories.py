"""Locates content and asset files."""

import os
import re
from pathlib import Path, PurePath

_PACKAGE_DIRECTORY = Path(__file__).resolve().parent.parent
# A wheel carries the data inside the package; a checkout keeps it beside the source roots.
_DATA_DIRECTORY = (
    _PACKAGE_DIRECTORY / "bundled"
    if (_PACKAGE_DIRECTORY / "bundled").is_dir()
    else _PACKAGE_DIRECTORY.parent.parent
)
GAME_CONTENT = _DATA_DIRECTORY / "content"
GAME_ASSETS = _DATA_DIRECTORY / "assets"
# The suffixes for each top-level asset directory, in order of precedence. Letter case is ignored.
SUFFIXES_BY_DIRECTORY = {
    "sprites": (".png",),
    "models": (".obj",),
    "sounds": (".wav", ".flac", ".ogg", ".mp3"),
}
ASSET_SUFFIXES = tuple(suffix for suffixes in SUFFIXES_BY_DIRECTORY.values() for suffix in suffixes)
_ESCAPED_BYTES = re.compile("[\udc80-\udcff]+")


def decode_surrogate_escapes(text: str) -> str:
    """Decode the UTF-8 in a filename or an argument, which Python leaves escaped under an ASCII locale."""
    return _ESCAPED_BYTES.sub(
        lambda match: match[0].encode("ascii", "surrogateescape").decode("utf-8", "surrogateescape"), text
    )


def is_yaml(path: Path) -> bool:
    # Hidden names are editors' lock files and macOS's resource forks.
    return path.suffix.lower() in (".yaml", ".yml") and not path.name.startswith(".")


def list_yaml_files(directory: Path) -> list[Path]:
    """Return the YAML files directly in `directory`, in natural order (2 before 10)."""
    try:
        return sorted((path for path in directory.iterdir() if is_yaml(path)), key=_get_natural_sort_key)
    except FileNotFoundError, NotADirectoryError:
        return []


def _get_natural_sort_key(path: Path) -> tuple[str, str]:
    stem = decode_surrogate_escapes(path.stem).casefold()
    return re.sub(r"[0-9]+", lambda digits: digits[0].zfill(20), stem), path.name


def list_asset_directories(asset_root: Path) -> list[Path]:
    directories = []
    for root, subdirectories, _ in os.walk(asset_root):
        # `source` holds the scripts that generate the assets. It has many directories and no assets.
        if "source" in subdirectories and Path(root) == GAME_ASSETS:
            subdirectories.remove("source")
        directories.append(Path(root))
    return directories


def _list_filenames(directory: Path) -> list[str]:
    try:
        return os.listdir(directory)  # noqa: PTH208 (a path for each would take ten times as long)
    except OSError, ValueError:
        return []


def is_asset_filename(filename: str) -> bool:
    # Hidden names are editors' lock files and macOS's resource forks.
    return filename.lower().endswith(ASSET_SUFFIXES) and not filename.startswith(".")


def has_line_numbers(path: Path) -> bool:
    """False for an image or a sound."""
    return path.suffix.lower() not in SUFFIXES_BY_DIRECTORY["sprites"] + SUFFIXES_BY_DIRECTORY["sounds"]


def is_sound_name(name: str) -> bool:
    return name.startswith("sounds/")


def get_asset_name(relative_path: PurePath) -> str | None:
    """Return the name of the asset that a file at `relative_path` in an assets directory provides.

    A sprite or model has a lower-case suffix, as in "sprites/hero.png". A sound has several formats, and
    so no suffix, as in "sounds/effects/hit".
    """
    suffix = relative_path.suffix.lower()
    if not is_asset_filename(relative_path.name):
        return None
    if suffix not in SUFFIXES_BY_DIRECTORY.get(relative_path.parts[0], ()):
        return None
    stem = relative_path.with_suffix("").as_posix()
    return stem if is_sound_name(stem) else stem + suffix


def find_asset_files(root: Path, name: str) -> list[Path]:
    """Return the files under `root` that provide the asset `name`, in order of precedence."""
    base_path = root / (name if is_sound_name(name) else name.rpartition(".")[0])
    directory = base_path.parent
    stem = base_path.name
    filenames = sorted(filename for filename in _list_filenames(directory) if filename.startswith(stem))
    paths = []
    for suffix in SUFFIXES_BY_DIRECTORY[name.partition("/")[0]]:
        matches = [filename for filename in filenames if filename[len(stem) :].lower() == suffix]
        # Lower case sorts last and takes precedence. With no match, the stem may differ in case on a
        # file system that ignores case.
        paths += [directory / filename for filename in matches[::-1] or [stem + suffix]]
    return [path for path in paths if path.is_file()]


class Assets:
    """Finds an asset by name, first in the content directory's `assets` and then in the game's."""

    def __init__(self, content_directory: Path) -> None:
        self.roots = (content_directory / "assets", GAME_ASSETS)
        self._sprite_stems: dict[str, set[str]] = {}

    def find_files(self, name: str) -> list[Path]:
        """Return every file that provides the asset `name`, in order of precedence."""
        return [path for root in self.roots for path in find_asset_files(root, name)]

    def find(self, name: str) -> Path | None:
        return next(iter(self.find_files(name)), None)

    def has_sprite(self, name: str) -> bool:
        """For checking many names at once: each directory is listed only the first time."""
        directory, _, stem = name.rpartition("/")
        if directory not in self._sprite_stems:
            self._sprite_stems[directory] = {
                filename[: -len(".png")]
                for root in self.roots
                for filename in _list_filenames(root / "sprites" / directory)
                if filename.lower().endswith(".png")
            }
        return stem in self._sprite_stems[directory]

    def list_directories(self) -> list[Path]:
        return [directory for root in self.roots for directory in list_asset_directories(root)]

    def get_name(self, path: Path) -> str | None:
        """Return the asset name of `path`, or None if it is not an asset."""
        for root in self.roots:
            if path.is_relative_to(root):
                return get_asset_name(path.relative_to(root))
        return None


def format_missing_sprite(name: str) -> str:
    return f"There is no picture assets/sprites/{name}.png."
