"""The HUD of a run: the fuse, the lives, the score, and the text between games."""

import math

from orbkeeper.graphics import palette
from orbkeeper.graphics.canvas import HEIGHT, WIDTH, Canvas
from orbkeeper.modes.trials.simulation.microgame import Microgame
from orbkeeper.modes.trials.simulation.rules import Run
from orbkeeper.modes.trials.view import art
from orbkeeper.modes.trials.view.art import Emblem
from orbkeeper.modes.trials.view.prompt import draw_banner
from orbkeeper.ui import theme
from orbkeeper.ui.name_formatting import insert_player_name
from orbkeeper.ui.overlay import Overlay, Rect
from orbkeeper.ui.theme import Icon

# In beats: for the doors to close or open, and the count at the end of the fuse.
_DOOR_BEATS = 0.45
COUNTDOWN_BEATS = 3
_FUSE_Y, _BOMB_X = 349, 22
_ANNOUNCED = {"faster": "Faster!", "boss": "Boss!"}


def get_door_closure(run: Run) -> float:
    """Return 0 for open doors and 1 for closed.

    They close and open at each transition between the hall and a game.
    """
    closing = run.phase == "gag" or (run.is_in_hall and not run.get_pending_announcement())
    opening = run.phase in ("command", "won", "lost", "cleared", "over")
    beats = min(
        run.phase_end_beat - run.beat if closing else _DOOR_BEATS,
        run.beat - run.phase_start_beat if opening else _DOOR_BEATS,
    )
    return min(max(1 - beats / _DOOR_BEATS, 0), 1)


def draw_doors(canvas: Canvas, closure: float) -> None:
    """`closure` is from 0 for open to 1 for closed."""
    if closure:
        slide = (1 - closure**2) * WIDTH / 2
        canvas.draw_sprite(art.DOOR, WIDTH / 4 - slide, HEIGHT / 2)
        canvas.draw_sprite(art.DOOR, WIDTH * 3 / 4 + slide, HEIGHT / 2, flip=True)


def draw_fuse(canvas: Canvas, game: Microgame[object], time: float) -> None:
    remaining_beats = max(game.metadata.beats - min(game.beat, game.ended_at), 0)
    end = _BOMB_X + 8 + (WIDTH - _BOMB_X - 24) * remaining_beats / game.metadata.beats
    canvas.draw_tiled_line(art.FUSE, (_BOMB_X, _FUSE_Y), (end, _FUSE_Y), 0)
    swell = 0 if game.outcome or remaining_beats > COUNTDOWN_BEATS else 1 + (remaining_beats % 1 > 0.5)
    canvas.draw_sprite(art.BOMB, _BOMB_X - 6, _FUSE_Y - 5, swell)
    if not game.outcome:
        canvas.draw_sprite(art.SPARK, end, _FUSE_Y - 1, time * 14)


def _draw_plate(ui: Overlay, text: str, icon: Icon | None, color: palette.Color) -> None:
    style = ui.get_fixed_style(14)
    box = Rect.from_centre(320, 13, ui.measure_text(text, style) + 24 + 18 * (icon is not None), 22)
    ui.draw_frame(theme.PLATE, box)
    ui.draw_text(text, box.right - 12, box.y, style, color, align="right")
    if icon is not None:
        ui.draw_icon(icon, box.left + 17, box.y)


def draw_game_hud(ui: Overlay, run: Run, game: Microgame[object]) -> None:
    if game.outcome:
        won = game.outcome == "won"
        _draw_plate(
            ui,
            "Yes!" if won else "Oops!",
            Icon.TICK if won else Icon.CROSS,
            palette.LIME if won else palette.PEACH,
        )
    elif run.phase == "play":
        _draw_plate(ui, game.metadata.command, None, palette.LEMON)
        if 0 < (remaining_beats := math.ceil(game.metadata.beats - game.beat)) <= COUNTDOWN_BEATS:
            ui.draw_text(
                str(remaining_beats),
                _BOMB_X - 6,
                _FUSE_Y - 30,
                theme.LARGE_NUMBER,
                palette.LEMON,
                align="centre",
            )
    max_lives = run.course.spec.lives
    step = min(15, 72 / max_lives)
    box = Rect(636 - max_lives * step - 12, 2, max_lives * step + 12, 22)
    ui.draw_frame(theme.PLATE, box)
    for life in range(max_lives):
        emblem = Emblem.LIFE if life < run.lives else Emblem.LOST_LIFE
        ui.draw_sprite(art.ICONS, box.left + 6 + (life + 0.5) * step, box.y, emblem)


def draw_hall_hud(ui: Overlay, run: Run, name: str) -> None:
    age = run.phase_seconds
    course = run.course
    if text := _ANNOUNCED.get(run.phase):
        draw_banner(ui, text, 34, age, palette.PEACH if run.phase == "boss" else palette.LEMON)
    elif run.phase == "waiting":
        ui.draw_ribbon(course.name, 320, 20, 420)
        ui.draw_text(
            insert_player_name("Ready, {name}?", name), 320, 46, theme.LABEL, align="centre", width=600
        )
    elif not run.outcome:
        played_count = len(run.played)
        length = course.length
        text = (
            f"{run.score} won"
            if length is None
            else f"{played_count} / {length}"
            if played_count <= length
            else "Again!"
        )
        draw_banner(ui, text, 34, age)
