"""Designing the tree and the Outpost in the real window."""

import json
import time
import zlib

import numpy as np

from orbkeeper.system.ipc import list_running_games
from tests.support.editor_driver import EditorDriver, run_xdotool
from tests.support.real_game import run_xdotool as ask_x

# The root's shots cannot miss, and deal negligible damage.
TREE = """\
format: 1
pricing: {base: 30, per_damage: 0}
nodes:
  - id: sling
    name: Sling
    branch: ranged
    at: [0, 0]
    icon: tree/sling
    weapon: {damage: 0.01, cooldown: 0.2, reach: 700, speed: 400, homing: 3600}
  - {id: boots, name: Boots, branch: works, at: [6, 4], icon: tree/boots, works: {speed: 0.1}}
"""
OUTPOST = """\
format: 1
extractors: {rate: 0}
enemies: [{id: imp, name: Imp, health: 400, speed: 100, damage: 0}]
nights:
  - {name: One, seconds: 60, waves: []}
  - {name: Two, seconds: 3, waves: [{at: 0, enemy: imp, count: 1, from: south}]}
"""


def test_dragged_nodes_render_identically_from_cached_image(tree_editor, monkeypatch):
    from orbkeeper_editor.plugins.upgrades.panels import picture

    tree_editor.wait_until(lambda: not tree_editor.editor.context.checks.is_busy)
    tree_editor.session.select_ids([id for id in tree_editor.session.layout.positions if id != "maul"])
    camera, observed = tree_editor.tab.board.camera, []
    for many in (1000, 2):
        monkeypatch.setattr(picture, "MIN_CACHED_NODE_COUNT", many)
        tree_editor.press_mouse(tree_editor.locate_tree_position("sling"))
        for to in ((-2, 1), (1.05, -2.05)):
            tree_editor.move_pointer(tree_editor.locate_tree_position(to))
        assert bool(tree_editor.tab.board.drag.drag_layers.get_framing_camera(camera.zoom)) == (many == 2)
        box = (camera.left, camera.top, camera.left + camera.width, camera.top + camera.height)
        observed.append(np.asarray(tree_editor.take_screenshot().crop(box), int))
        tree_editor.press("Escape")
        tree_editor.release_mouse()
    assert (np.abs(observed[0] - observed[1]).max(2) > 8).mean() < 0.002


def test_drag_modifies_file_only_on_release_and_escape_cancels(tree_editor):
    document, positions = tree_editor.session.document, tree_editor.session.layout.positions
    tree_editor.press_mouse(tree_editor.locate_tree_position("sling"))
    tree_editor.move_pointer(tree_editor.locate_tree_position((1.05, -2.05)))
    tree_editor.press("Escape")
    tree_editor.release_mouse()
    assert document.undo_label is None

    tree_editor.click(tree_editor.locate_tree_position("cutlass"), holding="shift")
    tree_editor.press_mouse(tree_editor.locate_tree_position("sling"))
    tree_editor.move_pointer(tree_editor.locate_tree_position((1.05, -2.05)))
    assert not document.has_unsaved_changes
    tree_editor.release_mouse()
    moved = {id: at for id, at in tree_editor.session.layout.positions.items() if at != positions[id]}
    assert moved == {"sling": (1, -2), "cutlass": (-1, -2)}
    tree_editor.press("ctrl+z")
    assert not document.has_unsaved_changes

    tree_editor.drag(
        tree_editor.locate_tree_position((-5.6, -0.6)), tree_editor.locate_tree_position((-4.6, 2))
    )
    assert tree_editor.session.selected_ids == ("maul", "scythe")
    tree_editor.click("Align in a row")
    tree_editor.press("Escape")
    assert list(tree_editor.tab.board.warnings) == ["scythe"]
    tree_editor.click("###problem0")
    assert tree_editor.session.selected_ids == ("scythe",)


def test_a_cycle_is_refused_as_it_is_drawn_and_a_link_is_made_and_removed(tree_editor):
    document = tree_editor.session.document
    tree_editor.press_node_handle("maul")
    tree_editor.move_pointer(tree_editor.locate_tree_position("cutlass"))
    assert "cycle" in tree_editor.tab.board.drag.error
    tree_editor.move_pointer(tree_editor.locate_tree_position("plating"))
    tree_editor.release_mouse()
    assert tree_editor.session.spec.nodes_by_id["plating"].requires == ("drill-bits", "maul")
    tree_editor.click("###unlink maul")
    assert not document.has_unsaved_changes

    tree_editor.click(
        tree_editor.locate_tree_position((-1.25, tree_editor.session.layout.positions["mallet"][1]))
    )
    tree_editor.press("Delete")
    assert tree_editor.session.spec.nodes_by_id["drill-bits"].requires == ()


def test_a_node_is_found_renamed_priced_and_given_gear(tree_editor):
    tree_editor.press("ctrl+f")
    tree_editor.type_text("stone wall")
    tree_editor.click("##id")
    tree_editor.press("ctrl+a")
    tree_editor.type_text("rampart")
    tree_editor.click("###own price")
    tree_editor.click(".structure.explodes")
    tree_editor.click("###icon")
    tree_editor.click("badges/clover")
    node = tree_editor.session.spec.nodes_by_id["rampart"]
    assert (node.was, node.icon) == (("stone-wall",), "badges/clover")
    assert node.price and node.structure.explodes


def test_a_wave_is_added_given_its_enemy_and_played_from_its_night(tree_editor, monkeypatch):
    played = []
    monkeypatch.setattr(tree_editor.editor.context.game, "play_mode", lambda *asked: played.append(asked))
    tree_editor.click(tree_editor.locate_tree_position("grenade"))
    tree_editor.click("###top-outpost")
    tree_editor.press("Down", "w")
    index = tree_editor.session.selection[-1]
    tree_editor.click(f"##nights.1.waves.{index}.enemy")
    tree_editor.click("###choice golem")
    assert tree_editor.session.spec.nights[1].waves[-1].enemy == "golem"
    tree_editor.press("F5", "ctrl+e", "F5")
    (mode, save), from_the_text = played
    assert (mode, save.outpost.night, save.tree.equipped) == ("outpost", 2, {"ranged": "grenade"})
    assert from_the_text == ("outpost",)


def test_root_file_opens_its_parent_directory(display, content, sketch_round_path, tmp_path):
    (elsewhere := tmp_path / "elsewhere" / "rounds").mkdir(parents=True)
    with EditorDriver(elsewhere.parent, content / "outpost.yaml") as editor_driver:
        assert editor_driver.editor.workspace.directory == content


def test_a_weapon_dragged_out_in_the_editor_is_bought_and_fired_in_the_running_game(
    display, content, sketch_round_path
):
    from orbkeeper.app.upgrades.camera_controller import CameraController
    from orbkeeper.app.upgrades.panels import VIEWPORT

    def read_save():
        files = list(editor_driver.editor.context.game._saves.glob("profiles/*/save.json"))
        return json.loads(files[0].read_text()) if files else {"nebulite": None}

    def has_the_file():
        digests = [status.digests[str(path)] for status in list_running_games(content).values()]
        return digests == [zlib.crc32(path.read_bytes())]

    def click_until(x, y, done):
        def try_click():
            run_xdotool("mousemove", round(2 * x), round(2 * y), "mousedown", 1, "sleep", 0.1, "mouseup", 1)
            return done()

        editor_driver.wait_until(try_click, should_draw=False)

    (path := content / "tree.yaml").write_text(TREE)
    (content / "outpost.yaml").write_text(OUTPOST)
    with EditorDriver(content, path) as editor_driver:
        editor_driver.press("ctrl+l")
        for box, text in (("Night", "2"), ("Nebulite", "100")):
            editor_driver.click(f"##start {box}")
            editor_driver.type_text(text)
        editor_driver.click("Play from here")
        editor_driver.wait_until(lambda: read_save()["nebulite"] == "100", should_draw=False)
        # The game comes to the front once it has opened the Outpost, which is before its next autosave.
        first = read_save()
        editor_driver.wait_until(lambda: read_save() != first, should_draw=False)

        editor_driver.take_focus()
        editor_driver.press_node_handle("sling")
        editor_driver.move_pointer(editor_driver.locate_tree_position((3, 2)))
        editor_driver.release_mouse()
        editor_driver.click(".weapon.damage")
        editor_driver.type_text("500")
        # Live saves once typing has paused.
        editor_driver.wait_until(lambda: "damage: 500" in path.read_text())
        assert not editor_driver.tab.board.warnings
        editor_driver.wait_until(has_the_file, should_draw=False)

        (game,) = ask_x("search", "--sync", "--onlyvisible", "--name", "^Orbkeeper$").split()
        run_xdotool("windowmove", "--sync", game, 0, 0, "windowraise", game, "windowfocus", "--sync", game)
        run_xdotool("key", "u")
        node = CameraController(VIEWPORT, editor_driver.session.layout.bounds).camera.to_pixel((3, 2))
        click_until(*node, lambda: read_save()["tree"]["paid"])
        assert (read_save()["tree"]["equipped"], read_save()["nebulite"]) == ({"ranged": "sling-ii"}, "70")
        for key in ("Escape", "Return", "2"):
            run_xdotool("key", key)
            time.sleep(0.3)
        click_until(320, 300, lambda: read_save()["outpost"]["night"] == 3)
        assert read_save()["counters"]["outpost.kills"] == "1"
