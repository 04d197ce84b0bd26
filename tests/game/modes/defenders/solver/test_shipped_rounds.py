import pytest

from orbkeeper.content.directories import GAME_CONTENT
from orbkeeper.content.loader import ContentLoader
from orbkeeper.modes.defenders.round_file import RoundFile
from orbkeeper.modes.defenders.simulation.schedule import build_schedule
from orbkeeper.modes.defenders.simulation.solver.verdict import (
    compute_slack_ticks,
    is_no_hit_possible,
    ticks_to_milliseconds,
)
from orbkeeper.modes.defenders.simulation.solver.witness import build_witness_replay
from orbkeeper.registry import get_content_types

ROUNDS = ContentLoader(get_content_types(), GAME_CONTENT).load().get_all(RoundFile)
MIN_SLACK_MS = {1: 200, 2: 120, 3: 120, 11: 120}


@pytest.mark.parametrize(("number", "round"), list(enumerate(ROUNDS, 1)), ids=[r.path.stem for r in ROUNDS])
def test_shipped_round_is_solvable_with_minimum_slack(number, round):
    assert build_witness_replay(round.schedule).result.hits == 0
    assert ticks_to_milliseconds(compute_slack_ticks(round.schedule)) >= MIN_SLACK_MS.get(number, 60)


def test_round_2_needs_its_second_shield():
    round = ROUNDS[1].round
    one_shield = round.shields.model_copy(update={"count": 1})
    assert not is_no_hit_possible(build_schedule(round.model_copy(update={"shields": one_shield})))
