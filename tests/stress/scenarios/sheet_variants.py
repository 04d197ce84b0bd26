"""Import edited Inputs sheets in many locales' notations, and corrupted ones."""

import csv
import io
import json
import random
import tempfile
import zipfile
from collections.abc import Iterator
from decimal import Decimal
from pathlib import Path
from typing import Any, NamedTuple

import openpyxl

from tests.stress.harness.editor_commands import (
    NON_ASCII_DIRECTORY,
    encode_as_argument,
    run_editor,
    run_editor_checked,
    run_in_ascii_locale,
)
from tests.stress.harness.extreme_cases import ROUND, Case, load_base_case
from tests.stress.harness.resource_limits import CaseRunner
from tests.stress.harness.result import StressResult
from tests.stress.scenarios.content_fuzzing import mutate_text


class Country(NamedTuple):
    separator: str
    point: str
    thousands: str
    encoding: str


COUNTRIES = {
    "the USA": Country(",", ".", ",", "utf-8-sig"),
    "Germany": Country(";", ",", ".", "cp1252"),
    "Germany, in LibreOffice": Country(",", ",", ".", "utf-8"),
    "France": Country(";", ",", "\u202f", "utf-8-sig"),
    "Russia": Country(";", ",", "\xa0", "cp1251"),
    "Switzerland": Country(";", ".", "’", "cp1252"),
    "Japan": Country(",", ".", ",", "cp932"),
    "Brazil, as Unicode text": Country("\t", ",", ".", "utf-16"),
    "an old Mac": Country(",", ".", ",", "mac-roman"),
}
# These take any number above 0.
_FREE = ("cost", "rate", "add", "reveal", "pay_seconds")


def run_full(seed: int) -> Iterator[StressResult]:
    with tempfile.TemporaryDirectory() as temp_directory:
        yield from run_in_ascii_locale(check_sheets, Path(temp_directory), seed, 450)


def check_sheets(temp_directory: Path, seed: int, count: int) -> list[StressResult]:
    directory, rng = temp_directory / encode_as_argument(f"{NON_ASCII_DIRECTORY} sheets"), random.Random(seed)
    Case("", {stem: load_base_case().files[stem] for stem in (ROUND, "mine")}, ()).write(directory)
    run_editor_checked("export", directory / "out", "--content", directory, "--runs", 1, "--hours", 1)
    with (directory / "out/inputs.csv").open(encoding="utf-8-sig", newline="") as stream:
        rows = list(csv.DictReader(stream))
    typed = CaseRunner(
        StressResult("Edited sheets, as CSV and as workbooks, in nine countries' notations"), 10
    )
    damaged = CaseRunner(StressResult("Those sheets with random damage"), 10)
    unsure = 0
    for number in range(count):
        name, is_workbook = rng.choice(list(COUNTRIES)), number % 3 == 0
        table, meant = _edit_table(rows, COUNTRIES[name], rng, is_workbook)
        file = directory / encode_as_argument(f"лист 1.{'xlsx' if is_workbook else 'csv'}")
        file.write_bytes(
            data := _build_workbook(table) if is_workbook else _build_csv(table, COUNTRIES[name])
        )
        with typed.run_case(f"sheet {number} of seed {seed}, from {name}"):
            report = _run_import(file, directory)
            read = {each["path"]: Decimal(each["new"]) for each in report["changes"]}
            assert all("two ways" in each["message"] for each in report["faults"]), report["faults"]
            assert read.items() <= meant.items() and len(read) + len(report["faults"]) >= len(meant), (
                read,
                meant,
            )
            unsure += bool(report["faults"])
        file.write_bytes(
            _corrupt_archive(data, rng) if is_workbook else mutate_text(data.decode("latin-1"), rng)
        )
        with damaged.run_case(f"damaged sheet {number} of seed {seed}"):
            _run_import(file, directory)
    typed.result.measurements = f"{unsure} refused for a number with two readings"
    return [typed.result, damaged.result]


def _run_import(file: Path, directory: Path) -> Any:
    return json.loads(run_editor("import", file, "--content", directory, "--json", "--no-effects").stdout)


def _edit_table(
    rows: list[dict[str, str]], country: Country, rng: random.Random, is_workbook: bool
) -> tuple[list[list[Any]], dict[str, Decimal]]:
    """The table, and the new values that are meant by it."""
    free = [row["path"] for row in rows if row["path"].endswith(_FREE)]
    meant = {
        path: Decimal(rng.randrange(101, 10 ** rng.randint(3, 9), 2)).scaleb(-rng.randint(0, 4))
        for path in rng.sample(free, 3)
    }
    marks = {ord("."): country.point, ord(","): country.thousands * rng.randint(0, 1)}

    def format_cell(number: Decimal) -> str | float:
        return float(number) if is_workbook and rng.random() < 0.7 else f"{number:,f}".translate(marks)

    columns = rng.sample(list(rows[0]), len(rows[0]))
    table: list[list[Any]] = [*[["Plan B"], []] * rng.randint(0, 1), columns]
    for row in rng.sample(rows, len(rows)):
        value = meant.get(row["path"], Decimal(row["value"]))
        cells = {**row, "value": format_cell(value), "exported": format_cell(Decimal(row["exported"]))}
        table.append([cells[column] for column in columns])
    return table, meant


def _build_csv(table: list[list[Any]], country: Country) -> bytes:
    csv.writer(text := io.StringIO(), delimiter=country.separator).writerows(table)
    return text.getvalue().encode(country.encoding, "replace")


def _build_workbook(table: list[list[Any]]) -> bytes:
    book = openpyxl.Workbook()
    for row in table:
        book.worksheets[0].append(row)
    book.save(stream := io.BytesIO())
    return stream.getvalue()


def _corrupt_archive(data: bytes, rng: random.Random) -> bytes:
    """With one of its parts damaged, most often the sheet."""
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(stream := io.BytesIO(), "w") as new:
        program = rng.choice([*old.namelist(), *["xl/worksheets/sheet1.xml"] * 20])
        for name in old.namelist():
            new.writestr(
                name, mutate_text(old.read(name).decode(), rng) if name == program else old.read(name)
            )
    return stream.getvalue()
