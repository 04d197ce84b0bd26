"""Random input at every screen of the game, while its content is being changed."""

import importlib
import pkgutil
import random
from collections.abc import Callable, Container, Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from unittest.mock import patch

from pyglet.math import Vec2

import orbkeeper
from orbkeeper.graphics.canvas import HEIGHT, WIDTH
from orbkeeper.persistence.settings import SettingsFile
from orbkeeper.screens.launch_options import LaunchOptions
from orbkeeper.screens.screen import Screen
from orbkeeper.simulation.replay import load_replay
from orbkeeper.ui.actions import ACTIONS
from tests.stress.harness.content_mutator import ContentMutator
from tests.stress.harness.exception_recorder import ExceptionRecorder, find_leaf_subclasses
from tests.stress.harness.game_routes import GameRoutes, get_screen_name
from tests.stress.harness.monkey import ActionWeights, InputStatistics, Monkey, run_on_all_screens
from tests.stress.harness.result import StressResult
from tests.support.game_driver import GameDriver

# By pyglet's symbol names.
KEYS = [action.key.removeprefix("Key").replace("Digit", "_") for action in ACTIONS.values()]
KEYS += ["UP", "DOWN", "LEFT", "RIGHT", "ENTER", "SPACE"] * 2
KEYS += ["ESCAPE", "BACKSPACE", "EQUAL", "MINUS", "TAB", "LCOMMAND"]
PAD = ("a", "a", "a", "b", "x", "y", "start", "back", "guide", "leftshoulder", "rightshoulder", "leftstick")
TEXTS = ("a", "é", "守", " ", "'", "/", ".", "\r", "\0", "😀", "\u202e", "W" * 60, "%s{}")
LEFT, MIDDLE, RIGHT = 1, 2, 4


def find_screen_classes() -> set[type]:
    for module in pkgutil.walk_packages(orbkeeper.__path__, "orbkeeper."):
        importlib.import_module(module.name)
    return find_leaf_subclasses(Screen)


class GameMonkey(Monkey):
    standard_sizes = ((640, 360), (640, 360), (1280, 720))

    def __init__(
        self, driver: GameDriver, rng: random.Random, recorder: ExceptionRecorder, statistics: InputStatistics
    ) -> None:
        # Importing this needs a display.
        from pyglet.window import key

        super().__init__(driver, rng, recorder, statistics)
        self.game, self.routes = driver.game, GameRoutes(driver, rng)
        self.game.navigator.quit = lambda: None
        self._keys: list[int] = [getattr(key, name) for name in KEYS]
        self._odd_keys = [*key._key_names, key.user_key(11), key.user_key(200), 0]
        self._held: set[int] = set()
        self._snapshot = self.game.content.snapshot

    @cached_property
    def action_weights(self) -> ActionWeights:
        keys: ActionWeights = {self._tap: 22, self._hold: 8, self._type: 3}
        mouse: ActionWeights = {
            self._click: 24,
            self._drag: 6,
            self._move: 5,
            self._press_or_release_mouse: 3,
            self._scroll: 4,
        }
        pad: ActionWeights = {self._pad_button: 9, self._move_stick: 7, self._unplug: 0.3}
        return {**keys, **mouse, **pad, self.resize: 0.5, self.change_focus: 0.5}

    @cached_property
    def burst_actions(self) -> Container[Callable[[], object]]:
        return self._tap, self._type, self._move, self._scroll, self._move_stick

    @cached_property
    def screen_names(self) -> list[str]:
        return sorted(map(get_screen_name, find_screen_classes()))

    @property
    def current_screen(self) -> str:
        return get_screen_name(type(self.game.screens.top_screen))

    def navigate_to(self, screen_name: str) -> None:
        # What is still waiting for a frame was meant for the screen that is being left.
        while self.game.input_queue:
            self.driver.run_frames()
        if self.rng.random() < 0.15:
            self.routes.change_progress()
        self.routes.seconds = 0
        if way := self.routes.by_screen.get(screen_name):
            way()
        self.statistics.navigation_cost[screen_name] += 4 * self.routes.seconds
        self.driver.run_frames()

    def advance_time(self) -> None:
        rng = self.rng
        if rng.random() < 0.01:
            for _ in range(20):
                self.window.game_view.on_update(0.13)
        # Several events come between some frames, but not so many that they pile up.
        if rng.random() < 0.4:
            self.driver.run_frames(delta_time=rng.choice((0, 1 / 144, 1 / 60, 1 / 60, 0.05, 0.1, 0.3)))
        while len(self.game.input_queue) > 8:
            self.driver.run_frames()
        if self.game.content.snapshot is not self._snapshot:
            self._snapshot = self.game.content.snapshot
            self.statistics.content_version_count += 1
            self.log_event("reloaded")

    def mutate_content(self, mutator: ContentMutator) -> str:
        content, part = self.game.content, self.current_screen.partition(".")[0]
        stem = {"menus": "achievements", "home": "journey", "story": "journey"}.get(part, part)
        played = getattr(getattr(self.game.screens.scene, "round", None), "path", None)
        return mutator.mutate_content(played or content.directory / f"{stem}.yaml", bool(content.diagnostics))

    def check_files(self) -> None:
        game, complaints = self.game, list[str]()
        game.session.save_changes()
        if game.session.profile.read().save != game.session.save:
            complaints.append("The save does not read back as it was")
        for profile in game.library.list_profiles():
            complaints += filter(None, [profile.read().corruption])
            for replay in profile.replay_directory.glob("*.replay"):
                load_replay(replay)
        game.settings_file.write()
        SettingsFile(game.library.settings_path, complaints)
        for complaint in complaints:
            self.recorder.report(complaint)

    def _point(self) -> tuple[float, float]:
        """Mostly on a widget, and sometimes outside the window."""
        rng, widgets = self.rng, list(self.game.screens.top_screen.menu.widgets.values())
        x, y = rng.uniform(-20, WIDTH + 20), rng.uniform(-20, HEIGHT + 20)
        if widgets and rng.random() < (0.1 if self.game.screens.is_in_gameplay else 0.75):
            box = rng.choice(widgets).rect
            x, y = box.left + rng.random() * box.width, box.y
        left, bottom, width, height = self.window.game_view.letterbox
        return round(left + x * width / WIDTH), round(bottom + (HEIGHT - y) * height / HEIGHT)

    def _tap(self) -> None:
        symbol = self.rng.choice(self._odd_keys if self.rng.random() < 0.1 else self._keys)
        self.dispatch_event("on_key_press", symbol, 0)
        self.dispatch_event("on_key_release", symbol, 0)

    def _hold(self) -> None:
        symbol = self.rng.choice(self._keys + sorted(self._held) * 12)
        self._held ^= {symbol}
        self.dispatch_event("on_key_press" if symbol in self._held else "on_key_release", symbol, 0)

    def _type(self) -> None:
        self.dispatch_event("on_text", self.rng.choice(TEXTS))

    def _move(self) -> None:
        self.dispatch_event("on_mouse_motion", *self._point(), 0, 0)

    def _click(self) -> None:
        at, button = self._point(), RIGHT if self.rng.random() < 0.08 else LEFT
        self.dispatch_event("on_mouse_press", *at, button, 0)
        self.dispatch_event("on_mouse_release", *at, button, 0)

    def _press_or_release_mouse(self) -> None:
        event = self.rng.choice(("on_mouse_press", "on_mouse_release"))
        self.dispatch_event(event, *self._point(), self.rng.choice((LEFT, LEFT, MIDDLE, RIGHT)), 0)

    def _drag(self) -> None:
        self.dispatch_event("on_mouse_press", *self._point(), LEFT, 0)
        for _ in range(2):
            self.dispatch_event("on_mouse_drag", *(at := self._point()), 0, 0, LEFT, 0)
        self.advance_time()
        self.dispatch_event("on_mouse_release", *at, LEFT, 0)

    def _scroll(self) -> None:
        self.dispatch_event("on_mouse_scroll", *self._point(), 0, self.rng.choice((-30, -1, 0, 0.2, 1, 30)))

    def _pad(self, event: str, *arguments: object) -> None:
        self.log_event(f"gamepad {event}{arguments}")
        getattr(self.window.game_view.devices, event)(*arguments)

    def _pad_button(self) -> None:
        self._pad("on_gamepad_button", name := self.rng.choice(PAD), True)
        if self.rng.random() < 0.8:
            self._pad("on_gamepad_button", name, False)

    def _move_stick(self) -> None:
        rng = self.rng
        lean = Vec2(*(rng.choice((-1, 0, 0, 1, rng.uniform(-1, 1))) for _ in range(2)))
        match rng.choice(("leftstick", "rightstick", "dpad", "lefttrigger", "righttrigger")):
            case "dpad":
                self._pad("on_gamepad_stick", "dpad", *round(lean))
            case "leftstick" | "rightstick" as stick:
                self._pad("on_gamepad_stick", stick, *lean)
            case trigger:
                self._pad("on_gamepad_trigger", trigger, abs(lean.x))

    def _unplug(self) -> None:
        self._pad("on_gamepad_lost")


@contextmanager
def open_monkey(
    content: Path, rng: random.Random, recorder: ExceptionRecorder, statistics: InputStatistics
) -> Iterator[GameMonkey]:
    launch = LaunchOptions(seed=rng.getrandbits(31), has_explicit_seed=True)
    with (
        patch.object(GameDriver, "is_rendering", False),
        GameDriver(content, content.parent / "saves", launch) as driver,
    ):
        yield GameMonkey(driver, rng, recorder, statistics)


def run_full(seed: int, input_count: int) -> Iterator[StressResult]:
    return run_on_all_screens("game", open_monkey, seed, input_count)
