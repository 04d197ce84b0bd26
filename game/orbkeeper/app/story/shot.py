"""A shot's script, and interpolation helpers. A shot is a function of its age, so any moment can be drawn."""

from collections.abc import Callable
from typing import NamedTuple

from orbkeeper.graphics.canvas import Canvas
from orbkeeper.simulation.camera import Point


class SoundCue(NamedTuple):
    time: float
    sound: str
    # From 0 to 1, before the player's settings scale them.
    shake: float = 0
    flash: float = 0


class ShotScript(NamedTuple):
    draw: Callable[[Canvas, float], None]
    duration_seconds: float
    cues: tuple[SoundCue, ...] = ()
    # Text over the image for the last seconds, if this is the last shot of a cutscene.
    title: str = ""


def get_progress(time: float, start: float, end: float) -> float:
    """Return the position of `time` from `start` to `end`, clamped to 0..1."""
    return min(max((time - start) / (end - start), 0), 1)


def smoothstep(time: float, start: float, end: float) -> float:
    progress = get_progress(time, start, end)
    return progress * progress * (3 - 2 * progress)


def lerp(start: float, end: float, progress: float) -> float:
    return start + (end - start) * progress


def lerp_point(start: Point, end: Point, progress: float, arc_height: float = 0) -> Point:
    """Interpolate from `start` to `end` along a parabola of height `arc_height`."""
    x, y, z = (lerp(a, b, progress) for a, b in zip(start, end, strict=True))
    return x, y + 4 * arc_height * progress * (1 - progress), z
