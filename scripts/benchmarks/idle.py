"""CPU time of idle processes, relative to wall-clock time."""

import os
import shutil
import tempfile
import time
from pathlib import Path

from scripts.benchmarks._content import CONTENT, create_advanced_save
from scripts.benchmarks._processes import measure_cpu_ms, remove_window_focus, run_process
from scripts.benchmarks._timing import Row

SECONDS = 20
MAX_CPU_FRACTION = 0.05


def _measure_idle_process(label: str, title: str, *arguments: object) -> Row:
    with run_process("-m", *arguments) as process:
        remove_window_focus(title)
        # Wait until the proofs and the bots have finished: seven consecutive seconds of low CPU time.
        idle_seconds = 0
        for _ in range(120):
            before = measure_cpu_ms(process)
            time.sleep(1)
            idle_seconds = idle_seconds + 1 if measure_cpu_ms(process) - before < 500 else 0
            if idle_seconds == 7:
                break
        before = measure_cpu_ms(process)
        time.sleep(SECONDS)
        return (
            f"{label}, processor against real time, ms",
            measure_cpu_ms(process) - before,
            SECONDS * 1000,
            "<=",
            MAX_CPU_FRACTION,
        )


def run_benchmark() -> list[Row]:
    # A device that consumes samples in real time, so that the mixer's CPU time is included.
    os.environ["ALSOFT_DRIVERS"] = "null"
    with tempfile.TemporaryDirectory() as temp_directory:
        content, saves = (
            shutil.copytree(CONTENT, Path(temp_directory, "content")),
            create_advanced_save(Path(temp_directory, "saves")),
        )
        directories = ("--content", content, "--saves", saves)
        return [
            _measure_idle_process(
                "A full Mine without focus", "^Orbkeeper$", "orbkeeper", "play", "mine", *directories
            ),
            *(
                _measure_idle_process(
                    f"The editor at rest on {name}",
                    "editor",
                    "orbkeeper_editor",
                    "open",
                    content / path,
                    *directories,
                )
                for name, path in (
                    ("a round", min((content / "rounds").iterdir())),
                    ("the Mine", Path("mine.yaml")),
                )
            ),
        ]
