"""The mountain's instruments."""

import numpy as np

from source.sound.dsp import (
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
from source.sound.foley import synthesize_burst, synthesize_glide
from source.sound.throat import synthesize_vowels

_BREAK = 480  # hertz, between the chest voice and the head voice


def synthesize_alphorn(hertz: float, seconds: float, seed: int) -> Wave:
    """A long wooden horn: slow to speak, lipped up into the note, and answered from across the valley."""
    length = seconds + 0.05
    t = create_time_axis(length)
    angle = integrate_phase(
        hertz * 2 ** ((2 * generate_noise(length, 1, 6, seed) - 70 * np.exp(-t / 0.035)) / 1200)
    )
    breath = create_attack_envelope(t, 0.05) * (0.8 + 0.2 * np.sin(np.pi * t / length))
    tone = 0.01 * generate_noise(length, 500, 2_500, seed) * breath
    for n in range(1, 13):
        tone += breath ** (0.7 + 0.35 * n) / (1 + (n * hertz / 750) ** 2.6) * np.sin(n * angle + n * n)
    tone = fade_edges(tone, 0.002, 0.09)
    return layer_waves(length + 0.24, (0, tone), (0.238, 0.13 * tone))


def synthesize_yodel(hertz: float, seconds: float, seed: int) -> Wave:
    """An open "oh" from the chest, or an "oo-ee" that flips up into the head voice."""
    t = create_time_axis(seconds + 0.03)
    head = hertz > _BREAK
    cents = 22 * np.sin(TAU * (5.6 + 0.2 * seed) * t) * create_attack_envelope(t - 0.12, 0.2)
    cents -= (330 if head else 60) * np.exp(-t / 0.016)
    tone = synthesize_vowels(
        hertz * 2 ** (cents / 1200), "uii" if head else "oao", tilt=1.3 if head else 0.9, rough=0.03
    )
    return fade_edges(tone, 0.014, 0.06)


def synthesize_zither(hertz: float, seconds: float, seed: int) -> Wave:
    """Steel strings in pairs, under a metal pick."""
    ring = seconds + 0.3
    partials = [
        (n * hertz * twin, np.sin(np.pi * n * (0.11 + 0.01 * seed)) / n**1.2 * level, 0.4 / n**0.6)
        for n in range(1, int(6_500 / hertz))
        for twin, level in ((1, 1), (1.002, 0.5))
    ]
    return fade_edges(synthesize_modes(ring, partials), 0.001, 0.25)


def synthesize_palm(hertz: float, seconds: float, seed: int) -> Wave:
    """A goatskin hand drum, struck open."""
    skin = synthesize_modes(0.3, [(2 * hertz * r, 1 / r, 0.07 / r) for r in (1, 1.51, 2.02, 2.9)])
    return fade_edges(
        layer_waves(
            0.3,
            (0, skin),
            (0, synthesize_glide(0.2, 130, 70, 0.06)),
            (0, 0.2 * synthesize_fingers(hertz, 0, seed)),
        )
    )


def synthesize_fingers(hertz: float, seconds: float, seed: int) -> Wave:
    """The same drum, slapped at its edge."""
    skin = synthesize_modes(0.12, [(6 * hertz * r, 1 / r, 0.022 / r) for r in (1, 1.47, 2.1)])
    return fade_edges(skin + 0.45 * synthesize_burst(0.12, 1_200, 6_000, 0.011, seed), 0.0006)


def synthesize_cowbell(hertz: float, seconds: float, seed: int) -> Wave:
    tin = [(1, 1, 0.16), (1.5, 0.4, 0.1), (2.62, 0.45, 0.06), (4.1 + 0.05 * seed, 0.25, 0.03)]
    return fade_edges(
        synthesize_modes(0.6, [(hertz * r, level, decay) for r, level, decay in tin]), 0.0006, 0.2
    )
