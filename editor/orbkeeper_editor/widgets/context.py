"""The services that the editor gives to its views and dialogs."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from typing import Any, Protocol, cast

from arcade import gl

from orbkeeper.audio.engine import AudioEngine
from orbkeeper.content.diagnostics import Diagnostic
from orbkeeper.graphics.canvas import Canvas
from orbkeeper_editor.documents.workspace import Workspace
from orbkeeper_editor.jobs.background_checks import BackgroundChecks
from orbkeeper_editor.jobs.game_client import GameClient
from orbkeeper_editor.jobs.job_queue import JobQueue
from orbkeeper_editor.widgets.commands import Command
from orbkeeper_editor.widgets.dialogs import Dialog
from orbkeeper_editor.widgets.icons import Icons
from orbkeeper_editor.widgets.sprite_picker import SpritePicker


class StatusCallback(Protocol):
    def __call__(self, text: str, is_failure: bool = False) -> None: ...


@dataclass(eq=False, kw_only=True)
class EditorContext:
    """There is one context for each opened content directory."""

    workspace: Workspace
    jobs: JobQueue
    checks: BackgroundChecks
    game: GameClient
    audio_engine: AudioEngine
    world_framebuffer: gl.Framebuffer
    # These two are replaced when the last tab closes, to free their textures.
    canvas: Canvas
    icons: Icons
    # The open dialogs. The first is shown.
    dialogs: list[Dialog]
    # Runs an action between frames, where it cannot invalidate a document that a panel is drawing.
    defer: Callable[[Callable[[], object]], None]
    show_status: StatusCallback
    # Returns a context manager that shows a rejected edit or a failed save to the user.
    report_errors: Callable[[], AbstractContextManager[None]]
    list_problems: Callable[[], list[Diagnostic]]
    # Saves every document, and plays the active one.
    play_in_game: Callable[[], None]
    _shared_state: dict[type, Any] = field(default_factory=dict, init=False)

    def show_dialog(self, dialog: Dialog) -> None:
        self.dialogs.append(dialog)

    def run_command(self, command: Command | None) -> None:
        if command:
            self.defer(command.run)

    def pick_sprite(self, current: str, on_accept: Callable[[str], None]) -> None:
        """Show the sprite picker with `current` selected."""
        gl_context = self.world_framebuffer.ctx
        self.show_dialog(SpritePicker(gl_context, self.workspace, current, on_accept, self.show_dialog))

    def get_shared_state[T](self, state_type: type[T]) -> T:
        """Return the instance of `state_type` that all tabs share. The first call constructs it."""
        if state_type not in self._shared_state:
            self._shared_state[state_type] = state_type()
        return cast(T, self._shared_state[state_type])
