"""Echo!: a pond among reeds, with its lily pads, a toadstool drum and a firefly."""

import random
from collections.abc import Iterator
from math import cos, sin, tau

from orbkeeper.graphics import palette as p
from source.models import props
from source.models.mesh import Mesh, join_meshes
from source.models.shapes import (
    ModelFile,
    build_ball,
    build_box,
    build_cone,
    build_decal,
    build_disc,
    build_ground,
    build_lathe,
    build_rock,
    build_rod,
    build_torus,
    extrude_outline,
)


def _build_pad() -> Mesh:
    rim = [(cos(turn), sin(turn)) for turn in (0.25 + n * (tau - 0.5) / 10 for n in range(11))]
    return extrude_outline([(0.35, 0), *rim], 0.12, p.FERN).turned(pitch=-90).moved(y=0.04)


def _build_lily(radius: float) -> Mesh:
    petal = build_cone(0.16, 0.55, p.PINK, 4).turned(pitch=52).moved(z=0.05)
    return (petal.around(6) + build_ball(0.15, p.LEMON, 5, 3).moved(y=0.22)).scaled(radius)


def _build_toadstool(color: p.Color) -> Mesh:
    cap = build_lathe(
        [(0.3, 0), (0.26, 0.4), (0.68, 0.42), (0.62, 0.66), (0.35, 0.8)], [p.SAND, p.SAND, color, color]
    )
    return (
        cap
        + build_ball(0.11, p.WHITE, 4, 2).moved(0, 0.68, 0.52).around(5)
        + build_disc(0.3, p.WHITE, 8).moved(y=0.815)
    )


def _build_reeds(seed: int) -> Mesh:
    rng, parts = random.Random(seed), []
    for n in range(4):
        x, lean, height = n * 0.3 - 0.45, rng.uniform(-0.45, 0.45), rng.uniform(1.6, 2.7)
        parts.append(build_decal([(x - 0.1, 0), (x + 0.1, 0), (x + lean, height)], p.LIME).moved(z=0.1 * n))
        if n % 2:
            parts.append(
                build_rod(
                    (x + lean * 0.75, height * 0.75, 0.1 * n), (x + lean, height, 0.1 * n), 0.11, p.WOOD, 4
                )
            )
    return join_meshes(parts)


def _build_set() -> Mesh:
    rng = random.Random(2)
    bank = build_ground(
        34, 16, p.FERN, 2, 0.15, 1, lambda x, z: (-z + 3.3 + x * x / 22).clip(-1, 1.2) * 0.6
    ).moved(z=-10.5)
    glints = join_meshes(
        build_box(rng.uniform(0.4, 1.3), 0.01, 0.07, p.BLUE).moved(rng.uniform(-9, 9), 0, rng.uniform(-6, 6))
        for _ in range(14)
    ).without(lambda x, y, z: y < 0.009)
    moon = join_meshes(
        build_disc(1, p.SKY, 8).scaled(width, 1, 0.13).moved(3.2, 0.02, z - 5.6)
        for width, z in ((0.6, -0.4), (1, 0), (0.8, 0.4), (0.4, 0.8))
    )
    spots = [
        (-8.6, -3.5),
        (-7, -5.3),
        (-3.2, -7),
        (1.4, -7.2),
        (6, -5.8),
        (8.4, -3.9),
        (-7.6, 4.4),
        (7.7, 4.2),
        (8.7, 0.3),
    ]
    reeds = join_meshes(_build_reeds(n).moved(x, 0, z) for n, (x, z) in enumerate(spots))
    caps = join_meshes(
        _build_toadstool(color).scaled(size).moved(x, 0.5, z)
        for x, z, size, color in ((-6, -8, 2.2, p.ORCHID), (-4.6, -8.3, 1.3, p.SKY), (7.8, -7, 1.8, p.ORCHID))
    )
    shrubs = join_meshes(
        props.build_bush(n).scaled(2.2).moved(x, 0.5, z)
        for n, (x, z) in enumerate([(-10, -7), (-1, -9.8), (4.4, -9), (11, -7)])
    )
    stones = build_rock(0.8, p.STONE, 1).moved(-8.3, 0, 0.6) + build_rock(0.5, p.STONE, 2).moved(-7.5, 0, 1.5)
    # The firefly's course.
    dots = join_meshes(
        build_disc(0.1, p.SKY, 6).moved(5.7 * sin(n * tau / 48), 0.02, 3.7 * cos(n * tau / 48))
        for n in range(48)
    )
    water = build_disc(22, p.NAVY, 8).moved(y=-0.01)
    return water + (glints + moon + dots).glowing() + bank + reeds + caps + shrubs + stones


def generate_models() -> Iterator[ModelFile]:
    eyes = build_ball(0.07, p.WHITE, 4, 2).moved(0.1, 0.38, 0.24).paired()
    note = [
        (-0.35, -0.1),
        (-0.3, -0.35),
        (0, -0.38),
        (0.12, -0.2),
        (0.12, 0.3),
        (0.4, 0.2),
        (0.36, 0.45),
        (0, 0.62),
        (0, 0),
        (-0.2, 0.02),
    ]
    parts = {
        "pad": _build_pad(),
        "bud": _build_pad().scaled(0.55) + _build_lily(0.8).moved(y=0.08),
        "drum": _build_toadstool(p.RED),
        "stick": build_rod((0, 0, 0), (0, 0.55, 0), 0.04, p.TAN, 4)
        + build_ball(0.12, p.WHITE, 5, 3).moved(y=0.6),
        "crown": _build_lily(1.3),
        "ripple": build_torus(1, 0.04, p.ICE, 14, 3).glowing(),
        "firefly": (build_ball(0.3, p.LEMON, 7, 4) + eyes).glowing()
        + build_ball(0.2, p.WOOD, 6, 3).moved(0, 0.33, 0.08),
        "wing": build_ball(0.5, p.ICE, 5, 3).scaled(0.6, 0.28, 0.1).moved(0.4).glowing(),
        "halo": build_torus(1.15, 0.08, p.LEMON, 14).glowing(),
        "glow": build_lathe([(1.1, 0), (0.15, 2.1)], p.LEMON, 12, caps=False).glowing(),
        "note": extrude_outline(note, 0.1, p.WHITE).glowing(),
        "set": _build_set(),
    }
    yield "trials/echo", parts
