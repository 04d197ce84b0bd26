"""The brewery's cellar. The potion swells a bath duck if it arrives, and the hero if it leaks."""

from itertools import product
from math import sin

from orbkeeper.graphics import palette
from orbkeeper.graphics.canvas import Canvas
from orbkeeper.graphics.characters import figures
from orbkeeper.graphics.characters.poses import Stance, get_stance
from orbkeeper.graphics.scene3d import effects
from orbkeeper.graphics.scene3d.lighting import TORCHLIT
from orbkeeper.graphics.scene3d.models import Model
from orbkeeper.graphics.scene3d.scene import PROPS, Scene
from orbkeeper.modes.trials.games.connect.rules import CELL_SIZE, MIDDLE, ROWS, Cell, ConnectGame, Pipe
from orbkeeper.modes.trials.view import marks
from orbkeeper.simulation.camera import PIXELS_PER_UNIT, WALL_CAMERA, Point, unproject_pixel

MODEL = Model("trials/connect")
# In pixels.
FLOOR = 336
# Seconds into the gag at which the potion takes effect.
_SWELL_SECONDS = 0.25


def draw(canvas: Canvas, game: ConnectGame, time: float) -> None:
    with canvas.draw_scene3d(WALL_CAMERA, TORCHLIT) as scene:
        hovered = None if game.outcome else game.hovered_cell
        for cell, pipe in game.board.pipes.items():
            _draw_pipe(scene, game, cell, pipe, cell == hovered)
        for cell in product(range(game.board.columns), range(ROWS)):
            if cell not in game.board.pipes:
                scene.add_mesh(MODEL["blank"], _get_cell_position(game, cell))
        _draw_vat(scene, game, time)
        _draw_potion(scene, game, time)
        cauldron_position = _draw_cauldron(scene, game, time)
        _draw_hero(scene, game, (cauldron_position[0] + 2.05, cauldron_position[1], 0.5), time)
        panel = (game.board.columns * CELL_SIZE / PIXELS_PER_UNIT + 0.3, 1, 1)
        scene.add_mesh(MODEL["panel"], unproject_pixel(*MIDDLE), scale=panel)
        scene.add_point_light((-6.5, 4, -3), 5)
        scene.add_point_light((6.5, 3, -3), 5)
        scene.add_mesh(MODEL["set"], (0, cauldron_position[1], 0))


def _get_cell_position(game: ConnectGame, cell: Cell, z: float = 0) -> Point:
    return unproject_pixel(*game.board.get_screen_position(cell), z)


def _draw_pipe(scene: Scene, game: ConnectGame, cell: Cell, pipe: Pipe, is_hovered: bool) -> None:
    elapsed_beats = game.beat - game.turned_at.get(cell, -9)
    roll = -90 * (pipe.turns - 1 + marks.ease_out(elapsed_beats, 0.25))
    is_full = cell in game.flow_path[: int(game.filled)]
    size = 1 + 0.08 * is_hovered + 0.12 * marks.sine_pulse(elapsed_beats, 0.3)
    glass = palette.LIME if is_full else palette.WHITE if is_hovered else palette.SILVER
    shape = MODEL["bend" if pipe.bent else "straight"]
    scene.add_mesh(
        shape,
        _get_cell_position(game, cell, 0.1 * is_hovered),
        roll=roll,
        scale=size,
        color=glass,
        only=palette.SILVER,
        outline=True,
    )
    scene.add_mesh(MODEL["plate"], _get_cell_position(game, cell), color=palette.BLUE if is_hovered else None)
    if game.outcome == "lost" and game.solution.get(cell, pipe.ends) != pipe.ends:
        marks.draw_cross(
            scene, _get_cell_position(game, cell, 0.6), 0.9 * marks.get_pop_scale(game.seconds_since_end)
        )


def _draw_vat(scene: Scene, game: ConnectGame, time: float) -> None:
    x, y, _ = _get_cell_position(game, (-1, game.board.inlet))
    strain = 1 + 0.02 * sin(time * 9) + 0.1 * marks.sine_pulse(game.seconds_since_end, 0.3)
    scene.add_mesh(MODEL["tap"], (x, y, 0), outline=True)
    vat = scene.create_child((x - 0.75, y - 0.95, 0), scale=(strain, 1 / strain, strain), outline=True)
    vat.add_mesh(MODEL["vat"])
    for n in range(3):
        rise = (time * 0.7 + n / 3) % 1
        vat.add_mesh(
            MODEL["bubble"], (0.45 * (n - 1), 0.45 + 0.8 * rise, 1.1), scale=0.3 * marks.sine_pulse(rise, 1)
        )
    scene.add_mesh(MODEL["shelf"], (x - 0.75, y - 0.95, 0))
    is_won = game.outcome == "won"
    imp = unproject_pixel(146, FLOOR + 2, 0.8)
    figures.add_imp(
        scene, imp, time, "sad" if is_won else "fierce", "frown" if is_won else "laugh", scale=0.72
    )


def _draw_potion(scene: Scene, game: ConnectGame, time: float) -> None:
    """Draw bubbles along the filled pipes, and the leak from the last one."""
    cells = [(-1, game.board.inlet), *game.flow_path]
    filled_count = int(game.filled)
    for n in range(filled_count):
        position = marks.lerp_point(
            _get_cell_position(game, cells[n], 0.4),
            _get_cell_position(game, cells[n + 1], 0.4),
            time * 1.6 % 1,
        )
        scene.add_mesh(MODEL["bubble"], position, scale=0.24)
    if game.outcome == "won" or filled_count < len(game.flow_path) - 1:
        return
    inside = _get_cell_position(game, cells[-2], 0.6)
    beyond = _get_cell_position(game, cells[-1], 0.6)
    leak = marks.lerp_point(inside, beyond, 0.5)
    for n in range(7):
        age = (time * 1.8 + n / 7) % 1
        x, y, z = marks.lerp_point(leak, beyond, 0.7 * age)
        position = (x + 0.5 * age * sin(n * 2.4), y + 0.5 * age - 1.5 * age**2, z)
        scene.add_mesh(MODEL["drop"], position, scale=0.42 * (1 - age**3), outline=True)
    if game.outcome and game.seconds_since_end < 0.9:
        mouth = unproject_pixel(game.board.get_screen_position(game.board.drain)[0] + 86, FLOOR - 66, 0.8)
        for n in range(20):
            if 0 < (fraction := game.seconds_since_end / _SWELL_SECONDS - n * 0.06) < 1:
                x, y, z = marks.lerp_point(leak, mouth, fraction)
                scene.add_mesh(
                    MODEL["drop"],
                    (x, y + 8 * fraction * (1 - fraction), z),
                    scale=0.6 + 0.12 * (n % 3),
                    outline=True,
                )


def _draw_cauldron(scene: Scene, game: ConnectGame, time: float) -> Point:
    x, y, _ = _get_cell_position(game, game.board.drain)
    base_position = (x, unproject_pixel(0, FLOOR)[1], 0.0)
    is_won = game.outcome == "won"
    scene.add_mesh(
        MODEL["spout"], (x, y, 0), color=palette.LIME if is_won else None, only=palette.SILVER, outline=True
    )
    wobble = 0.12 * marks.sine_pulse(game.seconds_since_end - 0.1, 0.3) * is_won
    body = scene.create_child(
        base_position, pitch=10, scale=(1.55 + wobble, 1.55 - wobble, 1.3), outline=True
    )
    body.add_mesh(PROPS["cauldron"], shade=1, color=None if is_won else palette.INK, only=palette.LIME)
    eyes = {"won": "happy", "lost": "sad"}.get(game.outcome or "", "wide")
    body.add_mesh(figures.FACES[f"eyes-{eyes}"], (0, 0.76, 0.86), scale=1.2, outline=False)
    body.add_mesh(figures.FACES["mouth-laugh" if is_won else "mouth-gasp"], (0, 0.46, 0.86), outline=False)
    if is_won:
        top = (x, y - 0.8, 0)
        rim = (x, base_position[1] + 1.7, 0)
        if game.seconds_since_end < 0.45:
            marks.draw_bar(
                scene,
                top,
                marks.lerp_point(top, rim, marks.ease_out(game.seconds_since_end, 0.15)),
                0.4,
                palette.LIME,
            )
        age = game.seconds_since_end - _SWELL_SECONDS
        duck = (x - 0.1, base_position[1] + 1.45 + 0.7 * marks.sine_pulse(age, 0.4), 1.1)
        scene.add_mesh(
            MODEL["duck"],
            duck,
            yaw=-35,
            roll=7 * sin(time * 6),
            scale=1.9 * marks.get_pop_scale(age) + 0.01,
            outline=True,
        )
        effects.add_spark_burst(scene, (x, base_position[1] + 2.6, 0), age, 2.4)
    elif not game.outcome:
        marks.draw_arrow(scene, (x, y - 1.85, 0.8), time, 0.7)
    return base_position


def _draw_hero(scene: Scene, game: ConnectGame, position: Point, time: float) -> None:
    inflation = marks.ease_out(game.seconds_since_end - _SWELL_SECONDS, 0.35) if game.outcome == "lost" else 0
    if not inflation:
        current_stance = get_stance(
            "cheer" if game.outcome == "won" else "flinch" if game.outcome else "idle", time
        )
        figures.add_hero(
            scene,
            position,
            current_stance._replace(nod=-10),
            time,
            yaw=-8 if game.outcome else -24,
            scale=1.15,
        )
        scene.add_shadow(position, 0.7)
        return
    age = game.seconds_since_end - _SWELL_SECONDS
    balloon_position = (
        position[0] - 1.7 * inflation,
        position[1] + 3 * marks.ease_out(age, 1.3) + 0.1 * sin(time * 4),
        1.6,
    )
    balloon = scene.create_child(balloon_position, roll=12 * sin(time * 3) * inflation, outline=True)
    balloon.add_mesh(MODEL["belly"], (0, 1.1, 0), scale=1.25 * inflation)
    flail = 35 * sin(time * 16)
    current_stance = Stance("wide", "gasp", legs=(flail, -flail))
    figures.add_hero(balloon, (0, 1.35 * inflation, 0.15), current_stance, time, scale=1.05)
    for side in (-1, 1):
        balloon.add_mesh(
            figures.HERO["arm"], (side * 1.1 * inflation, 1.5, 0), roll=side * 100 + flail, scale=1.2
        )
        balloon.add_mesh(
            figures.HERO["leg"], (side * 0.5, 0.1, 0), roll=side * 20, pitch=side * flail, scale=1.2
        )
