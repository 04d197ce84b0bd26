"""Bats cross the moon with ghosts among them, and the hero says how many bats there were."""

import math
from typing import NamedTuple

from orbkeeper.modes.trials.simulation.microgame import Microgame, Setup
from orbkeeper.modes.trials.simulation.picking import ScreenPoint, create_centered_row, find_pointed_key

# By the number on each.
TILES = dict(enumerate(create_centered_row(9, 58, 302), 1))
REACH = 44
# In beats: the first flyer sets off, and the last has gone.
START_BEAT = 0.6
LATEST_QUESTION_BEAT = 11.0
# In pixels: the heights that they fly at, and how far off screen they start.
LANES = (62, 110, 158, 206)
MARGIN = 45


class Flyer(NamedTuple):
    is_bat: bool
    start_beat: float
    duration_beats: float
    lane: float
    # 1 to the right, or -1.
    direction: int

    def get_position(self, beat: float) -> ScreenPoint | None:
        progress = (beat - self.start_beat) / self.duration_beats
        if not 0 < progress < 1:
            return None
        x = 320 + self.direction * (320 + MARGIN) * (2 * progress - 1)
        return x, self.lane + 12 * math.sin(progress * 11 + self.start_beat * 3)


class Observation(NamedTuple):
    # For each flyer on screen, whether it is a bat. The key models tracking it visually.
    flyers: dict[int, bool]
    is_question_shown: bool


class CountGame(Microgame[Observation]):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        random = self.random
        max_bats = self.get_int_parameter("most_bats")
        crossing_beats = self.parameters["crossing"]
        self.bat_count = random.randint(max(max_bats - 3, 1), max_bats)
        kinds = [True] * self.bat_count + [False] * self.get_int_parameter("ghosts")
        random.shuffle(kinds)
        # Those who set off close together take different lanes, so that none hides another.
        lanes = random.sample(LANES, len(LANES))
        gap = (LATEST_QUESTION_BEAT - START_BEAT - crossing_beats) / len(kinds)
        self.flyers = [
            Flyer(
                is_bat,
                START_BEAT + gap * (n + random.random()),
                crossing_beats * random.uniform(0.85, 1),
                lanes[n % len(lanes)],
                -1 if random.random() < self.parameters["against"] else 1,
            )
            for n, is_bat in enumerate(kinds)
        ]
        self.asked_at = max(flyer.start_beat + flyer.duration_beats for flyer in self.flyers)
        self.answer: int | None = None

    @property
    def is_question_shown(self) -> bool:
        return self.beat >= self.asked_at

    @property
    def hovered_tile(self) -> int | None:
        return (
            find_pointed_key(TILES, self.input, REACH)
            if self.is_question_shown and not self.outcome
            else None
        )

    def update(self) -> None:
        for flyer in self.flyers:
            if self.beat - self.dt < flyer.start_beat <= self.beat:
                self.emit_cue("bat" if flyer.is_bat else "ghost", 320 - 300 * flyer.direction, flyer.lane)
        if self.beat - self.dt < self.asked_at <= self.beat:
            self.emit_cue("ask")
        if self.pressed and self.hovered_tile:
            self.answer = self.hovered_tile
            if self.answer == self.bat_count:
                self.win()
            else:
                self.lose()

    def get_observation(self) -> Observation:
        visible = {
            n: flyer.is_bat
            for n, flyer in enumerate(self.flyers)
            if 0 < self.beat - flyer.start_beat < flyer.duration_beats
        }
        return Observation(visible, self.is_question_shown)
