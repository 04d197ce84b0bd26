"""The `orbkeeper-editor` command."""

from collections.abc import Sequence
from pathlib import Path

import click

from orbkeeper import commands
from orbkeeper.adapter.startup import StartupError
from orbkeeper.commands import json_option, shared_options
from orbkeeper.content.loader import ContentLoader
from orbkeeper.registry import get_content_types
from orbkeeper.system.terminal import print_text
from orbkeeper_editor.balance.budget import SimulationBudget
from orbkeeper_editor.balance.importer.plan import Side
from orbkeeper_editor.balance.metrics import UnknownLevelError, UnknownModeError
from orbkeeper_editor.commands import check as checking
from orbkeeper_editor.commands.json_schemas import SCHEMA_DIRECTORY, find_missing_setting, write_schemas
from orbkeeper_editor.commands.set_value import set_value
from orbkeeper_editor.commands.simulate import get_simulators
from orbkeeper_editor.documents.content_directory import SETTINGS, copy_content
from orbkeeper_editor.documents.document import EditRejectedError, SaveError
from orbkeeper_editor.launch import open_editor
from orbkeeper_editor.registry import load_mode_sheets

_PATH = click.Path(path_type=Path)


@click.group(
    cls=commands.CommandGroup, invoke_without_command=True, context_settings=commands.CONTEXT_SETTINGS
)
@click.version_option(package_name="orbkeeper")
@shared_options
@click.pass_context
def main(context: click.Context) -> None:
    """Author, check and simulate Orbkeeper's content. With no command, opens the editor."""
    commands.configure_output_streams()
    if context.invoked_subcommand is None:
        context.invoke(open_)


@main.command("open")
@click.argument("file", required=False, type=_PATH)
@shared_options
def open_(file: Path | None = None) -> None:
    """Open the editor, on a content file or folder if one is given."""
    commands.configure_logging()
    try:
        open_editor(commands.get_content_directory(), file)
    except StartupError as error:
        raise click.ClickException(str(error)) from None


@main.command()
@click.argument("directory", metavar="DIR", type=_PATH)
@shared_options
def new(directory: Path) -> None:
    """Copy the game's content into a folder of your own. No file is overwritten."""
    try:
        copied, existing_paths = copy_content(commands.get_content_directory(), directory)
    except OSError as error:
        raise click.ClickException(f"{error.filename or directory}: {error.strerror}.") from None
    for path in existing_paths:
        print_text(f"Kept {path}, which was already there.")
    print_text(f'Copied {len(copied)} files. Play them with: orbkeeper --content "{directory}"')


@main.command()
@click.argument("directory", metavar="[DIR]", required=False, type=_PATH)
@shared_options
def schemas(directory: Path | None) -> None:
    """Write or refresh the JSON schemas by which a text editor completes and checks a content folder."""
    directory = directory or commands.get_content_directory()
    if not directory.is_dir():
        raise click.ClickException(f"{directory}: There is no such folder.")
    try:
        written = write_schemas(directory)
    except SaveError as error:
        raise click.ClickException(str(error)) from None
    except OSError as error:
        raise click.ClickException(f"{error.filename or directory}: {error.strerror}.") from None
    print_text(
        f"The schemas in {directory / SCHEMA_DIRECTORY} are {'now' if written else 'already'} current."
    )
    if setting := find_missing_setting(directory):
        print_text(f"Kept {directory / SETTINGS}. For a text editor to find them, add to it:\n{setting}")


@main.command()
@click.argument("paths", metavar="[PATH]...", nargs=-1, type=_PATH)
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option("--proofs", metavar="DIR", type=_PATH, help="Write a replay of each no-hit round here.")
@json_option
@shared_options
def check(paths: tuple[Path, ...], strict: bool, proofs: Path | None, as_json: bool) -> None:
    """Check files or content folders, and prove whether each round can be played without a hit."""
    report = checking.check_paths(paths or (commands.get_content_directory(),))
    if proofs:
        checking.write_proofs(report, proofs)
    if as_json:
        commands.print_json(report.to_json())
    else:
        checking.print_report(report)
    if any(strict or problem.is_error for problem in report.problems):
        raise SystemExit(1)


@main.command()
@click.argument("file", type=_PATH)
@click.option("--json", is_flag=True, expose_value=False, hidden=True)
@shared_options
def show(file: Path) -> None:
    """Print a file as the game reads it, as JSON, with defaults filled in."""
    commands.print_json(commands.load_spec(file).dump_with_defaults(), indent=2)


class _TakesDashedValue(click.Command):
    """Reads a last argument such as -90 as a value, not as a run of short options."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        dashed = [arg for arg in args if arg[:1] == "-" and arg[:2] != "--" and arg not in ("-v", "-h")]
        if dashed and "--" not in args:
            args = [*(arg for arg in args if arg not in dashed), "--", *dashed]
        return super().parse_args(ctx, args)


@main.command("set", cls=_TakesDashedValue)
@click.argument("file", type=_PATH)
@click.argument("path")
@click.argument("value")
@shared_options
def set_command(file: Path, path: str, value: str) -> None:
    """Change one value in place, keeping the rest of the file as it is.

    PATH is dotted, and a list item goes by its id or its index from 0: attacks.3.from
    """
    try:
        changed_files = set_value(file, path, value)
    except (EditRejectedError, SaveError) as refusal:
        raise click.ClickException(f"{file}: {refusal}") from None
    print_text(f"{file}: {path} is {'now' if changed_files else 'already'} {value}.")
    for other_file in changed_files[1:]:
        print_text(f"{other_file}: its references are now {value}.")


class _SimulatorChoice(click.Choice[str]):
    """Reads the registry when the argument is parsed, and not when this module is imported."""

    def __init__(self) -> None:
        self.case_sensitive = True

    @property
    def choices(self) -> Sequence[str]:  # type: ignore[override]
        return tuple(get_simulators())


@main.command()
@click.argument("mode", type=_SimulatorChoice())
@click.option(
    "--player", type=click.Choice(["idle", "casual", "expert"]), default="casual", show_default=True
)
@click.option("--level", type=click.IntRange(min=1), default=1, help="Which round, depth or night, from 1.")
@click.option("--seed", type=int, default=0, help="The first run's seed; each later run takes the next.")
@click.option("--runs", type=click.IntRange(min=1), default=1, show_default=True)
@json_option
@shared_options
def simulate(mode: str, player: str, level: int, seed: int, runs: int, as_json: bool) -> None:
    """Let a bot play without a window."""
    try:
        simulated = get_simulators()[mode](commands.load_content(), player, level, range(seed, seed + runs))
    except UnknownLevelError as error:
        raise click.BadParameter(str(error), param_hint="--level") from None
    except UnknownModeError as error:
        raise click.ClickException(f"{commands.get_content_directory()}: {error}") from None
    if as_json:
        commands.print_json(simulated.rows)
    else:
        print_text("\n".join(simulated.lines))


@main.command()
@click.argument("out", type=_PATH)
@click.option(
    "--against",
    metavar="DIR",
    type=click.Path(file_okay=False, path_type=Path),
    help="Older content to compare with: adds the Changes sheet.",
)
@click.option(
    "--runs",
    type=click.IntRange(1, 100_000),
    default=SimulationBudget.runs,
    show_default=True,
    help="Runs of the casual bot in each round.",
)
@click.option(
    "--hours",
    type=click.IntRange(1, 720),
    default=SimulationBudget.hours,
    show_default=True,
    help="Hours that each bot plays the Mine.",
)
@shared_options
def export(out: Path, against: Path | None, runs: int, hours: int) -> None:
    """Write the balance sheets: a workbook if OUT ends in .xlsx, or else a folder of CSV files.

    A file there that is not an untouched export is first copied to a backup name.
    """
    from orbkeeper_editor.balance.export import command as exporting
    from orbkeeper_editor.balance.export.progress_bar import show_progress_bar

    if format_error := exporting.find_format_error(out):
        raise click.BadParameter(format_error, param_hint="OUT")
    snapshot = commands.load_content()
    older = ContentLoader(get_content_types(), against).load() if against else None
    content_directory = commands.get_content_directory()
    budget = SimulationBudget(runs, hours)
    try:
        with show_progress_bar() as progress:
            result = exporting.export(
                snapshot,
                content_directory,
                out,
                modes=load_mode_sheets(),
                baseline_snapshot=older,
                budget=budget,
                progress=progress,
            )
    except exporting.SheetExportError as error:
        raise click.ClickException(str(error)) from None
    for line in result.describe_backups():
        print_text(line)
    print_text(f"Wrote {out}: {', '.join(result.sheet_names)}.")


@main.command("import")
@click.argument("file", type=_PATH)
@click.option("--apply", is_flag=True, help="Write the changes: all of them, or none.")
@click.option(
    "--conflicts",
    type=click.Choice(["sheet", "yaml"]),
    help="Whose value stands where both have changed since the export.",
)
@click.option("--no-effects", is_flag=True, help="Do not have the bots play the changes.")
@json_option
@shared_options
def import_(file: Path, apply: bool, conflicts: Side | None, no_effects: bool, as_json: bool) -> None:
    """List what an edited workbook, an inputs.csv or a folder that holds one would change."""
    from orbkeeper_editor.commands.import_sheet import run_import

    content_directory = commands.get_content_directory()
    run_import(file, content_directory, apply=apply, side=conflicts, simulate=not no_effects, as_json=as_json)
