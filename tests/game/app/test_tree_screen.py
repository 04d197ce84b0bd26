"""The upgrade tree's screen, in a window in this process."""

import shutil

import pytest

from orbkeeper.app.upgrades.panels import VIEWPORT
from orbkeeper.content.directories import GAME_CONTENT
from orbkeeper.persistence.save import StructureSave
from orbkeeper.screens.tree_button import can_afford_node
from orbkeeper.ui import theme
from orbkeeper.ui.actions import Button, Pointer, Scroll
from orbkeeper.ui.overlay import Overlay, Rect
from tests.support.menu_drivers import Gamepad, Keyboard, Mouse, find_focus_paths

SMALL = """format: 1
nodes:
  - {id: club, name: Club, branch: melee, at: [0, 0], weapon: {damage: 10, cooldown: 0.5, reach: 20}}
  - id: axe
    name: Axe
    branch: melee
    at: [2, 0]
    requires: [club]
    price: 50
    weapon: {damage: 25, cooldown: 0.8, reach: 20, burn: 2}
  - {id: lamp, name: Lamp, branch: works, at: [4, 0], requires: [axe], price: 70, works: {mining: 0.5}}
"""


@pytest.fixture
def open_tree(open_game, content_root):
    def open_tree(text=SMALL, nebulite=0, key=True, **launch):
        (content_root / "tree.yaml").write_text(text)
        driver = open_game(**launch)
        driver.game.session.save.nebulite = nebulite
        driver.press(*"U" * key)
        return driver

    return open_tree


def hover_node(driver, id):
    box = driver.game.screens.top_screen.menu.widgets[id].rect
    driver.game.queue_input(Pointer(box.x, box.y))
    driver.run_frames()
    return driver.game.screens.top_screen.model.tooltip


def right_click(driver, id):
    hover_node(driver, id)
    driver.window.game_view.on_mouse_press(0, 0, 4, 0)
    driver.run_frames()


@pytest.mark.parametrize("device", [Keyboard, Mouse, Gamepad])
def test_buy_equip_and_refund_with_one_device(open_tree, device):
    driver = open_tree(nebulite=125, key=False)
    player, session = device(driver), driver.game.session
    assert player.choose("Upgrade Tree", "lamp") == "TreeScene"
    assert session.save.nebulite == 125
    player.choose("axe", "lamp")
    assert (session.save.nebulite, session.loadout.melee.id, session.loadout.bonuses.mining) == (
        5,
        "axe",
        0.5,
    )
    player.choose("club", "Refund", "axe")
    assert (session.save.nebulite, session.loadout.melee.id) == (5, "club")
    assert driver.game.screens.top_screen.model.tooltip[0].notes == ["To refund it, first refund Lamp."]
    player.choose("lamp", "Refund", "Zoom in")
    driver.advance_time(0.6)
    assert (session.save.nebulite, driver.game.screens.top_screen.model.camera_controller.camera.zoom) == (
        75,
        1.5,
    )
    assert player.choose("Back") == "HomeScene"


def test_the_tooltip_compares_and_a_right_click_refunds_only_what_is_under_it(open_tree):
    driver = open_tree(nebulite=40)
    tree = driver.game.session.tree
    card, _ = hover_node(driver, "axe")
    assert (card.tag, card.traits, card.notes) == ("50", "Burns", ["Needs 10 more Nebulite."])
    assert {("Damage", "25", "+15", True), ("Cooldown", "0.8 s", "+0.3", False)} <= set(card.stats)
    assert hover_node(driver, "lamp")[0].notes == ["Needs Axe. 120 in all from here."]
    assert not can_afford_node(tree)
    tree.save.nebulite = 110
    assert can_afford_node(tree)
    driver.click("axe")
    assert not can_afford_node(tree)
    assert driver.game.screens.top_screen.model.tooltip[0].prompts == [("Right-click", "Refund for 50")]
    driver.game.queue_input(Pointer(320, 60))
    driver.game.queue_input(Button(True, action="remove"))
    driver.run_frames()
    assert (tree.save.nebulite, driver.game.screens.top_screen.model.tooltip) == (60, None)
    right_click(driver, "axe")
    assert tree.save.nebulite == 110


def test_shipped_tree_fits_is_navigable_and_tooltips_do_not_cover_nodes(open_tree):
    driver = open_tree((GAME_CONTENT / "tree.yaml").read_text())
    scene = driver.game.screens.top_screen
    driver.game.settings.text_size = 150
    assert scene.model.camera_controller.camera.zoom == 1
    assert find_focus_paths(scene.menu).keys() == scene.menu.widgets.keys()
    for id in scene.model.states:
        node, (_, tip) = scene.menu.widgets[id].rect, hover_node(driver, id)
        assert all(
            VIEWPORT.contains_point(b.left, b.top) and VIEWPORT.contains_point(b.right, b.bottom)
            for b in (node, tip)
        ), id
        assert not tip.inset(-node.width / 2, -node.height / 2).contains_point(node.x, node.y), id


def test_a_drag_pans_without_buying_and_the_view_follows_the_focus(open_tree):
    driver = open_tree(SMALL.replace("[4, 0]", "[16, 0]"), nebulite=50)
    scene = driver.game.screens.top_screen
    before = scene.menu.widgets["axe"].rect
    for dx, action in ((0, "press"), (40, "move"), (40, "release")):
        driver.game.queue_input(Pointer(before.x + dx, before.y, action))
    driver.run_frames(2)
    for _ in range(3):
        driver.game.queue_input(Scroll(-1))
    driver.advance_time(1)
    after = scene.menu.widgets["axe"].rect
    assert (after.x, after.width, scene.model.states["axe"]) == (
        pytest.approx(before.x + 40),
        60,
        "affordable",
    )
    assert scene.menu.widgets["lamp"].rect.left > 640
    driver.press("RIGHT")
    driver.advance_time(1)
    assert scene.menu.focus == "lamp"
    assert scene.menu.widgets["lamp"].rect.right < 640


def test_reload_updates_nodes_and_closes_deleted_tree(open_tree, content_root):
    driver = open_tree(nebulite=50)
    scene = driver.game.screens.top_screen
    Keyboard(driver).choose("axe")
    text = SMALL.replace("id: axe", "id: hatchet\n    was: [axe]").replace("[axe], price", "[hatchet], price")
    (content_root / "tree.yaml").write_text(text.replace("id: lamp", "id: torch"))
    driver.wait_until(lambda: "torch" in scene.menu.widgets)
    assert scene.model.states == {"club": "owned", "hatchet": "owned", "torch": "available"}
    assert scene.menu.focus == "hatchet"
    (content_root / "tree.yaml").write_text("format: 1\nnodes: []\n")
    driver.wait_until(lambda: not scene.model.states)
    driver.press("TAB", "X")
    (content_root / "tree.yaml").unlink()
    driver.wait_until(lambda: driver.screen_name == "HomeScene")
    driver.press("U")
    assert driver.screen_name == "HomeScene"
    assert "Upgrade Tree" not in driver.game.screens.top_screen.menu.widgets


def test_tree_opens_from_every_mode_and_pauses_round(open_tree, content_root):
    shutil.copy(GAME_CONTENT / "mine.yaml", content_root)
    driver = open_tree(key=False)
    player = Mouse(driver)
    assert player.choose("Diamond Mine", "Upgrade Tree") == "TreeScene"
    assert player.choose("Back", "Menu", "Play", "Start", "Upgrade Tree") == "TreeScene"
    defence = driver.game.screens.stack[0].defence
    tick = defence.tick
    driver.advance_time(1)
    driver.press("U")
    assert (driver.screen_name, defence.tick) == ("PauseScreen", tick)
    assert player.choose("Upgrade Tree", "Back", "Resume") == "PlayScene"
    driver.advance_time(8)
    assert player.choose("Upgrade Tree", "Back") == "ResultScreen"
    driver.game.screens.top_screen.accepts_text = True
    driver.game.queue_input(Button(True, action="tree", pad="back"))
    driver.run_frames(2)
    assert driver.screen_name == "ResultScreen"


def test_nebulite_beyond_float_range_is_supported(open_tree):
    driver = open_tree(nebulite=10**400)
    driver.click("axe")
    assert driver.game.session.save.nebulite == 10**400 - 50


@pytest.mark.parametrize("text_size", [100, 150])
def test_refund_confirmation_does_not_cover_the_tooltip(open_tree, monkeypatch, text_size):
    driver = open_tree((GAME_CONTENT / "tree.yaml").read_text("utf-8"), nebulite=10**6)
    driver.game.settings.text_size = text_size
    scene = driver.game.screens.top_screen
    node = next(node for node in scene.model.tree.spec.nodes if node.structure and node.requires)
    scene.model.tree.grant_nodes([node.id])
    scene.model.tree.save.tree.paid[node.id] = 10
    scene.model.tree.save.outpost.built.append(StructureSave(id=node.id, x=5, y=8, health=1))
    label_boxes = []
    draw_text = Overlay.draw_text

    def record_label(ui, text, x, y, style=theme.BODY, *args, **kwargs):
        if text == "Again to refund":
            label_boxes.append(Rect.from_centre(x, y, ui.measure_text(text, style), ui.get_line_height()))
        return draw_text(ui, text, x, y, style, *args, **kwargs)

    monkeypatch.setattr(Overlay, "draw_text", record_label)
    right_click(driver, node.id)
    driver.run_frames(4, delta_time=0.1)
    assert label_boxes and not any(box.intersects(scene.model.tooltip[1]) for box in label_boxes)
