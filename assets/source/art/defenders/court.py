"""The round court. It keeps to the darkest colours, because every spell crosses it."""

from math import cos, radians, sin, tau
from random import Random

import numpy as np

from source.art.defenders.paint import (
    HEIGHT,
    WIDTH,
    create_coordinate_grids,
    create_stroke_mask,
    dilate_mask,
    fill_by_key,
    generate_noise,
    generate_white_noise,
    parse_pixel_art,
    recolor,
    rotate_coordinates,
    shade_by_keys,
    shift_mask,
)
from source.art.pixels import Picture, paste_picture

CENTRE = (320, 180)
RADIUS = 173
# The inner radius of each course of stones, and how many stones it has.
COURSES = ((0, 1), (22, 8), (41, 1), (56, 16), (74, 22), (93, 26), (111, 32), (130, 36), (148, 44), (164, 64))
RUNES = (
    ".111.\n1...1\n1.1.1\n1...1\n.111.",
    ".111.\n11...\n1...1\n11...\n.111.",
    "..1..\n.1.1.\n1...1\n.1.1.\n..1..",
    "1111.\n...1.\n11.1.\n1..1.\n1111.",
    ".1..1\n1.11.\n.....\n.1..1\n1.11.",
    "..1..\n.....\n..1..\n.1.1.\n11111",
    "11111\n.1.1.\n..1..\n.1.1.\n11111",
)


def draw_flagstones(picture: Picture) -> None:
    x, y = create_coordinate_grids(WIDTH, HEIGHT, *CENTRE)
    far = np.hypot(x, y)
    worn = far + (generate_noise(x / 9, y / 9, 1) - 0.5) * 2.2 * (far > 60)
    course = np.digitize(worn, [inner for inner, _ in COURSES]) - 1
    count = np.array([stones for _, stones in COURSES])[course]
    turn = np.arctan2(y, x) / tau * count + course * 0.37
    turn += np.sin(turn / count * tau * 7 + course * 2) * 0.2 * (course > 2)
    stone = np.floor(turn % count) + course * 100
    luck = generate_white_noise(stone, 0, 7)
    kerb = course == len(COURSES) - 1
    paved = (worn < RADIUS) & ~(kerb & (luck > 0.9))
    stone = np.where(paved, stone, -1)
    joint = (stone != np.roll(stone, -1, 0)) | (stone != np.roll(stone, -1, 1))
    # Knocking the corners off makes the stones look laid, not ruled.
    joint |= (
        (shift_mask(joint, 1, 0) | shift_mask(joint, -1, 0))
        & (shift_mask(joint, 0, 1) | shift_mask(joint, 0, -1))
        & (sum(shift_mask(joint, a, b).astype(int) for a in (-1, 0, 1) for b in (-1, 0, 1)) > 4)
    )
    face = paved & ~joint
    bevel = face & (shift_mask(joint, 0, 1) | shift_mask(joint, 1, 0))
    grain = generate_noise(x / 7, y / 4, 2, 3)

    fill_by_key(picture, dilate_mask(paved), "n")
    fill_by_key(picture, face, "d")
    fill_by_key(picture, face & (luck < 0.2) & (course > 3) & (generate_noise(x / 4, y / 1.5, 9) > 0.66), "n")
    fill_by_key(picture, face & (generate_white_noise(x / 2, y, 3) > 0.99), "n")
    fill_by_key(picture, face & (generate_white_noise(x / 2, y, 4) > 0.994), "s")
    fill_by_key(
        picture, bevel & (luck > 0.16) & (generate_noise(x / 11, y / 11, 5) - (x + y) / 1500 > 0.5), "s"
    )
    fill_by_key(picture, face & kerb, "s")
    fill_by_key(picture, face & kerb & (grain > 0.68), "d")
    fill_by_key(picture, bevel & kerb, "t")
    # The orb lights the stones nearest to it.
    shade_by_keys(picture, face & (course < 2), 1.2 - np.hypot(x, y - 6) / 44, "dN", 0.2)
    fill_by_key(picture, bevel & (course < 2), "s")

    damp = generate_noise(x / 34, y / 26, 12, 3) + (far - 130) / 330
    fill_by_key(picture, paved & joint & (damp > 0.5) & (far > 60), "P")
    fill_by_key(picture, paved & dilate_mask(joint) & (damp + grain * 0.3 > 0.76), "P")
    moss = paved & (damp + grain * 0.2 > 0.85)
    fill_by_key(picture, moss, "P")
    fill_by_key(
        picture, paved & (moss | joint) & (damp > 0.66) & (generate_white_noise(x / 2, y, 8) > 0.8), "F"
    )


def draw_inlays(picture: Picture) -> None:
    x, y = create_coordinate_grids(WIDTH, HEIGHT, *CENTRE)
    far = np.hypot(x, y)
    for point in range(8):
        ahead, aside = rotate_coordinates(x, y, point * 45)
        tip = 92 if point % 2 else 110
        needle = (np.abs(aside) < np.interp(ahead, [57, 66, tip], [2, 5.5, 0.3], 0, 0)) | (
            np.abs(aside) * 1.5 + np.abs(ahead - 139) < 6
        )
        fill_by_key(picture, dilate_mask(needle), "n")
        fill_by_key(picture, needle, "N")
        fill_by_key(picture, needle & ((aside > 0) == (point not in (0, 1, 2, 3))), "s")
    fill_by_key(picture, (far > 41) & (far < 55.5), "n")
    for edge in (41.5, 54.5):
        fill_by_key(picture, (np.abs(far - edge) < 0.55) & (generate_noise(x / 4, y / 4, 3) < 0.75), "s")
    for index in range(24):
        bearing = radians(index * 15)
        rune = parse_pixel_art(RUNES[index * 3 % len(RUNES)], "N" if index % 3 else "B")
        paste_picture(
            picture,
            rune,
            round(CENTRE[0] + 48 * sin(bearing) - 2.5),
            round(CENTRE[1] - 48 * cos(bearing) - 2.5),
        )


def draw_scars(picture: Picture) -> None:
    rng = Random(6)
    for _ in range(26):
        turn, far = rng.uniform(0, tau), rng.uniform(75, 150)
        path = [(CENTRE[0] + far * cos(turn), CENTRE[1] + far * sin(turn))]
        heading = rng.uniform(0, tau)
        for step in range(rng.randint(2, 5)):
            swerve = heading + (-1) ** step * rng.uniform(0.2, 0.9)
            path.append((path[-1][0] + 4.5 * cos(swerve), path[-1][1] + 4.5 * sin(swerve)))
        recolor(picture, create_stroke_mask(picture, path), "ds", "nn")
    # The crash split the floor on the ship's side.
    for split in (
        [(147, 214), (160, 210), (168, 215), (182, 211), (191, 217), (207, 215), (214, 219)],
        [(168, 215), (174, 226), (185, 231), (188, 239)],
        [(160, 210), (167, 199), (178, 197), (184, 190)],
    ):
        crack = create_stroke_mask(picture, split)
        recolor(picture, shift_mask(crack, 0, 1), "ds", "st")
        fill_by_key(picture, crack, "k")


def paint_court(picture: Picture) -> None:
    draw_flagstones(picture)
    draw_inlays(picture)
    draw_scars(picture)
