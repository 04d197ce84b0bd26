"""The Mine in its own process, with real keys and clicks, and a real kill."""

import json
import subprocess
import sys

from orbkeeper.graphics import palette
from orbkeeper.persistence.profile import Profile
from orbkeeper.persistence.save import Save
from tests.support.real_game import GameProcess, run_xdotool

DIAMOND, BACKGROUND = (118, 224), (126, 15)
CLICK_UPGRADES = [(290, 72 + 57 * row) for row in range(3)]
AUTO_CLICKERS = [(480, 72 + 57 * row) for row in range(5)]
# Left, top, right, bottom.
WALL, TOAST = (445, 332, 620, 347), (50, 118, 220, 144)


def test_mine_progress_persists_after_process_kill(display, tmp_path):
    saves = tmp_path / "saves"
    # Enough for a frenzy and one of everything, given ten clicks and then two in the frenzy.
    Profile(saves / "profiles" / "profile").write(Save(name="Tester", diamonds=60 + 1755 - 10 - 2 * 7))

    def read_save():
        return json.loads((saves / "profiles/profile/save.json").read_text())

    def start():
        run_xdotool("mousemove", 1599, 899)
        games.append(GameProcess(display, tmp_path / "log.txt", "play", "mine", "--saves", saves))
        games[-1].take_focus()
        return games[-1]

    games = []
    try:
        game = start()
        assert game.get_color_fraction(palette.NAVY, WALL) > 0.8
        game.press(*["space"] * 10)
        game.wait_until(lambda: game.get_color_fraction(palette.VIOLET, TOAST) > 0.3)
        with game.suspend_process():
            for position in [CLICK_UPGRADES[2], DIAMOND, DIAMOND, *CLICK_UPGRADES[:2], *AUTO_CLICKERS]:
                game.click(*position)
        everything = dict.fromkeys(
            ["fortune", "tool", "villager", "creeper", "warden", "wither", "dragon"], 1
        )
        game.wait_until(lambda: read_save()["mine"]["owned"] == everything)
        game.click(*BACKGROUND)
        game.wait_until(lambda: game.get_color_fraction(palette.WHITE, WALL) > 0.8)

        run_xdotool("keydown", "space")
        clicks = int(read_save()["counters"]["mine.clicks"])
        game.wait_until(lambda: int(read_save()["counters"]["mine.clicks"]) >= clicks + 5)
        game.kill()
        run_xdotool("keyup", "space")

        left = read_save()
        command = [sys.executable, "-m", "orbkeeper", "stats", "--json", "--saves", saves]
        stats = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
        assert (stats["profile"], stats["diamonds"]) == ("Tester", left["diamonds"])
        assert {"first-strike", "dragon", "frenzy"} <= set(left["achievements"])

        game = start()
        assert game.get_color_fraction(palette.WHITE, WALL) > 0.8
        game.wait_until(lambda: int(read_save()["diamonds"]) >= int(left["diamonds"]) + 341)
        assert game.terminate() == 0
        assert (read_save()["mine"]["owned"], read_save()["counters"]["mine.frenzies"]) == (everything, "1")
    finally:
        run_xdotool("keyup", "space")
        for game in games:
            game.kill()
