"""The mountain that is the main menu."""

import shutil
from dataclasses import replace
from itertools import permutations
from math import dist

import pytest

from orbkeeper.app.home.layout import SHIP, TRAILS
from orbkeeper.app.home.mountain import draw_land, draw_landmarks
from orbkeeper.app.home.progress_summary import ProgressSummary, WinCount
from orbkeeper.app.home.signs import SIGNS
from orbkeeper.app.home.walker import SPEED, Walker
from orbkeeper.content.directories import GAME_CONTENT, Assets
from orbkeeper.graphics.scene3d.lighting import DAY
from orbkeeper.graphics.scene3d.models import Models
from orbkeeper.graphics.scene3d.scene import Scene
from orbkeeper.simulation.camera import WALL_CAMERA
from orbkeeper.ui.actions import Pointer
from tests.support.game_driver import complete_chapters
from tests.support.menu_drivers import Mouse, find_focus_paths


def test_hero_path_between_landmarks_is_continuous():
    for start, end in permutations(TRAILS, 2):
        walker = Walker(start)
        for step in range(200):
            before = walker.position
            # Change the destination during the walk.
            walker.walk_toward("trials" if 10 < step < 20 else end, 0.05)
            assert dist(before, walker.position) <= SPEED * 0.05 + 1e-9
        assert (walker.position, walker.heading) == (TRAILS[end][-1], None)


def test_each_kind_of_progress_changes_the_mountain():
    models = Models(Assets(GAME_CONTENT), pytest.fail)

    def render_scene(standing):
        scene = Scene(models, WALL_CAMERA, DAY)
        draw_landmarks(scene, 1, standing)
        draw_land(scene)
        return tuple(scene.outlined + scene.opaque)

    start = ProgressSummary(fissures=3)
    changes = [{}, {"mined": 5000}, {"mined": 10**9}, {"depth": 1}, {"fissures": 4}, {"extractors": 1}]
    changes += [{"repair_fraction": step / 6} for step in range(1, 7)]
    changes += [{name: WinCount(won, 3)} for name in ("rounds", "cliffs", "stages") for won in (1, 2, 3)]
    assert len({render_scene(replace(start, **change)) for change in changes}) == len(changes)


def test_mode_without_content_has_no_sign_and_disabled_landmark(open_game):
    driver = open_game()
    menu, tower = driver.game.screens.top_screen.menu, SIGNS["trials"].landmark
    assert menu.focus == "Play"
    assert not {"Trials", "Outpost", "Journey"} & menu.widgets.keys()
    Mouse(driver).click(tower.x, tower.y)
    assert driver.screen_name == "HomeScene"
    assert Mouse(driver).choose("Credits") == "CreditsScreen"


def test_home_is_navigable_by_keys_and_mouse_at_each_repair_stage(open_game, content_root):
    shutil.rmtree(content_root)
    shutil.copytree(GAME_CONTENT, content_root)
    driver = open_game()
    complete_chapters(driver, 3)
    game, home = driver.game, driver.game.screens.top_screen
    standing = home.view.progress
    assert (standing.repair_fraction, standing.cliffs, standing.extractors) == (0.5, WinCount(2, 3), 3)
    assert home.menu.focus == "Next goal"
    for game.settings.text_size in (150, 100):
        driver.run_frames()
        for name in home.menu.widgets:
            home.menu.focus = name
            assert find_focus_paths(home.menu).keys() == home.menu.widgets.keys()
    home.menu.focus = "Play"
    for key, reached in [
        ("RIGHT", "Diamond Mine"), ("UP", "Mountain Climb"), ("RIGHT", "Trials"), ("DOWN", "Outpost"),
        ("LEFT", "Diamond Mine"), ("LEFT", "Play"), ("DOWN", "Next goal"),
    ]:  # fmt: skip
        driver.press(key)
        assert home.menu.focus == reached
    for mode_id, sign in SIGNS.items():
        game.queue_input(Pointer(sign.landmark.x, sign.landmark.y - 10))
        driver.run_frames()
        assert (home.menu.focus, home.selected_mode_id) == (sign.widget_name, mode_id)

    fixed = replace(standing, repair_fraction=1)
    home.view.update(0.1, fixed, "mine", True)
    assert home.view.seconds_since_repair == 0
    home.view.update(3, fixed, "mine", True)
    keel, flag = (home.view.get_camera(0).to_screen((SHIP[0], y, SHIP[2]))[1] for y in (1.8, 13.5))
    assert 0 < flag < keel < 0.55 * 360

    Mouse(driver).click(SIGNS["mine"].landmark.x, SIGNS["mine"].landmark.y)
    assert driver.screen_name == "MineScene"


def test_sign_captions_come_from_each_modes_progress(open_game, content_root):
    shutil.rmtree(content_root)
    shutil.copytree(GAME_CONTENT, content_root)
    driver = open_game()
    complete_chapters(driver, 3)
    session = driver.game.session
    session.save.diamonds = 1
    session.save.outpost.night = 7
    captions = {
        mode_id: session.modes[mode_id].format_summary(session.snapshot, session.save, scientific=False)
        for mode_id in SIGNS
    }
    assert captions["mine"] == "1 diamond"
    assert captions["outpost"] == "Night 7 is next"
    assert captions["climb"] == "2 of 3 cliffs climbed"
    assert captions["defenders"].endswith(" rounds won")
    assert captions["trials"].endswith(" of 3 stages cleared")
