"""Balance!: the market's scales, five round animals, and figures for their weights."""

from collections.abc import Iterator

from orbkeeper.graphics import palette as p
from orbkeeper.graphics.palette import Color
from orbkeeper.simulation.camera import PIXELS_PER_UNIT
from orbkeeper.simulation.physics.scales import ARM_LENGTH, HANGER_LENGTH, PAN_HALF_WIDTH
from source.models import props
from source.models.mesh import Mesh, join_meshes
from source.models.sets import build_ridge, build_stone_floor
from source.models.shapes import (
    ModelFile,
    build_ball,
    build_box,
    build_cone,
    build_cylinder,
    build_decal,
    build_lathe,
    build_rock,
    build_rod,
    build_star_outline,
    build_torus,
    extrude_outline,
)

# From 1 to 9, each five rows of three.
_FIGURES = (
    "010 110 010 010 111", "111 001 111 100 111", "111 001 111 001 111", "101 101 111 001 001",
    "111 100 111 001 111", "111 100 111 101 111", "111 001 010 010 010", "111 101 111 101 111",
    "111 101 111 001 111",
)  # fmt: skip


def _build_figure(rows: str) -> Mesh:
    dot = build_decal([(0, 0), (1, 0), (1, 1), (0, 1)], p.INK)
    dots = (
        dot.moved(x - 1.5, 1.5 - y)
        for y, row in enumerate(rows.split())
        for x, bit in enumerate(row)
        if bit == "1"
    )
    return join_meshes(dots).scaled(3 / PIXELS_PER_UNIT).glowing()


def _build_animals() -> dict[str, Mesh]:
    """Each is a ball of radius 1, which the view gives eyes."""

    def body(color: Color, feet: Color) -> Mesh:
        return build_ball(1, color, 8, 5) + build_box(0.4, 0.25, 0.5, feet).moved(0.42, -1, 0.35).paired()

    beak = build_cone(0.24, 0.4, p.FLAME, 4).turned(pitch=90).moved(0, -0.05, 0.88)
    wing = build_ball(0.5, p.GOLD, 5, 3).scaled(0.45, 0.9, 1).moved(0.98, -0.1)
    ear = build_cone(0.3, 0.6, p.UMBER, 4).turned(roll=-25).moved(0.5, 0.65)
    spectacle = build_cylinder(0.4, 0.1, p.SAND, 8).turned(pitch=90).moved(0.34, 0.34, 0.84)
    muzzle = build_cone(0.55, 0.55, p.WHITE, 6).turned(pitch=90).scaled(1.25, 0.7, 1).moved(0, -0.25, 0.72)
    muzzle += build_ball(0.14, p.INK, 5, 3).moved(0, -0.2, 1.25)
    wool = join_meshes(
        build_ball(0.36, p.WHITE, 5, 3).moved(0, 0.76, 0.1).turned(roll=n * 45)
        for n in (-3, -2, -1, 0, 1, 2, 3)
    )
    snout = build_cylinder(0.34, 0.25, p.ORCHID).turned(pitch=90).scaled(1.15, 0.8, 1).moved(0, -0.14, 0.88)
    nostril = build_box(0.11, 0.2, 0.04, p.PLUM).moved(0.14, -0.24, 1.13)
    return {
        "chick": body(p.LEMON, p.FLAME) + beak + wing.paired() + build_cone(0.2, 0.45, p.RED, 4).moved(y=0.9),
        "owl": body(p.WOOD, p.GOLD)
        + beak.painted(p.GOLD)
        + (ear + spectacle + wing.painted(p.UMBER)).paired(),
        "fox": body(p.FLAME, p.UMBER) + muzzle + ear.scaled(1.1).painted(p.RED).paired(),
        "sheep": body(p.WHITE, p.SLATE)
        + wool
        + build_box(1.1, 1.05, 0.4, p.PEACH, bevel=0.17).moved(0, -0.35, 0.76)
        + ear.painted(p.PEACH).turned(roll=-50).moved(-0.3, 0.3, 0.7).paired(),
        "pig": body(p.PINK, p.ORCHID) + snout + (nostril + ear.painted(p.ORCHID)).paired(),
    }


def _build_pan() -> Mesh:
    """Hangs from the origin."""
    rim, hang = PAN_HALF_WIDTH / PIXELS_PER_UNIT, HANGER_LENGTH / PIXELS_PER_UNIT
    dish = build_lathe(
        [(rim * 0.6, -0.3), (rim + 0.05, -0.05), (rim + 0.1, 0.06), (rim, 0.02)], p.GOLD, 12
    ).scaled(1, 1, 0.42)
    chain = build_rod((0, 0, -0.1), (rim, -hang, -0.3), 0.04, p.SILVER, 4)
    return dish.moved(y=-hang) + chain.paired() + build_ball(0.2, p.GOLD, 6, 3)


def _build_post() -> Mesh:
    """Its pivot is at the origin, above a dial with a mark for level."""
    column = build_lathe([(1.1, -5.25), (1, -4.9), (0.3, -4.6), (0.22, 0)], p.UMBER).moved(z=-1.3)
    dial = extrude_outline(
        [(0, 0.2), (-1.15, -1.15), (-0.65, -1.55), (0, -1.7), (0.65, -1.55), (1.15, -1.15)], 0.15, p.WHITE
    )
    level = build_decal([(0, -0.3), (-0.24, -1.62), (0.24, -1.62)], p.LEAF).moved(z=0.1)
    return column + (dial + level).moved(z=-0.4)


def _build_cabbage() -> Mesh:
    return build_rock(0.3, p.LIME, 3)


def _build_house(color: Color, roof: Color, height: float) -> Mesh:
    gable = extrude_outline([(-2.5, 0), (2.5, 0), (0, 2.3)], 3.4, roof) + build_decal(
        [(-1.8, 0), (1.8, 0), (0, 1.65)], color
    ).moved(z=1.72)
    window = build_decal(props.build_arch_outline(0.7, 1.1), p.STONE).moved(1, height - 1.7, 1.52)
    return (
        build_box(4.2, height, 3, color)
        + gable.moved(y=height)
        + window.paired()
        + build_decal(props.build_arch_outline(1.1, 1.9), p.ROSE).moved(z=1.52)
    )


def _build_set() -> Mesh:
    kinds = ((p.MIST, p.SLATE, 4.4), (p.SILVER, p.BLUE, 3.8), (p.MIST, p.ROSE, 4.8))
    street = join_meshes(_build_house(*kinds[n % 3]).moved(4.9 * n - 19.6, 0, -22 - n % 2) for n in range(9))
    clouds = join_meshes(props.build_cloud().scaled(1.8).moved(x, y, -24) for x, y in ((-14, 12), (11, 13)))
    hills = build_ridge(70, 7, p.WHITE, p.ICE, 2).moved(0, 4, -36)
    return (
        build_stone_floor(22, 8, p.WOOD, seed=2).moved(z=-0.5)
        + build_box(50, 0.1, 22, p.WOOD).moved(0, -0.13, -15)
        + street
        + clouds
        + hills
    )


def generate_models() -> Iterator[ModelFile]:
    arm = ARM_LENGTH / PIXELS_PER_UNIT
    beam = extrude_outline(
        [(-arm, -0.09), (0, -0.2), (arm, -0.09), (arm, 0.09), (0, 0.24), (-arm, 0.09)], 0.3, p.GOLD
    )
    iron = build_box(2, 1.7, 1.3, p.SLATE, 0.72, 0.1).moved(y=-0.92) + build_torus(
        0.3, 0.1, p.STONE, 8
    ).turned(pitch=90).moved(y=0.95)
    parts = {
        **_build_animals(),
        **{f"figure-{n}": _build_figure(rows) for n, rows in enumerate(_FIGURES, 1)},
        "tag": build_cylinder(0.3, 0.04, p.WHITE, 10).turned(pitch=90).glowing(),
        "post": _build_post(),
        "beam": beam + build_cylinder(0.32, 0.3, p.FLAME).turned(pitch=90),
        "needle": extrude_outline([(-0.12, 0), (0, -1.5), (0.12, 0)], 0.08, p.RED).glowing(),
        "pan": _build_pan(),
        "iron": iron,
        "cabbage": _build_cabbage(),
        "cabbages": props.build_barrel().scaled(1.6, 1.25, 1.7)
        + join_meshes(_build_cabbage().moved(x, 1.42, z) for x, z in ((-0.45, 0.3), (0, 0.58), (0.45, 0.3))),
        "rosette": props.build_pillow(build_star_outline(0.36, 0.27, 9), 0.12, p.RED)
        + build_ball(0.15, p.LEMON, 6, 3),
        "set": _build_set(),
    }
    yield "trials/balance", parts
