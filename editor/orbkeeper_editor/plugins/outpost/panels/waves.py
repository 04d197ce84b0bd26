"""A night's waves from dusk to dawn, each with its creature."""

from imgui_bundle import imgui

from orbkeeper.graphics import palette
from orbkeeper.modes.outpost.schema import Enemy, Night
from orbkeeper.modes.outpost.view import art
from orbkeeper_editor.plugins.outpost.panels.tab_model import OutpostTabModel
from orbkeeper_editor.widgets import controls, theme

# A lane's minimum and maximum height, the side margin and the footer height, in pixels.
MIN_LANE_HEIGHT = 14
MAX_LANE_HEIGHT = 34
MARGIN = 30
FOOTER_HEIGHT = 18


def draw_creature(model: OutpostTabModel, enemy: Enemy, x: float, y: float, side: float) -> None:
    model.context.icons.draw_fitted(art.CREATURES[art.LOOKS.index(enemy.look)], x, y, side)


def draw_night(model: OutpostTabModel, night: Night, selected_index: int | None) -> None:
    """Draw a lane for each enemy type, if there is enough height."""
    enemies = [
        enemy for enemy in model.session.spec.enemies if any(wave.enemy in enemy.ids for wave in night.waves)
    ]
    imgui.spacing()
    origin = imgui.get_cursor_screen_pos()
    available_size = imgui.get_content_region_avail()
    if (
        not enemies
        or (lane := min((available_size.y - FOOTER_HEIGHT) // len(enemies), MAX_LANE_HEIGHT))
        < MIN_LANE_HEIGHT
    ):
        return
    draw_list = imgui.get_window_draw_list()
    left = origin.x + MARGIN + 6
    right = origin.x + available_size.x
    bottom = origin.y + lane * len(enemies)
    imgui.dummy((available_size.x, bottom - origin.y + FOOTER_HEIGHT - 2))
    draw_list.add_rect_filled(origin, (right, bottom), theme.to_imgui_color(palette.INK), 4)
    draw_list.add_rect_filled(origin, (left - 3, bottom), theme.to_imgui_color(palette.SLATE), 4)
    pixels_per_second = (right - left - 4) / float(
        max(night.seconds, *(wave.at + wave.over for wave in night.waves))
    )
    with theme.use_font(size=theme.SMALL_FONT_SIZE):
        for row, enemy in enumerate(enemies):
            y = origin.y + lane * (row + 0.5)
            draw_creature(model, enemy, origin.x + MARGIN / 2 + 1, y, min(lane, MARGIN))
            for index, wave in enumerate(night.waves):
                if wave.enemy in enemy.ids:
                    size = imgui.calc_text_size(text := f"×{wave.count:,}")
                    x = left + float(wave.at) * pixels_per_second
                    end = x + max(float(wave.over) * pixels_per_second - 1, 3)
                    half = min(lane / 2 - 1, 9)
                    color = palette.GOLD if index == selected_index else palette.PEACH
                    draw_list.add_rect_filled((x, y - half), (end, y + half), theme.to_imgui_color(color), 3)
                    if size.x + 6 < end - x:
                        draw_list.add_text(
                            (round(x + 4), round(y - 7)), theme.to_imgui_color(palette.INK), text
                        )
                    elif end + size.x < right:
                        draw_list.add_text((round(end + 3), round(y - 7)), theme.to_imgui_color(color), text)
        draw_list.add_text((left, bottom + 2), theme.to_imgui_color(theme.MUTED), "dusk")
        dawn = left + float(night.seconds) * pixels_per_second
        controls.draw_right_aligned(
            max(dawn, left + 120), bottom + 2, f"dawn, {night.seconds:g} s", theme.to_imgui_color(theme.MUTED)
        )
