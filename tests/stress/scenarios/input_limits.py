"""Test each size limit of content files and sheets at its boundary, under CPU and memory limits."""

import io
import os
import resource
import signal
import subprocess
import tempfile
import zipfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

import openpyxl

from tests.stress.harness.editor_commands import EDITOR
from tests.stress.harness.extreme_cases import SMALL_CONTENT
from tests.stress.harness.result import StressResult

MEGABYTES, SECONDS = 1500, 60

_HEAD = "format: 1\nname: Test\nshields: {count: 2, arc: 60, turn_speed: 360}\n"
_ROUND = _HEAD + "attacks: [{at: 3, kind: spell, from: 0}]\n"
_SHEET = "file,path,value\nmine.yaml,generators.mole.cost,7\n"


class Limit(NamedTuple):
    """`write(most)` is within it, and `write(most + 1)` is refused in these words."""

    words: str
    most: int
    write: Callable[[int], str | bytes]
    suffix: str = "yaml"
    # A file of this shape has other errors, and is only there to be costly.
    is_sound: bool = True


def _build_rows(count: int) -> str:
    rows = (f"  - {{at: {2 + n * 0.17:.2f}, kind: spell, from: {n * 37 % 360}}}\n" for n in range(count))
    return f"{_HEAD}attacks:\n{''.join(rows)}"


def _build_repeats(count: int) -> str:
    repeat = f"{{count: {count}, every: 0.01, turn: 97}}"
    return f"{_HEAD}attacks: [{{at: 2, kind: spell, from: 0, repeat: {repeat}}}]"


def _build_nodes(count: int, parents: int) -> str:
    def build_node(n: int) -> str:
        requires = ",".join(f"n{each}" for each in range(max(n - parents, 0), n))
        return f"- {{id: n{n}, name: N, branch: works, at: [{n % 45}, {n // 45}], requires: [{requires}]}}\n"

    return f"format: 1\npricing: {{growth: 1.0001}}\nnodes:\n{''.join(map(build_node, range(count)))}"


def _build_workbook(extra: bytes, size: int | None = None) -> bytes:
    """With this at the end of its sheet, and then spaces up to `size`."""
    book = openpyxl.Workbook()
    for line in _SHEET.split():
        book.worksheets[0].append(line.split(","))
    book.save(saved := io.BytesIO())
    with (
        zipfile.ZipFile(saved) as old,
        zipfile.ZipFile(stream := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as new,
    ):
        for name in old.namelist():
            data = old.read(name)
            if name.endswith("sheet1.xml"):
                data = data.replace(b"</sheetData>", extra + b"</sheetData>").ljust(size or 0)
            new.writestr(name, data)
    return stream.getvalue()


def _build_tags(count: int) -> bytes:
    own = zipfile.ZipFile(io.BytesIO(_build_workbook(b""))).read("xl/worksheets/sheet1.xml").count(b"<")
    rows, rest = divmod(count - own, 1002)
    return _build_workbook((b"<row>" + b"<c/>" * 1000 + b"</row>") * rows + b"<row/>" * rest)


_VALUES = "500,000 values"
CONTENT = {
    "5 MB, of a comment": Limit("5 MB", 5_000_000, lambda n: f"{_ROUND}#".ljust(n, "x")),
    "5 MB, of blank lines": Limit("5 MB", 5_000_000, lambda n: f"{_ROUND}# \xa0\t".encode().ljust(n, b"\n")),
    "5 MB, of one id, with aliases": Limit(
        "5 MB",
        5_000_000,
        lambda n: f"{_ROUND}was: [&a {'x' * (n - len(_ROUND) - 400_010)}{', *a' * 100_000}]",
        is_sound=False,
    ),
    "32 levels": Limit("32 levels", 32, lambda n: f"was: {'[' * (n - 1)}{']' * (n - 1)}", is_sound=False),
    "values, as aliases": Limit(_VALUES, 500_000, lambda n: f"{_ROUND}was: [&a old{', *a' * (n - 14)}]"),
    "values, all wrong": Limit(
        _VALUES, 500_000, lambda n: f"{_HEAD}attacks: []\nwas: [0{',0' * (n - 10)}]", is_sound=False
    ),
    "values, as empty items": Limit(
        _VALUES, 500_000, lambda n: f"nights: [{{}}{',{}' * (n - 3)}]", is_sound=False
    ),
    "values, as unknown keys": Limit(
        _VALUES, 500_000, lambda n: "{" + ",".join(f"{k:x}: 0" for k in range(n - 1)) + "}", is_sound=False
    ),
    "attacks, as rows": Limit("20,000 attacks", 20_000, _build_rows),
    "attacks, as one row that cannot be blocked": Limit("20,000 attacks", 20_000, _build_repeats),
    "an hour": Limit(
        "one hour",
        3600,
        lambda n: f"{_HEAD}attacks: [{{at: 2, kind: beam, from: 0, sweep: 720, hold: {n - 4}}}]",
    ),
    "nodes, in a chain": Limit("2,000 tree nodes", 2000, lambda n: _build_nodes(n, 1)),
    "nodes, with 200 parents each": Limit("2,000 tree nodes", 2000, lambda n: _build_nodes(n, 200)),
    "digits": Limit(
        "100 digits",
        100,
        lambda n: f"format: 1\ngenerators: [{{id: a, name: A, cost: 1, growth: 2, rate: {'9' * n}}}]",
    ),
    "an exponent": Limit(
        "exponent of 1,000",
        1000,
        lambda n: f"format: 1\ngenerators: [{{id: a, name: A, cost: 1e-{n}, growth: 2, rate: 1e{n}}}]",
    ),
}
SHEETS = {
    "a CSV file's 10 MB": Limit(
        "10 MB", 10**7, lambda n: (_SHEET + ("x" * 999 + "\n") * 10**4)[: n - 1] + "\n", "csv"
    ),
    "rows": Limit(
        "50,000 rows", 50_000, lambda n: _SHEET + "mine.yaml,generators.mole.cost,7\n" * (n - 2), "csv"
    ),
    "cells": Limit("1,000,000 cells", 10**6, lambda n: _SHEET + ",,," + "x," * (n - 10) + "\n", "csv"),
    "a zip bomb's 20 MB": Limit("20 MB", 20_000_000, lambda n: _build_workbook(b"", n), "xlsx"),
    "XML tags": Limit("1,000,000 XML tags", 10**6, _build_tags, "xlsx"),
}


def run_full(seed: int) -> Iterator[StressResult]:
    with tempfile.TemporaryDirectory() as temp_directory:
        yield check_limits("content files, through `check`", CONTENT, Path(temp_directory))
        yield check_limits("sheets, through `import`", SHEETS, Path(temp_directory))


def _limit_resources() -> None:
    resource.setrlimit(resource.RLIMIT_DATA, (MEGABYTES * 2**20,) * 2)
    resource.setrlimit(resource.RLIMIT_CPU, (SECONDS,) * 2)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    # A library that is refused memory can deadlock, and then uses no processor time.
    signal.alarm(4 * SECONDS)


def check_limits(description: str, limits: dict[str, Limit], temp_directory: Path) -> StressResult:
    row = StressResult(
        f"Limits on {description}, from both sides, under caps of {MEGABYTES:,} MB and {SECONDS} s"
    )
    costs: dict[str, tuple[float, float]] = {}
    for name, limit in limits.items():
        for is_over in (False, True):
            file, typed = temp_directory / f"file.{limit.suffix}", limit.write(limit.most + is_over)
            file.write_bytes(typed if isinstance(typed, bytes) else typed.encode())
            command = (
                ["check"]
                if limit.suffix == "yaml"
                else ["import", "--no-effects", "--content", str(SMALL_CONTENT)]
            )
            with subprocess.Popen(
                [*EDITOR, *command, str(file)],
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                preexec_fn=_limit_resources,
            ) as process:
                output = process.stdout.read().decode() if process.stdout else ""
                _, status, usage = os.wait4(process.pid, 0)
            case, code = f"{name}, {'over' if is_over else 'within'}", os.waitstatus_to_exitcode(status)
            costs[case] = usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024
            row.run_count += 1
            if (code, limit.words in output) != (
                int(is_over or not limit.is_sound),
                is_over,
            ) or "Traceback" in output:
                row.faults.append(f"{case}: status {code}: {output[-300:]}")
    slowest, largest = (max(costs, key=lambda case: costs[case][n]) for n in (0, 1))
    row.measurements = (
        f"at most {costs[slowest][0]:.1f} s ({slowest}) and {costs[largest][1]:.0f} MB ({largest})"
    )
    return row
