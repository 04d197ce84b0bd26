"""The scene between games: the host on a little stage, the hero beside it, and a candle for each life."""

from dataclasses import replace
from math import cos, pi, sin, tau
from typing import Literal

from orbkeeper.graphics import palette
from orbkeeper.graphics.canvas import Canvas
from orbkeeper.graphics.characters import figures
from orbkeeper.graphics.characters.poses import Pose, Stance, get_stance
from orbkeeper.graphics.scene3d import effects
from orbkeeper.graphics.scene3d.lighting import TORCHLIT
from orbkeeper.graphics.scene3d.models import Model
from orbkeeper.graphics.scene3d.scene import PROPS, Scene
from orbkeeper.simulation.camera import Camera

Mood = Literal["waiting", "won", "lost", "faster", "boss", "cleared", "over"]

HALL = Model("hall")
MAX_CANDLES = 9
HOST_POSITION = (0.0, 0.72, -0.6)
HERO_POSITION = (-4.7, 0.0, 1.2)
# The host's pose and the hero's.
_POSES: dict[Mood, tuple[Pose, Pose]] = {
    "waiting": ("idle", "idle"),
    "won": ("sulk", "cheer"),
    "lost": ("laugh", "sooty"),
    "faster": ("cast", "run"),
    "boss": ("cast", "flinch"),
    "cleared": ("dizzy", "cheer"),
    "over": ("laugh", "flat"),
}
_OMINOUS = replace(TORCHLIT, gloom=2)
# The lost life's candle flickers for this long first, to draw attention.
_FLICKER_SECONDS = 0.25


def draw_hall(
    canvas: Canvas,
    time: float,
    beat: float,
    mood: Mood,
    mood_age: float,
    lives: int,
    max_lives: int,
    look: str,
) -> None:
    """`beat` counts the music's beats, with their fractions. `lives` is what is left after any loss."""
    rise = 1 - (1 - min(mood_age / 0.5, 1)) ** 3
    looming = rise if mood == "boss" else 0
    camera = Camera((0.25 * sin(time * 0.5), 4.6 - 1.1 * looming, 15.5), (0, 3.0, 0), 31)
    with canvas.draw_scene3d(camera, _OMINOUS if mood in ("boss", "over") else TORCHLIT) as scene:
        bounce = abs(sin(pi * beat))
        _draw_host(scene, time, beat, mood, mood_age, look, 1.5 + 0.2 * looming)
        hero_stance = _apply_bounce(
            get_stance(_POSES[mood][1], mood_age if mood == "boss" else time), bounce, mood
        )
        figure = figures.add_hero(
            scene, HERO_POSITION, hero_stance, time, yaw={"faster": 65, "over": 60}.get(mood, 24), scale=1.15
        )
        if mood == "cleared":
            figures.add_orb(figure.body, (0, 2.9, 0), time, scale=0.8)
            effects.add_confetti(scene, (0, 6, 2), mood_age, fall_height=6)
        elif mood == "won":
            effects.add_spark_burst(scene, (HERO_POSITION[0], 2, HERO_POSITION[2]), mood_age, 1.3)
        elif mood in ("lost", "over"):
            effects.add_puff(
                scene,
                (HERO_POSITION[0], 1.3, HERO_POSITION[2] + 0.8),
                mood_age,
                1.5,
                figures.MAGIC_COLORS[look],
            )
        scene.add_shadow(HERO_POSITION, 0.8)
        _draw_candles(scene, time, lives, max_lives, mood_age if mood in ("lost", "over") else None)
        _draw_room(scene, time, bounce)


def _apply_bounce(current_stance: Stance, bounce: float, mood: Mood) -> Stance:
    depth = 0.09 if mood == "waiting" else 0.03
    return current_stance._replace(stretch=current_stance.stretch * (1 + depth * (bounce - 0.7)))


def _draw_host(
    scene: Scene, time: float, beat: float, mood: Mood, age: float, look: str, size: float
) -> None:
    current_stance = _apply_bounce(get_stance(_POSES[mood][0], age), abs(sin(pi * beat)), mood)
    if mood == "waiting":
        swing = cos(pi * beat)
        current_stance = current_stance._replace(
            eyes="fierce",
            sway=3 * swing,
            tilt=5 * swing,
            droop=18 * sin(pi * beat),
            left=(35, 45 + 25 * swing),
        )
    spin = 360 * (1 - (1 - min(age / 0.5, 1)) ** 2) if mood == "faster" else 0
    figures.add_wizard(
        scene,
        HOST_POSITION,
        look,
        current_stance,
        time,
        yaw=spin + (14 if mood == "won" else -10),
        scale=size,
    )
    scene.add_shadow(HOST_POSITION, size)
    if mood in ("faster", "boss"):
        for n in range(8):
            angle = time * (6 if mood == "faster" else 2) + n * tau / 8
            position = (2.5 * cos(angle), 2.2 + 0.6 * sin(angle + time), HOST_POSITION[2] + 1.7 * sin(angle))
            scene.add_mesh(
                PROPS["spark"], position, roll=time * 200, scale=0.6, color=figures.MAGIC_COLORS[look]
            )
    if mood == "boss":
        for side in (-1, 1):
            figures.add_bat(
                scene,
                (side * (3.3 + 6 * max(0.6 - age, 0)), 4.7 + 0.2 * sin(time * 3 + side), 0),
                time + side,
                scale=0.7,
            )


def _draw_candles(scene: Scene, time: float, lives: int, max_count: int, loss_age: float | None) -> None:
    count = min(max(max_count, lives), MAX_CANDLES)
    for n in range(count):
        x = (n - (count - 1) / 2) * min(1.1, 6.6 / count)
        extinguish_age = loss_age if n == lives else None
        stand = scene.create_child((x, 0, 2.7), scale=1.35, outline=True)
        effects.add_candle(stand, (0, 0, 0), time + n, n < lives)
        if extinguish_age is not None:
            if extinguish_age < _FLICKER_SECONDS:
                effects.add_flame(stand, (0, 0.58, 0), time * 3, 0.6 + 2 * extinguish_age)
            effects.add_puff(stand, (0, 0.9, 0.2), extinguish_age - _FLICKER_SECONDS, 0.7)
    if lives:
        scene.add_point_light((0, 1.5, 0.6), 3.6 + 0.1 * min(lives, MAX_CANDLES))


def _draw_room(scene: Scene, time: float, bounce: float) -> None:
    for side in (-1, 1):
        effects.add_torch(scene, (side * 5.3, 3.2, -3.1), time, 2.5)
    for n in range(3):
        age = (time * 0.6 + n / 3) % 1
        position = (5.3 + 0.3 * n + 0.1 * sin(age * 7), 1.2 + 1.3 * age, -0.4)
        scene.add_mesh(PROPS["ball"], position, scale=0.3 * sin(pi * age), color=palette.LIME, shade=1)
    figures.add_frog(scene, (5.5, 0.15 * bounce, 1.7), time, 0.2 * bounce, yaw=-40, scale=0.8)
    scene.add_shadow((5.5, 0, 1.7), 0.5)
    scene.add_mesh(HALL["set"])
