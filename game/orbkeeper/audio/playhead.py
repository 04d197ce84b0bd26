"""Estimates when written frames become audible, and adapts the depth of the output queue."""

from orbkeeper.audio.samples import SAMPLE_RATE

MIN_DEPTH, MAX_DEPTH = 2_048, 8_192  # frames: 46 and 186 ms
_DEPTH_INCREMENT = 1_024
_DEPTH_DECAY = 100 / SAMPLE_RATE  # frames of depth per frame played
_MAX_CONSECUTIVE_UNDERRUNS = 12
_SMOOTHING = 0.05
_JUMP_SECONDS = 0.04


class Playhead:
    def __init__(self) -> None:
        self._depth = float(MIN_DEPTH)
        self._written_frame_count = 0
        self._consecutive_underruns = 0
        self._start_time = 0.0  # when frame 0 was heard

    @property
    def depth(self) -> int:
        """The queue depth in frames. It is kept small for low latency, and grows after an underrun."""
        return round(self._depth)

    @property
    def is_device_lost(self) -> bool:
        """A disconnected device consumes every buffer immediately."""
        return self._consecutive_underruns > _MAX_CONSECUTIVE_UNDERRUNS

    def is_underrun(self, played_count: int) -> bool:
        return played_count >= self._written_frame_count

    def record_write(self, frame_count: int, played_count: int, now: float, latency: float = 0.0) -> float:
        """Count `frame_count` frames as written, and return the time at which the first is audible.

        The device has consumed `played_count` frames, and its output latency is `latency` seconds.
        """
        is_underrun = self.is_underrun(played_count)
        self._consecutive_underruns = self._consecutive_underruns + 1 if is_underrun else 0
        if is_underrun and self._written_frame_count:
            self._depth = min(MAX_DEPTH, self._depth + _DEPTH_INCREMENT)
        else:
            self._depth = max(MIN_DEPTH, self._depth - frame_count * _DEPTH_DECAY)
        # Devices report their position in steps of 10 to 25 ms.
        error = now + latency - played_count / SAMPLE_RATE - self._start_time
        self._start_time += error if is_underrun or abs(error) > _JUMP_SECONDS else error * _SMOOTHING
        output_time = self._start_time + self._written_frame_count / SAMPLE_RATE
        self._written_frame_count += frame_count
        return output_time
