"""Debris is cosmetic and does not affect results."""

import pytest

from orbkeeper.modes.defenders.simulation.bot import Casual, get_observation
from orbkeeper.modes.defenders.simulation.replay import Recording
from orbkeeper.modes.defenders.simulation.rules import Defence, ShieldInput
from orbkeeper.modes.defenders.view.arena import Arena
from tests.support.defenders_builders import NO_INPUT, build_beam_row, build_spell_row, compile_schedule


def simulate_debris(arena, ticks, aim=NO_INPUT):
    for _ in range(ticks):
        arena.step(arena.defence.step(aim))
    return arena.effects.debris.get_poses()


@pytest.mark.parametrize(("bearing", "chips"), [("N", 7), ("E", 0)])
def test_blocked_spell_spawns_fading_debris(bearing, chips):
    arena = Arena(Defence(compile_schedule(build_spell_row(1, bearing))))
    assert [len(simulate_debris(arena, ticks)) for ticks in (60, 1, 140)] == [0, chips, 0]


@pytest.mark.parametrize(("shield", "bounces"), [(0, True), (180, False)])
def test_debris_collides_with_current_shield_position(shield, bounces):
    arena = Arena(Defence(compile_schedule(length=9)))
    simulate_debris(arena, 40, ShieldInput(shield))
    arena.effects.debris.add((0, -70), (0, 120), 0, 0)
    y = simulate_debris(arena, 40)[0, 1]
    assert y < -70 if bounces else y > -20


def test_moving_shield_deflects_debris():
    arena = Arena(Defence(compile_schedule(length=9)))
    simulate_debris(arena, 1)
    arena.effects.debris.add((50, 0), (0, 0), 0, 0)
    assert simulate_debris(arena, 30, ShieldInput(90))[0, 1] > 30


def test_debris_particles_collide_with_each_other():
    arena = Arena(Defence(compile_schedule(length=9)))
    arena.effects.debris.add((90, 100), (60, 0), 0, 0)
    arena.effects.debris.add((110, 100), (-60, 0), 0, 1)
    left, right = simulate_debris(arena, 60)
    assert (left[3], right[3]) == (0, 1)
    assert left[0] < 90 < 110 < right[0]


def test_no_amount_of_debris_changes_a_run():
    busy = compile_schedule(
        build_spell_row(1, 0, "repeat: {count: 20, every: 0.3, turn: 20}"), build_beam_row(3, "S", 2), count=2
    )

    def run(seed):
        recording, bot = Recording(busy), Casual(1)
        arena = Arena(recording.defence, seed or 0)
        while not recording.defence.outcome:
            events = recording.step(bot.compute_input(get_observation(recording.defence)))
            if seed:
                arena.effects.debris.add((seed, -60), (0, 200), 0, 0)
                arena.step(events)
        return recording.build_replay()

    assert run(None) == run(1) == run(2)
