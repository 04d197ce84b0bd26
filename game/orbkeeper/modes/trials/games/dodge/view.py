"""A duel in the crypt, with the hero's heart in a magic mirror. A spell that misses comes home."""

from dataclasses import replace
from math import atan2, degrees, dist, sin

from orbkeeper.graphics import palette
from orbkeeper.graphics.canvas import Canvas
from orbkeeper.graphics.characters import figures
from orbkeeper.graphics.characters.poses import Stance, get_stance
from orbkeeper.graphics.scene3d import effects
from orbkeeper.graphics.scene3d.lighting import TORCHLIT
from orbkeeper.graphics.scene3d.models import Model
from orbkeeper.graphics.scene3d.scene import PROPS, Scene
from orbkeeper.modes.trials.games.dodge.rules import DodgeGame
from orbkeeper.modes.trials.games.dodge.spells import BOTTOM, LEFT, RIGHT, START, TOP, WARNING_BEATS, Shot
from orbkeeper.modes.trials.view import marks
from orbkeeper.simulation.camera import PIXELS_PER_UNIT, WALL_CAMERA, unproject_pixel

MODEL = Model("trials/dodge")
WIZARD = unproject_pixel(72, 326)
HERO = unproject_pixel(570, 326)
_LIGHT = replace(TORCHLIT, fog_from=8, fog_to=34)
# Seconds into the gag at which the spell is back with the wizard, and at which the heart breaks.
_RETURN_SECONDS = 0.35
_BREAK_SECONDS = 0.22


def draw(canvas: Canvas, game: DodgeGame, time: float) -> None:
    with canvas.draw_scene3d(WALL_CAMERA, _LIGHT) as scene:
        scene.add_sky()
        _draw_heart(scene, game, time)
        for shot in game.visible_shots:
            _draw_shot(scene, game, shot, time)
        _draw_duellists(scene, game, time)
        scene.add_mesh(MODEL["mirror"], unproject_pixel(*START))
        for side in (-1, 1):
            effects.add_torch(scene, (side * 7.9, 6.4, -2.9), time, 3.2)
        figures.add_bat(scene, (5.5 * sin(time * 0.7 + 1), 8.7, -2.5), time, scale=0.5)
        scene.add_mesh(MODEL["set"], (0, HERO[1], 0))


def _draw_shot(scene: Scene, game: DodgeGame, shot: Shot, time: float) -> None:
    beat = min(game.beat, game.ended_at)
    x, y = shot.get_position(beat)
    wait = max(shot.fired_at - beat, 0) / WARNING_BEATS
    if game.outcome == "won":
        return_position = marks.lerp_point(
            unproject_pixel(x, y, 1),
            unproject_pixel(80, 230, 1),
            (game.seconds_since_end / _RETURN_SECONDS) ** 2,
        )
        if game.seconds_since_end < _RETURN_SECONDS:
            scene.add_mesh(MODEL[game.look], return_position, roll=game.seconds_since_end * 900)
        return
    is_hit_shot = shot == game.hit_by
    size = 1 - 0.25 * wait
    if game.look == "mana":
        size = min(0.18 + dist((x, y), (LEFT, START[1])) / 180, 1)
    scene.add_mesh(
        MODEL[game.look],
        unproject_pixel(x, y, 1 if is_hit_shot else 0.3),
        roll=time * 240 if game.look == "mana" else -degrees(atan2(shot.vy, shot.vx)),
        scale=1.3 if is_hit_shot else size * (1 - 0.6 * marks.ease_out(game.seconds_since_end, 0.4)),
    )
    if game.look == "lightning" and not game.outcome:
        for n in range(1, 15):
            x, y = shot.get_position(shot.fired_at + n * 11 / game.parameters["speed"])
            is_ahead = n * 11 / game.parameters["speed"] > beat - shot.fired_at
            if is_ahead and LEFT < x < RIGHT and TOP < y < BOTTOM:
                scene.add_mesh(MODEL["dot"], unproject_pixel(x, y, 0.1))


def _draw_heart(scene: Scene, game: DodgeGame, time: float) -> None:
    # It comes forward for its gag, and stays clear of the frame.
    grown = marks.ease_out(
        game.seconds_since_end - (0 if game.outcome == "won" else _BREAK_SECONDS / 2), 0.25
    )
    x = game.x + (min(max(game.x, LEFT + 70), RIGHT - 70) - game.x) * grown
    y = game.y + (min(max(game.y, TOP + 55), BOTTOM - 60) - game.y) * grown
    throb = 1 + 0.08 * marks.sine_pulse(game.beat % 1, 0.4)
    lean = 7 * sin(game.seconds_since_end * 9) if game.outcome else -14 * game.input.move_x
    size = 30 / PIXELS_PER_UNIT * (1 + 2.2 * grown) * throb
    heart = scene.create_child(unproject_pixel(x, y, 0.6 + grown), roll=lean, scale=size, outline=True)
    if game.outcome == "lost":
        separation = marks.get_pop_scale(game.seconds_since_end - _BREAK_SECONDS)
        for side, name in ((-1, "left"), (1, "right")):
            half = heart.create_child(
                (side * 0.07 * separation, -0.45, 0), roll=-side * 16 * separation
            ).create_child((0, 0.45, 0))
            half.add_mesh(MODEL[name])
            half.add_mesh(MODEL["crossed"], (side * 0.22, 0.12, 0.2), outline=False)
        return
    heart.add_mesh(MODEL["left"], outline=False)
    heart.add_mesh(MODEL["right"], outline=False)
    grazes = game.get_recent_cues("graze", 0.3)
    figures.add_face(
        heart.create_child((0, 0.1, 0.16), scale=0.9),
        "wide" if grazes else "open",
        "laugh" if game.outcome else "gasp" if grazes else "smile",
        (0, 0, 0),
    )
    if game.outcome:
        heart.add_mesh(
            MODEL["shades"],
            (0, 0.13 + 0.7 * (1 - marks.ease_out(game.seconds_since_end, 0.45)), 0.3),
            outline=False,
        )
        marks.draw_bolt(
            scene,
            unproject_pixel(x, y, 0.5),
            unproject_pixel(80, 230, 1),
            game.seconds_since_end - 0.2,
            figures.MAGIC_COLORS[game.look],
        )
        effects.add_spark_burst(scene, unproject_pixel(x, y, 1), game.seconds_since_end - 0.4, 1.6)
    elif game.beat < 1:
        heart.add_mesh(MODEL["ways"], scale=(1 + 0.06 * sin(time * 6)) * (1 - game.beat**3), outline=False)
    for _, age in grazes:
        heart.add_mesh(PROPS["spark"], (0.5 + age, 0.5 + age, 0), scale=0.6 - 2 * age, color=palette.ICE)


def _draw_duellists(scene: Scene, game: DodgeGame, time: float) -> None:
    if game.outcome == "won":
        wizard_stance = get_stance(
            "sooty" if game.seconds_since_end > _RETURN_SECONDS else "flinch", game.seconds_since_end
        )
        hero_stance = get_stance("cheer", game.seconds_since_end)
        effects.add_puff(
            scene,
            unproject_pixel(80, 230, 1.5),
            game.seconds_since_end - _RETURN_SECONDS,
            1.7,
            figures.MAGIC_COLORS[game.look],
        )
    elif game.outcome:
        wizard_stance = get_stance("laugh", game.seconds_since_end)
        hero_stance = get_stance(
            "dizzy" if game.seconds_since_end > _BREAK_SECONDS else "flinch", game.seconds_since_end
        )
    else:
        thrust = sum(marks.sine_pulse(age, 0.3) for _, age in game.get_recent_cues("cast", 0.3))
        wizard_stance = get_stance("cast", time)._replace(sway=-12 * thrust, hat=0.25 * thrust)
        hero_stance = Stance(
            "wide", "grit", (70, 5), (70, 5), sway=-10 * game.input.move_x, nod=9 * game.input.move_y
        )
    figures.add_wizard(scene, WIZARD, game.look, wizard_stance, time, yaw=32, scale=1.3)
    figures.add_hero(scene, HERO, hero_stance, time, yaw=-35, scale=1.35)
    for position in (WIZARD, HERO):
        scene.add_shadow(position, 1)
