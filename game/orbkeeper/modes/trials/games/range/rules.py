"""The fire wizard's shooting range: fill the bar with runs of hits, and then knock him off his rocket."""

import math
from typing import NamedTuple

from orbkeeper.modes.trials.games.range.targets import (
    LEFT,
    RIGHT,
    SIZE_FACTORS,
    TOP,
    WAVES,
    Kind,
    Target,
    generate_targets,
)
from orbkeeper.modes.trials.simulation.microgame import Microgame, Setup

# For a hit, for hitting a friend, and for each miss after the first in a row.
HIT_POINTS = 10
FRIEND_PENALTY = 30
MISS_PENALTY = 10
# Hits in a row for each step of the multiplier, and its top.
HITS_PER_MULTIPLIER = 2
MAX_MULTIPLIER = 4
CAN_HITS = 4
# In pixels: where the wizard sits until his turn, the lowest that he flies, and where his fireballs go.
SEAT = (572, 190)
LOWEST = 235
HERO = (62, 270)
# In beats: his spin after a hit, a fireball's flight, the show after the last hit, and a double click.
SPIN_BEATS = 1.3
FLIGHT_BEATS = 3.6
FINISH_BEATS = 3.0
DOUBLE_CLICK_BEATS = 0.45
# Pixels round a target that still count.
HIT_TOLERANCE = 5
# In semitones. A run of hits climbs the scale.
_SCALE = (0, 3, 5, 7, 10, 12, 15)


class TargetObservation(NamedTuple):
    number: int
    kind: Kind
    x: float
    y: float
    vx: float
    vy: float
    gravity: float


class Hit(NamedTuple):
    target: Target
    beat: float
    points: int


class RangeGame(Microgame[tuple[TargetObservation, ...]]):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.pace = self.parameters["pace"]
        self._pending_targets = generate_targets(self.random, self.pace, self.get_int_parameter("friends"))
        self._last_target_number = len(self._pending_targets)
        self.targets = [target for target in self._pending_targets if target.spawn_beat <= 0]
        del self._pending_targets[: len(self.targets)]
        self.hits: list[Hit] = []
        self.score = self.streak = 0
        self.wave = "balloons"
        self._missed = False
        self.wizard: Target | None = None
        self.knocked_at = self.broken_at = -math.inf
        self.filled_at = self.beaten_at = math.inf
        self._throws_at = WAVES["wizard"] + 4.0

    @property
    def multiplier(self) -> int:
        return min(1 + self.streak // HITS_PER_MULTIPLIER, MAX_MULTIPLIER)

    @property
    def is_spinning(self) -> bool:
        return self.beat < self.knocked_at + SPIN_BEATS

    def get_radius(self, target: Target) -> float:
        return self.parameters["size"] * SIZE_FACTORS[target.kind]

    def find_target_at(self, x: float, y: float) -> Target | None:
        """Return the target at (`x`, `y`).

        A friend has no tolerance, and is chosen only if no other target is hit.
        """
        candidates = [
            (target.kind == "friend", distance / self.get_radius(target), target)
            for target in (*self.targets, *filter(None, [self.wizard]))
            if (distance := math.dist(target.get_position(self.beat), (x, y)))
            < self.get_radius(target) + HIT_TOLERANCE * (target.kind != "friend")
        ]
        return min(candidates)[2] if candidates else None

    def update(self) -> None:
        if self.beaten_at < self.beat:
            if self.beat > self.beaten_at + FINISH_BEATS:
                self.win()
            return
        for wave, beat in WAVES.items():
            if beat and self.beat - self.dt < beat <= self.beat:
                self.wave = wave
                self.emit_cue("wave")
        while self._pending_targets and self._pending_targets[0].spawn_beat <= self.beat:
            self.targets.append(target := self._pending_targets.pop(0))
            if target.kind != "balloon":
                self.emit_cue("toss" if target.gravity else "flip", target.x, target.y)
        for target in [target for target in self.targets if target.expire_beat < self.beat]:
            self.targets.remove(target)
            if target.kind == "fireball":
                self.emit_cue("scorch", *HERO, shakes_screen=True)
                self._reset_streak()
        if self.wave == "wizard":
            self._update_wizard()
        if self.pressed:
            self._shoot(self.input.x, self.input.y)

    def _update_wizard(self) -> None:
        """He swoops from one side of the range to the other, throwing fireballs."""
        wizard = self.wizard or Target(-1, "wizard", self.beat, self.beat, *SEAT)
        x, y = wizard.get_position(self.beat)
        if self.beat >= wizard.expire_beat:
            to_x = (LEFT + 30 if x > 310 else RIGHT - 20) + self.random.uniform(-30, 30)
            to_y = self.random.uniform(TOP + 35, LOWEST)
            duration = math.dist((x, y), (to_x, to_y)) / (self.pace * (62 + 4 * min(wizard.hits, 8)))
            velocity = (to_x - x) / duration, (to_y - y) / duration
            self.wizard = Target(
                -1, "wizard", self.beat, self.beat + duration, x, y, *velocity, hits=wizard.hits
            )
        if self.beat >= self._throws_at and x > 260 and not self.is_spinning:
            self._throws_at = self.beat + 4 / self.pace
            self._last_target_number = self._last_target_number + 1
            duration = FLIGHT_BEATS / self.pace
            gravity = 45 * self.pace**2
            velocity = (HERO[0] - x) / duration, (HERO[1] - y) / duration - gravity * duration / 2
            self.targets.append(
                Target(
                    self._last_target_number,
                    "fireball",
                    self.beat,
                    self.beat + duration,
                    x,
                    y,
                    *velocity,
                    gravity,
                )
            )
            self.emit_cue("throw", x, y)

    def _shoot(self, x: float, y: float) -> None:
        self.emit_cue("shot", x, y)
        target = self.find_target_at(x, y)
        last = self.hits[-1] if self.hits else None
        is_double_click = (
            last
            and self.beat - last.beat < DOUBLE_CLICK_BEATS
            and target in (None, *self._find_knocked_cans(last))
        )
        if (
            last
            and is_double_click
            and math.dist(last.target.get_position(last.beat), (x, y)) < 1.5 * self.get_radius(last.target)
        ):
            return
        if not target:
            self.emit_cue("miss", x, y)
            if self._missed:
                self.emit_cue("waste", x, y)
                self._apply_penalty(MISS_PENALTY)
            self._missed = True
            self._reset_streak()
        elif target.kind == "friend":
            self.targets.remove(target)
            self.hits.append(Hit(target, self.beat, -FRIEND_PENALTY))
            self._apply_penalty(FRIEND_PENALTY)
            self.emit_cue("ouch", x, y, shakes_screen=True)
            self._reset_streak()
        elif target.kind != "wizard" or not self.is_spinning:
            self._apply_hit(target)

    def _find_knocked_cans(self, hit: Hit) -> list[Target]:
        """The can that a hit sent flying, if it did."""
        return [target for target in self.targets if target.number == hit.target.number]

    def _apply_hit(self, target: Target) -> None:
        x, y = target.get_position(self.beat)
        self.hits.append(Hit(target, self.beat, HIT_POINTS * self.multiplier))
        self.score += HIT_POINTS * self.multiplier
        self.emit_cue("hit", x, y, 2 ** (_SCALE[min(self.streak, len(_SCALE) - 1)] / 12))
        self.emit_cue(target.kind, x, y, shakes_screen=target.kind == "wizard")
        self.streak = self.streak + 1
        self._missed = False
        if self.score >= self.get_int_parameter("goal") and self.filled_at > self.beat:
            self.filled_at = self.beat
            self.emit_cue("full")
        if target.kind == "wizard":
            self.knocked_at = self.beat
            self.wizard = Target(-1, "wizard", self.beat, self.beat + SPIN_BEATS, x, y, hits=target.hits + 1)
            if target.hits + 1 >= self.get_int_parameter("knocks") and self.filled_at <= self.beat:
                self.beaten_at = self.beat
                self.targets = []
                self.emit_cue("dunk", *SEAT)
            return
        self.targets.remove(target)
        if target.kind == "can" and target.hits + 1 < CAN_HITS:
            to_x = min(max(x + self.random.choice((-1, 1)) * self.random.uniform(70, 150), LEFT), RIGHT)
            self.targets.append(
                target._replace(hits=target.hits + 1).with_toss(
                    self.beat, (x, y), max(y - 90, TOP - 20), to_x
                )
            )

    def _apply_penalty(self, points: int) -> None:
        """Subtract `points`. Once the bar is full, the score stays at or above the goal."""
        self.score = max(
            self.score - points, 0 if self.filled_at > self.beat else self.get_int_parameter("goal")
        )

    def _reset_streak(self) -> None:
        if self.multiplier > 1:
            self.broken_at = self.beat
        self.streak = 0

    def on_timeout(self) -> None:
        """Win if the bar is full, and lose otherwise."""
        if self.filled_at > self.beat:
            self.lose()
        else:
            self.beaten_at = min(self.beaten_at, self.beat)
            self.win()

    def get_observation(self) -> tuple[TargetObservation, ...]:
        visible = [self.wizard, *self.targets] if self.wizard and not self.is_spinning else self.targets
        beat = self.beat
        return tuple(
            TargetObservation(
                target.number,
                target.kind,
                *target.get_position(beat),
                target.vx,
                target.vy + target.gravity * (beat - target.spawn_beat),
                target.gravity,
            )
            for target in visible
        )
