"""Each shot of the opening and the ending, and the way back to them."""

from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from orbkeeper.journey.schema import JourneyFile
from orbkeeper.screens.launch_options import LaunchOptions
from tests.support.game_driver import GameDriver, capture_screens, complete_chapters


def take_screenshots(
    content: Path, saves: Path, size: tuple[int, int], text_size: int
) -> Iterator[tuple[str, Image.Image]]:
    return capture_screens(content, saves, size, text_size, LaunchOptions(), _capture_screens)


def _capture_cutscene(driver: GameDriver) -> Iterator[str]:
    for shot in driver.game.screens.top_screen.shots:
        driver.advance_time(driver.game.screens.top_screen.script.duration_seconds * 0.74)
        yield shot.shot
        driver.press("ENTER")


def _capture_screens(driver: GameDriver) -> Iterator[str]:
    yield from _capture_cutscene(driver)
    complete_chapters(driver, len(driver.game.content.snapshot.require(JourneyFile).chapters))
    driver.game.session.save.name = "Wilhelmina Żółć-Ångström von Всадникова!"
    driver.click("Journey")
    driver.advance_time(0.4)
    yield "journey"
    driver.click("Ending")
    yield from _capture_cutscene(driver)
