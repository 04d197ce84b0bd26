"""Metadata of the music and the sound effects."""

import math
from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Piece:
    """A loop in 4/4. Its file holds exactly `bars` bars, so the file's length gives its real tempo."""

    bpm: float
    bars: int
    # The bar, from 1, on which each part of its form begins.
    form: tuple[tuple[int, str], ...]

    @property
    def beat_count(self) -> int:
        return 4 * self.bars


_RUN_FORM = ((1, "Theme"), (9, "Major"), (13, "Ghost"), (17, "Return"))
TRIALS_PIECES = {
    "trials-run": Piece(120, 20, _RUN_FORM),
    "trials-run-fast": Piece(160, 20, _RUN_FORM),
    "trials-boss": Piece(140, 20, ((1, "Theme"), (9, "Calls"), (13, "Climb"), (17, "Return"))),
}

_OPENING = ((1, "Intro"), (3, "Theme"), (11, "Variation"))
DEFENDERS_PIECES = {
    "defenders-1": Piece(100, 24, (*_OPENING, (15, "Breath"), (17, "Climax"), (23, "Cadence"))),
    "defenders-2": Piece(120, 32, (*_OPENING, (19, "Breath"), (21, "Climax"), (31, "Cadence"))),
    "defenders-3": Piece(
        150, 40, (*_OPENING, (19, "Build"), (23, "Breath"), (25, "Climax"), (39, "Cadence"))
    ),
}
# The skyship has one arrangement, whatever the tempo.
FLIGHT_PIECE = "homecoming"
_FLIGHT_FORM = ((1, "Intro"), (3, "Air"), (11, "Calls"), (23, "Archmage"), (35, "Breath"), (37, "Climax"))
ROUND_PIECES = DEFENDERS_PIECES | {FLIGHT_PIECE: Piece(150, 56, (*_FLIGHT_FORM, (53, "Cadence")))}
# Every piece that can be synchronized to a clock. The mixer takes a file's beat count from here.
SYNCED_PIECES = ROUND_PIECES | TRIALS_PIECES

# The Outpost's effects and their lengths in seconds, by which it counts the voices in use.
OUTPOST_EFFECT_SECONDS = {
    f"outpost-{name}": seconds
    for seconds, names in {
        0.13: ("swing", "sling", "hit", "glance", "wall", "repair", "scrap"),
        0.2: ("bolt", "lob", "spark", "kill", "hurt", "place", "refused"),
        0.3: ("swing-heavy", "boomerang", "blunderbuss", "remove"),
        0.35: ("missile", "hex", "nebulite"),
        0.55: ("blast", "blast-hostile", "break"),
        0.7: ("wreck", "back"),
        1.0: ("downed",),
        2.0: ("dusk", "dawn", "boss"),
        2.6: ("fall",),
    }.items()
    for name in names
}

CLIMB_EFFECTS = (
    *("climb-dust", "climb-strike", "climb-shatter", "climb-dodge", "climb-hit", "climb-catch"),
    *("climb-lose", "climb-win", "climb-goat", "climb-wind", "climb-beam", "climb-grip"),
)

# Shared by all the microgames. Their own effects, "trials/<game>-<what>", are not listed.
TRIALS_EFFECTS = (
    *("trials-command", "trials-won", "trials-lost", "trials-faster", "trials-boss", "trials-tick"),
    *("trials-cleared", "trials-over", "trials-cackle", "trials-grumble", "trials-blueprint"),
)
MICROGAME_PREFIX = "trials/"
MUSIC_PREFIX = "sounds/music/"

JINGLES = (
    *("win", "flawless", "lose", "relic", "achievement", "dig", "welcome"),
    *("goal", "chapter", "ship-mend", "story-alarm"),
    *("outpost-dusk", "outpost-dawn", "outpost-boss", "outpost-fall"),
    *("climb-lose", "climb-win"),
    *("trials-faster", "trials-boss", "trials-cleared", "trials-over", "trials-blueprint"),
)
LOOPING_EFFECTS = ("beam", "beam-spray")
# These are in the key of the music, so their pitch may vary by only a few cents.
TUNED_EFFECTS = (
    *("confirm", "back", "count", "go", "reloaded", "rejected", "lesson"),
    *("block-fire", "block-mana", "block-lightning", "charge"),
    *("buy", "hire", "boost", "frenzy", "frenzy-end", "gem", "gem-caught", "reveal"),
    *("outpost-wreck", "outpost-downed", "outpost-back", "outpost-nebulite"),
    *("climb-dodge", "climb-catch"),
    *("trials-command", "trials-won", "trials-lost", "trials-tick"),
)
UNTUNED_EFFECTS = (
    *("move", "deny", "type", "appear", "cast-fire", "cast-mana", "cast-lightning", "hit", "shatter"),
    *("strike", "strike-frenzy"),
    *("story-zap", "story-crash", "story-wind", "story-coins"),
)
# These are loaded when their mode opens, and the rest at start-up.
_MODE_EFFECTS = (*OUTPOST_EFFECT_SECONDS, *CLIMB_EFFECTS, *TRIALS_EFFECTS)
PRELOADED_EFFECTS = tuple(
    name
    for name in (*UNTUNED_EFFECTS, *TUNED_EFFECTS, *LOOPING_EFFECTS, *JINGLES)
    if name not in _MODE_EFFECTS
)
EFFECTS = (*PRELOADED_EFFECTS, *_MODE_EFFECTS)


def select_defenders_piece(bpm: float, arena: str = "summit") -> str:
    return FLIGHT_PIECE if arena == "skyship" else _find_nearest_tempo(DEFENDERS_PIECES, bpm)


def select_trials_piece(bpm: float) -> str:
    return _find_nearest_tempo(("trials-run", "trials-run-fast"), bpm)


def _find_nearest_tempo(pieces: Iterable[str], bpm: float) -> str:
    """The arrangement that needs the least stretching to play at this tempo."""
    return min(pieces, key=lambda name: abs(math.log(max(bpm, 1) / SYNCED_PIECES[name].bpm)))


def get_pitch_spread(effect: str) -> float:
    """Return the maximum random pitch offset of `effect`, in semitones."""
    if effect in JINGLES:
        return 0.0
    return 0.1 if effect in TUNED_EFFECTS or effect.startswith(MICROGAME_PREFIX) else 0.7


def is_looped(name: str) -> bool:
    """Whether the sound asset `name` is played end to start."""
    return name.startswith(MUSIC_PREFIX) or name in map(get_effect_asset_name, LOOPING_EFFECTS)


def get_music_asset_name(piece: str) -> str:
    return f"{MUSIC_PREFIX}{piece}"


def get_effect_asset_name(effect: str) -> str:
    return f"sounds/effects/{effect}"
