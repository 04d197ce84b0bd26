"""The hedge maze. The gardener's flytrap has whoever is still inside when the gate shuts."""

from itertools import pairwise
from math import atan2, copysign, degrees, sin

from orbkeeper.graphics import palette
from orbkeeper.graphics.canvas import Canvas
from orbkeeper.graphics.characters import figures
from orbkeeper.graphics.characters.poses import get_stance
from orbkeeper.graphics.scene3d import effects
from orbkeeper.graphics.scene3d.lighting import DAY
from orbkeeper.graphics.scene3d.models import Model
from orbkeeper.graphics.scene3d.scene import PROPS, Scene, TransformNode
from orbkeeper.modes.trials.games.escape.maze import Maze
from orbkeeper.modes.trials.games.escape.rules import EscapeGame
from orbkeeper.modes.trials.view import marks
from orbkeeper.simulation.camera import Camera, Point

MODEL = Model("trials/escape")
# A cell's size.
CELL_SIZE = 2.2
# Figures lean back by so many degrees, to show their faces to a camera that is so high.
_LEAN = -32
# Seconds into the gag at which the flytrap bites.
_BITE_SECONDS = 0.28


def draw(canvas: Canvas, game: EscapeGame, time: float) -> None:
    maze = game.maze
    distance = 31 * max((maze.columns + 1.9) / 8, (maze.rows + 0.7) / 4.8)
    with canvas.draw_scene3d(Camera.from_orbit((1.2, 0.6, -0.1), distance, pitch=54, fov=19), DAY) as scene:
        _draw_runner(scene, game, time)
        _draw_gate(scene, game, time)
        _draw_hedges(scene, maze)
        if game.outcome == "lost":
            _draw_exit_route(scene, game)
        width, depth = maze.columns * CELL_SIZE, maze.rows * CELL_SIZE
        scene.add_mesh(MODEL["gravel"], scale=(width, 1, depth))
        scene.add_mesh(MODEL["border"], (0, 0, -depth / 2 - 1.5))
        for n, (x, z) in enumerate(((-width / 2 - 1, 1), (width / 2 + 2.4, -depth / 2 - 0.4))):
            fly = scene.create_child((x + 0.3 * sin(time + n), 1.2, z + 0.5 * sin(time * 1.7)), pitch=-50)
            for side in (-1, 1):
                fly.add_mesh(MODEL["wing"], yaw=side * 50 * sin(time * 14 + n), scale=(side, 1, 1))
        scene.add_mesh(MODEL["set"])


def _get_world_position(maze: Maze, x: float, y: float, height: float = 0) -> Point:
    return (x - (maze.columns - 1) / 2) * CELL_SIZE, height, (y - (maze.rows - 1) / 2) * CELL_SIZE


def _draw_hedges(scene: Scene, maze: Maze) -> None:
    for x in range(-1, maze.columns):
        for y in range(-1, maze.rows):
            piece = MODEL[f"hedge-{(x + 2 * y) % 3}"]
            if min(x, y) >= 0 and (x + y) % 2:
                scene.add_mesh(MODEL["pebbles"], _get_world_position(maze, x, y), yaw=70 * x + 130 * y)
            if y >= 0 and not maze.is_open((x, y), (1, 0)):
                scene.add_mesh(piece, _get_world_position(maze, x + 0.5, y), yaw=90, outline=True)
            if x >= 0 and not maze.is_open((x, y), (0, 1)):
                scene.add_mesh(piece, _get_world_position(maze, x, y + 0.5), outline=True)


def _draw_gate(scene: Scene, game: EscapeGame, time: float) -> None:
    x, _, z = _get_world_position(game.maze, game.maze.columns - 0.5, game.maze.exit_cell[1])
    gate = scene.create_child((x, 0, z), outline=True)
    gate.add_mesh(MODEL["posts"])
    ajar = (105 - 55 * min(game.beat / game.metadata.beats, 1)) * (
        1 - min(game.seconds_since_end / 0.2, 1) ** 2
    )
    for side in (-1, 1):
        gate.add_mesh(MODEL["door"], (0.3, 0, side * 0.92), yaw=side * (90 - ajar))
    scene.add_mesh(MODEL["pumpkins"], (x + 1, 0, z + (2.6 if z <= 0 else -2.4)))
    scene.add_mesh(MODEL["road"], (x, 0, z))
    if not game.outcome:
        scene.add_mesh(MODEL["arrow"], (x + 2 + 0.25 * abs(sin(time * 6)), 0.25, z), outline=True)


def _draw_runner(scene: Scene, game: EscapeGame, time: float) -> None:
    x, _, z = _get_world_position(game.maze, game.x, game.y - 0.03)
    if game.outcome == "won":
        exit_position = (x + 2 * marks.ease_out(game.seconds_since_end, 0.3), 0, z + 0.3)
        figures.add_hero(
            scene,
            exit_position,
            "cheer" if game.seconds_since_end > 0.2 else "run",
            time,
            pitch=_LEAN,
            scale=1.15,
        )
        scene.add_shadow(exit_position, 0.6)
        _draw_flytrap(scene, (x - 1.5, 0, z + 0.4), game.seconds_since_end, time, is_fed=False)
        effects.add_spark_burst(scene, (exit_position[0], 2.4, z - 1.5), game.seconds_since_end - 0.25, 1.5)
        return
    if game.outcome:
        # In the top row it bends over, to stay on the screen.
        bent = scene.create_child((x, 0, z + 0.4), yaw=copysign(48, x) * max(1 - game.y, 0))
        _draw_flytrap(bent, (0, 0, 0), game.seconds_since_end, time, is_fed=True)
        if game.seconds_since_end < _BITE_SECONDS:
            tossed = (x, 3.4 * marks.ease_out(game.seconds_since_end, _BITE_SECONDS), z - 1)
            figures.add_hero(
                scene, tossed, "fall", time, pitch=_LEAN, roll=game.seconds_since_end / _BITE_SECONDS * 180
            )
        return
    bump = sum(marks.sine_pulse(age, 0.2) for _, age in game.get_recent_cues("rustle", 0.2))
    current_stance = get_stance("run" if game.is_running else "idle", time)
    current_stance = current_stance._replace(
        stretch=current_stance.stretch - 0.15 * min(bump, 1), eyes="shut" if bump else current_stance.eyes
    )
    yaw = degrees(atan2(*game.heading)) if game.is_running else 25 * game.heading[0]
    figures.add_hero(
        scene.create_child((x, 0, z), pitch=_LEAN), (0, 0, 0), current_stance, time, yaw=yaw, scale=0.92
    )
    scene.add_mesh(MODEL["ring"], (x, 0.06, z))
    for _, age in game.get_recent_cues("step", 0.2):
        dust = (x - game.heading[0] * (0.5 + 3 * age), 0.2, z - game.heading[1] * (0.5 + 3 * age))
        scene.add_mesh(PROPS["puff"], dust, scale=0.6 * marks.sine_pulse(age + 0.05, 0.25) + 0.01)


def _draw_flytrap(
    scene: TransformNode, position: Point, seconds_since_end: float, time: float, *, is_fed: bool
) -> None:
    closure = marks.ease_out(seconds_since_end - _BITE_SECONDS + 0.06, 0.06)
    plant = scene.create_child(
        position, pitch=_LEAN, scale=0.01 + 1.08 * marks.get_pop_scale(seconds_since_end), outline=True
    )
    plant.add_mesh(MODEL["stalk"])
    chew = closure * abs(sin(time * 8))
    aim = 0 if is_fed else -70 + 14 * closure * sin(time * 6)
    head = plant.create_child((0, 1.05, 0.1), roll=aim, scale=1 + 0.08 * chew * is_fed)
    for side in (-1, 1):
        gape = 48 * (1 - closure) + (9 + 5 * chew) * closure * is_fed
        jaw = head.create_child(roll=-side * gape, scale=(side, 1, 1))
        jaw.add_mesh(MODEL["jaw"])
    if is_fed and closure:
        _draw_legs(head, time)
    elif closure:
        # It has bitten the gate.
        for n in range(3):
            angle = time * 5 + n * 2.1
            plant.add_mesh(
                PROPS["star"],
                (0.6 + 0.8 * sin(angle), 2.3 + 0.2 * sin(angle + 1.6), 0.4),
                scale=0.45,
                shade=1,
            )
        plant.add_mesh(figures.FACES["eyes-crossed"], (0.6, 1.65, 0.85), scale=1.3, outline=False)
    effects.add_puff(scene, (position[0], 0.5, position[2] + 0.6), seconds_since_end * 2, 1.3, palette.TAN)


def _draw_legs(head: TransformNode, time: float) -> None:
    head.add_mesh(figures.FACES["eyes-happy"], (0, 0.75, 0.85), scale=1.6, outline=False)
    for side in (-1, 1):
        head.add_mesh(
            figures.HERO["leg"],
            (side * 0.16, 1.45, 0.1),
            roll=180 - side * (16 + 18 * sin(time * 17 + side)),
            scale=1.7,
        )


def _draw_exit_route(scene: Scene, game: EscapeGame) -> None:
    route = [_get_world_position(game.maze, *cell, 0.15) for cell in game.maze.find_route(game.cell)]
    dots = [marks.lerp_point(start, end, fraction) for start, end in pairwise(route) for fraction in (0.5, 1)]
    for dot in dots[: int(game.seconds_since_end * 60)]:
        scene.add_mesh(MODEL["dot"], dot)
