"""The Outpost by day, in D major: a tune to whistle at work, which opens by stepping up a fifth."""

from collections.abc import Iterator
from dataclasses import dataclass

from source.sound import instruments, mine_instruments, outpost_instruments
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
    "horn": Player(instruments.synthesize_horn, -3),
    "lute": Player(instruments.synthesize_lute, -4.5),
    "pad": Player(mine_instruments.synthesize_pad, -12),
    "bass": Player(instruments.synthesize_bass, -4.5),
    # Far back, so that it is not taken for the player's own hammer.
    "mallet": Player(outpost_instruments.synthesize_mallet, -19),
    "shaker": Player(outpost_instruments.synthesize_shaker, -19),
}


@dataclass(frozen=True)
class Pace:
    force: float
    lute: str
    bass: str
    mallet: str
    shaker: str


STROLL = Pace(
    0.95,
    lute="1-3- 2-3- 1-3- 2-3-",
    bass="1--- ---. 1--- 5--.",
    mallet=".... .... .... 7...",
    shaker=".... 6... .... 6...",
)
WORK = Pace(
    0.95,
    lute="1-32 4-3- 1-32 4-2-",
    bass="1--- 5--. 1--- 5--.",
    mallet=".... 7... .... 7... | .... 7... ...5 8...",
    shaker="..5. 7.4. ..5. 7.4.",
)
GAZE = Pace(
    1.0,
    lute="1-2- 3-4- 5--- 3---",
    bass="1--- ---- 1--- ----",
    mallet=".... .... .... ....",
    shaker=".... .... 5... ....",
)

_CALL = "D5/4 A5/4 F#5/3 G5/1 A5/4"


def _build_phrase(chords: str, pace: Pace, **tunes: str) -> Section:
    parts = {name: parse_tune(text) for name, text in tunes.items()}
    parts["lute"] = build_arpeggio(chords, pace.lute, "F#3")
    parts["pad"] = [note for voice in "123" for note in build_arpeggio(chords, f"{voice}-------" * 2, "A3")]
    parts["bass"] = build_bass_line(chords, pace.bass)
    parts["mallet"] = build_percussion(chords, pace.mallet)
    parts["shaker"] = build_percussion(chords, pace.shaker)
    return Section(chords, parts, pace.force)


def build_sections() -> list[Section]:
    return [
        _build_phrase(
            "D | G D | Bm G | Asus A",
            STROLL,
            flute=f"""{_CALL} | B5/4 G5/2 B5/2 A5/6 r/2 |
                      F#5/3 E5/1 D5/2 F#5/2 G5/4 B4/2 D5/2 | E5/6 D5/2 C#5/4 A4/2 r/2""",
        ),
        _build_phrase(
            "D | G D | Em A | D",
            WORK,
            flute=f"""{_CALL} | B5/4 D6/2 B5/2 A5/6 F#5/2 |
                      G5/3 F#5/1 E5/2 G5/2 A5/3 G5/1 E5/2 C#5/2 | D5/10 r/6""",
            horn="r/16 | r/16 | r/16 | r/8 D4/4 F#4/2 A4/2",
        ),
        # The horn looks out over the meadow, with a borrowed C major, and the flute answers as a bird.
        _build_phrase(
            "G | D | C G | Em A",
            GAZE,
            horn="B4/6 A4/2 G4/4 D4/4 | F#4/4 A4/4 D5/6 r/2 | C5/6 G4/2 B4/6 G4/2 | E4/4 G4/2 B4/2 A4/6 r/2",
            flute="r/16 | r/10 A5/1 B5/1 A5/2 F#5/2 | r/16 | r/10 E5/1 F#5/1 E5/2 C#5/2",
        ),
        _build_phrase(
            "D | G Bm | G A | D",
            WORK,
            flute=f"""{_CALL} | B5/4 G5/2 B5/2 D6/6 B5/2 |
                      B5/3 A5/1 G5/2 D5/2 E5/3 F#5/1 G5/2 E5/2 | D5/8 r/4 A4/2 C#5/2""",
            horn="F#4/8 D4/8 | G4/8 F#4/8 | D4/8 C#4/4 A4/4 | F#4/10 r/6",
        ),
    ]


def generate_sounds() -> Iterator[tuple[str, Wave]]:
    yield "music/outpost-day", render_piece(88, PLAYERS, build_sections(), room=1.3, wet=0.24)
