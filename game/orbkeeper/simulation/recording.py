"""Records and replays a run's inputs, for any mode."""

from collections.abc import Iterator
from typing import Protocol

from orbkeeper.simulation.replay import CHECKSUM_INTERVAL_TICKS, Outcome, Replay, Result

InputRecord = list[float | None]


class Run(Protocol):
    @property
    def tick(self) -> int: ...
    @property
    def hits(self) -> int: ...
    @property
    def outcome(self) -> Outcome | None: ...
    def compute_checksum(self) -> int: ...


def get_run_result(run: Run) -> Result:
    return Result(outcome=run.outcome or "lost", hits=run.hits, ticks=max(run.tick, 0))


class InputRecorder:
    def __init__(self, idle_record: InputRecord) -> None:
        self.inputs: list[tuple[int, InputRecord]] = []
        self.checksums: list[int] = []
        self._last_record = idle_record

    def record_tick(self, run: Run, record: InputRecord) -> None:
        """Call after each step, with the input of that step."""
        if record != self._last_record:
            self._last_record = record
            self.inputs.append((run.tick, record))
        if run.tick % CHECKSUM_INTERVAL_TICKS == 0:
            self.checksums.append(run.compute_checksum())


class ReplayPlayer[Content]:
    """Base class of every mode's replay playback."""

    def __init__(
        self, replay: Replay, idle_record: InputRecord, reloads: list[Content], compare: bool = True
    ) -> None:
        """`reloads` holds the parsed content of each of `replay.reloads`, or is empty to ignore them."""
        self.replay = replay
        # Whether the run has stopped matching the one recorded.
        self.diverged = False
        self._should_compare = compare
        self._records = dict(replay.inputs)
        self._record = idle_record
        self._reloads = [(tick, content) for (tick, _), content in zip(replay.reloads, reloads, strict=False)]
        self._reloads.reverse()
        self._checksums = iter(replay.checksums)

    @property
    def run(self) -> Run:
        raise NotImplementedError

    @property
    def is_over(self) -> bool:
        return self.run.outcome is not None

    def step(self) -> object:
        raise NotImplementedError

    def finish(self) -> Result:
        """Step to the end of the run, and return its result."""
        while not self.is_over:
            self.step()
        return get_run_result(self.run)

    def _pop_due_reloads(self) -> Iterator[Content]:
        while self._reloads and self._reloads[-1][0] <= self.run.tick:
            yield self._reloads.pop()[1]

    def _read_next_record(self) -> InputRecord:
        self._record = self._records.get(self.run.tick + 1, self._record)
        return self._record

    def _detect_divergence(self) -> None:
        if self._should_compare and self.run.tick % CHECKSUM_INTERVAL_TICKS == 0:
            self.diverged |= next(self._checksums, None) != self.run.compute_checksum()
        if self._should_compare and self.is_over:
            self.diverged |= get_run_result(self.run) != self.replay.result
