"""The Outpost by day and by night, and how a night ends."""

from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from orbkeeper.modes.outpost import field
from orbkeeper.screens.launch_options import LaunchOptions
from orbkeeper.ui.actions import Pointer
from tests.support.game_driver import GameDriver, capture_screens


def take_screenshots(
    content: Path, saves: Path, size: tuple[int, int], text_size: int
) -> Iterator[tuple[str, Image.Image]]:
    return capture_screens(content, saves, size, text_size, LaunchOptions("outpost"), _capture_screens)


def _finish_night(driver: GameDriver) -> None:
    while driver.screen_name == "OutpostScene":
        driver.run_outpost_bot(1)
    driver.advance_time(1)


def _capture_screens(driver: GameDriver) -> Iterator[str]:
    game = driver.game
    for row in range(6, 12):
        for action in ("press", "release"):
            game.queue_input(Pointer(*field.get_cell_center((10, row)), action))
        driver.advance_time(0.2)
    game.queue_input(Pointer(*field.get_cell_center((10, 12))))
    driver.advance_time(0.5)
    yield "first-day"
    driver.run_outpost_bot(25)
    yield "first-night"
    _finish_night(driver)
    yield "dawn"
    driver.open_outpost(5, "cannon", "bluemerang", "scythe", "stone-wall", scrap=130)
    game.queue_input(Pointer(*field.get_cell_center((21, 6))))
    driver.advance_time(0.5)
    yield "day-5"
    driver.run_outpost_bot(27)
    yield "boss"
    driver.press("ESCAPE")
    driver.advance_time(0.4)
    yield "pause"
    driver.open_outpost(9, "spire", "swarm", "scythe", "stone-wall", scrap=420)
    driver.run_outpost_bot(1)
    outpost = game.screens.scene.outpost
    while outpost.tick < 80 * 60 or len(outpost.combat.shots) < 8:
        driver.advance_time(0.3)
    yield "night-9"
    driver.open_outpost(9)
    _finish_night(driver)
    yield "fallen"
