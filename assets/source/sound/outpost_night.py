"""The Outpost by night: the day's tune in D minor, over strings and drums that run in threes and twos."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from source.sound import instruments, outpost_instruments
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
    "horn": Player(instruments.synthesize_horn, 0),
    "flute": Player(instruments.synthesize_flute, -2),
    "strings": Player(outpost_instruments.synthesize_strings, -4),
    "bass": Player(instruments.synthesize_bass, -4),
    "drum": Player(instruments.synthesize_drum, -4),
    "snare": Player(outpost_instruments.synthesize_snare, -9),
    "shaker": Player(outpost_instruments.synthesize_shaker, -15),
}


@dataclass(frozen=True)
class Drive:
    force: float
    strings: str
    bass: str
    drum: str
    snare: str
    shaker: str = "..6. ..6. ..6. ..64"


def _add_fill(figure: str, fill: str) -> str:
    return "|".join([figure, figure, figure, fill])


PROWL = Drive(
    0.9,
    strings="1-1- 1-2- 1-1- 3-2-",
    bass="1--- -.1- --.. 1--.",
    drum="9... ..7. .... 8... | 9... ..7. ..5. 8.6.",
    snare=_add_fill(".... .... .... ....", ".... 4..3 4455 6789"),
)
MARCH = Drive(
    0.95,
    strings="3-11 2-11 3-11 2-12",
    bass="1-1- 1-8- 1-1- 8-1-",
    drum="9... ..8. 6... 8...",
    snare=_add_fill(".... 8... ..4. 8..4", ".... 8..4 ..66 8577"),
)
PRESS = replace(MARCH, strings="3113 1131 3113 1121", drum="9..6 ..8. 9..6 ..8.")
CLIMB = replace(
    PRESS,
    drum="9... 7... 8... 7.6.",
    snare="5..4 ..5. 5..4 ..5. | 6..4 ..6. 6..4 6.44 | 7.44 7.44 7.55 7.55 | 5555 6666 7788 9999",
)
STORM = replace(
    MARCH, force=1.05, strings="4123 4123 4123 4321", drum="9..5 ..8. 9.5. 8.6.", shaker="6474" * 4
)

_CALL = "D4/4 A4/4 F4/3 G4/1 A4/4"
_ANSWER = f"{_CALL} | Bb4/4 D5/2 Bb4/2 A4/6 F4/2 | G4/3 F4/1 D4/2 G4/2 A4/3 G4/1 E4/2 C#4/2 | D4/10 r/6"
_SUMMIT = f"""{_CALL} | Bb4/4 G4/2 Bb4/2 D5/6 Bb4/2 |
              Bb4/3 A4/1 G4/2 D4/2 E4/3 F4/1 G4/2 E4/2 | D4/8 A4/6 r/2"""


def _build_phrase(chords: str, drive: Drive, horn: str, flute: str = "") -> Section:
    """The flute sounds an octave above what is written, so that it can share the horn's lines."""
    parts = {
        "horn": parse_tune(horn),
        "flute": parse_tune(flute, 1) if flute else [],
        "strings": build_arpeggio(chords, drive.strings, "D3"),
        "bass": build_bass_line(chords, drive.bass),
        "drum": build_percussion(chords, drive.drum),
        "snare": build_percussion(chords, drive.snare),
        "shaker": build_percussion(chords, drive.shaker),
    }
    return Section(chords, parts, drive.force)


def build_sections() -> list[Section]:
    return [
        # The tune waits for two bars, which are left to the horn that calls the dusk.
        _build_phrase("Dm | Dm | Bb | A", PROWL, "r/16 | r/16 | D4/4 F4/10 r/2 | E4/4 A3/8 r/4"),
        _build_phrase(
            "Dm | Gm Dm | Bb Gm | Asus A",
            MARCH,
            f"""{_CALL} | Bb4/4 G4/2 Bb4/2 A4/6 r/2 |
                F4/3 E4/1 D4/2 F4/2 G4/4 Bb3/2 D4/2 | E4/6 D4/2 C#4/4 A3/2 r/2""",
        ),
        _build_phrase(
            "Dm | Gm Dm | Gm A | Dm",
            MARCH,
            _ANSWER,
            "A4/8 D5/8 | D5/4 Bb4/4 F4/4 A4/4 | Bb4/8 C#5/4 A4/4 | F4/8 A4/2 G4/2 F4/2 E4/2",
        ),
        # The opening fifth is pushed up a semitone and back.
        _build_phrase(
            "Dm | Eb | Dm | Eb A",
            PRESS,
            "D4/3 A4/3 A4/4 r/6 | Eb4/3 Bb4/3 Bb4/4 r/6 | D4/3 A4/3 D5/4 r/6 | Bb4/3 G4/3 Eb4/2 E4/6 r/2",
            "r/10 D5/2 A4/2 F4/2 | r/10 Eb5/2 Bb4/2 G4/2 | r/10 F5/2 D5/2 A4/2 | r/10 C#5/2 A4/2 E4/2",
        ),
        _build_phrase(
            "Gm | Bb | C | Asus A",
            CLIMB,
            "G3/6 Bb3/2 D4/8 | Bb3/6 D4/2 F4/8 | C4/6 E4/2 G4/8 | A4/8 E4/6 r/2",
            "Bb4/8 G4/6 Bb4/2 | D5/8 Bb4/6 D5/2 | E5/8 C5/6 E5/2 | D5/8 C#5/6 r/2",
        ),
        _build_phrase("Dm | Gm Bb | Gm A | Dm A", STORM, _SUMMIT, _SUMMIT),
    ]


def generate_sounds() -> Iterator[tuple[str, Wave]]:
    yield "music/outpost-night", render_piece(144, PLAYERS, build_sections(), room=1.4, wet=0.24)
