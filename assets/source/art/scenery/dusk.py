"""The title's sky and the clouds that drift across it."""

from collections.abc import Iterator

import numpy as np

from orbkeeper.graphics import palette as p
from source.art.pixels import Field, Picture, create_blank_picture, fill_mask, paste_picture, shade_mask
from source.art.scenery.brush import (
    HEIGHT,
    WIDTH,
    XS,
    YS,
    create_oval_mask,
    create_polygon_mask,
    draw_box,
    generate_noise,
    interpolate_profile,
    sample_curve,
    shift_mask,
)
from source.art.scenery.buildings import draw_castle
from source.art.scenery.nature import draw_forest, draw_mountains

SUN = (50, 207)
GLOW = (p.NIGHT, p.DUSK, p.PLUM, p.VIOLET, p.ROSE, p.PEACH, p.GOLD, p.LEMON)

FAR = [(0, 208), (14, 215), (44, 229), (62, 224), (84, 211), (104, 220), (138, 197), (160, 212), (180, 205)]
FAR += [(202, 221), (232, 208), (262, 226), (306, 226), (345, 214), (400, 225), (640, 220)]
NEAR = [(0, 240), (18, 229), (50, 246), (80, 243), (116, 230), (150, 244), (200, 231), (236, 244)]
NEAR += [(252, 231), (260, 227), (304, 227), (330, 238), (640, 230)]


def draw_stars(picture: Picture, darkness: float, distance: Field) -> None:
    random = np.random.default_rng(4)
    for number in range(330):
        x, y = int(random.integers(3, WIDTH - 3)), int(random.integers(3, 190))
        if distance[y, x] < darkness + random.uniform(0, 0.5):
            continue
        if number % 15 == 0:
            draw_box(picture, p.STONE, x - 2, y, 5, 1)
            draw_box(picture, p.STONE, x, y - 2, 1, 5)
        draw_box(picture, (p.WHITE, p.STONE, p.MIST, p.STONE, p.PINK)[number % 5], x, y)


def draw_valley(picture: Picture) -> None:
    floor = interpolate_profile([(0, 256), (70, 252), (180, 256), (290, 250), (640, 250)]) < YS
    fill_mask(picture, floor, p.DUSK)
    near = sample_curve(
        (-30, 312), (60, 312), (200, 296), (330, 280), (300, 266), (200, 262), (100, 259), (34, 253)
    )
    far = sample_curve((30, 253), (70, 262), (30, 268), (-30, 270))
    lake = create_polygon_mask(picture, near + far)
    glitter = 0.9 - abs(XS - SUN[0]) / 75 + generate_noise(2, 12, 1) * 0.42 - (YS - 255) / 260
    sheen = 0.3 - XS / 1500 - (YS - 255) / 300 + generate_noise(3, 30, 1) * 0.12
    shade_mask(picture, lake, np.maximum(glitter, sheen), GLOW[3:])
    draw_forest(
        picture, floor & ~lake & (YS < 266) & (generate_noise(5, 30, 8) > 0), 260, 6, (p.DUSK,) * 3, 1
    )


def draw_sky() -> Picture:
    picture = create_blank_picture(WIDTH, HEIGHT)
    distance = np.hypot((XS - SUN[0]) / 410, (YS - SUN[1] - 18) / 150)
    # Afterglow runs all along the horizon, so the mountain's dark side shows against it.
    distance = np.minimum(distance, 1.92 - YS / 155)
    streaks = generate_noise(1, 60, 2) * 0.04 + generate_noise(2, 130, 11) * 0.03
    light = np.interp(
        distance + streaks, [0, 0.16, 0.4, 0.68, 0.84, 1.14, 1.5, 1.85], np.linspace(0.92, 0, 8)
    )
    shade_mask(picture, XS >= 0, light, GLOW, 0.28)
    draw_stars(picture, 0.9, distance)
    fill_mask(picture, create_oval_mask(picture, *SUN, 21.5, 21.5), p.LEMON)
    fill_mask(picture, create_oval_mask(picture, *SUN, 17.5, 17.5), p.WHITE)
    moon = create_oval_mask(picture, 604, 38, 11.5, 11.5) & ~create_oval_mask(picture, 609, 34, 10.5, 10.5)
    fill_mask(picture, moon, p.SILVER)
    fill_mask(picture, moon & ~shift_mask(moon, 2, -1), p.WHITE)
    draw_mountains(picture, FAR, p.ROSE, p.VIOLET)
    paste_picture(picture, draw_castle(p.PEACH, p.PLUM, p.NIGHT), 259, 186)
    draw_mountains(picture, NEAR, p.VIOLET, p.PLUM)
    draw_valley(picture)
    return picture


def draw_cloud(length: int, height: int, seed: int) -> Picture:
    """Puffs heaped on a long flat base. Thin, so that it takes on the tint of either sky."""
    random = np.random.default_rng(seed)
    picture = create_blank_picture(length + 40, height + 12)
    ys = np.indices(picture.shape[:2])[0]
    base = height + 4
    body = create_oval_mask(picture, length / 2 + 20, base, length / 2 + 18, 2.4)
    core = np.zeros_like(body)
    for along in np.linspace(0.08, 0.92, length // 13):
        rise = 3 + height * np.sin(along**0.8 * np.pi) ** 2 * random.uniform(0.5, 1)
        x, radius = 20 + along * length + random.uniform(-3, 3), 2 + rise * 0.4
        body |= create_oval_mask(picture, x, base - rise + radius, radius * 1.4, radius) & (ys <= base)
        body |= create_oval_mask(picture, x, base, radius * 2.4, rise * 0.62) & (ys <= base)
        core |= create_oval_mask(picture, x + 8, base, radius * 1.5, rise * 0.5)
    body |= create_oval_mask(picture, length * 0.34, base + 5, length * 0.25, 1.4)
    picture[body] = (*p.PINK, 165)
    picture[body & core] = (*p.PINK, 95)
    picture[body & ~shift_mask(body, 2, 1)] = (*p.WHITE, 175)
    return picture


def draw_clouds() -> Picture:
    picture = create_blank_picture(WIDTH, HEIGHT)
    banks = [(236, 106, 130, 20), (520, 76, 110, 13), (10, 136, 80, 10), (400, 148, 80, 8), (190, 166, 60, 4)]
    for seed, (x, y, length, height) in enumerate(banks):
        for wrap in (0, -WIDTH):
            paste_picture(picture, draw_cloud(length, height, seed), x + wrap, y)
    return picture


def generate_pictures() -> Iterator[tuple[str, Picture]]:
    yield "title/sky", draw_sky()
    yield "title/clouds", draw_clouds()
