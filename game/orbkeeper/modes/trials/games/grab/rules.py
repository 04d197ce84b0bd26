"""A witch dangles a wand over the hero, who has one clap to catch it with."""

import math
from typing import NamedTuple

from orbkeeper.modes.trials.simulation.microgame import Microgame, Setup

# In pixels: the wand's lane, its lower end before the drop, and the middle and half height of the gloves.
LANE_X = 205
HANG_Y = 140
GLOVES_Y = 268
GRASP = 30
# How far it must fall to be between the gloves.
MIN_CATCH_DROP = GLOVES_Y - GRASP - HANG_Y
# A tease lets it slip so many pixels, and takes so many beats.
TEASE_DISTANCE = 9
TEASE_BEATS = 0.5
# Beats that the gloves take to close, so a clap that is a little early still catches it.
CLOSING_BEATS = 0.2


class Observation(NamedTuple):
    # In pixels: how far it has fallen, and how far it can before it is past the gloves.
    drop_distance: float
    miss_distance: float


class GrabGame(Microgame[Observation]):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        count = self.get_int_parameter("teases")
        self.drop_at = self.random.uniform(2.2 + 0.8 * count, 7.6 - self.parameters["fall"])
        self.teases = [
            1 + (self.drop_at - 1.6) * (index + self.random.uniform(0, 0.5)) / count for index in range(count)
        ]
        self.miss_distance = GLOVES_Y + GRASP - HANG_Y + self.parameters["length"]
        self.clapped_at = math.inf

    @property
    def release_beat(self) -> float:
        """The beat on which the wand is released. An early clap releases it."""
        return min(self.drop_at, self.ended_at)

    @property
    def drop_distance(self) -> float:
        """The distance that the wand has fallen, in pixels. It keeps falling after a miss."""
        beat = self.ended_at if self.outcome == "won" else self.beat
        if beat > self.release_beat:
            return self.miss_distance * ((beat - self.release_beat) / self.parameters["fall"]) ** 2
        return sum(
            TEASE_DISTANCE * math.sin(math.pi * (beat - tease_beat) / TEASE_BEATS)
            for tease_beat in self.teases
            if 0 < beat - tease_beat < TEASE_BEATS
        )

    def update(self) -> None:
        for name, beats in (("tease", self.teases), ("drop", [self.drop_at])):
            if any(self.beat - self.dt < beat <= self.beat for beat in beats):
                self.emit_cue(name, LANE_X, HANG_Y)
        # A click that is left over from the command is no clap.
        if self.pressed and 1 <= self.beat < self.clapped_at:
            self.clapped_at = self.beat
            self.emit_cue("clap", LANE_X, GLOVES_Y)
        if self.drop_distance > self.miss_distance or self.beat > self.clapped_at + CLOSING_BEATS:
            self.lose()
        elif self.beat >= self.clapped_at and self.drop_distance >= MIN_CATCH_DROP:
            self.win()

    def get_observation(self) -> Observation:
        return Observation(self.drop_distance, self.miss_distance)
