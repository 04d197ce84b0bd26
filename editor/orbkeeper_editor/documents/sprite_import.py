"""Plans the import of a PNG file into a content directory."""

import ntpath
import os
from pathlib import Path

from orbkeeper.content.diagnostics import InvalidAssetError, quote_for_message
from orbkeeper.content.directories import find_asset_files
from orbkeeper.content.scalars import SPRITE_NAME, remove_png_suffix
from orbkeeper.graphics.sprites import load_sheet
from orbkeeper_editor.documents.disk import resolve_path
from orbkeeper_editor.documents.edits import EditRejectedError
from orbkeeper_editor.documents.file_steps import Create, Overwrite


def plan_sprite_import(directory: Path, name: str, png: Path) -> Create | Overwrite:
    if not SPRITE_NAME.fullmatch(name := remove_png_suffix(name.strip())):
        raise EditRejectedError(
            f"A sprite's name holds letters, digits, '-' and '_', which {quote_for_message(name)} does not."
        )
    if ntpath.isreserved(name):
        raise EditRejectedError(
            f"Windows cannot have a file named {quote_for_message(name)}. Choose another name."
        )
    asset_name = f"sprites/{name}.png"
    # An existing file may have its suffix in another letter case.
    file_path = next(
        iter(find_asset_files(directory / "assets", asset_name)), directory / "assets" / asset_name
    )
    if not resolve_path(file_path).is_relative_to(resolve_path(directory)):
        raise EditRejectedError(f"{file_path} is a link that leads out of the content folder.")
    try:
        if png.exists() and not png.is_file():
            raise InvalidAssetError("This is not an ordinary file.")
        load_sheet(asset_name, png)
        data = png.read_bytes()
    except (InvalidAssetError, ValueError, OSError) as error:
        raise EditRejectedError(f"{png.name}: {getattr(error, 'strerror', None) or error}") from None
    return Overwrite(file_path, data) if os.path.lexists(file_path) else Create(file_path, data)
