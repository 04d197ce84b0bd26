"""The Wizards' Trials: the tower, a stage to its boss, each game's command, practice and timing."""

from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from orbkeeper.modes.trials.metadata import get_microgame_metadata
from orbkeeper.screens.launch_options import LaunchOptions
from tests.support.game_driver import GameDriver, capture_screens


def take_screenshots(
    content: Path, saves: Path, size: tuple[int, int], text_size: int
) -> Iterator[tuple[str, Image.Image]]:
    return capture_screens(
        content, saves, size, text_size, LaunchOptions("trials", has_explicit_seed=True), _capture_screens
    )


def _advance_until(driver: GameDriver, phase: str, then: float = 0.5) -> None:
    while driver.game.screens.scene.run.phase != phase:
        driver.advance_time(0.25)
    driver.advance_time(then)


def _capture_screens(driver: GameDriver) -> Iterator[str]:
    driver.advance_time(0.5)
    yield "tower"
    driver.click("Stage 1")
    driver.attach_trials_bot("expert")
    for phase in ("waiting", "command", "play", "gag", "won", "faster", "boss"):
        _advance_until(driver, phase)
        yield phase
    _advance_until(driver, "play", 12)
    yield "in-the-boss"
    _advance_until(driver, "cleared", 3)
    yield "cleared"
    driver.click("Tower")
    driver.advance_time(1)
    yield "tower-later"
    driver.click("Practice")
    driver.advance_time(2)
    yield "practice"
    driver.click("Back", "Timing")
    driver.advance_time(0.4)
    yield "timing"
    driver.click("Measure Picture")
    driver.press("SPACE", "SPACE")
    driver.advance_time(0.2)
    yield "measuring"
    driver.click("Back", "Back", "Endless")
    _advance_until(driver, "lost")
    yield "lost"
    _advance_until(driver, "play")
    driver.press("P")
    driver.advance_time(0.4)
    yield "pause"
    driver.click("Resume")
    _advance_until(driver, "over", 3.5)
    yield "over"
    for name in get_microgame_metadata():
        driver.game.navigator.open_mode("trials", LaunchOptions(level=name, difficulty=2))
        driver.game.toasts.clear()
        _advance_until(driver, "command", 0.45)
        yield f"game-{name}"
