"""The state and services that every screen shares."""

import random
from collections import deque
from collections.abc import Mapping
from functools import partial
from itertools import count
from pathlib import Path
from typing import Protocol

from orbkeeper.audio.engine import AudioEngine
from orbkeeper.content.diagnostics import Diagnostic
from orbkeeper.content.snapshot import ContentSnapshot
from orbkeeper.graphics.sprites import Sprites
from orbkeeper.persistence.save_library import SaveLibrary
from orbkeeper.persistence.settings import SettingsFile
from orbkeeper.screens.launch_options import LaunchOptions
from orbkeeper.screens.mode_label import ModeLabel
from orbkeeper.screens.navigator import Navigator
from orbkeeper.screens.screen_stack import ScreenStack
from orbkeeper.screens.toasts import Toasts
from orbkeeper.session.game_session import GameSession
from orbkeeper.system.worker import Worker
from orbkeeper.ui.actions import InputEvent
from orbkeeper.ui.bindings import Bindings
from orbkeeper.ui.input_state import InputState
from orbkeeper.ui.notifications import Notifications


class ActiveContent(Protocol):
    """The loaded content directory and its assets."""

    directory: Path
    # The last snapshot without errors.
    snapshot: ContentSnapshot
    sprites: Sprites
    audio: AudioEngine

    @property
    def diagnostics(self) -> list[Diagnostic]:
        """The errors of the files that were rejected."""

    def request_reload(self) -> None:
        """Read the content files again."""


class GameContext:
    # The application assigns these two before it opens a screen. A profile switch replaces `session`.
    session: GameSession
    navigator: Navigator

    def __init__(
        self,
        launch: LaunchOptions,
        content: ActiveContent,
        library: SaveLibrary,
        settings_file: SettingsFile,
        notifications: Notifications,
        mode_labels: Mapping[str, ModeLabel],
    ) -> None:
        """`mode_labels` is keyed by mode id, and has the upgrade tree under "tree"."""
        self.launch = launch
        self.content = content
        self.library = library
        self.settings_file = settings_file
        self.notifications = notifications
        self.mode_labels = mode_labels
        # Seconds since the game started.
        self.time = 0.0
        # Provides a new seed for each run.
        self.seeds = count(launch.seed if launch.has_explicit_seed else random.getrandbits(31))
        self.audio = content.audio
        self.settings = settings_file.values
        self.bindings = Bindings(self.settings.keys)
        self.toasts = Toasts(self.audio.play)
        self.worker = Worker()
        # Where the mouse was last seen, in world pixels.
        self.mouse_position: tuple[float, float] | None = None
        self.input_state = InputState()
        self.input_queue: deque[InputEvent] = deque()
        self.screens = ScreenStack(lambda: self.time, partial(self.audio.set_looping_effects, ()))

    def queue_input(self, event: InputEvent) -> None:
        self.input_queue.append(event)
