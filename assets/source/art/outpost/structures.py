"""What the hammer builds. In each frame the tile lies 2 from the left and 2 from the bottom."""

from collections.abc import Iterator

import numpy as np

from orbkeeper.graphics.palette import DUSK
from source.art.defenders.paint import (
    create_centred_canvas,
    create_coordinate_grids,
    darken,
    fill_by_key,
    generate_facets,
    generate_noise,
    generate_white_noise,
    parse_pixel_art,
    shade_by_keys,
    shift_mask,
    stamp_picture,
)
from source.art.outpost.forms import centre_picture, draw_lump, trim_picture
from source.art.pixels import (
    Field,
    Mask,
    Picture,
    add_outline,
    build_sheet,
    create_blank_picture,
    paste_picture,
)

WIDE, TALL = 24, 36
NORTH, EAST, SOUTH, WEST = 1, 2, 4, 8
RISE = 8
BEARINGS = 16
SHARD = "..w..\n.wCS.\n.wCB.\nwCCSB\nCCSSB\nCCSBB\nCSSBN\n.SBN."
PRISM = (
    "...w...\n..wCS..\n.wCCSB.\nwCCCSSB\nCwCSSBB\n" + "CSSSBBN\n" * 4 + "CSSBBBN\n" * 3 + "SSBBBNN\n.SBBNN."
)
TURF = ".I.I.I.\nIILILL.\nLLLLLFF\n.FFbFb."
SPIRE = """
    .l......a.
    .g......o.
    .lg....ao.
    ..lgggao..
    ...vmts...
    ...vSts...
    ...vCBs...
    ..vmmtsd..
    ..lggaao..
    ..vmttsd..
    ..vmSBsd..
    .vmmCSssd.
    .vmmSBssd.
    vmmtttssdd
"""
BARREL = """
    ...eeeaaa...
    .eeauuuuoao.
    .eaoooooooo.
    .faaeeaaoox.
    vwvvmmmttssd
    fffrrrrrrxxx
    ffrrwwwvrrxx
    ffrwkwwkvrxx
    ffrwwwwvvrxx
    ffrrwkvkrrxx
    frrrrrrrrxxx
    vvvmmmtttssd
    .frrrrrrxxx.
    ..rrrrxxxx..
"""
CRACKS = (
    "......k...\n.....k....\n.....kk...\n....k..k..\n...k......\n...k......",
    "......k.....k.\nk....kk....k..\n.k...kk...kk..\n.kk.k..kkk....\n...kk...k.....\n...k....kk....\n"
    "..kk.....k....\n.k..k....kk...\n....k...k..k..\n.....k..k.....\n.....k........",
)


def draw_wall(grade: int, joins: int) -> Picture:
    frame, (x, y) = create_blank_picture(WIDE, TALL), create_coordinate_grids(WIDE, TALL, 2, TALL - 22 - RISE)
    across, down = (x > 2) & (x < 18), (y > 4) & (y < 18)
    # An arm runs past the frame, so that no outline is drawn across a join.
    top = across & down
    for side, arm in ((NORTH, y < 5), (SOUTH, y > 17)):
        top |= across & arm & bool(joins & side)
    for side, arm in ((WEST, x < 3), (EAST, x > 17)):
        top |= down & arm & bool(joins & side)
    if grade == 0:
        # Earth slumps, so its free corners are rounded.
        top &= sum(np.roll(top, (a, b), (0, 1)) for a in range(-2, 3) for b in range(-2, 3)) > 12
        top &= shift_mask(top, 1, 0) & shift_mask(top, -1, 0) | (y % 5 < 4)
    face, depth = shift_mask(top, 0, RISE) & ~top, y - 18
    (_draw_earth, _draw_masonry, _draw_bedrock)[grade](frame, top, face, x, y, depth)
    frame = add_outline(frame)
    frame[(x < 0) | (x > 20) | (y < 0) | ((y > 20) & bool(joins & SOUTH))] = 0
    if grade == 0:
        paste_picture(frame, parse_pixel_art(TURF), 5, 11)
        paste_picture(frame, parse_pixel_art(TURF)[:, ::-1][:, 2:], 13, 18)
    elif grade == 1:
        for left in (5, 14):
            stamp_picture(frame, parse_pixel_art("vvvvv\nvvvmm\nmmmmm\ntttss\nttssd\nttssd"), left, 17, DUSK)
    else:
        shards = [(SHARD, 13, 2)] * bool(joins & NORTH) + [(SHARD, 3, 13)] * bool(joins & WEST)
        shards += [(SHARD, 16, 11)] * bool(joins & EAST)
        for text, left, up in [*shards, (PRISM, 8, 7), (".C.\nCSB\nSBN\nSBN", 15, 19)]:
            stamp_picture(frame, parse_pixel_art(text), left, up)
    return frame


def _draw_earth(frame: Picture, top: Mask, face: Mask, x: Field, y: Field, depth: Field) -> None:
    """Cut sods, laid in courses."""
    for mask, down, height, letters in ((face, depth, 4, "bbuoo"), (top, y, 5, "uoaae")):
        course = np.floor(down / height)
        across, within = (x + course * 5 + 2) % 10 / 10, down % height / height
        light = 0.98 - np.hypot((across - 0.36) * 1.05, (within - 0.25) * 1.1) ** 1.3 * 1.35
        shade_by_keys(frame, mask, light + (generate_white_noise(x, y, 3) - 0.7) * 0.25, letters)


def _draw_masonry(frame: Picture, top: Mask, face: Mask, x: Field, y: Field, depth: Field) -> None:
    course = np.floor(depth / 3)
    shade_by_keys(
        frame, face, 0.55 - depth / 24 + generate_white_noise(x / 5 + course / 2, course, 1) * 0.4, "dst"
    )
    darken(frame, face & ((depth % 3 > 2) | ((x + course * 2) % 5 < 1)))
    course = np.floor(y / 5)
    shade_by_keys(
        frame,
        top,
        0.15 + generate_white_noise(x / 10 + course / 2, course, 2) * 0.4 + (y % 5 < 1) * 0.2,
        "tmv",
    )
    fill_by_key(frame, top & ((y % 5 > 4) | ((x + course * 5) % 10 < 1)), "s")
    _draw_bevel(frame, top, "vs")


def _draw_bedrock(frame: Picture, top: Mask, face: Mask, x: Field, y: Field, depth: Field) -> None:
    """The dark bed that crystal grows from."""
    shade_by_keys(frame, face, 0.85 - (x % 5) / 7 - depth / 22, "nNBS")
    number, dx, dy = generate_facets(x / 6, y / 5, 3)
    shade_by_keys(frame, top, 0.3 + number * 0.3 - (dx + dy) * 0.4, "nNNB")
    _draw_bevel(frame, top, "Sn")


def _draw_bevel(frame: Picture, top: Mask, letters: str) -> None:
    fill_by_key(frame, top & ~shift_mask(top, -1, 0), letters[1])
    fill_by_key(
        frame, top & ~(shift_mask(top, 1, 0) & shift_mask(top, 0, 1) & shift_mask(top, 0, -1)), letters[0]
    )


def draw_gate(iron: bool, upright: bool, opened: int) -> Picture:
    """`upright` is for a wall that runs north and south. The bars sink into the ground."""
    frame, tones = create_blank_picture(WIDE, TALL), "vmts" if iron else "eaou"
    post = parse_pixel_art(
        "\n".join([".11.", "1122", "1223", *["2334", "2334", "2334", "gaao"] * 3, "2344"]), tones
    )
    height = (13, 9, 5, 2)[opened]
    if upright:
        cap = parse_pixel_art(
            "\n".join(["11111112", "12222223", "12222223", *["23333344", "gggaaaoo"] * 2, "23333344"]), tones
        )
        stamp_picture(frame, cap, 8, 4)
        rails = ["121212", "232323", "344344"] if iron else ["112223", "122233", "vmmtts"]
        if opened < 3:
            stamp_picture(frame, parse_pixel_art("\n".join((rails * 5)[: height + 1]), tones), 9, 12)
        stamp_picture(frame, cap, 8, 25)
        return frame
    if iron:
        rows = [".1..1..1..1.", ".2..2..2..2.", "112112212223"] * 5
    else:
        rows = [".1..1..1..1.", *["124124124124"] * 2, "vmmmmlgtttts", *["234234234234"] * 5] * 2
        rows[9:] = ["mmtttttttsss", *["234234234234"] * 3]
    stamp_picture(frame, parse_pixel_art("\n".join(rows[:height]), tones), 6, 31 - height)
    for left in (2, 18):
        stamp_picture(frame, post, left, 16)
    return frame


def draw_plinth(letters: str) -> Picture:
    frame = create_blank_picture(WIDE, TALL)
    draw_lump(frame, 12, 27, 9, 6, letters[:3], 3)
    x, y = create_coordinate_grids(WIDE, TALL)
    darken(frame, (y > 27) & (x % 4 < 1))
    draw_lump(frame, 12, 23, 9, 5.5, letters[1:], 2.6)
    return frame


def draw_head(look: str, bearing: int, fired: bool) -> Picture:
    """Bearings run clockwise from east."""
    frame, x, y = create_centred_canvas(28)
    angle = bearing * 2 * np.pi / BEARINGS
    cos, sin = np.cos(angle), np.sin(angle)
    ahead, side = x * cos + y * 1.15 * sin + 2 * fired, y * 1.15 * cos - x * sin
    lit = -side * (cos - sin)
    if look == "cannon":
        girth = np.where(ahead < -3, np.sqrt(np.clip(20 - (ahead + 3) ** 2, 0, None)), 4.3 - (ahead + 3) / 9)
        tube = (np.abs(side) < girth + (ahead > 8)) & (ahead < 11)
        shade_by_keys(frame, tube, 0.5 + lit / 7, "ndstm")
        shade_by_keys(frame, tube & ((np.abs(ahead) < 1) | (ahead > 8)), 0.55 + lit / 7, "oagl")
        fill_by_key(frame, tube & (ahead > 9.5 - sin) & (np.abs(side) < 2) & (sin > -0.1), "k")
        return add_outline(frame)
    bow = 6 - side**2 / (22 if fired else 14)
    string = 2 if fired else -6 + np.abs(side) * 0.7
    shade_by_keys(frame, (np.abs(side) < 2) & (np.abs(ahead) < 8), 0.4 + lit / 4, "buo")
    shade_by_keys(frame, (np.abs(ahead - bow) < 1.4) & (np.abs(side) < 10), 0.75 - (x + y) / 24, "xrf")
    if not fired:
        fill_by_key(frame, (np.abs(side) < 0.7) & (ahead > -6) & (ahead < 9), "e")
        fill_by_key(frame, (np.abs(side) < (12.5 - ahead) * 0.55) & (ahead > 8), "w")
    frame = add_outline(frame)
    fill_by_key(frame, (np.abs(ahead - string) < 0.6) & (np.abs(side) < 9), "v")
    return frame


def draw_spire(phase: int) -> Picture:
    frame = draw_plinth("dstm")
    stamp_picture(frame, parse_pixel_art(SPIRE), 7, 11)
    stamp_picture(frame, parse_pixel_art(SHARD), 10, 3 + (0, 1, 2, 1)[phase])
    return frame


def draw_mine(lit: bool) -> Picture:
    frame = create_blank_picture(WIDE, TALL)
    x, y = create_coordinate_grids(WIDE, TALL, 12, 26)
    shade_by_keys(
        frame, np.hypot(x / 9, y / 6) + generate_noise(x / 2, y / 2, 1) * 0.3 < 1.15, 0.5 - y / 9, "buo"
    )
    draw_lump(frame, 12, 25, 6, 4, "dstmv")
    for across, down in ((5, 23), (18, 23), (8, 28), (15, 28)):
        stamp_picture(frame, parse_pixel_art("v"), across, down)
    stamp_picture(frame, parse_pixel_art(".11.\n1223", "lgf" if lit else "frx"), 10, 22)
    return frame


def draw_barrel(lit: bool) -> Picture:
    frame = create_blank_picture(WIDE, TALL)
    stamp_picture(frame, parse_pixel_art(BARREL), 6, 18)
    stamp_picture(frame, parse_pixel_art("..ww\n.w..\n.v.."), 11, 16)
    if lit:
        paste_picture(frame, parse_pixel_art("..g..\n.glg.\nglwlg\n.glg.\n..f.."), 12, 13)
    return frame


def generate_pictures() -> Iterator[tuple[str, Picture]]:
    yield (
        "outpost/walls",
        build_sheet([[draw_wall(grade, joins) for joins in range(16)] for grade in range(3)]),
    )
    gates = [
        [draw_gate(iron, direction, n) for direction in (False, True) for n in range(4)]
        for iron in (False, True)
    ]
    yield "outpost/gates", build_sheet(gates)
    cracks = [create_blank_picture(WIDE, TALL), create_blank_picture(WIDE, TALL)]
    for frame, text in zip(cracks, CRACKS, strict=True):
        paste_picture(frame, parse_pixel_art(text), 5, 18)
    bases = {"ballista": draw_plinth("uoaee"), "cannon": draw_plinth("dstmv")}
    bombs = [draw(lit) for draw in (draw_mine, draw_barrel) for lit in (False, True)]
    yield "outpost/fixtures", build_sheet([[*bases.values(), *map(draw_spire, range(4)), *bombs, *cracks]])
    rows = [[draw_head(look, n, fired) for n in range(BEARINGS)] for look in bases for fired in (False, True)]
    yield "outpost/heads", build_sheet(rows)
    for look, frame in bases.items():
        paste_picture(frame, draw_head(look, 14, False), -2, 6)
    icons = bases | {look: draw_wall(grade, 0) for grade, look in enumerate(("dirt", "stone", "crystal"))}
    icons |= {"wood-gate": gates[0][0], "iron-gate": gates[1][0], "mine": bombs[1], "barrel": bombs[3]}
    for look, frame in (icons | {"spire": draw_spire(2)[:28]}).items():
        yield f"outpost/icon-{look}", centre_picture(trim_picture(frame), 24)
