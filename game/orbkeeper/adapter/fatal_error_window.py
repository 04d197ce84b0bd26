"""A plain window for an error that the program cannot stay open long enough to show."""

import os
import time
from contextlib import suppress

TIMEOUT_SECONDS = 20.0


def show_fatal_error(title: str, message: str) -> None:
    """It closes by itself, so that a script is never left waiting."""
    # Graphics may be what failed, and the message is on standard error too.
    with suppress(Exception):
        import pyglet

        for other in list(pyglet.app.windows):
            other.set_visible(False)
        window = pyglet.window.Window(720, 220, title)  # type: ignore[abstract]
        # A zero-width space lets a long path break.
        message = message.replace(" The log", "\n\nThe log").replace(os.sep, os.sep + "\u200b")
        label = pyglet.text.Label(message, 24, 196, width=672, anchor_y="top", multiline=True, font_size=13)

        @window.event
        def on_draw() -> None:
            window.clear()
            label.draw()

        deadline = time.monotonic() + TIMEOUT_SECONDS
        while time.monotonic() < deadline and not window.has_exit:
            window.draw(0)
            window.dispatch_events()
            time.sleep(0.05)
