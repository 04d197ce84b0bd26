"""Simulated play on the shipped content. scripts/balance/outpost.py runs many more seeds."""

from functools import cache
from math import cos, sin, tau

import pytest

from orbkeeper.modes.outpost import field
from orbkeeper.modes.outpost.schema import OutpostFile
from orbkeeper.modes.outpost.simulation import events
from orbkeeper.modes.outpost.simulation.bot import Bot
from orbkeeper.modes.outpost.simulation.campaign import run_campaign
from orbkeeper.modes.outpost.simulation.rules import Outpost
from orbkeeper.modes.outpost.simulation.state import OutpostInput
from orbkeeper.upgrades.schema import TreeFile
from tests.support.mine_builders import SHIPPED
from tests.support.outpost_builders import build_spec_with_waves, create_tree_with_nodes

TREE = SHIPPED.get(TreeFile)
ARENA = build_spec_with_waves(wreck=10**6)
LONGEST = 12 * 60


def distribute_creatures(enemy, count, near, far=None):
    """Distribute creatures evenly around the hero or, with `far`, in a line to the east."""
    if far:
        return [(enemy, near + (far - near) * n / (count - 1), 0) for n in range(count)]
    return [(enemy, near * cos(tau * n / count), near * sin(tau * n / count)) for n in range(count)]


def build_creature_grid(enemy, columns, rows, near):
    return [(enemy, near + 14 * x, 14 * (y - rows // 2)) for x in range(columns) for y in range(rows)]


# The creatures, at offsets from the hero, and their toughness.
ENCOUNTERS = {
    "a file of imps": (distribute_creatures("imp", 6, 30, 110), 1),
    "one tough hexer": ([("hexer", 22, 0)], 6),
    "two golems": ([("golem", 30, 0), ("golem", 30, 22)], 2),
    "surrounded": (distribute_creatures("imp", 14, 34), 1.3),
    "a tough pack": (build_creature_grid("imp", 3, 4, 26), 4),
    "a horde of golems": (build_creature_grid("golem", 3, 3, 40), 1.5),
    "a far golem": ([("golem", 200, 0)], 1),
    "a pack at a distance": (build_creature_grid("imp", 4, 3, 80), 1),
    "a packed crowd": (build_creature_grid("imp", 5, 5, 130), 3),
    "a flock of bats": (distribute_creatures("bat", 12, 120), 2),
    "scattered hexers": (distribute_creatures("hexer", 6, 125), 2),
}
BEST = {
    "spear": "a file of imps",
    "daggers": "one tough hexer",
    "scythe": "surrounded",
    "maul": "two golems",
    "ember": "a tough pack",
    "thunder": "a horde of golems",
    "boomerang": "a pack at a distance",
    "crossbow": "a far golem",
    "bluemerang": "a packed crowd",
    "blunderbuss": "one tough hexer",
    "wand": "a flock of bats",
    "grenade": "a packed crowd",
    "swarm": "scattered hexers",
}


@cache
def measure_damage_fraction(weapon, encounter):
    """Return the fraction of the creatures' health removed by the expert, averaged over 12 seconds."""
    tree, node, (creatures, toughness) = (
        create_tree_with_nodes(weapon),
        TREE.nodes_by_id[weapon],
        ENCOUNTERS[encounter],
    )
    outpost, bot = Outpost(ARENA, tree.build_loadout(), tree.save), Bot("expert", tool=node.branch)
    outpost.step(OutpostInput(start_night=True))
    outpost.plan = outpost.plan._replace(toughness=toughness)
    enemies = [
        outpost.horde.add(ARENA.kinds[kind], (field.HOME[0] + 10 + x, field.HOME[1] + y))
        for kind, x, y in creatures
    ]
    whole, left = sum(enemy.max_health for enemy in enemies), 0.0
    for _ in range(LONGEST):
        if not outpost.horde.creatures or any(
            isinstance(event, events.NightOver) for event in outpost.step(bot.compute_input(outpost))
        ):
            break
        left += sum(enemy.health for enemy in outpost.horde.creatures)
    return 1 - left / whole / LONGEST


@pytest.mark.parametrize(("weapon", "encounter"), BEST.items())
def test_weapon_outperforms_same_slot_rivals_for_its_price(weapon, encounter):
    node = TREE.nodes_by_id[weapon]
    rivals = [
        item.id for item in TREE.nodes if item.weapon and item.branch == node.branch and item is not node
    ]
    cheaper = [id for id in rivals if TREE.prices[id] <= TREE.prices[weapon]]
    assert measure_damage_fraction(weapon, encounter) > max(
        measure_damage_fraction(id, encounter) for id in cheaper
    )


def test_every_purchasable_weapon_has_an_encounter():
    assert BEST.keys() == {node.id for node in TREE.nodes if node.weapon and node.requires}


@pytest.mark.stress
def test_upgrading_bot_wins_ten_nights_without_best_upgrades():
    attempts = list(run_campaign(SHIPPED.get(OutpostFile), TREE, "casual", 10))
    assert [attempt.result.won for attempt in attempts] == [True] * 10
    assert {"swarm", "thunder"}.isdisjoint(id for attempt in attempts for id in attempt.bought)


@pytest.mark.parametrize("player", ["casual", pytest.param("expert", marks=pytest.mark.stress)])
def test_non_upgrading_bot_wins_first_nights_but_not_ten(player):
    held = [item.result.won for item in run_campaign(SHIPPED.get(OutpostFile), TREE, player, 10, buys=False)]
    assert 2 <= held.count(True) < 10
