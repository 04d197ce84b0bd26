"""The interface that a mode implements. Importing it needs no display."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal

from orbkeeper.content.loader import ContentTypes
from orbkeeper.content.snapshot import CompiledFile
from orbkeeper.mode_progress import ModeProgress
from orbkeeper.simulation.recording import ReplayPlayer
from orbkeeper.simulation.replay import Replay

# Not `lazy import`: `dataclass` evaluates annotations, which would load Arcade.
if TYPE_CHECKING:
    from orbkeeper.screens.context import GameContext
    from orbkeeper.screens.launch_options import LaunchOptions
    from orbkeeper.screens.screen import Screen
    from orbkeeper.ui.overlay import Overlay, Rect

# An option of `orbkeeper play`. "round" stands for both --round and --at.
type LaunchOption = Literal["round", "level", "difficulty"]


@dataclass(frozen=True)
class ReplaySupport:
    # The second argument is the file given with --round, which replaces the recorded content. Both functions
    # raise InvalidReplayError.
    create_playback: Callable[[Replay, CompiledFile | None], ReplayPlayer[Any]]
    create_scene: Callable[[GameContext, Replay], Screen]
    # Draws a replay's card. Its arguments after the rectangle are whether the run was won, the animation time
    # in seconds, and the background's horizontal offset in pixels.
    draw_thumbnail: Callable[[Overlay, Rect, bool, float, float], None] | None = None


@dataclass(frozen=True)
class LevelSelection:
    """A list of the mode's levels, which opens over the home screen from a button in its bottom bar."""

    button_label: str
    create_screen: Callable[[GameContext], Screen]


@dataclass(frozen=True)
class GameMode:
    """Each callable wraps a lazy import, so that a mode's screens load only when it is opened."""

    id: str
    title: str
    content_types: ContentTypes
    progress: ModeProgress
    # Replaces the screen stack with the screen that the options select.
    enter: Callable[[GameContext, LaunchOptions], None]
    replay: ReplaySupport | None = None
    launch_options: tuple[LaunchOption, ...] = ()
    # The maximum value of --at.
    max_start_seconds: int = 0
    # The name of the sprite sheet that marks the mode's goals.
    emblem_name: str = "ui/relic"
    level_selection: LevelSelection | None = None
    # Whether the game shows the diagnostics screen in place of home while this mode is unavailable.
    is_required: bool = False
