"""The effects of the dodging microgames."""

from collections.abc import Iterator

from source.sound import cartoon as c
from source.sound.dsp import Wave


def _synthesize_chimes(*notes: str) -> Wave:
    return c.sequence_waves(0.07, *(c.synthesize_chime(note, 0.35) for note in notes))


def _synthesize_dodge_effects() -> dict[str, Wave]:
    home = c.mix_waves(0.6 * c.synthesize_whoosh(2_600, 500, 0.33), (0.35, c.synthesize_explosion(0.3)))
    return {
        "cast": c.finalize_effect(c.synthesize_zap(1_500, 330, 0.18), c.QUIET + 2),
        "graze": c.finalize_effect(
            c.mix_waves(c.synthesize_whoosh(3_000, 6_000, 0.1), 0.5 * c.synthesize_chime("E7", 0.1)), c.QUIET
        ),
        "won": c.finalize_effect(c.mix_waves(home, (0.45, 0.6 * _synthesize_chimes("C6", "E6", "A6")))),
        "lost": c.finalize_effect(
            c.mix_waves(
                c.synthesize_bonk(420),
                (0.22, 0.8 * c.synthesize_smash(0.35)),
                (0.4, 0.6 * c.synthesize_honk("E3", 0.4, 3)),
            )
        ),
    }


def _synthesize_switch_effects() -> dict[str, Wave]:
    cheer = c.synthesize_voice([380, 620, 560], "uui", 0.35, size=0.8)
    return {
        "clack": c.finalize_effect(
            c.sequence_waves(0.08, c.synthesize_knock(330, 0.06), c.synthesize_knock(270, 0.06)), c.QUIET - 2
        ),
        "hop": c.finalize_effect(
            c.mix_waves(c.synthesize_pop(300), (0.1, 0.7 * c.synthesize_clang(620, 0.14)))
        ),
        "scrape": c.finalize_effect(
            c.mix_waves(c.synthesize_squeak(2_100, 0.12), c.synthesize_fizz(0.15)), c.QUIET
        ),
        "pass": c.finalize_effect(c.synthesize_whoosh(1_900, 500, 0.2), c.QUIET),
        "won": c.finalize_effect(
            c.mix_waves(cheer, (0.3, 0.6 * c.synthesize_sparkle()), (0.6, 0.5 * c.synthesize_clang(330, 0.2)))
        ),
        "lost": c.finalize_effect(
            c.mix_waves(c.synthesize_explosion(0.6), (0.6, 0.7 * c.synthesize_clang(520, 0.35))), c.LOUD
        ),
    }


def _synthesize_leap_effects() -> dict[str, Wave]:
    croak = c.synthesize_voice([120, 150, 95], "oa", 0.22, rough=1)
    return {
        "wind": c.finalize_effect(c.synthesize_twang("A4", 0.08), c.QUIET),
        "leap": c.finalize_effect(c.synthesize_boing(260, 0.28)),
        "land": c.finalize_effect(c.mix_waves(c.synthesize_drum(150), 0.6 * c.synthesize_bubbles(600, 0.12))),
        "splash": c.finalize_effect(c.synthesize_splash(0.5)),
        "won": c.finalize_effect(
            c.mix_waves(0.7 * _synthesize_chimes("A5", "C6", "E6", "A6"), (0.35, c.synthesize_bonk(190)))
        ),
        "lost": c.finalize_effect(
            c.mix_waves(
                0.5 * c.synthesize_creak(90, 40, 0.22),
                (0.22, 0.7 * c.synthesize_clang(150, 0.3)),
                (0.55, croak),
            )
        ),
    }


def _synthesize_freeze_effects() -> dict[str, Wave]:
    roar = c.mix_waves(
        c.synthesize_voice([110, 150, 70], "oaa", 0.5, size=1.6, rough=1), c.synthesize_explosion(0.55)
    )
    return {
        "step": c.finalize_effect(c.synthesize_twang("E5", 0.09), c.QUIET),
        "stirring": c.finalize_effect(
            c.mix_waves(
                c.synthesize_pop(700),
                (0.04, c.synthesize_voice([95, 100, 165], "mu", 0.3, size=1.5, rough=0.7)),
            )
        ),
        "open": c.finalize_effect(
            c.mix_waves(
                c.synthesize_drum(70),
                0.6 * c.synthesize_chime("A6", 0.3),
                0.5 * c.synthesize_chime("D#6", 0.3),
            )
        ),
        "shut": c.finalize_effect(
            c.mix_waves(
                c.synthesize_creak(45, 28, 0.22), (0.15, 0.4 * c.synthesize_slide_whistle(1_100, 700, 0.2))
            ),
            c.QUIET,
        ),
        "won": c.finalize_effect(
            c.mix_waves(
                _synthesize_chimes("E6", "G6", "A6"),
                (0.25, 0.6 * c.synthesize_sparkle()),
                (0.3, 0.6 * c.synthesize_pop(300)),
            )
        ),
        "lost": c.finalize_effect(c.mix_waves(roar, (0.45, 0.4 * c.synthesize_fizz(0.4))), c.LOUD),
    }


def generate_sounds() -> Iterator[tuple[str, Wave]]:
    for game, cues in {
        "dodge": _synthesize_dodge_effects(),
        "switch": _synthesize_switch_effects(),
        "leap": _synthesize_leap_effects(),
        "freeze": _synthesize_freeze_effects(),
    }.items():
        for cue, wave in cues.items():
            yield f"effects/trials/{game}-{cue}", wave
