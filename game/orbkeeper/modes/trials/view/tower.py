"""The map of the Trials: the wizards' tower, with a storey and a balcony for each stage."""

from dataclasses import replace
from math import cos, exp, pi, radians, sin

from orbkeeper.graphics import palette
from orbkeeper.graphics.canvas import Canvas
from orbkeeper.graphics.characters import figures
from orbkeeper.graphics.scene3d.lighting import DUSK
from orbkeeper.graphics.scene3d.models import Model
from orbkeeper.graphics.scene3d.scene import PROPS, Scene
from orbkeeper.simulation.camera import Camera, Point

TOWER = Model("tower")
STOREY_HEIGHT = 3.0
# How far right of the middle of the screen the tower stands, in pixels.
SHIFT = 125
HOP_SECONDS = 0.4
_BALCONY_YAWS = (-34, 30, -24, 36)
_LIGHT = replace(DUSK, fog_from=40)
# x, y, z, size and speed.
_CLOUDS = (
    (-9, -4.4, 3, 1.6, 0.2),
    (7, -3.6, 5, 1.8, 0.25),
    (-2, -4.2, 8, 1.5, 0.3),
    (14, -6, -6, 2.0, 0.15),
    (-22, -6, -8, 2.0, 0.15),
    (10, 7, -12, 1.5, 0.35),
    (-12, 11, -16, 1.8, 0.3),
    (4, 18, -10, 1.4, 0.4),
    (-6, 24, -14, 1.8, 0.3),
)


def _get_balcony_yaw(stage: int) -> float:
    return _BALCONY_YAWS[stage % len(_BALCONY_YAWS)]


def _get_storey_center(stage: int) -> Point:
    """The middle of a storey's floor. The tower is crooked."""
    return 0.4 * sin(stage * 2.1), stage * STOREY_HEIGHT, 0


def _get_balcony_position(stage: int, height: float = 0) -> Point:
    (x, y, _) = _get_storey_center(stage)
    yaw = radians(_get_balcony_yaw(stage))
    return x + 3.05 * sin(yaw), y + height, 3.05 * cos(yaw)


class TowerMap:
    """Stages count from 0, at the bottom.

    The first `unlocked_count` are unlocked, and the first `cleared_count` have a flag.
    """

    def __init__(self) -> None:
        self._time: float | None = None
        self._yaw = 0.0
        self._height = 5.0
        self._selected = self._previous_selected = 0
        self._hopped_at = -HOP_SECONDS

    @property
    def _camera(self) -> Camera:
        sway = 2.5 * sin((self._time or 0) * 0.4)
        return Camera.from_orbit((0, self._height, 0), 33, self._yaw + sway, 9)

    def get_door_position(self, stage: int) -> tuple[float, float]:
        """Return the screen position of a stage's door, as last drawn.

        With more than four stages it may be off the screen.
        """
        x, y = self._camera.to_screen(_get_balcony_position(stage, 1))
        return x + SHIFT, y

    def draw(
        self,
        canvas: Canvas,
        time: float,
        stage_count: int,
        unlocked_count: int,
        cleared_count: int,
        selected: int,
    ) -> None:
        self._update_camera(time, stage_count, selected)
        origin = canvas.origin
        canvas.origin = (origin[0] + SHIFT, origin[1])
        with canvas.draw_scene3d(self._camera, _LIGHT) as scene:
            scene.add_sky(270)
            self._draw_hero(scene, time, selected < unlocked_count)
            for stage in range(stage_count):
                _draw_storey(scene, time, stage, stage < unlocked_count, stage < cleared_count)
            scene.add_mesh(TOWER["roof"], _get_storey_center(stage_count), roll=-4, outline=True)
            scene.add_mesh(TOWER["crag"], outline=True)
            _draw_surroundings(scene, time, stage_count)
            # Far things turn and climb most of the way with the camera, so that the sunset stays in view.
            background = scene.create_child((0, 0.85 * self._height, 0), yaw=0.8 * self._yaw)
            background.add_mesh(TOWER["peaks"], (0, -27, -40))
            background.add_mesh(TOWER["sun"], (-27, -19, -80), scale=7)
        canvas.origin = origin

    def _update_camera(self, time: float, stage_count: int, selected: int) -> None:
        if self._time is None:
            self._selected = selected
            fraction = 1.0
        else:
            fraction = 1 - exp(-5 * abs(time - self._time))
        if selected != self._selected:
            self._previous_selected = self._selected
            self._selected = selected
            self._hopped_at = time
        middle = stage_count * STOREY_HEIGHT / 2 + 1
        # A short tower stays whole on the screen; the view climbs a tall one.
        travel = max(middle - 5.9, 0) + 0.4
        height = middle + min(max(selected * STOREY_HEIGHT + 1.5 - middle, -travel), travel)
        self._yaw += (0.45 * _get_balcony_yaw(selected) - self._yaw) * fraction
        self._height += (height - self._height) * fraction
        self._time = time

    def _draw_hero(self, scene: Scene, time: float, is_open: bool) -> None:
        progress = (time - self._hopped_at) / HOP_SECONDS
        start, end = _get_balcony_position(self._previous_selected), _get_balcony_position(self._selected)
        if 0 <= progress < 1:
            x, y, z = (a + (b - a) * progress for a, b in zip(start, end, strict=True))
            arc = sin(pi * progress)
            figures.add_hero(
                scene,
                (x, y + 1.3 * arc, z + 1.6 * arc),
                "jump",
                time,
                yaw=50 if end[0] > start[0] else -50,
                scale=0.75,
            )
            return
        # At a shut door he stands aside, so that its chains show.
        position = (
            end[0] + (0 if is_open else 0.85 if _get_balcony_yaw(self._selected) < 0 else -0.85),
            end[1] + 0.03,
            end[2] + 0.1,
        )
        figures.add_hero(scene, position, "idle" if is_open else "sulk", time, yaw=self._yaw, scale=0.75)
        scene.add_shadow(position, 0.45)


def _draw_storey(scene: Scene, time: float, stage: int, is_open: bool, is_cleared: bool) -> None:
    floor = scene.create_child(
        _get_storey_center(stage), roll=-3.5 * cos(stage * 2.1 + 1), shade=0 if is_open else -1
    )
    outward = 1 if _get_balcony_yaw(stage) > 0 else -1
    front = floor.create_child(yaw=_get_balcony_yaw(stage))
    front.add_mesh(TOWER["balcony"], outline=True)
    front.add_mesh(TOWER["storey"], outline=True)
    front.add_mesh(TOWER["open" if is_open else "shut"])
    if not is_open:
        front.add_mesh(TOWER["chains"], outline=True, shade=1)
    if stage % 3 != 0:
        floor.add_mesh(TOWER["turret"], scale=(-outward, 1, 1), outline=True)
    if is_cleared:
        pole = front.create_child((outward * 1.5, 0, 2.7), roll=-outward * 10, outline=True)
        pole.add_mesh(TOWER["pole"])
        pole.add_mesh(
            TOWER["pennant"],
            (0, 1.8, 0),
            yaw=-_get_balcony_yaw(stage) + 22 * sin(time * 5 + stage),
            scale=(outward, 1, 1),
        )


def _draw_surroundings(scene: Scene, time: float, stage_count: int) -> None:
    for n in range(3):
        angle = time * (0.5 + 0.12 * n) + n * 2.2
        position = (
            5.4 * sin(angle),
            stage_count * STOREY_HEIGHT + 2.8 - 0.9 * n + 0.4 * sin(angle * 3),
            4.6 * cos(angle),
        )
        figures.add_bat(scene, position, time + n, roll=-14 * cos(angle), scale=0.5)
    x, y, _ = _get_storey_center(stage_count)
    for n in range(4):
        age = (time * 0.3 + n / 4) % 1
        scene.add_mesh(
            PROPS["puff"],
            (x - 1.7 - 1.6 * age**2, y + 2.1 + 2 * age, 0.3),
            roll=n * 90,
            scale=0.9 * sin(pi * age),
            color=palette.SILVER,
        )
    for x, y, z, size, speed in _CLOUDS:
        scene.add_mesh(
            PROPS["cloud"],
            (x + 3 * sin(time * speed * 0.4 + z), y, z),
            scale=size,
            color=palette.PINK if y > 0 else None,
        )
