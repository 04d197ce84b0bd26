import shutil

import pytest

from orbkeeper.content.directories import GAME_CONTENT
from tests.support.defenders_builders import build_round_yaml, build_spell_row, write_rounds
from tests.support.journey_builders import build_journey_yaml
from tests.support.menu_drivers import Gamepad, Keyboard
from tests.support.mine_builders import PLAIN

REWARD = {"reward": "{diamonds: 500, relics: 1}"}


@pytest.fixture
def open_journey(open_game, content_root):
    def open_journey(*chapters):
        (content_root / "mine.yaml").write_text(PLAIN)
        (content_root / "journey.yaml").write_text(build_journey_yaml(*chapters))
        return open_game()

    return open_journey


@pytest.mark.parametrize("device", [Keyboard, Gamepad])
def test_confirm_alone_leads_from_home_through_a_goal_to_the_next(open_journey, device):
    driver = open_journey(["round: a", "counter: mine.clicks, goal: 2"])
    player = device(driver)
    for _ in range(2):
        player.send_command("confirm")
    driver.advance_time(8)
    assert (driver.screen_name, driver.game.toasts.current.text) == ("ResultScreen", "Goal 1.1")
    player.send_command("confirm")
    assert driver.screen_name == "MineScene"


def test_chapter_is_rewarded_immediately_and_shown_once_across_restart(open_journey, open_game):
    driver = open_journey(["counter: mine.clicks, goal: 2", REWARD], ["round: a"])
    driver.press("N", "N", "SPACE")
    assert (
        driver.screen_name == "MineScene" and "Next goal" not in driver.game.screens.top_screen.menu.widgets
    )
    driver.press("SPACE")
    assert driver.game.session.save.diamonds == 502
    driver = open_game()
    assert Keyboard(driver).choose() == "ChapterScreen" and driver.game.session.save.diamonds == 502
    assert Keyboard(driver).choose("Onward", "Onward") == "HomeScene"
    assert open_game().screen_name == "HomeScene"


def test_an_edit_changes_the_goal_in_the_running_game(open_journey, content_root):
    driver = open_journey(["round: a"], ["round: b"])
    driver.click("Journey")
    (content_root / "journey.yaml").write_text(
        build_journey_yaml(["counter: mine.clicks, goal: 9", "round: gone"])
    )
    driver.wait_until(lambda: driver.game.session.next_goal.mode_id == "mine")
    driver.run_frames()
    assert [name for name in driver.game.screens.top_screen.menu.widgets if name.startswith("Goal")] == [
        "Goal c1g1"
    ]
    (content_root / "journey.yaml").unlink()
    driver.wait_until(lambda: driver.screen_name == "HomeScene")
    driver.run_frames()
    assert "Next goal" not in driver.game.screens.top_screen.menu.widgets


def test_tree_over_paused_round_offers_no_goal_that_exits_round(open_journey, content_root):
    for name in ("tree.yaml", "outpost.yaml"):
        shutil.copy(GAME_CONTENT / name, content_root)
    driver = open_journey(["round: a"])
    driver.press("U")
    assert "Next goal" in driver.game.screens.top_screen.menu.widgets
    driver.press("N", "ENTER", "U", "N")
    assert (
        driver.screen_name == "TreeScene" and "Next goal" not in driver.game.screens.top_screen.menu.widgets
    )


def test_repeated_losses_advance_goal_and_show_climb_instructions(open_journey, content_root):
    shutil.copy(GAME_CONTENT / "climb.yaml", content_root)
    driver = open_journey(["round: b", "cliff: goat-path"])
    driver.press("N", "ENTER")
    driver.advance_time(8)
    driver.press("R")
    driver.advance_time(8)
    driver.press("N")
    assert driver.screen_name == "InstructionsScreen"
    driver.press("ENTER")
    assert driver.game.screens.is_in_gameplay


def test_a_round_played_before_its_chapter_sets_no_record(open_game, content_root):
    write_rounds(content_root, d=build_round_yaml(build_spell_row(1, "N")))
    (content_root / "journey.yaml").write_text(build_journey_yaml(["round: b"], ["round: d", {"opens": "d"}]))
    driver = open_game(mode="defenders", round_path=content_root / "rounds" / "d.yaml")
    driver.press("ENTER")
    driver.advance_time(8)
    assert driver.game.screens.top_screen.result.report.won and not driver.game.session.save.records
