"""The `simulate` command for the journey."""

from collections.abc import Iterator

from orbkeeper.content.snapshot import ContentSnapshot
from orbkeeper.journey.bot import simulate_journey
from orbkeeper.journey.rules import Journey
from orbkeeper.journey.schema import JourneyFile
from orbkeeper.persistence.achievements import list_earnable_achievements
from orbkeeper.persistence.save import Save
from orbkeeper.registry import get_mode_progress
from orbkeeper_editor.balance.metrics import (
    SimulationResult,
    UnknownLevelError,
    UnknownModeError,
    describe_wins,
    format_time_range,
)
from orbkeeper_editor.jobs.rates import Rate


def compute_metrics(snapshot: ContentSnapshot, player: str, level: int, seeds: range) -> SimulationResult:
    """From a new profile to the end, or to the goal at which the bot gives up."""
    if not (spec := snapshot.get(JourneyFile)):
        raise UnknownModeError("This content has no journey.yaml.")
    if level > 1:
        raise UnknownLevelError("the journey is always played from its start.")
    trips = [
        simulate_journey(
            get_mode_progress(), spec, snapshot, list_earnable_achievements(snapshot), player, seed
        )
        for seed in seeds
    ]
    rows = [
        {
            "outcome": "won" if trip.won else "lost",
            "seconds": round(trip.seconds, 2),
            "places": {mode_id: round(second, 2) for mode_id, second in trip.first_visit_seconds.items()},
            "relics": len(trip.save.relics),
            "goals": [
                {"id": leg.goal.id, "chapter": leg.chapter.id, "met": leg.met}
                | {"seconds": round(leg.end_seconds, 2), "tries": leg.attempts, "losses": leg.losses}
                for leg in trip.goal_results
            ],
        }
        for trip in trips
    ]

    journey = Journey(get_mode_progress(), spec, snapshot, Save(name="Bot"))
    reachable = [journey.get_reachable_goals(chapter) for chapter in spec.chapters]

    def generate_lines() -> Iterator[str]:
        yield f"The journey: the {player} bot got home in {describe_wins(rows)}."
        for goal in (goal for chapter in spec.chapters for goal in chapter.goals):
            legs = [leg for trip in trips for leg in trip.goal_results if leg.goal is goal]
            if met := sorted(int(leg.end_seconds) for leg in legs if leg.met):
                yield f"  {goal.name}: {format_time_range(met)}"
            if not any(goal in goals for goals in reachable):
                yield f"  {goal.name}: cannot be reached; `check` says why"
            if failure_count := sum(not leg.met for leg in legs):
                yield f"  {goal.name}: gave up in {Rate(failure_count, len(legs)).describe()}"

    return SimulationResult(rows, list(generate_lines()))
