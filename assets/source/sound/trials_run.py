"""The music of a run of Trials, and of its boss.

Rhythm games are played to it, so every beat has the same stomp and whatever falls between beats is softer. A
microgame lasts a pair of bars, so each pair of the run's tune is a phrase that closes before its last beat.
"""

from collections.abc import Iterator
from dataclasses import replace

from orbkeeper.audio.catalog import TRIALS_PIECES
from source.sound import instruments, trials_instruments
from source.sound.dsp import Wave
from source.sound.score import (
    Note,
    Player,
    Section,
    build_arpeggio,
    build_bass_line,
    build_percussion,
    parse_tune,
    render_piece,
)

_RHYTHM = {
    "tuba": Player(trials_instruments.synthesize_tuba, -3),
    "stomp": Player(trials_instruments.synthesize_stomp, -1.5),
    "clap": Player(trials_instruments.synthesize_clap, -10),
    "hat": Player(trials_instruments.synthesize_hat, -19),
}
RUN_PLAYERS = _RHYTHM | {
    "bones": Player(trials_instruments.synthesize_bones, 0),
    "bassoon": Player(trials_instruments.synthesize_bassoon, -4),
    "ghost": Player(trials_instruments.synthesize_ghost, -4),
    "chords": Player(trials_instruments.synthesize_harpsichord, -8),
}
FAST_PLAYERS = RUN_PLAYERS | {"chords": Player(trials_instruments.synthesize_organ, -7)}
BOSS_PLAYERS = _RHYTHM | {
    "organ": Player(trials_instruments.synthesize_organ, 0),
    "ghost": Player(trials_instruments.synthesize_ghost, -3),
    "horn": Player(instruments.synthesize_horn, -6),
    "chords": Player(trials_instruments.synthesize_harpsichord, -6),
    "drum": Player(instruments.synthesize_drum, -8),
}

_CALL = "A4/2 C5/2 E5/2 r/2 E5/2 D#5/2 E5/2 r/2 | B4/2 E5/2 G#4/2 B4/2 A4/4 r/4"
_DARE = "A4/2 C5/2 E5/2 r/2 A5/2 G#5/2 A5/2 r/2 | F5/2 E5/2 D5/2 F5/2 E5/4 r/4"
_BOW = "F5/2 E5/2 F5/2 r/2 C5/2 B4/2 C5/2 r/2 | B4/2 E5/2 G#5/2 E5/2 A5/4 r/4"
# Chords, tune, and who plays it with the bones.
_PHRASES = (
    ("Am | E Am", _CALL, ("bassoon",)),
    ("Am | Dm E", _DARE, ("bassoon",)),
    ("Dm | Am", "D5/2 F5/2 A5/2 r/2 A5/2 G#5/2 A5/2 r/2 | E5/2 C5/2 A4/2 C5/2 E5/4 r/4", ("bassoon",)),
    ("F | E Am", _BOW, ("bassoon",)),
    ("C | G C", "G5/2 r/2 E5/2 r/2 C5/2 D5/1 D#5/1 E5/2 r/2 | D5/2 G5/2 B4/2 D5/2 C5/4 r/4", ()),
    ("F | Dm E", "A5/2 r/2 F5/2 r/2 C5/2 D5/1 E5/1 F5/2 r/2 | F5/2 A5/2 D5/2 F5/2 E5/4 r/4", ("bassoon",)),
    ("Am | Bb Am", "E5/4 A4/4 C5/4 E5/4 | F5/4 D5/2 Bb4/2 A4/4 r/4", ("ghost",)),
    ("Dm | B E", "F5/4 A4/4 D5/4 F5/4 | F#5/4 D#5/2 B4/2 E5/4 r/4", ("ghost",)),
    ("Am | Dm E", _DARE, ("bassoon", "ghost")),
    ("F | E Am", _BOW, ("bassoon", "ghost")),
)


def _build_pulse(chords: str, tuba: str, hat: str) -> dict[str, list[Note]]:
    return {
        "tuba": _build_leaning_notes(build_bass_line(chords, tuba)),
        "stomp": build_percussion(chords, "9... 9... 9... 9..."),
        "clap": build_percussion(chords, "4... 9... 4... 9..."),
        "hat": build_percussion(chords, hat),
    }


def _build_leaning_notes(notes: list[Note]) -> list[Note]:
    return [replace(note, force=0.8 * note.force) if note.start % 4 else note for note in notes]


def build_run_sections(*, fast: bool) -> list[Section]:
    """The fast arrangement has an organ for the harpsichord, and a bass that leaps in octaves."""
    tuba = (
        "1-8- 1-8- 1-8- 5-8- | 1-8- 1-8- 1-8- 1-.." if fast else "1-.. 5-.. 1-.. 5-.. | 1-.. 5-.. 1-.. 8-.."
    )
    sections = []
    for chords, text, doubles in _PHRASES:
        parts = _build_pulse(chords, tuba, "9.6. 9.6. 9.6. 9.6.")
        parts["bones"] = _build_leaning_notes(parse_tune(text))
        parts |= {
            name: _build_leaning_notes(parse_tune(text, -1 if name == "bassoon" else 0)) for name in doubles
        }
        parts["chords"] = [note for n in "123" for note in build_arpeggio(chords, f"..{n}." * 4, "A3")]
        sections.append(Section(chords, parts))
    return sections


def _build_bout(chords: str, organ: str, ghost: str = "") -> Section:
    parts = _build_pulse(chords, "1-1- 1-1- 1-1- 8-5-", "9464" * 4) | {
        "organ": parse_tune(organ),
        "ghost": parse_tune(ghost) if ghost else [],
        "horn": [note for n in "12" for note in build_arpeggio(chords, f"{n}--- --.. {n}--- --..", "E3")],
        "chords": build_arpeggio(chords, "4313 4313 4313 4321", "A3"),
        "drum": build_percussion(chords, "9... .... 7... .... | " * 3 + "9... .... 7.5. 7.55"),
    }
    return Section(chords, parts)


def build_boss_sections() -> list[Section]:
    """The run's call, grown heavy, and answered from a tritone away."""
    loom = "A4/4 C5/4 E5/3 D#5/1 E5/4"
    stalk = f"{loom} | F5/4 D5/4 Bb4/6 r/2 | {loom} | G#5/4 F5/2 E5/2 B4/6 r/2"
    pounce = f"{loom} | A5/4 F5/4 D5/3 C#5/1 D5/4 | C5/4 F5/4 E5/2 D5/2 C5/2 B4/2 | A4/4 E4/4 A4/4 r/4"
    return [
        _build_bout("Am | Bb | Am | E", stalk),
        _build_bout("Am | Dm | F E | Am", pounce, "E5/8 A5/8 | F5/8 A5/8 | A5/8 G#5/8 | A5/12 r/4"),
        _build_bout(
            "Am | Eb | Am | Eb E",
            "A4/2 A4/2 E5/4 r/8 | Bb4/2 Bb4/2 Eb5/4 r/8 | C5/2 C5/2 A5/4 r/8 | G5/4 Eb5/4 E5/4 G#5/4",
            "r/8 C6/4 A5/4 | r/8 Bb5/4 G5/4 | r/8 C6/4 E5/4 | Bb5/8 B5/6 r/2",
        ),
        _build_bout(
            "Dm | Eb | F | E",
            """D4/2 F4/2 A4/2 D5/2 F5/6 r/2 | Eb4/2 G4/2 Bb4/2 Eb5/2 G5/6 r/2 |
               F4/2 A4/2 C5/2 F5/2 A5/6 r/2 | B5/2 G#5/2 F5/2 D5/2 B4/2 G#4/2 F4/2 E4/2""",
        ),
        _build_bout("Am | Dm | F E | Am", pounce, "A5/8 C6/8 | D6/8 A5/8 | C6/8 B5/8 | A5/12 r/4"),
    ]


def generate_sounds() -> Iterator[tuple[str, Wave]]:
    for name, players, sections in (
        ("trials-run", RUN_PLAYERS, build_run_sections(fast=False)),
        ("trials-run-fast", FAST_PLAYERS, build_run_sections(fast=True)),
        ("trials-boss", BOSS_PLAYERS, build_boss_sections()),
    ):
        yield f"music/{name}", render_piece(TRIALS_PIECES[name].bpm, players, sections, room=0.9, wet=0.16)
