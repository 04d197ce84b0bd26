"""The mana orb, its shards and the little orbs that count lives."""

from collections.abc import Iterator
from math import cos, sin, tau

import numpy as np

from source.art.defenders.paint import (
    Point,
    create_centred_canvas,
    create_polygon_mask,
    create_stroke_mask,
    draw_pixel,
    fill_by_key,
    parse_pixel_art,
    shade_by_keys,
    shift_mask,
    stamp_picture,
)
from source.art.pixels import Picture, add_outline, build_sheet, create_blank_picture, paste_picture

RADIUS = 14.4
FRAMES = 8
CRACKS: list[list[list[Point]]] = [
    [],
    [
        [(27, 7), (24, 12), (26, 16), (21, 20), (22, 24), (18, 28)],
        [(26, 16), (30, 18), (31, 21)],
        [(24, 12), (20, 13), (18, 11)],
        [(21, 20), (16, 19), (13, 22)],
    ],
    [
        [(24, 15), (20, 20), (22, 24), (18, 28), (19, 33)],
        [(28, 18), (28, 23), (31, 27)],
        [(20, 20), (15, 18), (12, 22), (6, 21)],
        [(15, 18), (16, 13), (19, 10), (17, 6)],
        [(12, 22), (13, 26), (10, 29)],
        [(22, 24), (26, 27), (25, 32)],
    ],
]
GLINT = """
    ....www
    ..wwwC.
    .wwC...
    .wC....
    wC.....
    .......
    w......
"""
SHARDS = (
    "...w..\n..wC..\n..wCS.\n.wCSS.\n.CSSBB\nCSBB..",
    "..wwwC.\n.wCCSSB\nwCSB...\nwSB....\nCB.....",
    "wC...\nwCS..\n.CSS.\n.CSB.\n..SBB\n...B.\n...B.",
    ".wC.\nwCSS\nCSSB\n.SB.",
    "wwCCCSS\n.CSSSB.\n..SSB..\n...B...",
    "..w\n.wC\nwCS\nCSB\nSB.",
)
WHOLE = """
    ....CCSS....
    ..CCSSSSSB..
    .CwwSBBSSSB.
    .CwSBSCCSBB.
    CSSBSCwwCSBN
    CSSBSwwCCSBS
    SSSBSCCSSBBS
    SSSSBSSBBBNS
    .SBSSBBBBNS.
    .BBBBBNNNSS.
    ..BBNNNSSS..
    ....SSSS....
"""
BROKEN = """
    ............
    ..v.........
    .vm......m..
    .vmt....mt..
    vmts....stt.
    vmtss.m.sstm
    mmtssmt.sdtm
    mtssss.ssdtm
    .mtssd.sddm.
    .ttsddd.dtm.
    ..ttdd.ttm..
    ....mm.m....
"""


def draw_orb(step: int, damage: int) -> Picture:
    frame, x, y = create_centred_canvas(40)
    far = np.hypot(x, y) / RADIUS
    glass = far < 1
    if damage == 2:
        glass &= ~create_polygon_mask(
            frame, [(23, 3), (22, 9), (25, 11), (24, 15), (28, 14), (29, 18), (36, 15), (36, 3)]
        )
    # Two arms make half a turn a whole loop.
    swirl = np.cos(2 * np.arctan2(y, x) + far * 7.5 - step * tau / FRAMES)
    light = 1.04 - far * 0.8 + swirl * 0.2 * np.minimum(far * 3, 1) - (x + y) / RADIUS * 0.07
    shade_by_keys(frame, glass, light - damage * 0.07, ("NBBSCw", "NNBSSC", "nUVVOK")[damage], 0.25)
    rim = glass & (far > 0.92)
    shade_by_keys(frame, rim, 0.5 - (x + y) / RADIUS * 0.4, ("BSSC", "NBSC", "NBSC")[damage])
    # Light that has come through the glass gathers on the far side.
    fill_by_key(frame, glass & (far > 0.8) & (far <= 0.92) & (x + y > 15), "SSB"[damage])
    for mote in range(3 - damage):
        turn = (step / FRAMES + mote) * tau / (3 - damage)
        draw_pixel(frame, 20 + 9 * cos(turn), 20 + 9 * sin(turn), "w")
    paste_picture(frame, parse_pixel_art(GLINT), 10, 9)
    for crack in CRACKS[damage]:
        line = create_stroke_mask(frame, crack) & glass
        fill_by_key(
            frame, (shift_mask(line, 1, 0) | shift_mask(line, 0, 1)) & glass, "w" if damage == 1 else "C"
        )
        fill_by_key(frame, line, "k")
    frame = add_outline(frame)
    for leak in range(damage * 2):
        age = (step / FRAMES + leak / (damage * 2)) % 1
        spark = (".S.\nSCS\n.S.", ".O.\nOKO\n.O.")[damage - 1] if age < 0.5 else "SO"[damage - 1]
        paste_picture(
            frame,
            parse_pixel_art(spark),
            round(26 + age * 5 + leak % 2 * 3),
            round((4 + damage * 3) * (1 - age)),
        )
    return frame


def add_frame(text: str, size: int) -> Picture:
    frame, part = create_blank_picture(size, size), parse_pixel_art(text)
    stamp_picture(frame, part, (size - part.shape[1]) // 2, (size - part.shape[0]) // 2)
    return frame


def generate_pictures() -> Iterator[tuple[str, Picture]]:
    yield (
        "defenders/orb",
        build_sheet([[draw_orb(step, damage) for step in range(FRAMES)] for damage in range(3)]),
    )
    yield "defenders/orb-shard", build_sheet([[add_frame(shard, 10) for shard in SHARDS]])
    yield "defenders/life", build_sheet([[add_frame(WHOLE, 14), add_frame(BROKEN, 14)]])
