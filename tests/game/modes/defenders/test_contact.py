"""pymunk finds contact exactly within arc / 2 + 3° of a shield's centre."""

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from orbkeeper.modes.defenders.simulation.geometry import ShieldShape

STOPS = [ShieldShape.blocks_spell, ShieldShape.blocks_beam]


@pytest.mark.parametrize("stops", STOPS)
@settings(derandomize=True, database=None, deadline=None, max_examples=400)
@given(arc=st.floats(10, 180), shield=st.floats(0, 360), away=st.floats(-180, 180))
def test_contact_is_correct_at_any_bearing(stops, arc, shield, away):
    assume(abs(abs(away) - arc / 2 - 3) > 1e-4)
    assert stops(ShieldShape(arc), shield, (shield + away) % 360) == (abs(away) < arc / 2 + 3)


@pytest.mark.parametrize("stops", STOPS)
def test_contact_is_correct_at_both_edges_of_every_arc(stops):
    for arc in range(10, 181):
        shape, edge = ShieldShape(arc), arc / 2 + 3
        for shield in (0, 45, 133.7, 270, 359.9):
            for side in (-1, 1):
                assert stops(shape, shield, (shield + side * edge) % 360), (arc, shield)
                assert not stops(shape, shield, (shield + side * (edge + 0.001)) % 360), (arc, shield)


@pytest.mark.parametrize("stops", STOPS)
@pytest.mark.parametrize("arc", [10, 60, 127, 180])
def test_no_gap_in_the_face_and_no_contact_behind(stops, arc):
    shape = ShieldShape(arc)
    stopped = [quarter for quarter in range(-720, 720) if stops(shape, 0, quarter / 4 % 360)]
    assert stopped == list(range(-2 * arc - 12, 2 * arc + 13))
