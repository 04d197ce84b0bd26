"""Every screen of the game's menus and of Crystal Defenders."""

from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from orbkeeper.modes.defenders.round_file import RoundFile
from orbkeeper.modes.defenders.simulation.bot import Expert
from orbkeeper.screens.launch_options import LaunchOptions
from tests.support.game_driver import GameDriver, capture_screens


def take_screenshots(
    content: Path, saves: Path, size: tuple[int, int], text_size: int
) -> Iterator[tuple[str, Image.Image]]:
    yield from capture_screens(
        content, saves, size, text_size, LaunchOptions(), lambda driver: _capture_screens(driver, content)
    )
    first = min((content / "rounds").iterdir())
    first.write_text(first.read_text().replace("arc: 60", "arc: 6").replace("bpm:", "bmp:"))
    with GameDriver(content, saves) as driver:
        driver.game.settings.text_size = text_size
        yield "problems", driver.take_screenshot()


def _capture_screens(driver: GameDriver, content: Path) -> Iterator[str]:
    def click_widgets(*widgets: str) -> None:
        driver.click(*widgets)
        driver.advance_time(1)

    driver.press("ESCAPE")
    driver.advance_time(0.5)
    yield "title"
    click_widgets("Settings")
    yield "settings"
    click_widgets("Keys")
    yield "keys"
    click_widgets("Back", "Back", "Rounds", "Previous page")
    yield "rounds-locked"
    click_widgets("Back", "Replays")
    yield "replays-empty"
    click_widgets("Back", "Profiles", "New profile")
    driver.window.game_view.on_text("Wilhelmina Żółć-Ångström von Всадникова!")
    driver.advance_time(0.2)
    yield "name"
    click_widgets("Done")
    yield "profiles"
    click_widgets("Delete profile")
    yield "delete-profile"
    driver.click("Keep it", "Back")
    driver.press("ESCAPE")
    click_widgets("Play")
    yield "intro-1"
    driver.click("Start")
    driver.advance_time(14)
    yield "lost"
    driver.advance_time(2)
    yield "result-lost"
    driver.click("Retry")
    for number, moment in enumerate((40.4, 45.1, 46.5), 1):
        bot = Expert()
        driver.advance_time(moment, bot)
        yield f"round-{number}"
        driver.advance_time(driver.game.screens.scene.defence.last_tick / 60 - moment + 1, bot)
        driver.advance_time(3)
        yield "victory" if number == 3 else f"result-{number}"
        if number < 3:
            click_widgets("Next round")
            yield f"intro-{number + 1}"
            driver.click("Start")
    click_widgets("Menu", "Rounds")
    yield "encores"
    click_widgets("Previous page")
    yield "rounds"
    click_widgets("Practise 3")
    driver.press(*["RIGHT"] * 32)
    yield "practice"
    driver.click("Start")
    driver.advance_time(2.6)
    driver.press("ESCAPE")
    driver.advance_time(0.5)
    yield "pause"
    path = driver.game.screens.scene.round.path
    good = path.read_text()
    path.write_text(good.replace("arc: 60", "arc: 120"))
    driver.wait_until(lambda: driver.game.screens.scene.defence.arc == 120)
    driver.advance_time(0.5)
    yield "reloaded"
    path.write_text(good.replace("hold: 1.6", "hodl: 1.6"))
    driver.wait_until(lambda: driver.game.content.diagnostics)
    yield "rejected"
    path.write_text(good)
    driver.wait_until(lambda: not driver.game.content.diagnostics)
    driver.advance_time(8)
    click_widgets("Menu", "Replays")
    yield "replays"
    driver.press("ENTER")
    driver.advance_time(21)
    yield "replay"
    for number in (5, 8, 10):
        schedule = (round := driver.game.content.snapshot.get_all(RoundFile)[number - 1]).schedule
        driver.game.launch = LaunchOptions("defenders", round.path)
        driver.game.navigator.open_initial_screen()
        driver.advance_time(1)
        driver.click("Start")
        driver.advance_time(schedule.last_tick / 60 * 0.77, Expert())
        yield f"round-{number}"
