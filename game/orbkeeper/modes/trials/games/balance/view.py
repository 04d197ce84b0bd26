"""The market. The hero rides the beam, and slides off its low end into the cabbages."""

from itertools import combinations
from math import degrees, sin

from orbkeeper.graphics import palette
from orbkeeper.graphics.canvas import Canvas
from orbkeeper.graphics.characters import figures
from orbkeeper.graphics.characters.poses import Eyes, Stance, get_stance
from orbkeeper.graphics.scene3d import effects
from orbkeeper.graphics.scene3d.lighting import DAY
from orbkeeper.graphics.scene3d.models import Model
from orbkeeper.graphics.scene3d.scene import PROPS, Scene, TransformNode
from orbkeeper.modes.trials.games.balance.rules import GROUND, IRON_KEY, IRON_RADIUS, BalanceGame
from orbkeeper.modes.trials.view import marks
from orbkeeper.simulation.camera import PIXELS_PER_UNIT, WALL_CAMERA, unproject_pixel
from orbkeeper.simulation.physics.scales import PIVOT, TILT_PER_WEIGHT

MODEL = Model("trials/balance")
# By weight, from 1.
KINDS = ("chick", "owl", "fox", "sheep", "pig")
# How far to each side the barrels of cabbages stand, in pixels.
BARRELS = 272
# Seconds into the gag at which the hero leaves the beam, and lands.
_LEAVE_SECONDS = 0.25
_LAND_SECONDS = 0.5


def draw(canvas: Canvas, game: BalanceGame, time: float) -> None:
    with canvas.draw_scene3d(WALL_CAMERA, DAY) as scene:
        scene.add_sky(215)
        _draw_animals(scene, game, time)
        _draw_scales(scene, game)
        _draw_rider(scene, game, time)
        for side in (-1, 1):
            scene.add_mesh(
                MODEL["cabbages"], unproject_pixel(320 + side * BARRELS, GROUND + 14, 1.2), outline=True
            )
        scene.add_mesh(MODEL["set"], unproject_pixel(320, GROUND))


def _draw_weight_tag(scene: TransformNode, x: float, y: float, number: int, size: float) -> None:
    """Draw a number tag that stays upright while its animal rotates."""
    tag = scene.create_child(unproject_pixel(x, y, 1), scale=size)
    tag.add_mesh(MODEL["tag"], outline=True)
    tag.add_mesh(MODEL[f"figure-{number}"], (0, 0, 0.06))


def _find_solution(game: BalanceGame) -> tuple[int, ...]:
    indexes = range(len(game.animals))
    groups = (subset for count in indexes for subset in combinations(indexes, count + 1))
    return next(subset for subset in groups if sum(game.animals[n].weight for n in subset) == game.iron)


def _draw_animals(scene: Scene, game: BalanceGame, time: float) -> None:
    hovered = None if game.outcome else game.hovered_index
    solution = _find_solution(game) if game.outcome == "lost" else ()
    for index, animal in enumerate(game.animals):
        x, y, angle = game.get_pose(index)
        eyes: Eyes = "open" if animal.state in ("ground", "pan") else "wide"
        if index == hovered or game.outcome == "won":
            eyes = "happy"
        if game.outcome == "won":
            y -= 12 * abs(sin(game.seconds_since_end * 7 + index))
        squash = 1 + 0.04 * sin(time * 5 + index * 2)
        size = animal.radius / PIXELS_PER_UNIT * (1.16 if index == hovered else 1)
        body = scene.create_child(unproject_pixel(x, y), yaw=(320 - x) / 12, outline=True)
        body = body.create_child(roll=-degrees(angle), scale=(size * squash, size / squash, size))
        body.add_mesh(MODEL[KINDS[animal.weight - 1]], shade=index == hovered)
        body.add_mesh(figures.FACES[f"eyes-{eyes}"], (0, 0.36, 0.98), scale=1.8, outline=False)
        _draw_weight_tag(scene, x + animal.radius * 0.6, y + animal.radius - 10, animal.weight, 0.94)
        if animal.state == "ground":
            scene.add_shadow(unproject_pixel(animal.home, GROUND), size)
        if index in solution:
            marks.draw_check_mark(
                scene,
                unproject_pixel(x, y - animal.radius - 10, 1.1),
                0.6 * marks.get_pop_scale(game.seconds_since_end),
            )
    for cue, age in game.get_recent_cues("land", 0.3):
        effects.add_puff(scene, unproject_pixel(cue.x, cue.y + 16, 0.8), age * 2, 0.55, palette.SAND)


def _draw_scales(scene: Scene, game: BalanceGame) -> None:
    scales = game.scales
    pivot = unproject_pixel(*PIVOT)
    is_level = abs(scales.tilt) < TILT_PER_WEIGHT / 2
    scene.add_mesh(MODEL["post"], pivot, outline=True)
    scene.add_mesh(MODEL["beam"], pivot, roll=-degrees(scales.tilt), outline=True)
    # The needle swings further than the beam, so that one unit shows.
    scene.add_mesh(
        MODEL["needle"],
        pivot,
        roll=-3.4 * degrees(scales.tilt),
        color=palette.LIME if is_level else None,
        outline=True,
    )
    for side in (-1, 1):
        scene.add_mesh(MODEL["pan"], unproject_pixel(*scales.get_hook_position(side)), outline=True)
    x, y, _ = scales.get_pose(IRON_KEY)
    scene.add_mesh(
        MODEL["iron"],
        unproject_pixel(x, y),
        yaw=(320 - x) / 12,
        scale=IRON_RADIUS / PIXELS_PER_UNIT,
        outline=True,
    )
    _draw_weight_tag(scene, x, y + 4, game.iron, 1.55)
    if not game.outcome and not game.loaded_weight:
        x, y = scales.get_hook_position(game.light_side)
        marks.draw_arrow(scene, unproject_pixel(x, y + 94), game.beat / 2, 0.9)


def _draw_rider(scene: Scene, game: BalanceGame, time: float) -> None:
    tilt = game.scales.tilt
    top = unproject_pixel(PIVOT[0], PIVOT[1] - 12)
    if game.outcome == "won":
        # A somersault, about his middle.
        middle = (top[0], top[1] + 1 + 0.3 * marks.sine_pulse(game.seconds_since_end, 0.5), 0)
        spin = scene.create_child(middle, roll=360 * marks.ease_out(game.seconds_since_end, 0.5))
        hero = figures.add_hero(spin, (0, -1, 0), "cheer", game.seconds_since_end, scale=0.9)
        hero.body.add_mesh(
            MODEL["rosette"], (0, 0.7, 0.45), scale=0.7 * marks.get_pop_scale(game.seconds_since_end)
        )
        for side in (-1, 1):
            scene.add_mesh(
                PROPS["star"],
                (side * 1.7, top[1] + 1, 0),
                roll=side * time * 90,
                scale=0.01 + marks.get_pop_scale(game.seconds_since_end),
                shade=1,
                outline=True,
            )
        effects.add_confetti(scene, (0, 9, 1), game.seconds_since_end)
    elif game.outcome:
        _draw_fall(scene, game, time)
    else:
        worry = min(abs(tilt) / TILT_PER_WEIGHT / 2, 1)
        wave = 35 * worry * sin(time * 11)
        current_stance = Stance(
            "wide" if worry > 0.25 else "open",
            "grit" if worry > 0.25 else "smile",
            (0, 90 + wave),
            (0, 90 - wave),
        )
        figures.add_hero(
            scene, top, current_stance, time, roll=-1.5 * degrees(tilt) + 5 * worry * sin(time * 6), scale=0.9
        )


def _draw_fall(scene: Scene, game: BalanceGame, time: float) -> None:
    side = game.light_side if game.loaded_weight > game.iron else -game.light_side
    end = unproject_pixel(*game.scales.get_hook_position(side), 0.4)
    barrel = unproject_pixel(320 + side * BARRELS, GROUND - 62, 1.2)
    if game.seconds_since_end < _LEAVE_SECONDS:
        position = marks.lerp_point(
            unproject_pixel(*PIVOT, 0.4), end, (game.seconds_since_end / _LEAVE_SECONDS) ** 2
        )
        figures.add_hero(scene, position, "fall", time, roll=side * 25, scale=0.9)
        return
    progress = min((game.seconds_since_end - _LEAVE_SECONDS) / (_LAND_SECONDS - _LEAVE_SECONDS), 1)
    x, y, z = marks.lerp_point(end, barrel, progress)
    kick = 45 * sin(time * 16)
    current_stance = get_stance("fall", time)._replace(legs=(kick, -kick))
    position = (x, y + 1.6 * marks.sine_pulse(progress, 1) + 1.25 * progress, z - 0.1)
    figures.add_hero(
        scene,
        position,
        current_stance,
        time,
        yaw=side * 30 * progress,
        roll=-side * (180 + 7 * sin(time * 9)) * progress,
        scale=(1, 1 + 0.3 * progress, 1),
    )
    if (age := game.seconds_since_end - _LAND_SECONDS) > 0:
        for n in range(4):
            cabbage_progress = min(age / (0.5 + 0.1 * n), 1)
            cabbage_position = (
                x - side * (1 + 0.8 * n) * cabbage_progress,
                y - 1.2 - 1.3 * cabbage_progress + (1.5 + 0.5 * n) * marks.sine_pulse(cabbage_progress, 1),
                z + 0.4,
            )
            scene.add_mesh(
                MODEL["cabbage"], cabbage_position, roll=side * cabbage_progress * 400, outline=True
            )
