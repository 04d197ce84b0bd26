"""The effects of the memory microgames."""

from collections.abc import Iterator

from source.sound import cartoon as c
from source.sound.dsp import Wave


def _synthesize_chimes(*notes: str, step: float = 0.07) -> Wave:
    return c.sequence_waves(step, *(c.synthesize_chime(note, 0.3) for note in notes))


def _synthesize_sung_note(note: str, seconds: float) -> Wave:
    return c.synthesize_voice([note, note], "ao", seconds, rough=0)


def _synthesize_repeat_effects() -> dict[str, Wave]:
    choir = c.sequence_waves(0.08, *(_synthesize_sung_note(note, 0.5) for note in ("C4", "E4", "G4", "C5")))
    clash = c.mix_waves(_synthesize_sung_note("A3", 0.28), _synthesize_sung_note("A#3", 0.28))
    return {
        # The rules raise it for each stone.
        "note": c.finalize_effect(
            c.mix_waves(_synthesize_sung_note("A3", 0.32), 0.7 * c.synthesize_chime("A4", 0.36))
        ),
        "turn": c.finalize_effect(
            c.sequence_waves(0.06, c.synthesize_knock(900), c.synthesize_knock(1_350)), c.QUIET
        ),
        "won": c.finalize_effect(c.mix_waves(choir, (0.25, 0.4 * c.synthesize_sparkle()))),
        "lost": c.finalize_effect(
            c.mix_waves(0.4 * clash, (0.3, c.synthesize_drum(70)), (0.3, 0.7 * c.synthesize_crunch()))
        ),
    }


def _synthesize_follow_effects() -> dict[str, Wave]:
    punch = c.mix_waves(0.6 * c.synthesize_boing(180), (0.25, c.synthesize_bonk(200)))
    return {
        "cover": c.finalize_effect(c.synthesize_drum(160)),
        "swap": c.finalize_effect(c.synthesize_whoosh(700, 1_800, 0.2), c.QUIET),
        "ask": c.finalize_effect(c.synthesize_voice([190, 170, 290], "m", 0.28)),
        "won": c.finalize_effect(c.mix_waves(_synthesize_chimes("A5", "C6", "E6", "A6"), 0.7 * punch)),
        "lost": c.finalize_effect(
            c.mix_waves(
                punch, (0.45, 0.3 * c.sequence_waves(0.13, *map(c.synthesize_squeak, (2_300, 2_000, 2_300))))
            )
        ),
    }


def _synthesize_match_effects() -> dict[str, Wave]:
    snap = c.mix_waves(c.synthesize_whoosh(1_500, 4_000, 0.05), (0.03, 0.7 * c.synthesize_knock(1_500, 0.04)))
    slam = c.mix_waves(
        0.4 * c.synthesize_whoosh(2_000, 500, 0.28),
        (0.3, c.synthesize_drum(90)),
        (0.33, 0.5 * c.synthesize_squeak(800, 0.2)),
    )
    return {
        "riffle": c.finalize_effect(c.sequence_waves(0.035, *[snap] * 6)),
        "flip": c.finalize_effect(snap, c.QUIET),
        "pair": c.finalize_effect(_synthesize_chimes("G5", "D6")),
        "wrong": c.finalize_effect(c.synthesize_honk("D3", 0.2, 1)),
        "won": c.finalize_effect(c.mix_waves((0.1, _synthesize_chimes("E5", "G5", "C6", "E6")), 0.7 * slam)),
        "lost": c.finalize_effect(c.mix_waves(slam, (0.5, 0.5 * c.synthesize_honk("A2", 0.35, 3)))),
    }


def _synthesize_count_effects() -> dict[str, Wave]:
    wings = c.sequence_waves(0.08, *[c.synthesize_whoosh(500, 900, 0.07)] * 4)
    return {
        "bat": c.finalize_effect(c.mix_waves(c.synthesize_squeak(2_400, 0.08), 0.6 * wings), c.QUIET),
        "ghost": c.finalize_effect(c.synthesize_voice([300, 420, 290], "u", 0.35, tremble=0.4), c.QUIET),
        "ask": c.finalize_effect(_synthesize_chimes("D5", "A5", step=0.11)),
        "won": c.finalize_effect(
            c.mix_waves(
                _synthesize_chimes("C5", "G5", "E6"),
                (0.15, 0.5 * c.synthesize_explosion(0.25)),
                (0.3, 0.4 * c.synthesize_fizz(0.4)),
            )
        ),
        "lost": c.finalize_effect(
            c.mix_waves(
                wings, (0.25, 0.8 * c.synthesize_voice([380, 560, 700], "ua", 0.5, size=0.8, tremble=0.5))
            )
        ),
    }


def generate_sounds() -> Iterator[tuple[str, Wave]]:
    for game, cues in {
        "repeat": _synthesize_repeat_effects(),
        "follow": _synthesize_follow_effects(),
        "match": _synthesize_match_effects(),
        "count": _synthesize_count_effects(),
    }.items():
        for cue, wave in cues.items():
            yield f"effects/trials/{game}-{cue}", wave
