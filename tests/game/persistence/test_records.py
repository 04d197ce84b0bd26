"""Bests, relics, and the replays that go with them."""

import os

from orbkeeper.modes.defenders.simulation.replay import Recording, read_content
from orbkeeper.persistence.rewards import LevelReport, NewBest, RelicFound
from orbkeeper.session import replay_store
from tests.support.defenders_builders import compile_schedule


def make_level_report(hits, *ids, seconds=50, **marks):
    return LevelReport(
        "defenders", ids or ("sparks",), hits < 3, hits, seconds, counts={"hits": hits}, **marks
    )


def test_first_win_and_first_flawless_win_each_award_a_relic(start_session):
    game = start_session()
    assert [game.record_level(make_level_report(hits)) for hits in (3, 2, 2, 1, 0, 0)] == [
        [],
        [NewBest(2), RelicFound("won")],
        [],
        [NewBest(1)],
        [NewBest(0), RelicFound("flawless")],
        [],
    ]
    save = start_session().save
    record = save.get_record("defenders", ["sparks"])
    assert (record.attempts, record.wins, record.best.hits) == (6, 5, 0)
    assert save.relics == ["defenders/sparks/won", "defenders/sparks/flawless"]
    assert save.counters == {"defenders.hits": 8, "defenders.won": 1, "defenders.flawless": 1, "relics": 2}


def test_losses_record_longest_survival_time(start_session):
    game = start_session()
    for seconds in (20, 31.5, 12):
        game.record_level(make_level_report(3, seconds=seconds))
    record = game.save.get_record("defenders", ["sparks"])
    assert (record.longest_seconds, record.best) == (31.5, None)


def test_unflagged_result_replaces_equal_flagged_best(start_session):
    game = start_session()
    game.record_level(make_level_report(1, speed=50))
    runs = [
        make_level_report(1, assisted=True),
        make_level_report(1, speed=90),
        make_level_report(1),
        make_level_report(1, assisted=True),
    ]
    assert [game.record_level(run) for run in runs] == [[NewBest(1)], [], [NewBest(1)], []]


def test_records_and_relics_follow_a_round_to_its_new_id(start_session):
    game = start_session()
    game.record_level(make_level_report(0, "old"))
    assert game.save.get_record("defenders", ["new", "old"]).best.hits == 0
    assert game.record_level(make_level_report(0, "new", "old")) == []
    assert {id: item.wins for id, item in game.save.records["defenders"].items()} == {"old": 1, "new": 2}


def test_old_replays_are_evicted_except_best(start_session, monkeypatch):
    monkeypatch.setattr(replay_store, "MAX_REPLAY_COUNT", 2)
    game, files = start_session(), []
    for number in range(5):
        files.append(
            game.save_replay(
                Recording(compile_schedule(name=f"../Run {number}")).build_replay(), read_content
            )
        )
        os.utime(files[-1], (number, number))
        game.record_level(make_level_report(1), files[-1])
    assert game.replays.list_paths() == [files[4], files[3], files[0]]
