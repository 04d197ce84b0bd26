"""Sprite sheets: PNG files cut into a grid of frames."""

import warnings
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFile

from orbkeeper.content.diagnostics import InvalidAssetError
from orbkeeper.content.directories import GAME_ASSETS, Assets
from orbkeeper.graphics.scene3d.models import Models
from orbkeeper.graphics.sheet_grids import get_sheet_grid

Pixels = NDArray[np.uint8]

MAX_SIDE = 2000


class SpriteSheet(NamedTuple):
    """`assets/sprites/NAME.png`. Frames take their size from the file, so a replacement may differ."""

    name: str
    columns: int = 1
    rows: int = 1

    @property
    def asset_name(self) -> str:
        return f"sprites/{self.name}.png"


def read_png(path: Path) -> Pixels:
    """Return 8-bit RGBA rows, top first. Raise InvalidAssetError with the cause."""
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path, formats=["PNG"]) as image:
            if max(image.size) <= MAX_SIDE:
                return _convert_to_rgba(image)
    except Image.DecompressionBombError:
        pass
    except (OSError, SyntaxError, ValueError) as error:
        reason = getattr(error, "strerror", None)
        message = (
            f"The file cannot be read: {reason}." if reason else "This is not a complete, valid PNG file."
        )
        raise InvalidAssetError(message) from None
    raise InvalidAssetError(f"Image size exceeds the limit of {MAX_SIDE:,} pixels a side.")


def _convert_to_rgba(image: ImageFile.ImageFile) -> Pixels:
    transparent_value = image.info.get("transparency")
    if image.mode == "I;16":
        # Pillow would clip each value to 255.
        values = np.asarray(image)
        grey = np.rint(values / 257)
        alpha = np.where(values == transparent_value, 0, 255)
        return np.dstack([grey, grey, grey, alpha]).astype(np.uint8)
    if transparent_value and any(tile.args == "RGB;16B" for tile in image.tile):
        # Pillow keeps the high byte of each sample, but would match the low byte of the transparent colour.
        image.info["transparency"] = tuple(channel >> 8 for channel in transparent_value)
    return np.asarray(image.convert("RGBA"))


def load_sheet(name: str, path: Path) -> Pixels:
    """Decode `path` as the sprite asset `name`. Raise InvalidAssetError if the game cannot use it."""
    pixels = read_png(path)
    height, width = pixels.shape[:2]
    columns, rows = get_sheet_grid(name)
    if width < columns or height < rows:
        raise InvalidAssetError(
            f"Image size {width}×{height} is smaller than this sheet's grid of {columns}×{rows} frames."
        )
    return pixels


class Sprites:
    def __init__(
        self, assets: Assets, on_error: Callable[[Path, str], None], models: Models | None = None
    ) -> None:
        self._assets = assets
        self._on_error = on_error
        # Stored here, so that every owner of a canvas also has the 3D models.
        self.models = models or Models(
            assets,
            lambda diagnostic: on_error(
                diagnostic.path, f"Line {diagnostic.location.line}: {diagnostic.message}"
            ),
        )
        self._pixels: dict[str, Pixels] = {}
        self._bounds: dict[SpriteSheet, NDArray[np.float64]] = {}
        # Incremented by each reload, which invalidates anything cached from the old pixels.
        self.revision = 0

    def get_pixels(self, sheet: SpriteSheet) -> Pixels:
        if sheet.asset_name not in self._pixels:
            self._load(sheet.asset_name)
        return self._pixels[sheet.asset_name]

    def get_opaque_bounds(self, sheet: SpriteSheet) -> NDArray[np.float64]:
        """Return the left, top, width and height of each column's visible pixels.

        Transparent pixels cost as much to draw.
        """
        if sheet not in self._bounds:
            alpha = self.get_pixels(sheet)[..., 3]
            bounds = np.zeros((sheet.columns, 4))
            frame_width = alpha.shape[1] // sheet.columns
            for column in range(sheet.columns):
                ys, xs = np.nonzero(alpha[:, column * frame_width : (column + 1) * frame_width])
                if len(xs):
                    bounds[column] = xs.min(), ys.min(), np.ptp(xs) + 1, np.ptp(ys) + 1
            self._bounds[sheet] = bounds
        return self._bounds[sheet]

    def reload(self, name: str) -> None:
        if name.endswith(".obj"):
            self.models.reload(name)
            self.revision += 1
        elif name in self._pixels:
            self._load(name)
            self._bounds.clear()
            self.revision += 1
        elif path := self._assets.find(name):
            # The sprite is not in use, but is validated now so that an artist sees errors at once.
            self._try_load_sheet(name, path)

    def _try_load_sheet(self, name: str, path: Path) -> Pixels | None:
        try:
            return load_sheet(name, path)
        except InvalidAssetError as error:
            self._on_error(path, str(error))
            return None

    def _load(self, name: str) -> None:
        """An invalid file leaves the last valid image, or else the next file in order of precedence."""
        for path in self._assets.find_files(name) or [GAME_ASSETS / name]:
            if (pixels := self._try_load_sheet(name, path)) is not None:
                self._pixels[name] = pixels
            if name in self._pixels:
                return
        self._pixels[name] = np.zeros((1, 1, 4), np.uint8)
