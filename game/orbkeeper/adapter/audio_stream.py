"""An endless, low-latency 16-bit stereo stream on one of pyglet's audio drivers.

pyglet's player is designed for video: it queues 0.9 s, refills every 20 ms on its own thread, and pads or
skips samples to match its own clock. None of that has a public setting, so `OutputStream` drives the
driver-level player itself.
"""

import ctypes
import sys
from collections.abc import Callable
from typing import Any

from orbkeeper.adapter.audio_drivers import driver_lock

# isort: split
# After `audio_drivers`, which sets the driver order.
from pyglet import media
from pyglet.media.codecs.base import AudioData, AudioFormat, StreamingSource
from pyglet.media.drivers.base import AbstractAudioPlayer

_BYTES_PER_FRAME = 4
_MIN_REFILL_FRAMES = 256
_AL_SEC_OFFSET_LATENCY_SOFT = 0x1201


class OutputStream(StreamingSource):
    """`read_frames(frame_count)` supplies the samples. It is called only from `start` and `refill_queue`."""

    def __init__(self, driver: Any, sample_rate: int, read_frames: Callable[[int], bytes]) -> None:
        self.audio_format = AudioFormat(channels=2, sample_size=16, sample_rate=sample_rate)
        self._read_frames = read_frames
        self._driver_was_reset = False
        # It owns no driver-level player, so pyglet never resumes or deletes ours from another thread.
        self._event_target = media.AudioPlayer()
        self._event_target.push_handlers(on_driver_reset=self._on_driver_reset)
        # The minimum, for DirectSound and PulseAudio, which size their buffers in the constructor.
        AbstractAudioPlayer.audio_buffer_length = 0
        with driver_lock:
            self._player = driver.create_audio_player(self, self._event_target)
            # These are weak proxies. XAudio2 keeps a player whose `delete` failed on a lost device, and
            # the ReferenceError from a dead proxy would then abort every engine restart.
            self._player.source = self
            self._player.player = self._event_target
        # The caller keeps time, so no samples may be inserted or skipped.
        self._player.get_audio_time_diff = lambda audio_time: (0, False)

    def start(self, queue_frames: int) -> None:
        self._query_latency = _create_latency_query(self._player)
        self._set_queue_size(queue_frames)
        self._player.prefill_audio()
        # `play` hands the player to pyglet's worker thread, where a device error in `work` would be an
        # uncaught exception. The worker can run before the player is removed from it.
        self._refill_player = self._player.work
        self._player.work = lambda: None
        with driver_lock:
            self._player.play()
            self._player.driver.worker.remove(self._player)

    def refill_queue(self, queue_frames: int) -> None:
        """Top the queue up to `queue_frames`. Raise a driver-specific exception if the device fails."""
        if self._driver_was_reset:
            raise OSError("The audio driver was reset.")
        self._set_queue_size(queue_frames)
        self._refill_player()

    def close(self) -> None:
        with driver_lock:
            self._player.delete()

    def get_played_frame_count(self) -> int:
        return int(self._player.get_play_cursor()) // _BYTES_PER_FRAME

    def get_latency_seconds(self) -> float:
        """Return the delay from the play cursor to the loudspeaker, or 0 if the driver cannot report it."""
        return self._query_latency()

    def is_precise(self) -> bool:
        """For pyglet, which would otherwise read at least 4,096 bytes ahead."""
        return True

    def get_audio_data(self, num_bytes: int) -> AudioData:
        data = self._read_frames(num_bytes // _BYTES_PER_FRAME)
        return AudioData(data, len(data))

    def _on_driver_reset(self) -> None:
        self._driver_was_reset = True

    def _set_queue_size(self, frame_count: int) -> None:
        # DirectSound plays from a ring buffer of fixed size.
        if not hasattr(self._player, "_ds_buffer"):
            self._player._buffered_data_ideal_size = frame_count * _BYTES_PER_FRAME
            self._player._buffered_data_comfortable_limit = (
                frame_count - _MIN_REFILL_FRAMES
            ) * _BYTES_PER_FRAME


def _create_latency_query(player: Any) -> Callable[[], float]:
    """Only OpenAL Soft reports latency, through an extension that pyglet does not wrap."""
    if not hasattr(player, "alsource"):
        return lambda: 0.0
    openal: Any = sys.modules["pyglet.media.drivers.openal.lib_openal"]
    # The result is one byte, which pyglet reads as four.
    if not openal.alIsExtensionPresent(b"AL_SOFT_source_latency") & 0xFF:
        return lambda: 0.0
    address = ctypes.cast(openal.alGetProcAddress(b"alGetSourcedvSOFT"), ctypes.c_void_p).value or 0
    get_source_values = ctypes.CFUNCTYPE(None, ctypes.c_uint, ctypes.c_int, ctypes.c_void_p)(address)
    offset_and_latency = (ctypes.c_double * 2)()

    def query_latency() -> float:
        get_source_values(player.alsource._al_source, _AL_SEC_OFFSET_LATENCY_SOFT, offset_and_latency)
        return float(offset_and_latency[1])

    return query_latency
