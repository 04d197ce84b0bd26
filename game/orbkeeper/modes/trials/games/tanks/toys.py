"""Draws the tanks, whole and in pieces, and their shells."""

from cmath import phase
from math import cos, degrees, sin

from orbkeeper.graphics import palette
from orbkeeper.graphics.characters import figures
from orbkeeper.graphics.characters.poses import Stance, get_stance
from orbkeeper.graphics.scene3d import effects
from orbkeeper.graphics.scene3d.models import Model
from orbkeeper.graphics.scene3d.scene import PROPS, Scene, TransformNode
from orbkeeper.modes.trials.games.tanks.field import GUN_HEIGHT, to_world_position
from orbkeeper.modes.trials.games.tanks.pieces import Shell, Tank
from orbkeeper.modes.trials.games.tanks.rules import (
    DESCENT_BEATS,
    HERO_INVULNERABILITY_BEATS,
    WITCH_INVULNERABILITY_BEATS,
    TanksGame,
)
from orbkeeper.modes.trials.view import marks

MODEL = Model("trials/tanks")
TANK_COLORS = {"hero": palette.SKY, "sitter": palette.FLAME, "roamer": palette.RED, "witch": palette.VIOLET}
# Riders lean back, to show their faces to a camera that is high above them.
LEAN = -32


def direction_to_yaw(direction: complex) -> float:
    return 90 - degrees(phase(direction))


def get_tank_scale(tank: Tank) -> float:
    return 1.3 if tank.kind == "witch" else 1.05


def draw_tank(scene: Scene, game: TanksGame, tank: Tank, time: float, warning: float = 0) -> None:
    """`warning` runs from 0 to 1 before it fires."""
    to_land = max(tank.lands_at - game.beat, 0) / DESCENT_BEATS
    seconds_since_hit = game.get_seconds_since(tank.hurt_at)
    kick = 1 - marks.ease_out(game.get_seconds_since(tank.fired_at), 0.2)
    paint = TANK_COLORS[tank.kind]
    squash = 0.25 * marks.sine_pulse(game.get_seconds_since(tank.lands_at), 0.2) + 0.02 * sin(
        time * 30
    ) * bool(tank.velocity)
    size = get_tank_scale(tank)
    toy = scene.create_child(
        to_world_position(tank.position, 7 * to_land**1.5 + 0.6 * marks.sine_pulse(seconds_since_hit, 0.35)),
        roll=14 * sin(game.beat * 3) * to_land,
        scale=(size * (1 + squash), size * (1 - squash), size),
        outline=True,
        flash=marks.get_flash_intensity(seconds_since_hit),
    )
    hull = toy.create_child(
        yaw=direction_to_yaw(tank.heading) + 360 * marks.ease_out(seconds_since_hit, 0.45)
    )
    hull.add_mesh(MODEL["fort" if tank.kind == "sitter" else "hull"], color=paint, only=palette.BLUE)
    if tank.kind != "sitter":
        hull.add_mesh(MODEL["key"], (0, 0.3, -0.5), roll=time * (500 if tank.velocity else 90))
    turret = toy.create_child(
        (0, 0.36, 0),
        yaw=direction_to_yaw(game.aim if tank.kind == "hero" and not game.outcome else tank.aim),
    )
    turret.add_mesh(MODEL["turret"], color=paint, only=palette.BLUE)
    turret.add_mesh(
        MODEL["gun"], (0, 0.13, -0.2 * kick), scale=(1 + 0.7 * warning, 1 + 0.7 * warning, 1 - 0.15 * warning)
    )
    if glow := max(warning * 0.7, 1.1 * (kick > 0.5)):
        turret.add_mesh(PROPS["spark"], (0, 0.3, 1), pitch=-90, roll=time * 200, scale=glow, outline=False)
    _draw_rider(toy.create_child((0, 0.42, 0.05), pitch=LEAN), game, tank, time)
    if to_land:
        toy.add_mesh(MODEL["parachute"], (0, 0.5, -0.2), pitch=LEAN)
    if (
        game.beat
        < tank.hurt_at + (HERO_INVULNERABILITY_BEATS if tank.kind == "hero" else WITCH_INVULNERABILITY_BEATS)
        and not game.outcome
    ):
        toy.add_mesh(PROPS["ball"], (0, 0.5, 0), scale=1.7, color=palette.ICE, outline=False, alpha=0.35)
    for n in range(tank.armour if tank.kind == "witch" and not game.outcome else 0):
        toy.add_mesh(
            PROPS["heart"], (0.3 * (n - (tank.armour - 1) / 2), 0.5, 0.85), pitch=-54, scale=0.28, shade=1
        )
    scene.add_shadow(to_world_position(tank.position + 0.08 + 0.08j), 0.68 * size * (1 - 0.5 * to_land))


def _draw_rider(seat: TransformNode, game: TanksGame, tank: Tank, time: float) -> None:
    hurt = game.get_seconds_since(tank.hurt_at) < 0.8
    current_stance = get_stance("flinch", time) if hurt else Stance("fierce", "smile", (60, 20), (60, 20))
    if tank.kind == "hero":
        figures.add_hero(
            seat, (0, -0.25, 0), "cheer" if game.beaten_at < game.beat else current_stance, time, scale=0.5
        )
    elif tank.kind == "witch":
        laughs = game.outcome or game.get_recent_cues("dodge", 0.6) or game.get_recent_cues("hurt", 1)
        figures.add_wizard(
            seat,
            (0, -0.2, 0),
            "mana",
            "laugh" if laughs and not hurt else current_stance,
            time,
            staff=False,
            scale=0.46,
        )
    elif tank.kind == "roamer":
        figures.add_imp(seat, (0, -0.1, 0), time, scale=0.6)
    else:
        figures.add_ghost(seat, (0, 0.45, 0), time, "fierce", "laugh", pitch=-12, scale=0.6)


def draw_wreck(scene: Scene, tank: Tank, age: float, time: float) -> None:
    """It flies to bits, and leaves a scorch."""
    x, _, z = position = to_world_position(tank.position)
    scene.add_mesh(MODEL["scorch"], (x, 0.03, z), yaw=x * 70, scale=marks.ease_out(age, 0.1))
    if age > 0.9:
        return
    effects.add_puff(scene.create_child(position, pitch=-54), (0, 0.3, 1), age, 1.3, palette.GOLD)
    for n, part in enumerate(("turret", "gun", "key", "wheel", "wheel", "wheel")):
        angle = n * effects.GOLDEN_ANGLE
        distance = 2.2 * age
        part_position = (
            x + distance * cos(angle),
            0.3 + (1.5 + n % 3 * 0.6) * marks.sine_pulse(age, 0.9),
            z + distance * sin(angle),
        )
        scale = marks.ease_out(0.9 - age, 0.2)
        scene.add_mesh(
            MODEL[part],
            part_position,
            pitch=age * 600,
            yaw=n * 60,
            scale=scale,
            color=TANK_COLORS[tank.kind],
            only=palette.BLUE,
            outline=True,
        )
    flung = scene.create_child(
        (x + 4 * age * (1 if x > 0 else -1), 0.6 + 13 * age, z), pitch=-50, roll=age * 700
    )
    if tank.kind == "sitter":
        figures.add_ghost(flung, (0, 0, 0), time, "crossed", scale=0.6)
    elif tank.kind == "roamer":
        figures.add_imp(flung, (0, -0.4, 0), time, "crossed", "gasp", scale=0.7)


def draw_shell(scene: Scene, shell: Shell, time: float) -> None:
    """The hero's are bullets, and the enemy's are stars."""
    body = scene.create_child(
        to_world_position(shell.position, GUN_HEIGHT), yaw=direction_to_yaw(shell.direction), outline=True
    )
    if shell.is_from_hero:
        body.add_mesh(MODEL["shell"])
    else:
        body.add_mesh(MODEL["hex"], yaw=time * 500)
    body.add_mesh(MODEL["trail"], scale=(1, 1, min(shell.distance_flown, 1)), outline=False, alpha=0.55)
    scene.add_shadow(to_world_position(shell.position), 0.16)
