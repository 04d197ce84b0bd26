"""The targets and their waves. Positions are in pixels, and times are in beats."""

import math
from collections.abc import Iterator
from random import Random
from typing import Literal, NamedTuple

Kind = Literal["balloon", "imp", "friend", "plate", "can", "fireball", "wizard"]

# The beat on which each wave is called.
WAVES = {"balloons": 0, "boards": 17, "plates": 36, "cans": 53, "wizard": 71}
LEFT = 130
RIGHT = 490
TOP = 85
FLOOR = 330
# The middles of the boards on the two rails.
RAILS = (150, 238)
# Each kind's radius relative to the `size` parameter.
SIZE_FACTORS: dict[Kind, float] = {
    "balloon": 1,
    "imp": 1.05,
    "friend": 0.85,
    "plate": 1.05,
    "can": 1,
    "fireball": 1,
    "wizard": 1.6,
}


class Target(NamedTuple):
    number: int
    kind: Kind
    spawn_beat: float
    expire_beat: float
    # At `spawn_beat`.
    x: float
    y: float
    vx: float = 0
    vy: float = 0
    gravity: float = 0
    hits: int = 0

    def get_position(self, beat: float) -> tuple[float, float]:
        age = beat - self.spawn_beat
        return self.x + self.vx * age, self.y + (self.vy + self.gravity * age / 2) * age

    def with_toss(self, beat: float, start: tuple[float, float], peak: float, to_x: float) -> Target:
        """Thrown up as far as `peak`, to come down on the floor at `to_x`."""
        x, y = start
        launch_speed = math.sqrt(2 * self.gravity * max(y - peak, 0))
        duration = (
            launch_speed + math.sqrt(launch_speed**2 + 2 * self.gravity * max(FLOOR - y, 1))
        ) / self.gravity
        return self._replace(
            spawn_beat=beat, expire_beat=beat + duration, x=x, y=y, vx=(to_x - x) / duration, vy=-launch_speed
        )


def _generate_x_positions(random: Random, count: int) -> list[float]:
    """Return `count` x positions, of which no two consecutive ones are close."""
    lanes = [random.randrange(6)]
    while len(lanes) < count:
        lanes.append(random.choice([lane for lane in range(6) if lane not in lanes[-3:]]))
    return [LEFT + (RIGHT - LEFT) * lane / 5 for lane in lanes]


def _generate_balloons(random: Random, pace: float) -> Iterator[Target]:
    for n, x in enumerate(_generate_x_positions(random, 11)):
        # The first three are up already, to show what is wanted.
        spawn_beat, speed = (n - 3.6, 34) if n < 3 else (1.25 * n - 1.5, 58 * pace)
        y = FLOOR - 20 * (n < 3)
        yield Target(0, "balloon", spawn_beat, spawn_beat + y / speed, x, y, random.uniform(-4, 4), -speed)


def _generate_boards(random: Random, pace: float, friends: int) -> Iterator[Target]:
    count = 9 + friends
    friendly = random.sample(range(1, count), friends)
    for n, x in enumerate(_generate_x_positions(random, count)):
        spawn_beat = WAVES["boards"] + 2 + 14 * n / count
        slide = math.copysign(9 * pace, 310 - x) * (n > count / 2)
        duration = min(4 / pace, 56 / count)
        yield Target(
            0, "friend" if n in friendly else "imp", spawn_beat, spawn_beat + duration, x, RAILS[n % 2], slide
        )


def _generate_plates(random: Random, pace: float) -> Iterator[Target]:
    for n, wait in enumerate((0, 2, 4, 6, 6.5, 9, 9.5, 11.5, 12)):
        side = (-1) ** n
        start = 310 + side * random.uniform(130, 190), FLOOR
        plate = Target(0, "plate", 0, 0, 0, 0, gravity=75 * pace**2)
        yield plate.with_toss(WAVES["plates"] + 2 + wait, start, random.uniform(TOP, 140), 310 - side * 110)


def _generate_cans(random: Random, pace: float) -> Iterator[Target]:
    for wait, x in zip((0, 4, 7.5, 10), _generate_x_positions(random, 4), strict=True):
        can = Target(0, "can", 0, 0, 0, 0, gravity=70 * pace**2)
        yield can.with_toss(WAVES["cans"] + 2 + wait, (x, FLOOR), 130, (x + 310) / 2)


def generate_targets(random: Random, pace: float, friends: int) -> list[Target]:
    """Return every target that precedes the wizard, in spawn order."""
    targets = [
        *_generate_balloons(random, pace),
        *_generate_boards(random, pace, friends),
        *_generate_plates(random, pace),
        *_generate_cans(random, pace),
    ]
    return [
        target._replace(number=n)
        for n, target in enumerate(sorted(targets, key=lambda item: item.spawn_beat))
    ]
