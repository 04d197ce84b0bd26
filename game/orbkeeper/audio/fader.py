"""A gain that ramps to its target, because a step in gain is audible as a click."""

import numpy as np

from orbkeeper.audio.samples import SAMPLE_RATE, Signal


class Fader:
    def __init__(self, level: float, target: float, seconds: float) -> None:
        self.level = level
        self.compute_input(target, seconds)

    def compute_input(self, target: float, seconds: float) -> None:
        """`seconds` is the duration of a full ramp from 0 to 1."""
        self.target = target
        self._step = 1 / (seconds * SAMPLE_RATE)

    @property
    def is_silent(self) -> bool:
        return self.level == self.target == 0

    def apply(self, signal: Signal) -> Signal:
        if self.level == self.target:
            return signal if self.level == 1 else signal * np.float32(self.level)
        max_changes = np.arange(1, len(signal) + 1, dtype=np.float32) * self._step
        difference = self.target - self.level
        gains = self.level + np.clip(difference, -max_changes, max_changes)
        self.level = self.target if abs(difference) <= max_changes[-1] else float(gains[-1])
        faded: Signal = signal * gains[:, None].astype(np.float32)
        return faded
