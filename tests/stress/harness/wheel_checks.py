"""Checks of a wheel's files and declared requirements."""

import re
import sys
import zipfile
from email import message_from_bytes
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).resolve().parents[3]
# Each directory of the checkout, its place in the wheel, and the only kinds of file that belong there.
_PARTS = {
    "game/orbkeeper": ("orbkeeper", (".py", ".typed", ".json")),
    "editor/orbkeeper_editor": ("orbkeeper_editor", (".py", ".typed")),
    "content": ("orbkeeper/bundled/content", (".yaml", ".json")),
    "assets": ("orbkeeper/bundled/assets", (".png", ".flac", ".ogg", ".obj", ".mtl")),
}
# ruff keeps each import on a line of its own.
_IMPORT = re.compile(r"^ *(?:lazy )?(?:from (\w+)[\w.]* import |import (\w+))", re.MULTILINE)


def check_wheel_files(wheel: Path) -> list[str]:
    expected = {
        f"{place}/{file.relative_to(ROOT / directory).as_posix()}"
        for directory, (place, suffixes) in _PARTS.items()
        for file in (ROOT / directory).rglob("*")
        if file.suffix in suffixes and not file.is_relative_to(ROOT / "assets" / "source")
    }
    with zipfile.ZipFile(wheel) as archive:
        held = {name for name in archive.namelist() if ".dist-info/" not in name}
    return [
        *(f"The wheel lacks {name}" for name in sorted(expected - held)),
        *(f"The wheel should not hold {name}" for name in sorted(held - expected)),
    ]


def check_wheel_requirements(wheel: Path) -> list[str]:
    """Against the libraries of this environment."""
    with zipfile.ZipFile(wheel) as archive:
        names = archive.namelist()
        about = message_from_bytes(archive.read(next(name for name in names if name.endswith("/METADATA"))))
        sources = (archive.read(name).decode() for name in names if name.endswith(".py"))
        imported = {"".join(matches) for source in sources for matches in _IMPORT.findall(source)}
    asked = _resolve_requirements(about.get_all("Requires-Dist", []))
    declared = {canonicalize_name(requirement.name) for requirement in asked}
    owners = metadata.packages_distributions()
    return [
        *(
            f"The wheel asks for {each}, but {metadata.version(each.name)} is what is tested"
            for each in asked
            if metadata.version(each.name) not in each.specifier
        ),
        *(
            f"The wheel imports {module} and does not ask for it"
            for module in sorted(imported - sys.stdlib_module_names - {"orbkeeper", "orbkeeper_editor"})
            if declared.isdisjoint(map(canonicalize_name, owners.get(module, ())))
        ),
    ]


def _resolve_requirements(lines: list[str]) -> list[Requirement]:
    return [
        each for each in map(Requirement, lines) if not each.marker or each.marker.evaluate({"extra": ""})
    ]
