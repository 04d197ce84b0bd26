import json

from click.testing import CliRunner

from orbkeeper.cli import main as game
from orbkeeper_editor.cli import main as editor

ROUND = """\
format: 1
name: Dash
shields: {{count: 1, arc: 60, turn_speed: 360}}
attacks:
  - {{at: {at}, kind: spell, from: S}}
  - {{at: 2, kind: spell, from: N}}
  - {{at: 5, kind: spell, from: E}}
"""


def write_round(file, at):
    file.parent.mkdir(exist_ok=True)
    file.write_text(ROUND.format(at=at))
    return file


def run_check(*arguments):
    return CliRunner().invoke(editor, ["check", *map(str, arguments)], catch_exceptions=False)


def test_json_gives_each_rounds_verdict(tmp_path):
    fair, unfair = write_round(tmp_path / "fair.yaml", 2.5), write_round(tmp_path / "unfair.yaml", 2.2)
    result = run_check(fair, unfair, "--json")
    report = json.loads(result.stdout)
    assert result.exit_code == 0
    assert report["rounds"] == [
        {"file": str(fair), "no_hit": True, "conflict": [], "slack_ms": 183},
        {"file": str(unfair), "no_hit": False, "conflict": [5, 6], "slack_ms": None},
    ]
    [problem] = report["problems"]
    assert (problem["file"], problem["line"], problem["severity"]) == (str(unfair), 5, "warning")
    assert "needs 114° in 0.20 s" in problem["message"]
    assert "write 'at: 2.31' on line 5" in problem["message"]
    assert run_check(unfair, "--strict").exit_code == 1
    assert run_check(write_round(unfair, 2.31), "--strict").exit_code == 0


def test_the_text_has_a_line_for_each_round(tmp_path):
    fair, unfair = write_round(tmp_path / "fair.yaml", 2.5), write_round(tmp_path / "unfair.yaml", 2.2)
    lines = run_check(tmp_path).stdout.splitlines()
    assert f"{fair}: no-hit, with 183 ms of slack." in lines
    assert f"{unfair}: cannot be played without a hit (lines 5 and 6)." in lines


def test_proof_is_written_for_each_no_hit_round_and_replays_without_hits(tmp_path):
    write_round(tmp_path / "v1.2.yaml", 2.5)
    write_round(tmp_path / "unfair.yaml", 2.2)
    proofs = tmp_path / "new" / "proofs"
    assert run_check(tmp_path, "--proofs", proofs).exit_code == 0
    assert [path.name for path in proofs.iterdir()] == ["v1.2.replay"]
    played = json.loads(CliRunner().invoke(game, ["replay", str(proofs / "v1.2.replay"), "--json"]).stdout)
    assert (played["outcome"], played["hits"]) == ("won", 0)


def test_two_rounds_with_one_stem_do_not_share_a_proof(tmp_path):
    first, second = write_round(tmp_path / "a" / "r.yaml", 2.5), write_round(tmp_path / "b" / "r.yml", 3)
    assert run_check(first, first.parent, "--proofs", tmp_path).exit_code == 0
    alone = (tmp_path / "r.replay").read_bytes()
    result = run_check(first, second, "--proofs", tmp_path)
    assert result.exit_code == 1
    assert f"is the proof of {first}" in result.stdout
    assert (tmp_path / "r.replay").read_bytes() == alone


def test_a_proof_that_cannot_be_written_is_an_error(tmp_path):
    fair = write_round(tmp_path / "fair.yaml", 2.5)
    (tmp_path / "fair.replay").mkdir()
    for directory, text in ((fair / "proofs", "cannot be written here"), (tmp_path, "was not written")):
        result = run_check(fair, "--proofs", directory, "--json")
        assert result.exit_code == 1
        assert text in json.loads(result.stdout)["problems"][0]["message"]
