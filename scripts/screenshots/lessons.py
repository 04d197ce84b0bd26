"""The tutorial hints of every mode, and the indicators of cross-mode progress."""

from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from orbkeeper.modes.defenders.round_file import RoundFile
from orbkeeper.modes.outpost import field
from orbkeeper.modes.trials.schema import TrialsFile
from orbkeeper.persistence.rewards import LevelReport
from orbkeeper.screens.launch_options import LaunchOptions
from orbkeeper.ui.actions import Button, Pointer, Stick
from tests.support.game_driver import GameDriver, capture_screens


def take_screenshots(
    content: Path, saves: Path, size: tuple[int, int], text_size: int
) -> Iterator[tuple[str, Image.Image]]:
    return capture_screens(
        content,
        saves,
        size,
        text_size,
        LaunchOptions("mine", seed=1, has_explicit_seed=True),
        _capture_screens,
    )


def _wait_for_hint(driver: GameDriver, name: str) -> str:
    """Wait for a tutorial hint and return its screenshot name."""
    tutorial = driver.game.screens.scene.tutorial
    for _ in range(300):
        driver.advance_time(0.2)
        if tutorial.hint and tutorial.hint.name == name:
            driver.advance_time(0.2)
            return f"{tutorial.mode_id}-{name}"
    raise TimeoutError(f"No lesson '{name}' on {driver.screen_name}")


def _hold_key(driver: GameDriver, action: str, seconds: float) -> None:
    for down in (True, False):
        driver.game.queue_input(Button(down, driver.game.bindings.get_key(action), action))
        driver.advance_time(seconds if down else 0.1)


def _capture_screens(driver: GameDriver) -> Iterator[str]:
    for visit in (_capture_mine, _capture_defenders, _capture_climb, _capture_outpost, _capture_tree):
        yield from visit(driver)
    driver.game.navigator.open_mode("trials")
    yield _wait_for_hint(driver, "enter")


def _capture_mine(driver: GameDriver) -> Iterator[str]:
    game = driver.game
    yield _wait_for_hint(driver, "strike")
    driver.press(*["SPACE"] * 5)
    driver.advance_time(0.2)
    yield "mine-ticked"
    driver.hold_mine_key(2)
    game.queue_input(Pointer(300, 300))
    yield _wait_for_hint(driver, "hire")
    driver.click("villager")
    game.session.save.diamonds = 100
    yield _wait_for_hint(driver, "frenzy")


def _capture_defenders(driver: GameDriver) -> Iterator[str]:
    game = driver.game
    for number, name in enumerate(("turn", "second", "beam")):
        game.navigator.open_mode(
            "defenders", LaunchOptions(round_path=game.content.snapshot.get_all(RoundFile)[number].path)
        )
        driver.advance_time(0.3)
        driver.press("ENTER")
        if name == "beam":
            game.queue_input(Stick(0, 0, -1))
        yield _wait_for_hint(driver, name)


def _capture_climb(driver: GameDriver) -> Iterator[str]:
    game = driver.game
    game.navigator.open_mode("climb", LaunchOptions(level="goat-path"))
    game.screens.scene.climb.helmets = 9
    driver.press("S")
    yield _wait_for_hint(driver, "move")
    _hold_key(driver, "first_left", 0.3)
    if not game.screens.scene.tutorial.is_learned("dodge"):
        yield _wait_for_hint(driver, "dodge")
    yield _wait_for_hint(driver, "helmet")


def _capture_outpost(driver: GameDriver) -> Iterator[str]:
    game = driver.game
    game.session.record_level(LevelReport("climb", ("goat-path",), won=True, hits=1, seconds=60))
    game.navigator.open_mode("outpost")
    game.toasts.clear()
    game.queue_input(Pointer(400, 260))
    yield _wait_for_hint(driver, "move")
    _hold_key(driver, "first_left", 0.4)
    yield _wait_for_hint(driver, "wall")
    for action in ("press", "release"):
        game.queue_input(Pointer(*field.get_cell_center((11, 8)), action))
    game.session.save.diamonds = 5000
    yield _wait_for_hint(driver, "extractor")
    yield _wait_for_hint(driver, "night")
    driver.press("ENTER")
    yield _wait_for_hint(driver, "attack")
    driver.advance_time(3)
    driver.press("SPACE")
    yield _wait_for_hint(driver, "switch")


def _capture_tree(driver: GameDriver) -> Iterator[str]:
    game = driver.game
    game.session.save.nebulite = 31
    game.session.save.tree.blueprints.append(game.content.snapshot.require(TrialsFile).stages[0].id)
    driver.press("U")
    yield _wait_for_hint(driver, "buy")
    driver.click(
        min(
            game.screens.scene.model.states,
            key=lambda id: game.screens.scene.model.states[id] != "affordable",
        )
    )
    yield _wait_for_hint(driver, "leave")
