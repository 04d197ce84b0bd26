"""The Tree tab: the canvas, its toolbar, the inspector, and every command on nodes."""

from collections.abc import Callable, Collection
from functools import partial

from imgui_bundle import imgui

from orbkeeper.upgrades.layout import Point
from orbkeeper.upgrades.view import BRANCHES
from orbkeeper_editor.plugins.outpost.model.start import Start
from orbkeeper_editor.plugins.outpost.panels import play_bar
from orbkeeper_editor.plugins.upgrades.model import arranging
from orbkeeper_editor.plugins.upgrades.panels.inspector import draw_inspector
from orbkeeper_editor.plugins.upgrades.panels.tab_model import TreeTabModel
from orbkeeper_editor.widgets import controls
from orbkeeper_editor.widgets.commands import Command, draw_command_button

INSPECTOR_WIDTH = 300

_ARROWS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}

_TOOLS = {"N": "New", "T": "Tidy branch", "Shift+T": "Tidy all", "F": "Fit", "P": "Prices"}


class TreeTab(TreeTabModel):
    play_help = play_bar.PLAY_HELP

    def refresh(self) -> None:
        super().refresh()
        self.context.get_shared_state(Start).nodes = self.session.selected_ids

    def play_in_game(self) -> None:
        play_bar.play_outpost(self.context)

    def _add_node(self, near: Point | None) -> None:
        session = self.session
        camera = self.board.camera
        if session.selection:
            session.add_child(session.selected_ids[0])
        else:
            x, y = arranging.snap_point(near or (camera.x, camera.y))
            session.add_root_node((x, y + arranging.find_free_offset(session.layout, [(x, y)])[1]))
        self.reveal_selection()

    def _duplicate(self) -> None:
        self.session.duplicate_selected()
        self.reveal_selection()

    def _delete(self) -> None:
        if link := self.board.link:
            self.session.unlink(link.parent, link.child)
            self.board.cancel()
        else:
            self.session.delete_selected()

    def _nudge(self, direction: Point) -> None:
        session = self.session
        offset = (direction[0] * arranging.GRID_STEP, direction[1] * arranging.GRID_STEP)
        session.move_nodes(
            "Nudge", arranging.shift_positions(session.layout.positions, session.selected_ids, offset)
        )
        self.reveal_selection()

    def _arrange(self, label: str, arrange_nodes: Callable[..., arranging.Positions], axis: int) -> None:
        self.session.move_nodes(
            label, arrange_nodes(self.session.layout.positions, self.session.selected_ids, axis)
        )

    def _arrange_branches(self, branches: Collection[str]) -> None:
        revision = self.session.document.revision
        self.session.move_nodes("Tidy", arranging.arrange_branches(self.session.layout, branches))
        if revision == self.session.document.revision:
            self.context.show_status("It is tidy already.")
        self.board.fit()

    def _list_node_commands(self, near: Point | None = None) -> list[Command]:
        session = self.session
        link = self.board.link
        selected = session.selected_ids
        branches = {session.spec.nodes_by_id[id].branch for id in selected}

        def arrange(
            label: str, keys: str, icon: str, arrange_nodes: Callable[..., arranging.Positions], axis: int
        ) -> Command:
            run = partial(self._arrange, label, arrange_nodes, axis)
            return Command("Tree", label, run, keys, len(selected) > 1, icon, apart=keys == "H")

        arrange_selected = partial(self._arrange_branches, branches)
        arrange_all = partial(self._arrange_branches, BRANCHES)
        return [
            Command(
                "Tree",
                "New child" if len(selected) == 1 else "New node",
                partial(self._add_node, near),
                "N",
                icon="plus",
            ),
            Command("Edit", "Duplicate", self._duplicate, "Ctrl+D", bool(selected), "clone", apart=True),
            Command(
                "Edit",
                "Remove the link" if link else "Delete",
                self._delete,
                "Delete",
                bool(selected or link),
                "trash",
            ),
            arrange("Align in a row", "H", "grip_lines", arranging.align_nodes, 1),
            arrange("Align in a column", "V", "grip_lines_vertical", arranging.align_nodes, 0),
            arrange("Spread evenly across", "Shift+H", "left_right", arranging.distribute_nodes, 0),
            arrange("Spread evenly down", "Shift+V", "up_down", arranging.distribute_nodes, 1),
            Command(
                "Tree",
                "Tidy the selected branch",
                arrange_selected,
                "T",
                bool(selected),
                "code_branch",
                apart=True,
            ),
            Command("Tree", "Tidy the whole tree", arrange_all, "Shift+T", icon="wand_magic_sparkles"),
        ]

    def list_context_commands(self, point: Point) -> list[Command]:
        """Return the commands for a right click at `point`."""
        return [command for command in self._list_node_commands(point) if command.enabled]

    def list_commands(self) -> list[Command]:
        session = self.session
        board = self.board
        labels = self.board.labels
        nudges = [
            Command(
                "Tree",
                f"Nudge {key.lower()}",
                partial(self._nudge, direction),
                key,
                bool(session.selected_ids),
                repeats=True,
                apart=key == "Left",
            )
            for key, direction in _ARROWS.items()
        ]
        prices = partial(setattr, labels, "prices", not labels.prices)
        return [
            *self._list_node_commands(),
            *nudges,
            Command(
                "Edit",
                "Select all",
                partial(session.select_ids, session.spec.nodes_by_id),
                "Ctrl+A",
                apart=True,
            ),
            Command("Edit", "Search", self.search.focus, "Ctrl+F"),
            Command("Edit", "Cancel", self.cancel_interaction, "Esc Shift+Esc Ctrl+Esc Alt+Esc"),
            Command("View", "Fit the whole tree", board.fit, "F", icon="expand"),
            Command("View", "Zoom in", partial(board.zoom, 1), "=", repeats=True),
            Command("View", "Zoom out", partial(board.zoom, -1), "-", repeats=True),
            Command("View", "Label nodes with prices", prices, "P", icon="tag", checked=labels.prices),
        ]

    def draw(self, commands: list[Command]) -> None:
        self.begin_frame()
        by_keys = {command.keys: command for command in commands}
        available_size = imgui.get_content_region_avail()
        height = available_size.y - play_bar.HEIGHT - imgui.get_style().item_spacing.y
        no_scroll_flags = imgui.WindowFlags_.no_scrollbar | imgui.WindowFlags_.no_scroll_with_mouse
        with controls.begin_panel("board", available_size.x - INSPECTOR_WIDTH - 6, height, no_scroll_flags):
            self._draw_toolbar(by_keys)
            self.board.draw(self.list_context_commands)
        imgui.same_line()
        with controls.begin_panel("inspector", 0, height):
            draw_inspector(self, by_keys)
        play_bar.draw_play_bar(self.context)

    def _draw_toolbar(self, commands: dict[str, Command]) -> None:
        shows_labels = imgui.get_content_region_avail().x > 500
        for keys, text in _TOOLS.items():
            if draw_command_button(commands[keys], text * shows_labels):
                self.context.run_command(commands[keys])
            imgui.same_line()
        available_size = imgui.get_content_region_avail().x
        imgui.set_cursor_pos_x(imgui.get_cursor_pos_x() + max(available_size - 200, 0))
        self.search.draw(min(available_size, 200))
