"""Tutorial hints: their conditions, positions and dismissal."""

import pytest

from orbkeeper.content.directories import GAME_CONTENT
from orbkeeper.modes.defenders.round_file import RoundFile
from orbkeeper.modes.defenders.simulation.bot import create_bot
from orbkeeper.modes.defenders.view.hazards import compute_distance
from orbkeeper.modes.outpost import field
from orbkeeper.persistence.rewards import LevelReport
from orbkeeper.persistence.save import OutpostSave, Save
from orbkeeper.screens.launch_options import LaunchOptions
from orbkeeper.screens.tutorial.input_pictures import InputPicture
from orbkeeper.simulation.bearings import bearing_to_offset
from orbkeeper.ui.actions import Pointer
from orbkeeper.ui.overlay import Rect
from tests.support.game_driver import GameDriver
from tests.support.menu_drivers import Gamepad, Keyboard


@pytest.fixture(scope="module")
def window(display, tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(GameDriver, "is_rendering", False)
        with GameDriver(
            GAME_CONTENT, tmp_path_factory.mktemp("saves"), LaunchOptions(has_explicit_seed=True)
        ) as driver:
            yield driver


@pytest.fixture
def driver(window):
    game = window.game
    game.session.replace_save(Save(name="Player"), game.content.snapshot)
    game.bindings.reset()
    game.input_state.device = "keys"
    return window


def get_active_hint(driver, seconds=2.0):
    driver.run_frames()
    driver.advance_time(seconds)
    return (cue := driver.game.screens.scene.tutorial.hint) and cue.name


def play_round(driver, index):
    driver.game.navigator.open_mode(
        "defenders", LaunchOptions(round_path=driver.game.content.snapshot.get_all(RoundFile)[index].path)
    )
    driver.run_frames()
    driver.press("ENTER")
    return driver.game.screens.scene


def test_mine_shows_one_hint_at_a_time_and_completes_it_once(driver, monkeypatch):
    sounds = []
    monkeypatch.setattr(driver.game.audio, "play", lambda name, **_: sounds.append(name))
    driver.game.navigator.open_mode("mine")
    assert get_active_hint(driver) == "strike"
    driver.press(*["SPACE"] * 10)
    assert (get_active_hint(driver), sounds.count("lesson")) == ("hire", 1)
    # Following only the hint is sufficient.
    for _ in range(6):
        if not driver.game.screens.scene.model.mine.per_second:
            label = driver.game.screens.scene.tutorial.hint.inputs[0].label
            driver.press({"→": "RIGHT", "←": "LEFT", "↑": "UP", "↓": "DOWN"}.get(label, label.upper()))
    driver.game.navigator.open_mode("mine")
    assert (get_active_hint(driver), sounds.count("lesson")) == (None, 2)
    assert driver.game.session.save.learned == ["mine.strike", "mine.hire"]


def test_round_hint_shows_input_for_marked_spell(driver):
    driver.game.bindings.bind("first_right", "L")
    tutorial = play_round(driver, 0).tutorial
    assert (get_active_hint(driver, 6.5), tutorial.hint.inputs) == ("turn", [InputPicture("key", "L")])
    Gamepad(driver).move_stick("leftstick", 0, 1)
    driver.run_frames()
    assert tutorial.hint.inputs[-1] == InputPicture("stick", "L", ((1, 0),))


def test_hint_overlaps_no_attack(driver):
    scene, observed = play_round(driver, 2), 0
    while not scene.defence.outcome:
        driver.advance_time(0.2)
        for attack in scene.defence.announced if scene.tutorial.hint and scene.tutorial.bubble_rect else ():
            x, y = bearing_to_offset(
                attack.bearing_at(scene.defence.tick), compute_distance(attack, scene.defence.tick)
            )
            assert not scene.tutorial.bubble_rect.intersects(Rect.from_centre(320 + x, 180 + y, 16, 16))
            observed += 1
    assert observed > 10


def test_hint_is_skipped_if_action_is_already_performed(driver):
    tutorial, bot = play_round(driver, 0).tutorial, create_bot("expert", 0)
    for _ in range(14 * 60):
        driver.send_bot_input(bot)
        driver.window.game_view.on_update(1 / 60)
        assert not tutorial.hint
    assert tutorial.is_learned("turn")


def test_advanced_save_shows_no_hints(driver):
    game = driver.game
    counters = {"mine.clicks": 99, "tree.nodes": 1, "trials.met": 3}
    game.session.replace_save(
        Save(name="Old", counters=counters, outpost=OutpostSave(night=6)), game.content.snapshot
    )
    for mode in ("mine", "trials", "outpost"):
        game.navigator.open_mode(mode)
        assert get_active_hint(driver, 1) is None
    driver.press("U")
    assert get_active_hint(driver, 1) is None


def test_outpost_skips_ignored_hint_and_marks_new_fissure_until_dusk(driver):
    game = driver.game
    game.session.record_level(LevelReport("climb", ("goat-path",), won=True, hits=1, seconds=60))
    game.navigator.open_mode("outpost")
    game.queue_input(Pointer(400, 260))
    assert [get_active_hint(driver), get_active_hint(driver, 12)] == ["move", "wall"]
    (fissure,) = game.screens.scene.new_fissures
    at = game.screens.scene.tutorial.hint.target
    for action in ("press", "release"):
        game.queue_input(Pointer(at.x, at.y, action))
    assert get_active_hint(driver) == "night"
    game.session.save.diamonds = fissure.cost
    assert get_active_hint(driver) == "extractor"
    assert game.screens.scene.tutorial.hint.target.contains_point(*field.get_cell_center(fissure.at))
    driver.press("ENTER")
    assert game.screens.scene.new_fissures == []


def test_climb_hint_is_below_climber_and_tree_hint_shows_exit(driver):
    game = driver.game
    game.navigator.open_mode("climb", LaunchOptions(level="goat-path"))
    assert (get_active_hint(driver, 1), game.screens.scene.tutorial.bubble_rect.top > 320) == ("move", True)
    game.session.save.nebulite = 30
    driver.press("U")
    assert get_active_hint(driver, 1) == "buy"
    Keyboard(driver).choose(
        next(id for id, state in game.screens.scene.model.states.items() if state == "affordable")
    )
    assert get_active_hint(driver) == "leave"
    driver.press("U")
    assert {"tree.buy", "tree.leave"} <= set(game.session.save.learned)


def test_only_third_consecutive_loss_shows_difficulty_hint(driver):
    play_round(driver, 1)
    output = []
    for _ in range(4):
        while driver.screen_name == "PlayScene":
            driver.window.game_view.on_update(0.05)
        driver.run_frames()
        output.append(driver.game.screens.top_screen.result.difficulty_hint)
        driver.press("R")
    assert [bool(text) for text in output] == [False, False, True, False]
    assert "game speed" in output[2] and "shield assist" in output[2]
