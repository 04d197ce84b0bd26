"""Design warnings for a valid tree. Cycles and missing parents are errors, which its model raises."""

import math
from collections import defaultdict
from collections.abc import Iterator
from decimal import Decimal
from itertools import product

from orbkeeper.content.diagnostics import Finding, quote_for_message
from orbkeeper.upgrades.gear import Attack
from orbkeeper.upgrades.schema import Node, TreeFile

# For each of these, more is better.
_ATTACK_STATS = (
    "damage",
    "reach",
    "count",
    "knockback",
    "crushes",
    "pierce",
    "returns",
    "homing",
    "blast",
    "chain",
    "chill",
    "burn",
)
# Only the nearest in price are compared, so that a huge tree is checked quickly.
_MAX_COMPARISONS = 40


def find_design_warnings(tree: TreeFile) -> Iterator[Finding]:
    for check in (
        _find_overlaps,
        _find_disconnected_nodes,
        _find_underpriced_children,
        _find_dominated_nodes,
        _find_nodes_without_effect,
    ):
        for node, key, message in check(tree):
            yield Finding(
                ("nodes", tree.node_indexes[node.id], key), f"{quote_for_message(node.name)} {message}"
            )


NodeWarnings = Iterator[tuple[Node, str, str]]


def _find_overlaps(tree: TreeFile) -> NodeWarnings:
    cells: dict[tuple[int, int], list[Node]] = defaultdict(list)
    for node in tree.nodes:
        x, y = node.at
        column, row = math.floor(x), math.floor(y)
        neighbours = (
            neighbour
            for dx, dy in product((-1, 0, 1), repeat=2)
            for neighbour in cells[column + dx, row + dy]
        )
        if other := next(
            (
                neighbour
                for neighbour in neighbours
                if abs(neighbour.at[0] - x) < 1 and abs(neighbour.at[1] - y) < 1
            ),
            None,
        ):
            yield (
                node,
                "at",
                f"overlaps {quote_for_message(other.name)}. Nodes need to be 1 apart, across or down.",
            )
        cells[column, row].append(node)


def _find_disconnected_nodes(tree: TreeFile) -> NodeWarnings:
    """A branch has one root: its first parentless node that has children."""
    parents = {name for node in tree.nodes for name in node.requires}
    parentless_nodes = sorted(
        (node for node in tree.nodes if not node.requires), key=lambda node: node.id not in parents
    )
    roots: dict[str, Node] = {}
    for node in parentless_nodes:
        if (root := roots.setdefault(node.branch, node)) is not node:
            free_clause = "" if tree.prices[node.id] else ", so every player gets it free"
            yield (
                node,
                "requires",
                f"is unreachable from {quote_for_message(root.name)}, its branch's root{free_clause}. Give "
                "it a parent.",
            )


def _find_underpriced_children(tree: TreeFile) -> NodeWarnings:
    for node in tree.nodes:
        if node.price is not None and node.price < (price := tree.prices[node.id]):
            parent = tree.nodes_by_id[max(node.requires, key=tree.prices.__getitem__)]
            yield (
                node,
                "price",
                f"is no dearer than its parent {quote_for_message(parent.name)}, "
                f"so it costs {price:,} and not {node.price:,}.",
            )


def _get_attack_scores(attack: Attack | None) -> list[Decimal]:
    if attack is None:
        return [Decimal(0)] * len(_ATTACK_STATS) + [Decimal("-Infinity")] * 3
    # A wide swing is a strength, but a wide fan of shots is only different.
    width = attack.speed or attack.arc
    return [Decimal(getattr(attack, key)) for key in _ATTACK_STATS] + [width, -attack.cooldown, -attack.ammo]


def _get_attack_style(attack: Attack | None) -> tuple[object, ...]:
    return (attack.lobs, attack.arc) if attack and attack.speed else ()


def _get_comparison_profile(node: Node) -> tuple[object, list[Decimal]] | None:
    """Return the node's comparison group and scores.

    None if it grants several things, or only passive bonuses.
    """
    effects = [effect for effect in (node.weapon, node.hammer, node.structure, node.works) if effect]
    profile: tuple[object, list[Decimal]]
    if node.weapon:
        profile = (node.branch, _get_attack_style(node.weapon)), _get_attack_scores(node.weapon)
    elif hammer := node.hammer:
        profile = ("hammer", ()), [hammer.damage, hammer.repair, hammer.reach, -hammer.cooldown]
    elif structure := node.structure:
        blast = list(dict(structure.explodes).values()) if structure.explodes else [Decimal(0)] * 3
        profile = (
            (structure.kind, _get_attack_style(structure.attack)),
            [Decimal(-structure.scrap), structure.health, *blast, *_get_attack_scores(structure.attack)],
        )
    else:
        return None
    return profile if len(effects) == 1 or not node.requires else None


def _find_dominated_nodes(tree: TreeFile) -> NodeWarnings:
    nodes_by_group: dict[object, list[tuple[Node, list[Decimal]]]] = defaultdict(list)
    for node in sorted(tree.nodes, key=lambda node: tree.prices[node.id]):
        if profile := _get_comparison_profile(node):
            group, scores = profile
            for other, other_scores in nodes_by_group[group][-_MAX_COMPARISONS:]:
                if tree.prices[other.id] < tree.prices[node.id] and all(
                    a >= b for a, b in zip(other_scores, scores, strict=True)
                ):
                    yield (
                        node,
                        "id",
                        f"is beaten or matched in every way by {quote_for_message(other.name)}, which is "
                        "cheaper.",
                    )
                    break
            nodes_by_group[group].append((node, scores))


def _find_nodes_without_effect(tree: TreeFile) -> NodeWarnings:
    for node in tree.nodes:
        if not (
            node.weapon or node.hammer or node.structure or (node.works and any(dict(node.works).values()))
        ):
            yield node, "id", "does nothing. Give it a 'weapon', 'hammer', 'structure' or 'works'."
