"""The active profile. It converts the modes' reports to rewards, and is the only writer of the save."""

import time
from collections.abc import Callable
from pathlib import Path

from orbkeeper.content.snapshot import ContentSnapshot, Level
from orbkeeper.journey.achievement_goals import build_achievement_goals, find_nearest_goal
from orbkeeper.journey.rules import GoalMet, Journey
from orbkeeper.journey.schema import Chapter, Goal, JourneyFile
from orbkeeper.journey.unlocks import find_unmet_prerequisite
from orbkeeper.mode_progress import BackgroundActivity, ProfileBonuses, ProgressByMode
from orbkeeper.persistence import records
from orbkeeper.persistence.achievements import Achievement, AchievementTracker, list_earnable_achievements
from orbkeeper.persistence.profile import Profile
from orbkeeper.persistence.rewards import LevelReport, Reward
from orbkeeper.persistence.save import Save
from orbkeeper.persistence.save_library import SaveLibrary
from orbkeeper.session.autosaver import Autosaver
from orbkeeper.session.replay_store import ReplayStore
from orbkeeper.simulation.replay import InvalidReplayError, Replay
from orbkeeper.upgrades.rules import Loadout, Tree
from orbkeeper.upgrades.schema import TreeFile

DEFAULT_NAME = "Player"


class GameSession(Autosaver):
    def __init__(
        self,
        modes: ProgressByMode,
        library: SaveLibrary,
        profile: Profile,
        warnings: list[str],
        name: str = DEFAULT_NAME,
        clock: Callable[[], float] = time.time,
        *,
        is_deferred: bool = False,
    ) -> None:
        super().__init__(library, profile, warnings, name, is_deferred=is_deferred)
        self.replays = ReplayStore(profile.replay_directory)
        self._clock = clock
        self.modes = modes
        # By mode id.
        self.activities = self._create_activities()
        self.tracker = AchievementTracker((), self.save)
        self.tree: Tree | None = None
        self.loadout = Loadout()
        # Earned achievements that have not been shown yet.
        self.pending_achievements: list[Achievement] = []
        self.snapshot = ContentSnapshot()
        self.journey: Journey | None = None
        # Computed only after the journey ends, because it imports every microgame's metadata.
        self._achievement_goals: list[Goal] | None = None
        # Met goals that have not been shown yet.
        self.pending_met_goals: list[Goal] = []

    def apply_content(self, snapshot: ContentSnapshot, seed: int = 0) -> None:
        """Switch to the content in `snapshot`, and keep all progress."""
        records.update_relic_counters(self.save)
        self.snapshot = snapshot
        journey_spec = snapshot.get(JourneyFile)
        self.journey = Journey(self.modes, journey_spec, snapshot, self.save) if journey_spec else None
        self._achievement_goals = None
        self.tracker = AchievementTracker(list_earnable_achievements(snapshot), self.save)
        tree_spec = snapshot.get(TreeFile)
        self.tree = Tree(tree_spec, self.save) if tree_spec else None
        self.loadout = self.tree.build_loadout() if self.tree else Loadout()
        for progress in self.modes.values():
            if progress.update_save(snapshot, self.save):
                self.save_changes()
        activities = self.activities.values()
        stopped_activities = [activity for activity in activities if not activity.is_running]
        for activity in activities:
            activity.apply_content(snapshot, self._bonuses, seed)
        self.is_always_dirty = bool(self.tree) or any(activity.is_running for activity in activities)
        if any(activity.is_running for activity in stopped_activities):
            # Save at once, so that the offline time and its payment are stored together.
            self.save_changes()

    def _create_activities(self) -> dict[str, BackgroundActivity]:
        return {
            mode_id: activity
            for mode_id, progress in self.modes.items()
            if (activity := progress.create_background_activity(self.save, self._clock))
        }

    def get_activity[A: BackgroundActivity](self, activity_type: type[A]) -> A:
        """Return the background activity of type `activity_type`, which a registered mode must create."""
        return next(activity for activity in self.activities.values() if isinstance(activity, activity_type))

    def start_test_copy(self, *, resume: bool) -> None:
        """Redirect all further writes to a test copy. Call `apply_content` afterwards.

        If `resume`, an earlier copy of the same state is continued, which replaces `save`.
        """
        self._switch_to_test_copy(resume=resume)
        self.replays = ReplayStore(self.storage.replay_directory, self.profile.replay_directory)
        if resume:
            self.activities = self._create_activities()

    def replace_save(self, source: Save, snapshot: ContentSnapshot) -> None:
        """Continue from a copy of `source`, such as a bot's save. The player's name is kept."""
        self.save = source.model_copy(update={"name": self.save.name}, deep=True)
        self.pending_achievements = []
        self.pending_met_goals = []
        self.activities = self._create_activities()
        for activity in self.activities.values():
            activity.skip_announcements()
        self.apply_content(snapshot)

    def on_tree_changed(self) -> None:
        """Update the loadout and save, after a node was bought, refunded or equipped."""
        if self.tree:
            self.loadout = self.tree.build_loadout()
            self.save_changes()

    @property
    def _bonuses(self) -> ProfileBonuses:
        return ProfileBonuses(self.tracker.earned_count, len(self.save.relics), self.loadout.bonuses)

    def update(self, delta_time: float, visible_mode_id: str | None = None) -> None:
        """Advance by `delta_time` seconds. `visible_mode_id` is the mode whose scene is the top screen."""
        for mode_id, activity in self.activities.items():
            activity.update(delta_time, is_visible=mode_id == visible_mode_id)
        self._advance_journey()
        if earned := self.tracker.award_achievements():
            self.pending_achievements += earned
            self._is_dirty = True
        for activity in self.activities.values():
            activity.set_bonuses(self._bonuses)
        self.autosave(delta_time)

    def _advance_journey(self) -> None:
        if events := self.journey.advance() if self.journey else []:
            self.pending_met_goals += [event.goal for event in events if isinstance(event, GoalMet)]
            self._is_dirty = True

    @property
    def next_goal(self) -> Goal | None:
        if not self.journey:
            return None
        if goal := self.journey.current_goal:
            return goal
        if self._achievement_goals is None:
            self._achievement_goals = build_achievement_goals(self.tracker.achievements, self.journey)
        return find_nearest_goal(self._achievement_goals, self.journey)

    def find_unmet_prerequisite(self, mode_id: str, level: Level) -> Chapter | Level | None:
        return find_unmet_prerequisite(self.modes[mode_id], level, self.snapshot, self.journey, self.save)

    def mark_lesson_learned(self, lesson: str) -> None:
        if lesson not in self.save.learned:
            self.save.learned.append(lesson)
            self._is_dirty = True

    def rename(self, name: str) -> None:
        self.save.name = name
        self.save_changes()

    def increment_counter(self, counter: str, amount: int = 1) -> None:
        self.save.increment_counter(counter, amount)
        self._is_dirty = True

    def save_replay(self, replay: Replay, validate: Callable[[Replay], object]) -> Path | None:
        """Write `replay` and return its path, or None if the profile is read-only or the write fails.

        `validate` raises InvalidReplayError if playback would reject `replay`, which is then not written.
        """
        if self.read_only_reason:
            return None
        best_results = (record.best for mode in self.save.records.values() for record in mode.values())
        try:
            validate(replay)
            return self.replays.add(
                replay, protected_filenames={best.replay for best in best_results if best and best.replay}
            )
        except InvalidReplayError as error:
            self._warnings.append(f"This run's replay was not kept. {error}")
        except OSError as error:
            self._handle_write_error(error)
        return None

    def record_level(self, report: LevelReport, replay_path: Path | None = None) -> list[Reward]:
        """Record `report`, advance the journey and save. Return the rewards."""
        rewards = records.record_level(self.save, report, replay_path.name if replay_path else None)
        self._advance_journey()
        self.save_changes()
        return rewards
