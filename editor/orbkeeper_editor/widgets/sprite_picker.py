"""A dialog that selects a sprite by thumbnail, or imports a PNG file."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from arcade import gl
from imgui_bundle import imgui
from PIL import Image

from orbkeeper.content.diagnostics import InvalidAssetError
from orbkeeper.content.directories import Assets
from orbkeeper.content.scalars import parse_sprite_name, slugify
from orbkeeper.graphics import palette
from orbkeeper.graphics.sprites import read_png
from orbkeeper_editor.documents.workspace import Workspace
from orbkeeper_editor.widgets import controls, theme
from orbkeeper_editor.widgets.browser import Browser
from orbkeeper_editor.widgets.dialogs import Dialog

THUMBNAIL_SIZE = (160, 90)
COLUMN_COUNT = 4
# When only icons are shown, thumbnails are cropped to this width, in more columns.
ICON_WIDTH = 100
ICON_COLUMN_COUNT = 6


class SpritePicker(Dialog):
    width = 760.0

    def __init__(
        self,
        ctx: gl.Context,
        workspace: Workspace,
        current: str,
        on_accept: Callable[[str], None],
        show_dialog: Callable[[Dialog], None],
    ) -> None:
        super().__init__("Choose a picture")
        self._workspace = workspace
        self._current = current
        self._on_accept = on_accept
        self._show_dialog = show_dialog
        self._assets = Assets(workspace.directory)
        self._shows_all_sizes = False
        # Each sprite's own size, and its thumbnail.
        self._sprites: dict[str, tuple[tuple[int, int], gl.Texture2D]] = {}
        for directory in self._assets.roots:
            for file_path in sorted((directory / "sprites").rglob("*.png", case_sensitive=False)):
                with suppress(ValueError, InvalidAssetError):
                    name = parse_sprite_name(file_path.relative_to(directory / "sprites").as_posix())
                    if name not in self._sprites:
                        self._sprites[name] = _create_thumbnail(ctx, file_path)

    def draw_body(self) -> None:
        size = self._sprites[self._current][0] if self._current in self._sprites else None
        if size:
            self._shows_all_sizes = imgui.checkbox(
                f"Show pictures that are not {size[0]}×{size[1]} too", self._shows_all_sizes
            )[1]
        visible_sprites = [
            (name, texture)
            for name, (sprite_size, texture) in self._sprites.items()
            if self._shows_all_sizes or size in (sprite_size, None)
        ]
        are_icons = size is not None and not self._shows_all_sizes and max(size) <= 48
        width, column_count = (
            (ICON_WIDTH, ICON_COLUMN_COUNT) if are_icons else (THUMBNAIL_SIZE[0], COLUMN_COUNT)
        )
        margin = (1 - width / THUMBNAIL_SIZE[0]) / 2
        imgui.begin_child("sprites", (0, 390))
        for index, (name, texture) in enumerate(visible_sprites):
            if index % column_count:
                imgui.same_line()
            imgui.begin_group()
            imgui.push_style_color(
                imgui.Col_.button, theme.to_rgba(palette.GOLD if name == self._current else palette.DUSK)
            )
            image = imgui.ImTextureRef(texture.glo.value)  # type: ignore[attr-defined]
            if imgui.image_button(name, image, (width, THUMBNAIL_SIZE[1]), (margin, 0), (1 - margin, 1)):
                self.run_action(lambda name=name: self._on_accept(name))  # type: ignore[misc]
            imgui.pop_style_color()
            imgui.text_unformatted(
                controls.truncate_text(name.rpartition("/")[2] if are_icons else name, width)
            )
            imgui.end_group()
        imgui.end_child()
        browser = Browser("Import a PNG", Path.home(), "Import", self._import_png, ".png")
        self.draw_buttons(
            [(f"{theme.get_icon('file_import')} Import a PNG…", lambda: self._show_dialog(browser))],
            accepts_enter=False,
        )

    def _import_png(self, png: Path) -> None:
        # A unique name, so that a sprite that is in use is not replaced.
        stem = slugify(png.stem)[:60] or "picture"
        number = 1
        name = stem
        while self._assets.find(f"sprites/{name}.png"):
            number += 1
            name = f"{stem}-{number}"
        self._workspace.import_sprite(name, png)
        self._on_accept(name)


def _create_thumbnail(ctx: gl.Context, file_path: Path) -> tuple[tuple[int, int], gl.Texture2D]:
    image = Image.fromarray(read_png(file_path))
    size = image.size
    if (scale := min(THUMBNAIL_SIZE[0] // size[0], THUMBNAIL_SIZE[1] // size[1], 3)) > 1:
        image = image.resize((size[0] * scale, size[1] * scale), Image.Resampling.NEAREST)
    image.thumbnail(THUMBNAIL_SIZE)
    thumbnail = Image.new("RGBA", THUMBNAIL_SIZE, (*palette.INK, 255))
    thumbnail.alpha_composite(
        image, ((THUMBNAIL_SIZE[0] - image.width) // 2, (THUMBNAIL_SIZE[1] - image.height) // 2)
    )
    return size, ctx.texture(THUMBNAIL_SIZE, data=thumbnail.tobytes())
