"""Icons for the HUD, the main menu and the upgrade tree."""

from collections.abc import Iterator

import numpy as np

from source.art.badges.luck import BIG_SPARKLE, SPARKLE
from source.art.climb.climber import HELMET
from source.art.climb.goat import EYES, FACE
from source.art.climb.stones import draw_rock
from source.art.defenders.paint import (
    compute_distance_field,
    create_centred_canvas,
    create_coordinate_grids,
    fill_by_key,
    generate_noise,
    get_opaque_mask,
    parse_pixel_art,
    shade_by_keys,
)
from source.art.pixels import Picture, add_outline, build_sheet, create_blank_picture
from source.art.shop import kit

CELL = (16, 16)
FLAG = """
    lg..........
    aoffff...rr.
    aofrrrffrrx.
    aofrlgrrrx..
    aorrggrrx...
    aorrrrrrrx..
    aoxxx.xrrxx.
    ao.....xx...
    ao..........
    ao..........
    ao..........
    vvmt........
"""
WIND = """
    .......wwC....
    ......w...C...
    ..........C...
    wwwwwwwCCS....
    ...........wC.
    .............S
    ..wwwwwwwCCCS.
    ..............
    wwwwwCCS......
    ........S.....
    .....C..S.....
    ......SS......
"""
PENNANT = "offr.\nofrrx\norx..\no....\no...."
HARD_HAT = """
    ........wllg........
    .....llgwllgfgg.....
    ....lwlgwllgfggf....
    ...lwwlgwllgfgggf...
    ..llwllvvvvmtggggf..
    ..lwllvwwwCCmtgggf..
    .llllgvwwCCSmtgggff.
    .lllggvwCCSSmtggfff.
    .uuuuumCCSSBttbbbbb.
    .gggggftttttsffffff.
    llllllllllgggggggggf
    lggggggggggggggfffff
    ..ffffffooooooooo...
"""


def draw_mountain(width: int, height: int, tones: str = "tmvw") -> Picture:
    """Toned as rock in shadow and light, then snow in shadow and light."""
    picture = create_blank_picture(width, height)
    x, y = create_coordinate_grids(width, height, width / 2, -0.8)
    body = np.abs(x) < y / height * width / 2 + (generate_noise(y / 2.5, np.sign(x), 2) - 0.5) * 1.6
    lit = (x < np.abs(y % 6 - 3) * 0.8 - 1 + y * 0.08).astype(np.float64)
    # A gully on the sunny side, and a spur on the other.
    lit = np.where(
        (y > height * 0.5) & (np.abs(np.abs(x) - y * 0.26) < (y / height - 0.45) * 2.2), 1 - lit, lit
    )
    shade_by_keys(picture, body, lit, tones[:2])
    shade_by_keys(picture, body & (y < height * 0.36 + np.abs(x % 4 - 2) * 1.2), lit, tones[2:])
    return picture


def draw_bare_icon(picture: Picture) -> Picture:
    """Return `picture` without its outline, because `kit.stack_pictures` adds one."""
    inner = picture.copy()
    inner[(inner == parse_pixel_art("k")[0, 0]).all(axis=2)] = 0
    ys, xs = np.nonzero(get_opaque_mask(inner))
    return inner[ys.min() : ys.max() + 1, xs.min() : xs.max() + 1]


def draw_beam() -> Picture:
    picture, x, y = create_centred_canvas(16)
    shade_by_keys(
        picture, (far := compute_distance_field(x, y, [(-5, -5), (2, 2)])) < 2.2, 1 - far / 2.2, "LIlw"
    )
    spark = np.abs(x - 2.5) ** 0.6 + np.abs(y - 2.5) ** 0.6
    shade_by_keys(picture, spark < 2.7, 1.5 - spark / 2, "Ilw")
    return add_outline(picture)


def draw_endless_icon() -> Picture:
    picture, x, y = create_centred_canvas(16)
    turns = np.linspace(0, 2 * np.pi, 40)
    loop = (
        compute_distance_field(x, y, list(zip(5.7 * np.cos(turns), 3.1 * np.sin(2 * turns), strict=True)))
        < 1.15
    )
    shade_by_keys(picture, loop, 0.5 - y / 6, "SCw")
    fill_by_key(picture, loop & (np.abs(np.abs(x + y) - 2) < 0.6) & (np.abs(x) + np.abs(y) < 3), "B")
    return add_outline(picture)


def generate_pictures() -> Iterator[tuple[str, Picture]]:
    star = kit.draw_faceted_star((14, 14), 7, 7.6, 7.6, 3.5)
    parts = (
        star,
        parse_pixel_art(HELMET),
        draw_bare_icon(draw_rock("block", 7.5, 0.3)),
        parse_pixel_art(FLAG),
        parse_pixel_art(FACE, EYES["right"])[:14],
    )
    cells = [kit.centre_picture(part, CELL) for part in (*parts, parse_pixel_art(WIND))]
    yield "climb/icons", build_sheet([[*cells, draw_beam(), draw_endless_icon()]])
    peaks = (
        (draw_mountain(15, 13, "NBSC"), 12, 14),
        (parse_pixel_art(PENNANT), 11, 1),
        (draw_mountain(22, 21, "uavw"), 1, 6),
    )
    yield (
        "climb/icon",
        kit.stack_pictures(*peaks, (draw_bare_icon(draw_rock("round", 3.8, 0.3)), 20, 6), size=(28, 28)),
    )
    yield (
        "tree/hard-hat",
        kit.overlay_pictures(
            kit.stack_pictures((parse_pixel_art(HARD_HAT), 2, 7), (SPARKLE, 19, 2)), (BIG_SPARKLE, 2, 6)
        ),
    )
