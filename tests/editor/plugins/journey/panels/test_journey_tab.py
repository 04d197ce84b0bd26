"""Writing the journey in the real window."""

from orbkeeper.modes.climb.schema import ClimbFile
from orbkeeper_editor.app.preferences import Preferences
from orbkeeper_editor.commands.set_value import set_value


def test_goal_can_be_edited_simulated_launched_and_made_unreachable(journey_editor, mine_file, monkeypatch):
    played, tab = [], journey_editor.tab
    monkeypatch.setattr(
        journey_editor.editor.context.game, "play_mode", lambda *request: played.append(request)
    )
    journey_editor.click("###chapters.1.goals.0.goal")
    journey_editor.type_text("*3")
    journey_editor.wait_for_journey()
    edited, baseline = tab.report.summary.home_seconds, tab.baseline_report.summary.home_seconds
    assert edited > baseline

    journey_editor.click("Play from this chapter")
    assert [(mode, save.journey.chapters) for mode, save in played] == [("journey", ["wrecked"])]

    route = tab.route
    set_value(mine_file, "generators.0.rate", "500")
    journey_editor.wait_until(lambda: tab.route != route, should_draw=False)
    journey_editor.wait_for_journey()
    assert tab.report.summary.home_seconds < edited and tab.baseline_report.summary.home_seconds == baseline

    journey_editor.press("ctrl+equal")
    assert (
        journey_editor.window.backend.zoom
        == 1.25
        == Preferences(journey_editor.editor._state_directory).text_size / 100
    )
    journey_editor.click("###kind cliff")
    journey_editor.click("##chapters.1.goals.0.cliff")
    journey_editor.click(f"###choice {tab.snapshot.require(ClimbFile).cliffs[-1].id}")
    assert tab.session.document.has_unsaved_changes and tab.unreachable_reasons["crew"].endswith(
        "has no top."
    )
    journey_editor.press("ctrl+z", "ctrl+z")
    assert not tab.unreachable_reasons and tab.session.spec.chapters[1].goals[0].goal == 60000
