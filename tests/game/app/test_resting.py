"""An unfocused game earns normally, draws at a low rate, and resumes on any change."""

import shutil
import weakref

import pytest

from orbkeeper.content.directories import GAME_CONTENT


def count_frames(driver, seconds):
    """Return the number of frames drawn at the window's requested rate."""
    window, drawn = driver.window, []
    window.push_handlers(on_draw=lambda: drawn.append(1))
    while seconds > 1e-6:
        seconds -= (step := window._update_rate)
        window._run_frame(step)
    window.pop_handlers()
    return len(drawn)


@pytest.fixture
def unfocused_driver(open_game, content_root):
    shutil.copy(GAME_CONTENT / "mine.yaml", content_root)
    driver = open_game(mode="mine")
    driver.open_mine_after_bot("casual", 60)
    # As under pyglet's own loop.
    driver.window._enable_event_queue = False
    driver.window.game_view.on_deactivate()
    driver.advance_time(3.1)
    return driver


def test_idle_game_earns_full_income_at_low_frame_rate(unfocused_driver):
    save, mine = unfocused_driver.game.session.save, unfocused_driver.game.screens.scene.model.mine
    before = save.diamonds
    assert 1 <= count_frames(unfocused_driver, 10) <= 3
    assert save.diamonds - before == pytest.approx(10 * mine.per_second / 10**12, abs=1) != 0
    unfocused_driver.window.game_view.on_hide()
    assert count_frames(unfocused_driver, 10) == 0
    unfocused_driver.window.dispatch_event_now("on_show")
    unfocused_driver.window.game_view.on_activate()
    unfocused_driver.advance_time(5)
    assert count_frames(unfocused_driver, 0.25) == 15


def test_edit_ends_idle_throttle_immediately(unfocused_driver, content_root):
    import pyglet

    mine = content_root / "mine.yaml"
    mine.write_text(mine.read_text().replace("name: Villager", "name: Pillager"))
    unfocused_driver.wait_until(
        lambda: (
            pyglet.app.platform_event_loop.dispatch_posted_events()
            or not unfocused_driver.window.game_view.idle_throttle.is_idle
        )
    )
    assert count_frames(unfocused_driver, 0.25) == 15
    assert unfocused_driver.game.screens.scene.model.mine.spec.generators[0].name == "Pillager"


def test_exited_scene_is_freed_immediately(open_game):
    driver = open_game()
    driver.advance_time(0.1)
    driver.game.navigator.open_mode("defenders")
    driver.advance_time(0.1)
    scene = weakref.ref(driver.game.screens.scene)
    driver.game.navigator.open_home()
    driver.advance_time(1)
    assert scene() is None
