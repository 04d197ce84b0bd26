"""The editor and a real game, running side by side."""

import numpy as np
from PIL import ImageGrab

from orbkeeper.graphics import palette
from tests.support.editor_driver import run_xdotool
from tests.support.real_game import run_xdotool as ask_x


def test_edit_reloads_in_game_launched_with_f5(editor_driver, display, sketch_round_path, user_directories):
    def get_game_state():
        return editor_driver.editor.context.game.state.kind

    def measure_moon_shield_color():
        """How much of the moon shield's colour the game shows where that shield starts."""
        run_xdotool("windowraise", game)
        pixels = np.asarray(ImageGrab.grab((580, 440, 700, 480), xdisplay=display).convert("RGB"))
        return int((pixels == palette.BLUE).all(axis=2).sum())

    sketch_round_path.write_text(sketch_round_path.read_text().replace("length: 8", "length: 600\nlives: 9"))
    editor_driver.wait_until(lambda: editor_driver.session.round.round.lives == 9)
    editor_driver.press("ctrl+l", "F5")
    editor_driver.wait_until(lambda: get_game_state() == "taken")
    (game,) = ask_x("search", "--sync", "--onlyvisible", "--name", "^Orbkeeper$").split()
    run_xdotool("windowmove", "--sync", game, 0, 0)
    before = measure_moon_shield_color()

    editor_driver.take_focus()
    editor_driver.click("##count")
    editor_driver.type_text("2")
    editor_driver.wait_until(lambda: measure_moon_shield_color() > before + 200)
    editor_driver.wait_until(lambda: get_game_state() == "taken")

    editor_driver.take_focus()
    editor_driver.press("ctrl+e")
    editor_driver.type_text("format: [", then="ctrl+s")
    editor_driver.wait_until(lambda: get_game_state() == "rejected")
    assert sketch_round_path.name in editor_driver.editor.context.game.state.detail
    editor_driver.press("ctrl+a")
    editor_driver.click("###file1")
    editor_driver.press("ctrl+z")
    editor_driver.wait_until(lambda: get_game_state() == "taken")

    editor_driver.press("F5")
    editor_driver.wait_until(lambda: ask_x("getwindowfocus").strip() == game)
    assert ask_x("search", "--onlyvisible", "--name", "^Orbkeeper$").split() == [game]
    assert not (user_directories / "data").exists()
