"""The burning ship comes down on the meadow. The hero lands soon after, and then the orb, on the hero."""

from math import cos, exp, sin

from orbkeeper.app.home import layout
from orbkeeper.app.home.life import LIFE
from orbkeeper.app.home.mountain import SHIP_SCALE
from orbkeeper.app.home.ship import draw_ship
from orbkeeper.app.home.sparkle import draw_poof
from orbkeeper.app.story.aloft import PARTS, draw_blaze, draw_hero_on_deck
from orbkeeper.app.story.shot import ShotScript, SoundCue, get_progress, lerp, lerp_point, smoothstep
from orbkeeper.app.story.wilds import draw_empty_mountain, draw_wreck
from orbkeeper.app.time_of_day import EVENING, draw_cloud_bank, draw_sky
from orbkeeper.graphics import palette
from orbkeeper.graphics.canvas import Canvas
from orbkeeper.graphics.characters import figures
from orbkeeper.graphics.characters.poses import get_stance
from orbkeeper.graphics.scene3d.effects import GOLDEN_ANGLE, add_puff, add_spark_burst
from orbkeeper.graphics.scene3d.scene import TransformNode
from orbkeeper.simulation.camera import Camera, Point

# In seconds.
IMPACT_TIME = 3.2
HERO_LANDING_TIME = 4.5
ORB_HIT_TIME = 5.7
_LANDING_POSITION: Point = (16.5, 0, 12.8)


def _get_ship_position(time: float) -> Point:
    return lerp_point((52, 21, 8), layout.SHIP, (max(time + 1, 0) / (IMPACT_TIME + 1)) ** 1.8)


def _draw_dive(scene: TransformNode, time: float) -> None:
    ship = scene.create_child(
        _get_ship_position(time), yaw=-10, roll=20 + 6 * sin(time * 5), scale=SHIP_SCALE
    )
    draw_hero_on_deck(draw_ship(ship, (0, 0, 0), time * 3), get_stance("fall", time), time, 0)
    draw_blaze(ship, time, 1.2)


def _draw_trail(scene: TransformNode, time: float) -> None:
    for index in range(24):
        emit_time = index * 0.17 - 0.8
        if 0 < (age := time - emit_time) < 2.2:
            x, y, z = _get_ship_position(emit_time)
            position = (x - 1 + 3.5 * age, y + 10.5 + age + 0.5 * sin(index * GOLDEN_ANGLE), z - 1)
            scene.add_mesh(
                LIFE["puff"], position, roll=index * 50, scale=3 * sin(age * 1.42), color=palette.MIST
            )


def _draw_aftermath(scene: TransformNode, time: float) -> None:
    age = time - IMPACT_TIME
    (x, _, z) = layout.SHIP
    draw_wreck(scene, time, 0.3 * exp(-3 * age) * cos(age * 12))
    draw_poof(scene.create_child(layout.SHIP, scale=1.3, coat=palette.WHITE), (0, 2.2, 0), age)
    for index in range(10):
        end = (x + 7.5 * cos(index * GOLDEN_ANGLE), 0.1, z + 4.6 + 1.6 * sin(index * GOLDEN_ANGLE))
        progress = get_progress(age, 0, 0.9 + index * 0.07)
        position = lerp_point((x, 2, z), end, progress, 4 + index % 4)
        scene.add_mesh(PARTS["plank"], position, yaw=index * 70, roll=720 * progress, scale=0.8, outline=True)
    flight_progress = get_progress(time, IMPACT_TIME, HERO_LANDING_TIME)
    if flight_progress < 1:
        figures.add_hero(
            scene,
            lerp_point((x - 3, 3, z), _LANDING_POSITION, flight_progress, 7),
            "fall",
            time,
            roll=720 * flight_progress,
        )
    else:
        pose = get_stance("sooty", time) if time < ORB_HIT_TIME else get_stance("dizzy", time)
        squash = 0.35 * exp(-8 * (time - (HERO_LANDING_TIME if time < ORB_HIT_TIME else ORB_HIT_TIME)))
        figures.add_hero(scene, _LANDING_POSITION, pose._replace(stretch=1 - squash), time)
        scene.add_shadow(_LANDING_POSITION, 0.7)
    add_puff(scene, _LANDING_POSITION, time - HERO_LANDING_TIME, 1.3, palette.SAND)
    head = (_LANDING_POSITION[0], 2.4, _LANDING_POSITION[2])
    rest_position = (_LANDING_POSITION[0] - 1.7, 0.5, _LANDING_POSITION[2] + 0.4)
    if time < ORB_HIT_TIME:
        figures.add_orb(
            scene, lerp_point((x - 4, 4, z), head, get_progress(time, IMPACT_TIME, ORB_HIT_TIME), 13), time
        )
    else:
        figures.add_orb(
            scene,
            lerp_point(head, rest_position, get_progress(time, ORB_HIT_TIME, ORB_HIT_TIME + 0.6), 1.3),
            time,
        )
    add_spark_burst(scene, head, time - ORB_HIT_TIME)


def draw(canvas: Canvas, time: float) -> None:
    draw_sky(canvas, EVENING, time)
    zoom_in = smoothstep(time, IMPACT_TIME + 0.4, HERO_LANDING_TIME + 0.8)
    tracking_target = lerp_point((45, 25, 6), (18, 7, 6), smoothstep(time, -0.8, IMPACT_TIME))
    distance = lerp(lerp(42, 50, smoothstep(time, 0, IMPACT_TIME)), 17.5 - 0.4 * time, zoom_in)
    camera = Camera.from_orbit(
        lerp_point(tracking_target, (17.6, 1.9, 12), zoom_in), distance, lerp(4, -10, zoom_in), 11
    )
    with canvas.draw_scene3d(camera, EVENING.light) as scene:
        if time < IMPACT_TIME:
            _draw_dive(scene, time)
        else:
            _draw_aftermath(scene, time)
        _draw_trail(scene, time)
        draw_empty_mountain(scene, time)
    draw_cloud_bank(canvas, EVENING, 1, max(camera.to_screen((18, -2, 16))[1], 270), time * 5)


SCRIPT = ShotScript(
    draw, 7.5, (SoundCue(0, "story-wind"), SoundCue(IMPACT_TIME, "story-crash", shake=1, flash=0.7))
)
