import pytest

from tests.stress.scenarios import interruptions


def test_long_frame_drops_tick_backlog(driver):
    interruptions.check_long_frame(driver, "night")


@pytest.mark.parametrize("hold", ["A", "d-pad"])
def test_gamepad_disconnect_in_frame_of_press_releases_input(driver, hold):
    interruptions.check_gamepad_disconnect(driver, "climb", hold, frames=0)


@pytest.mark.stress
def test_full_run(run_scenario, stress_seed):
    assert run_scenario(interruptions.run_full, stress_seed) == []
