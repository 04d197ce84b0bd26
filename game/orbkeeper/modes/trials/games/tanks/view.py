"""A library table, seen from above. The witch's tank turns out to be a jack-in-the-box."""

from math import cos, exp, sin

from orbkeeper.graphics import palette
from orbkeeper.graphics.canvas import Canvas
from orbkeeper.graphics.characters import figures
from orbkeeper.graphics.characters.poses import Pose, get_stance
from orbkeeper.graphics.scene3d import effects
from orbkeeper.graphics.scene3d.lighting import Light
from orbkeeper.graphics.scene3d.scene import PROPS, Scene
from orbkeeper.modes.trials.games.tanks import toys
from orbkeeper.modes.trials.games.tanks.enemies import WARNING_BEATS
from orbkeeper.modes.trials.games.tanks.field import (
    CAMERA,
    GUN_HEIGHT,
    from_screen_position,
    to_screen_position,
    to_world_position,
)
from orbkeeper.modes.trials.games.tanks.pieces import Tank
from orbkeeper.modes.trials.games.tanks.rules import MAX_SHELLS, TanksGame
from orbkeeper.modes.trials.games.tanks.toys import LEAN, MODEL
from orbkeeper.modes.trials.view import bosses, marks
from orbkeeper.simulation.camera import Camera
from orbkeeper.ui import theme
from orbkeeper.ui.overlay import Overlay, Rect

_LIGHT = Light((palette.NIGHT,), palette.NIGHT, 8, 30, gloom=1)
_COVERS = (palette.WINE, palette.SLATE, palette.PLUM, palette.UMBER)
_ANNOUNCEMENTS = {2: "These ones move!", 3: "Here she comes!"}
_WITCH_POSITION = (4.2, -1.5, -5.35)
_CANDLES = ((-8.4, 0, -3.4), (8.5, 0, -2.6))
_GLOW = 3.2


def draw(canvas: Canvas, game: TanksGame, time: float) -> None:
    seconds_since_win = game.get_seconds_since(game.beaten_at)
    lost = game.outcome == "lost"
    camera = _create_camera(game, seconds_since_win)
    canvas.draw_cached_background(_draw_room, camera, depth=True)
    with canvas.draw_scene3d(camera, _LIGHT, keep_depth=True) as scene:
        if lost:
            _draw_ruined_tank(scene, game.hero, game.seconds_since_end, time)
        else:
            toys.draw_tank(scene, game, game.hero, time)
        for enemy in game.enemies:
            warning = 0 if lost else max(1 - (enemy.fires_at - game.beat) / WARNING_BEATS, 0)
            toys.draw_tank(scene, game, enemy.tank, time, warning)
        for wreck in game.wrecks:
            if wreck.kind == "witch":
                _draw_sprung_tank(scene, wreck, seconds_since_win, time)
            else:
                toys.draw_wreck(scene, wreck, game.get_seconds_since(wreck.hurt_at), time)
        for shell in () if lost else game.shells:
            toys.draw_shell(scene, shell, time)
        _draw_sparks(scene, game)
        _draw_witch(scene, game, time)
        _draw_table(scene, game, time)
        if seconds_since_win > 0 or lost:
            scene.add_mesh(MODEL["upper-shelves"], shade=-1)
    if seconds_since_win < 0 and not lost:
        _draw_aiming_line(canvas, game, time)


def _create_camera(game: TanksGame, seconds_since_win: float) -> Camera:
    if won := seconds_since_win > 0:
        x, _, z = to_world_position(game.wrecks[-1].position)
    else:
        x, _, z = to_world_position(game.hero.position)
    close = Camera.from_orbit((x * 0.85, 2.1 if won else 1, z), 13 if won else 10, pitch=30, fov=27)
    return bosses.interpolate_camera(
        CAMERA, close, marks.ease_out(seconds_since_win if won else game.seconds_since_end, 0.5)
    )


def _draw_aiming_line(canvas: Canvas, game: TanksGame, time: float) -> None:
    """Dots as far as the first wall, and a little way after the bounce."""
    start = game.hero.position
    direction = game.aim
    distance, bounce = game.field.cast_ray(start, direction)
    wall = start + direction * distance
    length = distance + min(game.field.cast_ray(wall, bounce)[0], 3)
    along = 0.9 + time % 0.5
    while along < length:
        x, y = to_screen_position(
            start + direction * along if along < distance else wall + bounce * (along - distance)
        )
        canvas.draw_rect(
            x - 1,
            y - 1,
            3,
            3,
            palette.ICE,
            (0.7 if along < distance else 0.45) * (1 if game.loaded_count else 0.4),
        )
        along += 0.5
    x, y = game.input[:2]
    bosses.draw_crosshair(canvas, x, y, 6, palette.WHITE if game.loaded_count else palette.STONE)


def _draw_sparks(scene: Scene, game: TanksGame) -> None:
    for name, size in (("bounce", 0.7), ("fizzle", 0.6), ("clash", 1.2), ("hurt", 2.4), ("dent", 2.4)):
        for cue, age in game.get_recent_cues(name, 0.25):
            position = to_world_position(from_screen_position(cue.x, cue.y), GUN_HEIGHT + 0.3)
            piece = PROPS["puff" if name == "fizzle" else "spark"]
            scale = size * marks.sine_pulse(age + 0.05, 0.3)
            scene.add_mesh(piece, position, pitch=-54, roll=age * 300, scale=scale)


def _draw_witch(scene: Scene, game: TanksGame, time: float) -> None:
    """She watches from the far side, until she shrinks to take the last tank herself."""
    shrunk = game.get_seconds_since(game.wave_at) if game.wave == 3 else -1
    node = scene.create_child(_WITCH_POSITION, pitch=LEAN)
    effects.add_puff(node, (0, 2.4, 1), shrunk, 2, palette.PINK)
    if shrunk < 0.25:
        pose: Pose = "laugh" if game.outcome or game.get_recent_cues("hurt", 1.2) else "idle"
        pose = (
            "flinch"
            if game.get_recent_cues("wreck", 0.5)
            else "cast"
            if game.get_recent_cues("wave", 1.4)
            else pose
        )
        current_stance = get_stance(pose, time)
        if pose == "idle":
            current_stance = current_stance._replace(
                eyes="fierce", left=(75, 20), right=(75, 20), twist=game.hero.position.real * 2 - 24
            )
        figures.add_wizard(
            node,
            (0, 0, 0),
            "mana",
            current_stance,
            time,
            staff=False,
            scale=1.4 * (1 - marks.ease_out(shrunk, 0.25)),
        )


def _draw_sprung_tank(scene: Scene, tank: Tank, age: float, time: float) -> None:
    x, _, z = position = to_world_position(tank.position)
    scene.add_mesh(
        MODEL["hull"], position, yaw=60, scale=1.5, color=palette.VIOLET, only=palette.BLUE, outline=True
    )
    scene.add_mesh(
        MODEL["turret"], (x - 5 * age, 0.5 + 14 * age, z), roll=age * 700, color=palette.VIOLET, outline=True
    )
    height = 1.3 * (1 - exp(-3 * age) * cos(age * 13))
    sway = 16 * sin(age * 6)
    spring = scene.create_child((x, 0.5, z), roll=sway * 0.5, outline=True)
    spring.add_mesh(MODEL["spring"], scale=(1, max(height, 0.05), 1))
    current_stance = get_stance("dizzy" if age > 0.5 else "fall", time)._replace(
        right=(20, 110 + 20 * sin(time * 9))
    )
    top = spring.create_child(
        (0, height, 0), roll=sway, pitch=-12, scale=0.55 + 0.35 * marks.ease_out(age, 0.3)
    )
    witch = figures.add_wizard(top, (0, -0.1, 0), "mana", current_stance, time, staff=False)
    witch.right.add_mesh(MODEL["flag"], roll=-20 + 18 * sin(time * 9), scale=marks.get_pop_scale(age - 0.5))
    effects.add_spark_burst(scene, (x, 1, z + 0.5), age, 2, palette.PINK)
    effects.add_confetti(scene, (x, 6, z), age, 11, 6)


def _draw_ruined_tank(scene: Scene, tank: Tank, age: float, time: float) -> None:
    x, _, z = position = to_world_position(tank.position)
    toys.draw_wreck(scene, tank, age, time)
    hero = figures.add_hero(
        scene, (x, 1.2 * marks.sine_pulse(age, 0.45), z), "sooty", time, pitch=-12, scale=0.85
    )
    scene.add_mesh(
        MODEL["key"], hero.head.to_scene_space((0, 0.85, 0)), yaw=time * 250, pitch=90, scale=2, outline=True
    )
    rolled = marks.ease_out(age, 1.6)
    side = -1 if x > 0 else 1
    scene.add_mesh(
        MODEL["wheel"],
        (x + side * 2 * rolled, 0.3, z + 0.5),
        roll=-side * 500 * rolled,
        pitch=-80 * marks.ease_out(age - 1, 0.3),
        scale=1.4,
        outline=True,
    )
    scene.add_shadow(position, 0.5)


def _draw_table(scene: Scene, game: TanksGame, time: float) -> None:
    for n, (left, top, right, bottom) in enumerate(game.field.books):
        width, depth = right - left, bottom - top
        pile = scene.create_child(
            to_world_position(complex(left + right, top + bottom) / 2), yaw=90 * (depth > width), outline=True
        )
        pile.add_mesh(MODEL[f"pile-{max(width, depth)}"], color=_COVERS[n], only=palette.RED)
    for position in _CANDLES:
        effects.add_candle(
            scene.create_child(position, pitch=-15), (0, 0.1, 0), time + position[0], scale=1.7
        )
        scene.add_point_light(position, _GLOW)
    figures.add_frog(
        scene.create_child((-4.6, 0.55, -5.1), pitch=LEAN),
        (0, 0, 0),
        time,
        0.5 * marks.sine_pulse(game.beat % 8, 0.6),
        scale=0.7,
    )


def _draw_room(canvas: Canvas, camera: Camera) -> None:
    with canvas.draw_scene3d(camera, _LIGHT) as scene:
        for position in _CANDLES:
            scene.add_point_light(position, _GLOW)
        scene.add_mesh(MODEL["set"])
        scene.add_mesh(MODEL["shelves"], shade=-1)


def draw_labels(ui: Overlay, game: TanksGame) -> None:
    bosses.draw_hearts(
        ui, game.hearts, game.get_int_parameter("hearts"), game.get_seconds_since(game.hero.hurt_at)
    )
    if game.outcome or game.beaten_at < game.beat:
        return
    ui.draw_frame(theme.PLATE, Rect(4, 26, 66, 16))
    ui.draw_text(f"Wave {game.wave} of 3", 37, 34, ui.get_fixed_style(8), align="centre", width=58)
    x, y = game.input[:2]
    for n in range(MAX_SHELLS):
        shell = Rect(x - 8 + 6 * n, y + 17, 4, 7)
        ui.fill_rect(shell.inset(-1, -1), palette.INK)
        ui.fill_rect(shell if n < game.loaded_count else shell.get_row(-1, 1), palette.ICE)
    if game.wave in _ANNOUNCEMENTS:
        bosses.draw_announcement(ui, _ANNOUNCEMENTS[game.wave], game.get_seconds_since(game.wave_at))
