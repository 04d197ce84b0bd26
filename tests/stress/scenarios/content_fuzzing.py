"""Fuzz the content reader: any input gives a model or a located error, never a traceback."""

import json
import random
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path

from orbkeeper.content.directories import GAME_CONTENT, Assets
from orbkeeper.content.loader import ContentLoader, validate_bytes, validate_references
from orbkeeper.content.schema import to_json_number
from orbkeeper.content.snapshot import ContentSnapshot
from orbkeeper.modes.defenders.round_file import RoundFile
from orbkeeper.registry import get_content_types
from tests.stress.harness.extreme_cases import SMALL_CONTENT
from tests.stress.harness.resource_limits import CaseRunner, limit_memory
from tests.stress.harness.result import StressResult

MARKS = [*":,{}[]-#&*!|>'\"?%@`\\\t\n\r \u00a0\u2028\x85\ufeff", "\n---\n", "<<: ", "&a ", "*a"]
VALUES = [
    *["0", "-0", "-1", "1e1000", "1e-1000", "9" * 100, "1e", ".", "1_", "1,,2", "0x10", "٣", "²", "1:2:3"],
    *["٣:٠٠", "[]", "{}", "[[]]", "{a: b}", "[{}]", "''", "~", '"\\ud800"', "{<<: 1}", "{[a]: 1}", "!!str"],
    *["[1]", "[1, 2, 3]", "0e1000", "1e-7"],
]


def run_full(seed: int) -> Iterator[StressResult]:
    limit_memory(2000)
    yield fuzz_files(SMALL_CONTENT, seed, 40_000, "Small content files of every kind, mangled")
    yield fuzz_files(GAME_CONTENT, seed, 3000, "The shipped content files, mangled")
    yield check_boundary_values(list(_load_content(SMALL_CONTENT)[1]))


def mutate_text(text: str, rng: random.Random) -> bytes:
    """Half of the changes are to a word, since a changed mark seldom gets past the parser."""
    pieces = re.findall(r"[\w.]+|.", text, re.DOTALL)
    for _ in range(rng.randint(1, 3)):
        spots = [rng.randrange(len(pieces)) for _ in range(rng.choice((1, 12)))]
        at = next((spot for spot in spots if pieces[spot - 2 : spot] == [":", " "]), spots[0])
        pieces[at] = rng.choice(["", rng.choice(MARKS), rng.choice(pieces), rng.choice(VALUES)])
    data = bytearray("".join(pieces).encode(rng.choice(["utf-8"] * 9 + ["utf-16"])))
    if rng.random() < 0.1:
        data[rng.randrange(len(data))] = rng.randrange(256)
    return bytes(data[: rng.randrange(len(data))] if rng.random() < 0.05 else data)


@cache
def _load_content(directory: Path) -> tuple[ContentSnapshot, dict[Path, str], Assets]:
    snapshot = ContentLoader(get_content_types(), directory).load()
    return snapshot, {file: file.read_text("utf-8") for file in snapshot.digests}, Assets(directory)


def is_accepted(data: bytes, file: Path, directory: Path = SMALL_CONTENT) -> bool:
    """Return whether `data` is valid. Valid data is also cross-checked against `directory`."""
    (snapshot, _, assets), checked = _load_content(directory), validate_bytes(get_content_types(), file, data)
    problems = list(checked.diagnostics)
    assert (checked.spec is None) == any(problem.is_error for problem in problems)
    if checked.spec:
        json.dumps(checked.spec.dump_with_defaults(), default=to_json_number, allow_nan=False)
        tops = (
            {**snapshot.root_files, file.stem: checked.root_file}
            if checked.root_file
            else snapshot.root_files
        )
        rounds = (
            (checked.get_compiled(RoundFile),)
            if checked.get_compiled(RoundFile)
            else snapshot.get_all(RoundFile)
        )
        problems += validate_references(
            get_content_types(), replace(snapshot, root_files=tops, compiled_files=rounds), assets, ()
        )
    for problem in problems:
        assert min(problem.location) >= 1, problem
        assert not re.search("Input should|Field required|pydantic|Decimal|is wrong:", problem.message), (
            problem
        )
    return checked.spec is not None


def fuzz_files(directory: Path, seed: int, count: int, description: str = "") -> StressResult:
    runner, rng, files, read = (
        CaseRunner(StressResult(description), 5),
        random.Random(seed),
        list(_load_content(directory)[1].items()),
        0,
    )
    for number in range(count):
        file, text = files[number % len(files)]
        data = mutate_text(text, rng)
        with runner.run_case(f"{file.name}, number {number} of seed {seed}"):
            read += is_accepted(data, file, directory)
    runner.result.measurements = f"{read:,} were read, and the rest refused"
    return runner.result


def check_boundary_values(files: list[Path]) -> StressResult:
    runner = CaseRunner(StressResult(f"{len(VALUES)} odd values in every field of the small content"), 5)
    for file in files:
        text = _load_content(SMALL_CONTENT)[1][file]
        for field in re.finditer(r"(\w+: )(?=([\w./:-]+|\[[^][]*]|{[^{}]*}))", text):
            for value in VALUES:
                with runner.run_case(f"{file.name} with {field[1]}{value}"):
                    is_accepted(f"{text[: field.end(1)]}{value}{text[field.end(2) :]}".encode(), file)
    return runner.result
