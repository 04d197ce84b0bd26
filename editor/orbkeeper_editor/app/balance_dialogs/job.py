"""A cancellable job in a separate process, with progress reports."""

import signal
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from orbkeeper_editor.balance.budget import ProgressCallback

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

# Yields its results, and saves nothing before it has reported a progress of 1.
Work = Callable[[ProgressCallback], Iterable[object]]
REPORT_INTERVAL_SECONDS = 0.05


class Failure(NamedTuple):
    message: str


class _Progress(NamedTuple):
    fraction: float
    activity: str


class ProcessJob:
    def __init__(self, work: Work) -> None:
        # Imported lazily, to keep start-up fast.
        import multiprocessing

        # A fork would copy the state of the window and mixer threads at an arbitrary point.
        context = multiprocessing.get_context("spawn")
        self._pipe, child_pipe = context.Pipe()
        self._process = context.Process(target=_run_work, args=(work, child_pipe), daemon=True)
        self._process.start()
        child_pipe.close()
        self.is_running = True
        self.fraction_done = 0.0
        self.activity = "Starting"

    def poll(self) -> list[object]:
        """Return the results and failures received since the last call."""
        results: list[object] = []
        try:
            while self.is_running and self._pipe.poll():
                message = self._pipe.recv()
                if isinstance(message, _Progress):
                    self.fraction_done, self.activity = message
                    if self.fraction_done >= 1:
                        self._pipe.send("Go on and save.")
                elif message is None:
                    self._terminate()
                else:
                    results.append(message)
        except EOFError, OSError:
            self._terminate()
            results.append(Failure("The work stopped unexpectedly. The computer may be short of memory."))
        return results

    def stop(self) -> list[object]:
        """Wait for a job that has begun saving, so that no temporary file remains. Otherwise terminate it."""
        results = []
        while self.is_running and self.fraction_done >= 1:
            # On Windows, even polling a broken pipe raises. `poll` reports it.
            with suppress(OSError):
                self._pipe.poll(1)
            results += self.poll()
        if self.is_running:
            self._terminate()
        return results

    def _terminate(self) -> None:
        self.is_running = False
        self._process.kill()
        self._process.join()
        self._pipe.close()


def _run_work(work: Work, pipe: Connection) -> None:
    # The editor process handles Ctrl+C.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    due = 0.0

    def report(fraction: float, activity: str) -> None:
        nonlocal due
        if fraction >= 1 or time.monotonic() >= due:
            due = time.monotonic() + REPORT_INTERVAL_SECONDS
            pipe.send(_Progress(fraction, activity))
        if fraction >= 1:
            pipe.recv()

    # The pipe breaks if the editor exits, which ends the work.
    with suppress(EOFError, ConnectionError):
        try:
            for result in work(report):
                pipe.send(result)
        except Exception as error:
            pipe.send(Failure(f"The work failed: {error!r}."))
            raise
        pipe.send(None)
