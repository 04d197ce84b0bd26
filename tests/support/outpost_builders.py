"""Builders for Outpost simulations and upgrade trees."""

from orbkeeper.modes.outpost import field
from orbkeeper.modes.outpost.schema import OutpostFile
from orbkeeper.modes.outpost.simulation.rules import Outpost
from orbkeeper.modes.outpost.simulation.state import OutpostInput
from orbkeeper.persistence.save import Save
from orbkeeper.upgrades.rules import Tree
from orbkeeper.upgrades.schema import TreeFile
from tests.support.mine_builders import SHIPPED, parse_spec

SHIPPED_TREE = SHIPPED.require(TreeFile)
SHIPPED_OUTPOST = SHIPPED.require(OutpostFile)

NO_INPUT = OutpostInput()


def create_tree_with_nodes(*ids, nebulite=0, spec=SHIPPED_TREE):
    """Create a tree that owns the nodes in `ids` and their prerequisites."""
    tree = Tree(spec, Save(name="Test", nebulite=nebulite))
    tree.grant_nodes(ids)
    return tree


def override_outpost_spec(spec=SHIPPED_OUTPOST, **keys):
    return OutpostFile.model_validate(spec.model_dump(by_alias=True, exclude_none=True) | keys)


def build_spec_with_waves(*waves, seconds=60, **keys):
    """Return the shipped spec with one night of `waves`, plus a slow, harmless `dummy` enemy."""
    dummy = {"id": "dummy", "name": "Dummy", "health": 10_000, "speed": 1, "damage": 0, "scrap": 0}
    enemies = [*(each.model_dump(exclude_none=True) for each in SHIPPED.require(OutpostFile).enemies), dummy]
    return override_outpost_spec(
        **{"enemies": enemies, "nights": [{"name": "Test", "seconds": seconds, "waves": waves}], **keys}
    )


QUIET = build_spec_with_waves()


def create_outpost(*ids, spec=QUIET, scrap=1000, night=True):
    tree = create_tree_with_nodes(*ids)
    tree.save.outpost.scrap = scrap
    outpost = Outpost(spec, tree.build_loadout(), tree.save)
    if night:
        outpost.step(OutpostInput(start_night=True))
    return outpost


def build_structures(outpost, id, *cells):
    return [outpost.base.build(SHIPPED.require(TreeFile).nodes_by_id[id], cell) for cell in cells]


def spawn_near_hero(outpost, enemy, dx, dy=0):
    """Spawn `enemy` at offset (`dx`, `dy`) from the hero."""
    return outpost.horde.add(outpost.spec.kinds[enemy], (outpost.hero.body.x + dx, outpost.hero.body.y + dy))


def spawn_at_cell(outpost, enemy, cell):
    return outpost.horde.add(outpost.spec.kinds[enemy], field.get_cell_center(cell))


def run_seconds(outpost, seconds, orders=NO_INPUT):
    return [event for _ in range(round(seconds * 60)) for event in outpost.step(orders)]


def use_hammer(outpost, cell, build=None, **keys):
    """One press and release."""
    orders = OutpostInput(aim=field.get_cell_center(cell), tool="hammer", use=True, build=build)._replace(
        **keys
    )
    return outpost.step(orders) + run_seconds(outpost, 0.4, OutpostInput(tool="hammer"))


def filter_events(kind, events):
    return [event for event in events if isinstance(event, kind)]


def build_tree_yaml(*nodes, pricing=""):
    """Each node is (id, requirements, other keys). Nodes start on line 3 and do not overlap."""
    rows = [
        f"  - {{id: {id}, name: {id.title()}, requires: [{requires}], "
        + ", ".join(
            [keys] * bool(keys)
            + ["branch: melee"] * ("branch:" not in keys)
            + [f"at: [{index}, 0]"] * ("at:" not in keys)
        )
        + "}"
        for index, (id, requires, keys) in enumerate(nodes)
    ]
    return "\n".join(["format: 1", "nodes:", *rows, pricing])


def parse_tree_spec(*nodes, pricing=""):
    return parse_spec(build_tree_yaml(*nodes, pricing=pricing))
