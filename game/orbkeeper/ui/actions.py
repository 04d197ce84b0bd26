"""The named player actions, and the input events."""

from dataclasses import dataclass
from typing import Literal

# Menu navigation commands.
Command = Literal["up", "down", "left", "right", "confirm", "back", "erase"]
Device = Literal["mouse", "keys", "pad"]


@dataclass(frozen=True)
class Action:
    label: str
    # A key code, for a key chosen for its position, or a single letter, for one chosen as a mnemonic.
    key: str
    pad: str | None = None


ACTIONS = {
    "first_up": Action("Run, sun shield: up", "KeyW"),
    "first_left": Action("Run, sun shield: left", "KeyA"),
    "first_down": Action("Run, sun shield: down", "KeyS"),
    "first_right": Action("Run, sun shield: right", "KeyD"),
    "second_up": Action("Aim, moon shield: up", "UP"),
    "second_left": Action("Aim, moon shield: left", "LEFT"),
    "second_down": Action("Aim, moon shield: down", "DOWN"),
    "second_right": Action("Aim, moon shield: right", "RIGHT"),
    "mine": Action("Mine, strike", "SPACE", pad="x"),
    "catch": Action("Catch a gem", "G", pad="rightshoulder"),
    "pause": Action("Pause", "P", pad="start"),
    "retry": Action("Retry", "R", pad="y"),
    "melee": Action("Melee weapon", "Digit1"),
    "ranged": Action("Ranged weapon", "Digit2"),
    "hammer": Action("Hammer", "Digit3"),
    "build": Action("What to build", "T"),
    "remove": Action("Remove a structure", "X"),
    "tree": Action("Upgrade Tree", "U", pad="back"),
    "goal": Action("Go to the next goal", "N", pad="leftstick"),
}
# These cannot be rebound, so that no binding can lock a player out of the menus.
RESERVED_KEYS = {"ENTER", "NUM_ENTER", "ESCAPE", "F11"}


@dataclass(frozen=True)
class Button:
    """A key or a gamepad's button went down or up."""

    down: bool
    # The key code.
    key: str | None = None
    action: str | None = None
    command: Command | None = None
    # The gamepad button's name, for a mode with its own gamepad mapping.
    pad: str | None = None
    # What the key means by its character, such as "Plus", with the best match first.
    shortcuts: tuple[str, ...] = ()


@dataclass(frozen=True)
class Pointer:
    """The mouse, in world pixels."""

    x: float
    y: float
    kind: Literal["move", "press", "release"] = "move"


@dataclass(frozen=True)
class Scroll:
    rows: int


@dataclass(frozen=True)
class Stick:
    """0 is the left stick and 1 the right; y is down, as on screen."""

    side: int
    x: float
    y: float


@dataclass(frozen=True)
class Typed:
    text: str


InputEvent = Button | Pointer | Scroll | Stick | Typed


def get_pressed_action(event: InputEvent) -> str | None:
    """Return the action of a button press, or None for any other event."""
    return event.action if isinstance(event, Button) and event.down else None


def get_pressed_command(event: InputEvent) -> Command | None:
    """Return the menu command of a button press, or None for any other event."""
    return event.command if isinstance(event, Button) and event.down else None
