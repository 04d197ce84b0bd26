"""Mapping of keyboard, mouse and stick input to each shield's target bearing."""

import pytest

from orbkeeper.modes.defenders.simulation.rules import ShieldInput
from orbkeeper.modes.defenders.view.controls import Controls
from orbkeeper.ui.actions import Button, Pointer, Stick


class Hands:
    def __init__(self, shields=1, assist=False):
        self.controls, self.shields, self.assist = Controls(), shields, assist

    def do(self, *events):
        for event in events:
            self.controls.handle_event(event)
        return self.wait(1)

    def hold(self, *actions):
        return self.do(*(Button(True, action=action) for action in actions))

    def lift(self, *actions):
        return self.do(*(Button(False, action=action) for action in actions))

    def tap(self, action):
        return self.do(Button(True, action=action), Button(False, action=action))

    def wait(self, ticks):
        return [self.controls.compute_input(self.shields, self.assist) for _ in range(ticks)][-1]


@pytest.mark.parametrize("hand", ["first", "second"])
@pytest.mark.parametrize(("way", "bearing"), [("up", 0), ("right", 90), ("down", 180), ("left", 270)])
def test_a_tap_shorter_than_a_tick_turns_one_shield_all_the_way(hand, way, bearing):
    hands = Hands()
    assert hands.wait(1) == ShieldInput()
    assert hands.tap(f"{hand}_{way}") == hands.wait(100) == ShieldInput(bearing)


def test_diagonal_tolerates_staggered_key_release():
    hands = Hands()
    assert hands.hold("first_up", "first_left") == ShieldInput(315)
    hands.lift("first_up")
    hands.wait(3)
    hands.lift("first_left")
    assert hands.wait(100) == ShieldInput(315)


def test_a_key_still_held_takes_over_from_the_diagonal():
    hands = Hands()
    hands.hold("first_down", "first_right")
    hands.lift("first_down")
    assert (hands.wait(4), hands.wait(1)) == (ShieldInput(135), ShieldInput(90))


def test_of_two_opposite_keys_the_later_wins():
    assert Hands().hold("first_left", "first_right") == ShieldInput(90)


def test_last_moved_device_controls_single_shield():
    hands = Hands()
    assert hands.do(Pointer(420, 80)) == ShieldInput(45)
    assert hands.tap("first_down") == ShieldInput(180)
    assert hands.do(Stick(1, -1, 0)) == ShieldInput(270)
    assert hands.tap("second_up") == ShieldInput(0)
    assert hands.do(Stick(0, 0.7, 0.7)) == ShieldInput(135)
    assert hands.do(Pointer(220, 280)) == ShieldInput(225)


def test_mouse_jitter_does_not_capture_shield():
    hands = Hands()
    hands.do(Pointer(400, 180))
    hands.tap("first_left")
    assert hands.do(Pointer(401, 180)) == ShieldInput(270)
    assert hands.do(Pointer(405, 180)) == ShieldInput(90)


def test_stick_recentering_does_not_move_shield():
    assert Hands().do(Stick(0, 1, 0), Stick(0, -0.3, 0.2), Stick(0, 0, 0)) == ShieldInput(90)


def test_two_shields_have_separate_inputs():
    hands = Hands(2)
    assert hands.tap("second_left") == ShieldInput(None, 270)
    assert hands.hold("first_up", "first_right") == ShieldInput(45, 270)
    assert hands.do(Pointer(320, 300, "press")) == ShieldInput(45, 180)
    assert hands.do(Stick(0, -1, 0), Stick(1, 0, -1)) == ShieldInput(270, 0)


def test_slow_mouse_is_tracked_during_stick_input():
    hands = Hands(2)
    for x in range(320, 421):
        aim = hands.do(Stick(0, -1, 0), Pointer(x, 80))
    assert aim.first == 270
    assert aim.second == pytest.approx(45, abs=1)


def test_with_assist_every_device_steers_the_first_shield():
    assert Hands(2, assist=True).tap("second_right") == ShieldInput(90)
    assert Hands(1, assist=True).tap("second_right") == ShieldInput(90)


def test_gaining_a_shield_moves_neither():
    hands = Hands(1)
    hands.tap("first_left")
    hands.tap("second_right")
    hands.shields = 2
    assert hands.wait(1) == ShieldInput(90, None)


def test_losing_a_shield_does_not_move_the_other():
    hands = Hands(2)
    hands.tap("first_left")
    hands.tap("second_right")
    hands.shields = 1
    assert hands.wait(1) == ShieldInput(270)


def test_key_released_without_focus_is_cleared():
    hands = Hands()
    hands.hold("first_up")
    hands.controls.release_inputs()
    assert hands.tap("first_right") == ShieldInput(90)
