"""A route to each game screen. After a content change, a route may end elsewhere."""

import random
from collections.abc import Callable

from orbkeeper.adapter.crash_handler import Crash
from orbkeeper.journey.schema import JourneyFile
from orbkeeper.modes.climb.schema import ClimbFile
from orbkeeper.modes.climb.simulation import bot as climb_bot
from orbkeeper.modes.defenders.round_file import RoundFile
from orbkeeper.modes.defenders.simulation.bot import Expert
from orbkeeper.modes.mine.schema import MineFile
from orbkeeper.modes.outpost.schema import OutpostFile
from orbkeeper.modes.trials.metadata import get_microgame_metadata
from orbkeeper.modes.trials.progress import SEEN_COUNTER
from orbkeeper.modes.trials.schema import TrialsFile
from orbkeeper.persistence.profile import Profile
from orbkeeper.persistence.save import Save
from orbkeeper.screens.launch_options import LaunchOptions
from orbkeeper.upgrades.schema import TreeFile
from tests.support.game_driver import GameDriver, complete_chapters

# The most seconds of a level that are played to get to its end.
MAX_LEVEL_SECONDS = 150


def get_screen_name(screen: type) -> str:
    path = screen.__module__.split(".")
    package = path[1] if path[1] == "screens" else path[2]
    return f"{package}.{screen.__name__}"


class GameRoutes:
    def __init__(self, driver: GameDriver, rng: random.Random) -> None:
        self._driver, self._game, self._rng = driver, driver.game, rng
        # Seconds of play on the way.
        self.seconds = 0
        home, go = self._from_home, self._go
        self.by_screen: dict[str, Callable[[], object]] = {
            "home.HomeScene": home,
            "menus.CrashNoticeScene": lambda: driver.window.show_crash_notice(
                Crash("It was saved.", "error.log")
            ),
            "menus.CreditsScreen": lambda: home("Credits"),
            "menus.DeleteScreen": lambda: home("Profiles", "Delete profile"),
            "menus.GalleryScene": lambda: home("Achievements"),
            "menus.ImportProfileScreen": self._open_import_list,
            "menus.ProfileInUseScene": self._open_locked_profile,
            "menus.KeysScreen": lambda: home("Settings", "Keys"),
            "screens.NameScreen": lambda: home("Profiles", "New profile"),
            "menus.DiagnosticsScene": self._problems,
            "menus.ProfilesScreen": lambda: home("Profiles"),
            "menus.ReplaysScreen": lambda: home("Replays"),
            "menus.SettingsScreen": lambda: home("Settings"),
            "journey.ChapterScreen": self._chapter,
            "journey.JourneyScreen": lambda: home("Journey"),
            "story.StoryScene": lambda: home("Journey", rng.choice(("Opening", "Ending"))),
            "upgrades.TreeScene": lambda: home("Upgrade Tree"),
            "screens.PauseScreen": self._pause,
            "mine.MineScene": lambda: go("mine"),
            "mine.DigScreen": self._dig,
            "defenders.RoundsScreen": lambda: home("Rounds"),
            "defenders.PracticeScene": lambda: home("Rounds", "Previous page", "Practise 1"),
            "defenders.IntroScreen": self._round,
            "defenders.PlayScene": lambda: self._round("Start"),
            "defenders.ResultScreen": self._round_over,
            "defenders.WatchScene": lambda: self._round_over("Replay"),
            "defenders.VictoryScene": self._victory,
            "outpost.OutpostScene": lambda: go("outpost"),
            "outpost.DawnScreen": lambda: self._night(1),
            "outpost.FallScreen": lambda: self._night(rng.randint(9, 30)),
            "climb.SplashScene": lambda: go("climb"),
            "climb.StoryScreen": lambda: self._briefing("StoryScreen"),
            "climb.InstructionsScreen": lambda: self._briefing("InstructionsScreen"),
            "climb.ScoresScreen": lambda: go("climb", "Scores"),
            "climb.CliffScreen": lambda: self._cliff(introduced=True),
            "climb.PlayScene": self._cliff,
            "climb.ResultScreen": self._climb_over,
            "climb.WatchScene": lambda: self._climb_over("Replay"),
            "trials.TowerScene": lambda: go("trials"),
            "trials.PracticeScene": self._practice,
            "trials.TimingScene": lambda: go("trials", "Timing"),
            "trials.PlayScene": lambda: go("trials", level=rng.choice(list(get_microgame_metadata()))),
            "trials.ResultScreen": self._stage_over,
        }

    def change_progress(self) -> None:
        """To that of a new player, or of one who is any way along, with any wealth."""
        game, rng, snapshot = self._game, self._rng, self._game.content.snapshot
        if (
            not (snapshot.get(JourneyFile) and snapshot.get(OutpostFile) and snapshot.get(TreeFile))
            or rng.random() < 0.2
        ):
            game.session.replace_save(Save(name="New"), snapshot)
            game.navigator.open_home()
            return
        chapters = len(snapshot.require(JourneyFile).chapters)
        complete_chapters(self._driver, rng.choice((chapters, rng.randint(1, chapters))))
        save = game.session.save
        save.diamonds, save.nebulite = (10 ** rng.choice((2, 4, 9, 40, 3999)) for _ in range(2))
        # The content may have been reloaded on the way.
        if tree := game.session.tree:
            tree.grant_nodes(rng.sample(nodes := list(tree.spec.nodes_by_id), rng.randint(0, len(nodes))))
            game.session.on_tree_changed()

    def request_perfect_run(self) -> None:
        self._from_home("Rounds", "Previous page", "Perfect 1")

    def _press(self, *widgets: str) -> None:
        for name in widgets:
            self._driver.run_frames()
            if (widget := self._game.screens.top_screen.menu.widgets.get(name)) and widget.on_press:
                widget.on_press()

    def _from_home(self, *widgets: str) -> None:
        self._game.navigator.open_home()
        for _ in range(12):
            if self._driver.screen_name != "HomeScene":
                self._press("Skip", "Onward")
        self._press(*widgets)

    def _go(self, mode: str, *widgets: str, level: str | None = None, introduced: bool = False) -> None:
        self._game.navigator.open_mode(mode, LaunchOptions(level=level, show_intro=introduced))
        self._press(*widgets)

    def _play_to_result(self, *widgets: str, bot: Expert | None = None) -> None:
        playing = self._game.screens.top_screen
        for _ in range(MAX_LEVEL_SECONDS):
            if self._game.screens.top_screen is not playing:
                break
            self.seconds += 1
            for _ in range(60 if bot else 10):
                if bot:
                    self._driver.send_bot_input(bot)
                self._driver.window.game_view.on_update(1 / 60 if bot else 0.1)
        # A result ignores the first presses, which were meant for play.
        self._driver.run_frames(delta_time=1)
        self._press(*widgets)

    def _problems(self) -> None:
        from orbkeeper.app.menus.diagnostics import DiagnosticsScene

        self._game.screens.replace_screens(DiagnosticsScene(self._game))

    def _open_import_list(self) -> None:
        """With `--saves` no profile is importable, so the list is given the game's own."""
        from orbkeeper.app.menus.profiles import ImportProfileScreen

        self._from_home("Profiles")
        profiles = [("other", profile) for profile in self._game.library.list_profiles()[:1]]
        self._game.screens.push_screen(ImportProfileScreen(self._game, profiles, lambda: None))

    def _open_locked_profile(self) -> None:
        """The lock is released before this returns, so the game continues at its next poll."""
        game = self._game
        lock_holder = Profile(game.session.profile.directory)
        game.session.close()
        game.session.read_only_reason = "Closed"
        lock_holder.acquire_lock()
        game.navigator.switch_profile(game.session.profile)
        game.navigator.open_initial_screen()
        self._driver.run_frames()
        lock_holder.release_lock()

    def _chapter(self) -> None:
        self.change_progress()
        del self._game.session.save.journey.told[-1:]
        self._game.navigator.open_home()

    def _pause(self) -> None:
        self.by_screen[self._rng.choice(("defenders.PlayScene", "climb.PlayScene", "trials.PlayScene"))]()
        self._game.screens.scene.on_focus_lost()

    def _dig(self) -> None:
        from orbkeeper.modes.mine.screens.digging import DigScreen

        self._go("mine")
        if self._driver.screen_name == "MineScene" and self._game.content.snapshot.require(MineFile).dig:
            self._game.session.increment_counter("mine.mined", 10 ** self._rng.randint(9, 30))
            scene = self._game.screens.scene
            self._game.screens.push_screen(DigScreen(self._game, scene.model, scene.dig_deeper))

    def _round(self, *widgets: str) -> None:
        if rounds := self._game.content.snapshot.get_all(RoundFile):
            self._game.navigator.open_mode(
                "defenders", LaunchOptions(round_path=self._rng.choice(rounds).path)
            )
            self._press(*widgets)

    def _round_over(self, *widgets: str) -> None:
        self._round("Start")
        self._play_to_result(*widgets, bot=Expert() if self._rng.random() < 0.25 else None)

    def _victory(self) -> None:
        from orbkeeper.modes.defenders.screens.victory import VictoryScene

        self._game.screens.replace_screens(VictoryScene(self._game))

    def _night(self, night: int) -> None:
        if self._game.content.snapshot.get(TreeFile) and self._game.content.snapshot.get(OutpostFile):
            self._driver.open_outpost(night)
            self._driver.attach_outpost_bot()
            self._play_to_result()

    def _briefing(self, page: str) -> None:
        from orbkeeper.modes.climb.screens import briefing

        self._go("climb")
        if self._driver.screen_name == "SplashScene":
            self._game.screens.push_screen(
                getattr(briefing, page)(self._game, self._game.screens.scene._get_preview)
            )

    def _cliff(self, introduced: bool = False) -> None:
        if spec := self._game.content.snapshot.get(ClimbFile):
            self._go("climb", level=self._rng.choice(spec.cliffs).id, introduced=introduced)

    def _climb_over(self, *widgets: str) -> None:
        self._cliff()
        if hasattr(self._game.screens.top_screen, "climb") and self._rng.random() < 0.2:
            self._driver.attach_climb_bot(climb_bot.Expert())
        self._play_to_result(*widgets)

    def _practice(self) -> None:
        for name in self._rng.sample(list(get_microgame_metadata()), 4):
            self._game.session.increment_counter(f"{SEEN_COUNTER}.{name}", 1)
        self._go("trials", "Practice")

    def _stage_over(self) -> None:
        if spec := self._game.content.snapshot.get(TrialsFile):
            self._go("trials", level=self._rng.choice(spec.stages).id)
            if self._rng.random() < 0.2:
                self._driver.attach_trials_bot("expert")
            self._play_to_result()
