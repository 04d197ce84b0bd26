"""Starts the game. Nothing here needs a display until it is called."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from orbkeeper.adapter.crash_handler import run_guarded
from orbkeeper.adapter.startup import open_window
from orbkeeper.persistence.save_library import SaveLibrary
from orbkeeper.screens.launch_options import LaunchOptions

if TYPE_CHECKING:
    from orbkeeper.app.window import GameWindow


def create_window(content_directory: Path, saves_directory: Path | None, launch: LaunchOptions) -> GameWindow:
    # Canonicalize the path, so that two paths to one round compare equal.
    if launch.round_path:
        launch = replace(launch, round_path=launch.round_path.parent.resolve() / launch.round_path.name)

    def construct_window() -> GameWindow:
        from orbkeeper.app.window import GameWindow

        return GameWindow(content_directory.resolve(), saves_directory, launch)

    return open_window(construct_window)


def run_game(content_directory: Path, saves_directory: Path | None, launch: LaunchOptions) -> None:
    run_guarded(
        "Orbkeeper",
        SaveLibrary(saves_directory, content_directory).log_directory,
        lambda: create_window(content_directory, saves_directory, launch),
    )
