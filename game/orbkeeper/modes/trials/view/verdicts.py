"""Draws the beat pulse and the tap judgements of the rhythm microgames."""

from math import asin, atan2, degrees

from orbkeeper.graphics import palette
from orbkeeper.graphics.palette import Color
from orbkeeper.graphics.scene3d.scene import Scene, TransformNode
from orbkeeper.modes.trials.simulation.tapping import Judgement, Tapping, Verdict
from orbkeeper.modes.trials.view import marks
from orbkeeper.simulation.camera import HALF_HEIGHT, HALF_WIDTH, PIXELS_PER_UNIT, Point
from orbkeeper.ui.overlay import Overlay

_VERDICT_LABELS: dict[Verdict, tuple[str, Color]] = {
    "good": ("Good!", palette.LIME),
    "early": ("Early!", palette.ICE),
    "late": ("Late!", palette.GOLD),
    "wrong": ("Other foot!", palette.PINK),
    "missed": ("Missed!", palette.PINK),
    "stray": ("Not now!", palette.PINK),
}
# The duration of a label, and the distance from the camera to a screen-aligned node.
_LABEL_SECONDS = 0.7
_DEPTH = 7


def get_beat_pulse(beat: float) -> float:
    """1 on each beat, and gone well before the next."""
    return 1 - marks.ease_out(beat % 1, 0.6)


def create_screen_node(scene: Scene, x: float, y: float) -> TransformNode:
    """Return a node at pixel (`x`, `y`) that faces the camera from in front of the scene, at the scale of
    `WALL`.
    """
    camera = scene.camera
    right, up, forward = camera.axes
    screen_x, screen_y = (x - HALF_WIDTH) / camera.focal_length, (HALF_HEIGHT - y) / camera.focal_length
    a, b, c = (
        camera.eye[n] + _DEPTH * (forward[n] + screen_x * right[n] + screen_y * up[n]) for n in range(3)
    )
    yaw, pitch = degrees(atan2(-forward[0], -forward[2])), degrees(asin(forward[1]))
    return scene.create_child(
        (a, b, c), yaw=yaw, pitch=pitch, scale=PIXELS_PER_UNIT * _DEPTH / camera.focal_length
    )


def draw_judgement_mark[Sight](
    scene: TransformNode, game: Tapping[Sight], judgement: Judgement, position: Point, size: float = 1
) -> None:
    """A tick or a cross, which springs up and stays."""
    mark = marks.draw_check_mark if judgement.verdict == "good" else marks.draw_cross
    mark(scene, position, size * marks.get_pop_scale(game.get_seconds_since(judgement.beat)))


def draw_outlined_text(ui: Overlay, text: str, x: float, y: float, color: Color) -> None:
    style = ui.get_fixed_style(19)
    for dx, dy in ((-1, -1), (1, -1), (-1, 1), (1, 1)):
        ui.draw_text(text, x + dx, y + dy, style, palette.INK, align="centre", shadow=False)
    ui.draw_text(text, x, y, style, color, align="centre", shadow=False)


def draw_last_verdict[Sight](ui: Overlay, game: Tapping[Sight], x: float, y: float) -> None:
    """The last verdict. The one that lost the game stays."""
    if game.judgements:
        verdict = game.judgements[-1].verdict
        age = game.get_seconds_since(game.judgements[-1].beat)
        if age < _LABEL_SECONDS or (game.outcome == "lost" and verdict != "good"):
            text, color = _VERDICT_LABELS[verdict]
            draw_outlined_text(ui, text, x, y - 8 * marks.ease_out(age, 0.15), color)
