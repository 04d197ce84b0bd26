"""Starts a subprocess and reads its log output."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

WINDOW_CREATION_SECONDS = 2


@contextmanager
def run_process(*arguments: object) -> Iterator[subprocess.Popen[str]]:
    with subprocess.Popen(
        [sys.executable, *map(str, arguments)], stderr=subprocess.PIPE, text=True
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def wait_for(process: subprocess.Popen[str], word: str) -> float:
    """Return the time at which a line that starts with `word` is read."""
    assert process.stderr
    for line in process.stderr:
        if line.startswith(word):
            return time.perf_counter()
    raise RuntimeError(f"The program ended without saying '{word}'.")


def measure_cpu_ms(process: subprocess.Popen[str]) -> float:
    """Return the CPU time used by the process and its workers, in milliseconds."""
    tasks = Path(f"/proc/{process.pid}/task")
    children = [pid for listed in tasks.glob("*/children") for pid in listed.read_text().split()]
    fields = (
        Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split() for pid in (process.pid, *children)
    )
    return sum(int(field[11]) + int(field[12]) for field in fields) * 1000 / os.sysconf("SC_CLK_TCK")


def remove_window_focus(title: str) -> None:
    """Remove the window's focus. With no window manager, the focus must be assigned explicitly first."""

    def run_xdotool(*arguments: str) -> str:
        return subprocess.run(["xdotool", *arguments], check=True, capture_output=True, text=True).stdout

    window_id = run_xdotool("search", "--sync", "--onlyvisible", "--name", title).split()[0]
    # A focus change is not reported to a program that is still creating its window.
    time.sleep(WINDOW_CREATION_SECONDS)
    run_xdotool("windowfocus", "--sync", window_id)
    run_xdotool(
        "mousemove",
        "1599",
        "899",
        "windowfocus",
        run_xdotool("search", "--maxdepth", "0", "--name", "").split()[0],
    )


def read_memory_megabytes(process: subprocess.Popen[str]) -> float:
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(status.partition("VmRSS:")[2].split()[0]) / 1024
