"""By the fire at the wreck, the hero mopes, is nudged by the orb, and takes up a hammer."""

from dataclasses import replace
from math import pi, sin

from orbkeeper.app.home.life import add_fire, add_goat, add_smoke
from orbkeeper.app.story.aloft import PARTS
from orbkeeper.app.story.shot import ShotScript, get_progress, lerp, lerp_point, smoothstep
from orbkeeper.app.story.wilds import draw_empty_mountain, draw_wreck
from orbkeeper.app.time_of_day import EVENING, draw_sky
from orbkeeper.graphics import palette
from orbkeeper.graphics.canvas import Canvas
from orbkeeper.graphics.characters import figures
from orbkeeper.graphics.characters.poses import get_stance
from orbkeeper.graphics.scene3d.effects import add_spark_burst
from orbkeeper.graphics.scene3d.scene import PROPS, TransformNode
from orbkeeper.simulation.camera import Camera, Point
from orbkeeper.ui import theme

# In seconds.
NUDGE_TIME = 2.2
STAND_TIME = 3.6
_CAMP_POSITION: Point = (18.1, 0, 12.1)
_FIRELIT = replace(EVENING.light, gloom=1)


def _draw_hero(camp: TransformNode, time: float) -> None:
    if time < STAND_TIME:
        mood = (
            get_stance("sulk", time + 1)
            if time < NUDGE_TIME
            else get_stance("idle", time)._replace(eyes="happy", tilt=10)
        )
        sitting = mood._replace(legs=(70, 70 + 12 * sin(time * 3)), right=(70, 10), grip=-16)
        hand = figures.add_hero(camp, (0, 0.2, 0.1), sitting, time, yaw=38).right.create_child(yaw=20)
        hand.add_mesh(PARTS["stick"], shade=1)
        hand.add_mesh(PARTS["mallow"], (0, 0, 1.3))
        return
    stand_progress = get_progress(time, STAND_TIME, STAND_TIME + 0.4)
    bold = get_stance("idle", time)._replace(
        eyes="fierce", left=(-15, 40), right=(15, 125 * stand_progress), wind=0.9
    )
    hero = figures.add_hero(
        camp, lerp_point((0, 0.2, 0.1), (0, 0.55, 0), stand_progress, 0.6), bold, time, yaw=12
    )
    hero.right.add_mesh(PARTS["hammer"], roll=-28, scale=1.5 * stand_progress)
    add_spark_burst(camp, (1.4, 2.9, 0.3), time - STAND_TIME - 0.4, 0.7)


def draw(canvas: Canvas, time: float) -> None:
    draw_sky(canvas, EVENING, time)
    zoom_out = smoothstep(time, 2.8, 6)
    target = lerp_point((18.8, 1.3, 12), (19, 2.4, 12), zoom_out)
    camera = Camera.from_orbit(target, lerp(9.5, 14, zoom_out) + 0.2 * time, lerp(-16, -6, time / 6), 9)
    with canvas.draw_scene3d(camera, _FIRELIT) as scene:
        camp = scene.create_child(_CAMP_POSITION)
        _draw_hero(camp, time)
        nudge = sin(pi * get_progress(time, NUDGE_TIME - 0.3, NUDGE_TIME + 0.3))
        orb = camp.to_scene_space((-1.45 + 0.55 * nudge, 1.3 + 0.1 * sin(time * 2.2) + 0.9 * zoom_out, 0.3))
        figures.add_orb(scene, orb, time, scale=0.85)
        if 0 < (heart_progress := get_progress(time, NUDGE_TIME, STAND_TIME)) < 1:
            camp.add_mesh(
                PROPS["heart"],
                (-1.4, 1.9 + 0.6 * heart_progress, 0.9),
                shade=1,
                scale=0.7 * sin(pi * heart_progress) ** 0.5,
                outline=True,
            )
        camp.add_mesh(PARTS["log"], (-0.4, 0, -0.1), outline=True)
        camp.add_mesh(PARTS["hearth"], (2, 0, 0.7), outline=True)
        add_fire(camp, (2, 0.15, 0.7), time, 1.15)
        add_smoke(camp, (2, 1.1, 0.7), time, scale=0.3)
        camp.add_point_light((1.6, 1, 0.7), 4.6 + 0.12 * sin(time * 7))
        add_goat(camp.create_child((4.2, 0, 0), scale=(-1, 1, 1)), (0, 0, 0), time)
        draw_wreck(scene.create_child(shade=-1), time)
        draw_empty_mountain(scene.create_child(shade=-0.6), time)
    canvas.draw_sprite(theme.GLOW, *camera.to_screen(orb), color=palette.BLUE, alpha=0.35, glow=True, scale=2)
    hearth = camera.to_screen(camp.to_scene_space((2, 0.6, 0.7)))
    warmth = 0.45 + 0.04 * sin(time * 7)
    canvas.draw_sprite(theme.GLOW, *hearth, color=palette.FLAME, alpha=warmth, glow=True, scale=3)


SCRIPT = ShotScript(draw, 6)
