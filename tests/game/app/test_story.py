import numpy as np
import pytest

from orbkeeper.app.story.shot_loader import load_shot_script
from orbkeeper.journey.schema import SHOTS
from orbkeeper.ui.actions import Pointer
from tests.support.journey_builders import build_journey_yaml, record_wins
from tests.support.menu_drivers import Gamepad, Keyboard

SCENES = "opening: [{shot: theft, says: 'Run, {name}!'}, {shot: chase}]\nending: [{shot: sale}]\n"


@pytest.fixture
def write_journey(content_root):
    def write_journey(scenes=SCENES):
        (content_root / "journey.yaml").write_text(build_journey_yaml(["round: a"], ["round: b"]) + scenes)

    write_journey()
    return write_journey


def finish_cutscene(driver):
    session = driver.game.session
    record_wins(session.save, "defenders", "a", "b")
    session.journey.advance()
    driver.run_frames(2)


def test_opening_plays_once_before_home_is_drawn(write_journey, open_game):
    driver = open_game(mode="defenders")
    game = driver.game
    assert driver.screen_name != "StoryScene"
    game.navigator.open_home()
    assert driver.screen_name == "StoryScene"
    driver.run_frames()
    assert not [path for path in game.content.sprites.models._loaded_models if "home/" in path]
    game.session.save.name = "{name} {0} %s"
    assert game.screens.top_screen.caption == "Run, {name} {0} %s!"
    driver.run_frames(2, delta_time=4)
    assert (game.screens.top_screen.index, game.session.save.journey.scenes) == (1, [])
    driver.run_frames(2, delta_time=4)
    assert driver.screen_name == open_game().screen_name == "HomeScene"


def test_cutscene_can_be_skipped_replayed_and_continues_after_file_deletion(
    write_journey, open_game, content_root
):
    driver = open_game()
    game = driver.game
    for action in ("release", "press", "release"):
        assert game.screens.top_screen.index == 0
        game.queue_input(Pointer(320, 180, action))
        driver.run_frames(2)
    assert game.screens.top_screen.index == 1
    driver.click("Skip", "Journey")
    assert "Ending" not in game.screens.top_screen.menu.widgets
    for device in (Keyboard, Gamepad):
        assert device(driver).choose("Opening") == "StoryScene"
        device(driver).send_command("confirm")
        assert game.screens.top_screen.index == 1
        driver.press("ESCAPE")
        assert driver.screen_name == "JourneyScreen"
    assert game.session.save.journey.scenes == ["opening"]
    driver.click("Opening")
    (content_root / "journey.yaml").unlink()
    driver.wait_until(lambda: not game.session.journey)
    driver.press("ENTER")
    assert game.screens.top_screen.index == 1
    driver.press("ENTER")
    assert driver.screen_name == "HomeScene"


def test_the_ending_comes_between_the_earlier_cards_and_the_last(write_journey, open_game):
    write_journey("ending: [{shot: sale}]\n")
    driver = open_game()
    assert driver.screen_name == "HomeScene"
    finish_cutscene(driver)
    assert driver.game.screens.top_screen.chapter.id == "c1"
    assert Keyboard(driver).choose("Onward") == "StoryScene"
    driver.press("ESCAPE")
    assert driver.game.screens.top_screen.chapter.id == "c2"
    assert Keyboard(driver).choose("Onward", "Journey", "Ending") == "StoryScene"


def test_every_shot_draws_throughout_and_the_crash_obeys_the_settings(write_journey, open_game):
    write_journey(f"opening: [{', '.join(f'{{shot: {shot}}}' for shot in (*SHOTS, 'crash'))}]\n")
    driver = open_game()
    game, scene = driver.game, driver.game.screens.top_screen
    for index in range(len(SHOTS)):
        while scene.index == index:
            driver.run_frames(delta_time=0.8)
    assert not game.content.diagnostics

    def capture_image(shake, flash):
        game.settings.shake, game.settings.flash = shake, flash
        return np.array(driver.take_screenshot(), int)

    scene.age = load_shot_script("crash").cues[-1].time + 0.01
    still, shaken, lit = capture_image(0, 0), capture_image(100, 0), capture_image(0, 100)
    assert (still != shaken).any() and lit.mean() > still.mean() + 30
    scene.script = scene.script._replace(cues=())
    assert (capture_image(100, 100) == still).all()
