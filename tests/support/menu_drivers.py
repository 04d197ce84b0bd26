"""Menu drivers that each use one input device: keyboard, gamepad or mouse."""

from collections import deque

from orbkeeper.ui.actions import Button
from orbkeeper.ui.menu import Widget

DIRECTIONS = {"up": (0, 1), "down": (0, -1), "left": (-1, 0), "right": (1, 0)}


def find_focus_paths(menu):
    """Map each reachable widget to the shortest list of directions from the focused widget."""
    menu_copy = type(menu)(lambda sound: None)
    menu_copy.widgets = {
        name: Widget(widget.rect, on_adjust=widget.on_adjust and abs) for name, widget in menu.widgets.items()
    }
    paths, queue = {menu.focus: []}, deque([menu.focus])
    while queue:
        start = queue.popleft()
        for direction in DIRECTIONS:
            menu_copy.focus = start
            menu_copy.handle_event(Button(True, command=direction))
            if menu_copy.focus not in paths:
                paths[menu_copy.focus] = [*paths[start], direction]
                queue.append(menu_copy.focus)
    return paths


class MenuDriver:
    def __init__(self, driver):
        self.driver = driver

    @property
    def menu(self):
        return self.driver.game.screens.top_screen.menu

    def choose(self, *names):
        """Press the widgets in `names` in order, and return the resulting screen's name."""
        for name in names:
            self.press(name)
        return self.driver.screen_name

    def focus_widget(self, name):
        paths = find_focus_paths(self.menu)
        assert paths.keys() == self.menu.widgets.keys(), (
            f"Part of {self.driver.screen_name} cannot be reached"
        )
        for direction in paths[name]:
            self.send_command(direction)
        assert self.menu.focus == name

    def press(self, name):
        self.focus_widget(name)
        self.send_command("confirm")

    def decrease_slider(self, slider):
        self.focus_widget(slider)
        self.send_command("left")

    def pause(self):
        self.send_command("pause")

    def face_east(self):
        self.send_command("right")


class Keyboard(MenuDriver):
    def send_command(self, command):
        self.driver.press({"confirm": "ENTER", "pause": "P"}.get(command, command.upper()))


class Gamepad(MenuDriver):
    def move_stick(self, stick, x, y):
        self.driver.window.game_view.devices.on_gamepad_stick(stick, x, y)

    def send_command(self, command):
        if command in DIRECTIONS:
            stick = "dpad" if command in ("up", "right") else "leftstick"
            self.move_stick(stick, *DIRECTIONS[command])
            self.move_stick(stick, 0, 0)
        else:
            button = {"confirm": "a", "back": "b", "pause": "start", "retry": "y"}[command]
            self.driver.window.game_view.devices.on_gamepad_button(button, True)
            self.driver.window.game_view.devices.on_gamepad_button(button, False)
        self.driver.run_frames(2)


class Mouse(MenuDriver):
    def click(self, x, y):
        window = self.driver.window
        left, bottom, width, height = window.game_view.letterbox
        position = (left + x * width / 640, bottom + (360 - y) * height / 360)
        window.game_view.on_mouse_motion(*position, 0, 0)
        window.game_view.on_mouse_press(*position, 1, 0)
        window.game_view.on_mouse_release(*position, 1, 0)
        self.driver.run_frames(2)

    def press(self, name):
        box = self.menu.widgets[name].rect
        self.click(box.x, box.y)

    def decrease_slider(self, slider):
        self.press(slider)

    def pause(self):
        self.press("Pause")

    def face_east(self):
        self.click(420, 180)
