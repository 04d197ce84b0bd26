"""Real pyglet and OpenAL Soft, writing to a file. pyglet selects its driver once, hence the subprocesses."""

import ctypes.util
import os
import subprocess
import sys

import numpy as np
import pytest

from orbkeeper.audio.samples import SAMPLE_RATE
from tests.support.audio_signals import measure_pitch

pytestmark = pytest.mark.skipif(not ctypes.util.find_library("openal"), reason="OpenAL Soft is not installed")

PREAMBLE = """
import sys, time
from pathlib import Path
import numpy as np
from orbkeeper.audio import device

output_path = Path(sys.argv[1])
device._RETRY_DELAY_SECONDS = 0.05
frame_counts = []

def render(frame_count, heard_at):
    indices = sum(frame_counts) + np.arange(frame_count)
    frame_counts.append(frame_count)
    return (8_000 * np.sin(np.outer(indices, (440, 660)) * 2 * np.pi / 44_100)).astype(np.int16)

def wait_until(predicate):
    deadline = time.monotonic() + 20
    while not predicate():
        assert time.monotonic() < deadline, "timeout"
        time.sleep(0.01)

def count_audible_bytes():
    return np.count_nonzero(np.frombuffer(output_path.read_bytes()[100:], np.uint8))
"""


@pytest.fixture
def output_path(tmp_path):
    return tmp_path / "output.wav"


def run_with_wave_backend(script, output_path):
    config_path = output_path.with_name("alsoft.conf")
    settings = (
        f"frequency={SAMPLE_RATE}\nchannels=stereo\nsample-type=int16\ndither=false\nstereo-mode=speakers"
    )
    config_path.write_text(f"[general]\n{settings}\n[wave]\nfile={output_path}\n")
    result = subprocess.run(
        [sys.executable, "-c", PREAMBLE + script, output_path],
        env={**os.environ, "ALSOFT_DRIVERS": "wave", "ALSOFT_CONF": str(config_path)},
        capture_output=True,
        text=True,
        timeout=90,
    )
    assert result.returncode == 0, result.stderr
    assert "Traceback" not in result.stderr


def read_audible_frames(output_path):
    data = output_path.read_bytes()
    frames = np.frombuffer(data[data.index(b"data") + 8 :], "<i2").reshape(-1, 2)
    return frames[frames.any(axis=1)]


def test_samples_reach_the_device_through_a_short_queue_and_resume_after_a_rest(output_path):
    script = """
output = device.Device(render)
wait_until(lambda: count_audible_bytes() > 80_000)
assert frame_counts[0] == 2_048
output.set_idle(True)
read_count = 0
while read_count != len(frame_counts):
    read_count = len(frame_counts)
    time.sleep(0.3)
audible_count = count_audible_bytes()
output.set_idle(False)
wait_until(lambda: count_audible_bytes() > audible_count + 20_000)
"""
    run_with_wave_backend(script, output_path)
    frames = read_audible_frames(output_path)[: SAMPLE_RATE // 3]
    assert measure_pitch(frames[:, :1]) == pytest.approx(440, abs=3)
    assert measure_pitch(frames[:, 1:]) == pytest.approx(660, abs=3)
    assert frames.std() == pytest.approx(8_000 / 2**0.5, rel=0.05)


def test_sound_returns_after_the_openal_device_is_disconnected(output_path):
    # OpenAL Soft disconnects the device when a write fails, here at the process's file size limit.
    script = """
import resource
hard_limit = resource.getrlimit(resource.RLIMIT_FSIZE)[1]
output = device.Device(render)
wait_until(lambda: count_audible_bytes() > 10_000)
first_driver = device.get_driver()
resource.setrlimit(resource.RLIMIT_FSIZE, (output_path.stat().st_size, hard_limit))
wait_until(lambda: device.get_driver() is not first_driver)
resource.setrlimit(resource.RLIMIT_FSIZE, (hard_limit, hard_limit))
wait_until(lambda: count_audible_bytes() > 120_000)
"""
    run_with_wave_backend(script, output_path)
