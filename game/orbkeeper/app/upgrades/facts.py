"""The stats and messages in a node's tooltip."""

from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

from orbkeeper.persistence.amounts import format_amount
from orbkeeper.upgrades.gear import Attack, Hammer, Structure
from orbkeeper.upgrades.rules import Loadout, Tree
from orbkeeper.upgrades.schema import Node

_BONUS_LABELS = {
    "nebulite": "Extractor yield",
    "plating": "Extractor health",
    "speed": "Your speed",
    "health": "Your health",
    "ammo": "Ammo and refill",
    "scrap": "Scrap dropped",
    "mining": "Mine's auto clickers",
    "clicking": "Mine's clicks",
}
_LESS_IS_BETTER = {"Cooldown", "Ammo cost", "Build cost"}
_UNITS = {"Cooldown": " s", "Build cost": " scrap"}

StatValues = dict[str, Decimal]


class StatRow(NamedTuple):
    label: str
    value: str
    # The signed difference from the comparison node's value, or "" if there is none.
    difference: str = ""
    is_better: bool = False


def _format_value(number: Decimal) -> str:
    return format_amount(int(number)) if number >= 1000 else f"{round(number, 2).normalize():f}"


def _get_attack_stats(attack: Attack) -> StatValues:
    stats = {"Damage": attack.damage, "Damage a second": round(attack.per_second, 0)}
    stats |= {"Cooldown": attack.cooldown, "Range": attack.reach}
    return stats | ({"Shot speed": attack.speed} if attack.speed else {})


def _get_weapon_stats(attack: Attack) -> StatValues:
    return _get_attack_stats(attack) | ({"Ammo cost": attack.ammo} if attack.speed or attack.ammo else {})


def _get_hammer_stats(hammer: Hammer) -> StatValues:
    return {
        "Mends": hammer.repair,
        "Damage": hammer.damage,
        "Cooldown": hammer.cooldown,
        "Range": hammer.reach,
    }


def _get_structure_stats(structure: Structure) -> StatValues:
    stats = {"Health": structure.health}
    if structure.explodes:
        stats |= {"Damage": structure.explodes.damage, "Range": structure.explodes.blast}
    if attack := structure.attack:
        stats |= {"Damage": attack.damage, "Cooldown": attack.cooldown, "Range": attack.reach}
    return stats | {"Build cost": Decimal(structure.scrap)}


def _compare_stats(stats: StatValues, baseline: StatValues) -> Iterator[StatRow]:
    for label, value in stats.items():
        delta = value - baseline.get(label, value)
        difference = f"{'+' if delta > 0 else '−'}{_format_value(abs(delta))}" if delta else ""
        is_better = (delta < 0) == (label in _LESS_IS_BETTER)
        yield StatRow(label, _format_value(value) + _UNITS.get(label, ""), difference, is_better)


def find_comparison_node(node: Node, loadout: Loadout) -> Node | None:
    """Return the node in use in the same role: the equipped weapon, the hammer, or the best structure of its
    kind.
    """
    baseline = None
    if node.weapon:
        baseline = loadout.melee if node.branch == "melee" else loadout.ranged
    elif node.hammer:
        baseline = loadout.hammer
    elif structure := node.structure:
        same_kind = (
            candidate
            for candidate in loadout.structures[::-1]
            if candidate.structure and candidate.structure.kind == structure.kind
        )
        baseline = next(same_kind, None)
    return None if baseline is None or baseline.id == node.id else baseline


def build_stat_rows(node: Node, baseline: Node | None) -> list[StatRow]:
    rows: list[StatRow] = []
    if node.weapon:
        rows += _compare_stats(
            _get_weapon_stats(node.weapon),
            _get_weapon_stats(baseline.weapon) if baseline and baseline.weapon else {},
        )
    if node.hammer:
        rows += _compare_stats(
            _get_hammer_stats(node.hammer),
            _get_hammer_stats(baseline.hammer) if baseline and baseline.hammer else {},
        )
    if structure := node.structure:
        has_other_stats = bool(rows)
        baseline_stats = (
            _get_structure_stats(baseline.structure)
            if baseline and baseline.structure and not has_other_stats
            else {}
        )
        for row in _compare_stats(_get_structure_stats(structure), baseline_stats):
            rows.append(
                row._replace(label=f"{structure.kind} {row.label}".capitalize()) if has_other_stats else row
            )
    for key, bonus in node.works or ():
        if key == "helmets" and bonus:
            rows.append(StatRow("Helmets to climb in", f"+{bonus}"))
        elif bonus:
            rows.append(StatRow(_BONUS_LABELS[key], f"+{_format_value(bonus * 100)}%"))
    return rows


def format_traits(node: Node) -> str:
    """Return the attack's other behaviours as a list of short labels."""
    attack = node.weapon or (node.structure.attack if node.structure else None)
    if not attack:
        return ""
    flags = {
        f"{attack.count} shots": attack.count > 1,
        "All round": attack.arc >= 360,
        "Crushes": attack.crushes,
        "Hurls": attack.knockback >= 150,
        "Pierces": attack.pierce,
        "Returns": attack.returns,
        "Homes": attack.homing,
        "Lobs": attack.lobs,
        "Blasts": attack.blast,
        "Chains": attack.chain,
        "Chills": attack.chill,
        "Burns": attack.burn,
    }
    return " · ".join(label for label, applies in flags.items() if applies)


def describe_requirements(tree: Tree, node: Node, scientific: bool) -> str:
    """Return what the player lacks to buy `node`, or "" if nothing."""
    spec = tree.spec
    state = tree.get_state(node)
    if state == "available":
        return (
            f"Needs {format_amount(spec.prices[node.id] - tree.save.nebulite, scientific, round_up=True)} "
            "more Nebulite."
        )
    if state != "locked":
        return ""
    names = [
        spec.nodes_by_id[node_id].name
        for node_id in node.requires
        if not tree.is_owned(spec.nodes_by_id[node_id])
    ]
    if tree.lacks_blueprint(node):
        names.append("a blueprint from the Trials")
    requirements = " and ".join(names if len(names) < 4 else [names[0], f"{len(names) - 1} more"])
    total = sum(
        spec.prices[node_id]
        for node_id in spec.get_required_ids(node.id)
        if not tree.is_owned(spec.nodes_by_id[node_id])
    )
    return f"Needs {requirements}. {format_amount(total, scientific, round_up=True)} in all from here."


def describe_refund(tree: Tree, node: Node, scientific: bool) -> tuple[bool, str]:
    """Return whether `node` can be refunded, and a message with the amount or the reason that it cannot."""
    if (paid := tree.get_paid_price(node)) is None:
        return False, "It was free, so it has no refund." if tree.is_owned(node) else "You do not own this."
    if blocker := tree.find_refund_blocker(node):
        return False, f"To refund it, first refund {blocker.name}."
    scrap_clause = f", scrapping {count:,} built" if (count := tree.count_built_structures(node)) else ""
    return True, f"Refund for {format_amount(paid, scientific)}{scrap_clause}"
