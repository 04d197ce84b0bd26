"""The dragon's hoard. A thief who stands still passes for a statue, and one who does not is toasted."""

from dataclasses import replace
from math import pi, sin

from orbkeeper.graphics import palette
from orbkeeper.graphics.canvas import Canvas
from orbkeeper.graphics.characters import figures
from orbkeeper.graphics.characters.poses import Stance, get_stance
from orbkeeper.graphics.scene3d import effects
from orbkeeper.graphics.scene3d.lighting import NIGHT
from orbkeeper.graphics.scene3d.models import Model
from orbkeeper.graphics.scene3d.scene import PROPS, Scene, TransformNode
from orbkeeper.modes.trials.games.freeze.rules import FreezeGame
from orbkeeper.modes.trials.view import marks
from orbkeeper.simulation.camera import WALL_CAMERA, Point
from orbkeeper.ui import theme
from orbkeeper.ui.overlay import Overlay

MODEL = Model("trials/freeze")
GROUND = 0.85
START = -6.4
END = 5.0
PLINTH = 6.4
HEAD: Point = (1.6, 4.3, -4)
# On the head.
_EYE = (0.1, 0.45, 1.75)
_NOSTRIL = (-3.7, 0.15, 0.9)
_MOUTH = (-3.6, -1, 0.8)
_LIGHT = replace(NIGHT, fog_from=9, fog_to=30)
_STATUES = (
    Stance("wide", "grit", (0, 150), (20, 70), (60, 0), sway=-8, wind=0),
    Stance("wide", "smile", (0, 95), (0, 95), (0, -70), lean=18, wind=0),
    Stance("wide", "gasp", (60, 10), (0, 160), (-40, 20), tilt=12, wind=0),
)
# Seconds into the gag at which the fire arrives.
_FIRE_SECONDS = 0.2


def draw(canvas: Canvas, game: FreezeGame, time: float) -> None:
    with canvas.draw_scene3d(WALL_CAMERA, _LIGHT) as scene:
        scene.add_sky()
        x = START + (END - START) * min(game.walked_beats / game.required_walk_beats, 1)
        _draw_thief(scene, game, x, time)
        _draw_treasure(scene, game, x, time)
        _draw_dragon(scene, game, x, time)
        scene.add_point_light((PLINTH, 2.5, 0), 3.5)
        scene.add_point_light((5, 5, -2), 5)
        effects.add_torch(scene, (-6, 4.6, -7.6), time, 3)
        scene.add_mesh(MODEL["set"], (0, GROUND, 0))


def draw_labels(ui: Overlay, game: FreezeGame) -> None:
    if game.outcome == "lost":
        text = "Too slow!" if game.ended_at >= game.metadata.beats else "You moved!"
        color = palette.WHITE
    elif game.outcome:
        return
    elif game.state.eye == "shut":
        text = "Hold to tiptoe"
        color = palette.ICE
    else:
        text = "Let go!"
        color = palette.LEMON
    ui.draw_text(text, 92, 196, theme.LARGE_NUMBER, color, align="centre", width=160)


def _draw_thief(scene: Scene, game: FreezeGame, x: float, time: float) -> None:
    yaw = 62
    if game.outcome == "won":
        current_stance = get_stance("cheer", game.seconds_since_end)
        yaw = -10
    elif game.outcome:
        current_stance = get_stance(
            "sooty" if game.seconds_since_end > _FIRE_SECONDS else "flinch", game.seconds_since_end
        )
        yaw = 10
    elif game.input.held and game.beat:
        step = sin(game.walked_beats * 2 * pi)
        current_stance = Stance(
            "fierce", "grit", (85, 12), (70, 12), (55 * step, -55 * step), 0.16 * abs(step), lean=14
        )
        if game.state.eye != "shut":
            current_stance = current_stance._replace(eyes="wide", mouth="gasp")
    elif game.walked_beats:
        current_stance = _STATUES[int(game.walked_beats * 3) % len(_STATUES)]
        yaw = 25
    else:
        current_stance = get_stance("carry", time)._replace(lean=12, eyes="fierce")
    hero = figures.add_hero(scene, (x, GROUND, 0), current_stance, time, yaw=yaw, scale=1.1)
    scene.add_shadow((x, GROUND, 0), 0.7)
    if game.outcome == "won":
        fraction = marks.ease_out(game.seconds_since_end, 0.3)
        position = marks.lerp_point(
            (PLINTH, GROUND + 1.4, 0), hero.head.to_scene_space((0, 0.85, 0)), fraction
        )
        scene.add_mesh(
            MODEL["crown"],
            (position[0], position[1] + marks.sine_pulse(fraction, 1), position[2]),
            roll=10,
            outline=True,
        )
        effects.add_spark_burst(scene, position, game.seconds_since_end - 0.25, 1.4)
    elif game.outcome and game.seconds_since_end > _FIRE_SECONDS:
        effects.add_flame(hero.head, (0.1, 0.95, 0), time, 1.2)


def _draw_treasure(scene: Scene, game: FreezeGame, x: float, time: float) -> None:
    top = scene.create_child((PLINTH, GROUND + 1.35, 0), outline=True)
    if game.outcome == "won":
        figures.add_frog(
            top,
            (0, 0, 0),
            time,
            yaw=-20,
            scale=1.1 * marks.get_pop_scale(game.seconds_since_end - 0.25) + 0.01,
        )
        return
    top.add_mesh(MODEL["crown"], (0, 0.08 + 0.06 * sin(time * 4), 0), yaw=time * 40, scale=1.15)
    for n in range(3):
        glint = marks.sine_pulse((time * 0.8 + n / 3) % 1, 1)
        top.add_mesh(
            PROPS["spark"], (0.8 * (n - 1), 1 + 0.4 * (n % 2), 0.7), scale=0.5 * glint, outline=False
        )
    if not game.outcome:
        marks.draw_arrow(top, (0, 1.3, 0), time, 0.9 * (not game.walked_beats))
        for n in range(1, 13):
            if (along := START + n * 0.95) > x + 0.6:
                scene.add_mesh(MODEL["way"], (along, GROUND + 0.25 + 0.06 * sin(time * 6 - n), 0))


def _draw_dragon(scene: Scene, game: FreezeGame, x: float, time: float) -> None:
    eye = "open" if game.outcome == "lost" else "shut" if game.outcome else game.state.eye
    age = game.seconds_since_end if game.outcome else game.get_seconds_since(game.state.change_beat)
    breath = sin(time * 3)
    roar = marks.ease_out(age, 0.15) * (game.outcome == "lost")
    lift = {"shut": 0.05 * breath, "stirring": 0.2 + 0.04 * sin(time * 30), "open": 0.35}[eye]
    head = scene.create_child(
        (HEAD[0], HEAD[1] + lift + 0.5 * roar, HEAD[2]), roll=4 - 12 * lift, outline=True
    )
    head.add_mesh(MODEL["head"])
    head.add_mesh(MODEL["jaw"], (0, -1, 0), roll=20 * roar)
    socket = head.create_child(_EYE, outline=False)
    if eye == "shut":
        socket.add_mesh(MODEL["shut"])
        _draw_snores(head, time, game.outcome == "won")
        return
    if eye == "stirring":
        socket.add_mesh(MODEL["peeping"])
        socket.add_mesh(MODEL["pupil"], (0.3 * sin(time * 9), -0.3, 0.06), scale=(1, 0.32, 1))
        head.add_mesh(MODEL["alarm"], (-2.5, 1.3, 1.6), roll=10, scale=marks.get_pop_scale(age) + 0.01)
        effects.add_puff(head, _NOSTRIL, age * 1.5, 1.1, palette.ICE)
        return
    socket = socket.create_child(scale=1.1 + 0.2 * marks.sine_pulse(age, 0.2))
    socket.add_mesh(MODEL["open"])
    socket.add_mesh(MODEL["pupil"], (min(max((x - HEAD[0]) / 12, -0.45), 0.4), -0.12, 0.06))
    thief = (x, GROUND + 1.2, 0.3)
    if game.outcome:
        _draw_fire(scene, head.to_scene_space(_MOUTH), thief, age)
    else:
        scene.add_mesh(MODEL["glare"], (x, GROUND + 0.05, 0))
        for n in range(2, 9):
            position = marks.lerp_point(socket.to_scene_space((0, -0.3, 0.5)), (x, GROUND + 2, -0.5), n / 9)
            scene.add_mesh(PROPS["spark"], position, roll=45, scale=0.25 + 0.04 * n)


def _draw_snores(head: TransformNode, time: float, deep: bool) -> None:
    size = 0.95 + 0.3 * sin(time * 3) + 0.7 * deep
    position = (_NOSTRIL[0] - 0.4 * size, _NOSTRIL[1] + 0.2 * size, _NOSTRIL[2] + 0.3)
    head.add_mesh(MODEL["bubble"], position, scale=size, outline=False)
    for n in range(3):
        age = (time * 0.45 + n / 3) % 1
        position = (-4.6 - 2.2 * age, 0.9 + 1.9 * age, 1)
        head.add_mesh(
            MODEL["z"], position, roll=12 * sin(age * 7), scale=0.3 + 0.8 * marks.sine_pulse(age, 1)
        )


def _draw_fire(scene: Scene, mouth: Point, thief: Point, age: float) -> None:
    for n in range(12):
        if 0 < (fraction := (age - n * 0.03) / _FIRE_SECONDS) < 1.15:
            x, y, z = marks.lerp_point(mouth, thief, fraction)
            color = (palette.FLAME, palette.GOLD, palette.LEMON)[n % 3]
            position = (x, y + 0.3 * fraction * sin(n * 2), z + 0.5)
            scene.add_mesh(
                PROPS["puff"], position, roll=n * 80, scale=0.8 + 1.6 * fraction, color=color, shade=1
            )
    effects.add_puff(scene, (thief[0], thief[1] + 0.8, -1), age * 1.5 - 0.6, 1.1, palette.STONE)
