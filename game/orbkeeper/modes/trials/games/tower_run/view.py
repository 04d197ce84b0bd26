"""The chase round the spire at sunset. The ram cannot stop for the gong, and comes out of it shorn."""

from dataclasses import replace
from math import cos, exp, sin

import numpy as np

from orbkeeper.graphics import palette
from orbkeeper.graphics.canvas import Canvas, make_tint
from orbkeeper.graphics.characters import figures
from orbkeeper.graphics.characters.poses import Pose, get_stance
from orbkeeper.graphics.scene3d import effects
from orbkeeper.graphics.scene3d.lighting import DUSK
from orbkeeper.graphics.scene3d.scene import PROPS, Scene, TransformNode
from orbkeeper.modes.trials.games.tower_run import spire
from orbkeeper.modes.trials.games.tower_run.rules import RESCUE_BEATS, STUMBLE_BEATS, TowerRunGame
from orbkeeper.modes.trials.games.tower_run.runner import SPEED
from orbkeeper.modes.trials.games.tower_run.spire import MODEL, create_course_node
from orbkeeper.modes.trials.view import bosses, marks
from orbkeeper.simulation.camera import Camera, Point
from orbkeeper.ui import theme
from orbkeeper.ui.overlay import Overlay, Rect

_CAMERA = Camera.from_orbit((0, 1.5, 0), 19, pitch=9, fov=30)
_CLOSE = Camera.from_orbit((-0.3, 2.2, 0), 14, pitch=9, fov=30)
_STORM = replace(
    DUSK, sky=(palette.NIGHT, palette.NAVY, palette.NAVY, palette.BLUE, palette.BLUE), fog=palette.NAVY
)
_RAIN = np.array([(n * 397, n * n * 53) for n in range(50)], float)
_RAIN_SPEEDS = np.array([(-160, 420 + n % 3 * 60) for n in range(50)], float)
_SIZE = 0.8
# How far past the finish the gong hangs, and the seconds that the ram takes to get there.
_GONG = 2.6
_CRASH_SECONDS = 0.45


def draw(canvas: Canvas, game: TowerRunGame, time: float) -> None:
    seconds_since_win = game.get_seconds_since(game.beaten_at)
    camera = bosses.interpolate_camera(
        _CAMERA, _CLOSE, marks.ease_out(max(seconds_since_win - 0.2, game.seconds_since_end), 0.6)
    )
    stormy = game.storm_at < game.beat and seconds_since_win < _CRASH_SECONDS
    with canvas.draw_scene3d(camera, _STORM if stormy else DUSK) as scene:
        scene.add_sky(220)
        if seconds_since_win > 0:
            wand = _draw_crash(scene, game, time, seconds_since_win)
        elif game.outcome:
            wand = _draw_trophy(scene, game, time)
        else:
            _draw_hero(scene, game, time)
            wand = _draw_chaser(scene, game, time, game.ram_x)
        _draw_gong(scene, game, seconds_since_win - _CRASH_SECONDS)
        spire.draw_course(scene, game, time, wand)
        spire.draw_tower(scene, game, time, stormy)
    if stormy:
        canvas.draw_rects((_RAIN + time * _RAIN_SPEEDS) % (640, 360), 1, 6, make_tint(palette.SKY, 0.45))


def _draw_hero(scene: Scene, game: TowerRunGame, time: float) -> None:
    hero = game.hero
    rescue = game.rescue
    if game.is_carried:
        progress = (game.beat - rescue.beat) / RESCUE_BEATS
        x, y, _ = marks.lerp_point(
            (rescue.x, rescue.y, 0), (hero.x, hero.y, 0), marks.ease_out(progress, 0.9)
        )
        node = create_course_node(
            scene, game, x, y + 2.4 * marks.sine_pulse(progress, 1), 1.2 * marks.sine_pulse(progress, 1)
        )
        spin = -360 * marks.ease_out(progress, 0.4) * rescue.butted
        figures.add_hero(node.create_child((0, 0.8, 0), roll=spin), (0, -0.8, 0), "fall", time, scale=_SIZE)
        figures.add_bat(node, (0, 1.95 + 3 * (1 - marks.ease_out(progress, 0.3)), 0), time, scale=0.9)
        effects.add_spark_burst(
            create_course_node(scene, game, rescue.x, rescue.y),
            (0, 0.8, 0.5),
            game.get_seconds_since(rescue.beat),
            1.2,
        )
        return
    pose: Pose = "run" if abs(hero.vx) > SPEED / 4 else "idle"
    if hero.ledge_index is None:
        pose = "fall" if hero.vy < -6.2 else "jump"
    current_stance = get_stance("flinch" if game.beat < game.stumbled_at + STUMBLE_BEATS else pose, time)
    if hero.x - game.ram_x < 2.5:
        current_stance = current_stance._replace(eyes="wide", mouth="gasp")
    squash = sum(0.25 * marks.sine_pulse(age, 0.14) for _, age in game.get_recent_cues("land", 0.14))
    node = create_course_node(scene, game, hero.x, hero.y)
    flip = sum(-360 * hero.facing * age / 0.6 for _, age in game.get_recent_cues("bounce", 0.6))
    current_stance = current_stance._replace(stretch=current_stance.stretch - squash)
    figures.add_hero(
        node.create_child((0, 0.8, 0), roll=flip),
        (0, -0.8, 0),
        current_stance,
        time,
        yaw=70 * hero.facing,
        scale=_SIZE,
    )
    for _, age in game.get_recent_cues("land", 0.25):
        for side in (-1, 1):
            node.add_mesh(
                PROPS["puff"], (side * (0.3 + 2 * age) - 4 * age, 0.15, 0.3), scale=0.5 * (1 - 4 * age)
            )
    for index in game.visible_indexes:
        left, right, top = game.course.ledges[index].get_bounds(game.beat)
        if left < hero.x < right and top < hero.y + 0.1 and game.is_ledge_intact(index):
            create_course_node(scene, game, hero.x, top).add_shadow(radius=0.45)


def _draw_ram(body: TransformNode, time: float, gloats: bool) -> None:
    """It faces right, with its nose at the origin."""
    body.add_mesh(MODEL["fleece"], (-2.2, 1.6, 0), scale=(1 + 0.02 * sin(time * 12), 1, 1))
    head = body.create_child(
        (-0.75, 1.35, 0.35), yaw=20 if gloats else 52, pitch=(-14 if gloats else 10) + 6 * sin(time * 12)
    )
    head.add_mesh(MODEL["head"])
    figures.add_face(
        head.create_child(scale=1.7),
        "happy" if gloats else "fierce",
        "laugh" if gloats else "grit",
        (0, 0.12, 0.38),
        (0, -0.27, 0.53),
    )
    for n in range(4):
        body.add_mesh(
            MODEL["leg"], (-1.4 - n // 2 * 1.5, 0.85, 0.55 - n % 2 * 1.1), roll=45 * sin(time * 14 + n * 1.9)
        )


def _draw_chaser(scene: Scene, game: TowerRunGame, time: float, nose: float) -> Point:
    """Draw the ram and its rider, and return the position of the staff's tip."""
    gloats = game.is_carried or game.outcome == "lost"
    body = create_course_node(scene, game, nose - 1.5, game.level + 0.15 + 0.2 * abs(sin(time * 7)), 0.3)
    body = body.create_child((1.5, 0, 0), roll=2 * sin(time * 7), outline=True)
    _draw_ram(body, time, gloats)
    casts = game.get_recent_cues("charge", 0.8) or game.get_recent_cues("storm", 1)
    current_stance = get_stance("laugh" if gloats else "cast" if casts else "reach", time)
    current_stance = (
        current_stance
        if gloats
        else current_stance._replace(eyes="fierce", mouth="laugh", droop=40 + 12 * sin(time * 12))
    )
    rider = figures.add_wizard(body, (-1.8, 2.45, 0.2), "lightning", current_stance, time, yaw=45, scale=0.85)
    for n in range(2):
        progress = (time * 1.4 + n / 2) % 1
        body.add_mesh(
            MODEL["bolt"],
            (-1.9 - n - progress, 0.4 - progress, 0.8),
            roll=-25,
            scale=0.5 * marks.sine_pulse(progress, 1),
        )
    return rider.right.to_scene_space((0, 1.5, 0))


def _draw_trophy(scene: Scene, game: TowerRunGame, time: float) -> Point:
    """Tossed up, the hero comes down head first in the fleece, and sticks."""
    rescue = game.rescue
    progress = min(game.seconds_since_end / 0.5, 1)
    nose = game.ram_x + (game.focus + 2.8 - game.ram_x) * marks.ease_out(game.seconds_since_end, 0.4)
    x, y, _ = marks.lerp_point((rescue.x, rescue.y + 0.8, 0), (nose - 3.3, game.level + 3.05, 0), progress)
    node = create_course_node(scene, game, x, y + 2.6 * marks.sine_pulse(progress, 1), 0.5).create_child(
        roll=565 * progress
    )
    kick = 55 * sin(time * 16)
    figures.add_hero(
        node, (0, -0.9, 0), get_stance("fall", time)._replace(legs=(kick, -kick)), time, yaw=60, scale=1.05
    )
    effects.add_puff(node, (0, 0, 0.6), 1.6 * (game.seconds_since_end - 0.5), 1, palette.SILVER)
    return _draw_chaser(scene, game, time, nose)


def _draw_crash(scene: Scene, game: TowerRunGame, time: float, age: float) -> Point:
    hero = game.hero
    top = game.course.ledges[-1].top
    gong = game.course.finish + _GONG
    # He steps aside, towards the viewer, and it goes past.
    aside = marks.ease_out(age, 0.3)
    elapsed = age - _CRASH_SECONDS
    node = create_course_node(
        scene, game, hero.x - 2.4 * marks.ease_out(age, 0.6), top + (hero.y - top) * (1 - aside), 0.7 * aside
    )
    figures.add_hero(
        node,
        (0, 0, 0),
        "cheer" if elapsed > 0.3 else "crouch",
        time,
        yaw=15,
        scale=_SIZE + 0.25 * marks.ease_out(elapsed, 0.4),
    )
    if elapsed < 0:
        return _draw_chaser(scene, game, time, game.ram_x + (gong - game.ram_x) * (age / _CRASH_SECONDS) ** 2)
    body = create_course_node(
        scene, game, gong - 1.1 - 0.7 * marks.ease_out(elapsed, 0.4), top + marks.sine_pulse(elapsed, 0.4)
    )
    shorn = body.create_child((0.03 * sin(time * 45), 0, 0), outline=True)
    shorn.add_mesh(MODEL["shorn"])
    head = shorn.create_child((0.55, 1.55, 0.3), yaw=10, roll=10 * sin(time * 6), scale=0.85)
    head.add_mesh(MODEL["head"])
    figures.add_face(head.create_child(scale=1.7), "wide", "gasp", (0, 0.12, 0.38), (0, -0.27, 0.53))
    seat = -0.7, 1.2 + 3.2 * marks.sine_pulse(elapsed, 0.7), 0
    current_stance = get_stance("fall" if elapsed < 0.7 else "dizzy", time)
    figures.add_wizard(
        body,
        seat,
        "lightning",
        current_stance,
        time,
        staff=False,
        roll=360 * min(elapsed / 0.7, 1),
        scale=0.85,
    )
    for n in range(10):
        angle = n * effects.GOLDEN_ANGLE
        distance = (2 + n % 3) * marks.ease_out(elapsed, 0.5)
        position = distance * cos(angle) - 0.5, 2 + 0.7 * distance * sin(angle) - 0.5 * elapsed, 1
        body.add_mesh(
            PROPS["puff"],
            position,
            roll=n * 50,
            scale=1.7 * (1 - marks.ease_out(elapsed, 2.2)),
            color=palette.SILVER,
            outline=True,
        )
    effects.add_confetti(scene, (0, 6.5, 1), elapsed, 13, 8)
    return body.to_scene_space()


def _draw_gong(scene: Scene, game: TowerRunGame, elapsed: float) -> None:
    if game.course.finish - game.focus < 14:
        node = create_course_node(
            scene, game, game.course.finish + _GONG + 0.3, game.course.ledges[-1].top
        ).create_child(yaw=-48, outline=True)
        node.add_mesh(MODEL["frame"])
        ring = 40 * exp(-1.5 * elapsed) * sin(elapsed * 9) if elapsed > 0 else 0
        node.add_mesh(MODEL["gong"], (0, 3.9, 0), pitch=ring, flash=marks.get_flash_intensity(elapsed))


def draw_labels(ui: Overlay, game: TowerRunGame) -> None:
    bosses.draw_hearts(
        ui, game.hearts, game.get_int_parameter("hearts"), game.get_seconds_since(game.rescue.beat)
    )
    if game.outcome or game.beaten_at < game.beat:
        return
    bar = Rect(210, 326, 220, 4)
    bosses.draw_meter(ui, bar, game.hero.x / game.course.finish, palette.GOLD)
    ui.draw_icon(theme.Icon.TARGET, bar.right + 14, bar.y)
    bosses.draw_announcement(ui, "Mind the lightning!", game.get_seconds_since(game.storm_at))
