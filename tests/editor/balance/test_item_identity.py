"""A sheet's row, an undo and a comparison each find their own list item after the YAML's lists are edited."""

import copy
import csv
import random
import shutil

import openpyxl
import pytest
import yaml

from orbkeeper_editor.balance.cache import Cache
from orbkeeper_editor.balance.context import BalanceContext
from orbkeeper_editor.balance.export.changes import compare_snapshots
from orbkeeper_editor.balance.export.summary import build_inputs_sheet
from orbkeeper_editor.balance.importer.content import Content
from orbkeeper_editor.balance.importer.planning import plan_import
from orbkeeper_editor.balance.importer.undoable import apply_plan
from orbkeeper_editor.documents.document import Document
from orbkeeper_editor.documents.edits import Insert
from orbkeeper_editor.documents.workspace import Workspace
from orbkeeper_editor.plugins.outpost.model.session import OutpostSession
from orbkeeper_editor.registry import load_mode_sheets
from tests.support.defenders_builders import build_round_yaml, build_spell_row
from tests.support.import_builders import get_import_report, run_import, snapshot_files
from tests.support.public_interface import RELEASES_DIRECTORY
from tests.support.sheet_builders import QUICK, load_valid_content, write_content

ENEMIES = [{"id": name, "name": name, "health": 9, "speed": 9, "damage": 1} for name in ("imp", "bat")]


def make_wave(at, enemy="imp", count=4):
    return {"at": at, "enemy": enemy, "count": count, "over": 6}


def make_night(name, *waves, **keys):
    return {"name": name, "seconds": 60, "toughness": 1, "waves": list(waves or [make_wave(1)]), **keys}


def write_nights(directory, nights):
    values = {"format": 1, "enemies": ENEMIES, "nights": nights}
    (directory / "outpost.yaml").write_text(yaml.safe_dump(values, default_flow_style=None, sort_keys=False))


def read_nights(directory):
    return yaml.safe_load((directory / "outpost.yaml").read_text())["nights"]


def export_inputs(directory, edits, has_item_column=True, only_edited_rows=False):
    """Write inputs.csv with `edits` by path. Without the `item` column it is as 0.1 wrote it."""
    sheet = build_inputs_sheet(
        BalanceContext(load_valid_content(directory), QUICK, Cache(), modes=load_mode_sheets())
    )
    rows = [dict(zip(sheet.headers, row, strict=True)) for row in sheet.rows]
    assert edits.keys() <= {row["path"] for row in rows}
    path = directory.with_name("inputs.csv")
    with path.open("w", newline="", encoding="utf-8") as stream:
        headers = [header for header in sheet.headers if has_item_column or header != "item"]
        writer = csv.DictWriter(stream, headers, extrasaction="ignore")
        writer.writeheader()
        for row in rows:
            if row["path"] in edits or not only_edited_rows:
                writer.writerow(row | {"value": edits.get(row["path"], row["value"])})
    return path


@pytest.fixture
def directory(tmp_path):
    return write_content(tmp_path / "content", None)


def mutate_list(items, make_item, generator):
    match generator.choice(["insert", "delete", "move", "shuffle"]):
        case "insert":
            items.insert(generator.randint(0, len(items)), make_item())
        case "delete" if len(items) > 1:
            items.pop(generator.randrange(len(items)))
        case "move":
            items.insert(generator.randrange(len(items)), items.pop(generator.randrange(len(items))))
        case "shuffle":
            generator.shuffle(items)


def make_random_nights(generator, has_ids):
    """Values repeat often: names, and waves that differ only in their enemy or in one number."""
    wave_values = [(at, enemy, count) for at in (1, 9) for enemy in ("imp", "bat") for count in (4, 6)]
    nights = []
    for index in range(4):
        waves = [make_wave(*values) for values in generator.sample(wave_values, 3)]
        keys = {"id": f"night-{index}"} if has_ids else {}
        nights.append(make_night(generator.choice("ABCDEF"), *waves, seconds=60 + index // 2, **keys))
    return nights


@pytest.mark.parametrize(
    ("has_ids", "has_item_column", "only_edited_rows", "min_applied_count"),
    [(True, True, False, 18), (False, True, False, 15), (False, True, True, 12), (False, False, False, 9)],
)
def test_imported_edit_changes_its_own_item_or_nothing(
    directory, has_ids, has_item_column, only_edited_rows, min_applied_count
):
    applied_count = 0
    # Seed 197 edits one of two nights that have the same name and an equal wave.
    for seed in [*range(30), 197]:
        generator = random.Random(seed)
        nights = make_random_nights(generator, has_ids)
        write_nights(directory, nights)
        night_index = generator.randrange(len(nights))
        target = nights[night_index]
        path = f"nights.{target.get('id', night_index)}"
        key = "toughness"
        if generator.random() < 0.6:
            wave_index = generator.randrange(len(target["waves"]))
            target = target["waves"][wave_index]
            path += f".waves.{wave_index}"
            key = "count"
        sheet = export_inputs(directory, {f"{path}.{key}": 77}, has_item_column, only_edited_rows)
        for _ in range(generator.randint(1, 5)):
            if generator.random() < 0.5:
                mutate_list(nights, lambda: make_night("Inserted"), generator)
            else:
                waves = generator.choice(nights)["waves"]
                mutate_list(waves, lambda: make_wave(30, count=5), generator)
        write_nights(directory, nights)
        report = get_import_report(sheet, directory, "--apply")
        if report["applied"]:
            applied_count += 1
            unchanged = copy.deepcopy(nights)
            target[key] = 77
            assert nights != unchanged, f"seed {seed}: a deleted item's edit was applied"
        else:
            assert report["conflicts"], f"seed {seed}: the edit was dropped silently"
        assert read_nights(directory) == nights, f"seed {seed}"
    assert applied_count >= min_applied_count


@pytest.mark.parametrize("sheet_name", ["balance.xlsx", "inputs.csv"])
def test_sheet_from_0_1_follows_reordered_nights_and_waves_that_gained_ids(tmp_path, sheet_name):
    directory = shutil.copytree(RELEASES_DIRECTORY / "0.1" / "content", tmp_path / "content")
    edits = {"nights.2.toughness": 1.5, "nights.1.waves.3.count": 9}
    sheet = shutil.copy(RELEASES_DIRECTORY / "0.1" / sheet_name, tmp_path / sheet_name)
    if sheet_name == "inputs.csv":
        rows = list(csv.reader(sheet.read_text("utf-8-sig").splitlines()))
        with sheet.open("w", newline="", encoding="utf-8") as stream:
            csv.writer(stream).writerows([row[0], edits.get(row[5], row[1]), *row[2:]] for row in rows)
    else:
        workbook = openpyxl.load_workbook(sheet)
        for row in workbook["Inputs"].iter_rows():
            row[1].value = edits.get(row[5].value, row[1].value)
        workbook.save(sheet)
    values = yaml.safe_load((directory / "outpost.yaml").read_text())
    wings, heavy_feet = values["nights"][1:3]
    edited_wave = wings["waves"][3]
    wings["waves"].insert(0, make_wave(0, count=6))
    values["nights"].insert(0, make_night("Prologue"))
    values["nights"].append(values["nights"].pop(3))
    heavy_feet["id"] = "heavy-feet"
    (directory / "outpost.yaml").write_text(yaml.safe_dump(values))
    assert get_import_report(sheet, directory, "--apply")["applied"]
    heavy_feet["toughness"] = 1.5
    edited_wave["count"] = 9
    assert read_nights(directory) == values["nights"]


@pytest.mark.parametrize("keys", [{}, {"id": "second"}])
def test_edit_of_deleted_night_is_a_conflict_that_can_only_be_dropped(directory, keys):
    nights = [make_night("First"), make_night("Second", **keys), make_night("Third", make_wave(5))]
    write_nights(directory, nights)
    sheet = export_inputs(directory, {f"nights.{keys.get('id', 1)}.toughness": 2, "wreck": 700})
    del nights[1]
    write_nights(directory, nights)
    before = snapshot_files(directory)
    result = run_import(sheet, directory, "--apply", "--no-effects", "--conflicts", "sheet")
    assert (result.exit_code, snapshot_files(directory)) == (1, before)
    assert "its item ('Second: toughness') was removed" in result.output
    assert get_import_report(sheet, directory, "--apply", "--conflicts", "yaml")["new"] == {"wreck": "700"}


def test_single_row_from_0_1_does_not_move_to_a_night_of_the_same_name(directory):
    nights = [make_night("Twin"), make_night("Other"), make_night("Twin", make_wave(5))]
    write_nights(directory, nights)
    sheet = export_inputs(directory, {"nights.0.toughness": 2}, has_item_column=False, only_edited_rows=True)
    write_nights(directory, nights[1:])
    assert [conflict["reason"] for conflict in get_import_report(sheet, directory)["conflicts"]] == [
        "uncertain_item"
    ]


def test_renumbered_night_names_are_not_trusted(directory):
    write_nights(directory, [make_night("Night 1", make_wave(1)), make_night("Night 2", make_wave(2))])
    sheet = export_inputs(directory, {"nights.0.toughness": 2})
    write_nights(directory, [make_night(f"Night {n}", make_wave(at)) for n, at in ((1, 9), (2, 1), (3, 2))])
    report = get_import_report(sheet, directory, "--apply")
    assert (report["applied"], len(report["conflicts"])) == (False, 1)


@pytest.mark.parametrize("has_item_column", [True, False])
def test_sheet_can_be_imported_edited_and_imported_again(directory, has_item_column):
    nights = [make_night("Only", make_wave(1, count=4), make_wave(1, count=6))]
    edits = {"nights.0.waves.0.count": 6, "nights.0.waves.1.count": 8}
    write_nights(directory, nights)
    sheet = export_inputs(directory, edits, has_item_column)
    assert get_import_report(sheet, directory, "--apply")["applied"]
    assert run_import(sheet, directory, "--apply").output == "Nothing to change.\n"


@pytest.mark.parametrize(("has_item_column", "reasons"), [(True, []), (False, ["uncertain_item"])])
def test_edits_of_two_values_of_one_wave_merge_if_the_wave_is_certain(directory, has_item_column, reasons):
    write_nights(directory, [make_night("Only", make_wave(1), make_wave(20, count=9))])
    sheet = export_inputs(directory, {"nights.0.waves.0.count": 7}, has_item_column)
    write_nights(directory, [make_night("Only", make_wave(2), make_wave(20, count=9))])
    report = get_import_report(sheet, directory, "--apply", "--conflicts", "sheet")
    assert [conflict["reason"] for conflict in report["conflicts"]] == reasons
    assert read_nights(directory)[0]["waves"][0] == make_wave(2, count=7)


def test_row_of_a_round_whose_file_now_holds_another_round_is_a_conflict(tmp_path):
    first, second = (
        build_round_yaml(build_spell_row(2, 0), name=name, id=name.lower()) for name in ("Alpha", "Beta")
    )
    directory = write_content(tmp_path / "content", None, **{"01": first, "02": second})
    sheet = export_inputs(directory, {"lives": 9}, only_edited_rows=True)
    sheet.write_text("".join(sheet.read_text().splitlines(keepends=True)[:2]))
    (directory / "rounds" / "01.yaml").write_text(second)
    (directory / "rounds" / "02.yaml").write_text(first)
    report = get_import_report(sheet, directory, "--apply")
    assert not report["applied"]
    assert [conflict["file"] for conflict in report["conflicts"]] == ["rounds/02.yaml"]


def test_import_and_undo_reach_the_saved_wave_when_an_unsaved_one_precedes_it(directory, tmp_path):
    write_nights(directory, [make_night("Only", make_wave(1), make_wave(20))])
    sheet = export_inputs(directory, {"nights.0.waves.0.count": 7})
    workspace = Workspace(directory, tmp_path / "state")
    document = workspace.open(directory / "outpost.yaml")
    document.apply("Add", [Insert(("nights", 0, "waves"), 0, make_wave(40))])
    apply_plan(workspace, plan_import(sheet, Content.load(directory, workspace.sources)))
    assert read_nights(directory)[0]["waves"] == [make_wave(1, count=7), make_wave(20)]
    document.save()
    workspace.undo_files()
    workspace.shutdown(discard=True)
    assert read_nights(directory)[0]["waves"] == [make_wave(40), make_wave(1), make_wave(20)]


def test_comparison_pairs_items_by_identity(directory):
    first = make_night("First", make_wave(1), make_wave(20, "bat"))
    second = make_night("Second", id="second")
    write_nights(directory, [first, second])
    old = load_valid_content(directory)
    first["waves"] = [make_wave(9, count=2), make_wave(1), make_wave(20, "bat", 5)]
    second |= {"id": "renamed", "was": ["second"], "toughness": 2}
    write_nights(directory, [make_night("Inserted", make_wave(3)), second, first])
    assert list(
        map(
            str,
            compare_snapshots(old, load_valid_content(directory), QUICK, modes=load_mode_sheets()).changes,
        )
    ) == [
        "Inserted added",
        "First: waves 0 added",
        "Order of nights changed",
        "First: waves 2 count 4 → 5",
        "Second: id second → renamed",
        "Second: toughness 1 → 2",
        "Second: was 0 none → second",
    ]


def test_baseline_matches_moved_night_and_wave(directory):
    write_nights(directory, [make_night("First"), make_night("Second", make_wave(1), make_wave(9))])
    session = OutpostSession(Document(directory / "outpost.yaml"))
    baseline = session.spec
    session.move(("nights", 1, "waves", 1), 0)
    session.move(("nights", 1), 0)
    assert session.find_counterpart(("nights", 0, "waves", 0), baseline) is baseline.nights[1].waves[1]
