"""Draws a run: the hall between games, and each game through its own view."""

import math

from orbkeeper.graphics.canvas import Canvas
from orbkeeper.graphics.shake import get_shake_strength
from orbkeeper.modes.trials.metadata import import_microgame_module
from orbkeeper.modes.trials.simulation.microgame import Microgame
from orbkeeper.modes.trials.simulation.rules import Run
from orbkeeper.modes.trials.view import hud, marks
from orbkeeper.modes.trials.view.hall import draw_hall
from orbkeeper.ui.overlay import Overlay

# In pixels.
_SHAKE_AMPLITUDE = 5


def draw_game(
    canvas: Canvas,
    game: Microgame[object],
    time: float,
    shake: float = 0.0,
    lift: int = 0,
    flash: float = 1.0,
) -> None:
    shake_cue = next((cue for cue in reversed(game.cues[-20:]) if cue.shakes_screen), None)
    size = (
        _SHAKE_AMPLITUDE * shake * get_shake_strength(game.get_seconds_since(shake_cue.beat))
        if shake_cue
        else 0
    )
    canvas.origin = round(size * math.sin(game.beat * 47)), round(size * math.cos(game.beat * 61)) - lift
    token = marks.FLASH_STRENGTH.set(flash)
    import_microgame_module(game.setup.id, "view").draw(canvas, game, time)
    marks.FLASH_STRENGTH.reset(token)
    canvas.origin = (0, 0)


def draw_labels(ui: Overlay, game: Microgame[object]) -> None:
    """Call the `draw_labels` function of the view module of `game`, if it has one."""
    if draw := getattr(import_microgame_module(game.setup.id, "view"), "draw_labels", None):
        draw(ui, game)


def draw_run(canvas: Canvas, run: Run, time: float, shake: float, flash: float) -> None:
    if mood := run.mood:
        age = run.phase_seconds
        course = run.course
        draw_hall(canvas, time, run.beat, mood, age, run.lives, course.spec.lives, course.host)
    elif run.game:
        draw_game(canvas, run.game, time, shake, flash=flash)
        if run.phase != "command":
            hud.draw_fuse(canvas, run.game, time)
    hud.draw_doors(canvas, hud.get_door_closure(run))
