"""Loads 3D models by name on first use, and reloads them when their files change."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from orbkeeper.content.diagnostics import ContentParseError, Diagnostic, SourceLocation, quote_for_message
from orbkeeper.content.directories import GAME_ASSETS, Assets

if TYPE_CHECKING:
    from orbkeeper.graphics.scene3d.obj import Part

# A model's asset name, and the name of a part in it.
MeshRef = tuple[str, str]


class Model:
    """A reference to `assets/models/NAME.obj`. Creating or indexing it does not read the file."""

    def __init__(self, name: str) -> None:
        self.asset_name = f"models/{name}.obj"

    def __getitem__(self, part: str) -> MeshRef:
        return self.asset_name, part


class Models:
    def __init__(self, assets: Assets, on_error: Callable[[Diagnostic], None]) -> None:
        self._assets = assets
        self._on_error = on_error
        self._loaded_models: dict[str, tuple[Path, dict[str, Part]]] = {}
        self._part_cache: dict[MeshRef, Part | None] = {}

    def get_part(self, mesh_ref: MeshRef) -> Part | None:
        if mesh_ref not in self._part_cache:
            self._part_cache[mesh_ref] = self._find_part(*mesh_ref)
        return self._part_cache[mesh_ref]

    def reload(self, name: str) -> None:
        if name in self._loaded_models:
            self._load(name)
            self._part_cache = {
                mesh_ref: part for mesh_ref, part in self._part_cache.items() if mesh_ref[0] != name
            }
        elif path := self._assets.find(name):
            # The model is not in use, but is validated now so that an artist sees errors at once.
            self._read_parts(path)

    def _find_part(self, name: str, part_name: str) -> Part | None:
        """A part that a replacement lacks is taken from the game's own file."""
        if name not in self._loaded_models:
            self._load(name)
        path, parts = self._loaded_models[name]
        if parts and part_name not in parts:
            self._on_error(
                Diagnostic(
                    path, SourceLocation(), f"This model has no object named {quote_for_message(part_name)}."
                )
            )
            for fallback_path in self._assets.find_files(name):
                if fallback_path != path and (fallback := self._read_parts(fallback_path).get(part_name)):
                    return fallback
        return parts.get(part_name)

    def _read_parts(self, path: Path) -> dict[str, Part]:
        # Imported here, so that a screen with no 3D scene never loads the parser.
        from orbkeeper.graphics.scene3d.obj import read_obj

        try:
            return read_obj(path)
        except ContentParseError as error:
            self._on_error(Diagnostic(path, error.location, str(error)))
            return {}

    def _load(self, name: str) -> None:
        """An invalid file leaves the last valid model, or else the game's own."""
        for path in self._assets.find_files(name) or [GAME_ASSETS / name]:
            if parts := self._read_parts(path):
                self._loaded_models[name] = path, parts
            if name in self._loaded_models:
                return
        self._loaded_models[name] = path, {}
