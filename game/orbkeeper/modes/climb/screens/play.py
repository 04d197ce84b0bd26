"""The gameplay scene of a climb."""

from orbkeeper.modes.climb.progress import build_level_report, is_won, list_unlocked_cliffs
from orbkeeper.modes.climb.schema import MODE, Cliff, ClimbFile
from orbkeeper.modes.climb.screens.briefing import CliffScreen
from orbkeeper.modes.climb.screens.remarks import Remarks
from orbkeeper.modes.climb.screens.results import LevelResult, ResultScreen
from orbkeeper.modes.climb.screens.scene_base import ClimbSceneBase
from orbkeeper.modes.climb.screens.tutorial import ClimbTutorial
from orbkeeper.modes.climb.simulation.events import Event, GoatFound
from orbkeeper.modes.climb.simulation.replay import Recording, read_content
from orbkeeper.modes.climb.view.controls import Controls
from orbkeeper.persistence import scores
from orbkeeper.persistence.save import Score
from orbkeeper.screens.context import GameContext
from orbkeeper.screens.gameplay_scene import GameplayScene
from orbkeeper.screens.popups import MenuEntry, draw_pause_button
from orbkeeper.screens.tutorial.result_notes import get_difficulty_hint
from orbkeeper.ui.actions import InputEvent, Pointer, get_pressed_action, get_pressed_command
from orbkeeper.ui.overlay import Overlay
from orbkeeper.ui.theme import Icon

# The duration of each ending animation, before the result screen.
ENDING_SECONDS = {"won": 2.4, "lost": 1.3}


class PlayScene(ClimbSceneBase, GameplayScene):
    save_status_anchor = (0.32, 1.0)
    controls: Controls

    def __init__(self, game: GameContext, spec: ClimbFile, cliff: Cliff) -> None:
        super().__init__(game)
        self.spec = spec
        self.cliff = cliff
        self.controls = Controls()
        self.tutorial = ClimbTutorial(game, self.menu)
        self._start_run(next(game.seeds))

    def _start_run(self, seed: int) -> None:
        self._recording = Recording(self.spec, self.cliff, seed, self.game.session.loadout.bonuses.helmets)
        self.set_simulation(self._recording.climb)
        self.tutorial.set_simulation(self.climb)
        self.reset_run_state()
        self.remarks = Remarks()
        self._was_content_changed = False
        self._max_helmets = 0
        self._result: LevelResult | None = None

    @property
    def has_begun(self) -> bool:
        return self.climb.tick > 0

    @property
    def has_ended(self) -> bool:
        return self.climb.outcome is not None

    @property
    def exit_action(self) -> MenuEntry:
        return "Cliffs", Icon.HOME, self.return_to_cliffs

    def show_with_intro(self) -> None:
        """Show this scene, with the cliff's intro if it has never been attempted."""
        attempts = self.game.session.save.get_record(MODE, self.cliff.ids).attempts
        if self.cliff.intro and not attempts:
            intro = CliffScreen(
                self.game, lambda: self.cliff, on_continue=self.resume, on_back=self.return_to_cliffs
            )
            self.game.screens.replace_screens(self, intro)
        else:
            self.game.screens.replace_screens(self)

    def on_exit(self) -> None:
        """An endless climb records its score when the player leaves."""
        if self.cliff.endless and self.climb.dodged:
            self._result = self._result or self._record_result()

    def retry(self) -> None:
        self.on_exit()
        self._start_run(next(self.game.seeds))
        self.resume()

    def return_to_cliffs(self) -> None:
        self.game.navigator.open_mode(MODE)

    def find_next_cliff(self) -> Cliff | None:
        cliffs = list_unlocked_cliffs(self.game.session.save, self.spec)
        return next(iter(cliffs[cliffs.index(self.cliff) + 1 :]), None) if self.cliff in cliffs else None

    def start_cliff(self, cliff: Cliff) -> None:
        PlayScene(self.game, self.spec, cliff).show_with_intro()

    def handle_event(self, event: InputEvent) -> None:
        self.controls.handle_event(event)
        command = get_pressed_command(event)
        if isinstance(event, Pointer):
            self.menu.handle_event(event)
        elif get_pressed_action(event) == "retry":
            self.retry()
        elif self._result and command in ("confirm", "back"):
            self._show_result(self._result)
        elif get_pressed_action(event) == "pause" or command == "back":
            self.on_focus_lost()

    def update(self, delta_time: float) -> None:
        super().update(delta_time)
        self.advance(delta_time, self.game.settings.game_speed / 100, self.is_running)
        if is_top_screen := self.game.screens.top_screen is self:
            self.tutorial.update(delta_time)
        if outcome := self.climb.outcome:
            self._result = self._result or self._record_result()
            if is_top_screen and self.mountainside.seconds_since_end >= ENDING_SECONDS[outcome]:
                self._show_result(self._result)

    def tick(self) -> list[Event]:
        self.record_game_speed()
        events = self._recording.step(self.controls.get_input(self.climb))
        self._max_helmets = max(self._max_helmets, self.climb.helmets)
        self.tutorial.handle_events(events)
        self.remarks.handle_events(self.climb, events)
        # Counted immediately, so that it is saved even if the climb is abandoned.
        if GoatFound() in events:
            self.game.session.increment_counter("climb.goats")
        return events

    def on_content_changed(self) -> None:
        spec = self.game.content.snapshot.get(ClimbFile)
        if not spec or not (cliff := spec.find_cliff(self.cliff.id)):
            if not self.climb.outcome:
                self.game.notifications.show_notification(
                    "This cliff was removed. The climb goes on, and sets no score.", Icon.SCROLL
                )
            return
        without_cliffs = {"cliffs": ()}
        is_edited = cliff != self.cliff or spec.model_copy(update=without_cliffs) != self.spec.model_copy(
            update=without_cliffs
        )
        self.spec = spec
        self.cliff = cliff
        if is_edited and not self.climb.tick:
            self._start_run(self.climb.seed)
        elif is_edited and not self.climb.outcome:
            self._was_content_changed = True
            self._recording.reload(spec, cliff)

    def _get_no_score_reason(self) -> str | None:
        spec = self.game.content.snapshot.get(ClimbFile)
        if self._was_content_changed:
            return "The cliff changed during this climb, so it sets no score."
        if not spec or self.cliff not in list_unlocked_cliffs(self.game.session.save, spec):
            return "This cliff is not open to this profile, so it sets no score."
        return None

    def _record_result(self) -> LevelResult:
        climb = self.climb
        session = self.game.session
        replay = self._recording.build_replay()
        replay_path = session.save_replay(replay, read_content) if climb.outcome else None
        save = session.save
        won = climb.outcome == "won"
        assisted = climb.starting_helmets > 0
        score = Score(
            name=save.name, points=climb.score, won=won, speed=self.min_game_speed, assisted=assisted
        )
        if reason := self._get_no_score_reason():
            return LevelResult(score, replay, no_score_reason=reason)
        first_win = won and not is_won(save, self.cliff)
        rank = scores.add_high_score(save, MODE, self.cliff.ids, score)
        report = build_level_report(climb, self._max_helmets, self.min_game_speed)
        opened_fissures: list[str] = []
        if first_win:
            for progress in session.modes.values():
                opened_fissures += progress.list_unlocks(self.game.content.snapshot, "cliff", self.cliff)
        difficulty_hint = (
            "" if self.cliff.endless else get_difficulty_hint(self.game, MODE, self.cliff.id, won)
        )
        return LevelResult(
            score,
            replay,
            session.record_level(report, replay_path),
            opened_fissures,
            rank,
            difficulty_hint=difficulty_hint,
        )

    def _show_result(self, result: LevelResult) -> None:
        self.controls.release_inputs()
        result_screen = ResultScreen(
            self.game,
            self.climb,
            result,
            get_cliff=lambda: self.cliff,
            find_next_cliff=self.find_next_cliff,
            on_retry=self.retry,
            on_continue=self.start_cliff,
            on_back=self.return_to_cliffs,
        )
        self.game.screens.push_screen(result_screen)

    def draw(self, ui: Overlay) -> None:
        if not self.climb.outcome:
            self.remarks.draw(ui, self.climb, self.game.session.save.name)
            draw_pause_button(ui, self, self.on_focus_lost)
            self.tutorial.draw(ui)
            self.countdown.draw(ui)
