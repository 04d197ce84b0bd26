"""A locked profile, the list of importable profiles, shield assist, and a paused puzzle."""

from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from orbkeeper.modes.defenders.round_file import RoundFile
from orbkeeper.persistence.save_library import SaveLibrary
from orbkeeper.registry import get_mode_progress
from orbkeeper.screens.launch_options import LaunchOptions
from orbkeeper.session.game_session import GameSession
from tests.support.game_driver import GameDriver, capture_screens


def take_screenshots(
    content: Path, saves: Path, size: tuple[int, int], text_size: int
) -> Iterator[tuple[str, Image.Image]]:
    library = SaveLibrary(saves, content)
    other_game = GameSession(get_mode_progress(), library, library.create_profile(), [], "Ada")
    yield from capture_screens(
        content, saves, size, text_size, LaunchOptions(), lambda driver: _capture_screens(driver, other_game)
    )


def _capture_screens(driver: GameDriver, other_game: GameSession) -> Iterator[str]:
    from orbkeeper.app.menus.profiles import ImportProfileScreen

    game = driver.game
    driver.advance_time(0.5)
    yield "in-use"
    game.screens.push_screen(ImportProfileScreen(game, [("my-old-rounds", other_game.profile)], lambda: None))
    driver.advance_time(0.5)
    yield "import"
    driver.click("Back")
    other_game.close()
    driver.advance_time(1)
    game.settings.assist = True
    game.navigator.open_mode(
        "defenders", LaunchOptions(round_path=game.content.snapshot.get_all(RoundFile)[1].path)
    )
    driver.advance_time(0.5)
    driver.press("ENTER")
    driver.advance_time(8.5)
    yield "assist"
    game.navigator.open_mode("trials", LaunchOptions(level="match"))
    while game.screens.scene.run.phase != "play":
        driver.advance_time(1)
    driver.press("P")
    driver.advance_time(0.5)
    yield "paused-puzzle"
