"""The starting state for playing the Outpost: owned nodes, Nebulite, scrap and night."""

from dataclasses import dataclass
from enum import Enum

from orbkeeper.persistence.save import Save
from orbkeeper.upgrades.rules import Tree
from orbkeeper.upgrades.schema import TreeFile


class Owning(Enum):
    SELECTED = "the selected nodes"
    PARENTS = "their parents, to buy them"
    ALL = "every node"
    ROOTS = "only the roots"


@dataclass
class Start:
    owning: Owning = Owning.SELECTED
    # As selected in the Tree tab.
    nodes: tuple[str, ...] = ()
    nebulite: int = 0
    night: int = 1
    # None means a new player's amount.
    scrap: int | None = None

    def _list_granted_nodes(self, tree: TreeFile) -> list[str]:
        nodes = [id for id in self.nodes if id in tree.nodes_by_id]
        return {
            Owning.SELECTED: nodes,
            Owning.PARENTS: [parent for id in nodes for parent in tree.nodes_by_id[id].requires],
            # The last weapons granted are the ones equipped.
            Owning.ALL: sorted(tree.nodes_by_id, key=tree.prices.__getitem__) + nodes,
            Owning.ROOTS: [],
        }[self.owning]

    def create_save(self, tree: TreeFile) -> Save:
        save = Save(name="Designer", nebulite=self.nebulite)
        save.outpost.night = self.night
        save.outpost.scrap = self.scrap
        rules = Tree(tree, save)
        rules.grant_nodes(self._list_granted_nodes(tree))
        if self.owning is Owning.PARENTS:
            selected_nodes = (tree.nodes_by_id[id] for id in self.nodes if id in tree.nodes_by_id)
            save.nebulite += sum(tree.prices[node.id] for node in selected_nodes if not rules.is_owned(node))
        return save
