"""Dodge!: a crypt, a magic mirror, a heart in two halves, and a shot for each wizard."""

from collections.abc import Iterator

from orbkeeper.graphics import palette as p
from orbkeeper.graphics.palette import Color
from orbkeeper.modes.trials.games.dodge.spells import BOTTOM, LEFT, RIGHT, TOP
from orbkeeper.simulation.camera import PIXELS_PER_UNIT
from source.models.mesh import Mesh, join_meshes
from source.models.props import build_arch_outline, build_candle, build_flame, build_pillar
from source.models.sets import build_brick_wall, build_stone_floor
from source.models.shapes import (
    ModelFile,
    Outline,
    build_ball,
    build_box,
    build_decal,
    build_disc,
    build_star_outline,
    build_torus,
    extrude_outline,
)


def _build_round(radius: float, color: Color, sides: int = 10) -> Mesh:
    return build_disc(radius, color, sides).turned(pitch=90)


def _build_mirror() -> Mesh:
    """Centred, and as large inside as the box."""
    x, y = (RIGHT - LEFT) / PIXELS_PER_UNIT / 2, (BOTTOM - TOP) / PIXELS_PER_UNIT / 2
    glass = build_decal([(-x, -y), (x, -y), (x, y), (-x, y)], p.INK).moved(z=-0.05)
    runes = build_torus(2.3, 0.03, p.NIGHT, 24, 3).turned(pitch=90).moved(z=-0.03)
    runes += (
        build_decal(build_star_outline(2.3, 1.3, 8), p.NIGHT)
        + build_decal(build_star_outline(2.2, 1.24, 8), p.INK).moved(z=0.01)
    ).moved(z=-0.03)
    frame = build_box(0.26, 2 * y, 0.3, p.TAN, bevel=0.07).moved(x + 0.13, -y).paired()
    frame += join_meshes(build_box(2 * x, 0.26, 0.3, p.TAN, bevel=0.07).moved(y=at) for at in (y, -y - 0.26))
    boss = extrude_outline(build_star_outline(0.46, 0.28, 4), 0.4, p.TAN) + build_ball(
        0.17, p.VIOLET, 5, 3
    ).moved(z=0.2)
    bosses = join_meshes(boss.moved(x + 0.15, side * (y + 0.15)) for side in (-1, 1)).paired()
    wing = extrude_outline([(0, 0), (2.1, 0), (1.5, 0.25), (1.7, 0.55), (0.9, 0.45), (0, 0.7)], 0.2, p.WOOD)
    crest = (wing.paired() + boss.scaled(1.4).moved(0, 0.35, 0.1)).moved(y=y + 0.2)
    return (glass + runes).glowing() + frame + bosses + crest


def _build_half(side: int) -> Mesh:
    crack = [(0, -0.48), (0.05, -0.22), (-0.05, -0.08), (0.05, 0.08), (0, 0.25)]
    lobe = [(side * x, y) for x, y in ((0.14, 0.43), (0.36, 0.44), (0.52, 0.26), (0.47, -0.02))]
    half = extrude_outline([*crack, *lobe], 0.2, p.RED).glowing()
    rim = build_decal([(x * 1.14, y * 1.14) for x, y in (*crack, *lobe)], p.WHITE).moved(z=-0.05)
    shine = build_decal(
        [(side * x, y) for x, y in ((0.17, 0.33), (0.33, 0.38), (0.44, 0.26), (0.33, 0.3))], p.PEACH
    )
    return half + (rim + shine.moved(z=0.11)).glowing()


def _build_shot(outline: Outline, color: Color, core: Color) -> Mesh:
    """Flies towards +x."""
    return (build_decal(outline, color) + build_decal(outline, core).scaled(0.58).moved(z=0.02)).glowing()


def _build_set() -> Mesh:
    skull = build_ball(0.34, p.SILVER, 6, 4) + build_box(0.34, 0.2, 0.3, p.SILVER).moved(0, -0.4, 0.1)
    skull += _build_round(0.09, p.INK, 5).moved(0.13, -0.03, 0.32).paired()
    niche = extrude_outline(build_arch_outline(1.9, 2.5), 0.3, p.STONE) + build_decal(
        build_arch_outline(1.45, 2.15), p.NIGHT
    ).moved(0, 0.15, 0.17)
    niche += skull.moved(-0.2, 0.6, 0.4) + (build_candle() + build_flame().scaled(0.6).moved(y=0.6)).moved(
        0.45, 0.15, 0.4
    )
    wall = (
        build_brick_wall(26, 11, seed=7)
        + (niche.moved(8.9, 2.2) + build_pillar(10).moved(6, 0, 0.4)).paired()
    )
    return build_stone_floor(26, 8, seed=2).moved(z=-0.5) + wall.moved(z=-4.2)


def generate_models() -> Iterator[ModelFile]:
    drop = [(0.26, 0), (0.18, 0.19), (-0.02, 0.25), (-0.3, 0.17), (-0.22, 0.08), (-0.55, 0)]
    bolt = [
        (0.42, 0),
        (-0.02, 0.24),
        (0, 0.1),
        (-0.5, 0.14),
        (-0.3, 0),
        (-0.5, -0.14),
        (0, -0.1),
        (-0.02, -0.24),
    ]
    lens = build_decal(
        [(0.02, 0.12), (0.46, 0.14), (0.4, -0.1), (0.1, -0.1), (0.04, 0.04), (0, 0.04), (0, 0.12)], p.INK
    )
    glint = build_decal([(0.14, 0.08), (0.22, 0.08), (0.15, -0.04)], p.WHITE).moved(z=0.01)
    stroke = build_decal([(-0.11, -0.025), (0.11, -0.025), (0.11, 0.025), (-0.11, 0.025)], p.INK).turned(
        roll=45
    )
    way = build_decal([(0.95, -0.24), (1.25, 0), (0.95, 0.24)], p.ICE)
    yield (
        "trials/dodge",
        {
            "mirror": _build_mirror(),
            "left": _build_half(-1),
            "right": _build_half(1),
            "crossed": stroke.paired(),
            "shades": ((lens + glint).paired()).glowing(),
            "ways": join_meshes(way.turned(roll=90 * n) for n in range(4)).glowing(),
            "fire": _build_shot([*drop, *((x, -y) for x, y in drop[-2:0:-1])], p.GOLD, p.WHITE),
            "mana": _build_shot(build_star_outline(0.32, 0.18), p.PINK, p.WHITE),
            "beam": _build_shot([(0.34, 0), (0, 0.27), (-0.34, 0), (0, -0.27)], p.LIME, p.WHITE),
            "lightning": _build_shot(bolt, p.LEMON, p.WHITE),
            "dot": _build_round(0.075, p.GOLD, 4).glowing(),
            "set": _build_set(),
        },
    )
