"""Test a five-second frame on every screen, and a gamepad disconnected while an input is held."""

from collections.abc import Callable, Iterator
from itertools import product
from typing import Any

from orbkeeper.modes.mine.background import Mining
from orbkeeper.simulation.clock import MAX_TICKS_PER_FRAME, TICKS_PER_SECOND
from tests.stress.harness.game_setup import (
    GAMEPLAY_ROUTES,
    SCREEN_ROUTES,
    NonRenderingGameDriver,
    activate_save,
    copy_shipped_content,
    create_complete_save,
    open_editor,
)
from tests.stress.harness.resource_limits import CaseRunner
from tests.stress.harness.result import StressResult
from tests.support.game_driver import GameDriver

LONG_FRAME_SECONDS = 5.0
RUNS = {"defenders": "defence", "night": "outpost", "climb": "climb", "trials": "run"}
HOLDS: dict[str, Callable[[Any], None]] = {
    "left stick": lambda devices: devices.on_gamepad_stick("leftstick", 1, 0),
    "right stick": lambda devices: devices.on_gamepad_stick("rightstick", 1, 0),
    "d-pad": lambda devices: devices.on_gamepad_stick("dpad", 1, 0),
    "trigger": lambda devices: devices.on_gamepad_trigger("righttrigger", 1),
    "A": lambda devices: devices.on_gamepad_button("a", True),
}


def check_long_frame(driver: GameDriver, screen_name: str) -> None:
    game = driver.game
    SCREEN_ROUTES[screen_name](driver)
    driver.advance_time(0.5)
    run = getattr(game.screens.scene, RUNS[screen_name]) if screen_name in RUNS else None
    tick, screen, mine = (
        run.tick if run else 0,
        game.screens.top_screen,
        game.session.get_activity(Mining).mine,
    )
    owed = game.session.save.diamonds + int(LONG_FRAME_SECONDS) * mine.per_second // 10**12
    driver.run_frames(delta_time=LONG_FRAME_SECONDS)
    assert game.screens.top_screen is screen, f"It went to {driver.screen_name}"
    assert not run or 0 < run.tick - tick <= MAX_TICKS_PER_FRAME, "It was played blind"
    assert 0 <= game.session.save.diamonds - owed <= 1, "The Mine was not paid for it"
    driver.advance_time(1)
    assert not run or run.tick - tick <= MAX_TICKS_PER_FRAME + TICKS_PER_SECOND + 1, "It hurried afterwards"


def _get_controlled_state(driver: GameDriver, screen_name: str) -> object:
    """What a hold would go on changing."""
    scene = driver.game.screens.scene
    if screen_name in ("night", "day"):
        return scene.outpost.hero.moving, scene.controls.get_input(scene.outpost).use
    if screen_name == "climb":
        return scene.controls.get_input(scene.climb)
    if screen_name == "trials":
        return scene.controls.get_input(scene.run.game.metadata if scene.run.game else None, flush=True)
    if screen_name == "tree":
        return scene.model.camera_controller.stick
    return driver.game.session.save.counters.get("mine.clicks"), driver.game.screens.top_screen.menu.focus


def check_gamepad_disconnect(driver: GameDriver, screen_name: str, hold: str, frames: int) -> None:
    """It is held for `frames` first. With none, the game hears of both at once."""
    game, devices = driver.game, driver.window.game_view.devices
    SCREEN_ROUTES[screen_name](driver)
    scene, at_rest = game.screens.scene, _get_controlled_state(driver, screen_name)
    HOLDS[hold](devices)
    driver.run_frames(frames)
    devices.on_gamepad_lost()
    driver.run_frames(2)
    if screen_name in GAMEPLAY_ROUTES:
        assert driver.screen_name == "PauseScreen", f"It did not pause, and is on {driver.screen_name}"
        scene.resume()
    driver.advance_time(0.2)
    if game.screens.scene is scene:
        before = _get_controlled_state(driver, screen_name)
        driver.advance_time(1.4)
        is_still = screen_name not in ("night", "day", "climb", "tree") or before == at_rest
        assert _get_controlled_state(driver, screen_name) == before and is_still, (
            f"It is still held: {before}"
        )
    heard: list[object] = []
    game.queue_input = heard.append
    try:
        HOLDS[hold](devices)
    finally:
        del game.queue_input
        devices.on_gamepad_lost()
        driver.run_frames(2)
    assert len(heard) == 1 + (hold in ("left stick", "d-pad")), "Plugged in again, its first press is lost"


def run_full(seed: int) -> Iterator[StressResult]:
    stalls = CaseRunner(StressResult("A five-second stall"), 30)
    pulls = CaseRunner(StressResult("A gamepad pulled out while held"), 30)
    with copy_shipped_content() as content:
        with NonRenderingGameDriver(content, content.parent / "saves") as driver:
            activate_save(driver, create_complete_save(driver.game.content.snapshot))
            for screen_name in SCREEN_ROUTES:
                with stalls.run_case(screen_name):
                    check_long_frame(driver, screen_name)
            for screen_name, hold, frames in product(
                [*GAMEPLAY_ROUTES, "day", "mine", "tree", "gallery"], HOLDS, (0, 5)
            ):
                with pulls.run_case(f"{hold} at {screen_name}, after {frames} frames"):
                    check_gamepad_disconnect(driver, screen_name, hold, frames)
        yield pulls.result
        with open_editor(content) as editor:
            workspace = editor.editor.workspace
            for file in (workspace.rounds[0], *workspace.root_files.values()):
                with stalls.run_case(f"The editor, playing {file.name}"):
                    editor.editor.open(file)
                    editor.press("space")
                    editor.run_frames(1, LONG_FRAME_SECONDS)
                    editor.run_frames()
                    assert not workspace.unsaved_documents, "It made an edit"
    yield stalls.result
