"""A long job's progress, on a terminal."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from orbkeeper_editor.balance.budget import ProgressCallback, ignore_progress


@contextmanager
def show_progress_bar() -> Iterator[ProgressCallback]:
    """Show a progress bar on standard error, if that is a terminal."""
    # Under pythonw on Windows, sys.stderr is None.
    if sys.stderr is None or not sys.stderr.isatty():
        yield ignore_progress
        return
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn

    from orbkeeper_editor.balance.tables import make_printable

    description_column = TextColumn("{task.description}", markup=False)
    columns = (BarColumn(), TaskProgressColumn(), TimeElapsedColumn(), description_column)
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("", total=1)
        yield lambda done, doing: bar.update(task, completed=done, description=make_printable(doing))
