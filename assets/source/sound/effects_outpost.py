"""The Outpost's effects.

The pitched ones keep to D, E, G and A, which the day's D major and the night's D minor share. Only the wreck
has a bell, so that a blow on it is like nothing else in a fight.
"""

from collections.abc import Iterator

import numpy as np

from orbkeeper.audio.catalog import OUTPOST_EFFECT_SECONDS
from source.sound.dsp import (
    Wave,
    create_attack_envelope,
    create_time_axis,
    fade_edges,
    generate_noise,
    integrate_phase,
    layer_waves,
    synthesize_modes,
)
from source.sound.foley import (
    finalize_effect,
    synthesize_burst,
    synthesize_crackle,
    synthesize_crystal,
    synthesize_glide,
    synthesize_note_run,
    synthesize_sine,
    synthesize_wood,
)
from source.sound.instruments import (
    synthesize_bass,
    synthesize_bell,
    synthesize_drum,
    synthesize_flute,
    synthesize_harp,
    synthesize_horn,
)
from source.sound.score import to_hertz


def _synthesize_sweep(seconds: float, *bands: float) -> Wave:
    """Air, passing through each band of frequencies in turn."""
    place = create_time_axis(seconds) / seconds
    wave = np.zeros_like(place)
    for index, middle in enumerate(bands):
        fraction = np.exp(-(((place * len(bands) - index - 0.5) / 0.7) ** 2))
        wave += fraction * generate_noise(seconds, middle / 1.3, middle * 1.3, index)
    return fade_edges(wave, seconds / 4, seconds / 2)


def _synthesize_twang(pitch: float, decay: float) -> Wave:
    t = create_time_axis(6 * decay)
    angle = integrate_phase(pitch * (1 + 0.5 * np.exp(-t / 0.012)))
    return fade_edges(np.sin(angle + 2.2 * np.exp(-t / decay) * np.sin(angle)) * np.exp(-t / decay))


def _synthesize_boom(seconds: float, bright: float, seed: int = 0) -> Wave:
    # Saturation moves some of the weight up to where small speakers can play it.
    weight = 1.3 * synthesize_glide(seconds, 130, 38, seconds / 4) + 0.8 * synthesize_burst(
        seconds, 90, 600, seconds / 4, seed
    )
    return np.tanh(weight + 0.5 * synthesize_burst(seconds, 600, bright, seconds / 9, seed + 1))


def _synthesize_rubble(seconds: float, count: int, seed: int) -> Wave:
    """Planks and stones: many at first, then a few stragglers."""
    rng = np.random.default_rng(seed)
    knocks = [
        (
            when * seconds * 0.75,
            synthesize_wood(rng.uniform(170, 750), rng.uniform(0.008, 0.022), seed) * (1 - 0.8 * when),
        )
        for when in np.linspace(0, 1, count) ** 1.6 * rng.uniform(0.85, 1, count)
    ]
    return layer_waves(seconds, *knocks)


def _synthesize_growl(seconds: float, start: float, end: float, rough: float) -> Wave:
    t = create_time_axis(seconds)
    angle = integrate_phase(start * (end / start) ** (t / seconds))
    return fade_edges(np.sin(angle + rough * np.sin(angle / 2) + np.sin(2 * angle)), 0.008, seconds * 0.7)


def _synthesize_ships_bell(decay: float) -> Wave:
    # The tritone sours it, and the strongest partials lie above the horn and strings.
    partials = [(0.5, 0.4, 1), (1, 1, 1), (1.012, 0.5, 1), (1.414, 0.8, 0.9), (2, 0.6, 0.6), (2.83, 0.4, 0.4)]
    wave = synthesize_modes(
        6 * decay, [(to_hertz("D6") * ratio, level, decay * life) for ratio, level, life in partials]
    )
    # Saturation spends less of the peak on the first instant.
    return fade_edges(np.tanh(wave / 1.5), 0.0006)


def _synthesize_ping(pitch: float, decay: float) -> Wave:
    partials = [(pitch, 1, decay), (pitch * 1.47, 0.6, decay * 0.7), (pitch * 2.09, 0.3, decay / 2)]
    return fade_edges(synthesize_modes(6 * decay, partials), 0.0005)


def _synthesize_whirl() -> Wave:
    return _synthesize_sweep(0.3, 700, 1_300, 1_000) * (
        0.55 + 0.45 * synthesize_sine(create_time_axis(0.3), 19)
    )


def _synthesize_spark() -> Wave:
    t = create_time_axis(0.18)
    arc = 0.4 * generate_noise(0.18, 2_200, 7_000) * (
        0.5 + 0.5 * synthesize_sine(t, 120)
    ) + 1.5 * synthesize_crackle(0.18, 300, 900, 6_000)
    spark: Wave = arc * np.exp(-t / 0.05) + 0.5 * synthesize_glide(0.18, 2_200, 700, 0.04)
    return spark


def _synthesize_hex() -> Wave:
    t = create_time_axis(0.35)
    angle = integrate_phase(
        520 * 2 ** (0.7 * create_attack_envelope(t, 0.3)) * (1 + 0.05 * synthesize_sine(t, 17))
    )
    return fade_edges(
        np.sin(angle) + 0.6 * np.sin(1.414 * angle) + 0.1 * generate_noise(0.35, 2_500, 6_000), 0.06, 0.22
    )


Layers = list[tuple[float, Wave]]


def _synthesize_weapon_effects() -> dict[str, tuple[float, Layers]]:
    return {
        "swing": (-24, [(0, _synthesize_sweep(0.13, 1_300, 2_600, 1_600))]),
        "swing-heavy": (
            -21,
            [
                (0, _synthesize_sweep(0.28, 450, 900, 500, 250)),
                (0.04, 0.6 * synthesize_glide(0.2, 150, 70, 0.1)),
            ],
        ),
        "sling": (
            -24,
            [(0, _synthesize_twang(290, 0.018)), (0.01, 0.3 * _synthesize_sweep(0.1, 2_400, 1_500))],
        ),
        "bolt": (
            -23,
            [
                (0, _synthesize_twang(150, 0.032)),
                (0, 0.7 * synthesize_wood(760, 0.007)),
                (0, 0.2 * _synthesize_sweep(0.14, 4_000, 2_500)),
            ],
        ),
        "boomerang": (-23, [(0, _synthesize_whirl())]),
        "blunderbuss": (
            -18,
            [(0, _synthesize_boom(0.3, 6_000)), (0, 0.4 * synthesize_burst(0.2, 900, 5_000, 0.03, 4))],
        ),
        "lob": (
            -21,
            [
                (0, synthesize_glide(0.16, 130, 330, 0.045)),
                (0, 0.3 * synthesize_burst(0.15, 200, 1_200, 0.025)),
            ],
        ),
        "spark": (-24, [(0, _synthesize_spark())]),
        "missile": (
            -22,
            [
                (0, _synthesize_sweep(0.35, 700, 1_500, 3_000)),
                (0, 0.9 * synthesize_glide(0.3, 300, 1_100, 0.12)),
            ],
        ),
    }


def _synthesize_combat_effects() -> dict[str, tuple[float, Layers]]:
    thump = synthesize_glide(0.1, 230, 90, 0.022)
    return {
        "hit": (-25, [(0, thump), (0, 0.4 * synthesize_burst(0.08, 500, 2_800, 0.012))]),
        "glance": (
            -26,
            [(0, _synthesize_ping(3_100, 0.012)), (0.01, 0.3 * synthesize_glide(0.1, 4_200, 3_000, 0.03))],
        ),
        "kill": (
            -23,
            [
                (0, _synthesize_growl(0.12, 620, 210, 0.8)),
                (0.02, 0.45 * synthesize_burst(0.17, 500, 2_500, 0.04)),
            ],
        ),
        "blast": (-17, [(0, _synthesize_boom(0.55, 4_000)), (0.04, 0.12 * _synthesize_rubble(0.5, 7, 1))]),
        "blast-hostile": (
            -17,
            [(0, _synthesize_boom(0.5, 1_200, 2)), (0, 0.6 * _synthesize_growl(0.45, 260, 70, 2.0))],
        ),
        "hex": (-23, [(0, _synthesize_hex())]),
        "wall": (
            -25,
            [(0, synthesize_wood(175, 0.02)), (0.005, 0.25 * synthesize_burst(0.12, 300, 1_600, 0.03))],
        ),
        "break": (-18, [(0, 0.8 * _synthesize_boom(0.2, 3_000)), (0, 0.6 * _synthesize_rubble(0.55, 13, 2))]),
        # Two strokes, as a watch rings them.
        "wreck": (
            -12,
            [
                (0, 0.35 * _synthesize_boom(0.22, 2_000)),
                (0, _synthesize_ships_bell(0.1)),
                (0.13, 0.9 * _synthesize_ships_bell(0.13)),
            ],
        ),
        "hurt": (
            -17,
            [
                (0, thump),
                (0, _synthesize_growl(0.2, 340, 190, 0.4)),
                (0, 0.4 * synthesize_burst(0.1, 900, 4_000, 0.015)),
            ],
        ),
        "downed": (
            -14,
            [
                (0, 0.9 * _synthesize_boom(0.3, 1_500)),
                (0.04, 0.6 * synthesize_note_run(synthesize_horn, "A4 G4 E4 D4", 0.12, 0.35)),
            ],
        ),
        "back": (
            -17,
            [
                (0, synthesize_note_run(synthesize_harp, "D4 A4 D5 E5 A5", 0.05, 0.1)),
                (0.2, 0.5 * synthesize_crystal("D6", 0.1)),
            ],
        ),
    }


def _synthesize_building_effects() -> dict[str, tuple[float, Layers]]:
    return {
        "place": (
            -20,
            [
                (0, synthesize_glide(0.1, 190, 85, 0.03)),
                (0, synthesize_wood(290, 0.02)),
                (0.06, 0.6 * synthesize_wood(440, 0.014)),
            ],
        ),
        "repair": (-22, [(0, synthesize_wood(620, 0.012)), (0, 0.5 * synthesize_crystal("A5", 0.03))]),
        "remove": (
            -22,
            [(0, 0.6 * synthesize_glide(0.1, 200, 480, 0.06)), (0.03, 0.6 * _synthesize_rubble(0.24, 4, 3))],
        ),
        "refused": (-23, [(0, _synthesize_twang(147, 0.016)), (0.08, _synthesize_twang(110, 0.02))]),
        "scrap": (-27, [(0, 0.6 * _synthesize_ping(1_900, 0.01)), (0.035, _synthesize_ping(2_500, 0.016))]),
        "nebulite": (
            -31,
            [
                (0, fade_edges(synthesize_crystal("A5", 0.08), 0.02)),
                (0.06, 0.5 * fade_edges(synthesize_crystal("D6", 0.07), 0.02)),
            ],
        ),
    }


def _synthesize_announcements() -> dict[str, tuple[float, Layers]]:
    stamp = synthesize_drum(to_hertz("D2"), 0, 0)
    return {
        # Dusk and dawn both open with the tune's fifth.
        "dusk": (
            -14.5,
            [
                (0, synthesize_note_run(synthesize_horn, "D4 A4", 0.4, 1.2)),
                (0, 0.6 * synthesize_note_run(synthesize_horn, "D3 D3", 0.4, 1.2)),
                (0.4, stamp),
            ],
        ),
        "dawn": (
            -14,
            [
                (0, 0.7 * synthesize_note_run(synthesize_flute, "D5 A5 F#5 A5 D6", 0.16, 0.9)),
                (0, 0.4 * synthesize_note_run(synthesize_horn, "D4 - F#4 - A4", 0.16, 0.9)),
                (0.64, 0.5 * synthesize_note_run(synthesize_harp, "D3 A3 D4 F#4 A4", 0.035, 0.4)),
                (0.8, 0.2 * synthesize_note_run(synthesize_bell, "A6 D7", 0.12, 0)),
            ],
        ),
        "boss": (
            -13.5,
            [
                *((when, _synthesize_boom(0.45, 900)) for when in (0, 0.42, 0.84)),
                (0, 0.5 * synthesize_note_run(synthesize_horn, "D3 Eb3 D3", 0.42, 0.8)),
                (0.84, 0.55 * _synthesize_growl(0.9, 147, 73, 2.5)),
            ],
        ),
        "fall": (
            -11,
            [
                (0, 1.3 * _synthesize_boom(1.5, 5_000)),
                (0, 0.6 * _synthesize_ships_bell(0.3)),
                (0.05, 0.4 * _synthesize_rubble(1.7, 30, 4)),
                (0.45, 0.8 * _synthesize_boom(0.9, 2_000, 3)),
                (0.7, 0.35 * synthesize_note_run(synthesize_horn, "A3 G3 E3 D3", 0.25, 0.8)),
                (1.45, 0.5 * synthesize_bass(to_hertz("D2"), 0.8, 0)),
            ],
        ),
    }


def generate_sounds() -> Iterator[tuple[str, Wave]]:
    for name, (level, layers) in (
        _synthesize_weapon_effects()
        | _synthesize_combat_effects()
        | _synthesize_building_effects()
        | _synthesize_announcements()
    ).items():
        seconds = OUTPOST_EFFECT_SECONDS[f"outpost-{name}"]
        # What is heard many times a second stays dry, or the tails would blur together.
        wet = 0.25 if seconds > 0.6 else 0.0
        yield f"effects/outpost-{name}", finalize_effect(layer_waves(seconds, *layers), level, wet=wet)
