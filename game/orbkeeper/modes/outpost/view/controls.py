"""Converts keyboard, mouse and gamepad events to one tick's `OutpostInput`."""

import math
from collections import deque

from orbkeeper.modes.outpost import field
from orbkeeper.modes.outpost.simulation import building
from orbkeeper.modes.outpost.simulation.rules import Outpost
from orbkeeper.modes.outpost.simulation.state import OutpostInput, Tool
from orbkeeper.ui.actions import Button, InputEvent, Pointer, Scroll, Stick

TOOLS: tuple[Tool, ...] = ("melee", "ranged", "hammer")
DEAD_ZONE = 0.25
# Pixels from the hero to the aim of a stick pushed right over, with a weapon and with the hammer.
_STICK_REACH = 130
_HAMMER_REACH = 48
_DIRECTIONS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
_PAD_ACTIONS = {
    "a": "use",
    "righttrigger": "use",
    "lefttrigger": "remove",
    "x": "build",
    "leftshoulder": "last",
    "rightshoulder": "next",
}


class Controls:
    def __init__(self) -> None:
        self.tool: Tool = "hammer"
        self.build: str | None = None
        self.aim: tuple[float, float] = (field.HOME[0], field.HOME[1] + 2 * field.TILE)
        self._held: set[str] = set()
        # Pressed since the last tick, so that a click shorter than a tick is not lost.
        self._tapped: set[str] = set()
        self._stick = (0.0, 0.0)
        # The aim relative to the hero, while a stick or the arrow keys control it.
        self._aim_offset: tuple[float, float] | None = None
        # The tiles that the hammer was dragged over by day, each with whether it removes. One is processed
        # per tick.
        self._drag_queue: deque[tuple[field.Cell, bool]] = deque(maxlen=200)
        self._night_requested = False

    @property
    def is_relative_aim(self) -> bool:
        """Whether keys or a stick control the aim, rather than the mouse."""
        return self._aim_offset is not None

    def release_inputs(self) -> None:
        self._held.clear()
        self._tapped.clear()
        self._drag_queue.clear()
        self._stick = (0.0, 0.0)

    def request_night(self) -> None:
        self._night_requested = True

    def handle_event(self, event: InputEvent, outpost: Outpost) -> None:
        match event:
            case Pointer(x, y, pointer_action):
                if self.tool == "hammer" and outpost.phase == "day" and self._held & {"use", "remove"}:
                    self._queue_drag(field.get_cell(*self.aim), field.get_cell(x, y))
                self.aim = (x, y)
                self._aim_offset = None
                if pointer_action != "move":
                    self._handle_action("use", pointer_action == "press", outpost)
            case Stick(side, x, y):
                is_tilted = math.hypot(x, y) >= DEAD_ZONE
                if not side:
                    self._stick = (x, y) if is_tilted else (0.0, 0.0)
                elif is_tilted:
                    self._aim_offset = x, y
            case Scroll(rows):
                self.cycle_structure(outpost, rows)
            case Button(down=down, pad=str(pad)):
                self._handle_action(_PAD_ACTIONS.get(pad, ""), down, outpost)
            case Button(down=down, action=str(action)):
                self._handle_action("use" if action == "mine" else action, down, outpost)

    def _queue_drag(self, start: field.Cell, end: field.Cell) -> None:
        """Queue the tiles from `start` to `end` without diagonal steps, so that a fast drag leaves no gap in
        a wall.
        """
        (x, y) = start
        removes = "remove" in self._held
        if start != end and not self._drag_queue:
            self._drag_queue.append((start, removes))
        while (x, y) != end:
            if abs(end[0] - x) >= abs(end[1] - y):
                x += 1 if end[0] > x else -1
            else:
                y += 1 if end[1] > y else -1
            self._drag_queue.append(((x, y), removes))

    def _handle_action(self, action: str, down: bool, outpost: Outpost) -> None:
        if not down:
            self._held.discard(action)
            return
        self._held.add(action)
        self._tapped.add(action)
        if action == "build":
            self.cycle_structure(outpost, 1)
        step = {"next": 1, "last": -1}.get(action, 0)
        self.tool = next(
            (tool for tool in TOOLS if tool == action), TOOLS[(TOOLS.index(self.tool) + step) % 3]
        )

    def cycle_structure(self, outpost: Outpost, step: int) -> None:
        """Equip the hammer, or if it is equipped, move the structure selection by `step`."""
        choices = outpost.loadout.structures
        selected = building.get_selected_structure(outpost, self.build)
        if selected and self.tool == "hammer":
            self.build = choices[(choices.index(selected) + step) % len(choices)].id
        self.tool = "hammer"

    def _get_direction(self, hand: str) -> tuple[float, float]:
        directions = [direction for name, direction in _DIRECTIONS.items() if f"{hand}_{name}" in self._held]
        return sum(x for x, _ in directions), sum(y for _, y in directions)

    def get_input(self, outpost: Outpost) -> OutpostInput:
        keys = self._get_direction("first")
        arrows = self._get_direction("second")
        body = outpost.hero.body
        if any(arrows):
            self._aim_offset = arrows[0] * 0.6, arrows[1] * 0.6
        if self._aim_offset:
            reach = _HAMMER_REACH if self.tool == "hammer" else _STICK_REACH
            self.aim = body.x + self._aim_offset[0] * reach, body.y + self._aim_offset[1] * reach
        move = keys if any(keys) else self._stick
        if self._drag_queue:
            cell, removes = self._drag_queue.popleft()
            self._tapped.clear()
            return OutpostInput(move, field.get_cell_center(cell), "hammer", not removes, removes, self.build)
        active_actions = self._held | self._tapped
        start_night = self._night_requested
        # A tap in the tool's cooldown waits for its end.
        if outpost.clock + 1 >= outpost.hero.ready_at or outpost.hero.ready_at - outpost.clock > 10:
            self._tapped.clear()
        self._night_requested = False
        return OutpostInput(
            move,
            self.aim,
            self.tool,
            "use" in active_actions,
            "remove" in active_actions,
            self.build,
            start_night,
        )
