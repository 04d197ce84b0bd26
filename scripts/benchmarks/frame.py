"""A whole frame of each mode's busiest shipped scene, against one plain full-window sprite."""

import random
import tempfile
from collections.abc import Callable
from pathlib import Path

import numpy as np

from orbkeeper.content.loader import ContentLoader
from orbkeeper.modes.climb.simulation.bot import Expert
from orbkeeper.modes.defenders.round_file import RoundFile
from orbkeeper.modes.defenders.simulation.solver.witness import build_witness_replay
from orbkeeper.modes.outpost.field import SIDES, get_spawn_position
from orbkeeper.modes.trials.metadata import get_microgame_metadata
from orbkeeper.registry import get_content_types
from orbkeeper.screens.launch_options import LaunchOptions
from orbkeeper.ui.actions import Button
from orbkeeper.upgrades.schema import TreeFile
from scripts.benchmarks._content import CONTENT, create_advanced_save
from scripts.benchmarks._timing import Row, measure_milliseconds
from tests.support.game_driver import FRAME_SECONDS, GameDriver, ReplayBot

STRETCH = 600
CROWD = 200


def _find_busiest() -> tuple[RoundFile, int]:
    """The round and first tick of the ten seconds with the most on screen. A beam counts as four spells."""
    best = []
    for round in ContentLoader(get_content_types(), CONTENT).load().get_all(RoundFile):
        load = np.zeros(round.schedule.last_tick)
        for attack in round.schedule.attacks:
            load[max(attack.appears, 0) : attack.ends] += 4 if attack.kind == "beam" else 1
        sums = np.convolve(load[:-10], np.ones(STRETCH), "valid")
        best.append((sums.max(), int(sums.argmax()), round))
    _, tick, round = max(best, key=lambda item: item[0])
    return round, tick


def _measure_rows(driver: GameDriver, mode: str, scene: str, play: Callable[[int], None]) -> list[Row]:
    """Measure the frames. `play` supplies the inputs for a frame index."""
    import arcade

    window = driver.window
    sprites: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList()
    sprites.blend = False
    sprites.append(arcade.SpriteSolidColor(window.width, window.height, window.center_x, window.center_y))

    def draw_baseline_frame() -> None:
        window.ctx.screen.use(force=True)
        sprites.draw()
        arcade.Window.flip(window)
        window.ctx.finish()

    def run_game_frame() -> None:
        driver.run_frames()
        window.ctx.finish()

    frames: list[float] = []
    baseline = []
    # Interleave the runs, so that varying machine load affects both equally.
    for _ in range(STRETCH // 50):
        for _ in range(50):
            play(len(frames))
            frames.append(measure_milliseconds(run_game_frame))
        baseline += [measure_milliseconds(draw_baseline_frame) for _ in range(25)]
    median, slow = float(np.median(frames)), float(np.percentile(frames, 99))
    return [
        (f"{mode} frame ({scene}), median ms", median, float(np.median(baseline)), "<=", 2.5),
        (f"{mode} frame, 99th percentile against its median, ms", slow, median, "<=", 2),
    ]


def _measure_defenders(saves: Path) -> list[Row]:
    round, tick = _find_busiest()
    with GameDriver(CONTENT, saves, LaunchOptions("defenders", round.path)) as driver:
        replay = build_witness_replay(round.schedule)
        assert replay, "Shipped rounds are no-hit."
        player = ReplayBot(replay)
        driver.click("Start")
        driver.advance_time(tick / 60, player)
        rows = _measure_rows(
            driver,
            "Defenders",
            f"{round.round.name}, from {tick // 60} s",
            lambda _: driver.send_bot_input(player),
        )
        assert not driver.game.screens.scene.defence.hits, "The stretch must be measured in play."
    return rows


def _measure_home(saves: Path) -> list[Row]:
    """With the whole tree bought and a full Mine, at the mountain and then in the tree."""
    with GameDriver(CONTENT, create_advanced_save(saves), LaunchOptions()) as driver:
        snapshot, session = driver.game.content.snapshot, driver.game.session
        session.tree.grant_nodes([node.id for node in snapshot.require(TreeFile).nodes])
        driver.advance_time(1)
        while driver.screen_name != "HomeScene":
            driver.press("ESCAPE")
        rows = _measure_rows(driver, "Home", "the mountain, with its signs", lambda _: None)
        driver.press("U")
        assert driver.screen_name == "TreeScene"
        return rows + _measure_rows(driver, "Tree", "every node owned", lambda _: None)


def _measure_mine(saves: Path) -> list[Row]:
    with GameDriver(CONTENT, saves, LaunchOptions("mine")) as driver:
        driver.open_mine_after_bot("casual", 5400)
        while not (
            driver.game.screens.scene.model.mine.gem and driver.game.screens.scene.model.mine.can_frenzy
        ):
            driver.advance_time(1)
        driver.click("Buy Max")
        # Its button may be on another page.
        driver.game.screens.scene.buy_frenzy()

        def click_diamond(frame: int) -> None:
            if frame % 6 == 0:
                driver.game.queue_input(Button(True, action="mine"))
                driver.game.queue_input(Button(False, action="mine"))

        assert driver.game.screens.scene.model.mine.frenzy_left, "The stretch must be measured in a frenzy."
        return _measure_rows(driver, "Mine", "a full crew in a frenzy", click_diamond)


def _measure_outpost(saves: Path) -> list[Row]:
    with GameDriver(CONTENT, saves, LaunchOptions("outpost")) as driver:
        driver.open_outpost(10, "spire", "swarm", "thunder", "crystal-wall", scrap=900)
        driver.attach_outpost_bot()
        outpost = driver.game.screens.scene.outpost
        while outpost.tick < 15 * 60:
            driver.advance_time(1)
        kinds, chance = (
            [arrival.enemy for arrival in outpost.plan.arrivals if not arrival.enemy.boss],
            random.Random(0),
        )

        def replace_dead_creatures(frame: int) -> None:
            """The shipped nights never have so many at once, so the fallen are replaced."""
            while len(outpost.horde.creatures) < CROWD:
                outpost.horde.add(
                    chance.choice(kinds), get_spawn_position(chance.choice(SIDES), chance.random())
                )
            outpost.base.wreck.health = outpost.base.wreck.max_health

        for frame in range(6 * 60):
            replace_dead_creatures(frame)
            driver.advance_time(1 / 60)
        rows = _measure_rows(driver, "Outpost", f"{CROWD} creatures", replace_dead_creatures)
        assert outpost.phase == "night", "The stretch must be measured in play."
    return rows


def _measure_climb(saves: Path) -> list[Row]:
    with GameDriver(
        CONTENT, saves, LaunchOptions("climb", has_explicit_seed=True, level="endless")
    ) as driver:
        climb = driver.game.screens.scene.climb
        driver.attach_climb_bot(Expert())
        # At the last pace, rock density is too high for the expert to survive on dropped helmets.
        climb.helmets = 99
        while climb.progress < 1:
            driver.advance_time(1)
        rows = _measure_rows(driver, "Climb", "the endless cliff at its thickest", lambda _: None)
        assert not climb.outcome, "The stretch must be measured in play."
    return rows


def _measure_trials(saves: Path) -> list[Row]:
    """Each game is tried briefly at its hardest, and the slowest is then measured in full.

    So is each boss, whose busy stretches come too late for a brief try. The worst of them is given.
    """
    with GameDriver(CONTENT, saves, LaunchOptions("trials", has_explicit_seed=True)) as driver:

        def restart_if_finished(name: str) -> None:
            run = getattr(driver.game.screens.scene, "run", None)
            if not run or run.course.pool != [name] or run.outcome:
                driver.game.navigator.open_mode("trials", LaunchOptions(level=name, difficulty=3))
                driver.attach_trials_bot("expert")
            while driver.game.screens.scene.run.phase != "play":
                driver.window.game_view.on_update(FRAME_SECONDS)

        def run_frame() -> None:
            driver.run_frames()
            driver.window.ctx.finish()

        times: dict[str, list[float]] = {name: [] for name in get_microgame_metadata()}
        for fraction in (0.1, 0.4, 0.7):
            for name, metadata in get_microgame_metadata().items():
                restart_if_finished(name)
                driver.advance_time(metadata.beats * fraction * 0.4)
                restart_if_finished(name)
                times[name] += [measure_milliseconds(run_frame) for _ in range(8)]
        slowest = max(times, key=lambda name: float(np.median(times[name])))

        def measure_microgame(name: str) -> list[Row]:
            restart_if_finished(name)
            driver.advance_time(get_microgame_metadata()[name].boss_beats * 0.25)
            return _measure_rows(
                driver,
                "Trials",
                f"{get_microgame_metadata()[name].title}, the slowest",
                lambda _: restart_if_finished(name),
            )

        tried = [
            measure_microgame(name)
            for name, metadata in get_microgame_metadata().items()
            if metadata.boss_beats or name == slowest
        ]
        return [max(rows, key=lambda row: row[1] / row[2]) for rows in zip(*tried, strict=True)]


def run_benchmark() -> list[Row]:
    with tempfile.TemporaryDirectory() as saves:
        return [
            row
            for mode in (
                _measure_home,
                _measure_defenders,
                _measure_mine,
                _measure_outpost,
                _measure_climb,
                _measure_trials,
            )
            for row in mode(Path(saves, mode.__name__))
        ]
