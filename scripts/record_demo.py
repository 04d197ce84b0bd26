"""Record the README's animation from the real game and editor. Bots play, and xdotool edits."""

import os
import shutil
import tempfile
from collections.abc import Callable, Iterator
from decimal import Decimal
from pathlib import Path

import click
from PIL import Image

from orbkeeper.content.directories import GAME_CONTENT
from orbkeeper.modes.climb.simulation import bot as climb_bot
from orbkeeper.modes.defenders.round_file import RoundFile
from orbkeeper.modes.defenders.simulation.bot import Expert
from orbkeeper.screens.launch_options import LaunchOptions
from orbkeeper.simulation.clock import TICKS_PER_SECOND
from tests.support.editor_driver import EditorDriver
from tests.support.game_driver import GameDriver, complete_chapters
from tests.support.virtual_display import virtual_display

SIZE, FPS = (960, 540), 10
Frames = Iterator[Image.Image]


def _record_frames(
    driver: GameDriver, seconds: float, play: Callable[[float], object] | None = None
) -> Frames:
    for _ in range(round(seconds * FPS)):
        driver.game.toasts.clear()
        (play or driver.advance_time)(1 / FPS)
        yield driver.take_screenshot()


def _record_game(driver: GameDriver) -> Frames:
    game = driver.game
    complete_chapters(driver, 4)
    yield from _record_frames(driver, 0.8)
    game.screens.top_screen.menu.focus = "Mountain Climb"
    yield from _record_frames(driver, 1.6)
    game.navigator.open_mode(
        "defenders",
        LaunchOptions(round_path=game.content.snapshot.get_all(RoundFile)[2].path, start_seconds=Decimal(42)),
    )
    expert = Expert()
    driver.advance_time(4.5, expert)
    yield from _record_frames(driver, 2.2, lambda seconds: driver.advance_time(seconds, expert))
    game.input_state.device = "keys"
    game.navigator.open_mode("climb", LaunchOptions(level="howling-face"))
    driver.attach_climb_bot(climb_bot.Expert())
    driver.advance_time(22)
    yield from _record_frames(driver, 1.8)
    game.navigator.open_mode("trials", LaunchOptions(level="tower_run", difficulty=1))
    driver.attach_trials_bot("expert")
    driver.advance_time(14)
    yield from _record_frames(driver, 1.8)
    driver.open_outpost(9, "spire", "swarm", "scythe", "stone-wall", scrap=420)
    driver.run_outpost_bot(21)
    yield from _record_frames(driver, 1.8)
    driver.open_mine_after_bot("casual", 1500)
    driver.hold_mine_key(2)
    yield from _record_frames(driver, 1.4, driver.hold_mine_key)


def _record_drag(
    editor_driver: EditorDriver,
    start: tuple[float, float],
    by: tuple[float, float],
    settle: Callable[[], object],
) -> Frames:
    editor_driver.press_mouse(start)
    for step in range(1, 16):
        editor_driver.move_pointer((start[0] + by[0] * step / 15, start[1] + by[1] * step / 15))
        settle()
        yield editor_driver.take_screenshot()
    editor_driver.release_mouse()
    settle()
    yield from [editor_driver.take_screenshot()] * 10


def _record_editor(editor_driver: EditorDriver) -> Frames:
    editor_driver.wait_for_bots()
    editor_driver.tab.timeline.axes.pan_to(36)
    editor_driver.session.transport.seek(44 * TICKS_PER_SECOND)
    editor_driver.press("space")
    for _ in range(15):
        editor_driver.run_frames(1, 1 / FPS)
        yield editor_driver.take_screenshot()
    editor_driver.press("space")
    yield from _record_drag(
        editor_driver,
        editor_driver.locate_timeline_position(45.6, 270),
        (-60, -45),
        editor_driver.wait_for_verdict,
    )
    editor_driver.click("###top-mine")
    editor_driver.wait_for_forecast()
    yield from _record_drag(
        editor_driver,
        editor_driver.locate_widget("###generators.4.cost"),
        (280, 0),
        lambda: editor_driver.run_frames(6),
    )


@click.command(help=__doc__)
@click.argument(
    "out", type=click.Path(dir_okay=False, path_type=Path), default="docs/pictures/orbkeeper.webp"
)
def main(out: Path) -> None:
    def resize_frames(frames: Frames) -> list[Image.Image]:
        return [frame.resize(SIZE, Image.Resampling.LANCZOS) for frame in frames]

    with virtual_display(1440, 810) as display, tempfile.TemporaryDirectory() as temp_directory:
        os.environ.update(
            DISPLAY=display,
            XDG_STATE_HOME=temp_directory,
            XDG_CACHE_HOME=temp_directory,
            XDG_CONFIG_HOME=temp_directory,
        )
        content = shutil.copytree(GAME_CONTENT, Path(temp_directory, "my-content"))
        with GameDriver(
            content, Path(temp_directory, "saves"), LaunchOptions(has_explicit_seed=True)
        ) as driver:
            frames = resize_frames(_record_game(driver))
        with EditorDriver(content, sorted((content / "rounds").iterdir())[2]) as editor_driver:
            editor_driver.resize(1440, 810)
            frames += resize_frames(_record_editor(editor_driver))
    frames[0].save(out, save_all=True, append_images=frames[1:], duration=1000 // FPS, loop=0, quality=55)
    click.echo(f"{out}: {len(frames) / FPS:.0f} s, {out.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
