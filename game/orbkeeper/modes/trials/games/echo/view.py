"""The pond at night. A drummer who loses the tune is sunk by the biggest frog of all."""

from math import cos, radians, sin

from orbkeeper.graphics import palette
from orbkeeper.graphics.canvas import Canvas
from orbkeeper.graphics.characters import figures
from orbkeeper.graphics.characters.poses import Stance, get_stance
from orbkeeper.graphics.scene3d import effects
from orbkeeper.graphics.scene3d.lighting import NIGHT
from orbkeeper.graphics.scene3d.models import Model
from orbkeeper.graphics.scene3d.scene import PROPS, Scene
from orbkeeper.modes.trials.games.echo.rules import BAR_BEATS, PLAYER_TURN_BEAT, EchoGame, Singer
from orbkeeper.modes.trials.view import marks, verdicts
from orbkeeper.simulation.camera import Camera, Point
from orbkeeper.ui.overlay import Overlay, Rect

MODEL = Model("trials/echo")
CAMERA = Camera.from_orbit((0, 1.1, 0), 19, pitch=33, fov=26)
HERO: Point = (0, 0.1, 2.5)
# By voice.
_SKINS = (palette.LEAF, palette.TAN, palette.LIME, palette.ORCHID, palette.FLAME)
# Seconds into the gag at which the big frog lands.
_LAND_SECONDS = 0.25
# The beat at which the hero raises his sticks.
_READY_BEAT = PLAYER_TURN_BEAT - 0.5


def draw(canvas: Canvas, game: EchoGame, time: float) -> None:
    with canvas.draw_scene3d(CAMERA, NIGHT) as scene:
        if game.outcome == "lost":
            _draw_sinking(scene, game.seconds_since_end, time)
        else:
            _draw_drummer(scene, game, time)
        for step, singer in enumerate(game.singers):
            _draw_singer(scene, game, step, singer, time)
        for beat in range(BAR_BEATS):
            if all(singer.beat != beat for singer in game.singers):
                scene.add_mesh(
                    MODEL["bud"],
                    _get_ring_position(beat),
                    scale=1 + 0.3 * marks.sine_pulse(game.beat % BAR_BEATS - beat, 0.5),
                )
        if not game.outcome:
            _draw_firefly(scene, game.beat, time)
        if game.beat > _READY_BEAT:
            scene.add_point_light(HERO, 3.2)
        scene.add_mesh(MODEL["set"])


def draw_labels(ui: Overlay, game: EchoGame) -> None:
    verdicts.draw_last_verdict(ui, game, 320, 66)
    if game.outcome:
        return
    # Both halves of the task show from the start, and the one in hand is lit.
    is_player_turn = game.beat > _READY_BEAT
    for x, text, is_lit in ((246, "1  Listen...", not is_player_turn), (394, "2  Drum it!", is_player_turn)):
        box = Rect.from_centre(x, 323, 140, 26)
        ui.fill_rect(box, palette.LEMON if is_lit else palette.INK)
        ui.fill_rect(box.inset(2, 2), palette.INK)
        verdicts.draw_outlined_text(ui, text, x, box.y, palette.LEMON if is_lit else palette.MIST)
    if is_player_turn and not game.judgements:
        verdicts.draw_outlined_text(ui, "Your turn!", 320, 66, palette.LEMON)


def _get_ring_position(beat: float, height: float = 0) -> Point:
    """Return the position of `beat` on the ring. The gap at the end of the bar is in front of the hero."""
    angle = radians(45 + 90 * beat)
    return -5.7 * sin(angle), height, 3.7 * cos(angle)


def _draw_firefly(scene: Scene, beat: float, time: float) -> None:
    def get_position(beat: float) -> Point:
        return _get_ring_position(beat, 2.3)

    fly = scene.create_child(
        get_position(beat), scale=1.1 + 0.3 * verdicts.get_beat_pulse(beat), outline=True
    )
    fly.add_mesh(MODEL["firefly"])
    for side in (-1, 1):
        fly.add_mesh(MODEL["wing"], (0, 0.3, 0), roll=side * (25 + 25 * sin(time * 40)), scale=(side, 1, 1))
    for n in range(1, 6):
        scene.add_mesh(PROPS["spark"], get_position(beat - 0.07 * n), roll=n * 30, scale=0.55 - 0.07 * n)
    scene.add_mesh(MODEL["halo"], _get_ring_position(beat, 0.16), outline=True)
    scene.add_mesh(MODEL["glow"], _get_ring_position(beat, 0.16), alpha=0.22)


def _draw_singer(scene: Scene, game: EchoGame, step: int, singer: Singer, time: float) -> None:
    x, _, z = position = _get_ring_position(singer.beat)
    judgement = game.judged.get(step)
    size = 1.75 - 0.1 * singer.voice
    beats_since_note = game.beat - singer.beat + 0.06
    if judgement and judgement.verdict == "good":
        beats_since_note = game.beat - judgement.beat + 0.06
    swell = (1 - marks.ease_out(beats_since_note - 0.2, 0.35)) if beats_since_note > 0 else 0
    lift = 0.5 * swell
    if game.outcome == "won":
        swell = lift = abs(sin(game.seconds_since_end * 7 + step))
    sunk = (
        marks.ease_out(game.beat - PLAYER_TURN_BEAT, 0.4)
        if game.is_submerged(step) and not game.outcome
        else 0
    )
    if sunk:
        scene.add_mesh(
            MODEL["ripple"], (x, 0.05, z), scale=0.5 + 1.2 * sunk, color=palette.SKY, alpha=1 - sunk**4
        )
    seat = scene.create_child((x, -2 * sunk, z))
    seat.add_mesh(MODEL["pad"], yaw=singer.beat * 100, scale=1.1, shade=round(swell), outline=True)
    frog = figures.add_frog(
        seat, (0, 0.1 + lift, 0), time + step, 0.3 * lift, _SKINS[singer.voice], pitch=-14, scale=size
    )
    if swell:
        frog.add_mesh(PROPS["ball"], (0, 0.25, 0.45), scale=0.25 + 0.5 * swell, color=palette.SAND)
        scene.add_mesh(MODEL["ripple"], (x, 0.04, z), scale=1.7 - 0.5 * swell, color=palette.ICE)
    if not game.beat:
        # Before play, every frog shows that it has a note to sing.
        scene.add_mesh(
            MODEL["note"], (x + 1.1, 1.4 + 0.15 * sin(time * 5 - step), z + 0.5), pitch=-30, outline=True
        )
    elif 0 < beats_since_note < 1.2:
        note = (x + 0.9, 1.3 + 1.2 * beats_since_note, z + 0.5)
        scene.add_mesh(
            MODEL["note"],
            note,
            pitch=-30,
            roll=12 * sin(beats_since_note * 8),
            scale=marks.get_pop_scale(beats_since_note),
            outline=True,
        )
    if game.beat > _READY_BEAT and not game.outcome and not judgement and not sunk:
        # Each frog that is still to be answered holds up a drum.
        size = 0.6 * marks.get_pop_scale(game.get_seconds_since(_READY_BEAT)) + 0.01
        scene.add_mesh(MODEL["drum"], (x, 0.2, z + 1.1), scale=size, outline=True)
    if judgement:
        mark = verdicts.create_screen_node(scene, *CAMERA.to_screen(position))
        verdicts.draw_judgement_mark(mark, game, judgement, (-1.2 if x < 0 else 1.2, 0.3, 0), 0.75)


def _draw_drummer(scene: Scene, game: EchoGame, time: float) -> None:
    hit = 1 - marks.ease_out(game.beat - game.tapped_at - 0.1, 0.3)
    bob = 1 - 0.05 * verdicts.get_beat_pulse(game.beat)
    if game.outcome:
        current_stance = get_stance("cheer", game.seconds_since_end)
    elif game.beat > _READY_BEAT or hit:
        arm = (25 + 40 * hit, 125 - 115 * hit)
        current_stance = Stance(
            "happy" if hit else "fierce", "laugh" if hit else "grit", arm, arm, stretch=bob, grip=70 * hit
        )
    else:
        current_stance = Stance(
            "shut", "smile", (0, 25), (0, 25), stretch=bob, tilt=8 * cos(radians(180 * game.beat))
        )
    hero = figures.add_hero(
        scene, (HERO[0], HERO[1], HERO[2] - 0.5), current_stance, time, pitch=-12, scale=1.2
    )
    for hand in (hero.left, hero.right):
        hand.add_mesh(MODEL["stick"])
    squash = (1 + 0.15 * hit, 1 - 0.2 * hit, 1 + 0.15 * hit)
    scene.add_mesh(MODEL["drum"], (HERO[0], HERO[1], HERO[2] + 0.5), scale=squash, outline=True)
    scene.add_mesh(MODEL["pad"], (HERO[0], 0, HERO[2]), yaw=200, scale=1.7, outline=True)
    for _, age in game.get_recent_cues("drum", 0.4):
        scene.add_mesh(MODEL["ripple"], (HERO[0], 0.04, HERO[2]), scale=1.8 + 1.5 * age, color=palette.ICE)
    if game.outcome:
        fallen = marks.ease_out(game.seconds_since_end, 0.3)
        hero.head.add_mesh(MODEL["crown"], (0, 1 + 3 * (1 - fallen), 0))
        effects.add_spark_burst(
            scene, hero.head.to_scene_space((0, 1.2, 0.5)), game.seconds_since_end - 0.25, 1.5, palette.PINK
        )
        effects.add_confetti(scene, (0, 8, 2), game.seconds_since_end, fall_height=8)


def _draw_sinking(scene: Scene, seconds_since_end: float, time: float) -> None:
    x, _, z = HERO
    sunk = marks.ease_out(seconds_since_end - _LAND_SECONDS, 0.2)
    current_stance = (
        Stance("crossed", "gasp", (0, 130), (0, 130), sway=3 * sin(time * 5))
        if sunk
        else get_stance("flinch", seconds_since_end)
    )
    hero = figures.add_hero(scene, (x, -1.25 * sunk, z), current_stance, time, pitch=-20, scale=1.3)
    above = 6 * (1 - min(seconds_since_end / _LAND_SECONDS, 1) ** 2)
    squash = 0.35 * marks.sine_pulse(seconds_since_end - _LAND_SECONDS, 0.25)
    frog = figures.add_frog(
        hero.head, (0, 0.95 + above, -0.15), time, scale=(1.9 + squash, 1.9 - squash, 1.9)
    )
    frog.add_mesh(MODEL["crown"], (0, 0.72, -0.05), scale=0.55)
    scene.add_mesh(MODEL["pad"], (x, -sunk, z), yaw=200, scale=1.7, outline=True)
    drift = marks.ease_out(seconds_since_end - _LAND_SECONDS, 0.8)
    drum = (x + 1.9 * drift, 0.1 + 1.5 * marks.sine_pulse(seconds_since_end - _LAND_SECONDS, 0.5), z + 0.9)
    scene.add_mesh(MODEL["drum"], drum, roll=-70 * drift + 5 * sin(time * 4), outline=True)
    if sunk:
        for n in range(2):
            scene.add_mesh(
                MODEL["ripple"],
                (x, 0.04, z),
                scale=1 + (seconds_since_end + n / 2) % 1 * 1.4,
                color=palette.SKY,
            )
        effects.add_puff(
            scene, (x, 0.4, z + 0.8), (seconds_since_end - _LAND_SECONDS) * 1.6, 1.9, palette.ICE
        )
