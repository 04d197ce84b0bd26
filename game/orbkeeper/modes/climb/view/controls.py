"""Converts keyboard, mouse and stick events to a horizontal input."""

from orbkeeper.modes.climb import face
from orbkeeper.modes.climb.simulation.rules import MAX_PUSH, Climb
from orbkeeper.ui.actions import Button, InputEvent, Pointer, Stick

_KEYS = {"first_left": -1, "second_left": -1, "first_right": 1, "second_right": 1}
DEAD_ZONE = 0.2
# In world pixels: accidental mouse movement must not override the keys.
MOUSE_MOVE_THRESHOLD = 4


class Controls:
    """The last device used controls the climber. Of two held keys, the later takes priority."""

    def __init__(self) -> None:
        self._held: dict[str, int] = {}
        # A key that is released before the next tick still moves the climber once.
        self._tapped = 0
        self._stick_x = [0.0, 0.0]
        self._mouse: float | None = None
        self._follows_mouse = False

    def handle_event(self, event: InputEvent) -> None:
        match event:
            case Button(down=down, action=str(action)) if action in _KEYS:
                self._handle_key(action, _KEYS[action], down)
            case Stick(side, x, _):
                self._stick_x[side] = 0.0 if abs(x) < DEAD_ZONE else x
                self._follows_mouse &= not self._stick_x[side]
            case Pointer(x, _, pointer_action):
                is_mouse_active = pointer_action == "press" or (
                    self._mouse is not None and abs(x - self._mouse) >= MOUSE_MOVE_THRESHOLD
                )
                self._follows_mouse |= is_mouse_active
                if self._follows_mouse or self._mouse is None:
                    self._mouse = x

    def _handle_key(self, name: str, direction: int, down: bool) -> None:
        self._held.pop(name, None)
        if down:
            self._held[name] = self._tapped = direction
            self._follows_mouse = False

    def release_inputs(self) -> None:
        """Clear the held keys, whose release events may go to another screen, and the mouse position from
        menu use.
        """
        self._held.clear()
        self._tapped = 0
        self._stick_x = [0.0, 0.0]
        self._mouse = None
        self._follows_mouse = False

    def get_input(self, climb: Climb) -> int:
        """Return the input for one tick."""
        direction = next(reversed(self._held.values()), self._tapped)
        self._tapped = 0
        if direction:
            return direction * MAX_PUSH
        if stick_x := max(self._stick_x, key=abs):
            # Full speed comes well before the rim, which a thumb seldom reaches sideways.
            return round(min(max(stick_x / 0.75, -1), 1) * MAX_PUSH)
        if self._follows_mouse and self._mouse is not None:
            return round(min(max((face.clamp_x(self._mouse) - climb.x) / climb.stride, -1), 1) * MAX_PUSH)
        return 0
