"""`orbkeeper replay`, and what `orbkeeper` refuses before it opens a window."""

import json
from pathlib import Path

import pytest

from orbkeeper.modes.defenders.simulation.replay import Recording
from orbkeeper.modes.defenders.simulation.rules import ShieldInput
from tests.support.defenders_builders import build_round_yaml, build_spell_row, compile_schedule, run_to_tick


@pytest.fixture
def replay():
    recording = Recording(compile_schedule(build_spell_row(1, "E"), build_spell_row(2, "W")))
    run_to_tick(recording, aim=ShieldInput(90))
    Path("run.replay").write_bytes(recording.build_replay().to_bytes())
    return Path("run.replay")


def get_replay_result(result):
    assert result.exit_code == 0
    displayed = json.loads(result.stdout)
    return displayed["mode"], displayed["outcome"], displayed["hits"]


def test_a_replay_needs_neither_a_window_nor_the_content_it_was_played_on(game, replay):
    assert get_replay_result(game("--content", "gone", "replay", replay, "--json")) == ("defenders", "won", 1)


def test_replay_inputs_apply_to_another_round(game, replay):
    Path("other.yaml").write_text(build_round_yaml(build_spell_row(1, "N"), build_spell_row(2, "S"), lives=2))
    assert get_replay_result(game("replay", "--round", "other.yaml", "--json", replay)) == (
        "defenders",
        "lost",
        2,
    )


def test_diverging_replay_reports_divergence_and_recorded_result(game, replay):
    replay.write_text(json.dumps({**json.loads(replay.read_text()), "inputs": []}))
    result = game("replay", replay, "--json")
    assert json.loads(result.stdout)["recorded"] == {"outcome": "won", "hits": 1}
    assert "goes differently here" in result.stderr and "won with 1 hit." in result.stderr


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        ("gone.replay", "gone.replay: It cannot be read"),
        ("bad.yaml", "damaged or not a replay (line 1, column 1)"),
        ("run.replay --round bad.yaml", "bad.yaml:1:9: "),
    ],
)
def test_a_failed_replay_gives_status_1(game, replay, arguments, why):
    Path("bad.yaml").write_text("format: 7")
    result = game("replay", *arguments.split(), "--json")
    assert (result.exit_code, result.stdout) == (1, "")
    assert why in result.stderr


@pytest.mark.parametrize(
    "arguments",
    ["--bogus", "play", "play chess", "replay", *(f"play defenders --at {at}" for at in ("soon", -1, 3601))],
)
def test_bad_usage_gives_status_2(game, arguments):
    assert game(*arguments.split()).exit_code == 2
