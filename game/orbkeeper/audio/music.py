"""The mixer's music channel: selects the piece, and synchronizes it to the round's clock."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from orbkeeper.audio.catalog import SYNCED_PIECES, get_music_asset_name
from orbkeeper.audio.fader import Fader
from orbkeeper.audio.samples import SAMPLE_RATE, Clip, Signal
from orbkeeper.audio.time_stretch import HOP_FRAMES, Stretcher

_CROSSFADE_SECONDS = 0.4  # from one piece to another
_FAST_FADE_SECONDS = 0.02  # pause, resume, seek and reload
_SEEK_THRESHOLD_SECONDS = 0.12  # a smaller error is corrected by a tempo change
# Slow enough to average out the game's 60 Hz steps and uneven frames.
_CATCH_UP_SECONDS = 0.35


@dataclass(frozen=True)
class LoopCue:
    """Loop at the file's own tempo."""

    piece: str


@dataclass(frozen=True)
class SyncCue:
    """The round was at `beat` at `timestamp`, a `time.perf_counter` value."""

    piece: str
    beat: float
    bpm: float
    timestamp: float


@dataclass(frozen=True)
class PauseCue:
    pass


MusicCue = LoopCue | SyncCue | PauseCue | None


@dataclass
class _Track:
    piece: str
    stretcher: Stretcher
    fader: Fader
    bpm: float


class Music:
    """Another thread may replace `cue` at any time."""

    def __init__(self, clips: Mapping[str, Clip]) -> None:
        self.cue: MusicCue = None
        self._clips = clips
        self._track: _Track | None = None
        self._fading_tracks: list[_Track] = []

    def render(self, hop_count: int, output_time: float) -> Signal:
        self._apply_cue(self.cue, output_time)
        mix = np.zeros((hop_count * HOP_FRAMES, 2), np.float32)
        for track in filter(None, [self._track, *self._fading_tracks]):
            mix += track.fader.apply(track.stretcher.render(hop_count, track.bpm))
        self._fading_tracks = [track for track in self._fading_tracks if not track.fader.is_silent]
        return mix

    def _apply_cue(self, cue: MusicCue, output_time: float) -> None:
        if cue is None or isinstance(cue, PauseCue):
            self._fade_out_track(_FAST_FADE_SECONDS if cue else _CROSSFADE_SECONDS)
            return
        if self._track and self._track.piece != cue.piece:
            self._fade_out_track(_CROSSFADE_SECONDS)
        clip = self._clips.get(get_music_asset_name(cue.piece))
        if clip is None:
            return
        if isinstance(cue, LoopCue):
            self._play_loop(cue, clip)
        else:
            self._sync_to_beat(cue, clip, output_time)

    def _play_loop(self, cue: LoopCue, clip: Clip) -> None:
        track = self._track
        if track is None:
            track = self._start_track(cue.piece, clip, 0)
        elif track.stretcher.clip is not clip:
            old_stretcher = track.stretcher
            track = self._start_track(cue.piece, clip, old_stretcher.beat % old_stretcher.beat_count)
        track.bpm = track.stretcher.native_bpm

    def _sync_to_beat(self, cue: SyncCue, clip: Clip, output_time: float) -> None:
        beat = cue.beat + (output_time - cue.timestamp) * cue.bpm / 60
        track = self._track
        lag_seconds = (beat - track.stretcher.beat) * 60 / cue.bpm if track else 0.0
        if track is None or track.stretcher.clip is not clip or abs(lag_seconds) > _SEEK_THRESHOLD_SECONDS:
            track = self._start_track(cue.piece, clip, beat)
            lag_seconds = 0.0
        track.bpm = cue.bpm * (1 + lag_seconds / _CATCH_UP_SECONDS)

    def _start_track(self, piece: str, clip: Clip, beat: float) -> _Track:
        self._fade_out_track(_FAST_FADE_SECONDS)
        # A piece that is not in the table is taken to run at 120 bpm.
        beats = SYNCED_PIECES[piece].beat_count if piece in SYNCED_PIECES else 2 * len(clip) / SAMPLE_RATE
        stretcher = Stretcher(clip, beats, beat)
        self._track = _Track(piece, stretcher, Fader(0, 1, _FAST_FADE_SECONDS), stretcher.native_bpm)
        return self._track

    def _fade_out_track(self, seconds: float) -> None:
        if self._track:
            self._track.fader.compute_input(0, seconds)
            self._fading_tracks.append(self._track)
            self._track = None
