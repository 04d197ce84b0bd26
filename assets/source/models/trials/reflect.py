"""Reflect!: mirrors on turntables, a lantern of sunlight, a vampire, and his crypt."""

from collections.abc import Iterator

from orbkeeper.graphics import palette as p
from orbkeeper.modes.trials.games.reflect.rules import (
    BEAM_HEIGHT,
    CELL_SIZE,
    COLUMNS,
    ROWS,
    get_world_position,
)
from source.models import props
from source.models.mesh import Mesh, join_meshes
from source.models.sets import build_brick_wall, build_stone_floor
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
    build_torus,
    extrude_outline,
)


def _build_mirror() -> Mesh:
    """Lies along x, with glass on both sides."""
    glass = build_decal([(-0.74, 0.28), (0.74, 0.28), (0.74, 1.05), (-0.74, 1.05)], p.SKY)
    gleam = build_decal([(-0.45, 0.28), (-0.1, 0.28), (0.3, 1.05), (-0.05, 1.05)], p.WHITE).moved(z=0.015)
    return build_box(1.75, 1.02, 0.16, p.SAND).moved(y=0.15) + (glass + gleam).glowing().moved(z=0.09).around(
        2
    )


def _build_vampire() -> Mesh:
    suit = build_lathe([(0.55, 0), (0.42, 0.7), (0.34, 1.1)], p.VIOLET) + build_decal(
        [(-0.2, 1.05), (0.2, 1.05), (0, 0.4)], p.WHITE
    ).moved(z=0.46)
    head = build_box(0.95, 0.9, 0.84, p.ICE, bevel=0.14).moved(y=1.05)
    hair = build_box(1, 0.25, 0.9, p.DUSK, 0.8).moved(y=1.83) + build_decal(
        [(-0.3, 1.85), (0.3, 1.85), (0, 1.66)], p.DUSK
    ).moved(z=0.45)
    fang = build_decal([(0.06, 1.27), (0.2, 1.29), (0.13, 1.08)], p.WHITE).glowing().moved(z=0.48)
    ear = build_cone(0.14, 0.36, p.ICE, 4).turned(roll=-60).moved(0.44, 1.5)
    collar = extrude_outline([(0, 0.9), (0.45, 0.95), (0.9, 1.9), (0, 1.5)], 0.08, p.RED).moved(z=-0.35)
    return suit + head + hair + (fang + ear + collar).paired()


def _build_coffin() -> Mesh:
    outline = [(-0.35, 0), (0.35, 0), (0.62, 1.5), (0.35, 2.2), (-0.35, 2.2), (-0.62, 1.5)]
    return extrude_outline(outline, 0.5, p.WOOD) + build_decal(outline, p.RED).scaled(0.75, 0.88).moved(
        0, 0.13, 0.27
    )


def _build_set() -> Mesh:
    tiles = join_meshes(
        build_box(CELL_SIZE - 0.08, 0.05, CELL_SIZE - 0.08, (p.SLATE, p.PLUM)[(x + y) % 2]).moved(
            *get_world_position((x, y), -0.03)
        )
        for x in range(COLUMNS)
        for y in range(ROWS)
    )
    width, deep = COLUMNS * CELL_SIZE + 0.7, ROWS * CELL_SIZE + 0.7
    kerb = build_box(width + 0.3, 0.5, 0.9, p.STONE).moved(z=-deep / 2 - 0.35) + build_box(
        width, 0.3, 0.35, p.STONE
    ).moved(z=deep / 2)
    kerb += build_box(0.35, 0.4, deep + 0.3, p.STONE).moved(width / 2)
    skull = (
        build_ball(0.3, p.SILVER, 6, 4).moved(y=0.3)
        + build_box(0.12, 0.14, 0.1, p.INK).moved(0.11, 0.3, 0.23).paired()
    )
    back = build_brick_wall(24, 5, p.SLATE, 3) + join_meshes(
        _build_coffin().turned(roll=x).moved(x, 0.3, 0.3) for x in (-3, 2.6)
    )
    back += join_meshes(props.build_pillar(5).moved(x, 0, 0.3) for x in (-7.6, 7.4))
    bones = join_meshes(
        skull.moved(x, y, z) for x, y, z in ((-4.6, 0.5, -4.6), (4.2, 0.5, -4.6), (-7.4, 0, -4.9))
    )
    return build_stone_floor(24, 14, p.DUSK).moved(y=-0.04) + tiles + kerb + back.moved(z=-5.4) + bones


def generate_models() -> Iterator[ModelFile]:
    rings = join_meshes(
        build_disc(0.92 - 0.2 * n, (p.RED, p.WHITE)[n % 2]).moved(y=0.08 + 0.015 * n) for n in range(4)
    )
    cape = extrude_outline(
        [(0, 0), (1.15, 0.15), (1, -0.4), (0.7, -0.3), (0.55, -0.7), (0.25, -0.5), (0, -0.8)], 0.08, p.RED
    )
    lamp = build_ball(0.36, p.LEMON).glowing().moved(y=BEAM_HEIGHT) + build_cone(0.45, 0.3, p.GOLD, 6).moved(
        y=BEAM_HEIGHT + 0.25
    )
    teeth = join_meshes(
        build_cone(0.1, 0.3 if abs(x) > 0.2 else 0.15, p.WHITE, 4).turned(roll=180).moved(x, 0, 0.15)
        for x in (-0.3, -0.1, 0.1, 0.3)
    )
    parts = {
        "mirror": _build_mirror(),
        "stand": build_cylinder(0.68, 0.16, p.STONE, 10),
        "ray": (build_box(1, 0.04, 0.3, p.GOLD) + build_box(1, 0.2, 0.16, p.LEMON).moved(y=-0.08)).glowing(),
        "lantern": lamp
        + build_lathe([(0.45, 0), (0.16, 0.2), (0.36, 0.45)], p.GOLD, 6)
        + build_torus(0.14, 0.04, p.GOLD, 6, 3).turned(pitch=90).moved(y=1.35),
        "target": rings.glowing(),
        "vampire": _build_vampire(),
        "cape": cape,
        "ashes": build_rock(0.55, p.MIST, 2).scaled(1.4, 0.9, 1.2).painted(p.STONE),
        "jaw": (build_box(0.85, 0.18, 0.45, p.RED, bevel=0.05) + teeth.glowing()).scaled(1.2),
        "set": _build_set(),
    }
    yield "trials/reflect", parts
