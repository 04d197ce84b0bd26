"""The implementation of `Navigator`, which imports the screens that others may not."""

from collections.abc import Callable

from orbkeeper.adapter.crash_handler import Crash
from orbkeeper.app.home.scene import HomeScene
from orbkeeper.app.menus.diagnostics import DiagnosticsScene
from orbkeeper.app.menus.gallery import GalleryScene
from orbkeeper.app.menus.profile_in_use import ProfileInUseScene
from orbkeeper.app.menus.settings import SettingsScreen
from orbkeeper.app.profile_manager import ProfileManager
from orbkeeper.journey.rules import Journey
from orbkeeper.journey.schema import Goal
from orbkeeper.journey.steps import find_next_step
from orbkeeper.persistence.profile import Profile
from orbkeeper.registry import get_modes, get_replay_support, has_required_content
from orbkeeper.screens.context import GameContext
from orbkeeper.screens.launch_options import LaunchOptions
from orbkeeper.screens.navigator import CutsceneName
from orbkeeper.session.game_session import DEFAULT_NAME
from orbkeeper.simulation.replay import Replay
lazy from orbkeeper.app.journey.chapter import ChapterScreen
lazy from orbkeeper.app.menus.crash_notice import CrashNoticeScene
lazy from orbkeeper.app.story.scene import StoryScene
lazy from orbkeeper.app.upgrades.scene import TreeScene


def _find_pending_cutscene(journey: Journey) -> CutsceneName | None:
    """The ending comes before the last chapter's card, and after all the others."""
    journey_save = journey.save.journey
    if journey.spec.opening and "opening" not in journey_save.scenes and not journey_save.goals:
        return "opening"
    if journey.spec.ending and "ending" not in journey_save.scenes and journey.is_finished:
        return "ending" if journey.unannounced_chapter in (None, journey.chapters[-1]) else None
    return None


class AppNavigator:
    def __init__(self, game: GameContext, profiles: ProfileManager) -> None:
        self._game = game
        self._profiles = profiles
        self.is_quitting = False
        # The id of the mode that was opened last, or None at home.
        self._mode_id: str | None = None

    def open_initial_screen(self) -> None:
        if self._game.session.is_in_use:
            self._game.screens.replace_screens(ProfileInUseScene(self._game))
        elif not has_required_content(self._game.content.snapshot) and not self._game.launch.replay:
            self._game.screens.replace_screens(DiagnosticsScene(self._game))
        elif self._game.launch.mode:
            self.open_mode(self._game.launch.mode, self._game.launch)
        else:
            self.open_home()

    def show_crash_notice(self, crash: Crash) -> None:
        """Show the previous crash. If a mode was requested, use a notification so as not to delay it."""
        if self._game.launch.mode:
            self._game.notifications.show_notification(crash.format_notice("game"))
            if crash.log_path:
                self._game.notifications.show_notification(f"The log is at {crash.log_path}")
        else:
            self._game.screens.replace_screens(CrashNoticeScene(self._game, crash), fade=False)

    def open_mode(self, mode_id: str, launch: LaunchOptions | None = None) -> None:
        launch = launch or LaunchOptions()
        if not launch.replay:
            self._profiles.reopen_profile_if_due()
        self._mode_id = mode_id
        if self._game.session.is_in_use:
            self.open_initial_screen()
        else:
            get_modes()[mode_id].enter(self._game, launch)

    def open_home(self) -> None:
        self._profiles.reopen_profile_if_due()
        self._mode_id = None
        if has_required_content(self._game.content.snapshot) and not self._game.session.is_in_use:
            self._game.screens.replace_screens(HomeScene(self._game))
            self.show_pending_story()
        else:
            self._game.launch = LaunchOptions()
            self.open_initial_screen()

    def open_level_selection(self, mode_id: str) -> None:
        if not (level_selection := get_modes()[mode_id].level_selection):
            raise ValueError(f"The mode {mode_id!r} has no level_selection.")
        if not isinstance(self._game.screens.top_screen, HomeScene):
            self._profiles.reopen_profile_if_due()
            self._mode_id = None
            self._game.screens.replace_screens(HomeScene(self._game))
        self._game.screens.push_screen(level_selection.create_screen(self._game))

    def replace_obsolete_screens(self) -> None:
        """Replace screens that belong to an obsolete test copy, or to a profile that another game holds."""
        if self._game.session.is_in_use:
            if (
                not isinstance(self._game.screens.scene, ProfileInUseScene)
                and self._game.screens.scene.is_interruptible
            ):
                self._game.screens.replace_screens(ProfileInUseScene(self._game))
        elif self._profiles.is_test_copy_obsolete and all(
            scene.is_interruptible for scene in self._game.screens.scenes
        ):
            was_tree_open = self._game.screens.scene.mode_id == "tree"
            if self._mode_id:
                self.open_mode(self._mode_id)
            else:
                self.open_home()
            if was_tree_open:
                self.open_upgrade_tree()

    def open_goal(self, goal: Goal) -> None:
        if not (journey := self._game.session.journey):
            return
        if goal is not journey.current_goal:
            journey.prioritize_goal(goal)
        step = find_next_step(journey, goal)
        level_file = journey.snapshot.find_file_by_spec(step.level)
        if step.mode_id == "tree":
            self.open_upgrade_tree()
        elif level_file:
            self.open_mode(step.mode_id, LaunchOptions(round_path=level_file.path))
        else:
            level_id = step.level.id if step.level else None
            self.open_mode(step.mode_id, LaunchOptions(level=level_id, show_intro=True))

    def open_upgrade_tree(self) -> None:
        game = self._game
        if game.session.tree and not isinstance(game.screens.scene, TreeScene):
            game.audio.set_looping_effects(())
            game.screens.push_screen(TreeScene(game, game.session.tree))

    def open_settings(self) -> None:
        self._game.screens.push_screen(SettingsScreen(self._game))

    def open_achievements(self) -> None:
        self._game.screens.push_screen(GalleryScene(self._game))

    def push_replay(self, replay: Replay) -> None:
        self._game.screens.push_screen(get_replay_support(replay).create_scene(self._game, replay))

    def play_cutscene(self, name: CutsceneName, on_complete: Callable[[], object]) -> None:
        game = self._game

        def mark_seen() -> None:
            if name not in (scenes := game.session.save.journey.scenes):
                scenes.append(name)
                game.session.save_changes()
            on_complete()

        if (journey := game.session.journey) and (shots := getattr(journey.spec, name)):
            # The game's first frame is not faded in.
            game.screens.replace_screens(
                StoryScene(game, shots, f"story-{name}", mark_seen), fade=game.time > 0
            )

    def show_pending_story(self) -> None:
        """If home is the top screen, show a pending cutscene or chapter screen."""
        game = self._game
        home = game.screens.top_screen
        journey = game.session.journey
        if not (isinstance(home, HomeScene) and journey):
            return
        if name := _find_pending_cutscene(journey):
            self.play_cutscene(name, self.open_home)
        elif chapter := journey.unannounced_chapter:
            game.screens.push_screen(ChapterScreen(game, chapter, home.set_ship_framing))

    def switch_profile(self, profile: Profile, name: str = DEFAULT_NAME) -> None:
        self._profiles.switch_profile(profile, name)

    def quit(self) -> None:
        self.is_quitting = True
