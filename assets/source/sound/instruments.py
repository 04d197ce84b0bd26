"""Instrument models. Each takes a pitch in hertz, the note's length in seconds and a seed for its take."""

from collections.abc import Callable, Sequence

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
    synthesize_modes,
)

Instrument = Callable[[float, float, int], Wave]


def _synthesize_wind(
    hertz: float,
    seconds: float,
    seed: int,
    *,
    harmonics: Sequence[float],
    attack: float,
    vibrato: float,
    breath: float,
    scoop: float,
) -> Wave:
    """`vibrato` and `scoop`, the slide up into the note, are in cents."""
    rng = np.random.default_rng([seed, round(hertz)])
    held = max(seconds - 0.03, seconds * 0.75)  # the tongue stops one note before the next
    length = held + 0.06
    t = create_time_axis(length)
    # A player lets vibrato in only once the note has settled, and never holds it quite even.
    wobble = np.sin(TAU * rng.uniform(4.9, 5.6) * t + rng.uniform(0, TAU)) * create_attack_envelope(
        t - 0.13, 0.3
    )
    waver = np.interp(
        t, np.arange(0, length + 0.1, 0.1), rng.normal(size=len(np.arange(0, length + 0.1, 0.1)))
    )
    cents = vibrato * wobble + 1.5 * waver - scoop * np.exp(-t / 0.02)
    angle = integrate_phase(hertz * 2 ** (cents / 1200))
    swell = 0.86 + 0.16 * np.exp(-t / 0.07) + 0.14 * min(1, held) * np.sin(np.pi * t / length)
    pressure = create_attack_envelope(t, attack) * (1 - create_attack_envelope(t - held, 0.06)) * swell
    pressure *= 1 + vibrato / 150 * wobble + 0.025 * waver
    tone = np.zeros_like(t)
    for number, level in enumerate(harmonics, 1):
        if number * hertz < 12_000:
            # Blowing harder brightens the tone, so upper harmonics come later and leave sooner.
            tone += level * pressure ** (0.8 + 0.2 * number) * np.sin(number * angle + rng.uniform(0, TAU))
    take = int(rng.integers(1 << 30))
    air = generate_noise(length, 1_500, 6_000, take) * (0.5 + 2.2 * np.exp(-t / 0.025))
    # The bore gathers the breath noise round its first resonances.
    air += generate_noise(length, 20, 160, take + 1) * (np.sin(angle) + 0.6 * np.sin(2 * angle)) * 1.4
    return fade_edges(tone + breath * air * np.sqrt(np.abs(pressure)), 0.002, 0.005)


def synthesize_flute(hertz: float, seconds: float, seed: int) -> Wave:
    rich = min(1.0, 600 / hertz)  # the top octave is nearly a pure tone
    harmonics = [1, 0.48 * rich, 0.24 * rich, 0.08 * rich, 0.045 * rich, 0.015 * rich]
    return _synthesize_wind(
        hertz, seconds, seed, harmonics=harmonics, attack=0.02, vibrato=13, breath=0.035, scoop=18
    )


def synthesize_recorder(hertz: float, seconds: float, seed: int) -> Wave:
    harmonics = [1, 0.07, 0.2, 0.03, 0.045, 0.008, 0.012]
    return _synthesize_wind(
        hertz, seconds, seed, harmonics=harmonics, attack=0.035, vibrato=7, breath=0.025, scoop=25
    )


def synthesize_clarinet(hertz: float, seconds: float, seed: int) -> Wave:
    # A closed cylinder favours odd harmonics, up to the cut-off of its tone holes near 1.5 kHz.
    harmonics = [
        (1 if n % 2 else min(0.7, 0.04 + (n * hertz / 2_600) ** 2)) / n**0.6 / (1 + (n * hertz / 2_100) ** 3)
        for n in range(1, 16)
    ]
    return _synthesize_wind(
        hertz, seconds, seed, harmonics=harmonics, attack=0.022, vibrato=3, breath=0.012, scoop=10
    )


def synthesize_horn(hertz: float, seconds: float, seed: int) -> Wave:
    harmonics = [1 / n**0.4 / (1 + (n * hertz / 1_300) ** 2.5) for n in range(1, 15)]
    return _synthesize_wind(
        hertz, seconds, seed, harmonics=harmonics, attack=0.035, vibrato=4, breath=0.008, scoop=45
    )


def _synthesize_string(
    hertz: float, ring: float, seed: int, *, decay: float, point: float, bright: float, course: float = 0
) -> Wave:
    """Plucked at `point` along its length; `course` detunes a second string, as a ratio."""
    partials = []
    for n in range(1, min(28, int(7_000 / hertz)) + 1):
        f = n * hertz * np.sqrt(1 + 4e-5 * n * n)  # stiffness sharpens the upper partials
        level = np.sin(np.pi * n * point) / n**1.3 / (1 + (f / bright) ** 2)
        life = decay / (1 + 0.22 * (n - 1) + (f / 2_200) ** 2)
        partials.append((f, level, life))
        if course:
            partials.append((f * (1 + course), 0.5 * level, 0.8 * life))
    wave = synthesize_modes(ring, partials)
    finger = generate_noise(ring, 300, bright, seed) * np.exp(-create_time_axis(ring) / 0.005)
    return fade_edges(wave / np.abs(wave).max() + 0.06 * finger, 0.0015, min(0.25, ring / 3))


def synthesize_harp(hertz: float, seconds: float, seed: int) -> Wave:
    return _synthesize_string(hertz, seconds + 0.9, seed, decay=0.6, point=0.36 + 0.02 * seed, bright=3_000)


def synthesize_lute(hertz: float, seconds: float, seed: int) -> Wave:
    point = 0.16 + 0.015 * seed
    return _synthesize_string(
        hertz, seconds + 0.35, seed, decay=0.42, point=point, bright=2_800, course=0.0016
    )


def synthesize_bass(hertz: float, seconds: float, seed: int) -> Wave:
    # Plucked near the bridge, for harmonics that carry the line on small speakers.
    return _synthesize_string(hertz, seconds + 0.06, seed, decay=0.55, point=0.17 + 0.01 * seed, bright=1_100)


def synthesize_bell(hertz: float, seconds: float, seed: int) -> Wave:
    """A glass bar: the overtones of a free bar, and a twin to the fundamental that makes it shimmer."""
    partials = [
        (hertz, 1.0, 0.34),
        (hertz + 2.5 + 0.6 * seed, 0.28, 0.42),
        (hertz * 2, 0.16, 0.2),
        (hertz * 2.756, 0.22, 0.09),
        (hertz * 5.404, 0.12, 0.04),
        (hertz * 8.933, 0.05, 0.018),
    ]
    return fade_edges(synthesize_modes(1.5, partials), 0.0008, 0.4)


def synthesize_triangle(hertz: float, seconds: float, seed: int) -> Wave:
    """A short note is damped by the hand. The rod's partials are fixed; where it is struck varies."""
    rng = np.random.default_rng(seed)
    rod = [1_760, 2_960, 3_540, 4_710, 5_930, 6_010, 7_350, 8_420, 8_510, 9_870, 11_240, 12_680, 14_100]
    decay = 0.42 if seconds > 0.3 else 0.04
    partials = [(f, rng.uniform(0.5, 1) * min(1, f / 5_000) ** 1.5, decay * (5_000 / f) ** 0.4) for f in rod]
    return fade_edges(synthesize_modes(4.5 * decay, partials) / 4, 0.0004, decay)


def synthesize_drum(hertz: float, seconds: float, seed: int) -> Wave:
    """A frame drum struck near the middle. The stretched skin starts sharp and settles."""
    t = create_time_axis(0.45)
    angle = integrate_phase(hertz * (1 + 0.55 * np.exp(-t / 0.018)))
    skin = [(1, 1, 0.1), (1.59, 0.5, 0.06), (2.14, 0.4, 0.045), (2.65, 0.28, 0.03), (3.6, 0.2, 0.02)]
    wave = 0.25 * generate_noise(0.45, 250, 2_200, seed) * np.exp(-t / 0.009)
    for ratio, level, decay in skin:
        wave += level * np.sin(ratio * angle) * np.exp(-t / decay)
    return fade_edges(wave, 0.001, 0.1)


def synthesize_rim(hertz: float, seconds: float, seed: int) -> Wave:
    """The same drum, struck at its edge."""
    skin = [(4.2, 0.7, 0.035), (5.9, 0.6, 0.028), (7.7, 0.5, 0.02), (10.9, 0.35, 0.014)]
    wave = synthesize_modes(
        0.18, [(hertz * ratio * (1 + 0.008 * seed), level, decay) for ratio, level, decay in skin]
    )
    slap = generate_noise(0.18, 900, 5_000, seed) * np.exp(-np.arange(len(wave)) / (0.016 * RATE))
    return fade_edges(wave + 0.4 * slap, 0.0008, 0.05)
