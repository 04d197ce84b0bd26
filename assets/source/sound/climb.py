"""The Mountain Climb: an alphorn calls, and a yodel leaps by sixths, each phrase higher than the last."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from source.sound import climb_instruments, instruments, mine_instruments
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
    "yodel": Player(climb_instruments.synthesize_yodel, 0),
    "alphorn": Player(climb_instruments.synthesize_alphorn, -1.5),
    "zither": Player(climb_instruments.synthesize_zither, -4.5),
    "air": Player(mine_instruments.synthesize_pad, -12),
    "bass": Player(instruments.synthesize_bass, -4),
    "palm": Player(climb_instruments.synthesize_palm, -7),
    "fingers": Player(climb_instruments.synthesize_fingers, -12),
    "cowbell": Player(climb_instruments.synthesize_cowbell, -14),
}


@dataclass(frozen=True)
class Gait:
    force: float
    zither: tuple[str, ...]
    bass: str = "1--. 5--. 1--. 5-8-"
    palm: str = "9... ..6. 8... ..6."
    fingers: str = "..6. 9..4 ..6. 9.45"
    cowbell: str = ".... .... .... .... | .... .... .... 2.1."


SET_OUT = Gait(0.9, ("1-2- 3-4- 2-3- 4-5-",), bass="1--- --5- 1--- --5-", fingers=".... 8... .... 8.45")
STRIDE = Gait(0.95, tuple(f"..{n}. ..{n}. ..{n}. ..{n}{n}" for n in "234"))
HAUL = Gait(0.95, ("1234 2345 1234 3456",), bass="1-1- 1-1- 1-1- 5-8-", palm="9... 7... 8... 7.66")
SUMMIT = replace(
    STRIDE,
    force=1.05,
    zither=(*STRIDE.zither, "5-.6 5-.. 5-.6 7-.."),
    fingers="..64 9.54 ..64 9567",
    cowbell="1... ..2. 1... 3.2.",
)


def _build_phrase(chords: str, gait: Gait, alphorn: str, yodel: str = "") -> Section:
    parts = {
        "yodel": parse_tune(yodel) if yodel else [],
        "alphorn": parse_tune(alphorn),
        "zither": [note for figure in gait.zither for note in build_arpeggio(chords, figure, "G3")],
        "air": [note for voice in "123" for note in build_arpeggio(chords, f"{voice}-------" * 2, "B3")],
        "bass": build_bass_line(chords, gait.bass),
        "palm": build_percussion(chords, gait.palm),
        "fingers": build_percussion(chords, gait.fingers),
        "cowbell": build_arpeggio(chords, gait.cowbell, "D5"),
    }
    return Section(chords, parts, gait.force)


def build_sections() -> list[Section]:
    return [
        _build_phrase(
            "G | G | C | D",
            SET_OUT,
            "G3/6 D3/2 G3/3 B3/1 D4/4 | G4/12 D4/2 B3/2 | G3/3 C4/1 E4/4 G4/6 A4/2 | D4/12 r/4",
        ),
        _build_phrase(
            "G | C G | Am | D",
            STRIDE,
            "r/16 | r/8 G3/3 B3/1 D4/4 | C4/6 r/10 | r/8 A3/3 D4/1 F#4/4",
            """D4/2 B4/2 G4/2 D5/2 B4/3 G4/1 D5/4 | E4/2 C5/2 G4/2 E5/2 D5/6 B4/2 |
               E4/2 C5/2 A4/2 E5/2 C5/3 A4/1 E5/4 | F#4/2 D5/2 A4/2 F#5/2 D5/6 r/2""",
        ),
        _build_phrase(
            "G | C Em | C D | G",
            STRIDE,
            "B3/8 D4/8 | E4/8 G4/6 r/2 | E4/8 A3/8 | B3/8 G3/6 r/2",
            """D4/2 B4/2 G4/2 D5/2 B4/3 D5/1 G5/4 | G4/2 E5/2 C5/2 G5/2 E5/6 B4/2 |
               C5/2 E5/1 C5/1 G4/2 E5/2 D5/2 F#5/1 D5/1 A4/2 F#5/2 | G5/4 B4/2 D5/2 G4/6 r/2""",
        ),
        # Hand over hand: the horn finds a hold, and the voice follows it up.
        _build_phrase(
            "Em | F | C | Dsus D",
            HAUL,
            "E3/3 G3/1 B3/6 r/6 | F3/3 A3/1 C4/6 r/6 | G3/3 C4/1 E4/6 r/6 | A3/4 D4/4 F#4/4 A4/4",
            "r/10 G4/2 E5/4 | r/10 A4/2 F5/4 | r/10 G4/2 G5/4 | r/8 D5/2 A4/2 F#5/4",
        ),
        _build_phrase(
            "G | C | Eb F | G D",
            SUMMIT,
            "G4/6 D4/2 B3/4 D4/4 | E4/6 C4/2 G4/8 | G4/6 Eb4/2 A4/6 F4/2 | B4/8 A4/4 D4/2 r/2",
            """G5/4 B4/2 G5/2 D5/3 G4/1 G5/4 | G5/4 G4/2 G5/2 E5/6 C5/2 |
               Eb5/3 Bb4/1 G5/4 F5/3 A4/1 A5/4 | G5/8 D5/2 A4/2 F#4/2 r/2""",
        ),
    ]


def generate_sounds() -> Iterator[tuple[str, Wave]]:
    yield "music/climb", render_piece(126, PLAYERS, build_sections(), room=1.9, wet=0.28)
