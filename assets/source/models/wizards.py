"""The four wizards. Each part has its origin at the joint that it turns on; `tip` is the top of the hat."""

from collections.abc import Iterator

from orbkeeper.graphics import palette as p
from orbkeeper.graphics.palette import Color
from orbkeeper.graphics.scene3d.lighting import shift_shade
from source.models.faces import build_head, build_stroke
from source.models.mesh import Mesh, join_meshes
from source.models.props import build_flame, build_pillow
from source.models.shapes import (
    ModelFile,
    build_ball,
    build_box,
    build_cylinder,
    build_decal,
    build_lathe,
    build_rod,
    build_star_outline,
    build_torus,
    build_tube,
    extrude_outline,
)


def _build_robe(cloth: Color, hem: float, waist: float, belt: Color) -> Mesh:
    profile = [
        (hem, 0.06),
        (hem * 0.97, 0.18),
        (waist, 0.56),
        (waist * 0.97, 0.68),
        (0.4, 1.02),
        (0.22, 1.16),
    ]
    shoes = build_tube(
        [(0.22, 0.08, 0.1), (0.25, 0.08, hem), (0.28, 0.2, hem + 0.18)], [0.11, 0.12, 0], p.UMBER, 4
    )
    return build_lathe(profile, [p.GOLD, cloth, belt, cloth, cloth]).scaled(1, 1, 0.85) + shoes.paired()


def _build_arm(cloth: Color) -> Mesh:
    sleeve = build_lathe([(0.22, -0.5), (0.2, -0.41), (0.12, 0.06)], [p.GOLD, cloth], 6)
    return sleeve + build_ball(0.135, p.PEACH, 6, 3).moved(y=-0.6)


def _build_hat(cloth: Color, brim: float, band: Color = p.GOLD) -> Mesh:
    profile = [(0.45, -0.02), (brim, -0.03), (brim, 0.04), (0.52, 0.12), (0.47, 0.27), (0.35, 0.55)]
    return build_lathe(profile, [cloth, cloth, cloth, band, cloth], 10)


def _build_beard(color: Color, width: float, length: float) -> Mesh:
    profile = [(0, -length), (width * 0.55, -length * 0.62), (width, -0.04), (width * 0.94, 0.22)]
    return (
        build_lathe(profile, color)
        .scaled(1, 1, 0.56)
        .moved(z=0.19)
        .bent(lambda x, y, z: (x, y, z - y.clip(None, 0) * 0.5))
    )


def _build_old_face(hair: Color) -> Mesh:
    moustache = build_tube(
        [(0.02, 0.22, 0.5), (0.22, 0.17, 0.5), (0.47, 0.26, 0.44)], [0.06, 0.095, 0], hair, 4
    )
    return build_head() + build_ball(0.115, p.PEACH, 6, 3).moved(0, 0.3, 0.5) + moustache.paired()


def _build_mane(color: Color) -> Mesh:
    return build_box(1.14, 0.86, 0.66, color, 0.9, 0.16).moved(0, -0.06, -0.17)


def _build_shaft() -> Mesh:
    return build_rod((0, -0.85, 0), (0, 1, 0), 0.05, p.WOOD, taper=1.3) + build_cylinder(
        0.08, 0.14, p.GOLD, 6, 2
    ).moved(y=0.95)


def _build_fire() -> dict[str, Mesh]:
    tip = build_tube(
        [(0, -0.08, 0), (-0.04, 0.26, 0), (-0.24, 0.5, 0), (-0.52, 0.54, 0)],
        [0.37, 0.24, 0.14, 0.04],
        p.RED,
        7,
    )
    return {
        "body": _build_robe(p.RED, 0.76, 0.66, p.BARK).painted(p.WINE, lambda x, y, z: y > 0.7),
        "head": _build_old_face(p.GOLD)
        + _build_beard(p.FLAME, 0.6, 0.6).roughened(0.025, 2)
        + _build_mane(p.FLAME),
        "hat": _build_hat(p.RED, 0.88),
        "tip": tip + build_ball(0.12, p.GOLD, 6, 3).moved(-0.58, 0.54),
        "arm": _build_arm(p.RED),
        "staff": _build_shaft() + build_flame().moved(y=1.05),
    }


def _build_mana() -> dict[str, Mesh]:
    locks = build_tube(
        [(0.42, 0.7, 0.12), (0.56, 0.25, 0.08), (0.6, -0.15, 0.05), (0.76, -0.42, 0)],
        [0.14, 0.17, 0.2, 0],
        p.PINK,
    )
    fringe = extrude_outline(
        [(-0.48, 0.8), (-0.46, 0.42), (-0.26, 0.61), (0.08, 0.68), (0.3, 0.6), (0.46, 0.42), (0.48, 0.8)],
        0.14,
        p.PINK,
    )
    tip = build_tube(
        [(0, -0.08, 0), (0, 0.32, 0), (-0.22, 0.6, 0), (-0.56, 0.58, 0), (-0.72, 0.34, 0)],
        [0.37, 0.25, 0.17, 0.1, 0.02],
        p.VIOLET,
        7,
    )
    crystal = (
        build_lathe([(0, 1.05), (0.2, 1.32), (0, 1.7)], p.ORCHID, 4)
        .turned(45)
        .painted(p.PINK, lambda x, y, z: x < 0)
    )
    nose = build_box(0.08, 0.07, 0.08, p.PEACH).moved(0, 0.27, 0.42)
    return {
        "body": _build_robe(p.VIOLET, 0.74, 0.34, p.GOLD)
        + build_ball(0.08, p.GOLD, 4, 2).moved(0, 0.9, 0.34),
        "head": build_head() + nose + _build_mane(p.PINK) + locks.paired() + fringe.moved(z=0.37),
        "hat": _build_hat(p.VIOLET, 1.02, p.PINK),
        "tip": tip + build_pillow(build_star_outline(0.17, 0.08), 0.12, p.GOLD).moved(-0.74, 0.2),
        "arm": _build_arm(p.VIOLET),
        "staff": _build_shaft() + crystal.glowing(),
    }


def _build_lightning() -> dict[str, Mesh]:
    spikes = join_meshes(
        build_rod((0.35, y, -0.08), (far, y + rise, -0.05), 0.19, p.WHITE, 4, 0)
        for y, far, rise in [(0.55, 0.98, 0.1), (0.36, 1.02, -0.08), (0.2, 0.82, -0.26)]
    )
    glasses = build_torus(0.21, 0.03, p.UMBER, 8, 3).turned(pitch=90).moved(0.21, 0.44, 0.4).paired()
    goatee = build_rod((0, 0.02, 0.36), (0, -0.42, 0.52), 0.16, p.WHITE, 5, 0)
    tip = build_tube(
        [(0, -0.08, 0), (0.12, 0.26, 0), (-0.12, 0.46, 0), (0.1, 0.72, 0), (0.02, 1.0, 0)],
        [0.37, 0.25, 0.19, 0.12, 0],
        p.BLUE,
        7,
    )
    bolt = extrude_outline(
        [(0.1, 0.3), (-0.15, -0.04), (-0.01, -0.04), (-0.1, -0.3), (0.15, 0.06), (0.02, 0.06)], 0.08, p.LEMON
    ).glowing()
    fork = build_tube([(0, 1.04, 0), (0.26, 1.16, 0), (0.28, 1.62, 0)], [0.06, 0.06, 0.03], p.SILVER, 4)
    return {
        "body": _build_robe(p.BLUE, 0.58, 0.48, p.BLUE)
        + bolt.scaled(0.75).turned(pitch=-10).moved(0, 0.46, 0.41),
        "head": _build_old_face(p.WHITE)
        + spikes.paired()
        + glasses
        + goatee
        + _build_mane(p.WHITE).scaled(0.9, 0.85).moved(y=0.14),
        "hat": _build_hat(p.BLUE, 0.7)
        + build_decal(build_star_outline(0.16, 0.06, 4), p.LEMON).turned(pitch=-22).moved(0, 0.41, 0.41),
        "tip": tip,
        "arm": _build_arm(p.BLUE),
        "staff": _build_shaft() + fork.paired() + bolt.moved(y=1.42),
    }


def _build_archmage() -> dict[str, Mesh]:
    cape = (
        build_lathe([(0.92, 0.04), (0.7, 0.7), (0.5, 1.1)], shift_shade(p.LEAF, -1))
        .scaled(1, 1, 0.6)
        .moved(z=-0.2)
    )
    shoulders = build_tube(
        [(0.3, 1.0, 0), (0.6, 1.1, 0), (0.88, 1.36, 0)], [0.2, 0.17, 0], p.GOLD, 5
    ).paired()
    horns = build_tube([(0.48, 0.1, 0), (0.7, 0.36, 0), (0.72, 0.8, 0)], [0.14, 0.11, 0], p.GOLD, 4).paired()
    crown = (
        build_lathe([(0.55, -0.02), (0.58, 0.18), (0.54, 0.2), (0.5, 0.55)], [p.GOLD, p.GOLD, p.LEAF]) + horns
    )
    jewel = build_pillow(build_star_outline(0.2, 0.14, 2), 0.16, p.RED).moved(0, 0.24, 0.56)
    brows = build_stroke(0.28, 12, p.WHITE, 0.09).moved(0.2, 0.6, 0.43).paired()
    ring = build_torus(0.28, 0.055, p.GOLD, 8).turned(pitch=90) + build_ball(0.16, p.LIME, 6, 4).glowing()
    return {
        "body": _build_robe(p.LEAF, 0.74, 0.6, p.LEAF) + cape + shoulders,
        "head": _build_old_face(p.WHITE) + _build_beard(p.WHITE, 0.52, 0.85) + _build_mane(p.SILVER) + brows,
        "hat": crown + jewel,
        "tip": build_lathe([(0.5, -0.04), (0.34, 0.26), (0.06, 0.5)], p.LEAF)
        + build_ball(0.11, p.GOLD, 6, 3).moved(y=0.57),
        "arm": _build_arm(p.LEAF),
        "staff": _build_shaft() + ring.moved(y=1.36),
    }


def generate_models() -> Iterator[ModelFile]:
    for look, parts in {
        "fire": _build_fire,
        "mana": _build_mana,
        "lightning": _build_lightning,
        "beam": _build_archmage,
    }.items():
        yield f"cast/wizard-{look}", parts()
