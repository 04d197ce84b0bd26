"""The effects of the reaction microgames."""

from collections.abc import Iterator

from source.sound import cartoon as c
from source.sound.dsp import Wave


def _synthesize_ribbit(pitch: float) -> Wave:
    return c.sequence_waves(
        0.13, *(c.synthesize_voice([f, 1.3 * f], "ei", 0.11, rough=1) for f in (pitch, 1.2 * pitch))
    )


def _synthesize_jingle(*notes: str) -> Wave:
    return c.sequence_waves(0.07, *(c.synthesize_chime(note, 0.3) for note in notes))


def _synthesize_grab_effects() -> dict[str, Wave]:
    return {
        "tease": c.finalize_effect(
            c.sequence_waves(
                0.09, *(c.synthesize_voice([f, 0.9 * f], "i", 0.08, size=0.7) for f in (700, 620))
            )
        ),
        "drop": c.finalize_effect(c.synthesize_slide_whistle(1_700, 600, 0.4)),
        "clap": c.finalize_effect(c.mix_waves(c.synthesize_crunch(0.07), 0.8 * c.synthesize_knock(520))),
        "won": c.finalize_effect(
            c.mix_waves(
                _synthesize_jingle("E5", "A5", "E6"),
                (0.2, 0.6 * c.synthesize_zap()),
                (0.45, _synthesize_ribbit(260)),
            )
        ),
        "lost": c.finalize_effect(
            c.mix_waves(
                (0.0, 0.6 * c.synthesize_zap(300, 1_800)),
                (0.25, c.synthesize_pop(300)),
                (0.45, _synthesize_ribbit(130)),
            )
        ),
    }


def _synthesize_shoot_effects() -> dict[str, Wave]:
    return {
        "throw": c.finalize_effect(
            c.mix_waves(
                c.synthesize_whoosh(500, 2_000, 0.2), 0.7 * c.synthesize_voice([480, 720], "u", 0.1, size=0.6)
            )
        ),
        "shot": c.finalize_effect(c.synthesize_twang("E4", 0.16), c.QUIET),
        "smash": c.finalize_effect(c.synthesize_smash(0.4)),
        "won": c.finalize_effect(
            c.mix_waves(_synthesize_jingle("C5", "E5", "G5", "C6"), (0.35, c.synthesize_splat()))
        ),
        "lost": c.finalize_effect(
            c.mix_waves(
                0.5 * c.synthesize_slide_whistle(1_300, 500, 0.33),
                (0.35, c.synthesize_splat()),
                (0.4, 0.6 * c.synthesize_boing(150)),
            )
        ),
    }


def _synthesize_draw_effects() -> dict[str, Wave]:
    whistle = c.sequence_waves(
        0.11, *(c.synthesize_slide_whistle(note, note, 0.13) for note in ("A5", "D6", "A5", "E6"))
    )
    return {
        "feint": c.finalize_effect(c.synthesize_squeak(900, 0.18)),
        "signal": c.finalize_effect(
            c.mix_waves(c.synthesize_clang("A4", 0.5), c.synthesize_chime("A6", 0.3)), c.LOUD
        ),
        "won": c.finalize_effect(
            c.mix_waves(c.synthesize_zap(), (0.1, c.synthesize_explosion(0.35)), (0.35, 0.45 * whistle))
        ),
        "lost": c.finalize_effect(
            c.mix_waves(
                c.synthesize_explosion(0.4),
                (0.1, 0.4 * c.synthesize_fizz()),
                (0.25, 0.7 * c.synthesize_voice([420, 620, 330])),
            )
        ),
    }


def _synthesize_quacks(*pitches: float) -> Wave:
    return c.sequence_waves(
        0.14, *(c.synthesize_voice([f, 1.1 * f, 0.8 * f], "uae", 0.13, size=0.7, rough=0.8) for f in pitches)
    )


def _synthesize_find_effects() -> dict[str, Wave]:
    return {
        "hats": c.finalize_effect(
            c.mix_waves(
                c.sequence_waves(0.04, *map(c.synthesize_pop, (400, 520, 660))),
                (0.1, 0.7 * _synthesize_quacks(330)),
            )
        ),
        "ripple": c.finalize_effect(c.synthesize_pop(380), c.QUIET),
        "wrong": c.finalize_effect(c.mix_waves(_synthesize_quacks(200), (0.05, c.synthesize_splash(0.4)))),
        "won": c.finalize_effect(
            c.mix_waves(_synthesize_quacks(294, 392, 523), (0.2, 0.6 * _synthesize_jingle("G5", "C6", "E6")))
        ),
        "lost": c.finalize_effect(
            c.mix_waves(
                _synthesize_quacks(330, 280, 230),
                (0.2, c.synthesize_splash()),
                (0.45, 0.6 * c.synthesize_bubbles(220, 0.35)),
            )
        ),
    }


def generate_sounds() -> Iterator[tuple[str, Wave]]:
    for game, cues in {
        "grab": _synthesize_grab_effects(),
        "shoot": _synthesize_shoot_effects(),
        "draw": _synthesize_draw_effects(),
        "find": _synthesize_find_effects(),
    }.items():
        for cue, wave in cues.items():
            yield f"effects/trials/{game}-{cue}", wave
