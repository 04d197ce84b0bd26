"""`new`, `check`, `show` and `simulate`, as scripts rely on them."""

import json
from pathlib import Path

import pytest

from orbkeeper.content.directories import GAME_CONTENT
from tests.support.defenders_builders import (
    EXTREME_ROUNDS,
    build_beam_row,
    build_round_yaml,
    build_spell_row,
    write_rounds,
)

VALID_ROUND = build_round_yaml(build_spell_row(3, "E"))
IMPOSSIBLE = build_round_yaml(build_spell_row(2, "N"), build_spell_row(4, "E"), build_spell_row(4, "W"))


@pytest.fixture
def content_root():
    return write_rounds(Path("mine"), a=VALID_ROUND)


def test_new_copies_content_without_overwriting(editor):
    first = min((GAME_CONTENT / "rounds").iterdir())
    mine = Path("deep/mine/rounds") / first.name
    assert editor("new", "deep/mine").exit_code == 0
    assert {path.name for path in mine.parent.iterdir()} == {path.name for path in first.parent.iterdir()}
    assert mine.read_bytes() == first.read_bytes()
    mine.write_text("my work")
    assert f"Kept {mine}" in editor("new", "deep/mine").stdout
    assert mine.read_text() == "my work"
    assert editor("new", mine).exit_code == 1


def test_check_reports_every_file_as_json(editor, content_root):
    write_rounds(content_root, b=VALID_ROUND + "livs: 3\n", c=IMPOSSIBLE)
    result = editor("check", content_root, "--json")
    report = json.loads(result.stdout)
    assert result.exit_code == 1
    assert report["problems"][0] == {
        "file": "mine/rounds/b.yaml",
        "line": 6,
        "column": 1,
        "severity": "error",
        "message": "Unknown key 'livs'. Did you mean 'lives'?",
    }
    assert [diagnostic["severity"] for diagnostic in report["problems"]] == ["error", "warning"]
    assert report["rounds"] == [
        {"file": "mine/rounds/a.yaml", "no_hit": True, "conflict": [], "slack_ms": 1000},
        {"file": "mine/rounds/c.yaml", "no_hit": False, "conflict": [6, 7], "slack_ms": None},
    ]


@pytest.mark.parametrize(
    ("text", "plain", "strict"), [(VALID_ROUND, 0, 0), (IMPOSSIBLE, 0, 1), ("format: 1", 1, 1)], ids=range(3)
)
def test_errors_fail_a_check_and_warnings_fail_a_strict_one(editor, text, plain, strict):
    Path("any name.txt").write_text(text)
    assert editor("check", "any name.txt").exit_code == plain
    assert editor("check", "--strict", "any name.txt").exit_code == strict


def test_a_missing_file_does_not_stop_the_check(editor, content_root):
    result = editor("check", "gone.yaml", content_root / "rounds")
    assert result.exit_code == 1
    assert result.stdout.splitlines() == [
        "gone.yaml:1:1: error: This file cannot be read: No such file or directory.",
        "mine/rounds/a.yaml: no-hit, with 1000 ms of slack or more.",
        "Rounds read: 1. Errors: 1. Warnings: 0.",
    ]


@pytest.mark.parametrize(
    "command", [["check", "--json"], ["simulate", "defenders", "--json"]], ids=lambda words: words[0]
)
def test_options_are_accepted_before_or_after_subcommand(editor, content_root, command):
    options = ["--content", content_root, "--saves", "saves", "-v"]
    before, after = editor(*options, *command), editor(*command, *options)
    assert json.loads(before.stdout) == json.loads(after.stdout)
    assert "mine/rounds/a.yaml" in after.stdout or json.loads(after.stdout)[0]["seconds"] == 5
    assert not Path("saves").exists()


def test_proofs_are_replays_without_a_hit(editor, game, content_root):
    write_rounds(content_root, b=IMPOSSIBLE)
    assert editor("check", content_root, "--proofs", "out/proofs").exit_code == 0
    [proof] = Path("out/proofs").iterdir()
    displayed = json.loads(game("replay", proof, "--json").stdout)
    assert (proof.name, displayed["outcome"], displayed["hits"]) == ("a.replay", "won", 0)


def test_show_fills_in_defaults_and_gives_bearings_in_degrees(editor):
    Path("07-duel.yaml").write_text(
        build_round_yaml(build_beam_row("1:30", "nw", 2.5, "repeat: {count: 2, every: 3}"))
    )
    expected = {
        **{"format": 1, "id": "duel", "was": [], "name": "Test", "intro": "", "lives": 3, "immunity": 0.75},
        **{"bpm": 120, "length": 97.5, "finale": False},
        "shields": {"count": 1, "arc": 60, "turn_speed": 360},
        "attacks": [
            {
                **{"at": 90, "kind": "beam", "from": 315, "hold": 2.5, "sweep": 0},
                **{"speed": 600, "warn": 1.4, "look": "mixed"},
                "repeat": {"count": 2, "every": 3, "turn": 0},
            }
        ],
    }
    displayed = json.loads(editor("show", "07-duel.yaml").stdout)
    assert {key: displayed[key] for key in expected} == expected


def test_show_output_parses_to_the_same_round(editor):
    displayed = editor("show", sorted((GAME_CONTENT / "rounds").iterdir())[2]).stdout
    Path("again.yaml").write_text(displayed)
    assert json.loads(editor("show", "again.yaml").stdout) == json.loads(displayed)


@pytest.mark.parametrize("command", [["show", "mine/rounds/a.yaml"], ["simulate", "defenders", "--json"]])
def test_invalid_content_exits_1_with_empty_stdout(editor, content_root, command):
    write_rounds(content_root, a=VALID_ROUND + "lives: 0\n")
    result = editor(*command, "--content", content_root)
    assert (result.exit_code, result.stdout) == (1, "")
    assert "mine/rounds/a.yaml:6:8: 'lives' must be 1 or more, not 0." in result.stderr


def test_simulate_gives_one_object_a_run(editor, content_root):
    write_rounds(content_root, b=build_round_yaml(build_spell_row(1.5, "E"), lives=1))
    command = ["simulate", "defenders", "--content", content_root, "--json", "--level", 2]
    lost, won = {"outcome": "lost", "seconds": 1.5, "hits": 1}, {"outcome": "won", "seconds": 3.5, "hits": 0}
    assert json.loads(editor(*command, "--player", "idle", "--runs", 2).stdout) == [lost, lost]
    assert json.loads(editor(*command, "--player", "expert").stdout) == [won]


def test_consecutive_runs_increment_the_seed(editor):
    def simulate_runs(*options):
        return json.loads(editor("simulate", "defenders", "--level", 3, "--json", *options).stdout)

    four = simulate_runs("--seed", 5, "--runs", 4)
    assert four[2:] == simulate_runs("--seed", 7, "--runs", 2) != four[:2]


@pytest.mark.parametrize("name", sorted(EXTREME_ROUNDS.keys() - {"pile"}))
def test_extreme_content_passes_through_every_command(editor, name):
    directory = write_rounds(Path("odd"), a=EXTREME_ROUNDS[name])
    for command in (["check", "--proofs", "out"], ["show", "odd/rounds/a.yaml"], ["simulate", "defenders"]):
        result = editor(*command, "--content", directory, "--json")
        assert result.exit_code == 0, result.output
        assert json.loads(result.stdout)


@pytest.mark.parametrize(
    "arguments",
    [
        "juggle",
        "show",
        "check --bogus",
        "simulate chess",
        "simulate defenders --player wizard",
        "simulate defenders --level 0",
        "simulate defenders --level 999",
        "simulate defenders --runs 0",
    ],
)
def test_bad_usage_gives_status_2(editor, arguments):
    result = editor(*arguments.split())
    assert (result.exit_code, result.stdout) == (2, "")
