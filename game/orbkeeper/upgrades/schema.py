"""The tree's file, and each node's depth and price."""

import math
from decimal import Decimal
from fractions import Fraction
from functools import cached_property
from graphlib import CycleError, TopologicalSorter
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import Field, model_validator

from orbkeeper.content.diagnostics import ContentValidationError
from orbkeeper.content.scalars import (
    Id,
    Integer,
    Number,
    Sprite,
    Text,
    Unit,
    create_choice_validator,
    format_suggestion,
)
from orbkeeper.content.schema import ContentModel, FileSchema, Named, validate_unique_ids
from orbkeeper.upgrades.gear import Attack, Hammer, PassiveBonuses, Structure

MAX_NODES = 2000
# The pricing formula is capped here at any depth. A child still costs more than its parent.
MAX_PRICE = 10**15

Branch = Literal["melee", "ranged", "hammer", "works"]
Coordinate = Annotated[Number, Field(ge=-100_000, le=100_000)]
Nebulite = Annotated[Number, Field(ge=0, le=10**9), Unit("Nebulite")]


class Pricing(ContentModel):
    """A price is (base + per_damage × damage a second + per_scrap × build cost) × growth^(depth − 1)."""

    base: Nebulite = Field(Decimal(20), description="The price of a node with no worth, next to a root.")
    per_damage: Nebulite = Field(
        Decimal(1), description="Added for each point of a weapon's damage a second."
    )
    per_scrap: Nebulite = Field(
        Decimal(1), description="Added for each scrap that a structure costs to build."
    )
    growth: Annotated[Number, Unit("×", "0.05")] = Field(
        Decimal(2), ge=1, le=100, description="Each step from a root multiplies the price by this."
    )


class Node(Named):
    about: Text = Field("", max_length=200, description="What its tooltip says that it does.")
    branch: Annotated[Branch, create_choice_validator(*get_args(Branch))] = Field(
        description="Its colour, and a weapon's hand."
    )
    at: tuple[Coordinate, Coordinate] = Field(
        description="Across and down. Nodes 1 apart just clear each other."
    )
    requires: tuple[Id, ...] = Field(
        (), fail_fast=True, description="Nodes that must all be owned first. With none, it is a free root."
    )
    blueprint: Id | None = Field(None, description="The stage of the Trials whose boss must be beaten first.")
    icon: Sprite = Field(
        "tree/unknown", description="A 24×24 PNG in assets/sprites. A weapon's is also held in the hand."
    )
    price: Annotated[Integer, Unit("Nebulite")] | None = Field(
        None, ge=0, le=MAX_PRICE, description="Takes the place of the rule's price."
    )
    weapon: Attack | None = Field(None, description="A weapon, for the hand of its branch.")
    hammer: Hammer | None = Field(None, description="A hammer. The dearest one owned is used.")
    structure: Structure | None = Field(None, description="Something to build.")
    works: PassiveBonuses | None = Field(None, description="Power-ups that last while it is owned.")

    @model_validator(mode="after")
    def _validate_weapon_branch(self) -> Self:
        if self.weapon and self.branch not in ("melee", "ranged"):
            raise ContentValidationError(
                ("branch",), f"A weapon belongs on the 'melee' or 'ranged' branch, not on '{self.branch}'."
            )
        return self


class TreeFile(FileSchema):
    """Depths and prices are cached, so a changed tree must be validated anew, and not copied."""

    pricing: Pricing = Field(Pricing(), description="The rule that prices every node.")
    nodes: tuple[Node, ...] = Field(description="In any order.")

    @model_validator(mode="before")
    @classmethod
    def _validate_node_count(cls, data: Any) -> Any:
        if isinstance(data, dict) and isinstance(nodes := data.get("nodes"), list) and len(nodes) > MAX_NODES:
            raise ContentValidationError(
                ("nodes", MAX_NODES), f"This is over the limit of {MAX_NODES:,} tree nodes."
            )
        return data

    @model_validator(mode="after")
    def _validate_graph(self) -> Self:
        validate_unique_ids({"nodes": self.nodes})
        nodes_by_id = self.nodes_by_id
        for index, node in enumerate(self.nodes):
            for parent_index, parent_id in enumerate(node.requires):
                if parent_id not in nodes_by_id:
                    hint = format_suggestion(parent_id, nodes_by_id).partition("Choose")[0]
                    raise ContentValidationError(
                        ("nodes", index, "requires", parent_index),
                        f"There is no node '{parent_id}'. {hint}".strip(),
                    )
        try:
            TopologicalSorter({node.id: node.requires for node in self.nodes}).prepare()
        except CycleError as error:
            cycle = error.args[1][::-1]
            cycle_text = " → ".join(cycle if len(cycle) <= 8 else [*cycle[:6], "…", cycle[-1]])
            index = self.node_indexes[cycle[0]]
            raise ContentValidationError(
                ("nodes", index, "requires"), f"These nodes require each other in a cycle: {cycle_text}."
            ) from None
        return self

    @cached_property
    def nodes_by_id(self) -> dict[str, Node]:
        return {node.id: node for node in self.nodes}

    @cached_property
    def node_indexes(self) -> dict[str, int]:
        """Each node's index in the file."""
        return {node.id: index for index, node in enumerate(self.nodes)}

    @cached_property
    def topological_order(self) -> list[Node]:
        """Parents before their children."""
        sorter = TopologicalSorter({node.id: node.requires for node in self.nodes})
        return [self.nodes_by_id[name] for name in sorter.static_order()]

    @cached_property
    def depths(self) -> dict[str, int]:
        """By node id, the length of the longest path from a root. A root has depth 0."""
        depths: dict[str, int] = {}
        for node in self.topological_order:
            depths[node.id] = max((depths[name] + 1 for name in node.requires), default=0)
        return depths

    @cached_property
    def prices(self) -> dict[str, int]:
        prices: dict[str, int] = {}
        for node in self.topological_order:
            min_price = max((prices[name] + 1 for name in node.requires), default=0)
            prices[node.id] = max(
                self.compute_rule_price(node) if node.price is None else node.price, min_price
            )
        return prices

    def compute_rule_price(self, node: Node) -> int:
        """Return the price from the `pricing` formula, ignoring the node's own `price`."""
        pricing = self.pricing
        depth = self.depths[node.id]
        base_price = Fraction(pricing.base)
        if weapon := node.weapon:
            base_price += Fraction(pricing.per_damage) * weapon.exact_damage_per_second
        if node.structure:
            base_price += Fraction(pricing.per_scrap) * node.structure.scrap
        if not depth or not base_price:
            return 0
        if (
            math.log(base_price.numerator)
            - math.log(base_price.denominator)
            + (depth - 1) * math.log(pricing.growth)
            > 40
        ):
            return MAX_PRICE
        return min(math.ceil(base_price * Fraction(pricing.growth) ** (depth - 1)), MAX_PRICE)

    def get_required_ids(self, node_id: str) -> set[str]:
        """Return `node_id` and the ids of all its ancestors."""
        required_ids = {node_id}
        pending_ids = [node_id]
        while pending_ids:
            new_ids = set(self.nodes_by_id[pending_ids.pop()].requires) - required_ids
            required_ids |= new_ids
            pending_ids += new_ids
        return required_ids

    def get_total_price(self, node_id: str) -> int:
        """Return the price of `node_id` and all its ancestors. A shared ancestor counts once."""
        return sum(self.prices[required_id] for required_id in self.get_required_ids(node_id))

    def dump_with_defaults(self) -> dict[str, Any]:
        nodes = [
            {**node.dump_with_defaults(), "depth": self.depths[node.id], "price": self.prices[node.id]}
            for node in self.nodes
        ]
        return {**super().dump_with_defaults(), "nodes": nodes}
