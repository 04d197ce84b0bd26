"""Finds gamepads through pyglet, corrects their events, and drops one that fails."""

import logging
import sys
import threading
import warnings
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from traceback import walk_tb
from typing import Any, Protocol

import pyglet
from pyglet.input.base import AbsoluteAxis, Controller

# The game uses SDL's names for the stick buttons.
_BUTTON_NAMES = {"leftthumb": "leftstick", "rightthumb": "rightstick"}
_HAT_NAMES = (AbsoluteAxis.HAT, AbsoluteAxis.HAT_X, AbsoluteAxis.HAT_Y)
# On Windows, pyglet's only response to a gamepad that is not in its mapping table is this warning.
_UNMAPPED_WARNING = "has no controller mappings"

log = logging.getLogger(__name__)


class GamepadListener(Protocol):
    def on_gamepad_button(self, name: str, down: bool) -> None: ...

    def on_gamepad_trigger(self, name: str, value: float) -> None:
        """`value` is from 0 to 1."""

    def on_gamepad_stick(self, name: str, x: float, y: float) -> None:
        """`name` is "leftstick", "rightstick" or "dpad". `x` and `y` are from -1 to 1, with y up."""

    def on_gamepad_lost(self) -> None: ...


def _initialize_controls_with_hats_last(
    controller: Controller, initialize: Callable[[Controller], None] = Controller._initialize_controls
) -> None:
    """SDL's mappings number axes without the hats. pyglet counts them, so a hat shifts each later axis."""
    controller.absolute_axis_controls.sort(key=lambda control: control.name in _HAT_NAMES)
    initialize(controller)


Controller._initialize_controls = _initialize_controls_with_hats_last  # type: ignore[method-assign, assignment]


def _get_trigger_offset(controller: Controller, name: str) -> float:
    """pyglet assumes that a trigger's axis starts at 0. Return the amount to subtract from its value."""
    relation = controller._mapping.get(name)
    if (
        relation
        and relation.control_type == "axis"
        and relation.index < len(controller.absolute_axis_controls)
    ):
        axis = controller.absolute_axis_controls[relation.index]
        return float(axis.min / (axis.max - axis.min)) if axis.max > axis.min else 0.0
    return 0.0


def _list_apple_controllers() -> list[Controller]:
    """pyglet's macOS manager lists none, and misses those that connected before it was created."""
    module = sys.modules.get("pyglet.input.macos.darwin_gc")
    return list(module._apple_controller._obj_mgr.controllers.values()) if module else []


class Gamepads:
    """Events wait for `dispatch_events`, so the game's code never runs inside pyglet's device code."""

    def __init__(self, listener: GamepadListener, show_notice: Callable[[str], None]) -> None:
        # A gamepad reports to every program, so its input counts only while the window has focus.
        self.has_focus = True
        self._listener = listener
        self._show_notice = show_notice
        self._manager: Any = None
        self._controllers: list[Controller] = []
        self._pending: deque[Callable[[], None]] = deque()
        # The objects that have raised, so that each gives one notice.
        self._failed_sources: list[object] = []
        self._show_other_warning = warnings.showwarning

    def start(self) -> None:
        """Open each connected gamepad, and any that connects later."""
        warnings.showwarning = self._show_warning
        # Each platform's input layer fails in its own way, and the keyboard still works without it.
        try:
            self._manager = pyglet.input.ControllerManager()
            self._manager.push_handlers(on_connect=self.connect, on_disconnect=self.disconnect)
            controllers = [*self._manager.get_controllers(), *_list_apple_controllers()]
        except Exception as error:
            log.info("Gamepads are not available: %s", error)
            return
        for controller in controllers:
            self.connect(controller)

    def close(self) -> None:
        if warnings.showwarning == self._show_warning:
            warnings.showwarning = self._show_other_warning
        for controller in list(self._controllers):
            self.disconnect(controller)

    def connect(self, controller: Controller) -> None:
        if controller in self._controllers:
            return
        try:
            # The controller's own `open` also uploads rumble effects, which some drivers refuse.
            controller.device.open()
        except Exception as error:
            self._queue_notice(f"The gamepad {controller.name} cannot be opened: {error}")
            return
        self._controllers.append(controller)
        controller.push_handlers(
            on_button_press=partial(self._handle_button, True),
            on_button_release=partial(self._handle_button, False),
            on_dpad_motion=partial(self._handle_stick, "dpad"),
            on_leftstick_motion=partial(self._handle_stick, "leftstick"),
            on_rightstick_motion=partial(self._handle_stick, "rightstick"),
            on_lefttrigger_motion=partial(self._handle_trigger, "lefttrigger"),
            on_righttrigger_motion=partial(self._handle_trigger, "righttrigger"),
        )

    def disconnect(self, controller: Controller) -> None:
        if controller in self._controllers:
            self._controllers.remove(controller)
            controller.pop_handlers()
            with suppress(Exception):
                controller.device.close()
            self._pending.append(self._listener.on_gamepad_lost)

    def handle_error(self, error: BaseException) -> None:
        """Drop the gamepad whose code raised `error`, if one did. Any thread may call."""
        frames = [
            frame
            for frame, _ in walk_tb(error.__traceback__)
            if frame.f_globals.get("__name__", "").startswith("pyglet.input")
        ]
        if frames:
            sources = [frame.f_locals.get("self") for frame in frames]
            # Linux's loop would otherwise poll the source, and fail, again before the next frame.
            if threading.current_thread() is threading.main_thread():
                polled: set[object] = getattr(pyglet.app.platform_event_loop, "select_devices", set())
                polled.difference_update([device for device in polled if device in sources])
            self._pending.append(partial(self._drop_sources, sources))

    def _drop_sources(self, sources: list[object]) -> None:
        failed = [pad for pad in self._controllers if pad in sources or pad.device in sources]
        for controller in failed:
            self.disconnect(controller)
            self._show_notice(f"The gamepad {controller.name} stopped working. Plug it in again to use it.")
        if sources[0] not in self._failed_sources:
            self._failed_sources.append(sources[0])
            if not failed:
                self._show_notice("A gamepad could not be read, so it is not used.")

    def dispatch_events(self) -> None:
        """Pass the queued events to the listener."""
        while self._pending:
            self._pending.popleft()()

    def _queue_input(self, handler: Callable[..., None], *arguments: object) -> None:
        if self.has_focus:
            self._pending.append(partial(handler, *arguments))

    def _queue_notice(self, text: str) -> None:
        self._pending.append(partial(self._show_notice, text))

    def _handle_button(self, down: bool, controller: Controller, name: str) -> None:
        self._queue_input(self._listener.on_gamepad_button, _BUTTON_NAMES.get(name, name), down)

    def _handle_stick(self, name: str, controller: Controller, vector: pyglet.math.Vec2) -> None:
        self._queue_input(self._listener.on_gamepad_stick, name, vector.x, vector.y)

    def _handle_trigger(self, name: str, controller: Controller, value: float) -> None:
        self._queue_input(
            self._listener.on_gamepad_trigger, name, value - _get_trigger_offset(controller, name)
        )

    def _show_warning(self, message: Warning | str, *arguments: Any, **options: Any) -> None:
        if _UNMAPPED_WARNING in str(message):
            log.info("%s", message)
            self._queue_notice("A gamepad is of a kind that the game does not know, so it is not used.")
        else:
            self._show_other_warning(message, *arguments, **options)
