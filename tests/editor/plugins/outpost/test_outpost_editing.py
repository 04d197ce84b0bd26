"""What each edit of the Outpost does to its file."""

import pytest

from orbkeeper_editor.documents.document import Document
from orbkeeper_editor.documents.edits import Set
from orbkeeper_editor.plugins.outpost.model.session import OutpostSession
from orbkeeper_editor.plugins.outpost.model.tallies import Tallies


@pytest.fixture
def outpost(content):
    return OutpostSession(Document(content / "outpost.yaml"))


def test_enemy_id_change_updates_waves_and_summons_in_one_step(outpost):
    uses = outpost.find_enemy_references("imp")
    assert {path[0] for path in uses} == {"enemies", "nights"}
    outpost.set_fields("Change id", [Set(("enemies", 0, "id"), "gremlin")])
    assert (outpost.find_enemy_references("gremlin"), outpost.spec.enemies[0].was) == (uses, ("imp",))
    outpost.document.undo()
    assert not outpost.document.has_unsaved_changes


def test_deleting_enemy_removes_only_its_waves_and_summons(outpost):
    bats = len(outpost.find_enemy_references("bat"))
    outpost.remove(("enemies", 0))
    assert "imp" not in outpost.spec.kinds and len(outpost.find_enemy_references("bat")) == bats


def test_added_or_copied_items_cause_no_warning(outpost):
    outpost.add_night()
    outpost.add_wave(outpost.selection)
    outpost.duplicate(outpost.selection)
    outpost.add_fissure()
    outpost.duplicate(outpost.selection)
    spec = outpost.spec
    assert len(spec.nights[-1].waves) == len(spec.nights[-2].waves) + 2
    assert (
        spec.extractors.fissures[-1].name == "New Fissure copy"
        and not outpost.document.validation.diagnostics
    )


@pytest.mark.parametrize(
    "path",
    [("nights", 9, "toughness"), ("enemies", 0, "health"), ("extractors", "rate"), ("endless", "tougher")],
)
def test_cached_statistics_are_never_stale(outpost, path):
    before = Tallies(outpost.spec)
    outpost.set_number(path, "7")
    assert Tallies(outpost.spec, before).nights == Tallies(outpost.spec).nights != before.nights


def test_added_and_duplicated_nights_get_unique_ids(outpost):
    outpost.add_night()
    outpost.duplicate(("nights", 0))
    assert (outpost.spec.nights[1].id, outpost.spec.nights[-1].id) == ("first-knock-copy", "night-11")
