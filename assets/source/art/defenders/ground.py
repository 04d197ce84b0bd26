"""The summit: cliffs, turf and snow, with the court, the wreck and the tower set on it."""

from collections.abc import Iterator
from random import Random

import numpy as np

from source.art.defenders import props
from source.art.defenders.court import CENTRE, RADIUS, paint_court
from source.art.defenders.paint import (
    HEIGHT,
    WIDTH,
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
)
from source.art.defenders.tower import paint_bridge, paint_tower
from source.art.defenders.wreck import paint_wreck
from source.art.pixels import Mask, Picture, add_outline, create_blank_picture, paste_picture

# The middle of each bowl, where its fire starts.
BRAZIERS = ((154, 72), (486, 72), (154, 276), (486, 276))
POLES = ((503, 178), (198, 40), (442, 40))
# Level ground beyond the court, as ellipses: x, y and both radii.
LEDGES = (
    (88, 218, 78, 34),
    (136, 190, 34, 76),
    (154, 90, 27, 19),
    (486, 90, 27, 19),
    (156, 290, 28, 20),
    (484, 290, 28, 20),
    (196, 44, 30, 18),
    (444, 44, 30, 18),
    (494, 176, 20, 44),
    (606, 196, 46, 26),
    (200, 326, 30, 22),
    (440, 326, 30, 22),
)
PINES = (
    (178, 52, 34), (216, 28, 26), (168, 62, 22), (463, 52, 32), (424, 28, 24), (473, 62, 20),
    (137, 122, 30), (135, 96, 22), (503, 100, 26), (498, 134, 22), (128, 268, 24),
    (634, 216, 32), (622, 221, 20), (184, 334, 36), (203, 346, 26), (456, 334, 34), (438, 346, 24),
)  # fmt: skip


def create_plateau_mask() -> Mask:
    x, y = create_coordinate_grids(WIDTH, HEIGHT)
    inside = RADIUS + 11 - np.hypot(x - CENTRE[0], y - CENTRE[1])
    for across, down, width, depth in LEDGES:
        inside = np.maximum(
            inside, (1 - np.hypot((x - across) / width, (y - down) / depth)) * min(width, depth)
        )
    return np.asarray(inside + (generate_facets(x / 11, y / 7, 3)[0] - 0.5) * 5 > 0)


def draw_cliffs(picture: Picture, top: Mask) -> None:
    x, y = create_coordinate_grids(WIDTH, HEIGHT)
    drop = y - np.maximum.accumulate(np.where(top, y, -1000), axis=0)
    cell, across, down = generate_facets(x / 11, y / 30, 5)
    # The spur is undercut, which leaves the valley in view beneath it.
    limit = np.interp(x, [8, 40, 80, 112, 130, 504, 516, 560, 578], [8, 26, 42, 70, 200, 200, 50, 40, 200])
    sheer = (drop > 0) & (drop < limit * (0.75 + generate_noise(x / 5, x * 0, 2) * 0.5))
    # Slabs jut out by different amounts, or the sides would be ruler straight.
    jut = np.minimum((generate_facets(x / 7, y / 15, 8)[0] * 7).astype(int), np.where(drop < 900, drop, 9))
    face = sheer.copy()
    for step in range(1, 7):
        face |= (shift_mask(face, 1, 0) | shift_mask(face, -1, 0)) & (jut >= step) & ~top & (y > 100)
    drop = np.where(sheer, drop, 30)
    slope = np.interp(x, [130, 300, 520, 560, 640], [0.16, 0.06, -0.06, 0.2, -0.12])
    light = 0.5 + slope + (cell - 0.5) * 0.3 + np.where(across + down * 0.3 < 0, 0.13, -0.13) - drop / 300
    shade_by_keys(picture, face, light, "kndstq")
    darken(picture, face & ((cell != np.roll(cell, -1, 1)) | (cell != np.roll(cell, -1, 0))))
    shelf = face & (cell != np.roll(cell, 2, 0)) & (cell > 0.55) & (np.abs(across) < 0.35) & (drop > 6)
    shade_by_keys(picture, shelf, light, "sstmv")
    recolor(picture, face & ~shift_mask(face | top, 1, 0), "ndst", "sttq")
    darken(picture, face & (drop < 5))
    fill_by_key(picture, face & (drop < 1 + generate_noise(x / 2.5, x * 0, 9) ** 2 * 9), "P")


def draw_turf(picture: Picture, top: Mask) -> None:
    x, y = create_coordinate_grids(WIDTH, HEIGHT)
    light = generate_noise(x / 15, y / 9, 21, 3) + (generate_white_noise(x, y / 2, 2) - 0.5) * 0.14
    shade_by_keys(picture, top, light + 0.05 - (x - 320) / 3000, "PPFF")
    edge = top & ~(shift_mask(top, 1, 0) & shift_mask(top, 0, 1) & shift_mask(top, 0, -1))
    fill_by_key(picture, edge, "F")
    fill_by_key(picture, edge & (generate_noise(x / 6, y / 6, 4) > 0.4 + x / 2400), "L")
    rng = Random(3)
    for index in range(1500):
        across, down = rng.randrange(WIDTH - 5), rng.randrange(HEIGHT - 4)
        if top[down : down + 4, across : across + 5].all():
            part = (
                parse_pixel_art(props.TUFT) if index % 5 else parse_pixel_art(props.FLOWER, rng.choice("qmV"))
            )
            paste_picture(picture, part, across, down)


def draw_snow(picture: Picture, top: Mask) -> None:
    x, y = create_coordinate_grids(WIDTH, HEIGHT)
    far = np.hypot(x - CENTRE[0], y - CENTRE[1])
    depth = generate_noise(x / 26, y / 15, 33, 2) + np.minimum(far - 180, 0) / 40 + (180 - y) / 1500
    depth += (generate_noise(x / 6, y / 1.7, 5) - 0.5) * 0.2
    for across, down in BRAZIERS:
        depth -= np.maximum(1 - np.hypot(x - across, y - down - 12) / 34, 0)
    drift = top & (depth > 0.57)
    fill_by_key(picture, top & (depth > 0.52) & (generate_white_noise(x / 2, y, 6) > 0.72), "s")
    darken(picture, shift_mask(drift, 1, 1) & top)
    fill_by_key(picture, drift, "t")
    fill_by_key(picture, drift & shift_mask(drift, -1, -1), "m")
    crest = top & (depth > 0.67)
    fill_by_key(picture, crest & ~shift_mask(crest, 1, 2), "v")
    fill_by_key(picture, drift & shift_mask(crest, 1, 1) & ~crest, "t")


def draw_props(picture: Picture) -> None:
    things = [(props.draw_pine(height, across), across, foot) for across, foot, height in PINES]
    things += [(parse_pixel_art(props.BRAZIER), across, down + 13) for across, down in BRAZIERS]
    things += [(props.draw_pole(), across, foot) for across, foot in POLES]
    things += [
        (parse_pixel_art(props.COLUMN), *place) for place in ((244, 17), (396, 17), (176, 306), (464, 306))
    ]
    for kind, across, foot, colors in (
        (0, 140, 146, "NBS"), (1, 146, 112, "NBS"), (0, 492, 234, "UVO"), (1, 486, 248, "UVO"),
        (1, 580, 214, "UVO"), (0, 226, 348, "NBS"), (1, 414, 350, "NBS"), (1, 494, 114, "NBS"),
        (1, 22, 222, "UVO"),
    ):  # fmt: skip
        things.append((parse_pixel_art(props.CRYSTALS[kind], colors), across, foot))
    for kind, across, foot in ((0, 140, 298), (1, 502, 296), (1, 166, 304), (0, 600, 219), (1, 504, 152)):
        things.append((parse_pixel_art(props.BOULDERS[kind]), across, foot))
    things.append((parse_pixel_art(props.PEDESTAL), CENTRE[0], 213))
    for part, across, foot in sorted(things, key=lambda thing: thing[2]):
        props.draw_prop(picture, part, across, foot)


def draw_firelight(picture: Picture) -> None:
    x, y = create_coordinate_grids(WIDTH, HEIGHT)
    for across, down in BRAZIERS:
        dx, dy = x - across, (y - down - 12) * 1.5
        far = np.hypot(dx, dy)
        recolor(picture, far + generate_white_noise(x, y / 2, 4) * 12 < 31, "PF", "FL")
        fill_by_key(picture, np.hypot(dx, dy - 3) < 14.5, "n")
        shade_by_keys(picture, far < 14, 1.1 - far / 18 - (dx + dy) / 70, "suqa")
        darken(picture, (far < 14) & (np.arctan2(dy, dx) % 0.785 < 0.1))


def draw_ground() -> Picture:
    picture = create_blank_picture(WIDTH, HEIGHT)
    top = create_plateau_mask()
    draw_cliffs(picture, top)
    draw_turf(picture, top)
    picture = add_outline(picture)
    paint_court(picture)
    draw_snow(picture, top)
    draw_firelight(picture)
    paint_bridge(picture)
    paint_tower(picture)
    paint_wreck(picture)
    draw_props(picture)
    return picture


def generate_pictures() -> Iterator[tuple[str, Picture]]:
    yield "defenders/ground", draw_ground()
