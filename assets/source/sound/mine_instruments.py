"""The Diamond Mine's instruments. They are soft in the treble, which is left to the pick and the gems."""

import numpy as np

from source.sound.dsp import (
    TAU,
    Wave,
    create_attack_envelope,
    create_time_axis,
    fade_edges,
    generate_noise,
    integrate_phase,
    synthesize_modes,
)


def synthesize_marimba(hertz: float, seconds: float, seed: int) -> Wave:
    """A wooden bar under a yarn mallet. Its overtones are carved to 4 and 10 times its pitch."""
    decay = 0.26 * (262 / hertz) ** 0.5
    ring = 5 * decay
    partials = [
        (hertz, 1.0, decay),
        (hertz * 3.99, 0.24 + 0.03 * seed, decay / 4),
        (hertz * 9.9, 0.05 * min(1, 262 / hertz), decay / 12),
    ]
    mallet = generate_noise(ring, 200, 1_300, seed) * np.exp(-create_time_axis(ring) / 0.005)
    return fade_edges(synthesize_modes(ring, partials) + 0.07 * mallet, 0.002, decay)


def synthesize_kalimba(hertz: float, seconds: float, seed: int) -> Wave:
    """A steel tine on a box. It rings a little past its length, so that steps of a tune do not blur."""
    ring = seconds + 0.22
    partials = [
        (hertz, 1.0, 0.55),
        (hertz + 1.1 + 0.3 * seed, 0.16, 0.7),
        (hertz * 2, 0.2, 0.25),
        (hertz * 3, 0.07, 0.14),
        (hertz * (5.9 + 0.1 * seed), 0.11, 0.03),
    ]
    thumb = generate_noise(ring, 150, 900, seed) * np.exp(-create_time_axis(ring) / 0.007)
    return fade_edges(synthesize_modes(ring, partials) + 0.08 * thumb, 0.0015, 0.25)


def synthesize_pad(hertz: float, seconds: float, seed: int) -> Wave:
    """A hum of three voices a few cents apart, which swells in and overlaps the next chord a little."""
    rng = np.random.default_rng([seed, round(hertz)])
    t = create_time_axis(seconds + 0.25)
    wave = np.zeros_like(t)
    # The outer voices are weaker together than the middle one, so their beating never cancels it.
    for cents, level in ((-6, 0.3), (0, 1.0), (5, 0.3)):
        f = hertz * 2 ** (cents / 1200)
        for n in range(1, 7):
            wave += level / n**1.3 / (1 + (n * f / 1_000) ** 2) * np.sin(TAU * (n * f * t + rng.random()))
    return fade_edges(wave, 0.4, 0.45)


def synthesize_anvil(hertz: float, seconds: float, seed: int) -> Wave:
    """Heard down a long gallery, which has taken off its edge."""
    steel = [
        (1, 1, 0.16),
        (1.007, 0.5, 0.2),
        (1.51, 0.4, 0.09),
        (2.74, 0.35 + 0.05 * seed, 0.05),
        (4.1, 0.1, 0.02),
    ]
    return fade_edges(
        synthesize_modes(0.8, [(hertz * ratio, level, decay) for ratio, level, decay in steel]), 0.002, 0.3
    )


def synthesize_drip(hertz: float, seconds: float, seed: int) -> Wave:
    """A drop in a pool: its bubble rises to the note, and the far wall answers twice."""
    t = create_time_axis(0.9)
    wave = np.zeros_like(t)
    for delay, level in ((0.0, 1.0), (1 / 3, 0.3), (2 / 3, 0.1)):
        age = np.maximum(t - delay, 0)
        angle = integrate_phase(hertz * (1 - 0.4 * np.exp(-age / (0.01 + 0.002 * seed))))
        wave += level * np.sin(angle) * create_attack_envelope(age, 0.003) * np.exp(-age / 0.03)
    return fade_edges(wave)
