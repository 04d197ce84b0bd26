"""Round and up the outside of the spire to its gong, ahead of the lightning wizard on his thunder ram."""

import math
from bisect import bisect
from typing import NamedTuple

from orbkeeper.modes.trials.games.tower_run.course import Course, Hurdle, Ledge
from orbkeeper.modes.trials.games.tower_run.runner import BOUNCE_SPEED, EDGE_TOLERANCE, Runner
from orbkeeper.modes.trials.simulation.microgame import Microgame, Setup

# How far the hero sees each way, the furthest that the ram's nose lags, and how far ahead lightning is aimed.
VIEW_BEHIND = 8
VIEW_AHEAD = 11
MAX_RAM_LAG = 4.6
LIGHTNING_LEAD = 9
# In beats: the ram's wait at the start, lightning's warning, a stumble, a rescue, and the last show.
HEAD_START_BEATS = 3.0
WARNING_BEATS = 1.0
STUMBLE_BEATS = 0.55
RESCUE_BEATS = 2.0
FINISH_BEATS = 3.5
# How far below the last footing a fall ends, and a hurdle's half width and height.
MAX_FALL_DEPTH = 3.6
_HURDLE_HALF_WIDTH = 0.55
_HURDLE_HEIGHT = 0.6


class Observation(NamedTuple):
    """Carpets and barrels keep time, so that their motion can be read."""

    ledges: tuple[Ledge, ...]
    hurdles: tuple[Hurdle, ...]


class Rescue(NamedTuple):
    beat: float
    # Where the hero fell or was butted.
    x: float
    y: float
    butted: bool


class TowerRunGame(Microgame[Observation]):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.course = Course(self.random, self.parameters)
        self.hero = Runner()
        self._lefts = [ledge.left for ledge in self.course.ledges]
        self.hearts = self.get_int_parameter("hearts")
        self.ram_x = -MAX_RAM_LAG
        # The beat on which each ledge that is marked to go does, and on which each hurdle was run into.
        self.collapse_beats: dict[int, float] = {}
        self.bumped_at: dict[Hurdle, float] = {}
        self.rescue = Rescue(-math.inf, 0, 0, False)
        self._ram_start_beat = HEAD_START_BEATS
        self.stumbled_at = -math.inf
        self.storm_at = self.healed_at = self.beaten_at = math.inf
        # The last ledge that he stood on, and the last that was safe.
        self._last_ledge = self._last_safe_ledge = self.course.ledges[0]
        # Where the camera looks, and how high the ram flies.
        self.focus = 0.0
        self.level = 0.0
        self.visible_indexes = self._find_visible_indexes()

    def _find_visible_indexes(self) -> range:
        """The ledges on screen."""
        x = self.focus
        return range(max(bisect(self._lefts, x - VIEW_BEHIND) - 1, 0), bisect(self._lefts, x + VIEW_AHEAD))

    def is_ledge_intact(self, index: int) -> bool:
        return self.collapse_beats.get(index, math.inf) > self.beat

    @property
    def is_carried(self) -> bool:
        return self.beat < self.rescue.beat + RESCUE_BEATS

    def update(self) -> None:
        hero = self.hero
        self.focus += (hero.x - self.focus) * 3 * self.dt
        self.level += (self._last_ledge.top - self.level) * 1.5 * self.dt
        self.visible_indexes = self._find_visible_indexes()
        if self.beaten_at < self.beat:
            if self.beat > self.beaten_at + FINISH_BEATS:
                self.win()
        elif self.is_carried:
            self.ram_x += (min(hero.x - MAX_RAM_LAG, self.ram_x) - self.ram_x) * 4 * self.dt
        else:
            self._apply_input()
            self._update_ground_contact()
            self._resolve_collisions()
            self._update_storm()
            self._update_chase()

    def _apply_input(self) -> None:
        hero = self.hero
        player_input = self.input
        # Up jumps too, since that is what many will try first.
        if self.pressed or self.pressed_direction[1] < 0:
            hero.jump_requested_at = self.beat
        if self.beat > self.stumbled_at + STUMBLE_BEATS:
            hero.steer(player_input.move_x, self.dt)
            if hero.try_jump(self.beat):
                self.emit_cue("jump", 260)
        hero.move(player_input.held or player_input.move_y < 0, self.beat, self.dt)

    def _update_ground_contact(self) -> None:
        hero = self.hero
        ledges = self.course.ledges
        if hero.ledge_index is not None:
            left, right, hero.y = ledges[hero.ledge_index].get_bounds(self.beat)
            hero.x += left - ledges[hero.ledge_index].get_bounds(self.beat - self.dt)[0]
            if (
                self.is_ledge_intact(hero.ledge_index)
                and left - EDGE_TOLERANCE < hero.x < right + EDGE_TOLERANCE
            ):
                hero.stood_at = self.beat
                return
            hero.ledge_index = None
        for index in self.visible_indexes:
            if self.is_ledge_intact(index) and hero.lands_on(*ledges[index].get_bounds(self.beat), self.dt):
                self._land(index, ledges[index])
                return

    def _land(self, index: int, ledge: Ledge) -> None:
        hero = self.hero
        if ledge.kind == "awning":
            hero.launch(BOUNCE_SPEED)
            self.emit_cue("bounce", 260)
            return
        if hero.vy < -2:
            self.emit_cue("land", 260)
        hero.ledge_index, hero.y, hero.vy, hero.stood_at = index, ledge.get_bounds(self.beat)[2], 0, self.beat
        self._last_ledge = ledge
        if ledge.kind == "stone":
            self._last_safe_ledge = ledge
        elif ledge.kind == "crumbling" and index not in self.collapse_beats:
            self.collapse_beats[index] = self.beat + self.parameters["crumble"]
            self.emit_cue("crack", 260)

    def _resolve_collisions(self) -> None:
        """A hurdle costs only time. He or the ram knocks it off the tower."""
        hero = self.hero
        for hurdle in self.get_visible_hurdles():
            if (
                abs(hurdle.get_x(self.beat) - hero.x) < _HURDLE_HALF_WIDTH
                and -1 < hero.y - hurdle.y < _HURDLE_HEIGHT
            ):
                self.bumped_at[hurdle] = self.stumbled_at = self.beat
                hero.vx = -0.7 * hero.facing
                hero.launch(2.6)
                self.emit_cue("ouch", 260, shakes_screen=True)
            elif hurdle.get_x(self.beat) < self.ram_x:
                self.bumped_at[hurdle] = self.beat
        x, y = self.course.heart
        if self.healed_at > self.beat and math.hypot(hero.x - x, hero.y + 0.9 - y) < 1.1:
            self.healed_at, self.hearts = self.beat, min(self.hearts + 1, self.get_int_parameter("hearts"))
            self.emit_cue("heart", 260)

    def _update_storm(self) -> None:
        if self.storm_at > self.beat and self.hero.x > self.course.storm_from - 3:
            self.storm_at = self.beat
            self.emit_cue("storm", 80)
        for index in self.visible_indexes:
            ledge = self.course.ledges[index]
            if (
                ledge.kind == "doomed"
                and index not in self.collapse_beats
                and ledge.left < self.hero.x + LIGHTNING_LEAD
            ):
                self.collapse_beats[index] = self.beat + WARNING_BEATS
                self.emit_cue("charge", 560)
            elif self.beat - self.dt < self.collapse_beats.get(index, 0) <= self.beat:
                blasted = ledge.kind == "doomed"
                self.emit_cue(
                    "thunder" if blasted else "crumble", 500 if blasted else 200, shakes_screen=blasted
                )

    def _update_chase(self) -> None:
        hero = self.hero
        if self.beat > self._ram_start_beat:
            self.ram_x += self.parameters["ram_speed"] * self.dt
        self.ram_x = max(self.ram_x, hero.x - MAX_RAM_LAG)
        if hero.x > self.course.finish:
            self.beaten_at = self.beat
            self.emit_cue("gong")
        elif (butted := self.ram_x > hero.x) or hero.y < self._last_ledge.top - MAX_FALL_DEPTH:
            self._lose_heart(butted)

    def _lose_heart(self, butted: bool) -> None:
        """Remove a heart. If any remain, a bat returns the hero to the last safe ledge while
        the ram waits.
        """
        hero = self.hero
        safe_ledge = self._last_safe_ledge
        self.hearts, self.rescue = self.hearts - 1, Rescue(self.beat, hero.x, hero.y, butted)
        self.emit_cue("butt" if butted else "fall", 260, shakes_screen=butted)
        if not self.hearts:
            self.lose()
            return
        x = max(safe_ledge.left + 0.8, min(hero.x, safe_ledge.left + safe_ledge.width - 4))
        self.hero = Runner(
            x,
            safe_ledge.top,
            ledge_index=self.course.ledges.index(safe_ledge),
            stood_at=self.beat + RESCUE_BEATS,
        )
        self._last_ledge = safe_ledge
        self._ram_start_beat = self.beat + RESCUE_BEATS + 1
        self.collapse_beats = {
            index: collapse_beat
            for index, collapse_beat in self.collapse_beats.items()
            if self.course.ledges[index].kind == "doomed"
        }

    def get_visible_hurdles(self) -> tuple[Hurdle, ...]:
        """Those on screen."""
        return tuple(
            hurdle
            for hurdle in self.course.hurdles
            if -VIEW_BEHIND < hurdle.x - self.focus < VIEW_AHEAD and hurdle not in self.bumped_at
        )

    def on_timeout(self) -> None:
        if self.beaten_at <= self.beat:
            self.win()
        else:
            self.rescue = Rescue(self.beat, self.hero.x, self.hero.y, True)
            self.lose()

    def get_observation(self) -> Observation:
        return Observation(
            tuple(self.course.ledges[index] for index in self.visible_indexes if self.is_ledge_intact(index)),
            self.get_visible_hurdles(),
        )

    def get_player_state(self) -> tuple[float, ...]:
        hero = self.hero
        return hero.x, hero.y, hero.vy, hero.ledge_index is not None and not self.is_carried
