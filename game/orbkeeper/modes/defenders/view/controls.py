"""Converts keyboard, mouse and stick events to each shield's target bearing."""

import math

from orbkeeper.modes.defenders.simulation.rules import ShieldInput
from orbkeeper.modes.defenders.view.art import CENTRE
from orbkeeper.simulation.bearings import offset_to_bearing
from orbkeeper.ui.actions import Button, InputEvent, Pointer, Stick

_HANDS = {"first": 0, "second": 1}
_DIRECTIONS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
# Two keys are never released on the same tick. A diagonal persists for this many ticks after one is released.
RELEASE_TICKS = 6
STICK_DEAD_ZONE = 0.5
# In world pixels: accidental mouse movement must not override the keys.
MOUSE_MOVE_THRESHOLD = 3


class Controls:
    """The left hand has WASD and the left stick; the right has the arrows, the mouse and the right stick."""

    def __init__(self) -> None:
        self._bearings: list[float | None] = [None, None]
        self._last_hand = 0
        self._held: list[list[str]] = [[], []]
        self._release_timers = [0, 0]
        # The mouse position when another device became active.
        self._mouse_anchor: tuple[float, float] | None = None
        # The current mouse position. A screen sets this if the mouse moved while another screen received its
        # events.
        self.mouse: tuple[float, float] | None = None
        # On the last tick: whether one hand had every shield, and the first shield's bearing.
        self._is_single_target: bool | None = None
        self._first_bearing: float | None = None
        self._moved_hands: set[int] = set()

    def handle_event(self, event: InputEvent) -> None:
        match event:
            case Button(down=down, action=str(action)) if action.partition("_")[0] in _HANDS:
                hand, _, direction = action.partition("_")
                self._handle_key(_HANDS[hand], direction, down)
            case Stick(side, x, y) if math.hypot(x, y) >= STICK_DEAD_ZONE:
                # A held stick reports continuously, and must not keep a slow mouse from reaching the
                # threshold.
                self._mouse_anchor = self._mouse_anchor or self.mouse
                self._set_target(side, x, y)
            case Pointer(x, y, pointer_action):
                self.mouse = (x, y)
                is_mouse_active = (
                    pointer_action == "press"
                    or not self._mouse_anchor
                    or math.dist(self._mouse_anchor, (x, y)) >= MOUSE_MOVE_THRESHOLD
                )
                if is_mouse_active and math.dist(CENTRE, (x, y)) >= MOUSE_MOVE_THRESHOLD:
                    self._mouse_anchor = None
                    self._set_target(1, x - CENTRE[0], y - CENTRE[1])

    def clear_targets(self) -> None:
        """Clear both targets for a new run, so that the shields stay still until the next input."""
        self._bearings = [None, None]
        self._first_bearing = None

    def release_inputs(self) -> None:
        """Clear the held keys, whose release events may go to another screen or window."""
        self._held = [[], []]

    def compute_input(self, shield_count: int, assist: bool) -> ShieldInput:
        """Return the player's input for one tick. With `assist`, every device steers the first shield."""
        for hand in (0, 1):
            self._release_timers[hand] -= 1
            if self._release_timers[hand] == 0 and self._held[hand]:
                self._apply_held_keys(hand)
        is_single_target = shield_count == 1 or assist
        if is_single_target != self._is_single_target:
            self._reassign_hands()
        self._is_single_target, self._first_bearing = (
            is_single_target,
            self._bearings[self._last_hand if is_single_target else 0],
        )
        self._moved_hands.clear()
        return (
            ShieldInput(self._first_bearing)
            if is_single_target
            else ShieldInput(self._first_bearing, self._bearings[1])
        )

    def _reassign_hands(self) -> None:
        """Discard stale targets after the mapping from hands to shields changes."""
        for hand, bearing in enumerate((self._first_bearing, None)):
            if hand not in self._moved_hands:
                self._bearings[hand] = bearing
        if not self._moved_hands:
            self._last_hand = 0

    def _handle_key(self, hand: int, direction: str, down: bool) -> None:
        self._held[hand] = [
            held_direction for held_direction in self._held[hand] if held_direction != direction
        ]
        if down:
            self._held[hand].append(direction)
        self._release_timers[hand] = 0 if down else RELEASE_TICKS
        if down:
            self._mouse_anchor = self.mouse
            self._apply_held_keys(hand)

    def _apply_held_keys(self, hand: int) -> None:
        x = y = 0
        # Of two opposite keys, the later wins.
        for direction in self._held[hand]:
            x, y = _DIRECTIONS[direction][0] or x, _DIRECTIONS[direction][1] or y
        self._set_target(hand, x, y)

    def _set_target(self, hand: int, x: float, y: float) -> None:
        # Rounded as a replay stores it.
        self._bearings[hand] = round(offset_to_bearing(x, y), 1) % 360
        self._last_hand = hand
        self._moved_hands.add(hand)
