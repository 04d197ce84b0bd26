"""A runaway mine cart hops between three tracks, past rows of powder kegs."""

import math
from typing import NamedTuple

from orbkeeper.modes.trials.simulation.microgame import Microgame, Setup

LANES = (-1, 0, 1)
# The beats at which the first row and the last are met, and how many beats ahead a row can be seen.
FIRST_ROW_BEAT = 2.5
LAST_ROW_BEAT = 7.3
VISIBLE_BEATS = 4.5
# Beats that a hop takes to draw. The cart counts as on its new track at once.
HOP_BEATS = 0.3


class Row(NamedTuple):
    beat: float
    blocked: tuple[int, ...]


Observation = tuple[Row, ...]


class SwitchGame(Microgame[Observation]):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        count = self.get_int_parameter("rows")
        pairs = self.random.sample(range(count), min(self.get_int_parameter("pairs"), count))
        self.lane = clear = self.random.choice(LANES)
        self.rows = []
        interval = (LAST_ROW_BEAT - FIRST_ROW_BEAT) / (count - 1)
        # Each row blocks the track that was clear. The new one is two hops away only if there is time.
        for n in range(count):
            max_hops = 2 if n and interval > 1.5 else 1
            previous_clear = clear
            clear = self.random.choice([lane for lane in LANES if 0 < abs(lane - clear) <= max_hops])
            blocked = tuple(lane for lane in LANES if lane != clear) if n in pairs else (previous_clear,)
            early = self.random.uniform(0, 0.15)
            self.rows.append(Row(FIRST_ROW_BEAT + interval * n - early, blocked))
        self.passed = 0
        self.hopped_from = float(self.lane)
        self.hopped_at = -math.inf

    @property
    def hop_progress(self) -> float:
        return min((self.beat - self.hopped_at) / HOP_BEATS, 1)

    @property
    def lane_position(self) -> float:
        """Where the cart is drawn, in tracks."""
        return self.lane + (self.hopped_from - self.lane) * (1 - self.hop_progress) ** 2

    def update(self) -> None:
        if direction := self.pressed_direction[0]:
            if self.lane + direction in LANES:
                self.hopped_from, self.hopped_at = self.lane_position, self.beat
                self.lane += direction
                self.emit_cue("hop", 320 + 120 * self.lane, pitch=1 + 0.12 * self.lane)
            else:
                self.emit_cue("scrape", 320 + 120 * self.lane)
        if self.beat % 1 < self.dt:
            self.emit_cue("clack")
        if self.passed < len(self.rows) and self.beat >= (row := self.rows[self.passed]).beat:
            if self.lane in row.blocked:
                self.lose()
            else:
                self.emit_cue("pass", 320 + 120 * row.blocked[0], pitch=1 + 0.06 * self.passed)
                self.passed += 1

    def on_timeout(self) -> None:
        self.win()

    def get_observation(self) -> Observation:
        return tuple(row for row in self.rows[self.passed :] if row.beat < self.beat + VISIBLE_BEATS)

    def get_player_state(self) -> tuple[float, ...]:
        return (self.lane,)
