"""Three arrangements of the Crystal Defenders theme. Attacks are written to their forms: keep the bars."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from orbkeeper.audio.catalog import DEFENDERS_PIECES
from source.sound import defenders_themes as themes
from source.sound import instruments
from source.sound.dsp import Wave
from source.sound.score import (
    Player,
    Section,
    build_arpeggio,
    build_bass_line,
    build_percussion,
    count_bars,
    parse_tune,
    render_piece,
)

PLAYERS = {
    "flute": Player(instruments.synthesize_flute, 0),
    "clarinet": Player(instruments.synthesize_clarinet, -3),
    "bells": Player(instruments.synthesize_bell, -6),
    "harp": Player(instruments.synthesize_harp, -7),
    "bass": Player(instruments.synthesize_bass, -5),
    "drum": Player(instruments.synthesize_drum, -7.5),
    "rim": Player(instruments.synthesize_rim, -11),
    "triangle": Player(instruments.synthesize_triangle, -8.5),
}

_TACET = "." * 16


@dataclass(frozen=True)
class Groove:
    """A figure for each accompanying player."""

    force: float
    bass: str
    harp: str
    drum: str
    triangle: str
    rim: str = _TACET
    bells: str = _TACET


def _add_fill(figure: str, fill: str) -> str:
    return "|".join([figure, figure, figure, fill])


COUNT_IN = Groove(
    0.8,
    bass="1--- .... 1--- ....",
    harp="1--- 3--- 2--- 3---",
    drum="9... 6... 8... 6...",
    triangle="7--- 5... 6... 5...",
    rim=".... .... .... .... | .... .... ..4. 6.75",
)
STILL = Groove(
    0.62,
    bass="1--- ---- ---- ----",
    harp="1-2- 3-4- 5-4- 3-2-",
    drum="6... .... .... .... | 5... .... 6... 8.9.",
    triangle="7--- 4... 4... 4...",
    rim=".... .... .... .... | .... .... 3344 5689",
)
WALK = Groove(
    0.85,
    bass="1--- 5--. 1--- 5--.",
    harp="1-3- 2-3- 1-3- 2-3-",
    drum="9... 5... 8... 5...",
    triangle="7--- 5.3. 6... 5.3.",
    rim=_add_fill(".... 7... .... 7...", ".... 7... ..5. 7.55"),
    bells="4--- .... .... ....",
)
SKIP = Groove(
    0.88,
    bass="1--. 5-1- 1--. 5-8-",
    harp="1-2- 3-2- 4-3- 2-3-",
    drum="9... 5.4. 8... 5...",
    triangle="7--- 6.33 6.3. 6.33",
    rim=_add_fill(".... 8... ..4. 8..4", ".... 8..4 ..5. 8566"),
    bells="4--- .... 3--- ....",
)
GLITTER = replace(SKIP, force=0.85, harp="1--- 3--- 2--- 3---", bells="1-2- 3-2- 4-3- 2-3-")
DANCE = Groove(
    1.0,
    bass="1-1- 5-8- 1-1- 5-8-",
    harp="1234 3234 1234 3234",
    drum="9... 7.4. 9... 7.4.",
    triangle="9--- 7.44 8--- 7.44",
    rim=_add_fill("..4. 9..4 ..4. 9.45", "..4. 9..4 5566 9789"),
    bells="4--- 3--- 5--- 3---",
)
WHIRL = replace(DANCE, force=1.05, triangle="9--- 7444 8--- 7444", bells="4-3- 2-3- 5-4- 3-4-")
STALK = Groove(
    0.85,
    bass="1-1- 1-1- 1-1- 1-1-",
    harp="1-.. 1-.. 1-.. 2-..",
    drum="9... 6... 7... 6... | 9... 6... 8... 6.5. | 9.4. 7.4. 8.5. 8.5. | 9.6. 8.6. 9.7. 9.8.",
    triangle="4... 3... 4... 3...",
    rim=".... .... .... .... | .... 4... .... 4... | .... 6..3 .... 6.44 | 3333 4455 6677 8899",
)
CLOSE = Groove(
    1.0,
    bass="1--- 8--- 1--- 8--- | 1--- ---- ---- ....",
    harp="1234 3234 1234 3234 | 1234 5--- ---- ....",
    drum="9... 8... 9... 8.7. | 9... .... 4... 4...",
    triangle="9--- 7.44 8--- 7555 | 9--- ---- 3... 3...",
    rim="..4. 9..4 5566 9789 | 9... .... .... ....",
    bells="3--- 4--- 4--- 5--- | 3-2- 1--- .... ....",
)


def arrange_section(
    passage: themes.Passage, groove: Groove, *, bells: str = "", solo: bool = False
) -> Section:
    chords = passage.chords
    parts = {
        "flute": parse_tune(passage.flute),
        "clarinet": [] if solo else parse_tune(passage.clarinet),
        "bells": parse_tune(bells) if bells else build_arpeggio(chords, groove.bells, "A5"),
        "harp": build_arpeggio(chords, groove.harp, "G3"),
        "bass": build_bass_line(chords, groove.bass),
        "drum": build_percussion(chords, groove.drum),
        "rim": build_percussion(chords, groove.rim),
        "triangle": build_percussion(chords, groove.triangle),
    }
    return Section(chords, parts, groove.force)


def build_arrangements() -> dict[str, list[Section]]:
    intro = arrange_section(themes.INTRO, COUNT_IN, bells=themes.INTRO_BELLS)
    breath = arrange_section(themes.BREATH, STILL, bells=themes.BREATH_BELLS)
    cadence = arrange_section(themes.CADENCE, CLOSE)
    return {
        "defenders-1": [
            intro,
            arrange_section(themes.OPEN, WALK, solo=True),
            arrange_section(themes.CLOSED, WALK),
            arrange_section(themes.CALLS, GLITTER),
            breath,
            arrange_section(themes.DESCANT_OPEN + themes.SUMMIT, DANCE),
            cadence,
        ],
        "defenders-2": [
            intro,
            arrange_section(themes.OPEN + themes.CLOSED, SKIP),
            arrange_section(themes.CALLS + themes.CHASE, GLITTER),
            breath,
            arrange_section(themes.DESCANT_OPEN, DANCE),
            arrange_section(themes.ASCENT + themes.SUMMIT, WHIRL),
            cadence,
        ],
        "defenders-3": [
            intro,
            arrange_section(themes.OPEN, SKIP),
            arrange_section(themes.CLOSED, replace(DANCE, force=0.88)),
            arrange_section(themes.CALLS + themes.CHASE, replace(GLITTER, bass=DANCE.bass, rim=DANCE.rim)),
            arrange_section(themes.SHADOW, STALK),
            breath,
            arrange_section(themes.DESCANT_OPEN + themes.DESCANT_CLOSED, DANCE),
            arrange_section(themes.ASCENT + themes.SUMMIT, WHIRL),
            cadence,
        ],
    }


def generate_sounds() -> Iterator[tuple[str, Wave]]:
    for name, sections in build_arrangements().items():
        piece = DEFENDERS_PIECES[name]
        if (bars := sum(count_bars(section.chords) for section in sections)) != piece.bars:
            raise ValueError(f"{name} has {bars} bars, but the game expects {piece.bars}")
        yield f"music/{name}", render_piece(piece.bpm, PLAYERS, sections, room=1.5, wet=0.3)
