"""The story's two pieces: the theft and the chase, on the air turned to D minor; and the air come home."""

from collections.abc import Iterator

from source.sound import instruments, menu
from source.sound.air import ANSWERING, ASKING, WANDERING
from source.sound.dsp import Wave
from source.sound.mine_instruments import synthesize_pad
from source.sound.outpost_instruments import synthesize_snare, synthesize_strings
from source.sound.score import (
    Player,
    Section,
    build_arpeggio,
    build_bass_line,
    build_percussion,
    parse_tune,
    render_piece,
)
from source.sound.trials_instruments import synthesize_bassoon

STEALTHY = {
    "bassoon": Player(synthesize_bassoon, -1),
    "flute": Player(instruments.synthesize_flute, 0),
    "horn": Player(instruments.synthesize_horn, -2),
    "bells": Player(instruments.synthesize_bell, -9),
    "lute": Player(instruments.synthesize_lute, -6),
    "strings": Player(synthesize_strings, -5),
    "bass": Player(instruments.synthesize_bass, -5),
    "drum": Player(instruments.synthesize_drum, -7),
    "snare": Player(synthesize_snare, -12),
    "triangle": Player(instruments.synthesize_triangle, -16),
}
FESTIVE = {name: menu.PLAYERS[name] for name in ("horn", "flute", "bass", "triangle")} | {
    "bells": Player(instruments.synthesize_bell, -6),
    "harp": Player(instruments.synthesize_harp, -5),
    "pad": Player(synthesize_pad, -8),
    "drum": Player(instruments.synthesize_drum, -9),
    "snare": Player(synthesize_snare, -16),
}


def _build_tiptoe(chords: str, bassoon: str, bells: str) -> Section:
    parts = {
        "bassoon": parse_tune(bassoon),
        "bells": parse_tune(bells),
        "lute": build_arpeggio(chords, "..2. ..3. ..2. ..3.", "A3"),
        "bass": build_bass_line(chords, "1-.. 5-.. 1-.. 5-.."),
        "triangle": build_percussion(chords, ".... 5... .... 5.3."),
    }
    return Section(chords, parts, 0.8)


def _build_chase(chords: str, flute: str, horn: str) -> Section:
    parts = {
        "flute": parse_tune(flute),
        "horn": parse_tune(horn),
        "strings": build_arpeggio(chords, "1121 3121 1121 3123", "A3"),
        "bass": build_bass_line(chords, "1-1- 8-1- 1-1- 8-5-"),
        "drum": build_percussion(chords, "9... 6.5. 9... 6.5."),
        "snare": build_percussion(chords, "..44 9..4 ..44 9.55 | ..44 9..4 5566 7789"),
    }
    return Section(chords, parts)


def build_opening() -> list[Section]:
    return [
        _build_tiptoe(
            "Dm | Gm Dm | Bb | A",
            """A2/2 r/2 D3/2 r/2 F3/2 r/4 E3/2 | Bb2/2 r/2 D3/2 Bb2/2 A2/2 r/6 |
               Bb2/2 r/2 D3/2 F3/2 Bb3/2 r/2 F3/2 D3/2 | E3/2 r/2 C#3/2 r/2 A2/2 C#3/2 E3/2 G3/2""",
            "r/16 | r/10 A5/2 D6/2 A6/2 | r/16 | r/8 E6/1 F6/1 E6/1 F6/1 E6/1 F6/1 G6/1 A6/1",
        ),
        _build_chase(
            "Dm | Gm Dm | Bb | A",
            """D5/2 A5/2 A5/2 G5/1 A5/1 D6/4 A5/4 | Bb5/3 A5/1 G5/2 Bb5/2 A5/2 F5/2 D5/2 F5/2 |
               F5/2 Bb5/2 Bb5/2 A5/1 Bb5/1 D6/4 Bb5/4 | C#6/2 A5/2 E5/2 A5/2 C#6/2 D6/2 E6/4""",
            "A3/4 D4/4 F4/6 E4/2 | Bb3/4 D4/2 Bb3/2 A3/8 | Bb3/4 D4/2 F4/2 Bb4/4 F4/2 D4/2 | E4/12 r/4",
        ),
        _build_chase(
            "Dm | Gm | Bb Gm | A",
            """F6/2 D6/2 D6/2 C#6/1 D6/1 F6/4 D6/4 | G6/2 D6/2 D6/2 C6/1 D6/1 G6/4 D6/4 |
               F6/2 D6/2 Bb5/2 F5/2 D6/2 Bb5/2 G5/2 D5/2 |
               A5/1 G5/1 F5/1 E5/1 D5/1 C#5/1 Bb4/1 G4/1 A4/4 r/4""",
            "A3/4 D4/4 F4/6 A4/2 | Bb4/4 G4/4 D4/8 | F4/4 D4/4 Bb3/4 G3/4 | A3/12 r/4",
        ),
        _build_tiptoe(
            "Bb | F | Gm | Asus A",
            """F3/4 Bb3/4 D4/4 r/2 C4/2 | A3/4 F3/2 A3/2 C4/4 r/4 |
               Bb3/4 G3/2 r/2 D3/4 G3/2 r/2 | D3/4 r/4 C#3/4 r/4""",
            "D6/16 | C6/12 F6/4 | D6/8 Bb5/8 | A5/8 E6/8",
        ),
    ]


def _build_pealing_section(section: Section, peal: str) -> Section:
    """With the kingdom's bells, a harp's ripple in place of the lute, and a side drum."""
    parts = {name: notes for name, notes in section.parts.items() if name != "lute"} | {
        "bells": build_arpeggio(section.chords, peal, "D5"),
        "harp": build_arpeggio(section.chords, "1234 5432 1234 5432", "D3"),
        "snare": build_percussion(section.chords, "7... 5.33 7... 5... | 7... 5.33 7.44 5566"),
    }
    return Section(section.chords, parts, section.force)


def build_ending() -> list[Section]:
    return [
        _build_pealing_section(menu.build_grand_section(ASKING, 0.8, descant=False), "1--- 2--- 3--- 4---"),
        _build_pealing_section(
            menu.build_grand_section(WANDERING, 0.92, descant=False), "1-2- 3-4- 5-4- 3-2-"
        ),
        _build_pealing_section(menu.build_grand_section(ANSWERING, 1.05), "5-4- 3-2- 5-4- 3-1-"),
    ]


def generate_sounds() -> Iterator[tuple[str, Wave]]:
    yield "music/story-opening", render_piece(128, STEALTHY, build_opening(), room=1.5, wet=0.3)
    yield "music/story-ending", render_piece(96, FESTIVE, build_ending(), room=2.4, wet=0.42)
