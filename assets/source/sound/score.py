"""The notation of the scores, and the player that turns one into a seamless loop.

Bars are split by "|". A note is its name and, after a slash, its length in sixteenths: "F#5/3"; "r" is a
rest. A bar of harmony holds one chord, or two of half a bar each. A figure is one bar of accompaniment, a
character a sixteenth: a digit picks a note of the chord, "-" holds it, and "." is a rest.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from source.sound.dsp import RATE, Wave, add_wrapped, apply_reverb, filter_band, measure_loudness, to_gain
from source.sound.instruments import Instrument

BAR = 16
LOUDNESS = -19.0  # of every piece; it leaves the effects room above the music

_LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_ACCIDENTALS = {"": 0, "#": 1, "b": -1}
_CHORDS = {"": (0, 4, 7), "m": (0, 3, 7), "sus": (0, 5, 7), "5": (0, 7)}
_TAKES = 3
_KNEE, _ABOVE_KNEE = 0.42, 0.2


@dataclass(frozen=True)
class Note:
    start: int
    length: int
    key: int  # MIDI number
    force: float = 1.0


@dataclass(frozen=True)
class Player:
    instrument: Instrument
    level: float  # loudness in dB against the other players, while playing


@dataclass(frozen=True)
class Section:
    chords: str
    parts: Mapping[str, Sequence[Note]]
    force: float = 1.0


def _split_note_name(name: str) -> tuple[int, str]:
    match = re.fullmatch(r"([A-G])([#b]?)(.*)", name)
    if not match:
        raise ValueError(f"{name!r} is not a note or a chord")
    return _LETTERS[match[1]] + _ACCIDENTALS[match[2]], match[3]


def parse_midi_key(name: str) -> int:
    step, octave = _split_note_name(name)
    return step + 12 * (int(octave) + 1)


def to_hertz(note: str | int) -> float:
    return float(440 * 2 ** (((parse_midi_key(note) if isinstance(note, str) else note) - 69) / 12))


def parse_tune(text: str, octaves: int = 0) -> list[Note]:
    notes = []
    at = 0
    for number, bar in enumerate(text.split("|"), 1):
        for word in bar.split():
            name, length = word.split("/")
            if name != "r":
                notes.append(Note(at, int(length), parse_midi_key(name) + 12 * octaves, _compute_accent(at)))
            at += int(length)
        if at != number * BAR:
            raise ValueError(f"bar {number} does not hold {BAR} sixteenths: {bar}")
    return notes


def _compute_accent(at: int) -> float:
    return 1.0 if at % 8 == 0 else 0.92 if at % 4 == 0 else 0.82


def _parse_strokes(figures: str, bars: int) -> Iterator[tuple[int, int, int]]:
    """Yield (start, length, digit), with `figures` repeated to fill `bars`."""
    cycle = figures.replace(" ", "").split("|")
    for bar in range(bars):
        figure = cycle[bar % len(cycle)]
        if len(figure) != BAR:
            raise ValueError(f"{figure!r} does not hold {BAR} sixteenths")
        for match in re.finditer(r"\d-*", figure):
            yield bar * BAR + match.start(), len(match[0]), int(match[0][0])


def _get_chord_at(chords: str, at: int) -> list[int]:
    names = chords.split("|")[at // BAR].split()
    root, kind = _split_note_name(names[at % BAR * len(names) // BAR])
    return [(root + step) % 12 for step in _CHORDS[kind]]


def count_bars(chords: str) -> int:
    return chords.count("|") + 1


def build_arpeggio(chords: str, figures: str, lowest: str) -> list[Note]:
    """Build an arpeggio.

    Digits index the chord's notes upwards from `lowest`, which minimizes each voice's movement.
    """
    notes = []
    for at, length, digit in _parse_strokes(figures, count_bars(chords)):
        chord = _get_chord_at(chords, at)
        keys = [key for key in range(parse_midi_key(lowest), 128) if key % 12 in chord]
        notes.append(Note(at, length, keys[digit - 1], _compute_accent(at)))
    return notes


def build_bass_line(chords: str, figures: str) -> list[Note]:
    """Digits are 1 for the root, 5 for its fifth and 8 for its octave."""
    low = parse_midi_key("D2")
    return [
        Note(
            at,
            length,
            low + (_get_chord_at(chords, at)[0] - low) % 12 + {1: 0, 5: 7, 8: 12}[digit],
            _compute_accent(at),
        )
        for at, length, digit in _parse_strokes(figures, count_bars(chords))
    ]


def build_percussion(chords: str, figures: str) -> list[Note]:
    """Build percussion notes, tuned to D. Each digit is a stroke's velocity, up to 9."""
    strokes = _parse_strokes(figures, count_bars(chords))
    return [Note(at, length, parse_midi_key("D2"), digit / 9) for at, length, digit in strokes]


def render_stems(bpm: float, players: Mapping[str, Player], sections: Sequence[Section]) -> dict[str, Wave]:
    sixteenth = 15 / bpm
    frames = round(sum(count_bars(section.chords) for section in sections) * BAR * sixteenth * RATE)
    tracks = {name: np.zeros(frames) for name in players}
    rng = np.random.default_rng(round(bpm))

    @cache
    def take(name: str, key: int, length: int, seed: int) -> Wave:
        return players[name].instrument(to_hertz(key), length * sixteenth, seed)

    offset = 0
    for section in sections:
        for name, notes in section.parts.items():
            for note in notes:
                # Force and tone vary from note to note, but never timing: the game is played to this grid.
                sound = take(name, note.key, note.length, int(rng.integers(_TAKES)))
                force = note.force * section.force * rng.uniform(0.93, 1.05)
                add_wrapped(tracks[name], force * sound, round((offset + note.start) * sixteenth * RATE))
        offset += count_bars(section.chords) * BAR
    return {
        name: track * to_gain(players[name].level - measure_loudness(track)) for name, track in tracks.items()
    }


def render_piece(
    bpm: float, players: Mapping[str, Player], sections: Sequence[Section], *, room: float, wet: float
) -> Wave:
    mix = np.sum(list(render_stems(bpm, players, sections).values()), axis=0)
    mix = apply_reverb(mix, room, wet, loop=True)
    mix *= to_gain(LOUDNESS - measure_loudness(mix))
    # Where drum and bass strike together, the first millisecond would use up the effects' headroom.
    over = np.maximum(np.abs(mix) - _KNEE, 0)
    mix -= np.sign(mix) * (over - _ABOVE_KNEE * np.tanh(over / _ABOVE_KNEE))
    return filter_band(mix, 30, 17_000)
