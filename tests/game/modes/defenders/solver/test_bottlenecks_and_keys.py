"""The attacks that set a round's slack, and rounds that keys and a mouse cannot clear."""

import pytest

from orbkeeper.content.directories import GAME_CONTENT
from orbkeeper.content.loader import ContentLoader, validate_bytes
from orbkeeper.modes.defenders.round_file import RoundFile
from orbkeeper.modes.defenders.simulation.schedule import build_schedule
from orbkeeper.modes.defenders.simulation.solver.keyboard import find_keyboard_conflict
from orbkeeper.modes.defenders.simulation.solver.verdict import (
    compute_attack_slacks,
    compute_slack_ticks,
    is_no_hit_possible,
)
from orbkeeper.registry import get_content_types
from orbkeeper_editor.commands.check import check_paths
from orbkeeper_editor.documents.document import Document
from orbkeeper_editor.plugins.defenders.model.analysis import compute_proof, compute_verdict
from orbkeeper_editor.plugins.defenders.model.session import RoundSession

ROUNDS = {
    round_file.round.id: round_file
    for round_file in ContentLoader(get_content_types(), GAME_CONTENT).load().get_all(RoundFile)
}


def write_round(tmp_path, shields, *attacks):
    rows = "".join(f"  - {{{attack}}}\n" for attack in attacks)
    path = tmp_path / "round.yaml"
    path.write_text(f"format: 1\nname: Test\nshields: {{{shields}}}\nattacks:\n{rows}")
    return path


def load_schedule(path):
    return validate_bytes(get_content_types(), path, path.read_bytes()).get_compiled(RoundFile).schedule


def test_freezes_that_only_matter_together_get_the_rounds_slack(tmp_path):
    """Each step round the ring is 90° in 30 ticks. A 180° shield can fall behind, but not for long."""
    steps = "at: 6, kind: spell, from: N, repeat: {count: 12, every: 0.5, turn: 90}"
    path = write_round(tmp_path, "count: 1, arc: 180, turn_speed: 360", "at: 2, kind: spell, from: N", steps)
    schedule = load_schedule(path)
    slacks = compute_attack_slacks(schedule)
    slack = compute_slack_ticks(schedule)
    (bottleneck,) = slacks.bottlenecks
    assert min(slacks.own) > slack
    assert 0 not in bottleneck
    assert [index for index, ticks in enumerate(slacks.effective) if ticks == slack] == list(bottleneck[:-1])


@pytest.mark.parametrize("round_id", ROUNDS)
def test_shipped_round_has_attacks_with_its_slack_and_suits_keys(round_id):
    schedule = ROUNDS[round_id].schedule
    assert min(compute_attack_slacks(schedule).effective) == compute_slack_ticks(schedule)
    assert find_keyboard_conflict(schedule) is None


@pytest.mark.parametrize("round_id", ["barn-door", "lighthouse"])
def test_go_to_hardest_selects_rows_that_set_the_slack_by_themselves(round_id):
    path = ROUNDS[round_id].path
    session = RoundSession(Document(path), ROUNDS[round_id])
    session.findings.proof = compute_proof(path, path.read_bytes())
    rows, _ = session.hardest_moment
    round_spec = ROUNDS[round_id].round
    selected = round_spec.model_copy(update={"attacks": tuple(round_spec.attacks[row] for row in rows)})
    assert len(rows) < len(round_spec.attacks) / 4
    assert compute_slack_ticks(build_schedule(selected)) == compute_slack_ticks(ROUNDS[round_id].schedule)


def make_beams(first, second, keys=""):
    return [f"at: 3, kind: beam, from: {bearing}, hold: 5{keys}" for bearing in (first, second)]


ALTERNATING_SPELLS = ["at: 3, kind: spell, from: NNE, repeat: {count: 6, every: 0.1, turn: 180}"]


@pytest.mark.parametrize(
    ("arc", "attacks", "needs_analogue"),
    [
        (30, make_beams("NNE", "ESE"), True),
        (39, make_beams("NNE", "ESE"), False),
        (30, make_beams("NNE", "E"), False),
        (30, make_beams("N", "S", ", sweep: 90"), True),
        (60, make_beams("N", "S", ", sweep: 90"), False),
        (30, ALTERNATING_SPELLS, True),
        (30, [attack.replace("NNE", "NE") for attack in ALTERNATING_SPELLS], False),
        (30, [attack.replace("0.1", "0.5") for attack in ALTERNATING_SPELLS], False),
    ],
)
def test_round_that_no_held_key_clears_gets_a_warning(tmp_path, arc, attacks, needs_analogue):
    path = write_round(tmp_path, f"count: 2, arc: {arc}, turn_speed: 720", *attacks)
    assert is_no_hit_possible(load_schedule(path))
    problems = check_paths([path]).problems
    assert ["needs two analogue inputs" in problem.message for problem in problems] == [True] * needs_analogue
    assert compute_verdict(path, path.read_bytes()).problem == next(iter(problems), None)


def test_slack_that_the_budget_left_unsettled_is_reported_as_a_lower_bound(monkeypatch):
    path = ROUNDS["pincer"].path
    assert str(check_paths([path]).rounds[0]).endswith("ms of slack.")
    monkeypatch.setattr("orbkeeper.modes.defenders.simulation.solver.slack._BASE_STEP_COUNT", 0)
    monkeypatch.setattr("orbkeeper.modes.defenders.simulation.solver.slack._STEPS_PER_THREAT", 0)
    assert str(check_paths([path]).rounds[0]).endswith("ms of slack or more.")
