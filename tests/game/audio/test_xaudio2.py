"""pyglet's real XAudio2 driver over a fake library, while the only output device is disconnected and
reconnected.
"""

import gc
import sys
import time

import numpy as np
import pyglet
import pytest

from orbkeeper.audio import device
from tests.game.audio.fake_xaudio2 import FakeWindows, import_driver_class

pytestmark = pytest.mark.filterwarnings("error::pytest.PytestUnhandledThreadExceptionWarning")


class Harness:
    """Stands in for the event loop: an exception from a clock callback would end the program."""

    def __init__(self):
        self.windows = FakeWindows()
        self.clock_time = 0.0
        self.clock = pyglet.clock.Clock(lambda: self.clock_time)

    def tick(self):
        self.clock_time += 0.5
        self.clock.tick()
        time.sleep(0.005)

    def wait_until(self, predicate):
        deadline = time.monotonic() + 10
        while not predicate():
            assert time.monotonic() < deadline, "timeout"
            self.tick()

    def wait_for_sound(self):
        expected_bytes = self.windows.submitted_bytes + 30_000
        self.wait_until(lambda: self.windows.submitted_bytes > expected_bytes)


@pytest.fixture
def harness(request, monkeypatch):
    harness = Harness()
    harness.windows.is_connected = getattr(request, "param", True)
    for name in ("schedule_once", "schedule_interval_soft", "unschedule"):
        monkeypatch.setattr(pyglet.clock, name, getattr(harness.clock, name))
    driver = import_driver_class(monkeypatch, harness.windows)()
    monkeypatch.setattr(pyglet.media.drivers, "_audio_driver", driver)
    monkeypatch.setattr(device, "_RETRY_DELAY_SECONDS", 0.02)
    monkeypatch.setattr(device, "_STALL_TIMEOUT_SECONDS", 0.1)
    # A captured traceback would keep the failed stream alive.
    monkeypatch.setattr(device.log, "disabled", True)
    switch_interval = sys.getswitchinterval()
    output = device.Device(lambda frame_count, heard_at: np.ones((frame_count, 2), np.int16))
    harness.driver = driver
    yield harness
    output.close()
    driver.delete()
    sys.setswitchinterval(switch_interval)


def test_sound_returns_after_each_unplug_and_replug(harness):
    for _ in range(2):
        harness.wait_for_sound()
        harness.windows.unplug()
        for _ in range(10):
            harness.tick()
        harness.windows.is_connected = True
    harness.wait_for_sound()


def test_player_that_could_not_be_deleted_does_not_block_the_restart(harness):
    harness.wait_for_sound()
    [failed_player] = harness.driver._xa2_driver._in_use.values()
    harness.windows.unplug(notify=False)
    # The stream fails and is dropped before pyglet learns of the error.
    for _ in range(30):
        harness.tick()
    gc.collect()
    assert failed_player in harness.driver._xa2_driver._in_use.values()
    harness.windows.report_critical_error()
    harness.windows.is_connected = True
    harness.wait_for_sound()


def test_failed_restart_is_retried_and_raises_nothing_into_the_event_loop(harness):
    harness.wait_for_sound()
    harness.windows.unplug()
    harness.windows.failing_method = "RegisterForCallbacks"
    harness.windows.is_connected = True
    harness.wait_for_sound()
    assert harness.windows.failing_method is None


@pytest.mark.parametrize("harness", [False], indirect=True)
def test_sound_starts_when_the_first_device_is_connected(harness):
    for _ in range(10):
        harness.tick()
    assert harness.windows.submitted_bytes == 0
    harness.windows.is_connected = True
    harness.wait_for_sound()
