"""Every panel and dialog of the editor, met on the way through the tutorial's first round."""

from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from tests.support.editor_driver import EditorDriver


def take_screenshots(
    content: Path, saves: Path, size: tuple[int, int], text_size: int
) -> Iterator[tuple[str, Image.Image]]:
    with EditorDriver(content, sorted((content / "rounds").iterdir())[2]) as editor_driver:
        editor_driver.set_display_size(size, text_size)
        for name in _capture_screens(editor_driver):
            editor_driver.run_frames(12)
            yield name, editor_driver.take_screenshot()


def _capture_mine(editor_driver: EditorDriver) -> Iterator[str]:
    editor_driver.click("###top-mine")
    editor_driver.wait_for_forecast()
    editor_driver.click(editor_driver.locate_chart_time("Income", 600))
    x, y = editor_driver.locate_widget("###generators.4.cost")
    editor_driver.press_mouse((x, y))
    editor_driver.move_pointer((x + 280, y))
    editor_driver.wait_for_forecast()
    yield "mine"
    editor_driver.release_mouse()
    editor_driver.press("g")
    editor_driver.type_text("2:00")
    editor_driver.wait_until(lambda: not editor_driver.editor.dialogs[0].seek.is_running)
    yield "mine-goal"
    editor_driver.click("###Apply")
    for cell, text in (("generators.3.cost", "1e40"), ("dig.cost", "6e12"), ("bonuses.reveal", "1e15")):
        editor_driver.click(f"###{cell}")
        editor_driver.type_text(text)
    editor_driver.click("###chart Wait")
    editor_driver.wait_for_forecast()
    editor_driver.click("###click_upgrades.0.growth")
    editor_driver.type_text("0.5")
    yield "mine-warnings"
    editor_driver.press("Escape", "F1")
    yield "mine-shortcuts"
    editor_driver.press("Escape")
    editor_driver.click("###top-achievements")
    editor_driver.click("###achievements.4.goal")
    editor_driver.type_text("12")
    editor_driver.move_pointer((700, 12))
    editor_driver.wait_for_forecast()
    yield "achievements"


def _capture_tree(editor_driver: EditorDriver) -> Iterator[str]:
    editor_driver.click("###top-tree")
    yield "tree-pricing"
    editor_driver.click(editor_driver.locate_tree_position("crossbow"))
    editor_driver.press_node_handle("crossbow")
    editor_driver.move_pointer(editor_driver.locate_tree_position((5, -1.25)))
    yield "tree"
    editor_driver.release_mouse()
    editor_driver.click(editor_driver.locate_tree_position("cannon"))
    editor_driver.press_node_handle("cannon")
    editor_driver.move_pointer(editor_driver.locate_tree_position("mallet"))
    yield "tree-cycle"
    editor_driver.press("Escape")
    editor_driver.release_mouse()
    editor_driver.drag(
        editor_driver.locate_tree_position("boots"), editor_driver.locate_tree_position((-4, 4.5))
    )
    editor_driver.press("ctrl+f")
    editor_driver.type_text("works", then="shift+Return")
    yield "tree-search"
    editor_driver.press("Escape", "Escape", "shift+t", "p")
    yield "tree-tidy"
    editor_driver.click("###top-outpost")
    editor_driver.click("###nights.3.toughness")
    editor_driver.type_text("2")
    editor_driver.move_pointer((700, 12))
    yield "outpost-night"
    editor_driver.click("###enemies.4.health")
    editor_driver.press("Escape")
    editor_driver.move_pointer((700, 12))
    yield "outpost-enemy"
    editor_driver.click("###top-climb")
    editor_driver.click("###form cliffs.0.gravity")
    editor_driver.type_text("300")
    editor_driver.move_pointer((700, 12))
    editor_driver.wait_for_climb_runs(20)
    yield "climb"
    editor_driver.click("###rocks.5.size")
    editor_driver.press("Escape")
    editor_driver.move_pointer((700, 12))
    yield "climb-rock"
    editor_driver.click("###top-trials")
    editor_driver.click("###row games.shoot")
    editor_driver.click("###games.shoot.flight.hard")
    editor_driver.type_text("2")
    editor_driver.move_pointer((700, 12))
    editor_driver.wait_for_trials_runs(100)
    editor_driver.run_frames(10, 0.12)
    yield "trials"
    editor_driver.click("###row stages.0")
    editor_driver.move_pointer((700, 12))
    editor_driver.wait_for_trials_runs(10)
    yield "trials-stage"


def _capture_journey(editor_driver: EditorDriver) -> Iterator[str]:
    editor_driver.click("###top-journey")
    editor_driver.move_pointer((700, 12))
    editor_driver.wait_for_journey()
    yield "journey-chapter"
    editor_driver.click("###chapters.1.goals.0.goal")
    editor_driver.type_text("5e6")
    editor_driver.move_pointer((700, 12))
    editor_driver.wait_for_journey()
    yield "journey"


def _capture_screens(editor_driver: EditorDriver) -> Iterator[str]:
    editor_driver.wait_for_bots()
    editor_driver.tab.timeline.axes.pan_to(36)
    editor_driver.click(editor_driver.locate_timeline_position(46, 315))
    editor_driver.click(editor_driver.locate_timeline_position(45.6, 270))
    editor_driver.press("space")
    editor_driver.move_pointer((700, 12))
    yield "round"
    editor_driver.press("Escape", "ctrl+n")
    yield "new-round"
    editor_driver.type_text("Whirlwind")
    yield "empty"
    editor_driver.press("4")
    editor_driver.press_mouse(editor_driver.locate_timeline_position(4, 90))
    editor_driver.move_pointer(editor_driver.locate_timeline_position(9.5, 90))
    yield "spiral"
    editor_driver.release_mouse()
    editor_driver.press("ctrl+d", "m", "bracketright")
    editor_driver.move_pointer((700, 12))
    editor_driver.wait_for_bots()
    yield "echo"
    editor_driver.press("3")
    editor_driver.drag(
        editor_driver.locate_timeline_position(13, 315), editor_driver.locate_timeline_position(16, 315)
    )
    editor_driver.press("1")
    editor_driver.wait_for_verdict()
    editor_driver.click("Show me")
    editor_driver.move_pointer((700, 12))
    editor_driver.wait_for_bots()
    yield "conflict"
    editor_driver.click("###Fix")
    editor_driver.press("Escape")
    editor_driver.click("##arc")
    editor_driver.type_text("500")
    editor_driver.wait_for_bots()
    yield "refused"
    editor_driver.click(editor_driver.locate_timeline_position(5, 180), button=3)
    yield "menu"
    editor_driver.click((600, 12))
    editor_driver.press("F1")
    yield "shortcuts"
    editor_driver.press("Escape")
    editor_driver.editor.context.pick_sprite("defenders/sky", print)
    yield "pictures"
    editor_driver.press("Escape", "ctrl+o")
    yield "open-folder"
    editor_driver.press("Escape")
    round = editor_driver.editor.tab
    yield from _capture_journey(editor_driver)
    yield from _capture_mine(editor_driver)
    yield from _capture_tree(editor_driver)
    editor_driver.editor.activate_tab(round)
    editor_driver.press("ctrl+e")
    editor_driver.press("End", "Return")
    editor_driver.type_text("  - {at: 6, kind: spel, from: N}", then="End")
    yield "text"
    editor_driver.press("ctrl+q")
    yield "unsaved"
