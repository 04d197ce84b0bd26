"""A drag or half-typed value continues on its own row when another program changes the file."""

import pytest

from tests.support.small_mine import MINE

COST_CELL = "###generators.1.cost"
NEW_GENERATOR = "generators:\n  - {id: mole, name: Mole, cost: 5, growth: 2, rate: 1}\n"


def edit_externally(driver, old, new):
    document = driver.editor.tab.document
    assert old in document.path.read_text()
    text = document.path.read_text().replace(old, new, 1)
    document.path.write_text(text)
    driver.wait_until(lambda: document.saved_data.decode() == text)
    return text


def test_cell_drag_continues_on_its_row_and_is_one_undo_step(mine_editor):
    x, y = mine_editor.locate_widget(COST_CELL)
    mine_editor.press_mouse((x, y))
    mine_editor.move_pointer((x + 50, y))
    their_text = edit_externally(mine_editor, "generators:\n", NEW_GENERATOR)
    mine_editor.move_pointer((x + 100, y))
    mine_editor.release_mouse()
    assert mine_editor.session.document.text == their_text.replace("1e3", "4000")
    mine_editor.press("ctrl+z")
    assert mine_editor.session.document.text == their_text


@pytest.mark.parametrize(("widget", "old", "new"), [(COST_CELL, "1e3", "75"), ("##name", "Dragon", "75")])
def test_typing_continues_on_its_row(mine_editor, widget, old, new):
    mine_editor.session.select(("generators", 1))
    mine_editor.run_frames()
    mine_editor.click(widget)
    mine_editor.press("ctrl+a")
    mine_editor.type_text("7", then="End")
    edit_externally(mine_editor, "generators:\n", NEW_GENERATOR)
    mine_editor.type_text("5")
    expected = MINE.replace("generators:\n", NEW_GENERATOR).replace(old, new)
    assert mine_editor.session.document.text.replace('"', "") == expected


def test_node_drag_continues(tree_editor):
    tree_editor.press_mouse(tree_editor.locate_tree_position("sling"))
    tree_editor.move_pointer(tree_editor.locate_tree_position((1.05, -1.5)))
    edit_externally(tree_editor, "name: Cannon", "name: Big Gun")
    tree_editor.move_pointer(tree_editor.locate_tree_position((1.05, -2.05)))
    tree_editor.release_mouse()
    assert tree_editor.session.layout.positions["sling"] == (1, -2)


def test_timeline_drag_continues_on_its_row(editor_driver):
    editor_driver.press_mouse(editor_driver.locate_timeline_position(3, 90))
    editor_driver.move_pointer(editor_driver.locate_timeline_position(4, 90))
    edit_externally(editor_driver, "attacks:\n", "attacks:\n  - {at: 1.0, kind: spell, from: W}\n")
    editor_driver.move_pointer(editor_driver.locate_timeline_position(5, 180))
    editor_driver.release_mouse()
    assert [(row.at, row.bearing) for row in editor_driver.session.rows] == [(1, 270), (2, 0), (5, 180)]
