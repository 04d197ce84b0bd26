"""Slow checks of content files, which run in the background and restart after each edit."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from dataclasses import dataclass, field
from enum import IntEnum, auto
from functools import partial
from pathlib import Path
from typing import Any, ClassVar, NamedTuple

from orbkeeper.content.diagnostics import Diagnostic
from orbkeeper_editor.jobs.job_queue import Job, JobQueue

ABORT_TIMEOUT_SECONDS = 1.0


class Priority(IntEnum):
    """Steps with a lower value run first."""

    ACTIVE_FILE = auto()
    OTHER_FILE = auto()
    STATISTICS = auto()


class CheckStep(NamedTuple):
    priority: Priority
    # Runs in the worker process, so it must be picklable.
    work: Callable[[], Any]
    on_result: Callable[[Any], None]


@dataclass(eq=False)
class BackgroundCheck[V: Hashable]:
    """The results so far for one version of a file."""

    # Whether the previous version's problems stay listed until this one has its own, to prevent flicker.
    keeps_previous_problems: ClassVar[bool] = False

    # Every input of the check.
    data: V
    problems: list[Diagnostic] = field(default_factory=list)
    failure: str | None = None

    def get_next_step(self, file_path: Path, is_active: bool) -> CheckStep | None:
        """Return the remaining work with the highest priority. `is_active` is true for the active tab."""
        raise NotImplementedError


class CheckRequest(NamedTuple):
    check_type: type[BackgroundCheck[Any]]
    data: Hashable


class BackgroundChecks:
    def __init__(self) -> None:
        self.by_path: dict[Path, BackgroundCheck[Any]] = {}
        # Separate from the tabs' queue, so that no simulation delays the verdict after an edit.
        self._jobs = JobQueue(ABORT_TIMEOUT_SECONDS, ABORT_TIMEOUT_SECONDS)

    @property
    def is_busy(self) -> bool:
        return self._jobs.is_busy

    @property
    def problems(self) -> list[Diagnostic]:
        return [problem for check in self.by_path.values() for problem in check.problems]

    def update(
        self, requests: Mapping[Path, CheckRequest], active_path: Path | None, is_paused: bool = False
    ) -> None:
        """Call every frame. Never blocks, and starts no job while `is_paused`."""
        self.by_path = {path: self._get_or_create_check(path, request) for path, request in requests.items()}
        self._jobs.update(() if is_paused else self._generate_jobs(active_path))

    def _get_or_create_check(self, file_path: Path, request: CheckRequest) -> BackgroundCheck[Any]:
        previous = self.by_path.get(file_path)
        if previous and previous.data == request.data:
            return previous
        check = request.check_type(request.data)
        if previous and check.keeps_previous_problems:
            check.problems = previous.problems
        return check

    def _generate_jobs(self, active_path: Path | None) -> Iterator[Job]:
        steps = [
            (check, step)
            for path, check in self.by_path.items()
            if not check.failure and (step := check.get_next_step(path, path == active_path))
        ]
        for check, step in sorted(steps, key=lambda entry: entry[1].priority):
            yield Job(step.work, partial(_store_result, check, step), partial(self._is_obsolete, check))

    def _is_obsolete(self, check: BackgroundCheck[Any]) -> bool:
        return check not in self.by_path.values()

    def close(self) -> None:
        self._jobs.close()


def _store_result(check: BackgroundCheck[Any], step: CheckStep, job: Job) -> None:
    if job.has_crashed:
        check.failure = "Its process keeps being stopped, perhaps for want of memory."
    elif job.failure:
        check.failure = job.failure
    else:
        step.on_result(job.result)
