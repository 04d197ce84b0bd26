"""The interface between the editor shell and the panels for one document type."""

from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar

from orbkeeper.adapter.key_events import KeyEvent
from orbkeeper.content.diagnostics import SourceLocation
from orbkeeper_editor.jobs.job_queue import Job
from orbkeeper_editor.widgets.commands import Command

Gestures = Mapping[str, Sequence[tuple[str, str]]]


class DocumentView:
    """A view is created, refreshed and drawn only while its document has no error."""

    # For the F1 list: mouse gestures and non-command keys, by section.
    gestures: ClassVar[Gestures] = {}
    play_help = "Saves, and plays."

    def refresh(self) -> None:
        """Update from the document. Called many times per frame."""
        raise NotImplementedError

    def list_commands(self) -> list[Command]:
        raise NotImplementedError

    def draw(self, commands: list[Command]) -> None:
        raise NotImplementedError

    def play_in_game(self) -> None:
        raise NotImplementedError

    def go_to(self, location: SourceLocation) -> None:
        """Reveal the value at `location` in the file."""
        raise NotImplementedError

    @property
    def line_number(self) -> int:
        """The selection's line number in the file."""
        raise NotImplementedError

    @property
    def is_animating(self) -> bool:
        """Whether it needs every frame drawn, though there is no input."""
        return False

    @property
    def is_typing(self) -> bool:
        """Whether a box is about to take the keys, though Dear ImGui does not say so yet."""
        return False

    @property
    def is_tuning(self) -> bool:
        """Whether the file is changing with every frame, so that slow checks may as well wait."""
        return False

    def generate_background_jobs(self) -> Iterable[Job]:
        """Return the jobs to run while the job queue has no submitted job, in priority order."""
        return ()

    def update(self, delta_time: float) -> None:
        pass

    def list_gestures(self) -> Mapping[str, Sequence[tuple[str, str]]]:
        """Return the rows that the list of shortcuts adds for this view, by section."""
        return self.gestures

    def handle_key(self, event: KeyEvent) -> bool:
        """Return whether the view consumed the key, so that it is not a shortcut."""
        return False

    def commit_typing(self) -> None:
        pass

    def reveal_selection(self) -> None:
        pass

    def on_save(self) -> None:
        """Called after an explicit save, but not after a Live or F5 save."""

    def on_focus_lost(self) -> None:
        """Called when the window loses keyboard focus."""

    def deactivate(self) -> None:
        """Called when another tab or the text view replaces this view."""
