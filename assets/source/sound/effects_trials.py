"""The effects that all the Trials share. The pitched ones are in A, like the music."""

from collections.abc import Iterator

from source.sound import cartoon
from source.sound.cartoon import mix_waves, sequence_waves, synthesize_voice
from source.sound.dsp import Wave, layer_waves
from source.sound.foley import finalize_effect, synthesize_burst, synthesize_note_run
from source.sound.instruments import synthesize_bell
from source.sound.trials_instruments import (
    synthesize_bones,
    synthesize_ghost,
    synthesize_organ,
    synthesize_stomp,
    synthesize_tuba,
)


def _synthesize_stab(notes: str, seconds: float) -> Wave:
    pipes = [0.16 * synthesize_note_run(synthesize_organ, note, 0, seconds) for note in notes.split()]
    return mix_waves(
        *pipes, 0.7 * synthesize_stomp(0, 0, 0), 0.15 * synthesize_burst(0.3, 3_000, 9_000, 0.05)
    )


def _synthesize_cackle() -> Wave:
    """Each "heh" is lower and softer than the one before, and the last one trails off."""

    def heh(pitch: float, seconds: float, vowels: str = "ea") -> Wave:
        cry = synthesize_voice(
            [0.9 * pitch, 1.06 * pitch, 0.82 * pitch], vowels, seconds, size=0.9, rough=0.7
        )
        return mix_waves(0.18 * cartoon.synthesize_whoosh(1_500, 2_200, 0.06), (0.025, cry))

    titters = [0.93**n * heh(470 * 0.93**n, 0.095) for n in range(5)]
    return mix_waves(
        heh(430, 0.24, "miea"), (0.3, sequence_waves(0.135, *titters)), (0.98, 0.7 * heh(310, 0.26, "eao"))
    )


def _synthesize_grumble() -> Wave:
    mutters = [
        synthesize_voice([pitch, 1.1 * pitch, 0.9 * pitch], vowels, 0.15, size=1.15, rough=1)
        for pitch, vowels in ((125, "mam"), (112, "uom"), (120, "mem"))
    ]
    return mix_waves(
        0.7 * sequence_waves(0.15, *mutters),
        (0.52, synthesize_voice([165, 140, 85], "aomm", 0.38, size=1.15, rough=0.9)),
    )


def _synthesize_faster() -> Wave:
    notes = ["A4", "B4", "C5", "D5", "E5", "F5", "F#5", "G5", "G#5"]
    # Each step is shorter than the last.
    steps = [
        (1 - 0.86**n, 0.6 * synthesize_note_run(synthesize_bones, note, 0, 0)) for n, note in enumerate(notes)
    ]
    return mix_waves(
        *steps,
        (0.25, 0.25 * cartoon.synthesize_slide_whistle("A5", "A6", 0.55)),
        (0.76, _synthesize_stab("A4 E5 A5", 0.25)),
    )


def _synthesize_boss() -> Wave:
    blows = sequence_waves(
        0.3,
        _synthesize_stab("A2 A3 E4", 0.22),
        _synthesize_stab("Bb2 Bb3 F4", 0.22),
        _synthesize_stab("A2 A3 C4 Eb4 F#4", 1.0),
    )
    return mix_waves(
        blows,
        (0.6, 0.7 * cartoon.synthesize_clang(110, 1.3)),
        (0.6, 0.2 * synthesize_note_run(synthesize_ghost, "A5", 0, 1.0)),
    )


def _synthesize_cleared() -> Wave:
    return mix_waves(
        0.7 * synthesize_note_run(synthesize_bones, "A4 C5 E5 A5 - G#5 A5 B5 C#6", 0.11, 0),
        sequence_waves(
            0.44,
            _synthesize_stab("A3 C4 E4", 0.2),
            _synthesize_stab("G#3 B3 E4", 0.3),
            1.2 * _synthesize_stab("A2 A3 C#4 E4 A4", 1.0),
        ),
        (0.88, 0.3 * synthesize_note_run(synthesize_bell, "A5 C#6 E6 A6 C#7 E7", 0.07, 0)),
    )


def _synthesize_game_over() -> Wave:
    sighs = sequence_waves(0.32, *(cartoon.synthesize_honk(note, 0.3, 0.4) for note in ("C4", "B3", "Bb3")))
    last = synthesize_voice(["A3", "A3", "A3", "G#3"], "uaouaou", 0.95, size=0.8, rough=0, tremble=0.15)
    return mix_waves(
        sighs,
        (0.96, last),
        0.3 * synthesize_note_run(synthesize_tuba, "F2 E2 Bb2 A2", 0.32, 0.9),
        (1.95, 0.7 * cartoon.synthesize_drum(80)),
    )


def _synthesize_effects() -> dict[str, tuple[float, float, Wave]]:
    """Each has a loudness in dB and a length in seconds."""
    won = mix_waves(
        synthesize_note_run(synthesize_bones, "E5 A5 E6", 0.07, 0),
        (0.14, 0.6 * synthesize_note_run(synthesize_bell, "A6", 0, 0)),
        (0.14, _synthesize_stab("A4 E5", 0.2)),
    )
    lost = mix_waves(
        cartoon.synthesize_honk("Eb3", 0.17),
        0.5 * cartoon.synthesize_bonk(220),
        (0.19, cartoon.synthesize_honk("A2", 0.45, 2)),
    )
    unrolling = mix_waves(cartoon.synthesize_whoosh(1_500, 4_500, 0.3), 0.5 * cartoon.synthesize_fizz(0.3))
    found = mix_waves(
        synthesize_note_run(synthesize_bell, "A5 D6 E6 A6", 0.09, 0),
        (0.27, 0.5 * _synthesize_stab("A4 E5 A5", 0.5)),
    )
    return {
        "command": (-16, 0.35, _synthesize_stab("A3 E4 A4 E5", 0.17)),
        "won": (-16, 0.7, won),
        "lost": (-16, 0.7, lost),
        "faster": (-14, 1.2, _synthesize_faster()),
        "boss": (-13, 1.9, _synthesize_boss()),
        "tick": (
            -19,
            0.08,
            mix_waves(cartoon.synthesize_knock("A6", 0.08), 0.7 * cartoon.synthesize_chime("A5", 0.08)),
        ),
        "cleared": (-13, 2.2, _synthesize_cleared()),
        "over": (-14, 2.4, _synthesize_game_over()),
        "cackle": (-16, 1.4, _synthesize_cackle()),
        "grumble": (-18, 1.0, _synthesize_grumble()),
        "blueprint": (
            -14,
            1.5,
            mix_waves(0.5 * unrolling, (0.22, found), (0.55, 0.3 * cartoon.synthesize_sparkle(0.7))),
        ),
    }


def generate_sounds() -> Iterator[tuple[str, Wave]]:
    for name, (level, seconds, wave) in _synthesize_effects().items():
        wet = 0.2 if seconds > 0.3 else 0.0
        yield f"effects/trials-{name}", finalize_effect(layer_waves(seconds, (0, wave)), level, wet=wet)
