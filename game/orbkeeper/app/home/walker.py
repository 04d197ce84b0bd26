"""The hero's walk along the mountain's trails."""

from math import atan2, degrees, dist

from orbkeeper.app.home.layout import TRAILS
from orbkeeper.simulation.camera import Point

# Scene units per second.
SPEED = 15


class Walker:
    def __init__(self, mode_id: str) -> None:
        # The waypoints from the fork to the end of the hero's current segment.
        self._waypoints = TRAILS[mode_id]
        self.position: Point = self._waypoints[-1]
        # In degrees, or None when standing.
        self.heading: float | None = None

    def walk_toward(self, mode_id: str, delta_time: float) -> None:
        """Walk back to the trail that leads to `mode_id`, and then along it."""
        trail = TRAILS[mode_id]
        remaining_distance = SPEED * delta_time
        if self.position == trail[-1]:
            self.heading = None
        while remaining_distance > 0 and self.position != trail[-1]:
            count = len(self._waypoints)
            is_off_trail = self._waypoints != trail[:count]
            target = self._waypoints[-2 if is_off_trail else -1]
            if self.position == target:
                self._waypoints = self._waypoints[:-1] if is_off_trail else trail[: count + 1]
            else:
                remaining_distance -= self._move_toward(target, remaining_distance)

    def _move_toward(self, target: Point, max_distance: float) -> float:
        """Move at most `max_distance`. Return the distance to `target` before the move."""
        distance = dist(self.position, target)
        self.heading = degrees(atan2(target[0] - self.position[0], target[2] - self.position[2]))
        x, y, z = (
            start + (end - start) * max_distance / distance
            for start, end in zip(self.position, target, strict=True)
        )
        self.position = target if distance <= max_distance else (x, y, z)
        return distance
