import pytest

from tests.stress.scenarios import injected_exceptions


def test_game_saves_despite_second_exception_during_shutdown(display, content, tmp_path):
    assert list(injected_exceptions.check_crash("game", "closing", content, tmp_path)) == []


@pytest.mark.stress
def test_full_run(run_scenario, stress_seed):
    assert run_scenario(injected_exceptions.run_full, stress_seed) == []
