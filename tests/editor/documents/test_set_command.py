import pytest
from click.testing import CliRunner

from orbkeeper_editor.cli import main
from orbkeeper_editor.documents.dotted_paths import resolve_dotted_path
from orbkeeper_editor.documents.edits import EditRejectedError
from orbkeeper_editor.documents.source import Source
from tests.editor.documents.support import CORPUS, read_files, rewrite_file


def run_set(*text):
    return CliRunner().invoke(main, ["set", *map(str, text)], catch_exceptions=False)


@pytest.mark.parametrize(
    ("path", "value", "old", "new"),
    [
        ("attacks.1.from", "-90", "at: 4, kind: spell, from: N", "at: 4, kind: spell, from: -90"),
        ("attacks.0.at", "0:02.5", "at: 3", "at: 0:02.5"),
        ("name", "No: never", "One", '"No: never"'),
        ("name", "-v- shaped", "One", "-v- shaped"),
        ("name", "-half-", "One", "-half-"),
        ("intro", "[Boss]", "One\n", 'One\nintro: "[Boss]"\n'),
        ("lives", "3", "One\n", "One\nlives: 3\n"),
        ("was", "[a, b]", "format: 1\n", "format: 1\nwas: [a, b]\n"),
        ("attacks.0.repeat", "{count: 2, every: 0.5}", "N}", "N, repeat: {count: 2, every: 0.5}}"),
    ],
)
def test_one_value_changes(file, path, value, old, new):
    expected = file.read_text().replace(old, new, 1)
    assert run_set(file, path, value, "--content", file.parent).exit_code == 0
    assert file.read_text() == expected


@pytest.mark.parametrize(
    ("path", "value"), [("name", "One"), ("attacks.0.at", "3.00"), ("attacks.0.from", "360")]
)
def test_an_equal_value_writes_nothing(file, path, value):
    before = file.stat().st_ino, file.read_bytes()
    assert run_set(file, path, value).exit_code == 0
    assert (file.stat().st_ino, file.read_bytes()) == before


@pytest.mark.parametrize(
    ("path", "value", "words"),
    [
        ("shields.arc", "999", "180 or less"),
        ("shields.ark", "90", "Did you mean 'arc'?"),
        ("live", "2", "Did you mean 'lives'?"),
        ("attacks.3.at", "1", "from 0 to 2"),
        ("attacks.-1.at", "1", "from 0 to 2"),
        ("attacks.0.kind", "beam", "needs 'hold'"),
        ("name.first", "x", "single value"),
        ("attacks", "5", "must be a list"),
        ("intro", "", "empty"),
        ("id", "two", "share an id"),
    ],
)
def test_rejected_value_reports_reason_and_leaves_file_unchanged(content_root, file, path, value, words):
    before = read_files(content_root)
    result = run_set(file, path, value)
    assert (result.exit_code, read_files(content_root)) == (1, before)
    assert words in result.stderr


def test_invalid_value_is_rejected_even_if_current_value_is_invalid(file):
    rewrite_file(file, "arc: 60", "arc: 999")
    assert [run_set(file, "shields.arc", value).exit_code for value in (999, 998, 90)] == [1, 1, 0]


def test_an_error_elsewhere_does_not_hide_a_bad_value(file):
    rewrite_file(file, "name: One", "name:")
    assert run_set(file, "shields.arc", 999).exit_code == 1


def test_missing_or_invalid_file_is_rejected(file):
    rewrite_file(file, "360}", "360")
    assert [
        run_set(item, "lives", 2).exit_code for item in (file, file.parent, file.with_stem("absent"))
    ] == [1] * 3


def test_item_is_addressed_by_id_or_index():
    values = Source(CORPUS["rows-with-ids"]).values
    assert resolve_dotted_path(values, "generators.wither.cost") == (("generators", 1, "cost"), "1e6")
    assert resolve_dotted_path(values, "generators.0.cost") == (("generators", 0, "cost"), "10")
    with pytest.raises(EditRejectedError, match="Did you mean 'wither'"):
        resolve_dotted_path(values, "generators.whither.cost")
