"""Everything that can hurt the orb. Each bearing is drawn afresh, so no pixels are rotated."""

from collections.abc import Callable, Iterator
from math import cos, pi, sin, tau

import numpy as np

from source.art.defenders.paint import (
    compute_distance_field,
    compute_inside_mask,
    create_centred_canvas,
    create_coordinate_grids,
    draw_pixel,
    fill_by_key,
    rotate_coordinates,
    shade_by_keys,
    shift_mask,
)
from source.art.pixels import Picture, add_outline, build_sheet, create_blank_picture

BEARINGS = 32
FRAMES = 4


def fire(bearing: float, step: int) -> Picture:
    frame, x, y = create_centred_canvas(32)
    ahead, aside = rotate_coordinates(x, y, bearing)
    phase = step * tau / FRAMES
    heat = 1 - np.hypot(ahead, aside) / 5.3
    # A long tongue between two short ones, each rippling away from the head.
    for offset, length, width, lag in ((0, 14.5, 4.2, 0), (-3, 10, 2.2, 2), (3, 10, 2.2, 4.5)):
        fraction = -ahead / (length - 1 + sin(phase + lag))
        ripple = np.sin(ahead * 0.55 + phase + lag) * 1.5 * fraction
        tongue = ((1 - fraction) * width + 0.45 - np.abs(aside - offset - ripple)) / 7.5
        heat = np.where((fraction > 0) & (fraction < 1), np.maximum(heat, tongue), heat)
    fill_by_key(frame, heat > 0, "r")
    fill_by_key(frame, (heat > 0.11) | ((heat > 0) & (ahead > -2)), "f")
    fill_by_key(frame, heat > 0.27, "g")
    fill_by_key(frame, np.hypot((ahead - 0.3) / 1.15, aside) < 3.2, "l")
    fill_by_key(frame, np.hypot(ahead - 1, aside) < 2.1 + 0.3 * (step % 2), "w")
    return add_outline(frame)


def mana(bearing: float, step: int) -> Picture:
    frame, x, y = create_centred_canvas(32)
    ahead, aside = rotate_coordinates(x, y, bearing)
    for mote in range(3):
        back = 6 + (mote + step / FRAMES) * 2.7
        swing = (3.2 - mote * 0.6) * sin((mote + step / FRAMES) * 2.6)
        far = np.abs(ahead + back) + np.abs(aside - swing)
        fill_by_key(frame, far < 2.3 - mote * 0.45, "O")
        fill_by_key(frame, far < 1.1 - mote * 0.2, "K")
    head = create_blank_picture(32, 32)
    # At exactly 45 degrees the star would look like a square.
    a, b = rotate_coordinates(x, y, (0, 18, 36, 66)[step])
    star = (np.abs(a) ** 0.66 + np.abs(b) ** 0.66) ** (1 / 0.66) / 9.4
    fill_by_key(head, star < 1, "O")
    fill_by_key(head, (star < 1) & (star > 0.8) & (x + y > 1), "V")
    fill_by_key(head, star < 0.76, "K")
    fill_by_key(head, star < 0.42, "w")
    head = add_outline(head)
    return np.where(head[..., 3:] > 0, head, add_outline(frame))


def lightning(bearing: float, step: int) -> Picture:
    frame, x, y = create_centred_canvas(32)
    ahead, aside = rotate_coordinates(x, y, bearing)
    aside = aside * (1 if step < 2 else -1)
    kink = 0.7 * (step % 2)
    # Straight-sided shapes keep their points at this size, where a thick line goes lumpy.
    edge = [(8, -1.5), (0, 5.6), (-1.8, 1.2), (-7 + kink, 5), (-8.2, 1.4), (-14.8, 2.5 - kink * 2)]
    edge += [(-6.2, -3.2), (-4.8, -0.4), (0.4 + kink, -5.4), (2.2, -0.8)]
    bolt = compute_inside_mask(ahead, aside, edge)
    core = compute_distance_field(
        ahead, aside, [(5, 0), (0.8, 2.2), (-0.2, -2), (-6.2, 2), (-6.8, -0.8), (-12, 1.2)]
    )
    body = bolt | (core < np.interp(ahead, [-12, -4, 2], [0.7, 1.3, 1.9]))
    fill_by_key(frame, body, "l")
    fill_by_key(frame, body & ~shift_mask(body, -1, -1) & (ahead < -2), "g")
    fill_by_key(frame, (core < 1.1) & (ahead > -6), "w")
    fill_by_key(frame, np.hypot(ahead + 1 - kink * 4, aside + 7.6 - kink) < 0.8, "C")
    fill_by_key(frame, np.hypot(ahead + 6 + kink * 4, aside - 7.2) < 0.8, "C")
    return add_outline(frame)


def beam(step: int) -> Picture:
    frame = create_blank_picture(32, 13)
    x, y = create_coordinate_grids(32, 13, 0, 6.5)
    phase = (x / 16 - step / FRAMES) * tau
    swell = np.abs(y) - 0.55 * np.sin(phase)
    for width, letter in ((5, "P"), (4, "L"), (3.2, "I"), (1.6, "w")):
        fill_by_key(frame, swell < width, letter)
    # Two strands wind round the core.
    for side in (1, -1):
        strand = np.abs(y - side * 5.2 * np.sin(phase / 2)) < 0.7
        fill_by_key(frame, strand & (np.abs(y) > 1.5), "I")
        fill_by_key(frame, strand & (np.abs(y) > 1.5) & (np.abs(y) < 3.6), "l")
    return frame


def charge(step: int) -> Picture:
    frame, x, y = create_centred_canvas(24)
    far = np.hypot(x, y)
    size = 4 + 0.7 * sin(step * tau / 6)
    shade_by_keys(frame, far < size, 1.3 - far / size, "LIlw")
    for ray in range(6):
        near = 9.5 - 5.5 * ((step / 6 + ray % 3 / 3) % 1)
        turn = ray * pi / 3 + near * 0.09
        for back, letter in enumerate("wIL"):
            draw_pixel(frame, 12 + (near + back) * cos(turn), 12 + (near + back) * sin(turn), letter)
    return frame


def draw_flight_sheet(draw: Callable[[float, int], Picture]) -> Picture:
    return build_sheet(
        [[draw(row * 360 / BEARINGS, step) for step in range(FRAMES)] for row in range(BEARINGS)]
    )


def generate_pictures() -> Iterator[tuple[str, Picture]]:
    for draw in (fire, mana, lightning):
        yield f"defenders/spell-{draw.__name__}", draw_flight_sheet(draw)
    yield "defenders/beam", build_sheet([[beam(step) for step in range(FRAMES)]])
    yield "defenders/charge", build_sheet([[charge(step) for step in range(6)]])
