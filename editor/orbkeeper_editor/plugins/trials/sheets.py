"""The Trials' sheets: bot results for each stage and each microgame."""

from collections.abc import Collection, Sequence
from statistics import fmean

from orbkeeper.modes.trials.metadata import DIFFICULTIES, KINDS, get_microgame_metadata
from orbkeeper.modes.trials.parameters import get_game_name
from orbkeeper.modes.trials.schema import TrialsFile
from orbkeeper.modes.trials.validation import find_fairness_warnings
from orbkeeper.upgrades.schema import TreeFile
from orbkeeper_editor.balance.budget import Progress
from orbkeeper_editor.balance.context import BalanceContext, Findings, Result
from orbkeeper_editor.balance.export import wins
from orbkeeper_editor.balance.helper_sheet import STATUS, HelperSheet
from orbkeeper_editor.balance.tables import Axis, Cell, Column, Sheet
from orbkeeper_editor.jobs.rates import Rate, compute_rate
from orbkeeper_editor.plugins.trials.cached_results import (
    GAME_COSTS,
    STAGE_COSTS,
    get_game_runs,
    get_stage_runs,
)
from orbkeeper_editor.plugins.trials.model.runs import (
    GameRun,
    StageRun,
    list_unlocked_nodes,
    rank_games_by_losses,
)

STAGE_COLUMNS = [
    Column("stage", "whole", 7),
    Column("name", "text", 22),
    Column("bot", "text", 9),
    Column("runs", "whole", 8, "Raise --runs for more."),
    Column("clear_rate", "figure", 12),
    Column("low", "figure", 8, "Of the clear rate's 95% interval."),
    Column("high", "figure", 8),
    Column("seconds", "fixed", 10, "This and the next are means over all runs, won or lost."),
    Column("lives_left", "fixed", 11),
    Column("costliest", "text", 30, "The games that took most lives."),
    Column("opens", "text", 20, "The tree's node that its blueprint opens."),
    STATUS,
]
GAME_COLUMNS = [
    Column("game", "text", 11),
    Column("name", "text", 16),
    Column("kind", "text", 10),
    Column("difficulty", "text", 11),
    Column("casual", "figure", 9, "Its win rate at the starting tempo."),
    *wins.build_interval_columns("casual"),
    Column("expert", "figure", 9, "Its win rate at the top tempo. The target is 100%."),
    *wins.build_interval_columns("expert"),
    Column("masher", "figure", 9, "Its win rate at the top tempo. The target is under 50%."),
    *wins.build_interval_columns("masher"),
    Column("runs", "whole", 8, "The casual bot's, and as many of the masher's. Raise --runs for more."),
    Column("expert_runs", "whole", 13),
    Column("numbers", "prose", 52, "Edit them in Inputs."),
    STATUS,
]


def list_assumptions(context: BalanceContext) -> list[tuple[str, str]]:
    text = (
        f"The casual bot plays each microgame {context.budget.runs:,} times at each difficulty, at the "
        "starting tempo, with seeds from 0. The expert and the masher, which hammers every key, play at the "
        "top tempo. The expert, the bosses and whole stages get fewer runs: raise --runs."
    )
    return [("Wizards' Trials", text)] if context.snapshot.get(TrialsFile) else []


def _describe_expert_results(levels: list[dict[str, Sequence[GameRun]]]) -> str:
    named = zip(DIFFICULTIES, levels, strict=True)
    if lost := [name for name, bots in named if not all(run.won for run in bots["expert"])]:
        return f"the expert lost at {' and '.join(lost)}"
    return "the expert never lost" if any(bots["expert"] for bots in levels) else ""


def compute_findings(context: BalanceContext, files: Collection[str], progress: Progress) -> Findings:
    spec = context.snapshot.get(TrialsFile)
    findings = Findings()
    if not spec or (filename := context.snapshot.root_files["trials"].path.name) not in files:
        return findings
    for stage, bots in zip(
        spec.stages, get_stage_runs(context, spec, progress.get_subrange(0, 0.3)), strict=True
    ):
        figures = {player: wins.format_win_count(compute_rate(runs)) for player, runs in bots.items()}
        findings.results.append(
            Result(f"trials:{stage.id}", filename, "Trials", f"clears of {stage.name}", figures)
        )
    for game, levels in get_game_runs(context, spec, progress.get_subrange(0.3, 1)).items():
        runs = {player: [run for bots in levels for run in bots[player]] for player in GAME_COSTS}
        if any(runs.values()):
            figures = {
                player: wins.format_win_count(compute_rate(player_runs))
                for player, player_runs in runs.items()
            }
            label = f"wins at {get_game_name(game)}"
            findings.results.append(
                Result(
                    f"microgame:{game}",
                    filename,
                    "Microgames",
                    label,
                    figures,
                    _describe_expert_results(levels),
                )
            )
    findings.warnings += context.snapshot.root_files["trials"].create_warnings(find_fairness_warnings(spec))
    return findings


def _build_stage_cells(runs: Sequence[StageRun]) -> list[Cell]:
    shares = wins.build_rate_cells(compute_rate(runs))
    if not runs:
        return [0, *shares, None, None, None]
    return [
        len(runs),
        *shares,
        round(fmean(run.seconds for run in runs), 2),
        round(fmean(run.lives for run in runs), 2),
        ", ".join(get_game_name(game) for game, _ in rank_games_by_losses(runs)[:3]) or None,
    ]


def _fill_stages(
    sheet: Sheet, context: BalanceContext, spec: TrialsFile, helper_sheet: HelperSheet, progress: Progress
) -> None:
    lines: dict[str, list[tuple[int, Rate | None]]] = {player: [] for player in STAGE_COSTS}
    for number, (stage, bots) in enumerate(
        zip(spec.stages, get_stage_runs(context, spec, progress), strict=True), 1
    ):
        opens = ", ".join(list_unlocked_nodes(stage, context.snapshot.get(TreeFile))) or None
        for player, runs in bots.items():
            sheet.rows.append(
                [number, stage.name, player, *_build_stage_cells(runs), opens, helper_sheet.status]
            )
            lines[player].append((number, compute_rate(runs)))
    x = Axis("stage", low=1, high=max(len(spec.stages), 2), step=1)
    sheet.charts.append(wins.build_rate_chart(helper_sheet, "Clear rate by stage", x, lines))


def _fill_games(
    sheet: Sheet, context: BalanceContext, spec: TrialsFile, helper_sheet: HelperSheet, progress: Progress
) -> None:
    casual: dict[str, dict[int, list[GameRun]]] = {kind: {1: [], 2: [], 3: []} for kind in KINDS}
    for game, levels in get_game_runs(context, spec, progress).items():
        kind = get_microgame_metadata()[game].kind
        for step, (name, bots) in enumerate(zip(DIFFICULTIES, levels, strict=True), 1):
            numbers = ", ".join(
                f"{parameter} {value:g}" for parameter, value in spec.get_parameters(game, step).items()
            )
            shares = (cell for runs in bots.values() for cell in wins.build_rate_cells(compute_rate(runs)))
            figures = *shares, len(bots["casual"]), len(bots["expert"])
            sheet.rows.append([game, get_game_name(game), kind, name, *figures, numbers, helper_sheet.status])
            casual[kind][step] += bots["casual"]
    lines = {
        kind: [(step, compute_rate(runs)) for step, runs in steps.items()] for kind, steps in casual.items()
    }
    x = Axis("difficulty", low=1, high=3, step=1)
    sheet.charts.append(wins.build_rate_chart(helper_sheet, "Casual win rate by kind", x, lines))


def build_sheets(context: BalanceContext, helper_sheet: HelperSheet, progress: Progress) -> list[Sheet]:
    description = "How each bot fares in each stage. Simulated."
    stages = Sheet(
        "Trials", description, STAGE_COLUMNS, [], charts_below=True, frozen_columns=3, grouped_by="stage"
    )
    description = "Each microgame's numbers, and how the bots fare at it. Simulated."
    games = Sheet("Microgames", description, GAME_COLUMNS, [], frozen_columns=2, grouped_by="game")
    if spec := context.snapshot.get(TrialsFile):
        _fill_stages(stages, context, spec, helper_sheet, progress.get_part(0, 2))
        _fill_games(games, context, spec, helper_sheet, progress.get_part(1, 2))
    return [stages, games]
