"""The game's own tune, in D major: two phrases that ask and answer, and a third that wanders home."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Phrase:
    chords: str
    tune: str
    tenor: str
    # It speaks mostly where the tune holds a note.
    answer: str
    # To be played above the tune when that is an octave down.
    descant: str


ASKING = Phrase(
    "D | G D | Bm G | A",
    tune="A4/4 D5/4 F#5/6 E5/2 | B4/4 D5/2 B4/2 A4/8 | B4/4 D5/2 F#5/2 G5/4 F#5/2 D5/2 | E5/12 r/4",
    tenor="F#4/8 A4/8 | G4/8 F#4/8 | D4/8 B4/8 | C#5/4 A4/8 r/4",
    answer="D6/16 | r/10 D5/2 F#5/2 A5/2 | r/16 | r/4 A5/2 C#6/2 E6/2 C#6/2 A5/2 G5/2",
    descant="""D5/2 A5/2 A5/2 G5/1 A5/1 D6/4 A5/4 | B5/3 A5/1 G5/2 B5/2 D6/2 A5/2 F#5/2 A5/2 |
               D6/2 C#6/1 D6/1 B5/2 F#5/2 B5/2 C#6/2 D6/2 B5/2 | C#6/2 A5/2 A5/2 B5/1 C#6/1 E6/4 C#6/4""",
)
ANSWERING = Phrase(
    "D | G D | Em A | D",
    tune="A4/4 D5/4 F#5/6 A5/2 | B5/4 G5/4 F#5/8 | G5/4 F#5/2 E5/2 C#5/4 E5/4 | D5/12 r/4",
    tenor="F#4/16 | G4/8 A4/8 | B4/8 A4/4 G4/4 | F#4/12 r/4",
    answer="F#5/16 | r/10 A5/2 D6/2 A5/2 | r/16 | r/4 F#5/2 A5/2 D6/2 F#6/2 E6/2 C#6/2",
    descant="""D6/2 A5/2 A5/2 G5/1 A5/1 D6/2 E6/2 F#6/4 | D6/3 C#6/1 B5/2 D6/2 A5/2 D6/2 F#6/2 D6/2 |
               B5/2 E6/2 D6/2 B5/2 A5/2 C#6/2 E6/2 C#6/2 | D6/2 A5/2 F#5/2 A5/2 D6/4 E6/2 C#6/2""",
)
WANDERING = Phrase(
    "Bm | G D | C G | Asus A",
    tune="F#5/4 B5/4 A5/4 F#5/4 | G5/6 B5/2 A5/4 F#5/4 | E5/4 G5/4 D5/4 B4/4 | D5/8 C#5/4 r/4",
    tenor="D4/8 F#4/8 | B4/8 F#4/4 A4/4 | G4/16 | E4/12 r/4",
    answer="D6/16 | D6/8 F#6/8 | E6/8 B5/8 | r/4 E5/2 A5/2 r/2 E5/2 A5/2 C#6/2",
    descant="""D6/2 B5/2 B5/2 C#6/1 D6/1 F#6/4 D6/4 | B5/2 D6/2 G6/2 D6/2 F#6/2 E6/1 D6/1 A5/4 |
               C6/2 G5/2 C6/2 E6/2 G6/2 D6/2 B5/2 D6/2 | E6/4 D6/2 A5/2 A5/2 B5/2 C#6/2 E6/2""",
)
