"""Builds a node's tooltip from its stats and the available actions."""

from typing import NamedTuple

from orbkeeper.app.upgrades import facts
from orbkeeper.app.upgrades.tooltip import Tooltip
from orbkeeper.persistence.amounts import format_amount
from orbkeeper.upgrades.rules import Loadout, Tree
from orbkeeper.upgrades.schema import Node
from orbkeeper.upgrades.view import COLORS


class PromptLabels(NamedTuple):
    """Labels for the current device. `select` is None in refund mode."""

    select: str | None
    refund: str


def build_tooltip(
    tree: Tree, loadout: Loadout, node: Node, labels: PromptLabels, scientific: bool, refund_rejected: bool
) -> Tooltip:
    """If `refund_rejected`, the reason is shown even for a node that would not normally offer a refund."""
    state = tree.get_state(node)
    baseline = facts.find_comparison_node(node, loadout)
    is_equipped = node in (loadout.melee, loadout.ranged, loadout.hammer)
    price = format_amount(tree.spec.prices[node.id], scientific, round_up=True)
    notes = [facts.describe_requirements(tree, node, scientific)]
    prompts = []
    if labels.select and state == "affordable":
        prompts.append((labels.select, "Buy and equip" if node.weapon else "Buy"))
    elif labels.select and state == "owned" and node.weapon and not is_equipped:
        prompts.append((labels.select, "Equip"))
    can_refund, text = facts.describe_refund(tree, node, scientific)
    if can_refund:
        prompts.append((labels.refund, text))
    elif refund_rejected or not labels.select or tree.get_paid_price(node) is not None:
        notes.append(text)
    return Tooltip(
        name=node.name,
        color=COLORS[node.branch],
        tag="Equipped" if is_equipped else "Owned" if state == "owned" else price,
        has_price=state != "owned",
        description=node.about,
        stats=facts.build_stat_rows(node, baseline),
        comparison_name=(
            baseline.structure.name if baseline and baseline.structure and node.structure else ""
        )
        or (baseline.name if baseline else ""),
        traits=facts.format_traits(node),
        notes=[note for note in notes if note],
        prompts=prompts,
    )
