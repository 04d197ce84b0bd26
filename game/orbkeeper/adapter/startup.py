"""Opens a window, or says in one sentence why none can be opened."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_NO_DISPLAY = "There is no display to open a window on: run this from a desktop, or under xvfb-run."
_OLD_OPENGL = "Orbkeeper needs OpenGL 3.3 or later: update your graphics driver."
_NO_LIBRARY = (
    "A graphics library is missing ({}): on Debian or Ubuntu, run "
    "'sudo apt-get install libgl1 libgl1-mesa-dri libfontconfig1 libfreetype6'."
)
# pyglet looks for these as it loads, and even runs a compiler to do so. None reads our files.
_UNUSED_CODECS = ("media.codecs.ffmpeg_lib", "media.codecs.gstreamer", "image.codecs.gdkpixbuf2")


class StartupError(Exception):
    pass


@contextmanager
def _suppress_stderr() -> Iterator[None]:
    """Arcade opens the sound device as it loads. With none, ALSA writes lines that bury the game's own."""
    if sys.platform != "linux" or sys.stderr is None:
        yield
        return
    real = os.dup(2)
    nowhere = os.open(os.devnull, os.O_WRONLY)
    try:
        os.dup2(nowhere, 2)
        yield
    finally:
        os.dup2(real, 2)
        os.close(real)
        os.close(nowhere)


def import_arcade() -> None:
    """Import Arcade, and so connect to the display, with the options that pyglet reads on import."""
    import pyglet

    # Checking for an error after every OpenGL call is for debugging, and slows start-up and frames.
    pyglet.options.debug_api = False
    for codec in _UNUSED_CODECS:
        # None in `sys.modules` makes an import raise ImportError.
        sys.modules.setdefault(f"pyglet.{codec}", None)  # type: ignore[arg-type]
    with _suppress_stderr():
        import arcade  # noqa: F401


def open_window[T](make: Callable[[], T]) -> T:
    """`make` imports whatever needs Arcade, since that alone can fail on such a machine."""
    if sys.platform == "linux" and not (os.environ.get("DISPLAY") or os.environ.get("ARCADE_HEADLESS")):
        raise StartupError(_NO_DISPLAY)
    try:
        import_arcade()
        return make()
    except Exception as error:
        # By name, because the classes live in modules that may be what failed to load.
        kind = type(error).__name__
        message = str(error)
        if kind == "NoSuchDisplayException":
            raise StartupError(_NO_DISPLAY) from None
        if (
            kind in ("NoSuchConfigException", "ContextException", "ConfigException")
            or "OpenGL" in kind + message
        ):
            raise StartupError(_OLD_OPENGL) from None
        if isinstance(error, ImportError) and "ibrary" in message:
            raise StartupError(_NO_LIBRARY.format(message.rstrip("."))) from None
        raise
