"""A save with everything unlocked, routes to the main screens, and progress comparisons."""

import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from orbkeeper.content.directories import GAME_CONTENT
from orbkeeper.content.snapshot import ContentSnapshot
from orbkeeper.journey.schema import JourneyFile
from orbkeeper.modes.climb.progress import BRIEFED
from orbkeeper.modes.climb.schema import ClimbFile
from orbkeeper.modes.defenders.round_file import list_rounds
from orbkeeper.modes.mine.schema import MineFile
from orbkeeper.modes.mine.simulation.wares import iterate_wares
from orbkeeper.modes.outpost.schema import OutpostFile
from orbkeeper.modes.trials.metadata import get_microgame_metadata
from orbkeeper.modes.trials.progress import SEEN_COUNTER
from orbkeeper.modes.trials.schema import TrialsFile
from orbkeeper.persistence import records
from orbkeeper.persistence.achievements import list_earnable_achievements
from orbkeeper.persistence.rewards import LevelReport
from orbkeeper.persistence.save import Save, Score, StructureSave
from orbkeeper.screens.launch_options import LaunchOptions
from orbkeeper.upgrades.rules import Tree
from orbkeeper.upgrades.schema import TreeFile
from tests.support.game_driver import GameDriver

if TYPE_CHECKING:
    from tests.support.editor_driver import EditorDriver


class NonRenderingGameDriver(GameDriver):
    is_rendering = False


def open_editor(content: Path, file: Path | None = None) -> EditorDriver:
    from tests.support.editor_driver import EditorDriver

    return type("Unpainted", (EditorDriver,), {"is_rendering": False})(content, file)  # type: ignore[no-any-return]


@contextmanager
def copy_shipped_content() -> Iterator[Path]:
    """Yield a copy of the shipped content, inside a temporary directory that can also hold saves."""
    with tempfile.TemporaryDirectory() as temp_directory:
        yield Path(shutil.copytree(GAME_CONTENT, Path(temp_directory, "content"))).resolve()


def create_complete_save(snapshot: ContentSnapshot) -> Save:
    """Create a save that references every id in `snapshot`."""
    mine, tree, outpost, journey = (
        snapshot.get(MineFile),
        snapshot.get(TreeFile),
        snapshot.get(OutpostFile),
        snapshot.get(JourneyFile),
    )
    assert mine and tree and outpost and journey and snapshot.get(ClimbFile) and snapshot.get(TrialsFile)
    save = Save(name="Ada", diamonds=10**9, nebulite=500, counters={"mine.mined": 10**10})
    save.counters |= dict.fromkeys(
        [BRIEFED, *(f"{SEEN_COUNTER}.{name}" for name in get_microgame_metadata())], 1
    )
    save.mine.owned, save.mine.told = {ware.id: 3 for ware in iterate_wares(mine)}, 10**10
    Tree(tree, save).grant_nodes(tree.nodes_by_id)
    structures = [node.id for node in tree.nodes if node.structure]
    save.outpost.built = [StructureSave(id=id, x=x, y=4, health=1) for x, id in enumerate(structures, 11)]
    save.outpost.extractors = {fissure.id: 1 for fissure in outpost.extractors.fissures}
    save.outpost.night, save.outpost.scrap = 5, 100
    levels: dict[str, Any] = {"defenders": list_rounds(snapshot), "climb": snapshot.require(ClimbFile).cliffs}
    for mode, each_level in (levels | {"trials": snapshot.require(TrialsFile).stages}).items():
        for level in each_level:
            records.record_level(save, LevelReport(mode, level.ids, won=True, hits=0, seconds=9))
            save.scores.setdefault(mode, {})[level.id] = [Score(name="Ada", points=9, won=True)]
    save.achievements = [each.id for each in list_earnable_achievements(snapshot)]
    save.journey.goals = [goal.id for chapter in journey.chapters for goal in chapter.goals]
    save.journey.chapters = [chapter.id for chapter in journey.chapters]
    save.journey.told, save.journey.scenes = list(save.journey.chapters), ["opening", "ending"]
    return save


def activate_save(driver: GameDriver, save: Save) -> None:
    driver.game.navigator.open_home()
    driver.game.session.replace_save(save, driver.game.content.snapshot)
    driver.game.navigator.open_home()
    driver.run_frames()


def open_mode(driver: GameDriver, mode: str | None, *presses: str, **launch: Any) -> None:
    """Open `mode`, or the home screen if it is None, and press those of `presses` that exist."""
    driver.game.navigator.open_mode(
        mode, LaunchOptions(**launch)
    ) if mode else driver.game.navigator.open_home()
    driver.run_frames()
    for name in presses:
        if (widget := driver.game.screens.top_screen.menu.widgets.get(name)) and widget.on_press:
            widget.on_press()
            driver.run_frames()


GAMEPLAY_ROUTES: dict[str, Callable[[GameDriver], None]] = {
    "defenders": lambda driver: open_mode(driver, "defenders", "Start"),
    "night": lambda driver: open_mode(driver, "outpost", "Start night"),
    "climb": lambda driver: open_mode(driver, "climb", level="endless"),
    "trials": lambda driver: open_mode(driver, "trials", level="tanks"),
}
SCREEN_ROUTES: dict[str, Callable[[GameDriver], None]] = GAMEPLAY_ROUTES | {
    "mine": lambda driver: open_mode(driver, "mine", "Buy Max"),
    "dig": lambda driver: open_mode(driver, "mine", "Dig Deeper"),
    "day": lambda driver: open_mode(driver, "outpost"),
    "tree": lambda driver: open_mode(driver, None, "Upgrade Tree"),
    "cliffs": lambda driver: open_mode(driver, "climb", "Scores"),
    "tower": lambda driver: open_mode(driver, "trials", "Practice"),
    "rounds": lambda driver: open_mode(driver, None, "Rounds"),
    "journey": lambda driver: open_mode(driver, None, "Journey"),
    "gallery": lambda driver: open_mode(driver, None, "Achievements"),
    "profiles": lambda driver: open_mode(driver, None, "Profiles"),
    "keys": lambda driver: open_mode(driver, None, "Settings", "Keys"),
}


def visit_all_screens(driver: GameDriver, seconds: float = 0.1) -> None:
    for go in SCREEN_ROUTES.values():
        go(driver)
        driver.advance_time(seconds)


def visit_all_tabs(driver: EditorDriver) -> None:
    workspace = driver.editor.workspace
    for file in [*workspace.rounds[:1], *workspace.root_files.values()]:
        driver.editor.open(file)
        driver.run_frames(2)


def get_messages(driver: GameDriver) -> str:
    """Return the game's pending notifications and content diagnostics."""
    driver.run_frames(delta_time=0)
    game = driver.game
    return "\n".join([*(each.text for each in game.notifications.queue), *map(str, game.content.diagnostics)])


def get_stable_progress(save: Save) -> dict[str, Any]:
    """Return the parts of `save` that elapsed time does not change."""
    kept = save.model_dump(include={"relics", "achievements", "tree", "journey"})
    built = sorted((each.id, each.x, each.y) for each in save.outpost.built)
    wins = {(mode, id) for mode, levels in save.records.items() for id in levels if levels[id].wins}
    camp = {"built": built, "extractors": set(save.outpost.extractors), "scrap": save.outpost.scrap}
    return (
        kept
        | camp
        | {
            "nebulite": save.nebulite - save.counters.get("outpost.nebulite", 0),
            "owned": dict(save.mine.owned),
            "wins": wins,
        }
    )


def assert_progress_unchanged(before: dict[str, Any], save: Save) -> None:
    changed = {
        key: (before[key], now) for key, now in get_stable_progress(save).items() if now != before[key]
    }
    assert not changed, f"Changed: {changed}"
