"""Converts keyboard, mouse and gamepad events to a `MicrogameInput`."""

from collections import deque

from orbkeeper.graphics.canvas import HEIGHT, WIDTH
from orbkeeper.modes.trials.metadata import MicrogameMetadata
from orbkeeper.modes.trials.simulation.microgame import MicrogameInput
from orbkeeper.simulation.clock import TICKS_PER_SECOND
from orbkeeper.ui.actions import Button, InputEvent, Pointer, Stick

_DIRECTIONS = {"up": (1, -1), "down": (1, 1), "left": (0, -1), "right": (0, 1)}
# Pixels a tick, for the pointer without a mouse. Keys start slowly, so that a tap is a small step.
POINTER_SPEED = 520 / TICKS_PER_SECOND
RAMP_TICKS = 8
DEAD_ZONE = 0.2
DIRECTION_THRESHOLD = 0.5


class Controls:
    """In a game with both movement and a pointer, the left hand controls movement.

    Otherwise either hand controls either.
    """

    def __init__(self) -> None:
        self.pointer = (WIDTH / 2, HEIGHT / 2)
        # Whether keys or a stick moved it last, so that it must be drawn.
        self.is_virtual_pointer = False
        self._pressed_buttons: list[str] = []
        # Presses and releases are queued, so that a tick sees each one, however short the tap.
        self._changes: deque[tuple[str, bool]] = deque()
        self._stick_values = [(0.0, 0.0), (0.0, 0.0)]
        self._pointer_move_ticks = 0

    def handle_event(self, event: InputEvent) -> None:
        match event:
            case Pointer(x, y, pointer_action):
                self.pointer = (x, y)
                self.is_virtual_pointer = False
                if pointer_action != "move":
                    self._changes.append(("button mouse", pointer_action == "press"))
            case Button(down=down, action=str(action)) if action.startswith(("first_", "second_")):
                self._changes.append((action, down))
            case Button(down=down) if (
                event.action == "mine" or event.command == "confirm" or event.pad == "righttrigger"
            ):
                self._changes.append((f"button {event.key or event.pad}", down))
            case Stick(side, x, y):
                self._stick_values[side] = x, y

    def release_inputs(self) -> None:
        self._pressed_buttons.clear()
        self._changes.clear()
        self._stick_values = [(0.0, 0.0), (0.0, 0.0)]

    def get_input(self, metadata: MicrogameMetadata | None, flush: bool = False) -> MicrogameInput:
        """Return the input for one tick. With `flush`, apply every queued change now."""
        changed: set[str] = set()
        while self._changes and (flush or self._changes[0][0] not in changed):
            name, down = self._changes.popleft()
            self._pressed_buttons = [button for button in self._pressed_buttons if button != name]
            if down:
                self._pressed_buttons.append(name)
            changed.add(name)
        controls = metadata.controls if metadata else ()
        moves = "across" in controls or "arrows" in controls
        if "point" in controls:
            self._move_pointer(*self._get_axes((1,) if moves else (0, 1)))
        axes = self._get_axes((0,) if "point" in controls else (0, 1)) if moves else (0, 0)
        move_x, move_y = ((value > DIRECTION_THRESHOLD) - (value < -DIRECTION_THRESHOLD) for value in axes)
        x, y = self.pointer
        held = any(name.startswith("button") for name in self._pressed_buttons)
        return MicrogameInput(min(max(x, 0), WIDTH), min(max(y, 0), HEIGHT), move_x, move_y, held)

    def _get_axes(self, sides: tuple[int, ...]) -> tuple[float, float]:
        """Of two keys against each other, the later wins."""
        axes = [max((self._stick_values[side][axis] for side in sides), key=abs) for axis in (0, 1)]
        for hand, _, direction in (name.partition("_") for name in self._pressed_buttons):
            if direction in _DIRECTIONS and (hand == "second") in sides:
                axis, axes[axis] = _DIRECTIONS[direction]
        return axes[0], axes[1]

    def _move_pointer(self, dx: float, dy: float) -> None:
        self._pointer_move_ticks = self._pointer_move_ticks + 1 if max(abs(dx), abs(dy)) > DEAD_ZONE else 0
        if self._pointer_move_ticks:
            speed = POINTER_SPEED * min(0.3 + self._pointer_move_ticks / RAMP_TICKS, 1)
            (x, y) = self.pointer
            self.pointer = min(max(x + dx * speed, 0), WIDTH), min(max(y + dy * speed, 0), HEIGHT)
            self.is_virtual_pointer = True
