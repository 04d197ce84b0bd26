"""The king is shown the orb, loses his crown over it, and pays."""

from math import cos, exp, pi, sin

from orbkeeper.app.story.shot import ShotScript, SoundCue, get_progress, lerp, lerp_point, smoothstep
from orbkeeper.graphics.canvas import Canvas
from orbkeeper.graphics.characters import figures
from orbkeeper.graphics.characters.poses import get_stance
from orbkeeper.graphics.scene3d.effects import GOLDEN_ANGLE, add_confetti, add_spark_burst
from orbkeeper.graphics.scene3d.lighting import DAY
from orbkeeper.graphics.scene3d.models import Model
from orbkeeper.graphics.scene3d.scene import PROPS, TransformNode
from orbkeeper.simulation.camera import Camera, Point

COURT = Model("story/court")
PEDESTAL = Model("story/theft")["pedestal"]
# In seconds.
REVEAL_TIME = 1.3
PAYMENT_TIME = 2.8
_HERO_POSITION: Point = (-2.6, 0, 1)
_KING_POSITION: Point = (2.5, 0, 0.6)
_ORB_POSITION: Point = (0, 1.62, 1)


def _draw_king(scene: TransformNode, time: float) -> None:
    amazed = REVEAL_TIME <= time < PAYMENT_TIME - 0.4
    glad = time >= PAYMENT_TIME - 0.4
    hop = abs(sin(time * 6)) if glad else 0
    body = scene.create_child(_KING_POSITION, yaw=-28, outline=True).create_child(
        (0, 0.2 * hop, 0), pitch=-8 * amazed
    )
    body.add_mesh(COURT["king"])
    head = body.create_child((0, 1.52, 0.1), roll=6 * sin(time * 6) * glad)
    head.add_mesh(COURT["king-head"])
    if amazed:
        figures.add_face(head, "wide", "gasp", (0, 0.55, 0.42), (0, 0.17, 0.53))
    else:
        figures.add_face(
            head, "happy" if glad else "open", "laugh" if glad else "frown", (0, 0.55, 0.42), (0, 0.17, 0.53)
        )
    leap = sin(pi * get_progress(time, REVEAL_TIME, REVEAL_TIME + 0.9))
    head.add_mesh(
        COURT["crown"],
        (0, 0.84 + leap + 0.12 * hop, 0),
        yaw=360 * get_progress(time, REVEAL_TIME, REVEAL_TIME + 0.9),
        roll=-8,
    )
    for side in (-1, 1):
        body.add_mesh(
            COURT["king-arm"],
            (side * 0.75, 1.3, 0.1),
            roll=side * (105 + 30 * hop if time >= REVEAL_TIME else 35),
        )
    scene.add_shadow((_KING_POSITION[0], 0.04, _KING_POSITION[2]), 1.2)
    for index in range(3 * glad):
        age = (time * 0.6 + index / 3) % 1
        position = (_KING_POSITION[0] + 1.2 + 0.3 * sin(index * 2 + age * 5), 2.6 + 1.4 * age, 0.8)
        scene.add_mesh(PROPS["heart"], position, scale=0.5 * sin(pi * age), outline=True)


def _draw_coins(scene: TransformNode, age: float) -> None:
    for index in range(60):
        if (fall_distance := age * (5 + index % 3) - index * 0.37 % 1 * 8) > 0:
            distance = 0.6 + index * 0.618 % 1 * (1.8 if index % 2 else 10)
            position = (
                _HERO_POSITION[0] + distance * cos(index * GOLDEN_ANGLE),
                8 - fall_distance % 8,
                _HERO_POSITION[2] - 0.6 + 0.8 * sin(index * GOLDEN_ANGLE),
            )
            scene.add_mesh(
                COURT["coin"], position, yaw=age * 400 + index * 50, roll=index * 30, shade=1, outline=True
            )


def draw(canvas: Canvas, time: float) -> None:
    zoom_out = smoothstep(time, PAYMENT_TIME - 0.5, 6.5)
    target = lerp_point((-0.2, 2, 1), (-0.2, 2.7, 1), zoom_out)
    camera = Camera.from_orbit(
        target, lerp(12, 15.5, zoom_out) - 0.1 * time, lerp(-12, 6, smoothstep(time, 0, 9)), 9
    )
    with canvas.draw_scene3d(camera, DAY) as scene:
        heap_progress = smoothstep(time, PAYMENT_TIME + 0.7, PAYMENT_TIME + 3)
        reveal_progress = get_progress(time, REVEAL_TIME - 0.7, REVEAL_TIME)
        if time > PAYMENT_TIME + 0.7:
            pose = get_stance("cheer", time)
        else:
            pose = get_stance("idle" if reveal_progress else "carry", time)._replace(
                right=(30, 85) if reveal_progress else (80, 4)
            )
        hero = figures.add_hero(
            scene,
            (_HERO_POSITION[0], 0.95 * heap_progress, _HERO_POSITION[2]),
            pose,
            time,
            yaw=lerp(50, 10, heap_progress),
        )
        scene.add_shadow((_HERO_POSITION[0], 0.04, _HERO_POSITION[2]), 0.7)
        orb_scale = 1 + 0.3 * exp(-5 * (time - REVEAL_TIME)) if time > REVEAL_TIME else 1
        figures.add_orb(
            scene,
            lerp_point(hero.body.to_scene_space((0, 0.65, 0.85)), _ORB_POSITION, reveal_progress, 1),
            time,
            scale=0.95 * orb_scale,
        )
        add_spark_burst(scene, _ORB_POSITION, time - REVEAL_TIME)
        scene.add_mesh(PEDESTAL, (0, 0, 1), outline=True)
        _draw_king(scene, time)
        if heap_progress:
            for x, z, size in ((_HERO_POSITION[0], _HERO_POSITION[2], 1), (-4.6, 0, 0.8), (5.4, 0.4, 0.9)):
                scene.add_mesh(COURT["heap"], (x, 0, z), yaw=x * 40, scale=size * heap_progress, outline=True)
        figures.add_frog(scene, (-4.6, 0.8 * heap_progress, 0), time, yaw=25, scale=0.8)
        _draw_coins(scene, time - PAYMENT_TIME)
        add_confetti(scene, (0, 9, -1), time - PAYMENT_TIME - 2, 18)
        scene.add_mesh(COURT["set"])


SCRIPT = ShotScript(draw, 9, (SoundCue(PAYMENT_TIME + 0.5, "story-coins"),), "The End")
