"""The mixer's effects channel: one-shots and loops."""

import math
from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from orbkeeper.audio.catalog import JINGLES, get_effect_asset_name
from orbkeeper.audio.fader import Fader
from orbkeeper.audio.samples import FULL_SCALE, Clip, Signal, to_signal

MAX_VOICES = 16
MAX_VOICES_PER_EFFECT = 4
# An effect that cannot start within this time, because its clip or the device is unavailable, is dropped.
_START_TIMEOUT_SECONDS = 0.5
_STEAL_SECONDS = 0.01
_LOOP_IN_SECONDS = 0.03
_LOOP_OUT_SECONDS = 0.12


@dataclass(frozen=True)
class PlayRequest:
    effect: str
    timestamp: float
    pan: float = 0.0
    pitch: float = 1.0
    volume: float = 1.0


class _Voice:
    def __init__(self, request: PlayRequest, clip: Clip) -> None:
        self.effect = request.effect
        self.fader = Fader(1, 1, _STEAL_SECONDS)
        self._clip = clip
        self._pitch = request.pitch
        self._position = 0.0
        # Constant power, with both sides at 1 in the middle.
        angle = (request.pan + 1) * math.pi / 4
        gain = math.sqrt(2) * request.volume / FULL_SCALE
        self._gains = np.array([gain * math.cos(angle), gain * math.sin(angle)], np.float32)

    @property
    def is_finished(self) -> bool:
        return self.fader.is_silent or self._position >= len(self._clip) - 1

    def mix_into(self, mix: Signal) -> None:
        count = min(len(mix), math.ceil((len(self._clip) - 1 - self._position) / self._pitch))
        if count <= 0:
            return
        positions = self._position + self._pitch * np.arange(count)
        self._position += self._pitch * count
        indexes = positions.astype(np.intp)
        fractions = (positions - indexes).astype(np.float32)[:, None]
        current_samples, next_samples = self._clip[indexes], self._clip.take(indexes + 1, axis=0, mode="clip")
        mix[:count] += self.fader.apply(
            (current_samples * (1 - fractions) + next_samples * fractions) * self._gains
        )


@dataclass
class _Loop:
    fader: Fader
    position: int = 0


class Voices:
    """Another thread may append to `requests` and replace `looping_effects` at any time."""

    def __init__(self, clips: Mapping[str, Clip]) -> None:
        self.requests: deque[PlayRequest] = deque(maxlen=4 * MAX_VOICES)
        self.looping_effects: frozenset[str] = frozenset()
        self._clips = clips
        self._pending_requests: list[PlayRequest] = []
        self._active_voices: list[_Voice] = []
        self._stolen_voices: list[_Voice] = []
        self._loops: dict[str, _Loop] = {}

    def render(self, frame_count: int, output_time: float) -> Signal:
        self._start_requests(output_time)
        mix = np.zeros((frame_count, 2), np.float32)
        for voice in self._active_voices + self._stolen_voices:
            voice.mix_into(mix)
        self._active_voices = [voice for voice in self._active_voices if not voice.is_finished]
        self._stolen_voices = [voice for voice in self._stolen_voices if not voice.is_finished]
        self._add_loops(mix)
        return mix

    def _start_requests(self, output_time: float) -> None:
        requests = self._pending_requests
        self._pending_requests = []
        requests += [self.requests.popleft() for _ in range(len(self.requests))]
        started_voices = set(self._active_voices)
        for request in requests:
            if output_time - request.timestamp > _START_TIMEOUT_SECONDS:
                continue
            clip = self._clips.get(get_effect_asset_name(request.effect))
            if clip is None:
                self._pending_requests.append(request)
                continue
            if stolen_voice := self._find_voice_to_steal(request.effect):
                self._active_voices.remove(stolen_voice)
                if stolen_voice in started_voices:
                    stolen_voice.fader.compute_input(0, _STEAL_SECONDS)
                    self._stolen_voices.append(stolen_voice)
            self._active_voices.append(_Voice(request, clip))

    def _find_voice_to_steal(self, effect: str) -> _Voice | None:
        """Return the voice to stop for `effect`, if at a limit.

        The oldest is the quietest, but jingles are stolen last.
        """
        same_effect_voices = [voice for voice in self._active_voices if voice.effect == effect]
        if len(same_effect_voices) >= MAX_VOICES_PER_EFFECT:
            return same_effect_voices[0]
        if len(self._active_voices) >= MAX_VOICES:
            return min(self._active_voices, key=lambda voice: voice.effect in JINGLES)
        return None

    def _add_loops(self, mix: Signal) -> None:
        requested = self.looping_effects
        for effect in sorted(requested | self._loops.keys()):
            clip = self._clips.get(get_effect_asset_name(effect))
            if clip is None:
                continue
            loop = self._loops.setdefault(effect, _Loop(Fader(0, 1, _LOOP_IN_SECONDS)))
            if effect in requested:
                loop.fader.compute_input(1, _LOOP_IN_SECONDS)
            else:
                loop.fader.compute_input(0, _LOOP_OUT_SECONDS)
            frames = clip[np.arange(loop.position, loop.position + len(mix)) % len(clip)]
            mix += loop.fader.apply(to_signal(frames))
            loop.position = (loop.position + len(mix)) % len(clip)
            if loop.fader.is_silent:
                del self._loops[effect]
