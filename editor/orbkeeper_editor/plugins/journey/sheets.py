"""The Journey sheet: when the bots meet each goal, from a new profile to home."""

from collections.abc import Collection
from functools import partial

from orbkeeper.journey.bot import ALL_MODES_TARGET_SECONDS, COMPLETION_TARGET_SECONDS
from orbkeeper.journey.schema import JourneyFile
from orbkeeper.journey.validation import check_goal_reachable
from orbkeeper.persistence.achievements import list_earnable_achievements
from orbkeeper.registry import get_mode_progress
from orbkeeper_editor.balance.budget import Progress
from orbkeeper_editor.balance.context import BalanceContext, Findings, Result
from orbkeeper_editor.balance.helper_sheet import STATUS, HelperSheet
from orbkeeper_editor.balance.tables import Axis, Cell, Chart, Column, Duration, Figure, Series, Sheet
from orbkeeper_editor.plugins.journey.model.trips import (
    ALL_MODES_TARGET,
    HOME_TARGET,
    MODE_NAMES,
    Route,
    Span,
    TripSummary,
    create_route,
    summarize_trip,
)

# The expert is also simulated from this value of `--runs`.
MIN_RUNS_FOR_EXPERT = 20

COLUMNS = [
    Column("bot", "text", 9),
    Column("goal", "text", 30),
    Column("chapter", "text", 16),
    Column("place", "text", 11),
    Column(
        "outcome", "text", 12, "'left out' cannot be reached, and 'not begun' comes after the bot gave up."
    ),
    Column("start", "figure", 9),
    Column("end", "figure", 9),
    Column("taken", "figure", 9, "Zero, for a goal that was met on the way to another."),
    Column("tries", "whole", 7, "Rounds, nights, cliffs and stages."),
    Column("losses", "whole", 8),
    Column("mined", "amount", 16, "Diamonds. This and the next two are all that it had earned by the end."),
    Column("nebulite", "whole", 10),
    Column("relics", "whole", 8),
    STATUS,
]


def _simulate_trip(route: Route, player: str, progress: Progress) -> TripSummary:
    bot = route.create_bot(player)
    goals = sum(len(chapter.goals) for chapter in route.spec.chapters)
    progress(0, f"The journey: the {player} bot")
    for count, leg in enumerate(bot.play_goals(), 1):
        progress(count / goals, f"{leg.chapter.name}: the {player} bot")
    return summarize_trip(bot.result, True)


def _get_summaries(context: BalanceContext, spec: JourneyFile, progress: Progress) -> dict[str, TripSummary]:
    snapshot = context.snapshot
    achievements = list_earnable_achievements(context.snapshot)
    other_specs = [other for other in snapshot.list_specs() if not isinstance(other, JourneyFile)]
    route = create_route(spec, snapshot, achievements, other_specs)
    players = ["casual", "expert"] if context.budget.runs >= MIN_RUNS_FOR_EXPERT else ["casual"]
    return {
        player: context.cache.get_or_compute(
            TripSummary,
            (route.key, player),
            partial(_simulate_trip, route, player, progress.get_part(index, len(players))),
        )
        for index, player in enumerate(players)
    }


def list_assumptions(context: BalanceContext) -> list[tuple[str, str]]:
    text = (
        "The casual bot makes one trip from a new profile, with seed 0, and goes wherever the next goal "
        f"leads. Its time in menus is a guess. From --runs {MIN_RUNS_FOR_EXPERT} the expert makes one too."
    )
    return [("The journey", text)] if context.snapshot.get(JourneyFile) else []


def compute_findings(context: BalanceContext, files: Collection[str], progress: Progress) -> Findings:
    """The journey depends on every file."""
    if not (spec := context.snapshot.get(JourneyFile)) or not files:
        return Findings()
    summaries = _get_summaries(context, spec, progress)
    filename = context.snapshot.root_files["journey"].path.name

    def build_result(id: str, label: str, seconds: list[int | None], verdict: str = "") -> Result:
        figures: list[Figure] = ["never" if second is None else Duration(second) for second in seconds]
        return Result(
            f"journey:{id}", filename, "Journey", label, dict(zip(summaries, figures, strict=True)), verdict
        )

    def format_verdict(target: str, is_met: bool) -> str:
        return f"{'on' if is_met else 'off'} target: {target} for the casual bot"

    casual = summaries["casual"]
    trips = summaries.values()
    meets = format_verdict(ALL_MODES_TARGET, casual.is_all_modes_on_target)
    home = format_verdict(HOME_TARGET, casual.is_home_on_target)
    results = [
        build_result("places", "every place met", [trip.all_modes_seconds for trip in trips], meets),
        build_result("home", "home", [trip.home_seconds for trip in trips], home),
    ]
    for chapter in spec.chapters:
        spans = [[span for span in trip.spans if span.chapter == chapter.id] for trip in trips]
        ends = [
            chapter_spans[-1].end_seconds if chapter_spans and chapter_spans[-1].is_met else None
            for chapter_spans in spans
        ]
        results.append(build_result(f"chapter:{chapter.id}", f"end of {chapter.name}", ends))
    return Findings(results)


def _build_cells(span: Span | None, is_reachable: bool) -> list[Cell]:
    if not span:
        return ["not begun" if is_reachable else "left out", *[None] * 8]
    times = map(Duration, (span.start_seconds, span.end_seconds, span.seconds))
    counts = span.tries, span.losses, span.mined, span.nebulite, span.relics
    return ["met" if span.is_met else "gave up", *times, *counts]


def _build_timeline_chart(summaries: dict[str, TripSummary], helper_sheet: HelperSheet) -> Chart:
    def add_series(name: str, points: list[tuple[int, int]]) -> range:
        return helper_sheet.add_series(
            "The journey", name, [(round(second / 60, 2), count) for second, count in points]
        )

    trips = {
        player: [(span, count) for count, span in enumerate(summary.spans, 1) if span.is_met]
        for player, summary in summaries.items()
    }
    drawn = [
        Series(
            add_series(player, [(0, 0), *((span.end_seconds, n) for span, n in met)]),
            6,
            "dashes" if index else "line",
        )
        for index, (player, met) in enumerate(trips.items())
    ]
    for color_index, (mode_id, name) in enumerate(MODE_NAMES.items()):
        points = [(span.end_seconds, count) for span, count in trips["casual"] if span.mode_id == mode_id]
        drawn.append(Series(add_series(name, points), color_index, "marks"))
    top = max(len(met) for met in trips.values()) + 1
    band = [
        (COMPLETION_TARGET_SECONDS[0], 0),
        (COMPLETION_TARGET_SECONDS[0], top),
        (COMPLETION_TARGET_SECONDS[1], top),
        (COMPLETION_TARGET_SECONDS[1], 0),
    ]
    drawn.append(
        Series(
            add_series("every place by", [(ALL_MODES_TARGET_SECONDS, 0), (ALL_MODES_TARGET_SECONDS, top)]),
            7,
            "dashes",
        )
    )
    drawn.append(Series(add_series("home between", band), 2, "dashes"))
    return Chart(Axis("minutes", low=0), Axis("goals met", low=0), drawn)


def build_sheets(context: BalanceContext, helper_sheet: HelperSheet, progress: Progress) -> list[Sheet]:
    description = "When the bots meet each goal, from a new profile to home. Simulated."
    sheet = Sheet("Journey", description, COLUMNS, [], frozen_columns=2, grouped_by="chapter")
    if spec := context.snapshot.get(JourneyFile):
        summaries = _get_summaries(context, spec, progress)
        snapshot = context.snapshot
        for player, summary in summaries.items():
            for index, chapter in enumerate(spec.chapters):
                for goal in chapter.goals:
                    figures = _build_cells(
                        summary.find_span(goal.ids),
                        not check_goal_reachable(get_mode_progress(), spec, snapshot, index, goal),
                    )
                    names = player, goal.name, chapter.name, MODE_NAMES[goal.mode_id]
                    sheet.rows.append([*names, *figures, helper_sheet.status])
        sheet.charts.append(_build_timeline_chart(summaries, helper_sheet))
    return [sheet]
