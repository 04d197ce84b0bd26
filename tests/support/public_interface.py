"""A release's public interface: format versions, commands, options, JSON keys and sheet columns."""

import json
import tempfile
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path

import click
from click.testing import CliRunner

from orbkeeper import cli as game
from orbkeeper.content import schema
from orbkeeper.persistence import save, settings
from orbkeeper.registry import get_modes
from orbkeeper.simulation import replay
from orbkeeper_editor import cli as editor
from orbkeeper_editor.commands.simulate import get_simulators
from tests.support.small_content import QUICK_EXPORT_OPTIONS, write_minimal_content

RELEASES_DIRECTORY = Path(__file__).resolve().parents[1] / "compatibility"
PROGRAMS = {"orbkeeper": game.main, "orbkeeper-editor": editor.main}


def get_format_versions() -> dict[str, int]:
    files = {"content": schema, "replay": replay, "save": save, "settings": settings}
    rules = {
        mode.id: import_module(f"orbkeeper.modes.{mode.id}.simulation.replay")
        for mode in get_modes().values()
        if mode.replay
    }
    return {name: module.FORMAT for name, module in files.items()} | {
        f"{name} rules": module.VERSION for name, module in rules.items()
    }


def run_command(program: str, *arguments: object) -> click.testing.Result:
    result = CliRunner().invoke(
        PROGRAMS[program], [str(argument) for argument in arguments], catch_exceptions=False
    )
    if result.exit_code:
        raise click.ClickException(f"{program} {arguments[0]} failed:\n{result.output}")
    return result


def list_public_names(release_directory: Path) -> list[str]:
    """List the commands, options, JSON keys, sheets and columns produced for a release's files."""
    names = {each for name, program in PROGRAMS.items() for each in _list_cli_names(name, program)}
    with tempfile.TemporaryDirectory() as temp_directory:
        small, sheets = (
            write_minimal_content(release_directory / "content", Path(temp_directory, "small")),
            Path(temp_directory, "sheets"),
        )
        run_command(
            "orbkeeper-editor",
            "export",
            sheets,
            "--content",
            small,
            "--against",
            small,
            *QUICK_EXPORT_OPTIONS,
        )
        for file in sheets.iterdir():
            header = file.read_text("utf-8-sig").splitlines()[0]
            names |= {f"sheet {file.stem}: {column}" for column in header.split(",")}
        arguments_by_command: dict[str, list[object]] = {
            "orbkeeper stats": ["--saves", release_directory / "saves"],
            "orbkeeper replay": [min(release_directory.rglob("*.replay"))],
            # Warnings about so short a game fill `problems`.
            "orbkeeper-editor check": [small],
            "orbkeeper-editor import": [
                release_directory / "inputs.csv",
                "--no-effects",
                "--content",
                release_directory / "content",
            ],
            **{f"orbkeeper-editor simulate {mode}": ["--content", small] for mode in get_simulators()},
        }
        for words, arguments in arguments_by_command.items():
            output = json.loads(run_command(*words.split(), *arguments, "--json").stdout)
            names |= {f"{words} --json: {key}" for key in _list_json_keys(output)}
    return sorted(names)


def _list_cli_names(name: str, program: click.Command) -> Iterator[str]:
    yield name
    arguments = [param for param in program.params if isinstance(param, click.Argument)]
    for each in program.params:
        for word in [f"argument {arguments.index(each) + 1}"] if each in arguments else each.opts:
            yield f"{name} {word}"
            yield from (f"{name} {word}={choice}" for choice in getattr(each.type, "choices", ()))
    for word, inner in getattr(program, "commands", {}).items():
        yield from _list_cli_names(f"{name} {word}", inner)


def _list_json_keys(value: object, within: str = "") -> Iterator[str]:
    for each in value if isinstance(value, list) else [value]:
        for key, inner in each.items() if isinstance(each, dict) else ():
            yield within + key
            # A list holds records. The keys of anything deeper are mostly the content's own ids.
            if isinstance(inner, list) or key == "recorded":
                yield from _list_json_keys(inner, f"{within}{key}.")
