"""Latency and gaps in the output, recorded by OpenAL Soft's wave writer."""

import os
import tempfile
import time
from functools import partial
from pathlib import Path

import numpy as np

from orbkeeper.audio.catalog import (
    SYNCED_PIECES,
    get_music_asset_name,
)
from orbkeeper.audio.engine import AudioEngine
from orbkeeper.audio.samples import FULL_SCALE, SAMPLE_RATE
from orbkeeper.content.directories import find_asset_files
from scripts.measure_sound import ASSETS
from scripts.measure_sound.timing import measure_latency
from tests.support.audio_measurements import (
    Wave,
    read_mono,
)

_PERIOD_FRAMES = 512


class DeviceRecorder:
    """A fake game with 60 ticks per second and 8 ms of Python work per frame."""

    def __init__(self, output_directory: Path) -> None:
        self.path = output_directory / "out.wav"
        settings = "drivers=wave\nfrequency=44100\nchannels=stereo\nsample-type=int16\ndither=false\n"
        settings += f"period_size={_PERIOD_FRAMES}\nperiods=3\n"
        (output_directory / "conf").write_text(f"[general]\n{settings}[wave]\nfile={self.path}\n")
        os.environ["ALSOFT_CONF"] = str(output_directory / "conf")
        import arcade  # noqa: F401  (importing it opens the device)

        self.engine = AudioEngine(partial(find_asset_files, ASSETS), lambda path, reason: print(path, reason))
        self.origin = float("inf")  # when the file's first frame was played
        self.costs: list[float] = []

    def run(self, seconds: float, cue: tuple[str, float, float, bool] | None = None) -> float:
        start_time = time.perf_counter()
        while (now := time.perf_counter()) < start_time + seconds:
            if cue:
                piece, beat, bpm, playing = cue
                self.engine.sync_music_to_beat(
                    piece, beat + round((now - start_time) * 60) / 60 * bpm / 60, bpm, playing
                )
            self.engine.update(1 / 60)
            self.costs.append(time.perf_counter() - now)
            # OpenAL reports the latency of a sound card that has all three periods still to play.
            played = self.path.stat().st_size / 4 - 3 * _PERIOD_FRAMES
            self.origin = min(self.origin, time.perf_counter() - played / SAMPLE_RATE)
            while time.perf_counter() < now + 0.008:
                pass
            time.sleep(max(0, now + 1 / 60 - time.perf_counter()))
        return start_time

    def finish(self) -> Wave:
        self.engine.close()
        data = self.path.read_bytes()
        body = data[data.index(b"data") + 8 :]
        return np.frombuffer(body, "<i2", len(body) // 2)[::2].astype(np.float64) / FULL_SCALE


def print_device_table() -> None:
    piece, beats = "defenders-2", SYNCED_PIECES["defenders-2"].beat_count
    plan = [("start", -2.0, 120), ("resume", 10.0, 120), ("over the loop", 122.0, 120)]
    plan += [("retry at 50%", -1.0, 60), ("seek at 150%", 40.3, 180)]
    with tempfile.TemporaryDirectory() as directory:
        recorder = DeviceRecorder(Path(directory))
        recorder.run(0.5, (piece, 0, 120, False))
        spans = []
        for _, beat, bpm in plan:
            spans.append(
                (recorder.run(6, (piece, beat, bpm, True)), recorder.run(0.5, (piece, beat, bpm, False)))
            )
        shots = []
        for _ in range(8):
            recorder.engine.play("count")
            shots.append(recorder.run(0.5))
        samples = recorder.finish()
    source = read_mono(get_music_asset_name(piece))
    sounding = np.flatnonzero(np.abs(samples) > 1e-4) / SAMPLE_RATE + recorder.origin
    print("| Case | Median ms late | Worst ms | Longest gap ms | Silent after ms |\n" + "|---" * 5 + "|")
    for (case, first, bpm), (start_time, paused) in zip(plan, spans, strict=True):
        due = [(beat, start_time + (beat - first) * 60 / bpm) for beat in range(2 * beats)]
        due = [(beat, at) for beat, at in due if start_time + 0.15 < at < paused - 0.05]
        late = measure_latency(source, beats, samples, [(beat, at - recorder.origin) for beat, at in due])
        gap = np.diff(sounding[(sounding > due[0][1]) & (sounding < paused)]).max() * 1000
        stop = (sounding[sounding < paused + 0.5].max() - paused) * 1000
        print(f"| {case} | {np.median(late):+.1f} | {np.abs(late).max():.1f} | {gap:.1f} | {stop:.0f} |")
    delays = [(sounding[sounding > shot][0] - shot) * 1000 for shot in shots]
    print(f"\nAn effect starts after {min(delays):.0f} to {max(delays):.0f} ms.")
    median, worst = np.percentile(recorder.costs, [50, 99]) * 1000
    print(f"sync_music_to_beat and update take {median:.3f} ms a frame (99th percentile {worst:.3f}).")
