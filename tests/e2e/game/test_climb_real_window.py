"""Mountain Climb in its own process, with real keys."""

import json
import time

from orbkeeper.graphics import palette
from tests.support.climb_builders import build_climb_yaml
from tests.support.real_game import GameProcess, run_xdotool

# Every rock is aimed, and the first is dodged by whoever has left the middle by then.
CLIMB = build_climb_yaml(dodge=1, aimed=1, together=1, every=10, warn=2, ledge_every=0, helmet_every=0)
# Left, top, right, bottom.
TABLE, DUST = (440, 190, 590, 218), (230, 0, 410, 40)


def test_climb_is_playable_from_splash_to_defeat_and_victory(display, content, tmp_path):
    def read_scores():
        saved = json.loads((tmp_path / "saves/profiles/profile/save.json").read_text())
        return [
            (score_entry["name"], score_entry["points"], score_entry["won"])
            for score_entry in saved["scores"].get("climb", {}).get("a", [])
        ]

    def is_score_table_visible():
        return game.get_color_fraction(palette.INK, TABLE) > 0.8

    def tap_keys(*keys):
        for key in keys:
            game.press(key)
            time.sleep(0.15)

    (content / "climb.yaml").write_text(CLIMB)
    run_xdotool("mousemove", 1599, 899)
    arguments = ("play", "climb", "--seed", "1", "--content", content, "--saves", tmp_path / "saves")
    game = GameProcess(display, tmp_path / "log.txt", *arguments)
    try:
        game.take_focus()
        tap_keys("Down", "Return", "2", "Return", "Up", "Return", "Return", "Return")
        # Until the cliff's first frame is drawn, the previous screen can be mistaken for the score table.
        game.wait_until(read_scores)
        game.wait_until(is_score_table_visible)
        assert read_scores() == [("Player2", -5, False)]
        game.wait_until(lambda: game.press("r") or not is_score_table_visible())
        game.wait_until(lambda: game.get_color_fraction(palette.FLAME, DUST) > 0.002)
        run_xdotool("keydown", "Left")
        game.wait_until(lambda: len(read_scores()) == 2)
        run_xdotool("keyup", "Left")
        game.wait_until(is_score_table_visible)
        assert read_scores() == [("Player2", 5, True), ("Player2", -5, False)]
        assert game.terminate() == 0
    finally:
        run_xdotool("keyup", "Left")
        game.kill()
