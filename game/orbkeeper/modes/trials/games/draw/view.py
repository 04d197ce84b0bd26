"""A dusty street. The true signal is a spiky flash, and a feint is a round bubble."""

from dataclasses import replace
from math import sin

from orbkeeper.graphics import palette
from orbkeeper.graphics.canvas import Canvas
from orbkeeper.graphics.characters import figures
from orbkeeper.graphics.characters.poses import Stance, get_stance
from orbkeeper.graphics.scene3d import effects
from orbkeeper.graphics.scene3d.lighting import DAY
from orbkeeper.graphics.scene3d.models import Model
from orbkeeper.graphics.scene3d.scene import PROPS, Scene
from orbkeeper.modes.trials.games.draw.rules import DrawGame
from orbkeeper.modes.trials.view import marks
from orbkeeper.simulation.camera import Camera, Point
from orbkeeper.ui import theme
from orbkeeper.ui.overlay import Overlay

MODEL = Model("trials/draw")
CAMERA = Camera((0, 2.6, 15), (0, 3, 0), 31)
NOON = replace(DAY, fog=palette.SAND, fog_from=16)
HERO = (-4.5, 0.0, 0.0)
WIZARD = (4.4, 0.0, 0.0)
SIGNAL = (0.0, 3.2, 1.0)
# Seconds into the gag at which the spell lands.
_HIT_SECONDS = 0.12
# The beat until which the hero has the signal in mind. Any longer, and it would pass for the real one.
_THOUGHT_END_BEAT = 0.7


def draw(canvas: Canvas, game: DrawGame, time: float) -> None:
    with canvas.draw_scene3d(CAMERA, NOON) as scene:
        scene.add_sky(200)
        hero_wand_tip = _draw_hero(scene, game, time)
        wizard_wand_tip = _draw_wizard(scene, game, time)
        if game.outcome == "won":
            marks.draw_bolt(scene, hero_wand_tip, (WIZARD[0], 1.8, 1), game.seconds_since_end, palette.ICE)
        elif game.outcome and game.shown == "wand":
            marks.draw_bolt(scene, wizard_wand_tip, (HERO[0], 1.6, 1), game.seconds_since_end, palette.FLAME)
        _draw_signal(scene, game, time)
        roll = (time * 1.8 + 4) % 26 - 13
        scene.add_mesh(MODEL["tumbleweed"], (roll, 0.55 + 0.4 * abs(sin(time * 4)), -4), roll=-time * 220)
        scene.add_mesh(MODEL["sun"], (0, 14, -40), scale=3)
        scene.add_mesh(MODEL["set"])


def draw_labels(ui: Overlay, game: DrawGame) -> None:
    if game.outcome == "won":
        reaction_seconds = game.get_seconds_since(game.signal_at) - game.seconds_since_end
        ui.draw_text(
            f"{reaction_seconds:.2f} seconds",
            320,
            300,
            theme.LARGE_NUMBER,
            palette.BARK,
            align="centre",
            shadow=False,
        )
    elif game.outcome:
        reason = "Too slow!" if game.shown == "wand" else "Too soon!"
        ui.draw_text(reason, 320, 300, theme.LARGE_NUMBER, palette.BARK, align="centre", shadow=False)
    elif game.beat < _THOUGHT_END_BEAT:
        ui.draw_text("Wait for", 68, 36, theme.LARGE_NUMBER, align="centre", width=116)


def _draw_signal(scene: Scene, game: DrawGame, time: float) -> None:
    size = 0.6 + 0.4 * marks.get_pop_scale(game.get_seconds_since(game.shown_at))
    sign = scene.create_child(SIGNAL, outline=True)
    if game.shown != "wand":
        sign.add_mesh(MODEL["bubble"], scale=1.3 * size if game.shown else 0.8)
        if game.shown:
            sign.add_mesh(
                MODEL[game.shown], (0, -0.75 * size, 0.5), roll=8 * sin(time * 12), scale=1.15 * size
            )
        else:
            for n in (-1, 0, 1):
                position = (0.4 * n, 0.08 * sin(time * 6 - n), 0.3)
                sign.add_mesh(PROPS["ball"], position, scale=0.24, color=palette.SLATE, outline=False)
        if game.outcome:
            marks.draw_cross(sign, (0.8, -0.7, 1.2), 1.2 * marks.get_pop_scale(game.seconds_since_end))
    elif not game.outcome:
        sign.add_mesh(MODEL["flash"], roll=3 * sin(time * 14), scale=2.3 * size)
    if not game.outcome and (visibility := 1 - marks.ease_out(game.beat - _THOUGHT_END_BEAT, 0.25)):
        thought = scene.create_child(
            (HERO[0] - 1.3, 4.95 + 0.05 * sin(time * 3), 0), scale=visibility, outline=True
        )
        for position, scale in (((0, 0, 0), 1.05), ((0.5, -1.2, 0), 0.2)):
            thought.add_mesh(MODEL["bubble"], position, scale=scale)
        thought.add_mesh(MODEL["flash"], (0.12, -0.06, 0.3), scale=0.85)


def _draw_hero(scene: Scene, game: DrawGame, time: float) -> Point:
    """Draw the hero, and return the position of his wand's tip."""
    current_stance = Stance(
        "fierce", "grit", (0, 40 + 4 * sin(time * 20)), (0, 40), (14, -14), stretch=0.96, wind=0.7
    )
    x, y, z = HERO
    yaw = 55
    if game.outcome == "won":
        current_stance = (
            current_stance._replace(right=(95, 10), grip=80)
            if game.seconds_since_end < 0.45
            else get_stance("cheer", game.seconds_since_end)
        )
    elif game.outcome and game.shown == "wand":
        current_stance = get_stance(
            "sooty" if game.seconds_since_end > _HIT_SECONDS else "flinch", game.seconds_since_end
        )
        yaw = 20
        x -= 0.9 * marks.ease_out(game.seconds_since_end - _HIT_SECONDS, 0.3)
        effects.add_puff(scene, (x, 1.8, 1.2), game.seconds_since_end - _HIT_SECONDS, 1.8, palette.GOLD)
    elif game.outcome:
        # Drawn too soon, it goes off in his pocket.
        current_stance = get_stance("fall", game.seconds_since_end)
        yaw = 30
        y += 1.6 * abs(sin(game.seconds_since_end * 5))
        effects.add_flame(scene, (x - 0.75, y + 0.5, 0.2), time, 3.4)
        effects.add_puff(scene, (x, 0.6, 1), game.seconds_since_end, 1.4, palette.MIST)
    hero = figures.add_hero(scene, (x, y, z), current_stance, time, yaw=yaw, scale=1.6)
    wand = hero.right.create_child(roll=0 if game.outcome else -140)
    wand.add_mesh(MODEL["wand"], scale=0.65)
    scene.add_shadow((x, 0, z), 1.1)
    return wand.to_scene_space((0, 0.8, 0))


def _draw_wizard(scene: Scene, game: DrawGame, time: float) -> Point:
    """Draw the wizard, and return the position of the tip of the item that he holds."""
    current_stance = Stance(
        "fierce", "frown", (-30, 20), (0, 30 + 4 * sin(time * 18)), droop=10 * sin(time * 3)
    )
    blown = marks.ease_out(game.seconds_since_end - _HIT_SECONDS, 0.35) if game.outcome == "won" else 0
    if blown:
        current_stance = get_stance("sooty", game.seconds_since_end)._replace(
            eyes="crossed", stars=True, sway=8 * sin(time * 6)
        )
    elif game.outcome == "lost" and (game.seconds_since_end > 0.4 or game.shown != "wand"):
        current_stance = get_stance("laugh", game.seconds_since_end)._replace(left=(60, 60))
    elif game.shown == "wand":
        current_stance = current_stance._replace(mouth="grit", left=(70, 55), grip=50, lean=8, hat=0.15)
    elif game.shown:
        current_stance = current_stance._replace(eyes="happy", mouth="laugh", left=(60, 60))
    position = (WIZARD[0] + 0.5 * blown, 0, 0)
    wizard = figures.add_wizard(
        scene, position, "fire", current_stance, time, staff=False, hat=not blown, yaw=-35, scale=1.6
    )
    if blown:
        age = game.seconds_since_end - _HIT_SECONDS
        hat_position = (
            position[0] - 2.6 * blown,
            0.1 + 2.8 * (1 - blown) + 3.5 * marks.sine_pulse(age, 0.7),
            0.5,
        )
        hat = scene.create_child(hat_position, roll=360 * marks.ease_out(age, 0.7), scale=1.4, outline=True)
        hat.add_mesh(figures.WIZARDS["fire"]["hat"])
        hat.add_mesh(figures.WIZARDS["fire"]["tip"], (0, 0.5, 0), roll=50)
        effects.add_puff(scene, (WIZARD[0], 2, 1.4), age, 2, palette.ICE)
    elif game.shown:
        wizard.left.add_mesh(MODEL[game.shown], yaw=35, roll=25, scale=0.8)
    scene.add_shadow(position, 1.3)
    return wizard.left.to_scene_space((0, 1, 0))
