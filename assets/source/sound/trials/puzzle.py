"""The effects of the puzzle microgames."""

from collections.abc import Iterator

from source.sound import cartoon as c
from source.sound.dsp import Wave


def _synthesize_jingle(*notes: str) -> Wave:
    return c.sequence_waves(0.07, *(c.synthesize_chime(note, 0.3) for note in notes))


def _synthesize_connect_effects() -> dict[str, Wave]:
    quack = c.synthesize_voice([520, 440], "ea", 0.13, size=0.7, rough=0.8)
    return {
        "turn": c.finalize_effect(
            c.mix_waves(c.synthesize_creak(70, 140, 0.07), (0.07, 0.8 * c.synthesize_clang(1_300, 0.1)))
        ),
        "glug": c.finalize_effect(c.synthesize_bubbles(420, 0.1), c.QUIET),
        "won": c.finalize_effect(
            c.mix_waves(
                0.7 * c.synthesize_bubbles(350, 0.3),
                (0.25, _synthesize_jingle("A5", "E6")),
                (0.5, c.sequence_waves(0.16, quack, quack)),
            )
        ),
        "lost": c.finalize_effect(
            c.mix_waves(
                c.synthesize_splat(0.25),
                (0.25, 0.7 * c.synthesize_slide_whistle(250, 1_100)),
                (0.7, 0.6 * c.synthesize_squeak()),
            )
        ),
    }


def _synthesize_reflect_effects() -> dict[str, Wave]:
    laugh = c.sequence_waves(
        0.15, *(c.synthesize_voice([f, 0.88 * f], "a", 0.12, size=1.3) for f in (170, 155, 130))
    )
    bats = c.sequence_waves(
        0.08, *(c.synthesize_squeak(f, 0.06) for f in (2_600, 3_100, 2_300, 2_900, 2_500))
    )
    return {
        "flip": c.finalize_effect(
            c.mix_waves(0.6 * c.synthesize_knock(900, 0.05), (0.03, c.synthesize_chime("A5", 0.22)))
        ),
        "sizzle": c.finalize_effect(
            c.mix_waves(
                c.synthesize_fizz(0.4), 0.6 * c.synthesize_voice([200, 330, 380], "ai", 0.3, tremble=0.5)
            )
        ),
        "won": c.finalize_effect(
            c.mix_waves(
                0.5 * c.synthesize_fizz(0.2),
                (0.2, c.synthesize_explosion(0.25)),
                (0.4, 0.7 * _synthesize_jingle("E5", "A5", "E6")),
                (0.65, 0.5 * c.synthesize_squeak(2_800)),
            )
        ),
        "lost": c.finalize_effect(c.mix_waves(laugh, (0.3, 0.4 * bats))),
    }


def _synthesize_balance_effects() -> dict[str, Wave]:
    return {
        "leap": c.finalize_effect(
            c.mix_waves(
                c.synthesize_boing(240, 0.22), 0.6 * c.synthesize_voice([380, 520], "ui", 0.14, size=0.7)
            )
        ),
        "land": c.finalize_effect(c.mix_waves(c.synthesize_drum(120), 0.5 * c.synthesize_clang(520, 0.25))),
        "won": c.finalize_effect(
            c.mix_waves(c.synthesize_chime("A6"), (0.15, _synthesize_jingle("A5", "C6", "E6", "A6")))
        ),
        "lost": c.finalize_effect(
            c.mix_waves(
                0.6 * c.synthesize_slide_whistle(1_300, 350, 0.48),
                (0.5, c.synthesize_crunch()),
                (0.5, c.synthesize_bonk(170)),
            )
        ),
    }


def _synthesize_escape_effects() -> dict[str, Wave]:
    munch = c.sequence_waves(0.19, *(c.synthesize_crunch(0.1, seed) for seed in range(3)))
    return {
        "step": c.finalize_effect(c.synthesize_crunch(0.06), c.QUIET - 2),
        "rustle": c.finalize_effect(
            c.mix_waves(c.synthesize_whoosh(3_500, 1_800, 0.14), 0.6 * c.synthesize_knock(160)), c.QUIET
        ),
        "won": c.finalize_effect(
            c.mix_waves(
                0.5 * c.synthesize_whoosh(),
                (0.26, c.synthesize_clang(260, 0.4)),
                (0.45, _synthesize_jingle("C6", "E6", "A6")),
            )
        ),
        "lost": c.finalize_effect(
            c.mix_waves(
                0.6 * c.synthesize_boing(150, 0.25),
                (0.26, munch),
                (0.85, c.synthesize_voice([95, 75], "ou", 0.25, size=1.6, rough=1)),
            )
        ),
    }


def generate_sounds() -> Iterator[tuple[str, Wave]]:
    games = {
        "connect": _synthesize_connect_effects(),
        "reflect": _synthesize_reflect_effects(),
        "balance": _synthesize_balance_effects(),
        "escape": _synthesize_escape_effects(),
    }
    for game, cues in games.items():
        for cue, wave in cues.items():
            yield f"effects/trials/{game}-{cue}", wave
