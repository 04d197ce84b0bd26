"""Finds the mode and level to play next for a goal, or for its prerequisite."""

from collections.abc import Sequence

from orbkeeper.content.snapshot import Level
from orbkeeper.journey.rules import Journey
from orbkeeper.journey.schema import Chapter, Goal
from orbkeeper.journey.unlocks import find_unmet_prerequisite, list_unlocked_levels
from orbkeeper.mode_progress import Step


def find_next_step(journey: Journey, goal: Goal) -> Step:
    progress = journey.modes[goal.mode_id]
    if goal.counter and (step := progress.find_next_step(journey.snapshot, journey.save, goal.counter)):
        return _resolve_locked_level(journey, step)
    if goal.level and (level := journey.snapshot.find_level(*goal.level)):
        return _resolve_locked_level(journey, Step(goal.mode_id, level))
    if levels := list_unlocked_levels(progress, journey):
        return Step(goal.mode_id, _select_level(journey, goal, levels))
    return Step(goal.mode_id)


def _resolve_locked_level(journey: Journey, step: Step) -> Step:
    """Return the step to the level that unlocks `step.level`, or `step` if there is none."""
    if step.level is None:
        return step
    progress = journey.modes[step.mode_id]
    prerequisite = find_unmet_prerequisite(progress, step.level, journey.snapshot, journey, journey.save)
    if prerequisite is None or isinstance(prerequisite, Chapter):
        return step
    return Step(step.mode_id, prerequisite, is_prerequisite=True)


def _select_level(journey: Journey, goal: Goal, levels: Sequence[Level]) -> Level:
    """Return the first level that can still increase the goal's counter, or else the last."""
    requires_flawless = goal.counter == f"{goal.mode_id}.flawless"
    requires_win = requires_flawless or goal.counter == f"{goal.mode_id}.won"
    for level in levels:
        if requires_win and level.endless:
            continue
        best = journey.save.get_record(goal.mode_id, level.ids).best
        if not best or (best.hits and requires_flawless):
            return level
    return levels[-1]
