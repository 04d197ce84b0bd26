"""Run encoding and notation variants of each content file through the commands, in an ASCII locale."""

import json
import random
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from functools import reduce
from operator import getitem
from pathlib import Path
from typing import Any

from orbkeeper.content.directories import GAME_CONTENT
from orbkeeper.content.schema import FileSchema
from orbkeeper.modes.defenders.schema import Round
from orbkeeper.registry import get_root_file_schemas
from tests.stress.harness.editor_commands import (
    EDITOR,
    NON_ASCII_DIRECTORY,
    encode_as_argument,
    run_editor,
    run_editor_checked,
    run_in_ascii_locale,
)
from tests.stress.harness.extreme_cases import SMALL_CONTENT
from tests.stress.harness.resource_limits import CaseRunner
from tests.stress.harness.result import StressResult
from tests.stress.harness.text_variants import (
    EQUIVALENT_FORMS,
    TextVariant,
    generate_field_variants,
    generate_file_variants,
    to_bytes,
)
from tests.stress.scenarios.sheet_variants import check_sheets

KINDS: dict[str, type[FileSchema]] = {"rounds/03-archmage": Round, **get_root_file_schemas()}


def run_full(seed: int) -> Iterator[StressResult]:
    with tempfile.TemporaryDirectory() as temp_directory:
        yield run_in_ascii_locale(check_files, Path(temp_directory), seed)
        yield run_in_ascii_locale(check_directories, Path(temp_directory), tuple(EQUIVALENT_FORMS))
        yield run_in_ascii_locale(check_directories, Path(temp_directory), ("UTF-16",), True)


def run_sample(temp_directory: Path) -> list[StressResult]:
    """For the tests, which can afford only one process."""
    return [
        check_files(temp_directory, 0, 5),
        check_directories(temp_directory, ("UTF-16",)),
        *check_sheets(temp_directory, 0, 9),
    ]


def check_files(temp_directory: Path, seed: int, count: int | None = None) -> StressResult:
    """With `count`, so many forms of each kind of file."""
    runner, rng = (
        CaseRunner(StressResult("Shipped files typed in other ways, through `show` or `check`"), 10),
        random.Random(seed),
    )
    (directory := temp_directory / encode_as_argument(NON_ASCII_DIRECTORY)).mkdir(exist_ok=True)
    for stem, model in KINDS.items():
        clean = GAME_CONTENT / f"{stem}.yaml"
        text, shown = clean.read_text("utf-8"), run_editor_checked("show", clean)
        forms = [*generate_file_variants(text), *generate_field_variants(text, model)]
        for form in rng.sample(forms, count) if count else forms:
            # Under a name that says nothing of its kind.
            file = directory / encode_as_argument(rng.choice(("é 1.yaml", "é 1.yml", "é 1.YAML")))
            file.write_bytes(form.data)
            with runner.run_case(f"{stem} with {form.name}"):
                _check_variant(file, form, json.loads(shown))
    return runner.result


def _check_variant(file: Path, form: TextVariant, expected: Any) -> None:
    if form.cause and not (form.either and run_editor("show", file).exit_code == 0):
        result = run_editor("check", file, "--json")
        problems = [each for each in json.loads(result.stdout)["problems"] if each["severity"] == "error"]
        assert result.exit_code == 1 and len(problems) == 1, problems
        assert form.cause in problems[0]["message"] and form.line in (0, problems[0]["line"]), problems
        return
    if form.change:
        (*way, key), value = form.change
        reduce(getitem, way, expected)[key] = value
    # In a designer's own text, a no-break space stays one.
    assert json.loads(run_editor_checked("show", file).replace("\\u00a0", " ")) == expected, "It was misread."


def _run_editor_process(*arguments: object) -> str:
    done = subprocess.run([*EDITOR, *map(str, arguments)], capture_output=True, timeout=600)
    assert done.returncode == 0, done.stderr
    return done.stdout.decode()


def check_directories(temp_directory: Path, forms: tuple[str, ...], apart: bool = False) -> StressResult:
    """`apart` gives each command a process of its own."""
    description = (
        "A directory typed in one such way, through `new`, `check`, `set`, `show`, `export` and `import`"
    )
    runner = CaseRunner(StressResult(description + ", a process each" * apart), 60)
    for number, form in enumerate(forms):
        with runner.run_case(form):
            directory = temp_directory / encode_as_argument(f"{NON_ASCII_DIRECTORY} {number} {apart}")
            _run_editing_workflow(
                directory, EQUIVALENT_FORMS[form], _run_editor_process if apart else run_editor_checked
            )
    return runner.result


def _run_editing_workflow(
    directory: Path, retype: Callable[[str], str | bytes], command: Callable[..., str]
) -> None:
    """A designer's day, with a round whose id comes from a name that ASCII cannot spell."""
    command("new", directory, "--content", SMALL_CONTENT)
    round, mine = directory / "rounds" / encode_as_argument("02 Café.YAML"), directory / "mine.yml"
    round.write_bytes((SMALL_CONTENT / "rounds/01-dash.yaml").read_bytes().replace(b"id: dash\n", b""))
    (directory / "mine.yaml").rename(mine)
    for file in (*directory.glob("*.*"), *directory.glob("rounds/*")):
        file.write_bytes(to_bytes(retype(file.read_text("utf-8"))))
    assert len(json.loads(command("check", directory, "--json"))["rounds"]) == 2
    expected = json.loads(command("show", mine))
    assert expected == json.loads(run_editor_checked("show", SMALL_CONTENT / "mine.yaml"))
    command("set", round, "name", encode_as_argument("Café Noël"))
    command("set", mine, "generators.mole.growth", "8,5")
    sheets = directory / encode_as_argument("таблицы 1")
    command("export", sheets, "--content", directory, "--runs", 1, "--hours", 1)
    rows = (sheets / "inputs.csv").read_text("utf-8-sig").splitlines()
    edits = {",rounds/02 Café.YAML,lives,": ",3,", ",mine.yml,generators.mole.cost,": ",10,"}
    for where, old in edits.items():
        [at] = [index for index, row in enumerate(rows) if where in row]
        rows[at] = rows[at].replace(old, ",7,", 1)
    (sheets / "inputs.csv").write_text("\n".join(rows) + "\n", "utf-8")
    command("import", sheets, "--content", directory, "--apply", "--no-effects")
    expected["generators"][0] |= {"cost": 7, "growth": 8.5}
    assert json.loads(command("show", mine)) == expected
    shown = json.loads(command("show", round))
    assert (shown["id"], shown["name"], shown["lives"]) == ("cafe", "Café Noël", 7), shown
