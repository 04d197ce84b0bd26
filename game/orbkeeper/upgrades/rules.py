"""Buying, refunding and equipping nodes, and the resulting loadout."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from orbkeeper.persistence.save import Save
from orbkeeper.upgrades.gear import PassiveBonuses
from orbkeeper.upgrades.schema import Node, TreeFile

State = Literal["locked", "available", "affordable", "owned"]


@dataclass(frozen=True)
class Loadout:
    """The equipment and bonuses that the tree grants to the modes."""

    melee: Node | None = None
    ranged: Node | None = None
    hammer: Node | None = None
    # Cheapest first.
    structures: tuple[Node, ...] = ()
    # The structure nodes that the player does not own.
    unowned_structures: tuple[Node, ...] = ()
    bonuses: PassiveBonuses = field(default_factory=PassiveBonuses)


class Tree:
    """All persistent state is in `save`.

    A node that is removed from the content stays there, and is restored if it returns.
    """

    def __init__(self, spec: TreeFile, save: Save) -> None:
        self.spec = spec
        self.save = save

    def get_paid_price(self, node: Node) -> int | None:
        paid = self.save.tree.paid
        return next((paid[node_id] for node_id in node.ids if node_id in paid), None)

    def is_owned(self, node: Node) -> bool:
        return self.get_paid_price(node) is not None or not self.spec.prices[node.id]

    def lacks_blueprint(self, node: Node) -> bool:
        return node.blueprint is not None and node.blueprint not in self.save.tree.blueprints

    def get_state(self, node: Node) -> State:
        if self.is_owned(node):
            return "owned"
        if self.lacks_blueprint(node) or not all(
            self.is_owned(self.spec.nodes_by_id[parent_id]) for parent_id in node.requires
        ):
            return "locked"
        return "affordable" if self.save.nebulite >= self.spec.prices[node.id] else "available"

    def find_cheapest_available(self) -> Node | None:
        """Return the cheapest node that is unlocked and not owned."""
        available_nodes = (
            node for node in self.spec.nodes if self.get_state(node) in ("available", "affordable")
        )
        return min(available_nodes, key=lambda node: self.spec.prices[node.id], default=None)

    def buy(self, node: Node) -> bool:
        """Buy `node`, and equip it if it is a weapon. Return False if it is not affordable."""
        if self.get_state(node) != "affordable":
            return False
        price = self.spec.prices[node.id]
        self.save.nebulite -= price
        # Under its former ids too, so that undoing a rename loses nothing.
        self.save.tree.paid.update(dict.fromkeys(node.ids, price))
        self.save.raise_counter(
            "tree.nodes", sum(self.get_paid_price(candidate) is not None for candidate in self.spec.nodes)
        )
        self.equip(node)
        return True

    def grant_nodes(self, ids: Iterable[str]) -> None:
        """Mark `ids` and their ancestors as paid. The last weapon listed for each hand is equipped."""
        for node in (self.spec.nodes_by_id[id] for id in ids):
            required_ids = sorted(self.spec.get_required_ids(node.id))
            self.save.tree.paid.update({id: price for id in required_ids if (price := self.spec.prices[id])})
            self.equip(node)

    def find_refund_blocker(self, node: Node) -> Node | None:
        """Return an owned node that requires `node`."""
        return next(
            (child for child in self.spec.nodes if node.id in child.requires and self.is_owned(child)), None
        )

    def count_built_structures(self, node: Node) -> int:
        """Return the number of built structures that refunding `node` would convert to scrap."""
        return (
            sum(structure.id in node.ids for structure in self.save.outpost.built)
            if self.get_paid_price(node)
            else 0
        )

    def refund(self, node: Node) -> int | None:
        """Refund and return the price paid, regardless of the current price.

        Return None if `node` cannot be refunded.
        """
        if (paid := self.get_paid_price(node)) is None or self.find_refund_blocker(node):
            return None
        for node_id in node.ids:
            self.save.tree.paid.pop(node_id, None)
        self.save.nebulite += paid
        return paid

    def equip(self, node: Node) -> bool:
        if not node.weapon or not self.is_owned(node):
            return False
        self.save.tree.equipped[node.branch] = node.id
        return True

    def get_equipped_weapon(self, hand: str) -> Node | None:
        """Return the selected weapon for `hand`, or else the most expensive one owned."""
        weapons = [
            node for node in self.spec.nodes if node.weapon and node.branch == hand and self.is_owned(node)
        ]
        selected_id = self.save.tree.equipped.get(hand)
        return next((node for node in weapons if selected_id in node.ids), None) or self._find_most_expensive(
            weapons
        )

    def _find_most_expensive(self, nodes: list[Node]) -> Node | None:
        return max(nodes, key=lambda node: self.spec.prices[node.id], default=None)

    def build_loadout(self) -> Loadout:
        owned = [node for node in self.spec.nodes if self.is_owned(node)]
        bonus_totals = {
            key: sum(getattr(node.works, key) for node in owned if node.works)
            for key in PassiveBonuses.model_fields
        }
        structures = [(node.structure.scrap, node) for node in owned if node.structure]
        return Loadout(
            self.get_equipped_weapon("melee"),
            self.get_equipped_weapon("ranged"),
            self._find_most_expensive([node for node in owned if node.hammer]),
            tuple(node for _, node in sorted(structures, key=lambda pair: pair[0])),
            tuple(node for node in self.spec.nodes if node.structure and not self.is_owned(node)),
            PassiveBonuses().model_copy(
                update={key: min(total, type(total)(100)) for key, total in bonus_totals.items() if total}
            ),
        )
