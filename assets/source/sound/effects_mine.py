"""The Diamond Mine's effects.

The pitched ones keep to G, A, B, D and E. Those five lie in the Mine's G major, the menu's D major and the
Defenders' D Dorian alike, so they suit whichever piece is playing.
"""

from collections.abc import Iterator

import numpy as np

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
    synthesize_crackle,
    synthesize_crystal,
    synthesize_glide,
    synthesize_note_run,
    synthesize_sine,
    synthesize_wood,
)
from source.sound.instruments import synthesize_bass, synthesize_bell, synthesize_harp, synthesize_horn
from source.sound.mine_instruments import synthesize_anvil, synthesize_kalimba, synthesize_marimba
from source.sound.score import to_hertz

# Over before the next one starts, even at ten a second.
_STRIKE_SECONDS = 0.095


def _synthesize_strike(pitch: float, sparkle: float) -> Wave:
    # Too brief and inharmonic to name a note, so at any pitch it cannot clash with the music.
    chink = [(1, 1, 0.02), (1.47, 0.5, 0.015), (2.09, 0.3 * sparkle, 0.012), (3.37, 0.1 * sparkle, 0.009)]
    wave = layer_waves(
        _STRIKE_SECONDS,
        (
            0,
            synthesize_modes(
                _STRIKE_SECONDS, [(pitch * ratio, level, decay) for ratio, level, decay in chink]
            ),
        ),
        (0, 0.9 * synthesize_glide(0.06, 300, 150, 0.014)),
        (0, 0.16 * synthesize_burst(0.05, 500, 2_200 * sparkle, 0.006)),
    )
    return fade_edges(wave, 0.002)


def _synthesize_glints(notes: str, step: float, decay: float) -> Wave:
    glints = [(index * step, synthesize_crystal(note, decay)) for index, note in enumerate(notes.split())]
    return layer_waves(len(glints) * step + 6 * decay, *glints)


def _synthesize_buy() -> Wave:
    # A pick on the anvil, to tell it from the wood of a hire.
    return layer_waves(
        0.32, (0, 0.6 * synthesize_anvil(to_hertz("D5"), 0, 0)), (0.055, synthesize_crystal("G5", 0.06))
    )


def _synthesize_hire() -> Wave:
    return layer_waves(
        0.4,
        (0, 0.5 * synthesize_wood(to_hertz("G3"), 0.018)),
        (0, synthesize_note_run(synthesize_marimba, "G4 B4 D5", 0.06, 0)),
    )


def _synthesize_boost() -> Wave:
    return layer_waves(
        0.6,
        (0, 0.5 * synthesize_glide(0.18, to_hertz("G3"), to_hertz("G4"), 0.12)),
        (0, synthesize_note_run(synthesize_kalimba, "D5 G5 B5 D6", 0.05, 0.15)),
        (0.15, 0.35 * synthesize_crystal("G6", 0.1)),
    )


def _synthesize_frenzy() -> Wave:
    t = create_time_axis(0.5)
    rush = fade_edges(generate_noise(0.5, 900, 4_000) * (t / 0.5) ** 2, release=0.06)
    return layer_waves(
        1.0,
        (0, 0.7 * synthesize_note_run(synthesize_marimba, "G3 B3 D4 E4 G4 A4 B4 D5 E5 G5", 0.048, 0)),
        (0, 0.16 * rush),
        (
            0.48,
            0.8 * synthesize_crystal("B5", 0.15)
            + 0.7 * synthesize_crystal("D6", 0.15)
            + 0.6 * synthesize_crystal("G6", 0.15),
        ),
        (0.48, 0.7 * synthesize_bass(to_hertz("G2"), 0.4, 0)),
    )


def _synthesize_gem() -> Wave:
    # Two calls, pitched above the music and the strike so that neither masks them.
    call = _synthesize_glints("B6 E7 D7", 0.055, 0.07)
    return layer_waves(0.85, (0, 0.7 * call), (0.26, call), (0.425, 0.8 * synthesize_crystal("G7", 0.11)))


def _synthesize_gem_caught() -> Wave:
    return layer_waves(
        0.7,
        (0, 0.9 * synthesize_marimba(to_hertz("G4"), 0, 0)),
        (0, 0.6 * _synthesize_glints("G5 D6 G6 B6", 0.04, 0.09)),
        (0.16, 0.5 * synthesize_crystal("D7", 0.12)),
    )


def _synthesize_achievement() -> Wave:
    # It ends on a bare fifth on D, which belongs to major and minor pieces alike.
    return layer_waves(
        1.2,
        (0, synthesize_note_run(synthesize_kalimba, "A5 G5 A5 - D6", 0.085, 0.6)),
        (0, 0.3 * synthesize_note_run(synthesize_horn, "D4 - E4 - A4", 0.085, 0.45)),
        (0.34, 0.5 * synthesize_note_run(synthesize_harp, "D3 A3 D4", 0.02, 0.1)),
        (0.42, 0.25 * synthesize_note_run(synthesize_bell, "A6 D7", 0.08, 0)),
    )


def _synthesize_dig() -> Wave:
    t = create_time_axis(1.3)
    # The upper band and the gravel carry the rumble on speakers that have no bass.
    ground = (
        generate_noise(1.3, 40, 130, 1)
        + 0.55 * generate_noise(1.3, 130, 450, 2)
        + 2 * synthesize_crackle(1.3, 60, 400, 2_200, 3)
    )
    rumble = fade_edges(
        ground * (1 + 0.35 * synthesize_sine(t, 9)) * (0.45 + 0.55 * create_attack_envelope(t, 1.0)),
        0.06,
        0.25,
    )
    chime = [("G2", 0.7), ("G3", 1.0), ("D4", 0.6), ("B4", 0.35), ("G5", 0.2)]
    return layer_waves(
        2.4,
        (0, 0.45 * np.tanh(0.6 * rumble) / 0.6),
        # A low D under the rumble gives the chime something to resolve.
        (0.45, 0.22 * synthesize_horn(to_hertz("D3"), 0.72, 0)),
        (1.2, 0.6 * synthesize_glide(0.3, 120, 49, 0.08)),
        *(
            (1.2 + 0.012 * index, level * synthesize_crystal(note, 0.45))
            for index, (note, level) in enumerate(chime)
        ),
    )


def _synthesize_welcome() -> Wave:
    rng = np.random.default_rng(4)
    notes = ["G6", "A6", "B6", "D7", "E7", "G7"]
    # The stream thickens quickly and thins out slowly.
    diamonds = [
        (when, synthesize_crystal(str(rng.choice(notes)), rng.uniform(0.015, 0.04)) * rng.uniform(0.4, 1))
        for when in (0.0, *rng.triangular(0, 0.25, 1.05, 55))
    ]
    return layer_waves(
        1.4,
        (0, 0.35 * layer_waves(1.4, *diamonds)),
        (0, 0.5 * fade_edges(synthesize_crackle(0.9, 90, 700, 3_500), 0.1, 0.5)),
        (0, 0.6 * synthesize_note_run(synthesize_marimba, "G3 D4 G4 B4 D5 - G5", 0.11, 0)),
    )


def generate_sounds() -> Iterator[tuple[str, Wave]]:
    effects = {
        "strike": finalize_effect(_synthesize_strike(1_050, 1.0), -25),
        "strike-frenzy": finalize_effect(_synthesize_strike(1_480, 1.7), -24),
        "buy": finalize_effect(_synthesize_buy(), -19),
        "hire": finalize_effect(_synthesize_hire(), -19),
        "boost": finalize_effect(_synthesize_boost(), -17, wet=0.2),
        "frenzy": finalize_effect(_synthesize_frenzy(), -14, wet=0.25),
        "frenzy-end": finalize_effect(
            layer_waves(0.65, (0, synthesize_note_run(synthesize_marimba, "G5 E5 D5 B4 - G4", 0.06, 0))),
            -20,
            wet=0.2,
        ),
        "gem": finalize_effect(_synthesize_gem(), -17, wet=0.35),
        "gem-caught": finalize_effect(_synthesize_gem_caught(), -15, wet=0.25),
        "reveal": finalize_effect(
            fade_edges(layer_waves(0.6, (0, synthesize_note_run(synthesize_bell, "D6 A6", 0.12, 0))), 0.015),
            -23,
            wet=0.3,
        ),
        "achievement": finalize_effect(_synthesize_achievement(), -15, wet=0.3),
        "dig": finalize_effect(_synthesize_dig(), -13, wet=0.3, release=0.6),
        "welcome": finalize_effect(_synthesize_welcome(), -16, wet=0.25),
    }
    for name, wave in effects.items():
        yield f"effects/{name}", wave
