"""The Diamond Mine's sheets: the Ladder, and how each bot's play is paced."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from decimal import Decimal
from itertools import takewhile

from orbkeeper.content.diagnostics import Finding
from orbkeeper.modes.mine.schema import MineFile
from orbkeeper.modes.mine.simulation.bot import DIG, HOUR, MAX_PURCHASES, PLAYERS, Bot, Purchase
from orbkeeper.modes.mine.simulation.pacing import (
    SIGNIFICANT_GAIN_PERCENT,
    Milestone,
    find_longest_wait,
    list_milestones,
)
from orbkeeper.modes.mine.simulation.wares import iterate_wares
from orbkeeper.modes.mine.validation import find_pacing_warnings
from orbkeeper.persistence.achievements import list_earnable_achievements
from orbkeeper.persistence.amounts import FIXED_POINT_SCALE
from orbkeeper.simulation.clock import format_duration
from orbkeeper_editor.balance.budget import Progress
from orbkeeper_editor.balance.context import BalanceContext, Findings, Result
from orbkeeper_editor.balance.helper_sheet import MAX_PLOTTED_VALUE, STATUS, HelperSheet
from orbkeeper_editor.balance.tables import (
    SPREADSHEET_PRECISION,
    Axis,
    Cell,
    Chart,
    Column,
    Duration,
    Series,
    Sheet,
)
from orbkeeper_editor.plugins.mine.ladder_sheet import build_ladder_sheet

_SLICES = 600

COLUMNS = [
    Column("player", "text", 9),
    Column("time", "plain", 9, "Since the start of a new profile."),
    Column("second", "whole", 9),
    Column("id", "text", 15),
    Column("purchase", "text", 17),
    Column("bought", "whole", 9, "In this press. For Dig Deeper, the levels dug."),
    Column("owned", "whole", 9, "After it. For Dig Deeper, the depth reached."),
    Column("price", "amount", 16, "For Dig Deeper, the diamonds given up."),
    Column("income", "rate", 16, "Diamonds a second after it: clicks averaged, without frenzies or gems."),
    Column("wait_s", "whole", 9, "Seconds since the purchase before."),
    STATUS,
]


@dataclass(frozen=True)
class BotResult:
    seconds: int
    purchases: tuple[Purchase, ...]
    milestones: tuple[Milestone, ...]
    longest_wait: int
    has_diverged: bool


@dataclass(frozen=True)
class PacingWarnings:
    findings: tuple[Finding, ...]


def _get_bot_result(context: BalanceContext, spec: MineFile, player: str, progress: Progress) -> BotResult:
    achievements = list_earnable_achievements(context.snapshot)
    seconds = context.budget.hours * HOUR

    class Watched(Bot):
        # Playing in slices would add decision points, and so differ from `simulate`.
        def _advance_to_next_decision(self, end: int) -> None:
            progress(self.run.seconds / end, f"Diamond Mine: the {player} bot")
            super()._advance_to_next_decision(end)

    def play() -> BotResult:
        run = Watched(spec, achievements, PLAYERS[player], seed=0).play_until(seconds)
        reached = tuple(list_milestones(spec, run))
        return BotResult(
            run.seconds, tuple(run.purchases), reached, find_longest_wait(run).seconds, run.hit_limit
        )

    return context.cache.get_or_compute(BotResult, (spec, achievements, player, seconds), play)


def list_assumptions(context: BalanceContext) -> list[tuple[str, str]]:
    def describe_bot(name: str) -> str:
        player = PLAYERS[name]
        when = (
            "until its first auto clicker"
            if player.idles
            else f"for {player.active_seconds} s of each minute"
        )
        when = "without a pause" if player.active_seconds == 60 and not player.idles else when
        extras = "Ignores gems and frenzies" if player.idles else "Catches gems, and buys frenzies that pay"
        return f"Clicks {player.clicks_per_second} times a second {when}. {extras}."

    play = (
        f"Each bot plays a new profile for {context.budget.hours} h, or {MAX_PURCHASES:,} purchases, with "
        "seed 0 and no relics. It buys what is soonest saved for and repaid."
    )
    habits = [(f"Diamond Mine: {name}", describe_bot(name)) for name in PLAYERS]
    return [("Diamond Mine", play), *habits] if context.snapshot.get(MineFile) else []


def compute_findings(context: BalanceContext, files: Collection[str], progress: Progress) -> Findings:
    snapshot = context.snapshot
    if not (spec := snapshot.get(MineFile)) or not any(
        root_file.path.name in files
        for stem, root_file in snapshot.root_files.items()
        if stem in ("mine", "achievements")
    ):
        return Findings()
    root_file = snapshot.root_files["mine"]
    runs = {
        player: _get_bot_result(context, spec, player, progress.get_part(index, len(PLAYERS) + 1))
        for index, player in enumerate(PLAYERS)
    }
    results = []
    for reached in zip(*(run.milestones for run in runs.values()), strict=True):
        times: dict[str, Duration | str] = {
            player: f"over {format_duration(run.seconds)}"
            if milestone.second is None
            else Duration(milestone.second)
            for (player, run), milestone in zip(runs.items(), reached, strict=True)
        }
        results.append(
            Result(f"mine:{reached[0].id}", root_file.path.name, "Milestones", reached[0].label, times)
        )
    waits = {player: Duration(run.longest_wait) for player, run in runs.items()}
    results.append(
        Result(
            "mine:wait",
            root_file.path.name,
            "Milestones",
            f"longest wait for +{SIGNIFICANT_GAIN_PERCENT}%, first hour",
            waits,
        )
    )
    if stopped := [
        f"{player} at {format_duration(run.seconds)}" for player, run in runs.items() if run.has_diverged
    ]:
        message = f"Income runs away, so bots stopped: {', '.join(stopped)}."
        # The usual warnings would repeat the whole simulation.
        return Findings(results, root_file.create_warnings([Finding(("generators",), message)]))
    progress(len(PLAYERS) / (len(PLAYERS) + 1), "Diamond Mine: warnings")
    warnings = context.cache.get_or_compute(
        PacingWarnings,
        (spec, list_earnable_achievements(snapshot)),
        lambda: PacingWarnings(tuple(find_pacing_warnings(spec, list_earnable_achievements(snapshot)))),
    )
    return Findings(results, root_file.create_warnings(warnings.findings))


def build_sheets(context: BalanceContext, helper_sheet: HelperSheet, progress: Progress) -> list[Sheet]:
    ladder = build_ladder_sheet(context, helper_sheet, progress)
    description = "Each purchase that each bot makes in the Mine. Simulated."
    pacing = Sheet("Pacing", description, COLUMNS, [], frozen_columns=2, grouped_by="player")
    if spec := context.snapshot.get(MineFile):
        runs = {
            player: _get_bot_result(context, spec, player, progress.get_subrange(1, 1)) for player in PLAYERS
        }
        names = {DIG: "Dig Deeper", **{ware.id: ware.name for ware in iterate_wares(spec)}}
        for player, run in runs.items():
            pacing.rows += (
                [player, *_build_cells(purchase, names), helper_sheet.status] for purchase in run.purchases
            )
        pacing.charts = list(_build_charts(runs, context.budget.hours, helper_sheet))
    return [ladder, pacing]


def _to_diamonds(grains: int) -> Decimal:
    return SPREADSHEET_PRECISION.divide(grains, FIXED_POINT_SCALE)


def _build_cells(purchase: Purchase, names: dict[str, str]) -> list[Cell]:
    purchase_cells: list[Cell] = [
        purchase.id,
        names[purchase.id],
        purchase.bought,
        purchase.owned,
        purchase.price,
    ]
    return [
        Duration(purchase.second),
        purchase.second,
        *purchase_cells,
        _to_diamonds(purchase.income),
        purchase.wait_seconds,
    ]


def _build_charts(runs: dict[str, BotResult], hours: int, helper_sheet: HelperSheet) -> Iterator[Chart]:
    def build_income_series(title: str, until: int, unit: int) -> list[Series]:
        series = []
        for color_index, (player, run) in enumerate(runs.items()):
            # Of the purchases in one slice of time only the last could be seen, but a dig shows its drop.
            steps: dict[tuple[int, bool], tuple[int, int]] = {}
            for purchase in takewhile(lambda purchase: purchase.second <= until, run.purchases):
                if purchase.id == DIG:
                    steps[purchase.second, True] = purchase.second, purchase.income_before
                    steps.pop((purchase.second * _SLICES // until, False), None)
                steps[purchase.second * _SLICES // until, False] = purchase.second, purchase.income
            points = (
                (round(second / unit, 3), _to_diamonds(grains))
                for second, grains in steps.values()
                if 0 < grains < MAX_PLOTTED_VALUE * FIXED_POINT_SCALE
            )
            series.append(Series(helper_sheet.add_series(title, player, points), color_index, "line"))
        return series

    first_hour = Axis("minutes played", low=0, high=60, step=10)
    income_axis = Axis("diamonds a second", True)
    yield Chart(
        first_hour, income_axis, build_income_series("Income in the first hour (simulated)", HOUR, 60)
    )
    title = "Wait before each purchase in the first hour (simulated)"
    waits = []
    for color_index, (player, run) in enumerate(runs.items()):
        early = (purchase for purchase in run.purchases if purchase.second <= HOUR and purchase.wait_seconds)
        points = ((round(purchase.second / 60, 3), purchase.wait_seconds) for purchase in early)
        waits.append(Series(helper_sheet.add_series(title, player, points), color_index, "dots"))
    yield Chart(first_hour, Axis("seconds since the purchase before", low=0), waits)
    if hours > 1:
        series = build_income_series(f"Income over {hours} hours (simulated)", hours * HOUR, HOUR)
        yield Chart(Axis("hours played", low=0, high=hours), income_axis, series)
