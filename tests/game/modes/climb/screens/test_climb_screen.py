"""Mountain Climb's screens, in this process."""

import json

import pytest
from click.testing import CliRunner

from orbkeeper.cli import main
from orbkeeper.modes.climb import face
from orbkeeper.modes.climb.simulation.bot import Expert
from orbkeeper.modes.climb.simulation.replay import Recording
from orbkeeper.modes.mine.schema import MineFile
from orbkeeper.persistence import scores
from orbkeeper.persistence.save import Save, Score
from orbkeeper.screens import scoreboard
from orbkeeper.screens.launch_options import LaunchOptions
from orbkeeper.ui import theme
from orbkeeper.ui.actions import Button, Pointer, Stick, Typed
from tests.support.climb_builders import drop_rock

CLIMB = """format: 1
goat: {chance: 0}
rocks: [{id: r, name: R, size: 11}]
cliffs:
  - {id: low, name: Low, dodge: 1, aimed: 1, together: 1, ledge_every: 0, helmet_every: 0}
  - {id: high, name: High, intro: "Onward, {name}.", dodge: 30}
"""
OUTPOST = """format: 1
extractors:
  fissures: [{id: a, name: A, at: [5, 5], cost: 0}, {id: b, name: B, at: [7, 5], cost: 9, opened_by: low}]
enemies: [{id: imp, name: Imp, health: 7, speed: 200, damage: 5}]
nights: [{name: One, seconds: 2, waves: []}]
"""


@pytest.fixture
def content_root(content):
    (content / "climb.yaml").write_text(CLIMB)
    (content / "outpost.yaml").write_text(OUTPOST)
    return content


def finish_climb(driver, bot=None):
    if bot:
        driver.attach_climb_bot(bot)
    while not driver.game.screens.scene.climb.outcome:
        driver.advance_time(1)
    driver.press("ENTER")
    driver.advance_time(0.4)
    assert driver.screen_name == "ResultScreen"
    return driver.game.screens.top_screen


def test_reaching_summit_unlocks_cliff_and_fissure(open_game, tmp_path):
    driver = open_game(mode="outpost")
    assert len(driver.game.screens.scene.outpost.base.fissures) == 1
    driver.game.navigator.open_mode("climb")
    driver.run_frames()
    assert "Cliff low" not in driver.game.screens.top_screen.menu.widgets
    driver.click("Change name")
    driver.game.queue_input(Typed(name := "{0} 山田 Łucja محمد"))
    driver.press("ENTER")
    driver.click("Begin", "Next", "Climb!")
    result = finish_climb(driver, Expert())
    assert result.headline == f"You made it, Player{name}!"
    worth = round(200 * driver.game.content.snapshot.require(MineFile).bonuses.relic)
    assert (
        result.details
        == f"Relics for a first win and no hits: +{worth}% in the Mine. B has opened at the Outpost."
    )
    driver.click("Next cliff")
    assert driver.screen_name == "CliffScreen"
    driver.game.navigator.open_mode("outpost")
    assert len(driver.game.screens.scene.outpost.base.fissures) == 2

    driver = open_game(mode="climb")
    assert driver.game.session.save.scores["climb"]["low"] == [
        Score(name=f"Player{name}", points=5, won=True)
    ]
    assert driver.game.screens.top_screen.menu.focus == "Cliff high"
    driver.click("Cliff low")
    assert driver.screen_name == "PlayScene"
    [replay] = driver.game.session.replays.list_paths()
    output = json.loads(CliRunner().invoke(main, ["replay", str(replay), "--json"]).stdout)
    assert (output["mode"], output["outcome"], output["hits"], output["diverged"]) == (
        "climb",
        "won",
        0,
        False,
    )


def test_each_device_controls_climber_and_pause_freezes_state(open_game):
    driver = open_game(mode="climb", level="high")
    climb, send = driver.game.screens.scene.climb, driver.game.queue_input
    for events, x in [
        ([Button(True, action="first_left")], 280),
        ([Button(True, action="second_right")], 320),
        ([Button(False, action="second_right"), Button(False, action="first_left"), Stick(0, 0.375, 0)], 340),
        ([Stick(0, 0.1, 0), Pointer(300, 50), Pointer(302, 50)], 340),
        ([Pointer(333, 50)], 333),
    ]:
        for event in events:
            send(event)
        driver.advance_time(10 / 60)
        assert climb.x == pytest.approx(x, abs=4.01)
    driver.game.screens.scene.on_focus_lost()
    tick = climb.tick
    driver.advance_time(1)
    driver.press("P")
    driver.advance_time(1)
    assert climb.tick == tick and driver.screen_name == "PlayScene"
    driver.advance_time(0.5)
    assert climb.tick > tick


def test_starting_helmet_and_reduced_speed_flag_score(open_game):
    driver = open_game(mode="climb", level="low")
    session = driver.game.session
    session.tree.grant_nodes(["hard-hat"])
    session.on_tree_changed()
    driver.game.settings.game_speed = 90
    driver.press("R")
    assert driver.game.screens.scene.climb.helmets == 1
    assert finish_climb(driver).result.score == Score(
        name="Player", points=-10, won=False, speed=90, assisted=True
    )


def test_edit_applies_immediately_and_climb_has_replay_but_no_score(open_game, content_root):
    driver = open_game(mode="climb", level="low")
    climb = driver.game.screens.scene.climb
    driver.advance_time(0.5)
    (content_root / "climb.yaml").write_text(CLIMB + "points: {hit: 70}\n")
    driver.wait_until(lambda: climb.spec.points.hit == 70)
    result = finish_climb(driver)
    assert climb.score == -70 and "changed" in result.details and not driver.game.session.save.scores
    driver.click("Replay")
    driver.advance_time(4)
    assert (
        driver.game.screens.top_screen.climb.score == -70
        and not driver.game.screens.top_screen.playback.diverged
    )


def test_long_seek_spans_frames_and_matches_playback(open_game):
    driver = open_game(mode="climb", level="high")
    spec = driver.game.screens.scene.spec
    recording, bot, checksums = Recording(spec, spec.find_cliff("high"), 1, helmets=9), Expert(), {}
    for _ in range(540):
        recording.step(bot.compute_input(recording.climb))
        checksums[recording.climb.tick] = recording.climb.compute_checksum()
    driver.game.navigator.open_mode("climb", LaunchOptions(replay=recording.build_replay()))
    driver.press("P")
    watch = driver.game.screens.top_screen
    for second in (8, 6):
        watch.seek(second)
        driver.run_frames()
        assert watch.climb.tick < 3 * 60 and watch.position_seconds == second
        driver.advance_time(0.1)
        assert (watch.climb.tick, watch.climb.compute_checksum()) == (second * 60, checksums[second * 60])


def test_a_locked_cliff_can_be_tried_but_sets_no_score(open_game):
    driver = open_game(mode="climb", level="high")
    drop_rock(driver.game.screens.scene.climb, face.MIDDLE)
    assert "not open" in finish_climb(driver).details and not driver.game.session.save.records


def test_a_table_keeps_the_best_eight_and_follows_a_new_id():
    save = Save(name="A")
    ranks = [
        scores.add_high_score(save, "climb", ["old"], Score(name=str(n), points=n % 5, won=False))
        for n in range(11)
    ]
    assert ranks == [0, 0, 0, 0, 0, 5, 4, 3, 2, 1, None]
    assert scores.add_high_score(save, "climb", ["new", "old"], Score(name="best", points=9, won=True)) == 0
    assert [score_entry.name for score_entry in scores.get_high_scores(save, "climb", ["new"])] == [
        "best",
        *"4938271",
    ]


def test_endless_climb_records_score_on_exit(open_game, content_root):
    (content_root / "climb.yaml").write_text(CLIMB.replace("dodge: 1,", "endless: true,"))
    driver = open_game(mode="climb", level="low")
    driver.attach_climb_bot(Expert())
    while not driver.game.screens.scene.climb.dodged:
        driver.advance_time(0.5)
    driver.press("P")
    driver.click("Cliffs")
    assert [score_entry.points for score_entry in driver.game.session.save.scores["climb"]["low"]] == [5]


def test_lost_climb_shows_a_defeat_and_no_podium(open_game, monkeypatch):
    poses = []
    monkeypatch.setattr(
        scoreboard, "draw_standing_sprite", lambda ui, sheet, *args: poses.append((sheet, args[3:]))
    )
    result = finish_climb(open_game(mode="climb", level="low", has_explicit_seed=True))
    assert not result.result.score.won and result.result.rank == 0
    assert set(poses) == {(theme.HERO, (theme.HeroPose.FLINCH,))}


def test_result_names_every_achievement_of_the_climb_at_once(open_game):
    driver = open_game(mode="climb", level="low", has_explicit_seed=True)
    finish_climb(driver, Expert())
    toasts = driver.game.toasts
    assert "Room with a View" in toasts.current.text and "Sure-Footed" in toasts.current.text
    assert not toasts.queue
