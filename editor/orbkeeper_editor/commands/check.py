"""The `check` command and its text and JSON reports."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from orbkeeper.content.diagnostics import Diagnostic, SourceLocation
from orbkeeper.content.directories import list_yaml_files
from orbkeeper.content.loader import ContentLoader, validate_file
from orbkeeper.content.reader import ParseResult
from orbkeeper.content.snapshot import CompiledFile
from orbkeeper.persistence.achievements import Achievement, list_earnable_achievements
from orbkeeper.registry import get_content_types
from orbkeeper.system.terminal import escape_for_terminal
from orbkeeper_editor.plugin import LevelVerdict
from orbkeeper_editor.registry import get_plugin
lazy from orbkeeper_editor.documents.asset_validation import get_referenced_sprites, validate_assets


@dataclass
class Report:
    problems: list[Diagnostic] = field(default_factory=list)
    rounds: list[LevelVerdict] = field(default_factory=list)

    def to_json(self) -> dict[str, Any]:
        problems = [
            {
                "file": str(problem.path),
                **problem.location._asdict(),
                "severity": problem.severity,
                "message": problem.message,
            }
            for problem in self.problems
        ]
        return {"problems": problems, "rounds": [round_report.to_json() for round_report in self.rounds]}

    def add(self, problems: Iterable[Diagnostic], files: Iterable[CompiledFile]) -> None:
        self.problems += problems
        for file in files:
            if check_file := get_plugin(type(file.spec)).check_compiled_file:
                verdict, warnings = check_file(file)
                self.rounds.append(verdict)
                self.problems += warnings

    def add_simulation_warnings(
        self, root_file: ParseResult | None, achievements: tuple[Achievement, ...] = ()
    ) -> None:
        if not root_file or not root_file.spec:
            return
        if find_warnings := get_plugin(type(root_file.spec)).find_simulation_warnings:
            self.problems += find_warnings(root_file, achievements)


def check_paths(paths: Iterable[Path]) -> Report:
    report = Report()
    for path in dict.fromkeys(paths):
        # A directory of YAML files with no `rounds` subdirectory, such as `rounds` itself, is expanded to
        # those files.
        loose_files = list_yaml_files(path) if path.is_dir() and not (path / "rounds").is_dir() else []
        if path.is_dir() and not loose_files:
            snapshot = ContentLoader(get_content_types(), path).load()
            report.add(snapshot.diagnostics, snapshot.compiled_files)
            if (path / "assets").is_dir():
                report.problems += validate_assets(path / "assets", get_referenced_sprites(snapshot))
            for root_file in snapshot.root_files.values():
                report.add_simulation_warnings(root_file, list_earnable_achievements(snapshot))
            continue
        for checked in map(partial(validate_file, get_content_types()), loose_files or [path]):
            report.add(checked.diagnostics, [checked.compiled_file] if checked.compiled_file else [])
            report.add_simulation_warnings(checked.root_file)
    return report


def write_proofs(report: Report, directory: Path) -> None:
    """Write a replay for each no-hit round. What cannot be written becomes an error in the report."""
    try:
        directory.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        report.problems.append(
            Diagnostic(directory, SourceLocation(), f"Proofs cannot be written here: {error.strerror}.")
        )
        return
    owners: dict[str, Path] = {}
    for verdict in report.rounds:
        if not verdict.has_proof:
            continue
        target = directory / f"{verdict.path.stem}.replay"
        # Case-folded, because many file systems are case-insensitive.
        owner = owners.setdefault(target.name.casefold(), verdict.path)
        if owner.resolve() != verdict.path.resolve():
            fault_message = f"{target} is the proof of {owner}. Rename one of them, or check them apart."
        else:
            fault_message = verdict.write_proof(target)
        if fault_message:
            report.problems.append(
                Diagnostic(
                    verdict.path, SourceLocation(), f"This round's proof was not written. {fault_message}"
                )
            )


def print_report(report: Report) -> None:
    from rich.console import Console
    from rich.text import Text

    console = Console(soft_wrap=True, highlight=False)
    for problem in report.problems:
        location = f"{problem.path}:{problem.location.line}:{problem.location.column}: "
        style = "bold red" if problem.is_error else "bold yellow"
        message = escape_for_terminal(problem.message)
        console.print(Text.assemble(escape_for_terminal(location), (f"{problem.severity}: ", style), message))
    for verdict in report.rounds:
        console.print(Text(escape_for_terminal(str(verdict))))
    errors = sum(problem.is_error for problem in report.problems)
    console.print(
        f"Rounds read: {len(report.rounds)}. Errors: {errors}. Warnings: {len(report.problems) - errors}."
    )
