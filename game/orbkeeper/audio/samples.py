"""The mixer's sample format: 16-bit frames at 44.1 kHz, mono or stereo."""

import numpy as np
from numpy.typing import NDArray

SAMPLE_RATE = 44_100
FULL_SCALE = 32_768

Clip = NDArray[np.int16]  # frames by channels
Signal = NDArray[np.float32]  # frames by channels, in -1..1


def to_signal(frames: Clip | Signal) -> Signal:
    signal: Signal = np.multiply(frames, 1 / FULL_SCALE, dtype=np.float32)
    return signal
