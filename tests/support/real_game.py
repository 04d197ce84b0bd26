"""Run the game in a subprocess, send input with xdotool, and observe its pixels and its -v log."""

import ctypes
import signal
import subprocess
import sys
import time
from contextlib import contextmanager

import numpy as np

# Sized for a heavily loaded machine.
TIMEOUT_SECONDS = 90
# The game's entry point at 12 frames per second. Software rendering at 60 uses a whole core.
LOW_FRAME_RATE_MAIN = """
from orbkeeper.__main__ import main, prepare
prepare()
from orbkeeper.app import launch

def create_window(*arguments, make=launch.create_window):
    window = make(*arguments)
    window.set_update_rate(1 / 12)
    return window

launch.make_window = create_window
main()
"""


def run_xdotool(*arguments):
    command = ["xdotool", *map(str, arguments)]
    return subprocess.run(command, check=True, capture_output=True, text=True, timeout=TIMEOUT_SECONDS).stdout


def capture_region(display, left, top, width, height):
    """Return a screen region as an RGB array. Pillow's ImageGrab would copy the whole screen."""
    from pyglet.libs.linux.x11 import xlib

    connection = xlib.XOpenDisplay(display.encode())
    assert connection, f"{display} has gone"
    root = xlib.XDefaultRootWindow(connection)
    image = xlib.XGetImage(connection, root, left, top, width, height, 0xFFFFFF, xlib.ZPixmap)
    # pyglet declares the pixels as a string, which would end at the first zero.
    start = ctypes.c_void_p.from_buffer(image.contents, xlib.XImage.data.offset)
    data = ctypes.string_at(start, 4 * width * height)
    xlib._lib.XDestroyImage(image)
    xlib.XCloseDisplay(connection)
    return np.frombuffer(data, np.uint8).reshape(height, width, 4)[..., 2::-1].astype(int)


class GameProcess:
    """Positions are in the world's 640×360, which the window doubles."""

    def __init__(self, display, log, *arguments):
        self._display, self._log, self._log_offset = display, log, 0
        with log.open("w") as stream:
            self._process = subprocess.Popen(
                [sys.executable, "-c", LOW_FRAME_RATE_MAIN, "-v", *arguments], stderr=stream
            )

    def take_focus(self):
        self.wait_for_log("ready")
        self._window = run_xdotool("search", "--sync", "--onlyvisible", "--name", "^Orbkeeper$").split()[-1]
        run_xdotool("windowmove", "--sync", self._window, 0, 0, "windowfocus", "--sync", self._window)

    def lose_focus(self):
        run_xdotool("windowfocus", run_xdotool("search", "--maxdepth", 0, "--name", "").split()[0])

    def wait_until(self, predicate):
        deadline = time.monotonic() + TIMEOUT_SECONDS
        while not (result := predicate()):
            assert self._process.poll() is None and time.monotonic() < deadline, self._log.read_text()
            time.sleep(0.03)
        return result

    def wait_for_log(self, text):
        """Wait for `text` to appear in the log, after the previous match."""
        self._log_offset = (
            self.wait_until(lambda: self._log.read_text().find(text, self._log_offset) + 1) + len(text) - 1
        )

    @contextmanager
    def suspend_process(self):
        """Stop the process inside the block, so that all inputs sent there arrive in one frame."""
        self._process.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self._process.send_signal(signal.SIGCONT)

    def press(self, *keys):
        run_xdotool("key", *keys)

    def move_pointer(self, x, y):
        run_xdotool("mousemove", 2 * x, 2 * y)

    def click(self, x, y):
        run_xdotool("mousemove", 2 * x, 2 * y, "click", 1)

    def get_pixels(self, left, top, right, bottom):
        return capture_region(self._display, 2 * left, 2 * top, 2 * (right - left), 2 * (bottom - top))

    def get_color_fraction(self, color, box):
        return (self.get_pixels(*box) == color[:3]).all(axis=2).mean()

    def wait_for_exit(self):
        """Wait for the process to exit, assert that it logged no traceback, and return its status."""
        status = self._process.wait(TIMEOUT_SECONDS)
        assert "Traceback" not in self._log.read_text()
        return status

    def terminate(self):
        self._process.terminate()
        return self.wait_for_exit()

    def kill(self):
        self._process.kill()
        self._process.wait()
