"""The effect of each Trials edit on the file, the cached runs and the preview."""

import pytest

from orbkeeper.modes.trials.metadata import get_microgame_metadata
from orbkeeper_editor.commands.set_value import set_value
from orbkeeper_editor.documents.document import Document
from orbkeeper_editor.documents.edits import EditRejectedError
from orbkeeper_editor.documents.numeric_field import format_decimal
from orbkeeper_editor.jobs.rates import Rate
from orbkeeper_editor.plugins.trials.model.runs import GAME_TARGETS, Plan
from orbkeeper_editor.plugins.trials.model.session import TrialsSession
from orbkeeper_editor.plugins.trials.model.showing import MicrogamePlayback
from tests.support.small_trials import TRIALS

STAGE = ("stages", 0)


@pytest.fixture
def trials(tmp_path):
    (tmp_path / "trials.yaml").write_text(TRIALS)
    return TrialsSession(Document(tmp_path / "trials.yaml"))


@pytest.mark.parametrize(
    ("game", "knob"), [("shoot", "plates"), ("shoot", "spare_shots"), ("draw", "feints")]
)
def test_an_edit_changes_one_number_whether_or_not_the_file_has_it(trials, game, knob):
    before = [trials.spec.get_parameters(game, difficulty) for difficulty in (1, 2, 3)]
    trials.set_number(("games", game, knob, "hard"), "1")
    before[2][knob] = 1
    assert [trials.spec.get_parameters(game, difficulty) for difficulty in (1, 2, 3)] == before
    assert "# a comment that must stay" in trials.document.text
    trials.document.undo()
    assert trials.document.text == TRIALS


def test_out_of_bounds_number_is_rejected_and_cleared_one_uses_default(trials):
    with pytest.raises(EditRejectedError, match="whole number"):
        trials.set_number(("games", "draw", "feints", "easy"), "0.5")
    assert trials.document.text == TRIALS
    trials.set_number(("games", "shoot", "plates", "easy"), None)
    assert (
        trials.spec.get_parameters("shoot", 1)["plates"]
        == get_microgame_metadata()["shoot"].parameters["plates"].defaults[0]
        != 1
    )
    trials.remove(("games", "shoot"))
    assert not trials.spec.games and not trials.can_remove(("games", "shoot"))


def test_drag_is_clamped_to_bounds(trials):
    for game, metadata in get_microgame_metadata().items():
        for name, parameter in metadata.parameters.items():
            dial = trials.get_numeric_field(("games", game, name, "medium"))
            low, between, high = (
                float(format_decimal(dial.compute_dragged_value(by))) for by in (-2.2, 0.37, 2.2)
            )
            assert (low, high) == (parameter.minimum, parameter.maximum) and not (
                parameter.is_integer and between % 1
            )


def test_set_addresses_omitted_number(trials):
    path, defaults = trials.document.path, get_microgame_metadata()["draw"].parameters["feints"].defaults[0]
    assert not set_value(path, "games.draw.numbers.feints.easy", str(defaults)) and path.read_text() == TRIALS
    assert set_value(path, "games.draw.numbers.feints.easy", str(defaults + 1))
    assert Document(path).validation.spec.get_parameters("draw", 1)["feints"] == defaults + 1


def test_stages_and_pools_are_editable(trials):
    assert not trials.can_remove(STAGE)
    trials.add_stage()
    trials.set_pool(STAGE, ["draw", "find", "grab"], True)
    trials.set_pool(STAGE, ["draw", "grab"], False)
    assert [stage.pool for stage in trials.spec.stages] == [("shoot", "find"), ("draw", "shoot")]


@pytest.mark.parametrize(
    ("path", "games", "stage_changes"),
    [
        (("games", "shoot", "plates", "easy"), [("shoot", 0)], True),
        (("games", "shoot", "plates", "hard"), [("shoot", 2)], False),
        (("lives",), [], True),
        (("endless", "boss_every"), [], False),
    ],
)
def test_edit_preserves_unaffected_cached_runs(trials, path, games, stage_changes):
    old = Plan(trials.spec, trials.spec)
    trials.set_number(path, "2")
    new = Plan(trials.spec, old.spec)
    changed = [
        (game, n)
        for game in get_microgame_metadata()
        for n in range(3)
        if old.games[game][n] != new.games[game][n]
    ]
    assert (changed, new.stages != new.baseline_stages) == (games, stage_changes)


def test_expert_misses_target_on_one_loss_but_not_on_few_wins():
    verdict = GAME_TARGETS["expert"].evaluate
    assert {verdict(Rate(runs, runs)) for runs in range(1, 20)} == {None}
    assert (verdict(Rate(60, 60)), verdict(Rate(59, 60))) == (True, False)


def test_preview_matches_chart_run_and_is_cached_until_change(trials):
    showing = MicrogamePlayback()
    showing.set_player("casual", 3)
    showing.apply_setup(trials.spec, "shoot", 2)
    for _ in range(100):
        showing.update(0.1)
        showing.apply_setup(trials.spec, "shoot", 2)
    game, run = showing.game, Plan(trials.spec, trials.spec).games["shoot"][1].play("casual", 3)
    assert not showing.is_playing
    assert (game.outcome == "won", game.get_seconds_since(0) - game.seconds_since_end) == pytest.approx(run)
    trials.set_number(("games", "shoot", "plates", "medium"), "2")
    showing.apply_setup(trials.spec, "shoot", 2)
    assert showing.is_playing and showing.game.parameters["plates"] == 2
