"""Every screen is reached from a new profile with one device, whose input comes from the X server."""

import time

import pytest

from orbkeeper.adapter.crash_handler import Crash
from orbkeeper.persistence.save import Save
from orbkeeper.persistence.save_library import SaveLibrary
from orbkeeper.registry import get_mode_progress
from orbkeeper.screens.launch_options import LaunchOptions
from orbkeeper.session.game_session import GameSession
from orbkeeper.ui.actions import Button, Pointer
from tests.stress.scenarios.random_game_input import find_screen_classes
from tests.support.defenders_builders import build_round_yaml, build_spell_row, write_rounds
from tests.support.game_driver import GameDriver
from tests.support.journey_builders import build_journey_yaml
from tests.support.menu_drivers import MenuDriver
from tests.support.mine_builders import DIG, PLAIN
from tests.support.real_game import TIMEOUT_SECONDS, run_xdotool

KEYS = {"confirm": "Return", "pause": "p", "up": "Up", "down": "Down", "left": "Left", "right": "Right"}


class Visitor(MenuDriver):
    def __init__(self, driver):
        super().__init__(driver)
        self.seen, self.events, game = set(), [], driver.game
        view, screens = driver.window.game_view, game.screens
        send, draw = game.queue_input, view.on_draw
        game.queue_input = lambda event: (self.events.append(event), send(event))
        view.on_draw = lambda: (self.seen.update({type(screens.top_screen), type(screens.scene)}), draw())
        self.window = driver.window._window
        run_xdotool("windowmove", "--sync", self.window, 0, 0, "windowfocus", "--sync", self.window)
        self.receive(lambda: True)

    def receive(self, arrived):
        deadline = time.monotonic() + TIMEOUT_SECONDS
        self.driver.window.dispatch_events()
        while not arrived():
            assert time.monotonic() < deadline, "The input never arrived"
            time.sleep(0.002)
            self.driver.window.dispatch_events()
        self.driver.run_frames(2)

    def wait_for(self, screen):
        for _ in range(200):
            if self.driver.screen_name == screen:
                # A result ignores the first presses, which were meant for play.
                return self.driver.advance_time(1)
            self.driver.advance_time(0.5)
        pytest.fail(f"Still on {self.driver.screen_name}, and not on {screen}")


class OnlyKeys(Visitor):
    def send_command(self, command):
        self.key(KEYS[command])

    def key(self, name):
        self.events.clear()
        run_xdotool("key", "--delay", 0, name)
        self.receive(lambda: any(isinstance(event, Button) and not event.down for event in self.events))

    def start_night(self):
        self.key("Return")

    def skip(self):
        self.key("Escape")

    def open_tree(self):
        self.key("u")

    def leave_tree(self):
        self.key("u")


class OnlyMouse(Visitor):
    def press(self, name):
        box, (left, bottom, width, height) = (
            self.menu.widgets[name].rect,
            self.driver.window.game_view.letterbox,
        )
        top = self.driver.window.height - bottom - height
        self.events.clear()
        run_xdotool(
            "mousemove",
            round(left + box.x * width / 640),
            round(top + box.y * height / 360),
            "click",
            "--delay",
            0,
            1,
        )
        self.receive(
            lambda: any(isinstance(event, Pointer) and event.kind == "release" for event in self.events)
        )

    def pause(self):
        self.press("Pause")

    def start_night(self):
        self.press("Start night")

    def skip(self):
        self.press("Skip")

    def open_tree(self):
        self.press("Upgrade Tree")

    def leave_tree(self):
        self.press("Back")


@pytest.fixture
def short_game(content):
    """Content for every mode, in which each win or loss takes a few seconds."""
    for path in (content / "rounds").iterdir():
        path.unlink()
    write_rounds(
        content,
        a=build_round_yaml(build_spell_row(1, "N"), finale=True),
        b=build_round_yaml(build_spell_row(1, "N")),
    )
    (content / "achievements.yaml").unlink()
    (content / "mine.yaml").write_text(PLAIN + DIG.replace("1000", "1"))
    story = "opening: [{shot: theft}]\nending: [{shot: sale}]\n"
    (content / "journey.yaml").write_text(build_journey_yaml(["round: a"], ["round: b"]) + story)
    outpost = (
        (content / "outpost.yaml").read_text().partition("\nnights:")[0].replace("wreck: 900", "wreck: 1")
    )
    nights = (
        f"  - {{name: Dark, seconds: {n}, waves: [{{at: 0, enemy: imp, count: 3}}]}}\n" for n in (5, 60)
    )
    (content / "outpost.yaml").write_text(outpost + "\nnights:\n" + "".join(nights))
    for name, old, new in (
        ("trials", "lives: 4", "lives: 1"),
        ("climb", "scene: meadow", "scene: meadow\n    intro: Up!"),
    ):
        path = content / f"{name}.yaml"
        path.write_text(path.read_text().replace(old, new))
    return content


def tour_home(player):
    player.driver.window.show_crash_notice(Crash("Your progress was saved.", "error.log"))
    player.driver.run_frames()
    player.press("Play on")
    player.driver.advance_time(1)
    player.skip()
    player.wait_for("HomeScene")
    player.choose("Journey", "Back", "Achievements", "Back", "Credits", "Back")
    player.choose("Settings", "Keys", "Back", "Back", "Profiles", "New profile", "Z", "Done")
    player.choose("Delete profile", "Keep it", "profile")
    player.open_tree()
    player.leave_tree()


def tour_defenders(player):
    player.choose("Rounds", "Practise 1", "Back", "Back", "Next goal", "Start")
    player.pause()
    player.press("Resume")
    player.wait_for("ResultScreen")
    player.choose("Replay", "Back", "Next goal", "Onward", "Onward", "Replays", "Back", "Next goal", "Start")
    player.wait_for("StoryScene")
    player.skip()
    player.wait_for("ChapterScreen")
    player.press("Onward")


def tour_mine(player):
    player.choose("Diamond Mine", "Diamond", "Diamond", "Dig Deeper", "Dig!", "Menu")


def tour_outpost(player):
    player.press("Outpost")
    player.start_night()
    player.wait_for("DawnScreen")
    player.press("Build")
    player.start_night()
    player.wait_for("FallScreen")
    player.press("Menu")


def tour_climb(player):
    player.choose("Mountain Climb", "Begin", "Next", "Climb!", "Climb!")
    player.wait_for("ResultScreen")
    player.choose("Replay", "Back")
    player.wait_for("ResultScreen")
    player.choose("Cliffs", "Scores", "Back", "Menu")


def tour_trials(player):
    player.choose("Trials", "Stage 1")
    player.wait_for("ResultScreen")
    player.choose("Tower", "Practice", "Back", "Timing", "Back", "Menu")


def tour_locked_profile(content_directory, device):
    """Start on a locked profile, and import one from another content directory. Return the screens seen."""
    SaveLibrary(None, content_directory.parent).create_profile().write(Save(name="Imported"))
    library = SaveLibrary(None, content_directory)
    other_game = GameSession(get_mode_progress(), library, library.create_profile(), [])
    with GameDriver(content_directory, None) as driver:
        player = device(driver)
        player.choose("Another profile", "Other folders", "Copy 1", "Back")
        assert (driver.game.session.save.name, driver.game.session.is_saving) == ("Imported", True)
    other_game.close()
    return player.seen


@pytest.mark.parametrize("device", [OnlyKeys, OnlyMouse])
def test_one_device_reaches_every_screen(display, short_game, tmp_path, device):
    # Away from the window, where it would hover.
    run_xdotool("mousemove", 1599, 899)
    with GameDriver(short_game, tmp_path / "saves", LaunchOptions(has_explicit_seed=True)) as driver:
        player = device(driver)
        for tour in (tour_home, tour_defenders, tour_mine, tour_outpost, tour_climb, tour_trials):
            tour(player)
            assert driver.screen_name == "HomeScene", tour.__name__
    (short_game / "mine.yaml").write_text("format: one")
    with GameDriver(short_game, tmp_path / "saves") as driver:
        stopped = device(driver)
    assert (
        find_screen_classes() - player.seen - stopped.seen - tour_locked_profile(short_game, device) == set()
    )
