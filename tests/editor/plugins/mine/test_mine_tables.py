"""Edits to the Mine's file and the achievements', as their tables make them."""

from pathlib import Path

import pytest

from orbkeeper.modes.mine.simulation.rules import Mine
from orbkeeper.persistence.save import MineSave, Save
from orbkeeper_editor.documents.document import Document
from orbkeeper_editor.documents.edits import EditRejectedError, Remove, Set
from orbkeeper_editor.plugins.achievements.model import AchievementsSession
from orbkeeper_editor.plugins.mine.model.session import CLICK_UPGRADES, GENERATORS
from tests.support.small_mine import ACHIEVEMENTS, DRAGON_COST, MINE, open_mine

DRAGON = DRAGON_COST[:-1]


def test_drag_is_one_step_and_cancel_restores_state():
    session, first, second = open_mine(), object(), object()
    document = session.document
    for cost in ("1200", "1500"):
        session.set_number(DRAGON_COST, cost, merge_key=first)
    session.set_number(DRAGON_COST, "9000", merge_key=second)
    for _ in range(2):
        document.cancel_step(second)
    assert (document.text, document.redo_label) == (MINE.replace("1e3", "1500"), None)
    document.undo()
    assert (document.text, document.undo_label) == (MINE, None)


def test_id_change_preserves_ownership_and_look():
    session = open_mine()
    for id in ("wyrn", "wyrm"):
        session.set_fields("Change id", [Set((*DRAGON, "id"), id)])
    mine = Mine(session.spec, Save(name="Player", mine=MineSave(owned={"dragon": 4})))
    assert mine.get_owned_count(mine.wares["wyrm"]) == 4
    assert (session.get_value(DRAGON).was, session.get_value(DRAGON).look) == (("dragon",), "dragon")
    session.set_fields("Change id", [Set((*DRAGON, "id"), "dragon")])
    assert "was" not in session.document.text


def test_the_default_look_can_be_chosen_over_the_one_that_an_id_gives():
    session = open_mine()
    session.set_fields("Change look", [Remove((*DRAGON, "look"))])
    assert session.get_value(DRAGON).look == "mole"


def test_new_and_copied_items_get_unique_ids():
    session = open_mine()
    session.add(CLICK_UPGRADES, "Dragon")
    session.add(GENERATORS, "9 影")
    session.duplicate(DRAGON)
    spec = session.spec
    assert [generator.id for generator in spec.generators] == ["villager", "dragon", "dragon-copy", "item"]
    assert (spec.click_upgrades[1].id, spec.generators[2].look) == ("dragon-2", "dragon")
    assert session.selection == (*GENERATORS, 2)
    with pytest.raises(EditRejectedError, match="needs a name"):
        session.add(GENERATORS, " ")


def test_moved_item_keeps_comment_and_baseline():
    session = open_mine()
    baseline = session.create_initial_baseline().spec
    session.move(DRAGON, 0)
    session.set_fields("Change id", [Set((*GENERATORS, 0, "id"), "wyrm")])
    assert session.find_counterpart((*GENERATORS, 0, "cost"), baseline) == 1000
    assert session.document.text.index("# the last") < session.document.text.index("villager")


def test_all_items_can_be_deleted_and_lists_repopulated():
    session = open_mine()
    for path in (DRAGON, (*GENERATORS, 0), (*CLICK_UPGRADES, 0)):
        session.remove(path)
    assert (session.selection, session.spec.generators) == ((), ())
    session.add(GENERATORS, "Mole")
    session.enable_feature((*GENERATORS, 0, "boost"))
    assert session.selected_ware.id == "mole.boost"
    assert session.document.validation.diagnostics == ()


def test_counter_change_drops_unsupported_fields_and_suggests_goal():
    session, crew = AchievementsSession(Document(Path("a.yaml"), ACHIEVEMENTS.encode())), ("achievements", 0)
    baseline = session.spec
    assert session.suggest_description(crew, baseline) is None
    session.set_fields("Change counter", [Set((*crew, "counter"), "mine.clicks")])
    session.set_number((*crew, "goal"), "3000")
    assert (session.get_value(crew).of, session.suggest_description(crew, baseline)) == (
        None,
        "Have 3,000 Villagers.",
    )
