"""Drive the editor's window with X events from xdotool, and draw frames between them."""

import subprocess
import time
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import Any
from unittest.mock import patch

from imgui_bundle import imgui
from PIL import Image

from orbkeeper_editor.launch import create_window
from orbkeeper_editor.plugins.defenders.model.findings import CASUAL_RUNS
from orbkeeper_editor.plugins.mine.model.curves import seconds_to_x
from tests.support.game_driver import capture_window, collect_closed_windows

Point = tuple[float, float]

FILE_MENU_POSITION = (24, 12)

_RECORDED_WIDGETS = (
    *("button", "small_button", "selectable", "checkbox", "radio_button", "image_button", "menu_item"),
    *("begin_combo", "combo", "input_text", "input_text_with_hint", "input_text_multiline"),
)


def run_xdotool(*arguments: object) -> None:
    subprocess.run(["xdotool", *map(str, arguments)], check=True, timeout=60)


class EditorDriver:
    """Counts each click, drag, shortcut and typed value as one gesture."""

    is_rendering = True

    def __init__(self, content: Path, file: Path | None = None) -> None:
        collect_closed_windows()
        self.gesture_count = 0
        # The centre of each widget in the last frame, by its label.
        self.widgets: dict[str, Point] = {}
        self._patches = ExitStack()
        for name in _RECORDED_WIDGETS:
            self._patches.enter_context(
                patch.object(imgui, name, self._record_widget_position(getattr(imgui, name)))
            )
        self.window: Any = create_window(content, file)
        self.editor: Any = self.window.editor
        self._render_patches = self._patches.enter_context(ExitStack())
        if not self.is_rendering:
            self._disable_rendering()
        self.window.set_location(0, 0)
        self.run_frames()
        self.take_focus()

    def __enter__(self) -> EditorDriver:
        return self

    def __exit__(self, *error: object) -> None:
        self.window.shut_down()
        self.window.close()
        self._patches.close()

    def _disable_rendering(self) -> None:
        for owner, name in (
            (self.window.backend._renderer, "render"),
            (self.window, "clear"),
            (self.window, "flip"),
        ):
            self._render_patches.enter_context(patch.object(owner, name, lambda *_: None))

    def _record_widget_position(self, widget: Callable[..., Any]) -> Callable[..., Any]:
        def record_position(label: str, *arguments: Any, **keywords: Any) -> Any:
            result = widget(label, *arguments, **keywords)
            top_left, bottom_right = imgui.get_item_rect_min(), imgui.get_item_rect_max()
            self.widgets[label] = ((top_left.x + bottom_right.x) / 2, (top_left.y + bottom_right.y) / 2)
            return result

        return record_position

    @property
    def tab(self) -> Any:
        return self.editor.tab.view

    @property
    def session(self) -> Any:
        return self.tab.session

    def take_focus(self) -> None:
        self._send(
            "windowraise", self.window._window, "windowfocus", self.window._window, "mousemove", 600, 12
        )

    def resize(self, width: int, height: int) -> None:
        self._send("windowsize", "--sync", self.window._window, width, height)

    def set_display_size(self, size: tuple[int, int], text_size: int) -> None:
        self.editor.preferences.text_size = text_size
        if size != self.window.get_size():
            self.resize(*size)
        self.run_frames()

    def run_frames(self, frame_count: int = 3, delta_time: float = 1 / 60) -> None:
        for _ in range(frame_count):
            if not self.window.closed:
                self.window.switch_to()
                self.window.dispatch_events()
                self.window.dispatch_event_now("on_update", delta_time)
            if not self.window.closed:
                self.widgets = {}
                self.window.dispatch_event_now("on_draw")
                self.window.flip()

    def wait_until(
        self, predicate: Callable[[], Any], timeout_seconds: float = 90, should_draw: bool = True
    ) -> Any:
        """Update until `predicate` returns a true value, and return it. Raise TimeoutError on timeout."""
        deadline = time.monotonic() + timeout_seconds
        while not (result := predicate()):
            if time.monotonic() > deadline:
                raise TimeoutError(self.editor.message[0])
            time.sleep(0.05 if should_draw else 0.005)
            self.run_frames(1, 0) if should_draw else self.window.dispatch_event_now("on_update", 0)
        self.run_frames(1, 0)
        return result

    def wait_for_verdict(self) -> Any:
        return self.wait_until(lambda: self.session.findings.verdict)

    def wait_for_bots(self) -> None:
        self.wait_until(
            lambda: (tried := self.session.findings.bots.get("casual")) and tried.runs == CASUAL_RUNS
        )

    def wait_for_forecast(self) -> None:
        """Wait for the Mine's bot simulations and background checks."""
        self.editor.update(0)
        self.wait_until(
            lambda: self.tab.forecast.is_complete and not self.editor.context.checks.is_busy,
            should_draw=False,
        )

    def wait_for_climb_runs(self, count: int) -> None:
        """Wait for `count` casual-bot runs of the selected cliff, and of its baseline."""
        tab = self.tab
        tab.update(0)
        levels = [
            each for each in (tab.levels[tab.selected_index], tab.baseline_levels[tab.selected_index]) if each
        ]
        self.wait_until(
            lambda: all(len(tab.sampler.get_sample(level, "casual").runs) >= count for level in levels),
            should_draw=False,
        )

    def wait_for_trials_runs(self, count: int) -> None:
        """Wait for `count` casual-bot runs of the selected microgame or stage."""
        tab = self.tab
        tab.update(0)
        level = tab.plan.games[tab.game][tab.level] if tab.game else tab.plan.stages[tab.selected_index]
        self.wait_until(lambda: len(tab.sampler.get_sample(level, "casual").runs) >= count, should_draw=False)

    def wait_for_journey(self) -> None:
        """Wait for the casual bot to finish the current journey and its baseline."""
        tab = self.tab
        tab.update(0)
        self.wait_until(
            lambda: all(each.summary.is_finished for each in (tab.report, tab.baseline_report) if each),
            240,
            should_draw=False,
        )

    def locate_chart_time(self, name: str, second: float) -> Point:
        left, top, right, bottom = self.tab.charts.areas[name]
        return left + (right - left) * seconds_to_x(second, self.tab.forecast.horizon), (top + bottom) / 2

    def _send(self, *arguments: object) -> None:
        from pyglet.libs.linux.x11.xlib import XSync

        run_xdotool(*arguments)
        # A round trip, after which every event that xdotool caused has arrived.
        if not self.window.closed:
            XSync(self.window._x_display, False)
        self.run_frames(1, 0)
        while self.window.editor_view.has_input_waiting:
            self.run_frames(1, 0)
        self.run_frames(2, 0)

    def locate_timeline_position(self, second: float, bearing: float) -> Point:
        axes = self.tab.timeline.axes
        return axes.time_to_x(float(second)), axes.bearing_to_y(float(bearing))

    def locate_tree_position(self, target: Point | str) -> Point:
        """Return the pixel position of `target`: a node id, or a point in tree coordinates."""
        point = self.session.layout.positions[target] if isinstance(target, str) else target
        pixel: Point = self.tab.board.camera.to_pixel(point)
        return pixel

    def press_node_handle(self, node: str) -> None:
        self.move_pointer(self.locate_tree_position(node))
        self.press_mouse(self.tab.board.get_handle_position(node))

    def locate_widget(self, text: str) -> Point:
        """Return the centre of the widget labelled `text`, or else the last whose label contains it."""
        matches = [target for label, target in self.widgets.items() if text in label]
        assert matches, f"No {text!r} among {list(self.widgets)}"
        return self.widgets.get(text, matches[-1])

    def move_pointer(self, target: Point | str) -> None:
        x, y = self.locate_widget(target) if isinstance(target, str) else target
        self._send("mousemove", round(x * self.window.backend.zoom), round(y * self.window.backend.zoom))

    def click(self, target: Point | str, button: int = 1, holding: str | None = None) -> None:
        self.drag(target, None, button, holding)

    def drag(
        self, start: Point | str, end: Point | str | None, button: int = 1, holding: str | None = None
    ) -> None:
        self.press_mouse(start, button, holding)
        if end:
            self.move_pointer(end)
        self.release_mouse(button, holding)

    def press_mouse(self, target: Point | str, button: int = 1, holding: str | None = None) -> None:
        self.gesture_count += 1
        self.move_pointer(target)
        # Consecutive gestures must not register as a double click.
        imgui.get_io().mouse_double_click_time = 0
        self._send(*(("keydown", holding) if holding else ()), "mousedown", button)

    def release_mouse(self, button: int = 1, holding: str | None = None) -> None:
        self._send("mouseup", button)
        if holding:
            self._send("keyup", holding)

    def press(self, *chords: str) -> None:
        for chord in chords:
            self.gesture_count += 1
            self._send("key", chord)

    def set_key_state(self, name: str, down: bool) -> None:
        self._send("keydown" if down else "keyup", name)

    def type_text(self, text: str, then: str = "Return") -> None:
        self.gesture_count += 1
        self._send("type", "--delay", 1, "--", text)
        self._send("key", then)

    def render_frame(self) -> None:
        self._render_patches.close()
        self.run_frames(1, 0)
        self._disable_rendering()

    def take_screenshot(self) -> Image.Image:
        self._render_patches.close()
        return capture_window(self.window)
