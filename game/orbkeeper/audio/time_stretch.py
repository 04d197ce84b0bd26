"""Plays a loop at any tempo without changing its pitch.

The read head always moves one sample per sample. It keeps time by splicing: just before each sixteenth
note it jumps to where that note will sound on time, and when it would get there early it goes back over
the tail of the note before. So every attack is played once, whole and on the grid. Each splice is a short
crossfade to the nearby place where the waveforms agree best. At the loop's own tempo nothing is spliced.
"""

import math
import random

import numpy as np

from orbkeeper.audio.samples import SAMPLE_RATE, Clip, Signal, to_signal

HOP_FRAMES = 512  # frames between decisions, and the length of a crossfade
_SEARCH_FRAMES = 200  # either way; together one period of 110 Hz
_TOLERANCE_FRAMES = 300  # a note this near its time (7 ms) is not worth a splice
_FADE_IN = (np.sin(np.linspace(0, np.pi / 2, HOP_FRAMES, dtype=np.float32)) ** 2)[:, None]
_FADE_OUT = 1 - _FADE_IN


class Stretcher:
    def __init__(self, clip: Clip, beat_count: float, start_beat: float) -> None:
        self.clip = clip
        self.beat_count = beat_count
        self.native_bpm = beat_count * 60 * SAMPLE_RATE / len(clip)
        self._frames_per_beat = len(clip) / beat_count
        self._frames_per_sixteenth = self._frames_per_beat / 4
        # Positions count frames of the clip, and run on past its end as it loops.
        self._target_position = start_beat * self._frames_per_beat
        self._read_position = round(self._target_position)
        self._next_note = math.ceil(self._target_position / self._frames_per_sixteenth)
        self._random = random.Random(0)

    @property
    def beat(self) -> float:
        return self._target_position / self._frames_per_beat

    def render(self, hop_count: int, bpm: float) -> Signal:
        speed = bpm / self.native_bpm
        return to_signal(
            np.concatenate([self._render_hop(speed) for _ in range(hop_count)], dtype=np.float32)
        )

    def _render_hop(self, speed: float) -> Clip | Signal:
        target = self._find_splice_target(speed)
        frames = (
            self._read_frames(self._read_position, HOP_FRAMES)
            if target is None
            else self._splice(round(target))
        )
        self._read_position += HOP_FRAMES
        self._target_position += HOP_FRAMES * speed
        return frames

    def _find_splice_target(self, speed: float) -> float | None:
        """Return the position to jump to in this hop, or None."""
        note_position = self._next_note * self._frames_per_sixteenth
        frames_until_note = (note_position - self._target_position) / speed
        ideal_position = note_position - frames_until_note
        if frames_until_note < 2 * HOP_FRAMES + _SEARCH_FRAMES:
            # The last hop that ends before the note does, so the crossfade cannot blunt its attack.
            next_note = max(
                self._next_note + 1, math.ceil(self._target_position / self._frames_per_sixteenth)
            )
            # Past 320 bpm a sixteenth is too short for both an attack and a splice, so only eighths play.
            self._next_note = next_note + (
                next_note % 2 if self._frames_per_sixteenth / speed < 4 * HOP_FRAMES else 0
            )
            return ideal_position if abs(self._read_position - ideal_position) > _TOLERANCE_FRAMES else None
        if (
            self._read_position - ideal_position > _TOLERANCE_FRAMES
            and self._read_position + 2 * HOP_FRAMES > note_position
        ):
            # Repeats of one length would buzz at a pitch of their own.
            tail = max(self._frames_per_sixteenth * self._random.uniform(0.5, 0.75), 3 * HOP_FRAMES)
            return max(ideal_position, note_position - tail)
        return None

    def _splice(self, target: int) -> Signal:
        old_frames = self._read_frames(self._read_position, HOP_FRAMES).astype(np.float32)
        search_frames = self._read_frames(target - _SEARCH_FRAMES, HOP_FRAMES + 2 * _SEARCH_FRAMES).astype(
            np.float32
        )
        pattern = old_frames.sum(axis=1)
        search_signal = search_frames.sum(axis=1)
        energy = np.concatenate(([0], np.cumsum(search_signal * search_signal, dtype=np.float64)))
        norms = np.sqrt((energy[HOP_FRAMES:] - energy[:-HOP_FRAMES]) * float(pattern @ pattern)) + 1
        correlation = np.correlate(search_signal, pattern) / norms
        best_offset = int(correlation.argmax()) if correlation.max() > 0 else _SEARCH_FRAMES
        self._read_position = target - _SEARCH_FRAMES + best_offset
        # Uncorrelated waveforms partly cancel in a crossfade, so the gain compensates.
        dissimilarity = 1 - max(0.0, float(correlation[best_offset]))
        level = np.sqrt(1 - 2 * dissimilarity * _FADE_IN * _FADE_OUT)
        mixed: Signal = (
            old_frames * _FADE_OUT + search_frames[best_offset : best_offset + HOP_FRAMES] * _FADE_IN
        ) / level
        return mixed

    def _read_frames(self, start: int, count: int) -> Clip:
        offset = start % len(self.clip)
        if start >= 0 and offset + count <= len(self.clip):
            return self.clip[offset : offset + count]
        positions = np.arange(start, start + count)
        frames: Clip = self.clip[positions % len(self.clip)]
        frames[positions < 0] = 0  # silence before beat 0
        return frames
