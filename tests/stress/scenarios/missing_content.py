"""Simulate the journey with one content file missing, or one list reduced to one item or none."""

import json
from collections.abc import Iterator
from pathlib import Path

from orbkeeper.content.loader import ContentLoader
from orbkeeper.journey.bot import simulate_journey
from orbkeeper.journey.schema import JourneyFile
from orbkeeper.persistence.achievements import list_earnable_achievements
from orbkeeper.registry import get_content_types, get_mode_progress, get_root_file_schemas
from orbkeeper_editor.documents.source import Source
from tests.stress.harness.game_setup import copy_shipped_content
from tests.stress.harness.resource_limits import CaseRunner
from tests.stress.harness.result import StressResult


def _generate_reduced_files(file: Path) -> Iterator[tuple[str, str | None]]:
    values = Source(file.read_bytes()).values
    yield f"no {file.name}", None
    for key, rows in values.items():
        for kept in (0, 1) if isinstance(rows, list) else ():
            yield f"{file.name} with {kept} {key}", json.dumps(values | {key: rows[:kept]})


def run_full(seed: int) -> Iterator[StressResult]:
    runner = CaseRunner(StressResult("The journey with a file or a list missing"), 120)
    with copy_shipped_content() as content:
        for file in (content / f"{stem}.yaml" for stem in get_root_file_schemas() if stem != "journey"):
            whole = file.read_bytes()
            for name, text in list(_generate_reduced_files(file)):
                file.write_text(text) if text else file.unlink()
                snapshot = ContentLoader(get_content_types(), content).load()
                if snapshot.get(JourneyFile) and not snapshot.errors:
                    with runner.run_case(name):
                        simulate_journey(
                            get_mode_progress(),
                            snapshot.get(JourneyFile),
                            snapshot,
                            list_earnable_achievements(snapshot),
                            "casual",
                            seed,
                        )
            file.write_bytes(whole)
    yield runner.result
