"""The arena box and the precomputed spells, in pixels and beats. Every spell leaves a safe path."""

from collections.abc import Iterator
from math import cos, sin
from random import Random
from typing import NamedTuple

LEFT, TOP, RIGHT, BOTTOM = 168, 84, 488, 320
START = (328.0, 202.0)
# A shot hurts within this of the heart's middle. Both are drawn larger.
HIT_RADIUS = 13
# Too close together to slip between.
SPACING = 22
# A shot waits harmlessly at the edge for this long.
WARNING_BEATS = 0.8


class Shot(NamedTuple):
    fired_at: float
    x: float
    y: float
    vx: float
    vy: float

    def get_position(self, beat: float) -> tuple[float, float]:
        elapsed_beats = max(beat - self.fired_at, 0)
        return self.x + self.vx * elapsed_beats, self.y + self.vy * elapsed_beats


def _generate_gaps(random: Random, volleys: int, gap: float) -> Iterator[tuple[float, float]]:
    """When each volley is fired, and how far its gap is from the middle. The first is never on the heart."""
    interval = 5.2 / volleys
    offset = random.choice((-1, 1)) * (gap / 2 + random.uniform(4, 18))
    for n in range(volleys):
        yield WARNING_BEATS + n * interval, offset
        step = min(random.uniform(55, 85), 42 * interval)
        offset += random.choice([delta for delta in (-step, step) if abs(offset + delta) <= 88])


def _build_row_with_gap(middle: float, gap: float, reach: float) -> list[float]:
    """Return offsets from -`reach` to `reach`, except for the gap around `middle`."""
    row = (middle + side * (gap / 2 + n * SPACING) for side in (-1, 1) for n in range(16))
    return [offset for offset in row if abs(offset) <= reach]


def generate_walls(random: Random, volleys: int, speed: float, gap: float) -> list[Shot]:
    return [
        Shot(beat, LEFT + 6, START[1] + y, speed, 0)
        for beat, middle in _generate_gaps(random, volleys, gap)
        for y in _build_row_with_gap(middle, gap, (BOTTOM - TOP) / 2)
    ]


def generate_rings(random: Random, volleys: int, speed: float, gap: float) -> list[Shot]:
    """They spread from the wizard's side, and are measured where they pass the middle."""
    radius = START[0] - LEFT
    shots: list[Shot] = []
    for beat, middle in _generate_gaps(random, volleys, gap):
        # The first starts wide enough to show its gap. The rest leave no room to hide inside them.
        size = 26 if shots else 60
        for along in _build_row_with_gap(0.9 * middle, 0.9 * gap, 1.5 * radius):
            x, y = cos(along / radius), sin(along / radius)
            shots.append(Shot(beat, LEFT + size * x, START[1] + size * y, speed * x, speed * y))
    return shots


def generate_rain(random: Random, volleys: int, speed: float, gap: float) -> list[Shot]:
    """Ragged showers, with a dry strip that moves. The first drop is over the heart."""
    fall_speed = 0.75 * speed
    drops = [Shot(WARNING_BEATS, START[0], TOP + 6, 0, fall_speed)]
    for beat, middle in _generate_gaps(random, volleys, gap):
        for column in range(LEFT, RIGHT, 40):
            x = column + random.uniform(8, 32)
            delay = random.uniform(0, 2.4 / volleys)
            if abs(x - START[0] - middle) > gap / 2:
                # The first shower hangs in the air from the start, so that the opening picture shows it.
                wait, head_start = (delay, 0.0) if beat > WARNING_BEATS else (0.0, delay * volleys * 24)
                drops.append(Shot(beat + wait, x, TOP + 6 + head_start, 0, fall_speed))
    return drops
