"""The sheets, the editor and the CLI report the same statistics, and each rate has a confidence interval."""

import shutil

import pytest
from click.testing import CliRunner

from orbkeeper.content.directories import GAME_CONTENT
from orbkeeper.modes.outpost.schema import OutpostFile
from orbkeeper_editor.balance.budget import SimulationBudget
from orbkeeper_editor.cli import main
from orbkeeper_editor.jobs.rates import Rate
from orbkeeper_editor.plugins.defenders.model.analysis import run_bot
from orbkeeper_editor.plugins.outpost.model.tallies import Tallies
from orbkeeper_editor.plugins.outpost.panels.table import format_compact
from tests.support.defenders_builders import build_round_yaml, build_spell_row
from tests.support.sheet_builders import export_sheets, load_valid_content, read_csv_rows, write_content

RUN_COUNT = 10


def test_rate_is_formatted_with_its_count_and_wilson_interval():
    assert Rate(4, 5).format_count() == "4 of 5 (38-96%)"
    assert Rate(42, 100).describe() == "42 of 100 runs (42%, 95% interval 33-52%)"


def test_win_rate_is_the_same_everywhere_and_has_its_interval(tmp_path):
    text = build_round_yaml(
        build_spell_row(2, 0), build_spell_row(2.6, 120), build_spell_row(3.2, 240), name="Dash", lives=1
    )
    directory = write_content(tmp_path / "content", None, dash=text)
    rate = run_bot(directory / "rounds" / "dash.yaml", text.encode(), "casual", range(RUN_COUNT)).rate
    assert 0 < rate.wins < RUN_COUNT
    sheets = export_sheets(directory, tmp_path / "sheets", budget=SimulationBudget(RUN_COUNT, 1))
    (row,) = read_csv_rows(sheets, "rounds")
    figures = [float(row[header]) for header in ("runs", "casual_wins", "casual_low", "casual_high")]
    assert figures == pytest.approx([RUN_COUNT, rate.fraction, *rate.interval], abs=0.001)
    assert rate.format_count() in [row["casual"] for row in read_csv_rows(sheets, "summary")]
    for attack in read_csv_rows(sheets, "attacks"):
        assert float(attack["hits_low"]) <= float(attack["hits_casual"]) < float(attack["hits_high"])
    arguments = ["simulate", "defenders", "--content", str(directory), "--runs", str(RUN_COUNT)]
    assert rate.describe("simulated runs") in CliRunner().invoke(main, arguments).output


def test_night_yield_is_the_same_in_the_editor_and_the_sheet(tmp_path):
    directory = write_content(tmp_path / "content", None)
    shutil.copy(GAME_CONTENT / "outpost.yaml", directory)
    displayed = [
        format_compact(tally.nebulite)
        for tally in Tallies(load_valid_content(directory).require(OutpostFile)).nights
    ]
    exported_yields = [
        row["yield"] for row in read_csv_rows(export_sheets(directory, tmp_path / "sheets"), "outpost")
    ]
    # The second night's is 0.6 × 1.2 × 65 = 46.8, of which the game pays 46.
    assert displayed[1] == "46"
    assert displayed == exported_yields[: len(displayed)]
