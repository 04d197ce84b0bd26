"""Node and link geometry, and the camera."""

from itertools import combinations, pairwise

import pytest

from orbkeeper.content.directories import GAME_CONTENT
from orbkeeper.content.loader import ContentLoader
from orbkeeper.registry import get_content_types
from orbkeeper.upgrades.layout import NODE_HALF_SIZE, Camera, Layout
from orbkeeper.upgrades.schema import TreeFile


def create_layout(**nodes):
    """Each node is x, y and its parents."""
    rows = [
        {"id": id, "name": id, "branch": "works", "at": [x, y], "requires": parents}
        for id, (x, y, *parents) in nodes.items()
    ]
    return Layout(TreeFile.model_validate({"format": 1, "nodes": rows}))


def get_bounds(a, b):
    return min(a[0], b[0]), min(a[1], b[1]), max(a[0], b[0]), max(a[1], b[1])


def do_intersect(one, other):
    return one[0] <= other[2] and other[0] <= one[2] and one[1] <= other[3] and other[1] <= one[3]


def assert_orthogonal_and_unobstructed(layout):
    for parent, child, route in layout.links:
        assert (route[0], route[-1]) == (layout.positions[parent], layout.positions[child])
        for a, b in pairwise(route):
            assert a[0] == b[0] or a[1] == b[1]
            for id, (x, y) in layout.positions.items():
                assert id in (parent, child) or not do_intersect(
                    get_bounds(a, b),
                    (x - NODE_HALF_SIZE, y - NODE_HALF_SIZE, x + NODE_HALF_SIZE, y + NODE_HALF_SIZE),
                )


def test_shipped_links_are_orthogonal_avoid_nodes_and_meet_only_at_shared_node():
    layout = Layout(ContentLoader(get_content_types(), GAME_CONTENT).load().get(TreeFile))
    assert len(layout.links) > 30
    assert_orthogonal_and_unobstructed(layout)
    for one, other in combinations(layout.links, 2):
        if not {one.parent, one.child} & {other.parent, other.child}:
            steps = [[get_bounds(*step) for step in pairwise(link.route)] for link in (one, other)]
            assert not any(do_intersect(a, b) for a in steps[0] for b in steps[1]), (one, other)


@pytest.mark.parametrize(
    ("child", "obstacle"),
    [((4, 0), (2, 0)), ((0, 4), (0, 2)), ((4, 2), (3, 1)), ((4, 2), (2, 0)), ((-4, -2), (-3, -2))],
)
def test_link_is_routed_around_obstructing_node(child, obstacle):
    free = create_layout(a=(0, 0), b=(*child, "a"))
    blocked = create_layout(a=(0, 0), b=(*child, "a"), c=obstacle)
    assert blocked.links[0].route != free.links[0].route
    assert_orthogonal_and_unobstructed(blocked)


def test_two_parents_enter_their_child_by_different_sides():
    links = create_layout(a=(0, 0), b=(0, 2), c=(2, 1, "a", "b")).links
    assert [link.route[-2] for link in links] == [(2, 0), (2, 2)]


def test_hit_tests_box_selection_and_drag_positions_are_correct():
    layout = create_layout(a=(0, 0), b=(2, 0, "a"))
    assert [layout.find_node_at(at) for at in ((0.4, -0.4), (1, 0), (2, 0.5), (1.6, 0))] == [
        "a",
        None,
        None,
        "b",
    ]
    assert layout.find_nodes_in_rect((3, 1), (1, 0.4)) == ["b"]
    assert Layout(layout.tree, {"b": (0, 3)}).links[0].route == ((0, 0), (0, 3))
    assert create_layout().find_node_at((0, 0)) is None


def test_the_camera_zooms_about_a_pixel_fits_and_reveals():
    camera = Camera(400, 200, 10, 30)
    under = camera.to_point((60, 50))
    camera.zoom_to(2.5, (60, 50))
    assert camera.to_pixel(under) == pytest.approx((60, 50))
    assert camera.with_scale(3).to_pixel(under) == pytest.approx((180, 150))
    camera.fit((-100_000, 0, 100_000, 10))
    assert camera.to_pixel((100_000, 5)) == pytest.approx((410, 130))
    camera.fit((0, 0, 1, 1))
    camera.scroll_into_view((40, 0.5), margin=1)
    assert camera.to_pixel((40, 0.5)) == pytest.approx((410 - 32, 130))
