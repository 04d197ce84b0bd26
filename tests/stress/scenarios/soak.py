"""An hour in which the game goes round every place, while the editor edits and saves the same content.

`--soak-minutes` sets the duration. `--soak-cores` is the combined CPU budget of both programs.
"""

import json
import random
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module
from itertools import cycle
from pathlib import Path
from typing import Any

from orbkeeper.content.directories import GAME_CONTENT
from orbkeeper.content.hot_reload import WORKER_BYTES
from orbkeeper.registry import get_root_file_schemas
from tests.stress.harness import child_processes, resource_metrics
from tests.stress.harness.content_mutator import ContentMutator
from tests.stress.harness.editor_routes import NO_TAB
from tests.stress.harness.exception_recorder import ExceptionRecorder
from tests.stress.harness.monkey import InputStatistics, Monkey
from tests.stress.harness.result import StressResult

PROGRAMS = ("game", "editor")
# Steps at each place, and the places that the editor visits before it starts again from the first content.
STEPS_PER_SCREEN, REVERT_EVERY = 20, 6
PROGRESS_SECONDS = 300
# The game reads a file that ends with this in its worker.
PADDING = "\n" + "#" * WORKER_BYTES + "\n"


def _cycle_game_screens(monkey: Any, content: Path) -> Iterator[bool]:
    """Pauses for each sample, and says whether it can be compared with the others."""
    while True:
        # Chance alone would seldom give this worker a job.
        monkey.routes.request_perfect_run()
        for screen_name in monkey.screen_names:
            _visit_screen(monkey, screen_name)
            yield True


def _cycle_editor_views(monkey: Any, content: Path) -> Iterator[bool]:
    """Random edits alone would soon leave the game nothing but errors to reject."""
    from orbkeeper_editor.documents.document import SaveError

    mutator, editor, stems = (
        ContentMutator(content, monkey.rng),
        monkey.editor,
        cycle(["", *get_root_file_schemas()]),
    )
    for number, screen_name in enumerate(cycle(monkey.screen_names)):
        _visit_screen(monkey, screen_name)
        yield False
        monkey.routes.leave()
        if number % REVERT_EVERY == 0:
            mutator.restore_files()
            # Memory goes by how many tabs are open, and a leak shows when they are closed and opened again.
            monkey.routes.by_screen[NO_TAB]()
            monkey.driver.run_frames(2)
            monkey.driver.render_frame()
            yield True
        for document in editor.workspace.documents.values():
            if number % REVERT_EVERY == 0 or not document.validation.spec:
                document.sync_with_disk()
                document.resolve_conflict(keep_mine=False)
                document.replace_text("Revert", mutator.get_original_text(document.path) or document.text)
        monkey.routes.open(next(stems))
        if editor.tab:
            document = editor.tab.document
            document.replace_text(
                "Retune", mutator.replace_number(document.text)[0] + PADDING * (number % 5 == 0)
            )
            if not document.validation.spec:
                document.undo()
        with suppress(SaveError):
            editor.save_every_tab()
            monkey.statistics.mutation_count += 1
        monkey.driver.run_frames(1)


def _visit_screen(monkey: Monkey, screen_name: str) -> None:
    monkey.navigate_to(screen_name)
    for _ in range(STEPS_PER_SCREEN):
        monkey.step()
    monkey.resize(monkey.standard_sizes[0])
    monkey.driver.render_frame()


def run_child(program: str, directory: str, seed: str, seconds: str, cores: str) -> None:
    opened = import_module(f"tests.stress.scenarios.random_{program}_input").open_monkey
    go_round = _cycle_game_screens if program == "game" else _cycle_editor_views
    content, recorder, statistics = Path(directory), ExceptionRecorder(), InputStatistics()
    samples: list[resource_metrics.Sample] = []
    between: list[resource_metrics.Sample] = []
    start_time = told = time.monotonic()
    end = start_time + float(seconds)
    with (
        recorder.record_exceptions(f"the soak, seed {seed}"),
        opened(content, random.Random(seed), recorder, statistics) as monkey,
    ):
        for comparable in go_round(monkey, content):
            (samples if comparable else between).append(resource_metrics.take_sample(monkey.window.ctx))
            while (now := time.monotonic()) < min(
                start_time + resource_metrics.get_cpu_seconds() / float(cores), end
            ):
                time.sleep(0.1)
            if now >= end:
                break
            if comparable and now - told > min(PROGRESS_SECONDS, float(seconds) / 10):
                told = now
                held = ", ".join(f"{value:.0f} {name}" for name, value in [*samples[-1].items()][1:])
                print(
                    f"The {program} at {(now - start_time) / 60:.1f} minutes: {held}",
                    file=sys.stderr,
                    flush=True,
                )
        monkey.check_files()
    gauges, moved = (
        resource_metrics.check_stability(samples, between) if samples else ([], ["too few samples"])
    )
    done = (
        f"{statistics.mutation_count:,} saves"
        if program == "editor"
        else f"{statistics.content_version_count:,} reloads"
    )
    row = StressResult(
        f"Inputs to the {program} in a soak of {(time.monotonic() - start_time) / 60:.0f} minutes",
        statistics.inputs.total(),
        [*recorder.faults.values(), *(f"The {program} is not flat: {each}" for each in moved)],
        f"{len(samples):,} samples, {len(statistics.inputs)} places, {done}; {', '.join(gauges)}",
    )
    print(json.dumps(vars(row)))


def run_soak(seed: int, seconds: float, cores: float) -> Iterator[StressResult]:
    with tempfile.TemporaryDirectory() as temp_directory:
        home = Path(temp_directory, "deep", "down", "home").resolve()
        content = shutil.copytree(GAME_CONTENT, home / "content")
        environment = child_processes.build_environment(home.parent) | {"ALSOFT_DRIVERS": "null"}
        commands = [
            child_processes.build_command("soak", program, content, seed, seconds, cores / 2)
            for program in PROGRAMS
        ]
        processes = [
            subprocess.Popen(command, stdout=subprocess.PIPE, env=environment) for command in commands
        ]
        for program, process in zip(PROGRAMS, processes, strict=True):
            output = process.communicate()[0].splitlines()
            ended = StressResult(
                f"A soak of the {program}", 0, [f"It ended with status {process.returncode}"]
            )
            yield ended if process.returncode else StressResult(**json.loads(output[-1]))


def run_full(seed: int, minutes: float, cores: float) -> Iterator[StressResult]:
    return run_soak(seed, 60 * minutes, cores)
