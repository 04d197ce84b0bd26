"""Use valid content with extreme values in every field in the game, the editor and the export."""

import random
import tempfile
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from contextlib import ExitStack
from pathlib import Path
from typing import Any
from unittest.mock import patch

from orbkeeper.content.loader import ContentLoader
from orbkeeper.content.yaml.composer import parse_yaml
from orbkeeper.content.yaml.nodes import Mapping, Sequence
from orbkeeper.modes.trials.metadata import get_microgame_metadata
from orbkeeper.registry import get_content_types
from orbkeeper.system.worker import Worker
from orbkeeper_editor.balance.export.command import SimulationBudget, export
from orbkeeper_editor.commands import check
from orbkeeper_editor.jobs import sampling
from orbkeeper_editor.plugins.journey.model import simulator
from orbkeeper_editor.plugins.mine import plugin as mine_plugin
from orbkeeper_editor.registry import load_mode_sheets
from tests.stress.harness import extreme_game
from tests.stress.harness.extreme_cases import (
    MODELS,
    ROUND,
    Case,
    create_microgame_case,
    create_mixed_case,
    generate_single_field_cases,
    list_boundary_combinations,
    load_base_case,
)
from tests.stress.harness.resource_limits import CaseRunner, limit_memory
from tests.stress.harness.result import StressResult
from tests.support.editor_driver import EditorDriver
from tests.support.game_driver import GameDriver

# Seconds of processor time for one case. A Mine whose income runs away takes tens, before its bots stop.
CPU_LIMIT_SECONDS = 120
MIXED_CASE_COUNT = 40
# What a file is exported with. With all the others, the journey's bot would play every mode each time.
_REQUIRED_FILES = {"tree": "outpost", "outpost": "tree", "achievements": "mine"}


def run_full(seed: int) -> Iterator[StressResult]:
    limit_memory(4000)
    cases = [case for file in MODELS for case in generate_single_field_cases(file)]
    cases += [
        create_mixed_case(file, seed * 1000 + number) for file in MODELS for number in range(MIXED_CASE_COUNT)
    ]
    cases += generate_microgame_cases(seed)
    for use in (check_export, check_game, check_editor):
        with tempfile.TemporaryDirectory() as temp_directory:
            yield use(cases, Path(temp_directory))


def generate_microgame_cases(seed: int) -> Iterator[Case]:
    """Each game with its numbers all least, all most, and at two other corners."""
    rng = random.Random(seed)
    for game in get_microgame_metadata():
        minimum, *mixed, maximum = list_boundary_combinations(game)
        for numbers in (minimum, maximum, *rng.sample(mixed, 2)):
            yield create_microgame_case(game, numbers, rng.choice((60, 200, 200)))


def check_export(cases: Iterable[Case], temp_directory: Path, cap: float = CPU_LIMIT_SECONDS) -> StressResult:
    runner, directory = (
        CaseRunner(StressResult("Extreme content through `check` and `export`, with their bots"), cap),
        temp_directory / "content",
    )
    for case in cases:
        file = case.changed[0]
        expected = MODELS if file == "journey" else (ROUND, file, _REQUIRED_FILES.get(file))
        Case(case.name, {k: v for k, v in case.files.items() if k in expected}, ()).write(directory)
        with runner.run_case(case.name):
            # The export has the Mine's bots play the very day that `check` would.
            with patch.object(mine_plugin, "find_pacing_warnings", lambda *_: ()):
                check.check_paths([directory])
            export(
                ContentLoader(get_content_types(), directory).load(),
                directory,
                temp_directory / "sheets.xlsx",
                budget=SimulationBudget(runs=1, hours=1),
                modes=load_mode_sheets(),
            )
    return runner.result


def check_game(cases: Iterable[Case], temp_directory: Path, cap: float = CPU_LIMIT_SECONDS) -> StressResult:
    runner = CaseRunner(
        StressResult("Extreme content reloaded into the game, and played on its screens"), cap
    )
    load_base_case().write(temp_directory / "content")
    loader = ContentLoader(get_content_types(), temp_directory / "cases")
    with (
        patch.object(GameDriver, "is_rendering", False),
        GameDriver(temp_directory / "content", temp_directory / "saves") as driver,
    ):
        for case in cases:
            case.write(loader.directory)
            with runner.run_case(case.name):
                extreme_game.visit(driver, loader.load(), case.changed[0])
    return runner.result


def _submit_synchronously(_: Worker, job: Callable[..., Any], *arguments: Any) -> Future[Any]:
    """In this process, so that a job's errors are seen and its time is counted."""
    done: Future[Any] = Future()
    done.set_result(job(*arguments))
    return done


def check_editor(cases: Iterable[Case], temp_directory: Path, cap: float = CPU_LIMIT_SECONDS) -> StressResult:
    runner = CaseRunner(StressResult("Extreme content in the editor's tabs, with their bots and charts"), cap)
    directory, driver = temp_directory.resolve() / "content", None
    with (
        patch.object(EditorDriver, "is_rendering", False),
        patch.object(Worker, "submit", _submit_synchronously),
        patch.object(sampling, "TIME_SLICE_SECONDS", 0),
        patch.object(simulator, "TIME_SLICE_SECONDS", 0),
        ExitStack() as window,
    ):
        for case in cases:
            if not driver:
                load_base_case().write(directory)
                driver = window.enter_context(EditorDriver(directory))
            faults = len(runner.result.faults)
            with runner.run_case(case.name):
                _open_case(driver, case, directory)
            # Dear ImGui cannot go on from the middle of a frame.
            if len(runner.result.faults) > faults:
                window.close()
                driver = None
    return runner.result


def _open_case(driver: EditorDriver, case: Case, directory: Path) -> None:
    editor, file = driver.editor, directory / f"{case.changed[0]}.yaml"
    case.write(directory)
    for document in editor.workspace.documents.values():
        document.sync_with_disk()
    editor.workspace.overview.invalidate()
    editor.open(
        file
        if file.exists()
        else directory / "journey.yaml"
        if "journey" in case.files
        else directory / "mine.yaml"
    )
    editor.update(1 / 60)
    # Each of the first few items of each list, and each group, as a click on a problem would select it.
    root = parse_yaml(editor.tab.document.text)
    assert isinstance(root, Mapping)
    for node in root.values.values():
        for item in node.items[:4] if isinstance(node, Sequence) else [node] * isinstance(node, Mapping):
            editor.tab.go_to(item.location)
            editor.update(1 / 60)
            driver.window.dispatch_event_now("on_draw")
    driver.window.dispatch_event_now("on_draw")
