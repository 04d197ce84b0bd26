"""The gameplay scene of a round."""

from orbkeeper.journey.schema import Chapter
from orbkeeper.modes.defenders.progress import build_level_report
from orbkeeper.modes.defenders.round_file import RoundFile, find_matching_round, get_round_number, is_finale
from orbkeeper.modes.defenders.schema import MODE
from orbkeeper.modes.defenders.screens.popups import IntroScreen
from orbkeeper.modes.defenders.screens.results import LevelResult, ResultScreen
from orbkeeper.modes.defenders.screens.scene_base import DefendersSceneBase
from orbkeeper.modes.defenders.screens.tutorial import DefendersTutorial
from orbkeeper.modes.defenders.screens.victory import VictoryScene
from orbkeeper.modes.defenders.simulation.assist import ShieldAssist
from orbkeeper.modes.defenders.simulation.events import Event
from orbkeeper.modes.defenders.simulation.replay import Recording, read_content
from orbkeeper.modes.defenders.view.controls import Controls
from orbkeeper.persistence.save import Record
from orbkeeper.screens.context import GameContext
from orbkeeper.screens.gameplay_scene import GameplayScene
from orbkeeper.screens.popups import MenuEntry, create_home_entry, draw_pause_button
from orbkeeper.screens.tutorial.result_notes import get_difficulty_hint
from orbkeeper.simulation.clock import TICKS_PER_SECOND
from orbkeeper.ui.actions import InputEvent, Pointer, get_pressed_action, get_pressed_command
from orbkeeper.ui.overlay import Overlay
from orbkeeper.ui.theme import Icon

# The duration of the ending animation, before the result screen.
ENDING_SECONDS = 1.7


def get_round_record(game: GameContext, round: RoundFile) -> Record:
    return game.session.save.get_record(MODE, round.round.ids)


def is_round_unlocked(game: GameContext, round: RoundFile) -> bool:
    return not game.session.find_unmet_prerequisite(MODE, round.round)


def find_next_round_to_win(game: GameContext) -> RoundFile:
    """Return the first unlocked round that has not been won, or else the first round."""
    rounds = game.content.snapshot.get_all(RoundFile)
    return next(
        (
            round
            for round in rounds
            if is_round_unlocked(game, round) and not get_round_record(game, round).wins
        ),
        rounds[0],
    )


class PlayScene(DefendersSceneBase, GameplayScene):
    controls: Controls

    def __init__(self, game: GameContext, round: RoundFile, from_tick: int = 0) -> None:
        super().__init__(game)
        self.round = round
        self._from_tick = from_tick
        self.controls = Controls()
        self.tutorial = DefendersTutorial(game)
        self._start_run()

    def _start_run(self) -> None:
        self._recording = Recording(self.round.schedule, self._from_tick)
        self.set_simulation(self._recording.defence)
        self.tutorial.set_simulation(self.defence, self.arena)
        self._assist = ShieldAssist(self.defence)
        self.reset_run_state()
        self._was_content_changed = self._was_assisted = False
        self._result: LevelResult | None = None

    @property
    def heading(self) -> str:
        number = get_round_number(self.game.content.snapshot, self.round)
        name = f"Round {number}" if number else "Trial round"
        journey = self.game.session.journey
        if journey and journey.find_unlocking_chapter(self.round.round) is journey.spec.chapters[-1]:
            name = "Finale"
        return f"{name} practice" if self._from_tick and number else name

    @property
    def has_begun(self) -> bool:
        return self.defence.tick >= 0

    @property
    def has_ended(self) -> bool:
        return self.defence.outcome is not None

    @property
    def exit_action(self) -> MenuEntry:
        return create_home_entry(self.game)

    def show_with_intro(self) -> None:
        intro = IntroScreen(
            self.game,
            lambda: self.round.round,
            lambda: self.heading,
            on_retry=self.retry,
            on_continue=self.resume,
        )
        self.game.screens.replace_screens(self, intro)

    def retry(self) -> None:
        self.controls.clear_targets()
        self._start_run()
        self.game.screens.replace_screens(self, fade=self.game.screens.scene is not self)

    def find_next_round(self) -> RoundFile | None:
        snapshot = self.game.content.snapshot
        number = get_round_number(snapshot, self.round) or len(snapshot.get_all(RoundFile))
        return next(
            (
                round_file
                for round_file in snapshot.get_all(RoundFile)[number : number + 1]
                if is_round_unlocked(self.game, round_file)
            ),
            None,
        )

    def start_round(self, round: RoundFile) -> None:
        PlayScene(self.game, round).show_with_intro()

    def start_practice(self, start_seconds: int) -> None:
        self.game.screens.replace_screens(PlayScene(self.game, self.round, start_seconds * TICKS_PER_SECOND))

    def handle_event(self, event: InputEvent) -> None:
        self.controls.mouse = self.game.mouse_position
        self.controls.handle_event(event)
        if isinstance(event, Pointer):
            self.menu.handle_event(event)
        elif get_pressed_action(event) == "retry":
            self.retry()
        elif self._result and get_pressed_command(event) in ("confirm", "back"):
            self._show_result(self._result)
        elif get_pressed_action(event) == "pause" or get_pressed_command(event) == "back":
            self.on_focus_lost()

    def update(self, delta_time: float) -> None:
        super().update(delta_time)
        self.advance(delta_time, self.game.settings.game_speed / 100, self.is_running)
        if is_top_screen := self.game.screens.top_screen is self:
            self.tutorial.update(delta_time)
        if self.defence.outcome and not self._result:
            self._result = self._record_result()
        if self._result and is_top_screen and self.seconds_since_end >= ENDING_SECONDS:
            self._show_result(self._result)

    def tick(self) -> list[Event]:
        aim = self.controls.compute_input(self.defence.shield_count, self.game.settings.assist)
        self.record_game_speed()
        if self.game.settings.assist and self.defence.shield_count == 2:
            self._was_assisted = True
            events = self._recording.step(self._assist.compute_aim(aim.first))
            self._assist.update_plan()
            self.arena.assist_attacks = self._assist.assigned_attacks
        else:
            events = self._recording.step(aim)
            self.arena.assist_attacks = ()
        self.tutorial.handle_events(events)
        return events

    def on_content_changed(self) -> None:
        new_round = find_matching_round(self.game.content.snapshot, self.round)
        if new_round is None:
            if not self.defence.outcome:
                self.game.notifications.show_notification(
                    "This round was removed. The run plays on, and sets no record.", Icon.SCROLL
                )
            return
        is_edited = new_round.round != self.round.round
        self.round = new_round
        if not is_edited:
            return
        if self.defence.outcome:
            # The run is already reported. This only redraws the arena behind the result.
            self.defence.reload(new_round.schedule)
        elif not self.has_begun:
            self._start_run()
        else:
            self._was_content_changed = True
            self._recording.reload(new_round.schedule)

    def _get_no_record_reason(self) -> str | None:
        if self._from_tick:
            return "Practice sets no record."
        if self._was_content_changed:
            return "The round changed during this run, so it sets no record."
        if get_round_number(self.game.content.snapshot, self.round) is None:
            return "This round is not in the content folder, so it sets no record."
        if isinstance(self.game.session.find_unmet_prerequisite(MODE, self.round.round), Chapter):
            return "The journey has not come to this round, so it sets no record."
        return None

    def _record_result(self) -> LevelResult:
        defence = self.defence
        session = self.game.session
        replay = self._recording.build_replay(is_assisted=self._was_assisted)
        replay_path = session.save_replay(replay, read_content)
        report = build_level_report(defence, self.min_game_speed, self._was_assisted)
        if reason := self._get_no_record_reason():
            return LevelResult(report, replay, [], reason)
        difficulty_hint = get_difficulty_hint(
            self.game, MODE, report.ids[0], report.won, defence.shield_count == 2
        )
        return LevelResult(
            report, replay, session.record_level(report, replay_path), difficulty_hint=difficulty_hint
        )

    def _show_result(self, result: LevelResult) -> None:
        self.controls.release_inputs()
        result_screen = ResultScreen(
            self.game,
            self.defence,
            result,
            find_next_round=self.find_next_round,
            on_retry=self.retry,
            on_continue=self.start_round,
            on_practice=self.start_practice,
        )
        journey = self.game.session.journey
        if result.report.won and journey and journey.is_finished and journey.unannounced_chapter:
            # The home screen plays the story's ending.
            self.game.navigator.open_home()
        elif result.report.won and not self._from_tick and is_finale(self.game.content.snapshot, self.round):
            self.game.screens.replace_screens(self, VictoryScene(self.game), result_screen)
        else:
            self.game.screens.push_screen(result_screen)

    def draw(self, ui: Overlay) -> None:
        if not self.defence.outcome:
            draw_pause_button(ui, self, self.on_focus_lost)
            self.tutorial.draw(ui)
            self.countdown.draw(ui)
