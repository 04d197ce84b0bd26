"""Record exceptions from any thread or worker, with the steps to reproduce them."""

import sys
import threading
import traceback
from collections import deque
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, Future
from contextlib import contextmanager
from typing import Any
from unittest.mock import patch


def find_leaf_subclasses(base: type) -> set[type]:
    """Return the product's subclasses of `base` that have no subclass of their own."""
    built_on: list[type] = base.__subclasses__()
    own = [each for each in built_on if each.__module__.startswith("orbkeeper")]
    return {leaf for each in own for leaf in find_leaf_subclasses(each)} if own else {base}


class ExceptionRecorder:
    def __init__(self) -> None:
        # By where each was raised, so that a fault met again is told once.
        self.faults: dict[str, str] = {}
        self.recent_events: deque[str] = deque(maxlen=16)
        self.reproduction = ""

    def report(self, description: str, details: str = "") -> None:
        if description not in self.faults:
            self.faults[description] = "\n".join(
                [description, f"Again: {self.reproduction}, after", *list(self.recent_events), details]
            )
            # A long run should not keep it to itself until the end.
            print(f"Fault: {description}. Again: {self.reproduction}", file=sys.stderr, flush=True)

    def record_exception(self, error: BaseException | None) -> None:
        if error:
            last = traceback.extract_tb(error.__traceback__)[-1:]
            where = f"in {last[0].name}, line {last[0].lineno}" if last else f"from a worker: {error}"
            self.report(f"{type(error).__name__} {where}", "".join(traceback.format_exception(error)))

    @contextmanager
    def record_exceptions(self, reproduction: str) -> Iterator[None]:
        """Record exceptions from all threads and futures. One on this thread also ends the block."""
        self.reproduction, set_exception = reproduction, Future.set_exception
        self.recent_events.clear()

        def report_failure(future: Future[Any], error: BaseException) -> None:
            # Stopping a worker breaks its pool on purpose.
            if not isinstance(error, BrokenExecutor):
                self.record_exception(error)
            set_exception(future, error)

        with (
            patch.object(Future, "set_exception", report_failure),
            patch.object(threading, "excepthook", lambda raised: self.record_exception(raised.exc_value)),
            patch.object(sys, "unraisablehook", lambda raised: self.record_exception(raised.exc_value)),
        ):
            try:
                yield
            except Exception as error:
                self.record_exception(error)
