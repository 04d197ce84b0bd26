"""Comparing two versions of the content."""

import pytest

from orbkeeper.modes.mine.schema import MineFile
from orbkeeper.modes.mine.simulation.bot import HOUR, run_bot
from orbkeeper.simulation.clock import format_duration
from orbkeeper_editor.balance.export.changes import compare_snapshots
from orbkeeper_editor.registry import load_mode_sheets
from tests.support.sheet_builders import MINE, QUICK, ROUND, load_valid_content, write_content


@pytest.fixture
def compare_content(tmp_path):
    def run(mine=MINE, **rounds):
        old, new = (
            load_valid_content(write_content(tmp_path / "old")),
            load_valid_content(write_content(tmp_path / "new", mine, **rounds)),
        )
        observed = set()
        comparison = compare_snapshots(
            old,
            new,
            QUICK,
            lambda done, activity: observed.add(activity.partition(":")[0]),
            modes=load_mode_sheets(),
        )
        return list(map(str, comparison.changes)), list(map(str, comparison.effects)), observed - {"Compared"}

    return run


def test_cost_change_moves_milestones_without_simulating_rounds(compare_content, tmp_path):
    changes, effects, simulated = compare_content(MINE.replace("cost: 1000,", "cost: 200,"))
    assert changes == ["Drill: cost 1000 → 200"]
    runs = (
        run_bot(load_valid_content(tmp_path / name).require(MineFile), (), "casual", HOUR)
        for name in ("old", "new")
    )
    old, new = (next(item.second for item in run.purchases if item.id == "drill") for run in runs)
    assert f"casual: first Drill {format_duration(old)} → {format_duration(new)}" in effects
    assert not [item for item in effects if "first Mole" in item]
    assert simulated == {"Diamond Mine"}


def test_equivalent_notation_is_not_a_change(compare_content):
    assert compare_content(MINE.replace("cost: 1000,", "cost: 1e3,") + "clicks: {pace: 3.0}\n") == (
        [],
        [],
        set(),
    )


def test_an_edited_attack_is_summarised_and_its_verdict_shown(compare_content):
    changes, effects, simulated = compare_content(dash=ROUND.replace("2.5", "2.02") + "  \n")
    assert changes == ["Dash: attacks (rows: 1 changed) 3 → 3"]
    assert effects[0].startswith("new warning: A hit cannot be avoided")
    assert effects[1] == "Dash: no-hit, with 433 ms of slack → a hit cannot be avoided"
    assert simulated == {"dash.yaml"}


def test_added_or_removed_item_is_reported_as_one_change(compare_content):
    mine = MINE.replace("id: mole, name: Mole", "id: worm, name: Worm").replace(", limit: 3", "")
    changes, _, _ = compare_content(
        mine + "dig: {cost: 1e9, growth: 9, multiply: 2}\n", dash=ROUND, more=ROUND
    )
    assert changes == [
        "Mole removed",
        "Worm added",
        "Dig added",
        "Drill: limit 3 → none",
        "rounds/more.yaml added",
    ]


def test_round_is_matched_after_file_rename(compare_content):
    changes, _, _ = compare_content(None, **{"02-dash": ROUND + "lives: 1\n"})
    assert changes == [
        "mine.yaml removed",
        "File name rounds/dash.yaml → rounds/02-dash.yaml",
        "Dash: lives 3 → 1",
    ]
