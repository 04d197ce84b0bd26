"""Mountain Climb, from the splash to both endings."""

from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from orbkeeper.modes.climb.schema import ClimbFile
from orbkeeper.modes.climb.simulation.bot import Bot, Expert
from orbkeeper.screens.launch_options import LaunchOptions
from tests.support.game_driver import GameDriver, capture_screens


def take_screenshots(
    content: Path, saves: Path, size: tuple[int, int], text_size: int
) -> Iterator[tuple[str, Image.Image]]:
    return capture_screens(
        content, saves, size, text_size, LaunchOptions("climb", has_explicit_seed=True), _capture_screens
    )


def _play_to_end(driver: GameDriver) -> None:
    while driver.screen_name == "PlayScene":
        driver.advance_time(0.5)
    driver.advance_time(1)


def _capture_screens(driver: GameDriver) -> Iterator[str]:
    for name, button in (("splash", "Begin"), ("story", "Next"), ("instructions", "Climb!")):
        driver.advance_time(0.4)
        yield name
        driver.click(button)
    driver.advance_time(2.2)
    yield "start"
    _play_to_end(driver)
    yield "game-over"
    driver.click("Retry")
    for cliff in driver.game.content.snapshot.require(ClimbFile).cliffs:
        driver.attach_climb_bot(Expert())
        climb = driver.game.screens.scene.climb
        while climb.dodged < 20 or sum(rock.release_tick + 20 < climb.tick for rock in climb.rocks) < 4:
            driver.advance_time(0.1)
        yield cliff.id
        if cliff.endless:
            break
        _play_to_end(driver)
        yield f"{cliff.id}-top"
        driver.click("Next cliff")
        driver.advance_time(0.4)
        yield f"after-{cliff.id}"
        driver.click("Climb!")
    driver.press("P")
    driver.advance_time(0.4)
    yield "pause"
    driver.click("Resume")
    driver.attach_climb_bot(Bot())
    _play_to_end(driver)
    driver.click("Replay")
    driver.advance_time(9)
    yield "replay"
    driver.click("Back", "Cliffs")
    driver.advance_time(0.4)
    yield "cliffs"
    driver.click("Scores", "Next cliff")
    driver.advance_time(0.4)
    yield "scores"
