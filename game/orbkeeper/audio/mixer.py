"""Sums music and effects into one endless stereo stream that never clips."""

import math
from collections.abc import Mapping
from itertools import pairwise

import numpy as np

from orbkeeper.audio.fader import Fader
from orbkeeper.audio.music import Music
from orbkeeper.audio.samples import FULL_SCALE, SAMPLE_RATE, Clip, Signal
from orbkeeper.audio.time_stretch import HOP_FRAMES
from orbkeeper.audio.voices import Voices

CEILING = 0.94  # headroom for the overshoot of the device's own resampling
LOOK_AHEAD_FRAMES = 64  # frames
_RELEASE_PER_BLOCK = LOOK_AHEAD_FRAMES / (0.4 * SAMPLE_RATE)
_VOLUME_RAMP_SECONDS = 0.05


class Limiter:
    """A look-ahead limiter. A signal below CEILING passes unchanged."""

    def __init__(self) -> None:
        self._delay_buffer: Signal = np.zeros((LOOK_AHEAD_FRAMES, 2), np.float32)
        self._gain = 1.0

    def apply(self, signal: Signal) -> Signal:
        joined = np.concatenate([self._delay_buffer, signal])
        delayed = joined[:-LOOK_AHEAD_FRAMES]
        self._delay_buffer = joined[-LOOK_AHEAD_FRAMES:]
        peaks = np.abs(joined).reshape(-1, 2 * LOOK_AHEAD_FRAMES).max(axis=1).tolist()
        if self._gain == 1 and max(peaks) <= CEILING:
            return delayed
        # The gain at each boundary is safe for both adjacent blocks, so the ramps between are safe too.
        gains = [self._gain]
        for previous_peak, next_peak in pairwise(peaks):
            gains.append(
                min(gains[-1] + _RELEASE_PER_BLOCK, CEILING / max(previous_peak, next_peak, CEILING))
            )
        self._gain = gains[-1]
        ramp = np.interp(np.arange(len(delayed)) / LOOK_AHEAD_FRAMES, np.arange(len(gains)), gains)
        return delayed * ramp.astype(np.float32)[:, None]


class Mixer:
    """Another thread may replace `volumes` (music, effects) and `muted` at any time."""

    def __init__(self, clips: Mapping[str, Clip]) -> None:
        self.music = Music(clips)
        self.voices = Voices(clips)
        self.volumes = (1.0, 1.0)
        self.muted = False
        self._faders: list[Fader] = []
        self._limiter = Limiter()
        self._buffered_frames: Clip = np.zeros((0, 2), np.int16)

    def render(self, frame_count: int, output_time: float) -> Clip:
        """Return the next `frame_count` frames.

        The first is audible at `output_time`, a `time.perf_counter` value.
        """
        if (hop_count := math.ceil((frame_count - len(self._buffered_frames)) / HOP_FRAMES)) > 0:
            new_frames = self._mix(
                hop_count, output_time + (len(self._buffered_frames) + LOOK_AHEAD_FRAMES) / SAMPLE_RATE
            )
            self._buffered_frames = np.concatenate([self._buffered_frames, new_frames])
        result = self._buffered_frames[:frame_count]
        self._buffered_frames = self._buffered_frames[frame_count:]
        return result

    def _mix(self, hop_count: int, output_time: float) -> Clip:
        volumes = (0.0, 0.0) if self.muted else self.volumes
        # Created here so that the stream starts at the player's volumes, without a ramp.
        self._faders = self._faders or [Fader(volume, volume, _VOLUME_RAMP_SECONDS) for volume in volumes]
        for fader, volume in zip(self._faders, volumes, strict=True):
            fader.compute_input(volume, _VOLUME_RAMP_SECONDS)
        music = self._faders[0].apply(self.music.render(hop_count, output_time))
        effects = self._faders[1].apply(self.voices.render(hop_count * HOP_FRAMES, output_time))
        return np.rint(self._limiter.apply(music + effects) * FULL_SCALE).astype(np.int16)
