"""Connect!: glass pipes, the vat that feeds them, a bath duck, and the cellar."""

from collections.abc import Iterator

from orbkeeper.graphics import palette as p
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
    build_lathe,
    build_rod,
    build_tube,
)

# Half a cell, and a pipe's radius.
_HALF, _BORE = 0.95, 0.3


def _build_collar(roll: float) -> Mesh:
    return build_cylinder(_BORE + 0.1, 0.17, p.GOLD, 6).moved(y=_HALF - 0.18).turned(roll=roll)


def _build_bend() -> Mesh:
    """Open at the top and the right."""
    path = [(0, 0.9, 0), (0, 0.42, 0), (0.11, 0.11, 0), (0.42, 0, 0), (0.9, 0, 0)]
    return build_tube(path, _BORE, p.SILVER) + _build_collar(0) + _build_collar(-90)


def _build_vat() -> Mesh:
    profile = [
        (0.6, 0),
        (1.05, 0.45),
        (1.12, 1),
        (1, 1.45),
        (0.4, 1.95),
        (0.4, 2.3),
        (0.52, 2.35),
        (0.34, 2.4),
        (0.4, 2.7),
    ]
    return build_lathe(profile, [p.LIME] * 3 + [p.ICE] * 4 + [p.WOOD], 10)


def _build_duck() -> Mesh:
    body = build_ball(0.5, p.LEMON).scaled(1, 0.75, 1.2).moved(y=0.3) + build_ball(0.36, p.LEMON).moved(
        0, 0.85, 0.25
    )
    eye = build_ball(0.1, p.WHITE, 6, 3).moved(0.15, 0.97, 0.52) + build_ball(0.055, p.INK, 5, 3).moved(
        0.16, 0.97, 0.6
    )
    wing = build_ball(0.3, p.GOLD, 6, 3).scaled(0.4, 0.65, 1.1).moved(0.45, 0.36)
    bill = build_box(0.38, 0.13, 0.32, p.FLAME, bevel=0.04).moved(0, 0.72, 0.66)
    return (
        body
        + (eye + wing).paired()
        + bill
        + build_cone(0.22, 0.45, p.LEMON, 5).turned(pitch=-50).moved(0, 0.4, -0.45)
    )


def _build_set() -> Mesh:
    colors = (p.ORCHID, p.RED, p.SKY, p.GOLD)
    bottles = join_meshes(
        props.build_potion(colors[n]).scaled(1.2 + 0.3 * (n % 2)).moved(0.75 * n - 1.1, 0.2, 0.3)
        for n in range(4)
    )
    shelf = build_box(3.4, 0.2, 0.9, p.WOOD) + bottles
    wall = build_brick_wall(22, 11, p.PLUM, 6) + shelf.moved(7.4, 6.9, 0.4) + build_box(22, 0.5, 0.5, p.DUSK)
    casks = props.build_barrel().scaled(1.35).moved(-7.6, 0, -1.6) + props.build_barrel().scaled(1.1).moved(
        -6.1, 0, -2
    )
    return build_stone_floor(22, 7, p.DUSK, 1).moved(z=0.4) + wall.moved(z=-3) + casks


def generate_models() -> Iterator[ModelFile]:
    square = [(-0.89, -0.89), (0.89, -0.89), (0.89, 0.89), (-0.89, 0.89)]
    panel = build_box(1.03, 6.3, 0.2, p.TAN).moved(0, -3.15, -0.5) + build_box(
        0.975, 5.9, 0.2, p.DUSK
    ).glowing().moved(0, -2.95, -0.45)
    legs = build_box(0.04, 2, 0.2, p.UMBER).moved(0.42, -4.9, -0.6).paired()
    belly = (
        build_ball(1, p.LIME, 10, 7)
        .painted(p.BLUE, lambda x, y, z: y > -0.2)
        .painted(p.WOOD, lambda x, y, z: y < -0.62)
    )
    parts = {
        "straight": build_rod((0, -0.9, 0), (0, 0.9, 0), _BORE, p.SILVER, 6)
        + _build_collar(0)
        + _build_collar(180),
        "bend": _build_bend(),
        "spout": _build_bend().turned(roll=180),
        "tap": build_rod((0, 0, 0), (0.9, 0, 0), _BORE, p.LIME, 6) + _build_collar(-90),
        "plate": build_decal(square, p.SLATE).glowing().moved(z=-0.22),
        "blank": join_meshes(
            build_ball(0.07, p.SLATE, 4, 2).moved(0.7, 0.7, -0.25).turned(roll=90 * n) for n in range(4)
        ).glowing(),
        "panel": panel + legs,
        "vat": _build_vat(),
        "shelf": build_box(2.3, 0.2, 3.6, p.WOOD).moved(0, -0.2, -1.1)
        + build_rod((0, -0.2, 0), (0, -1.4, -3), 0.12, p.UMBER, 4),
        "bubble": build_ball(0.5, p.LEMON, 6, 3).glowing(),
        "drop": build_ball(0.5, p.LIME, 6, 3).glowing(),
        "duck": _build_duck(),
        "belly": belly,
        "set": _build_set(),
    }
    yield "trials/connect", parts
