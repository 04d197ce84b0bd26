"""The main menu at each stage of the journey."""

from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from orbkeeper.app.home.signs import SIGNS
from orbkeeper.journey.schema import JourneyFile
from orbkeeper.screens.launch_options import LaunchOptions
from tests.support.game_driver import GameDriver, capture_screens, complete_chapters


def take_screenshots(
    content: Path, saves: Path, size: tuple[int, int], text_size: int
) -> Iterator[tuple[str, Image.Image]]:
    return capture_screens(content, saves, size, text_size, LaunchOptions(), _capture_screens)


def _capture_screens(driver: GameDriver) -> Iterator[str]:
    widgets = [sign.widget_name for sign in SIGNS.values()]
    for chapters in range(len(driver.game.content.snapshot.require(JourneyFile).chapters) + 1):
        complete_chapters(driver, chapters)
        if chapters:
            driver.game.screens.top_screen.menu.focus = widgets[chapters % len(widgets)]
        driver.advance_time(3)
        yield str(chapters)
    driver.click("Credits")
    driver.advance_time(0.4)
    yield "credits"
