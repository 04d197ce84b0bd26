"""The Climb's sheets: bot results on each cliff, and the rocks."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import partial
from statistics import fmean

from orbkeeper.modes.climb.schema import Cliff, ClimbFile
from orbkeeper.modes.climb.simulation.bot import MAX_ENDLESS_TICKS, Bot, Run, create_bot, run_bot
from orbkeeper.modes.climb.simulation.rules import Climb
from orbkeeper.simulation.clock import TICKS_PER_SECOND
from orbkeeper_editor.balance.budget import Progress
from orbkeeper_editor.balance.context import PLAYERS, BalanceContext, Findings, Result
from orbkeeper_editor.balance.export import wins
from orbkeeper_editor.balance.helper_sheet import STATUS, HelperSheet
from orbkeeper_editor.balance.tables import Axis, Cell, Chart, Column, Figure, Percentage, Series, Sheet
from orbkeeper_editor.jobs.rates import TARGETS, Rate, compute_rate
from orbkeeper_editor.plugins.climb.model.runs import (
    build_levels,
    compute_rock_probabilities,
    compute_survival_curve,
    list_opened_fissures,
)

# Simulated seconds per cliff for each unit of `--runs`. The idle bot's runs end early.
SECONDS_PER_RUN = {"idle": 300, "casual": 60, "expert": 10}
MAX_CHARTED_CLIFFS = 8
_MEANS = ("seconds", "score", "dodged", "hits", "helmets")

COLUMNS = [
    Column("cliff", "whole", 7),
    Column("name", "text", 22),
    Column("bot", "text", 9),
    Column("runs", "whole", 8, "Long climbs get fewer, or none: raise --runs."),
    Column("win_rate", "figure", 11, "Empty for a cliff that has no top."),
    Column("low", "figure", 8, "Of the win rate's 95% interval."),
    Column("high", "figure", 8),
    Column("target", "text", 13),
    Column("seconds", "fixed", 10, "This and the next four are means over all runs, won or lost."),
    Column("score", "fixed", 10),
    Column("dodged", "fixed", 10),
    Column("hits", "fixed", 8),
    Column("helmets", "fixed", 10, "Caught."),
    Column("opens", "text", 20, "The Outpost's fissure that its top opens."),
    STATUS,
]
ROCK_COLUMNS = [
    Column("id", "text", 14),
    Column("name", "text", 22),
    Column("shape", "text", 9),
    Column("size", "plain", 8, "Its radius, in pixels."),
    Column("strength", "plain", 11),
    Column("chance", "plain", 10),
    Column("share", "figure", 9, "Of the rocks that are picked. A fall with no way through is picked again."),
    Column("sidestep", "plain", 11, "Pixels that a climber right under it must move."),
    STATUS,
]


@dataclass(frozen=True)
class Climbs:
    runs: tuple[Run, ...]


@dataclass
class _ProgressReportingBot(Bot):
    """Lets an export be cancelled in the middle of a long climb."""

    bot: Bot
    progress: Progress
    activity: str

    def compute_input(self, climb: Climb) -> int:
        if climb.tick % 256 == 0:
            self.progress(climb.progress, self.activity)
        return self.bot.compute_input(climb)


def _estimate_duration(cliff: Cliff) -> float:
    """Return approximate seconds.

    It is computed and not measured, so that every machine plays the same runs.
    """
    if cliff.endless:
        return MAX_ENDLESS_TICKS / TICKS_PER_SECOND
    return float(cliff.dodge * (cliff.every + cliff.every_at_top)) / (1 + cliff.together)


def _play(spec: ClimbFile, cliff: Cliff, player: str, count: int, progress: Progress) -> Climbs:
    doing = f"{cliff.name}: the {player} bot"
    bots = (
        _ProgressReportingBot(create_bot(player, seed), progress.get_part(seed, count), doing)
        for seed in range(count)
    )
    return Climbs(tuple(run_bot(Climb(spec, cliff, seed), bot) for seed, bot in enumerate(bots)))


def _get_runs(
    context: BalanceContext, spec: ClimbFile, progress: Progress
) -> list[dict[str, tuple[Run, ...]]]:
    """Return the runs for each cliff, by bot."""
    results: list[dict[str, tuple[Run, ...]]] = []
    for index, (cliff, level) in enumerate(zip(spec.cliffs, build_levels(spec), strict=True)):
        results.append({})
        for player_index, player in enumerate(PLAYERS):
            count = int(context.budget.runs * min(SECONDS_PER_RUN[player] / _estimate_duration(cliff), 1))
            sub_progress = progress.get_part(index, len(spec.cliffs)).get_part(player_index, len(PLAYERS))
            work = partial(_play, spec, cliff, player, count, sub_progress)
            results[-1][player] = context.cache.get_or_compute(Climbs, (level.key, player, count), work).runs
    return results


def list_assumptions(context: BalanceContext) -> list[tuple[str, str]]:
    text = (
        f"Each bot climbs each cliff up to {context.budget.runs:,} times, with seeds from 0 and no helmet to "
        "start with. The expert, and any bot on a long cliff, gets fewer runs: raise --runs. An endless "
        f"climb is called off after {MAX_ENDLESS_TICKS // TICKS_PER_SECOND} seconds."
    )
    return [("Mountain Climb", text)] if context.snapshot.get(ClimbFile) else []


def _get_headline_figure(cliff: Cliff, runs: tuple[Run, ...]) -> Figure:
    if runs and cliff.endless:
        return round(fmean(run.dodged for run in runs))
    return wins.format_win_count(compute_rate(runs))


def compute_findings(context: BalanceContext, files: Collection[str], progress: Progress) -> Findings:
    spec = context.snapshot.get(ClimbFile)
    findings = Findings()
    if not spec or (filename := context.snapshot.root_files["climb"].path.name) not in files:
        return findings
    for cliff, bots in zip(spec.cliffs, _get_runs(context, spec, progress), strict=True):
        measure = "rocks dodged" if cliff.endless else "wins"
        figures = {player: _get_headline_figure(cliff, runs) for player, runs in bots.items()}
        findings.results.append(
            Result(f"climb:{measure}:{cliff.id}", filename, "Climb", f"{measure} on {cliff.name}", figures)
        )
    return findings


def _build_cells(cliff: Cliff, runs: tuple[Run, ...], target: str | None) -> list[Cell]:
    shares: list[Cell] = [None] * 3 if runs and cliff.endless else wins.build_rate_cells(compute_rate(runs))
    means = (round(fmean(getattr(run, key) for run in runs), 2) if runs else None for key in _MEANS)
    return [len(runs), *shares, target, *means]


def build_sheets(context: BalanceContext, helper_sheet: HelperSheet, progress: Progress) -> list[Sheet]:
    description = "How each bot fares on each cliff. Simulated."
    climbs = Sheet("Climb", description, COLUMNS, [], charts_below=True, frozen_columns=3, grouped_by="cliff")
    rocks = Sheet("Rocks", "What falls on the cliffs, and how often.", ROCK_COLUMNS, [], frozen_columns=2)
    if not (spec := context.snapshot.get(ClimbFile)):
        return [climbs, rocks]
    rates: dict[str, list[tuple[int, Rate | None]]] = {player: [] for player in PLAYERS}
    steps = []
    for number, (cliff, bots) in enumerate(
        zip(spec.cliffs, _get_runs(context, spec, progress), strict=True), 1
    ):
        outpost_file = context.snapshot.root_files.get("outpost")
        opens = ", ".join(list_opened_fissures(cliff, outpost_file.spec if outpost_file else None))
        for player, runs in bots.items():
            target = TARGETS[player].description if number == 1 and not cliff.endless else None
            figures = _build_cells(cliff, runs, target)
            climbs.rows.append([number, cliff.name, player, *figures, opens or None, helper_sheet.status])
            if not cliff.endless:
                rates[player].append((number, compute_rate(runs)))
        if bots["casual"] and number <= MAX_CHARTED_CLIFFS:
            points = [
                (dodged, round(100 * fraction, 1))
                for dodged, fraction in compute_survival_curve(bots["casual"])
            ]
            rows = helper_sheet.add_series("Casual runs still climbing", cliff.name, points)
            steps.append(Series(rows, number - 1, "line"))
    climbs.charts += [
        wins.build_rate_chart(helper_sheet, "Win rate by cliff", Axis("cliff", low=1, step=1), rates),
        Chart(Axis("rocks dodged", low=0), wins.PERCENT_OF_RUNS, steps),
    ]
    for rock, fraction in zip(spec.rocks, compute_rock_probabilities(spec), strict=True):
        numbers = (
            rock.size,
            rock.strength,
            rock.chance,
            Percentage(round(fraction, 4)),
            spec.compute_dodge_distance(rock),
        )
        rocks.rows.append([rock.id, rock.name, rock.shape, *numbers, helper_sheet.status])
    return [climbs, rocks]
