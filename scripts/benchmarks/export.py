"""An export of the shipped content whose bots and proofs are cached, against the first."""

import os
import tempfile
from pathlib import Path

from orbkeeper.content.loader import ContentLoader
from orbkeeper.registry import get_content_types
from orbkeeper_editor.balance.export.command import export
from orbkeeper_editor.registry import load_mode_sheets
from scripts.benchmarks._content import CONTENT
from scripts.benchmarks._timing import Row, measure_milliseconds


def run_benchmark() -> list[Row]:
    with tempfile.TemporaryDirectory() as temp_directory:
        os.environ["XDG_CACHE_HOME"] = temp_directory
        snapshot = ContentLoader(get_content_types(), CONTENT).load()

        def export_workbook() -> None:
            export(snapshot, CONTENT, Path(temp_directory) / "balance.xlsx", modes=load_mode_sheets())

        first = measure_milliseconds(export_workbook)
        repeated = measure_milliseconds(export_workbook)
    return [("Workbook with cached bots and proofs, against the first, ms", repeated, first, ">=", 3)]
