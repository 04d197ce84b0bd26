"""A profile's journey progress and chapter rewards."""

from collections.abc import Iterable
from dataclasses import dataclass

from orbkeeper.content.schema import Named
from orbkeeper.content.snapshot import ContentSnapshot, Level
from orbkeeper.journey.schema import Chapter, Goal, JourneyFile
from orbkeeper.journey.validation import check_goal_reachable, find_unlocking_chapter_index
from orbkeeper.mode_progress import ProgressByMode
from orbkeeper.persistence.amounts import MAX_AMOUNT
from orbkeeper.persistence.records import update_relic_counters
from orbkeeper.persistence.save import Save

# After this many consecutive losses, the chapter's other goals are offered first.
LOSSES_BEFORE_DEFERRAL = 2


@dataclass(frozen=True)
class GoalMet:
    goal: Goal


@dataclass(frozen=True)
class ChapterCompleted:
    chapter: Chapter


Event = GoalMet | ChapterCompleted


def _migrate_renamed_ids(items: Iterable[Named], saved_ids: list[str]) -> None:
    """Add each renamed item's current id to `saved_ids`, so that its `was` can later be removed."""
    known_ids = set(saved_ids)
    saved_ids += [item.id for item in items if item.id not in known_ids and known_ids & {*item.was}]


class Journey:
    """All persistent state is in `save` and only grows, so selling or refunding cannot undo a goal."""

    def __init__(
        self, modes: ProgressByMode, spec: JourneyFile, snapshot: ContentSnapshot, save: Save
    ) -> None:
        self.modes = modes
        self.spec = spec
        self.snapshot = snapshot
        self.save = save
        self._goals = {
            chapter.id: tuple(
                goal for goal in chapter.goals if not check_goal_reachable(modes, spec, snapshot, index, goal)
            )
            for index, chapter in enumerate(spec.chapters)
        }
        # The mode and ids of each level goal. Precomputed, because they are read every frame.
        self._levels = {
            goal.id: (goal.mode_id, level.ids)
            for goals in self._goals.values()
            for goal in goals
            if goal.level and (level := snapshot.find_level(*goal.level))
        }
        journey_save = save.journey
        _migrate_renamed_ids(spec.chapters, journey_save.chapters)
        _migrate_renamed_ids(spec.chapters, journey_save.told)
        _migrate_renamed_ids(
            (goal for chapter_spec in spec.chapters for goal in chapter_spec.goals), journey_save.goals
        )
        self.chapters = tuple(
            chapter_spec
            for chapter_spec in spec.chapters
            if self._goals[chapter_spec.id] or self.is_complete(chapter_spec)
        )
        # By goal id. A higher value is offered later. Not saved, so each session starts in file order.
        self._goal_order: dict[str, int] = {}
        self._consecutive_losses = 0
        self._update_current_chapter()

    def _update_current_chapter(self) -> None:
        # None once the journey is over.
        self.chapter = next((chapter for chapter in self.chapters if self._is_playable(chapter)), None)

    def _is_playable(self, chapter: Chapter) -> bool:
        """A chapter whose unmet goals are all unreachable is skipped, so a content mistake pays no reward and
        ends nothing.
        """
        unmet = {goal.id for goal in chapter.goals if not self.is_met(goal)}
        has_reachable_goal = any(goal.id in unmet for goal in self.get_reachable_goals(chapter))
        return not self.is_complete(chapter) and (has_reachable_goal or not unmet)

    @property
    def is_finished(self) -> bool:
        return self.chapter is None and self.is_complete(self.spec.chapters[-1])

    @property
    def current_goal(self) -> Goal | None:
        """The goal to offer next."""
        goals = self.get_reachable_goals(self.chapter) if self.chapter else ()
        unmet_goals = (goal for goal in goals if not self.is_met(goal))
        return min(unmet_goals, key=lambda goal: self._goal_order.get(goal.id, 0), default=None)

    def prioritize_goal(self, goal: Goal) -> None:
        """Offer `goal` before the others, because the player selected it."""
        self._goal_order[goal.id] = min([0, *self._goal_order.values()]) - 1
        self._consecutive_losses = 0

    def record_attempt(self, mode_id: str, won: bool) -> None:
        """Defer the current goal after LOSSES_BEFORE_DEFERRAL losses, so that one hard level does not block
        the others.
        """
        if (goal := self.current_goal) and goal.mode_id == mode_id:
            self._consecutive_losses = 0 if won else self._consecutive_losses + 1
            if self._consecutive_losses >= LOSSES_BEFORE_DEFERRAL:
                self._goal_order[goal.id] = max([0, *self._goal_order.values()]) + 1
                self._consecutive_losses = 0

    @property
    def repair_fraction(self) -> float:
        """The skyship's repair progress, from 0 to 1. It rises when a chapter's completion is shown."""
        earlier_chapters = [chapter for chapter in self.chapters if chapter is not self.spec.chapters[-1]]
        return (
            sum(map(self.is_announced, earlier_chapters)) / len(earlier_chapters)
            if earlier_chapters
            else float(self.is_finished)
        )

    @property
    def unannounced_chapter(self) -> Chapter | None:
        """The first complete chapter whose completion has not been shown."""
        return next(
            (
                chapter
                for chapter in self.chapters
                if self.is_complete(chapter) and not self.is_announced(chapter)
            ),
            None,
        )

    def get_reachable_goals(self, chapter: Chapter) -> tuple[Goal, ...]:
        """Return the goals of `chapter` that this content allows."""
        return self._goals[chapter.id]

    def is_complete(self, chapter: Chapter) -> bool:
        return chapter.id in self.save.journey.chapters

    def is_announced(self, chapter: Chapter) -> bool:
        return chapter.id in self.save.journey.told

    def is_met(self, goal: Goal) -> bool:
        return goal.id in self.save.journey.goals

    def get_progress(self, goal: Goal) -> tuple[int, int]:
        """Return the current count and the target count of `goal`."""
        if not goal.counter:
            mode, ids = self._levels.get(goal.id, ("", ()))
            records = self.save.records.get(mode, {})
            return int(any(level_id in records and records[level_id].wins for level_id in ids)), 1
        key = f"{goal.counter}.{goal.of}" if goal.of else str(goal.counter)
        return min(self.save.counters.get(key, 0), goal.goal or 1), goal.goal or 1

    def _is_target_reached(self, goal: Goal) -> bool:
        current, target = self.get_progress(goal)
        return current == target

    def find_unlocking_chapter(self, round: Level) -> Chapter | None:
        index = find_unlocking_chapter_index(self.spec, self.snapshot, round)
        return None if index is None else self.spec.chapters[index]

    def has_begun(self, chapter: Chapter) -> bool:
        chapter_ids = [chapter_spec.id for chapter_spec in self.spec.chapters]
        current_index = chapter_ids.index(self.chapter.id) if self.chapter else len(chapter_ids)
        return self.is_complete(chapter) or chapter_ids.index(chapter.id) <= current_index

    def advance(self) -> list[Event]:
        """Record the newly met goals, pay the reward of each chapter that they complete, and return the
        events.
        """
        events: list[Event] = []
        while chapter := self.chapter:
            unmet_goals = [goal for goal in self.get_reachable_goals(chapter) if not self.is_met(goal)]
            met_goals = [goal for goal in unmet_goals if self._is_target_reached(goal)]
            self.save.journey.goals += [goal_id for goal in met_goals for goal_id in goal.ids]
            events += map(GoalMet, met_goals)
            if len(met_goals) < len(unmet_goals):
                break
            if all(map(self.is_met, chapter.goals)):
                self._grant_reward(chapter)
                events.append(ChapterCompleted(chapter))
            self._update_current_chapter()
        return events

    def _grant_reward(self, chapter: Chapter) -> None:
        save = self.save
        reward = chapter.reward
        # Under its former ids too, so that undoing a rename does not pay it again.
        save.journey.chapters += chapter.ids
        save.diamonds = min(save.diamonds + reward.diamonds, MAX_AMOUNT)
        save.nebulite += reward.nebulite
        save.relics += [f"journey/{chapter.id}-{number}/reward" for number in range(1, reward.relics + 1)]
        update_relic_counters(save)
