"""The button that toggles between the light and the dark background of the shop-style screens."""

from orbkeeper.graphics.sprites import SpriteSheet
from orbkeeper.screens.context import GameContext
from orbkeeper.ui import shop
from orbkeeper.ui.menu import Menu
from orbkeeper.ui.overlay import Overlay, Rect

_SKIES = SpriteSheet("shop/theme", 2)


def add_background_button(ui: Overlay, game: GameContext, menu: Menu, rect: Rect) -> None:
    """Add the button that toggles the background. Its icon shows the other background."""

    def toggle_background() -> None:
        game.settings.light_wall = not game.settings.light_wall
        game.settings_file.write()

    shop.add_button(ui, menu, rect, shop.RED, "Background", toggle_background)
    ui.draw_sprite(_SKIES, rect.x, rect.y, int(game.settings.light_wall))
