"""The gameplay scene of a run of microgames."""

from orbkeeper.graphics.canvas import Canvas
from orbkeeper.modes.trials.metadata import MicrogameMetadata
from orbkeeper.modes.trials.progress import (
    award_blueprints,
    build_level_report,
    get_unranked_reason,
    list_seen_games,
    mark_game_seen,
)
from orbkeeper.modes.trials.schema import MODE, TrialsFile
from orbkeeper.modes.trials.screens.results import LevelResult, ResultScreen
from orbkeeper.modes.trials.simulation.courses import Course, PracticeCourse
from orbkeeper.modes.trials.simulation.rules import BAR_BEATS, PhaseEntered, Run
from orbkeeper.modes.trials.view import hud, prompt, stage
from orbkeeper.modes.trials.view.controls import Controls
from orbkeeper.modes.trials.view.sounds import Sounds
from orbkeeper.persistence import scores
from orbkeeper.persistence.save import Score
from orbkeeper.screens.context import GameContext
from orbkeeper.screens.gameplay_scene import GameplayScene
from orbkeeper.screens.popups import MenuEntry, draw_pause_button
from orbkeeper.screens.tutorial.result_notes import get_difficulty_hint
from orbkeeper.simulation.clock import Ticker
from orbkeeper.ui import theme
from orbkeeper.ui.actions import Device, InputEvent, Pointer, get_pressed_action, get_pressed_command
from orbkeeper.ui.overlay import Overlay, Rect
from orbkeeper.ui.theme import Icon

# The duration of the host's closing animation, before the result screen.
ENDING_BEATS = 4


class PlayScene(GameplayScene):
    save_status_anchor = (0.0, 0.38)
    controls: Controls
    # Random key presses must not restart a run.
    pause_retry_delay_seconds = 0.4

    def __init__(self, game: GameContext, course: Course) -> None:
        super().__init__(game)
        self.controls = Controls()
        self._sounds = Sounds(game.audio)
        self._ticker = Ticker()
        self._start_run(course)

    @property
    def toast_rect(self) -> Rect:
        return Rect(4, 4, 200, 0)

    def _start_run(self, course: Course) -> None:
        save = self.game.session.save
        known_games = course.pool if isinstance(course, PracticeCourse) else list_seen_games(save)
        self.run = Run(course, next(self.game.seeds), known_games)
        self._no_record_reason = get_unranked_reason(save, course)
        self.reset_run_state()
        self._result: LevelResult | None = None
        self._sync_pointer()

    @property
    def has_begun(self) -> bool:
        return self.run.tick > 0

    @property
    def has_ended(self) -> bool:
        return self.run.outcome is not None

    @property
    def exit_action(self) -> MenuEntry:
        return "Tower", Icon.HOME, self.return_to_tower

    def _sync_pointer(self) -> None:
        if self.game.mouse_position and not self.controls.is_virtual_pointer:
            self.controls.pointer = self.game.mouse_position

    def retry(self) -> None:
        self.on_exit()
        spec = self.game.content.snapshot.get(TrialsFile)
        if course := spec and self.run.course.with_content(spec):
            self._start_run(course)
            self.resume()
        else:
            self.game.navigator.open_mode(MODE)

    def resume(self) -> None:
        super().resume()
        self._sync_pointer()

    def return_to_tower(self) -> None:
        self.game.navigator.open_mode(MODE)

    def on_exit(self) -> None:
        """An endless run records its score when the player leaves."""
        if not self._result and self.run.score and self.run.course.length is None:
            self._result = self._record_result()

    def handle_event(self, event: InputEvent) -> None:
        if isinstance(event, Pointer):
            self.menu.handle_event(event)
            if event.kind == "press" and self.menu.find_widget_at(event):
                return
        self.controls.handle_event(event)
        # Retry is ignored here, so that a child who presses every key does not lose the run.
        if get_pressed_action(event) == "pause" or get_pressed_command(event) == "back":
            self.on_focus_lost()

    def update(self, delta_time: float) -> None:
        game = self.game
        run = self.run
        settings = self.game.settings
        super().update(delta_time)
        is_top_screen = game.screens.top_screen is self
        is_running = self.is_running
        speed = settings.game_speed / 100
        run.set_latency(settings.picture_delay / 1000 * speed)
        if is_running or run.outcome:
            for _ in range(self._ticker.advance(delta_time * speed)):
                self._tick()
        elif is_top_screen:
            # Presses during the countdown are consumed, so that they do not apply after it.
            player_input = self.controls.get_input(self._active_metadata, flush=True)
            if run.game:
                run.game.sync_input(player_input)
        audio_lead_seconds = (settings.sound_delay - settings.picture_delay) / 1000
        self._sounds.sync_audio(run, self._ticker.tick_fraction, speed, audio_lead_seconds, is_running)
        if run.outcome:
            self._result = self._result or self._record_result()
            if is_top_screen and run.is_over and run.beat - run.phase_start_beat >= ENDING_BEATS:
                self.controls.release_inputs()
                game.screens.push_screen(
                    ResultScreen(
                        game, run, self._result, on_retry=self.retry, on_continue=self.return_to_tower
                    )
                )

    @property
    def _active_metadata(self) -> MicrogameMetadata | None:
        return self.run.game.metadata if self.run.game and not self.run.is_in_hall else None

    def _tick(self) -> None:
        run = self.run
        session = self.game.session
        self.record_game_speed()
        events = run.step(self.controls.get_input(self._active_metadata))
        self._sounds.play_events(run, events)
        if not (run.game and events) or self._no_record_reason:
            return
        if PhaseEntered("play") in events:
            mark_game_seen(session.save, run.game.setup.id)
        if PhaseEntered("gag") in events and run.played[-1].won:
            session.increment_counter("trials.games")

    def on_content_changed(self) -> None:
        spec = self.game.content.snapshot.get(TrialsFile)
        run = self.run
        if spec == run.course.spec or run.outcome:
            return
        if spec and (course := run.course.with_content(spec)):
            run.reload(course)
        else:
            self.game.notifications.show_notification(
                "This stage was removed. The run plays on, and sets no record.", Icon.SCROLL
            )
        self._no_record_reason = (
            self._no_record_reason or "The Trials changed during this run, so it sets no record."
        )

    def _record_result(self) -> LevelResult:
        run = self.run
        session = self.game.session
        course = run.course
        save = session.save
        won = run.outcome == "won"
        score = Score(name=save.name, points=run.score, won=won, speed=self.min_game_speed)
        if self._no_record_reason:
            return LevelResult(score, no_record_reason=self._no_record_reason)
        rank = scores.add_high_score(save, MODE, course.ids, score) if course.length is None else None
        report = build_level_report(run, self.min_game_speed)
        difficulty_hint = (
            "" if course.length is None else get_difficulty_hint(self.game, MODE, course.ids[0], won)
        )
        rewards = session.record_level(report)
        return LevelResult(
            score, rewards, rank, award_blueprints(session, course.spec), difficulty_hint=difficulty_hint
        )

    @property
    def is_game_hidden(self) -> bool:
        """Whether the clock is stopped, by a pause or its countdown, in a game that could be studied."""
        metadata = self._active_metadata
        return bool(
            metadata and metadata.is_hidden_while_paused and self.run.phase != "gag" and not self.is_running
        )

    def draw_world(self, canvas: Canvas) -> None:
        settings = self.game.settings
        if self.is_game_hidden:
            hud.draw_doors(canvas, 1)
        else:
            stage.draw_run(canvas, self.run, self.game.time, settings.shake / 100, settings.flash / 100)

    def draw_hud(self, ui: Overlay) -> None:
        run = self.run
        if self.is_game_hidden:
            return
        if run.is_in_hall:
            hud.draw_hall_hud(ui, run, self.game.session.save.name)
        elif run.game and not hud.get_door_closure(run):
            stage.draw_labels(ui, run.game)
            hud.draw_game_hud(ui, run, run.game)
        if run.game and run.phase == "command":
            metadata = run.game.metadata
            age = run.phase_seconds
            prompt.draw_command(ui, metadata, self.game.bindings, self._device, age, self.game.time)
            # It leaves before the game begins, so that all of the scene is seen first.
            if run.phase_end_beat - run.phase_start_beat > BAR_BEATS and run.phase_end_beat - run.beat > 1:
                prompt.draw_hint(ui, metadata, 54, 400)

    @property
    def _device(self) -> Device:
        return (
            "pad"
            if self.game.input_state.is_using_gamepad
            else "keys"
            if self.controls.is_virtual_pointer or not self.game.mouse_position
            else "mouse"
        )

    def draw(self, ui: Overlay) -> None:
        run = self.run
        (x, y) = self.controls.pointer
        if (
            not run.is_in_hall
            and run.game
            and "point" in run.game.metadata.controls
            and self._device != "mouse"
        ):
            width, height = ui.canvas.get_frame_region(theme.CURSOR)[2:]
            ui.draw_sprite(theme.CURSOR, x + width / 2, y + height / 2)
        # Only in the hall, where no click is meant for a game.
        elif run.is_in_hall and not run.outcome:
            draw_pause_button(ui, self, self.on_focus_lost)
        self.countdown.draw(ui)
