"""The result of one stress check."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field


@dataclass
class StressResult:
    description: str
    run_count: int = 0
    # Each message includes the steps to reproduce the fault.
    faults: list[str] = field(default_factory=list)
    # Measurements as text, such as the peak memory use.
    measurements: str = ""


def collect_faults(scenario: Callable[..., Iterable[StressResult]], *arguments: object) -> list[str]:
    """Print each result of `scenario(*arguments)` as a table row when it arrives. Return all faults."""
    faults = []
    print("| Check | Runs | Faults | Measurements |\n|---|---:|---:|---|")
    for row in scenario(*arguments):
        summary = f"| {row.description} | {row.run_count:,} | {len(row.faults)} | {row.measurements} |"
        print(summary, *row.faults, sep="\n", flush=True)
        faults += row.faults
    return faults
