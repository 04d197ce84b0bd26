"""Dawn on the mountain: the Defenders' theme turned to D major, then a peal of bells and horns."""

from collections.abc import Iterator

from source.sound import instruments
from source.sound.dsp import Wave
from source.sound.score import (
    Player,
    Section,
    build_arpeggio,
    build_bass_line,
    build_percussion,
    parse_tune,
    render_piece,
)

PLAYERS = {
    "flute": Player(instruments.synthesize_flute, 0),
    "horn": Player(instruments.synthesize_horn, -2.5),
    "bells": Player(instruments.synthesize_bell, -6),
    "lute": Player(instruments.synthesize_lute, -6),
    "bass": Player(instruments.synthesize_bass, -5),
    "drum": Player(instruments.synthesize_drum, -9),
    "rim": Player(instruments.synthesize_rim, -13),
    "triangle": Player(instruments.synthesize_triangle, -12),
}

_PEAL = "D7/2 C#7/2 B6/2 A6/2 G6/2 F#6/2 E6/2 D6/2"


def _build_phrase(chords: str, force: float, *, flute: str, horn: str, bells: str) -> Section:
    parts = {
        "flute": parse_tune(flute),
        "horn": parse_tune(horn),
        "bells": parse_tune(bells),
        "lute": build_arpeggio(chords, "1-23 4-3- 1-23 4-3-", "F#3"),
        "bass": build_bass_line(chords, "1--- 5--. 1--- 5-8-"),
        "drum": build_percussion(chords, "9... 5.4. 8... 5..."),
        "rim": build_percussion(chords, ".... 8... .... 8..4 | .... 8... ..5. 8.66"),
        "triangle": build_percussion(chords, "8--- 5.3. 6--- 5.33"),
    }
    return Section(chords, parts, force)


def build_sections() -> list[Section]:
    return [
        _build_phrase(
            "D | G D | Em | D A",
            0.88,
            flute="""D5/2 A5/2 A5/2 G5/1 A5/1 D6/4 A5/4 | B5/3 A5/1 G5/2 B5/2 A5/4 F#5/4 |
                     E5/2 B5/2 B5/2 A5/1 B5/1 E6/4 B5/4 | A5/3 G5/1 F#5/2 D5/2 E5/6 r/2""",
            horn="F#4/8 D4/4 F#4/4 | G4/8 F#4/4 D4/4 | G4/8 E4/4 G4/4 | F#4/8 C#4/2 A3/1 A3/1 C#4/2 E4/2",
            bells="D6/8 F#6/8 | G6/8 F#6/8 | G6/8 B6/8 | A6/8 E6/4 C#6/4",
        ),
        _build_phrase(
            "D | G A | G A | D",
            0.92,
            flute="""D5/2 A5/2 A5/2 G5/1 A5/1 D6/4 A5/4 | B5/3 C#6/1 D6/2 B5/2 E6/4 C#6/4 |
                     B5/2 D6/2 B5/2 G5/2 E5/2 A5/2 C#5/2 E5/2 | D5/2 F#5/1 E5/1 D5/2 C#5/2 D5/6 r/2""",
            horn="F#4/8 D4/4 F#4/4 | G4/8 A4/4 E4/4 | D4/8 C#4/4 G4/4 | F#4/8 r/2 A3/1 A3/1 D4/2 F#4/2",
            bells="D6/8 F#6/8 | G6/8 A6/8 | B6/8 A6/8 | F#6/8 A6/4 D7/4",
        ),
        _build_phrase(
            "G | D | Bm G | A",
            0.95,
            flute="B5/12 D6/4 | A5/12 F#5/2 A5/2 | D6/8 B5/4 D6/4 | C#6/8 A5/2 B5/2 C#6/2 E6/2",
            horn="""G4/3 G4/1 G4/2 A4/2 B4/4 G4/4 | F#4/3 F#4/1 F#4/2 G4/2 A4/4 D4/4 |
                    B4/3 A4/1 F#4/2 A4/2 G4/4 B4/4 | A4/3 E4/1 E4/2 A4/2 E4/4 G4/4""",
            bells=f"B6/2 A6/2 G6/2 E6/2 D6/4 G6/4 | {_PEAL} | F#6/8 G6/8 | E6/8 A6/8",
        ),
        _build_phrase(
            "D | G | D A | D",
            1.0,
            flute="""F#6/2 D6/2 D6/2 E6/1 F#6/1 A6/4 F#6/4 | G6/3 F#6/1 E6/2 D6/2 B5/4 D6/4 |
                     F#6/4 D6/2 F#6/2 E6/4 C#6/2 E6/2 | D6/12 r/4""",
            horn="""D4/2 A4/2 A4/2 G4/1 A4/1 D5/4 A4/4 | B4/3 A4/1 G4/2 B4/2 D5/4 B4/4 |
                    A4/4 F#4/4 A4/4 G4/4 | F#4/12 r/4""",
            bells=f"A6/8 D7/8 | B6/8 G6/8 | A6/8 E6/8 | {_PEAL}",
        ),
    ]


def generate_sounds() -> Iterator[tuple[str, Wave]]:
    yield "music/victory", render_piece(126, PLAYERS, build_sections(), room=1.8, wet=0.35)
