"""A fortune teller's attic, with the cards afloat. The loser joins the pack."""

from math import sin

from orbkeeper.graphics import palette
from orbkeeper.graphics.canvas import Canvas
from orbkeeper.graphics.characters import figures
from orbkeeper.graphics.characters.poses import Pose, get_stance
from orbkeeper.graphics.scene3d import effects
from orbkeeper.graphics.scene3d.lighting import TORCHLIT
from orbkeeper.graphics.scene3d.models import Model
from orbkeeper.graphics.scene3d.scene import PROPS, Scene, TransformNode
from orbkeeper.modes.trials.games.match.rules import MatchGame
from orbkeeper.modes.trials.view import marks
from orbkeeper.simulation.camera import WALL_CAMERA, Point, unproject_pixel
from orbkeeper.ui import theme
from orbkeeper.ui.overlay import Overlay

MODEL = Model("trials/match")
HERO = unproject_pixel(78, 326, -0.5)
TELLER = unproject_pixel(560, 326, -0.5)
# In seconds: a card's turn, and when in the gag the loser becomes one.
_FLIP_SECONDS = 0.16
_TRANSFORM_SECONDS = 0.12


def draw(canvas: Canvas, game: MatchGame, time: float) -> None:
    with canvas.draw_scene3d(WALL_CAMERA, TORCHLIT) as scene:
        for n in range(len(game.faces)):
            _draw_dealt_card(scene, game, n, time)
        _draw_hero(scene, game, time)
        _draw_teller(scene, game, time)
        for n in range(game.get_int_parameter("spare_tries") + 1):
            color = palette.RED if n <= game.spare_tries else palette.DUSK
            position = unproject_pixel(78 + 26 * (n - game.get_int_parameter("spare_tries") / 2), 60)
            scene.add_mesh(PROPS["heart"], position, scale=0.58, color=color, outline=True)
        for cue, age in game.get_recent_cues("pair", 0.5):
            effects.add_spark_burst(scene, unproject_pixel(cue.x, cue.y, 1), age, 1.2)
        for x in (-7.4, 7.4):
            effects.add_candle(scene, (x, 5.6, -3.4), time, scale=1.3)
            scene.add_point_light((x, 6.4, -3.2), 3.4)
        scene.add_point_light((0, 3, -1), 6)
        scene.add_mesh(MODEL["set"], (0, HERO[1], 0))


def draw_labels(ui: Overlay, game: MatchGame) -> None:
    if not game.outcome and game.beat:
        ui.draw_text(
            "Find the pairs!" if game.is_player_turn else "Remember...",
            320,
            316,
            theme.LARGE_NUMBER,
            align="centre",
        )


def _draw_card(card: TransformNode, face: str, time: float) -> None:
    card.add_mesh(MODEL["card"])
    image = card.create_child((0, 0, 0.2), scale=(1, 1, 0.25))
    if face == "frog":
        figures.add_frog(image, (0, -0.45, 0), time, scale=1.1)
    elif face == "potion":
        image.add_mesh(PROPS["potion"], (0, -0.7, 0), scale=1.9)
    elif face:
        image.add_mesh((PROPS if face in ("heart", "star") else MODEL)[face], scale=1.3)


def _draw_dealt_card(scene: Scene, game: MatchGame, n: int, time: float) -> None:
    turned = marks.ease_out(game.get_seconds_since(game.turned_at[n]), _FLIP_SECONDS)
    shown = turned if game.is_face_up[n] else 1 - turned
    wrong = len(game.selected) == 2 and n in game.selected
    x, y = game.positions[n]
    leap = 12 * abs(sin(game.seconds_since_end * 7 - x / 90)) * (game.outcome == "won")
    shake = sum(7 * sin(age * 40) for _, age in game.get_recent_cues("wrong", 0.3)) * wrong
    node = scene.create_child(
        unproject_pixel(x, y + 1.5 * sin(time * 2.5 + n) - leap),
        roll=shake,
        scale=1.1 if n == game.hovered_card else 0.9 if n in game.matched else 1,
        outline=True,
    )
    card = node.create_child(yaw=180 * (1 - shown), shade=n == game.hovered_card)
    _draw_card(card, game.faces[n] if shown > 0.5 else "", time)
    if n in game.matched or game.outcome == "won":
        marks.draw_check_mark(node, (0.55, -0.95, 0.5), 0.7)
    elif wrong:
        marks.draw_cross(node, (0.55, -0.95, 0.5), 0.6)


def _create_stand_node(
    scene: Scene, position: Point, game: MatchGame, beaten: bool, time: float
) -> TransformNode:
    """Return the node that a figure stands on. Once `beaten`, it lies flat on a spinning card."""
    scene.add_shadow(position, 1.1)
    if not beaten or game.seconds_since_end < _TRANSFORM_SECONDS:
        return scene.create_child(position)
    age = game.seconds_since_end - _TRANSFORM_SECONDS
    card = scene.create_child(
        (position[0], position[1] + 2.2 + marks.sine_pulse(age, 0.45), position[2]),
        yaw=360 * marks.ease_out(age, 0.45),
        roll=7 * sin(time * 5),
        outline=True,
    )
    card.add_mesh(MODEL["card"], scale=(1.65, 1.65, 1))
    for side in (-1, 1):
        card.add_mesh(
            PROPS["heart"], (side * 1, side * -1.55, 0.1), roll=90 + 90 * side, scale=(0.45, 0.45, 0.1)
        )
    effects.add_puff(scene, (position[0], position[1] + 1.6, position[2] - 1), age * 1.5, 2.4, palette.PINK)
    return card.create_child((0, -1.65, 0.25), scale=(0.78, 0.78, 0.18))


def _draw_hero(scene: Scene, game: MatchGame, time: float) -> None:
    pose: Pose = "flinch" if game.get_recent_cues("wrong", 0.4) else "idle"
    if game.outcome:
        pose = "cheer" if game.outcome == "won" else "fall"
    stand = _create_stand_node(scene, HERO, game, game.outcome == "lost", time)
    hero = figures.add_hero(stand, (0, 0, 0), pose, time, yaw=0 if game.outcome else 25, scale=1.4)
    if game.outcome == "lost" and game.seconds_since_end >= _TRANSFORM_SECONDS:
        hero.head.add_mesh(MODEL["jester"], (0, 0.55, 0.6))


def _draw_teller(scene: Scene, game: MatchGame, time: float) -> None:
    current_stance = get_stance("idle", time)._replace(eyes="fierce", left=(30, 80), right=(30, 80))
    if game.outcome:
        current_stance = get_stance("flinch" if game.outcome == "won" else "laugh", game.seconds_since_end)
    stand = _create_stand_node(scene, TELLER, game, game.outcome == "won", time)
    figures.add_wizard(
        stand,
        (0, 0, 0),
        "mana",
        current_stance,
        time,
        staff=False,
        yaw=0 if game.outcome else -20,
        scale=1.25,
    )
    # She shows what a pair is, until the real cards turn.
    if not game.outcome and (size := 0.62 * (1 - marks.ease_out(game.beat, 0.4))):
        for side in (-1, 1):
            position = unproject_pixel(556 + 30 * side, 136 + 2 * sin(time * 3))
            _draw_card(scene.create_child(position, roll=-8 * side, scale=size, outline=True), "star", time)
        marks.draw_check_mark(scene, unproject_pixel(556, 162, 1), size * 1.2)
