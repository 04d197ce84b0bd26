"""Contents of the exported sheets."""

import codecs
import re
import zipfile
from decimal import Decimal

import openpyxl
import pytest

from orbkeeper.modes.defenders.round_file import RoundFile
from orbkeeper.modes.defenders.simulation import bot as defenders
from orbkeeper.modes.defenders.simulation.rules import Defence
from orbkeeper.modes.mine.schema import MineFile
from orbkeeper.modes.mine.simulation import bot as mine
from orbkeeper.modes.trials.parameters import MicrogameParameters
from orbkeeper.modes.trials.schema import TrialsFile
from orbkeeper_editor.balance.export.command import SimulationBudget
from orbkeeper_editor.balance.inputs import list_inputs
from orbkeeper_editor.documents.dotted_paths import resolve_dotted_path
from tests.support.defenders_builders import build_round_yaml, build_spell_row
from tests.support.sheet_builders import (
    MINE,
    export_sheets,
    load_valid_content,
    read_cached_rows,
    read_csv_rows,
    write_content,
)

SHEETS = ["Summary", "Inputs", "Journey", "Ladder", "Pacing", "Tree", "Rounds", "Attacks", "Outpost"]
SHEETS += ["Climb", "Rocks", "Trials", "Microgames", "Workings"]


@pytest.fixture
def content_root(tmp_path):
    return write_content(tmp_path / "own")


def test_inputs_match_numbers_addressable_by_set(content):
    snapshot = load_valid_content(content)
    specs = {top.path.name: top.spec for top in snapshot.root_files.values()}
    # It writes in any microgame's number that the file leaves out.
    specs["trials.yaml"] = MicrogameParameters().expand_defaults(snapshot.get(TrialsFile))
    specs |= {f"rounds/{item.path.name}": item.round for item in snapshot.get_all(RoundFile)}
    values = {path: spec.model_dump(mode="json", by_alias=True) for path, spec in specs.items()}
    inputs = list_inputs(snapshot)
    assert {item.file for item in inputs} == specs.keys()
    for item in inputs:
        keys, value = resolve_dotted_path(values[item.file], item.path)
        assert (keys, Decimal(value)) == (item.keys, item.value)


def test_inputs_include_defaults_and_exclude_attacks_booleans_and_absent_values(content_root):
    inputs = {input_row.path: input_row for input_row in list_inputs(load_valid_content(content_root))}
    assert (inputs["lives"].value, inputs["clicks.pace"].value) == (3, 3)
    bell = inputs["generators.mole.boost.cost"]
    assert (bell.label, bell.unit) == ("Bell: cost", "diamonds")
    assert not {"format", "finale", "length", "generators.mole.limit", "attacks.0.at"} & inputs.keys()


def test_the_ladder_has_exact_digits_to_99_or_the_limit(content_root, tmp_path):
    rows = read_csv_rows(export_sheets(content_root, tmp_path / "out"), "ladder")
    at = {(row["id"], int(row["owned"])): row for row in rows}
    assert len(rows) == 100 + 100 + 3 + 4
    assert (at["drill", 2]["price"], at["drill", 2]["cumulative"]) == ("1210", "3310")
    assert at["mole.boost", 99]["price"] == str(500 * 9**99)
    # A mole at 640 comes after the first bell at 500, which doubles it. That bell came after six moles.
    gained = [(at[key]["income_gained"], at[key]["payback_s"]) for key in (("mole", 6), ("mole.boost", 0))]
    assert gained == [("2", "320"), ("6", "83.3333333333333")]
    assert at["luck", 0]["income_gained"] == "3"


def test_simulated_values_match_game_bots(tmp_path):
    hard = build_round_yaml(build_spell_row(2, 0, "repeat: {count: 12, every: 0.55, turn: 85}"))
    directory = write_content(tmp_path / "own", hard=hard)
    output_path, snapshot = (
        export_sheets(directory, tmp_path / "out", budget=SimulationBudget(runs=8, hours=1)),
        load_valid_content(directory),
    )
    played = [
        defenders.run_bot(Defence(snapshot.get_all(RoundFile)[0].schedule), defenders.Casual(seed))
        for seed in range(8)
    ]
    (row,) = read_csv_rows(output_path, "rounds")
    assert 0 < float(row["casual_wins"]) == sum(run.won for run in played) / 8 < 1
    assert float(row["casual_hits"]) == sum(len(run.hits) for run in played) / 8
    bought = [
        (int(row["second"]), row["id"], int(row["price"]))
        for row in read_csv_rows(output_path, "pacing")
        if row["player"] == "casual"
    ]
    run = mine.run_bot(snapshot.get(MineFile), (), "casual", mine.HOUR)
    assert bought == [(purchase.second, purchase.id, purchase.price) for purchase in run.purchases]


def test_round_and_attack_sheets_include_proof_results(tmp_path):
    fair, unfair = (
        build_round_yaml(build_spell_row(2, 0), build_spell_row(at, 90), build_spell_row(9, 0))
        for at in (2.5, 2.02)
    )
    output_path = export_sheets(write_content(tmp_path / "own", a=fair, b=unfair), tmp_path / "out")
    verdicts = [
        (row["no_hit"], row["slack_ms"], row["peak_rate"]) for row in read_csv_rows(output_path, "rounds")
    ]
    assert verdicts == [("yes", "433", "1"), ("no", "", "1")]
    attacks = read_csv_rows(output_path, "attacks")
    assert [row["slack_ms"] for row in attacks[:3]] == ["433", "1000", "1000"]
    assert [row["line"] for row in attacks if row["in_conflict"]] == ["5", "6"]
    warnings = {
        row["subject"]: row["detail"]
        for row in read_csv_rows(output_path, "summary")
        if row["section"] == "Warnings"
    }
    assert "A hit cannot be avoided" in warnings["rounds/b.yaml:6"]


def test_workbook_has_expected_layout(content_root, tmp_path):
    output_path = export_sheets(content_root, tmp_path / "out.xlsx")
    book = openpyxl.load_workbook(output_path)
    assert book.sheetnames == SHEETS
    assert all(sheet.freeze_panes.endswith("2") and sheet.auto_filter.ref for sheet in book)
    assert not any(sheet.protection.sheet for sheet in book)
    yellow = {
        (sheet.title, sheet.cell(1, cell.column).value)
        for sheet in book
        for cell in sheet[2]
        if cell.fill.fill_type
    }
    assert yellow == {("Inputs", "value")}
    charts = {sheet.title: sheet._charts for sheet in book if sheet._charts}
    assert {name: len(item) for name, item in charts.items()} == {"Ladder": 3, "Pacing": 2, "Rounds": 1}
    assert charts["Ladder"][0].y_axis.scaling.logBase == 10
    for name, drawn in charts.items():
        corners = [chart.anchor._from for chart in drawn]
        assert all(at.col >= book[name].max_column or at.row >= book[name].max_row for at in corners)
    with zipfile.ZipFile(output_path) as parts:
        assert not any(str(tmp_path).encode() in parts.read(name) for name in parts.namelist())


def test_a_number_that_a_spreadsheet_would_round_is_text(tmp_path):
    costs = ["123456789012345", "1234567890123456", "0.1", "1e300", "1e400", "1e-400"]
    items = "".join(
        f"  - {{id: g{n}, name: G, cost: {cost}, growth: 9, rate: 1, limit: 1}}\n"
        for n, cost in enumerate(costs)
    )
    output_path = export_sheets(
        write_content(tmp_path / "own", f"format: 1\ngenerators:\n{items}"), tmp_path / "out.xlsx"
    )
    rows = [row for row in read_cached_rows(output_path)["Inputs"] if row["path"].endswith(".cost")]
    assert [row["value"] for row in rows] == [
        123456789012345,
        "1234567890123456",
        0.1,
        1e300,
        "1e400",
        "1e-400",
    ]
    assert all(row["exported"] == row["value"] for row in rows)


@pytest.mark.parametrize("name", ["=1+1", "+1 click", " -A1", "@home", "{=A1}", "a;=1+1", "Ladder!A1"])
def test_a_name_never_becomes_a_formula(tmp_path, name):
    backwards = "at: 3, kind: beam, from: 0, hold: 1, sweep: -45"
    small = f'format: 1\ngenerators: [{{id: a, name: "{name}", cost: 1, growth: 2, rate: 1, limit: 2}}]\n'
    directory = write_content(tmp_path / "own", small, dash=build_round_yaml(backwards, name=f'"{name}"'))
    output_path = export_sheets(directory, tmp_path / "out.xlsx")
    assert read_cached_rows(output_path)["Ladder"][0]["name"] == name
    with zipfile.ZipFile(output_path) as parts:
        xml = "".join(parts.read(item).decode() for item in parts.namelist() if item.endswith(".xml"))
    formulas = re.findall(r"<(?:c:)?f[ >].*?</(?:c:)?f>", xml)
    assert formulas
    assert not [item for item in formulas if name.strip(" ={}") in item]
    output_path = export_sheets(directory, tmp_path / "csv")
    fields = {
        field for item in SHEETS for row in read_csv_rows(output_path, item.lower()) for field in row.values()
    }
    pieces = {piece.strip() for field in fields for piece in field.split(";")}
    assert {piece for piece in pieces if piece.startswith(tuple("=+-@"))} == {"-45"}


def test_csv_keeps_accents_for_excel(tmp_path):
    output_path = export_sheets(
        write_content(tmp_path / "own", MINE.replace("Mole", "Łoś é 竜")), tmp_path / "out"
    )
    assert sorted(path.name for path in output_path.iterdir()) == sorted(
        f"{name.lower()}.csv" for name in SHEETS
    )
    assert all(path.read_bytes().startswith(codecs.BOM_UTF8) for path in output_path.iterdir())
    assert read_csv_rows(output_path, "ladder")[0]["name"] == "Łoś é 竜"


EDGE_CASE_CONTENT = {
    "no mine": None,
    "no items": "format: 1\ngenerators: []\n",
    "zeros": """format: 1
generators: [{id: a, name: "\\0\\e\\uFFFE\\n", cost: 1e9, growth: 1, rate: 0,
  boost: {cost: 1, growth: 1, multiply: 1}}]
clicks: {pace: 0}
""",
    "runaway": """format: 1
generators: [{id: a, name: A, cost: 1, growth: 1, rate: 1e1000,
  boost: {cost: 1, growth: 1.0001, multiply: 1e6}}]
dig: {cost: 1, growth: 2, multiply: 1e6}
""",
}


@pytest.mark.parametrize("mine_text", EDGE_CASE_CONTENT.values(), ids=EDGE_CASE_CONTENT)
def test_valid_edge_case_content_is_exported(tmp_path, mine_text):
    directory = write_content(tmp_path / "own", mine_text, empty=build_round_yaml(name='"\\a"'))
    sheets = read_cached_rows(export_sheets(directory, tmp_path / "out.xlsx"))
    assert (sheets["Rounds"][0]["name"], sheets["Attacks"]) == ("\ufffd", [])
    assert len(read_csv_rows(export_sheets(directory, tmp_path / "out"), "ladder")) == len(sheets["Ladder"])


def test_round_too_long_to_simulate_is_reported(tmp_path):
    directory = write_content(
        tmp_path / "own", None, long=build_round_yaml(build_spell_row(2, 0), length=3600)
    )
    (row,) = read_csv_rows(export_sheets(directory, tmp_path / "out"), "rounds")
    assert (row["no_hit"], row["runs"], row["casual_wins"]) == ("yes", "0", "not run")


def test_bots_stop_after_income_diverges_and_summary_reports_it(tmp_path):
    runaway = "format: 1\ngenerators: [{id: a, name: A, cost: 1, growth: 1.1, rate: 1e301}]\n"
    output_path = export_sheets(write_content(tmp_path / "own", runaway), tmp_path / "out")
    # Two hundred more seconds, at two purchases each.
    assert 400 <= sum(row["player"] == "casual" for row in read_csv_rows(output_path, "pacing")) < 410
    assert any(row["detail"].startswith("Income runs away") for row in read_csv_rows(output_path, "summary"))
