"""The real window in its own process, with real keys, clicks and saved files."""

import json
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image

from orbkeeper.content.directories import GAME_ASSETS
from tests.support.defenders_builders import build_beam_row, build_round_yaml, build_spell_row, write_rounds
from tests.support.real_game import GameProcess, run_xdotool

# Parts of the screen: left, top, right, bottom.
EAST_OF_THE_RING = (362, 172, 374, 188)
CLOCK = (506, 10, 630, 40)
ORB = (315, 175, 325, 185)
ALERT = (150, 8, 490, 30)
PAUSE_MENU = (10, 240, 16, 330)
RESULT = (210, 130, 430, 200)
PROBLEMS = (80, 200, 560, 290)
MAGENTA = (255, 0, 255)
LONG = build_round_yaml(build_spell_row(590, "N"))


def get_fill_color(frame):
    with Image.open(GAME_ASSETS / "sprites" / "ui" / f"{frame}.png") as image:
        return image.convert("RGB").getpixel((image.width // 2, image.height // 2))


@pytest.fixture
def content_root(tmp_path):
    return write_rounds(tmp_path / "content", a=LONG)


@pytest.fixture
def launch_game(display, tmp_path, content_root):
    games = []

    def launch_game(*arguments):
        run_xdotool("mousemove", 1599, 899)
        options = ("--content", content_root, "--saves", tmp_path / "saves")
        games.append(GameProcess(display, tmp_path / "log.txt", *arguments, *options))
        games[-1].take_focus()
        return games[-1]

    yield launch_game
    for game in games:
        game.kill()


def is_visible(game, frame, box):
    return game.get_color_fraction(get_fill_color(frame), box) > 0.15


def read_record(tmp_path):
    save = json.loads((tmp_path / "saves/profiles/profile/save.json").read_text())
    return save["records"].get("defenders", {}).get("a")


def test_round_is_playable_from_main_menu_by_keyboard(launch_game, content_root, tmp_path):
    write_rounds(
        content_root,
        a=build_round_yaml(build_spell_row(1, "E"), build_beam_row(1, "NW", 0.5), count=2, lives=1),
        b=LONG,
    )
    game = launch_game()
    with game.suspend_process():
        game.press("Return", "space", "d", "Up+Left")
    won = game.wait_until(lambda: read_record(tmp_path))
    game.wait_until(lambda: is_visible(game, "panel", RESULT))
    assert (won["attempts"], won["wins"], won["best"]["hits"]) == (1, 1, 0)

    replay = tmp_path / "saves/profiles/profile/replays" / won["best"]["replay"]
    command = [sys.executable, "-m", "orbkeeper", "replay", replay, "--json"]
    repeated = json.loads(subprocess.check_output(command))
    assert (repeated["outcome"], repeated["hits"], repeated["diverged"]) == ("won", 0, False)

    # A retry with no keys shows that it was the keys that won.
    game.press("r")
    game.wait_until(lambda: read_record(tmp_path)["attempts"] == 2)
    assert read_record(tmp_path)["wins"] == 1
    assert game.terminate() == 0


def test_round_is_winnable_by_mouse(launch_game, content_root, tmp_path):
    write_rounds(content_root, a=build_round_yaml(build_spell_row(1, "NE"), lives=1), b=LONG)
    game = launch_game()
    with game.suspend_process():
        game.click(182, 251)
        game.click(510, 330)
        game.move_pointer(420, 80)
    assert game.wait_until(lambda: read_record(tmp_path))["wins"] == 1


def test_round_hot_reloads_with_every_save_method(launch_game, content_root):
    path, width = content_root / "rounds" / "a.yaml", LONG.replace("count: 1, arc: 60", "count: 2, arc: 180")
    game = launch_game("play", "defenders", "--at", "5")
    game.wait_until(lambda: is_visible(game, "plate", CLOCK))
    floor = game.get_pixels(*EAST_OF_THE_RING)

    def is_shield_visible():
        return np.any(game.get_pixels(*EAST_OF_THE_RING) != floor, axis=2).mean() > 0.5

    path.write_text(width)
    game.wait_for_log(f"reloaded {path}")
    game.wait_until(is_shield_visible)

    (content_root / "draft").write_text(LONG)
    (content_root / "draft").replace(path)
    game.wait_for_log(f"reloaded {path}")
    game.wait_until(lambda: not is_shield_visible())

    assert not is_visible(game, "panel", PAUSE_MENU)
    game.lose_focus()
    game.wait_until(lambda: is_visible(game, "panel", PAUSE_MENU))
    path.unlink()
    path.write_text(width)
    game.wait_for_log(f"reloaded {path}")
    game.wait_until(is_shield_visible)

    assert not is_visible(game, "alert", ALERT)
    path.write_text(LONG.replace("arc: 60", "arc: 600"))
    game.wait_for_log(f"rejected {path}:3:26: 'arc' must be 180 or less, not 600.")
    game.wait_until(lambda: is_visible(game, "alert", ALERT))
    assert is_shield_visible()

    path.write_text(LONG)
    game.wait_for_log(f"reloaded {path}")
    game.wait_until(lambda: not is_visible(game, "alert", ALERT) and not is_shield_visible())
    assert game.terminate() == 0


def test_game_starts_after_invalid_content_is_fixed_and_reloads_art(launch_game, content_root):
    path = write_rounds(content_root, a=LONG + "livs: 3\n") / "rounds" / "a.yaml"
    game = launch_game("play", "defenders", "--at", "5")
    game.wait_for_log(f"rejected {path}:6:1: Unknown key 'livs'.")
    game.wait_until(lambda: is_visible(game, "panel", PROBLEMS))
    path.write_text(LONG)
    game.wait_for_log(f"reloaded {path}")
    game.wait_until(lambda: not is_visible(game, "panel", PROBLEMS))

    orb = content_root / "assets" / "sprites" / "defenders" / "orb.png"
    orb.parent.mkdir(parents=True)
    Image.new("RGB", (256, 96), MAGENTA).save(content_root / "draft", "PNG")
    (content_root / "draft").replace(orb)
    game.wait_for_log(f"reloaded {orb}")
    game.wait_until(lambda: game.get_color_fraction(MAGENTA, ORB) == 1)

    orb.write_bytes(orb.read_bytes()[:60])
    game.wait_for_log(f"rejected {orb}:1:1: This is not a complete, valid PNG file.")
    game.wait_until(lambda: is_visible(game, "alert", ALERT))
    assert game.get_color_fraction(MAGENTA, ORB) == 1

    orb.unlink()
    game.wait_for_log(f"reloaded {orb}")
    game.wait_until(
        lambda: game.get_color_fraction(MAGENTA, ORB) == 0 and not is_visible(game, "alert", ALERT)
    )

    # Pause, up to Home, down to the bar, and right along it to Quit.
    game.press("Escape", "Up", "Return", "s", *"ddddd", "space")
    assert game.wait_for_exit() == 0
