"""The picture on the card of a replay."""

from orbkeeper.ui import theme
from orbkeeper.ui.overlay import Overlay, Rect
from orbkeeper.ui.vista import VistaTime, draw_standing_sprite, draw_vista


def draw_replay_thumbnail(ui: Overlay, rect: Rect, won: bool, time: float, offset_x: float) -> None:
    ground_y = draw_vista(ui, rect, VistaTime.DUSK if won else VistaTime.NIGHT, offset_x)
    hero_pose = theme.HeroPose.CHEER if won else theme.HeroPose.FLINCH
    draw_standing_sprite(ui, theme.HERO, rect.x - 34, ground_y, time * 5 if won else 0, hero_pose)
    draw_standing_sprite(ui, theme.ORB, rect.x, ground_y + 2, time * 8, 0 if won else 2)
    wizard_sheet = list(theme.WIZARDS.values())[int(offset_x) % 4]
    wizard_pose = theme.WizardPose.STARTLED if won else theme.WizardPose.CAST
    draw_standing_sprite(ui, wizard_sheet, rect.x + 40, ground_y, time * 5, wizard_pose, flip=True)
