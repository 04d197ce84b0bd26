"""What each edit of the tree does to its file."""

import difflib
from itertools import pairwise

import pytest

from orbkeeper.persistence.save import Save
from orbkeeper.upgrades.rules import Tree
from orbkeeper.upgrades.view import BRANCHES
from orbkeeper_editor.documents.document import Document
from orbkeeper_editor.documents.edits import EditRejectedError, Set
from orbkeeper_editor.plugins.outpost.model.start import Owning, Start
from orbkeeper_editor.plugins.upgrades.model import arranging
from orbkeeper_editor.plugins.upgrades.model.pointing import LinkFinder
from orbkeeper_editor.plugins.upgrades.model.session import TreeSession


@pytest.fixture
def tree(content):
    return TreeSession(Document(content / "tree.yaml"))


def get_changed_lines(tree):
    """Return the removed and added lines. The edit must be one undo step."""
    document = tree.document
    lines = difflib.ndiff(document.saved_data.decode().splitlines(), document.text.splitlines())
    actual = [f"{line[0]} {line[1:].strip()}" for line in lines if line[0] in "+-"]
    document.undo()
    assert not document.has_unsaved_changes
    document.redo()
    tree.refresh()
    return actual


def get_warnings(tree):
    return [problem.message for problem in tree.document.validation.diagnostics]


def test_a_move_changes_one_line_and_no_move_changes_nothing(tree):
    x, y = tree.layout.positions["sling"]
    tree.move_nodes("Move", {"sling": (x, y)})
    assert tree.document.undo_label is None
    tree.move_nodes("Move", {"sling": (100.0, y)})
    assert get_changed_lines(tree) == [f"- at: [{x:g}, {y:g}]", f"+ at: [100, {y:g}]"]


def test_adding_child_only_inserts_lines_and_causes_no_warning(tree):
    for parent in tree.spec.nodes:
        tree.add_child(parent.id)
        (child,) = (tree.spec.nodes_by_id[id] for id in tree.selected_ids)
        assert (child.requires, child.icon, get_warnings(tree)) == ((parent.id,), parent.icon, [])
        assert not parent.weapon or child.weapon.damage > parent.weapon.damage
        assert set(tree.document.saved_data.decode().splitlines()) <= set(tree.document.text.splitlines())
        tree.document.undo()
        tree.refresh()


def test_links_cross_branches_but_never_close_a_cycle(tree):
    for parent, child, reason in (("swarm", "sling", "cycle"), ("sling", "crossbow", "already")):
        with pytest.raises(EditRejectedError, match=reason):
            tree.link(parent, child)
    tree.link("mallet", "spear")
    assert get_changed_lines(tree) == ["- requires: [cutlass]", "+ requires: [cutlass, mallet]"]
    tree.unlink("mallet", "spear")
    assert not tree.document.has_unsaved_changes


def test_children_of_deleted_nodes_inherit_missing_parents(tree):
    tree.select_ids(["crossbow", "blunderbuss", "ballista", "swarm"])
    tree.delete_selected()
    assert tree.spec.nodes_by_id["grenade"].requires == ("sling",)
    # The iron hammer needs the mallet anyway.
    assert tree.spec.nodes_by_id["cannon"].requires == ("iron-hammer",)
    assert not [line for line in get_changed_lines(tree) if "#" in line]


def test_copy_preserves_internal_links_and_does_not_overlap(tree):
    tree.select_ids(["maul", "spear"])
    tree.duplicate_selected()
    assert [tree.spec.nodes_by_id[id].requires for id in tree.selected_ids] == [("cutlass",), ("spear-ii",)]
    assert not get_warnings(tree) and all(line.startswith("+") for line in get_changed_lines(tree))


def test_id_change_updates_children_and_preserves_ownership(tree):
    save = Save(name="Player")
    Tree(tree.spec, save).grant_nodes(["iron-hammer"])
    children = [node.id for node in tree.spec.nodes if "iron-hammer" in node.requires]
    tree.set_fields("Change id", [Set((*tree.get_node_path("iron-hammer"), "id"), "steel")])
    assert "+ was: [iron-hammer]" in get_changed_lines(tree) and tree.selected_ids == ("steel",)
    assert [node.id for node in tree.spec.nodes if "steel" in node.requires] == children
    assert Tree(tree.spec, save).is_owned(tree.spec.nodes_by_id["steel"])


def test_a_wall_made_a_turret_gets_an_attack(tree):
    tree.set_fields("Change kind", [Set((*tree.get_node_path("stone-wall"), "structure", "kind"), "turret")])
    assert tree.spec.nodes_by_id["stone-wall"].structure.attack


def test_auto_layout_removes_overlap_and_is_idempotent(tree):
    tree.move_nodes("Move", {id: (x / 50, y / 50) for id, (x, y) in tree.layout.positions.items()})
    assert len(get_warnings(tree)) > 20
    tree.move_nodes("Tidy", arranging.arrange_branches(tree.layout, BRANCHES))
    assert not get_warnings(tree)
    assert arranging.arrange_branches(tree.layout, BRANCHES) == tree.layout.positions


def test_branch_layout_moves_only_its_nodes_and_orders_children_after_parents(tree):
    positions = arranging.arrange_branches(tree.layout, ["melee"])
    assert {tree.spec.nodes_by_id[id].branch for id in positions} == {"melee"}
    assert all(
        positions[id][0] < positions[parent][0]
        for id in positions
        for parent in tree.spec.nodes_by_id[id].requires
    )


def test_align_uses_first_node_and_distribute_leaves_spacing():
    positions = {"a": (0, 0), "b": (0.2, 3), "c": (1, 5)}
    assert arranging.align_nodes(positions, ["b", "a"], 1) == {"b": (0.2, 3), "a": (0, 3)}
    assert arranging.distribute_nodes(positions, ["c", "a", "b"], 0) == {
        "a": (0, 0),
        "b": (1, 3),
        "c": (2, 5),
    }
    assert arranging.distribute_nodes(positions, ["c", "a", "b"], 1)["b"] == (0.2, 2.5)


def test_every_link_has_clickable_segment(tree):
    finder = LinkFinder(tree.layout)
    for link in tree.layout.links:
        points = [
            (a[0] + (b[0] - a[0]) * step / 16, a[1] + (b[1] - a[1]) * step / 16)
            for a, b in pairwise(link.route)
            for step in range(16)
        ]
        assert link in [
            finder.find_link(point, 0.1) for point in points if not tree.layout.find_node_at(point)
        ]


def test_search_needs_every_word_and_reads_stats(tree):
    assert tree.search_nodes("RANGED returns") == ["boomerang", "bluemerang"]
    assert tree.search_nodes(" ") == []


def test_launch_state_owns_selection_or_can_afford_it(tree):
    start, grenade = Start(nodes=("grenade", "gone"), nebulite=5, night=4), tree.spec.nodes_by_id["grenade"]
    rules = Tree(tree.spec, start.create_save(tree.spec))
    assert (rules.build_loadout().ranged, rules.save.nebulite, rules.save.outpost.night) == (grenade, 5, 4)
    start.owning = Owning.PARENTS
    rules = Tree(tree.spec, start.create_save(tree.spec))
    assert rules.buy(grenade) and rules.save.nebulite == 5


def test_new_child_of_any_node_is_clear_of_existing_links(tree):
    link_finder = LinkFinder(tree.layout)
    for parent in tree.spec.nodes:
        tree.add_child(parent.id)
        assert link_finder.find_link(tree.layout.positions[tree.selected_ids[0]], 0.5) is None, parent.id
        tree.document.undo()
        tree.refresh()
