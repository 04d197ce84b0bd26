"""The four cliff faces, which tile upwards, and the summit that caps each."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

import numpy as np

from orbkeeper.modes.climb.view.layout import FACE_HEIGHT, FACE_WIDTH, PERCHES, SUMMIT_GROUND
from source.art.climb import growth
from source.art.climb.crag import Block, Relief, carve_relief
from source.art.defenders.paint import (
    KEY,
    create_coordinate_grids,
    create_stroke_mask,
    darken,
    fill_by_key,
    generate_noise,
    get_opaque_mask,
    parse_pixel_art,
    shade_by_keys,
    shift_mask,
    stamp_picture,
)
from source.art.pixels import Mask, Picture, add_outline, create_blank_picture, paste_picture

# How far to each side of the middle rocks fall.
LANE = 166


class Stone(NamedTuple):
    # From the deepest crack to the sunlit rim. The lane keeps to the first four.
    rock: str
    # What lies on upward faces, from its dullest, in the lane, to its brightest.
    cover: str
    # A ledge, from dark to light.
    shelf: str
    seed: int


STONES = {
    "meadow": Stone("nbbuuoae", "PFLI", "buoa", 3),
    "windy": Stone("nddsstmv", "tmvw", "dstm", 8),
    "night": Stone("knnUUsqp", "dstm", "ndst", 5),
    "aurora": Stone("knnPPNBS", "PNSC", "nPNB", 12),
}


def generate_face_blocks(random: Random) -> Iterator[Block]:
    middle = FACE_WIDTH / 2
    for y in range(0, FACE_HEIGHT, 60):
        for x in range(-150, 151, 50):
            yield Block(middle + x, y, 42, 60, -26)
    for row, y in enumerate(range(0, FACE_HEIGHT, 90)):
        for x in range(-140 + row % 2 * 28, 141, 56):
            at = middle + x + random.uniform(-14, 14), y + random.uniform(-36, 36)
            yield Block(*at, random.uniform(28, 44), random.uniform(44, 78), random.uniform(-8, 12))
    for _ in range(16):
        at = middle + random.uniform(-150, 150), random.uniform(0, FACE_HEIGHT)
        yield Block(*at, random.uniform(12, 22), random.uniform(16, 34), random.uniform(10, 18))
    for side, sun in ((-1, 1.0), (1, 0.55)):
        for y in range(0, FACE_HEIGHT, 45):
            at = middle + side * random.uniform(182, 192), y + random.uniform(-12, 12)
            yield Block(*at, random.uniform(13, 19), random.uniform(30, 46), random.uniform(2, 12), sun)
            at = middle + side * random.uniform(160, 170), y + random.uniform(0, 45)
            yield Block(*at, random.uniform(14, 20), random.uniform(28, 50), random.uniform(0, 14), sun * 0.4)
    for x, y in PERCHES:
        inward, sun = (1, 1.0) if x < middle else (-1, 0.7)
        yield Block(x + inward * 10, y + 24, 14, 22, 14, sun)
        yield Block(x, y + 9, 23, 13, 24, sun)


def paint_relief(relief: Relief, stone: Stone) -> Picture:
    height, width = relief.body.shape
    picture = create_blank_picture(width, height)
    x, y = create_coordinate_grids(width, height)
    grain = generate_noise(x / 13, (y + x * 0.25) / 2.2, stone.seed) - 0.5
    level = 0.7 + relief.light * (3.3 + 3.4 * relief.sun) + relief.sun * 0.7 + grain * 0.55
    level = np.minimum(level + relief.rims, 4.4 + (relief.sun > 0) + relief.sun * 2)
    shade_by_keys(picture, relief.body, level / 7, stone.rock, 0.25)
    shade_by_keys(picture, relief.joints, relief.sun / 5, stone.rock)
    random = Random(stone.seed)
    for _ in range(width * height // 4200):
        path = [(random.uniform(0, width), random.uniform(4, height - 44))]
        for _ in range(random.randint(2, 5)):
            path.append((path[-1][0] + random.uniform(-5, 5), path[-1][1] + random.uniform(3, 8)))
        crack = create_stroke_mask(picture, path) & relief.body
        shade_by_keys(picture, crack, np.maximum(level - 2, 0) / 7, stone.rock)
    lying = (
        relief.tops & ~relief.joints & (generate_noise(x / 30, y / 30, stone.seed + 1) + relief.sun > 0.42)
    )
    if stone.cover[3] == "w":
        # Snow also lodges in streaks, where the wind has driven it.
        driven = (
            generate_noise((x - y * 0.9) / 26, (y + x * 0.45) / 3.2, 6)
            + generate_noise(x / 44, y / 44, 7, 1) * 0.7
        )
        streaks = relief.body & ~relief.joints & (relief.light > 0.4) & (driven > 1.2 - relief.sun * 0.15)
        shade_by_keys(picture, streaks, relief.sun, stone.cover)
    drips = generate_noise(x / 2.2, y / 40, stone.seed + 2, 1)
    hanging = np.any([np.roll(lying, far, 0) & (drips > 0.25 + far * 0.11) for far in range(1, 7)], 0)
    shade_by_keys(picture, hanging & relief.body, relief.sun * 0.45, stone.cover)
    shade_by_keys(picture, lying, 0.24 + relief.sun * 0.62 + grain * 0.55, stone.cover)
    return picture


def find_spots(where: Mask, count: int, random: Random) -> list[tuple[int, int]]:
    ys, xs = np.nonzero(where)
    return [(int(xs[index]), int(ys[index])) for index in random.sample(range(len(xs)), count)]


def draw_face(scene: str) -> Picture:
    stone = STONES[scene]
    random = Random(stone.seed)
    relief = carve_relief(FACE_WIDTH, FACE_HEIGHT, generate_face_blocks(random), stone.seed)
    # Three copies, so that what is planted across the seam carries over it.
    picture = add_outline(np.tile(paint_relief(relief, stone), (3, 1, 1)), KEY[stone.rock[0]])

    def stand(part: Picture, x: int, y: int) -> None:
        for copy in range(3):
            paste_picture(picture, part, x - part.shape[1] // 2, y + copy * FACE_HEIGHT - part.shape[0] + 2)

    lane = np.abs(create_coordinate_grids(FACE_WIDTH, FACE_HEIGHT, FACE_WIDTH / 2)[0]) < LANE
    for x, y in find_spots(lane & (relief.light > 0.4) & ~relief.tops, 46, random):
        stand(
            parse_pixel_art(random.choice(growth.HOLDS), stone.rock[0] + stone.rock[2] + stone.rock[4]), x, y
        )
    for x, y in find_spots(lane & relief.tops, 40, random):
        stand(growth.apply_shade(scene, random), x, y)
    if scene == "windy":
        for (x, y), direction in zip(PERCHES, (1, -1, 1, -1), strict=True):
            stand(growth.draw_bunting()[:, ::direction], x + direction * 16, y + 58)
    if scene == "night":
        for x, y in find_spots(lane & (relief.light > 0.45) & ~relief.tops, 16, random):
            stand(growth.draw_runes(random), x, y)
    for x, y in find_spots(~lane & relief.tops, 60, random):
        stand(growth.apply_sunlight(scene, random), x, y)
    for x, y in PERCHES:
        stand(growth.draw_landmark(scene, random), x + (7 if x < FACE_WIDTH / 2 else -7), y + 2)
    return picture[FACE_HEIGHT : 2 * FACE_HEIGHT]


def draw_summit(scene: str) -> Picture:
    """As wide as the screen, with a prow on the left. Its lip hides wherever the face breaks off."""
    stone, width, height = STONES[scene], 640, 220
    random = Random(stone.seed)
    blocks = []
    for across in range(62, 530, 22):
        tall = min(10 + (across - 52) * 0.36, 34, 16 + (530 - across) * 0.7)
        for drop, out, sun in ((1.75, 0, 0.55), (0.45, 14, 1.0)):
            at = across + random.uniform(-4, 4) + drop * 3, SUMMIT_GROUND + tall * drop + random.uniform(0, 6)
            blocks.append(Block(*at, random.uniform(17, 24), tall, out + random.uniform(0, 9), sun))
    picture = paint_relief(carve_relief(width, height, blocks, stone.seed), stone)
    x, y = create_coordinate_grids(width, height, 0, SUMMIT_GROUND)
    picture[y < 0] = 0
    ends = np.minimum(x - 42, 540 - x)
    crest = -5 - np.clip((x - 150) / 60, 0, 1) * generate_noise(x / 70, x * 0, 4) * 26 * np.clip(
        ends / 60, 0, 1
    )
    crest += np.clip(8 - ends, 0, 8) ** 2 / 8
    hem = 4 + generate_noise(x / 3.5, x * 0, 2) * 9 - np.clip(8 - ends, 0, 8) / 2
    turf = (ends > 0) & (y > crest) & (y < hem)
    darken(picture, shift_mask(turf, 1, 3))
    shade_by_keys(
        picture,
        turf,
        0.85 - (y + 2).clip(0) / 16 + (generate_noise(x / 16, y / 2, 7) - 0.5) * 0.5,
        stone.cover,
    )
    fill_by_key(picture, turf & ~shift_mask(turf, 0, 1), stone.cover[3])
    picture = add_outline(picture, KEY[stone.rock[0]])
    for across in (*range(170, 520, 47), 196, 440):
        part = growth.draw_landmark(scene, random)
        paste_picture(picture, part, across, SUMMIT_GROUND + int(crest[0, across + 10]) + 5 - part.shape[0])
    for across in (52, 60, 128, 139, 150, *range(176, 520, 19)):
        part = growth.apply_sunlight(scene, random)
        paste_picture(picture, part, across, SUMMIT_GROUND + random.randint(-3, 1) - part.shape[0])
    stamp_picture(picture, parse_pixel_art(growth.CAIRN), 68, SUMMIT_GROUND - 9)
    shadow = (
        shift_mask(get_opaque_mask(picture), 2, 7)
        & ~get_opaque_mask(picture)
        & (np.abs(x - 320) < 190)
        & (y > 20)
    )
    picture[shadow] = (*KEY["k"], 110)
    return picture


def generate_pictures() -> Iterator[tuple[str, Picture]]:
    for scene in STONES:
        yield f"climb/{scene}-face", draw_face(scene)
        yield f"climb/{scene}-summit", draw_summit(scene)
