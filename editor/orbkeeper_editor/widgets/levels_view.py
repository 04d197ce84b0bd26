"""The base of tabs whose bots play a list of levels: runs, the selected level and win rates."""

from collections.abc import Sequence
from typing import Any

from imgui_bundle import imgui

from orbkeeper.content.diagnostics import KeyPath
from orbkeeper_editor.documents.table_session import TableSession
from orbkeeper_editor.jobs.sampling import Quota, Sampler
from orbkeeper_editor.widgets import controls, theme, win_rates
from orbkeeper_editor.widgets.context import EditorContext
from orbkeeper_editor.widgets.table_view import TableView


class LevelsView[T: TableSession[Any]](TableView[T]):
    def __init__(self, context: EditorContext, session: T, levels: KeyPath) -> None:
        """`levels` is the path of their list, at the root of the file."""
        super().__init__(context, session)
        session.select((*levels, 0))
        self._levels_path = levels
        self.sampler = Sampler(context.jobs)
        self.quotas: list[Quota] = []
        # The level that was selected last. It stays in the charts while other rows are tuned.
        self.selected_index = 0
        # The entry that the win rates last scrolled to.
        self._revealed_index = 0

    def plan_runs(self) -> None:
        """Update `quotas` for the current file, baseline and selection."""
        raise NotImplementedError

    def refresh(self) -> None:
        super().refresh()
        self.selected_index = self.session.get_selected_index(self._levels_path, self.selected_index)

    def update(self, delta_time: float) -> None:
        self.plan_runs()
        self.sampler.update(self.quotas)

    def deactivate(self) -> None:
        super().deactivate()
        self.sampler.cancel()

    def draw_rates(
        self, title: str, entries: Sequence[win_rates.Entry], selected_index: int, note: str = ""
    ) -> int | None:
        """Return the index of the clicked entry, if any."""
        win_rates.draw_title(title, self.sampler, self.baseline.origin_label)
        imgui.begin_child("bars")
        clicked = win_rates.draw_win_rates(
            self.sampler, entries, selected_index, self._revealed_index != selected_index
        )
        if note:
            with theme.use_font(size=theme.SMALL_FONT_SIZE):
                controls.draw_wrapped_text(note, theme.MUTED)
        imgui.end_child()
        self._revealed_index = selected_index
        return clicked
