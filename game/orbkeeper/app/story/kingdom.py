"""The ship comes home, to bunting and fireworks."""

from math import sin

from orbkeeper.app.home.landmarks import draw_kingdom
from orbkeeper.app.home.ship import draw_ship
from orbkeeper.app.home.sparkle import draw_fireworks
from orbkeeper.app.story.aloft import draw_hero_on_deck
from orbkeeper.app.story.shot import ShotScript, SoundCue, lerp, lerp_point, smoothstep
from orbkeeper.app.time_of_day import EVENING, draw_cloud_bank, draw_sky
from orbkeeper.graphics import palette
from orbkeeper.graphics.canvas import Canvas
from orbkeeper.graphics.characters.poses import get_stance
from orbkeeper.graphics.scene3d.effects import add_confetti, add_spark_burst
from orbkeeper.simulation.camera import Camera

_SPARK_COLORS = (palette.LEMON, palette.ICE, palette.PINK, palette.LIME)


def draw(canvas: Canvas, time: float) -> None:
    draw_sky(canvas, EVENING, time * 3)
    approach = smoothstep(time, -1.5, 5.5)
    camera = Camera.from_orbit(
        (lerp(7, 3, approach), 5, 0), lerp(48, 39, approach), lerp(14, -4, approach), 7
    )
    for index, position in enumerate(((-7, 10.5, -4), (6.5, 11.5, -4), (17, 11, -4))):
        draw_fireworks(canvas, *camera.to_screen(position), time + index * 0.87, 2)
    with canvas.draw_scene3d(camera, EVENING.light) as scene:
        x, y, z = lerp_point((19, 4, 22), (10.5, 1.6, 9), approach)
        ship = scene.create_child(
            (x, y + 0.15 * sin(time * 1.6), z), yaw=-14, roll=2 * sin(time * 1.2), scale=0.48
        )
        draw_hero_on_deck(draw_ship(ship, (0, 0, 0), time), get_stance("cheer", time), time, -10)
        draw_kingdom(scene, (0, 0, 0), time, feasting=True)
        add_confetti(scene, (4, 14, 10), time + 2, 26, 15)
        for index in range(6):
            launch_index, age = divmod(time + index * 0.4, 2.4)
            position = (-10 + (index * 0.618 + launch_index * 0.3) % 1 * 27, 8.5 + index % 3 * 1.6, -5)
            add_spark_burst(scene, position, age * 0.45, 2.2, _SPARK_COLORS[index % len(_SPARK_COLORS)])
    draw_cloud_bank(canvas, EVENING, 1, 300, time * 14)


SCRIPT = ShotScript(draw, 5.2, (SoundCue(0, "story-wind"),))
