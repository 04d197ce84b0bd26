import json

import pytest

from orbkeeper.persistence.profile import Profile
from orbkeeper.persistence.save import Save
from tests.support.mine_builders import PLAIN


@pytest.fixture
def profile(tmp_path):
    profile = Profile(tmp_path / "saves/profiles/profile")
    profile.write(Save(name="Żółć", diamonds=10**400 + 1, nebulite=3))
    return profile


def read_files(directory):
    return {
        path: path.is_file() and (path.read_bytes(), path.stat().st_mtime_ns) for path in directory.rglob("*")
    }


def run_stats(game):
    result = game("stats", "--json", "--saves", "saves")
    assert result.exit_code == 0
    actual = json.loads(result.stdout)
    return actual["profile"], actual["diamonds"], actual["nebulite"]


def test_stats_prints_exact_digits_with_backup_fallback_and_writes_nothing(game, profile, tmp_path):
    expected = ("Żółć", str(10**400 + 1), "3")
    assert run_stats(game) == expected
    profile.back_up()
    profile.save_path.write_bytes(profile.save_path.read_bytes()[:40])
    before = read_files(tmp_path)
    assert (run_stats(game), read_files(tmp_path)) == (expected, before)
    assert "Diamonds: 1.000e400" in game("--saves", "saves", "stats").stdout


def test_stats_without_profile_creates_none(game, tmp_path):
    assert (run_stats(game), read_files(tmp_path)) == (("Player", "0", "0"), {})


def test_stats_refuses_a_newer_save(game, profile):
    profile.save_path.write_text('{"format": 99}')
    result = game("stats", "--json", "--saves", "saves")
    assert (result.exit_code, result.stdout, "newer Orbkeeper" in result.stderr) == (1, "", True)


def test_set_changes_one_line_and_show_reads_it(editor, content):
    path = content / "mine.yaml"
    before = path.read_text().splitlines()
    assert editor("set", path, "generators.wither.cost", "1e6").exit_code == 0
    assert editor("set", path, "generators.wither.growth", "0.5").exit_code == 1
    assert [b for a, b in zip(before, path.read_text().splitlines(), strict=True) if a != b] == [
        "    cost: 1e6"
    ]
    wither = json.loads(editor("show", path).stdout)["generators"][3]
    assert (wither["id"], wither["cost"], wither["growth"], wither["rate"]) == ("wither", 10**6, 2, 64)


def test_simulate_wins_by_digging_and_is_deterministic(editor, content):
    def simulate_runs(*options):
        return json.loads(editor("simulate", "mine", "--json", "--content", content, *options).stdout)

    first, second = simulate_runs("--runs", 2, "--seed", 4)
    assert (first["outcome"], first["seconds"]) == ("won", first["milestones"]["depth:1"])
    assert simulate_runs("--seed", 5) == [second] != [first]
    (content / "mine.yaml").write_text(PLAIN)
    assert [(result["outcome"], result["seconds"]) for result in simulate_runs("--player", "idle")] == [
        ("lost", 86_400)
    ]
    (content / "mine.yaml").unlink()
    assert "no mine.yaml" in editor("simulate", "mine", "--content", content).stderr


def test_check_warns_of_a_stall_in_a_file_given_alone(editor, tmp_path):
    (tmp_path / "costs.yaml").write_text(PLAIN)
    result = editor("check", "costs.yaml", "--json")
    (problem,) = json.loads(result.stdout)["problems"]
    assert (result.exit_code, problem["severity"], "stalls" in problem["message"]) == (0, "warning", True)
