"""Finds the value of one field that brings a bot to a milestone at a given time."""

import math
from collections.abc import Generator
from decimal import Decimal
from functools import partial
from typing import NamedTuple

from orbkeeper.content.scalars import parse_seconds
from orbkeeper.modes.mine.simulation.bot import DAY
from orbkeeper.simulation.clock import format_duration
from orbkeeper_editor.documents.edits import EditRejectedError
from orbkeeper_editor.documents.numeric_field import NumericField, format_decimal, round_significant
from orbkeeper_editor.jobs.job_queue import Job, JobQueue
from orbkeeper_editor.plugins.mine.model.effects import format_event_time
from orbkeeper_editor.plugins.mine.model.traces import CHECKPOINT_SECONDS, Version, run_trial

# In doublings of the current value: distances for bracketing, and offsets around the best result.
_BRACKET_DISTANCES = (0.5, 1, 2, 4, 8, 16, 32, 64, 128)
_REFINEMENT_OFFSETS = (0.015, 0.03, 0.06, 0.12, 0.25)
_MAX_BISECTIONS = 18


class Goal(NamedTuple):
    player: str
    milestone: str
    second: int

    @property
    def time_limit(self) -> int:
        """The simulated seconds allowed for each trial."""
        return next(
            (candidate for candidate in CHECKPOINT_SECONDS if candidate >= 2 * self.second + 120), DAY
        )

    def is_met(self, second: float) -> bool:
        """Allows a tolerance, because a bot's times change in discrete jumps."""
        return abs(second - self.second) <= max(1, 0.02 * self.second)


def parse_goal_time(text: str) -> int:
    try:
        second = parse_seconds(text)
    except ValueError:
        raise EditRejectedError("Type the time as 2:10, 1:30:00 or a number of seconds.") from None
    if not 1 <= second <= DAY:
        raise EditRejectedError("The time must be from 0:01 to 24:00:00, which is as long as the bots play.")
    return round(second)


class Search:
    """Yields values to try and receives the resulting times.

    Time need not be monotonic or continuous in the value.
    """

    def __init__(self, numeric_field: NumericField, second: int) -> None:
        self._field = numeric_field
        self._second = second
        # Infinite where the milestone was not reached.
        self.results: dict[Decimal, float] = {}
        self._doublings: dict[Decimal, float] = {}

    @property
    def best(self) -> Decimal:
        """The value whose time is nearest the goal. Ties go to the first tried."""
        return min(self.results, key=lambda value: abs(self.results[value] - self._second))

    def _measure_error(self, doublings: float) -> Generator[Decimal, float, float]:
        value = self._field.compute_dragged_value(doublings) if doublings else self._field.value
        assert value is not None
        if value not in self.results:
            self._doublings[value] = doublings
            self.results[value] = yield value
        return self.results[value] - self._second

    def generate_candidates(self) -> Generator[Decimal, float]:
        if not (error_seconds := (yield from self._measure_error(0))):
            return
        if ends := (yield from self._find_bracket(error_seconds > 0)):
            yield from self._bisect(*ends, error_seconds > 0)
        centre = self._doublings[self.best]
        for doublings in (
            centre + direction * candidate for candidate in _REFINEMENT_OFFSETS for direction in (1, -1)
        ):
            if ends and self.results[self.best] != self._second:
                yield from self._measure_error(doublings)
        yield from self._try_rounded_values()

    def _find_bracket(self, is_late: bool) -> Generator[Decimal, float, tuple[float, float] | None]:
        for near, far in zip((0, *_BRACKET_DISTANCES), _BRACKET_DISTANCES, strict=False):
            for direction in (1, -1):
                error_seconds = yield from self._measure_error(direction * far)
                if not error_seconds or (error_seconds > 0) != is_late:
                    return direction * near, direction * far
        return None

    def _bisect(self, near: float, far: float, is_late: bool) -> Generator[Decimal, float]:
        for _ in range(_MAX_BISECTIONS):
            if self.results[self.best] == self._second:
                return
            middle = (near + far) / 2
            error_seconds = yield from self._measure_error(middle)
            near, far = (middle, far) if (error_seconds > 0) == is_late else (near, middle)

    def _try_rounded_values(self) -> Generator[Decimal, float]:
        """Prefer 40,000 to 39,700 if its result is as good."""
        best = self.best
        field = self._field.field
        for value in (
            (round_significant(best, 1), round_significant(best, 2)) if self._doublings[best] else ()
        ):
            if (field.low or 0) <= value <= (field.high or value):
                second = self.results[value] if value in self.results else (yield value)
                self.results[value] = second
                if abs(second - self._second) <= abs(self.results[best] - self._second):
                    self.results = {value: second} | self.results
                    return


class GoalSeek:
    """Runs a Search on the worker, one trial per job, so that it can be cancelled between trials."""

    def __init__(self, jobs: JobQueue, version: Version, numeric_field: NumericField, goal: Goal) -> None:
        self._jobs = jobs
        self.version = version
        self.numeric_field = numeric_field
        self.goal = goal
        self.search = Search(numeric_field, goal.second)
        self.failure: str | None = None
        self._steps = self.search.generate_candidates()
        self._job: Job | None = self._submit_trial(next(self._steps))

    @property
    def is_running(self) -> bool:
        return self._job is not None

    @property
    def answer(self) -> tuple[Decimal, float]:
        """The best value so far, and its resulting time in seconds."""
        best = self.search.best
        return best, self.search.results[best]

    @property
    def failure_explanation(self) -> str:
        """Explains a search that ended without meeting its goal."""
        tried = self.search.results
        format_value = self.numeric_field.format_value
        goal = self.goal
        (value, second) = self.answer
        span = f"From {format_value(min(tried))} to {format_value(max(tried))}"
        if second == math.inf:
            return f"{span}, the bot is not there within {format_duration(goal.time_limit)}."
        if len(set(tried.values())) == 1:
            return f"This field does not move it. {span}, it stays at {format_event_time(second)}."
        beyond = [
            candidate for candidate in tried if (tried[candidate] > goal.second) != (second > goal.second)
        ]
        if not beyond:
            return (
                f"{span}, the {'soonest' if second > goal.second else 'latest'} "
                f"is {format_event_time(second)}."
            )
        ends = sorted([value, min(beyond, key=lambda candidate: abs(candidate - value))])
        times = [
            f"over {format_duration(goal.time_limit)}"
            if tried[candidate] == math.inf
            else format_event_time(tried[candidate])
            for candidate in ends
        ]
        low, high = map(format_value, ends)
        return f"The time jumps past it: {low} gives {times[0]}, and {high} gives {times[1]}."

    def _submit_trial(self, value: Decimal) -> Job:
        player, milestone, _ = self.goal
        work = partial(
            run_trial,
            self.version,
            self.numeric_field.path,
            format_decimal(value),
            player,
            milestone,
            self.goal.time_limit,
        )
        return self._jobs.submit(work)

    def update(self) -> None:
        if (job := self._job) and job.done:
            self._job = None
            self.failure = job.failure
            try:
                if not job.failure:
                    second = math.inf if job.result is None else job.result
                    self._job = self._submit_trial(self._steps.send(second))
            except StopIteration:
                pass

    def cancel(self) -> None:
        if self._job:
            self._job.cancelled = True
            self._job = None
