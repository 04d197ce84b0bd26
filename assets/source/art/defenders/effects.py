"""What a block leaves behind, and the marks that guide the player."""

from collections.abc import Iterator
from math import sin, tau

import numpy as np

from orbkeeper.graphics.palette import WHITE
from source.art.defenders.paint import (
    compute_distance_field,
    compute_inside_mask,
    create_centred_canvas,
    fill_by_key,
    parse_pixel_art,
    rotate_coordinates,
    shade_by_keys,
    shift_mask,
    stamp_picture,
)
from source.art.pixels import Picture, add_outline, build_sheet, create_blank_picture, shade_mask

# Half the length, half the width, how round it is, and its ramp.
DEBRIS = ((2.1, 1.7, 2.0, "xrf"), (2.9, 1.8, 1.0, "UVO"), (2.4, 1.3, 1.5, "oag"), (2.9, 0.9, 3.0, "uoa"))
BRACKET = """
    wwwwww
    wwvvvv
    wv....
    wv....
    wv....
    wv....
"""


def draw_debris(kind: int, step: int) -> Picture:
    frame, x, y = create_centred_canvas(8)
    length, width, power, letters = DEBRIS[kind]
    ahead, aside = rotate_coordinates(x, y, step * 45 + 12)
    piece = np.abs(ahead / length) ** power + np.abs(aside / (width - ahead * 0.15)) ** power < 1.1
    shade_by_keys(frame, piece, 0.5 - (x + y) * 0.22 + ahead * 0.06, letters)
    return add_outline(frame)


def draw_fire_burst(step: int) -> Picture:
    """A splash of tongues. Round embers could be taken for more fireballs."""
    frame, x, y = create_centred_canvas(32)
    inner, outer = ((-8, 9), (-9, 14), (2, 15.5), (7, 15.5), (11, 15.5), (13.5, 15.8))[step]
    heat = 1 - np.hypot(x, y) / (5.5, 8, 0.1, 0.1, 0.1, 0.1)[step]
    for n in range(9):
        ahead, aside = rotate_coordinates(x, y, n * 40 + n % 2 * 9)
        scale = 1 - 0.13 * (n % 3)
        fraction = (ahead / scale - inner) / (outer - inner)
        width = np.sin(np.clip(fraction, 0, 1) ** 0.7 * np.pi) * (2.6, 3.2, 2.6, 1.8, 1.2, 0.9)[step]
        heat = np.maximum(heat, (width - np.abs(aside - fraction**2 * 1.5) - 0.01) / 4)
    shade_by_keys(frame, heat > 0, heat * 0.8 + 0.55 - step * 0.09, "xrfglw")
    return frame


def draw_mana_burst(step: int) -> Picture:
    frame, x, y = create_centred_canvas(32)
    reach = (6, 10, 12.5, 14, 15, 15.5)[step]
    letters = ("Kw", "Kw", "OK", "OK", "VO", "UV")[step]
    diamond = np.abs(x) + np.abs(y)
    ring = (diamond <= reach) & (diamond > reach - (9, 4, 3, 2, 1, 1)[step])
    ring &= np.abs(np.abs(x) - np.abs(y)) > (step - 2) * 3
    shade_by_keys(frame, ring, (reach - diamond) / 2, letters)
    corner = reach * 0.7
    a, b = np.abs(np.abs(x) - round(corner) - 0.5), np.abs(np.abs(y) - round(corner) - 0.5)
    shade_by_keys(
        frame, (np.minimum(a, b) < 0.5) & (a + b <= (1, 2, 3, 2, 1, 0)[step]), 1 - (a + b) / 2, letters
    )
    return frame


def draw_lightning_burst(step: int) -> Picture:
    frame, x, y = create_centred_canvas(32)
    far = np.hypot(x, y)
    inner, outer = ((0, 8), (0, 13), (4, 15), (8, 15), (11, 15.5), (13.5, 15.5))[step]
    for n in range(6):
        ahead, aside = rotate_coordinates(x, y, n * 60 + 15 + n % 2 * 12)
        fork = compute_distance_field(
            ahead, aside * (-1) ** (n + step), [(0, 0), (7, 1.6), (8, -1.6), (12, 1.2), (15, -1)]
        )
        within = (far >= inner) & (far < outer - n % 2 * 2)
        fill_by_key(frame, within & (fork < 1.4 - step * 0.17), "llggao"[step])
        fill_by_key(frame, within & (fork < 0.6), "wwwlga"[step])
    fill_by_key(frame, far < (5, 3.5, 0, 0, 0, 0)[step], "w")
    return frame


def draw_spray(step: int) -> Picture:
    frame, x, y = create_centred_canvas(32)
    heat = 1 - np.hypot(x, y) / 6.5
    for n in range(9):
        ahead, aside = rotate_coordinates(x, y, n * 40 + 8)
        age = (step / 6 + n * 4 / 9) % 1
        ray = (1 - ahead / (10.5 + 4 * sin(age * tau))) * 0.8 - np.abs(aside) * 0.3
        heat = np.where(ahead > 0, np.maximum(heat, ray), heat)
        fill_by_key(frame, np.hypot(ahead - 9 - age * 6, aside - 3.5) < 0.9, "I")
    shade_by_keys(frame, heat > 0, heat * 1.7, "LIIww")
    return frame


def draw_mark(step: int) -> Picture:
    corner = create_blank_picture(14, 14)
    inset = (1, 2, 3, 2)[step]
    stamp_picture(corner, parse_pixel_art(BRACKET), inset, inset)
    return build_sheet([[corner, corner[:, ::-1]], [corner[::-1], corner[::-1, ::-1]]])


def draw_pointer(bearing: float) -> Picture:
    frame, x, y = create_centred_canvas(11)
    ahead, aside = rotate_coordinates(x, y, bearing)
    # Longer than it is wide, or any of its three corners could be the tip.
    head = compute_inside_mask(ahead, aside, [(5.2, 0), (-3.7, 3.3), (-2.1, 0), (-3.7, -3.3)]) & (
        np.maximum(abs(x), abs(y)) < 5
    )
    fill_by_key(frame, head, "w")
    fill_by_key(frame, head & ~shift_mask(head, 0, -1) & shift_mask(head, 0, 1), "v")
    return add_outline(frame)


def draw_glow() -> Picture:
    frame, x, y = create_centred_canvas(64)
    light = np.clip(1 - np.hypot(x, y) / 32, 0, 1) ** 1.6
    shade_mask(
        frame, light > 0, light, [(level, level, level) for level in np.linspace(0, 255, 12, dtype=int)], 0.8
    )
    frame[..., 3] = frame[..., 0]
    frame[..., :3] = WHITE
    return frame


def generate_pictures() -> Iterator[tuple[str, Picture]]:
    yield (
        "defenders/debris",
        build_sheet([[draw_debris(kind, step) for step in range(8)] for kind in range(4)]),
    )
    bursts = (draw_fire_burst, draw_mana_burst, draw_lightning_burst, draw_spray)
    yield "defenders/burst", build_sheet([[draw(step) for step in range(6)] for draw in bursts])
    yield "defenders/mark", build_sheet([[draw_mark(step) for step in range(4)]])
    yield "defenders/pointer", build_sheet([[draw_pointer(column * 11.25) for column in range(32)]])
    yield "glow", draw_glow()
