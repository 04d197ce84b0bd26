"""The label of the input for an action on the current device. Every on-screen prompt comes from here."""

from typing import NamedTuple

from orbkeeper.screens.context import GameContext
from orbkeeper.ui.actions import ACTIONS, Device

CLICK_LABEL = "Click"
_PAD_LABELS = {
    "leftshoulder": "LB",
    "rightshoulder": "RB",
    "lefttrigger": "LT",
    "righttrigger": "RT",
    "leftstick": "L3",
    "rightstick": "R3",
}


class _PromptInputs(NamedTuple):
    # An action, whose bound key it is, or else the label of a key that cannot be rebound.
    key: str
    pad: str | None
    mouse: str | None = None


_INPUTS_BY_ACTION = {name: _PromptInputs(name, action.pad) for name, action in ACTIONS.items()} | {
    "confirm": _PromptInputs("Enter", "a", CLICK_LABEL),
    "back": _PromptInputs("Esc", "b"),
    "refund": _PromptInputs("remove", "x", "Right-click"),
    # The Outpost has its own gamepad mapping.
    "use": _PromptInputs("mine", "righttrigger", CLICK_LABEL),
    "remove": _PromptInputs("remove", "lefttrigger", "Right-click"),
    "build": _PromptInputs("build", "x"),
    "dusk": _PromptInputs("Enter", "y"),
    "next_tool": _PromptInputs("", "rightshoulder"),
    "last_tool": _PromptInputs("", "leftshoulder"),
}


def get_prompt_label(game: GameContext, action: str, device: Device | None = None) -> str:
    """Return "" if the device has no input for `action`.

    For a mouse with no such button, return the key's label.
    """
    inputs = _INPUTS_BY_ACTION[action]
    device = device or game.input_state.device
    if device == "pad":
        return _PAD_LABELS.get(inputs.pad, inputs.pad.title()) if inputs.pad else ""
    if device == "mouse" and inputs.mouse:
        return inputs.mouse
    return game.bindings.get_label(inputs.key) if inputs.key in ACTIONS else inputs.key
