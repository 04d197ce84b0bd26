"""A fairground booth in the cellar. The fire wizard sits over a tub of water, which he will regret."""

from math import atan2, cos, degrees, sin

from orbkeeper.graphics import palette
from orbkeeper.graphics.canvas import Canvas
from orbkeeper.graphics.characters import figures
from orbkeeper.graphics.characters.poses import Stance, get_stance
from orbkeeper.graphics.scene3d import effects
from orbkeeper.graphics.scene3d.lighting import TORCHLIT
from orbkeeper.graphics.scene3d.scene import PROPS, Scene
from orbkeeper.modes.trials.games.range import gallery
from orbkeeper.modes.trials.games.range.gallery import MODEL
from orbkeeper.modes.trials.games.range.rules import (
    HERO,
    HITS_PER_MULTIPLIER,
    MAX_MULTIPLIER,
    MISS_PENALTY,
    SEAT,
    SPIN_BEATS,
    RangeGame,
)
from orbkeeper.modes.trials.games.range.targets import WAVES
from orbkeeper.modes.trials.view import bosses, marks
from orbkeeper.simulation.camera import WALL_CAMERA, Camera, Point, unproject_pixel
from orbkeeper.ui import theme
from orbkeeper.ui.overlay import Overlay, Rect

TUB: Point = (6.2, 0.7, 0)
FEET = unproject_pixel(HERO[0], 334, 1.5)
_ON_TUB = Camera((4.6, 4.6, 10), (4.9, 3.1, 0), 31)
_ON_HERO = Camera((-3.6, 3.4, 12), (-3.7, 3.2, 0), 31)
# Seconds until he is in the water, and until his last fireball lands.
_SPLASH_SECONDS = 0.6
_BLAST_SECONDS = 0.3
_TORCHES = ((-7.3, 6, -3.6), (6, 6, -3.6))
# Seconds for which the torches' light holds still, so that one picture of the booth serves.
_FLICKER_SECONDS = 0.1
_ANNOUNCEMENTS = {
    "boards": "Spare the frogs!",
    "plates": "Plates!",
    "cans": "Keep them up!",
    "wizard": "Get the wizard!",
}


def draw(canvas: Canvas, game: RangeGame, time: float) -> None:
    seconds_since_win = game.get_seconds_since(game.beaten_at)
    lost = game.outcome == "lost"
    camera = bosses.interpolate_camera(
        WALL_CAMERA,
        _ON_HERO if lost else _ON_TUB,
        marks.ease_out(game.seconds_since_end if lost else seconds_since_win - 0.1, 0.5),
    )
    flicker = int(time / _FLICKER_SECONDS)
    canvas.draw_cached_background(_draw_booth, camera, flicker, depth=True)
    if camera == WALL_CAMERA:
        canvas.prepare_background(_draw_booth, camera, flicker + 1)
    with canvas.draw_scene3d(camera, TORCHLIT, keep_depth=True) as scene:
        _add_lights(scene, flicker)
        if not game.outcome:
            gallery.draw_targets(scene, game, time)
        muzzle = _draw_hero(scene, game, time, seconds_since_win)
        if seconds_since_win > 0:
            _draw_dunked_wizard(scene, game, time, seconds_since_win)
        elif game.wizard:
            _draw_flying_wizard(
                scene, game, time, game.wizard.get_position(min(game.beat, game.ended_at)), game.wizard.vx
            )
        else:
            _draw_seated_wizard(scene, game, time)
        for shot, age in game.get_recent_cues("shot", 0.07):
            tip = unproject_pixel(shot.x, shot.y, 1)
            marks.draw_bar(scene, marks.lerp_point(muzzle, tip, 0.3 + age * 9), tip, 0.07, palette.ICE)
        for position in _TORCHES:
            effects.add_torch(scene, position, time, light_radius=0)
        scene.add_mesh(MODEL["tub"], TUB, outline=True)
        scene.add_mesh(
            MODEL["plank"],
            (7.9, 3.35, -0.3),
            roll=70 * marks.ease_out(seconds_since_win - _SPLASH_SECONDS, 0.1),
        )
        for n, rail in enumerate(("far", "near")):
            scene.add_mesh(MODEL[rail], (0.25 * sin(time * 1.5 + 3 * n), 0, 0))
    if seconds_since_win < 0 and not lost:
        x, y = game.input[:2]
        kick = sum(6 * (1 - age / 0.15) for _, age in game.get_recent_cues("shot", 0.15))
        aimed = (target := game.find_target_at(x, y)) and target.kind != "friend"
        bosses.draw_crosshair(
            canvas, x, y, (4 if aimed else 8) + kick, palette.LEMON if aimed else palette.WHITE
        )


def _add_lights(scene: Scene, flicker: int) -> None:
    for position in _TORCHES:
        effects.add_torchlight(scene, position, flicker * _FLICKER_SECONDS, 3.2)
    scene.add_point_light((-0.3, 3.4, 3), 11)
    scene.add_point_light((TUB[0], 2.5, 1.5), 4)


def _draw_booth(canvas: Canvas, camera: Camera, flicker: int) -> None:
    with canvas.draw_scene3d(camera, TORCHLIT) as scene:
        _add_lights(scene, flicker)
        scene.add_mesh(MODEL["set"])


def _draw_hero(scene: Scene, game: RangeGame, time: float, seconds_since_win: float) -> Point:
    """Draw the hero, and return the position of the gun's muzzle."""
    burnt = [age for _, age in game.get_recent_cues("scorch", 0.9)]
    if game.outcome == "lost":
        burnt.append(game.seconds_since_end - _BLAST_SECONDS)
    kick = sum(1 - age / 0.15 for _, age in game.get_recent_cues("shot", 0.15))
    current_stance = Stance(
        "fierce", "smile", (70, 0), (70, 0), lean=-8 * kick, nod=-10, stretch=1 + 0.015 * sin(time * 5)
    )
    if burnt:
        current_stance = get_stance("sooty" if burnt[-1] > 0 else "flinch", time)
        effects.add_puff(scene, (FEET[0], FEET[1] + 1.4, 2.4), burnt[-1] * 1.5, 1.8, palette.FLAME)
    elif seconds_since_win > 0:
        current_stance = get_stance("cheer", time)
    hero = figures.add_hero(scene, FEET, current_stance, time, yaw=10 if burnt else 62, scale=1.05)
    grip = FEET[0] + 0.55, FEET[1] + 0.85, 2.2
    x, y, _ = unproject_pixel(*game.input[:2], 2.2)
    slope = (
        -50 * marks.ease_out(game.seconds_since_end, 0.5)
        if game.outcome == "lost"
        else degrees(atan2(y - grip[1], x - grip[0]))
    )
    gun = scene.create_child(grip, roll=slope + 10 * kick, outline=True).create_child((-0.2 * kick, 0, 0))
    gun.add_mesh(MODEL["gun"])
    if game.outcome == "lost" and game.seconds_since_end > _BLAST_SECONDS:
        effects.add_flame(
            hero.head,
            (0.1, 0.85, 0.2),
            time,
            0.9 * marks.get_pop_scale(game.seconds_since_end - _BLAST_SECONDS),
        )
    return gun.to_scene_space((1.3, 0, 0))


def _draw_seated_wizard(scene: Scene, game: RangeGame, time: float) -> None:
    """He enjoys a miss, and frets at a long run."""
    current_stance = get_stance("idle", time)
    if game.get_recent_cues("miss", 0.7) or game.get_recent_cues("ouch", 1.2):
        current_stance = get_stance("laugh", time)
    elif game.get_recent_cues("wave", 1.2):
        current_stance = get_stance("cast", time)
    elif game.multiplier == MAX_MULTIPLIER:
        current_stance = current_stance._replace(
            eyes="wide", mouth="grit", sway=1.5 * sin(time * 30), left=(120, -10)
        )
    figures.add_wizard(
        scene, (TUB[0] + 0.1, 3.45, -0.3), "fire", current_stance, time, yaw=-25, staff=False, scale=0.95
    )


def _draw_flying_wizard(
    scene: Scene, game: RangeGame, time: float, pixel: tuple[float, float], vx: float
) -> None:
    position = unproject_pixel(*pixel, 0.3)
    side = 1 if vx > 0 else -1
    spin = marks.ease_out(game.beat - game.knocked_at, SPIN_BEATS) if game.is_spinning else 0
    current_stance = get_stance(
        "fall" if spin else "cast" if game.get_recent_cues("throw", 0.5) else "laugh", time
    )
    if game.outcome:
        position = marks.lerp_point(position, (-1.6, 3.9, 0.3), marks.ease_out(game.seconds_since_end, 0.3))
        side = -1
        spin = 0
        current_stance = get_stance("laugh" if game.seconds_since_end > _BLAST_SECONDS else "cast", time)
        if game.seconds_since_end < _BLAST_SECONDS:
            effects.add_flame(
                scene,
                marks.lerp_point(position, (FEET[0], 1.6, 2.4), game.seconds_since_end / _BLAST_SECONDS),
                time,
                1.8,
            )
    rider = scene.create_child(
        position, roll=360 * spin + 4 * sin(time * 5), scale=0.55 + game.parameters["size"] / 70
    )
    figures.add_wizard(rider, (0, -1.1, -0.2), "fire", current_stance, time, yaw=25 * side, staff=False)
    rocket = rider.create_child((0, -1, 0.3), scale=(side, 1, 1))
    rocket.add_mesh(MODEL["rocket"], outline=True)
    effects.add_flame(rocket.create_child((-1.05, 0, 0), roll=90), (0, 0, 0), time * 2, 1.2)
    knocks = game.get_int_parameter("knocks") - (game.wizard.hits if game.wizard else 0)
    for n in range(0 if game.outcome else max(knocks, 1)):
        heart_position = position[0] + 0.44 * (n - (max(knocks, 1) - 1) / 2), position[1] - 1.6, 1
        scene.add_mesh(PROPS["heart"], heart_position, scale=0.4, outline=True, shade=1)


def _draw_dunked_wizard(scene: Scene, game: RangeGame, time: float, age: float) -> None:
    x, y, z = TUB
    start = unproject_pixel(*(game.wizard.get_position(game.beaten_at) if game.wizard else SEAT))
    scene.add_mesh(
        MODEL["rocket"], (start[0] - 6 * age, start[1] + 12 * age**2, 0), roll=130 - 40 * age, outline=True
    )
    if age < _SPLASH_SECONDS:
        position = marks.lerp_point(start, (x, y + 1.4, z), age / _SPLASH_SECONDS)
        tumbling = scene.create_child(
            (position[0], position[1] + 2.6 * marks.sine_pulse(age, _SPLASH_SECONDS), position[2]),
            roll=-540 * age / _SPLASH_SECONDS,
        )
        figures.add_wizard(tumbling, (0, -1.2, 0), "fire", "fall", time, staff=False)
        return
    seconds_since_splash = age - _SPLASH_SECONDS
    risen = y - 1.3 + 2.6 * marks.get_pop_scale(seconds_since_splash - 0.3) + 0.05 * sin(time * 4)
    if seconds_since_splash > 0.3:
        wizard_stance = get_stance("sulk", seconds_since_splash)._replace(left=(70, 50), right=(70, 50))
        wizard = figures.add_wizard(
            scene, (x, risen, z), "fire", wizard_stance, time, staff=False, hat=False, yaw=-12, scale=1.25
        )
        figures.add_frog(wizard.head, (0, 0.8, 0), time, scale=0.75)
        for n in range(3):
            progress = (time * 0.7 + n / 3) % 1
            scene.add_mesh(
                PROPS["puff"],
                (x + 1.1 * (n - 1), y + 2.2 + 2 * progress, -0.7),
                scale=0.8 * marks.sine_pulse(progress, 1),
                shade=1,
            )
    hat = scene.create_child(
        (
            x - 2.9 * min(seconds_since_splash / 0.9, 1),
            y
            + 0.9
            + 1.2 * max(1 - seconds_since_splash / 0.9, 0)
            + 3 * marks.sine_pulse(seconds_since_splash, 0.9),
            1.5,
        ),
        roll=365 * min(seconds_since_splash / 0.9, 1),
        scale=1.2,
        outline=True,
    )
    hat.add_mesh(figures.WIZARDS["fire"]["hat"])
    hat.add_mesh(figures.WIZARDS["fire"]["tip"], (0, 0.5, 0), roll=70)
    for n in range(16 * (seconds_since_splash < 1.1)):
        drop_position = (
            x + 3.2 * cos(n * effects.GOLDEN_ANGLE) * seconds_since_splash,
            y + 1.8 + (7 + n % 5 * 1.3) * seconds_since_splash - 12 * seconds_since_splash**2,
            1.3,
        )
        scene.add_mesh(
            PROPS["ball"],
            drop_position,
            scale=0.45 - 0.35 * seconds_since_splash,
            color=palette.ICE if n % 2 else palette.SKY,
            outline=True,
        )
    effects.add_confetti(scene, (4.4, 7.5, 1), seconds_since_splash, 11, 7.5)


def draw_labels(ui: Overlay, game: RangeGame) -> None:
    if game.get_seconds_since(game.beaten_at) > 0.3:
        return
    goal = game.get_int_parameter("goal")
    full = game.filled_at <= game.beat
    bar = Rect(200, 319, 220, 12)
    bosses.draw_meter(ui, bar, game.score / goal, palette.LEAF if full else palette.FLAME)
    ui.draw_text(f"{game.score} / {goal}", bar.x, bar.y, ui.get_fixed_style(10), align="centre")
    if game.outcome or game.beaten_at <= game.beat:
        return
    badge = Rect(432, 310, 50, 26)
    ui.draw_frame(theme.ALERT if game.get_seconds_since(game.broken_at) < 0.5 else theme.PLATE, badge)
    color = (palette.SILVER, palette.LIME, palette.GOLD, palette.LEMON)[game.multiplier - 1]
    leap = sum(4 * marks.sine_pulse(age, 0.2) for _, age in game.get_recent_cues("hit", 0.2))
    ui.draw_text(
        f"×{game.multiplier}",
        badge.x,
        badge.y - 2 - leap,
        ui.get_fixed_style(13 + game.multiplier),
        color,
        align="centre",
    )
    steps = HITS_PER_MULTIPLIER * (MAX_MULTIPLIER - 1)
    for n in range(steps):
        ui.fill_rect(
            Rect(badge.x + 6 * n - 3 * steps + 1, badge.bottom - 7, 4, 3),
            color if n < game.streak else palette.SLATE,
        )
    for hit in game.hits[-4:]:
        if (age := game.get_seconds_since(hit.beat)) < 0.7:
            x, y = hit.target.get_position(hit.beat)
            style = ui.get_fixed_style(12 + abs(hit.points) // 5)
            color = palette.LEMON if hit.points > 0 else palette.PEACH
            ui.draw_text(
                f"{hit.points:+}", x, y - 14 - 24 * marks.ease_out(age, 0.6), style, color, align="centre"
            )
    wasted = {cue.beat for cue, _ in game.get_recent_cues("waste", 0.45)}
    for miss, age in game.get_recent_cues("miss", 0.45)[:2]:
        text, color = (f"-{MISS_PENALTY}", palette.PEACH) if miss.beat in wasted else ("Miss", palette.SILVER)
        ui.draw_text(text, miss.x, miss.y - 22 - 12 * age, ui.get_fixed_style(11), color, align="centre")
    if game.wave in _ANNOUNCEMENTS and game.get_seconds_since(WAVES[game.wave]) < 1.5:
        bosses.draw_announcement(ui, _ANNOUNCEMENTS[game.wave], game.get_seconds_since(WAVES[game.wave]))
    elif full:
        bosses.draw_announcement(ui, "The bar is full!", game.get_seconds_since(game.filled_at))
