"""Combines the journey's chapter locks with a mode's own prerequisites."""

from collections.abc import Sequence

from orbkeeper.content.snapshot import ContentSnapshot, Level
from orbkeeper.journey.rules import Journey
from orbkeeper.journey.schema import UNLOCKABLE_LEVEL_KEY, Chapter
from orbkeeper.mode_progress import ModeProgress
from orbkeeper.persistence.save import Save


def find_unmet_prerequisite(
    progress: ModeProgress, level: Level, snapshot: ContentSnapshot, journey: Journey | None, save: Save
) -> Chapter | Level | None:
    """Return the chapter that must begin, or the level that must be won, to unlock `level`.

    A chapter takes precedence over the mode's prerequisite. A level that was won stays unlocked.
    """
    is_unlockable = progress.level_key == UNLOCKABLE_LEVEL_KEY
    if journey and is_unlockable and (chapter := journey.find_unlocking_chapter(level)):
        return None if journey.has_begun(chapter) or progress.is_won(save, level) else chapter
    return progress.find_prerequisite(snapshot, save, level)


def list_unlocked_levels(progress: ModeProgress, journey: Journey) -> Sequence[Level]:
    if progress.level_key != UNLOCKABLE_LEVEL_KEY:
        return progress.list_unlocked_levels(journey.snapshot, journey.save)
    return [
        level
        for level in progress.list_levels(journey.snapshot)
        if not find_unmet_prerequisite(progress, level, journey.snapshot, journey, journey.save)
    ]
