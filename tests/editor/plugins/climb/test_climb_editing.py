"""The effect of each Climb edit on its file and on the cached runs."""

import pytest

from orbkeeper.modes.climb.simulation.bot import Run
from orbkeeper_editor.documents.document import Document
from orbkeeper_editor.documents.edits import Set
from orbkeeper_editor.plugins.climb.model.runs import build_levels, build_quotas, compute_survival_curve
from orbkeeper_editor.plugins.climb.model.session import HAZARDS, ClimbSession


@pytest.fixture
def climb(content):
    return ClimbSession(Document(content / "climb.yaml"))


def test_added_items_cause_no_warning_and_precede_endless_cliff(climb):
    climb.set_fields("Add", [Set(("cliffs", 0, key), value) for key, value in HAZARDS.items()])
    climb.add_rock()
    climb.add_cliff()
    assert [cliff.id for cliff in climb.spec.cliffs[-2:]] == ["new-cliff", "endless"]
    assert climb.spec.cliffs[0].beam and not climb.document.validation.diagnostics


def test_the_last_cliff_and_the_groups_cannot_be_deleted(climb):
    while climb.can_remove(("cliffs", 0)):
        climb.remove(("cliffs", 0))
    assert len(climb.spec.cliffs) == 1 and not climb.can_remove(("points",))


@pytest.mark.parametrize(
    ("path", "value", "replayed"),
    [
        (("cliffs", 1, "wind", "push"), "20", [1]),
        (("rocks", 0, "size"), "9", [0, 1, 2, 3]),
        (("points", "hit"), "9", [0, 1, 2, 3]),
        (("cliffs", 0, "id"), "foothill", []),
        (("rocks", 0, "id"), "grit", []),
        (("goat", "chance"), "0", []),
    ],
)
def test_edit_preserves_unaffected_cached_runs(climb, path, value, replayed):
    climb.set_number(("cliffs", 0, "dodge"), "6")
    before = build_levels(climb.spec)
    climb.set_fields("Change", [Set(path, value)])
    after = build_levels(climb.spec)
    assert [index for index in range(4) if before[index] != after[index]] == replayed
    if not replayed:
        assert before[0].play("casual", 1) == after[0].play("casual", 1)


def test_selected_cliff_casual_runs_have_priority_and_endless_expert_requires_selection(climb):
    levels = build_levels(climb.spec)
    second, endless = (build_quotas(climb.spec.cliffs, levels, levels, selected) for selected in (1, 3))
    assert second[0][:2] == (levels[1], "casual")
    assert (levels[3], "expert") in {item[:2] for item in endless} - {item[:2] for item in second}


def test_only_a_fall_lowers_survival_fraction():
    fell, cancelled = Run(False, 9, 0, 4, hits=2, helmets=1), Run(False, 300, 0, 30, hits=1, helmets=1)
    assert compute_survival_curve([fell, cancelled]) == [(0, 1), (4, 1), (4, 0.5), (30, 0.5)]
