"""The smithy. A dragon keeps the iron hot, and whatever the hero makes of it he has to hold up."""

from math import cos, radians, sin

from orbkeeper.graphics import palette
from orbkeeper.graphics.canvas import Canvas
from orbkeeper.graphics.characters import figures
from orbkeeper.graphics.characters.poses import Stance, get_stance
from orbkeeper.graphics.scene3d import effects
from orbkeeper.graphics.scene3d.lighting import TORCHLIT
from orbkeeper.graphics.scene3d.models import Model
from orbkeeper.graphics.scene3d.scene import PROPS, Scene
from orbkeeper.modes.trials.games.forge.rules import ANVIL_X, PIXELS_PER_BEAT, ForgeGame
from orbkeeper.modes.trials.view import marks, verdicts
from orbkeeper.simulation.camera import PIXELS_PER_UNIT, WALL_CAMERA, Point, unproject_pixel
from orbkeeper.ui.overlay import Overlay

MODEL = Model("trials/forge")
# The height of the bar in pixels, and the beats at which its point and its hilt are on the anvil.
BAR_Y = 250
TIP_BEAT = 1.0
HILT_BEAT = 7.7
HERO = unproject_pixel(118, 272, -1.2)
DRAGON = unproject_pixel(540, 236, -2)
# Seconds into the gag at which the bar leaves the anvil.
_LIFT_SECONDS = 0.16


def draw(canvas: Canvas, game: ForgeGame, time: float) -> None:
    with canvas.draw_scene3d(WALL_CAMERA, TORCHLIT) as scene:
        if game.seconds_since_end < _LIFT_SECONDS:
            _draw_bar(scene, game, time)
            _draw_smith(scene, game, time)
        elif game.outcome == "won":
            _draw_sword(scene, game.seconds_since_end - _LIFT_SECONDS, time)
        else:
            _draw_noodle(scene, game.seconds_since_end - _LIFT_SECONDS, time)
        _draw_dragon(scene, game, time)
        scene.add_mesh(MODEL["anvil"], unproject_pixel(ANVIL_X, BAR_Y + 9), outline=True)
        scene.add_point_light((DRAGON[0], 3, -4), 5.5 + 0.3 * verdicts.get_beat_pulse(game.beat))
        scene.add_point_light((-1.5, 3, -3), 5.5)
        scene.add_mesh(MODEL["set"], (0, 0.55, 0))


def draw_labels(ui: Overlay, game: ForgeGame) -> None:
    verdicts.draw_last_verdict(ui, game, ANVIL_X + 80, 190)


def _get_bar_position(game: ForgeGame, beat: float, above: float = 0, z: float = 0) -> Point:
    return unproject_pixel(game.get_bar_x(beat), BAR_Y - above, z)


def _draw_bar(scene: Scene, game: ForgeGame, time: float) -> None:
    iron = scene.create_child(outline=True)
    worked = min(max(game.beat, TIP_BEAT), HILT_BEAT)
    unit = PIXELS_PER_BEAT / PIXELS_PER_UNIT
    iron.add_mesh(
        MODEL["point"], _get_bar_position(game, TIP_BEAT), color=palette.RED if game.beat < TIP_BEAT else None
    )
    if worked > TIP_BEAT:
        iron.add_mesh(
            MODEL["blade"], _get_bar_position(game, TIP_BEAT), scale=((worked - TIP_BEAT) * unit, 1, 1)
        )
    iron.add_mesh(
        MODEL["ingot"], _get_bar_position(game, worked), scale=((HILT_BEAT - worked) * unit + 0.01, 1, 1)
    )
    iron.add_mesh(MODEL["hilt"], _get_bar_position(game, HILT_BEAT))
    figures.add_imp(scene, _get_bar_position(game, HILT_BEAT + 0.45, -78), time, "open", "grit", scale=1.3)
    for step, beat in enumerate(game.target_beats):
        judgement = game.judged.get(step)
        if not judgement:
            size = 1 + 0.14 * verdicts.get_beat_pulse(game.beat)
            lump = iron.create_child(_get_bar_position(game, beat, 13, 0.1), scale=(0.9, size, 0.9))
            lump.add_mesh(MODEL["lump"])
            near = beat - game.beat < 0.6
            figures.add_face(
                lump.create_child(scale=0.75),
                "wide" if near else "fierce",
                "gasp" if near else "laugh",
                (0, 0.14, 0.6),
            )
        elif judgement.verdict == "good":
            iron.add_mesh(PROPS["star"], _get_bar_position(game, beat, 0, 0.25), scale=0.6, shade=1)
            effects.add_spark_burst(
                scene,
                unproject_pixel(ANVIL_X, BAR_Y - 16, -0.9),
                game.get_seconds_since(judgement.beat) * 1.6,
                1.4,
            )
        else:
            iron.add_mesh(
                MODEL["lump"], _get_bar_position(game, beat, 11), roll=30, scale=0.9, color=palette.SLATE
            )
            verdicts.draw_judgement_mark(scene, game, judgement, _get_bar_position(game, beat, 13, 0.6), 0.6)
    scene.add_mesh(
        MODEL["ring"],
        unproject_pixel(ANVIL_X, BAR_Y - 12, 0.7),
        scale=1 + 0.15 * verdicts.get_beat_pulse(game.beat),
        outline=True,
    )


def _draw_smith(scene: Scene, game: ForgeGame, time: float) -> None:
    beats_since_tap = game.beat - game.tapped_at
    down = 1 - marks.ease_out(beats_since_tap - 0.12, 0.3)
    wound = marks.sine_pulse(0.9 - game.beats_to_next_step, 1.4) * (1 - down)
    jarred = game.has_recent_mistake
    current_stance = Stance(
        "crossed" if jarred else "fierce",
        "gasp" if jarred else "grit",
        left=(0, 45),
        right=(15, 108 - 22 * down),
        stretch=1 - 0.04 * verdicts.get_beat_pulse(game.beat),
        sway=4 * wound - 5 * down,
    )
    hero = figures.add_hero(scene, HERO, current_stance, time, yaw=14, scale=1.75)
    x, y, _ = hero.right.to_scene_space()
    hammer = scene.create_child((x, y, 0.1), roll=(58 + 16 * wound) * (1 - down) + 8 * down, outline=True)
    hammer.add_mesh(MODEL["hammer"])
    for _, age in game.get_recent_cues("clunk", 0.4):
        effects.add_puff(scene, unproject_pixel(ANVIL_X, BAR_Y - 10, 0.6), age * 1.5, 0.7, palette.MIST)


def _draw_sword(scene: Scene, age: float, time: float) -> None:
    current_stance = get_stance("cheer", age)._replace(right=(10, 128), lift=0)
    x, y, _ = figures.add_hero(scene, HERO, current_stance, time, yaw=10, scale=1.75).right.to_scene_space()
    sword = scene.create_child(
        (x, y, 0), roll=180 + 24 * marks.get_pop_scale(age) + sin(time * 5), scale=1.5, outline=True
    )
    sword.add_mesh(MODEL["hilt"], (-0.5, 0, 0))
    sword.add_mesh(MODEL["blade"], (-4.7, 0, 0), scale=(4.2, 1, 1))
    sword.add_mesh(MODEL["point"], (-4.7, 0, 0))
    for n in range(3):
        sword.add_mesh(PROPS["star"], (-1.3 - 1.2 * n, 0, 0.15), roll=180, scale=0.4, shade=1)
    gleam = age * 1.6 % 1
    sword.add_mesh(
        PROPS["spark"],
        (-0.8 - 4.4 * gleam, -0.1, 0.4),
        roll=age * 200,
        scale=1.2 * marks.sine_pulse(gleam, 1),
    )
    effects.add_spark_burst(scene, sword.to_scene_space((-5, 0, 0.3)), age, 1.6)
    effects.add_confetti(scene, (0, 9, 1), age)


def _draw_noodle(scene: Scene, age: float, time: float) -> None:
    current_stance = get_stance("sulk" if age > 0.3 else "idle", age - 0.3)._replace(right=(10, 92))
    x, y, _ = figures.add_hero(scene, HERO, current_stance, time, yaw=14, scale=1.75).right.to_scene_space()
    link = scene.create_child((x + 0.3, y - 0.2, 0), roll=180 + 52, scale=1.3, outline=True)
    link.add_mesh(MODEL["hilt"], (-0.5, 0, 0))
    wilt = marks.ease_out(age - 0.08, 0.4) * (19.5 + 1.2 * cos(age * 9))
    link = link.create_child((-0.5, 0, 0))
    for n in range(8):
        link.add_mesh(MODEL["blade"], (-0.6, 0, 0), scale=(0.66, 1, 1), shade=-1)
        if n % 3 == 1:
            link.add_mesh(MODEL["lump"], (-0.3, -0.15, 0), scale=0.7, color=palette.SLATE)
        link = link.create_child((-0.55, 0, 0), roll=-wilt)
    link.add_mesh(MODEL["point"], shade=-1)
    effects.add_puff(scene, link.to_scene_space((-0.4, 0, 0.3)), age - 0.4, 0.8, palette.MIST)


def _draw_dragon(scene: Scene, game: ForgeGame, time: float) -> None:
    puff = 0 if game.outcome else verdicts.get_beat_pulse(game.beat)
    shake = abs(sin(time * 11)) if game.outcome == "lost" else 0
    body = scene.create_child(DRAGON, yaw=-24, scale=1.55, outline=True)
    body.add_mesh(MODEL["dragon"], scale=(1 + 0.05 * puff, 1 - 0.05 * puff, 1))
    for side in (-1, 1):
        flap = side * (25 + 22 * puff + 20 * shake)
        body.add_mesh(
            figures.CREATURES["wing"], (side * 0.5, 0.9, -0.3), roll=flap, scale=(side * 1.2, 1.2, 1.2)
        )
    nod = 14 * puff + 6 if not game.outcome else -8 - 12 * shake
    head = body.create_child((0, 1.75 - 0.12 * puff, 0.3), pitch=nod, scale=1.15)
    head.add_mesh(MODEL["head"])
    eyes = {"won": "wide", "lost": "happy"}.get(game.outcome or "", "shut" if puff > 0.5 else "open")
    head.add_mesh(figures.FACES[f"eyes-{eyes}"], (0, 0.22, 0.43), scale=1.15, outline=False)
    head.add_mesh(figures.FACES["mouth-laugh" if shake else "mouth-gasp"], (0, -0.24, 0.87), outline=False)
    if puff > 0.05:
        x, y, z = head.to_scene_space((0, -0.25, 0.9))
        for n in range(3):
            distance = 0.25 + 0.4 * n * (1.2 - puff)
            angle = radians(150)
            jet = scene.create_child(
                (x - distance * sin(angle), y + distance * cos(angle), z + 0.2 * n), roll=150
            )
            effects.add_flame(jet, (0, 0, 0), time + n, puff**0.5 * (1 + 0.4 * n))
