from collections.abc import Iterator

from orbkeeper.modes.trials.games.connect.rules import LEFT, Board, Cell, get_neighbor
from orbkeeper.modes.trials.simulation.microgame_bot import MicrogameBot, Steps


def _iterate_paths(board: Board, cell: Cell, side: int, clicks: dict[Cell, int]) -> Iterator[dict[Cell, int]]:
    """Yield each path to the cauldron, as the clicks that its pipes need."""
    if cell == board.drain:
        yield clicks
    elif cell in board.pipes and cell not in clicks:
        for exit_side in range(4):
            if (needed := board.pipes[cell].count_clicks_to({side, exit_side})) is not None:
                yield from _iterate_paths(
                    board, get_neighbor(cell, exit_side), (exit_side + 2) % 4, {**clicks, cell: needed}
                )


class Bot(MicrogameBot[Board]):
    def play(self) -> Steps:
        board = self.observation
        path = min(_iterate_paths(board, (0, board.inlet), LEFT, {}), key=lambda clicks: sum(clicks.values()))
        yield from self.wait_to_think(len(board.pipes) * self.random.uniform(0.1, 0.4))
        for cell, clicks in path.items():
            if clicks:
                yield from self.wait_to_think(self.random.uniform(0.8, 2.4))
                yield from self.move_pointer(*board.get_screen_position(cell))
                for _ in range(clicks):
                    yield from self.tap()
                if self.makes_mistake(3):
                    # One click too many, and round again.
                    yield from self.tap()
                    yield from self.wait_to_think(2)
                    for _ in range(3 if board.pipes[cell].bent else 1):
                        yield from self.tap()
