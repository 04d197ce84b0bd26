"""The search box of the Tree tab. Nodes that do not match are drawn as locked."""

from collections.abc import Callable

from imgui_bundle import imgui

from orbkeeper.adapter.key_events import localize_modifier_names
from orbkeeper.upgrades.rules import State
from orbkeeper_editor.plugins.upgrades.model.session import TreeSession
from orbkeeper_editor.widgets import controls, theme


class Search:
    def __init__(self, session: TreeSession, reveal: Callable[[], None]) -> None:
        self._session = session
        self._reveal = reveal
        self.query = ""
        self.needs_focus = False
        self.matches: list[str] = []
        self.states: dict[str, State] = {}
        self._cache_key: object = None

    def focus(self) -> None:
        self.needs_focus = True

    def _refresh(self) -> None:
        if self._cache_key != (key := (self.query, self._session.layout)):
            self._cache_key, self.matches = key, self._session.search_nodes(self.query)
            others = self._session.spec.nodes_by_id.keys() - self.matches if self.query.strip() else ()
            self.states = dict.fromkeys(others, "locked")

    def _select_next(self) -> None:
        results = self.matches
        selected = self._session.selected_ids
        index = results.index(selected[0]) + 1 if selected and selected[0] in results else 0
        if results:
            self._session.select_ids(results if imgui.get_io().key_shift else [results[index % len(results)]])
            self._reveal()

    def draw(self, width: float) -> None:
        if self.needs_focus:
            self.needs_focus = False
            imgui.set_keyboard_focus_here()
        imgui.set_next_item_width(width)
        hint = f"{theme.get_icon('magnifying_glass')} Search"
        self.query = imgui.input_text_with_hint("##search", hint, self.query)[1]
        self._refresh()
        controls.set_item_tooltip(
            localize_modifier_names(
                "By name, id or stat. Enter goes to the next, and Shift+Enter selects all.  (Ctrl+F)"
            )
        )
        if imgui.is_item_deactivated() and imgui.is_key_pressed(imgui.Key.enter):
            self._select_next()
            self.needs_focus = len(self.matches) > 1 and not imgui.get_io().key_shift
        if self.query.strip():
            right = imgui.get_item_rect_max().x - 6
            y = imgui.get_item_rect_min().y + 4
            controls.draw_right_aligned(
                right,
                y,
                f"{len(self.matches):,}",
                theme.to_imgui_color(theme.SUCCESS if self.matches else theme.ERROR),
            )
