"""The list of modes. Every function reads it at call time."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from orbkeeper.content.loader import ContentTypes
from orbkeeper.content.schema import FileSchema
from orbkeeper.content.snapshot import ContentSnapshot
from orbkeeper.journey.content_type import JourneyContent
from orbkeeper.journey.tree_progress import TreeJourneyBot, TreeProgress
from orbkeeper.mode_progress import ProgressByMode
from orbkeeper.modes.climb.mode import CLIMB
from orbkeeper.modes.defenders.mode import DEFENDERS
from orbkeeper.modes.mine.mode import MINE
from orbkeeper.modes.outpost.mode import OUTPOST
from orbkeeper.modes.trials.mode import TRIALS
from orbkeeper.persistence.achievements import AchievementsContent
from orbkeeper.plugin import GameMode, ReplaySupport
from orbkeeper.simulation.replay import InvalidReplayError, Replay

_MODES = [
    DEFENDERS,
    MINE,
    OUTPOST,
    CLIMB,
    TRIALS,
]


def get_modes() -> Mapping[str, GameMode]:
    """Return the modes by id, in the order in which they are listed to users."""
    return {mode.id: mode for mode in _MODES}


@contextmanager
def register_mode(mode: GameMode) -> Iterator[None]:
    """Add `mode` in this process, for the duration of the `with` block."""
    if mode.id in get_modes():
        raise ValueError(f"A mode with id {mode.id!r} is already registered.")
    _MODES.append(mode)
    try:
        yield
    finally:
        _MODES.remove(mode)


def get_mode_progress() -> ProgressByMode:
    """Return each mode's progress rules by mode id, and those of the upgrade tree as "tree"."""
    return {mode.id: mode.progress for mode in _MODES} | {"tree": TreeProgress("tree", TreeJourneyBot)}


def has_required_content(snapshot: ContentSnapshot) -> bool:
    """Return whether every mode with `is_required` is available in `snapshot`."""
    return all(mode.progress.is_available(snapshot) for mode in _MODES if mode.is_required)


def get_content_types() -> ContentTypes:
    """Return the modes' content types, followed by those that belong to no mode."""
    mode_types = [content_type for mode in _MODES for content_type in mode.content_types]
    return (*mode_types, AchievementsContent(), JourneyContent(get_mode_progress()))


def get_root_file_schemas() -> dict[str, type[FileSchema]]:
    """Return the schema of each file in the root of a content directory, by stem."""
    return {
        content_type.name: content_type.schema
        for content_type in get_content_types()
        if not content_type.is_directory
    }


def get_file_schemas() -> tuple[type[FileSchema], ...]:
    return tuple(content_type.schema for content_type in get_content_types())


def get_replay_support(replay: Replay) -> ReplaySupport:
    """Raise InvalidReplayError if the mode of `replay` is unknown or has no replays."""
    mode = get_modes().get(replay.mode)
    if not (mode and mode.replay):
        raise InvalidReplayError(f"It is of a mode that this Orbkeeper does not have: {replay.mode[:40]!r}.")
    return mode.replay
