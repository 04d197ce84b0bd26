"""The hero runs a hedge maze before its gate shuts."""

import math

from orbkeeper.modes.trials.games.escape.maze import Cell, Maze, generate_maze
from orbkeeper.modes.trials.simulation.microgame import Microgame, Setup

# The route takes at most this many beats, whatever the parameters.
MAX_ROUTE_BEATS = 11
# Beats between footfalls.
STEP_INTERVAL_BEATS = 0.5


class EscapeGame(Microgame[Maze]):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        target_length = min(self.get_int_parameter("route"), int(MAX_ROUTE_BEATS * self.parameters["speed"]))
        mazes = [
            generate_maze(self.random, self.get_int_parameter("columns"), self.get_int_parameter("rows"))
            for _ in range(6)
        ]
        # Of the starts with the target route length, take the farthest from the gate.
        self.maze, start = min(
            ((maze, cell) for maze in mazes for cell in maze.next_cells),
            key=lambda candidate: (
                abs(len(candidate[0].find_route(candidate[1])) - 1 - target_length),
                candidate[1][0],
            ),
        )
        # In cells. One of the two is always whole, since he keeps to the middle of the path.
        self.x, self.y = float(start[0]), float(start[1])
        self.heading: Cell = (0, 1)
        self.is_running = False
        self._horizontal_first = True

    @property
    def cell(self) -> Cell:
        return round(self.x), round(self.y)

    def update(self) -> None:
        if any(self.pressed_direction):
            self._horizontal_first = bool(self.pressed_direction[0])
        # With two keys down the newer leads, and the older carries him on until it can.
        directions = [
            direction for direction in ((self.input.move_x, 0), (0, self.input.move_y)) if any(direction)
        ]
        directions = directions if self._horizontal_first else directions[::-1]
        was_running = self.is_running
        remaining_distance = self.parameters["speed"] * self.dt
        self.is_running = False
        while remaining_distance > 1e-9 and (goal := self._find_next_cell(directions)):
            remaining_distance = self._move_toward(goal, remaining_distance)
            self.is_running = True
        x = 320 + 400 * (self.x / self.maze.columns - 0.5)
        if self.is_running and (self.beat % STEP_INTERVAL_BEATS < self.dt or not was_running):
            self.emit_cue("step", x, pitch=1 + 0.15 * (self.beat // STEP_INTERVAL_BEATS % 2))
        elif directions and not self.is_running and (was_running or any(self.pressed_direction)):
            self.emit_cue("rustle", x)
        if self.x > self.maze.columns - 0.45:
            self.win()

    def _find_next_cell(self, directions: list[Cell]) -> Cell | None:
        """Return the next cell to move to.

        A turn that is input slightly early or late still takes its opening.
        """
        ends = {(math.floor(self.x), math.floor(self.y)), (math.ceil(self.x), math.ceil(self.y))}
        for direction in directions:
            if len(ends) == 1:
                if self.maze.is_open(self.cell, direction):
                    return self.cell[0] + direction[0], self.cell[1] + direction[1]
                continue
            behind, ahead = sorted(ends, key=lambda end: end[0] * self.heading[0] + end[1] * self.heading[1])
            if direction == self.heading:
                return ahead
            if direction == (-self.heading[0], -self.heading[1]):
                return behind
            for end in (self.cell, ahead):
                if self.maze.is_open(end, direction):
                    return end
        return None

    def _move_toward(self, goal: Cell, max_distance: float) -> float:
        """Move toward `goal`, and return the unused part of `max_distance`."""
        distance = abs(goal[0] - self.x) + abs(goal[1] - self.y)
        self.heading = round((goal[0] - self.x) / distance), round((goal[1] - self.y) / distance)
        if distance <= max_distance + 1e-9:
            self.x, self.y = goal
        else:
            self.x, self.y = self.x + self.heading[0] * max_distance, self.y + self.heading[1] * max_distance
        return max_distance - distance

    def get_observation(self) -> Maze:
        return self.maze

    def get_player_state(self) -> tuple[float, ...]:
        return self.x, self.y
