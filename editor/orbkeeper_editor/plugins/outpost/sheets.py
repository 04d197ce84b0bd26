"""The Outpost's sheet: each night's threat and yield, and the results of a bot that buys upgrades between
nights.
"""

from collections.abc import Collection
from dataclasses import dataclass
from itertools import accumulate

from orbkeeper.modes.outpost.schema import OutpostFile
from orbkeeper.modes.outpost.simulation.campaign import run_campaign
from orbkeeper.upgrades.schema import TreeFile
from orbkeeper_editor.balance.budget import Progress
from orbkeeper_editor.balance.context import PLAYERS, BalanceContext, Findings, Result
from orbkeeper_editor.balance.export.wins import NOT_RUN
from orbkeeper_editor.balance.helper_sheet import STATUS, HelperSheet
from orbkeeper_editor.balance.tables import Axis, Cell, Chart, Column, Figure, Percentage, Series, Sheet
from orbkeeper_editor.plugins.outpost.model.tallies import tally_night

# Endless nights that are listed, after the last that is written.
ENDLESS_NIGHT_COUNT = 5
# Simulated seconds of nights for each unit of `--runs`, and the value of `--runs` from which every bot plays.
SECONDS_PER_RUN = 80
MIN_RUNS_FOR_ALL_BOTS = 20

COLUMNS = [
    Column("night", "whole", 8),
    Column("name", "text", 22),
    Column("seconds", "plain", 10),
    Column("creatures", "whole", 11, "Without those that are summoned."),
    Column("threat", "amount", 11, "The health of them all."),
    Column("threat_per_s", "fixed", 14),
    Column("scrap", "amount", 9, "Dropped, if all are beaten."),
    Column("yield", "amount", 9, "Nebulite from one extractor that stands all night, without works."),
    Column("with_dawn", "amount", 12, "The same, with what holding the night adds."),
    Column("casual", "text", 10, "How the casual bot did, with one extractor and no retries."),
    Column("wreck", "figure", 9, "The wreck's health at its lowest."),
    Column("earned", "amount", 10, "Nebulite."),
    Column("bought", "text", 40, "On the day before."),
    STATUS,
]


@dataclass(frozen=True)
class Night:
    won: bool
    wreck: float
    earned: int
    bought: tuple[str, ...]


@dataclass(frozen=True)
class Nights:
    played: tuple[Night, ...]


def _list_players(context: BalanceContext) -> tuple[str, ...]:
    return PLAYERS if context.budget.runs >= MIN_RUNS_FOR_ALL_BOTS else ("casual",)


def _count_nights(context: BalanceContext, spec: OutpostFile) -> int:
    """Return how many nights a bot may play within the export's effort."""
    end_seconds = accumulate(night.seconds for night in spec.nights)
    return sum(end <= SECONDS_PER_RUN * context.budget.runs for end in end_seconds)


def _get_nights(context: BalanceContext, player: str, progress: Progress) -> tuple[Night, ...]:
    spec = context.snapshot.get(OutpostFile)
    tree = context.snapshot.get(TreeFile)
    if not spec or not tree:
        return ()
    nights = _count_nights(context, spec)

    def play() -> Nights:
        played = []
        for bought, night in run_campaign(spec, tree, player, nights):
            progress(night.number / nights, f"Outpost: the {player} bot")
            played.append(Night(night.won, night.wreck, night.extracted + night.bonus, bought))
        return Nights(tuple(played))

    return context.cache.get_or_compute(Nights, (spec, tree, player, nights), play).played


def list_assumptions(context: BalanceContext) -> list[tuple[str, str]]:
    text = (
        "A bot plays the nights in turn from a new profile, with seed 0, one extractor and no retries, for "
        f"{SECONDS_PER_RUN * context.budget.runs:,} seconds of night at most. It buys turrets, yield "
        f"and weapons as it can. The idle and expert bots play from {MIN_RUNS_FOR_ALL_BOTS} runs."
    )
    return [("Outpost", text)] if context.snapshot.get(OutpostFile) and context.snapshot.get(TreeFile) else []


def compute_findings(context: BalanceContext, files: Collection[str], progress: Progress) -> Findings:
    snapshot = context.snapshot
    players = _list_players(context)
    if not (snapshot.get(OutpostFile) and snapshot.get(TreeFile)):
        return Findings()
    filename = snapshot.root_files["outpost"].path.name
    if filename not in files and snapshot.root_files["tree"].path.name not in files:
        return Findings()
    runs = {
        player: _get_nights(context, player, progress.get_part(n, len(players)))
        for n, player in enumerate(players)
    }
    held: dict[str, Figure] = {
        player: sum(night.won for night in run) if run else NOT_RUN for player, run in runs.items()
    }
    earned: dict[str, Figure] = {player: sum(night.earned for night in run) for player, run in runs.items()}
    spec = snapshot.require(OutpostFile)
    scope = f"in the first {_count_nights(context, spec)} of {len(spec.nights)} nights"
    return Findings(
        [
            Result("outpost:held", filename, "Outpost", "nights held", held, scope),
            Result("outpost:earned", filename, "Outpost", "Nebulite earned", earned, scope),
        ]
    )


def build_sheets(context: BalanceContext, helper_sheet: HelperSheet, progress: Progress) -> list[Sheet]:
    sheet = Sheet(
        "Outpost",
        "Threat and yield by night, and how the casual bot does. Simulated.",
        COLUMNS,
        [],
        frozen_columns=2,
        charts_below=True,
    )
    if not (spec := context.snapshot.get(OutpostFile)):
        return [sheet]
    played = _get_nights(context, "casual", progress.get_subrange(0, 0))
    threats = []
    yields = []
    for number in range(1, len(spec.nights) + ENDLESS_NIGHT_COUNT + 1):
        progress(number / (len(spec.nights) + ENDLESS_NIGHT_COUNT), "Outpost")
        tally = tally_night(spec, number)
        row: list[Cell] = [
            number,
            f"{tally.name} (endless)" if number > len(spec.nights) else tally.name,
            tally.seconds,
            tally.creatures,
            tally.threat,
            round(tally.threat / tally.seconds, 2),
            tally.scrap,
            tally.nebulite,
            tally.nebulite_with_dawn,
        ]
        if number <= len(played):
            night = played[number - 1]
            row += [
                "held" if night.won else "lost",
                Percentage(round(night.wreck, 2)),
                night.earned,
                ", ".join(night.bought),
            ]
        sheet.rows.append([*row, *[None] * (len(COLUMNS) - len(row) - 1), helper_sheet.status])
        threats.append((number, tally.threat))
        yields.append((number, tally.nebulite_with_dawn))
    for color_index, (title, unit, points) in enumerate(
        [("Threat by night", "health", threats), ("Yield by night, with the dawn's", "Nebulite", yields)]
    ):
        series = Series(helper_sheet.add_series(title, unit, points), color_index, "beads")
        sheet.charts.append(Chart(Axis("night", low=0), Axis(unit, low=0), [series]))
    return [sheet]
