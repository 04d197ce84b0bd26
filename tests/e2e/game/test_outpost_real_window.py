"""The Outpost and the tree in their own process, with real keys and clicks."""

import json
import time

from orbkeeper.graphics import palette
from orbkeeper.modes.outpost import field
from orbkeeper.modes.outpost.simulation.bot import Bot, play_night
from orbkeeper.modes.outpost.simulation.rules import Outpost
from tests.support.mine_builders import parse_spec
from tests.support.outpost_builders import create_tree_with_nodes
from tests.support.real_game import GameProcess, run_xdotool

OUTPOST = """format: 1
wreck: 1
scrap: 32
extractors: {rate: 20, fissures: [{id: a, name: A, at: [5, 5], cost: 0}]}
enemies: [{id: imp, name: Imp, health: 7, speed: 200, damage: 5}]
nights:
  - {name: One, seconds: 2, waves: []}
  - {name: Two, seconds: 4, waves: [{at: 0, enemy: imp, count: 1, from: north}]}
"""
RING = [(x, y) for x in range(13, 19) for y in range(7, 11) if (x, y) not in field.WRECK_CELLS]
SPEAR, CUTLASS = (224, 53), (288, 77)
# Left, top, right, bottom.
RESULT = (220, 130, 420, 200)


def test_earn_nebulite_buy_and_equip_a_weapon_and_build_a_wall_that_stops_an_enemy(
    display, content, tmp_path
):
    def read_save():
        return json.loads((tmp_path / "saves/profiles/profile/save.json").read_text())

    def tap_keys(*keys):
        game.press(*keys)
        time.sleep(0.2)

    (content / "outpost.yaml").write_text(OUTPOST)
    run_xdotool("mousemove", 1599, 899)
    game = GameProcess(
        display, tmp_path / "log.txt", "play", "outpost", "--content", content, "--saves", tmp_path / "saves"
    )
    try:
        game.take_focus()
        # Out of the wall's way.
        run_xdotool("keydown", "s")
        tap_keys("Return")
        game.wait_until(lambda: read_save()["nebulite"] == "80")
        run_xdotool("keyup", "s")
        game.wait_until(lambda: game.get_color_fraction(palette.NIGHT, RESULT) > 0.4)
        tap_keys("u")
        game.click(*SPEAR)
        game.wait_until(
            lambda: (
                read_save()["tree"]
                == {"paid": {"spear": "60"}, "equipped": {"melee": "spear"}, "blueprints": []}
            )
        )
        for position, name in ((CUTLASS, "cutlass"), (SPEAR, "spear")):
            game.click(*position)
            game.wait_until(lambda name=name: read_save()["tree"]["equipped"]["melee"] == name)
        assert read_save()["nebulite"] == "20"
        tap_keys("Escape")
        tap_keys("Escape")

        def is_wall_complete():
            missing = set(RING) - {
                (structure["x"], structure["y"]) for structure in read_save()["outpost"]["built"]
            }
            for cell in missing:
                game.click(*map(int, field.get_cell_center(cell)))
                time.sleep(0.12)
            return not missing

        game.wait_until(is_wall_complete)
        tap_keys("Return")
        game.wait_until(lambda: read_save()["outpost"]["night"] == 3)
        assert sum(structure["health"] < 1 for structure in read_save()["outpost"]["built"]) >= 1
        assert game.terminate() == 0
    finally:
        run_xdotool("keyup", "s")
        game.kill()

    # Without the wall, that night is lost.
    tree = create_tree_with_nodes()
    tree.save.outpost.night = 2
    assert not play_night(Outpost(parse_spec(OUTPOST), tree.build_loadout(), tree.save), Bot("idle")).won
