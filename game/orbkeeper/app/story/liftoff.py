"""The mended ship rises from the meadow. The wizards' last spells fizzle, and their brooms give out."""

from math import exp, sin

from orbkeeper.app.home import layout
from orbkeeper.app.home.mountain import SHIP_SCALE, draw_land, draw_landmarks
from orbkeeper.app.home.progress_summary import ProgressSummary
from orbkeeper.app.home.ship import draw_ship
from orbkeeper.app.story.aloft import PARTS, draw_hero_on_deck, draw_rider
from orbkeeper.app.story.shot import ShotScript, SoundCue, lerp, smoothstep
from orbkeeper.app.time_of_day import DAWN, draw_cloud_bank, draw_sky
from orbkeeper.graphics import palette
from orbkeeper.graphics.canvas import Canvas
from orbkeeper.graphics.characters import figures
from orbkeeper.graphics.characters.poses import get_stance
from orbkeeper.graphics.palette import Color
from orbkeeper.graphics.scene3d.effects import add_puff
from orbkeeper.graphics.scene3d.scene import TransformNode
from orbkeeper.simulation.camera import Camera, Point

# Each rider's look, offset from the ship, and the time at which its magic fails.
_RIDERS = (("fire", 10.5, 0.8, 1.5), ("mana", 16, 2.4, 2.6), ("lightning", 12, 6.4, 3.7))


def _draw_failed_bolt(scene: TransformNode, tip: Point, age: float, color: Color) -> None:
    """Draw a bolt that slows down and falls."""
    add_puff(scene, tip, age * 0.6, 1, palette.MIST)
    if 0 <= age < 1.6:
        sag = max(age - 0.4, 0)
        position = (tip[0] - 3.4 * (1 - exp(-4 * age)), tip[1] - 7 * sag**2, tip[2] + 1)
        tilt = min(200 * sag, 90)
        scene.add_mesh(
            PARTS["bolt"],
            position,
            roll=tilt,
            scale=1 - 0.4 * age,
            color=color,
            only=palette.LEMON,
            outline=True,
        )


def draw(canvas: Canvas, time: float) -> None:
    draw_sky(canvas, DAWN, time * 4)
    ascent = smoothstep(time, -0.3, 8)
    x, y, z = layout.SHIP[0] - 9 * ascent**2, 0.8 + 24 * ascent, layout.SHIP[2] + 26 * ascent
    camera = Camera.from_orbit((x + 4.4, y + 4.3 + ascent, z), lerp(37, 26, ascent), lerp(-12, 8, ascent), 9)
    with canvas.draw_scene3d(camera, DAWN.light) as scene:
        convoy = scene.create_child((x, y, z), scale=SHIP_SCALE)
        deck = draw_ship(convoy.create_child(roll=-5 + 2 * sin(time * 1.5)), (0, 0, 0), time * 2)
        waving = get_stance("idle", time)._replace(
            eyes="happy", mouth="laugh", right=(10, 125 + 25 * sin(time * 10))
        )
        draw_hero_on_deck(deck, waving, time, 25)
        for index in range(5):
            add_puff(
                scene,
                (layout.SHIP[0] + 2.4 * (index - 2), 0.6, layout.SHIP[2] + 3),
                time * 0.6 - 0.1 * index,
                2,
            )
        for look, offset_x, offset_y, failure_time in _RIDERS:
            seconds_since_failure = time - failure_time
            fall_seconds = max(seconds_since_failure - 1, 0)
            pose = get_stance(
                "cast" if seconds_since_failure < 0 else "fall" if fall_seconds else "sulk",
                time if fall_seconds else seconds_since_failure,
            )
            position = (
                offset_x + 1.5 * fall_seconds,
                offset_y + 0.3 * sin(time * 2 + offset_y) - 5 * fall_seconds**2,
                4,
            )
            tip = draw_rider(convoy, position, look, pose, time, -50 * fall_seconds)
            _draw_failed_bolt(scene, tip, seconds_since_failure + 0.5, figures.MAGIC_COLORS[look])
        draw_landmarks(scene, time, ProgressSummary(), include_ship=False)
        draw_land(scene)
    draw_cloud_bank(canvas, DAWN, 1, max(camera.to_screen((18, -2, 16))[1], 280), time * 5)


SCRIPT = ShotScript(draw, 6.2, (SoundCue(0, "story-wind"),))
