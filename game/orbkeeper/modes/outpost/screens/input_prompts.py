"""Selects the device and the action that the Outpost's prompts show."""

from orbkeeper.modes.outpost.simulation.state import Tool
from orbkeeper.modes.outpost.view.controls import TOOLS, Controls
from orbkeeper.screens.context import GameContext
from orbkeeper.ui.actions import Device


def get_aim_device(game: GameContext, controls: Controls) -> Device:
    """Return the device that controls the aim, since the keys and the mouse are used together."""
    if game.input_state.is_using_gamepad:
        return "pad"
    return "keys" if controls.is_relative_aim or not game.mouse_position else "mouse"


def get_select_action(game: GameContext, controls: Controls, tool: Tool) -> str:
    """Return the action that selects `tool`. A gamepad cycles through the three tools."""
    if not game.input_state.is_using_gamepad:
        return tool
    step_count = (TOOLS.index(tool) - TOOLS.index(controls.tool)) % len(TOOLS)
    return (tool, "next_tool", "last_tool")[step_count]
