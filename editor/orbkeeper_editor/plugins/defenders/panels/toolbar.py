"""The row above the timeline: playback, the tools and snapping."""

from collections.abc import Callable

from imgui_bundle import imgui

from orbkeeper.ui.theme import format_clock_time
from orbkeeper_editor.plugins.defenders.model.grid import ANGLES, DIVISIONS, Grid
from orbkeeper_editor.plugins.defenders.model.session import RoundSession
from orbkeeper_editor.plugins.defenders.model.transport import SPEEDS
from orbkeeper_editor.widgets import controls, theme
from orbkeeper_editor.widgets.commands import Command, draw_command_button

TOOL_KEYS = "1234567"
SNAP_WIDTH = 192
GAP = 3


def draw_toolbar(session: RoundSession, by_key: dict[str, Command], run: Callable[[Command], None]) -> None:
    imgui.push_style_var(imgui.StyleVar_.item_spacing, imgui.ImVec2(GAP, 5))
    for keys in ("Home", "Space", "L", "R", "T"):
        if draw_command_button(by_key[keys]):
            run(by_key[keys])
        imgui.same_line()
    _draw_clock(session)
    tools = [by_key[keys] for keys in TOOL_KEYS]
    named = _count_fitting_names(tools, imgui.get_content_region_avail().x - SNAP_WIDTH - 8)
    for index, tool in enumerate(tools):
        if draw_command_button(tool, tool.label if index < named else ""):
            run(tool)
        imgui.same_line()
    imgui.same_line(max(imgui.get_window_width() - SNAP_WIDTH - 6, imgui.get_cursor_pos_x()))
    _draw_snap(session.grid)
    imgui.pop_style_var()


def _count_fitting_names(tools: list[Command], available_width: float) -> int:
    """Return how many tools show a name. It is independent of the selected tool, so that no button moves."""
    padding = 2 * imgui.get_style().frame_padding.x + GAP
    available_width -= sum(imgui.calc_text_size(theme.get_icon(tool.icon)).x + padding for tool in tools)
    widths = [imgui.calc_text_size(f" {tool.label}").x for tool in tools]
    return next((count for count in (len(tools), 3) if sum(widths[:count]) <= available_width), 0)


def _draw_clock(session: RoundSession) -> None:
    transport = session.transport
    speeds = [f"{speed:g}×" for speed in SPEEDS]
    selected = controls.draw_combo("pace", speeds, SPEEDS.index(transport.speed), 72, "Playback speed")
    transport.speed = SPEEDS[selected]
    imgui.same_line(0, 6)
    left = imgui.get_cursor_pos_x()
    imgui.text(f"{format_clock_time(transport.seconds)}.{int(transport.seconds * 100 + 1e-6) % 100:02}")
    imgui.same_line(left + 58)
    imgui.text_disabled(session.grid.format_bar_and_beat(transport.seconds))
    controls.set_item_tooltip("Bar and beat")
    imgui.same_line(left + 98)


def _draw_snap(grid: Grid) -> None:
    imgui.text_disabled(theme.get_icon("magnet"))
    imgui.same_line()
    steps = [{0: "Free", 1: "1 beat"}.get(division, f"1/{division} beat") for division in DIVISIONS]
    selected = controls.draw_combo("beats", steps, DIVISIONS.index(grid.division), 96, "Snap in time")
    grid.division = DIVISIONS[selected]
    imgui.same_line()
    angles = [f"{division:g}°" if division else "Free" for division in ANGLES]
    grid.angle = ANGLES[
        controls.draw_combo("angles", angles, ANGLES.index(grid.angle), 72, "Snap in bearing")
    ]
