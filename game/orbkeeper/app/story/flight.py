"""Over the clouds at dawn, with birds for company, and a stowaway."""

from math import pi, sin

from orbkeeper.app.home.ship import draw_ship
from orbkeeper.app.story.aloft import PARTS, draw_hero_on_deck, draw_rushing_sky
from orbkeeper.app.story.shot import ShotScript, SoundCue, get_progress, lerp, lerp_point, smoothstep
from orbkeeper.app.time_of_day import DAWN
from orbkeeper.graphics.canvas import Canvas
from orbkeeper.graphics.characters import figures
from orbkeeper.graphics.characters.poses import get_stance
from orbkeeper.graphics.scene3d.scene import TransformNode
from orbkeeper.simulation.camera import Camera, Point

# The second at which the frog from the wizards' hall shows itself.
STOWAWAY_TIME = 3.4
_GULLS: tuple[Point, ...] = ((-8.6, 5.2, 0), (-9, 2.9, 0.6), (-12, 7, -1), (-14.5, 4.6, -2), (-17, 8, -3))


def _draw_gull(scene: TransformNode, position: Point, time: float) -> None:
    body = scene.create_child(position, yaw=-62, outline=True)
    body.add_mesh(PARTS["gull"])
    for side in (-1, 1):
        body.add_mesh(PARTS["wing"], roll=side * (12 + 38 * sin(time * 8)), scale=(side, 1, 1))


def draw(canvas: Canvas, time: float) -> None:
    draw_rushing_sky(canvas, DAWN, time, 70)
    zoom_in = smoothstep(time, 0.3, 4)
    target = lerp_point((-4, 6, 0), (-4, 4.1, 0), zoom_in)
    camera = Camera.from_orbit(
        target, lerp(46, 15.5, zoom_in) - 0.2 * time, lerp(14, -22, smoothstep(time, 0, 6)), 6
    )
    with canvas.draw_scene3d(camera, DAWN.light) as scene:
        for index, (x, y, z) in enumerate(_GULLS):
            _draw_gull(
                scene, (x + 0.4 * sin(time + index), y + 0.25 * sin(time * 2 + index), z), time + index * 0.3
            )
        ship = scene.create_child((0, 0.25 * sin(time * 1.4), 0), roll=2 * sin(time * 1.1))
        deck = draw_ship(ship, (0, 0, 0), time * 1.5)
        arm = (0, 92 + 6 * sin(time * 3))
        soaring = get_stance("idle", time)._replace(eyes="happy", left=arm, right=arm, sway=5 * sin(time * 2))
        is_frog_found = time > STOWAWAY_TIME + 0.6
        draw_hero_on_deck(
            deck, get_stance("laugh", time) if is_frog_found else soaring, time, -10 if is_frog_found else -45
        )
        if hop_progress := get_progress(time, STOWAWAY_TIME, STOWAWAY_TIME + 0.6):
            position = lerp_point((-0.8, -0.3, 0.8), (-1.7, 0.6, 1.9), hop_progress, 1.6)
            figures.add_frog(deck, position, time, sin(pi * hop_progress), yaw=-35, scale=0.9)


SCRIPT = ShotScript(draw, 5.6, (SoundCue(0, "story-wind"),))
