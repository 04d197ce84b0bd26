"""The Outpost's instruments: a carpenter's by day, a war band's by night."""

import numpy as np

from source.sound.dsp import (
    TAU,
    Wave,
    create_attack_envelope,
    create_time_axis,
    fade_edges,
    generate_noise,
    layer_waves,
)
from source.sound.foley import synthesize_burst, synthesize_wood
from source.sound.instruments import synthesize_rim


def synthesize_mallet(hertz: float, seconds: float, seed: int) -> Wave:
    """A peg being tapped home, three octaves above the drums' note."""
    return synthesize_wood(hertz * 8, 0.016 + 0.002 * seed, seed)


def synthesize_shaker(hertz: float, seconds: float, seed: int) -> Wave:
    t = create_time_axis(0.14)
    return fade_edges(
        generate_noise(0.14, 4_000, 9_000, seed) * create_attack_envelope(t, 0.018) * np.exp(-t / 0.028)
    )


def synthesize_strings(hertz: float, seconds: float, seed: int) -> Wave:
    """Three players with short, hard bows. The bite fades sooner than the note."""
    rng = np.random.default_rng([seed, round(hertz)])
    length = seconds + 0.03
    t = create_time_axis(length)
    bite = np.exp(-t / 0.06)
    wave = 0.08 * generate_noise(length, 1_200, 4_500, seed) * bite
    for cents, level in ((-8, 0.35), (0, 1.0), (7, 0.35)):
        f = hertz * 2 ** (cents / 1200)
        for n in range(1, int(6_000 / f) + 1):
            body = 1 / (1 + (n * f / (1_400 + 1_400 * bite)) ** 2)
            wave += level / n * body * np.sin(TAU * (n * f * t + rng.random()))
    return fade_edges(wave * (0.55 + 0.45 * bite), 0.008, 0.05)


def synthesize_snare(hertz: float, seconds: float, seed: int) -> Wave:
    """A field drum: a tight skin, and the gut strings that rattle under it."""
    return layer_waves(
        0.22,
        (0, synthesize_rim(hertz * 0.64, seconds, seed)),
        (0, 0.55 * synthesize_burst(0.22, 1_400, 7_000, 0.045, seed)),
    )
