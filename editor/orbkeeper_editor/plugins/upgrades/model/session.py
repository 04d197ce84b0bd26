"""Editing state of the upgrade tree. Each mutating method is one undo step."""

from collections.abc import Hashable, Iterable, Mapping
from decimal import Decimal
from typing import Any

from orbkeeper.content.diagnostics import KeyPath, quote_for_message
from orbkeeper.content.reader import ParseResult
from orbkeeper.upgrades.layout import Layout, Point
from orbkeeper.upgrades.schema import Node, TreeFile
from orbkeeper_editor.documents.edits import Edit, EditRejectedError, Insert, Remove, Set, get_at_path
from orbkeeper_editor.documents.renaming import derive_id
from orbkeeper_editor.documents.table_session import TableSession
from orbkeeper_editor.plugins.upgrades.model import arranging, variants

NODES = ("nodes",)
_REQUIRED_KEYS = {"turret": "attack", "mine": "explodes", "barrel": "explodes"}


def _round_coordinate(coordinate: float) -> Decimal:
    return Decimal(f"{coordinate:.2f}").normalize()


class TreeSession(TableSession[TreeFile]):
    """The document's selection is node ids in selection order, since a node's index in the file
    can change.
    """

    def _load_parse_result(self, reading: ParseResult | None) -> None:
        super()._load_parse_result(reading)
        self.layout = Layout(self.spec)
        self._selection_cache: tuple[object, tuple[str, ...]] = (None, ())

    def _translate_selection(self) -> None:
        """Follow each selected node to a new id that lists the old one in `was`."""
        current_ids = {former_id: node.id for node in self.spec.nodes for former_id in node.was}
        self.select_ids(current_ids.get(node_id, node_id) for node_id in self.document.selection)

    @property
    def selected_ids(self) -> tuple[str, ...]:
        # Cached, because it is read many times per frame.
        if self._selection_cache[0] is not (ids := self.document.selection):
            self._selection_cache = ids, tuple(id for id in ids if id in self.spec.nodes_by_id)
        return self._selection_cache[1]

    def select_ids(self, ids: Iterable[str]) -> None:
        self.document.selection = tuple(dict.fromkeys(ids))

    @property
    def selection(self) -> KeyPath:
        return self.get_node_path(selected[0]) if len(selected := self.selected_ids) == 1 else ()

    def select(self, path: KeyPath) -> None:
        node = self.get_node_at(path)
        self.select_ids([node.id] if node else [])

    def get_node_path(self, id: str) -> KeyPath:
        return (*NODES, self.spec.node_indexes[id])

    def get_node_at(self, path: KeyPath) -> Node | None:
        node = self.get_value(path[:2])
        return node if isinstance(node, Node) else None

    def apply(
        self,
        label: str,
        edits: list[Edit],
        select: KeyPath | None = None,
        merge_key: Hashable | None = None,
        moved_to: KeyPath | None = None,
    ) -> None:
        super().apply(label, edits, self.selected_ids if select is None else select, merge_key, moved_to)

    def search_nodes(self, query: str) -> list[str]:
        """Return the ids of nodes with every word of `query` in their id, name, branch,
        description or gear.
        """
        terms = query.casefold().split()
        results = []
        for node, raw_value in zip(self.spec.nodes, self.values["nodes"], strict=True):
            gear = [(key, raw_value[key]) for key in variants.REWARD_KEYS if key in raw_value]
            text = f"{node.id} {node.name} {node.branch} {node.about} {gear}".casefold()
            if terms and all(word in text for word in terms):
                results.append(node.id)
        return results

    def _get_selection_after(self, edits: list[Edit]) -> KeyPath | None:
        new_ids = (edit.value.strip() for edit in edits if isinstance(edit, Set) and edit.path[-1] == "id")
        return tuple(new_ids) or None

    def build_dependent_edits(self, edit: Edit) -> list[Edit]:
        node = self.get_node_at(edit.path)
        if not (node and isinstance(edit, Set)):
            return []
        if (
            edit.path[-1] == "kind"
            and (key := _REQUIRED_KEYS.get(edit.value))
            and not getattr(node.structure, key)
        ):
            return [Set((*edit.path[:-1], key), variants.get_initial_gear(key, node.branch))]
        return super().build_dependent_edits(edit)

    def move_nodes(
        self, label: str, positions: Mapping[str, Point], merge_key: Hashable | None = None
    ) -> None:
        edits: list[Edit] = [
            Set((*self.get_node_path(id), "at", axis), _round_coordinate(point[axis]))
            for id, point in positions.items()
            for axis in (0, 1)
            if abs(point[axis] - self.layout.positions[id][axis]) > 1e-9
        ]
        self.apply(label, edits, merge_key=merge_key)

    def find_link_error(self, parent: str, child: str) -> str | None:
        above, below = (quote_for_message(self.spec.nodes_by_id[id].name) for id in (parent, child))
        if parent == child:
            return f"{above} cannot require itself."
        if parent in self.spec.nodes_by_id[child].requires:
            return f"{below} requires {above} already."
        if child in self.spec.get_required_ids(parent):
            return f"That would make a cycle: {above} already needs {below}."
        return None

    def link(self, parent: str, child: str) -> None:
        if reason := self.find_link_error(parent, child):
            raise EditRejectedError(reason)
        parent_path = (*self.get_node_path(child), "requires")
        self.apply("Link", [Set(parent_path, [*self.spec.nodes_by_id[child].requires, parent])], (child,))

    def unlink(self, parent: str, child: str) -> None:
        remaining_parents = [id for id in self.spec.nodes_by_id[child].requires if id != parent]
        self.apply("Remove link", [Set((*self.get_node_path(child), "requires"), remaining_parents)])

    def _collect_used_names(self) -> tuple[set[str], set[str]]:
        nodes = self.spec.nodes
        return {id for node in nodes for id in node.ids}, {node.name for node in nodes}

    def _add_node(self, label: str, index: int, name: str, values: dict[str, Any]) -> None:
        id = derive_id(name, self._collect_used_names()[0])
        self.apply(label, [Insert(NODES, index, {"id": id, "name": name, **values})], (id,))
        self._placeholder_ids.add(id)

    def add_root_node(self, at: Point) -> None:
        """Add a node without parents, on the branch of the nearest node."""
        near = self.layout.find_node_at(at, float("inf"))
        names = self._collect_used_names()[1]
        branch = self.spec.nodes_by_id[near].branch if near else "melee"
        name = variants.generate_next_name("New Node", names) if "New Node" in names else "New Node"
        values = {
            "branch": branch,
            "at": [*map(_round_coordinate, at)],
            "requires": [],
            **variants.get_initial_reward(branch),
        }
        self._add_node("New node", self.spec.node_indexes[near] + 1 if near else 0, name, values)

    def generate_child_name(self, parent: str) -> str:
        return variants.generate_next_name(self.spec.nodes_by_id[parent].name, self._collect_used_names()[1])

    def add_child(self, parent: str, at: Point | None = None) -> None:
        node = self.spec.nodes_by_id[parent]
        raw_value = self.copy_values(self.get_node_path(parent))
        if at is None:
            x, y = self.layout.positions[parent]
            x += arranging.COLUMN_SPACING * arranging.get_outward_direction(self.layout, parent)
            at = x, y + arranging.find_free_offset(self.layout, [(x, y)])[1]
        overrides = {"at": [*map(_round_coordinate, at)], "requires": [parent]}
        values = {
            key: (raw_value | overrides).get(key) for key in ("about", "branch", "at", "requires", "icon")
        }
        values = {key: value for key, value in values.items() if value is not None}
        values |= variants.build_upgraded_reward(node, raw_value)
        self._add_node(
            "New child", self.spec.node_indexes[parent] + 1, self.generate_child_name(parent), values
        )

    def duplicate_selected(self) -> None:
        """Links between the selected nodes are copied too."""
        selected = sorted(self.selected_ids, key=self.spec.node_indexes.__getitem__)
        (ids, names) = self._collect_used_names()
        copies = {}
        for id in selected:
            names.add(name := variants.generate_next_name(self.spec.nodes_by_id[id].name, names))
            ids.add(new := derive_id(name, ids))
            copies[id] = {"id": new, "name": name}
        shift = arranging.find_free_offset(self.layout, [self.layout.positions[id] for id in selected])
        edits: list[Edit] = []
        for id, at in reversed(arranging.shift_positions(self.layout.positions, selected, shift).items()):
            values = {
                key: item
                for key, item in get_at_path(self.values, self.get_node_path(id)).items()
                if key != "was"
            }
            parents = [
                copies[required_id]["id"] if required_id in copies else required_id
                for required_id in self.spec.nodes_by_id[id].requires
            ]
            values |= {**copies[id], "at": [*map(_round_coordinate, at)], "requires": parents}
            edits.append(Insert(NODES, self.spec.node_indexes[id] + 1, values))
        self.apply("Duplicate", edits, tuple(node_copy["id"] for node_copy in copies.values()))
        self._placeholder_ids.update(self.selected_ids)

    def delete_selected(self) -> None:
        """A child inherits the parents of a deleted node, unless its other requirements imply them."""
        spec = self.spec
        removed = set(self.selected_ids)
        # For each deleted node, its nearest remaining ancestors.
        surviving_ancestors: dict[str, list[str]] = {}
        edits: list[Edit] = []
        for node in spec.topological_order:
            parents = list(
                dict.fromkeys(
                    ancestor_id for id in node.requires for ancestor_id in surviving_ancestors.get(id, [id])
                )
            )
            if node.id in removed:
                surviving_ancestors[node.id] = parents
            elif removed.intersection(node.requires):
                implied = {ancestor_id for id in parents for ancestor_id in spec.get_required_ids(id) - {id}}
                parents = [id for id in parents if id in node.requires or id not in implied]
                edits.append(Set((*self.get_node_path(node.id), "requires"), parents))
        edits += [Remove(path) for path in sorted(map(self.get_node_path, removed), reverse=True)]
        self.apply("Delete", edits, ())
