import pytest

from orbkeeper.modes.outpost.schema import OutpostFile
from orbkeeper.persistence.save import Save
from orbkeeper.upgrades.rules import Tree
from orbkeeper.upgrades.schema import TreeFile
from tests.support.mine_builders import SHIPPED, validate_yaml
from tests.support.outpost_builders import build_tree_yaml, create_tree_with_nodes, parse_tree_spec

TREE = SHIPPED.get(TreeFile)
BLADE = "weapon: {damage: 10, cooldown: 0.5, reach: 20}"
DIAMOND = [
    ("root", "", BLADE),
    ("a", "root", ""),
    ("b", "a", ""),
    ("c", "a", "price: 500"),
    ("top", "b, c", ""),
]


def get_diagnostics(*nodes):
    return [
        (diagnostic.severity, diagnostic.location.line, diagnostic.message)
        for diagnostic in validate_yaml(build_tree_yaml(*nodes), "tree.yaml").diagnostics
    ]


def test_price_increases_with_depth_and_value_and_exceeds_parent_prices():
    wall = "structure: {kind: wall, scrap: 7, health: 5}"
    tree = parse_tree_spec(
        *DIAMOND,
        ("sword", "a", BLADE),
        ("wall", "root", wall),
        pricing="pricing: {base: 100, per_damage: 2, per_scrap: 3, growth: 1.1}",
    )
    assert tree.prices == {"root": 0, "a": 100, "b": 110, "c": 500, "top": 501, "sword": 154, "wall": 121}
    displayed = {node["id"]: (node["depth"], node["price"]) for node in tree.dump_with_defaults()["nodes"]}
    assert (displayed["root"], displayed["top"]) == ((0, 0), (3, 501))
    assert tree.get_total_price("top") == 100 + 110 + 500 + 501


def test_shipped_tree_has_required_content():
    def count_nodes(branch, key):
        return sum(node.branch == branch and getattr(node, key) is not None for node in TREE.nodes)

    kinds = [node.structure.kind for node in TREE.nodes if node.structure]
    assert (
        len(TREE.nodes),
        count_nodes("melee", "weapon"),
        count_nodes("ranged", "weapon"),
        count_nodes("hammer", "hammer"),
    ) == (36, 7, 8, 3)
    assert {kind: kinds.count(kind) for kind in kinds} == {
        "wall": 3,
        "gate": 2,
        "turret": 3,
        "mine": 1,
        "barrel": 1,
    }
    assert len({node.icon for node in TREE.nodes}) == len(TREE.nodes)
    assert all(TREE.prices[node.id] > TREE.prices[name] for node in TREE.nodes for name in node.requires)
    kit = Tree(TREE, Save(name="New")).build_loadout()
    assert [node.id for node in (kit.melee, kit.ranged, kit.hammer, *kit.structures)] == [
        "cutlass",
        "sling",
        "mallet",
        "mallet",
    ]
    assert SHIPPED.require(OutpostFile).scrap == 12 * kit.structures[0].structure.scrap


def test_a_node_goes_from_locked_to_owned_and_a_new_weapon_is_equipped():
    spear, maul = TREE.nodes_by_id["spear"], TREE.nodes_by_id["maul"]
    tree = create_tree_with_nodes(nebulite=TREE.prices["spear"] - 1)
    assert (tree.get_state(spear), tree.get_state(maul), tree.buy(spear), tree.equip(spear)) == (
        "available",
        "locked",
        False,
        False,
    )
    tree.save.nebulite += 1
    assert (tree.get_state(spear), tree.buy(spear), tree.buy(spear), tree.save.nebulite) == (
        "affordable",
        True,
        False,
        0,
    )
    assert (tree.build_loadout().melee, tree.get_state(maul)) == (spear, "available")
    assert tree.equip(TREE.nodes_by_id["cutlass"]) and tree.build_loadout().melee.id == "cutlass"


def test_refund_returns_paid_amount_after_price_and_id_change():
    tree = create_tree_with_nodes("b", spec=parse_tree_spec(*DIAMOND[:3]))
    paid = tree.spec.prices["b"]
    later = Tree(parse_tree_spec(*DIAMOND[:2], ("beta", "a", "was: [b], price: 9000")), tree.save)
    nodes = later.spec.nodes_by_id
    assert (later.refund(nodes["root"]), later.refund(nodes["a"])) == (None, None)
    assert (later.refund(nodes["beta"]), later.refund(nodes["beta"]), later.save.nebulite) == (
        paid,
        None,
        paid,
    )


def test_removed_weapon_falls_back_to_another_and_can_be_restored():
    whole = parse_tree_spec(("root", "", BLADE), ("axe", "root", BLADE))
    save = create_tree_with_nodes("axe", spec=whole).save
    assert Tree(parse_tree_spec(("root", "", BLADE)), save).build_loadout().melee.id == "root"
    assert Tree(whole, save).build_loadout().melee.id == "axe"


@pytest.mark.parametrize(
    ("nodes", "line", "words"),
    [
        ([("root", "", ""), ("a", "roto", "")], 4, "no node 'roto'. Did you mean 'root'?"),
        ([("a", "a", "")], 3, "cycle: a → a"),
        ([("a", "c", ""), ("b", "a", ""), ("c", "b", "")], 3, "cycle: a → c → b → a"),
        ([("a", "", ""), ("a", "", "")], 4, "The id 'a' belongs to"),
        ([("a", "", "at: [1]")], 3, "is missing"),
        ([("a", "", f"branch: works, {BLADE}")], 3, "belongs on the 'melee' or 'ranged' branch"),
        ([("a", "", BLADE.replace("}", ", homing: 90}"))], 3, "Only a shot has 'homing'"),
        ([("a", "", "structure: {kind: barrel, scrap: 1, health: 1}")], 3, "A barrel needs 'explodes'"),
        ([("a", "", "price: -1")], 3, "0 or more"),
        ([(f"n{n}", "", "") for n in range(2001)], 2003, "limit of 2,000 tree nodes"),
    ],
    ids=range(10),
)
def test_invalid_value_is_a_located_error(nodes, line, words):
    assert [(diagnostic[:2], words in diagnostic[2]) for diagnostic in get_diagnostics(*nodes)] == [
        (("error", line), True)
    ]


BETTER = BLADE.replace("20", "21")


@pytest.mark.parametrize(
    ("poor", "sound", "words"),
    [
        (
            ("a", "root", f"at: [0.99, -0.99], {BETTER}"),
            ("a", "root", f"at: [0.99, -1], {BETTER}"),
            "overlaps 'Root'",
        ),
        (("a", "", BETTER), ("a", "", f"branch: ranged, {BETTER}"), "is unreachable from 'Root'"),
        (
            ("a", "root", f"price: 0, {BETTER}"),
            ("a", "root", f"price: 1, {BETTER}"),
            "no dearer than its parent",
        ),
        (
            ("a", "root", BLADE.replace("10", "9")),
            ("a", "root", BETTER.replace("10", "9")),
            "beaten or matched in every way by 'Root'",
        ),
        (("a", "root", "works: {speed: 0}"), ("a", "root", "works: {speed: 0.1}"), "does nothing"),
    ],
    ids=["overlap", "unreachable", "cheap", "beaten", "empty"],
)
def test_design_issue_is_a_warning(poor, sound, words):
    root = ("root", "", BLADE)
    assert [(diagnostic[:2], words in diagnostic[2]) for diagnostic in get_diagnostics(root, poor)] == [
        (("warning", 4), True)
    ]
    assert get_diagnostics(root, sound) == []


def test_prices_increase_along_maximum_length_chain():
    nodes = [(f"n{n}", f"n{n - 1}" * bool(n), "") for n in range(2000)]
    prices = list(parse_tree_spec(*nodes, pricing="pricing: {growth: 99.5}").prices.values())
    assert prices == sorted(set(prices))
