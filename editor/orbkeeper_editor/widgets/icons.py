"""The game's sprites as textures that Dear ImGui can draw."""

from arcade import gl
from imgui_bundle import imgui

from orbkeeper.content.directories import Assets
from orbkeeper.graphics.sprites import Sprites, SpriteSheet


class Icons:
    def __init__(self, ctx: gl.Context, assets: Assets, sprites: Sprites) -> None:
        self._ctx = ctx
        self._assets = assets
        self._sprites = sprites
        self._textures: dict[str, gl.Texture2D] = {}
        self._revision = sprites.revision

    def draw(self, name: str, x: float, y: float, side: float) -> None:
        """Draw nothing if the sprite does not exist, which the diagnostics report."""
        if texture := self._get_texture(name):
            imgui.get_window_draw_list().add_image(_to_texture_ref(texture), (x, y), (x + side, y + side))

    def draw_frame(self, sheet: SpriteSheet, row: int, x: float, y: float, zoom: float) -> None:
        """Draw the first frame of `row`, centered at `x` and `y`."""
        if texture := self._get_texture(sheet.name):
            width, height = texture.width / sheet.columns * zoom, texture.height / sheet.rows * zoom
            left, top = round(x - width / 2), round(y - height / 2)
            part = (0, row / sheet.rows), (1 / sheet.columns, (row + 1) / sheet.rows)
            corners = (left, top), (left + width, top + height)
            imgui.get_window_draw_list().add_image(_to_texture_ref(texture), *corners, *part)

    def draw_fitted(self, sheet: SpriteSheet, x: float, y: float, side: float) -> None:
        """Draw the first frame, scaled down if it is higher than `side` pixels."""
        if texture := self._get_texture(sheet.name):
            self.draw_frame(sheet, 0, x, y, min(side * sheet.rows / texture.height, 1))

    def _get_texture(self, name: str) -> gl.Texture2D | None:
        if self._revision != self._sprites.revision:
            self._textures = {}
            self._revision = self._sprites.revision
        if name not in self._textures:
            if not self._assets.find((sheet := SpriteSheet(name)).asset_name):
                return None
            pixels = self._sprites.get_pixels(sheet)
            size = (pixels.shape[1], pixels.shape[0])
            nearest_filter = (self._ctx.NEAREST, self._ctx.NEAREST)
            self._textures[name] = self._ctx.texture(size, data=pixels.tobytes(), filter=nearest_filter)
        return self._textures[name]


def _to_texture_ref(texture: gl.Texture2D) -> imgui.ImTextureRef:
    return imgui.ImTextureRef(texture.glo.value)  # type: ignore[attr-defined]
