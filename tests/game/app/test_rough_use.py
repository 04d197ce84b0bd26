"""Extreme content and odd art."""

import pytest
from PIL import Image

from orbkeeper.content.directories import GAME_ASSETS
from orbkeeper.graphics.sheet_grids import get_sheet_grid
from orbkeeper.modes.defenders.simulation.replay import Playback
from orbkeeper.simulation.replay import load_replay
from tests.support.defenders_builders import EXTREME_ROUNDS, write_rounds


def open_round_screens(driver):
    """Open every screen of a round and return the played run."""
    driver.click("Rounds", "Practise 1")
    driver.press("RIGHT", "ESCAPE")
    driver.click("Play 1", "Start")
    run = driver.game.screens.scene.defence
    while driver.screen_name != "ResultScreen":
        driver.press("A")
        driver.advance_time(0.45)
    driver.click("Replay", "Time", "Back", "Menu", "Replays")
    assert driver.screen_name == "ReplaysScreen"
    return run


@pytest.mark.parametrize(
    ("name", "spell_count"),
    [*((name, 250) for name in EXTREME_ROUNDS), pytest.param("pile", 2000, marks=pytest.mark.stress)],
)
def test_extreme_content_renders_on_every_screen(open_game, content_root, name, spell_count):
    write_rounds(content_root, a=EXTREME_ROUNDS[name].replace("count: 2000", f"count: {spell_count}"))
    driver = open_game()
    driver.game.settings.text_size = 150
    run = open_round_screens(driver)
    assert Playback(load_replay(driver.game.session.replays.list_paths()[0])).finish().hits == run.hits


def test_single_pixel_ui_frames_render(open_game, content_root):
    write_rounds(content_root, a=EXTREME_ROUNDS["most"])
    for path in (GAME_ASSETS / "sprites").rglob("*.png"):
        mine = content_root / "assets" / path.relative_to(GAME_ASSETS)
        mine.parent.mkdir(parents=True, exist_ok=True)
        Image.new("P", get_sheet_grid(path.relative_to(GAME_ASSETS).as_posix())).save(mine)
    driver = open_game()
    assert open_round_screens(driver).outcome == "won"
    assert driver.game.content.diagnostics == []
