"""The effects of the rhythm microgames. Whatever marks time starts sharply, so that its beat is plain."""

from collections.abc import Iterator

from source.sound import cartoon as c
from source.sound.dsp import Wave


def _synthesize_forge_effects() -> dict[str, Wave]:
    gleam = c.sequence_waves(0.07, *(c.synthesize_chime(note, 0.4) for note in ("A5", "E6", "A6")))
    return {
        "puff": c.finalize_effect(
            c.mix_waves(c.synthesize_drum(80), 0.5 * c.synthesize_explosion(0.14)), c.QUIET
        ),
        "lump": c.finalize_effect(c.synthesize_chime("E6", 0.12), c.QUIET),
        "clang": c.finalize_effect(
            c.mix_waves(c.synthesize_clang("A4", 0.35), 0.5 * c.synthesize_chime("A5", 0.3))
        ),
        "clunk": c.finalize_effect(
            c.mix_waves(c.synthesize_knock(190, 0.14), 0.3 * c.synthesize_clang(150, 0.14))
        ),
        "missed": c.finalize_effect(c.synthesize_voice([620, 480], "ea", 0.14, size=0.6), c.QUIET),
        "won": c.finalize_effect(
            c.mix_waves(
                (0.1, 0.6 * c.synthesize_whoosh(1_500, 6_000)),
                (0.25, gleam),
                (0.4, 0.4 * c.synthesize_sparkle()),
            )
        ),
        "lost": c.finalize_effect(
            c.mix_waves(
                c.synthesize_clang(140, 0.2),
                (0.22, 0.7 * c.synthesize_slide_whistle(900, 220)),
                (0.6, c.synthesize_boing(110)),
            )
        ),
    }


def _synthesize_echo_effects() -> dict[str, Wave]:
    choir = c.sequence_waves(
        0.09, *(c.synthesize_voice([note, note], "oa", 0.4, rough=0.6) for note in ("A3", "C4", "E4", "A4"))
    )
    return {
        "croak": c.finalize_effect(
            c.mix_waves(
                0.6 * c.synthesize_pop("A3"), c.synthesize_voice(["G3", "A3", "A3"], "oa", 0.16, rough=0.9)
            )
        ),
        "drip": c.finalize_effect(c.synthesize_pop("E6"), c.QUIET - 3),
        "drum": c.finalize_effect(
            c.mix_waves(
                c.synthesize_drum("A3"), 0.6 * c.synthesize_voice(["A3", "A3"], "oa", 0.14, rough=0.7)
            )
        ),
        "thud": c.finalize_effect(c.synthesize_knock(170, 0.14)),
        "missed": c.finalize_effect(c.synthesize_voice([130, 95], "uo", 0.18, rough=1), c.QUIET),
        "won": c.finalize_effect(c.mix_waves(choir, (0.3, 0.4 * c.synthesize_sparkle()))),
        "lost": c.finalize_effect(
            c.mix_waves(
                0.5 * c.synthesize_slide_whistle(1_400, 500, 0.24),
                (0.25, c.synthesize_splash()),
                (0.6, c.synthesize_voice([85, 110, 70], "oa", 0.35, size=1.5, rough=1)),
            )
        ),
    }


def _synthesize_skip_effects() -> dict[str, Wave]:
    cackle = c.sequence_waves(
        0.11, *(c.synthesize_voice([f, 0.85 * f], "a", 0.09) for f in (330, 300, 270, 240))
    )
    return {
        "count": c.finalize_effect(c.synthesize_knock(1_300, 0.05), c.QUIET - 3),
        "slap": c.finalize_effect(
            c.mix_waves(
                c.synthesize_crunch(0.06),
                c.synthesize_knock(420),
                0.4 * c.synthesize_whoosh(2_400, 700, 0.16),
            )
        ),
        "faster": c.finalize_effect(c.synthesize_slide_whistle(900, 2_200, 0.16)),
        "slower": c.finalize_effect(c.synthesize_slide_whistle(1_400, 550, 0.2)),
        "jump": c.finalize_effect(c.synthesize_boing("E4", 0.22)),
        "stumble": c.finalize_effect(c.synthesize_bonk(260)),
        "missed": c.finalize_effect(
            c.mix_waves(c.synthesize_twang("A2", 0.2), 0.6 * c.synthesize_squeak(800))
        ),
        "won": c.finalize_effect(
            c.mix_waves(
                (0.2, c.synthesize_whoosh(500, 3_000, 0.3)),
                (0.4, c.sequence_waves(0.07, *map(c.synthesize_chime, ("C6", "E6", "A6")))),
            )
        ),
        "lost": c.finalize_effect(
            c.mix_waves(
                c.synthesize_creak(60, 160, 0.35), (0.35, c.synthesize_twang("E3")), (0.5, 0.7 * cackle)
            )
        ),
    }


def _synthesize_march_effects() -> dict[str, Wave]:
    bugle = c.sequence_waves(
        0.12, c.synthesize_honk("E4", 0.1), c.synthesize_honk("E4", 0.1), c.synthesize_honk("A4", 0.45)
    )
    clatter = c.sequence_waves(0.09, *(c.synthesize_clang(f, 0.3) for f in (310, 460, 250, 540, 380, 690)))
    return {
        "drum": c.finalize_effect(
            c.mix_waves(c.synthesize_drum(190), 0.5 * c.synthesize_crunch(0.07)), c.QUIET
        ),
        "stamp": c.finalize_effect(c.mix_waves(c.synthesize_drum(75), 0.7 * c.synthesize_clang(330, 0.16))),
        "step": c.finalize_effect(c.mix_waves(c.synthesize_knock(600), 0.7 * c.synthesize_chime("E5", 0.16))),
        "trip": c.finalize_effect(c.synthesize_squeak(620, 0.16)),
        "missed": c.finalize_effect(c.synthesize_honk("A2", 0.14, 1), c.QUIET),
        "won": c.finalize_effect(bugle),
        "lost": c.finalize_effect(c.mix_waves(clatter, (0.35, c.synthesize_bonk(240)))),
    }


def generate_sounds() -> Iterator[tuple[str, Wave]]:
    for game, cues in {
        "forge": _synthesize_forge_effects(),
        "echo": _synthesize_echo_effects(),
        "skip": _synthesize_skip_effects(),
        "march": _synthesize_march_effects(),
    }.items():
        for cue, wave in cues.items():
            yield f"effects/trials/{game}-{cue}", wave
