"""The tower's small folk, and the orb. A wing or a leg is the right one, with its origin at its root."""

from collections.abc import Iterator

from orbkeeper.graphics import palette as p
from source.models.faces import build_oval, build_stroke
from source.models.mesh import Mesh
from source.models.shapes import (
    ModelFile,
    build_ball,
    build_box,
    build_decal,
    build_lathe,
    build_rod,
    build_torus,
    build_tube,
    extrude_outline,
)

FANG = build_decal([(-0.035, 0), (0.035, 0), (0, -0.1)], p.WHITE).glowing()


def _build_imp() -> Mesh:
    """Its face is at z = 0.34."""
    skull = build_box(0.88, 0.66, 0.68, p.RED, bevel=0.14).moved(y=0.5)
    horns = build_tube([(0.24, 1.1, 0), (0.38, 1.3, 0), (0.3, 1.52, 0)], [0.11, 0.08, 0], p.SAND, 4)
    ears = build_rod((0.38, 0.82, 0), (0.76, 1, -0.05), 0.13, p.RED, 4, 0)
    belly = build_ball(0.28, p.RED, 6, 4).moved(y=0.36) + build_oval(0.24, 0.24, p.GOLD).moved(0, 0.34, 0.26)
    arms = build_rod((0.2, 0.46, 0), (0.44, 0.3, 0.14), 0.07, p.RED, 4)
    tail = build_tube([(0, 0.25, -0.2), (0.3, 0.14, -0.45), (0.55, 0.4, -0.5)], 0.04, p.WINE, 4) + build_rod(
        (0.54, 0.36, -0.5), (0.66, 0.62, -0.5), 0.12, p.WINE, 4, 0
    )
    return skull + (horns + ears + arms).paired() + belly + tail


def _build_bat() -> Mesh:
    ears = build_rod((0.14, 0.15, 0), (0.26, 0.56, 0), 0.14, p.VIOLET, 4, 0)
    eyes = (
        (build_oval(0.14, 0.16, p.LEMON) + build_oval(0.06, 0.1, p.INK).moved(-0.01, 0, 0.012))
        .glowing()
        .moved(0.11, 0.05, 0.3)
    )
    return build_ball(0.32, p.VIOLET, 6, 4) + (ears + eyes + FANG.moved(0.07, -0.08, 0.3)).paired()


def _build_frog() -> Mesh:
    body = build_box(0.92, 0.52, 0.84, p.LEAF, 0.9, 0.16).moved(y=0.05) + build_oval(0.5, 0.18, p.SAND).moved(
        0, 0.24, 0.42
    )
    pupil = build_oval(0.12, 0.15, p.INK).glowing().moved(z=0.17)
    eye = (
        build_ball(0.18, p.LEAF, 6, 4) + build_oval(0.23, 0.23, p.WHITE).glowing().moved(z=0.16) + pupil
    ).moved(0.25, 0.64, 0.2)
    smile = build_stroke(0.3, 10, p.PINE, 0.045).glowing().moved(0.14, 0.38, 0.425)
    hand = build_rod((0.3, 0.24, 0.3), (0.36, 0, 0.46), 0.06, p.LEAF, 4, 1.8)
    return body + (eye + smile + hand).paired()


def _build_ghost() -> Mesh:
    """Its face is at z = 0.5."""
    sheet = build_lathe(
        [(0, -0.4), (0.62, -0.52), (0.53, -0.15), (0.52, 0.3), (0.36, 0.6), (0, 0.72)], p.WHITE, 10
    )
    tatters = build_rod((0, -0.5, 0.36), (0, -0.9, 0.56), 0.3, p.WHITE, 4, 0).around(7)
    arms = build_tube(
        [(0.42, -0.1, 0.1), (0.7, 0.02, 0.25), (0.86, -0.12, 0.34)], [0.16, 0.12, 0], p.WHITE, 5
    )
    return sheet + tatters + (arms + build_oval(0.13, 0.08, p.PINK).glowing().moved(0.3, 0.02, 0.48)).paired()


def _build_orb() -> Mesh:
    glass = (
        build_ball(0.5, p.SKY, 10, 7)
        .painted(p.ICE, lambda x, y, z: y - x + z > 0.38)
        .painted(p.BLUE, lambda x, y, z: y - x + z < -0.08)
    )
    return glass.painted(p.WHITE, lambda x, y, z: y - x + z > 0.73).glowing()


def generate_models() -> Iterator[ModelFile]:
    wing = [
        (0, 0.1),
        (0.4, 0.36),
        (0.95, 0.1),
        (0.68, 0),
        (0.6, -0.22),
        (0.38, -0.08),
        (0.22, -0.26),
        (0, -0.12),
    ]
    yield (
        "cast/creatures",
        {
            "imp": _build_imp(),
            "imp-foot": build_box(0.17, 0.2, 0.26, p.WINE, 0.7),
            "wing": extrude_outline(wing, 0.04, p.PLUM)
            + build_tube([(0, 0.1, 0), (0.4, 0.36, 0), (0.95, 0.1, 0)], [0.05, 0.05, 0.02], p.VIOLET, 3),
            "bat": _build_bat(),
            "frog": _build_frog(),
            "frog-leg": build_ball(0.24, p.LEAF, 6, 3).scaled(0.7, 1, 1.2)
            + build_box(0.26, 0.07, 0.5, p.LEAF).moved(0.08, -0.24, 0.14),
            "ghost": _build_ghost(),
            "orb": _build_orb(),
            "orb-ring": build_torus(0.68, 0.035, p.GOLD, 12, 3),
        },
    )
