"""Values that an import changes, preserves or rejects."""

from pathlib import Path

import pytest

from orbkeeper_editor.commands import import_sheet
from orbkeeper_editor.commands.set_value import set_value
from orbkeeper_editor.documents import disk
from tests.support.import_builders import (
    COST,
    DASH,
    MINE,
    find_changed_lines,
    get_import_report,
    get_single_import_fault,
    run_import,
    snapshot_files,
    write_csv,
    write_small_content,
)
from tests.support.sheet_builders import ROUND, export_sheets

LIVES = (DASH, "lives", 9, "")


@pytest.fixture
def content_root(tmp_path):
    return write_small_content(tmp_path)


def _make_row(value, exported=10, path=COST, file="mine.yaml"):
    return file, path, value, exported


def test_a_preview_shows_changes_and_effects_and_writes_nothing(content_root):
    before = snapshot_files(content_root)
    result = run_import(write_csv(content_root, (DASH, "shields.turn_speed", 30, "")), content_root)
    assert result.exit_code == 0
    assert f"inputs.csv!C2: {DASH}: shields.turn_speed: 360 → 30" in result.output
    assert "new warning: A hit cannot be avoided" in result.output
    assert snapshot_files(content_root) == before


def test_each_value_is_a_one_line_diff_and_a_second_import_does_nothing(content_root):
    sheet = write_csv(content_root, _make_row(25), _make_row("2.50E+06", 10**6, "generators.drill.cost"))
    assert [change["old"] for change in get_import_report(sheet, content_root, "--apply")["changes"]] == [
        "10",
        "1000000",
    ]
    assert find_changed_lines(MINE, content_root / "mine.yaml") == [
        "  - {id: mole, name: Mole, cost: 25, growth: 2, rate: 1}   # the first",
        "    cost: 2500000   # dear",
    ]
    before = snapshot_files(content_root)
    repeated = get_import_report(sheet, content_root, "--apply")
    assert (repeated["changes"], repeated["conflicts"], snapshot_files(content_root)) == ([], [], before)


def test_changed_default_is_written_explicitly(content_root):
    get_import_report(write_csv(content_root, _make_row("50%", 1, "away.share")), content_root, "--apply")
    assert find_changed_lines(MINE, content_root / "mine.yaml") == ["away: {cap: 8:00:00, share: 0.5}"]


def test_untouched_csv_changes_nothing(content_root):
    sheets, before = export_sheets(content_root, content_root.with_name("csv")), snapshot_files(content_root)
    assert run_import(sheets, content_root, "--apply").output == "Nothing to change.\n"
    assert snapshot_files(content_root) == before


@pytest.mark.parametrize("exported", ["", "12345678901234567890.5", "1.23456789012346E+19"])
@pytest.mark.parametrize("seen", ["1.23456789012346E+19", "12345678901234500000"])
def test_number_truncated_to_15_digits_is_not_a_change(content_root, seen, exported):
    report = get_import_report(
        write_csv(content_root, _make_row(seen, exported, "generators.long.cost")), content_root
    )
    assert report["changes"] == report["conflicts"] == report["faults"] == report["kept"] == []


def test_a_value_changed_only_in_the_yaml_is_kept(content_root):
    set_value(content_root / "mine.yaml", COST, "12")
    report = get_import_report(write_csv(content_root, _make_row(10), LIVES), content_root, "--apply")
    assert (report["new"], report["kept"][0]["yaml"]) == ({"lives": "9"}, "12")
    assert "cost: 12," in (content_root / "mine.yaml").read_text()


@pytest.mark.parametrize(("side", "cost"), [("sheet", 25), ("yaml", 12)])
def test_unresolved_conflict_blocks_import(content_root, side, cost):
    set_value(content_root / "mine.yaml", COST, "12")
    sheet, before = write_csv(content_root, _make_row(25), LIVES), snapshot_files(content_root)
    result = run_import(sheet, content_root, "--apply", "--no-effects")
    assert (result.exit_code, snapshot_files(content_root)) == (1, before)
    assert f"C2: mine.yaml: {COST} was exported as 10, and is now 12 in the YAML but 25 in" in result.output
    assert get_import_report(sheet, content_root, "--apply", "--conflicts", side)["applied"]
    assert f"cost: {cost}," in (content_root / "mine.yaml").read_text()
    assert "lives: 9" in (content_root / DASH).read_text()


def test_rows_follow_a_renamed_item_and_a_renumbered_round(content_root):
    (content_root / DASH).rename(content_root / "rounds" / "07-dash.yaml")
    rows = [_make_row(4, 0.5, "generators.auger.rate"), _make_row(3, 3, "generators.auger.limit"), LIVES]
    report = get_import_report(
        write_csv(content_root, *rows, _make_row(6, 3, "generators.drill.limit")), content_root, "--apply"
    )
    assert report["new"] == {"generators.drill.rate": "4", "lives": "9", "generators.drill.limit": "6"}
    assert "lives: 9" in (content_root / "rounds" / "07-dash.yaml").read_text()


def test_unedited_row_of_removed_item_is_ignored(content_root):
    removed = _make_row(5, 5, "generators.ghost.cost"), _make_row(3, 3, "lives", "rounds/02-gone.yaml")
    report = get_import_report(write_csv(content_root, *removed, _make_row(25)), content_root, "--apply")
    assert (report["applied"], len(report["notes"])) == (True, 2)


@pytest.mark.parametrize(("path", "line"), [("b", 4), ("c", 5)])
def test_an_alias_or_a_merged_value_changes_for_that_use_only(tmp_path, path, line):
    mine = """format: 1
generators:
  - &first {id: a, name: A, cost: &price 10, growth: 2, rate: 1}
  - {id: b, name: B, cost: *price, growth: 2, rate: 1}
  - {<<: *first, id: c}
"""
    directory = write_small_content(tmp_path, mine)
    get_import_report(
        write_csv(directory, _make_row(25, path=f"generators.{path}.cost")), directory, "--apply"
    )
    (changed,) = find_changed_lines(mine, directory / "mine.yaml")
    assert "cost: 25" in changed
    assert (directory / "mine.yaml").read_text().splitlines()[line - 1] == changed


@pytest.mark.parametrize(
    ("row", "named"),
    [
        (_make_row(26), f"C4: mine.yaml: {COST} is 26 here, but 25 in inputs.csv!C2"),
        (
            _make_row(1, path="generators.mol.rate"),
            "B4: mine.yaml has no input 'generators.mol.rate'. Did you mean",
        ),
        (
            _make_row(1, file="mien.yaml"),
            "A4: The content folder has no file 'mien.yaml'. Did you mean 'mine.yaml'",
        ),
        (_make_row(1, file=""), "A4: This cell is empty."),
        (_make_row(2, path="format"), "B4: mine.yaml has no input"),
        (_make_row(2, path="generators.mole.name"), "B4: mine.yaml has no input"),
        (_make_row(2, path="attacks.0.at", file=DASH), "B4: Single attacks are not inputs."),
        (
            _make_row(0.5, 2, "generators.mole.growth"),
            "C4: generators.mole.growth: 'growth' must be 1 or more",
        ),
        (
            _make_row(2.5, 3, "generators.drill.limit"),
            "C4: generators.drill.limit: 'limit' must be a whole number",
        ),
        (_make_row(3, "two", "generators.mole.growth"), "D4: generators.mole.growth: 'two' is not a number"),
    ],
)
def test_one_invalid_row_is_reported_and_aborts_import(content_root, row, named):
    assert get_single_import_fault(
        write_csv(content_root, _make_row(25), LIVES, row), content_root
    ).startswith(f"inputs.csv!{named}")


def test_path_outside_content_is_rejected(content_root):
    for path in (outside := content_root.with_name("mine.yaml"), content_root / "spare.yaml"):
        path.write_text(MINE)
    for name in ("../mine.yaml", outside, "rounds/../../mine.yaml", "..\\mine.yaml", "spare.yaml"):
        assert "has no file" in get_single_import_fault(
            write_csv(content_root, _make_row(25, file=name)), content_root
        )
    assert outside.read_text() == MINE


@pytest.mark.parametrize(("linked", "row"), [("mine.yaml", _make_row(25)), ("rounds", LIVES)])
def test_symlink_out_of_content_is_not_followed(content_root, linked, row):
    (content_root / linked).rename(target := content_root.with_name(linked))
    (content_root / linked).symlink_to(target)
    sheet = write_csv(content_root, row)
    before = snapshot_files(content_root.parent)
    assert "leads out of the content folder" in get_single_import_fault(sheet, content_root)
    assert snapshot_files(content_root.parent) == before


def test_a_round_that_is_a_link_to_another_is_not_changed(content_root):
    (content_root / "rounds" / "02-twin.yaml").symlink_to("01-dash.yaml")
    assert "links to one file" in get_single_import_fault(write_csv(content_root, LIVES), content_root)


def test_the_installed_game_is_never_written(tmp_path, monkeypatch):
    directory = write_small_content(tmp_path / "bundled")
    monkeypatch.setattr(disk, "GAME_CONTENT", directory)
    assert "part of the installed game" in get_single_import_fault(
        write_csv(directory, _make_row(25)), directory
    )


def test_failed_write_rolls_back_earlier_writes(content_root, monkeypatch):
    replace, written = Path.replace, []

    def fail_second(draft, target):
        if not target.is_relative_to(content_root):
            return replace(draft, target)
        written.append(target)
        if len(written) == 2:
            raise PermissionError(13, "In use")
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", fail_second)
    assert "open in another program" in get_single_import_fault(
        write_csv(content_root, _make_row(25), LIVES), content_root
    )
    assert written == [content_root / "mine.yaml", content_root / DASH, content_root / "mine.yaml"]


def test_a_file_saved_during_the_preview_is_not_overwritten(content_root, monkeypatch):
    def save_meanwhile(*_):
        (content_root / DASH).write_text(f"{ROUND}# new\n")
        return []

    monkeypatch.setattr(import_sheet, "compute_effects", save_meanwhile)
    result = run_import(write_csv(content_root, _make_row(25), LIVES), content_root, "--apply")
    assert (result.exit_code, (content_root / "mine.yaml").read_text()) == (1, MINE)
    assert (content_root / DASH).read_text().endswith("# new\n")
