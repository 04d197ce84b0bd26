"""What the game does with each kind of change to its content."""

import os
from decimal import Decimal

import numpy as np
import pytest
from PIL import Image

from orbkeeper.modes.defenders.round_file import RoundFile
from orbkeeper.system import ipc
from tests.support.defenders_builders import build_round_yaml, build_spell_row, write_rounds

ROUND = build_round_yaml(build_spell_row(1, "N"), name="One")
WIDE = build_round_yaml(build_spell_row(1, "N"), name="One", arc=180)


def apply_and_wait(driver, change):
    """Apply a change and wait until it is reloaded."""
    before = driver.game.content.snapshot
    change()
    driver.wait_until(lambda: driver.game.content.snapshot is not before, 90)


def save(driver, **rounds):
    apply_and_wait(driver, lambda: write_rounds(driver.game.content.directory, **rounds))


def get_notices(driver):
    return [notice.text for notice in driver.game.notifications.queue]


def get_no_record_reason(driver):
    driver.advance_time(7)
    reason = driver.game.screens.top_screen.result.no_record_reason
    assert bool(driver.game.session.save.records) == (reason is None)
    return reason


@pytest.fixture
def round_driver(open_game):
    driver = open_game(mode="defenders")
    driver.press("ENTER")
    return driver


def test_a_run_whose_round_changed_sets_no_record_but_the_next_one_does(round_driver):
    save(round_driver, a=WIDE)
    save(round_driver, a=ROUND)
    assert get_no_record_reason(round_driver) == "The round changed during this run, so it sets no record."
    round_driver.press("R")
    assert get_no_record_reason(round_driver) is None


def test_comment_renumbering_and_other_round_edits_keep_record_eligibility(round_driver, content_root):
    save(round_driver, a="# A note\n" + ROUND)
    save(round_driver, c=WIDE)
    apply_and_wait(
        round_driver, lambda: (content_root / "rounds/a.yaml").rename(content_root / "rounds/01-a.yaml")
    )
    assert get_no_record_reason(round_driver) is None


def test_a_run_follows_its_round_when_two_files_trade_names(open_game, content_root):
    one, other = ROUND + "id: one\n", build_round_yaml(build_spell_row(1, "S"), name="Other", id="other")
    write_rounds(content_root, a=one, b=other)
    driver = open_game(mode="defenders", start_seconds=Decimal(0))
    write_rounds(content_root, a=other, b=one)
    driver.wait_until(lambda: driver.game.content.snapshot.get_all(RoundFile)[1].round.id == "one", 90)
    assert (driver.game.screens.scene.heading, driver.game.screens.scene.round.round.name) == (
        "Round 2",
        "One",
    )
    assert get_no_record_reason(driver) is None


def test_removed_round_continues_playing(round_driver, content_root):
    apply_and_wait(round_driver, (content_root / "rounds/a.yaml").unlink)
    assert "Removed rounds/a.yaml" in get_notices(round_driver)
    assert "not in the content folder" in get_no_record_reason(round_driver)


def test_added_shield_moves_neither_shield(round_driver):
    round_driver.press("A", "RIGHT")
    round_driver.advance_time(0.5)
    save(round_driver, a=build_round_yaml(build_spell_row(9, "N"), count=2))
    round_driver.advance_time(1)
    assert round_driver.game.screens.scene.defence.bearings == [90, 180]


def test_reload_behind_popup_redraws_arena_and_notifies(open_game):
    driver = open_game(mode="defenders")
    west_of_the_ring = (266, 166, 278, 176)
    before = np.asarray(driver.take_screenshot().crop(west_of_the_ring))
    save(driver, a=WIDE)
    assert (driver.screen_name, get_notices(driver)) == ("IntroScreen", ["Reloaded rounds/a.yaml"])
    assert np.any(np.asarray(driver.take_screenshot().crop(west_of_the_ring)) != before, axis=2).mean() > 0.8
    driver.press("ENTER")
    assert get_no_record_reason(driver) is None


def test_content_swap_is_atomic(round_driver, content_root):
    content = round_driver.game.content
    write_rounds(content_root, b="format: 1\nname: [", a=WIDE)
    round_driver.wait_until(lambda: content.diagnostics, 90)
    assert (
        round_driver.game.screens.scene.defence.arc,
        content.snapshot.get_all(RoundFile)[1].round.name,
    ) == (
        60,
        "Two",
    )
    assert content.diagnostics[0].path.name == "b.yaml"
    write_rounds(content_root, b=ROUND)
    round_driver.wait_until(lambda: round_driver.game.screens.scene.defence.arc == 180, 90)
    assert content.diagnostics == []


def test_an_added_round_appears_in_an_open_menu(open_game):
    driver = open_game()
    driver.click("Rounds")
    save(driver, ab=ROUND)
    assert "Play 3" in driver.game.screens.top_screen.menu.widgets


def test_external_round_is_reloaded(open_game, tmp_path):
    (tmp_path / "trial.txt").write_text(ROUND)
    driver = open_game(mode="defenders", round_path=tmp_path / "trial.txt", start_seconds=Decimal(0))
    apply_and_wait(driver, lambda: (tmp_path / "trial.txt").write_text(WIDE))
    assert (driver.game.screens.scene.heading, driver.game.screens.scene.defence.arc) == ("Trial round", 180)
    assert get_notices(driver) == ["Reloaded trial.txt"]


@pytest.mark.parametrize("whole", [True, False], ids=["whole", "broken"])
def test_unused_image_leaves_no_diagnostic(round_driver, content_root, whole):
    path = content_root / "assets" / "sprites" / "sketch.png"
    path.parent.mkdir(parents=True)
    Image.new("RGB", (4, 4)).save(path, "PNG" if whole else "BMP")
    round_driver.wait_until(
        lambda: get_notices(round_driver) if whole else round_driver.game.content.diagnostics, 90
    )
    assert [diagnostic.path for diagnostic in round_driver.game.content.diagnostics] == (
        [] if whole else [path]
    )
    path.unlink()
    round_driver.wait_until(lambda: "Removed assets/sprites/sketch.png" in get_notices(round_driver), 90)
    assert round_driver.game.content.diagnostics == []


def test_invalid_sound_is_reported_until_removed(round_driver, content_root):
    path = content_root / "assets" / "sounds" / "effects" / "hit.wav"
    path.parent.mkdir(parents=True)
    path.write_bytes(b"RIFF")
    round_driver.wait_until(lambda: round_driver.game.content.diagnostics, 90)
    assert [diagnostic.path for diagnostic in round_driver.game.content.diagnostics] == [path]
    path.unlink()
    round_driver.wait_until(lambda: not round_driver.game.content.diagnostics, 90)


def test_invalid_sprite_that_the_watcher_never_saw_is_reported_until_removed(
    round_driver, content_root, monkeypatch
):
    content = round_driver.game.content
    monkeypatch.setattr(content._reloader, "drain_changes", tuple)
    path = content_root / "assets" / "sprites" / "defenders" / "orb.png"
    path.parent.mkdir(parents=True)
    path.write_bytes(b"junk")
    content.sprites.reload("sprites/defenders/orb.png")
    round_driver.run_frames()
    assert [diagnostic.path for diagnostic in content.diagnostics] == [path]
    path.unlink()
    round_driver.run_frames()
    assert content.diagnostics == []


def test_editor_connects_and_starts_playback_at_tick(open_game, content_root):
    driver = open_game()
    [game] = ipc.list_running_games(content_root)
    ipc.send_request(game, ipc.Request(file=str(content_root / "rounds/c.yaml"), tick=250))
    driver.run_frames()
    assert (driver.game.screens.scene.heading, driver.game.screens.scene.defence.from_tick) == (
        "Round 3 practice",
        250,
    )


def test_non_utf8_file_name_is_handled(open_game, content_root):
    path = content_root / "rounds" / os.fsdecode(b"0-caf\xe9.yaml")
    path.write_text(ROUND)
    driver = open_game()
    [(game, status)] = ipc.list_running_games(content_root).items()
    assert str(path) in status.digests
    ipc.send_request(game, ipc.Request(file=str(path), tick=30))
    apply_and_wait(driver, lambda: path.write_text(WIDE))
    assert (driver.game.screens.scene.round.path, driver.game.screens.scene.defence.arc) == (path, 180)


def test_reload_behind_result_updates_shields_and_preserves_result(round_driver):
    assert get_no_record_reason(round_driver) is None
    save(round_driver, a=WIDE)
    defence = round_driver.game.screens.scene.defence
    assert (round_driver.screen_name, defence.arc, defence.outcome) == ("ResultScreen", 180, "won")
