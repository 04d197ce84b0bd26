"""Projection between a 3D scene (y up, z out of the screen) and the 640×360 world pixels."""

import math
from dataclasses import dataclass
from functools import cached_property

Point = tuple[float, float, float]

HALF_WIDTH, HALF_HEIGHT = 320, 180
NEAR, FAR = 0.5, 400.0
# Pixels per scene unit on the plane z = 0, for WALL_CAMERA.
PIXELS_PER_UNIT = 40


def _dot_product(a: Point, b: Point) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


@dataclass(frozen=True)
class Camera:
    eye: Point
    target: Point = (0, 0, 0)
    # Vertical field of view, in degrees.
    fov: float = 30.0

    @classmethod
    def from_orbit(
        cls, target: Point, distance: float, yaw: float = 0, pitch: float = 20, fov: float = 30
    ) -> Camera:
        """Return a camera that faces `target` from `pitch` degrees above it and `yaw` degrees
        to its right.
        """
        yaw_radians, pitch_radians = math.radians(yaw), math.radians(pitch)
        horizontal_distance = distance * math.cos(pitch_radians)
        (x, y, z) = target
        return cls(
            (
                x + horizontal_distance * math.sin(yaw_radians),
                y + distance * math.sin(pitch_radians),
                z + horizontal_distance * math.cos(yaw_radians),
            ),
            target,
            fov,
        )

    @cached_property
    def distance(self) -> float:
        return math.dist(self.eye, self.target)

    @cached_property
    def focal_length(self) -> float:
        """Pixels per scene unit at a depth of one unit."""
        return HALF_HEIGHT / math.tan(math.radians(self.fov) / 2)

    @cached_property
    def axes(self) -> tuple[Point, Point, Point]:
        """The right, up and forward unit vectors. When the camera faces straight down, up is -z."""
        x, y, z = ((end - start) / self.distance for start, end in zip(self.eye, self.target, strict=True))
        horizontal_length = math.hypot(x, z)
        right_x, right_z = (
            (-z / horizontal_length, x / horizontal_length) if horizontal_length > 1e-9 else (1.0, 0.0)
        )
        return (right_x, 0.0, right_z), (-right_z * y, right_z * x - right_x * z, right_x * y), (x, y, z)

    def _to_view_space(self, point: Point) -> Point:
        offset = (point[0] - self.eye[0], point[1] - self.eye[1], point[2] - self.eye[2])
        right, up, forward = self.axes
        return _dot_product(offset, right), _dot_product(offset, up), max(_dot_product(offset, forward), NEAR)

    def to_screen(self, point: Point) -> tuple[float, float]:
        x, y, depth = self._to_view_space(point)
        return HALF_WIDTH + x * self.focal_length / depth, HALF_HEIGHT - y * self.focal_length / depth

    def get_pixels_per_unit(self, point: Point) -> float:
        return self.focal_length / self._to_view_space(point)[2]

    def unproject_to_ground(self, x: float, y: float, height: float = 0) -> Point:
        """Return the point under a pixel on the plane y = `height`.

        Above the horizon, return a distant point in that direction.
        """
        point = self._intersect_plane(x, y, 1, height)
        return point[0], height, point[2]

    def unproject_to_wall(self, x: float, y: float, z: float = 0) -> Point:
        """Return the point under a pixel on the vertical plane at `z`."""
        point = self._intersect_plane(x, y, 2, z)
        return point[0], point[1], z

    def _intersect_plane(self, x: float, y: float, axis: int, value: float) -> list[float]:
        view_x, view_y = (x - HALF_WIDTH) / self.focal_length, (HALF_HEIGHT - y) / self.focal_length
        ray = [r * view_x + u * view_y + a for r, u, a in zip(*self.axes, strict=True)]
        depth = (value - self.eye[axis]) / ray[axis] if ray[axis] else FAR
        return [
            origin + direction * (depth if 0 <= depth < FAR else FAR)
            for origin, direction in zip(self.eye, ray, strict=True)
        ]


# Shows x from -8 to 8 and y from 0 to 9 of the plane z = 0.
WALL_CAMERA = Camera((0, 4.5, 16), (0, 4.5, 0), math.degrees(2 * math.atan(4.5 / 16)))


def unproject_pixel(x: float, y: float, z: float = 0) -> Point:
    """Return the point that WALL_CAMERA projects to a pixel, `z` units in front of the wall."""
    scale = 1 - z / WALL_CAMERA.eye[2]
    return (
        (x - HALF_WIDTH) / PIXELS_PER_UNIT * scale,
        WALL_CAMERA.eye[1] + (HALF_HEIGHT - y) / PIXELS_PER_UNIT * scale,
        z,
    )
