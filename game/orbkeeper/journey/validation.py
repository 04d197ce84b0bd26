"""Finds unreachable goals. Each is a warning, and the game omits the goal so that no player is blocked."""

from collections.abc import Iterator

from orbkeeper.content.diagnostics import Finding, quote_for_message
from orbkeeper.content.scalars import format_suggestion
from orbkeeper.content.snapshot import ContentSnapshot, Level
from orbkeeper.journey.schema import UNLOCKABLE_LEVEL_KEY, Chapter, Goal, JourneyFile
from orbkeeper.mode_progress import ModeProgress, ProgressByMode

# This many rounds are unlocked from the start, regardless of the journey.
INITIALLY_UNLOCKED_ROUNDS = 3


def find_design_warnings(
    modes: ProgressByMode, spec: JourneyFile, snapshot: ContentSnapshot
) -> Iterator[Finding]:
    for index, chapter in enumerate(spec.chapters):
        if chapter.opens and (reason := _check_chapter_unlock(spec, snapshot, index)):
            yield Finding(("chapters", index, "opens"), reason)
        for goal_index, goal in enumerate(chapter.goals):
            if finding := check_goal_reachable(modes, spec, snapshot, index, goal):
                message = (
                    f"{quote_for_message(goal.name)} cannot be reached, and is left out: {finding.message}"
                )
                yield Finding(("chapters", index, "goals", goal_index, *finding.path), message)


def find_unlocking_chapter_index(spec: JourneyFile, snapshot: ContentSnapshot, round: Level) -> int | None:
    """Return the index of the chapter that unlocks `round`, or None if it needs none."""
    chapter_indexes = [
        spec.unlocking_chapter_indexes[round_id]
        for round_id in round.ids
        if round_id in spec.unlocking_chapter_indexes
    ]
    if not chapter_indexes:
        return None
    initial_rounds = snapshot.get_levels(UNLOCKABLE_LEVEL_KEY)[:INITIALLY_UNLOCKED_ROUNDS]
    if any(initial_round.id == round.id for initial_round in initial_rounds):
        return None
    return min(chapter_indexes)


def check_goal_reachable(
    modes: ProgressByMode, spec: JourneyFile, snapshot: ContentSnapshot, chapter_index: int, goal: Goal
) -> Finding | None:
    """Return the reason that `goal` cannot be met during the chapter, or None.

    The finding's path is relative to the goal.
    """
    progress = modes[goal.mode_id]
    key, level_id = goal.level or ("counter", "")
    if missing_stem := progress.find_missing_file(snapshot):
        return Finding((key,), f"this content has no {missing_stem}.yaml.")
    if key == "counter":
        return _check_count_reachable(progress, spec, snapshot, chapter_index, goal)
    level = snapshot.find_level(key, level_id)
    if level is None:
        known_ids = [candidate.id for candidate in snapshot.get_levels(key)]
        hint = format_suggestion(level_id, known_ids) if known_ids else ""
        return Finding((key,), f"there is no {key} '{level_id}'. {hint}".strip())
    if level.endless:
        return Finding((key,), f"{quote_for_message(level.name)} has no top.")
    if chapter := _find_later_unlock(progress, spec, snapshot, chapter_index, level):
        return Finding(
            (key,),
            f"{quote_for_message(level.name)} stays shut until a later chapter, "
            f"{quote_for_message(chapter.name)}.",
        )
    return None


def _check_chapter_unlock(spec: JourneyFile, snapshot: ContentSnapshot, index: int) -> str | None:
    name = spec.chapters[index].opens or ""
    if not (round := snapshot.find_level(UNLOCKABLE_LEVEL_KEY, name)):
        known_ids = [candidate.id for candidate in snapshot.get_levels(UNLOCKABLE_LEVEL_KEY)]
        return f"There is no round '{name}'. {format_suggestion(name, known_ids)}".strip()
    if (first_index := find_unlocking_chapter_index(spec, snapshot, round)) is None:
        return (
            f"{quote_for_message(round.name)} is open from the start, "
            f"as the first {INITIALLY_UNLOCKED_ROUNDS} rounds always are."
        )
    if first_index != index:
        return (
            f"{quote_for_message(spec.chapters[first_index].name)} "
            f"has opened {quote_for_message(round.name)} already."
        )
    return None


def _find_later_unlock(
    progress: ModeProgress, spec: JourneyFile, snapshot: ContentSnapshot, chapter_index: int, level: Level
) -> Chapter | None:
    """Return the chapter after `chapter_index` that unlocks `level`, or the level that it requires."""
    if progress.level_key != UNLOCKABLE_LEVEL_KEY:
        return None
    unlock_index = find_unlocking_chapter_index(spec, snapshot, level)
    if unlock_index is None and (required_level := progress.find_required_level(snapshot, level)):
        unlock_index = find_unlocking_chapter_index(spec, snapshot, required_level)
    if unlock_index is None or unlock_index <= chapter_index:
        return None
    return spec.chapters[unlock_index]


def _check_count_reachable(
    progress: ModeProgress, spec: JourneyFile, snapshot: ContentSnapshot, chapter_index: int, goal: Goal
) -> Finding | None:
    counter = str(goal.counter)
    target = goal.goal or 0
    if finding := snapshot.check_counter_goal(counter, goal.of, target):
        return finding
    playable_levels = [
        level
        for level in progress.list_levels(snapshot)
        if not _find_later_unlock(progress, spec, snapshot, chapter_index, level)
    ]
    limit = progress.get_counter_limit(snapshot, counter, playable_levels)
    if limit and target > limit.max_count:
        message = f"it asks for {target:,}, and the number of {limit.description} is {limit.max_count:,}."
        return Finding(("goal",), message)
    return None
