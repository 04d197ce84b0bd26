"""A fixed input rhythm must not be a winning strategy.

`scripts/balance/trials.py --blind` searches for one.
"""

import pytest

from orbkeeper.modes.trials.schema import TrialsFile
from orbkeeper.modes.trials.simulation.microgame import Setup
from tests.support.mine_builders import SHIPPED
from tests.support.trials_measurements import MAX_BLIND_WIN_RATE, Rhythm

STARTS = 20
EVERY_BEAT = Rhythm(1, 0.15)


def count_wins(name, difficulty, rhythm, **numbers):
    numbers = {**SHIPPED.require(TrialsFile).get_parameters(name, difficulty), **numbers}
    return sum(rhythm.wins(Setup(name, difficulty, numbers, 100, seed)) for seed in range(STARTS))


@pytest.mark.parametrize(
    ("name", "difficulty", "rhythm"),
    [
        ("echo", 1, EVERY_BEAT),
        ("echo", 2, EVERY_BEAT),
        ("skip", 2, EVERY_BEAT),
        ("skip", 3, EVERY_BEAT),
        ("march", 1, Rhythm(1, 0.2, 0.5, ((1, 0),))),
        ("freeze", 1, Rhythm(4, 2)),
        ("freeze", 2, Rhythm(4, 2)),
        ("leap", 1, Rhythm(2.5, 1.9)),
        ("leap", 2, Rhythm(1.6, 1)),
        ("leap", 3, Rhythm(1.6, 1)),
    ],
)
def test_fixed_rhythm_wins_at_most_about_half_of_seeds(name, difficulty, rhythm):
    assert count_wins(name, difficulty, rhythm) / STARTS <= MAX_BLIND_WIN_RATE


def test_fixed_rhythm_wins_when_all_seeds_are_equivalent():
    assert count_wins("echo", 1, EVERY_BEAT, croaks=4) == STARTS
