"""The menu's music: the air on recorders and lute, then again on horn, with a flute above and a drum."""

from collections.abc import Iterator

from source.sound import instruments
from source.sound.air import ANSWERING, ASKING, WANDERING, Phrase
from source.sound.dsp import Wave
from source.sound.mine_instruments import synthesize_pad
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
    "recorder": Player(instruments.synthesize_recorder, 0),
    "tenor": Player(instruments.synthesize_recorder, -8),
    "horn": Player(instruments.synthesize_horn, 0),
    "flute": Player(instruments.synthesize_flute, -5),
    "lute": Player(instruments.synthesize_lute, -3),
    "harp": Player(instruments.synthesize_harp, -8),
    "bells": Player(instruments.synthesize_bell, -10),
    "pad": Player(synthesize_pad, -12),
    "bass": Player(instruments.synthesize_bass, -5),
    "drum": Player(instruments.synthesize_drum, -12),
    "triangle": Player(instruments.synthesize_triangle, -17),
}


def build_gentle_section(phrase: Phrase, force: float, *, solo: bool = False) -> Section:
    parts = {
        "recorder": parse_tune(phrase.tune),
        "tenor": [] if solo else parse_tune(phrase.tenor),
        "harp": parse_tune(phrase.answer),
        "lute": build_arpeggio(phrase.chords, "1-2- 3-4- 2-3- 4-3-", "F#3"),
        "bass": build_bass_line(phrase.chords, "1--- ---- 1--- ----"),
    }
    return Section(phrase.chords, parts, force)


def build_grand_section(phrase: Phrase, force: float, *, descant: bool = True) -> Section:
    chords = phrase.chords
    parts = {
        "horn": parse_tune(phrase.tune, -1),
        "flute": parse_tune(phrase.descant if descant else phrase.tune),
        "bells": parse_tune(phrase.answer),
        "lute": build_arpeggio(chords, "1-23 4-3- 1-23 4-3-", "F#3"),
        "pad": [note for voice in "123" for note in build_arpeggio(chords, f"{voice}-------" * 2, "A4")],
        "bass": build_bass_line(chords, "1--- --5- 1--- 5---"),
        "drum": build_percussion(chords, "9... ..4. 7... 4... | 9... ..4. 7... 5.6."),
        "triangle": build_percussion(chords, "8--- .... 4... 4..."),
    }
    return Section(chords, parts, force)


def build_sections() -> list[Section]:
    return [
        build_gentle_section(ASKING, 0.88, solo=True),
        build_gentle_section(ANSWERING, 0.92),
        build_gentle_section(WANDERING, 0.96),
        build_grand_section(ASKING, 0.96, descant=False),
        build_grand_section(WANDERING, 1.0),
        build_grand_section(ANSWERING, 1.0),
    ]


def generate_sounds() -> Iterator[tuple[str, Wave]]:
    yield "music/menu", render_piece(90, PLAYERS, build_sections(), room=2.1, wet=0.4)
