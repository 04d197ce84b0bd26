"""The skyship flees into the sunset. The hero ducks, gloats too soon, and the balloon is hit."""

from math import exp, pi, sin

from orbkeeper.app.home.life import LIFE
from orbkeeper.app.home.ship import draw_ship
from orbkeeper.app.story.aloft import (
    BOLT_FLIGHT_SECONDS,
    draw_blaze,
    draw_bolt,
    draw_hero_on_deck,
    draw_rider,
    draw_rushing_sky,
)
from orbkeeper.app.story.shot import ShotScript, SoundCue, get_progress, lerp, lerp_point, smoothstep
from orbkeeper.app.time_of_day import EVENING
from orbkeeper.graphics import palette
from orbkeeper.graphics.canvas import Canvas
from orbkeeper.graphics.characters import figures
from orbkeeper.graphics.characters.poses import Stance, get_stance
from orbkeeper.simulation.camera import Camera, Point

HIT_TIME = 5.7
_RIDERS: dict[str, Point] = {"lightning": (11, 6.8, 3), "fire": (12, 1.6, 5), "mana": (16.5, 4.4, 1)}
_TEAR_POSITION: Point = (1, 10.2, 2.6)
# When each bolt lands, whose it is, and where on the ship.
_BOLTS: tuple[tuple[float, str, Point], ...] = (
    (1.3, "lightning", (-12, 5, 2.6)),
    (2.5, "fire", (2.4, 1.6, 2.4)),
    (3.3, "mana", (-12, 5.6, 2.8)),
    (4.1, "fire", (-8, -1, 3)),
    (HIT_TIME, "lightning", _TEAR_POSITION),
)


def _get_hero_stance(time: float) -> Stance:
    if time > HIT_TIME:
        return get_stance("flinch", time - HIT_TIME)
    if any(-0.35 < time - impact_time < 0.2 for impact_time, _, _ in _BOLTS[:-1]):
        return get_stance("crouch", time)._replace(eyes="shut")
    return (
        get_stance("laugh", time)
        if time > 4.2
        else get_stance("idle", time)._replace(eyes="wide", mouth="gasp")
    )


def draw(canvas: Canvas, time: float) -> None:
    draw_rushing_sky(canvas, EVENING, time, 170)
    zoom_out = smoothstep(time, 0.9, 2.8)
    seconds_since_hit = max(time - HIT_TIME, 0)
    target = lerp_point((-2.4, 4.3, 0), (5, 5.9, 0), zoom_out)
    camera = Camera.from_orbit(target, lerp(16, 36, zoom_out), lerp(-24, 8, smoothstep(time, 0, 7.5)), 6)
    with canvas.draw_scene3d(camera, EVENING.light) as scene:
        ship_roll = (
            3 * sin(time * 1.7)
            + 9 * get_progress(seconds_since_hit, 0, 1.5)
            + 5 * exp(-3 * seconds_since_hit) * sin(seconds_since_hit * 14)
        )
        ship = scene.create_child(
            (-0.5 * seconds_since_hit**2, 0.3 * sin(time * 2) - 0.7 * seconds_since_hit**2, 0), roll=ship_roll
        )
        draw_hero_on_deck(draw_ship(ship, (0, 0, 0), time * 2), _get_hero_stance(time), time, 25)
        if seconds_since_hit:
            draw_blaze(ship, time, get_progress(seconds_since_hit, 0, 0.3))
            for index in range(6):
                age = max(seconds_since_hit - index / 6, 0) % 1
                trail = (2.5 + 11 * age, 12 - 1.5 * age + 0.4 * sin(index * 2), 1)
                ship.add_mesh(
                    LIFE["puff"], trail, roll=index * 50, scale=2.4 * sin(pi * age), color=palette.MIST
                )
        for index, (look, (x, y, z)) in enumerate(_RIDERS.items()):
            position = (
                x + 8 * (1 - smoothstep(time, 0, 2 + index * 0.3)) + sin(time * 1.3 + index),
                y + 0.6 * sin(time * 2 + index * 2),
                z,
            )
            pose = (
                get_stance("laugh", time + index)
                if seconds_since_hit > 0.3
                else get_stance("cast", time + index)._replace(mouth="grit")
            )
            tip = draw_rider(scene, position, look, pose, time, 8)
            for impact_time, caster, target_position in _BOLTS:
                if caster == look:
                    draw_bolt(
                        scene,
                        tip,
                        ship.to_scene_space(target_position),
                        time - impact_time,
                        figures.MAGIC_COLORS[look],
                    )


_ZAPS = tuple(SoundCue(lands - BOLT_FLIGHT_SECONDS, "story-zap") for lands, _, _ in _BOLTS)
SCRIPT = ShotScript(
    draw, 7.5, (SoundCue(0, "story-wind"), *_ZAPS, SoundCue(HIT_TIME, "story-zap", shake=0.7, flash=0.5))
)
