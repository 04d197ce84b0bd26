"""CPU and memory limits, so that a hang is reported and the run continues."""

import resource
import signal
import sys
import time
import traceback
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from unittest.mock import patch

from tests.stress.harness.result import StressResult


class CpuLimitExceeded(BaseException):
    """Not an `Exception`, which the code under test might catch."""


@dataclass
class CaseRunner:
    """Runs cases under a CPU time limit, and accumulates their count and faults in `result`."""

    result: StressResult
    cpu_limit_seconds: float
    max_cpu_seconds: float = 0

    @contextmanager
    def run_case(self, name: str) -> Iterator[None]:
        """Record any exception, numpy RuntimeWarning or unraisable exception in the block as a fault."""

        def stop(*_: object) -> None:
            raise CpuLimitExceeded(f"over {self.cpu_limit_seconds:g} s of processor time")

        swallowed: list[sys.UnraisableHookArgs] = []
        start_time, before = time.process_time(), signal.signal(signal.SIGVTALRM, stop)
        self.result.run_count += 1
        try:
            with (
                warnings.catch_warnings(action="error", category=RuntimeWarning),
                patch.object(sys, "unraisablehook", swallowed.append),
            ):
                signal.setitimer(signal.ITIMER_VIRTUAL, self.cpu_limit_seconds, 1)
                try:
                    yield
                finally:
                    signal.setitimer(signal.ITIMER_VIRTUAL, 0)
            if swallowed and (cause := swallowed[0].exc_value):
                raise cause
        except (Exception, CpuLimitExceeded) as error:
            frames = [
                each for each in traceback.extract_tb(error.__traceback__) if "orbkeeper" in each.filename
            ]
            where = " < ".join(
                f"{each.filename.rpartition('orbkeeper')[2]}:{each.lineno}" for each in frames[:-5:-1]
            )
            self.result.faults.append(f"{name}: {type(error).__name__}: {str(error)[:300]} {where}")
        finally:
            signal.signal(signal.SIGVTALRM, before)
        if (taken := time.process_time() - start_time) > self.max_cpu_seconds:
            self.max_cpu_seconds, self.result.measurements = (
                taken,
                f"slowest {taken:.1f} s of a cap of {self.cpu_limit_seconds:g}: {name[:70]}",
            )


def limit_memory(megabytes: int) -> None:
    """Limit the data segment to `megabytes` for the remaining lifetime of this process."""
    resource.setrlimit(resource.RLIMIT_DATA, (megabytes * 2**20,) * 2)
