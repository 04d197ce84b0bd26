"""The wizards' band."""

import numpy as np

from source.sound.dsp import (
    RATE,
    TAU,
    Wave,
    create_attack_envelope,
    create_time_axis,
    fade_edges,
    generate_noise,
    integrate_phase,
    layer_waves,
    synthesize_modes,
)
from source.sound.foley import synthesize_burst, synthesize_glide, synthesize_wood


def synthesize_bones(hertz: float, seconds: float, seed: int) -> Wave:
    """A xylophone under hard mallets. Its first overtone is carved to a twelfth."""
    bar = synthesize_modes(
        0.45, [(hertz, 1, 0.09), (3 * hertz, 0.45, 0.04), ((6.1 + 0.05 * seed) * hertz, 0.15, 0.015)]
    )
    return fade_edges(bar, 0.001, 0.1)


def synthesize_harpsichord(hertz: float, seconds: float, seed: int) -> Wave:
    """Quilled near the nut, and damped when the key is let go."""
    partials = [
        (n * hertz, np.sin(np.pi * n * (0.09 + 0.005 * seed)) / n, 0.5 / n**0.5)
        for n in range(1, int(7_500 / hertz))
    ]
    return fade_edges(synthesize_modes(seconds + 0.03, partials), 0.002, 0.05)


def synthesize_bassoon(hertz: float, seconds: float, seed: int) -> Wave:
    """Played short. Its nose comes from two resonances that stay put whatever the note."""
    t = create_time_axis(max(0.7 * seconds, seconds - 0.1) + 0.02)
    angle = integrate_phase(hertz * 2 ** (-(25 + 5 * seed) * np.exp(-t / 0.02) / 1200))
    wave = np.zeros_like(t)
    for n in range(1, int(3_500 / hertz)):
        nose = 1 / (1 + ((n * hertz - 480) / 190) ** 2) + 0.4 / (1 + ((n * hertz - 1_180) / 260) ** 2)
        wave += (nose + 0.3 / n) * np.sin(n * angle + n * n)
    return fade_edges(wave * (0.75 + 0.25 * np.exp(-t / 0.05)), 0.012, 0.04)


def synthesize_ghost(hertz: float, seconds: float, seed: int) -> Wave:
    """A musical saw, which swoops up to its note and quavers there."""
    t = create_time_axis(seconds + 0.04)
    cents = 32 * np.sin(TAU * (6.2 + 0.2 * seed) * t) * create_attack_envelope(t, 0.25) - 140 * np.exp(
        -t / 0.03
    )
    angle = integrate_phase(hertz * 2 ** (cents / 1200))
    return fade_edges(np.sin(angle) + 0.2 * np.sin(2 * angle) + 0.07 * np.sin(3 * angle), 0.03, 0.08)


def synthesize_organ(hertz: float, seconds: float, seed: int) -> Wave:
    """Ranks at the octaves and fifths, each a little out with the last."""
    t = create_time_axis(0.9 * seconds + 0.02)
    wave = 0.1 * generate_noise(len(t) / RATE, 1_000, 4_000, seed) * np.exp(-t / 0.015)
    for rank, level in ((1, 1), (2.002, 0.75), (2.998, 0.45), (4.005, 0.45), (6, 0.2), (7.99, 0.16)):
        wave += level * np.sin(TAU * rank * hertz * t + rank * seed) / (1 + (rank * hertz / 4_500) ** 2)
    return fade_edges(wave, 0.008, 0.04)


def synthesize_tuba(hertz: float, seconds: float, seed: int) -> Wave:
    t = create_time_axis(0.8 * seconds + 0.02)
    angle, blow = TAU * hertz * t, np.exp(-t / (0.09 + 0.01 * seed))
    return fade_edges(np.sin(angle + (0.9 + 1.8 * blow) * np.sin(angle)) * (0.5 + 0.5 * blow), 0.006, 0.04)


def synthesize_stomp(hertz: float, seconds: float, seed: int) -> Wave:
    """The beat: a bass drum, and a block that carries it on small speakers. It ends within a sixteenth."""
    return layer_waves(
        0.11, (0, synthesize_glide(0.11, 170, 50, 0.04)), (0, 0.75 * synthesize_wood(1_050, 0.011, seed))
    )


def synthesize_clap(hertz: float, seconds: float, seed: int) -> Wave:
    return synthesize_burst(0.1, 1_000, 5_500, 0.02, seed)


def synthesize_hat(hertz: float, seconds: float, seed: int) -> Wave:
    return synthesize_burst(0.06, 7_000, 12_000, 0.012, seed)


def synthesize_escapement(hertz: float, seconds: float, seed: int) -> Wave:
    """The tower's clock."""
    return synthesize_wood(hertz, 0.012, seed)
