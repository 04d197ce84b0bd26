"""Buttons and sliders for mouse, keyboard and gamepad.

This is an immediate-mode GUI: a screen declares its widgets as it draws, and input goes to those of the last
frame.
"""

from collections.abc import Callable
from dataclasses import dataclass

from orbkeeper.graphics import palette
from orbkeeper.ui import theme
from orbkeeper.ui.actions import Button, Command, InputEvent, Pointer, Scroll
from orbkeeper.ui.overlay import Overlay, Rect
from orbkeeper.ui.theme import Icon

_DIRECTION_VECTORS: dict[Command, tuple[int, int]] = {
    "up": (0, -1),
    "down": (0, 1),
    "left": (-1, 0),
    "right": (1, 0),
}


@dataclass
class Widget:
    rect: Rect
    on_press: Callable[[], object] | None = None
    # Called with -1 for left and 1 for right.
    on_adjust: Callable[[int], object] | None = None
    # Called with the mouse's x while the button is down.
    on_drag: Callable[[float], object] | None = None
    # Whether pressing it makes a sound of its own.
    silent: bool = False


class Menu:
    def __init__(self, play_sound: Callable[[str], object]) -> None:
        self.widgets: dict[str, Widget] = {}
        self.focus: str | None = None
        self._play_sound = play_sound
        self._pressed_name: str | None = None
        self._cached_direction: tuple[object, Command | None] = (None, None)

    def begin_frame(self) -> None:
        self.widgets = {}

    def end_frame(self) -> None:
        if self.focus not in self.widgets:
            self.focus = next(iter(self.widgets), None)

    def register_widget(self, name: str, widget: Widget) -> tuple[bool, bool]:
        """Register a widget that the caller draws. Return whether it is focused and whether it is pressed."""
        self.widgets[name] = widget
        self.focus = self.focus or name
        return name == self.focus, name == self._pressed_name

    def find_widget_at(self, event: Pointer) -> str | None:
        return next(
            (name for name, widget in self.widgets.items() if widget.rect.contains_point(event.x, event.y)),
            None,
        )

    def find_direction_to(self, name: str) -> Command | None:
        """Return the first command on the shortest path from the focus to widget `name`, or None if it has
        the focus.
        """
        if self._cached_direction[0] != (key := (self.focus, name, len(self.widgets))):
            first_directions: dict[str, Command | None] = (
                {self.focus: None} if self.focus in self.widgets else {}
            )
            queue = list(first_directions)
            while queue and name not in first_directions:
                start = queue.pop(0)
                for direction, step in _DIRECTION_VECTORS.items():
                    if (
                        neighbour := self._find_neighbour(self.widgets[start].rect, *step)
                    ) and neighbour not in first_directions:
                        first_directions[neighbour] = first_directions[start] or direction
                        queue.append(neighbour)
            self._cached_direction = key, first_directions.get(name)
        return self._cached_direction[1]

    def _draw_widget_frame(self, ui: Overlay, name: str, widget: Widget) -> None:
        is_focused, is_pressed = self.register_widget(name, widget)
        ui.draw_frame(theme.BUTTON, widget.rect, 2 if is_pressed and not widget.on_drag else int(is_focused))
        # Focus has a shape as well as a colour.
        if is_focused:
            ui.fill_rect(
                Rect(widget.rect.left + 7, widget.rect.bottom - 4, widget.rect.width - 14, 1), palette.LEMON
            )

    def add_button(
        self,
        ui: Overlay,
        box: Rect,
        label: str,
        press: Callable[[], object],
        icon: Icon | None = None,
        *,
        name: str | None = None,
        hint: str | None = None,
    ) -> None:
        self._draw_widget_frame(ui, name or label, Widget(box, press))
        left = 0.0 if icon is None else 20.0
        if icon is not None:
            ui.draw_icon(icon, box.left + 14 if label else box.x, box.y)
        right = ui.draw_keycap(hint, box.right - 5, box.y, "right") + 3 if hint else 0.0
        padding = max(left, right)
        if ui.measure_text(label, theme.LABEL) <= box.width - 10 - 2 * padding:
            left = right = padding
        label_rect = Rect(box.left + 5 + left, box.top, box.width - 10 - left - right, box.height)
        ui.draw_text(label, label_rect.x, box.y - 0.5, theme.LABEL, align="centre", width=label_rect.width)

    def add_subtle_button(
        self, ui: Overlay, rect: Rect, label: str, on_press: Callable[[], object], hint: str
    ) -> None:
        """Add a low-contrast button for the mouse during play."""
        self.widgets[label] = Widget(rect, on_press)
        ui.draw_frame(theme.PLATE, rect)
        key_width = ui.draw_keycap(hint, rect.left + 4, rect.y, "left")
        ui.draw_text(label, rect.left + key_width + 8, rect.y, theme.SMALL, palette.SILVER)

    def add_row(self, ui: Overlay, rect: Rect, name: str, on_press: Callable[[], object]) -> Rect:
        """Add a button without a label. Return the rectangle in which the caller draws its content."""
        self._draw_widget_frame(ui, name, Widget(rect, on_press))
        return rect.inset(8)

    def add_toggle(
        self, ui: Overlay, rect: Rect, label: str, is_on: bool, on_change: Callable[[bool], object]
    ) -> None:
        self._draw_widget_frame(ui, label, Widget(rect, lambda: on_change(not is_on)))
        ui.draw_text(
            label, rect.left + 8, rect.y - 0.5, theme.LABEL, width=rect.width - 44 - 20 * ui.text_scale
        )
        ui.draw_text("On" if is_on else "Off", rect.right - 26, rect.y - 0.5, theme.LABEL, align="right")
        ui.draw_icon(Icon.TICK if is_on else Icon.CROSS, rect.right - 15, rect.y, 1.0 if is_on else 0.6)

    def add_slider(
        self,
        ui: Overlay,
        rect: Rect,
        label: str,
        value: int,
        steps: range,
        on_change: Callable[[int], object],
        unit: str = "%",
    ) -> None:
        value_width = 10 + (20 + 6 * len(unit)) * ui.text_scale
        track = Rect(rect.left + rect.width * 0.47, rect.y - 2, rect.width * 0.53 - value_width - 6, 4)
        self.add_track(ui, rect, label, track, value, steps, on_change)
        ui.draw_text(label, rect.left + 8, rect.y - 0.5, theme.LABEL, width=track.left - rect.left - 16)
        ui.draw_text(f"{value}{unit}", rect.right - 7, rect.y - 0.5, theme.LABEL, align="right")

    def add_track(
        self,
        ui: Overlay,
        rect: Rect,
        name: str,
        track: Rect,
        value: float,
        steps: range,
        on_change: Callable[[int], object],
    ) -> None:
        """Add a slider without a label, whose knob moves along `track` through `steps`."""
        span = max(steps[-1] - steps[0], 1)

        def snap_to_step(requested: float) -> None:
            index = min(max(round((requested - steps[0]) / steps.step), 0), len(steps) - 1)
            if steps[index] != value:
                on_change(steps[index])
                self._play_sound("move")

        def drag_to(x: float) -> None:
            snap_to_step(steps[0] + span * (x - track.left) / track.width)

        def on_drag(x: float) -> None:
            # A click on the label only focuses the row.
            if x >= track.left - 8 or self._pressed_name == name:
                self._pressed_name = name
                drag_to(x)

        self._draw_widget_frame(
            ui,
            name,
            Widget(
                rect,
                on_adjust=lambda direction: snap_to_step(value + direction * steps.step),
                on_drag=on_drag,
            ),
        )
        filled_width = track.width * min(max((value - steps[0]) / span, 0), 1)
        ui.fill_rect(track.inset(-1, -1), palette.INK)
        ui.fill_rect(track._replace(width=filled_width), palette.GOLD)
        ui.draw_sprite(theme.KNOB, track.left + filled_width, track.y)

    def handle_event(self, event: InputEvent) -> None:
        if isinstance(event, Pointer):
            self._handle_pointer(event)
        elif isinstance(event, Button) and event.down and event.command and self.focus in self.widgets:
            self._execute_command(event.command, self.widgets[self.focus])

    def _execute_command(self, command: Command, widget: Widget) -> None:
        if command == "confirm":
            self._activate_widget(widget)
        elif command in ("left", "right") and widget.on_adjust:
            widget.on_adjust(_DIRECTION_VECTORS[command][0])
        elif command in _DIRECTION_VECTORS:
            self._set_focus(self._find_neighbour(widget.rect, *_DIRECTION_VECTORS[command]))

    def _activate_widget(self, widget: Widget) -> None:
        if widget.on_press:
            if not widget.silent:
                self._play_sound("confirm")
            widget.on_press()

    def _set_focus(self, name: str | None) -> None:
        if name and name != self.focus:
            self.focus = name
            self._play_sound("move")

    def _find_neighbour(self, start: Rect, dx: int, dy: int) -> str | None:
        """Return the nearest widget in direction (`dx`, `dy`).

        After the last one, wrap to the opposite end.
        """

        def get_cost(name: str) -> tuple[bool, float]:
            rect = self.widgets[name].rect
            distance = (rect.x - start.x) * dx + (rect.y - start.y) * dy
            if dx:
                cross_gap = max(rect.top - start.bottom, start.top - rect.bottom) + 1
                cross_offset = abs(rect.y - start.y)
            else:
                cross_gap = max(rect.left - start.right, start.left - rect.right) + 1
                cross_offset = abs(rect.x - start.x)
            return distance < 1, distance + 3 * max(cross_gap, 0) + cross_offset / 100

        def is_candidate(rect: Rect) -> bool:
            """Sideways needs a shared row, so that left and right do nothing in a plain column."""
            if dx:
                return rect.top < start.bottom and rect.bottom > start.top and abs(rect.x - start.x) >= 1
            return abs(rect.y - start.y) >= 1

        return min(
            (candidate for candidate, widget in self.widgets.items() if is_candidate(widget.rect)),
            key=get_cost,
            default=None,
        )

    def _handle_pointer(self, event: Pointer) -> None:
        hovered_name = self.find_widget_at(event)
        pressed_widget = self.widgets.get(self._pressed_name or "")
        if event.kind == "release":
            if pressed_widget and not pressed_widget.on_drag and hovered_name == self._pressed_name:
                self._activate_widget(pressed_widget)
            self._pressed_name = None
        elif pressed_widget and pressed_widget.on_drag:
            pressed_widget.on_drag(event.x)
        elif hovered_name:
            self._set_focus(hovered_name)
            if event.kind == "press" and (on_drag := self.widgets[hovered_name].on_drag):
                on_drag(event.x)
            elif event.kind == "press":
                self._pressed_name = hovered_name


class Paginator:
    """Shows a long list a page at a time."""

    def __init__(self) -> None:
        self.page = 0
        self.page_count = 1

    def paginate(self, item_count: int, page_size: int) -> range:
        """Update the page count, and return the indexes of the items on the current page."""
        self.page_count = max(-(-item_count // page_size), 1)
        self.page = min(self.page, self.page_count - 1)
        return range(self.page * page_size, min((self.page + 1) * page_size, item_count))

    def change_page(self, direction: int) -> None:
        self.page = (self.page + direction) % self.page_count

    def handle_event(self, event: InputEvent) -> None:
        if isinstance(event, Scroll):
            self.page = min(max(self.page + event.rows, 0), self.page_count - 1)

    def add_buttons(self, ui: Overlay, menu: Menu, rect: Rect) -> None:
        if self.page_count > 1:
            previous_rect, label_rect, next_rect = rect.split_columns(1, 1.4, 1)
            menu.add_button(
                ui, previous_rect, "", lambda: self.change_page(-1), Icon.LEFT, name="Previous page"
            )
            ui.draw_text(
                f"{self.page + 1} / {self.page_count}",
                label_rect.x,
                label_rect.y,
                align="centre",
                width=label_rect.width,
            )
            menu.add_button(ui, next_rect, "", lambda: self.change_page(1), Icon.RIGHT, name="Next page")
