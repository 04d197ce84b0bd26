"""Latency from a file save to the frame that shows it, compared with watchfiles' default
detection latency.
"""

import queue
import random
import shutil
import statistics
import tempfile
import threading
import time
from pathlib import Path

import watchfiles

from scripts.benchmarks._content import CONTENT
from scripts.benchmarks._processes import run_process, wait_for
from scripts.benchmarks._timing import Row

SAVES = 40


def run_benchmark() -> list[Row]:
    detected: queue.SimpleQueue[float] = queue.SimpleQueue()
    stop = threading.Event()
    with tempfile.TemporaryDirectory() as temp_directory:
        content = shutil.copytree(CONTENT, Path(temp_directory, "content"))
        path = sorted((content / "rounds").iterdir())[2]
        # Extra lives keep the round running for the whole measurement.
        text = path.read_text() + "lives: 999\n"
        path.write_text(text)

        def watch_content() -> None:
            for _ in watchfiles.watch(content, stop_event=stop):
                detected.put(time.perf_counter())

        watcher = threading.Thread(target=watch_content)
        watcher.start()
        game = ("-m", "orbkeeper", "-v", "--content", content, "--saves", Path(temp_directory, "saves"))
        ours, baseline, chance = [], [], random.Random(1)
        with run_process(*game, "play", "defenders", "--round", path, "--at", "3") as process:
            wait_for(process, "ready")
            time.sleep(1)
            for number in range(SAVES):
                # Uneven, so that saves fall on every phase of both watchers' clocks.
                time.sleep(chance.uniform(0.2, 0.3))
                saved = time.perf_counter()
                path.write_text(text.replace("arc: 60", f"arc: {61 + number}"))
                ours.append(wait_for(process, "reloaded") - saved)
                baseline.append(detected.get(timeout=5) - saved)
        stop.set()
        watcher.join()
    medians = (1000 * statistics.median(times) for times in (ours, baseline))
    return [
        (
            "File saved to the frame that shows it, against noticing, ms",
            next(medians),
            next(medians),
            "<=",
            1.5,
        )
    ]
