"""A bot that plays the whole journey from a new profile, by playing the mode that each goal leads to."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from orbkeeper.content.snapshot import ContentSnapshot
from orbkeeper.journey.bot_runner import JourneyBotRunner
from orbkeeper.journey.rules import GoalMet, Journey
from orbkeeper.journey.schema import Chapter, Goal, JourneyFile
from orbkeeper.journey.steps import find_next_step
from orbkeeper.mode_progress import ProgressByMode, Step
from orbkeeper.persistence.achievements import Achievement
from orbkeeper.persistence.save import Save

# Targets for a new player: the time to visit every mode, and the range of times to finish.
ALL_MODES_TARGET_SECONDS = 15 * 60
COMPLETION_TARGET_SECONDS = (60 * 60, 120 * 60)
# Estimated time spent on a cutscene shot, and on a chapter's card.
SHOT_SECONDS = 7
CHAPTER_CARD_SECONDS = 12
# The bot abandons a goal after this time, or this many consecutive losses.
GOAL_TIMEOUT_SECONDS = 3600
MAX_CONSECUTIVE_LOSSES = 30
# After MIN_ATTEMPT_SECONDS, it also gives up if RATE_MARGIN times its rate would not reach a count in time.
MIN_ATTEMPT_SECONDS = 300
RATE_MARGIN = 4


class GoalResult(NamedTuple):
    """The bot's attempt at one goal. The amounts are totals at its end."""

    chapter: Chapter
    goal: Goal
    start_seconds: float
    end_seconds: float
    met: bool
    # Rounds, nights, cliffs and stages.
    attempts: int
    losses: int
    mined: int
    nebulite: int
    relics: int


@dataclass
class JourneyResult:
    save: Save
    won: bool = False
    seconds: float = 0.0
    # In the order met. A goal that was met while pursuing another has zero duration.
    goal_results: list[GoalResult] = field(default_factory=list)
    # By mode id: the time of the first visit, and the total time spent there.
    first_visit_seconds: dict[str, float] = field(default_factory=dict)
    seconds_by_mode: Counter[str] = field(default_factory=Counter)
    # By chapter's id: the save as that chapter began.
    saves: dict[str, Save] = field(default_factory=dict)
    first_dig_seconds: float | None = None

    @property
    def all_modes_seconds(self) -> float:
        """The time of the last first visit to a mode, in seconds."""
        return max(
            (second for mode_id, second in self.first_visit_seconds.items() if mode_id != "tree"), default=0
        )


class JourneyBot:
    def __init__(
        self,
        modes: ProgressByMode,
        spec: JourneyFile,
        snapshot: ContentSnapshot,
        achievements: tuple[Achievement, ...],
        player: str,
        seed: int,
    ) -> None:
        self.result = JourneyResult(Save(name="Bot"))
        self.journey = Journey(modes, spec, snapshot, self.result.save)
        self._runner = JourneyBotRunner(modes, snapshot, achievements, self.result.save, player, seed)

    def play_goals(self) -> Iterator[GoalResult]:
        """Yield each goal's result as it ends, so that the caller can show progress or stop."""
        result = self.result
        journey = self.journey
        runner = self._runner
        runner.advance_time(SHOT_SECONDS * len(journey.spec.opening))
        start_seconds = 0.0
        attempts = losses = consecutive_losses = 0
        while (chapter := journey.chapter) and (goal := journey.current_goal):
            if chapter.id not in result.saves:
                result.saves[chapter.id] = result.save.model_copy(deep=True)
            if (won := self._play_step(find_next_step(journey, goal))) is not None:
                attempts += 1
                losses += not won
                consecutive_losses = 0 if won else consecutive_losses + 1
            for met_goal in self._collect_met_goals():
                if met_goal is goal:
                    yield self._record_goal_result(goal, start_seconds, True, attempts, losses)
                else:
                    yield self._record_goal_result(met_goal, runner.seconds, True, 0, 0)
            if journey.current_goal is not goal:
                start_seconds = runner.seconds
                attempts = losses = consecutive_losses = 0
            elif consecutive_losses >= MAX_CONSECUTIVE_LOSSES or self._should_give_up(
                goal, runner.seconds - start_seconds
            ):
                yield self._record_goal_result(goal, start_seconds, False, attempts, losses)
                return
        result.won = journey.is_finished

    def _should_give_up(self, goal: Goal, seconds: float) -> bool:
        if seconds >= GOAL_TIMEOUT_SECONDS:
            return True
        if seconds < MIN_ATTEMPT_SECONDS or self.journey.modes[goal.mode_id].has_exponential_counters:
            return False
        current, target = self.journey.get_progress(goal)
        return (current + 1) * RATE_MARGIN * GOAL_TIMEOUT_SECONDS < target * int(seconds)

    def _play_step(self, step: Step) -> bool | None:
        result = self.result
        start_seconds = self._runner.seconds
        result.first_visit_seconds.setdefault(step.mode_id, start_seconds)
        won = self._runner.play_step(step)
        result.seconds_by_mode[step.mode_id] += round(self._runner.seconds - start_seconds)
        if result.first_dig_seconds is None and result.save.mine.depth:
            result.first_dig_seconds = self._runner.seconds
        return won

    def _collect_met_goals(self) -> list[Goal]:
        events = self.journey.advance()
        goals = [event.goal for event in events if isinstance(event, GoalMet)]
        # It reads each chapter's card as it comes.
        self.result.save.journey.told = list(self.result.save.journey.chapters)
        self._runner.advance_time(CHAPTER_CARD_SECONDS * (len(events) - len(goals)))
        return goals

    def _record_goal_result(
        self, goal: Goal, start_seconds: float, met: bool, attempts: int, losses: int
    ) -> GoalResult:
        result = self.result
        save = self.result.save
        result.seconds = self._runner.seconds
        chapter = next(candidate for candidate in self.journey.chapters if goal in candidate.goals)
        totals = (save.counters.get(key, 0) for key in ("mine.mined", "outpost.nebulite", "relics"))
        result.goal_results.append(
            GoalResult(chapter, goal, start_seconds, result.seconds, met, attempts, losses, *totals)
        )
        return result.goal_results[-1]


def simulate_journey(
    modes: ProgressByMode,
    spec: JourneyFile,
    snapshot: ContentSnapshot,
    achievements: tuple[Achievement, ...],
    player: str,
    seed: int = 0,
) -> JourneyResult:
    bot = JourneyBot(modes, spec, snapshot, achievements, player, seed)
    for _ in bot.play_goals():
        pass
    return bot.result
