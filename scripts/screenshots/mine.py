"""The Diamond Mine from its first click to its depths, and the gallery."""

from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from orbkeeper.screens.launch_options import LaunchOptions
from tests.support.game_driver import GameDriver, capture_screens


def take_screenshots(
    content: Path, saves: Path, size: tuple[int, int], text_size: int
) -> Iterator[tuple[str, Image.Image]]:
    return capture_screens(content, saves, size, text_size, LaunchOptions("mine"), _capture_screens)


def _open_upgrade_page(driver: GameDriver, name: str) -> None:
    """Large text puts it on another page."""
    while name not in driver.game.screens.top_screen.menu.widgets:
        driver.click("Next upgrades")
    driver.click(name)


def _capture_screens(driver: GameDriver) -> Iterator[str]:
    game = driver.game
    driver.advance_time(0.5)
    yield "start"
    driver.hold_mine_key(2.2)
    driver.click("villager")
    driver.hold_mine_key(1)
    yield "first-hire"
    driver.open_mine_after_bot("casual", 330)
    driver.hold_mine_key(1.5)
    yield "five-minutes"
    driver.open_mine_after_bot("casual", 2200)
    while not game.screens.scene.model.mine.gem:
        driver.advance_time(1)
    driver.advance_time(1)
    _open_upgrade_page(driver, "Diamond Frenzy")
    driver.hold_mine_key(2.3)
    yield "frenzy-and-gem"
    driver.click("Background", "Buy Max", "Gem")
    driver.advance_time(0.4)
    yield "white"
    driver.click("Achievements")
    driver.advance_time(0.5)
    yield "gallery-white"
    driver.click("Background", "Next page")
    yield "gallery"
    driver.click("Back", "Buy 10")
    game.session.save.mine.seen -= 11 * 3600
    game.session.save.mine.paid_until -= 11 * 3600
    game.toasts.clear()
    driver.advance_time(1)
    yield "welcome-back"
    _open_upgrade_page(driver, "Dig Deeper")
    driver.advance_time(0.5)
    yield "dig"
    driver.click("Dig!")
    driver.advance_time(0.6)
    yield "digging"
    driver.open_mine_after_bot("casual", 45_000)
    game.settings.scientific = True
    driver.hold_mine_key(1)
    yield "deep"
    driver.click("Menu")
    driver.advance_time(1)
    yield "title"
