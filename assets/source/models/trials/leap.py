"""Leap!: a moat between a meadow and a gatehouse, lily pads and a crocodile."""

import random
from collections.abc import Iterator
from math import cos, sin, tau

from orbkeeper.graphics import palette as p
from orbkeeper.modes.trials.games.leap.rules import FAR_BANK, NEAR_BANK
from source.models.mesh import Mesh, join_meshes
from source.models.props import build_arch_outline, build_banner, build_bush, build_pine
from source.models.sets import build_brick_wall, build_meadow, build_ridge, build_stone_floor, build_treeline
from source.models.shapes import (
    ModelFile,
    build_ball,
    build_box,
    build_cone,
    build_cylinder,
    build_decal,
    build_rock,
    build_rod,
    build_star_outline,
    build_torus,
    build_tube,
    extrude_outline,
)


def _build_pad() -> Mesh:
    """1 in radius, with its notch at the back."""
    rim = [(sin(0.25 + (tau - 0.5) * n / 13), cos(0.25 + (tau - 0.5) * n / 13)) for n in range(14)]
    leaf = extrude_outline([(0, 0.35), *rim], 0.12, p.LEAF).turned(pitch=-90).moved(y=-0.06)
    vein = build_decal([(-0.025, 0.1), (0.025, 0.1), (0, 0.85)], p.FERN)
    veins = join_meshes(vein.turned(roll=60 * n) for n in range(1, 6)).turned(pitch=-90).moved(y=0.012)
    return leaf + veins


def _build_teeth(down: bool) -> Mesh:
    tooth = build_cone(0.09, 0.2, p.WHITE, 3).turned(roll=180 * down)
    return join_meshes(tooth.moved(0.45 + 0.3 * n + 0.15 * down, 0, 0.3) for n in range(4))


def _build_crocodile() -> Mesh:
    """Faces +x, from the waterline."""
    back = build_tube(
        [(0.4, 0.1, 0), (-0.3, 0.1, 0), (-1.3, 0, 0), (-2.1, -0.1, 0), (-2.8, 0.35, 0)],
        [0.5, 0.62, 0.5, 0.28, 0.02],
        p.FERN,
    )
    spines = join_meshes(
        build_cone(0.18, 0.32, p.LEAF, 4).moved(-0.7 - 0.4 * n, 0.48 - 0.11 * n) for n in range(4)
    )
    brows = build_ball(0.3, p.LIME, 6, 4).moved(0.22, 0.84, 0.1).paired().moved(-0.05)
    chin = build_box(1.7, 0.26, 0.7, p.LIME, bevel=0.06).moved(1.1, -0.08) + build_box(
        1.4, 0.03, 0.5, p.RED
    ).moved(1.1, 0.18)
    return back + spines + brows + chin + _build_teeth(False).moved(0.3, 0.18)


def _build_reeds(seed: int) -> Mesh:
    rng, parts = random.Random(seed), []
    for n in range(4):
        x, height = 0.22 * n, rng.uniform(0.9, 1.5)
        stalk = build_rod((0, -0.2, 0), (0, height, 0), 0.03, p.LEAF, 3) + build_cylinder(
            0.08, 0.35, p.WOOD, 4
        ).moved(y=height - 0.4)
        parts.append(stalk.turned(roll=12 - 8 * n).moved(x))
    return join_meshes(parts)


def _build_castle() -> Mesh:
    door = build_decal(build_arch_outline(2.6, 3.2), p.SILVER).moved(z=0.05) + build_decal(
        build_arch_outline(2, 2.85), p.BARK
    ).moved(z=0.07)
    house = (
        build_box(5.4, 6.5, 4, p.MIST).moved(0.9, -0.4, -2.01)
        + build_brick_wall(5.4, 6, p.MIST, 3).moved(0.9)
        + door
    )
    lintel = build_box(2.3, 3, 0.5, p.STONE).moved(0, 2.9, 0.2) + build_banner(p.RED).scaled(0.8).moved(
        0, 5.1, 0.5
    )
    tower = (
        build_cylinder(1.3, 4.2, p.MIST)
        + build_cylinder(1.55, 0.4, p.STONE).moved(y=3.8)
        + build_cone(1.7, 2, p.RED).moved(y=4.2)
    )
    curtain = build_box(1, 3.2, 14, p.STONE).moved(-1, -0.3, -11)
    ivy = join_meshes(
        build_decal(build_star_outline(0.3, 0.18), (p.FERN, p.LEAF)[n % 2]).moved(
            -1.55 + 0.22 * sin(n * 1.9), 0.3 * n, 0.06 + n / 200
        )
        for n in range(16)
    )
    return (house + ivy + lintel + curtain + tower.moved(-1.3, -0.3, -13)).moved(6.1, 0, -2.5)


def _build_set() -> Mesh:
    water = build_box(60, 0.1, 30, p.NAVY).moved(0, -0.24, -6)
    near = build_box(12, 0.5, 26, p.WOOD).moved(NEAR_BANK - 6, -0.56, -7) + build_meadow(
        12, 26, p.FERN, 4
    ).moved(NEAR_BANK - 6, 0, -7)
    far = build_stone_floor(8, 12, p.STONE, seed=1).moved(FAR_BANK + 4, 0, 1)
    plants = (
        _build_reeds(1).moved(NEAR_BANK + 0.1, 0, -3)
        + _build_reeds(2).moved(NEAR_BANK + 0.3, 0, -7)
        + _build_reeds(3).moved(3.2, 0, -4.5)
    )
    plants += (
        build_pine(1).scaled(1.4).moved(-8, 0, -5)
        + build_bush(2).moved(-6.2, 0, -3.5)
        + build_pine(2).moved(-7, 0, -11)
    )
    stones = join_meshes(
        build_rock(0.35, p.STONE, n).moved(NEAR_BANK, -0.1, z) for n, z in enumerate((2.6, -1.8, -5, -9))
    )
    shore = build_box(70, 0.4, 10, p.FERN).moved(0, -0.3, -21) + build_treeline(30, 5).scaled(
        0.9, 0.6, 1
    ).moved(-3, 0, -19)
    return (
        water
        + near
        + far
        + plants
        + stones
        + _build_castle()
        + shore
        + build_ridge(70, 2.5, seed=2).moved(0, -0.5, -32)
    )


def generate_models() -> Iterator[ModelFile]:
    rng = random.Random(4)
    dash = build_decal([(-0.5, 0), (0, -0.06), (0.5, 0), (0, 0.06)], p.SKY).turned(pitch=-90)
    glints = join_meshes(
        dash.scaled(rng.uniform(0.6, 1.4)).moved(rng.uniform(-4, 3.5), 0, rng.uniform(-14, 4))
        for _ in range(40)
    )
    bars = join_meshes(build_box(0.1, 2.9, 0.08, p.SILVER).moved(0.4 * n - 0.8) for n in range(5))
    bars += join_meshes(build_box(2, 0.1, 0.1, p.MIST).moved(y=0.4 + 0.6 * n) for n in range(4))
    snout = build_box(1.7, 0.3, 0.72, p.FERN, bevel=0.08).moved(0.8, 0.06) + build_ball(
        0.17, p.FERN, 5, 3
    ).moved(1.45, 0.38)
    pennant = extrude_outline([(0, 2.6), (0, 1.7), (-1.1, 2.15)], 0.05, p.GOLD)
    yield (
        "trials/leap",
        {
            "pad": _build_pad(),
            "ripple": build_torus(1, 0.03, p.SKY, 14, 3).glowing(),
            "ring": build_torus(0.42, 0.1, p.VIOLET).glowing(),
            "crocodile": _build_crocodile(),
            "jaw": snout + _build_teeth(True).moved(y=0.08),
            "gate": bars,
            "flag": build_rod((0, 0, 0), (0, 2.7, 0), 0.06, p.SAND) + pennant,
            "glints": glints.glowing(),
            "set": _build_set(),
        },
    )
