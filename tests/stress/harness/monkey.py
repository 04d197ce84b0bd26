"""The base of the random input (monkey) tests of both programs.

A seed reproduces the inputs only while reloads and worker results arrive in the same frames, so each fault
also lists the most recent inputs and file changes.
"""

import random
import shutil
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Container, Iterator, Mapping
from contextlib import AbstractContextManager
from functools import lru_cache
from itertools import count, takewhile
from pathlib import Path
from typing import Any
from unittest.mock import patch

from orbkeeper.content.directories import GAME_CONTENT
from orbkeeper.ui import fonts
from tests.stress.harness.content_mutator import ContentMutator
from tests.stress.harness.exception_recorder import ExceptionRecorder
from tests.stress.harness.result import StressResult

INPUTS_PER_SESSION = 2500
SIZES = ((1, 1), (2, 700), (900, 3), (333, 217), (641, 359))
BURST_LENGTHS = (1, 1, 1, 2, 3, 5, 8, 13)
STEPS_PER_SCREEN = 45
MUTATION_INTERVAL_STEPS = 50
RENDER_INTERVAL_STEPS = 400

# Each with its weight.
ActionWeights = Mapping[Callable[[], object], float]


class Monkey:
    """Sends random inputs. One input is a complete gesture: a key press, click, drag, scroll or resize."""

    standard_sizes: tuple[tuple[int, int], ...]

    def __init__(
        self, driver: Any, rng: random.Random, recorder: ExceptionRecorder, statistics: InputStatistics
    ) -> None:
        self.driver, self.window = driver, driver.window
        self.rng, self.recorder, self.statistics = rng, recorder, statistics
        self.window.set_minimum_size(1, 1)

    @property
    def action_weights(self) -> ActionWeights:
        raise NotImplementedError

    @property
    def burst_actions(self) -> Container[Callable[[], object]]:
        """The actions that repeat in bursts, with no frame between them."""
        raise NotImplementedError

    @property
    def screen_names(self) -> list[str]:
        """Every screen, view and dialog."""
        raise NotImplementedError

    @property
    def current_screen(self) -> str:
        raise NotImplementedError

    def navigate_to(self, screen_name: str) -> None:
        """Try to open `screen_name`. The current content may make it unreachable."""
        raise NotImplementedError

    def advance_time(self) -> None:
        raise NotImplementedError

    def mutate_content(self, mutator: ContentMutator) -> str:
        raise NotImplementedError

    def check_files(self) -> None:
        """Report each file that the program has left unreadable."""

    def log_event(self, text: str) -> None:
        self.recorder.recent_events.append(f"  on {self.current_screen}: {text}")

    def dispatch_event(self, event: str, *arguments: object) -> None:
        self.log_event(f"{event}{arguments}"[:100])
        # Straight to the handlers, as the event loop does.
        self.window._allow_dispatch_event = True
        self.window.dispatch_event(event, *arguments)

    def resize(self, size: tuple[int, int] | None = None) -> None:
        odd = self.rng.randint(1, 1600), self.rng.randint(1, 900)
        size = size or self.rng.choice((self.rng.choice(SIZES), odd, *self.standard_sizes))
        if not self.window.fullscreen and size != self.window.get_size():
            self.log_event(f"resized to {size}")
            self.window.set_size(*size)
            self.window.dispatch_events()

    def change_focus(self) -> None:
        self.dispatch_event(self.rng.choice(("on_deactivate", "on_hide", "on_expose")))
        self.advance_time()
        self.dispatch_event("on_show")
        self.dispatch_event("on_activate")

    def visit_least_tested_screen(self) -> None:
        """Navigate to the screen with the lowest sum of input count and navigation cost."""
        statistics = self.statistics
        screen_names = self.rng.sample(self.screen_names, len(self.screen_names))
        screen_name = min(
            screen_names, key=lambda each: statistics.inputs[each] + statistics.navigation_cost[each]
        )
        statistics.navigation_cost[screen_name] += STEPS_PER_SCREEN
        self.log_event(f"heading for {screen_name}")
        self.resize(self.standard_sizes[0])
        self.navigate_to(screen_name)

    def step(self) -> None:
        acts = self.action_weights
        act = self.rng.choices(list(acts), list(acts.values()))[0]
        for _ in range(self.rng.choice(BURST_LENGTHS) if act in self.burst_actions else 1):
            self.statistics.inputs[self.current_screen] += 1
            self.statistics.kinds[act.__name__.strip("_")] += 1
            act()
        self.advance_time()
        # Each new size has all its text drawn afresh, and in a tiny window little can be hit.
        if self.window.get_size() not in self.standard_sizes and self.rng.random() < 0.15:
            self.resize(self.standard_sizes[0])
        if self.rng.random() < 1 / RENDER_INTERVAL_STEPS:
            self.driver.render_frame()

    def send_inputs(
        self, input_count: int, mutator: ContentMutator | None, steps_per_screen: int = STEPS_PER_SCREEN
    ) -> None:
        end = self.statistics.inputs.total() + input_count
        for number in takewhile(lambda _: self.statistics.inputs.total() < end, count()):
            if number % steps_per_screen == 0:
                self.visit_least_tested_screen()
            if mutator and self.rng.random() < STEPS_PER_SCREEN / steps_per_screen / MUTATION_INTERVAL_STEPS:
                self.statistics.mutation_count += 1
                self.log_event(self.mutate_content(mutator))
            self.step()


class InputStatistics:
    def __init__(self) -> None:
        self.inputs: Counter[str] = Counter()
        self.navigation_cost: Counter[str] = Counter()
        self.kinds: Counter[str] = Counter()
        self.mutation_count = 0
        # Versions of the content that the program has had in use.
        self.content_version_count = 0


MonkeyFactory = Callable[
    [Path, random.Random, ExceptionRecorder, InputStatistics], AbstractContextManager[Monkey]
]


def run_sessions(
    program: str,
    monkey_factory: MonkeyFactory,
    content: Path,
    seed: int,
    input_count: int,
    inputs_per_session: int,
    steps_per_screen: int = STEPS_PER_SCREEN,
) -> tuple[StressResult, InputStatistics, list[str]]:
    """Send `input_count` inputs, restarting on a new copy of `content` every `inputs_per_session`."""
    recorder, statistics, screen_names, start_time = (
        ExceptionRecorder(),
        InputStatistics(),
        [],
        time.process_time(),
    )
    for session_index in range(2 * -(-input_count // inputs_per_session)):
        if (left := input_count - statistics.inputs.total()) <= 0:
            break
        rng = random.Random(f"{seed} {session_index}")
        reproduction = (
            f"test_random_{program}_input.py with --stress-seed {seed}, "
            f"from input {statistics.inputs.total():,}"
        )
        with tempfile.TemporaryDirectory() as temp_directory, recorder.record_exceptions(reproduction):
            # Deep enough that a search of the directories above finds nothing of anyone else's.
            directory = Path(
                shutil.copytree(content, Path(temp_directory, "deep", "down", "home", "content"))
            )
            with monkey_factory(directory.resolve(), rng, recorder, statistics) as monkey:
                screen_names = monkey.screen_names
                monkey.send_inputs(
                    min(inputs_per_session, left), ContentMutator(directory.resolve(), rng), steps_per_screen
                )
                monkey.check_files()
    fewest = min(screen_names, key=statistics.inputs.__getitem__, default="none")
    visited_count = sum(statistics.inputs[name] > 0 for name in screen_names)
    measured = (
        f"{visited_count} of {len(screen_names)} screens, "
        f"the fewest inputs at {fewest} ({statistics.inputs[fewest]:,}); "
        f"{statistics.mutation_count:,} file changes, {statistics.content_version_count:,} content versions; "
        f"{(time.process_time() - start_time) / 60:.1f} CPU-minutes; "
        + ", ".join(f"{count:,} {kind.replace('_', ' ')}" for kind, count in statistics.kinds.most_common())
    )
    description = f"Random inputs to the {program}, with its content changing"
    return (
        StressResult(description, statistics.inputs.total(), list(recorder.faults.values()), measured),
        statistics,
        screen_names,
    )


def run_on_all_screens(
    program: str, monkey_factory: MonkeyFactory, seed: int, input_count: int
) -> Iterator[StressResult]:
    # Each window has an atlas of its own, for which the same words would be drawn again.
    with patch.object(fonts, "render_run", lru_cache(maxsize=50_000)(fonts.render_run)):
        result, statistics, screen_names = run_sessions(
            program, monkey_factory, GAME_CONTENT, seed, input_count, INPUTS_PER_SESSION
        )
    result.faults += [
        f"No input reached {screen_name}. Again: seed {seed}"
        for screen_name in screen_names
        if not statistics.inputs[screen_name]
    ]
    yield result
