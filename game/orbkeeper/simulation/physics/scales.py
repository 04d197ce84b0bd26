"""A pair of scales with pymunk: a sprung beam, two hanging pans, and loads that tumble into them.

Lengths are in pixels with y downwards, and the unit of time is the caller's.
"""

import math
from collections.abc import Callable
from typing import Any

import pymunk

# x, y and angle.
Pose = tuple[float, float, float]

PIVOT = (320, 122)
# From the pivot to a pan's hook, from the hook down to the pan, and from the pan's middle to its rim.
ARM_LENGTH = 185
HANGER_LENGTH = 104
PAN_HALF_WIDTH = 78
# In radians: the beam's tilt per unit of weight, and its limit.
TILT_PER_WEIGHT = 0.07
MAX_TILT = 0.2
GRAVITY = 900
_PAN_MASS = 2
_MAX_TIMESTEP = 0.025


class Scales:
    def __init__(self) -> None:
        self._space = space = pymunk.Space()
        space.gravity = (0, GRAVITY)
        self._beam = pymunk.Body(1, 2 * ARM_LENGTH**2)
        self._beam.position = PIVOT
        stiffness = GRAVITY * ARM_LENGTH / TILT_PER_WEIGHT
        static_body = space.static_body
        space.add(
            self._beam,
            pymunk.PivotJoint(static_body, self._beam, PIVOT),
            pymunk.RotaryLimitJoint(static_body, self._beam, -MAX_TILT, MAX_TILT),
            pymunk.DampedRotarySpring(static_body, self._beam, 0, stiffness, 0.42 * stiffness),
        )
        for side in (-1, 1):
            self._add_pan(side)
        self._loads: dict[int, pymunk.Body] = {}
        self._history: list[tuple[Callable[..., None], tuple[float, ...]]] = []

    def __deepcopy__(self, memo: dict[int, Any]) -> Scales:
        """pymunk's own copies diverge from the original, so this replays the call history."""
        copy = Scales()
        for method, arguments in self._history:
            method(copy, *arguments)
        return copy

    def _add_pan(self, side: int) -> None:
        # A pan never turns, so a load weighs the same wherever it lies in it.
        pan = pymunk.Body(_PAN_MASS, math.inf)
        pan.position = PIVOT[0] + side * ARM_LENGTH, PIVOT[1]
        self._space.add(pan, pymunk.PivotJoint(self._beam, pan, pan.position))
        # The floor, and a tall wall at each rim so that nothing is spilt.
        for left, top, right in (
            (-PAN_HALF_WIDTH, HANGER_LENGTH, PAN_HALF_WIDTH),
            (-PAN_HALF_WIDTH - 30, -400, -PAN_HALF_WIDTH),
            (PAN_HALF_WIDTH, -400, PAN_HALF_WIDTH + 30),
        ):
            shape = pymunk.Poly(
                pan, [(left, top), (right, top), (right, HANGER_LENGTH + 60), (left, HANGER_LENGTH + 60)]
            )
            shape.friction, shape.elasticity = (0.9, 0.6) if top > 0 else (0, 0)
            self._space.add(shape)

    @property
    def tilt(self) -> float:
        """Positive when the right pan is the lower."""
        return float(self._beam.angle)

    def get_hook_position(self, side: int) -> tuple[float, float]:
        return PIVOT[0] + side * ARM_LENGTH * math.cos(self.tilt), PIVOT[1] + side * ARM_LENGTH * math.sin(
            self.tilt
        )

    def get_pose(self, key: int) -> Pose:
        body = self._loads[key]
        return body.position.x, body.position.y, body.angle

    def is_in_contact(self, key: int) -> bool:
        """Whether a load is touching anything."""
        arbiters: list[pymunk.Arbiter] = []
        self._loads[key].each_arbiter(arbiters.append)
        return bool(arbiters)

    def add_load(
        self, key: int, weight: float, radius: float, x: float, y: float, angular_velocity: float
    ) -> None:
        self._history.append((Scales.add_load, (key, weight, radius, x, y, angular_velocity)))
        body = self._loads[key] = pymunk.Body(weight, 0.5 * weight * radius**2)
        body.position = (x, y)
        body.angular_velocity = angular_velocity
        angles = [(n + 0.5) * math.tau / 8 for n in range(8)]
        shape = pymunk.Poly(body, [(radius * math.cos(angle), radius * math.sin(angle)) for angle in angles])
        shape.friction = 0.7
        shape.elasticity = 0.4
        self._space.add(body, shape)

    def remove_load(self, key: int) -> None:
        self._history.append((Scales.remove_load, (key,)))
        body = self._loads.pop(key)
        self._space.remove(*body.shapes, body)

    def run(self, duration: float) -> None:
        self._history.append((Scales.run, (duration,)))
        step_count = math.ceil(duration / _MAX_TIMESTEP)
        for _ in range(step_count):
            self._space.step(duration / step_count)
