"""The shell game: a wizard hides the orb under one of his hats, and swaps them about."""

import math
from typing import NamedTuple

from orbkeeper.modes.trials.simulation.microgame import Microgame, Setup
from orbkeeper.modes.trials.simulation.picking import ScreenPoint, create_centered_row, find_pointed_key

# In beats: the hat is down, the swapping starts, and the latest that it may end.
COVER_BEAT = 1.5
START_BEAT = 2.0
LATEST_END_BEAT = 11.5
# In pixels: how far swapping hats swing to the front and the back, and how near a pick must be.
SWING = 30
REACH = 78
# The chance that a swap moves the orb.
_ORB_SWAP_PROBABILITY = 0.7


class Observation(NamedTuple):
    # From left to right, since one hat is like another.
    hats: tuple[ScreenPoint, ...]
    orb: ScreenPoint | None
    is_question_shown: bool


class FollowGame(Microgame[Observation]):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        count = self.get_int_parameter("hats")
        swaps = self.get_int_parameter("swaps")
        self.slots = create_centered_row(count, min(150, 440 / (count - 1)), 250)
        self.swap_beats = min(self.parameters["swap"], (LATEST_END_BEAT - START_BEAT) / swaps)
        self.asked_at = START_BEAT + swaps * self.swap_beats
        # These and the swaps are indexes into `slots`.
        self.initial_slot = self.final_slot = self.random.randrange(count)
        self.swaps: list[tuple[int, int]] = []
        for _ in range(swaps):
            one = (
                self.final_slot
                if self.random.random() < _ORB_SWAP_PROBABILITY
                else self.random.randrange(count)
            )
            other = self.random.choice([n for n in range(count) if 0 < abs(n - one) <= 2])
            self.swaps.append((one, other) if self.random.random() < 0.5 else (other, one))
            self.final_slot = {one: other, other: one}.get(self.final_slot, self.final_slot)
        self.picked: int | None = None

    @property
    def current_swap(self) -> tuple[int, int] | None:
        n = math.floor((self.beat - START_BEAT) / self.swap_beats)
        return self.swaps[n] if 0 <= n < len(self.swaps) else None

    @property
    def hat_positions(self) -> list[ScreenPoint]:
        hats = list(self.slots)
        if swap := self.current_swap:
            # They rest for the last of each swap, which lets the eye catch up.
            progress = min((self.beat - START_BEAT) / self.swap_beats % 1 / 0.85, 1)
            angle = math.pi * progress * progress * (3 - 2 * progress)
            for start, end, side in ((*swap, 1), (*swap[::-1], -1)):
                (x, y), (target_x, _) = self.slots[start], self.slots[end]
                hats[start] = (
                    x + (target_x - x) * (1 - math.cos(angle)) / 2,
                    y + side * SWING * math.sin(angle),
                )
        return hats

    @property
    def hovered_slot(self) -> int | None:
        if self.outcome or self.beat < self.asked_at:
            return None
        return find_pointed_key(dict(enumerate(self.slots)), self.input, REACH)

    def update(self) -> None:
        for name, beat in (("cover", COVER_BEAT), ("ask", self.asked_at)):
            if self.beat - self.dt < beat <= self.beat:
                self.emit_cue(name)
        if (swap := self.current_swap) and (self.beat - START_BEAT) % self.swap_beats < self.dt:
            self.emit_cue("swap", *self.slots[swap[0]], pitch=0.9 + 0.03 * self.beat)
        if self.pressed and self.hovered_slot is not None:
            self.picked = self.hovered_slot
            if self.picked == self.final_slot:
                self.win()
            else:
                self.lose()

    def get_observation(self) -> Observation:
        orb = self.slots[self.initial_slot] if self.beat < COVER_BEAT else None
        return Observation(tuple(sorted(self.hat_positions)), orb, self.beat >= self.asked_at)
