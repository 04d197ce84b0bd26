"""The Mine and the gallery, in a window in this process."""

import shutil

import pytest

from orbkeeper.content.directories import GAME_CONTENT
from orbkeeper.ui.actions import Button
from tests.support.menu_drivers import Gamepad, Keyboard, Mouse
from tests.support.mine_builders import DIG, FRENZY, GEMS, PLAIN


@pytest.fixture
def open_mine(open_game, content_root):
    def open_mine(text=PLAIN + FRENZY + GEMS + DIG, diamonds=0, **launch):
        (content_root / "mine.yaml").write_text(text)
        shutil.copy(GAME_CONTENT / "achievements.yaml", content_root)
        driver = open_game(**{"mode": "mine", **launch})
        driver.game.session.save.diamonds += diamonds
        driver.run_frames()
        return driver

    return open_mine


def find_offer(driver, id):
    scene = driver.game.screens.scene
    return scene.model.build_offers(scene.game.settings.scientific).build_ware_offer(
        scene.model.mine.wares[id]
    )


@pytest.mark.parametrize("device", [Keyboard, Mouse, Gamepad])
def test_mine_is_fully_operable_with_one_device(open_mine, device):
    driver = open_mine(diamonds=20_000, mode=None)
    player, game = device(driver), driver.game
    save = game.session.save
    assert (
        player.choose("Diamond Mine", "Diamond", "fortune", "tool", "dragon", "Buy 10", "villager")
        == "MineScene"
    )
    assert save.mine.owned == {"fortune": 1, "tool": 1, "dragon": 1, "villager": 10}
    driver.advance_time(4)
    player.choose("Gem", "Diamond Frenzy", "Background")
    assert [save.counters[f"mine.{name}"] for name in ("clicks", "gems", "frenzies")] == [1, 1, 1]
    assert game.settings.light_wall
    assert player.choose("Achievements", "Next page", "Reload") == "GalleryScene"
    assert (
        player.choose("Back", "Settings", "Scientific numbers", "Back", "Dig Deeper", "Not yet")
        == "MineScene"
    )
    assert (save.mine.depth, game.settings.scientific) == (0, True)
    assert player.choose("Dig Deeper", "Dig!", "Menu") == "HomeScene"
    assert (save.mine.depth, save.mine.owned, save.diamonds) == (1, {}, 0)


def test_space_mines_once_a_press_or_steadily_when_held_and_never_buys(open_mine):
    driver = open_mine(diamonds=100)
    scene, save = driver.game.screens.scene, driver.game.session.save
    scene.menu.focus = "villager"
    for _ in range(30):
        driver.game.queue_input(Button(True, "SPACE", "mine", "confirm"))
        driver.game.queue_input(Button(False, "SPACE", "mine", "confirm"))
    driver.advance_time(4)
    assert (save.diamonds, save.mine.owned) == (130, {})
    driver.hold_mine_key(4.2)
    assert save.diamonds == 130 + 21
    assert scene.model.ledger.estimate_income(scene.model.mine) == 5 * scene.model.mine.per_click
    driver.game.queue_input(Button(True, action="mine"))
    driver.run_frames()
    driver.window.game_view.on_deactivate()
    driver.advance_time(2)
    assert (save.diamonds, scene.model.ledger.estimate_income(scene.model.mine)) == (152, 0)


def test_button_shows_price_actual_gain_and_wait_time(open_mine):
    driver = open_mine(PLAIN, diamonds=320)
    assert (find_offer(driver, "wither").is_available, find_offer(driver, "wither").wait_text) == (
        False,
        "5 clicks",
    )
    driver.click("tool", "villager", "dragon")
    fortune, dragon = find_offer(driver, "fortune"), find_offer(driver, "dragon")
    assert (fortune.is_available, fortune.gain, fortune.wait_text) == (True, "+2/click", "")
    assert (dragon.is_available, dragon.price, dragon.gain, dragon.wait_text) == (
        False,
        "1,000",
        "+256/s",
        "16:30",
    )


def test_mine_earns_during_round_and_defers_notifications_until_result(open_mine):
    driver = open_mine(diamonds=1000)
    game = driver.game
    driver.click("dragon", "Menu")
    game.toasts.clear()
    driver.click("Play", "Start")
    driver.advance_time(2.5)
    assert "pocketful" in game.session.save.achievements
    assert (driver.screen_name, game.toasts.current) == ("PlayScene", None)
    driver.advance_time(3)
    assert driver.screen_name == "ResultScreen" and "Pocketful" in game.toasts.current.text


def test_revealed_item_is_announced_once_and_has_no_button_before(open_mine):
    text = PLAIN.replace("rate: 256", "rate: 256, reveal: 2")
    driver = open_mine(text)
    driver.press("SPACE")
    assert "dragon" not in driver.game.screens.top_screen.menu.widgets
    driver.press("SPACE", "SPACE")
    assert "dragon" in driver.game.screens.top_screen.menu.widgets
    assert [toast.heading for toast in driver.game.toasts.queue] == ["New: Ender Dragon"]
    driver = open_mine(text)
    assert (driver.game.toasts.current, driver.game.toasts.queue) == (None, [])


def test_an_edit_takes_effect_at_once_and_keeps_diamonds_and_purchases(open_mine, content_root):
    driver = open_mine(PLAIN, diamonds=1000)
    game, path = driver.game, content_root / "mine.yaml"
    driver.click("creeper")
    path.write_text(PLAIN.replace("cost: 35", "cost: 400"))
    driver.wait_until(lambda: find_offer(driver, "creeper").price == "800")
    path.unlink()
    driver.wait_until(lambda: driver.screen_name == "HomeScene")
    assert "Diamond Mine" not in game.screens.top_screen.menu.widgets
    path.write_text(PLAIN)
    driver.wait_until(lambda: "Diamond Mine" in game.screens.top_screen.menu.widgets)
    driver.click("Diamond Mine")
    assert find_offer(driver, "creeper").price == "70"
    assert 965 <= game.session.save.diamonds < 965 + 4 * 60


def test_open_gallery_shows_new_achievement(open_mine, content_root):
    driver = open_mine()
    driver.press("SPACE", "SPACE")
    driver.click("Achievements")
    before = driver.take_screenshot()
    (content_root / "achievements.yaml").write_text(
        "format: 1\nachievements: [{id: two, name: Two, counter: mine.clicks, goal: 2}]"
    )
    driver.wait_until(lambda: "two" in driver.game.session.save.achievements)
    assert driver.take_screenshot().crop((0, 100, 640, 360)) != before.crop((0, 100, 640, 360))
    assert driver.game.session.save.achievements == ["first-strike", "two"]


def test_releasing_space_behind_gallery_stops_mining(open_mine):
    driver = open_mine()
    driver.game.queue_input(Button(True, action="mine"))
    driver.click("Achievements")
    driver.game.queue_input(Button(False, action="mine"))
    driver.click("Back")
    driver.advance_time(2)
    assert driver.game.session.save.diamonds == 1
