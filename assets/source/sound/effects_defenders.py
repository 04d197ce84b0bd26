"""Spells, shields and the orb. Each element has a register and a texture of its own."""

from collections.abc import Iterator

import numpy as np

from source.sound.dsp import (
    TAU,
    Wave,
    add_wrapped,
    create_attack_envelope,
    create_time_axis,
    generate_noise,
    integrate_phase,
    layer_waves,
)
from source.sound.foley import (
    finalize_effect,
    finalize_loop,
    synthesize_burst,
    synthesize_crackle,
    synthesize_crystal,
    synthesize_glide,
    synthesize_shards,
    synthesize_sine,
    synthesize_wood,
)
from source.sound.score import to_hertz

# Blocks come up to ten a second, so they sit below every jingle.
_BLOCK = -17


def _synthesize_cast_fire() -> Wave:
    t = create_time_axis(0.3)
    roar = generate_noise(0.3, 500, 1_800, 1) * np.exp(-t / 0.05) + generate_noise(0.3, 130, 520, 2) * np.exp(
        -t / 0.1
    )
    flame: Wave = roar * (1 + 0.3 * synthesize_sine(t, 31)) + synthesize_crackle(
        0.3, 50, 1_200, 5_000
    ) * np.exp(-t / 0.15)
    return flame * create_attack_envelope(t, 0.025)


def _synthesize_cast_mana() -> Wave:
    t = create_time_axis(0.3)
    angle = integrate_phase(
        to_hertz("A4") * 2 ** create_attack_envelope(t, 0.1) * (1 + 0.02 * synthesize_sine(t, 24))
    )
    tone: Wave = np.sin(angle + 0.9 * np.exp(-t / 0.08) * np.sin(2 * angle)) + 0.08 * generate_noise(
        0.3, 3_000, 8_000
    )
    return tone * create_attack_envelope(t, 0.015) * np.exp(-t / 0.085)


def _synthesize_zap(seconds: float, decay: float) -> Wave:
    t = create_time_axis(seconds)
    sputter = np.tanh(3 * synthesize_sine(t, 95, 2 * synthesize_sine(t, 23))) * 0.5 + 0.5
    arc = generate_noise(seconds, 1_800, 7_000, 3) * sputter + 1.5 * synthesize_crackle(
        seconds, 260, 800, 7_000, 4
    )
    zap: Wave = arc * np.exp(-t / decay) + 0.7 * synthesize_glide(seconds, 2_800, 450, decay)
    return zap


def _synthesize_block(plank: float, root: str, fifth: str, colour: Wave) -> Wave:
    """Weight first, then the ring. D, A and E lie in the music's scale whatever its chord."""
    thunk = layer_waves(
        0.7, (0, synthesize_wood(plank, 0.032)), (0, 0.9 * synthesize_glide(0.14, 190, 70, 0.045))
    )
    # Saturation gives the thunk body on small speakers and spends less of the peak on its first click.
    return layer_waves(
        0.7,
        (0, np.tanh(1.5 * thunk)),
        (0.004, 0.55 * synthesize_crystal(root, 0.17)),
        (0.014, 0.32 * synthesize_crystal(fifth, 0.15)),
        (0, colour),
    )


def _synthesize_charge() -> Wave:
    # Two octaves up to the beam's own note, with a flutter that quickens.
    t = create_time_axis(1.0)
    angle = integrate_phase(to_hertz("D3") * 4 ** create_attack_envelope(t, 1.0))
    flutter = 0.72 + 0.28 * np.sin(integrate_phase(6 + 22 * t**2))
    tone: Wave = (
        np.sin(angle + t * np.sin(2 * angle)) + 0.45 * np.sin(1.5 * angle) + 0.3 * t * np.sin(4 * angle)
    )
    return (
        (tone * flutter + 0.25 * t**2 * generate_noise(1.0, 2_000, 7_000))
        * (0.25 + 0.75 * t)
        * create_attack_envelope(t, 0.04)
    )


def _synthesize_beam() -> Wave:
    # In a loop of one second, whole numbers of hertz meet themselves at the seam.
    t = create_time_axis(1.0)
    rng = np.random.default_rng(0)
    wave = 0.12 * generate_noise(1.0, 500, 3_000)
    for root, level in ((147, 1.0), (149, 0.5), (220, 0.55), (587, 0.35)):
        for n in range(1, 11):
            wave += (
                level
                / n**1.15
                * synthesize_sine(t, root * n, rng.uniform(0, TAU) + 0.08 * n * synthesize_sine(t, 6))
            )
    return wave * (1 + 0.18 * synthesize_sine(t, 12))


def _synthesize_spray() -> Wave:
    t = create_time_axis(1.2)
    rng = np.random.default_rng(1)
    wave = 0.2 * generate_noise(1.2, 2_200, 7_000) * (
        1 + 0.35 * synthesize_sine(t, 15)
    ) + 0.7 * synthesize_crackle(1.2, 110, 900, 6_000)
    for index in range(30):
        spark = synthesize_crystal(str(rng.choice(["D6", "A6", "D7", "E7", "A7"])), 0.05) * rng.uniform(
            0.2, 0.45
        )
        add_wrapped(wave, spark, int((index + rng.random()) / 30 * len(t)))
    return wave


def _synthesize_hit() -> Wave:
    # A tritone and a semitone from D: nothing like the ring of a block.
    wave = layer_waves(
        0.55,
        (0, 1.3 * synthesize_glide(0.35, 150, 42, 0.11)),
        (0, 0.8 * synthesize_burst(0.15, 900, 7_000, 0.014)),
        (0.028, 0.5 * synthesize_burst(0.15, 1_500, 8_000, 0.012, 1)),
        (0.065, 0.35 * synthesize_burst(0.15, 2_000, 8_000, 0.01, 2)),
        (
            0,
            0.4 * synthesize_crystal("Ab4", 0.1)
            + 0.35 * synthesize_crystal("Eb5", 0.1)
            + 0.3 * synthesize_crystal("D5", 0.1),
        ),
        (0.02, 0.2 * synthesize_shards(0.45, 12, 1)),
    )
    return np.tanh(1.2 * wave)


def _synthesize_shatter() -> Wave:
    wave = layer_waves(
        1.4,
        (0, _synthesize_hit()),
        (0, synthesize_glide(0.9, 110, 34, 0.28)),
        (0.02, 0.4 * synthesize_burst(1.0, 1_500, 9_000, 0.13, 5)),
        (0.03, 0.3 * synthesize_shards(1.35, 90, 2)),
        (0.05, 0.22 * synthesize_glide(1.0, to_hertz("D6"), to_hertz("D4"), 0.35)),
    )
    return np.tanh(wave)


def generate_sounds() -> Iterator[tuple[str, Wave]]:
    pop = layer_waves(
        0.14,
        (0, synthesize_glide(0.08, 320, 950, 0.03)),
        (0.01, 0.13 * synthesize_burst(0.13, 1_200, 5_000, 0.035)),
    )
    embers = 0.16 * synthesize_burst(0.3, 350, 2_400, 0.06)
    effects = {
        "appear": finalize_effect(pop, -28),
        "cast-fire": finalize_effect(_synthesize_cast_fire(), -24),
        "cast-mana": finalize_effect(_synthesize_cast_mana(), -25),
        "cast-lightning": finalize_effect(_synthesize_zap(0.22, 0.05), -25),
        "block-fire": finalize_effect(
            _synthesize_block(to_hertz("D3"), "D5", "A5", embers), _BLOCK, wet=0.22
        ),
        "block-mana": finalize_effect(
            _synthesize_block(to_hertz("A3"), "A5", "E6", 0.12 * synthesize_crystal("A6", 0.1)),
            _BLOCK,
            wet=0.22,
        ),
        "block-lightning": finalize_effect(
            _synthesize_block(to_hertz("D4"), "D6", "A6", 0.2 * _synthesize_zap(0.2, 0.035)), _BLOCK, wet=0.22
        ),
        "charge": finalize_effect(_synthesize_charge(), -19, release=0.03),
        "beam": finalize_loop(_synthesize_beam(), -21),
        "beam-spray": finalize_loop(_synthesize_spray(), -21),
        "hit": finalize_effect(_synthesize_hit(), -11, wet=0.2),
        "shatter": finalize_effect(_synthesize_shatter(), -10, wet=0.3),
    }
    for name, wave in effects.items():
        yield f"effects/{name}", wave
