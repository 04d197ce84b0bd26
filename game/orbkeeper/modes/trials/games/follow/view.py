"""A conjuror's booth. Every hat without the orb has a boxing glove on a spring."""

from itertools import pairwise
from math import atan2, cos, degrees, exp, sin

from orbkeeper.graphics import palette
from orbkeeper.graphics.canvas import Canvas
from orbkeeper.graphics.characters import figures
from orbkeeper.graphics.characters.poses import get_stance
from orbkeeper.graphics.scene3d import effects
from orbkeeper.graphics.scene3d.lighting import TORCHLIT
from orbkeeper.graphics.scene3d.models import Model
from orbkeeper.graphics.scene3d.scene import Scene
from orbkeeper.modes.trials.games.follow.rules import COVER_BEAT, FollowGame
from orbkeeper.modes.trials.view import marks
from orbkeeper.simulation.camera import Camera, Point
from orbkeeper.ui import theme
from orbkeeper.ui.overlay import Overlay

MODEL = Model("trials/follow")
CAMERA = Camera.from_orbit((0, 1.9, 0), 24, pitch=22, fov=20)
WIZARD = (0.0, -1.4, -4.0)
HERO = (-5.2, -1.0, -3.6)
# Seconds into the gag at which the glove lands.
_PUNCH_SECONDS = 0.25


def draw(canvas: Canvas, game: FollowGame, time: float) -> None:
    with canvas.draw_scene3d(CAMERA, TORCHLIT) as scene:
        positions = [CAMERA.unproject_to_ground(x, y + 30) for x, y in game.hat_positions]
        for n, position in enumerate(positions):
            _draw_hat(scene, game, n, position, time)
        if game.outcome:
            x, _, z = positions[game.final_slot]
            risen = marks.ease_out(game.seconds_since_end, 0.3) * (game.outcome == "won")
            figures.add_orb(scene, (x, 0.6 + 0.4 * risen, z), time, scale=1.1 + 0.5 * risen)
        elif game.beat < COVER_BEAT - 0.1:
            x, _, z = positions[game.initial_slot]
            figures.add_orb(
                scene,
                (x, 0.55, z),
                time,
                scale=1.15 - 0.5 * marks.ease_out(game.beat - COVER_BEAT + 0.35, 0.3),
            )
        if game.outcome == "won":
            effects.add_spark_burst(scene, positions[game.final_slot], game.seconds_since_end, 2)
        if game.outcome:
            _draw_glove(scene, game, positions)
        _draw_people(scene, game, time)
        effects.add_candle(scene, (7.4, 1, -5), time, scale=1.6)
        scene.add_point_light((0, 1.5, -5), 5)
        scene.add_point_light((0, 3.2, 1), 8)
        scene.add_mesh(MODEL["set"])


def draw_labels(ui: Overlay, game: FollowGame) -> None:
    if game.beat >= game.asked_at and not game.outcome:
        ui.draw_text("Which hat?", 320, 324, theme.LARGE_NUMBER, align="centre")


def _get_glove_slot(game: FollowGame) -> int:
    """Return the slot whose glove is triggered."""
    if game.picked is None or game.picked == game.final_slot:
        return (game.final_slot + 1) % len(game.slots)
    return game.picked


def _draw_hat(scene: Scene, game: FollowGame, n: int, ground_position: Point, time: float) -> None:
    lift = 0.0
    roll = 0.0
    if game.outcome and n in (game.final_slot, _get_glove_slot(game)):
        # Both fly off, out of the glove's way.
        lift = 9 * marks.ease_out(game.seconds_since_end, 0.6)
        roll = 30 * lift * (1 if n == game.final_slot else -1)
    elif n == game.initial_slot and game.beat < COVER_BEAT:
        lift = (1.35 + 0.05 * sin(time * 4)) * (1 - max((game.beat - COVER_BEAT + 0.4) / 0.4, 0) ** 2)
        roll = 8 * lift
    elif game.beat >= game.asked_at and not game.outcome:
        roll = 3 * sin(time * 6)
    size = 1.12 if n == game.hovered_slot else 1
    position = (ground_position[0], lift, ground_position[2])
    scene.add_mesh(MODEL["hat"], position, roll=roll, scale=size, shade=n == game.hovered_slot, outline=True)
    if n == game.hovered_slot:
        marks.draw_arrow(scene, (ground_position[0], 2.3, ground_position[2]), time, 0.8)
    scene.add_shadow(ground_position, max(1.1 - 0.2 * lift, 0.6))


def _draw_glove(scene: Scene, game: FollowGame, positions: list[Point]) -> None:
    victim = WIZARD if game.outcome == "won" else HERO
    start = positions[_get_glove_slot(game)]
    chin = (victim[0] + 0.4, 1.2, victim[2] + 1.8)
    seconds_since_punch = max(game.seconds_since_end - _PUNCH_SECONDS, 0)
    extension = min(game.seconds_since_end / _PUNCH_SECONDS, 1) ** 2 * (
        0.76 + 0.24 * exp(-3 * seconds_since_punch) * cos(seconds_since_punch * 12)
    )
    end = marks.lerp_point(start, chin, extension)
    # It is drawn nearer than it is, to pass in front of the hats.
    start, end, chin = (
        CAMERA.unproject_to_wall(*CAMERA.to_screen(position), 5) for position in (start, end, chin)
    )
    slope = atan2(chin[1] - start[1], chin[0] - start[0])
    bends = []
    for n in range(11):
        x, y, z = marks.lerp_point(start, end, n / 11)
        offset = 0.22 * (-1) ** n
        bends.append((x - offset * sin(slope), y + offset * cos(slope), z))
    for bend, following in pairwise(bends):
        marks.draw_bar(scene, bend, following, 0.09, palette.SILVER)
    scene.add_mesh(MODEL["glove"], end, roll=degrees(slope), scale=0.85, outline=True)
    effects.add_spark_burst(scene, chin, game.seconds_since_end - _PUNCH_SECONDS, 1.2)


def _draw_people(scene: Scene, game: FollowGame, time: float) -> None:
    wizard_stance = get_stance("idle", time)._replace(eyes="fierce", left=(50, 50), right=(50, 50))
    hero_stance = get_stance("idle", time)
    hit = game.seconds_since_end > _PUNCH_SECONDS
    reel = marks.sine_pulse(game.seconds_since_end - _PUNCH_SECONDS, 0.4)
    if game.outcome == "won":
        wizard_stance = get_stance("dizzy" if hit else "flinch", game.seconds_since_end)._replace(
            lift=0.3 * reel, hat=reel
        )
        hero_stance = get_stance("cheer", game.seconds_since_end)
    elif game.outcome:
        wizard_stance = get_stance("laugh", game.seconds_since_end)
        hero_stance = get_stance("dizzy" if hit else "flinch", game.seconds_since_end)._replace(
            lift=0.6 * reel, twist=360 * marks.ease_out(game.seconds_since_end - _PUNCH_SECONDS, 0.45)
        )
    elif game.current_swap:
        wizard_stance = get_stance("cast", time)._replace(twist=14 * sin(time * 7))
        hero_stance = hero_stance._replace(eyes="wide", mouth="grit", twist=14 * sin(time * 7))
    figures.add_wizard(scene, WIZARD, "lightning", wizard_stance, time, staff=False, pitch=-8, scale=1.85)
    figures.add_hero(scene, HERO, hero_stance, time, yaw=25, pitch=-8, scale=1.75)
