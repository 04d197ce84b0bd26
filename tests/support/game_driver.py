"""Drive the game's window frame by frame, with player inputs and a simulated clock."""

import gc
import itertools
import time
from bisect import bisect_right
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import Any
from unittest.mock import patch

from PIL import Image

from orbkeeper.app.launch import create_window
from orbkeeper.journey.schema import JourneyFile
from orbkeeper.modes.climb.simulation import bot as climb_bot
from orbkeeper.modes.defenders.simulation.bot import Bot, Observation, get_observation
from orbkeeper.modes.defenders.simulation.rules import ShieldInput
from orbkeeper.modes.mine.schema import MineFile
from orbkeeper.modes.mine.simulation.bot import run_bot
from orbkeeper.modes.outpost.schema import OutpostFile
from orbkeeper.modes.outpost.simulation import bot as outpost_bot
from orbkeeper.modes.outpost.simulation.state import OutpostInput
from orbkeeper.modes.trials.simulation import bot as trials_bot
from orbkeeper.persistence.achievements import list_earnable_achievements
from orbkeeper.persistence.save import OutpostSave, Record, Save
from orbkeeper.screens.launch_options import LaunchOptions
from orbkeeper.simulation.bearings import bearing_to_offset
from orbkeeper.simulation.replay import Replay
from orbkeeper.ui.actions import Pointer, Stick
from orbkeeper.upgrades.rules import Tree
from orbkeeper.upgrades.schema import TreeFile

FRAME_SECONDS = 1 / 60
_window_counter = itertools.count(1)


def collect_closed_windows() -> None:
    """Run a full collection on every 15th call. Each window calls gc.freeze, which retains earlier ones."""
    if next(_window_counter) % 15 == 0:
        gc.unfreeze()
        gc.collect()


def capture_window(window: Any) -> Image.Image:
    import arcade

    window.dispatch_event_now("on_draw")
    window.ctx.screen.use(force=True)
    return arcade.get_image().convert("RGB")


class ReplayBot:
    """A bot that returns the inputs recorded in `replay`."""

    def __init__(self, replay: Replay) -> None:
        self._inputs = replay.inputs

    def compute_input(self, sight: Observation) -> ShieldInput:
        bot_orders = bisect_right(self._inputs, sight.tick + 1, key=lambda each: each[0])
        return (
            ShieldInput(self._inputs[bot_orders - 1][1][0], self._inputs[bot_orders - 1][1][1])
            if bot_orders
            else ShieldInput()
        )


class GameDriver:
    # If false, the drawing code runs, but rasterization is disabled until a screenshot is taken.
    is_rendering = True

    def __init__(self, content: Path, saves: Path, launch: LaunchOptions | None = None) -> None:
        collect_closed_windows()
        self.window = create_window(content, saves, launch or LaunchOptions())
        # Typed loosely, since a caller knows which screen it has opened.
        self.game: Any = self.window.game
        self._render_patches = ExitStack()
        if not self.is_rendering:
            self._disable_rendering()
        self.run_frames()

    def __enter__(self) -> GameDriver:
        return self

    def __exit__(self, *error: object) -> None:
        self.window.shut_down()
        self.window.close()

    def _disable_rendering(self) -> None:
        from pyglet.graphics.api.gl import GL_RASTERIZER_DISCARD, glDisable, glEnable

        context: Any = self.window.context
        # The GL driver detects a resize at a buffer swap, so swap once when rendering resumes.
        self._render_patches.callback(context.present)
        self._render_patches.enter_context(patch.object(context, "present", lambda: None))
        glEnable(GL_RASTERIZER_DISCARD)
        self._render_patches.callback(glDisable, GL_RASTERIZER_DISCARD)
        # A background cached while rendering is disabled is blank.
        self._render_patches.callback(setattr, self.window.game_view._canvas, "background_cache", None)

    @property
    def screen_name(self) -> str:
        return type(self.game.screens.top_screen).__name__

    def run_frames(self, frame_count: int = 1, delta_time: float = FRAME_SECONDS) -> None:
        """Update by `delta_time` seconds and draw, `frame_count` times."""
        for _ in range(frame_count):
            self.window.game_view.on_update(delta_time)
            self.window.game_view.on_draw()
            self.window.flip()

    def advance_time(self, seconds: float, bot: Bot | None = None) -> None:
        """Simulate `seconds` and draw only the last frame. `bot`, if given, controls both sticks."""
        for _ in range(round(seconds / FRAME_SECONDS)):
            if bot:
                self.send_bot_input(bot)
            self.window.game_view.on_update(FRAME_SECONDS)
        self.run_frames(delta_time=0)

    def send_bot_input(self, bot: Bot) -> None:
        if defence := getattr(self.game.screens.top_screen, "defence", None):
            for side, bearing in enumerate(bot.compute_input(get_observation(defence))[:2]):
                if bearing is not None:
                    self.game.queue_input(Stick(side, *bearing_to_offset(bearing, 1)))

    def wait_until(self, predicate: Callable[[], object], timeout_seconds: float = 20) -> None:
        """Run frames with delta_time=0 until `predicate` is true, or raise TimeoutError."""
        deadline = time.monotonic() + timeout_seconds
        while not predicate():
            if time.monotonic() > deadline:
                raise TimeoutError(f"predicate is false after {timeout_seconds} s on {self.screen_name}")
            time.sleep(0.02)
            self.run_frames(delta_time=0)

    def press(self, *keys: str) -> None:
        from pyglet.window import key

        for name in keys:
            self.window.on_key_press(getattr(key, name), 0)
            self.window.on_key_release(getattr(key, name), 0)
            self.run_frames(2)

    def click(self, *widgets: str) -> None:
        for name in widgets:
            box = self.game.screens.top_screen.menu.widgets[name].rect
            for event in (
                Pointer(box.x, box.y),
                Pointer(box.x, box.y, "press"),
                Pointer(box.x, box.y, "release"),
            ):
                self.game.queue_input(event)
            self.run_frames(2)

    def hold_mine_key(self, seconds: float) -> None:
        """Hold Space for `seconds`."""
        from pyglet.window import key

        self.window.on_key_press(key.SPACE, 0)
        self.advance_time(seconds)
        self.window.on_key_release(key.SPACE, 0)
        self.run_frames(delta_time=0)

    def open_mine_after_bot(self, player: str, seconds: int) -> None:
        """Open the Mine with the save of the bot `player` after `seconds` of play."""
        snapshot = self.game.content.snapshot
        self.game.session.replace_save(
            run_bot(snapshot.get(MineFile), list_earnable_achievements(snapshot), player, seconds).save,
            snapshot,
        )
        self.game.toasts.clear()
        self.game.navigator.open_mode("mine")
        self.advance_time(0.3)

    def open_outpost(self, night: int, *nodes: str, scrap: int | None = None) -> None:
        """Open the day before `night`, with `nodes` and their prerequisites granted."""
        snapshot = self.game.content.snapshot
        tree = Tree(snapshot.get(TreeFile), Save(name="Bot", outpost=OutpostSave(night=night, scrap=scrap)))
        tree.grant_nodes(nodes)
        self.game.session.replace_save(tree.save, snapshot)
        self.game.toasts.clear()
        self.game.navigator.open_mode("outpost")
        self.advance_time(0.3)

    def attach_outpost_bot(self) -> None:
        """Replace device input in the Outpost scene with the expert bot's."""
        controls, bot = self.game.screens.scene.controls, outpost_bot.Bot("expert")

        def get_bot_input(outpost: Any) -> Any:
            bot_orders = (
                bot.compute_input(outpost)
                if self.game.screens.top_screen is self.game.screens.scene
                and not self.game.screens.scene.is_ending
                else OutpostInput()
            )
            controls.tool, controls.aim = bot_orders.tool, bot_orders.aim
            return bot_orders

        controls.get_input = get_bot_input

    def run_outpost_bot(self, seconds: float) -> None:
        self.attach_outpost_bot()
        self.advance_time(seconds)

    def attach_trials_bot(self, player: str) -> None:
        """Replace device input in the current Trials run with that of the bot `player`."""
        scene, bot = self.game.screens.scene, trials_bot.Bot(player)
        scene.controls.get_input = lambda card, at_once=False: bot.compute_input(scene.run)

    def attach_climb_bot(self, bot: climb_bot.Bot) -> None:
        """Replace device input on the current cliff with that of `bot`."""
        self.game.screens.scene.controls.get_input = bot.compute_input

    def render_frame(self) -> None:
        self._render_patches.close()
        self.run_frames(delta_time=0)
        self._disable_rendering()

    def take_screenshot(self) -> Image.Image:
        self._render_patches.close()
        return capture_window(self.window)


def capture_screens(
    content: Path,
    saves: Path,
    size: tuple[int, int],
    text_size: int,
    launch: LaunchOptions,
    visit: Callable[[GameDriver], Iterator[str]],
) -> Iterator[tuple[str, Image.Image]]:
    """Yield (name, screenshot) for each name that `visit` yields."""
    with GameDriver(content, saves, launch) as driver:
        driver.window.set_size(*size)
        driver.window.dispatch_events()
        driver.game.settings.text_size = text_size
        for name in visit(driver):
            yield name, driver.take_screenshot()


def complete_chapters(driver: GameDriver, chapters: int) -> None:
    """Open the main menu with the first `chapters` chapters complete and no pending notifications."""
    game, save = driver.game, Save(name="Bot")
    snapshot = game.content.snapshot
    for chapter in snapshot.require(JourneyFile).chapters[:chapters]:
        for goal in chapter.goals:
            if goal.level:
                save.records.setdefault(goal.mode_id, {})[goal.level[1]] = Record(wins=1)
            else:
                save.raise_counter(goal.counter, goal.goal)
        save.journey.told.append(chapter.id)
    save.journey.scenes = ["opening", "ending"]
    save.mine.depth = save.counters.get("mine.depth", 0)
    save.outpost.night = save.counters.get("outpost.nights", 0) + 1
    save.outpost.extractors = {
        each.id: 1 for each in snapshot.require(OutpostFile).extractors.fissures[:chapters]
    }
    game.session.replace_save(save, snapshot)
    game.session.journey.advance()
    game.navigator.open_home()
    driver.advance_time(0.3)
    game.toasts.clear()
