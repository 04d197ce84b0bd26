import math
from itertools import pairwise

from orbkeeper.modes.trials.games.escape.maze import DIRECTIONS, Cell, Maze
from orbkeeper.modes.trials.simulation.microgame_bot import MicrogameBot, Steps


class Bot(MicrogameBot[Maze]):
    def play(self) -> Steps:
        maze = self.observation
        yield from self.wait_to_think(len(maze.next_cells) * self.random.uniform(0.08, 0.2))
        route = maze.find_route((round(self.player_state[0]), round(self.player_state[1])))
        for cell, next_cell in pairwise(route):
            sides = [
                (cell[0] + direction[0], cell[1] + direction[1])
                for direction in DIRECTIONS
                if maze.is_open(cell, direction)
            ]
            if (dead_ends := [side for side in sides if side not in route]) and self.makes_mistake(4):
                yield from self._run_to_cell(cell, dead_ends[0])
                yield from self._pause(2)
                yield from self._run_to_cell(dead_ends[0], cell)
            if self.direction != (next_cell[0] - cell[0], next_cell[1] - cell[1]):
                yield from self._pause(self.random.uniform(0, 1))
            yield from self._run_to_cell(cell, next_cell)

    def _pause(self, steps: float) -> Steps:
        self.direction = 0, 0
        yield from self.wait_to_think(steps)

    def _run_to_cell(self, cell: Cell, target: Cell) -> Steps:
        self.direction = target[0] - cell[0], target[1] - cell[1]
        yield from self.wait_until(lambda: math.dist(self.player_state, target) < 0.2)
