"""Journey editing and the editor's simulated journeys."""

import pytest

from orbkeeper.content.snapshot import ContentSnapshot
from orbkeeper.journey.bot import simulate_journey
from orbkeeper.journey.rules import Journey
from orbkeeper.modes.climb.schema import ClimbFile
from orbkeeper.modes.mine.schema import MineFile
from orbkeeper.modes.trials.schema import TrialsFile
from orbkeeper.registry import get_mode_progress
from orbkeeper.simulation.clock import format_duration
from orbkeeper_editor.documents.document import Document, EditRejectedError
from orbkeeper_editor.documents.edits import Set
from orbkeeper_editor.plugins.journey.model import simulator
from orbkeeper_editor.plugins.journey.model.session import JourneySession
from orbkeeper_editor.plugins.journey.model.trips import create_route, describe_change, summarize_trip
from tests.support.mine_builders import SHIPPED, validate_yaml
from tests.support.small_journey import JOURNEY

FEW, CREW = ("chapters", 0, "goals", 0), ("chapters", 1, "goals", 0)


@pytest.fixture
def session(tmp_path):
    return JourneySession(Document(tmp_path / "journey.yaml", JOURNEY.encode()))


def _get_route(text=JOURNEY, rest=0):
    return create_route(validate_yaml(text, "journey.yaml").spec, SHIPPED, (), rest)


def test_a_goals_kind_is_switched_in_one_step_that_keeps_its_comment(session):
    session.switch_kind(FEW, "cliff", SHIPPED)
    line = f"      - {{id: few, name: A few, cliff: {SHIPPED.require(ClimbFile).cliffs[0].id}}}   # soon met"
    assert set(session.document.text.splitlines()) - set(JOURNEY.splitlines()) == {line}
    session.document.undo()
    assert session.document.text == JOURNEY


def test_a_switched_goal_takes_a_level_that_no_other_has_or_is_refused(session):
    session.switch_kind(FEW, "stage", SHIPPED)
    session.switch_kind(CREW, "stage", SHIPPED)
    assert [session.get_value(item).stage for item in (FEW, CREW)] == [
        item.id for item in SHIPPED.require(TrialsFile).stages[:2]
    ]
    with pytest.raises(EditRejectedError, match="no cliff"):
        session.switch_kind(FEW, "cliff", ContentSnapshot())


def test_a_new_counter_drops_the_item_of_the_old(session):
    session.set_fields("Count", [Set((*FEW, "counter"), "mine.owned")])
    session.set_fields("Item", [Set((*FEW, "of"), SHIPPED.require(MineFile).generators[0].id)])
    session.set_fields("Count", [Set((*FEW, "counter"), "climb.won")])
    assert (session.get_value(FEW).counter, session.get_value(FEW).of) == ("climb.won", None)


def test_new_and_copied_rows_get_ids_that_no_chapter_has(session):
    session.duplicate(("chapters", 0))
    session.add_chapter(2, SHIPPED)
    session.add_goal(0, SHIPPED)
    assert [[goal.id for goal in chapter.goals] for chapter in session.spec.chapters] == [
        ["few", "clicks", "new-goal-2"],
        ["few-2", "clicks-2"],
        ["crew"],
        ["new-goal"],
    ]


def test_shots_are_added_copied_and_all_deleted(session):
    session.add_shot("ending")
    session.duplicate(("ending", 0))
    session.remove(("opening", 0))
    assert ([item.shot for item in session.spec.ending], session.spec.opening) == (["theft"] * 2, ())


def test_goal_moved_to_another_chapter_keeps_its_id(session):
    session.move_to_chapter(FEW, 1)
    session.set_fields("Rename", [Set((*CREW, "id"), "some")])
    assert [goal.ids for goal in session.spec.chapters[1].goals] == [("some", "few"), ("crew",)]
    with pytest.raises(EditRejectedError, match="its last"):
        session.move_to_chapter(FEW, 1)


def test_goal_moved_to_another_chapter_keeps_its_comment_in_one_undo_step(session):
    session.move_to_chapter(FEW, 1)
    lines = session.document.text.splitlines()
    index = [line.strip() for line in lines].index("# soon met")
    assert "id: few" in lines[index + 1]
    session.document.undo()
    assert session.document.text == JOURNEY


def test_only_bot_relevant_edits_invalidate_route():
    assert _get_route() == _get_route(JOURNEY.replace("A few", "Some").replace("Oh dear", "Alas"))
    others = (
        _get_route(JOURNEY.replace("relics: 1", "relics: 2")),
        _get_route(JOURNEY.replace("50", "51")),
        _get_route(rest=1),
    )
    assert _get_route() not in others


def test_time_sliced_run_matches_bot_and_saves_each_chapter(monkeypatch):
    monkeypatch.setattr(simulator, "TIME_SLICE_SECONDS", -1)
    route = _get_route()
    reports = [simulator.advance_trip(route) for _ in range(4)]
    assert [(len(report.summary.spans), report.summary.is_finished) for report in reports] == [
        (1, False),
        (2, False),
        (3, False),
        (3, True),
    ]
    assert reports[-1].summary == summarize_trip(
        simulate_journey(get_mode_progress(), route.spec, SHIPPED, (), "casual"), True
    )
    assert reports[0].get_chapter_save("hull") is None
    save = reports[-1].get_chapter_save("hull")
    assert (Journey(get_mode_progress(), route.spec, SHIPPED, save).chapter.id, save.nebulite) == ("hull", 60)
    assert save.journey.scenes == ["opening"]


def test_summary_reports_new_completion_time_and_changed_goal():
    routes = _get_route(), _get_route(JOURNEY.replace("20000", "40000"))
    previous, now = (
        summarize_trip(simulate_journey(get_mode_progress(), route.spec, SHIPPED, (), "casual"), True)
        for route in routes
    )
    home, goal = describe_change(routes[1].spec, previous, now).split("; ")
    assert (
        now.home_seconds > previous.home_seconds
        and home == f"home {format_duration(previous.home_seconds)} → {format_duration(now.home_seconds)}"
    )
    assert goal.startswith("'Hire a crew' takes ")
    assert describe_change(routes[0].spec, previous, previous) == "no time has moved"
