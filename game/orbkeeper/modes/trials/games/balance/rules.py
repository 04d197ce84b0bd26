"""An iron weight holds one pan down. A click sends an animal leaping into the other, or out again."""

import math
from dataclasses import dataclass
from itertools import combinations
from typing import Literal, NamedTuple

from orbkeeper.modes.trials.simulation.microgame import Microgame, MicrogameInput, Setup
from orbkeeper.simulation.physics.scales import HANGER_LENGTH, TILT_PER_WEIGHT, Pose, Scales

# In pixels: the ground on which the animals wait, the room for each, and the iron's radius.
GROUND = 332
SPACING = 78
IRON_RADIUS = 36
# The iron's key in the scales, and the most that it weighs, which keeps the sum to one figure.
IRON_KEY = -1
MAX_IRON_WEIGHT = 9
# Beats that a leap takes, and for which the beam must rest level.
LEAP_BEATS = 0.55
SETTLE_BEATS = 0.6


@dataclass
class Animal:
    weight: int
    home: float
    state: Literal["ground", "leaping", "falling", "pan"] = "ground"
    # When and from where it last leapt, in or out, and where it is to start falling.
    leapt_at: float = -math.inf
    leapt_from: Pose = (0, 0, 0)
    aim: tuple[float, float] = (0, 0)

    @property
    def radius(self) -> float:
        return 21 + 2.4 * self.weight


class Observation(NamedTuple):
    iron: int
    # Each animal's weight, and where it is.
    animals: tuple[tuple[int, float, float], ...]


class BalanceGame(Microgame[Observation]):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.iron, weights = self._generate_weights()
        self.animals = [
            Animal(weight, 320 + (n - (len(weights) - 1) / 2) * SPACING) for n, weight in enumerate(weights)
        ]
        self.light_side = self.random.choice((-1, 1))
        self.scales = Scales()
        x, y = self.scales.get_hook_position(-self.light_side)
        self.scales.add_load(IRON_KEY, self.iron, IRON_RADIUS, x, y + HANGER_LENGTH - IRON_RADIUS, 0)
        self.scales.run(2)
        self.level_beats = 0.0

    def _generate_weights(self) -> tuple[int, list[int]]:
        """Return the iron's weight and the animals' weights, such that no solution uses fewer animals than
        `needed`.
        """
        needed = self.get_int_parameter("needed")
        kinds = range(1, self.get_int_parameter("heaviest") + 1)
        while True:
            weights = self.random.choices(kinds, k=needed + self.get_int_parameter("spares"))
            iron = sum(self.random.sample(weights, needed))
            smaller_sums = {sum(subset) for count in range(needed) for subset in combinations(weights, count)}
            if (
                needed < iron <= MAX_IRON_WEIGHT
                and iron not in smaller_sums
                and len(set(weights)) >= min(len(kinds), 3, len(weights) - 1)
            ):
                return iron, weights

    @property
    def loaded_weight(self) -> int:
        return sum(animal.weight for animal in self.animals if animal.state != "ground")

    def get_pose(self, index: int) -> Pose:
        animal = self.animals[index]
        if animal.state in ("falling", "pan"):
            return self.scales.get_pose(index)
        progress = min((self.beat - animal.leapt_at) / LEAP_BEATS, 1)
        (x, y, angle) = animal.leapt_from
        to_x, to_y = animal.aim if animal.state == "leaping" else (animal.home, GROUND - animal.radius)
        rise = 160 * progress * (1 - progress)
        return x + (to_x - x) * progress, y + (to_y - y) * progress - rise, angle * (1 - progress)

    @property
    def hovered_index(self) -> int | None:
        """The animal under the pointer.

        A leaping animal is excluded, so that a double click does not recall it.
        """
        distances = [
            (math.dist(self.input[:2], self.get_pose(index)[:2]) - animal.radius, index)
            for index, animal in enumerate(self.animals)
            if self.beat - animal.leapt_at >= LEAP_BEATS
        ]
        return min(distances)[1] if distances and min(distances)[0] <= 12 else None

    def step(self, player_input: MicrogameInput) -> None:
        # The animals go on tumbling during the gag.
        self.scales.run(self.dt)
        for index, animal in enumerate(self.animals):
            if animal.state == "leaping" and self.beat >= animal.leapt_at + LEAP_BEATS:
                animal.state = "falling"
                self.scales.add_load(
                    index, animal.weight, animal.radius, *animal.aim, self.random.uniform(-2, 2)
                )
            elif animal.state == "falling" and self.scales.is_in_contact(index):
                animal.state = "pan"
                self.emit_cue("land", *self.get_pose(index)[:2], pitch=1.4 - 0.12 * animal.weight)
        super().step(player_input)

    def update(self) -> None:
        if self.pressed and (index := self.hovered_index) is not None:
            self._toggle_animal(index)
        is_calm = all(animal.state in ("ground", "pan") for animal in self.animals)
        self.level_beats = (
            self.level_beats + self.dt if is_calm and abs(self.scales.tilt) < TILT_PER_WEIGHT / 2 else 0
        )
        if self.level_beats >= SETTLE_BEATS and self.loaded_weight == self.iron:
            self.win()

    def _toggle_animal(self, index: int) -> None:
        animal = self.animals[index]
        animal.leapt_from = self.get_pose(index)
        animal.leapt_at = self.beat
        if animal.state == "ground":
            # Each makes for another part of the pan, and from higher up the fuller it is.
            loaded_count = sum(other.state != "ground" for other in self.animals)
            x, y = self.scales.get_hook_position(self.light_side)
            animal.state = "leaping"
            animal.aim = (
                x + self.light_side * (42, -42, 4)[loaded_count % 3],
                y + 10 - 12 * loaded_count,
            )
        else:
            if animal.state != "leaping":
                self.scales.remove_load(index)
            animal.state = "ground"
        self.emit_cue("leap", *animal.leapt_from[:2], pitch=1.7 - 0.2 * animal.weight)

    def on_timeout(self) -> None:
        """The right animals count, even if the beam has not had time to settle."""
        if self.loaded_weight == self.iron:
            self.win()
        else:
            self.lose()

    def get_observation(self) -> Observation:
        return Observation(
            self.iron, tuple((animal.weight, *self.get_pose(n)[:2]) for n, animal in enumerate(self.animals))
        )
