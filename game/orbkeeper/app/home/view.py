"""The main menu's world: the camera, the hero's walk, and the mountain between its clouds."""

from math import exp, sin

from orbkeeper.app.home import layout
from orbkeeper.app.home.landmarks import draw_kingdom
from orbkeeper.app.home.life import LIFE, add_orb
from orbkeeper.app.home.mountain import draw_land, draw_landmarks, get_repair_stage
from orbkeeper.app.home.progress_summary import ProgressSummary
from orbkeeper.app.home.sparkle import draw_fireworks, draw_poof
from orbkeeper.app.home.walker import Walker
from orbkeeper.app.time_of_day import TimeOfDay, draw_cloud_bank, draw_sky, get_time_of_day
from orbkeeper.graphics import palette
from orbkeeper.graphics.canvas import WIDTH, Canvas
from orbkeeper.graphics.characters import figures
from orbkeeper.graphics.scene3d.scene import TransformNode
from orbkeeper.simulation.camera import Camera, Point
from orbkeeper.ui import theme

# The camera's target, distance, yaw and pitch.
_WIDE_SHOT = (0.0, 6.0, 0.0, 70.0, 0.0, 22.0)
# For each repair stage: the height of the ship's centre, and the distance at which it fills half the screen.
_CLOSE_SHOTS = ((3.6, 34), (2.8, 28), (2.8, 28), (4.8, 36), (4.8, 36), (6.4, 50), (7.2, 53))
# In this interval the sway and the far clouds move less than a third of a pixel, so the background is reused.
_BACKGROUND_INTERVAL_SECONDS = 0.1


def _quantize_time(time: float, steps_ahead: int = 0) -> float:
    return (time // _BACKGROUND_INTERVAL_SECONDS + steps_ahead) * _BACKGROUND_INTERVAL_SECONDS


def _draw_background(canvas: Canvas, camera: Camera, time_of_day: TimeOfDay, time: float) -> None:
    draw_sky(canvas, time_of_day, time)
    with canvas.draw_scene3d(camera, time_of_day.light) as scene:
        draw_land(scene)


class HomeView:
    def __init__(self, progress: ProgressSummary, mode_id: str) -> None:
        self.progress = progress
        self.walker = Walker(mode_id)
        self._shot: tuple[float, ...] = self._get_target_shot(mode_id, False)
        self._is_close_up = False
        self._is_camera_at_target = True
        # Seconds since the ship gained a part.
        self.seconds_since_repair = float("inf")

    def _get_target_shot(self, mode_id: str, is_close_up: bool) -> tuple[float, ...]:
        if is_close_up:
            (x, _, z) = layout.SHIP
            (centre_height, distance) = _CLOSE_SHOTS[get_repair_stage(self.progress.repair_fraction)]
            return x, centre_height - distance * 0.118, z, distance, -14, 14
        x, y, _ = layout.TRAILS[mode_id][-1]
        return x * 0.03, _WIDE_SHOT[1] + (y - 3) * 0.04, 0, _WIDE_SHOT[3], x * 0.1, _WIDE_SHOT[5]

    def update(self, delta_time: float, progress: ProgressSummary, mode_id: str, is_close_up: bool) -> None:
        was_repaired = get_repair_stage(progress.repair_fraction) > get_repair_stage(
            self.progress.repair_fraction
        )
        self.seconds_since_repair = 0 if was_repaired else self.seconds_since_repair + delta_time
        self.progress = progress
        self._is_close_up = is_close_up
        self.walker.walk_toward(mode_id, delta_time)
        decay = exp(-3.5 * delta_time)
        target_shot = self._get_target_shot(mode_id, is_close_up)
        self._shot = tuple(
            target + (current - target) * decay if abs(current - target) > 1e-3 else target
            for current, target in zip(self._shot, target_shot, strict=True)
        )
        self._is_camera_at_target = self._shot == target_shot

    def get_camera(self, time: float, steps_ahead: int = 0) -> Camera:
        x, y, z, distance, yaw, pitch = self._shot
        time = _quantize_time(time, steps_ahead)
        return Camera.from_orbit(
            (x, y, z), distance, yaw + 1.2 * sin(time * 0.21), pitch + 0.4 * sin(time * 0.13)
        )

    def draw(self, canvas: Canvas, time: float) -> None:
        progress = self.progress
        camera = self.get_camera(time)
        time_of_day = get_time_of_day(progress.repair_fraction)
        canvas.draw_cached_background(_draw_background, camera, time_of_day, _quantize_time(time), depth=True)
        if self._is_camera_at_target:
            canvas.prepare_background(
                _draw_background, self.get_camera(time, 1), time_of_day, _quantize_time(time, 1)
            )
        if progress.is_finished:
            x, y = camera.to_screen(layout.KINGDOM)
            draw_fireworks(canvas, x + 10, y - 58, time)
        with canvas.draw_scene3d(camera, time_of_day.light, keep_depth=True) as scene:
            deck = draw_landmarks(scene, time, progress)
            orb_position = self._draw_hero(scene, deck, time)
            # Tipped back, to stand on the painted horizon.
            kingdom_node = scene.create_child(layout.KINGDOM, pitch=-12, yaw=14, scale=0.58)
            draw_kingdom(kingdom_node, (0, 0, 0), time, progress.is_finished)
            centre_height, _ = _CLOSE_SHOTS[get_repair_stage(progress.repair_fraction)]
            draw_poof(scene.create_child(layout.SHIP), (0, centre_height, 0), self.seconds_since_repair)
        size = camera.get_pixels_per_unit(orb_position) / 16
        canvas.draw_sprite(
            theme.GLOW, *camera.to_screen(orb_position), color=palette.BLUE, alpha=0.5, glow=True, scale=size
        )
        for index in range(3):
            x = (time * 11 + 200 + index * 12) % (WIDTH + 120) - 30
            canvas.draw_sprite(
                theme.BIRD, x, 98 + index * index * 3 + 3 * sin(time + index), time * 6 + index
            )
        draw_cloud_bank(canvas, time_of_day, 1, max(camera.to_screen((10, -0.6, 15))[1], 264), time * 5)

    def _draw_hero(self, scene: TransformNode, deck: TransformNode | None, time: float) -> Point:
        """Return the orb's position."""
        if self._is_close_up and deck:
            figures.add_hero(deck, (-3.4, 0, 0.6), "cheer", time)
            return add_orb(deck, (-4.8, 2.4, 1), time)
        (x, y, z) = self.walker.position
        heading = self.walker.heading
        scene.add_mesh(LIFE["shadow"], (x, y + 0.24, z), scale=0.7, alpha=0.35)
        if heading is None:
            figures.add_hero(scene, (x, y + 0.2, z), "idle", time, yaw=-14, pitch=-10, scale=1.2)
        else:
            figures.add_hero(
                scene, (x, y + 0.2 + 0.4 * abs(sin(time * 9)), z), "run", time, yaw=heading, scale=1.2
            )
        return add_orb(scene, (x - 1.55, y + 2.1, z - 0.5), time, 1.3)
