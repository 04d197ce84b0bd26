"""The skyship, in the parts that mend it. The bow is towards -x, and the keel at y = 0."""

from collections.abc import Iterator

import numpy as np

from orbkeeper.app.home.ship import DECK_HEIGHT
from orbkeeper.graphics import palette as p
from orbkeeper.graphics.palette import Color
from orbkeeper.simulation.camera import Point
from source.models.home.kit import (
    build_block,
    build_boulder,
    build_panel,
    build_skin,
    build_spar,
    make_two_sided,
    reverse_winding,
)
from source.models.mesh import Mesh, join_meshes
from source.models.shapes import (
    ModelFile,
    build_box,
    build_cone,
    build_decal,
    build_disc,
    build_face,
    build_lathe,
    build_star_outline,
    build_tube,
    extrude_outline,
)

# Along the hull: x, half the beam, the height of the keel, and of the rail.
_STATIONS = [
    (-5.9, 0.05, 2.5, 3.9), (-4.7, 1.05, 0.8, 3.4), (-3.2, 1.7, 0.15, 3.05), (-1.6, 1.95, 0, 2.9),
    (0, 2, 0, 2.85), (1.6, 1.95, 0, 2.9), (3.2, 1.8, 0.15, 3.05), (4.9, 1.45, 0.9, 3.3),
]  # fmt: skip
# Down the side: the share of the height and of the beam. A strake lies between each two.
_SECTION = [(1, 0.98), (0.91, 1), (0.72, 1.02), (0.64, 1.01), (0.42, 0.92), (0.2, 0.68), (0, 0.06)]
_STRAKES = [p.GOLD, p.RED, p.SAND, p.TAN, p.WOOD, p.TAN]
_HOLES = {(0, 3), (1, 2), (1, 3), (2, 2), (2, 3), (2, 4), (3, 2), (3, 3), (3, 4), (4, 3), (3, 1), (0, 2)}
_SIDE = np.array(
    [[(x, keel + (rail - keel) * y, beam * z) for x, beam, keel, rail in _STATIONS] for y, z in _SECTION]
)
_MAST_X, _MAST_TOP, _BALLOON_Y = -1.2, 8.6, 10.2
# Along the balloon: x and radius.
_GIRTHS = [(-6.2, 0.25), (-5.5, 1.25), (-4, 2.1), (-1.8, 2.5), (0.8, 2.45), (3.2, 1.9), (5, 1.05), (6, 0.15)]
_GORES = 14


def _mirror_to_both_sides(side: Mesh) -> Mesh:
    return side + side.scaled(1, 1, -1)


def _build_hull(broken: bool) -> Mesh:
    def strake(row: int, column: int) -> Color | None:
        if broken:
            return None if (row, column) in _HOLES else (p.GOLD, p.RED, *_STRAKES[2:])[row]
        return _STRAKES[row]

    side = build_skin(_SIDE, strake)
    edge = [(x, DECK_HEIGHT, beam) for x, beam, _, _ in _STATIONS]
    edge[0] = (-5.6, DECK_HEIGHT + 0.3, 0.05)
    gap = (2, 3) if broken else ()
    bulwark = reverse_winding(build_skin([_SIDE[0], edge], lambda _, n: None if n in gap else p.WOOD))
    boards = [[(x, y, z * fraction) for x, y, z in edge] for fraction in (-1, -0.6, -0.2, 0.2, 0.6, 1)]
    deck = build_skin(
        boards, lambda row, n: None if n in gap and row > 2 else (p.TAN, p.SAND)[row % 2 and not broken]
    )
    stern = _SIDE[:, -1].tolist()
    transom = build_face([*((x, y, -z) for x, y, z in stern[::-1]), *stern], p.WOOD)
    curl = [
        (-5.5, 2.2, 0),
        (-6.05, 3.7, 0),
        (-6.4, 4.7, 0),
        (-5.95, 5.25, 0),
        (-5.5, 4.85, 0),
        (-5.85, 4.55, 0),
    ]
    parts = [
        _mirror_to_both_sides(side + bulwark),
        deck,
        transom,
        build_tube(curl, [0.2, 0.26, 0.22, 0.2, 0.16, 0.1], p.GOLD, 4),
    ]
    if broken:
        ribs = (
            (_SIDE[:, n] * (1 - t) + _SIDE[:, n + 1] * t) * (1, 1, 0.95)
            for n, t in ((2, 0.35), (2, 0.95), (3, 0.55), (4, 0.15))
        )
        parts += [_mirror_to_both_sides(reverse_winding(side)).painted(p.BARK)]
        parts += [build_tube(rib[[0, 3, 5]].tolist(), 0.13, p.TAN, 3) for rib in ribs]
    else:
        port = (build_disc(0.3, p.GOLD, 6) + build_disc(0.19, p.SKY, 6).glowing().moved(y=0.03)).turned(
            pitch=100
        )
        parts += [
            _mirror_to_both_sides(port.moved(x, 1.5, z))
            for x, z in ((-2.4, 1.84), (-0.8, 1.98), (0.8, 1.98), (2.4, 1.88))
        ]
    return join_meshes(parts) + _build_cabin(p.NIGHT if broken else p.LEMON)


def _build_cabin(glass: Color) -> Mesh:
    window = build_panel(0.62, 0.82, p.BARK) + build_panel(0.42, 0.62, glass).glowing().moved(0, 0.1, 0.02)
    windows = join_meshes(window.moved(x, 0.8, 1.42) for x in (-0.75, 0, 0.75))
    rail = build_spar((-1.3, 2.65, 1.4), (1.3, 2.65, 1.4), 0.08, p.GOLD)
    rail += join_meshes(build_spar((x, 2.1, 1.4), (x, 2.65, 1.4), 0.07, p.WOOD) for x in (-1.25, 0, 1.25))
    door = build_panel(0.9, 1.5, p.BARK).moved(z=1.27).turned(-90)
    roof = build_block(2.9, 0.22, 3.1, p.RED).moved(y=1.9)
    return (build_block(2.5, 1.9, 2.8, p.WOOD) + roof + door + _mirror_to_both_sides(windows + rail)).moved(
        3.6, DECK_HEIGHT
    )


def _build_envelope(girths: list[tuple[float, float]]) -> Mesh:
    turns = np.linspace(0, 2 * np.pi, _GORES + 1)
    grid = [[(x, r * np.cos(turn), r * np.sin(turn)) for x, r in girths] for turn in turns]
    return build_skin(grid, lambda gore, n: p.BLUE if (gore, n) == (2, 2) else (p.RED, p.SAND)[gore % 2])


def _build_balloon() -> Mesh:
    fin = extrude_outline([(3.6, 1.5), (5.6, 2.7), (6.7, 2.5), (5.9, 0.1)], 0.12, p.RED)
    nose = build_cone(0.42, 0.9, p.GOLD, 5).turned(roll=90).moved(-6.05)
    bag = _build_envelope(_GIRTHS) + nose + join_meshes(fin.turned(pitch=turn) for turn in (0, 120, 240))
    return bag.moved(y=_BALLOON_Y)


def _build_ties() -> Mesh:
    ties: list[tuple[Point, Point]] = [
        ((-4.7, 3.4, 1.05), (-3.9, 9.4, 1.5)),
        ((2.4, 3, 1.85), (1.4, 8.8, 1.8)),
    ]
    ties.append(((4.8, 4.4, 1.4), (3.4, 9.2, 1.4)))
    return _mirror_to_both_sides(join_meshes(build_spar(a, b, 0.065, p.SAND) for a, b in ties))


def _build_rag() -> Mesh:
    """The balloon, burst: its nose hangs on the stump of the mast, and the rest over the stern."""
    slack = [
        (-3.8, 0.1),
        (-3.1, 1.4),
        (-1.4, 2.3),
        (1, 2.2),
        (2.8, 1.7),
        (4.4, 1.9),
        (5.8, 1.6),
        (6.8, 1.4),
        (7.6, 0.2),
    ]
    xs = [x for x, _ in slack]
    line, plump = [6.2, 6.5, 6.8, 6.4, 5.4, 5.3, 4.3, 1.9, 0.9], [1, 1, 0.9, 0.7, 0.35, 0.4, 0.5, 0.6, 0.5]
    bag = _build_envelope(slack).bent(
        lambda x, y, z: (x, np.interp(x, xs, line) + y * np.interp(x, xs, plump), z)
    )
    tear = (
        build_decal(build_star_outline(0.75, 0.3), p.BARK)
        .scaled(1.3, 0.8, 1)
        .turned(pitch=-30)
        .moved(1, 6.9, 2.3)
    )
    return (
        bag.roughened(0.13, 2) + tear + build_spar((_MAST_X, DECK_HEIGHT, 0), (-0.8, 5.6, 0), 0.24, p.WOOD, 5)
    )


def _build_mast() -> Mesh:
    top: Point = (_MAST_X, _MAST_TOP, 0)
    nest = make_two_sided(
        build_lathe([(0.3, 7.1), (0.62, 7.2), (0.7, 7.7)], [p.UMBER, p.WOOD], 6, False)
    ).moved(_MAST_X)
    spars = build_spar((_MAST_X, DECK_HEIGHT, 0), top, 0.22, p.TAN, 5) + build_spar(
        (_MAST_X, 4.9, 0), (3.2, 5.3, 0), 0.12, p.TAN, 4
    )
    spars += build_spar((-5.4, 3.5, 0), (-7.8, 4.2, 0), 0.12, p.TAN, 4)
    stays = build_spar((-7.7, 4.2, 0), top, 0.05, p.SAND) + build_spar((3.2, 5.3, 0), top, 0.05, p.SAND)
    return spars + nest + stays


def _build_sail(corners: tuple[Point, Point, Point], stars: list[tuple[float, float]]) -> Mesh:
    """Cut from a wizard's robe."""
    head, left, right = np.array(corners)

    def at(down: float, across: float) -> list[float]:
        belly = 0.6 * down * np.sin(np.pi * across)
        return list(head + down * (left + (right - left) * across - head) + (0, 0, belly))

    cloth = build_skin(
        [[at(d, a) for a in (0, 0.33, 0.66, 1)] for d in (0, 0.5, 0.9, 1)],
        lambda row, _: p.GOLD if row == 2 else p.VIOLET,
    )
    star = build_decal(build_star_outline(0.36, 0.15, 4), p.LEMON).glowing()
    return make_two_sided(cloth) + join_meshes(star.moved(*at(*spot)).moved(z=0.14) for spot in stars)


def _build_sails() -> Mesh:
    main = _build_sail(((-0.9, 8.3, 0), (-0.9, 5, 0), (3.1, 5.4, 0)), [(0.72, 0.2), (0.74, 0.6), (0.42, 0.4)])
    return main + _build_sail(
        ((-1.8, 8.1, 0), (-7, 4.5, 0), (-2.2, 4.6, 0)), [(0.74, 0.4), (0.7, 0.8), (0.42, 0.55)]
    )


def _build_engine() -> Mesh:
    boiler = build_lathe(
        [(0.5, 0), (0.8, 0.3), (0.8, 0.7), (0.8, 1.1), (0.7, 1.5), (0.15, 2.1)],
        [p.GOLD, p.GOLD, p.ORCHID, p.GOLD, p.SLATE],
        6,
    )
    funnel = build_tube(
        [(5.4, 2.6, 0), (5.5, 4.2, 0), (5.9, 5.2, 0), (6.1, 5.6, 0)],
        [0.22, 0.22, 0.26, 0.42],
        [p.SLATE, p.SLATE, p.GOLD],
        5,
    )
    wing = build_skin(
        [
            [(0.6, 1.9, 1.9), (1.6, 1.9, 1.9), (2.2, 1.9, 1.9), (3, 1.9, 1.8)],
            [(2, 0.9, 4), (3.1, 1, 3.9), (4, 1.2, 3.4), (4.5, 1.5, 2.5)],
        ],
        lambda _, n: (p.SAND, p.RED)[n % 2],
    )
    return boiler.turned(roll=-90).moved(4.7, 2.1) + funnel + _mirror_to_both_sides(make_two_sided(wing))


def _build_stocks() -> Mesh:
    trestle = build_box(0.5, 0.45, 4.4, p.TAN).moved(y=0.35) + _mirror_to_both_sides(
        build_spar((0, 0, 2.7), (0, 2, 1.5), 0.17, p.TAN, 4)
    )
    ladder = join_meshes(build_spar((x, 0, 3.3), (x, 3.8, 2), 0.08, p.SAND) for x in (-0.35, 0.35))
    ladder += join_meshes(
        build_panel(0.7, 0.13, p.SAND).moved(0, n * 0.7, 3.3 - n * 0.24) for n in range(1, 5)
    )
    return trestle.moved(-2.8) + trestle.moved(3.2) + ladder.moved(1.7)


def generate_models() -> Iterator[ModelFile]:
    blade = make_two_sided(build_decal([(0, 0), (0.42, 1.1), (0.1, 1.7), (-0.3, 1.3)], p.SAND)).turned(55)
    rocks = [(-4.2, 1.1, 1.7), (-2.6, 2.2, 0.9), (-5.6, 1.8, 0.8), (4.4, 2.2, 0.8)]
    planks = join_meshes(
        build_block(2, 0.14, 0.4, p.TAN).turned(turn).moved(x, 0.05, z)
        for x, z, turn in ((0, 3.4, 20), (1.8, 3.2, -35))
    )
    folded = (
        _build_envelope([(-1.7, 0.1), (-1.4, 0.9), (0, 1), (1.4, 0.9), (1.7, 0.1)])
        .scaled(1, 0.7, 1)
        .roughened(0.08)
    )
    yield (
        "home/ship",
        {
            "wreck": _build_hull(True),
            "rag": _build_rag(),
            "tatters": build_spar((-5.9, 4, 0), (-3.4, 6, 0.4), 0.06, p.SAND)
            + build_spar((-3.2, 3, 1.7), (-1.6, 5.6, 1.6), 0.06, p.SAND),
            "rocks": join_meshes(
                build_boulder(size, n).moved(x, 0, z) for n, (x, z, size) in enumerate(rocks)
            )
            + planks,
            "stocks": _build_stocks(),
            "bundle": folded.moved(y=0.6),
            "hull": _build_hull(False),
            "mast": _build_mast(),
            "sails": _build_sails(),
            "balloon": _build_balloon(),
            "ties": _build_ties(),
            "engine": _build_engine(),
            "screw": join_meshes(blade.turned(pitch=turn) for turn in (0, 90, 180, 270)),
            "rope": build_spar((0, 0, 0), (0, 1, 0), 0.07, p.SAND),
        },
    )
