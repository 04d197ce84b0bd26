"""Loading a content directory as one snapshot."""

from orbkeeper.content.loader import ContentLoader
from orbkeeper.modes.defenders.round_file import (
    RoundFile,
    find_matching_round,
    find_required_finale,
    is_finale,
)
from orbkeeper.registry import get_content_types
from tests.support.defenders_builders import build_round_yaml, build_spell_row, write_rounds

ROUND = build_round_yaml(build_spell_row(3, 0))


def get_round_ids(snapshot):
    return [round_entry.round.id for round_entry in snapshot.get_all(RoundFile)]


def test_rounds_are_in_name_order_and_other_files_are_ignored(tmp_path):
    rounds = write_rounds(tmp_path) / "rounds"
    for name in ("10-last.YAML", "2-second.yml", "01-first.yaml"):
        (rounds / name).write_text(ROUND)
    for name in ("notes.txt", "01-first.yaml~", ".#01-first.yaml", "._2-second.yml", "Thumbs.db"):
        (rounds / name).write_bytes(b"\0\xff")
    snapshot = ContentLoader(get_content_types(), tmp_path).load()
    assert (get_round_ids(snapshot), snapshot.diagnostics) == (["first", "second", "last"], ())


def test_one_bad_file_does_not_hide_the_others(tmp_path):
    write_rounds(tmp_path, a="format: [", b=ROUND, c=ROUND + "lives: 0\n")
    (tmp_path / "rounds" / "d.yaml").mkdir()
    (tmp_path / "rounds" / "e.yaml").symlink_to("nowhere")
    snapshot = ContentLoader(get_content_types(), tmp_path).load()
    assert get_round_ids(snapshot) == ["b"]
    assert [problem.path.stem for problem in snapshot.errors] == ["a", "c", "d", "e"]


def test_current_and_former_round_ids_must_be_unique(tmp_path):
    write_rounds(tmp_path, a=ROUND, b=ROUND + "id: a\n", c=ROUND + "was: [a]\n")
    errors = ContentLoader(get_content_types(), tmp_path).load().errors
    assert [(diagnostic.path.stem, diagnostic.location.line) for diagnostic in errors] == [("b", 6), ("c", 6)]
    assert all("'a' belongs to a.yaml" in diagnostic.message for diagnostic in errors)


def test_directory_without_rounds_reports_cause(tmp_path):
    assert (
        "does not exist" in ContentLoader(get_content_types(), tmp_path / "missing").load().errors[0].message
    )
    (tmp_path / "stray.yaml").write_text(ROUND)
    error, warning = ContentLoader(get_content_types(), tmp_path).load().diagnostics
    assert "no YAML file in 'rounds'" in error.message
    assert (warning.severity, warning.path.name) == ("warning", "stray.yaml")


def test_rounds_after_finale_require_finale(tmp_path):
    snapshot = ContentLoader(
        get_content_types(), write_rounds(tmp_path, a=ROUND, b=ROUND + "finale: yes\n", c=ROUND)
    ).load()
    assert [is_finale(snapshot, round_entry) for round_entry in snapshot.get_all(RoundFile)] == [
        False,
        True,
        False,
    ]
    assert [
        find_required_finale(snapshot, round_entry.round) for round_entry in snapshot.get_all(RoundFile)
    ] == [
        None,
        None,
        snapshot.get_all(RoundFile)[1].round,
    ]


def test_round_is_matched_after_file_or_id_rename(tmp_path):
    loader = ContentLoader(get_content_types(), write_rounds(tmp_path, a=ROUND, b=ROUND, c=ROUND))
    before = loader.load().get_all(RoundFile)
    for name in "ac":
        (tmp_path / "rounds" / f"{name}.yaml").unlink()
    write_rounds(tmp_path, z=ROUND + "was: [a]\n", b=ROUND + "id: new\n")
    after = loader.load()
    assert [find_matching_round(after, item) for item in before] == [
        after.get_all(RoundFile)[1],
        after.get_all(RoundFile)[0],
        None,
    ]
