"""A duel at noon. The wizard whips out anything but his wand, and then his wand."""

from typing import NamedTuple

from orbkeeper.modes.trials.simulation.microgame import Microgame, Setup

DECOYS = ("fish", "banana", "flower")
# Beats that a feint is held up for, and the least from one to the next.
FEINT_BEATS = 0.75
MIN_GAP_BEATS = 1.1


class Observation(NamedTuple):
    # "wand", one of DECOYS, or empty.
    shown: str


class DrawGame(Microgame[Observation]):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        count = self.get_int_parameter("feints")
        self.signal_at = self.random.uniform(2 + MIN_GAP_BEATS * count, 7.8 - self.parameters["window"])
        slack = sorted(
            self.random.uniform(0, self.signal_at - 1.1 - MIN_GAP_BEATS * count) for _ in range(count)
        )
        decoys = self.random.sample(DECOYS, count)
        self.draws = [(1 + MIN_GAP_BEATS * n + slack[n], decoys[n]) for n in range(count)] + [
            (self.signal_at, "wand")
        ]
        self.shown = ""
        self.shown_at = 0.0

    def update(self) -> None:
        if self.draws and self.beat >= self.draws[0][0]:
            self.shown_at, self.shown = self.draws.pop(0)
            self.emit_cue("signal" if self.shown == "wand" else "feint")
        elif self.shown != "wand" and self.beat > self.shown_at + FEINT_BEATS:
            self.shown = ""
        # A click that is left over from the command is no draw.
        if self.pressed and self.beat >= 1:
            if self.shown == "wand":
                self.win()
            else:
                self.lose()
        elif self.beat > self.signal_at + self.parameters["window"]:
            self.lose()

    def get_observation(self) -> Observation:
        return Observation(self.shown)
