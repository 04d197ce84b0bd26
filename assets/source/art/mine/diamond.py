"""The big diamond, built of cubes, with its glints and the small diamonds that the crew dig out."""

from collections.abc import Iterator

import numpy as np

from source.art.defenders.paint import (
    create_centred_canvas,
    fill_by_key,
    get_opaque_mask,
    parse_pixel_art,
    recolor,
    shade_by_keys,
    shift_mask,
    stamp_picture,
)
from source.art.pixels import Picture, add_outline, build_sheet, create_blank_picture

CUBE, DEPTH, FRAMES = 6, 4, 8
RAMP = "NBSCw"
# Each cube's place in the ramp.
CUT = """
    ...344443332...
    ..34434433222..
    .3443344332212.
    344333443332112
    443334443333211
    233222333221110
    .2332233322110.
    .2232233221110.
    ..22323322110..
    ...223332110...
    ....2233210....
    .....23210.....
    ......321......
    .......2.......
"""
GIRDLE = 5
SMALL = """
    .wwCS.
    wwCCSB
    CCSSBB
    .CSSB.
    ..SB..
"""


def draw_diamond(step: int) -> Picture:
    """Step 0 is at rest. In the others a band of light crosses it."""
    cubes = np.array([[-1 if mark == "." else int(mark) for mark in row] for row in CUT.split()])
    rows, columns = np.indices(cubes.shape)
    band = np.abs(columns + rows - (2 + 2.6 * step)) < 1.6
    lit = np.where((cubes >= 0) & band & (step > 0), cubes + 1, cubes)
    margins = ((DEPTH + 4, 8), (3, DEPTH + 3))
    level = np.pad(np.kron(lit, np.ones((CUBE, CUBE), int)), margins, constant_values=-1)
    face = level >= 0
    y, x = np.indices(face.shape)
    down, across = (y - margins[0][0]) % CUBE, (x - margins[1][0]) % CUBE
    frame = create_blank_picture(face.shape[1], face.shape[0])
    for back in range(DEPTH, 0, -1):
        fill_by_key(frame, shift_mask(face, back, -back), "N")
        fill_by_key(frame, shift_mask(face & ~shift_mask(face, -1, 0), back, -back) & (y < 40), "B")
        top = shift_mask(face & ~shift_mask(face, 0, 1), back, -back)
        fill_by_key(frame, top, "C")
        fill_by_key(frame, top & shift_mask(across == CUBE - 1, back, -back), "S")
    light = np.minimum(level, 4).astype(np.float64)
    light -= ((down == CUBE - 1) | (across == CUBE - 1)) & (level > 0)
    light += (down + across < 2) | (((down == 0) | (across == 0)) & (down + across < 4) & (level < 3))
    shade_by_keys(frame, face, light / 4, RAMP)
    fill_by_key(frame, face & (y == margins[0][0] + GIRDLE * CUBE - 1), "w")
    fill_by_key(frame, face & ~shift_mask(face, 0, 1), "w")
    fill_by_key(frame, face & ~shift_mask(face, 1, 0), "C")
    # Light that has come through the stone gathers on its far edge.
    fill_by_key(frame, face & ~(shift_mask(face, -1, 0) & shift_mask(face, 0, -1)) & (level < 2), "S")
    return add_outline(frame)


def draw_blazing_diamond(frame: Picture) -> Picture:
    hot = frame.copy()
    recolor(hot, get_opaque_mask(hot), "NBSC", "Ofgl")
    return hot


def draw_glint(step: int) -> Picture:
    frame, x, y = create_centred_canvas(21)
    reach = (3, 6, 10, 7, 4, 2)[step]
    star = np.sqrt(np.abs(x)) + np.sqrt(np.abs(y))
    fill_by_key(frame, star < np.sqrt(reach) + 0.3, "C")
    fill_by_key(frame, star < np.sqrt(reach) - 0.2, "w")
    return frame


def draw_small_diamond() -> Picture:
    frame = create_blank_picture(8, 7)
    stamp_picture(frame, parse_pixel_art(SMALL), 1, 1)
    return frame


def generate_pictures() -> Iterator[tuple[str, Picture]]:
    frames = [draw_diamond(step) for step in range(FRAMES)]
    yield "mine/big-diamond", build_sheet([frames, [draw_blazing_diamond(frame) for frame in frames]])
    yield "mine/glint", build_sheet([[draw_glint(step) for step in range(6)]])
    yield "mine/find", build_sheet([[draw_small_diamond(), draw_blazing_diamond(draw_small_diamond())]])
