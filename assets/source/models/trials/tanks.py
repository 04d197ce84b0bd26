"""Tanks: clockwork toys, and a library table with a green blotter to fight on. What is BLUE is repainted."""

import random
from collections.abc import Iterator
from math import cos, sin

from orbkeeper.graphics import palette as p
from orbkeeper.graphics.palette import Color
from source.models import props
from source.models.mesh import Mesh, join_meshes
from source.models.sets import build_plank_floor
from source.models.shapes import (
    ModelFile,
    build_ball,
    build_box,
    build_cone,
    build_cylinder,
    build_decal,
    build_disc,
    build_lathe,
    build_rod,
    build_star_outline,
    build_torus,
    build_tube,
    extrude_outline,
)


def _build_level(mesh: Mesh) -> Mesh:
    return mesh.turned(pitch=-90)


def _build_wheel() -> Mesh:
    return (build_cylinder(0.2, 0.1, p.SLATE, 7) + build_disc(0.11, p.GOLD, 5).moved(y=0.11)).turned(pitch=90)


def _build_hull() -> Mesh:
    side = [(-0.38, 0), (0.38, 0), (0.52, 0.16), (0.42, 0.3), (-0.42, 0.3), (-0.52, 0.16)]
    hubs = join_meshes(
        build_disc(0.09, p.GOLD, 5).turned(roll=-90).moved(0.125, 0.15, z) for z in (-0.3, 0, 0.3)
    )
    links = join_meshes(
        _build_level(build_decal([(-0.11, 0), (0.11, 0), (0.11, 0.07), (-0.11, 0.07)], p.STONE)).moved(
            0, 0.31, z / 5
        )
        for z in range(-1, 3)
    )
    track = extrude_outline(side, 0.22, p.DUSK).turned(90) + hubs + links
    return track.moved(0.39).paired() + build_box(0.62, 0.3, 0.92, p.BLUE, taper=0.85).moved(y=0.1)


def _build_fort() -> Mesh:
    return build_lathe([(0.56, 0), (0.56, 0.14), (0.48, 0.18), (0.44, 0.38)], [p.SAND, p.SAND, p.BLUE], 8)


def _build_key() -> Mesh:
    bow = build_cylinder(0.13, 0.05, p.GOLD, 6).moved(0.14, -0.025, -0.24)
    return build_rod((0, 0, 0.05), (0, 0, -0.22), 0.035, p.GOLD, 4) + bow.paired()


def _build_parachute() -> Mesh:
    canopy = build_lathe([(0.95, 1.5), (0.75, 1.9), (0.35, 2.12), (0, 2.16)], [p.PINK, p.WHITE, p.PINK], 8)
    return canopy + build_rod((0.3, 0, 0), (0.88, 1.5, 0), 0.02, p.WHITE, 3).paired()


def _build_book(length: float, width: float, thick: float, color: Color) -> Mesh:
    """Lies along x, with its spine to the back."""
    board = build_box(length, 0.06, width, color)
    pages = build_box(length - 0.1, thick - 0.1, width - 0.1, p.SAND).moved(y=0.05)
    return (
        board
        + board.moved(y=thick - 0.06)
        + pages
        + build_box(length, thick, 0.06, color).moved(z=0.03 - width / 2)
    )


def _build_pile(length: int) -> Mesh:
    bands = join_meshes(
        build_box(0.07, 0.02, 0.96, p.TAN).moved(side * (length / 2 - 0.25), 0.66) for side in (-1, 1)
    )
    star = _build_level(build_decal(build_star_outline(0.3, 0.13), p.TAN)).moved(y=0.68)
    return (
        _build_book(length, 1, 0.33, p.SLATE)
        + _build_book(length - 0.06, 0.96, 0.33, p.RED).moved(y=0.33)
        + bands
        + star
    )


def _build_fence(length: float, height: float, seed: int) -> Mesh:
    """Books with their spines up, end to end."""
    rng, count = random.Random(seed), round(length / 1.8)
    book_width, books = length / count, []
    for n in range(count):
        color, high = (
            rng.choice([p.WINE, p.NAVY, p.PLUM, p.UMBER, p.SLATE]),
            height + rng.uniform(0, 0.12),
        )
        gilt = join_meshes(
            build_box(0.07, 0.02, 0.5, p.WOOD).moved(x * book_width, high) for x in (-0.36, 0.36)
        )
        label = build_box(0.5, 0.02, 0.24, p.TAN).moved(y=high)
        books.append(
            (build_box(book_width - 0.05, high, 0.5, color) + gilt + label).moved(
                (n + 0.5) * book_width - length / 2
            )
        )
    return join_meshes(books)


def _build_blotter() -> Mesh:
    """With a compass rose on it."""
    ring = build_disc(3, p.PINE, 24) + build_disc(2.92, p.FERN, 24).moved(y=0.003)
    outline = build_star_outline(2.7, 0.9, 8)
    lines = _build_level(
        build_decal(outline, p.PINE) + build_decal(outline, p.FERN).scaled(0.9).moved(z=0.004)
    )
    felt = build_box(14.2, 0.05, 8.2, p.FERN).moved(y=-0.07)
    return (felt + ring.moved(y=-0.012) + lines).glowing()


def _build_clutter() -> Mesh:
    ink = build_lathe([(0.5, 0), (0.55, 0.5), (0.25, 0.7), (0.3, 0.9)], [p.NAVY, p.NAVY, p.STONE], 8)
    quill = extrude_outline([(0, 0.8), (0.3, 1.3), (0.9, 2.5), (0.35, 2.1), (0.05, 1.4)], 0.04, p.SILVER)
    lines = join_meshes(
        build_box(1.2 - n % 3 * 0.2, 0.01, 0.06, p.UMBER).moved(0, 0.03, n * 0.25 - 0.6) for n in range(6)
    )
    letter = build_box(1.6, 0.02, 2, p.TAN) + lines
    cup = build_lathe([(0.75, 0), (0.8, 0.08), (0.3, 0.08), (0.55, 0.7)], p.MIST, 9) + build_disc(
        0.46, p.UMBER, 9
    ).moved(y=0.71)
    cup += build_torus(0.2, 0.06, p.MIST, 6).turned(pitch=90).moved(0.6, 0.42)
    heap = _build_book(2.4, 1.5, 0.3, p.NAVY).turned(8) + _build_book(2, 1.3, 0.25, p.WINE).turned(-10).moved(
        y=0.3
    )
    return (
        (ink + quill).moved(-8.4, 0, 0.6)
        + letter.turned(14).moved(8.7, 0, 2)
        + cup.moved(8.5, 0, -0.3)
        + heap.moved(-4.6, 0, -5.3)
        + props.build_potion().scaled(1.5).moved(-7, 0, -5.2)
        + props.build_potion(p.LEAF).scaled(1.3).moved(7.2, 0, -5.1)
    )


def _build_set() -> Mesh:
    fences = (
        _build_fence(15, 0.55, 1).moved(z=-4.25)
        + _build_fence(15, 0.25, 2).moved(z=4.25)
        + _build_fence(8, 0.45, 3).turned(90).moved(-7.25)
        + _build_fence(8, 0.45, 4).turned(90).moved(7.25)
    )
    return (
        fences
        + _build_blotter()
        + _build_clutter()
        + build_plank_floor(26, 13.5, thickness=0.6).moved(0, -0.08, 1.1)
    )


def _build_shelves() -> Mesh:
    shelf = props.build_bookshelf().without(lambda x, y, z: z < -0.29).scaled(3.2)
    shelves = join_meshes(shelf.moved(x, -6.5, -10) for x in (-13.6, -6.8, 0, 6.8, 13.6))
    return shelves.from_above()


def generate_models() -> Iterator[ModelFile]:
    coil = [(0.28 * cos(n * 1.05), n / 24, 0.28 * sin(n * 1.05)) for n in range(25)]
    cloth = extrude_outline(
        [(0, 1.3), (0.45, 1.38), (0.9, 1.25), (0.9, 0.7), (0.45, 0.82), (0, 0.75)], 0.03, p.WHITE
    )
    gun = build_lathe([(0.09, 0.1), (0.09, 0.72), (0.14, 0.74), (0.14, 0.9)], [p.SILVER, p.GOLD, p.GOLD], 6)
    shell = build_lathe([(0.13, -0.2), (0.14, 0.06), (0, 0.28)], [p.ICE, p.WHITE], 6)
    hex_ = _build_level(extrude_outline(build_star_outline(0.32, 0.17, 6), 0.1, p.LEMON)) + build_ball(
        0.15, p.FLAME, 5, 3
    )
    yield (
        "trials/tanks",
        {
            "hull": _build_hull(),
            "fort": _build_fort(),
            "turret": build_lathe([(0.33, 0), (0.33, 0.18), (0.24, 0.27)], p.BLUE, 8),
            "gun": gun.turned(pitch=90),
            "key": _build_key(),
            "wheel": _build_wheel(),
            "parachute": _build_parachute(),
            "shell": shell.turned(pitch=90).glowing(),
            "hex": hex_.glowing(),
            "trail": build_cone(0.12, 0.9, p.WHITE, 4).turned(pitch=-90).glowing(),
            "scorch": _build_level(build_decal(build_star_outline(0.7, 0.36, 7), p.PINE)).glowing(),
            "spring": build_tube(coil, 0.055, p.SILVER, 4),
            "flag": build_rod((0, -0.2, 0), (0, 1.35, 0), 0.04, p.TAN, 4) + cloth,
            "pile-2": _build_pile(2),
            "pile-3": _build_pile(3),
            # The upper ones come into view only in a close-up.
            "shelves": _build_shelves().without(lambda x, y, z: y > 0.3)
            + build_box(60, 30, 0.1, p.BARK).moved(0, -18, -11),
            "upper-shelves": _build_shelves().without(lambda x, y, z: y <= 0.3),
            "set": _build_set().from_above(),
        },
    )
