"""Tuning the Mine and its achievements in the real window."""

import json
import zlib

import pytest

from orbkeeper.content.directories import GAME_CONTENT
from orbkeeper.system.ipc import list_running_games
from orbkeeper_editor.plugins.mine.model.traces import simulate_save
from tests.support.editor_driver import EditorDriver, run_xdotool
from tests.support.real_game import run_xdotool as ask_x
from tests.support.small_mine import ACHIEVEMENTS, MINE

COST = "###generators.1.cost"
# In the game's window.
FIRST_AUTO_CLICKER = (960, 144)


def get_headline(mine_editor):
    from orbkeeper_editor.plugins.mine.panels.pace import build_headline

    mine_editor.wait_for_forecast()
    return build_headline(mine_editor.tab)[0]


def test_drag_updates_summary_and_commits_one_line_in_one_step(mine_editor, content):
    path, document = content / "mine.yaml", mine_editor.session.document
    x, y = mine_editor.locate_widget(COST)
    mine_editor.press("ctrl+l")
    mine_editor.press_mouse((x, y))
    mine_editor.move_pointer((x + 100, y))
    mine_editor.move_pointer((x + 280, y))
    summary = get_headline(mine_editor)
    assert summary.startswith("First Dragon") and "→" in summary and path.read_text() == MINE
    mine_editor.release_mouse()
    assert path.read_text() == MINE.replace("1e3", "48500")
    assert get_headline(mine_editor) == summary, "Live's save must leave the ghost where it was."

    mine_editor.press_mouse((x, y))
    mine_editor.move_pointer((x - 50, y))
    mine_editor.press("Escape")
    mine_editor.move_pointer((x - 90, y))
    mine_editor.release_mouse()
    assert document.text == MINE.replace("1e3", "48500")
    mine_editor.press("ctrl+s")
    assert "→" not in get_headline(mine_editor)
    mine_editor.press("ctrl+z")
    assert (path.read_text(), document.undo_label) == (MINE, None)


def test_invalid_input_is_retained_and_goal_seek_fixes_linked_warning(mine_editor):
    cells, document = mine_editor.tab.cells, mine_editor.session.document
    mine_editor.click(COST)
    mine_editor.type_text("-5")
    assert (cells.draft.text, cells.draft.error) == ("-5", "'cost' must be more than 0, not -5.")
    mine_editor.run_frames(1)
    mine_editor.type_text("1e30", then="Tab")
    assert (mine_editor.session.spec.generators[1].cost, cells.draft.key[0]) == (
        10**30,
        ("generators", 1, "growth"),
    )
    mine_editor.press("Escape")
    mine_editor.wait_for_forecast()
    index = next(
        n
        for n, diagnostic in enumerate(mine_editor.editor.problems)
        if "'Dragon' is never" in diagnostic.message
    )
    mine_editor.click(f"###problem{index}")
    assert cells.draft.key[0] == ("generators", 1, "cost")

    mine_editor.press("Escape")
    mine_editor.click("##about")
    mine_editor.type_text("Half typed", then="End")
    mine_editor.click(COST)
    assert mine_editor.session.spec.generators[1].about == "Half typed" and cells.draft

    before = document.text
    mine_editor.press("Escape", "g")
    mine_editor.type_text("5:00")
    seek = mine_editor.editor.dialogs[0].seek
    mine_editor.wait_until(lambda: seek.update() or not seek.is_running, should_draw=False)
    mine_editor.click("###Apply")
    mine_editor.wait_for_forecast()
    assert (
        mine_editor.tab.get_shift("first:dragon", "casual").current
        == seek.answer[1]
        == pytest.approx(300, abs=20)
    )
    document.undo()
    assert document.text == before


def test_a_missing_file_is_made_and_its_rows_are_added_moved_and_given_icons(mine_editor, content):
    (path := content / "achievements.yaml").unlink()
    mine_editor.wait_until(lambda: "achievements" not in mine_editor.editor.workspace.root_files)
    mine_editor.click("###top-achievements")
    mine_editor.click("Create it")
    assert path.read_bytes() == (GAME_CONTENT / path.name).read_bytes()
    path.write_text(ACHIEVEMENTS)
    mine_editor.wait_until(lambda: len(mine_editor.session.spec.achievements) == 2)
    mine_editor.press("n")
    mine_editor.type_text("Big Pile")
    mine_editor.drag(
        *[
            (x - 150, y)
            for x, y in map(mine_editor.locate_widget, ("###row achievements.2", "###row achievements.0"))
        ]
    )
    mine_editor.click("###icon")
    mine_editor.click("badges/clover")
    first = mine_editor.session.spec.achievements[0]
    assert (first.id, first.icon) == ("big-pile", "badges/clover")
    mine_editor.wait_for_forecast()
    earned = mine_editor.tab.forecast.traces["casual"].achievements
    assert earned["pile"] < earned["big-pile"]


def test_dragged_price_reloads_in_game_and_preserves_progress(display, content, mine_file):
    def read_save():
        files = list(saves.glob("profiles/*/save.json"))
        save = json.loads(files[0].read_text()) if files else {"diamonds": 0, "mine": {"owned": {}}}
        return int(save["diamonds"]), save["mine"]["owned"]

    def has_the_file():
        digests = [status.digests[str(mine_file)] for status in list_running_games(content).values()]
        return digests == [zlib.crc32(mine_file.read_bytes())]

    # Nothing mines by itself, so the diamonds change only by what is bought.
    mine_file.write_text(
        "format: 1\ngenerators:\n  - {id: statue, name: Statue, cost: 40, growth: 4, rate: 1e-9}\n"
    )
    with EditorDriver(content, mine_file) as mine_editor:
        saves = mine_editor.editor.context.game._saves
        mine_editor.wait_for_forecast()
        mine_editor.press("ctrl+l", "4")
        mine_editor.click(mine_editor.locate_chart_time("Income", 70))
        bot = simulate_save(mine_editor.tab.get_versions()[0], "casual", mine_editor.tab.selected_second)
        assert bot.mine.owned == {"statue": 1} and 40 <= bot.diamonds < 160
        mine_editor.click("###Play from")
        mine_editor.wait_until(lambda: read_save() == (bot.diamonds, {"statue": 1}), should_draw=False)
        # The game comes to the front once it has opened the Mine, which is before its next autosave.
        (path,) = saves.glob("profiles/*/save.json")
        first = path.read_bytes()
        mine_editor.wait_until(lambda: path.read_bytes() != first, should_draw=False)

        # From 160 for the second to 40.
        mine_editor.take_focus()
        x, y = mine_editor.locate_widget("###generators.0.cost")
        mine_editor.drag((x, y), (x - 100, y))
        assert "cost: 10," in mine_file.read_text()
        mine_editor.wait_until(has_the_file, should_draw=False)
        (game,) = ask_x("search", "--sync", "--onlyvisible", "--name", "^Orbkeeper$").split()
        run_xdotool("windowmove", "--sync", game, 0, 0, "windowraise", game, "windowfocus", "--sync", game)
        run_xdotool("mousemove", *FIRST_AUTO_CLICKER, "click", 1)
        mine_editor.wait_until(lambda: read_save()[1] != {"statue": 1}, should_draw=False)
        assert read_save() == (bot.diamonds - 40, {"statue": 2})
