"""The Mountain Climb's effects. The pitched ones are in G major, like its music."""

from collections.abc import Iterator

import numpy as np

from source.sound import cartoon
from source.sound.cartoon import mix_waves
from source.sound.climb_instruments import (
    synthesize_alphorn,
    synthesize_cowbell,
    synthesize_yodel,
    synthesize_zither,
)
from source.sound.dsp import (
    Wave,
    create_attack_envelope,
    create_time_axis,
    fade_edges,
    generate_noise,
    integrate_phase,
    layer_waves,
)
from source.sound.foley import (
    finalize_effect,
    synthesize_burst,
    synthesize_crackle,
    synthesize_glide,
    synthesize_note_run,
    synthesize_sine,
)
from source.sound.throat import interpolate_contour, synthesize_vowels


def _synthesize_stone(low: float, decay: float, seed: int) -> Wave:
    """Stone hardly rings: a crack, and a dull band of noise."""
    return mix_waves(
        synthesize_burst(6 * decay, low, 2 * low, decay, seed),
        0.6 * synthesize_burst(0.03, 1_500, 6_000, 0.003, seed),
    )


def _synthesize_scree(seconds: float, count: int, low: float, seed: int) -> Wave:
    """Stones rattling down: many at first, then a few stragglers."""
    rng = np.random.default_rng(seed)
    times = np.linspace(0, 1, count) ** 1.5 * rng.uniform(0.8, 1, count)
    stones = [_synthesize_stone(low * rng.uniform(1, 3), rng.uniform(0.003, 0.009), n) for n in range(count)]
    return mix_waves(
        *((at * seconds, stone * (1 - 0.8 * at)) for at, stone in zip(times, stones, strict=True))
    )


def _synthesize_thud() -> Wave:
    return np.tanh(
        mix_waves(1.6 * synthesize_glide(0.25, 170, 55, 0.06), 0.6 * _synthesize_stone(220, 0.035, 1))
    )


def _synthesize_bleat() -> Wave:
    """A nasal "meh-eh-eh": the folds half close 12 times a second, and the pitch jumps with each push."""
    t = create_time_axis(0.85)
    push = np.sin(
        integrate_phase(
            interpolate_contour(len(t), [13.5, 12, 11.5, 9.5]) * (1 + 0.08 * generate_noise(0.85, 2, 9))
        )
    )
    depth = create_attack_envelope(t - 0.07, 0.16)
    pitch = interpolate_contour(len(t), [270, 355, 372, 365, 360, 350, 338, 318, 270]) * (
        1 + 0.055 * depth * push
    )
    cry = synthesize_vowels(pitch, "meeeeeeaea", size=0.82, rough=0.42, tilt=0.25)
    return fade_edges(
        cry * (1 - 0.8 * depth * (0.5 - 0.5 * push) ** 1.5) * (0.3 + 0.7 * create_attack_envelope(t, 0.09)),
        0.015,
        0.2,
    )


def _synthesize_gust() -> Wave:
    t = create_time_axis(2)
    force = interpolate_contour(len(t), [0.15, 0.5, 1, 0.75, 0.9, 0.5, 0.25, 0.05]) * (
        1 + 0.08 * generate_noise(2, 2, 9)
    )
    # Air past an edge howls higher as it blows harder.
    howl = np.sin(integrate_phase(380 + 420 * force)) * generate_noise(2, 3, 35, 1)
    return force * (
        generate_noise(2, 120, 600, 2) + 0.5 * force * generate_noise(2, 700, 2_800, 3) + 1.6 * howl
    )


def _synthesize_beam() -> Wave:
    t = create_time_axis(1)
    angle = integrate_phase(196 * (1 + 2 * np.exp(-t / 0.03)) * (1 + 0.01 * synthesize_sine(t, 29)))
    hum = np.sin(angle + 2.6 * np.sin(2.01 * angle)) + 0.3 * np.sin(6 * angle) * synthesize_sine(t, 14)
    return hum + 1.6 * synthesize_crackle(1, 420, 1_500, 7_500) + 0.16 * generate_noise(1, 2_500, 7_000)


def _synthesize_fanfare() -> Wave:
    return mix_waves(
        synthesize_note_run(synthesize_alphorn, "G3 B3 D4 G4 - D4 G4", 0.13, 1.1),
        (0.26, 0.3 * synthesize_note_run(synthesize_yodel, "G4 D5 B4 F#5 G5", 0.13, 1.0)),
        (0.78, 0.5 * synthesize_note_run(synthesize_alphorn, "B3", 0, 1.1)),
        (0.78, 0.7 * synthesize_note_run(synthesize_zither, "G2 D3 G3 B3 D4 G4 B4 D5", 0.025, 1.0)),
        (0.78, _synthesize_thud()),
        (1.17, 0.3 * synthesize_note_run(synthesize_cowbell, "D6 B5 D6 G6", 0.13, 0)),
    )


def _synthesize_effects() -> dict[str, tuple[float, float, Wave]]:
    """Each has a loudness in dB and a length in seconds."""
    sand = 0.25 * fade_edges(generate_noise(0.6, 2_500, 7_000), 0.05, 0.45)
    tumble = cartoon.sequence_waves(
        0.14, _synthesize_thud(), 0.5 * cartoon.synthesize_bonk(250), 0.25 * cartoon.synthesize_bonk(310)
    )
    return {
        "dust": (-24, 0.6, mix_waves(_synthesize_scree(0.52, 20, 1_300, 1), sand)),
        "strike": (
            -20,
            0.3,
            mix_waves(
                _synthesize_thud(),
                0.8 * _synthesize_stone(600, 0.02, 2),
                (0.05, 0.1 * _synthesize_scree(0.2, 4, 900, 2)),
            ),
        ),
        "shatter": (
            -18,
            0.6,
            mix_waves(
                0.6 * _synthesize_thud(),
                cartoon.synthesize_crunch(0.25),
                0.5 * _synthesize_scree(0.52, 24, 450, 3),
            ),
        ),
        "dodge": (
            -26,
            0.2,
            mix_waves(
                cartoon.synthesize_whoosh(900, 2_000, 0.11),
                (0.06, 0.9 * cartoon.synthesize_chime("D6", 0.14)),
            ),
        ),
        "hit": (
            -14,
            0.5,
            mix_waves(
                cartoon.synthesize_clang(560, 0.5),
                0.6 * cartoon.synthesize_bonk(280),
                0.5 * _synthesize_thud(),
            ),
        ),
        "catch": (
            -18,
            0.5,
            mix_waves(
                0.2 * _synthesize_stone(400, 0.015, 4),
                (0.02, synthesize_note_run(synthesize_zither, "G4 D5 G5", 0.055, 0.1)),
            ),
        ),
        "lose": (
            -14,
            1.9,
            mix_waves(
                _synthesize_thud(),
                (0.15, 0.4 * cartoon.synthesize_slide_whistle(1_570, 290, 1.1)),
                (1.3, tumble),
            ),
        ),
        "win": (-13, 2.4, _synthesize_fanfare()),
        "goat": (-18, 0.95, _synthesize_bleat()),
        "wind": (-22, 2.0, _synthesize_gust()),
        "beam": (-19, 1.0, _synthesize_beam()),
        "grip": (
            -34,
            0.09,
            mix_waves(
                synthesize_burst(0.08, 250, 900, 0.014),
                (0.012, 0.35 * synthesize_burst(0.07, 1_400, 4_000, 0.016)),
            ),
        ),
    }


def generate_sounds() -> Iterator[tuple[str, Wave]]:
    for name, (level, seconds, wave) in _synthesize_effects().items():
        wet = 0.2 if seconds > 0.6 else 0.0
        yield f"effects/climb-{name}", finalize_effect(layer_waves(seconds, (0, wave)), level, wet=wet)
