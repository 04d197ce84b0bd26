"""A ring of stones on a hill at night. They dance for a good tune, and bad playing brings one down."""

from math import sin

from orbkeeper.graphics import palette
from orbkeeper.graphics.canvas import Canvas
from orbkeeper.graphics.characters import figures
from orbkeeper.graphics.characters.poses import Eyes, Mouth, get_stance
from orbkeeper.graphics.scene3d import effects
from orbkeeper.graphics.scene3d.lighting import NIGHT
from orbkeeper.graphics.scene3d.models import Model
from orbkeeper.graphics.scene3d.scene import PROPS, Scene
from orbkeeper.modes.trials.games.repeat.rules import RepeatGame
from orbkeeper.modes.trials.view import marks
from orbkeeper.simulation.camera import WALL_CAMERA, unproject_pixel
from orbkeeper.ui import theme
from orbkeeper.ui.overlay import Overlay

MODEL = Model("trials/repeat")
COLORS = {
    "sun": palette.GOLD,
    "moon": palette.PINK,
    "bolt": palette.LIME,
    "drop": palette.SKY,
    "ring": palette.FLAME,
}
GROUND = unproject_pixel(0, 272)[1]
HERO = WALL_CAMERA.unproject_to_ground(320, 336, GROUND)
# Seconds into the gag at which the boulder lands.
_LAND_SECONDS = 0.3


def draw(canvas: Canvas, game: RepeatGame, time: float) -> None:
    with canvas.draw_scene3d(WALL_CAMERA, NIGHT) as scene:
        scene.add_sky(210)
        for n in range(len(game.positions)):
            _draw_stone(scene, game, n, time)
        _draw_tune(scene, game, time)
        _draw_hero(scene, game, time)
        for n in range(8):
            position = (n * 2.3 - 8 + sin(time * 0.7 + n), 3.6 + 1.3 * sin(time * 0.5 + n * 2.4), -3)
            scene.add_mesh(PROPS["spark"], position, scale=0.2, color=palette.LIME)
        scene.add_point_light((0, GROUND + 2.2, 2), 6.5)
        scene.add_mesh(MODEL["set"], (0, GROUND, 0))


def draw_labels(ui: Overlay, game: RepeatGame) -> None:
    if not game.outcome:
        ui.draw_text("Your turn!" if game.is_player_turn else "Watch...", 366, 312, theme.LARGE_NUMBER)


def _draw_stone(scene: Scene, game: RepeatGame, n: int, time: float) -> None:
    position = game.positions[n]
    rune = game.runes[n]
    ages = [age for cue, age in game.get_recent_cues("note", 0.3) if cue.x == position[0]]
    if game.singing == n:
        ages = [
            min(game.get_seconds_since(note.beat) for note in game.notes if note.beat <= game.beat + 1e-6)
        ]
    won, lost = game.outcome == "won", game.outcome == "lost"
    correct_count = sum(a == b for a, b in zip(game.played, game.tune, strict=False))
    missed = lost and n == game.tune[correct_count]
    lit = bool(ages) or won or missed
    leap = (
        0.3 * marks.ease_out(ages[0], 0.08) if ages else 0.45 * abs(sin(game.seconds_since_end * 7 + n)) * won
    )
    foot = (unproject_pixel(*position)[0], GROUND, 0)
    stone = scene.create_child(foot, outline=True).create_child(
        (0, leap, 0),
        roll=8 * sin(game.seconds_since_end * 7 + n) if won else sin(time * 2 + n),
        scale=1.1 if lit or n == game.hovered_stone else 1,
    )
    stone.add_mesh(MODEL["stone"], shade=2 if lit else n == game.hovered_stone)
    color = COLORS[rune]
    stone.add_mesh(MODEL["socket"], (0, 2.15, 0.53), outline=False)
    stone.add_mesh(MODEL[rune], (0, 2.15, 0.62), scale=1.15 if lit else 0.9, color=color)
    eyes: Eyes = "happy" if won or ages else "fierce" if lost else "open" if game.is_player_turn else "shut"
    mouth: Mouth = "gasp" if ages else "laugh" if won else "grit" if lost else "smile"
    figures.add_face(stone.create_child((0, 1.05, 0.56), scale=(1.7, 1.7, 1)), eyes, mouth, (0, 0, 0))
    if lit:
        stone.add_mesh(MODEL["halo"], (0, 2, -0.7), roll=time * 25, color=color, outline=False)
    if ages:
        stone.add_mesh(MODEL["note"], (0.7, 3.2 + marks.ease_out(ages[0], 0.8), 0.5), roll=-12, color=color)
    if missed:
        marks.draw_arrow(stone, (-0.2, 3.2, 0.6), time, marks.get_pop_scale(game.seconds_since_end))
    elif lost and game.played[correct_count:] == [n]:
        marks.draw_cross(stone, (0, 2.15, 1), 1.4 * marks.get_pop_scale(game.seconds_since_end))
    scene.add_shadow(foot, 1.1)


def _draw_tune(scene: Scene, game: RepeatGame, time: float) -> None:
    """Draw a slot for each note. They fill as the tune is repeated, and reveal it at the end."""
    for n, stone in enumerate(game.tune):
        node = scene.create_child(
            unproject_pixel(320 + 42 * (n - (len(game.tune) - 1) / 2), 50, 1), outline=True
        )
        if n < len(game.played) or game.outcome:
            rune = game.runes[stone]
            node.add_mesh(MODEL[rune], scale=0.7, color=COLORS[rune])
        else:
            is_current = n == len(game.played) if game.is_player_turn else game.beat >= game.notes[n].beat
            position = (0, 0.06 * sin(time * 8) * is_current, 0)
            node.add_mesh(
                MODEL["note"], position, scale=0.8, color=palette.WHITE if is_current else palette.STONE
            )


def _draw_hero(scene: Scene, game: RepeatGame, time: float) -> None:
    current_stance = get_stance("idle", time)
    yaw = 180.0
    height_scale = 1.0
    if game.outcome == "won":
        current_stance = get_stance("cheer", game.seconds_since_end)
        yaw = 0
        effects.add_confetti(scene, (0, 9, 2), game.seconds_since_end + 0.4, fall_height=7)
    elif game.outcome:
        current_stance = get_stance(
            "flinch" if game.seconds_since_end < _LAND_SECONDS else "dizzy", game.seconds_since_end
        )
        yaw = 0
        height_scale = 1 - 0.55 * marks.ease_out(game.seconds_since_end - _LAND_SECONDS, 0.06)
        boulder_height = 1.45 * height_scale + 6 * (1 - min(game.seconds_since_end / _LAND_SECONDS, 1) ** 2)
        boulder = scene.create_child(
            (HERO[0], GROUND + boulder_height, HERO[2]), roll=5 * sin(time * 5), outline=True
        )
        boulder.add_mesh(MODEL["stone"], scale=(0.7, 0.33, 0.8), shade=1)
        figures.add_face(boulder, "happy", "laugh", (0, 0.6, 0.46))
        effects.add_puff(
            scene,
            (HERO[0], GROUND + 0.3, HERO[2] - 0.5),
            game.seconds_since_end - _LAND_SECONDS,
            1.2,
            palette.SILVER,
        )
    elif game.is_player_turn:
        current_stance = get_stance("cast", time)
        yaw = 180 - (game.input.x - 320) / 5
    figures.add_hero(
        scene,
        HERO,
        current_stance,
        time,
        yaw=yaw,
        scale=(0.62 / height_scale**0.5, 0.62 * height_scale, 0.62),
    )
    scene.add_shadow(HERO, 0.5)
