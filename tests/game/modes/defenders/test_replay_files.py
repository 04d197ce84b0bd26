"""A replay reproduces its run, or reports the cause of failure."""

import json

import pytest

from orbkeeper.modes.defenders.round_file import RoundFile
from orbkeeper.modes.defenders.simulation.bot import Casual, create_bot, get_observation, run_bot
from orbkeeper.modes.defenders.simulation.replay import Playback, Recording, read_content
from orbkeeper.modes.defenders.simulation.rules import Defence, ShieldInput
from orbkeeper.persistence.save_library import SaveLibrary
from orbkeeper.registry import get_mode_progress, get_replay_support
from orbkeeper.session.game_session import GameSession
from orbkeeper.simulation.clock import Ticker
from orbkeeper.simulation.replay import InvalidReplayError, load_replay
from tests.support.defenders_builders import (
    EXTREME_ROUNDS,
    build_beam_row,
    build_spell_row,
    compile_schedule,
    run_to_tick,
    validate_round,
)

BUSY = compile_schedule(
    build_spell_row(1, 0, "repeat: {count: 14, every: 0.4, turn: 137.5}"),
    build_beam_row(3, "S", 2, "sweep: 70"),
    count=2,
    lives=9,
)


@pytest.fixture
def round_trip_replay(tmp_path):
    def write_and_load(recording, change=lambda data: None):
        data = json.loads(recording.build_replay().to_bytes())
        change(data)
        (tmp_path / "run.replay").write_text(json.dumps(data))
        return load_replay(tmp_path / "run.replay")

    return write_and_load


def record_casual_run(from_tick=0, edits=None):
    recording, bot = Recording(BUSY, from_tick), Casual(3)
    while not recording.defence.outcome:
        for edit in (edits or {}).get(recording.defence.tick, ()):
            recording.reload(edit)
        recording.step(bot.compute_input(get_observation(recording.defence)))
    return recording


def assert_exact(replay, recording):
    playback = Playback(replay)
    assert playback.finish() == replay.result
    assert not playback.diverged
    assert playback.defence.bearings == recording.defence.bearings
    assert playback.defence.compute_checksum() == recording.defence.compute_checksum()


@pytest.mark.parametrize("from_tick", [0, 200])
def test_a_run_plays_back_exactly(round_trip_replay, from_tick):
    recording = record_casual_run(from_tick)
    assert recording.defence.hits and recording.defence.blocks
    assert_exact(round_trip_replay(recording), recording)


def test_a_run_with_reloads_plays_back_exactly(round_trip_replay):
    other = compile_schedule(
        build_spell_row(2, 90, "repeat: {count: 9, every: 0.3, turn: 90}"), arc=20, lives=9
    )
    recording = record_casual_run(edits={100: [other], 200: [other, BUSY]})
    assert_exact(round_trip_replay(recording), recording)


def test_recorded_inputs_apply_to_another_round(round_trip_replay):
    recording = Recording(compile_schedule(build_spell_row(1, "E")))
    run_to_tick(recording, aim=ShieldInput(90))
    playback = Playback(
        round_trip_replay(recording), compile_schedule(build_spell_row(1, "W"), build_spell_row(9, "E"))
    )
    result = playback.finish()
    assert (result.outcome, result.hits, result.ticks, playback.diverged) == ("won", 1, 660, False)


@pytest.mark.parametrize(
    "change",
    [
        lambda data: data["inputs"].clear(),
        lambda data: data["checksums"].pop(),
        lambda data: data["result"].update(hits=99),
        lambda data: data["content"]["shields"].update(turn_speed=30),
    ],
    ids=["inputs", "checksums", "result", "content"],
)
def test_diverging_replay_is_reported(round_trip_replay, change):
    playback = Playback(round_trip_replay(record_casual_run(), change))
    playback.finish()
    assert playback.diverged


def test_a_replay_from_another_version_and_platform_still_opens(round_trip_replay):
    recording = record_casual_run()
    assert_exact(
        round_trip_replay(recording, lambda d: d.update(rules_version=0, platform="win32")), recording
    )


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"format": 2}, "newer Orbkeeper"),
        ({"mode": "chess"}, "does not have: 'chess'"),
        ({"inputs": [[1, [90]]]}, "inputs"),
        ({"inputs": [[1, [float("nan"), None, 0]]]}, "inputs.0"),
        ({"content": {}}, "round is damaged"),
        ({"reloads": [[5, {"attacks": 1}]]}, "round is damaged"),
        ({"result": None}, "result"),
        ({"result": {"outcome": "lost", "hits": 0, "ticks": 10**400}}, "result.ticks"),
    ],
)
def test_corrupt_replay_is_rejected_with_cause(round_trip_replay, change, why):
    with pytest.raises(InvalidReplayError, match=why):
        get_replay_support(replay := round_trip_replay(record_casual_run(), lambda data: data.update(change)))
        Playback(replay)


@pytest.mark.parametrize("data", [b"", b'{"format": 1, "mo', b"\xff\xfe\0", b"[]", b"[" * 99_999], ids=len)
def test_non_replay_file_is_rejected(tmp_path, data):
    (tmp_path / "odd.replay").write_bytes(data)
    with pytest.raises(InvalidReplayError, match="damaged or not a replay"):
        load_replay(tmp_path / "odd.replay")


@pytest.mark.parametrize("name", EXTREME_ROUNDS)
def test_every_bot_plays_an_extreme_round_and_its_replay_is_exact(round_trip_replay, name):
    extreme = validate_round(EXTREME_ROUNDS[name]).get_compiled(RoundFile).schedule
    for player in ("idle", "casual", "expert"):
        assert run_bot(Defence(extreme), create_bot(player, 0)).ticks <= extreme.last_tick
    recording = Recording(extreme)
    run_to_tick(recording, aim=ShieldInput(90, 45))
    assert_exact(round_trip_replay(recording), recording)


@pytest.mark.parametrize("rate", [10, 24, 60, 144, 500])
def test_any_frame_rate_makes_sixty_ticks_a_second(rate):
    ticker = Ticker()
    assert sum(ticker.advance(1 / rate) for _ in range(10 * rate)) + ticker.tick_fraction == pytest.approx(
        600
    )


def test_long_frame_drops_tick_backlog():
    ticker = Ticker()
    assert (ticker.advance(5), ticker.advance(1 / 60)) == (8, 1)


def create_replay_with_reloads(attack_count, reload_count):
    replay = Recording(
        compile_schedule(build_spell_row(1, 0, f"repeat: {{count: {attack_count}, every: 0.1}}"))
    ).build_replay()
    return replay.model_copy(update={"reloads": [(0, replay.content)] * reload_count})


@pytest.mark.parametrize(
    ("attack_count", "reload_count", "message"),
    [(20_000, 100, "limit of 200,000 attacks"), (1, 5_001, "limit of 5,000")],
)
def test_replay_over_a_reload_limit_is_refused_before_expansion(
    monkeypatch, attack_count, reload_count, message
):
    replay = create_replay_with_reloads(attack_count, reload_count)
    monkeypatch.delattr("orbkeeper.modes.defenders.simulation.replay.build_schedule")
    with pytest.raises(InvalidReplayError, match=message):
        Playback(replay)


@pytest.mark.parametrize(("reload_count", "max_bytes"), [(100, 50_000_000), (0, 100)])
def test_game_does_not_write_a_replay_that_it_would_refuse(tmp_path, monkeypatch, reload_count, max_bytes):
    monkeypatch.setattr("orbkeeper.simulation.replay.MAX_BYTES", max_bytes)
    library = SaveLibrary(tmp_path, tmp_path)
    warnings = []
    game = GameSession(get_mode_progress(), library, library.create_profile(), warnings)
    assert game.save_replay(create_replay_with_reloads(2_000, reload_count), read_content) is None
    game.close()
    assert "limit" in warnings[0] and not list(tmp_path.rglob("*.replay"))
