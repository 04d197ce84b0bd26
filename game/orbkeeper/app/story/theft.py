"""The hero swaps the orb for a frog and tiptoes off. The frog does not stay put."""

from math import pi, sin

from orbkeeper.app.story.shot import ShotScript, SoundCue, get_progress, lerp, lerp_point, smoothstep
from orbkeeper.graphics import palette
from orbkeeper.graphics.canvas import Canvas
from orbkeeper.graphics.characters import figures
from orbkeeper.graphics.characters.poses import Stance, get_stance
from orbkeeper.graphics.scene3d.effects import add_flame, add_puff, add_spark_burst
from orbkeeper.graphics.scene3d.lighting import TORCHLIT
from orbkeeper.graphics.scene3d.models import Model
from orbkeeper.graphics.scene3d.scene import TransformNode
from orbkeeper.simulation.camera import Camera, Point
from orbkeeper.ui import theme

HALL = Model("hall")
PARTS = Model("story/theft")
# In seconds.
SWAP_TIME = 0.9
LEAVE_TIME = 1.7
HOP_TIME = 4.3
WAKE_TIME = 5.0
FLEE_TIME = 6.3
_CUSHION_POSITION: Point = (0.6, 1.85, 0)
_START_POSITION: Point = (-0.9, 0.7, 0.3)
_FLOOR_POSITION: Point = (-0.7, 0, 2.8)
_CAUGHT_POSITION: Point = (-5.3, 0, 2.8)
_WAKING_WIZARD_POSITION: Point = (-3.1, 0, 0.9)


def _get_hero_state(time: float) -> tuple[Point, Stance, float]:
    """Return the hero's position, stance and yaw at `time`."""
    holding = get_stance("carry", time)
    if time < LEAVE_TIME:
        eager = holding._replace(mouth="grit", lean=10 * get_progress(time, 0, SWAP_TIME))
        return _START_POSITION, eager if time < SWAP_TIME + 0.4 else holding._replace(eyes="happy"), 62
    if time < LEAVE_TIME + 0.5:
        descent = get_progress(time, LEAVE_TIME, LEAVE_TIME + 0.5)
        return (
            lerp_point(_START_POSITION, _FLOOR_POSITION, descent, 0.6),
            holding._replace(legs=(40, -30)),
            lerp(62, -70, descent),
        )
    if time < WAKE_TIME:
        paces = 6 * get_progress(time, LEAVE_TIME + 0.5, WAKE_TIME)
        step = sin(paces * pi)
        sneaking = holding._replace(
            mouth="grit", legs=(62 * step, -62 * step), lift=0.2 * abs(step), lean=8 - 16 * abs(step)
        )
        return (
            lerp_point(_FLOOR_POSITION, _CAUGHT_POSITION, (paces - sin(2 * paces * pi) / 7) / 6),
            sneaking,
            -70,
        )
    if time < FLEE_TIME:
        frozen = holding._replace(eyes="wide", mouth="gasp", legs=(50, 0), sway=1.5 * sin(time * 40))
        return _CAUGHT_POSITION, frozen, lerp(-70, -12, smoothstep(time, WAKE_TIME + 0.3, WAKE_TIME + 0.6))
    running = get_stance("run", time * 1.6)._replace(eyes="wide", mouth="gasp", left=(80, 4), right=(80, 4))
    return (_CAUGHT_POSITION[0] - 9 * (time - FLEE_TIME) ** 2, 0, _CAUGHT_POSITION[2]), running, -80


def _draw_wizard(
    scene: TransformNode, position: Point, look: str, time: float, wake_time: float, yaw: float
) -> None:
    (x, _, z) = position
    seconds_awake = time - wake_time
    scene.add_shadow(position, 0.8)
    if seconds_awake < 0:
        figures.add_wizard(scene, position, look, "sleep", time + x, yaw=yaw)
        for index in range(3):
            age = (time * 0.45 + index / 3 + x) % 1
            offset = (x + 0.7 + 0.7 * age + 0.1 * sin(age * 9), 2.2 + 1.6 * age, z + 0.8)
            scene.add_mesh(PARTS["zed"], offset, roll=-12, scale=0.55 * sin(pi * age**1.4))
        return
    angry = get_stance("cast", time)._replace(mouth="grit")
    figures.add_wizard(
        scene,
        position,
        look,
        "flinch" if seconds_awake < 1 else angry,
        seconds_awake,
        yaw=lerp(yaw, -30, get_progress(seconds_awake, 0.8, 1)),
    )
    size = smoothstep(seconds_awake, 0, 0.12) * (1 + 0.08 * sin(time * 12))
    scene.add_mesh(PARTS["bang"], (x - 1, 2.8, z + 0.6), roll=14, scale=size, outline=True)


def _draw_frog(scene: TransformNode, hand: Point, time: float) -> None:
    if time < HOP_TIME:
        swap_progress = get_progress(time, SWAP_TIME, SWAP_TIME + 0.4)
        figures.add_frog(scene, lerp_point(hand, _CUSHION_POSITION, swap_progress), time, scale=0.75)
        return
    # Off the wizard's hat, and on to the floor.
    hat = (_WAKING_WIZARD_POSITION[0], 2.5, _WAKING_WIZARD_POSITION[2] + 0.4)
    floor = (-0.8, 0, 2.8)
    start, end, start_time = (
        (_CUSHION_POSITION, hat, HOP_TIME) if time < WAKE_TIME else (hat, floor, WAKE_TIME)
    )
    progress = get_progress(time, start_time, start_time + WAKE_TIME - HOP_TIME)
    figures.add_frog(
        scene, lerp_point(start, end, progress, 1.1), time, sin(pi * progress), yaw=-35, scale=0.75
    )


def draw(canvas: Canvas, time: float) -> None:
    pan = smoothstep(time, 1.2, 5)
    target = lerp_point((0.1, 1.8, 0), (-2.4, 1.6, 2), pan)
    distance = (
        lerp(13.6, 14.6, pan)
        - 0.5 * get_progress(time, 0, 1.5)
        - 1.2 * smoothstep(time, WAKE_TIME, WAKE_TIME + 0.25)
    )
    camera = Camera.from_orbit(target, distance, lerp(6, -7, pan), 10)
    with canvas.draw_scene3d(camera, TORCHLIT) as scene:
        position, pose, yaw = _get_hero_state(time)
        hero = figures.add_hero(scene, position, pose, time, yaw=yaw)
        scene.add_shadow(position, 0.6)
        hand_position = hero.body.to_scene_space((0, 0.62, 0.85))
        orb = lerp_point(
            (_CUSHION_POSITION[0], _CUSHION_POSITION[1] + 0.45, 0),
            hand_position,
            get_progress(time, SWAP_TIME, SWAP_TIME + 0.4),
            0.6,
        )
        figures.add_orb(scene, orb, time, scale=0.85)
        scene.add_point_light(orb, 4.5)
        _draw_frog(scene, hero.body.to_scene_space((0, 0.55, 0.7)), time)
        _draw_wizard(scene, _WAKING_WIZARD_POSITION, "lightning", time, WAKE_TIME, 12)
        _draw_wizard(scene, (3.1, 0, 1.1), "fire", time, FLEE_TIME, -18)
        add_spark_burst(
            scene, (_WAKING_WIZARD_POSITION[0], 2.6, _WAKING_WIZARD_POSITION[2] + 0.8), time - WAKE_TIME
        )
        add_puff(scene, (_CAUGHT_POSITION[0], 0.4, _CAUGHT_POSITION[2]), time - FLEE_TIME - 0.2)
        for x in (-5.3, 5.3):
            add_flame(scene, (x, 3.3, -3.1), time, 1.2)
            scene.add_point_light((x, 3.8, -2.8), 3.5)
        scene.add_mesh(PARTS["pedestal"], (_CUSHION_POSITION[0], 0.7, 0), outline=True)
        scene.add_mesh(HALL["set"])
    canvas.draw_sprite(theme.GLOW, *camera.to_screen(orb), color=palette.BLUE, alpha=0.35, glow=True, scale=2)


SCRIPT = ShotScript(draw, 7.5, (SoundCue(WAKE_TIME, "story-alarm", shake=0.4),))
