"""Shots, blasts, puffs, rubble, pointers and wildlife."""

from collections.abc import Iterator

import numpy as np

from orbkeeper.graphics.palette import ICE
from source.art import hero
from source.art.defenders.paint import (
    create_centred_canvas,
    fill_by_key,
    generate_noise,
    parse_pixel_art,
    shade_by_keys,
)
from source.art.outpost.forms import centre_picture, draw_badge, trim_picture
from source.art.pixels import Picture, add_outline, build_sheet, create_blank_picture, paste_picture

BOOMERANG = "1111124...\n12222334..\n.333.1234.\n......123.\n......123.\n......123.\n......443.\n.......3.."
# In the order of `ShotLook`, pointing right.
SHOTS = (
    (".wv.\nwvvm\nvvmt\n.mt.", ""),
    ("ww.......v..\n.reeeeeeewww\nww.......v..", ""),
    (BOOMERANG, "eaor"),
    (BOOMERANG, "wCSB"),
    ("fgllw", ""),
    ("....lw.\n...e...\n.IILL..\nIlILLF.\nggllga.\nILLLFF.\n.LLFF..", ""),
    (".......C....\nB..SS.CwwC..\n.SS..CwwwwwC\n...B..CwwC..\n.......C....", ""),
    ("....rr......\n.fglwwwwvfr.\nfglwvvvvmrrx\n....xx......", ""),
    (".vmt.\nvwmts\nmmtsd\nttsdd\n.sdd.", ""),
)
CHIP = ".112.\n11223\n22233\n.233."
PLINK = "wvvvm\nwvmmt\nvmmtt\n.mtt.\n..t.."
SPIRIT = ".wwv.\nwwwwv\nwkwkv\nwwwvv\nw.v.v"
HARES = (
    "....w.w.\n....w.q.\n....eee.\n.eeeekea\nweeeaaa.\n.aaoao..",
    "........\n....ww..\n.eee.qw.\nweeeeee.\n.eaaaeka\n.aaoao..",
    "...ww...\n.....eee\n..eeeeke\nweeeaaa.\n.aa...a.\na.......",
    "...ww...\n.....eee\nweeeeeke\n.eeaaaa.\naa.....a\n........",
)
WINGS = ("ll.ll\nlgugl\n.g.g.", ".l.l.\n.gug.\n.....", "..l..\n..u..\n.....", ".l.l.\n.gug.\n.....")


def draw_blast(age: int, letters: str) -> Picture:
    """A ball of fire that hollows into smoke. It fills its frame, which is scaled to the true radius."""
    frame, x, y = create_centred_canvas(72)
    billow = generate_noise(x / 8, y / 8 + age * 0.25, 3)
    far = np.hypot(x, y) / 36 / (0.62, 0.9, 1, 1, 1, 1)[age] + billow * 0.2 - 0.02
    hollow = (-1, -1, 0.25, 0.5, 0.66, 0.8)[age] + (billow - 0.5) * 0.7
    heat = 1.4 - far * 0.7 - age * 0.17 + (billow - 0.5) * 0.6
    shade_by_keys(frame, (far < 1) & (far > hollow) & (billow > (age - 2) * 0.15), heat, letters)
    return frame


def draw_smoke(age: int) -> Picture:
    frame, x, y = create_centred_canvas(16)
    far = np.hypot(x, y) + generate_noise(x / 3 + age * 0.4, y / 3, 2) * 2.5
    cloud = (far < (3.6, 5, 6, 6.6, 6.8, 6.8)[age]) & (generate_noise(x / 2.5, y / 2.5, 6) > (age - 2) * 0.2)
    shade_by_keys(frame, cloud, 0.7 - (x + y) / 14 - age * 0.06, "tmvw")
    return frame


def draw_star(age: int) -> Picture:
    frame, x, y = create_centred_canvas(16)
    x, y = np.abs(x - 0.5), np.abs(y - 0.5)
    size = (4, 7, 5.5, 3.5, 2.5, 1)[age]
    far = (np.sqrt(x) + np.sqrt(y)) ** 2 / size
    shade_by_keys(frame, far < 1.1, 1.2 - far * 0.7, "glw")
    return frame


def draw_fire(age: int) -> Picture:
    frame, x, y = create_centred_canvas(16)
    sway = x - np.sin(y * 0.7 + age * np.pi / 3) * (5 - y) / 7
    heat = 1 - np.hypot(sway / np.clip((y + 8) / 3, 0.1, 3.6), (y - 1.5) / np.where(y > 1.5, 3.5, 9))
    shade_by_keys(frame, heat > 0, heat * 1.4, "rfgl")
    return frame


def draw_frost(age: int) -> Picture:
    frame = create_blank_picture(16, 16)
    for index, (x, y) in enumerate(((1, 8), (6, 10), (12, 8))):
        paste_picture(frame, parse_pixel_art(".1.\n1CS\nCSB", "w" if age // 2 == index else "C"), x, y)
    return frame


def fade_picture(picture: Picture, age: int) -> Picture:
    ys, xs = np.indices(picture.shape[:2])
    picture[((xs + ys) % 2 == 0) & (age > 3) | (ys % 2 == 0) & (age > 4)] = 0
    return picture


def draw_hex(phase: int) -> Picture:
    frame, x, y = create_centred_canvas(16)
    far = np.hypot(x, y) / (5 + 1.8 * np.cos(np.arctan2(y, x) * 4 + phase * np.pi / 2))
    shade_by_keys(frame, far < 1, 1.25 - far, "LIlw")
    paste_picture(frame, parse_pixel_art("P..P\nP..P\n....\n.PP."), 6, 6)
    return add_outline(frame)


def draw_signs() -> list[Picture]:
    reticle, x, y = create_centred_canvas(26)
    fits, barred, spot = (create_blank_picture(26, 26) for _ in range(3))
    across, down = np.abs(x - 0.5), np.abs(y - 0.5)
    fill_by_key(reticle, (across * down == 0) & (across + down > 2) & (across + down < 6), "w")
    fill_by_key(spot, (across == down) & (across < 4), "l")
    outer, inner = np.maximum(np.abs(x), np.abs(y)), np.minimum(np.abs(x), np.abs(y))
    shade_by_keys(fits, (outer > 10) & (outer < 12) & (inner > 5), outer - 10.5, "wI")
    shade_by_keys(barred, (outer - inner < 2) & (outer < 7), 0.6 - y / 12, "rfp")
    typed_signs = (
        "..wI..\n..II..\nwIIIIL\nIIILLL\n..IL..\n..LL..",
        "...w...\n..wlg..\n.wllgg.\nwlllggf\n..lgf..\n..lgf..\n..gff..",
        "..w.v..\n.wvvvm.\nwvm.mmt\n.v...t.\nvmm.tts\n.mttts.\n..t.s..",
        "..K..\n.KwO.\nKwKOV\nKKOOV\nKOOVV\nOOVVU\n.OVU.\n..U..",
    )
    return [
        *map(add_outline, (reticle, fits, barred)),
        *(draw_badge(text, 26) for text in typed_signs),
        add_outline(spot),
    ]


def generate_pictures() -> Iterator[tuple[str, Picture]]:
    ages = range(6)
    shots = [draw_badge(text, 16, swap) for text, swap in SHOTS]
    # A pellet and a spark are light, and have no outline.
    for index in (4, 6):
        shots[index] = centre_picture(parse_pixel_art(SHOTS[index][0]), 16)
    yield "outpost/shots", build_sheet([shots])
    yield "outpost/hex", build_sheet([[draw_hex(phase) for phase in range(4)]])
    yield (
        "outpost/blast",
        build_sheet([[draw_blast(age, tones) for age in ages] for tones in ("sxrfglw", "UUVOIlw")]),
    )
    puffs = [
        [draw_smoke(age) for age in ages],
        [draw_star(age) for age in ages],
        [fade_picture(draw_badge(PLINK, 16), age) for age in ages],
        [draw_fire(age) for age in ages],
        [draw_frost(age) for age in ages],
        [fade_picture(centre_picture(parse_pixel_art(SPIRIT), 16), age + 1) for age in ages],
    ]
    yield "outpost/puffs", build_sheet(puffs)
    chips = [parse_pixel_art(CHIP, tones) for tones in ("aou", "vms", "CSB")] + [
        parse_pixel_art("eeeaaa\n.aooou")
    ]
    yield (
        "outpost/rubble",
        build_sheet([[add_outline(centre_picture(np.rot90(c, -n), 8)) for n in range(4)] for c in chips]),
    )
    yield "outpost/signs", build_sheet([draw_signs()])
    yield "outpost/scrap", trim_picture(draw_signs()[5])
    poses = dict(hero.generate_pictures())["hero"]
    rim = add_outline(poses, ICE)
    rim[poses[..., 3] > 0] = 0
    yield "outpost/hero-rim", rim
    butterflies = [centre_picture(parse_pixel_art(text), 12) for text in WINGS]
    yield "outpost/wildlife", build_sheet([butterflies, [draw_badge(text, 12) for text in HARES]])
