"""The skies behind the mountain of the main menu, over a sea of cloud whose nearer banks drift."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from orbkeeper.graphics import palette as p
from source.art.pixels import Picture, create_blank_picture, fill_mask, paste_picture, shade_mask
from source.art.scenery.brush import HEIGHT, WIDTH, XS, YS, Ramp, create_oval_mask, generate_noise, shift_mask
from source.art.scenery.dusk import GLOW, draw_cloud, draw_stars
from source.art.scenery.nature import draw_mountains

HORIZON = 168
RANGE = [
    (0, 150),
    (22, 141),
    (58, 160),
    (120, 166),
    (176, 160),
    (204, 143),
    (228, 155),
    (252, 138),
    (300, 158),
]
RANGE += [(520, 150), (566, 136), (590, 150), (618, 132), (640, 144)]


class Hour(NamedTuple):
    # From the darkest, far from the sun.
    sky: Ramp
    sun: tuple[int, int, float]
    peaks: Ramp
    # Each bank's rim, top and hollow, from the farthest.
    banks: tuple[Ramp, ...]
    # The same for the clouds in the sky.
    clouds: Ramp


HOURS = {
    "evening": Hour(
        GLOW,
        (132, 150, 23.5),
        (p.ROSE, p.VIOLET),
        (
            (p.LEMON, p.GOLD, p.PEACH), (p.LEMON, p.PEACH, p.ROSE), (p.SAND, p.PEACH, p.ROSE),
            (p.PEACH, p.ROSE, p.VIOLET), (p.ROSE, p.VIOLET, p.PLUM), (p.ORCHID, p.VIOLET, p.PLUM),
        ),
        (p.PINK, p.ORCHID, p.VIOLET),
    ),
    "dawn": Hour(
        (p.NAVY, p.BLUE, p.SKY, p.ICE, p.PINK, p.PEACH, p.SAND, p.LEMON),
        (140, 134, 20.5),
        (p.PINK, p.MIST),
        (
            (p.WHITE, p.LEMON, p.SAND), (p.WHITE, p.SAND, p.PEACH), (p.WHITE, p.PEACH, p.PINK),
            (p.SAND, p.PEACH, p.PINK), (p.WHITE, p.PINK, p.ORCHID), (p.WHITE, p.PINK, p.ORCHID),
        ),
        (p.WHITE, p.SAND, p.PINK),
    ),
    "day": Hour(
        (p.BLUE, p.BLUE, p.SKY, p.SKY, p.SKY, p.ICE, p.ICE, p.WHITE),
        (176, 122, 13.5),
        (p.SILVER, p.MIST),
        (
            (p.WHITE, p.WHITE, p.ICE), (p.WHITE, p.WHITE, p.ICE), (p.WHITE, p.ICE, p.SKY),
            (p.WHITE, p.ICE, p.SKY), (p.WHITE, p.WHITE, p.ICE), (p.WHITE, p.ICE, p.SKY),
        ),
        (p.WHITE, p.WHITE, p.ICE),
    ),
}  # fmt: skip


def _draw_bank(picture: Picture, y: int, radius: float, tones: Ramp, seed: int) -> None:
    """Billows that fill all below them, and meet at the picture's sides so that it can scroll."""
    random = np.random.default_rng(seed)
    rows, columns = YS[: len(picture)], XS[: len(picture)]
    bank, body, hollow = (rows > y + radius * depth for depth in (0.7, 0.7, 1.1))
    for x in np.linspace(0, WIDTH, round(WIDTH / radius / 1.25), endpoint=False):
        size, low = radius * random.uniform(0.5, 1.1, 2)
        middle = y + radius * (0.4 * np.sin(x / WIDTH * 6 * np.pi + seed * 2) + random.uniform(0.2, 0.5))
        for at in (x - WIDTH, x, x + WIDTH):
            stem = (abs(columns - at) < radius * 0.7) & (rows > middle)
            bank |= stem | create_oval_mask(picture, at, middle, size * 1.35, size * 0.9)
            body |= stem | create_oval_mask(
                picture, at + size * 0.25, middle + size * 0.32, size * 1.3, size * 0.88
            )
            hollow &= ~create_oval_mask(picture, at, middle + radius * 0.5, low * 1.4, low * 0.75)
    for mask, tone in zip((bank, bank & body, bank & hollow), tones, strict=True):
        fill_mask(picture, mask, tone)


def _draw_sky(hour: Hour, starry: bool) -> Picture:
    picture, (x, y, radius) = create_blank_picture(WIDTH, HEIGHT), hour.sun
    distance = np.minimum(np.hypot((XS - x + 20) / 235, (YS - HORIZON) / 112), 1.95 - YS / 112)
    streaks = generate_noise(1, 60, 2) * 0.04 + generate_noise(2, 130, 11) * 0.03
    light = np.interp(
        distance + streaks, [0, 0.2, 0.42, 0.66, 0.84, 1.16, 1.55, 1.95], np.linspace(0.92, 0, 8)
    )
    shade_mask(picture, XS >= 0, light, hour.sky, 0.28)
    if starry:
        draw_stars(picture, 0.9, distance)
        moon = create_oval_mask(picture, 606, 66, 10.5, 10.5) & ~create_oval_mask(picture, 611, 62, 9.5, 9.5)
        fill_mask(picture, moon, p.SILVER)
        fill_mask(picture, moon & ~shift_mask(moon, 2, -1), p.WHITE)
    fill_mask(picture, create_oval_mask(picture, x, y, radius, radius), p.LEMON)
    fill_mask(picture, create_oval_mask(picture, x, y, radius - 4, radius - 4), p.WHITE)
    draw_mountains(picture, RANGE, *hour.peaks)
    for seed, (down, size) in enumerate([(0, 3.5), (11, 6), (30, 10), (60, 14)]):
        _draw_bank(picture, HORIZON + down, size, hour.banks[seed], seed)
    return picture


def _draw_drift(tones: Ramp, radius: float, seed: int) -> Picture:
    picture = create_blank_picture(WIDTH, 96)
    _draw_bank(picture, round(radius * 1.3), radius, tones, seed)
    return picture


def _draw_cloud(tones: Ramp, length: int, height: int, seed: int) -> Picture:
    """The title's thin cloud, made solid in three tones."""
    thin, picture = draw_cloud(length, height, seed), create_blank_picture(170, 36)
    for alpha, tone in zip(np.unique(thin[..., 3])[:0:-1], tones, strict=True):
        fill_mask(thin, thin[..., 3] == alpha, tone)
    paste_picture(picture, thin, 0, 0)
    return picture


def generate_pictures() -> Iterator[tuple[str, Picture]]:
    for name, hour in HOURS.items():
        yield f"home/{name}", _draw_sky(hour, name == "evening")
        shapes = ((110, 15, 0), (120, 20, 1), (80, 11, 2))
        yield f"home/{name}-clouds", np.vstack([_draw_cloud(hour.clouds, *shape) for shape in shapes])
        yield (
            f"home/{name}-banks",
            np.vstack([_draw_drift(hour.banks[4], 17, 4), _draw_drift(hour.banks[5], 20, 5)]),
        )
