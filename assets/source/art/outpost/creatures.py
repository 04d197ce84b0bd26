"""The wizards' small creatures, facing right: four steps, a wind-up and a blow."""

from collections.abc import Iterator

import numpy as np

from source.art.defenders.paint import (
    create_coordinate_grids,
    create_polygon_mask,
    create_stroke_mask,
    fill_by_key,
    parse_pixel_art,
    recolor,
    shade_by_keys,
    shift_mask,
    stamp_picture,
)
from source.art.outpost.brutes import bailiff, golem
from source.art.outpost.forms import centre_picture, draw_lump, draw_rod, trim_picture
from source.art.pixels import Picture, add_outline, build_sheet, create_blank_picture, paste_picture

WIND_UP, BLOW = 4, 5
IMP_HEAD = """
    w........w.
    we......ee.
    .egggfffe..
    fggffffffrr
    .fffkffffk.
    .ffllkfllr.
    .rflwkflwr.
    .rrffffrrx.
    ..rkwkwkx..
    ...xrrxx...
"""
IMP_BODY = "f.....\nff.frr\n.r.fggr\n..rrgfx"
IMP_LEGS = ("rr...xx\nr.....x", "..rrx\n..r.xx", ".xx.rr\nx....rr", "..xrr\n.xx.r")
BAT = """
    K.....O
    KO...OV
    KKOOOOV
    OlwOlwV
    OllOllV
    OOOOVVV
    .OwkwV.
    .VOVVU.
    ..VVU..
    ..g.g..
"""
HEXER = """
    ..IL.........
    .ILLL........
    .L.ILLF......
    ...ILLLF.....
    ...ILLLFF....
    ..IgglgaaF...
    IIILLLLLLFFF.
    .FFkkkkkkkP..
    ..wkklwklwk..
    ..wvkllkllk..
    ..vvkkkkkk...
    ..IvLLeeLF...
    .IILLLeaLFF..
    .ILLLLLLLFF..
    .ILLLLLLFFF..
    IILLFLLLFFPP.
"""
HEMS = ("IL.LF.LF.FP", ".LL.FL.FF.P", "I.LL.LL.FF.", "ILL.LF.LF.P")


def imp(pose: int) -> Picture:
    frame = create_blank_picture(28, 24)
    bob, lean = (0, 1, 0, 1, 2, 0)[pose], (0, 0, 0, 0, -2, 2)[pose]
    paste_picture(frame, parse_pixel_art(IMP_LEGS[pose % 4]), 10, 20)
    paste_picture(frame, parse_pixel_art(IMP_BODY), 8, 16 + min(bob, 1))
    frame = add_outline(frame)
    stamp_picture(frame, parse_pixel_art(IMP_HEAD), 8 + lean, 7 + bob)
    if pose == BLOW:
        stamp_picture(frame, parse_pixel_art(".......vw\nffaaaavv.\n.......vw"), 17, 16)
    else:
        fork = parse_pixel_art("w.w\nv.v\nmvm\n.a.\n.a.\n.a.\nff.\n.o.")
        stamp_picture(frame, fork, 20 + lean, 4 if pose == WIND_UP else 12 + bob)
    return frame


def bat(pose: int) -> Picture:
    frame = create_blank_picture(28, 24)
    tip, width = ((3, 10), (9, 13), (18, 10), (12, 12), (1, 7), (14, 13))[pose]
    mid = (tip + 11) / 2
    wrist = (13 - width * 0.6, mid - 3)
    hem = [
        (14 - width, tip),
        (15 - width * 0.8, mid + 4),
        (14 - width * 0.55, mid + 2),
        (9, mid + 5),
        (12, 14),
    ]
    wing = create_polygon_mask(frame, [(12, 10), wrist, *hem])
    fill_by_key(frame, wing, "O")
    fill_by_key(frame, wing & ~shift_mask(wing, 0, -2), "V")
    fill_by_key(frame, create_stroke_mask(frame, [wrist, hem[2]]), "V")
    fill_by_key(frame, create_stroke_mask(frame, [(12, 10), wrist, hem[0]]), "K")
    paste_picture(frame, frame[:, :14][:, ::-1].copy(), 13, 0)
    frame = add_outline(frame)
    stamp_picture(frame, parse_pixel_art(BAT), 10 + 2 * (pose == BLOW), (8, 7, 6, 7, 5, 11)[pose])
    return frame


def hexer(pose: int) -> Picture:
    frame = create_blank_picture(30, 32)
    bob, lean = (0, 1, 1, 0, 0, 1)[pose], (0, 0, 0, 0, -1, 2)[pose]
    paste_picture(frame, parse_pixel_art(HEXER), 7 + lean, 11 + bob)
    paste_picture(
        frame, parse_pixel_art(HEMS[pose % 4] + "\n" + HEMS[pose % 4].replace("I", "L")), 7 + lean, 27 + bob
    )
    # Paler than any grass.
    recolor(frame, frame[..., 3] > 0, "ILFP", "lILF")
    frame = add_outline(frame)
    x, y = {WIND_UP: (20, 6), BLOW: (26, 16)}.get(pose, (22, 13 + bob))
    draw_rod(frame, [(x, y), (20, y + 15 - 4 * (pose == BLOW))], 1, "aa")
    size = 4.2 if pose == WIND_UP else 2.6
    draw_lump(frame, x + 0.5, y, size, size, "LIlw")
    if pose == WIND_UP:
        dx, dy = create_coordinate_grids(30, 32, x + 0.5, y)
        shade_by_keys(frame, np.hypot(dx, dy) < 2.5, 1 - np.hypot(dx, dy) / 4, "lw")
    return frame


def generate_pictures() -> Iterator[tuple[str, Picture]]:
    for draw in (imp, golem, bat, hexer, bailiff):
        yield f"outpost/{draw.__name__}", build_sheet([[draw(pose) for pose in range(6)]])
    faces = [imp(0), golem(0)[9:28, 10:30], bat(0), hexer(0)[9:29], bailiff(0)[8:28, 23:43]]
    yield "outpost/portraits", build_sheet([[centre_picture(trim_picture(face), 20) for face in faces]])
