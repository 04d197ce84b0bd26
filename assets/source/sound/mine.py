"""The Diamond Mine's piece, in G major: a tune that ambles in steps of three, three and two sixteenths.

It is heard for an hour at a time, so it has no climax and ends in four bars with hardly any tune. It has no
drum either: the player's pick keeps a time of its own.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from source.sound import instruments, mine_instruments
from source.sound.dsp import Wave
from source.sound.score import (
    Note,
    Player,
    Section,
    build_arpeggio,
    build_bass_line,
    parse_tune,
    render_piece,
)

PLAYERS = {
    "kalimba": Player(mine_instruments.synthesize_kalimba, 0),
    "clarinet": Player(instruments.synthesize_clarinet, -3),
    "marimba": Player(mine_instruments.synthesize_marimba, -5),
    "pad": Player(mine_instruments.synthesize_pad, -10),
    "bass": Player(instruments.synthesize_bass, -4),
    "anvil": Player(mine_instruments.synthesize_anvil, -16),
    "drip": Player(mine_instruments.synthesize_drip, -16),
}


@dataclass(frozen=True)
class Gait:
    force: float
    marimba: str
    bass: str


AMBLE = Gait(0.95, marimba="..1- 3-2- ..1- 3-2-", bass="1--- --5- 1--- -...")
SKIP = Gait(1.0, marimba="..1- 3-2- ..1- 3-23 | ..1- 3-2- ..13 2-1-", bass="1--- --5- 1--- 5--.")
SWAY = Gait(0.95, marimba="1--2 --3- 1--2 --1-", bass="1--- ---- 1--- ----")
REST = Gait(0.92, marimba="1--2 --3- ---- .... | 1--2 --3- ---- ..1-", bass="1--- ---- ---- --..")

_CALL = "B4/3 D5/3 G5/2 r/2 E5/2 D5/4"
_CLOSE = "B4/3 E5/3 G5/2 r/2 A5/2 B5/4 | C6/3 G5/3 E5/2 F#5/3 A5/3 F#5/2"


def _build_held_notes(chords: str) -> list[Note]:
    """Three voices, each holding its note for as long as the chords share it."""
    notes: list[Note] = []
    for voice in "123":
        for note in build_arpeggio(chords, f"{voice}-------" * 2, "E3"):
            if note.start and note.key == notes[-1].key:
                notes[-1] = replace(notes[-1], length=notes[-1].length + note.length)
            else:
                notes.append(note)
    return notes


def _build_phrase(chords: str, gait: Gait, **tunes: str) -> Section:
    parts = {name: parse_tune(text) for name, text in tunes.items()}
    parts["marimba"] = build_arpeggio(chords, gait.marimba, "B3")
    parts["bass"] = build_bass_line(chords, gait.bass)
    parts["pad"] = _build_held_notes(chords)
    return Section(chords, parts, gait.force)


def build_sections() -> list[Section]:
    # The anvil and the drip sound where the tune takes breath.
    return [
        _build_phrase(
            "G | Em | C G | Am D",
            AMBLE,
            kalimba=f"""{_CALL} | B4/3 E5/3 G5/2 r/2 A5/1 G5/1 E5/4 |
                        E5/3 G5/3 E5/2 D5/3 B4/3 G4/2 | A4/3 C5/3 B4/2 A4/4 r/4""",
            drip="r/16 | r/16 | r/16 | r/12 D6/4",
        ),
        _build_phrase(
            "G | Em | C D | G",
            SKIP,
            kalimba=f"{_CALL} | {_CLOSE} | G5/8 r/8",
            anvil="r/16 | r/16 | r/16 | r/8 D6/3 D6/5",
        ),
        # The middle slows to long notes on the clarinet, and the kalimba answers with scraps of its tune.
        _build_phrase(
            "Em | Bm | C | G",
            SWAY,
            clarinet="G4/6 A4/2 B4/8 | D5/6 B4/2 F#4/8 | E4/4 G4/4 C5/6 D5/2 | B4/12 r/4",
            kalimba="r/16 | r/10 D5/2 F#5/4 | r/16 | r/8 B4/3 D5/3 G5/2",
            drip="r/12 B5/4 | r/16 | r/16 | r/4 D6/12",
        ),
        _build_phrase(
            "Am | Em | F | Dsus D",
            SWAY,
            clarinet="C5/6 D5/2 E5/8 | B4/6 A4/2 G4/8 | A4/4 C5/4 F5/4 E5/4 | D5/8 A4/6 r/2",
            kalimba="r/16 | r/10 E5/2 G5/4 | r/16 | r/8 F#5/3 E5/3 D5/2",
            drip="r/12 E6/4 | r/16 | r/16 | r/16",
        ),
        _build_phrase(
            "G | Em | C D | G",
            replace(SKIP, force=0.9),  # the clarinet makes up the weight
            kalimba=f"{_CALL} | {_CLOSE} | G5/3 D5/3 B4/2 G4/4 r/4",
            clarinet="G4/6 r/6 B4/4 | G4/6 r/6 G4/4 | E4/4 G4/4 A4/4 D4/4 | B3/8 r/8",
            anvil="r/8 D6/8 | r/16 | r/16 | r/12 D6/4",
        ),
        _build_phrase(
            "C | G | Am | Dsus D",
            REST,
            kalimba="r/8 E5/8 | r/8 D5/8 | r/8 C5/8 | r/12 F#4/2 A4/2",
            anvil="r/16 | r/16 | r/16 | r/4 D6/3 D6/9",
            drip="r/12 G6/4 | r/14 D6/2 | r/12 E6/4 | r/16",
        ),
    ]


def generate_sounds() -> Iterator[tuple[str, Wave]]:
    yield "music/mine", render_piece(90, PLAYERS, build_sections(), room=2.4, wet=0.4)
