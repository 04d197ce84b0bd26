"""Small things that move about the mountain."""

from collections.abc import Iterator

from orbkeeper.graphics import palette as p
from source.models.home.kit import build_panel, build_spar, make_two_sided, select_facing
from source.models.mesh import Mesh, join_meshes
from source.models.shapes import (
    ModelFile,
    build_ball,
    build_box,
    build_decal,
    build_disc,
    build_lathe,
    build_rod,
    build_tube,
)


def _build_rider() -> Mesh:
    """Flies towards +z. The robe and hat are violet, to be repainted."""
    broom = build_spar((0, 0, -0.7), (0, 0.1, 1.2), 0.08, p.WOOD) + build_rod(
        (0, 0, -1.5), (0, 0, -0.6), 0.34, p.GOLD, 4, 0.2
    )
    robe = build_lathe([(0.52, -0.25), (0.2, 0.75)], p.VIOLET, 5, False)
    head = build_lathe([(0.1, 0.4), (0.34, 0.75), (0.3, 1.1)], [p.WHITE, p.PEACH], 5, False).moved(z=0.18)
    hat = build_lathe([(0.66, 1.05), (0.28, 1.2), (0, 2)], p.VIOLET, 5, False).bent(
        lambda x, y, z: (x, y, z + 0.7 - y / 2)
    )
    return broom + robe + head + hat


def _build_goat() -> Mesh:
    """Faces +x."""
    legs = join_meshes(
        build_spar((x, 0, z), (x, 0.5, z), 0.09, p.UMBER) for x in (-0.38, 0.38) for z in (-0.16, 0.16)
    )
    return build_box(1.15, 0.58, 0.55, p.SAND).moved(y=0.42) + legs


def _build_goat_head() -> Mesh:
    horn = build_tube([(0.1, 0.35, 0.12), (0, 0.72, 0.15), (-0.35, 0.7, 0.2)], [0.1, 0.08, 0.03], p.WOOD, 3)
    beard = build_decal([(0.3, 0), (0.42, -0.34), (0.54, 0)], p.WHITE) + build_panel(0.11, 0.11, p.INK).moved(
        0.3, 0.2, 0.19
    )
    return build_box(0.62, 0.4, 0.36, p.SAND).moved(0.24) + horn + horn.scaled(1, 1, -1) + beard


def generate_models() -> Iterator[ModelFile]:
    flame = build_decal([(0, 0), (0.36, 0.28), (0.24, 0.66), (0, 1.15), (-0.34, 0.4)], p.FLAME)
    flame += build_decal([(0, 0.05), (0.2, 0.3), (0, 0.72), (-0.2, 0.3)], p.LEMON).moved(z=0.03)
    orb = (
        build_ball(0.5, p.SKY, 8, 5)
        .painted(p.BLUE, lambda x, y, z: x - y > 0.2)
        .painted(p.ICE, lambda x, y, z: y - x > 0.3)
    )
    yield (
        "home/life",
        {
            "rider": _build_rider(),
            "goat": _build_goat(),
            "goat-head": _build_goat_head(),
            "orb": orb.glowing(),
            "flame": flame.glowing(),
            "puff": select_facing(build_ball(0.5, p.WHITE, 7, 4), (0, 0, 1), -0.45),
            "streak": build_panel(0.16, 1, p.WHITE).glowing(),
            "shadow": build_disc(1, p.INK, 8),
            "pole": build_spar((0, 0, 0), (0, 2.4, 0), 0.09, p.SAND),
            "cloth": make_two_sided(
                build_decal([(0, -0.42), (0.7, -0.32), (0.7, 0.32), (0, 0.42)], p.RED)
            ).glowing(),
            "tail": make_two_sided(build_decal([(0, -0.32), (0.8, 0), (0, 0.32)], p.RED)).glowing(),
        },
    )
