"""The tunes of Crystal Defenders, in D Dorian.

They all grow from one motif: a leap of a fifth, a quick turn, and a leap on to the octave. The theme is a
pair of phrases with an open and a closed ending, as in a medieval estampie.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class Passage:
    chords: str
    flute: str
    clarinet: str

    def __add__(self, other: Passage) -> Passage:
        return Passage(
            f"{self.chords}|{other.chords}",
            f"{self.flute}|{other.flute}",
            f"{self.clarinet}|{other.clarinet}",
        )


INTRO = Passage("Dm | Dm C", flute="r/16 | r/12 A4/2 C5/2", clarinet="r/16 | A3/8 G3/4 E4/4")
INTRO_BELLS = "D6/4 A6/4 A6/2 G6/1 A6/1 D7/4 | A6/4 F6/4 G6/4 E6/4"

OPEN = Passage(
    "Dm | G Dm | C | F Am",
    flute="""D5/2 A5/2 A5/2 G5/1 A5/1 D6/4 A5/4 | B5/3 A5/1 G5/2 B5/2 A5/4 F5/4 |
             C5/2 G5/2 G5/2 F5/1 G5/1 C6/4 G5/4 | A5/3 G5/1 F5/2 D5/2 E5/6 r/2""",
    clarinet="""F4/4 D4/4 F4/2 G4/2 A4/2 F4/2 | G4/4 D4/4 F4/2 E4/2 D4/4 |
                E4/4 C4/4 E4/2 F4/2 G4/2 E4/2 | F4/4 A4/4 C5/2 B4/2 A4/2 G4/2""",
)
CLOSED = Passage(
    "Dm | G C | F C | Dm",
    flute="""D5/2 A5/2 A5/2 G5/1 A5/1 D6/4 A5/4 | B5/3 C6/1 D6/2 B5/2 E6/4 C6/4 |
             A5/2 C6/2 A5/2 F5/2 E5/2 G5/2 C5/2 E5/2 | D5/2 F5/1 E5/1 D5/2 C5/2 D5/6 r/2""",
    clarinet="""F4/4 D4/4 F4/2 G4/2 A4/2 F4/2 | G4/4 B4/4 G4/4 E4/4 |
                F4/4 A4/4 G4/8 | F4/4 A4/2 G4/2 F4/6 r/2""",
)

# The flute calls and the clarinet answers: a bar each, then half a bar each, then both together.
CALLS = Passage(
    "F | C | G | Am",
    flute="""F5/2 C6/2 C6/2 A5/1 C6/1 A5/2 F5/2 A5/4 | G5/4 r/12 |
             G5/2 D6/2 D6/2 B5/1 D6/1 B5/2 G5/2 B5/4 | C6/4 r/12""",
    clarinet="""r/16 | E4/2 G4/2 G4/2 E4/1 G4/1 C5/2 G4/2 E4/4 |
                D4/4 r/12 | A4/2 E5/2 E5/2 C5/1 E5/1 C5/2 B4/2 A4/4""",
)
CHASE = Passage(
    "F | C | G | Am",
    flute="""A5/2 G5/1 A5/1 C6/4 r/8 | G5/2 F5/1 G5/1 E6/4 r/8 |
             B5/2 A5/1 B5/1 D6/2 B5/2 G5/2 A5/2 B5/2 D6/2 | E6/4 C6/2 B5/2 A5/6 r/2""",
    clarinet="""r/8 A4/2 G4/1 A4/1 C5/4 | r/8 G4/2 F4/1 G4/1 E5/4 |
                D5/2 C5/1 D5/1 B4/2 D5/2 B4/2 C5/2 D5/2 B4/2 | C5/4 A4/2 G4/2 E4/6 r/2""",
)

# The motif upside down, low and with a flat sixth. Its dominant falls deceptively into the breath.
SHADOW = Passage(
    "Dm | Bb | Gm | A",
    flute="r/16 | F5/16 | G5/8 Bb5/8 | A5/8 E6/8",
    clarinet="""D4/2 A3/2 A3/2 G3/1 A3/1 D4/2 E4/2 F4/4 | D4/2 Bb3/2 Bb3/2 A3/1 Bb3/1 D4/2 F4/2 Bb4/4 |
                G4/2 D4/2 D4/2 C4/1 D4/1 G4/2 A4/2 Bb4/4 | A4/2 E4/2 E4/2 D4/1 E4/1 A4/2 B4/2 C#5/4""",
)

BREATH = Passage("Bb | Asus A", flute="F5/8 D5/8 | E5/10 r/2 A5/2 C#6/2", clarinet="D4/8 F4/8 | D4/8 C#4/8")
BREATH_BELLS = "Bb5/4 F6/4 Bb6/4 F6/4 | A5/4 E6/4 A6/8"

# In the climax the clarinet takes the theme and the flute dances above it.
DESCANT_OPEN = Passage(
    OPEN.chords,
    flute="""D6/2 A5/2 A5/1 B5/1 C6/1 A5/1 D6/2 E6/2 F6/2 D6/2 | D6/3 C6/1 B5/2 D6/2 F6/2 E6/1 D6/1 A5/4 |
             C6/2 G5/2 G5/1 A5/1 B5/1 G5/1 C6/2 D6/2 E6/2 C6/2 | C6/3 B5/1 A5/2 F6/2 E6/4 A5/1 B5/1 C6/2""",
    clarinet="""D4/2 A4/2 A4/2 G4/1 A4/1 D5/4 A4/4 | B4/3 A4/1 G4/2 B4/2 A4/4 F4/4 |
                C4/2 G4/2 G4/2 F4/1 G4/1 C5/4 G4/4 | A4/3 G4/1 F4/2 D4/2 E4/6 r/2""",
)
DESCANT_CLOSED = Passage(
    CLOSED.chords,
    flute="""D6/2 A5/2 A5/1 B5/1 C6/1 A5/1 D6/2 E6/2 F6/2 D6/2 | D6/3 E6/1 G6/2 D6/2 G6/4 E6/4 |
             F6/2 E6/1 D6/1 C6/2 A5/2 C6/2 B5/1 A5/1 G5/2 C6/2 |
             A5/2 D6/1 C6/1 A5/2 G5/2 F5/4 F5/1 G5/1 A5/1 C6/1""",
    clarinet="""D4/2 A4/2 A4/2 G4/1 A4/1 D5/4 A4/4 | B4/3 C5/1 D5/2 B4/2 E5/4 C5/4 |
                A4/2 C5/2 A4/2 F4/2 E4/2 G4/2 C4/2 E4/2 | D4/2 F4/1 E4/1 D4/2 C4/2 D4/6 r/2""",
)
ASCENT = Passage(
    "Bb | C | Dm | G",
    flute="""D6/2 Bb5/2 Bb5/2 C6/1 D6/1 F6/4 D6/4 | E6/2 C6/2 C6/2 D6/1 E6/1 G6/4 E6/4 |
             F6/2 D6/2 D6/2 E6/1 F6/1 A6/4 F6/4 | G6/3 F6/1 E6/2 D6/2 B5/4 D6/4""",
    clarinet="F4/4 Bb4/4 D5/4 Bb4/4 | G4/4 C5/4 E5/4 C5/4 | A4/4 D5/4 F5/4 D5/4 | B4/4 G4/4 D5/4 B4/4",
)
SUMMIT = Passage(
    "F | G Am",
    flute="""F6/2 E6/1 D6/1 C6/2 A5/2 F6/2 E6/1 D6/1 C6/2 A5/2 |
             B5/2 D6/2 G6/2 D6/2 E6/1 D6/1 C6/1 B5/1 A5/2 C6/2""",
    clarinet="A4/2 C5/2 A4/2 F4/2 A4/2 C5/2 A4/2 F4/2 | G4/4 B4/4 C5/4 A4/4",
)

# It closes on a bare fifth, which leads as well back into the minor intro as on to a major jingle.
CADENCE = Passage(
    "Bb C | D5",
    flute="D6/4 Bb5/2 D6/2 E6/4 C6/2 E6/2 | D6/12 r/4",
    clarinet="F4/4 Bb4/4 G4/4 C5/4 | A4/12 r/4",
)
