"""The base class of the game's window and the editor's: `arcade.Window`, with its workarounds."""

import logging
import sys
from collections.abc import Callable, Sequence
from typing import Any

import arcade
import numpy as np
import pyglet
from numpy.typing import NDArray
from pyglet.image.base import ImageData

from orbkeeper.adapter.device_errors import is_device_error
from orbkeeper.adapter.key_events import KeyEvent
from orbkeeper.adapter.window_system import WindowSystem
lazy from orbkeeper.adapter.cocoa import CocoaWindowSystem
lazy from orbkeeper.adapter.win32 import Win32WindowSystem
lazy from orbkeeper.adapter.x11 import X11WindowSystem

log = logging.getLogger(__name__)


def _get_window_system_type() -> type[WindowSystem]:
    if arcade.headless:
        return WindowSystem
    if sys.platform == "darwin":
        return CocoaWindowSystem
    if sys.platform == "win32":
        return Win32WindowSystem
    return X11WindowSystem


def _convert_to_image(pixels: NDArray[np.uint8]) -> ImageData:
    return ImageData(pixels.shape[1], pixels.shape[0], "RGBA", pixels[::-1].tobytes())


class _ConfiguredWindow(pyglet.window.Window):
    """pyglet ignores the bare OpenGL config that Arcade passes, so this sits between them and wraps it."""

    # Mesa's software renderer fills a window faster without one.
    has_depth_buffer = True

    def __init__(self, *, config: Any, **options: Any) -> None:
        if not self.has_depth_buffer:
            config.depth_size = config.stencil_size = 0
        wrapper = pyglet.config.Config()
        wrapper.opengl = config
        super().__init__(config=wrapper, **options)


class BaseWindow(arcade.Window, _ConfiguredWindow):
    """A resizable window. A view handles `on_key_event` and `on_scroll` in place of pyglet's events."""

    def __init__(self, size: tuple[int, int], title: str) -> None:
        """`size` is in points, and is reduced to fit the screen."""
        system_type = _get_window_system_type()
        width, height = size
        if not arcade.headless:
            screen = pyglet.display.get_display().get_default_screen()
            width, height = map(min, size, system_type.get_available_size(screen), strict=True)
        super().__init__(width, height, title, resizable=True, antialiasing=False, enable_polling=False)
        self.window_system = system_type(self)
        self.window_system.refresh_layout()

    def on_key_event(self, event: KeyEvent) -> None:
        """Handle a press or release of a physical key."""

    def on_scroll(self, notches_right: float, notches_up: float) -> None:
        """Handle the wheel or a touchpad, which gives fractions of a notch."""

    def shut_down(self) -> None:
        """Save the user's work. No frame follows."""

    def on_terminate(self) -> None:
        """The system ends the process when this returns, as it does at logout."""
        pyglet.clock.unschedule(self._run_frame)
        self.shut_down()

    def handle_device_error(self, error: BaseException) -> bool:
        """Return whether `error` came from a device and the program can continue. Any thread may call."""
        if not is_device_error(error):
            return False
        log.info("Ignored an error from a device", exc_info=error)
        return True

    def on_key_press(self, symbol: int | None, modifiers: int) -> None:
        self.window_system.handle_key_symbol(symbol, modifiers, down=True)

    def on_key_release(self, symbol: int | None, modifiers: int) -> None:
        self.window_system.handle_key_symbol(symbol, modifiers, down=False)

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        self.dispatch_event_now("on_scroll", *self.window_system.normalize_scroll(scroll_x, scroll_y))

    def dispatch_event_now(self, event_type: str, *args: Any) -> None:
        """Call the view's handler and then the window's, even where pyglet would queue the event."""
        pyglet.event.EventDispatcher.dispatch_event(self, event_type, *args)

    def dispatch_event(self, *args: Any) -> None:
        # Windows and macOS send `on_deactivate` while the window closes, after its resources are freed.
        if self.closed:
            return
        if args[0] in ("on_activate", "on_deactivate") and hasattr(self, "window_system"):
            self.window_system.handle_focus_change()
        super().dispatch_event(*args)

    def set_update_rate(self, rate: float) -> None:
        """Run a frame every `rate` seconds. Arcade's own timer calls neither `draw` nor `flip`."""
        self._update_rate = rate
        pyglet.clock.unschedule(self._run_frame)
        pyglet.clock.schedule_interval(self._run_frame, rate)
        if hasattr(self, "window_system"):
            self.window_system.wake_event_loop()

    def _run_frame(self, delta_time: float) -> None:
        self.dispatch_event("on_update", delta_time)
        if not self.closed:
            self.draw(delta_time)

    def draw(self, dt: float) -> None:
        self.switch_to()
        self.dispatch_event("on_draw")
        self.flip()

    def run(self, view: Any = None) -> None:
        """Run the event loop until the window closes."""
        if arcade.headless:
            super().run(view)
            return
        self.window_system.prepare_event_loop()
        while not self.closed:
            try:
                # `pyglet.app.run` would replace the SIGINT handler.
                pyglet.app.event_loop.run(None)
            except Exception as error:
                if not self.handle_device_error(error):
                    raise
            else:
                break

    def close(self) -> None:
        pyglet.clock.unschedule(self._run_frame)
        super().close()

    def _recreate(self, changes: Sequence[str]) -> None:
        self.window_system.prepare_recreate()
        super()._recreate(changes)

    def set_vsync(self, vsync: bool) -> None:
        # pyglet's Win32 window does not store the value, and applies the first again on entering full screen.
        self._vsync = vsync
        super().set_vsync(vsync)

    def get_clipboard_text(self) -> str:
        return self.window_system.read_clipboard(super().get_clipboard_text)

    def get_refresh_rate(self) -> float | None:
        """Return the screen's refresh rate in hertz, if the window system reports it."""
        try:
            mode = self.screen.get_mode()
        except AttributeError, NotImplementedError:
            return None
        return mode.rate if mode else None

    def schedule_once(self, callback: Callable[[], object], delay_seconds: float) -> None:
        pyglet.clock.schedule_once(lambda _: callback(), delay_seconds)

    def set_icon_pixels(self, pixels: NDArray[np.uint8]) -> None:
        """`pixels` is rows of RGBA, from the top."""
        self.set_icon(_convert_to_image(pixels))

    def set_cursor_pixels(self, pixels: NDArray[np.uint8]) -> None:
        """`pixels` is rows of RGBA, from the top. The hot spot is its top left corner."""
        self.set_mouse_cursor(
            pyglet.window.ImageMouseCursor(_convert_to_image(pixels), 0, len(pixels) - 1, True)
        )


BaseWindow.register_event_type("on_key_event")
BaseWindow.register_event_type("on_scroll")
BaseWindow.register_event_type("on_terminate")
