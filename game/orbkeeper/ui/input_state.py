"""Tracks the pressed buttons and stick positions, so that a resumed scene can restore them."""

from orbkeeper.ui.actions import Button, Device, InputEvent, Pointer, Stick

# A smaller deflection may be stick drift.
_STICK_ACTIVITY_THRESHOLD = 0.5


class InputState:
    def __init__(self) -> None:
        # In the order in which they went down.
        self._active_inputs: dict[str | int, Button | Stick] = {}
        # The last one used.
        self.device: Device = "keys"

    @property
    def is_using_gamepad(self) -> bool:
        return self.device == "pad"

    def record_event(self, event: InputEvent) -> None:
        if isinstance(event, Stick):
            self._active_inputs[event.side] = event
            if max(abs(event.x), abs(event.y)) > _STICK_ACTIVITY_THRESHOLD:
                self.device = "pad"
        elif isinstance(event, Pointer):
            self.device = "mouse"
        elif isinstance(event, Button):
            # The right mouse button and the d-pad come as bare actions, and a repeat as a bare command.
            if event.key:
                self.device = "keys"
            elif event.pad or event.action:
                self.device = "mouse" if event.action == "remove" else "pad"
            if event.action:
                self._active_inputs.pop(event.action, None)
                self._active_inputs |= {event.action: event} if event.down else {}

    def clear(self) -> None:
        self._active_inputs.clear()

    def get_active_events(self) -> list[Button | Stick]:
        return list(self._active_inputs.values())
