"""The mountain goat: hiding in a bush, then hopping along as a guide."""

from collections.abc import Iterator

from source.art.climb.growth import draw_bush
from source.art.defenders.paint import parse_pixel_art, stamp_picture
from source.art.mine.forms import create_tube_mask, draw_ball, draw_bevel
from source.art.pixels import Picture, build_sheet, create_blank_picture, paste_picture

FACE = """
    .ea.......ea.
    eaoa.....eaoo
    a..ea...ea..o
    ...aa...ao...
    ...wwwwwwv...
    wwwwwwwwwvvvm
    .Kvw12w12vmq.
    ...w34w34v...
    ...wwwwwvv...
    ....wwwwv....
    ....wqqqv....
    ....vwkvm....
    .....wwv.....
    .....wv......
    ......v......
"""
EYES = {"left": "klkl", "right": "lklk", "shut": "wwkk"}
HEAD = """
    ..eeea.....
    .eaooea....
    ea...eao...
    a...wwwww..
    .wwwwwwwww.
    ..Kvwwlkwww
    ...vwwwwwwq
    ...vvwwwwwv
    ....mvvwvk.
    .......wv..
    .......v...
"""
# How high the body is, and where the hind and the fore hooves are.
HOPS = (
    (0, (8, 26), (18, 26)),
    (-1, (7, 26), (19, 26)),
    (3, (3, 23), (22, 18)),
    (4, (7, 20), (19, 20)),
    (3, (4, 19), (21, 24)),
    (1, (7, 24), (19, 26)),
)


def draw_hiding_goat(eyes: str, rise: int) -> Picture:
    frame = create_blank_picture(30, 28)
    stamp_picture(frame, parse_pixel_art(FACE, EYES[eyes]), 8, 13 - rise)
    for width, x, y in ((18, 4, 13), (14, -1, 14), (14, 13, 14)):
        paste_picture(frame, draw_bush(width, "PFLLI"), x, y)
    for x, y in ((5, 21), (14, 20), (22, 21)):
        paste_picture(frame, parse_pixel_art("Kw\nOK"), x, y)
    return frame


def draw_hopping_goat(rise: int, hind: tuple[int, int], fore: tuple[int, int]) -> Picture:
    frame, y = create_blank_picture(30, 28), 17 - rise
    for shift, tones in ((2, "tmm"), (0, "mvw")):
        for hip, (x, foot) in ((8, hind), (17, fore)):
            draw_bevel(
                frame, create_tube_mask(frame, [(hip + shift, y + 2), (x + shift, foot - 1)], 1.3, 1.3), tones
            )
            paste_picture(frame, parse_pixel_art("uu"), x + shift - 1, foot - 1)
    stamp_picture(frame, parse_pixel_art("w..\nww.\n.vw"), 3, y - 5)
    draw_ball(frame, (13, y), 8.2, 4.8, "mvwww")
    stamp_picture(frame, parse_pixel_art(HEAD), 16, y - 12)
    paste_picture(frame, parse_pixel_art("wwww\nrrwww\n.rrrw\n...gl\n...gg"), 18, y - 4)
    return frame


def generate_pictures() -> Iterator[tuple[str, Picture]]:
    peeks = (("left", 7), ("right", 7), ("shut", 7), ("left", 6), ("shut", 3), ("shut", -16))
    yield (
        "climb/goat",
        build_sheet([[draw_hiding_goat(*peek) for peek in peeks], [draw_hopping_goat(*hop) for hop in HOPS]]),
    )
