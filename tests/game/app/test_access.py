"""Accessibility requirements, checked in every mode on the shipped content."""

import numpy as np
import pytest
from arcade import key

from orbkeeper.content.directories import GAME_CONTENT
from orbkeeper.persistence.save import Save
from orbkeeper.screens.launch_options import LaunchOptions
from orbkeeper.ui.overlay import Overlay
from orbkeeper.ui.theme import Icon
from tests.support.game_driver import GameDriver
from tests.support.menu_drivers import Gamepad, Keyboard, Mouse

ACTION = ["defenders", "outpost", "climb", "trials"]
MODES = [*ACTION, "mine"]


@pytest.fixture(scope="module")
def window(display, tmp_path_factory):
    """A window shared by all tests, since opening one would dominate the run time."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(GameDriver, "is_rendering", False)
        driver = GameDriver(
            GAME_CONTENT, tmp_path_factory.mktemp("saves"), LaunchOptions(has_explicit_seed=True)
        )
    with driver:
        driver.window.set_size(640, 360)
        driver.window.dispatch_events()
        yield driver


@pytest.fixture
def driver(window):
    game = window.game
    game.session.replace_save(Save(name="Player"), game.content.snapshot)
    game.bindings.reset()
    game.settings.game_speed = game.settings.shake = game.settings.flash = game.settings.text_size = 100
    game.input_state.device = "keys"
    return window


def start_mode(driver, mode):
    """Start a mode. Return a getter for its simulation state, which has a `tick` in action modes."""
    game = driver.game
    game.navigator.open_mode(mode, LaunchOptions(level={"climb": "goat-path", "trials": "tanks"}.get(mode)))
    driver.run_frames()
    if mode in ("defenders", "outpost"):
        driver.press("ENTER")
    scene, name = (
        game.screens.scene,
        {"defenders": "defence", "outpost": "outpost", "trials": "run"}.get(mode, mode),
    )
    driver.advance_time(0.1)
    return lambda: getattr(scene.model if mode == "mine" else scene, name)


def record_draw_calls(driver, method):
    """The first argument of each call to one of the overlay's methods, in one frame."""
    observed, real = [], getattr(Overlay, method)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Overlay, method, lambda ui, *a, **k: (observed.append(a[0]), real(ui, *a, **k))[1])
        driver.run_frames(delta_time=0)
    return observed


def wait_for(driver, condition):
    for _ in range(60 * 60):
        if condition():
            return
        driver.window.game_view.on_update(1 / 60)
    raise AssertionError(f"Still on {driver.screen_name}")


@pytest.mark.parametrize("mode", ACTION)
def test_losing_focus_pauses_with_play_in_view_and_one_key_retries(driver, mode):
    state = start_mode(driver, mode)
    run, tick = state(), state().tick
    driver.window.game_view.on_deactivate()
    driver.advance_time(0.5)
    assert (driver.screen_name, run.tick) == ("PauseScreen", tick)
    assert max(widget.rect.right for widget in driver.game.screens.top_screen.menu.widgets.values()) < 150
    driver.press("R")
    assert driver.game.screens.is_in_gameplay and state() is not run


@pytest.mark.parametrize("mode", ACTION)
def test_half_speed_plays_half_as_many_ticks(driver, mode):
    run = start_mode(driver, mode)()
    driver.game.settings.game_speed, tick = 50, run.tick
    driver.advance_time(1)
    assert run.tick - tick == pytest.approx(30, abs=1)


@pytest.mark.parametrize("device", [Keyboard, Gamepad, Mouse])
@pytest.mark.parametrize("mode", MODES)
def test_each_device_reaches_home_at_largest_text_size(driver, mode, device):
    driver.game.settings.text_size = 150
    start_mode(driver, mode)
    player = device(driver)
    if mode in ACTION:
        player.pause()
    for box in (widget.rect for widget in player.menu.widgets.values()):
        assert 0 <= box.left < box.right <= 640 and 0 <= box.top < box.bottom <= 360
    if between := {"climb": "Cliffs", "trials": "Tower"}.get(mode):
        player.choose(between)
    assert "Home" in record_draw_calls(driver, "draw_text")
    scene = driver.game.screens.scene
    player.choose("Menu")
    assert driver.game.screens.scene is not scene and not driver.game.screens.scene.is_realtime


@pytest.mark.parametrize("mode", MODES)
def test_prompts_show_the_bound_key_and_then_the_pads_button(driver, mode):
    for action, name in (("tree", "J"), ("pause", "K"), ("retry", "L"), ("mine", "M"), ("goal", "O")):
        driver.game.bindings.bind(action, name)
    start_mode(driver, mode)

    def get_prompts():
        driver.advance_time(1)
        return set(record_draw_calls(driver, "draw_keycap"))

    if mode in ACTION:
        driver.press("K")
    assert get_prompts() == ({"J", "L"} if mode in ACTION else {"J", "M", "O"})
    for lean in ((0, 1), (0, 0)):
        Gamepad(driver).move_stick("dpad", *lean)
    assert get_prompts() == ({"Back", "Y"} if mode in ACTION else {"Back", "X", "L3"})


def test_night_won_below_full_speed_is_flagged(driver):
    outpost = start_mode(driver, "outpost")()
    driver.game.settings.game_speed = 80
    outpost.tick = outpost.plan.ticks - 2
    driver.advance_time(2.5)
    assert "Held at 80% speed." in " ".join(record_draw_calls(driver, "draw_text"))
    driver.game.settings.game_speed = 100
    driver.game.navigator.open_mode("outpost")
    assert Icon.SNAIL in record_draw_calls(driver, "draw_icon")


def play_until_impact(driver, mode):
    """Play up to a moment that both shakes and flashes."""
    state = start_mode(driver, mode)
    if mode == "mine":
        state().save.counters["mine.mined"] = 10**10
        driver.game.screens.scene.dig_deeper()
        driver.advance_time(0.4)
    elif mode == "outpost":
        # To the first wave, and past the empty field before it.
        state().tick = state().plan.arrivals[0].tick
        wait_for(driver, lambda: state().hero.hurt_at > 0)
    elif mode == "trials":
        wait_for(
            driver, lambda: state().game and state().game.get_seconds_since(state().game.hero.hurt_at) < 0.05
        )
    else:
        wait_for(driver, lambda: state().hits)
    driver.run_frames()


@pytest.mark.parametrize("mode", MODES)
def test_shake_and_flash_obey_their_settings(driver, mode):
    play_until_impact(driver, mode)
    settings, full = driver.game.settings, np.asarray(driver.take_screenshot())
    for name in ("shake", "flash"):
        setattr(settings, name, 0)
        assert (np.asarray(driver.take_screenshot()) != full).any(), name
        setattr(settings, name, 100)
    assert (np.asarray(driver.take_screenshot()) == full).all()


def count_max_flashes(images, rate, side=40):
    """Return the maximum flash count per second of any region.

    A flash is a rise and fall of 10% of full luminance.
    """
    light = np.array(
        [
            ((np.asarray(image) / np.float32(255)) ** 2.2 @ (0.2126, 0.7152, 0.0722))
            .reshape(360 // side, side, -1, side)
            .mean((1, 3))
            for image in images
        ]
    )
    extreme, direction, turns = light[0], np.zeros_like(light[0]), []
    for now in light:
        turned = (abs(now - extreme) >= 0.1) & (np.sign(now - extreme) != direction)
        direction = np.where(turned, np.sign(now - extreme), direction)
        extreme = np.where((now - extreme) * direction > 0, now, extreme)
        turns.append(turned)
    return max(np.sum(turns[start : start + rate], axis=0).max() for start in range(len(turns))) / 2


def test_flash_detector_detects_strobe():
    assert count_max_flashes([np.full((360, 640, 3), 255 * (n % 2)) for n in range(9)], 8) == 4


def test_rapid_clicking_in_frenzy_does_not_flash(driver):
    mine = start_mode(driver, "mine")()
    mine.save.diamonds = 10**4
    driver.click("Diamond Frenzy")
    assert mine.frenzy_left

    def capture_images():
        for frame in range(20):
            (driver.window.on_key_release if frame % 2 else driver.window.on_key_press)(key.SPACE, 0)
            driver.window.game_view.on_update(1 / 20)
            yield driver.take_screenshot()

    assert count_max_flashes(capture_images(), 20) <= 3
