"""The upgrade tree, and its button on the other screens."""

from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from orbkeeper.screens.launch_options import LaunchOptions
from orbkeeper.ui.actions import Pointer
from tests.support.game_driver import GameDriver, capture_screens


def take_screenshots(
    content: Path, saves: Path, size: tuple[int, int], text_size: int
) -> Iterator[tuple[str, Image.Image]]:
    return capture_screens(content, saves, size, text_size, LaunchOptions(), _capture_screens)


def _hover_node(driver: GameDriver, id: str) -> None:
    box = driver.game.screens.top_screen.menu.widgets[id].rect
    driver.game.queue_input(Pointer(box.x, box.y))
    driver.advance_time(1.5)


def _capture_screens(driver: GameDriver) -> Iterator[str]:
    game = driver.game
    driver.press("ESCAPE")
    driver.advance_time(0.5)
    yield "title"
    driver.click("Upgrade Tree")
    driver.advance_time(0.5)
    yield "start"
    game.session.save.nebulite = 10**6
    driver.click("daggers", "spear", "scythe", "boomerang", "crossbow", "bluemerang", "iron-hammer")
    driver.click("ballista", "stone-wall", "drill-bits", "boots", "wood-gate", "scythe")
    game.session.save.nebulite = 240
    driver.advance_time(12)
    game.toasts.clear()
    _hover_node(driver, "grenade")
    yield "path"
    driver.click("lamps")
    driver.advance_time(0.12)
    yield "bought"
    driver.click("Zoom in", "Zoom in", "Refund")
    driver.advance_time(1)
    _hover_node(driver, "iron-hammer")
    yield "refund"
    driver.press("U")
    driver.click("Diamond Mine")
    driver.advance_time(0.5)
    yield "mine"
    driver.click("Menu", "Play", "Start")
    driver.advance_time(2)
    yield "round"
    driver.press("U", "U")
    driver.advance_time(0.5)
    yield "paused"
    driver.click("Resume")
    while driver.screen_name != "ResultScreen":
        driver.advance_time(2)
    driver.advance_time(1)
    yield "result"
