"""The first chapter, by way of the next goal, and what follows it."""

from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from orbkeeper.modes.climb.simulation import bot as climb_bot
from orbkeeper.modes.defenders.simulation.bot import Expert
from orbkeeper.screens.launch_options import LaunchOptions
from tests.support.game_driver import GameDriver, capture_screens


def take_screenshots(
    content: Path, saves: Path, size: tuple[int, int], text_size: int
) -> Iterator[tuple[str, Image.Image]]:
    yield from capture_screens(content, saves, size, text_size, LaunchOptions("defenders"), _capture_screens)


def _capture_screens(driver: GameDriver) -> Iterator[str]:
    def click_widgets(*widgets: str) -> None:
        driver.click(*widgets)
        driver.advance_time(1)

    def play_out() -> None:
        for _ in range(400):
            if not driver.game.screens.top_screen.is_result:
                driver.advance_time(1, Expert())

    driver.game.session.rename("Wilhelmina Żółć-Ångström von Всадникова!")
    click_widgets("Start")
    play_out()
    yield "round-won"
    click_widgets("Next goal")
    driver.hold_mine_key(8)
    yield "mine"
    for _ in range(60):
        if driver.game.session.next_goal.mode_id == "mine":
            driver.hold_mine_key(3)
            for name in ("warden", "creeper", "villager", "fortune"):
                driver.game.screens.scene.buy_item(name)
    yield "mine-done"
    click_widgets("Next goal")
    yield "outpost"
    driver.attach_outpost_bot()
    play_out()
    yield "dawn"
    click_widgets("Next goal")
    click_widgets("daggers" if driver.game.session.save.nebulite >= 77 else "spear")
    yield "tree"
    click_widgets("Next goal")
    yield "instructions"
    click_widgets("Climb!")
    driver.attach_climb_bot(climb_bot.Expert())
    play_out()
    driver.advance_time(1)
    yield "cliff-climbed"
    click_widgets("Next goal")
    driver.attach_trials_bot("expert")
    play_out()
    yield "stage-cleared"
    click_widgets("Tower")
    yield "tower"
    click_widgets("Next goal")
    driver.advance_time(0.6)
    yield "chapter"
    click_widgets("Onward")
    yield "next-chapter"
    click_widgets("Onward", "Journey")
    yield "log"
    click_widgets("Previous page")
    yield "log-done"
    click_widgets("Back", "Mountain Climb")
    yield "cliffs"
