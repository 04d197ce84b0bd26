"""What lies behind each cliff: a sky, a far range, the nearer hills, and clouds."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

import numpy as np

from source.art.defenders.paint import (
    HEIGHT,
    WIDTH,
    create_coordinate_grids,
    draw_pixel,
    fill_by_key,
    generate_noise,
    get_opaque_mask,
    parse_pixel_art,
    parse_ramp,
    shade_by_keys,
    shift_mask,
)
from source.art.defenders.sky import CHAPEL, COTTAGES, draw_peak
from source.art.pixels import Picture, build_sheet, create_blank_picture, paste_picture
from source.art.scenery.nature import draw_wooded_hill

FAR_HEIGHT, NEAR_HEIGHT = 230, 120


class Air(NamedTuple):
    # The sky runs from overhead to the horizon; the others from shadow to light.
    sky: str
    cloud: str
    # Rock, snow and haze of the farther range, then of the nearer.
    ranges: tuple[tuple[str, str, str], tuple[str, str, str]]
    # From the haze down to the valley floor.
    valley: str
    # Two hills' trees, from light to shadow. Without them there is a sea of cloud.
    woods: tuple[str, ...] = ()


AIRS = {
    "meadow": Air("BSSSCCep", "mvww", (("mv", "vw", "v"), ("tm", "ve", "m")), "mtL", ("ILF", "LFP")),
    "windy": Air("NBBSSvvw", "mvww", (("mv", "vw", "v"), ("st", "mw", "m")), "mtm"),
    "night": Air("nnUUVqqp", "Usqp", (("Us", "sq", "s"), ("nU", "sp", "U")), "Udd", ("sdn", "Unk")),
    "aurora": Air("kknnnPNN", "ndsB", (("dN", "sB", "N"), ("nd", "BS", "d")), "dNd"),
}
# Each is x, y and height.
PEAKS = (
    [(x, 22 + x * 7 % 19, 52) for x in range(-10, 660, 47)],
    [(20, 44, 84), (104, 66, 62), (230, 50, 76), (330, 70, 60), (440, 56, 70), (548, 62, 68), (622, 36, 92)],
)


def draw_curtains(picture: Picture) -> None:
    x, y = create_coordinate_grids(WIDTH, HEIGHT)
    for seed, (level, tones) in enumerate(((82, "nUUVO"), (136, "nPFLIC"))):
        hem = level + np.sin(x / 44 + seed * 2) * 20 + np.sin(x / 17 + seed) * 6
        rays = 26 + generate_noise(x / 3, x * 0, seed) * 62
        glow = np.where(y < hem, (1 - (hem - y) / rays).clip(0) ** 1.5, 1 - (y - hem) / 5)
        shade_by_keys(picture, glow > 0.12, glow * 0.88, tones, 0.8)


def draw_sky(scene: str) -> Picture:
    picture = create_blank_picture(WIDTH, HEIGHT)
    x, y = create_coordinate_grids(WIDTH, HEIGHT)
    light = y / 215 + (generate_noise(x / 80, y / 4, 3) - 0.5) * 0.1 + np.exp(-((x / 260) ** 2)) * 0.08
    shade_by_keys(picture, y > 0, light, AIRS[scene].sky, 0.6)
    random = Random(4)
    if scene in ("night", "aurora"):
        for _ in range(300):
            draw_pixel(
                picture, random.randrange(WIDTH), random.random() ** 1.6 * 150, random.choice("ssttmvw")
            )
    if scene == "aurora":
        draw_curtains(picture)
    elif scene == "night":
        fill_by_key(picture, (np.hypot(x - 52, y - 118) < 15) & (np.hypot(x - 59, y - 113) > 13.5), "e")
    else:
        far = np.hypot(x - 52, y - (128 if scene == "meadow" else 112))
        fill_by_key(picture, (far < 27) & ((x + y) % 2 < 1), "C")
        shade_by_keys(picture, far < 21, 1 - (far - 10) / 11, "Clw" if scene == "meadow" else "Cww")
    return picture


def draw_far_range(scene: str) -> Picture:
    air, picture = AIRS[scene], create_blank_picture(WIDTH, HEIGHT)
    x, y = create_coordinate_grids(WIDTH, HEIGHT)
    for (rock, snow, haze), peaks, floor in zip(air.ranges, PEAKS, (68, 116), strict=True):
        for left, top, height in peaks:
            draw_peak(picture, left, top, height, rock, snow, haze)
        fill_by_key(picture, y + generate_noise(x / 26, y / 2.5, floor) * 12 > floor + 6, haze)
    shade_by_keys(
        picture, y > 126, (y - 126) / 70 + (generate_noise(x / 44, y / 3, 5) - 0.5) * 0.8, air.valley, 0.3
    )
    if air.woods:
        river = np.abs((x + 20) % 505 - 84 - np.sin(np.log(np.maximum(y - 110, 1)) * 6) * (y - 110) / 3)
        copses = (generate_noise(x / 20, y / 4.5, 9) > 0.56) & (y > 146)
        fill_by_key(picture, copses, "F" if scene == "meadow" else "n")
        fill_by_key(picture, copses & ~shift_mask(copses, 1, 2), "I" if scene == "meadow" else "s")
        fill_by_key(picture, (river < (y - 120) / 14) & (y > 130), "C" if scene == "meadow" else "q")
    else:
        for row, base in enumerate((146, 176, 212)):
            draw_billows(picture, base, 9 + row * 4, air.cloud[:3], Random(row))
    return picture[:FAR_HEIGHT]


def draw_billows(picture: Picture, base: int, size: int, tones: str, random: Random) -> None:
    """A bank of cloud from side to side."""
    x, y = create_coordinate_grids(*picture.shape[1::-1])
    fill_by_key(picture, y > base, tones[0])
    for across in sorted(range(0, WIDTH + size, size), key=lambda _: random.random()):
        radius = size * random.uniform(0.7, 1.3)
        dx, dy = (x - across) / (radius * 1.5), (y - base + random.uniform(0, size * 0.7)) / radius
        shade_by_keys(
            picture, np.hypot(dx, dy) < 1, 1.15 - np.hypot(dx * 0.7 + 0.2, dy + 0.8) * 0.8, tones, 0.2
        )


def draw_near_hills(scene: str) -> Picture:
    air, picture = AIRS[scene], create_blank_picture(WIDTH, HEIGHT)
    if not air.woods:
        rock, snow = ("ds", "mw") if scene == "windy" else ("kn", "NS")
        for left, top, height in ((8, 6, 110), (92, 44, 72), (560, 30, 86), (636, 10, 106)):
            draw_peak(picture, left, top, height, rock, snow, air.cloud[0])
        draw_billows(picture, 104, 17, air.cloud, Random(7))
        return picture[:NEAR_HEIGHT]
    skylines = (
        [(0, 22), (60, 40), (150, 66), (480, 70), (560, 44), (640, 20)],
        [(0, 92), (70, 80), (150, 56), (490, 58), (570, 88), (640, 96)],
    )
    for index, (skyline, tones) in enumerate(zip(skylines, air.woods, strict=True)):
        light, body, shadow = parse_ramp(tones)
        for drop in (0, 15, 30):
            lower = [(x, y + drop + (x * drop) % 7) for x, y in skyline]
            draw_wooded_hill(picture, lower, 12 + index * 9, (light, body, shadow), index + drop)
        if not index:
            for text, x, y in ((CHAPEL, 596, 44), (COTTAGES[1], 606, 50), (COTTAGES[1], 587, 52)):
                paste_picture(picture, parse_pixel_art(text), x, y)
    return picture[:NEAR_HEIGHT]


def draw_cloud(reach: int, tones: str) -> Picture:
    picture, random = create_blank_picture(120, 40), Random(reach)
    x, y = create_coordinate_grids(120, 40, 60, 33)
    for offset in sorted(range(-reach, reach + 1, 6), key=lambda _: random.random()):
        size = 3.5 + (1 - abs(offset) / reach) * reach * random.uniform(0.16, 0.42)
        dx, dy = (x - offset) / (size * 1.35), (y + size * 0.35) / size
        lobe = (np.hypot(dx, dy) < 1) & (y < 1 + offset % 4 / 2)
        shade_by_keys(picture, lobe, 1.2 - np.hypot(dx + 0.3, dy + 0.8) * 0.6, tones)
    fill_by_key(picture, get_opaque_mask(picture) & ~shift_mask(get_opaque_mask(picture), 0, -2), tones[1])
    fill_by_key(picture, (np.abs(x - 8) < reach * 0.6) & (np.abs(y - 4.5) < 0.5), tones[1])
    return picture


def generate_pictures() -> Iterator[tuple[str, Picture]]:
    for scene, air in AIRS.items():
        yield f"climb/{scene}-sky", draw_sky(scene)
        yield f"climb/{scene}-far", draw_far_range(scene)
        yield f"climb/{scene}-near", draw_near_hills(scene)
        yield f"climb/{scene}-clouds", build_sheet([[draw_cloud(reach, air.cloud) for reach in (20, 32, 48)]])
