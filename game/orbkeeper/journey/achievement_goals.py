"""After the journey ends, the next goal is the achievement that is closest to completion."""

from collections.abc import Iterable
from fractions import Fraction

from orbkeeper.journey.rules import Journey
from orbkeeper.journey.schema import GOAL_COUNTERS, Goal
from orbkeeper.journey.validation import check_goal_reachable
from orbkeeper.persistence.achievements import Achievement


def build_achievement_goals(achievements: Iterable[Achievement], journey: Journey) -> list[Goal]:
    """Return a goal for each unearned achievement that is reachable and has a counter in GOAL_COUNTERS."""
    goals = (
        Goal.model_construct(
            id=achievement.id,
            name=achievement.about.rstrip(".") or achievement.name,
            counter=achievement.counter,
            of=achievement.of,
            goal=achievement.goal,
        )
        for achievement in achievements
        if achievement.counter in GOAL_COUNTERS and not achievement.is_earned(journey.save)
    )
    last_chapter_index = len(journey.spec.chapters) - 1
    return [
        goal
        for goal in goals
        if not check_goal_reachable(journey.modes, journey.spec, journey.snapshot, last_chapter_index, goal)
    ]


def find_nearest_goal(goals: Iterable[Goal], journey: Journey) -> Goal | None:
    """Return the incomplete goal with the highest progress fraction."""
    fractions = [(Fraction(*journey.get_progress(goal)), goal) for goal in goals]
    incomplete = [(fraction, goal) for fraction, goal in fractions if fraction < 1]
    if not incomplete:
        return None
    _, nearest_goal = max(incomplete, key=lambda pair: pair[0])
    return nearest_goal
