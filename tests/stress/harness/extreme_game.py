"""Takes the real game through the screens that show one kind of file, with bots at the controls."""

from collections.abc import Callable
from decimal import Decimal
from unittest.mock import patch

from orbkeeper.content.hot_reload import ContentChanged, ContentReloader
from orbkeeper.content.snapshot import ContentSnapshot
from orbkeeper.journey.schema import JourneyFile
from orbkeeper.modes.climb.schema import ClimbFile
from orbkeeper.modes.climb.simulation import bot as climb_bot
from orbkeeper.modes.defenders.round_file import RoundFile
from orbkeeper.modes.defenders.simulation.bot import Bot, Expert
from orbkeeper.modes.mine.schema import MineFile
from orbkeeper.modes.outpost.schema import OutpostFile
from orbkeeper.modes.trials.schema import TrialsFile
from orbkeeper.persistence.achievements import list_earnable_achievements
from orbkeeper.persistence.amounts import MAX_AMOUNT
from orbkeeper.persistence.save import OutpostSave, Record, Save, StructureSave
from orbkeeper.screens.launch_options import LaunchOptions
from orbkeeper.ui.actions import Pointer
from orbkeeper.upgrades.rules import Tree
from orbkeeper.upgrades.schema import TreeFile
from tests.stress.harness.extreme_cases import ROUND
from tests.support.game_driver import GameDriver


def visit(driver: GameDriver, snapshot: ContentSnapshot, file: str) -> None:
    """The content is reloaded under whatever screen the last visit left open."""
    with patch.object(ContentReloader, "drain_changes", lambda _: iter([ContentChanged(snapshot, ())])):
        driver.run_frames()
    assert driver.game.content.snapshot is snapshot
    _start(driver, Save(name="Bot"))
    _VISITS[file](driver, snapshot)
    Save.model_validate_json(driver.game.session.save.to_bytes())


def _start(driver: GameDriver, save: Save) -> None:
    save.journey.scenes = ["opening"]
    driver.game.session.replace_save(save, driver.game.content.snapshot)
    driver.game.navigator.open_home()
    driver.run_frames()


def _open_mode(driver: GameDriver, mode: str, launch: LaunchOptions | None = None) -> None:
    driver.game.navigator.open_mode(mode, launch)
    driver.run_frames()


def _play(driver: GameDriver, seconds: float, bot: Bot | None = None) -> None:
    """Until the result shows, if that is sooner."""
    for _ in range(round(seconds / 0.7)):
        if not driver.game.screens.top_screen.is_result:
            driver.advance_time(0.7, bot)


def _press_available_widgets(driver: GameDriver, *names: str) -> None:
    """Those that are there, and can be pressed."""
    for name in names:
        if (widget := driver.game.screens.top_screen.menu.widgets.get(name)) and widget.on_press:
            widget.on_press()
            driver.run_frames()


def _visit_round(driver: GameDriver, snapshot: ContentSnapshot) -> None:
    round = snapshot.get_all(RoundFile)[0]
    _press_available_widgets(driver, "Rounds", "Practise 1")
    _open_mode(driver, "defenders")
    _press_available_widgets(driver, "Start")
    _play(driver, 8, Expert())
    _open_mode(
        driver,
        "defenders",
        LaunchOptions(round_path=round.path, start_seconds=max(round.round.seconds - 3, Decimal(0))),
    )
    _play(driver, 1.4)


def _visit_mine(driver: GameDriver, snapshot: ContentSnapshot) -> None:
    for diamonds in (100, MAX_AMOUNT):
        _start(driver, Save(name="Bot", diamonds=diamonds, counters={"mine.mined": diamonds}, relics=["a"]))
        _open_mode(driver, "mine")
        if not snapshot.get(MineFile):
            return
        scene, diggings = driver.game.screens.scene, driver.game.session.save.mine
        _press_available_widgets(driver, "Buy Max")
        for name in list(scene.model.mine.wares)[:6]:
            scene.buy_item(name)
        scene.buy_frenzy()
        scene.model.mine.pass_time(min(scene.model.mine.ticks_to_gem or 0, 10**7), True)
        driver.hold_mine_key(0.6)
        scene.catch_gem()
        diggings.seen, diggings.paid_until = (diggings.seen or 0) - 10**7, diggings.paid_until - 10**7
        driver.game.toasts.clear()
        driver.run_frames(2, 0.2)
    _press_available_widgets(driver, "Achievements", "Back")
    scene.show_dig_confirmation()
    driver.run_frames()
    _press_available_widgets(driver, "Dig!")


def _visit_outpost(driver: GameDriver, snapshot: ContentSnapshot) -> None:
    if not (snapshot.get(OutpostFile) and snapshot.get(TreeFile)):
        _open_mode(driver, "outpost")
        return
    nodes = snapshot.require(TreeFile).nodes[:8]
    # In the way of the first night's waves.
    built = [
        StructureSave(id=node.id, x=x, y=y, health=1)
        for x, node in enumerate([node for node in nodes if node.structure] * 2, 13)
        for y in (6, 12)
    ]
    for night, seconds in ((len(snapshot.require(OutpostFile).nights) + 2, 0.7), (1, 7)):
        tree = Tree(
            snapshot.get(TreeFile),
            Save(name="Bot", diamonds=100, outpost=OutpostSave(night=night, built=built, scrap=0)),
        )
        tree.grant_nodes(node.id for node in nodes)
        driver.game.session.replace_save(tree.save, snapshot)
        _open_mode(driver, "outpost")
        driver.attach_outpost_bot()
        _play(driver, seconds)
    _open_mode(driver, "outpost")


def _visit_tree(driver: GameDriver, snapshot: ContentSnapshot) -> None:
    _visit_outpost(driver, snapshot)
    _start(driver, Save(name="Bot", nebulite=10**16))
    _press_available_widgets(driver, "Upgrade Tree")
    for node in snapshot.require(TreeFile).nodes[:6] if snapshot.get(TreeFile) else ():
        driver.game.screens.top_screen.activate_node(node.id)
        box = driver.game.screens.top_screen.menu.widgets[node.id].rect
        driver.game.queue_input(Pointer(box.x, box.y))
        driver.run_frames()


def _visit_climb(driver: GameDriver, snapshot: ContentSnapshot) -> None:
    _open_mode(driver, "climb")
    _press_available_widgets(driver, "Begin", "Next", "Climb!")
    for cliff in snapshot.require(ClimbFile).cliffs[:1] if snapshot.get(ClimbFile) else ():
        _open_mode(driver, "climb", LaunchOptions(level=cliff.id))
        driver.attach_climb_bot(climb_bot.Expert())
        _play(driver, 10)
        _open_mode(driver, "climb")
        _press_available_widgets(driver, "Scores")
        _open_mode(driver, "climb", LaunchOptions(level=cliff.id))


def _visit_trials(driver: GameDriver, snapshot: ContentSnapshot) -> None:
    _open_mode(driver, "trials")
    for stage in snapshot.require(TrialsFile).stages[:1] if snapshot.get(TrialsFile) else ():
        _press_available_widgets(driver, "Practice", "Back", "Endless")
        _open_mode(driver, "trials", LaunchOptions(level=stage.id))
        driver.attach_trials_bot("casual")
        run = driver.game.screens.scene.run
        for _ in range(24):
            if not run.played:
                driver.advance_time(0.9)


def _visit_achievements(driver: GameDriver, snapshot: ContentSnapshot) -> None:
    _press_available_widgets(driver, "Achievements")
    for fraction in (2, 1):
        driver.game.session.save.counters |= {
            each.counter_key: each.goal // fraction for each in list_earnable_achievements(snapshot)
        }
        driver.run_frames(2, 0.3)


def _visit_journey(driver: GameDriver, snapshot: ContentSnapshot) -> None:
    game = driver.game
    game.session.save.journey.scenes.clear()
    for chapter in snapshot.require(JourneyFile).chapters[:3] if snapshot.get(JourneyFile) else ():
        _read_on(driver)
        _press_available_widgets(driver, "Journey", "Back", "Next goal")
        for goal in chapter.goals:
            if goal.level:
                game.session.save.records.setdefault(goal.mode_id, {})[goal.level[1]] = Record(wins=1)
            else:
                game.session.save.raise_counter(
                    f"{goal.counter}.{goal.of}" if goal.of else goal.counter, goal.goal
                )
        driver.run_frames(2, 0.3)
    _read_on(driver)
    _press_available_widgets(driver, "Upgrade Tree")


def _read_on(driver: GameDriver) -> None:
    """Home, through any scenes and chapters' cards."""
    driver.game.navigator.open_home()
    for _ in range(6):
        if driver.screen_name != "HomeScene":
            driver.run_frames(2, 0.8)
            driver.press("ENTER")
    driver.run_frames()


_VISITS: dict[str, Callable[[GameDriver, ContentSnapshot], None]] = {
    ROUND: _visit_round,
    "mine": _visit_mine,
    "tree": _visit_tree,
    "outpost": _visit_outpost,
    "climb": _visit_climb,
    "trials": _visit_trials,
    "achievements": _visit_achievements,
    "journey": _visit_journey,
}
