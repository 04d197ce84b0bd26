"""The wizards' tower: a bassoon on tiptoe under the clock, with a ghost in the rafters."""

from collections.abc import Iterator

from source.sound import instruments, trials_instruments
from source.sound.dsp import Wave
from source.sound.score import Player, Section, build_arpeggio, build_bass_line, parse_tune, render_piece

PLAYERS = {
    "bassoon": Player(trials_instruments.synthesize_bassoon, 0),
    "ghost": Player(trials_instruments.synthesize_ghost, -1),
    "celesta": Player(instruments.synthesize_bell, -4),
    "harpsichord": Player(trials_instruments.synthesize_harpsichord, -7),
    "bass": Player(instruments.synthesize_bass, -4),
    "clock": Player(trials_instruments.synthesize_escapement, -16),
}

_TIPTOE = ("..1. ..1. ..1. ..1.", "..2. ..2. ..2. ..2.", "..3. ..3. ..3. ..34")
_STAIRS = ("1-2- 3-4- 5-4- 3-2- | 1-2- 3-4- 5432 1-2-",)
_SNEAK = "A3/2 r/2 C4/2 r/2 E4/2 D#4/1 E4/1 F4/2 E4/2"


def _build_phrase(chords: str, figures: tuple[str, ...], **tunes: str) -> Section:
    parts = {name: parse_tune(text) for name, text in tunes.items()} | {
        "harpsichord": [note for figure in figures for note in build_arpeggio(chords, figure, "A3")],
        "bass": build_bass_line(chords, "1-.. 5-.. 1-.. 5-.. | 1-.. 5-.. 1-.. 8-5-"),
        "clock": build_arpeggio(chords, "3... 1... 3... 1...", "A5"),
    }
    return Section(chords, parts)


def build_sections() -> list[Section]:
    return [
        _build_phrase(
            "Am | Am | F | E",
            _TIPTOE,
            bassoon=f"""{_SNEAK} | C4/2 r/2 A3/2 G#3/2 A3/4 r/4 |
                        F3/2 r/2 A3/2 r/2 C4/2 B3/1 C4/1 D4/2 C4/2 | B3/2 r/2 G#3/2 F3/2 E3/4 r/4""",
            celesta="r/16 | r/12 D#6/1 E6/3 | r/16 | r/12 A#5/1 B5/3",
        ),
        _build_phrase(
            "Am | Dm | Bb E | Am",
            _TIPTOE,
            bassoon=f"""{_SNEAK} | F4/2 r/2 D4/2 C#4/2 D4/4 r/4 |
                        F4/2 D4/2 Bb3/2 r/2 E4/2 B3/2 G#3/2 r/2 | A3/2 r/2 E3/2 r/2 A2/4 r/4""",
            celesta="E5/8 A5/8 | A5/8 r/4 G#5/1 A5/3 | Bb5/8 B5/8 | C6/8 r/2 A5/2 C6/2 E6/2",
        ),
        # Minor chords a third apart, which have no key in common.
        _build_phrase(
            "Am | Fm | Dm | B E",
            _STAIRS,
            ghost="E5/8 A5/6 E5/2 | Ab5/8 F5/4 C5/4 | D5/6 F5/2 A5/8 | B5/4 F#5/4 G#5/6 r/2",
            bassoon="r/16 | r/8 C4/2 Ab3/2 F3/2 r/2 | r/16 | D#4/4 B3/4 E4/2 D4/2 C4/2 B3/2",
        ),
        _build_phrase(
            "Am | Dm | F E | Am E",
            _TIPTOE,
            celesta="""A5/4 C6/4 E6/2 D#6/1 E6/1 F6/2 E6/2 | F6/4 D6/2 C#6/2 D6/8 |
                       C6/2 A5/2 F5/4 B5/2 G#5/2 E5/4 | A5/8 r/8""",
            ghost="C5/8 E5/8 | F5/8 A5/8 | A5/8 G#5/8 | A5/6 r/10",
            bassoon="""A3/4 r/4 E3/4 r/4 | D3/4 r/4 F3/2 A3/2 D4/4 |
                       C4/4 r/4 B3/4 r/4 | A3/4 r/4 E3/2 F3/2 F#3/2 G#3/2""",
        ),
    ]


def generate_sounds() -> Iterator[tuple[str, Wave]]:
    yield "music/trials-map", render_piece(108, PLAYERS, build_sections(), room=1.7, wet=0.28)
