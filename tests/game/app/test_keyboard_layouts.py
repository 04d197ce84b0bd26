"""Real X key events in the game's window, under real keyboard layouts."""

import ctypes
import shutil

import pytest
from pyglet.libs.linux.x11.xlib import XSync

from orbkeeper.adapter.keyboard_layout import CODES_BY_SCAN_CODE
from orbkeeper.app.menus.settings import KeysScreen
from orbkeeper.content.directories import GAME_CONTENT
from orbkeeper.ui.actions import ACTIONS, Button, Typed
from tests.support.keyboard_layouts import LAYOUTS, X_KEYCODES, to_keycodes, use_layout
from tests.support.real_game import run_xdotool

DIRECTIONS = ("first_up", "first_left", "first_down", "first_right")
LABELS = {
    "us": "WASD",
    "fr": "ZQSD",
    "de": "WASD",
    "cz": "WASD",
    "ru": "ЦФЫВ",
    "gr": "ςΑΣΔ",
    "ara": "صشسي",
    "us(dvorak)": ",AOE",
}


class XKeyboard:
    """Sends X events to the driver's window. `events` is what reached the game."""

    def __init__(self, driver):
        self.driver = driver
        self.window = driver.window
        self.window._enable_event_queue = False
        self.events = []
        self.take_focus()

    def record_instead_of_playing(self):
        self.driver.game.queue_input = self.events.append

    def take_focus(self):
        self.send(
            "windowfocus", "--sync", self.window._window, "mousemove", "--window", self.window._window, 9, 9
        )

    def send(self, *arguments):
        run_xdotool(*arguments)
        XSync(self.window._x_display, False)
        # As pyglet's own loop does.
        self.window.display.select()

    def tap(self, *chords):
        self.events.clear()
        self.send("key", "--delay", 0, *map(to_keycodes, chords))

    @property
    def actions(self):
        return [event.action for event in self.events if isinstance(event, Button) and event.down]

    @property
    def text(self):
        return "".join(event.text for event in self.events if isinstance(event, Typed))


@pytest.fixture
def keyboard(open_game):
    keyboard = XKeyboard(open_game())
    keyboard.record_instead_of_playing()
    return keyboard


@pytest.mark.parametrize("layout", LAYOUTS)
def test_position_keys_follow_position_and_letter_keys_follow_the_letter(keyboard, layout):
    with use_layout(layout):
        keyboard.tap("KeyW", "KeyA", "KeyS", "KeyD", "Digit1", "Digit2", "Digit3")
        assert keyboard.actions == [*DIRECTIONS, "melee", "ranged", "hammer"]
        bindings = keyboard.driver.game.bindings
        assert "".join(map(bindings.get_label, DIRECTIONS)) == LABELS[layout]
        assert [bindings.get_label(action) for action in ("melee", "ranged", "hammer")] == ["1", "2", "3"]
        keyboard.tap(*(("KeyR", "KeyO") if "dvorak" in layout else ("KeyP", "KeyR")))
        assert keyboard.actions == ["pause", "retry"]

        every_key = [prefix + code for prefix in ("", "Shift+") for code in CODES_BY_SCAN_CODE.values()]
        keyboard.tap(*every_key)
        pressed = {event.key for event in keyboard.events if isinstance(event, Button)}
        assert pressed == {*CODES_BY_SCAN_CODE.values(), "LSHIFT"}


def test_every_action_keeps_a_key_where_letters_fall_on_position_keys(keyboard):
    with use_layout("us(colemak)"):
        keyboard.tap(*CODES_BY_SCAN_CODE.values(), "space", "Up", "Down", "Left", "Right")
        assert sorted(filter(None, keyboard.actions)) == sorted(ACTIONS)
        keyboard.tap("KeyS")
        assert keyboard.actions == ["first_down"]


@pytest.mark.parametrize(
    ("layout", "stored_name", "code"),
    [
        ("fr", "Z", "KeyW"),
        ("fr", "M", "Semicolon"),
        ("fr", "_2", "Digit2"),
        ("de", "Y", "KeyZ"),
        ("ru", "user_key(19)", "KeyW"),
        ("ru", "E", "KeyE"),
        ("us(dvorak)", "COMMA", "KeyW"),
    ],
)
def test_binding_stored_by_release_0_1_keeps_its_key(keyboard, layout, stored_name, code):
    keyboard.driver.game.settings.keys["catch"] = stored_name
    with use_layout(layout):
        keyboard.tap(code)
        assert keyboard.actions == ["catch"]
        keyboard.tap(*CODES_BY_SCAN_CODE.values())
        assert {"first_up", "ranged"} <= set(keyboard.actions)


def test_rebound_key_shows_its_letter_and_survives_a_layout_change(open_game):
    driver = open_game()
    keyboard = XKeyboard(driver)
    driver.game.screens.push_screen(KeysScreen(driver.game))
    driver.run_frames()
    driver.click("first_up")
    with use_layout("ru"):
        keyboard.tap("KeyI")
        driver.run_frames(2)
        assert driver.game.bindings.get_label("first_up") == "Ш"
    keyboard.record_instead_of_playing()
    keyboard.tap("KeyI")
    assert (keyboard.actions, driver.game.bindings.get_label("first_up")) == (["first_up"], "I")


def test_switch_to_a_second_layout_is_followed(keyboard):
    def tap_caps_lock():
        # xdotool would restore the layout after the key.
        for is_press in (1, 0):
            ctypes.CDLL("libXtst.so.6").XTestFakeKeyEvent(keyboard.window._x_display, 66, is_press, 0)
        keyboard.send("version")

    with use_layout("us,ru", "grp:caps_toggle"):
        tap_caps_lock()
        assert keyboard.driver.game.bindings.get_label("first_up") == "Ц"
        tap_caps_lock()
        assert keyboard.driver.game.bindings.get_label("first_up") == "W"


def test_key_that_types_two_characters_gives_text(keyboard):
    with use_layout("ara"):
        keyboard.send("mousemove", 1590, 890)
        keyboard.tap("KeyB")
        assert keyboard.text == "لا"


@pytest.mark.parametrize("after_full_screen", [False, True])
def test_dead_key_composes_with_the_pointer_over_the_window(keyboard, after_full_screen):
    if after_full_screen:
        keyboard.window.set_fullscreen(True)
        keyboard.take_focus()
    with use_layout("fr"):
        keyboard.tap("KeyF", "BracketLeft", "KeyE", "KeyT", "KeyE")
        assert keyboard.text == "fête"


def test_key_released_in_another_window_counts_when_pressed_again(keyboard):
    root = run_xdotool("search", "--maxdepth", 0, "--name", "").split()[0]
    keyboard.send("keydown", X_KEYCODES["KeyD"])
    keyboard.send("mousemove", 1590, 890, "windowfocus", root, "keyup", X_KEYCODES["KeyD"])
    keyboard.take_focus()
    keyboard.tap("KeyD")
    assert keyboard.actions == ["first_right"]


@pytest.mark.parametrize(
    ("layout", "chord"), [("us", "Shift+Equal"), ("de", "BracketRight"), ("ru", "Equal")]
)
def test_plus_key_zooms_the_upgrade_tree(open_game, content_root, layout, chord):
    shutil.copy(GAME_CONTENT / "tree.yaml", content_root)
    driver = open_game()
    keyboard = XKeyboard(driver)
    driver.press("U")
    camera = driver.game.screens.scene.model.camera_controller.camera
    initial_zoom = camera.zoom
    with use_layout(layout):
        keyboard.tap(chord)
        driver.run_frames(2)
    assert camera.zoom > initial_zoom
