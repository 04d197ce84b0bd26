"""A wizard casts one of four spells into the box that holds the hero's heart."""

import math

from orbkeeper.modes.trials.games.dodge import spells
from orbkeeper.modes.trials.games.dodge.spells import (
    BOTTOM,
    HIT_RADIUS,
    LEFT,
    RIGHT,
    START,
    TOP,
    WARNING_BEATS,
    Shot,
)
from orbkeeper.modes.trials.simulation.microgame import Microgame, Setup

# By the wizard's look. Lightning is aimed as the game goes.
SPELLS = {"fire": spells.generate_rain, "mana": spells.generate_rings, "beam": spells.generate_walls}
# Pixels a beat, and how near the heart's middle can go to the frame.
SPEED = 115
MARGIN = 14
# A shot that passes this near makes the heart gasp.
GRAZE_RADIUS = 27

Observation = tuple[Shot, ...]


class DodgeGame(Microgame[Observation]):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.look = self.random.choice([*SPELLS, "lightning"])
        self.x, self.y = START
        self.hit_by: Shot | None = None
        self.shots: list[Shot] = []
        self._pending_volley_beats: list[float] = []
        self._grazed_at = -math.inf
        volleys = self.get_int_parameter("volleys")
        if self.look in SPELLS:
            self.shots = SPELLS[self.look](
                self.random, volleys, self.parameters["speed"], self.parameters["gap"]
            )
        else:
            self._pending_volley_beats = [5.4 * n / volleys for n in range(1, volleys + 1)]
            self._fire_lightning()

    @property
    def visible_shots(self) -> Observation:
        beat = min(self.beat, self.ended_at)
        candidates = (
            (shot, *shot.get_position(beat)) for shot in self.shots if shot.fired_at - WARNING_BEATS <= beat
        )
        return tuple(shot for shot, x, y in candidates if LEFT <= x <= RIGHT and TOP <= y <= BOTTOM)

    def _fire_lightning(self) -> None:
        """Three bolts abreast, from the side that is farther from the heart."""
        x = LEFT + 24 if self.x >= START[0] else RIGHT - 24
        y = self.random.uniform(TOP + 50, BOTTOM - 50)
        angle = math.atan2(self.y - y, self.x - x)
        speed = 2 * self.parameters["speed"]
        dx, dy = math.cos(angle), math.sin(angle)
        for side in (-15, 0, 15):
            start = x - side * dy, y + side * dx
            self.shots.append(Shot(self.beat + WARNING_BEATS, *start, speed * dx, speed * dy))

    def update(self) -> None:
        dx, dy = self.input.move_x, self.input.move_y
        step = SPEED * self.dt / (math.hypot(dx, dy) or 1)
        self.x = min(max(self.x + dx * step, LEFT + MARGIN), RIGHT - MARGIN)
        self.y = min(max(self.y + dy * step, TOP + MARGIN), BOTTOM - MARGIN)
        if self._pending_volley_beats and self.beat >= self._pending_volley_beats[0]:
            del self._pending_volley_beats[0]
            self._fire_lightning()
        flying = [shot for shot in self.visible_shots if shot.fired_at <= self.beat]
        if any(self.beat - shot.fired_at < self.dt for shot in flying) and not self.get_recent_cues(
            "cast", 0.3
        ):
            self.emit_cue("cast", LEFT, pitch=self.random.uniform(0.9, 1.15))
        for shot in flying:
            distance = math.dist(shot.get_position(self.beat), (self.x, self.y))
            if distance < HIT_RADIUS:
                self.hit_by = shot
                self.lose()
            elif distance < GRAZE_RADIUS and self.beat > self._grazed_at + 0.8:
                self._grazed_at = self.beat
                self.emit_cue("graze", self.x, self.y)

    def on_timeout(self) -> None:
        self.win()

    def get_observation(self) -> Observation:
        return self.visible_shots

    def get_player_state(self) -> tuple[float, ...]:
        return self.x, self.y
