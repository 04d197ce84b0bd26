"""A bot's run of nights from a new profile, with or without the tree."""

from collections.abc import Iterator
from typing import NamedTuple

from orbkeeper.modes.outpost.schema import OutpostFile
from orbkeeper.modes.outpost.simulation.bot import Bot, play_night
from orbkeeper.modes.outpost.simulation.events import NightOver
from orbkeeper.modes.outpost.simulation.rules import Outpost
from orbkeeper.persistence.save import Save
from orbkeeper.upgrades.rules import Tree
from orbkeeper.upgrades.schema import Node, TreeFile


class Attempt(NamedTuple):
    # The ids of the nodes bought on the day before it.
    bought: tuple[str, ...]
    result: NightOver


def _get_priority(node: Node) -> int:
    """Return the purchase priority, highest first: turrets, then yield, then weapons."""
    if node.structure and node.structure.attack:
        return 4
    if node.works and (node.works.nebulite or node.works.scrap):
        return 3
    return 1 if node.weapon else 0


def buy_upgrades(tree: Tree) -> list[str]:
    """Buy toward the node with the lowest path cost per priority, until a purchase is unaffordable.

    Return the ids bought.
    """
    spec = tree.spec
    bought = []
    while True:
        candidates = [
            (
                _get_priority(node),
                [
                    path_node
                    for path_node in spec.topological_order
                    if path_node.id in path and not tree.is_owned(path_node)
                ],
            )
            for node in spec.nodes
            if _get_priority(node) and not tree.is_owned(node) and (path := spec.get_required_ids(node.id))
        ]
        best = min(
            candidates,
            key=lambda entry: sum(spec.prices[node.id] for node in entry[1]) / entry[0],
            default=None,
        )
        if not best or not tree.buy(best[1][0]):
            break
        bought.append(best[1][0].id)
    for hand in ("melee", "ranged"):
        owned = [node for node in spec.nodes if node.branch == hand and node.weapon and tree.is_owned(node)]
        if owned:
            tree.equip(max(owned, key=lambda node: spec.prices[node.id]))
    return bought


def run_campaign(
    spec: OutpostFile,
    tree_spec: TreeFile,
    player: str,
    nights: int,
    seed: int = 0,
    buys: bool = True,
    retries: int = 0,
) -> Iterator[Attempt]:
    """Yield each attempt, until a loss leaves no retry.

    The bot has no diamonds, and so only the free extractors.
    """
    save = Save(name="Bot")
    # A player who can afford a top node has had time for the Trials.
    save.tree.blueprints = [node.blueprint for node in tree_spec.nodes if node.blueprint]
    tree = Tree(tree_spec, save)
    while save.outpost.night <= nights:
        bought = buy_upgrades(tree) if buys else []
        outpost = Outpost(spec, tree.build_loadout(), save, seed)
        result = play_night(outpost, Bot(player, seed + retries))
        yield Attempt(tuple(bought), result)
        if not result.won:
            if not retries:
                return
            retries -= 1
