"""The landmarks, each round its own origin."""

from collections.abc import Iterator
from math import cos, sin

from orbkeeper.app.home.landmarks import BRAZIERS, STOREY_COUNT, STOREY_HEIGHT
from orbkeeper.graphics import palette as p
from orbkeeper.graphics.palette import Color
from source.models.home.kit import (
    build_block,
    build_blot,
    build_boulder,
    build_cluster,
    build_crystal,
    build_flat_polygon,
    build_pane,
    build_panel,
    build_ribbon,
    build_spar,
    cull_hidden_faces,
)
from source.models.mesh import Mesh, join_meshes
from source.models.shapes import (
    ModelFile,
    build_decal,
    build_disc,
    build_lathe,
    build_star_outline,
    build_tube,
)

_DIAMOND, _NEBULITE = (p.ICE, p.SKY), (p.PINK, p.ORCHID)


def _build_floor() -> Mesh:
    floor = build_lathe([(3.7, 0), (3.6, 0.14)], p.SLATE, 12, False) + build_disc(3.6, p.SLATE).moved(y=0.14)
    floor += build_disc(2.3, p.SKY).glowing().moved(y=0.16) + build_disc(2.1, p.DUSK).moved(y=0.18)
    floor += build_flat_polygon(build_star_outline(2, 0.7, 4), p.SLATE).moved(y=0.2)
    plinth = build_lathe([(0.7, 0.2), (0.4, 0.5), (0.4, 1), (0.65, 1.2), (0, 1.2)], p.STONE, 5, False)
    return floor + plinth


def _build_stones() -> Mesh:
    stones = []
    for n, (turn, height) in enumerate(
        [(1.85, 2), (2.35, 2.6), (2.88, 3), (3.4, 3), (3.95, 2.7), (4.5, 2.1)]
    ):
        rune = (
            build_decal([(0, 0), (0.2, 0.35), (0, 0.7), (-0.2, 0.35)], p.ICE)
            .glowing()
            .moved(0, height * 0.45, 0.5)
        )
        stone = build_block(1.25, height, 0.8, p.MIST, 0.72).roughened(0.08, n).turned(-28)
        stones.append((stone + rune).moved(4 * sin(turn), 0, 3.7 * cos(turn)))
    lintel = build_block(3.5, 0.75, 1, p.MIST).roughened(0.09).turned(-8).moved(0, 2.95, -3.6)
    bowl = build_lathe([(0.14, 0), (0.16, 0.55), (0.45, 0.9), (0, 0.8)], [p.UMBER, p.GOLD, p.BARK], 5, False)
    return join_meshes(stones) + lintel + join_meshes(bowl.moved(*spot) for spot in BRAZIERS)


def _build_mine() -> Mesh:
    knoll = build_lathe([(3.9, -0.2), (3.4, 2.2), (2.5, 3.8), (0, 4.3)], [p.SLATE, p.SLATE, p.LEAF], 8, False)
    knoll = knoll.roughened(0.3, 4).bent(lambda x, y, z: (x, y, (z - 2).clip(max=-0.1)))
    mouth = (
        build_panel(2.5, 2.6, p.INK)
        + build_pane(1.2, 1.6, p.NAVY).moved(z=0.02)
        + build_pane(0.6, 0.9, p.SKY).moved(z=0.04)
    )
    frame = build_block(0.42, 2.6, 0.6, p.WOOD).moved(1.35).paired() + build_block(
        3.7, 0.5, 0.8, p.TAN
    ).moved(y=2.55)
    frame += build_spar((1.3, 1.8, 0.2), (0.6, 2.6, 0.2), 0.13, p.WOOD).paired()
    gem = build_decal([(0, 0), (0.62, 0.62), (0.36, 1), (-0.36, 1), (-0.62, 0.62)], p.SKY)
    gem += build_decal([(0, 0), (0.2, 0.62), (0, 1), (-0.36, 1), (-0.62, 0.62)], p.ICE).moved(z=0.02)
    lantern = build_pane(0.34, 0.55, p.LEMON).glowing().moved(1.85, 1.8, 0.45).paired()
    rails = join_meshes(build_ribbon([(x, 0.12, 0), (x, 0.12, 4.9)], 0.14, p.MIST) for x in (-0.42, 0.42))
    ties = join_meshes(
        build_ribbon([(-0.7, 0.08, n * 0.7), (0.7, 0.08, n * 0.7)], 0.3, p.UMBER) for n in range(1, 8)
    )
    buffer = build_block(1.4, 0.35, 0.25, p.WOOD).moved(z=4.9)
    yard = build_blot(2.3, p.WOOD, 2).scaled(1.4, 1, 0.8).moved(0, 0.03, 1.2)
    return (
        knoll
        + mouth.glowing()
        + frame
        + gem.glowing().moved(0, 2.75, 0.45)
        + lantern
        + yard
        + rails
        + ties
        + buffer
    )


def _build_cart() -> Mesh:
    wheels = join_meshes(build_block(1.25, 0.36, 0.36, p.INK).moved(0, 0.1, z) for z in (-0.36, 0.36))
    return (
        wheels
        + build_block(0.95, 0.7, 1.2, p.RED, 1.25).moved(y=0.3)
        + build_blot(0.55, p.BARK, 1, 5).moved(y=1.02)
    )


def _build_headframe() -> Mesh:
    legs = build_spar((0.8, 0, 0), (0.15, 2.6, 0), 0.13, p.WOOD).paired()
    return legs + build_panel(1.2, 0.18, p.WOOD).moved(0, 1, 0.15)


def _build_wheel() -> Mesh:
    rim = build_lathe([(0.85, 0), (0.62, 0.05)], p.GOLD, 8, False).turned(pitch=90)
    return rim + join_meshes(
        build_panel(0.14, 1.4, p.TAN).moved(y=-0.7).turned(roll=turn) for turn in (0, 90)
    )


def _build_fence() -> Mesh:
    """Round the ship, with a gap for the path."""
    stakes = []
    for n in range(34):
        turn = -0.98 + n * 0.082
        stake = build_lathe(
            [(0.27, 0), (0.27, 0.55 + n * 0.618 % 0.25), (0, 1.1)], [p.WOOD, p.TAN], 3, False
        ).turned(60)
        stakes.append(stake.moved(7.7 * sin(turn), 0, 4.9 * cos(turn)))
    return join_meshes(stakes)


def _build_camp() -> Mesh:
    logs = join_meshes(
        build_spar((-0.6, 0.1, 0), (0.6, 0.25, 0), 0.16, p.UMBER).turned(turn) for turn in (20, 140, 260)
    )
    seat = build_tube([(1.4, 0.3, -0.9), (2.3, 0.3, 0.3)], 0.3, p.WOOD, 5)
    tent = build_lathe([(1.5, 0), (1.25, 0.35), (1, 0.7), (0, 2.1)], [p.SAND, p.BLUE, p.SAND], 6, False)
    return (
        logs
        + seat
        + (tent + build_decal([(-0.5, 0), (0.5, 0), (0, 1.4)], p.BARK).turned(pitch=-32).moved(z=1.34)).moved(
            -2.2, 0, -1.2
        )
    )


def _build_extractor() -> Mesh:
    legs = join_meshes(
        build_spar((0.7, 0, 0), (0.25, 1.1, 0), 0.11, p.SLATE).turned(turn) for turn in (0, 180, 270)
    )
    tank = build_lathe([(0.42, 0.8), (0.42, 1.4)], p.ORCHID, 5, False).glowing()
    return legs + tank + build_lathe([(0.58, 1.4), (0, 1.9)], p.GOLD, 5, False)


def _build_spire(radius: float, height: float, crook: float, sides: int = 8) -> Mesh:
    hat = build_lathe(
        [(r * radius, y * height) for r, y in ((1, 0), (0.55, 0.25), (0.25, 0.62), (0, 1))],
        p.VIOLET,
        sides,
        False,
    )
    return hat.bent(lambda x, y, z: (x + crook * (y / height) ** 3, y, z))


def _build_turret(height: float) -> Mesh:
    drum = build_lathe([(0.1, -1), (0.62, 0), (0.62, height)], [p.SLATE, p.STONE], 6, False)
    return (
        drum
        + _build_spire(0.95, 1.8, 0.2, 6).moved(y=height)
        + build_pane(0.3, 0.6, p.GOLD).glowing().moved(0, 0.3, 0.56)
    )


def _build_tower() -> Mesh:
    profile: list[tuple[float, float]] = [(2, 0)]
    colors: list[Color] = []
    for n in range(STOREY_COUNT):
        profile += [
            (1.5, n * STOREY_HEIGHT + 0.3),
            (1.5, (n + 1) * STOREY_HEIGHT - 0.3),
            (1.8, (n + 1) * STOREY_HEIGHT),
        ]
        colors += [p.SLATE, p.STONE, p.MIST]
    top = STOREY_COUNT * STOREY_HEIGHT
    roof = _build_spire(2.4, 3.5, 0.9) + build_lathe([(1.5, 0.75), (1.3, 1.05)], p.GOLD, 8, False)
    star = build_decal(build_star_outline(0.5, 0.22), p.LEMON).glowing().moved(0.95, 3.7)
    turrets = _build_turret(1.2).turned(roll=7).moved(-2, 3.3, 0.2) + _build_turret(1.3).turned(
        roll=-7
    ).moved(2, 2.2, 0.2)
    return build_lathe(profile, colors, 8, False) + (roof + star).moved(y=top) + turrets


def generate_models() -> Iterator[ModelFile]:
    window = build_pane(0.6, 1.05, p.NIGHT).moved(0, 0.45, 1.42)
    crack = build_flat_polygon(
        [(-1.2, 0.1), (-0.4, -0.2), (0, -0.6), (0.4, -0.2), (1.2, -0.2), (0.4, 0.5), (-0.3, 0.4)], p.PLUM
    )
    parts = {
        "floor": _build_floor(),
        "mine": _build_mine(),
        "cart": _build_cart(),
        "load": build_cluster(1, _DIAMOND),
        "heap": build_boulder(0.8, 2, p.SKY) + build_crystal(1.3, _DIAMOND).moved(0, 0.2, 0.2),
        "headframe": _build_headframe(),
        "fence": _build_fence(),
        "camp": _build_camp(),
        "fissure": crack.moved(y=0.06) + build_cluster(0.8, _NEBULITE),
        "extractor": _build_extractor(),
        "windows": join_meshes(window.turned(turn) for turn in (-45, 0, 45)).glowing(),
    }
    # An outline is made of the faces that look away.
    whole = {"stones": _build_stones(), "tower": _build_tower(), "wheel": _build_wheel()}
    yield "home/places", {name: cull_hidden_faces(mesh) for name, mesh in parts.items()} | whole
