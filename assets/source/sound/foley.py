"""Small sounds that effects are built from, and the last step that every effect takes."""

import numpy as np

from source.sound.dsp import (
    RATE,
    TAU,
    Wave,
    apply_reverb,
    create_time_axis,
    fade_edges,
    filter_band,
    generate_noise,
    integrate_phase,
    layer_waves,
    measure_peak_loudness,
    synthesize_modes,
    to_gain,
)
from source.sound.instruments import Instrument
from source.sound.score import to_hertz

_HIGHEST_PEAK = 0.89


def finalize_effect(wave: Wave, level: float, *, wet: float = 0.0, release: float = 0.3) -> Wave:
    """Normalize the maximum short-term loudness to `level`, limited by the peak amplitude."""
    if wet:
        wave = apply_reverb(wave, 0.9, wet, loop=False)
    wave = fade_edges(wave, 0.0004, min(release, len(wave) / 3 / RATE))
    # The offset is taken out through a window, which leaves both ends at zero.
    window = np.hanning(len(wave))
    wave -= window * wave.sum() / window.sum()
    wave *= min(to_gain(level - measure_peak_loudness(wave)), _HIGHEST_PEAK / float(np.abs(wave).max()))
    return wave


def finalize_loop(wave: Wave, level: float) -> Wave:
    wave = filter_band(wave, 40, 15_000)
    return wave * to_gain(level - measure_peak_loudness(wave))


def synthesize_wood(pitch: float, decay: float, seed: int = 0) -> Wave:
    """A knock on a plank."""
    seconds = 7 * decay
    plank = [(1, 1, 1), (1.58, 0.6, 0.6), (2.42, 0.55, 0.42), (3.9, 0.4, 0.25), (6.1, 0.22, 0.15)]
    wave = synthesize_modes(seconds, [(pitch * ratio, level, decay * life) for ratio, level, life in plank])
    return fade_edges(
        wave + 0.3 * generate_noise(seconds, 700, 4_500, seed) * np.exp(-create_time_axis(seconds) / 0.003),
        0.0004,
    )


def synthesize_crystal(note: str, decay: float) -> Wave:
    """Struck glass. Its lasting partials are harmonic, so that it rings in tune with the music."""
    f = to_hertz(note)
    partials = [
        (1, 1, 1),
        (1.003, 0.35, 1.2),
        (2, 0.35, 0.6),
        (3, 0.16, 0.4),
        (4.23, 0.2, 0.14),
        (6.8, 0.12, 0.07),
    ]
    return fade_edges(
        synthesize_modes(6 * decay, [(f * r, level, decay * life) for r, level, life in partials]),
        0.0006,
        decay,
    )


def synthesize_glide(seconds: float, start: float, end: float, decay: float) -> Wave:
    """A fading sine that slides between two frequencies."""
    t = create_time_axis(seconds)
    return fade_edges(
        np.sin(integrate_phase(start * (end / start) ** (t / seconds))) * np.exp(-t / decay), 0.002
    )


def synthesize_burst(seconds: float, low: float, high: float, decay: float, seed: int = 0) -> Wave:
    return fade_edges(generate_noise(seconds, low, high, seed) * np.exp(-create_time_axis(seconds) / decay))


def synthesize_crackle(seconds: float, per_second: float, low: float, high: float, seed: int = 0) -> Wave:
    """Scattered clicks with a peak of 1. It loops."""
    rng = np.random.default_rng(seed)
    clicks = np.zeros_like(create_time_axis(seconds))
    count = round(per_second * seconds)
    clicks[rng.integers(len(clicks), size=count)] = rng.uniform(0.3, 1, count) * rng.choice([-1, 1], count)
    clicks = filter_band(clicks, low, high)
    return clicks / float(np.abs(clicks).max())


def synthesize_shards(seconds: float, count: int, seed: int) -> Wave:
    """Splinters of glass: many at first, then a few stragglers."""
    rng = np.random.default_rng(seed)
    pieces = []
    for _ in range(count):
        when, f, decay = rng.random() ** 2.2, rng.uniform(1_800, 7_500), rng.uniform(0.012, 0.06)
        ping = synthesize_modes(0.4, [(f, 1, decay), (f * rng.uniform(1.3, 1.9), 0.6, decay / 2)])
        pieces.append(
            (when * seconds * 0.75, fade_edges(ping, 0.0003) * (1 - 0.85 * when) * rng.uniform(0.4, 1))
        )
    return layer_waves(seconds, *pieces)


def synthesize_note_run(instrument: Instrument, notes: str, step: float, last: float) -> Wave:
    """Notes `step` seconds apart, the last one held for `last`; "-" holds a note for another step."""
    words = notes.split()
    starts = [index for index, word in enumerate(words) if word != "-"]
    lengths = [*(step * np.diff(starts)), last]
    played = [
        (step * index, instrument(to_hertz(words[index]), float(length), index % 3))
        for index, length in zip(starts, lengths, strict=True)
    ]
    return layer_waves(step * len(words) + last + 1.5, *played)


def synthesize_sine(t: Wave, frequency: float, offset: float | Wave = 0.0) -> Wave:
    return np.sin(TAU * frequency * t + offset)
