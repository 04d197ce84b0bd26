"""Across the moat by lily pads. While the button is held, the landing mark slides out over the water."""

from itertools import accumulate
from typing import NamedTuple

from orbkeeper.modes.trials.simulation.microgame import Microgame, MicrogameInput, Setup

# Along the moat, in the scene's units: the hero's start, and the two banks.
START = -5.5
NEAR_BANK = -4.8
FAR_BANK = 4.3
# Beats in the air.
FLIGHT_BEATS = 0.55
# The tolerance at a pad's edge. A leap shorter than MIN_LEAP_DISTANCE is cancelled, so a stray tap costs
# nothing.
EDGE_TOLERANCE = 0.22
MIN_LEAP_DISTANCE = 0.9
# The narrowest water between two footings, and how far past a pad the mark turns back.
GAP = 0.8
MARK_OVERSHOOT = 1.6


class Pad(NamedTuple):
    left: float
    right: float

    @property
    def middle(self) -> float:
        return (self.left + self.right) / 2


class Observation(NamedTuple):
    # With the far bank last.
    pads: tuple[Pad, ...]
    # How far ahead of the hero the mark is.
    reach: float


def to_screen_x(x: float) -> float:
    return 320 + 45 * x


class LeapGame(Microgame[Observation]):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        count = self.random.randint(
            max(self.get_int_parameter("pads") - 1, 1), self.get_int_parameter("pads")
        )
        width = min(self.parameters["width"], (FAR_BANK - NEAR_BANK - 1.1 * (count + 1)) / count)
        self.mark_speed = self.parameters["pace"] * self.random.uniform(0.75, 1.25)
        # Most of the open water lies in one place, so that long leaps and short ones are mixed.
        fractions = [self.random.uniform(0.1, 1) ** 2 for _ in range(count + 1)]
        fractions[self.random.randrange(count + 1)] += 1
        spare = FAR_BANK - NEAR_BANK - count * width - GAP * (count + 1)
        rights = accumulate(GAP + spare * fraction / sum(fractions) + width for fraction in fractions[:-1])
        self.pads = tuple(Pad(NEAR_BANK + right - width, NEAR_BANK + right) for right in rights)
        self.platforms = (Pad(START - 2, NEAR_BANK), *self.pads, Pad(FAR_BANK, FAR_BANK + 2.5))
        self.x = START
        # Beats for which the button has been held.
        self.crouch_beats = 0.0
        # Where the hero is bound, while in the air.
        self.landing_x: float | None = None
        self.leapt_at = 0.0
        self.is_soaked = False

    def is_dry(self, x: float) -> bool:
        return x >= FAR_BANK or any(
            pad.left - EDGE_TOLERANCE <= x <= pad.right + EDGE_TOLERANCE for pad in self.platforms
        )

    @property
    def mark_x(self) -> float:
        """Where a leap would land. It turns back a little past the next pad, which gives a second chance."""
        following = next(pad for pad in self.platforms if pad.left - EDGE_TOLERANCE > self.x)
        max_distance = min(following.right + MARK_OVERSHOOT, FAR_BANK + 1.6) - self.x
        return (
            self.x
            + max_distance
            - abs(self.crouch_beats * self.mark_speed % (2 * max_distance) - max_distance)
        )

    def sync_input(self, player_input: MicrogameInput) -> None:
        """Cancel the crouch if the button was released during a pause."""
        super().sync_input(player_input)
        if not player_input.held:
            self.crouch_beats = 0

    def update(self) -> None:
        if self.landing_x is not None:
            if self.beat >= self.leapt_at + FLIGHT_BEATS:
                self._land(self.landing_x)
        elif self.input.held:
            if self.crouch_beats % 0.25 < self.dt:
                self.emit_cue("wind", to_screen_x(self.x), pitch=1 + 0.14 * (self.mark_x - self.x))
            self.crouch_beats += self.dt
        elif self.crouch_beats:
            if self.mark_x - self.x >= MIN_LEAP_DISTANCE:
                self.landing_x, self.leapt_at = self.mark_x, self.beat
                self.emit_cue("leap", to_screen_x(self.x))
            self.crouch_beats = 0

    def _land(self, x: float) -> None:
        self.x, self.landing_x, self.is_soaked = x, None, not self.is_dry(x)
        self.emit_cue("splash" if self.is_soaked else "land", to_screen_x(x))
        if self.is_soaked:
            self.lose()
        elif x >= FAR_BANK - EDGE_TOLERANCE:
            self.win()

    def on_timeout(self) -> None:
        """A leap that was begun in time counts."""
        if self.landing_x is not None:
            self._land(self.landing_x)
        self.lose()

    def get_observation(self) -> Observation:
        return Observation(self.platforms[1:], self.mark_x - self.x if self.crouch_beats else 0)

    def get_player_state(self) -> tuple[float, ...]:
        return self.x, self.landing_x is not None
