"""Find!: the moat, its ducks and their hats. What is RED in a hat takes the hat's dye."""

import random
from collections.abc import Iterator

from orbkeeper.graphics import palette as p
from source.models import props
from source.models.faces import build_oval
from source.models.mesh import Mesh, join_meshes
from source.models.sets import build_brick_wall
from source.models.shapes import (
    ModelFile,
    build_ball,
    build_box,
    build_cone,
    build_cylinder,
    build_decal,
    build_disc,
    build_lathe,
    build_rock,
    build_rod,
    build_star_outline,
    build_tube,
    extrude_outline,
)

BANK = -5.6


def _build_duck() -> Mesh:
    body = build_ball(0.5, p.WHITE, 6, 4).scaled(1, 0.7, 1.25).moved(y=0.18)
    head = build_ball(0.36, p.WHITE, 6, 4).moved(0, 0.74, 0.25) + build_box(
        0.4, 0.13, 0.36, p.FLAME, 0.8
    ).moved(0, 0.56, 0.66)
    eye = build_oval(0.11, 0.16, p.INK).glowing().moved(z=0.33).turned(32).moved(0, 0.8, 0.28)
    return body + head + eye.paired() + build_rod((0, 0.25, -0.4), (0, 0.65, -0.85), 0.22, p.WHITE, 4, 0)


def _build_hats() -> dict[str, Mesh]:
    points = [(-0.3, 0), (0.3, 0), (0.46, 0.55), (0.18, 0.28), (0, 0.62), (-0.18, 0.28), (-0.46, 0.55)]
    horn = build_tube([(0.25, 0.1, 0), (0.55, 0.2, 0), (0.6, 0.62, 0)], [0.13, 0.11, 0], p.RED, 4)
    loop = extrude_outline([(0, 0.2), (0.55, -0.08), (0.55, 0.52)], 0.2, p.RED)
    return {
        "crown": extrude_outline(points, 0.3, p.RED),
        "cone": build_cone(0.32, 0.8, p.RED, 6) + build_ball(0.12, p.WHITE, 4, 2).moved(y=0.8),
        "topper": build_lathe([(0.5, 0), (0.27, 0.07), (0.27, 0.2), (0.32, 0.66)], [p.RED, p.INK, p.RED], 7),
        "horns": build_lathe([(0.36, -0.04), (0.28, 0.2), (0, 0.32)], p.STONE, 6) + horn.paired(),
        "chef": build_lathe(
            [(0.22, 0), (0.22, 0.26), (0.48, 0.36), (0.42, 0.6), (0, 0.7)], [p.WHITE] + [p.RED] * 3, 7
        ),
        "bow": loop.paired() + build_ball(0.14, p.WHITE, 5, 3).moved(0, 0.2, 0.1),
    }


def _build_poster() -> Mesh:
    paper = build_box(2.7, 3.4, 0.05, p.SAND).glowing().moved(0, -1.75, 0.1)
    pins = join_meshes(build_ball(0.08, p.RED, 4, 2).moved(1.15, y, 0.16) for y in (-1.55, 1.45)).paired()
    backdrop = build_cylinder(1.2, 0.02, p.SKY, 14).turned(pitch=90).glowing().moved(0, 0.25, 0.13)
    post = build_box(0.22, 2, 0.15, p.UMBER).moved(-1.2, -3.8, -0.1)
    return build_box(3, 3.7, 0.16, p.WOOD).moved(y=-1.9) + paper + pins + backdrop + post


def _build_set() -> Mesh:
    rng = random.Random(3)
    gate = extrude_outline(props.build_arch_outline(2.6, 2), 0.3, p.MIST) + build_decal(
        props.build_arch_outline(2, 1.7), p.NIGHT
    ).moved(z=0.17)
    gate += join_meshes(build_box(0.09, 1.6, 0.05, p.SLATE).moved(x * 0.36, 0, 0.22) for x in range(-2, 3))
    wall = build_brick_wall(22, 5, p.STONE, 5) + gate.moved(1.5) + build_box(22, 0.25, 0.2, p.FERN)
    wall += join_meshes(build_cylinder(1.3, 5, p.STONE, 10, 0.9).moved(x) for x in (-4, 7.4))
    reed = build_rod((0, 0, 0), (0.1, 1.2, 0), 0.035, p.LEAF, 3) + build_rod(
        (0.1, 1.1, 0), (0.13, 1.5, 0), 0.09, p.UMBER, 4
    )
    reeds = join_meshes(reed.turned(roll=n * 9 - 12).scaled(1 - n % 2 / 4).moved(n * -0.2) for n in range(4))
    pads = join_meshes(
        build_disc(rng.uniform(0.3, 0.5), p.FERN, 7).moved(rng.uniform(-9, 9), 0.01, rng.uniform(-5, 9))
        for _ in range(16)
    )
    stones = join_meshes(
        build_rock(0.4, p.SLATE, n).moved(x, 0, BANK + 0.5) for n, x in enumerate((-2, -1.3, 4.4))
    )
    water = build_box(26, 0.1, 22, p.BLUE).moved(0, -0.12, 4) + build_box(26, 0.1, 1.2, p.NAVY).moved(
        0, -0.11, BANK + 0.6
    )
    growth = join_meshes(reeds.moved(x, 0, z) for x, z in ((7, 7.6), (5.4, BANK + 0.6)))
    return water.glowing() + wall.moved(z=BANK) + pads + stones + growth


def generate_models() -> Iterator[ModelFile]:
    web = [
        (-0.04, 0),
        (0.04, 0),
        (0.04, 0.3),
        (0.2, 0.58),
        (0.07, 0.53),
        (0, 0.64),
        (-0.07, 0.53),
        (-0.2, 0.58),
    ]
    foot = extrude_outline([*web, (-0.04, 0.3)], 0.05, p.GOLD).turned(roll=-32).moved(0.24, 0.35, 0.3)
    glint = build_box(0.6, 0.01, 0.06, p.SKY).glowing()
    staves = [(0.8, -0.1), (0.88, 0.2), (0.91, 0.32), (1, 0.62), (0.88, 0.62), (0.8, 0.15)]
    yield (
        "trials/find",
        {
            "duck": _build_duck(),
            "tail": build_lathe(
                [(0.45, -0.1), (0.42, 0.25), (0.26, 0.48), (0.08, 0.58), (0, 0.8)], p.WHITE, 6
            )
            + foot.paired(),
            # Unshaded, so that a hat keeps the colour that the poster gives it.
            **{name: hat.glowing() for name, hat in _build_hats().items()},
            "poster": _build_poster(),
            "tub": build_lathe(staves, [p.WOOD, p.SLATE, p.WOOD, p.TAN, p.UMBER], 10),
            "ripple": build_lathe([(1, 0.02), (0.9, 0.03)], p.ICE, 10, False).glowing(),
            "blot": extrude_outline(build_star_outline(1, 0.68, 7), 0.1, p.ICE).roughened(0.08)
            + build_ball(0.55, p.SKY, 7, 4),
            "glints": join_meshes(glint.moved(n * 5.3 % 17 - 8.5, 0, n * 3.1 % 13 - 4) for n in range(20)),
            "set": _build_set(),
        },
    )
