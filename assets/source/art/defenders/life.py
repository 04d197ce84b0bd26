"""The small things that move in the scenery: brazier fire, banners and birds."""

from collections.abc import Iterator
from math import sin, tau

import numpy as np

from source.art.defenders.paint import (
    create_coordinate_grids,
    draw_pixel,
    parse_pixel_art,
    recolor,
    shade_by_keys,
    stamp_picture,
)
from source.art.pixels import Picture, add_outline, build_sheet, create_blank_picture, paste_picture

BANNER = """
    OVVVVVVVVU
    aaaaaaaaao
    VVVVVVVVUU
    aVVVVVVVUo
    aVVVeVVVUo
    aVVVeVVVUo
    aVVeeaVVUo
    aVeeSSaaUo
    aVVeSBaVUo
    aVVVaaVVUo
    aVVVVaVVUo
    aVVVVaVVUo
    aVVVVVVVUo
    aVVVVVVVUo
    aVVeVVaVUo
    aVVVVVVUUo
    aVVVVVVUUo
    aVVVaoVUUo
    aVVa..oUUo
    aVa....oUo
    aa......oo
    a........o
"""
BIRDS = (
    "v.......m\n.v.....m.\n.mv...mt.\n..mvvvt..\n....m....",
    ".........\n.........\nvvv...mmm\n..mvvvt..\n....m....",
    ".........\n.........\n.........\n..vvvvm..\n.vm.m.tm.\nvm.....tm",
    ".........\n.........\n.vv...mm.\nv.mvvvt.m\n....m....",
)


def draw_flame(step: int) -> Picture:
    frame = create_blank_picture(12, 16)
    x, y = create_coordinate_grids(12, 16, 6, 16)
    phase = step * tau / 6
    heat = np.full(x.shape, -1.0)
    for offset, height, width, lag in ((0, 12.5, 3.6, 0), (-2.4, 7, 2, 2), (2.4, 8, 2, 4)):
        fraction = -y / (height + 1.5 * sin(phase + lag))
        ripple = np.sin(y * 0.6 + phase + lag) * 1.5 * fraction
        tongue = width * (1 - fraction**1.6) * np.minimum(1, 0.7 + fraction * 2) - np.abs(x - offset - ripple)
        heat = np.maximum(heat, tongue / 3.4)
    shade_by_keys(frame, heat > 0, heat + 0.1, "rfg")
    draw_pixel(frame, 4 + step % 3 + step // 3 * 2, 4 - step % 3 * 2, "f")
    return frame


def draw_banner(step: int) -> Picture:
    frame = create_blank_picture(16, 28)
    cloth = parse_pixel_art(BANNER)
    x, y = create_coordinate_grids(10, len(cloth))
    phase = step * tau / 6
    recolor(cloth, (np.sin(y * 0.42 + x * 0.3 - phase) > 0.72) & (y > 3), "Vae", "Uoa")
    for row in range(len(cloth)):
        swing = round(sin(row * 0.3 - phase) * 2.1 * row / len(cloth))
        paste_picture(frame, cloth[row : row + 1], 3 + swing, 3 + row)
    frame = add_outline(frame)
    stamp_picture(frame, parse_pixel_art("gaaooooooooooa"), 1, 1)
    return frame


def draw_bird(text: str) -> Picture:
    frame = create_blank_picture(9, 7)
    paste_picture(frame, parse_pixel_art(text), 0, 1)
    return frame


def generate_pictures() -> Iterator[tuple[str, Picture]]:
    yield "defenders/flame", build_sheet([[draw_flame(step) for step in range(6)]])
    yield "defenders/banner", build_sheet([[draw_banner(step) for step in range(6)]])
    yield "defenders/bird", build_sheet([[draw_bird(text) for text in BIRDS]])
