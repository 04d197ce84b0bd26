"""Menu sounds, the countdown, jingles and a designer's cues. The pitched ones are in D, like the music."""

from collections.abc import Iterator

from source.sound.dsp import Wave, layer_waves
from source.sound.foley import finalize_effect, synthesize_crystal, synthesize_note_run, synthesize_wood
from source.sound.instruments import (
    synthesize_bass,
    synthesize_bell,
    synthesize_clarinet,
    synthesize_drum,
    synthesize_flute,
    synthesize_harp,
    synthesize_horn,
    synthesize_lute,
    synthesize_triangle,
)
from source.sound.score import to_hertz


def _synthesize_win() -> Wave:
    return layer_waves(
        1.6,
        (0, synthesize_note_run(synthesize_flute, "D5 F#5 A5 D6 - A5 D6", 0.09, 0.6)),
        (0, 0.5 * synthesize_note_run(synthesize_horn, "D4 - - F#4 - - A4", 0.09, 0.6)),
        (0.54, 0.5 * synthesize_note_run(synthesize_harp, "D3 A3 F#4 D5", 0.02, 0.3)),
        (0.54, 0.3 * synthesize_crystal("F#6", 0.25)),
        (0.54, 0.5 * synthesize_drum(to_hertz("D2"), 0, 0)),
        (0.54, 0.4 * synthesize_triangle(0, 1, 0)),
    )


def _synthesize_flawless() -> Wave:
    # The flat sixth and seventh climb to the tonic, as at the end of each round.
    return layer_waves(
        2.1,
        (0, synthesize_note_run(synthesize_flute, "F5 Bb5 D6 G5 C6 E6 F#6", 0.1, 0.85)),
        (0, 0.55 * synthesize_note_run(synthesize_horn, "F4 - - G4 - - A4", 0.1, 0.85)),
        (0, 0.4 * synthesize_note_run(synthesize_horn, "D4 - - E4 - - D4", 0.1, 0.85)),
        (0, 0.8 * synthesize_note_run(synthesize_bass, "Bb2 - - C3 - - D3", 0.1, 1.0)),
        (0.6, 0.3 * synthesize_note_run(synthesize_bell, "D6 F#6 A6 D7 A6 D7 F#7", 0.065, 0)),
        (0.6, 0.5 * synthesize_drum(to_hertz("D2"), 0, 0)),
        (0.6, 0.5 * synthesize_triangle(0, 1, 0)),
    )


def _synthesize_lose() -> Wave:
    # More of a shrug than a dirge: it is heard often, and just before a retry.
    return layer_waves(
        1.5,
        (0, synthesize_note_run(synthesize_clarinet, "A4 G4 F4 E4 - D4", 0.13, 0.5)),
        (0, 0.6 * synthesize_note_run(synthesize_lute, "F3 - - A2 - D3", 0.13, 0.4)),
        (0.65, 0.6 * synthesize_bass(to_hertz("D2"), 0.6, 0)),
    )


def generate_sounds() -> Iterator[tuple[str, Wave]]:
    knock = synthesize_wood(185, 0.025)
    go = layer_waves(
        0.6,
        (0, synthesize_crystal("D6", 0.16)),
        (0, 0.5 * synthesize_crystal("A6", 0.14)),
        (0, synthesize_drum(to_hertz("D2"), 0, 0)),
    )
    relic = layer_waves(
        1.3,
        (0, synthesize_note_run(synthesize_harp, "D4 A4 E5 F#5", 0.06, 0.2)),
        (0.24, 0.6 * synthesize_note_run(synthesize_bell, "A5 E6 F#6 A6", 0.08, 0)),
    )
    effects = {
        "move": finalize_effect(synthesize_wood(740, 0.011), -29),
        "type": finalize_effect(synthesize_wood(1_150, 0.006, seed=1), -31),
        "confirm": finalize_effect(
            layer_waves(
                0.4,
                (0, synthesize_note_run(synthesize_lute, "A4 D5", 0.06, 0)),
                (0.06, 0.3 * synthesize_crystal("D6", 0.08)),
            ),
            -19,
        ),
        "back": finalize_effect(
            layer_waves(0.3, (0, synthesize_note_run(synthesize_lute, "D4 A3", 0.06, 0))), -22
        ),
        "deny": finalize_effect(
            layer_waves(0.26, (0, knock), (0.095, 0.9 * synthesize_wood(156, 0.025))), -20
        ),
        "count": finalize_effect(
            layer_waves(
                0.3, (0, synthesize_wood(to_hertz("A4"), 0.02)), (0, 0.7 * synthesize_crystal("A5", 0.07))
            ),
            -17,
        ),
        "go": finalize_effect(go, -14, wet=0.25),
        "win": finalize_effect(_synthesize_win(), -14, wet=0.3),
        "flawless": finalize_effect(_synthesize_flawless(), -13, wet=0.3),
        "lose": finalize_effect(_synthesize_lose(), -16, wet=0.25),
        "relic": finalize_effect(relic, -15, wet=0.35),
        "reloaded": finalize_effect(
            layer_waves(0.35, (0, synthesize_crystal("A5", 0.05)), (0.07, synthesize_crystal("D6", 0.06))),
            -25,
        ),
        "rejected": finalize_effect(
            layer_waves(0.36, (0, synthesize_note_run(synthesize_clarinet, "Eb4 A3", 0.11, 0.15))), -24
        ),
    }
    for name, wave in effects.items():
        yield f"effects/{name}", wave
