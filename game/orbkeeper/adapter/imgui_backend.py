"""Connects Dear ImGui to a `BaseWindow`, through imgui-bundle's pyglet backend."""

from typing import Any

from imgui_bundle import imgui, implot
from imgui_bundle.python_backends import pyglet_backend
from pyglet.graphics.api.gl import glUseProgram
from pyglet.window import key

from orbkeeper.adapter.gl_sync import flush_with_fence
from orbkeeper.adapter.key_events import KeyEvent
from orbkeeper.adapter.window import BaseWindow

# The backend does not know the Option keys.
_CODE_ALIASES = {"LOPTION": "LALT", "ROPTION": "RALT"}


class ImGuiBackend:
    """Owns the ImGui and ImPlot contexts, and passes them the window's mouse and text events."""

    def __init__(self, window: BaseWindow) -> None:
        self.context = imgui.create_context()
        self._plot_context = implot.create_context()
        self._window = window
        # The window's points to one unit of ImGui's layout.
        self.zoom = 1.0
        # The backend's own handlers match keys by symbol and reverse horizontal scrolling.
        self._renderer: Any = pyglet_backend.create_renderer(window, attach_callbacks=False)  # type: ignore[attr-defined]
        self._renderer._window = window
        # The backend calls this by its name in pyglet 2.
        window.set_mouse_visible = window.set_mouse_cursor_visible  # type: ignore[attr-defined]
        window.push_handlers(
            on_text=self._add_text,
            on_mouse_motion=self._move_mouse,
            on_mouse_drag=self._move_mouse,
            on_mouse_press=self._renderer.on_mouse_press,
            on_mouse_release=self._renderer.on_mouse_release,
        )

    def add_key(self, event: KeyEvent) -> None:
        """Text fields need the letter for Ctrl+A, C, V, X, Y and Z, in any layout."""
        name = event.letter or _CODE_ALIASES.get(event.code, event.code)
        self._renderer._on_key(getattr(key, name, None), event.down)

    def add_scroll(self, notches_right: float, notches_up: float) -> None:
        # For ImGui, a positive horizontal amount scrolls left.
        imgui.get_io().add_mouse_wheel_event(-notches_right, notches_up)

    def _add_text(self, text: str) -> None:
        # Windows sends the halves of a surrogate pair one at a time, and ImGui joins them only as UTF-16.
        for code_unit in memoryview(text.encode("utf-16-le", "surrogatepass")).cast("H"):
            imgui.get_io().add_input_character_utf16(code_unit)

    def _move_mouse(self, x: float, y: float, *_: object) -> None:
        self._renderer.on_mouse_motion(x / self.zoom, y / self.zoom, 0, 0)

    def start_frame(self, delta_time: float) -> None:
        io = imgui.get_io()
        width, height = (max(round(length / self.zoom), 1) for length in self._window.get_size())
        pixel_width, pixel_height = self._window.get_framebuffer_size()
        io.delta_time = max(delta_time, 1e-4)
        io.display_size = imgui.ImVec2(width, height)
        # The renderer rounds the product down, and would lose a pixel without the added fraction.
        io.display_framebuffer_scale = imgui.ImVec2(
            (pixel_width + 0.01) / width, (pixel_height + 0.01) / height
        )
        imgui.new_frame()

    def render(self) -> None:
        """Draw the frame into the active framebuffer."""
        imgui.render()
        # The renderer restores the program that it finds in use, which may have been freed by then.
        glUseProgram(0)
        # The renderer may first write to its font texture.
        flush_with_fence(self._window.ctx)
        self._renderer.render(imgui.get_draw_data())
        flush_with_fence(self._window.ctx)

    def close(self) -> None:
        self._renderer.shutdown()
        implot.destroy_context(self._plot_context)
        imgui.destroy_context(self.context)
