"""The last round: the menu's air takes wing, the wizards' tunes overtake it, and it returns on the horn."""

from collections.abc import Iterator
from dataclasses import replace

from orbkeeper.audio.catalog import FLIGHT_PIECE, ROUND_PIECES
from source.sound import defenders, instruments
from source.sound import defenders_themes as themes
from source.sound.air import ANSWERING, ASKING, WANDERING, Phrase
from source.sound.defenders import (
    CLOSE,
    COUNT_IN,
    DANCE,
    GLITTER,
    SKIP,
    STALK,
    STILL,
    WHIRL,
    Groove,
    arrange_section,
)
from source.sound.defenders_themes import Passage
from source.sound.dsp import Wave
from source.sound.score import Player, Section, parse_tune, render_piece

PLAYERS = defenders.PLAYERS | {"horn": Player(instruments.synthesize_horn, 0)}

CAST_OFF = Passage("D | Asus A", flute="r/16 | r/8 E5/2 C#5/2 B4/2 C#5/2", clarinet="r/16 | D4/8 C#4/4 E4/4")
CAST_OFF_BELLS = "A5/4 D6/4 F#6/6 E6/2 | A6/4 D6/4 E6/4 C#6/4"
# The air's first bar, a step higher each time, over the archmage's last beam.
LANDFALL = Passage(
    "Bb | C | Em G | Asus A",
    flute="""F5/4 Bb5/4 D6/6 C6/2 | G5/4 C6/4 E6/6 D6/2 | B5/4 E6/4 G6/4 D6/2 G6/2 |
             A6/4 E6/2 D6/2 E6/1 D6/1 C#6/1 B5/1 C#6/2 E6/2""",
    clarinet="D4/4 F4/4 Bb4/8 | E4/4 G4/4 C5/8 | G4/4 B4/4 D5/8 | D5/8 C#5/8",
)
LANDFALL_HORN = "F3/4 Bb3/4 D4/6 C4/2 | G3/4 C4/4 E4/6 D4/2 | B3/4 E4/4 G4/8 | A4/4 A4/2 A4/2 A4/4 E4/4"
LAST_CLIMB = Passage(
    "Bb | C",
    flute="F6/2 D6/2 D6/2 C6/1 D6/1 F6/4 D6/4 | G6/2 E6/2 E6/2 D6/1 E6/1 G6/2 E6/2 C6/2 E6/2",
    clarinet="Bb4/8 D5/8 | C5/8 E5/8",
)
HOME = Passage("D | D", flute="F#6/4 A5/2 D6/2 F#6/4 A6/4 | D6/12 r/4", clarinet="D5/8 A4/8 | F#4/12 r/4")


def _build_horn_section(section: Section, notes: str, octaves: int = 0) -> Section:
    return replace(section, parts={**section.parts, "horn": parse_tune(notes, octaves)})


def _build_flying_section(phrase: Phrase, groove: Groove) -> Section:
    return arrange_section(Passage(phrase.chords, phrase.tune, phrase.tenor), groove)


def _build_triumphant_section(phrase: Phrase, groove: Groove) -> Section:
    return _build_horn_section(
        arrange_section(Passage(phrase.chords, phrase.descant, phrase.tenor), groove), phrase.tune, -1
    )


def build_sections() -> list[Section]:
    chased = replace(DANCE, force=0.9)
    return [
        arrange_section(CAST_OFF, COUNT_IN, bells=CAST_OFF_BELLS),
        _build_flying_section(ASKING, SKIP),
        _build_flying_section(ANSWERING, SKIP),
        arrange_section(themes.CALLS + themes.CHASE, replace(GLITTER, bass=DANCE.bass, rim=DANCE.rim)),
        _build_flying_section(WANDERING, chased),
        arrange_section(themes.OPEN + themes.CLOSED, chased),
        arrange_section(themes.SHADOW, STALK),
        arrange_section(themes.BREATH, STILL, bells=themes.BREATH_BELLS),
        _build_triumphant_section(ASKING, DANCE),
        _build_triumphant_section(WANDERING, DANCE),
        _build_triumphant_section(ANSWERING, WHIRL),
        _build_horn_section(arrange_section(LANDFALL, WHIRL), LANDFALL_HORN),
        _build_horn_section(arrange_section(LAST_CLIMB, WHIRL), "F4/6 F4/2 F4/4 Bb4/4 | G4/6 G4/2 G4/4 C5/4"),
        _build_horn_section(arrange_section(HOME, CLOSE), "A4/4 D4/4 F#4/4 A4/4 | D5/12 r/4"),
    ]


def generate_sounds() -> Iterator[tuple[str, Wave]]:
    yield (
        f"music/{FLIGHT_PIECE}",
        render_piece(ROUND_PIECES[FLIGHT_PIECE].bpm, PLAYERS, build_sections(), room=1.6, wet=0.3),
    )
