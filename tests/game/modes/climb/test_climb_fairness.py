"""Every rock is avoidable, no position is safe, and the bots meet their targets on a small sample."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from orbkeeper.modes.climb import face
from orbkeeper.modes.climb.simulation import pathfinding
from orbkeeper.modes.climb.simulation.bot import Expert, create_bot, run_bot
from orbkeeper.modes.climb.simulation.rules import MAX_PUSH, Climb
from tests.support.climb_builders import CLIMB, compute_push_toward, create_climb

POSITIONS = np.arange(face.LEFT, face.RIGHT + 1, 4)


def find_safe_key(climb):
    """An independent search over key presses and full rock outlines, limited to rocks that were released
    earlier.
    """
    known = [rock for rock in climb.rocks if not rock.passed and climb.tick >= rock.release_tick + 20]
    alive = np.ones(len(POSITIONS), bool)
    for tick in range(max((rock.last_tick for rock in known), default=0), climb.tick, -1):
        alive = np.convolve(alive, [1, 1, 1], "same") > 0
        for rock in known:
            x, y, _ = rock.get_pose(tick)
            if tick <= rock.last_tick and abs(y - face.ROW) < rock.size + 8:
                alive &= np.hypot(POSITIONS - x, face.ROW - y) > rock.size + 8
    here = round(climb.x - face.LEFT) // 4
    return next(
        (
            direction
            for direction in (0, -1, 1)
            if 0 <= here + direction < len(POSITIONS) and alive[here + direction]
        ),
        None,
    )


def test_every_rock_is_dodgeable_by_keyboard_at_maximum_density():
    climb = create_climb(every=0.2, every_at_top=0.2, together=6, dodge=30, helmet_every=0, wind="{}")
    while not climb.outcome:
        climb.step(MAX_PUSH * (find_safe_key(climb) or 0))
    assert (climb.outcome, climb.hits) == ("won", 0)


@pytest.mark.parametrize("cliff", CLIMB.cliffs, ids=lambda cliff: cliff.id)
def test_rock_is_not_deflected_near_climber_and_dust_precedes_it(cliff):
    climb, rocks = Climb(CLIMB, cliff, 1, helmets=99), set()
    for _ in range(900):
        climb.step(0)
        rocks.update(climb.rocks)
    assert all(rock.release_tick - rock.announce_tick == cliff.warn * 60 for rock in rocks)
    strikes = [strike.y for rock in rocks for strike in rock.flight.impacts.values()]
    assert strikes and max(strikes) <= face.BOUNCE_LINE


@pytest.mark.parametrize("cliff", CLIMB.cliffs, ids=lambda cliff: cliff.id)
@pytest.mark.parametrize("x", [face.LEFT, 247, face.RIGHT])
def test_no_stationary_position_is_safe(cliff, x):
    for seed in range(3):
        climb = Climb(CLIMB, cliff, seed)
        while not climb.hits and climb.tick < 15 * 60:
            climb.step(compute_push_toward(climb, x))
        assert climb.hits


@given(
    st.dictionaries(st.integers(0, 30), st.tuples(st.integers(150, 490), st.integers(0, 200))),
    st.integers(1, 9),
)
def test_safe_positions_match_reference_search(blocks, stride):
    alive = np.ones(face.RIGHT - face.LEFT + 1, bool)
    xs = np.arange(face.LEFT, face.RIGHT + 1)
    for tick in range(30, -1, -1):
        alive = np.convolve(alive, np.ones(2 * stride + 1), "same") > 0
        if tick in blocks:
            alive &= abs(xs - blocks[tick][0]) > blocks[tick][1]
    unsafe = {tick: pathfinding.create_range_mask(x - half, x + half) for tick, (x, half) in blocks.items()}
    actual = pathfinding.find_escapable_positions(unsafe, 0, stride)
    assert [bool(actual >> bit & 1) for bit in range(len(xs))] == alive.tolist()


@pytest.mark.parametrize(
    ("player", "runs", "least", "most"), [("expert", 6, 6, 6), ("casual", 12, 6, 10), ("idle", 30, 0, 0)]
)
def test_first_cliff_sample_meets_bot_targets(player, runs, least, most):
    played = [run_bot(Climb(CLIMB, CLIMB.cliffs[0], seed), create_bot(player, seed)) for seed in range(runs)]
    assert least <= sum(run.won for run in played) <= most


def test_the_expert_does_not_move_until_a_rock_has_been_in_view_for_its_reaction_time():
    climb, bot = create_climb(aimed=1, together=1, ledge_every=0, helmet_every=0), Expert()
    in_view = 0
    while not (push := bot.compute_input(climb)):
        in_view += any(rock.get_pose(climb.tick)[1] > -rock.size for rock in climb.rocks)
        climb.step(push)
    assert 12 <= in_view < 30 and abs(push) == MAX_PUSH
