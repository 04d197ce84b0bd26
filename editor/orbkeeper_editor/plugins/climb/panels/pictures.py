"""Previews of a cliff's summit and a falling rock, using the game's sprites."""

from collections.abc import Iterator
from contextlib import contextmanager

from imgui_bundle import imgui

from orbkeeper.graphics import palette
from orbkeeper.graphics.sprites import SpriteSheet
from orbkeeper.modes.climb.schema import Cliff, RockKind
from orbkeeper.modes.climb.view import art
from orbkeeper.modes.climb.view.layout import FACE_HEIGHT, SUMMIT_GROUND, SUMMIT_SEAM
from orbkeeper_editor.plugins.climb.panels.tab_model import ClimbTabModel
from orbkeeper_editor.plugins.climb.panels.table import draw_rock
from orbkeeper_editor.widgets import theme

MIN_HEIGHT = 120
MAX_HEIGHT = 220
MAX_WIDTH = 440


@contextmanager
def _begin_frame(height: float) -> Iterator[tuple[float, float]]:
    """Yield the midpoint of the frame's top edge."""
    origin = imgui.get_cursor_screen_pos()
    available_size = imgui.get_content_region_avail().x
    imgui.dummy((available_size, height))
    width = min(available_size, MAX_WIDTH)
    draw_list = imgui.get_window_draw_list()
    bottom_right = origin.x + width, origin.y + height
    draw_list.push_clip_rect(origin, bottom_right, True)
    yield origin.x + width // 2, origin.y
    draw_list.pop_clip_rect()
    draw_list.add_rect(origin, bottom_right, theme.to_imgui_color(palette.SLATE))


def draw_summit(model: ClimbTabModel, cliff: Cliff) -> None:
    """Draw nothing if the available height is below MIN_HEIGHT."""
    if (height := min(imgui.get_content_region_avail().y, MAX_HEIGHT)) < MIN_HEIGHT:
        return
    scene = art.SCENE_SHEETS[cliff.scene]
    icons = model.context.icons
    with _begin_frame(height) as (x, top):
        icons.draw_frame(SpriteSheet(scene.sky.name), 0, x, top + 110, 1)
        icons.draw_frame(SpriteSheet(scene.far.name), 0, x, top + 140, 1)
        icons.draw_frame(SpriteSheet(scene.face.name), 0, x, top + SUMMIT_SEAM + FACE_HEIGHT / 2, 1)
        icons.draw_frame(scene.summit, 0, x, top + MAX_HEIGHT / 2, 1)
        icons.draw_frame(art.FLAG, 0, x + 34, top + SUMMIT_GROUND - 24, 1)
        icons.draw_frame(art.CLIMBER, art.ClimberPose.CLIMB, x - 30, top + 165, 1)


def draw_falling_rock(model: ClimbTabModel, rock: RockKind) -> None:
    """Draw the rock at twice its size, beside the climber."""
    icons = model.context.icons
    height = min(max(imgui.get_content_region_avail().y - 40, MIN_HEIGHT), MAX_HEIGHT)
    with _begin_frame(height) as (x, top):
        icons.draw_frame(SpriteSheet(art.SCENE_SHEETS[model.cliff.scene].face.name), 0, x, top, 2)
        icons.draw_frame(art.CLIMBER, art.ClimberPose.CLIMB, x + 60, top + height - 56, 2)
        draw_rock(model, rock, x - 50, top + 60, 2)
        imgui.get_window_draw_list().add_circle(
            (x - 50, top + 60), 2 * float(rock.size), theme.to_imgui_color(palette.GOLD)
        )
