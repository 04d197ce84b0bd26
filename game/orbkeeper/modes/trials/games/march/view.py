"""The parade on the castle wall. One recruit out of step brings the whole rank down."""

from math import pi, sin

from orbkeeper.graphics import palette
from orbkeeper.graphics.canvas import Canvas
from orbkeeper.graphics.characters import figures
from orbkeeper.graphics.characters.poses import Stance, get_stance
from orbkeeper.graphics.scene3d import effects
from orbkeeper.graphics.scene3d.lighting import DUSK
from orbkeeper.graphics.scene3d.models import Model
from orbkeeper.graphics.scene3d.scene import PROPS, Scene, TransformNode
from orbkeeper.modes.trials.games.march.rules import STAMP_BEATS, MarchGame
from orbkeeper.modes.trials.view import marks, verdicts
from orbkeeper.simulation.camera import Camera
from orbkeeper.ui.overlay import Overlay

MODEL = Model("trials/march")
CAMERA = Camera.from_orbit((0, 1.45, 0), 17, pitch=9, fov=27)
RANK = (-5.4, -2.7, 2.7, 5.4)
# In pixels: the height of the row of arrows, and the room for each.
ROW = 309
SPACING = 66
_PLUMES = (palette.RED, palette.SKY, palette.LIME, palette.ORCHID)


def draw(canvas: Canvas, game: MarchGame, time: float) -> None:
    with canvas.draw_scene3d(CAMERA, DUSK) as scene:
        scene.add_sky(170)
        _draw_arrows(scene, game)
        _draw_recruit(scene, game, time)
        for x in RANK:
            _draw_armour(scene, game, x, time)
        _draw_drummer(scene, game, time)
        # The carpet's stars slide back a pace at each stamp.
        paces = min(game.beat, game.ended_at) + 0.5
        scene.add_mesh(MODEL["stars"], (0, 0.04, -1.5 * marks.ease_out(paces % 1, 0.4)))
        scene.add_mesh(MODEL["set"])


def draw_labels(ui: Overlay, game: MarchGame) -> None:
    verdicts.draw_last_verdict(ui, game, 320, 78)


def _get_raised_foot(game: MarchGame) -> tuple[int, float]:
    """The foot that the armour stamps next, and how high it is: up with the drum, and down all at once."""
    stamp = int(game.beat + 0.5)
    if game.outcome == "won":
        return (-1, 1)[int(game.seconds_since_end * 3) % 2], 1.4 * marks.sine_pulse(
            game.seconds_since_end * 3 % 1, 1
        )
    if stamp >= len(STAMP_BEATS) or game.outcome:
        return 1, 0
    phase = (game.beat + 0.5) % 1
    return game.feet[stamp], marks.ease_out(phase - 0.2, 0.3) * min((1 - phase) / 0.18, 1)


def _draw_arrows(scene: Scene, game: MarchGame) -> None:
    def get_x(stamp: float) -> float:
        return 320 + SPACING * (stamp - (len(STAMP_BEATS) - 1) / 2)

    for stamp, (beat, foot) in enumerate(zip(STAMP_BEATS, game.feet, strict=True)):
        pressed = marks.sine_pulse(game.beat - beat + 0.05, 0.35)
        tile = verdicts.create_screen_node(scene, get_x(stamp), ROW + 4 * pressed).create_child(outline=True)
        if stamp < game.lead_in:
            tile.add_mesh(MODEL["key"], scale=0.72, color=palette.SLATE, shade=round(pressed))
            tile.add_mesh(
                MODEL["arrow"], (0, 0, 0.1), scale=(0.62 * foot, 0.62, 1), color=palette.MIST, outline=False
            )
            continue
        judgement = game.judged.get(stamp - game.lead_in)
        is_next = not game.outcome and game.pending_steps[:1] == [stamp - game.lead_in]
        tile = tile.create_child(scale=1.12 if is_next else 0.95)
        tile.add_mesh(
            MODEL["key"], color=palette.LEMON if is_next else palette.SILVER if judgement else palette.WHITE
        )
        arrow_color = palette.MIST if judgement else palette.BLUE if foot < 0 else palette.RED
        tile.add_mesh(MODEL["arrow"], (0, 0, 0.1), scale=(foot, 1, 1), color=arrow_color, outline=False)
        if judgement:
            verdicts.draw_judgement_mark(tile, game, judgement, (0.4, 0.3, 0.3), 0.7)
    if not game.outcome:
        stamp_position = game.beat - STAMP_BEATS[0]
        ball = verdicts.create_screen_node(scene, get_x(stamp_position), _get_ball_y(stamp_position))
        ball.add_mesh(MODEL["ball"], (0, 0, 0.4), roll=-200 * stamp_position, outline=True)
        # Dots show the ball's way to the hero's first arrow.
        for sixth in range(int(6 * stamp_position) + 1, 6 * game.lead_in + 1):
            dot = verdicts.create_screen_node(scene, get_x(sixth / 6), _get_ball_y(sixth / 6) + 6)
            dot.add_mesh(PROPS["ball"], scale=0.13, color=palette.LEMON, shade=1, outline=True)


def _get_ball_y(stamp_position: float) -> float:
    """Return the ball's screen y. It lands at each integer `stamp_position`."""
    return ROW - 32 - 136 * (stamp_position % 1) * (1 - stamp_position % 1)


def _draw_armour(scene: Scene, game: MarchGame, x: float, time: float) -> None:
    foot, lift = _get_raised_foot(game)
    side = 1 if x > 0 else -1
    # Each is felled by the one nearer the middle.
    felled = game.seconds_since_end - 0.04 * abs(x) if game.outcome == "lost" else 0
    down = marks.ease_out(felled, 0.25)
    suit = scene.create_child(
        (x - side * 0.9 * down, 0.6 * down, -0.4 * abs(x) * down),
        roll=-side * 84 * down,
        scale=1.22,
        outline=True,
    )
    for leg in (-1, 1):
        up = lift * (leg == foot)
        suit.add_mesh(
            MODEL["leg"], (leg * (0.26 + 0.12 * up), 1 + 0.3 * up, 0), pitch=-38 * up, roll=leg * 26 * up
        )
    body = suit.create_child((0, 0.95 + 0.14 * lift, 0), roll=foot * 7 * lift)
    body.add_mesh(MODEL["cuirass"], color=_PLUMES[game.company], only=palette.RED)
    for arm in (-1, 1):
        body.add_mesh(
            MODEL["arm"], (arm * 0.62, 0.85, 0), roll=arm * (8 + 50 * lift * (arm != foot) + 60 * down)
        )
    if down:
        position = (
            x + side * 0.5 * down,
            2.5 - 2.45 * marks.ease_out(felled, 0.55) + 2 * marks.sine_pulse(felled, 0.55),
            1.2 * down,
        )
        head = scene.create_child(
            position,
            roll=-side * (375 * marks.ease_out(felled, 0.55) + 6 * sin(time * 6)),
            scale=1.22,
            outline=True,
        )
        if abs(x) == RANK[-1]:
            effects.add_puff(scene, (x, 0.4, 0.4), felled - 0.2, 1.5, palette.SAND)
    else:
        head = body.create_child(
            (
                0,
                1.08
                + (
                    1.1 * marks.sine_pulse(game.seconds_since_end % 0.67, 0.67)
                    if game.outcome == "won"
                    else 0
                ),
                0,
            )
        )
    _draw_helmet(head, game)
    scene.add_shadow((x, 0, 0), 0.85)
    stamp = int(game.beat - 0.5)
    if game.beat > 0.5 and stamp < len(STAMP_BEATS) and not game.outcome:
        age = game.beat - STAMP_BEATS[stamp]
        scene.add_mesh(
            MODEL["dust"],
            (x + 0.35 * game.feet[stamp], 0.05, 0.3),
            scale=1 + 2 * age,
            alpha=1 - (age * 2.5) ** 2,
        )


def _draw_helmet(head: TransformNode, game: MarchGame) -> None:
    head.add_mesh(MODEL["helmet"])
    head.add_mesh(MODEL["plume"], (0, 0.72, 0), color=_PLUMES[game.company])


def _draw_recruit(scene: Scene, game: MarchGame, time: float) -> None:
    foot, lift = _get_raised_foot(game)
    lift *= marks.ease_out(game.beat - game.tapped_at - 0.25, 0.2) * (game.beat > game.target_beats[0] - 1)
    stamped = 1 - marks.ease_out(game.beat - game.tapped_at, 0.4)
    tripped = game.has_recent_mistake
    current_stance = Stance(
        "wide" if tripped else "fierce",
        "gasp" if tripped else "grit",
        (0, 20 + 55 * lift * (foot > 0)),
        (0, 20 + 55 * lift * (foot < 0)),
        (75 * lift * (foot < 0), 75 * lift * (foot > 0)),
        lift=0.1 * lift,
        stretch=1 - 0.14 * stamped,
        sway=foot * 8 * lift - game.foot * 6 * stamped + 14 * tripped * sin(time * 18),
    )
    if game.outcome:
        current_stance = get_stance("cheer" if game.outcome == "won" else "dizzy", game.seconds_since_end)
    hero = figures.add_hero(scene, (0, 0, 0.7), current_stance, time, scale=1.35)
    # His helmet is a saucepan, which slips over his eyes.
    slipped = marks.ease_out(game.seconds_since_end - 0.2, 0.2) if game.outcome == "lost" else 0
    hero.head.add_mesh(
        MODEL["pan"],
        (0, 0.76 - 0.42 * slipped + 0.15 * stamped, 0),
        pitch=-8 * (1 - slipped),
        roll=-6,
        scale=(1, 1 + 0.9 * slipped, 1),
    )
    scene.add_shadow((0, 0.03, 0.7), 0.8)
    for _, age in game.get_recent_cues("step", 0.25):
        effects.add_spark_burst(scene, (0.4 * game.foot, 0.3, 1.2), age * 2, 0.7)
    if game.outcome == "won":
        hero.body.add_mesh(
            MODEL["medal"], (0, 0.62, 0.42), scale=marks.get_pop_scale(game.seconds_since_end - 0.15)
        )
        effects.add_confetti(scene, (0, 6, 1), game.seconds_since_end, fall_height=6)


def _draw_drummer(scene: Scene, game: MarchGame, time: float) -> None:
    hit = 0 if game.outcome else verdicts.get_beat_pulse(game.beat)
    perch = scene.create_child((-5.0, 4.2 - 0.15 * hit + 0.1 * sin(time * 3), -2), outline=True)
    figures.add_imp(perch, (0, 0, 0), time, "happy" if game.outcome == "lost" else "fierce", scale=0.9)
    perch.add_mesh(MODEL["drum"], (0, 0.05, 0.5), scale=(1 + 0.25 * hit, 1 - 0.2 * hit, 1))
    for side in (-1, 1):
        perch.add_mesh(MODEL["stick"], (side * 0.5, 0.6, 0.5), roll=side * (100 * hit - 25))
    for x in (-8.2, 8.2):
        scene.add_mesh(MODEL["flag"], (x, 5.2, -6), yaw=18 * sin(time * pi + x), color=_PLUMES[game.company])
