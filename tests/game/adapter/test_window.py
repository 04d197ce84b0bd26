"""What Arcade 4 and pyglet 3 would get wrong without an error, on every platform."""

import signal
import subprocess
import sys
from unittest.mock import Mock

import pyglet
import pytest
from pyglet.graphics.api import gl

from orbkeeper.adapter.window import BaseWindow


class FlatWindow(BaseWindow):
    has_depth_buffer = False


@pytest.fixture
def window(display, request):
    window = getattr(request, "param", BaseWindow)((320, 200), "Test")
    yield window
    window.close()


def run_for(window, seconds):
    def stop(delta_time):
        pyglet.app.exit()

    pyglet.clock.schedule_once(stop, seconds)
    try:
        window.run()
    finally:
        pyglet.clock.unschedule(stop)


def test_event_loop_calls_draw_and_flip_and_frees_gl_objects(window):
    window.draw = Mock(wraps=window.draw)
    window.flip = Mock(wraps=window.flip, side_effect=lambda: (BaseWindow.flip(window), pyglet.app.exit()))
    window.ctx.buffer(reserve=16)
    assert len(window.ctx.objects) > 0
    run_for(window, 10)
    assert window.draw.called and window.flip.called
    assert len(window.ctx.objects) == 0


def test_event_loop_leaves_the_sigint_handler(window):
    handler = signal.getsignal(signal.SIGINT)
    run_for(window, 0)
    assert signal.getsignal(signal.SIGINT) is handler


def test_error_in_a_frame_ends_the_event_loop(window):
    window.push_handlers(on_update=lambda _: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        window.run()


@pytest.mark.parametrize(("window", "depth_bits"), [(BaseWindow, 24), (FlatWindow, 0)], indirect=["window"])
def test_gl_config_is_honoured(window, depth_bits):
    assert window.config.depth_size == depth_bits


def test_gl_calls_are_not_checked_for_errors_one_by_one(window):
    gl.glEnable(0)
    assert gl.glGetError() == gl.GL_INVALID_ENUM


def test_vsync_is_stored_where_the_platform_window_does_not_store_it(window, monkeypatch):
    """pyglet's Win32 window does not, and applies `_vsync` again on entering full screen."""
    monkeypatch.setattr(pyglet.window.Window, "set_vsync", Mock())
    window.set_vsync(True)
    assert window._vsync is True


def test_window_is_reduced_to_fit_the_screen(display):
    window = BaseWindow((5000, 5000), "Test")
    size = window.get_size()
    window.close()
    assert size == (1600, 860)


def test_commands_import_no_window_library():
    """Importing one connects to the display."""
    program = (
        "import sys, orbkeeper.cli, orbkeeper_editor.cli; print({'arcade', 'pyglet'} & sys.modules.keys())"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "set()\n"
