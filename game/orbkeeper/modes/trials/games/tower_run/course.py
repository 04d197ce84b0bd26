"""The course around the tower, assembled from pieces that can be passed at a run at any arrival time.

x is the distance along it and y the height, in units of which the hero is 1.6.
"""

import math
from collections.abc import Mapping
from random import Random
from typing import Literal, NamedTuple

# A "doomed" ledge is blasted away as the hero comes near, and an awning throws him up.
Kind = Literal["stone", "crumbling", "carpet", "awning", "doomed"]
# Beats in which a carpet or a barrel goes to and fro.
PERIOD_BEATS = 5
# The fraction of the course after which the wizard throws lightning.
STORM_START_FRACTION = 0.7


def compute_oscillation(beat: float, phase: float) -> float:
    return math.sin(math.tau * (beat / PERIOD_BEATS + phase))


class Ledge(NamedTuple):
    kind: Kind
    left: float
    width: int
    top: float
    # How far a carpet goes each way.
    slide: float = 0
    bob: float = 0
    phase: float = 0

    def get_bounds(self, beat: float) -> tuple[float, float, float]:
        """Its left, right and top."""
        oscillation = compute_oscillation(beat, self.phase) if self.kind == "carpet" else 0
        left = self.left + self.slide * oscillation
        return left, left + self.width, self.top + self.bob * oscillation


class Hurdle(NamedTuple):
    kind: Literal["hedgehog", "barrel"]
    x: float
    y: float
    roll: float = 0
    phase: float = 0

    def get_x(self, beat: float) -> float:
        return self.x + self.roll * compute_oscillation(beat, self.phase)


class Course:
    def __init__(self, random: Random, parameters: Mapping[str, float]) -> None:
        self._random = random
        self._gap = parameters["gap"]
        length = parameters["length"]
        self.ledges = [Ledge("stone", -14, 19, 0)]
        self.hurdles: list[Hurdle] = []
        # First a plain jump and a plain hop, to learn by.
        self._add_ledge("stone", 0.7 * self._gap, random.randint(5, 7))
        self._add_hedgehog()
        pieces = [
            self._add_steps,
            self._add_bridge,
            self._add_ferry,
            self._add_lifts,
            self._add_awning,
            self._add_barrel,
        ]
        bag = random.sample(pieces, len(pieces))
        while self._end_x < length * STORM_START_FRACTION - 10:
            bag = bag or random.sample(pieces, 3)
            bag.pop()()
        self.heart = self._end_x + 3, self.ledges[-1].top + 2.9
        # The last stretch is along the battlements.
        self.storm_from, self.summit = self._end_x, self.ledges[-1].top
        self._add_ledge("stone", 0, 7)
        while self._end_x < length - 12:
            self._add_ledge("doomed", 0, 2)
            self._add_ledge("stone", 0, random.randint(5, 6))
            if random.random() < 0.4:
                self._add_ledge("crumbling", 0, 2)
                self._add_ledge("stone", 0, 3)
        self.finish = self._end_x + self._gap + 4
        self._add_ledge("stone", self._gap, 20, 0.6)

    @property
    def _end_x(self) -> float:
        return self.ledges[-1].left + self.ledges[-1].width

    def _add_ledge(
        self, kind: Kind, gap: float, width: int, rise: float = 0, slide: float = 0, bob: float = 0
    ) -> None:
        top = self.ledges[-1].top + rise
        self.ledges.append(Ledge(kind, self._end_x + gap, width, top, slide, bob, self._random.random()))

    def _add_hedgehog(self) -> None:
        self._add_ledge("stone", 0, 8)
        self.hurdles.append(Hurdle("hedgehog", self._end_x - self._random.uniform(6, 7), self.ledges[-1].top))
        self._add_ledge("stone", self._gap, 4, 0.5)

    def _add_barrel(self) -> None:
        self._add_ledge("stone", 0, 10)
        self.hurdles.append(
            Hurdle("barrel", self._end_x - 6.8, self.ledges[-1].top, 1, self._random.random())
        )

    def _add_steps(self) -> None:
        for rise in (0.9, self._random.choice((-0.6, 0.9))):
            self._add_ledge("stone", 0.8 * self._gap, 5, rise)

    def _add_bridge(self) -> None:
        for gap in (0, 0, self._gap, 0):
            self._add_ledge("crumbling", gap, 2)
        self._add_ledge("stone", 0, 4)

    def _add_ferry(self) -> None:
        self._add_ledge("carpet", 0.8 * self._gap, 4, slide=0.6)
        self._add_ledge("stone", 0.8 * self._gap, 5)

    def _add_lifts(self) -> None:
        self._add_ledge("carpet", 0.75 * self._gap, 4, 0.5, bob=0.6)
        self._add_ledge("stone", 0.75 * self._gap, 5, 0.5)

    def _add_awning(self) -> None:
        """It reaches under the next ledge, so that no leap can miss it."""
        self._add_ledge("awning", 0, 6, -0.8)
        self._add_ledge("stone", -2, 9, 2.8)
