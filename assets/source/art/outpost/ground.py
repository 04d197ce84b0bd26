"""The plateau by day and by night. It is a margin larger than the screen all round, to allow for shake."""

from collections.abc import Iterator

import numpy as np

from orbkeeper.modes.outpost import field
from source.art.defenders.paint import (
    compute_distance_field,
    create_coordinate_grids,
    darken,
    fill_by_key,
    generate_facets,
    generate_noise,
    generate_white_noise,
    parse_pixel_art,
    recolor,
    shade_by_keys,
    shift_mask,
    stamp_picture,
)
from source.art.defenders.props import BOULDERS, COLUMN, CRYSTALS, draw_pine
from source.art.pixels import Field, Mask, Picture, create_blank_picture, paste_picture

MARGIN = 4
WIDE, TALL = field.WIDTH + 2 * MARGIN, field.HEIGHT + 2 * MARGIN
X, Y = create_coordinate_grids(WIDE, TALL, MARGIN, MARGIN)
TRAILS = (
    [(-9, 168), (50, 176), (110, 200), (170, 204), (230, 190), (290, 196)],
    [(650, 196), (590, 186), (530, 166), (470, 170), (420, 190), (350, 196)],
    [(338, -9), (336, 36), (318, 74), (322, 116), (336, 160)],
    [(300, 370), (304, 322), (326, 284), (330, 246), (318, 206)],
)
# Where the ship came down.
FURROW = [(70, 92), (150, 116), (220, 146), (290, 180)]
# Across and down, and then a radius or the flowers' colours.
COURTS = ((468, 268, 50), (150, 272, 30), (470, 84, 30))
BEDS = ((84, 250, "wl"), (236, 280, "Kw"), (246, 78, "lg"), (396, 108, "wl"), (556, 130, "Kw"),
        (392, 300, "lg"), (562, 240, "Cw"), (96, 146, "Cw"))  # fmt: skip
# Across and foot, and for a pine its height.
PINES = (
    (8, 52, 44), (34, 40, 36), (58, 33, 28), (20, 76, 38), (2, 100, 40), (28, 104, 24), (9, 126, 28),
    (96, 33, 22), (204, 33, 26), (222, 35, 19), (420, 33, 24), (520, 35, 27), (540, 38, 20),
    (632, 70, 40), (612, 82, 27), (636, 108, 42), (618, 126, 30), (634, 146, 24),
    (6, 236, 30), (24, 256, 34), (4, 280, 44), (26, 292, 24), (634, 246, 32), (616, 268, 28), (633, 290, 40),
    (150, 340, 19), (478, 341, 20),
)  # fmt: skip
ROCKS = ((0, 24, 146), (1, 34, 150), (0, 150, 36), (1, 163, 38), (0, 616, 222), (1, 608, 300), (0, 226, 336),
         (1, 238, 338), (1, 392, 334), (0, 470, 37), (1, 270, 34), (1, 14, 204), (0, 100, 331))  # fmt: skip
_DAY = "ILFPeaoubwvmtsdnCSBNlgfKOqp"
_DARK = "FPnksdnnktssdnnksdnntsddUdd"
_LAMP = "LFPnaoubkvmtsdnkCSBNeaoOVuo"


def draw_prop(picture: Picture, part: Picture, across: int, foot: int) -> None:
    height, width = part.shape[:2]
    x, y = X - across - width * 0.3, Y - foot
    darken(picture, np.hypot(x / (width * 0.65), (y - x * 0.12) / (1.5 + width * 0.17)) < 1)
    stamp_picture(picture, part, across - width // 2 + MARGIN, foot - height + MARGIN)


def scatter_sprites(picture: Picture, where: Mask, count: int, parts: list[Picture], seed: int) -> None:
    ys, xs = np.nonzero(where)
    for index, pick in enumerate(np.random.default_rng(seed).integers(len(xs), size=count)):
        paste_picture(picture, parts[index % len(parts)], int(xs[pick]), int(ys[pick]))


def draw_paving(picture: Picture, where: Mask, across: int, down: int, radius: int, seed: int) -> None:
    """A round floor that the grass has half taken. It lies flat, since anything may be built on it."""
    x, y = X - across, (Y - down) * 1.45
    far = np.hypot(x, y)
    ring = far // 10
    stone = np.floor(np.arctan2(y, x) / np.pi * (1 + ring * 3) + ring * 0.4) * (ring > 0) + ring * 50
    luck = generate_white_noise(stone, 0, seed)
    laid = (
        where
        & (far < radius)
        & (luck > far / radius * 0.6 - 0.15)
        & (generate_noise(X / 7, Y / 5, seed) < 0.72)
    )
    laid &= (stone == np.roll(stone, 1, axis=1)) & (stone == np.roll(stone, 1, axis=0))
    fill_by_key(picture, where & shift_mask(laid, 0, 1), "F")
    shade_by_keys(
        picture,
        laid,
        luck * 0.5 + generate_noise(X / 3, Y / 2, 4) * 0.3 + ~shift_mask(laid, 0, 1) * 0.4,
        "ttmm",
        0.6,
    )


def draw_meadow(picture: Picture) -> None:
    blades = (generate_noise(X / 1.3, Y / 3.2, 9, 1) - 0.5) * 0.11
    lush = generate_noise(X / 70, Y / 44, 2, 3) + blades
    rim = np.clip(np.maximum(np.abs(X - 320) / 320, np.abs(Y - 184) / 172) - 0.74, 0, 1)
    fill_by_key(picture, X > -99, "L")
    # Shade is drawn as blades, since a solid patch of it looks like a hole.
    stalks = generate_white_noise(X, (Y + X % 2) / 2, 5)
    fill_by_key(picture, stalks < (0.3 - lush + rim * 1.5) * 2.2, "F")
    fill_by_key(picture, stalks < (0.42 - generate_noise(X / 90 + Y / 140, Y / 50, 12)) * 3.2, "F")
    sun = lush - rim * 1.2 + (0.5 - X / 640 - Y / 720) * 0.1
    fill_by_key(picture, (stalks > 1 - (sun - 0.5) * 3) & ((X + Y // 3) % 3 < 1), "I")

    gap: Field = np.minimum.reduce(
        [compute_distance_field(X, Y * 1.15, [(x, y * 1.15) for x, y in t]) for t in TRAILS]
    )
    gap = gap + (generate_noise(X / 16, Y / 12, 5) - 0.5) * 11 + blades * 26
    crater = np.hypot((X - 322) / 66, (Y - 190) / 31) + (generate_noise(X / 9, Y / 6, 6) - 0.5) * 0.3 + blades
    earth = (gap < 7) | (crater < 1)
    furrow = (
        compute_distance_field(X, Y, FURROW)
        + (generate_noise(X / 6, Y / 4, 8) - 0.5) * 6
        - np.clip(X - 90, 0, 200) / 19
    )
    earth |= furrow < 0
    tufts = [
        parse_pixel_art(text)
        for text in ("F.F\n.F.", "F..F\nF.F.\n.FF.", "I.I\n.I.", "..I\nI.I\nFIF", "F\nF")
    ]
    scatter_sprites(picture, ~earth, 620, tufts, 1)
    shade_by_keys(
        picture, earth, 0.5 + generate_noise(X / 8, Y / 3, 7) * 0.55 - np.clip(gap - 3, 0, 3) / 16, "ooa"
    )
    # The keel's grooves run along it.
    grooves = generate_noise(
        X / 40, (Y - np.interp(X, [x for x, _ in FURROW], [y for _, y in FURROW])) / 1.4, 3, 1
    )
    shade_by_keys(picture, furrow < 0, grooves * 0.9 + np.clip(furrow + 3, 0, 3) / 9, "buoo")
    shade_by_keys(
        picture, crater < 0.86, 0.3 + crater * 0.75 + (generate_noise(X / 9, Y / 1.6, 4) - 0.5) * 0.6, "uuo"
    )
    fill_by_key(picture, earth & ~shift_mask(earth, 0, 1), "u")
    fill_by_key(picture, ~earth & shift_mask(earth, 0, -1), "F")
    scatter_sprites(
        picture, gap < 5, 110, [parse_pixel_art(text) for text in ("ea\nou", "e", "oo", "vm\nts")], 2
    )
    planks = [
        parse_pixel_art(text)
        for text in ("ea....\nuoaa..\n.Fuuoa\n...FFu", "eaaaaao\nuuuuuuF", "..ea\neaou\nuuF.")
    ]
    rags = [parse_pixel_art("rree.\nxrrea\n.xxaF"), parse_pixel_art(".SB\nBBN\nNF.")]
    scatter_sprites(picture, (furrow > 1) & (furrow < 20) & (X > 130), 22, planks + rags, 4)
    for seed, (across, down, radius) in enumerate(COURTS):
        draw_paving(picture, ~earth, across, down, radius, seed)
    grass = (gap > 12) & (crater > 1.2) & (furrow > 5) & (picture[..., 1] > picture[..., 2])
    clover = [
        parse_pixel_art(".II.\nILLI\nFLLF\n.FF."),
        parse_pixel_art("I.I.I\n.LIL.\nFFLFF"),
        parse_pixel_art(".I..\nILFI\n.FLF\n..F."),
    ]
    scatter_sprites(picture, grass & (generate_noise(X / 34, Y / 22, 14) > 0.68), 330, clover, 6)
    for seed, (across, down, petals) in enumerate(BEDS):
        bed = np.hypot((X - across) / 30, (Y - down) / 14) + generate_noise(X / 8, Y / 6, seed) < 1.4
        scatter_sprites(
            picture,
            bed & grass,
            34,
            [parse_pixel_art(".1.\n121\nF1F\n.F.", petals), parse_pixel_art("1\nF", petals)],
            seed,
        )
    slabs = [
        parse_pixel_art(".vmm.\nmmmtt\nFtssF"),
        parse_pixel_art("vm.\nmts\nFFF"),
        parse_pixel_art("..vvm..\n.mmmmt.\nmmtttss\nFFFFFFF"),
    ]
    scatter_sprites(picture, (gap > 14) & (crater > 1.3), 20, slabs, 8)


def draw_crags(picture: Picture, mask: Mask, light: Field) -> None:
    number, dx, dy = generate_facets(X / 13, Y / 21, 5)
    shade_by_keys(picture, mask, light + (number - 0.5) * 0.3 - dx * 0.32 - dy * 0.12, "ndstmv")
    darken(picture, mask & (number != np.roll(number, 1, axis=1)))


def draw_valley(picture: Picture, mask: Mask) -> None:
    """Far ranges and a sea of cloud, seen past the edge."""
    shade_by_keys(picture, mask, np.where(Y < 100, 0.4 + Y / 50, 0.95 - (Y - 300) / 90), "BSSC", 0.7)
    ridge = 4 + np.abs((X + generate_noise(X / 7, Y / 5, 2) * 8) % 46 - 23) * 0.9
    far = mask & (ridge < Y) & (Y < 100)
    shade_by_keys(
        picture, far, 0.2 + (X % 46 < 19) * 0.35 + (12 + generate_noise(X / 3, Y, 1) * 6 > Y) * 0.5, "tmvw"
    )
    for row, base in enumerate((30, 40, 326, 340, 354)):
        crest = base - np.abs(np.sin(X / 11 + row * 2)) * 5 - generate_noise(X / 20, Y * 0, row) * 7
        shade_by_keys(picture, mask & (crest < Y) & (crest + 15 > Y), 1 - (Y - crest) / 15, "SCww", 0.6)


def draw_edges(picture: Picture) -> None:
    ragged = (generate_noise(X / 13, Y * 0, 3) - 0.5) * 8
    # To the north the mountain goes on up, but for a gap that the trail comes down.
    foot = np.interp(X, [0, 90, 300, 322, 352, 372, 550, 590], [34, 27, 26, -9, -9, 26, 28, -9]) + ragged
    darken(picture, (foot + 5 > Y) & (foot > 0))
    draw_crags(picture, foot > Y, 0.72 - Y / 90)
    fill_by_key(picture, (foot > Y) & (foot - 1.5 < Y), "n")
    ledge = (foot - 20 + ragged > Y) & (foot > 20)
    shade_by_keys(picture, ledge, generate_noise(X / 4, Y / 2, 1), "FLLI")
    fill_by_key(picture, shift_mask(ledge, 0, 1) & ~ledge, "P")
    brink = np.interp(X, [560, 584, 612, 644], [-9, 22, 36, 46]) + ragged / 2
    draw_valley(picture, (brink > Y) & (foot < Y))
    fill_by_key(picture, (np.abs(Y - brink) < 1) & (foot < Y), "I")

    lip = np.interp(
        X, [0, 30, 70, 130, 300, 510, 570, 610, 640], [296, 308, 330, 343, 346, 343, 330, 309, 298]
    )
    lip = lip + ragged * 0.7
    draw_crags(picture, lip < Y, 0.7 - (Y - lip) / 52)
    draw_valley(
        picture,
        lip + 24 + generate_noise(X / 5, Y * 0, 8) * 14 - np.clip(np.abs(X - 320) - 280, 0, 40) / 4 < Y,
    )
    turf = lip + 1 + generate_noise(X / 2, Y * 0, 6) * 4
    fill_by_key(picture, (lip < Y) & (turf + 2 > Y), "b")
    fill_by_key(picture, (lip < Y) & (turf > Y), "F")
    fill_by_key(picture, np.abs(Y - lip) < 0.7, "I")
    for step in range(5):
        paste_picture(
            picture,
            parse_pixel_art("eeeeeeeeaaaaaaaa\naooooooooooooouu\nbbbbbbbbbbbbbbbb"),
            297 - step,
            346 + step * 4,
        )


def draw_props(picture: Picture) -> None:
    props = [(parse_pixel_art(BOULDERS[kind]), across, foot) for kind, across, foot in ROCKS]
    props += [
        (parse_pixel_art(COLUMN), across, foot)
        for across, foot in ((312, 36), (362, 36), (282, 341), (326, 342))
    ]
    props += [
        (parse_pixel_art(CRYSTALS[n % 2], "VOK"), *at)
        for n, at in enumerate(((124, 34), (446, 33), (548, 330)))
    ]
    for seed, (across, foot, height) in enumerate(PINES):
        tree = draw_pine(height, seed)
        recolor(tree, tree[..., 3] > 0, "mv", "LI")
        props.append((tree, across, foot))
    for part, across, foot in sorted(props, key=lambda prop: prop[2]):
        draw_prop(picture, part, across, foot)


def draw_night(by_day: Picture) -> Picture:
    picture = by_day.copy()
    far = np.hypot((X - 320) / 112, (Y - 184) / 76) + (generate_noise(X / 1.5, Y / 3, 9, 1) - 0.5) * 0.1
    checks = (np.floor(X) + np.floor(Y)) % 2 == 0
    lamplit = (far < 0.84) | ((far < 1) & checks)
    recolor(picture, lamplit, _DAY, _LAMP)
    recolor(picture, ~lamplit, _DAY, _DARK)
    # The moon catches what stands up from the grass.
    props = create_blank_picture(WIDE, TALL)
    draw_props(props)
    recolor(props, props[..., 3] > 0, "ILFPvmtsdKOV", "BFPnmtsdnOVU")
    paste_picture(picture, props, 0, 0)
    return picture


def draw_pool() -> Picture:
    """White, to be tinted and added. Its edge steps down, as a pixel artist would draw it."""
    picture, (x, y) = create_blank_picture(80, 56), create_coordinate_grids(80, 56, 40, 28)
    far = np.hypot(x / 40, y / 28) + (np.floor(x) + np.floor(y)) % 2 * 0.07
    fill_by_key(picture, far < 1, "w")
    picture[..., 3] = np.clip(np.ceil((1 - far) * 4), 0, 3) * 85
    return picture


def generate_pictures() -> Iterator[tuple[str, Picture]]:
    by_day = create_blank_picture(WIDE, TALL)
    draw_meadow(by_day)
    draw_edges(by_day)
    darken(by_day, np.hypot((X - 330) / 46, (Y - 199) / 9) < 1)
    draw_props(by_day)
    yield "outpost/day", by_day
    yield "outpost/night", draw_night(by_day)
    yield "outpost/pool", draw_pool()
