"""Badges for Mountain Climb."""

from collections.abc import Iterator

from source.art.badges.luck import BIG_SPARKLE, SPARKLE
from source.art.climb.climber import HELMET
from source.art.climb.growth import draw_bush
from source.art.climb.icons import FLAG, HARD_HAT, PENNANT, draw_bare_icon, draw_mountain
from source.art.climb.stones import draw_rock
from source.art.defenders.paint import parse_pixel_art
from source.art.hero import FACES, HEAD
from source.art.pixels import Picture, paste_picture
from source.art.shop.kit import stack_pictures

GOAT = """
    ..eeea..........eeao..
    .eaaoea........eaaooo.
    eao..eao......eao..aou
    ao...aao......aao...ou
    o.....aowwwwwvao.....u
    ......wwwwwwwwvv......
    .wwwwwwwwwwwwwvvvvvvm.
    ..vKKvwllwwwwllvmqqm..
    ...vvvwkkwwwwkkvmmm...
    ......wwwwwwwwvv......
    .......wwwwwwvv.......
    .......wwwwwwvm.......
    .......vwKKqqvm.......
    .......vwwqqvvm.......
    ........vkkkkm........
    .........wwvv.........
    .........wwv..........
    ..........wv..........
"""
CLOUD = """
    ....www.......
    ..wwwwwwv.ww..
    .wwwwwwwwwwwv.
    wwwwvwwwvvwvvm
    .vvvvvvmmmmmm.
"""


def generate_pictures() -> Iterator[tuple[str, Picture]]:
    helmet, cloud, pennant = parse_pixel_art(HELMET), parse_pixel_art(CLOUD), parse_pixel_art(PENNANT)
    yield "badges/summit", stack_pictures((parse_pixel_art(FLAG), 10, 1), (draw_mountain(22, 12), 1, 11))
    three = (
        (draw_mountain(14, 17), 5, 6),
        (draw_mountain(12, 11, "FLLI"), 1, 12),
        (draw_mountain(12, 12, "UVOK"), 11, 11),
    )
    yield "badges/three-peaks", stack_pictures((pennant, 11, 1), *three)
    shine = (BIG_SPARKLE, 1, 4), (SPARKLE, 18, 2), (BIG_SPARKLE, 18, 8)
    yield "badges/clean-climb", stack_pictures((draw_mountain(22, 19, "fglw"), 1, 4), *shine)
    yield (
        "badges/hat-stand",
        stack_pictures((parse_pixel_art(HARD_HAT), 2, 10), (helmet, 3, 5), (helmet, 7, 1)),
    )
    yield "badges/goat", stack_pictures((draw_bush(18, "PFLI"), 1, 10), (parse_pixel_art(GOAT), 1, 2))
    head = parse_pixel_art(HEAD)
    paste_picture(head, parse_pixel_art(FACES["gasp"]), 5, 9)
    rush = ("S...S\nS.S.S\n..S..", 15, 1)
    yield (
        "badges/rock-dodger",
        stack_pictures((head, 1, 9), rush, (draw_bare_icon(draw_rock("round", 5.4, 0.4)), 13, 5)),
    )
    spire = draw_mountain(12, 19, "NBCw")
    yield (
        "badges/sky-high",
        stack_pictures((spire, 6, 2), (cloud, 9, 15), (cloud, 1, 18), (SPARKLE, 2, 6), (BIG_SPARKLE, 17, 2)),
    )
