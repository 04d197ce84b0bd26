"""Command-line options and helpers shared by the game and the editor."""

import json
import logging
import sys
from collections.abc import Callable, Iterable, Sequence
from io import TextIOWrapper
from pathlib import Path
from typing import Any

import click

from orbkeeper.content.diagnostics import Diagnostic
from orbkeeper.content.directories import GAME_CONTENT
from orbkeeper.content.loader import ContentLoader, validate_file
from orbkeeper.content.schema import FileSchema, to_json_number
from orbkeeper.content.snapshot import CompiledFile, ContentSnapshot
from orbkeeper.registry import get_content_types
from orbkeeper.system.terminal import escape_for_terminal

CONTEXT_SETTINGS = {"help_option_names": ["-h", "--help"], "max_content_width": 100}


def _store_option(context: click.Context, option: click.Parameter, value: object) -> None:
    if value:
        context.meta[f"orbkeeper.{option.name}"] = value


def shared_options[F: Callable[..., Any]](command: F) -> F:
    """Decorator that adds the options that are accepted both before and after a subcommand."""
    directory_type = click.Path(file_okay=False, path_type=Path)
    for option in (
        click.option(
            "-v",
            "--verbose",
            is_flag=True,
            help="Report readiness and reloads on standard error.",
            expose_value=False,
            callback=_store_option,
        ),
        click.option(
            "--saves",
            type=directory_type,
            metavar="DIR",
            help="Where saves and settings live.",
            expose_value=False,
            callback=_store_option,
        ),
        click.option(
            "--content",
            type=directory_type,
            metavar="DIR",
            help="The content folder (default: the game's own).",
            expose_value=False,
            callback=_store_option,
        ),
    ):
        command = option(command)
    return command


json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON value and nothing else.")


def get_content_directory() -> Path:
    directory: Path = click.get_current_context().meta.get("orbkeeper.content", GAME_CONTENT)
    return directory


def get_saves_directory() -> Path | None:
    directory: Path | None = click.get_current_context().meta.get("orbkeeper.saves")
    return directory


def is_verbose() -> bool:
    return "orbkeeper.verbose" in click.get_current_context().meta


def configure_output_streams() -> None:
    """Escape unencodable characters on stdout and stderr, which would raise under an ASCII locale."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


class CommandGroup(click.Group):
    """Escapes the error messages of its commands, which hold users' names and paths."""

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except click.UsageError as error:
            raise click.UsageError(escape_for_terminal(error.format_message()), error.ctx) from None
        except click.ClickException as error:
            raise click.ClickException(escape_for_terminal(error.format_message())) from None


class DynamicChoice(click.Choice[str]):
    """A choice whose values are read from `list_choices` each time that they are needed."""

    def __init__(self, list_choices: Callable[[], Iterable[str]]) -> None:
        self._list_choices = list_choices
        self.case_sensitive = True

    @property
    def choices(self) -> Sequence[str]:  # type: ignore[override]
        return tuple(self._list_choices())


class TerminalFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return escape_for_terminal(super().format(record))


def configure_logging() -> None:
    """Send both packages' warnings to standard error, and with --verbose their other messages too."""
    handler = logging.StreamHandler()
    handler.setFormatter(TerminalFormatter())
    for package_name in ("orbkeeper", "orbkeeper_editor"):
        logger = logging.getLogger(package_name)
        logger.addHandler(handler)
        logger.setLevel(logging.INFO if is_verbose() else logging.WARNING)


def print_json(value: object, indent: int | None = None) -> None:
    click.echo(json.dumps(value, default=to_json_number, indent=indent))


def create_diagnostics_error(diagnostics: Iterable[Diagnostic]) -> click.ClickException:
    """Return an exception whose message lists the errors in `diagnostics`."""
    return click.ClickException(
        "\n".join(str(diagnostic) for diagnostic in diagnostics if diagnostic.is_error)
    )


def load_spec(path: Path) -> FileSchema:
    """Load one content file. Raise ClickException if it has errors."""
    result = validate_file(get_content_types(), path)
    if result.spec is None:
        raise create_diagnostics_error(result.diagnostics)
    return result.spec


def load_round(path: Path) -> CompiledFile:
    """Load one round file. Raise ClickException if it has errors or is not a round."""
    result = validate_file(get_content_types(), path)
    if result.spec is None:
        raise create_diagnostics_error(result.diagnostics)
    if result.compiled_file is None:
        raise click.ClickException(f"{path}: This file is not a round.")
    return result.compiled_file


def load_content() -> ContentSnapshot:
    """Load the content directory. Raise ClickException if it has errors."""
    snapshot = ContentLoader(get_content_types(), get_content_directory()).load()
    if snapshot.errors:
        raise create_diagnostics_error(snapshot.errors)
    return snapshot
