"""The result of the `simulate` command, and helpers that format it."""

from typing import Any, NamedTuple

from orbkeeper.simulation.clock import format_duration
from orbkeeper_editor.jobs.rates import Rate


class UnknownLevelError(Exception):
    pass


class UnknownModeError(Exception):
    pass


class SimulationResult(NamedTuple):
    # One for each run, as --json prints them.
    rows: list[dict[str, Any]]
    lines: list[str]


def describe_wins(rows: list[dict[str, Any]]) -> str:
    return Rate(sum(row["outcome"] == "won" for row in rows), len(rows)).describe("simulated runs")


def format_time_range(seconds: list[int]) -> str:
    return " to ".join(dict.fromkeys([format_duration(seconds[0]), format_duration(seconds[-1])]))
