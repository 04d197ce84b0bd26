"""The interface through which a screen opens screens outside its own package."""

from collections.abc import Callable
from typing import Literal, Protocol

from orbkeeper.journey.schema import Goal
from orbkeeper.persistence.profile import Profile
from orbkeeper.screens.launch_options import LaunchOptions
from orbkeeper.session.game_session import DEFAULT_NAME
from orbkeeper.simulation.replay import Replay

CutsceneName = Literal["opening", "ending"]


class Navigator(Protocol):
    def open_initial_screen(self) -> None:
        """Open the screen that the launch options request, or an error screen if the profile or the content
        is unavailable.
        """

    def open_home(self) -> None:
        """Replace the stack with the home screen."""

    def open_mode(self, mode_id: str, launch: LaunchOptions | None = None) -> None:
        """Replace the stack with the screen of the mode `mode_id` that `launch` selects."""

    def open_level_selection(self, mode_id: str) -> None:
        """Open the level list of the mode `mode_id` over the home screen."""

    def open_goal(self, goal: Goal) -> None:
        """Make `goal` the current goal, and open the screen on which its next step is played."""

    def open_upgrade_tree(self) -> None:
        """Push the upgrade tree, unless it is open or the content has none."""

    def open_settings(self) -> None:
        """Push the settings screen."""

    def open_achievements(self) -> None:
        """Push the list of achievements."""

    def push_replay(self, replay: Replay) -> None:
        """Push the replay scene of the mode of `replay`, or raise InvalidReplayError."""

    def play_cutscene(self, name: CutsceneName, on_complete: Callable[[], object]) -> None:
        """Play the cutscene `name`. When it ends or is skipped, mark it as seen and call `on_complete`."""

    def switch_profile(self, profile: Profile, name: str = DEFAULT_NAME) -> None:
        """Close the session and open `profile`. If it has no save yet, the player is named `name`."""

    def quit(self) -> None:
        """Close the game after the current update."""
