"""Read a process's resource use from /proc, and check that it is stable."""

import os
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from statistics import median
from typing import Any

TOLERANCE = 0.05
OPENGL = ("texture", "framebuffer", "buffer", "program", "vertex_array", "geometry", "query")

Sample = dict[str, float]


def _list_child_pids() -> list[str]:
    matches = []
    for listed in Path("/proc/self/task").glob("*/children"):
        with suppress(OSError):
            matches += listed.read_text().split()
    return matches


def _read_process_stats(pids: list[str]) -> list[list[str]]:
    """Return the /proc/PID/stat fields after the name, for each process that still exists."""
    matches = []
    for pid in pids:
        with suppress(OSError):
            matches.append(Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split())
    return matches


def _get_resident_megabytes(pids: list[str]) -> float:
    return sum(int(each[21]) for each in _read_process_stats(pids)) * os.sysconf("SC_PAGE_SIZE") / 2**20


def get_cpu_seconds() -> float:
    """Return the CPU time of this process and its children, including those that have exited."""
    ticks = sum(
        int(field) for each in _read_process_stats(["self", *_list_child_pids()]) for field in each[11:15]
    )
    return ticks / os.sysconf("SC_CLK_TCK")


def take_sample(ctx: Any) -> Sample:
    return {
        "at": time.monotonic(),
        "MB": _get_resident_megabytes(["self"]),
        "MB with workers": _get_resident_megabytes(["self", *_list_child_pids()]),
        "threads": len(list(Path("/proc/self/task").iterdir())),
        "open files": len(list(Path("/proc/self/fd").iterdir())),
        "child processes": len(_list_child_pids()),
        "OpenGL objects": sum(made - freed for made, freed in (getattr(ctx.stats, each) for each in OPENGL)),
    }


def check_stability(
    samples: Sequence[Sample], peak_only_samples: Sequence[Sample] = ()
) -> tuple[list[str], list[str]]:
    """Return a summary of each metric, and the summaries of those that are unstable.

    A metric is unstable if the medians of its second and last quarters differ by more than TOLERANCE.
    `peak_only_samples` contribute only to the peak.
    """
    first, quarter = samples[0]["at"], (samples[-1]["at"] - samples[0]["at"]) / 4
    second = [sample for sample in samples if first + quarter <= sample["at"] < first + 2 * quarter]
    last = [sample for sample in samples if sample["at"] >= first + 3 * quarter]
    if not second:
        return [], ["too few samples"]
    summaries, unstable = [], []
    for metric in list(samples[0])[1:]:
        baseline, now = (median(each[metric] for each in part) for part in (second, last))
        peak = max(each[metric] for each in (*samples, *peak_only_samples))
        summaries.append(f"{metric} {baseline:.0f} → {now:.0f} (peak {peak:.0f})")
        unstable += summaries[-1:] * (abs(now - baseline) > TOLERANCE * baseline)
    return summaries, unstable
