"""Real pyglet controllers over fake devices, connected to the game's window."""

import os
import sys
import threading
import warnings
from decimal import Decimal
from types import SimpleNamespace

import pyglet
import pytest
from pyglet.input import base
from pyglet.input.controller import _parse_mapping

from orbkeeper.ui.actions import Button, Stick

MAPPING = (
    "0,Test Pad,a:b0,b:b1,start:b2,leftstick:b3,leftx:a0,lefty:a1,rightx:a2,righty:a3,"
    "lefttrigger:a4,righttrigger:a5,dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8"
)
AXIS_NAMES = ("x", "y", "rx", "ry", "z", "rz")


class FakeDevice(base.Device):
    """Lists its hat before its triggers, as DirectInput does."""

    def __init__(self, trigger_range=(0, 255)):
        super().__init__(None, "Test Pad")
        self.buttons = [base.Button(None) for _ in range(4)]
        self.axes = {name: base.AbsoluteAxis(name, -100, 100) for name in AXIS_NAMES[:4]}
        self.axes["hat"] = base.AbsoluteAxis("hat", 0, 7)
        self.axes |= {name: base.AbsoluteAxis(name, *trigger_range) for name in AXIS_NAMES[4:]}

    def get_controls(self):
        return [*self.buttons, *self.axes.values()]


class FakeManager(base.ControllerManager):
    def get_controllers(self):
        return []


@pytest.fixture
def driver(open_game, content_root, monkeypatch):
    monkeypatch.setattr(pyglet.input, "ControllerManager", FakeManager)
    driver = open_game(
        mode="defenders", round_path=content_root / "rounds" / "c.yaml", start_seconds=Decimal(0)
    )
    driver.run_frames()
    driver.notices = []
    driver.game.notifications.show_notification = driver.notices.append
    return driver


def connect_gamepad(driver, device):
    controller = base.Controller(device, _parse_mapping(MAPPING))
    driver.window.game_view.gamepads._manager.dispatch_event("on_connect", controller)
    return controller


def record_events(driver):
    events = []
    driver.game.queue_input = events.append
    return events


def test_every_kind_of_control_reaches_the_game(driver):
    connect_gamepad(driver, device := FakeDevice())
    events = record_events(driver)
    device.buttons[3].value = 1
    device.axes["rx"].value = 100
    device.axes["y"].value = 50
    device.axes["z"].value = 255
    device.axes["rz"].value = 255
    device.axes["hat"].value = 2
    driver.run_frames()
    assert events == [
        Button(True, action="goal", pad="leftstick"),
        Stick(1, 1, 0),
        Stick(0, 0, 0.5),
        Button(True, pad="lefttrigger"),
        Button(True, pad="righttrigger"),
        Button(True, action="first_right"),
        Button(True, command="right"),
    ]


def test_trigger_on_a_signed_axis_can_be_pressed(driver):
    connect_gamepad(driver, device := FakeDevice(trigger_range=(-32768, 32767)))
    events = record_events(driver)
    for value in (-32768, 32767, -32768):
        device.axes["rz"].value = value
    driver.run_frames()
    assert events == [Button(True, pad="righttrigger"), Button(False, pad="righttrigger")]


def test_input_without_focus_is_ignored_and_what_was_held_is_released(driver):
    connect_gamepad(driver, device := FakeDevice())
    device.axes["rx"].value = 100
    driver.run_frames()
    events = record_events(driver)
    driver.window.game_view.on_deactivate()
    device.buttons[0].value = 1
    driver.run_frames()
    assert events == [Stick(1, 0, 0)]
    driver.window.game_view.on_activate()
    device.buttons[1].value = 1
    driver.run_frames()
    assert events[1:] == [Button(True, command="back", pad="b")]


def test_disconnect_pauses_and_a_reconnected_gamepad_reports_once(driver):
    controller = connect_gamepad(driver, device := FakeDevice())
    manager = driver.window.game_view.gamepads._manager
    manager.dispatch_event("on_disconnect", controller)
    driver.run_frames(2)
    assert driver.screen_name == "PauseScreen" and not device.is_open
    manager.dispatch_event("on_connect", controller)
    events = record_events(driver)
    device.buttons[0].value = 1
    driver.run_frames()
    assert events == [Button(True, command="confirm", pad="a")]


def test_gamepad_that_cannot_be_opened_gives_a_notice(driver):
    device = FakeDevice()
    device.open()
    connect_gamepad(driver, device)
    driver.run_frames()
    assert driver.notices == ["The gamepad Test Pad cannot be opened: Device is already open."]


def test_gamepad_with_no_mapping_gives_a_notice(driver):
    with warnings.catch_warnings(action="always"):
        warnings.warn("Warning: Pad (GUID: 0) has no controller mappings. Update the mappings.", stacklevel=1)
    driver.run_frames()
    assert driver.notices == ["A gamepad is of a kind that the game does not know, so it is not used."]


def test_gamepad_connected_before_the_first_frame_on_macos_is_found(driver, monkeypatch):
    controller = base.Controller(FakeDevice(), _parse_mapping(MAPPING))
    dispatcher = SimpleNamespace(_obj_mgr=SimpleNamespace(controllers={1: controller}))
    module = SimpleNamespace(_apple_controller=dispatcher)
    monkeypatch.setitem(sys.modules, "pyglet.input.macos.darwin_gc", module)
    driver.window.game_view.gamepads.close()
    driver.window.game_view.gamepads.start()
    assert controller.device.is_open


def test_gamepad_that_fails_in_the_event_loop_is_dropped_and_the_game_continues(driver):
    """The device is pyglet's own evdev class. Its file is readable, and its event buffer is unusable."""
    from pyglet.input.linux.evdev import EvdevDevice

    class BrokenDevice(FakeDevice):
        select = EvdevDevice.select
        _event_buffer = None

        def poll(self):
            return True

    device = BrokenDevice()
    connect_gamepad(driver, device)
    with open(os.devnull) as file:  # noqa: PTH123
        device._fileno = file.fileno()
        device._event_size = 0
        pyglet.app.platform_event_loop.select_devices.add(device)
        driver.window.schedule_once(pyglet.app.exit, 0.2)
        driver.window.run()
    driver.run_frames(2)
    assert driver.notices == ["The gamepad Test Pad stopped working. Plug it in again to use it."]
    assert driver.screen_name == "PauseScreen" and not device.is_open


def test_error_on_a_device_thread_is_survived_and_one_in_a_handler_is_not(driver, monkeypatch):
    controller = connect_gamepad(driver, device := FakeDevice())
    results = []
    monkeypatch.setattr(
        threading,
        "excepthook",
        lambda args: results.append(driver.window.handle_device_error(args.exc_value)),
    )
    controller.push_handlers(on_button_press=lambda *_: 1 / 0)
    for control, value in ((device.buttons[0], 1), (device.axes["x"], "not a number")):
        thread = threading.Thread(target=setattr, args=(control, "value", value))
        thread.start()
        thread.join()
    driver.run_frames(2)
    assert results == [False, True]
    assert driver.notices == ["The gamepad Test Pad stopped working. Plug it in again to use it."]
