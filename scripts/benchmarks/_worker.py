"""The entry point of a benchmark's process. A spawned process cannot import a package's `__main__`."""

import importlib

from orbkeeper.__main__ import prepare
from scripts.benchmarks._timing import Row


def measure_part(part: str) -> list[Row]:
    prepare()
    rows: list[Row] = importlib.import_module(f"scripts.benchmarks.{part}").run_benchmark()
    return rows
