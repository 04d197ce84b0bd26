"""The effects of the three bosses."""

from collections.abc import Iterator

from source.sound import cartoon as c
from source.sound.dsp import Wave


def _synthesize_jingle(*notes: str) -> Wave:
    return c.sequence_waves(0.08, *(c.synthesize_chime(note, 0.3) for note in notes))


def _synthesize_fanfare(*notes: str) -> Wave:
    horns = c.sequence_waves(
        0.11, *(c.synthesize_honk(note, 0.12) for note in notes[:-1]), c.synthesize_honk(notes[-1], 0.4)
    )
    return c.finalize_effect(c.mix_waves(horns, (0.3, 0.5 * c.synthesize_sparkle())), c.LOUD)


def _synthesize_cackle(pitch: float) -> Wave:
    return c.sequence_waves(
        0.13, *(c.synthesize_voice([f * pitch, 0.85 * f * pitch], "a", 0.11) for f in (1.2, 1.1, 1))
    )


def _synthesize_range_effects() -> dict[str, Wave]:
    return {
        "shot": c.finalize_effect(
            c.mix_waves(c.synthesize_pop(260), 0.6 * c.synthesize_explosion(0.1)), c.QUIET
        ),
        "hit": c.finalize_effect(c.synthesize_chime("A4", 0.25), c.QUIET),
        "miss": c.finalize_effect(c.synthesize_knock(190, 0.12), c.QUIET),
        "balloon": c.finalize_effect(c.mix_waves(c.synthesize_pop(700), c.synthesize_crunch(0.05))),
        "imp": c.finalize_effect(c.mix_waves(c.synthesize_knock(520), 0.7 * c.synthesize_crunch(0.14))),
        "plate": c.finalize_effect(c.synthesize_smash(0.35)),
        "can": c.finalize_effect(c.synthesize_clang(880, 0.25)),
        "fireball": c.finalize_effect(c.synthesize_fizz(0.3)),
        "wizard": c.finalize_effect(
            c.mix_waves(c.synthesize_bonk(), (0.05, 0.8 * c.synthesize_voice([220, 330, 180], "ou", 0.25)))
        ),
        "ouch": c.finalize_effect(
            c.mix_waves(
                c.synthesize_voice([170, 240, 120], "eia", 0.3, rough=1), 0.5 * c.synthesize_honk("E2", 0.3)
            )
        ),
        "flip": c.finalize_effect(c.synthesize_creak(60, 130, 0.12), c.QUIET),
        "toss": c.finalize_effect(c.synthesize_whoosh(500, 1_800, 0.2), c.QUIET),
        "throw": c.finalize_effect(
            c.mix_waves(c.synthesize_whoosh(1_500, 300, 0.3), 0.5 * c.synthesize_fizz(0.3))
        ),
        "scorch": c.finalize_effect(c.synthesize_explosion(0.4)),
        "wave": c.finalize_effect(
            c.sequence_waves(0.12, c.synthesize_chime("E6", 0.2), c.synthesize_chime("E6", 0.35))
        ),
        "full": c.finalize_effect(_synthesize_jingle("A5", "C6", "E6", "A6")),
        "dunk": c.finalize_effect(
            c.mix_waves(
                0.5 * c.synthesize_slide_whistle(1_700, 400, 0.6),
                (0.6, c.synthesize_splash()),
                (0.8, 0.5 * c.synthesize_fizz()),
            ),
            c.LOUD,
        ),
        "won": _synthesize_fanfare("A3", "C4", "E4", "A4"),
        "lost": c.finalize_effect(
            c.mix_waves(
                0.6 * c.synthesize_whoosh(1_500, 300),
                (0.3, c.synthesize_explosion(0.4)),
                (0.5, 0.7 * _synthesize_cackle(170)),
            )
        ),
    }


def _synthesize_tanks_effects() -> dict[str, Wave]:
    bits = c.sequence_waves(
        0.07, *(0.8**n * c.synthesize_clang(f, 0.12) for n, f in enumerate((900, 1_250, 760, 1_100)))
    )
    return {
        "shot": c.finalize_effect(
            c.mix_waves(c.synthesize_pop(220), c.synthesize_drum(140), 0.5 * c.synthesize_explosion(0.12))
        ),
        "volley": c.finalize_effect(
            c.mix_waves(c.synthesize_pop(150), 0.6 * c.synthesize_zap(900, 300, 0.14))
        ),
        "empty": c.finalize_effect(c.synthesize_knock(1_400, 0.05), c.QUIET),
        "bounce": c.finalize_effect(
            c.mix_waves(c.synthesize_knock(900), 0.5 * c.synthesize_slide_whistle(2_200, 1_500, 0.1)), c.QUIET
        ),
        "fizzle": c.finalize_effect(c.synthesize_whoosh(1_200, 500, 0.12), c.QUIET),
        "clash": c.finalize_effect(c.synthesize_clang(1_300, 0.18)),
        "hurt": c.finalize_effect(
            c.mix_waves(
                c.synthesize_clang(240, 0.35),
                c.synthesize_explosion(0.25),
                (0.06, 0.6 * c.synthesize_voice([420, 560, 340])),
            )
        ),
        "dent": c.finalize_effect(
            c.mix_waves(
                c.synthesize_clang(380, 0.3),
                (0.06, 0.8 * c.synthesize_voice([520, 800, 600], "ie", 0.22, size=0.8)),
            )
        ),
        "wreck": c.finalize_effect(c.mix_waves(c.synthesize_explosion(0.4), (0.12, 0.4 * bits))),
        "wave": c.finalize_effect(
            c.sequence_waves(
                0.11,
                c.synthesize_honk("E4", 0.1),
                c.synthesize_honk("E4", 0.1),
                c.synthesize_honk("A4", 0.25),
            )
        ),
        "land": c.finalize_effect(c.mix_waves(c.synthesize_drum(90), 0.5 * c.synthesize_creak(60, 110, 0.2))),
        "dodge": c.finalize_effect(
            c.mix_waves(c.synthesize_squeak(1_100), 0.6 * c.synthesize_whoosh(800, 2_400, 0.18))
        ),
        "spring": c.finalize_effect(
            c.sequence_waves(
                0.3,
                c.synthesize_boing(170, 0.6),
                0.6 * c.synthesize_boing(210),
                0.35 * c.synthesize_boing(250),
            ),
            c.LOUD,
        ),
        "won": _synthesize_fanfare("C4", "E4", "G4", "C5"),
        "lost": c.finalize_effect(
            c.mix_waves(
                c.synthesize_explosion(0.45), (0.15, 0.4 * bits), (0.45, 0.7 * _synthesize_cackle(480))
            )
        ),
    }


def _synthesize_bleat(*pitches: float) -> Wave:
    return c.synthesize_voice(
        pitches, "meaa", 0.55, size=1.2 if pitches[0] < 300 else 0.7, rough=0.5, tremble=1
    )


def _synthesize_tower_run_effects() -> dict[str, Wave]:
    gong = c.mix_waves(c.synthesize_clang("A2", 1.4), 0.5 * c.synthesize_explosion(0.4))
    return {
        "jump": c.finalize_effect(c.synthesize_slide_whistle(420, 900, 0.12), c.QUIET),
        "land": c.finalize_effect(c.synthesize_knock(230, 0.08), c.QUIET),
        "bounce": c.finalize_effect(c.synthesize_boing(190)),
        "crack": c.finalize_effect(c.synthesize_creak(50, 120, 0.22), c.QUIET),
        "crumble": c.finalize_effect(c.synthesize_crunch(0.3), c.QUIET),
        "ouch": c.finalize_effect(c.mix_waves(c.synthesize_bonk(), (0.04, 0.7 * c.synthesize_squeak(1_300)))),
        "heart": c.finalize_effect(_synthesize_jingle("E5", "A5", "C6")),
        "fall": c.finalize_effect(
            c.mix_waves(c.synthesize_slide_whistle(1_200, 400, 0.3), (0.3, 0.6 * c.synthesize_squeak(2_200)))
        ),
        "butt": c.finalize_effect(
            c.mix_waves(
                c.synthesize_bonk(180), c.synthesize_drum(80), (0.1, 0.7 * _synthesize_bleat(170, 190, 150))
            )
        ),
        "storm": c.finalize_effect(
            c.mix_waves(c.synthesize_explosion(0.9, 2), (0.2, 0.7 * _synthesize_cackle(260)))
        ),
        "charge": c.finalize_effect(c.synthesize_zap(300, 1_600, 0.35), c.QUIET),
        "thunder": c.finalize_effect(
            c.mix_waves(0.7 * c.synthesize_zap(3_000, 300, 0.12), c.synthesize_explosion(0.5, 1))
        ),
        "gong": c.finalize_effect(
            c.mix_waves(
                0.4 * c.synthesize_whoosh(400, 1_800, 0.45),
                (0.45, gong),
                (1.0, 0.5 * _synthesize_bleat(520, 600, 480)),
            ),
            c.LOUD,
        ),
        "won": _synthesize_fanfare("E4", "A4", "C5", "E5"),
        "lost": c.finalize_effect(
            c.mix_waves(
                0.5 * c.synthesize_slide_whistle(500, 1_400, 0.3),
                (0.45, c.synthesize_pop(200)),
                (0.55, _synthesize_bleat(160, 185, 140)),
            )
        ),
    }


def generate_sounds() -> Iterator[tuple[str, Wave]]:
    for game, cues in {
        "range": _synthesize_range_effects(),
        "tanks": _synthesize_tanks_effects(),
        "tower_run": _synthesize_tower_run_effects(),
    }.items():
        for cue, wave in cues.items():
            yield f"effects/trials/{game}-{cue}", wave
