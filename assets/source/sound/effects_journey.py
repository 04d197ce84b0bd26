"""The journey's rewards and the story's scenes. The pitched ones keep to D, E, A and B, for any piece."""

from collections.abc import Iterator

import numpy as np

from source.sound import cartoon
from source.sound.dsp import (
    Wave,
    create_attack_envelope,
    create_time_axis,
    fade_edges,
    generate_noise,
    layer_waves,
    synthesize_modes,
)
from source.sound.foley import (
    finalize_effect,
    synthesize_burst,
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
    synthesize_harp,
    synthesize_horn,
    synthesize_triangle,
)
from source.sound.score import to_hertz


def _synthesize_goal() -> Wave:
    return layer_waves(
        0.8,
        (0, 0.6 * synthesize_note_run(synthesize_harp, "D5 A5", 0.06, 0.1)),
        (0, 0.7 * synthesize_crystal("A5", 0.08)),
        (0.06, 0.8 * synthesize_crystal("D6", 0.1)),
        (0.12, synthesize_crystal("A6", 0.18)),
    )


def _synthesize_chapter() -> Wave:
    # A pick-up, then the first notes of the menu's air, on to the octave.
    return layer_waves(
        2.0,
        (0, synthesize_note_run(synthesize_horn, "A4 A4 A4 D5 - - E5 - A5", 0.095, 0.85)),
        (0, 0.6 * synthesize_note_run(synthesize_horn, "E4 E4 E4 A4 - - B4 - D5", 0.095, 0.85)),
        (0.285, 0.8 * synthesize_note_run(synthesize_bass, "D3 - - A2 - D2", 0.095, 1.0)),
        (0.285, 0.5 * synthesize_drum(to_hertz("D2"), 0, 0)),
        (0.76, 0.7 * synthesize_drum(to_hertz("D2"), 0, 1)),
        (0.76, 0.5 * synthesize_note_run(synthesize_harp, "D3 A3 D4 A4 D5", 0.02, 0.3)),
        (0.76, 0.3 * synthesize_note_run(synthesize_bell, "D6 E6 A6 D7", 0.08, 0)),
        (0.76, 0.4 * synthesize_triangle(0, 1, 0)),
    )


def _synthesize_ship_mend() -> Wave:
    def tap(number: int) -> Wave:
        nail = synthesize_modes(
            0.15, [(1_900 + 130 * number, 0.3, 0.02), (3_300 + 200 * number, 0.15, 0.012)]
        )
        return layer_waves(0.2, (0, synthesize_wood(260 + 35 * number, 0.025, number)), (0, fade_edges(nail)))

    taps = [(at, tap(number)) for number, at in enumerate((0, 0.17, 0.34, 0.45))]
    shimmer = 0.3 * synthesize_note_run(synthesize_bell, "D6 E6 A6 B6 D7 E7", 0.05, 0)
    return layer_waves(
        1.6, *taps, (0.62, shimmer), (0.62, 0.3 * synthesize_note_run(synthesize_harp, "D4 A4 D5", 0.05, 0.3))
    )


def _synthesize_alarm() -> Wave:
    """Two tower bells, rung in a panic."""
    partials = [
        (0.5, 0.4, 0.4),
        (1, 1, 0.3),
        (1.19, 0.55, 0.22),
        (1.5, 0.3, 0.15),
        (2, 0.6, 0.14),
        (3, 0.3, 0.06),
    ]

    def stroke(note: str) -> Wave:
        bronze = synthesize_modes(
            1.0, [(to_hertz(note) * ratio, level, decay) for ratio, level, decay in partials]
        )
        return layer_waves(
            1.0, (0, fade_edges(bronze, 0.001, 0.3)), (0, 0.4 * synthesize_burst(0.04, 900, 4_000, 0.006))
        )

    return layer_waves(1.8, *((0.18 * count, stroke("A4" if count % 2 else "D5")) for count in range(6)))


def _synthesize_zap() -> Wave:
    return layer_waves(
        0.6,
        (0, cartoon.synthesize_zap(2_200, 160, 0.3)),
        (0, 0.3 * synthesize_burst(0.4, 700, 4_500, 0.07)),
        (0.02, 0.8 * synthesize_glide(0.5, 190, 60, 0.12)),
    )


def _synthesize_crash() -> Wave:
    rng = np.random.default_rng(1)
    planks = [
        (at, 0.5 * np.exp(-1.3 * at) * synthesize_wood(rng.uniform(170, 520), 0.025, seed))
        for seed, at in enumerate(0.08 + 1.3 * np.linspace(0, 1, 13) ** 1.7)
    ]
    return layer_waves(
        2.0,
        (0, cartoon.synthesize_explosion(1.2)),
        (0, synthesize_glide(0.9, 110, 42, 0.22)),
        (0.01, 0.7 * cartoon.synthesize_crunch(0.35)),
        *planks,
        (1.3, 0.12 * cartoon.synthesize_creak(70, 30, 0.6)),
    )


def _synthesize_wind() -> Wave:
    """One gust: its hiss climbs with its strength, and it whistles in the ropes at the top."""
    t = create_time_axis(2.5)
    gust = (
        create_attack_envelope(t, 0.9)
        * create_attack_envelope(2.5 - t, 1.5)
        * (1 + 0.15 * synthesize_sine(t, 2.3))
    )
    air = generate_noise(2.5, 120, 450, 1) * gust + 0.6 * generate_noise(2.5, 450, 1_500, 2) * gust**2
    return air + 0.3 * generate_noise(2.5, 5, 25, 3) * gust**3 * synthesize_sine(
        t, 700, 170 * synthesize_sine(t, 0.3)
    )


def _synthesize_coins() -> Wave:
    rng = np.random.default_rng(2)

    def coin() -> Wave:
        pitch = rng.uniform(1_700, 2_900)
        return fade_edges(
            synthesize_modes(0.3, [(pitch, 1, 0.05), (pitch * 1.73, 0.5, 0.035), (pitch * 2.33, 0.2, 0.02)])
        )

    times = [0, *rng.triangular(0.03, 0.25, 1.25, 44)]
    clinks = [(at, rng.uniform(0.4, 1) * (1 - at / 1.8) * coin()) for at in times]
    return layer_waves(
        1.6, *clinks, (0, 1.5 * synthesize_wood(210, 0.03)), (0.2, synthesize_wood(180, 0.03, 1))
    )


def generate_sounds() -> Iterator[tuple[str, Wave]]:
    lesson = layer_waves(
        0.3, (0, 0.5 * synthesize_wood(to_hertz("A5"), 0.008)), (0.045, synthesize_crystal("D6", 0.055))
    )
    effects = {
        "lesson": finalize_effect(lesson, -23),
        "goal": finalize_effect(_synthesize_goal(), -17, wet=0.25),
        "chapter": finalize_effect(_synthesize_chapter(), -13, wet=0.3),
        "ship-mend": finalize_effect(_synthesize_ship_mend(), -17, wet=0.2),
        "story-alarm": finalize_effect(_synthesize_alarm(), -15, wet=0.35),
        "story-zap": finalize_effect(_synthesize_zap(), -17, wet=0.2),
        "story-crash": finalize_effect(_synthesize_crash(), -13, wet=0.25),
        "story-wind": finalize_effect(_synthesize_wind(), -21),
        "story-coins": finalize_effect(_synthesize_coins(), -17, wet=0.15),
    }
    for name, wave in effects.items():
        yield f"effects/{name}", wave
