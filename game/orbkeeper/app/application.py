"""The composition root: it creates the game's services, and updates them each frame."""

import logging
from collections.abc import Callable
from contextlib import ExitStack, suppress
from decimal import Decimal
from pathlib import Path

from orbkeeper.app.content_manager import ContentManager
from orbkeeper.app.input_dispatch import dispatch_input
from orbkeeper.app.navigator import AppNavigator
from orbkeeper.app.profile_manager import ProfileManager
from orbkeeper.app.toast_updates import update_toasts
from orbkeeper.content.hot_reload import ContentReloader
from orbkeeper.graphics.sheet_grids import get_sheet_grid
from orbkeeper.graphics.sprites import SpriteSheet
from orbkeeper.persistence.save import Save
from orbkeeper.persistence.save_library import SaveLibrary
from orbkeeper.persistence.settings import SettingsFile
from orbkeeper.registry import get_modes
from orbkeeper.screens.context import GameContext
from orbkeeper.screens.launch_options import LaunchOptions
from orbkeeper.screens.mode_label import ModeLabel
from orbkeeper.simulation.clock import TICKS_PER_SECOND
from orbkeeper.system.ipc import Request
from orbkeeper.ui import theme
from orbkeeper.ui.notifications import Notifications

log = logging.getLogger(__name__)


def _build_mode_labels() -> dict[str, ModeLabel]:
    labels = {"tree": ModeLabel("Upgrade Tree", theme.TREE)}
    for mode in get_modes().values():
        emblem = SpriteSheet(mode.emblem_name, *get_sheet_grid(mode.emblem_name))
        labels[mode.id] = ModeLabel(mode.title, emblem)
    return labels


class GameApplication:
    def __init__(
        self, reloader: ContentReloader, saves_directory: Path | None, launch: LaunchOptions
    ) -> None:
        # Messages for the player, which the next update turns into notifications.
        self._warnings: list[str] = []
        notifications = Notifications()
        library = SaveLibrary(saves_directory, reloader.directory)
        self.content = ContentManager(reloader, library.root, notifications)
        settings_file = SettingsFile(library.settings_path, self._warnings)
        self.game = GameContext(
            launch, self.content, library, settings_file, notifications, _build_mode_labels()
        )
        self._profiles = ProfileManager(self.game, self._warnings)
        self.navigator = self.game.navigator = AppNavigator(self.game, self._profiles)
        # The view sets this callback to raise the window.
        self.on_editor_request: Callable[[], None] = lambda: None
        self._editor_request: Request | None = None
        self.navigator.open_initial_screen()

    @property
    def is_busy(self) -> bool:
        """Whether it needs the full frame rate even without focus. A gamepad works without focus."""
        screens = self.game.screens
        return screens.is_in_gameplay or screens.scene.is_autoplaying or bool(self.game.input_queue)

    def update(self, delta_time: float) -> None:
        game = self.game
        screens = self.game.screens
        game.time += delta_time
        self.content.update(self._on_content_changed)
        self._handle_editor_request()
        dispatch_input(game)
        self.navigator.replace_obsolete_screens()
        for screen in dict.fromkeys([screens.scene, screens.top_screen]):
            screen.update(delta_time)
        game.session.update(
            delta_time, screens.scene.mode_id if screens.top_screen is screens.scene else None
        )
        self.navigator.show_pending_story()
        update_toasts(game, delta_time)
        while self._warnings:
            game.notifications.show_notification(self._warnings.pop(0))
        game.notifications.update(delta_time)
        game.audio.set_volumes(game.settings.music / 100, game.settings.effects / 100)
        game.audio.update(delta_time)

    def _on_content_changed(self) -> None:
        self._profiles.apply_content()
        # The last drawn widgets may refer to content that was removed.
        self.game.screens.last_drawn_screen = None
        for screen in list(self.game.screens.stack):
            screen.on_content_changed()

    def _handle_editor_request(self) -> None:
        self._editor_request = self.content.editor_connection.pop_request() or self._editor_request
        request = self._editor_request
        snapshot = self.content.snapshot
        # A new file may be requested before it has been loaded, so the request stays pending.
        if request and request.file and snapshot.find_file(path := Path(request.file)):
            file_mode = next(mode for mode in get_modes().values() if "round" in mode.launch_options)
            self.game.launch = LaunchOptions(
                mode=file_mode.id, round_path=path, start_seconds=Decimal(request.tick) / TICKS_PER_SECOND
            )
        elif (
            request
            and not request.file
            and request.mode in snapshot.root_files.keys() & {*get_modes(), "journey"}
        ):
            # The journey continues from the home screen.
            mode = request.mode if request.mode in get_modes() else None
            self.game.launch = LaunchOptions(mode=mode, level=request.level, difficulty=request.difficulty)
            if request.save:
                with suppress(ValueError):
                    self.game.session.replace_save(Save.model_validate_json(request.save), snapshot)
                    self.game.toasts.clear()
        else:
            return
        self._editor_request = None
        self.navigator.open_initial_screen()
        self.on_editor_request()

    def close(self) -> None:
        """After an exception any step may fail, and the others must still run."""
        steps = [
            *(screen.on_exit for screen in self.game.screens.stack),
            self.game.session.close,
            self.game.settings_file.write,
        ]
        steps += [self.game.library.record_content_origin, self.content.close, self.game.worker.stop]
        with ExitStack() as exit_stack:
            for step in reversed(steps):
                exit_stack.callback(step)
        # There is no frame left to show these in.
        while self._warnings:
            log.warning("%s", self._warnings.pop(0))
