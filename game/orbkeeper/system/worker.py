"""A worker process for CPU-bound jobs, which on a thread would hold the GIL and delay frames."""

import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future
lazy import multiprocessing
lazy from concurrent.futures import ProcessPoolExecutor


def reduce_gil_switch_interval() -> None:
    """A thread that calls numpy or a driver releases the GIL, and by default waits 5 ms to reacquire it."""
    sys.setswitchinterval(0.0005)


class Worker:
    """One process, which starts with the first job and restarts if it has died."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None

    def submit[**P, T](self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        try:
            return (self._pool or self._start_pool()).submit(job, *args, **kwargs)
        except BrokenExecutor:
            return self._start_pool().submit(job, *args, **kwargs)

    def _start_pool(self) -> ProcessPoolExecutor:
        # A fork would copy locks that the window's and the mixer's threads hold.
        context = multiprocessing.get_context("spawn")
        self._pool = ProcessPoolExecutor(1, context, initializer=_initialize_worker)
        return self._pool

    def stop(self) -> None:
        """Terminate the running job and cancel the queued ones, so that interpreter exit does not wait."""
        if pool := self._pool:
            self._pool = None
            # If the worker dies while it sends a result, the pool reads the rest until the pipe's write ends
            # are closed, which blocks interpreter exit. No public method closes this process's end.
            pool._result_queue._writer.close()  # type: ignore[attr-defined]
            pool.terminate_workers()


def _initialize_worker() -> None:
    # The parent handles Ctrl+C, and has scheduling priority.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
