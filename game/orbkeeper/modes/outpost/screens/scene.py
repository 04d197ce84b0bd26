"""The Outpost's gameplay scene, for both day and night."""

from orbkeeper.graphics.canvas import Canvas
from orbkeeper.modes.outpost import field
from orbkeeper.modes.outpost.progress import get_won_cliff_ids
from orbkeeper.modes.outpost.schema import MODE, Fissure, OutpostFile
from orbkeeper.modes.outpost.screens.bar import draw_bar, draw_new_fissures, draw_newcomers
from orbkeeper.modes.outpost.screens.input_prompts import get_aim_device
from orbkeeper.modes.outpost.screens.popups import DawnScreen, FallScreen
from orbkeeper.modes.outpost.screens.tutorial import OutpostTutorial
from orbkeeper.modes.outpost.simulation import building
from orbkeeper.modes.outpost.simulation.events import Dusk, NightOver
from orbkeeper.modes.outpost.simulation.rules import Outpost
from orbkeeper.modes.outpost.simulation.state import Job
from orbkeeper.modes.outpost.view import sounds
from orbkeeper.modes.outpost.view.battlefield import Battlefield
from orbkeeper.modes.outpost.view.controls import Controls
from orbkeeper.modes.outpost.view.forecast import draw_forecast
from orbkeeper.modes.outpost.view.hud import draw_hud, draw_job
from orbkeeper.persistence.save import Best, Record
from orbkeeper.screens import goal_banner
from orbkeeper.screens.context import GameContext
from orbkeeper.screens.popups import PauseScreen, create_home_entry
from orbkeeper.screens.prompts import get_prompt_label
from orbkeeper.screens.screen import Scene
from orbkeeper.screens.tutorial.result_notes import get_difficulty_hint
from orbkeeper.simulation.clock import TICKS_PER_SECOND, Ticker
from orbkeeper.ui.actions import Button, InputEvent, Pointer, Stick
from orbkeeper.ui.overlay import Overlay, Rect
from orbkeeper.upgrades.schema import TreeFile

# The duration of a night's ending, before the result screen.
ENDING_TICKS = 80
# The id of the record for the latest night held, which stores its game speed.
LATEST_RECORD_ID = "latest"


class OutpostScene(Scene):
    save_status_anchor = (0.0, 0.38)
    is_realtime = True
    mode_id = "outpost"

    def __init__(self, game: GameContext, spec: OutpostFile) -> None:
        super().__init__(game)
        self.controls = Controls()
        self._ticker = Ticker()
        self._was_covered = False
        self._sounds = sounds.Sounds(game.audio)
        self.tutorial = OutpostTutorial(game, self.menu, self.controls, lambda: self.is_ending)
        self._start_simulation(spec)

    def _start_simulation(self, spec: OutpostFile) -> None:
        session = self.game.session
        seed = self.game.launch.seed
        won_cliff_ids = get_won_cliff_ids(session.save, self.game.content.snapshot)
        self.outpost = Outpost(spec, session.loadout, session.save, seed, won_cliff_ids)
        self.tutorial.set_simulation(self.outpost)
        self._battlefield = Battlefield(self.outpost, seed)
        self._ending: tuple[NightOver, int] | None = None
        self._min_game_speed = 100
        self._remark = ""
        self.controls.tool = "hammer"

    @property
    def is_ending(self) -> bool:
        return self._ending is not None

    @property
    def is_interruptible(self) -> bool:
        return self.outpost.phase == "day" and not self._ending

    @property
    def toast_rect(self) -> Rect:
        return Rect(436, 30, 200, 0)

    @property
    def new_fissures(self) -> list[Fissure]:
        """The fissures that a cliff has unlocked since the last dusk."""
        base = self.outpost.base
        unlocked = (
            fissure
            for cell, fissure in base.fissures.items()
            if fissure.opened_by and cell not in base.pieces
        )
        return [fissure for fissure in unlocked if not self.tutorial.is_learned(f"fissure-{fissure.id}")]

    def retry(self) -> None:
        """Restore the day before this night, as it was at dusk."""
        self._release_inputs()
        self._start_simulation(self.outpost.spec)
        self.game.screens.replace_screens(self)

    def resume(self) -> None:
        self.game.screens.replace_screens(self, fade=False)

    def _release_inputs(self) -> None:
        self.controls.release_inputs()
        self._was_covered = True

    def _restore_held_inputs(self) -> None:
        """Apply the movement inputs that were held through a pop-up, or pressed while it was open."""
        self._was_covered = False
        for event in self.game.input_state.get_active_events():
            if event.side == 0 if isinstance(event, Stick) else str(event.action).startswith("first_"):
                self.controls.handle_event(event, self.outpost)

    def pause(self) -> None:
        self._release_inputs()
        if self.game.screens.top_screen is self and not self._ending:
            retry = self.retry if self.outpost.phase != "day" else None
            self.game.screens.push_screen(
                PauseScreen(self.game, self.resume, retry, create_home_entry(self.game))
            )

    def on_focus_lost(self) -> None:
        self._release_inputs()
        if self.outpost.phase == "night":
            self.pause()

    def handle_event(self, event: InputEvent) -> None:
        if isinstance(event, Pointer):
            self.menu.handle_event(event)
            if event.kind == "press" and self.menu.find_widget_at(event):
                return
        elif isinstance(event, Button) and event.down:
            if event.action == "pause" or event.command == "back":
                self.pause()
            elif event.action == "retry" and self.outpost.phase != "day":
                self.retry()
            elif self.is_interruptible and (event.key in ("ENTER", "NUM_ENTER") or event.pad == "y"):
                self.controls.request_night()
        self.controls.handle_event(event, self.outpost)

    def update(self, delta_time: float) -> None:
        game = self.game
        outpost = self.outpost
        if self._was_covered and game.screens.top_screen is self:
            self._restore_held_inputs()
        if outpost.loadout is not game.session.loadout:
            outpost.reload(outpost.spec, game.session.loadout)
        game.audio.play_music(None if outpost.phase == "lost" else f"outpost-{outpost.phase}")
        if game.screens.top_screen is self or outpost.phase != "night":
            for _ in range(self._ticker.advance(delta_time * game.settings.game_speed / 100)):
                self._tick()
        if game.screens.top_screen is self:
            self.tutorial.update(delta_time)

    def _tick(self) -> None:
        outpost = self.outpost
        events = outpost.step(self.controls.get_input(outpost))
        self._battlefield.step(events)
        self._sounds.play_events(events)
        self.tutorial.handle_events(events)
        self._min_game_speed = min(self._min_game_speed, self.game.settings.game_speed)
        for event in events:
            if isinstance(event, Dusk):
                self._begin_night()
            elif isinstance(event, NightOver):
                self._end_night(event)
        if self._ending and outpost.clock >= self._ending[1] and self.game.screens.top_screen is self:
            result = self._ending[0]
            self._ending = None
            self._release_inputs()
            self.controls.tool = "hammer"
            screen_type = DawnScreen if result.won else FallScreen
            self.game.screens.push_screen(
                screen_type(
                    self.game, outpost, result, self._remark, on_retry=self.retry, on_continue=self.resume
                )
            )

    def _begin_night(self) -> None:
        self._min_game_speed = self.game.settings.game_speed
        if self.controls.tool == "hammer":
            self.controls.tool = "melee"
        for fissure in self.new_fissures:
            self.tutorial.mark_learned(f"fissure-{fissure.id}")

    def _end_night(self, result: NightOver) -> None:
        self._ending = result, self.outpost.clock + ENDING_TICKS
        self._remark = get_difficulty_hint(self.game, MODE, f"night-{result.number}", result.won)
        if result.won:
            self.outpost.save.records.setdefault(MODE, {})[LATEST_RECORD_ID] = Record(
                best=Best(hits=0, speed=self._min_game_speed)
            )
            self._remark = f"Held at {self._min_game_speed}% speed." if self._min_game_speed < 100 else ""
        self.game.session.save_changes()

    def on_content_changed(self) -> None:
        snapshot = self.game.content.snapshot
        if not (snapshot.get(OutpostFile) and snapshot.get(TreeFile)):
            self.game.navigator.open_mode("outpost")
        else:
            self.outpost.won_cliff_ids = get_won_cliff_ids(self.game.session.save, snapshot)
            self.outpost.reload(snapshot.require(OutpostFile), self.game.session.loadout)

    @property
    def hammer_job(self) -> Job | None:
        """The job that the hammer would do now, if it is selected."""
        controls = self.controls
        outpost = self.outpost
        if (
            controls.tool != "hammer"
            or self.game.screens.top_screen is not self
            or self._ending
            or outpost.hero.respawn_at is not None
        ):
            return None
        return building.get_job(outpost, field.get_cell(*controls.aim), controls.build)

    def draw_world(self, canvas: Canvas) -> None:
        settings = self.game.settings
        is_running = self.game.screens.top_screen is self or self.outpost.phase != "night"
        tick_fraction = self._ticker.tick_fraction if is_running else 1.0
        time = (self.outpost.clock + tick_fraction) / TICKS_PER_SECOND
        self._battlefield.draw(
            canvas,
            time,
            tick_fraction,
            settings.shake / 100,
            settings.flash / 100,
            self.hammer_job,
            self.controls.aim,
        )

    def draw_hud(self, ui: Overlay) -> None:
        scientific = self.game.settings.scientific
        best = self.outpost.save.get_record(MODE, [LATEST_RECORD_ID]).best
        self._battlefield.draw_labels(ui, scientific)
        draw_hud(ui, self.outpost, scientific, slowed=bool(best and best.speed < 100))

    def get_goal_rect(self, ui: Overlay) -> Rect | None:
        rect = goal_banner.get_edge_rect(ui, "bottom", 0)
        return rect._replace(top=rect.top - 36, width=rect.width * 0.85) if self.is_interruptible else None

    def draw(self, ui: Overlay) -> None:
        if self.outpost.phase == "lost" or self._ending:
            return
        draw_forecast(ui, self.outpost)
        draw_bar(ui, self.game, self.menu, self.outpost, self.controls, self.pause)
        if self.outpost.phase == "day":
            draw_newcomers(ui, self.outpost, self.controls.aim)
            draw_new_fissures(ui, self.new_fissures, self.controls.aim, self.game.time)
        if job := self.hammer_job:
            remove_label = get_prompt_label(self.game, "remove", get_aim_device(self.game, self.controls))
            draw_job(ui, self.outpost, job, remove_label, self.game.settings.scientific)
        self.tutorial.draw(ui)
