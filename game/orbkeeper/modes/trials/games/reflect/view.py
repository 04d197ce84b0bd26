"""The crypt. Sunlight leaves a vampire a small bat with no teeth. In the dark, he sends the big ones."""

from itertools import pairwise
from math import cos, sin, tau

from orbkeeper.graphics import palette
from orbkeeper.graphics.canvas import Canvas
from orbkeeper.graphics.characters import figures
from orbkeeper.graphics.characters.poses import Eyes, Mouth, get_stance
from orbkeeper.graphics.scene3d import effects
from orbkeeper.graphics.scene3d.lighting import TORCHLIT
from orbkeeper.graphics.scene3d.models import Model
from orbkeeper.graphics.scene3d.scene import PROPS, Scene
from orbkeeper.modes.trials.games.reflect.rules import (
    BEAM_HEIGHT,
    CAMERA,
    COLUMNS,
    ROWS,
    Cell,
    ReflectGame,
    get_world_position,
)
from orbkeeper.modes.trials.view import marks
from orbkeeper.simulation.camera import Point

MODEL = Model("trials/reflect")
# Figures lean back by so many degrees, to show their faces to a camera that is so high.
_LEAN = -28
# Seconds into the gag at which the vampire shrinks.
_SHRINK_SECONDS = 0.2


def draw(canvas: Canvas, game: ReflectGame, time: float) -> None:
    with canvas.draw_scene3d(CAMERA, TORCHLIT) as scene:
        hovered = None if game.outcome else game.hovered_cell
        for cell, slant in game.crypt.mirrors.items():
            _draw_mirror(scene, game, cell, slant, cell == hovered)
        if game.outcome != "lost":
            _draw_beam(scene, game, time)
        _draw_vampire(scene, game, time)
        _draw_hero(scene, game, time)
        for x in (-5.6, -0.2, 5.2):
            effects.add_candle(scene, (x, 0.5, -4.7), time, scale=1.2)
        scene.add_point_light(get_world_position(game.crypt.lantern), 0 if game.outcome == "lost" else 3)
        scene.add_mesh(MODEL["set"])


def _draw_mirror(scene: Scene, game: ReflectGame, cell: Cell, slant: int, is_hovered: bool) -> None:
    elapsed_beats = game.beat - game.flipped_at.get(cell, -9)
    yaw = -45 * slant * (2 * marks.ease_out(elapsed_beats, 0.25) - 1)
    stand = scene.create_child(
        get_world_position(cell, 0),
        scale=1 + 0.12 * is_hovered + 0.15 * marks.sine_pulse(elapsed_beats, 0.3),
        outline=True,
    )
    stand.add_mesh(MODEL["stand"], color=palette.SKY if is_hovered else None)
    stand.add_mesh(MODEL["mirror"], yaw=yaw, shade=is_hovered)
    if game.outcome == "lost" and game.solution.get(cell, slant) != slant:
        marks.draw_cross(
            stand.create_child((0, 1.5, 0.9), pitch=-45),
            (0, 0, 0),
            0.8 * marks.get_pop_scale(game.seconds_since_end),
        )


def _draw_beam(scene: Scene, game: ReflectGame, time: float) -> None:
    corners = [get_world_position(cell) for cell in game.beam]
    column, row = game.beam[-1]
    if game.beam[-1] != game.crypt.vampire:
        # It stops at the kerb.
        corners[-1] = get_world_position(
            (min(max(column, -0.6), COLUMNS - 0.4), min(max(row, -0.6), ROWS - 0.4))
        )
    width = (
        1
        + 0.1 * sin(time * 12)
        + 0.7 * (game.beat >= game.lit_at and game.seconds_since_end < _SHRINK_SECONDS)
    )
    for start, end in pairwise(corners):
        dx, dz = end[0] - start[0], end[2] - start[2]
        size = (abs(dx) + abs(dz), width, width)
        scene.add_mesh(MODEL["ray"], marks.lerp_point(start, end, 0.5), yaw=90 * bool(dz), scale=size)
        mote = marks.lerp_point(start, end, time * 5 / size[0] % 1)
        scene.add_mesh(
            PROPS["spark"], (mote[0], BEAM_HEIGHT + 0.2, mote[2]), pitch=-45, scale=0.55, color=palette.WHITE
        )
    if game.outcome:
        return
    x, y, z = corners[-1]
    scene.add_mesh(
        PROPS["spark"], (x, y + 0.3, z + 0.3), pitch=-45, roll=time * 240, scale=1.1 + 0.2 * sin(time * 14)
    )
    scene.add_point_light(corners[-1], 2.4)


def _draw_vampire(scene: Scene, game: ReflectGame, time: float) -> None:
    x, _, z = position = get_world_position(game.crypt.vampire, 0)
    scene.add_mesh(MODEL["target"], position, scale=1 + 0.05 * sin(time * 6), outline=True)
    if game.outcome == "won" and game.seconds_since_end > _SHRINK_SECONDS:
        age = game.seconds_since_end - _SHRINK_SECONDS
        scene.add_mesh(MODEL["ashes"], position, outline=True)
        figures.add_bat(
            scene,
            (x - 1.3 * marks.ease_out(age, 0.6), 2.2 + 0.2 * sin(age * 9), z),
            time * 1.6,
            pitch=_LEAN,
            roll=15 * sin(age * 7),
            scale=0.7,
            shade=1,
        )
        fallen = (
            x,
            1.35 + 1.3 * (1 - min(age / 0.3, 1) ** 2) + 0.3 * marks.sine_pulse(age - 0.3, 0.2),
            z + 0.4,
        )
        teeth = scene.create_child(fallen, pitch=-42, scale=1.25, outline=True)
        teeth.add_mesh(MODEL["jaw"], (0, 0.2 + 0.25 * abs(sin(time * 12)), 0))
        teeth.add_mesh(PROPS["cube"], (0, 0.1, -0.2), scale=(0.85, 0.7, 0.1), color=palette.BARK)
        teeth.add_mesh(MODEL["jaw"], (0, -0.2, 0), scale=(1, -0.5, 1))
        effects.add_puff(scene, (x, 1.6, z + 1), age * 1.7, 1.5, palette.MIST)
        return
    is_lit = game.beat >= game.lit_at
    gloat = marks.get_pop_scale(game.seconds_since_end) * (game.outcome == "lost")
    eyes: Eyes = "wide" if is_lit else "happy" if gloat else "fierce"
    mouth: Mouth = "gasp" if is_lit else "laugh" if gloat else "smile"
    shake = 7 * sin(time * 45) if is_lit else 4 * sin(time * (12 if gloat else 2.5))
    body = scene.create_child(
        position,
        pitch=_LEAN,
        roll=shake,
        scale=1.05 + 0.35 * gloat,
        outline=True,
        coat=palette.STONE if game.outcome == "won" else None,
    )
    body.add_mesh(MODEL["vampire"])
    figures.add_face(body, eyes, mouth, (0, 1.52, 0.43))
    spread = 1 if is_lit else gloat
    for side in (-1, 1):
        body.add_mesh(
            MODEL["cape"], (side * 0.3, 1.05, -0.1), roll=side * (-55 + 70 * spread), scale=(side, 1, 1)
        )
    if is_lit:
        for side in (-1, 1):
            effects.add_flame(body, (side * 0.4, 1.8, 0.2), time + side, 1.2)


def _draw_hero(scene: Scene, game: ReflectGame, time: float) -> None:
    x, _, z = get_world_position(game.crypt.lantern, 0)
    scene.add_mesh(MODEL["lantern"], (x + 0.75, 0, z), outline=True, shade=-2 * (game.outcome == "lost"))
    position: Point = (x - 0.05, 0, z - 0.25)
    current_stance = get_stance(
        "cheer" if game.outcome == "won" else "fall" if game.outcome else "carry", time
    )
    lifted = marks.ease_out(game.seconds_since_end - 0.35, 0.7) if game.outcome == "lost" else 0
    aloft = (position[0] + 2.5 * lifted, 1.6 * lifted, position[2] + (1.5 - position[2]) * lifted)
    figures.add_hero(
        scene,
        aloft,
        current_stance,
        time,
        yaw=0 if game.outcome else 25,
        pitch=_LEAN,
        roll=14 * lifted * sin(time * 6),
    )
    scene.add_shadow((aloft[0], 0, aloft[2]), 0.6)
    if game.outcome == "lost":
        for n in range(4):
            angle = time * 3 + n * tau / 4
            above = (
                aloft[0] + 1.3 * cos(angle),
                aloft[1] + 2.2 + 0.3 * sin(angle),
                aloft[2] - 0.7 + 0.8 * sin(angle),
            )
            flown = marks.lerp_point(
                get_world_position(game.crypt.vampire, 2),
                above,
                marks.ease_out(game.seconds_since_end - 0.04 * n, 0.4),
            )
            figures.add_bat(scene, flown, time + n, pitch=_LEAN, scale=0.75, shade=1)
