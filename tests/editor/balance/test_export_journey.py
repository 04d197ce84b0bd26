"""The Journey sheet, and export and import of the journey's numbers."""

import csv

from orbkeeper.journey.bot import simulate_journey
from orbkeeper.journey.schema import JourneyFile
from orbkeeper.registry import get_mode_progress
from orbkeeper_editor.balance.export.changes import compare_snapshots
from orbkeeper_editor.commands.set_value import set_value
from orbkeeper_editor.plugins.journey import sheets
from orbkeeper_editor.registry import load_mode_sheets
from tests.support.import_builders import find_changed_lines, get_import_report
from tests.support.sheet_builders import (
    QUICK,
    export_sheets,
    load_valid_content,
    read_csv_rows,
    write_content,
)
from tests.support.small_journey import JOURNEY

UNREACHABLE_GOAL_YAML = "      - {id: lost, name: Lost, cliff: nowhere}\n"


def _create_content(directory, text=JOURNEY):
    (write_content(directory) / "journey.yaml").write_text(text)
    return directory


def _parse_seconds(clock):
    return sum(int(part) * 60**power for power, part in enumerate(reversed(clock.split(":"))))


def test_sheet_matches_bot_run_and_second_export_uses_cache(tmp_path, monkeypatch):
    directory = _create_content(tmp_path / "own", JOURNEY + UNREACHABLE_GOAL_YAML)
    output_path, snapshot = export_sheets(directory, tmp_path / "out"), load_valid_content(directory)
    rows, journey_run = (
        read_csv_rows(output_path, "journey"),
        simulate_journey(get_mode_progress(), snapshot.get(JourneyFile), snapshot, (), "casual"),
    )
    assert [
        (row["goal"], row["chapter"], _parse_seconds(row["end"]), int(row["mined"])) for row in rows[:3]
    ] == [
        (leg.goal.name, leg.chapter.name, round(leg.end_seconds), leg.mined)
        for leg in journey_run.goal_results
    ]
    assert [row["outcome"] for row in rows] == ["met", "met", "met", "left out"]
    verdicts = {row["subject"]: row["detail"] for row in read_csv_rows(output_path, "summary")}
    assert verdicts["home"].startswith("off target: 60 to 120 minutes")
    assert verdicts["every place met"].startswith("on target: within 15 minutes")
    monkeypatch.delattr(sheets, "summarize_trip")
    assert read_csv_rows(export_sheets(directory, tmp_path / "again"), "journey") == rows


def test_journey_or_mine_change_is_listed_with_new_completion_time(tmp_path):
    old, longer, richer = (_create_content(tmp_path / name) for name in ("old", "longer", "richer"))
    set_value(longer / "journey.yaml", "chapters.hull.goals.crew.goal", "40000")
    set_value(richer / "mine.yaml", "generators.mole.rate", "9")
    slow, quick = (
        compare_snapshots(load_valid_content(old), load_valid_content(item), QUICK, modes=load_mode_sheets())
        for item in (longer, richer)
    )
    assert list(map(str, slow.changes)) == ["Hire a crew: goal 20000 → 40000"]
    later, sooner = (
        next(item for item in actual.effects if item.label == "home") for actual in (slow, quick)
    )
    assert sooner.new.seconds < sooner.old.seconds == later.old.seconds < later.new.seconds


def test_goal_and_omitted_reward_import_from_inputs(tmp_path):
    directory = _create_content(tmp_path / "own")
    rows = read_csv_rows(export_sheets(directory, tmp_path / "out"), "inputs")
    typed = {"chapters.hull.goals.crew.goal": 3000, "chapters.wrecked.reward.diamonds": 7}
    with (path := tmp_path / "edited.csv").open("w", encoding="utf-8", newline="") as stream:
        sheet = csv.DictWriter(stream, rows[0])
        sheet.writeheader()
        sheet.writerows({**row, "value": typed.get(row["path"], row["value"])} for row in rows)
    get_import_report(path, directory, "--apply")
    assert find_changed_lines(JOURNEY, directory / "journey.yaml") == [
        "    reward: {diamonds: 7, nebulite: 60, relics: 1}",
        "      - {id: crew, name: Hire a crew, counter: mine.mined, goal: 3000}",
    ]
