"""Feeds the mixer's output to the audio device, on a thread of its own."""

import atexit
import logging
import threading
import time
from collections.abc import Callable
from contextlib import closing

from orbkeeper.adapter.audio_drivers import get_driver, guard_driver_callbacks, reconnect_driver
from orbkeeper.adapter.audio_stream import OutputStream
from orbkeeper.audio.playhead import Playhead
from orbkeeper.audio.samples import SAMPLE_RATE, Clip
from orbkeeper.system.worker import reduce_gil_switch_interval

# Takes a frame count, and the `time.perf_counter` value at which the first frame will be audible.
type Render = Callable[[int, float], Clip]

_REFILL_INTERVAL_SECONDS = 0.006
_STALL_TIMEOUT_SECONDS = 3.0
_RETRY_DELAY_SECONDS = 2.0
_FADE_SECONDS = 0.5

log = logging.getLogger(__name__)


class _Playback:
    """One output stream, with the clock that says when its frames are audible."""

    def __init__(self, render: Render) -> None:
        self._render = render
        self._playhead = Playhead()
        self._last_read_time = time.perf_counter()
        self._latency_seconds = 0.0
        self._stream = OutputStream(get_driver(), SAMPLE_RATE, self._read_frames)

    def start(self) -> None:
        self._stream.start(self._playhead.depth)

    def refill_queue(self) -> None:
        self._stream.refill_queue(self._playhead.depth)
        if (
            self._playhead.is_device_lost
            or time.perf_counter() - self._last_read_time > _STALL_TIMEOUT_SECONDS
        ):
            raise OSError("The audio device has stopped playing.")

    def close(self) -> None:
        self._stream.close()

    def _read_frames(self, frame_count: int) -> bytes:
        self._last_read_time = time.perf_counter()
        played_count = self._stream.get_played_frame_count()
        # OpenAL prints an error for each latency query on a disconnected device.
        if not self._playhead.is_underrun(played_count):
            self._latency_seconds = self._stream.get_latency_seconds()
        output_time = self._playhead.record_write(
            frame_count, played_count, self._last_read_time, self._latency_seconds
        )
        return self._render(frame_count, output_time).tobytes()


class Device:
    """Streams until closed. After a failure it reconnects to the default output device."""

    def __init__(self, render: Render) -> None:
        self._render = render
        self._closing = threading.Event()
        self._active = threading.Event()
        self._active.set()
        guard_driver_callbacks()
        self._thread = threading.Thread(target=self._run, name="sound-mixer", daemon=True)
        self._thread.start()
        # pyglet deletes its driver at exit, and the thread must have ended by then.
        atexit.register(self.close)

    def set_idle(self, is_idle: bool) -> None:
        """While `is_idle` the stream is closed, because even silence costs 160 wake-ups per second."""
        if is_idle:
            self._active.clear()
        else:
            self._active.set()

    def close(self) -> None:
        atexit.unregister(self.close)
        self._closing.set()
        self._active.set()
        self._thread.join(timeout=1)

    def _run(self) -> None:
        if get_driver() is None:
            return
        # With the default switch interval, the queue underruns while the main thread is busy.
        reduce_gil_switch_interval()
        has_failed = False
        while self._active.wait() and not self._closing.is_set():
            try:
                if has_failed:
                    reconnect_driver()
                self._stream_until_idle()
                has_failed = False
            except Exception:  # each driver has its own exception types, and none may end the program
                log.info("Sound stopped", exc_info=True)
                has_failed = True
                self._closing.wait(_RETRY_DELAY_SECONDS)

    def _stream_until_idle(self) -> None:
        with closing(_Playback(self._render)) as playback:
            playback.start()
            last_active_time = time.perf_counter()
            while not self._closing.wait(_REFILL_INTERVAL_SECONDS):
                if self._active.is_set():
                    last_active_time = time.perf_counter()
                elif time.perf_counter() - last_active_time > _FADE_SECONDS:
                    return
                playback.refill_queue()
