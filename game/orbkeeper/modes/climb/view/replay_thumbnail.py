"""The picture on the card of a replay."""

from orbkeeper.modes.climb.view import art
from orbkeeper.ui import theme
from orbkeeper.ui.overlay import Overlay, Rect
from orbkeeper.ui.vista import VistaTime, draw_standing_sprite, draw_vista


def draw_replay_thumbnail(ui: Overlay, rect: Rect, won: bool, time: float, offset_x: float) -> None:
    ground_y = draw_vista(ui, rect, VistaTime.DAY if won else VistaTime.NIGHT, offset_x)
    hero_pose = theme.HeroPose.CHEER if won else theme.HeroPose.FLINCH
    draw_standing_sprite(ui, theme.HERO, rect.x - 34, ground_y, time * 5 if won else 0, hero_pose)
    draw_standing_sprite(ui, art.ROCKS[11], rect.x + 34, ground_y + 2)
    draw_standing_sprite(ui, art.GOAT, rect.x, ground_y, time * 6, art.GoatPose.HOP)
