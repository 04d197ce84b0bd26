"""A kit of cartoon sounds, from which a microgame's effects are made in a line or two each.

    def generate_sounds() -> Iterator[tuple[str, Wave]]:
        yield "effects/trials/frog-jump", finalize_effect(synthesize_boing(260))
        landing = mix_waves(synthesize_splash(), synthesize_boing(130))
        yield "effects/trials/frog-land", finalize_effect(landing)

Every synthesizer peaks at 1, so scale a wave to lower its level in a mix.
A pitch is in hertz, or a note such as "C#5". Lengths are in seconds.
The Trials' music is in A minor, which A, C, D, E and G suit.
Build with `python -m scripts.build_assets MODULE`.
"""

from collections.abc import Sequence

import numpy as np

from source.sound import foley, instruments
from source.sound.dsp import (
    RATE,
    Wave,
    create_attack_envelope,
    create_time_axis,
    fade_edges,
    filter_band,
    generate_noise,
    integrate_phase,
    layer_waves,
    synthesize_modes,
)
from source.sound.foley import synthesize_burst, synthesize_crackle, synthesize_glide, synthesize_sine
from source.sound.score import to_hertz
from source.sound.throat import interpolate_contour, synthesize_vowels

Pitch = float | str

QUIET, STANDARD, LOUD = -23.0, -17.0, -14.0  # heard many times a second; usual; once in a game


def finalize_effect(samples: Wave, level: float = STANDARD) -> Wave:
    """Trim silence from both ends, to avoid latency, and normalize to `level`.

    The last step of every effect.
    """
    size = np.abs(samples) / np.abs(samples).max()
    start, end = np.flatnonzero(size > 0.02)[0], np.flatnonzero(size > 0.004)[-1]
    # Lower peaks let a short knock reach the level. The rest after it is for the fade.
    rounded = np.tanh(1.2 * _normalize_peak(samples[start : end + 1]))
    return foley.finalize_effect(
        np.pad(fade_edges(rounded, 0.0002, 0.004), (0, RATE // 50)), level, release=0.03
    )


def mix_waves(*sounds: Wave | tuple[float, Wave]) -> Wave:
    """Sum the sounds. Each is a wave, or (start time, wave)."""
    timed = [sound if isinstance(sound, tuple) else (0.0, sound) for sound in sounds]
    return layer_waves(max(start + len(wave) / RATE for start, wave in timed), *timed)


def sequence_waves(step: float, *sounds: Wave) -> Wave:
    """Start one sound every `step` seconds: `sequence_waves(0.08, *map(synthesize_chime, ["A5", "E6"]))`."""
    return mix_waves(*((step * index, sound) for index, sound in enumerate(sounds)))


def _normalize_peak(wave: Wave) -> Wave:
    return wave / float(np.abs(wave).max())


def _to_hertz(pitch: Pitch) -> float:
    return to_hertz(pitch) if isinstance(pitch, str) else pitch


def _compute_pitch_bend(seconds: float, pitches: Sequence[Pitch]) -> Wave:
    return np.exp(interpolate_contour(round(seconds * RATE), [np.log(_to_hertz(pitch)) for pitch in pitches]))


def synthesize_boing(pitch: Pitch = 200, seconds: float = 0.45) -> Wave:
    """A spring: a jump or a bounce."""
    t = create_time_axis(seconds)
    left = np.exp(-3 * t / seconds)
    angle = integrate_phase(
        _to_hertz(pitch) * (1.5 - 0.7 * left) * (1 + 0.22 * left * synthesize_sine(t, 17))
    )
    return _normalize_peak(fade_edges(np.sin(angle + 1.8 * left * np.sin(angle)) * left, 0.002, seconds / 3))


def synthesize_slide_whistle(start: Pitch = 500, end: Pitch = 1_500, seconds: float = 0.4) -> Wave:
    """Up for a launch, down for a fall."""
    angle = integrate_phase(
        _compute_pitch_bend(seconds, [start, end])
        * (1 + 0.012 * synthesize_sine(create_time_axis(seconds), 7))
    )
    tone = np.sin(angle) * (1 + 0.12 * generate_noise(seconds, 30, 500)) + 0.1 * np.sin(3 * angle)
    return _normalize_peak(fade_edges(tone + 0.03 * generate_noise(seconds, 1_500, 6_000), 0.01, seconds / 4))


def synthesize_pop(pitch: Pitch = 500) -> Wave:
    """A cork or a bubble."""
    f = _to_hertz(pitch)
    return _normalize_peak(
        mix_waves(
            synthesize_glide(0.09, 0.7 * f, 2.6 * f, 0.022), 0.2 * synthesize_burst(0.03, 900, 5_000, 0.003)
        )
    )


def synthesize_bonk(pitch: Pitch = 330) -> Wave:
    """A mallet on a hollow head."""
    f = _to_hertz(pitch)
    return _normalize_peak(
        mix_waves(synthesize_glide(0.24, 1.15 * f, 0.7 * f, 0.06), 0.6 * foley.synthesize_wood(1.5 * f, 0.02))
    )


def synthesize_knock(pitch: Pitch = 800, seconds: float = 0.1) -> Wave:
    """A wood block: a tick when high, a step or a door when low."""
    return _normalize_peak(foley.synthesize_wood(_to_hertz(pitch), seconds / 7))


def synthesize_splat(seconds: float = 0.3, seed: int = 0) -> Wave:
    """Something soft and wet hits a wall."""
    ooze = synthesize_burst(seconds, 400, 2_600, seconds / 4, seed) * np.abs(
        generate_noise(seconds, 15, 70, seed + 1)
    )
    return _normalize_peak(
        mix_waves(
            2 * synthesize_glide(0.12, 280, 70, 0.04),
            0.7 * ooze,
            synthesize_burst(0.05, 1_000, 5_000, 0.01, seed),
        )
    )


def synthesize_zap(start: Pitch = 2_400, end: Pitch = 200, seconds: float = 0.22) -> Wave:
    """A spell or a spark."""
    t, angle = create_time_axis(seconds), integrate_phase(_compute_pitch_bend(seconds, [start, end]))
    ray = np.sin(angle + 1.5 * np.sin(angle / 2)) * (1 + 0.4 * synthesize_sine(t, 70)) + synthesize_crackle(
        seconds, 300, 900, 7_000
    )
    return _normalize_peak(fade_edges(ray * np.exp(-2 * t / seconds), 0.001, seconds / 3))


def synthesize_chime(note: Pitch = "A5", seconds: float = 0.6) -> Wave:
    """A small bell, true to its note."""
    partials = [(1, 1, 1), (2, 0.35, 0.6), (3, 0.16, 0.4), (5.4, 0.15, 0.1)]
    wave = synthesize_modes(
        seconds, [(_to_hertz(note) * r, level, life * seconds / 4) for r, level, life in partials]
    )
    return _normalize_peak(fade_edges(wave, 0.0006, seconds / 3))


def synthesize_sparkle(seconds: float = 0.5, seed: int = 0) -> Wave:
    """Magic dust."""
    notes = np.random.default_rng(seed).choice(["A6", "C7", "D7", "E7", "G7", "A7"], 9)
    return _normalize_peak(
        sequence_waves(
            seconds / 12, *(0.85**n * synthesize_chime(str(note), 0.2) for n, note in enumerate(notes))
        )
    )


def synthesize_clang(pitch: Pitch = 420, seconds: float = 0.6) -> Wave:
    """A pan, a helmet or, low and long, a gong."""
    ratios = (1, 1.02, 1.58, 2.31, 2.94, 3.87, 5.2, 6.9)
    wave = synthesize_modes(seconds, [(_to_hertz(pitch) * r, r**-0.6, seconds / 4 / r**0.5) for r in ratios])
    return _normalize_peak(
        mix_waves(fade_edges(wave, 0.0005, seconds / 3), 0.6 * synthesize_burst(0.04, 1_000, 7_000, 0.005))
    )


def synthesize_squeak(pitch: Pitch = 1_500, seconds: float = 0.14) -> Wave:
    """A mouse or a rubber toy."""
    f = _to_hertz(pitch)
    angle = integrate_phase(
        _compute_pitch_bend(seconds, [0.7 * f, 1.1 * f, 1.2 * f, f])
        * (1 + 0.012 * generate_noise(seconds, 40, 200))
    )
    return _normalize_peak(fade_edges(np.sin(angle + 0.8 * np.sin(angle)), 0.006, seconds / 3))


def synthesize_whoosh(start: float = 600, end: float = 2_400, seconds: float = 0.25) -> Wave:
    """Air, from one band of frequencies to another: a throw, a swing or a puff."""
    middle = _compute_pitch_bend(seconds, [start, end])
    wave = np.zeros_like(middle)
    for seed, f in enumerate(np.geomspace(start, end, 5)):
        wave += np.exp(-((np.log2(middle / f) / 0.4) ** 2)) * generate_noise(seconds, f / 1.2, f * 1.2, seed)
    return _normalize_peak(fade_edges(wave, min(0.06, seconds / 3), seconds * 0.6))


def synthesize_bubbles(pitch: Pitch = 400, seconds: float = 0.5, seed: int = 0) -> Wave:
    """A cauldron, a pouring or, short and low, a gulp."""
    rng = np.random.default_rng(seed)
    sizes = _to_hertz(pitch) * 2 ** rng.uniform(-0.6, 0.8, max(1, round(seconds / 0.055)))
    return _normalize_peak(
        sequence_waves(
            0.055, *(rng.uniform(0.5, 1) * synthesize_glide(0.09, f, 1.9 * f, 0.025) for f in sizes)
        )
    )


def synthesize_splash(seconds: float = 0.55, seed: int = 0) -> Wave:
    """Something falls into water."""
    spray = fade_edges(synthesize_burst(seconds, 900, 6_500, seconds / 4, seed), 0.03, seconds / 3)
    drops = fade_edges(synthesize_bubbles(1_000, seconds * 0.7, seed), 0.01, seconds / 2)
    return _normalize_peak(
        mix_waves(synthesize_glide(0.12, 150, 420, 0.05), 0.3 * spray, (0.08, 0.4 * drops))
    )


def synthesize_creak(start: float = 35, end: float = 90, seconds: float = 0.5) -> Wave:
    """A hinge or a rope, which slips `start` and then `end` times a second."""
    turns = (
        np.cumsum(_compute_pitch_bend(seconds, [start, end]) * (1 + 0.15 * generate_noise(seconds, 3, 25)))
        / RATE
    )
    slips = np.diff(np.floor(turns), prepend=-1)
    timber = synthesize_modes(
        0.03, [(620, 1, 0.006), (1_130, 0.8, 0.005), (1_900, 0.6, 0.003), (2_900, 0.3, 0.002)]
    )
    return _normalize_peak(fade_edges(np.convolve(slips, timber), 0.001, seconds / 4))


def synthesize_crunch(seconds: float = 0.2, seed: int = 0) -> Wave:
    """A bite, a crack or gravel."""
    grit = synthesize_crackle(seconds, 900, 400, 4_500, seed) * np.exp(
        -2.5 * create_time_axis(seconds) / seconds
    )
    return _normalize_peak(mix_waves(fade_edges(grit), 0.3 * synthesize_knock(210, 0.08)))


def synthesize_smash(seconds: float = 0.6, seed: int = 0) -> Wave:
    """Glass or crockery."""
    glass = mix_waves(
        synthesize_burst(0.12, 600, 5_000, 0.025, seed),
        fade_edges(foley.synthesize_shards(seconds, 26, seed)),
    )
    return _normalize_peak(fade_edges(filter_band(glass, 100, 4_500)))


def synthesize_fizz(seconds: float = 0.5, seed: int = 0) -> Wave:
    """A fuse, a flame or a frying pan."""
    hiss = 0.1 * generate_noise(seconds, 1_200, 5_000, seed) + synthesize_crackle(
        seconds, 160, 600, 4_500, seed
    )
    return _normalize_peak(fade_edges(filter_band(hiss, 100, 6_500), 0.005, seconds / 2))


def synthesize_drum(pitch: Pitch = 110) -> Wave:
    """A thud at 70 Hz, a tom at 150, a bongo at 350."""
    return _normalize_peak(instruments.synthesize_drum(_to_hertz(pitch), 0, 0))


def synthesize_twang(note: Pitch = "A3", seconds: float = 0.4) -> Wave:
    """A bowstring or a rubber band, which settles on its note."""
    t = create_time_axis(seconds)
    angle, left = integrate_phase(_to_hertz(note) * (1 + 0.3 * np.exp(-t / 0.012))), np.exp(-4 * t / seconds)
    return _normalize_peak(fade_edges(np.sin(angle + 3 * left * np.sin(angle)) * left, 0.001, seconds / 4))


def synthesize_honk(note: Pitch = "A3", seconds: float = 0.25, droop: float = 0.0) -> Wave:
    """A muted trumpet, sagging by `droop` semitones. Low, it is the buzzer for a wrong answer."""
    f = _to_hertz(note)
    tone = synthesize_vowels(
        _compute_pitch_bend(seconds, [f, f, f * 2 ** (-droop / 12)]), "uaao", size=0.8, tilt=0.3
    )
    return _normalize_peak(fade_edges(tone, 0.008, seconds / 4))


def synthesize_explosion(seconds: float = 0.7, seed: int = 0) -> Wave:
    """Short, it is a puff of smoke."""
    weight = 1.3 * synthesize_glide(seconds, 140, 40, seconds / 4) + synthesize_burst(
        seconds, 90, 700, seconds / 4, seed
    )
    return _normalize_peak(
        fade_edges(
            np.tanh(weight + 0.6 * synthesize_burst(seconds, 700, 5_000, seconds / 8)), 0.001, seconds / 3
        )
    )


def synthesize_voice(
    pitches: Sequence[Pitch] = (300, 380, 240),
    vowels: str = "ao",
    seconds: float = 0.3,
    *,
    size: float = 1.0,
    rough: float = 0.2,
    tremble: float = 0.0,
) -> Wave:
    """A creature's cry, which glides through `pitches` and `vowels` (a, e, i, o, u, and m for a hum).

    `size` runs from 0.6 (an imp) to 1.6 (an ogre), `rough` and `tremble` from 0 to 1. A cat is
    `synthesize_voice([500, 750, 450], "miau", 0.5, size=0.7)`, and a ghost `synthesize_voice([300, 450, 280],
    "u", 0.8, tremble=0.4)`.
    """
    t = create_time_axis(seconds)
    shake = (
        tremble
        * create_attack_envelope(t, seconds / 5)
        * np.sin(integrate_phase(_compute_pitch_bend(seconds, [13, 10])))
    )
    cry = synthesize_vowels(
        _compute_pitch_bend(seconds, pitches) * (1 + 0.06 * shake), vowels, size=size, rough=rough
    )
    return _normalize_peak(fade_edges(cry * (1 + 0.7 * shake), 0.012, seconds / 3))
