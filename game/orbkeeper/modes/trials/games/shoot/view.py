"""A fairground at dusk. The losers wear the pudding."""

from math import cos, sin

from orbkeeper.graphics import palette
from orbkeeper.graphics.canvas import Canvas
from orbkeeper.graphics.characters import figures
from orbkeeper.graphics.characters.poses import Stance, get_stance
from orbkeeper.graphics.scene3d import effects
from orbkeeper.graphics.scene3d.lighting import DUSK
from orbkeeper.graphics.scene3d.models import Model
from orbkeeper.graphics.scene3d.scene import PROPS, Scene, TransformNode
from orbkeeper.modes.trials.games.shoot.rules import IMPS, LAUNCH_Y, ShootGame
from orbkeeper.modes.trials.view import marks
from orbkeeper.simulation.camera import PIXELS_PER_UNIT, WALL_CAMERA, Point, unproject_pixel

MODEL = Model("trials/shoot")
HERO = unproject_pixel(320, 338, 0.5)
GROUND = HERO[1]
# Seconds into the gag at which the pudding lands.
_SPLAT_SECONDS = 0.35


def draw(canvas: Canvas, game: ShootGame, time: float) -> None:
    with canvas.draw_scene3d(WALL_CAMERA, DUSK) as scene:
        scene.add_sky(215)
        _draw_plates(scene, game, time)
        _draw_hero(scene, game, time)
        for x in IMPS:
            _draw_imp(scene, game, x, time)
        if not game.outcome:
            locked = game.aimed_plate is not None
            scene.add_mesh(
                MODEL["sights"],
                unproject_pixel(*game.input[:2], 4),
                roll=45 * locked,
                scale=0.6 if locked else 0.45,
                color=palette.LEMON if locked else palette.ICE,
                outline=True,
            )
        for n in range(game.shots):
            position = unproject_pixel(380 + 23 * n, 320 + 1.5 * sin(time * 5 + n), 2)
            scene.add_mesh(PROPS["star"], position, scale=0.56, shade=1, outline=True)
        if game.outcome == "lost" and not game.shots:
            marks.draw_cross(
                scene, unproject_pixel(384, 316, 2), 0.7 * marks.get_pop_scale(game.seconds_since_end)
            )
        scene.add_mesh(MODEL["clouds"], (sin(time * 0.3), 0, -40))
        scene.add_mesh(MODEL["set"], (0, GROUND, 0))


def _draw_plates(scene: Scene, game: ShootGame, time: float) -> None:
    size = game.parameters["reach"] / PIXELS_PER_UNIT * 0.62
    for n, plate in game.flying_plates.items():
        x, y = plate.get_position(game.beat)
        position = unproject_pixel(x, y, 2)
        if n == game.landed:
            position = unproject_pixel(*plate.get_position(game.ended_at), 2)
            marks.draw_cross(
                scene, (position[0], position[1] + 1.1, 2), 0.8 * marks.get_pop_scale(game.seconds_since_end)
            )
        scene.add_mesh(
            MODEL["plate"], position, yaw=22 * sin(time * 7 + n), roll=x * 2, scale=size, outline=True
        )
    for cue, age in game.get_recent_cues("smash", 0.8):
        wreck = scene.create_child(unproject_pixel(cue.x, cue.y, 2), outline=True)
        effects.add_spark_burst(wreck, (0, 0, 0), age)
        for n in range(6):
            distance = 0.1 + 2.6 * age
            position = (distance * cos(n * 1.05), distance * sin(n * 1.05) + 2 * age - 9 * age**2, 0)
            wreck.add_mesh(MODEL["shard"], position, roll=n * 60 + age * 500, scale=size * (1 - age))


def _draw_hero(scene: Scene, game: ShootGame, time: float) -> None:
    shots = game.get_recent_cues("shot", 0.3)
    kick = marks.sine_pulse(shots[0][1], 0.15) if shots else 0
    if game.outcome == "won":
        current_stance = get_stance("cheer", game.seconds_since_end)
        yaw = 0.0
    elif game.outcome:
        current_stance = get_stance(
            "dizzy" if game.seconds_since_end > _SPLAT_SECONDS else "flinch", game.seconds_since_end
        )
        yaw = 0
    else:
        current_stance = Stance("fierce", "grit", right=(20, 125), nod=-14, stretch=1 - 0.1 * kick)
        yaw = (game.input.x - 320) / 9
    hero = figures.add_hero(scene, HERO, current_stance, time, yaw=yaw, scale=1.2)
    hero.right.add_mesh(MODEL["sling"], roll=-20)
    scene.add_shadow(HERO, 0.7)
    for cue, age in shots:
        aim = unproject_pixel(cue.x, cue.y, 3)
        if age < 0.12:
            start = marks.lerp_point(hero.right.to_scene_space((0.2, 0.6, 2)), aim, age / 0.13)
            marks.draw_bar(scene, start, aim, 0.07, palette.LEMON)
        effects.add_puff(scene, aim, age * 2, 0.35)
    if game.outcome == "lost":
        _draw_pudding(
            scene,
            hero.head.create_child((0, 0.75, 0)),
            unproject_pixel(IMPS[0], LAUNCH_Y),
            game.seconds_since_end,
        )


def _draw_pudding(scene: Scene, head: TransformNode, thrown_from: Point, age: float) -> None:
    if age < _SPLAT_SECONDS:
        x, y, z = marks.lerp_point(thrown_from, head.to_scene_space(), age / _SPLAT_SECONDS)
        position = (x, y + 2.5 * marks.sine_pulse(age, _SPLAT_SECONDS), z)
        scene.add_mesh(MODEL["pudding"], position, roll=-360 * age / _SPLAT_SECONDS, outline=True)
    else:
        wobble = 0.25 * cos((age - _SPLAT_SECONDS) * 18) / (1 + 5 * (age - _SPLAT_SECONDS))
        head.add_mesh(MODEL["pudding"], scale=(1 + wobble, 1 - wobble, 1))
        head.add_mesh(MODEL["drips"])
        effects.add_puff(head, (0, 0, 0.6), (age - _SPLAT_SECONDS) * 2, 1.2, palette.PINK)


def _draw_imp(scene: Scene, game: ShootGame, x: float, time: float) -> None:
    node = scene.create_child((unproject_pixel(x, 0)[0], GROUND, 0), outline=True)
    node.add_mesh(PROPS["barrel"], scale=(1.5, 0.8, 1.3), outline=False)
    leap = sum(marks.sine_pulse(age, 0.3) for cue, age in game.get_recent_cues("throw", 0.3) if cue.x == x)
    if game.outcome == "lost":
        leap = abs(sin(game.seconds_since_end * 8))
    beaten = game.outcome == "won"
    imp = figures.add_imp(
        node,
        (0, 0.88 + 0.5 * leap, 0),
        0 if beaten else time + x,
        "crossed" if beaten else "happy" if game.outcome else "fierce",
        "gasp" if beaten else "laugh",
        yaw=(320 - x) / 14,
        scale=1.25,
    )
    if beaten:
        _draw_pudding(scene, imp.create_child((0, 1.2, 0), scale=0.9), HERO, game.seconds_since_end)
    elif not game.outcome:
        remaining_count = sum(plate.toss.x == x and plate.thrown_at > game.beat for plate in game.plates)
        # They are shown off at first, then held flat so that nobody wastes a shot on them.
        flat = marks.ease_out(game.beat, 0.3)
        for n in range(remaining_count):
            position = ((320 - x) / 258 * 0.55, 0.3 + 0.13 * n, 0.5 - 0.15 * n)
            imp.add_mesh(MODEL["plate"], position, pitch=-84 * flat, scale=0.45)
