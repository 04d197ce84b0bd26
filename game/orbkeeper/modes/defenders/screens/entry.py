"""Entry points of Crystal Defenders."""

from fractions import Fraction

from orbkeeper.modes.defenders.round_file import RoundFile, find_round
from orbkeeper.modes.defenders.screens.play import PlayScene, find_next_round_to_win
from orbkeeper.modes.defenders.screens.replay_scene import WatchScene
from orbkeeper.screens.context import GameContext
from orbkeeper.screens.launch_options import LaunchOptions
from orbkeeper.simulation.clock import seconds_to_tick

__all__ = ["WatchScene", "enter"]


def enter(game: GameContext, launch: LaunchOptions) -> None:
    selected_round = find_round(game.content.snapshot, launch.round_path) if launch.round_path else None
    if launch.replay:
        game.screens.replace_screens(WatchScene(game, launch.replay, selected_round))
    elif launch.start_seconds is None:
        PlayScene(game, selected_round or find_next_round_to_win(game)).show_with_intro()
    else:
        # Rounded first, so that a tick written as a decimal is that tick and not the next.
        tick = seconds_to_tick(Fraction(round(launch.start_seconds * 60, 3)) / 60)
        game.screens.replace_screens(
            PlayScene(game, selected_round or game.content.snapshot.get_all(RoundFile)[0], tick)
        )
