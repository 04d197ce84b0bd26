"""The Trials' screens, in this process."""

import pytest

from orbkeeper.modes.mine.schema import MineFile
from orbkeeper.modes.trials.metadata import get_microgame_metadata
from orbkeeper.modes.trials.screens.timing import BEAT_SECONDS, TAP_COUNT
from orbkeeper.modes.trials.view.controls import Controls
from orbkeeper.ui.actions import Button, Pointer, Stick

TRIALS = """format: 1
lives: 2
tempo: {start: 150}
stages:
  - {id: cellar, name: Low, games: 1, tempo: 150, boss: range, pool: [grab]}
  - {id: library, name: High, games: 1, boss: tanks, pool: [forge]}
"""


@pytest.fixture
def content_root(content):
    (content / "trials.yaml").write_text(TRIALS)
    return content


def advance_until(driver, done):
    while not done():
        driver.window.game_view.on_update(0.05)
    driver.run_frames()


def advance_to_result(driver):
    advance_until(driver, lambda: driver.screen_name == "ResultScreen")
    return [text for _, _, text in driver.game.screens.top_screen.lines]


def test_a_boss_opens_the_next_stage_a_node_of_the_tree_and_practice(open_game):
    driver = open_game(mode="trials", has_explicit_seed=True)
    tree, node = driver.game.session.tree, driver.game.session.tree.spec.nodes_by_id["thunder"]
    tree.grant_nodes(node.requires)
    tree.save.nebulite = 10**6
    driver.click("Stage 2")
    assert (
        driver.screen_name == "TowerScene" and "Practice" not in driver.game.screens.top_screen.menu.widgets
    )
    assert not tree.buy(node)
    driver.click("Stage 1")
    driver.attach_trials_bot("expert")
    worth = round(100 * driver.game.content.snapshot.require(MineFile).bonuses.relic)
    assert advance_to_result(driver) == [
        "Low: you won 2 of 2 games.",
        f"A relic for a first win: +{worth}% in the Mine.",
        f"A relic for no misses: +{worth}% in the Mine.",
        f"A blueprint! {node.name} can now be bought in the tree.",
    ]
    driver = open_game(mode="trials")
    assert driver.game.screens.top_screen.menu.focus == "Stage 2" and driver.game.session.tree.buy(node)
    driver.click("Practice")
    assert driver.game.screens.top_screen.menu.widgets.keys() & get_microgame_metadata().keys() == {
        "grab",
        "range",
    }
    driver.click("grab")
    driver.attach_trials_bot("expert")
    advance_until(driver, lambda: driver.game.screens.scene.run.score == 2)
    driver.press("P")
    driver.click("Tower")
    assert [
        score_entry.points for score_entry in driver.game.session.save.scores["trials"]["practice-grab"]
    ] == [2]


def test_an_edit_restarts_the_game_on_screen_and_that_run_sets_no_record(open_game, content_root):
    driver = open_game(mode="trials", level="cellar")
    run = driver.game.screens.scene.run
    advance_until(driver, lambda: run.phase == "play")
    edit = "games: [{id: grab, numbers: [{id: teases, easy: 3, medium: 3, hard: 3}]}]"
    (content_root / "trials.yaml").write_text(TRIALS.replace("lives: 2", "lives: 1") + edit)
    driver.wait_until(lambda: run.game.parameters["teases"] == 3)
    assert run.phase == "command"
    assert "sets no record" in advance_to_result(driver)[-1] and not driver.game.session.save.records


def test_editor_launch_plays_one_game_at_one_difficulty_and_pause_stops_timer(open_game):
    driver = open_game(mode="trials", level="forge", difficulty=3)
    run = driver.game.screens.scene.run
    advance_until(driver, lambda: run.phase == "play")
    assert run.game.setup[:2] == ("forge", 3)
    driver.game.screens.scene.on_focus_lost()
    beat = run.beat
    driver.advance_time(2)
    assert (driver.screen_name, run.beat) == ("PauseScreen", beat)
    driver.click("Resume")
    assert "only being tried" in advance_to_result(driver)[-1]
    assert not [name for name in driver.game.session.save.counters if name.startswith("trials")]


def test_calibration_sets_latency_for_music_and_judging(open_game):
    driver = open_game(mode="trials")
    game = driver.game
    driver.click("Timing")
    for name, lates in (("Sound", [0.15]), ("Picture", [0.05]), ("Picture", [-0.15, 0.25, 0.1, 0.35])):
        driver.click(f"Measure {name}")
        start_time = game.screens.top_screen._start_time
        for tap in range(TAP_COUNT):
            game.queue_input(Button(True, "SPACE", "mine", "confirm"))
            driver.window.game_view.on_update(
                start_time + (tap + 1) * BEAT_SECONDS + lates[tap % len(lates)] - game.time
            )
        driver.run_frames()
    assert (game.settings.sound_delay, game.settings.picture_delay) == (150, 50)
    driver.click("Back", "Stage 1")
    followed, run = [], game.screens.scene.run
    game.audio.sync_music_to_beat = lambda *cue: followed.append(cue)
    advance_until(driver, lambda: run.phase == "play")
    _, beat, bpm, playing = followed[-1]
    assert (beat - run.beat, bpm, playing) == (pytest.approx(0.1 * 150 / 60 + 0.02, abs=0.025), 150, True)
    assert run.game.get_seconds_since(run.game.latency_adjusted_beat) == pytest.approx(0.05)


def test_sub_tick_tap_registers_and_keys_or_stick_move_pointer():
    controls, metadata = Controls(), get_microgame_metadata()["shoot"]
    for action in ("press", "release", "press", "release"):
        controls.handle_event(Pointer(100, 100, action))
    assert [controls.get_input(metadata).held for _ in range(5)] == [True, False, True, False, False]
    controls.handle_event(Button(True, action="first_right"))
    controls.handle_event(Stick(1, 0, 1))
    inputs = [controls.get_input(metadata) for _ in range(10)][-1]
    assert inputs.x == inputs.y > 150 and inputs[2:4] == (0, 0)
    # With a tank to drive, the left hand drives it.
    driven = controls.get_input(get_microgame_metadata()["tanks"])
    assert (driven.x, driven.move_x, driven.move_y) == (inputs.x, 1, 0) and driven.y > inputs.y


def test_boss_win_counts_immediately_and_endless_run_records_score_on_exit(open_game):
    driver = open_game(mode="trials", level="cellar")
    run = driver.game.screens.scene.run
    for _ in range(2):
        advance_until(driver, lambda: run.phase == "play")
        run.game.win()
        advance_until(driver, lambda: run.phase == "gag")
    driver = open_game(mode="trials")
    assert driver.game.session.save.tree.blueprints == ["cellar"]
    driver.click("Endless")
    driver.attach_trials_bot("expert")
    advance_until(driver, lambda: driver.game.screens.scene.run.score)
    assert open_game().game.session.save.scores["trials"]["endless"][0].points == 1


def test_pause_neither_buffers_presses_nor_releases_held_inputs(open_game):
    driver = open_game(mode="trials", level="leap", difficulty=1)
    run, send = driver.game.screens.scene.run, driver.game.queue_input
    advance_until(driver, lambda: run.phase == "play" and run.game.beat > 1)
    send(Button(True, "SPACE", "mine", "confirm"))
    driver.advance_time(0.1)
    driver.press("P", "P")
    for action in ("press", "release"):
        send(Pointer(300, 200, action))
    beat = run.beat
    advance_until(driver, lambda: run.beat > beat + 0.2)
    assert run.game.input.held and {cue.name for cue in run.game.cues} == {"wind"}


@pytest.mark.parametrize("game_id", ["match", "connect", "find"])
def test_timed_puzzle_is_hidden_from_focus_loss_to_the_end_of_the_countdown(open_game, game_id):
    images = []
    for seed in (1, 2):
        driver = open_game(mode="trials", level=game_id, difficulty=2, seed=seed, has_explicit_seed=True)
        run = driver.game.screens.scene.run
        advance_until(driver, lambda run=run: run.phase == "play" and run.game.beat > 1.5)
        driver.window.game_view.on_deactivate()
        driver.advance_time(0.5)
        paused_image = driver.take_screenshot().crop((160, 0, 640, 360))
        driver.press("P")
        countdown_image = driver.take_screenshot()
        driver.advance_time(1.3)
        images.append(
            [image.tobytes() for image in (paused_image, countdown_image, driver.take_screenshot())]
        )
    assert [first == second for first, second in zip(*images, strict=True)] == [True, True, False]


def test_speed_change_rescales_the_latency_of_the_current_game(open_game):
    driver = open_game(mode="trials", level="forge")
    driver.game.settings.picture_delay = 200
    run = driver.game.screens.scene.run
    advance_until(driver, lambda: run.phase == "play")
    driver.game.settings.game_speed = 50
    driver.run_frames()
    assert run.game.setup.latency == pytest.approx(0.1)
