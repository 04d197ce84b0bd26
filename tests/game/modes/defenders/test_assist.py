"""Shield assist makes every two-shield round easier, and is recorded as ordinary input."""

import pytest

from orbkeeper.content.directories import GAME_CONTENT
from orbkeeper.content.loader import ContentLoader
from orbkeeper.modes.defenders.round_file import RoundFile
from orbkeeper.modes.defenders.simulation.assist import ShieldAssist
from orbkeeper.modes.defenders.simulation.bot import Expert, run_bot
from orbkeeper.modes.defenders.simulation.replay import Playback, Recording
from orbkeeper.modes.defenders.simulation.rules import Defence
from orbkeeper.registry import get_content_types
from orbkeeper.simulation.replay import Replay
from tests.support.defenders_builders import build_beam_row, build_spell_row, compile_schedule
from tests.support.defenders_measurements import measure_casual_bot

SCHEDULES = {
    round_file.round.id: round_file.schedule
    for round_file in ContentLoader(get_content_types(), GAME_CONTENT).load().get_all(RoundFile)
}
TWO_SHIELD_ROUND_IDS = [id for id, value in SCHEDULES.items() if value.round.shields.count == 2]
SAMPLE_RUN_COUNT = 4

# Recorded by release 0.1 with its assist on: the second shield stops the first spell by turning opposite.
ASSISTED_REPLAY_FROM_0_1 = """
{"format":1,"mode":"defenders","rules_version":1,"platform":"linux-x86_64","title":"Pair","content":{
"format":1,"id":"pair","was":[],"name":"Pair","intro":"","lives":3,"immunity":"0.75","bpm":"120",
"length":"4","arena":"summit","sky":"defenders/sky","finale":false,
"shields":{"count":2,"arc":"60","turn_speed":"360"},"attacks":[
{"at":"1","kind":"spell","from":"270","look":"mixed","speed":"110","warn":"0.7"},
{"at":"2","kind":"spell","from":"0","look":"mixed","speed":"110","warn":"0.7"}]},
"reloads":[],"loadout":{},"seed":0,"start":{"from_tick":0},"inputs":[[0,[90.0,null,1.0]]],
"checksums":[2339357093,2200043108,3338976107,3262414021,2005613664],
"result":{"outcome":"won","hits":1,"ticks":240}}
"""


def record_assisted_run(*rows, player_target):
    recording = Recording(compile_schedule(*rows, count=2))
    assist = ShieldAssist(recording.defence)
    while not recording.defence.outcome:
        recording.step(assist.compute_aim(player_target))
        assist.update_plan()
    return recording


@pytest.mark.parametrize("round_id", TWO_SHIELD_ROUND_IDS)
def test_assist_raises_casual_win_rate_and_lowers_hit_count(round_id):
    round = SCHEDULES[round_id].round
    unassisted = measure_casual_bot(round, SAMPLE_RUN_COUNT, is_assisted=False)
    assisted = measure_casual_bot(round, SAMPLE_RUN_COUNT, is_assisted=True)
    assert assisted.win_rate > unassisted.win_rate
    assert assisted.mean_hit_count < unassisted.mean_hit_count


@pytest.mark.parametrize("round_id", SCHEDULES)
def test_every_shipped_round_is_won_with_assist_and_one_input(round_id):
    assert run_bot(Defence(SCHEDULES[round_id]), Expert(), is_assisted=True).won


@pytest.mark.parametrize("player_target", [45, 135])
def test_assist_stops_the_simultaneous_spell_that_the_player_does_not(player_target):
    assert (
        record_assisted_run(
            build_spell_row(2, 45), build_spell_row(2, 135), player_target=player_target
        ).defence.blocks
        == 2
    )


def test_assist_follows_a_sweeping_beam_and_its_replay_is_exact():
    recording = record_assisted_run(
        build_beam_row(2, "E", 2, "sweep: 180"), build_spell_row(3, "N"), player_target=None
    )
    playback = Playback(Replay.model_validate_json(recording.build_replay(is_assisted=True).to_bytes()))
    assert (playback.finish().hits, playback.defence.blocks, playback.diverged) == (0, 2, False)


def test_assisted_replay_from_0_1_plays_as_recorded():
    replay = Replay.model_validate_json(ASSISTED_REPLAY_FROM_0_1)
    playback = Playback(replay)
    assert (playback.finish(), playback.diverged) == (replay.result, False)
    assert playback.defence.bearings == [90, 270]
