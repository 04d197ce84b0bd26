import random
import shutil

import pytest

from orbkeeper.modes.mine.schema import MineFile
from tests.stress.harness.exception_recorder import ExceptionRecorder
from tests.stress.harness.extreme_cases import SMALL_CONTENT
from tests.stress.harness.monkey import InputStatistics, run_sessions
from tests.stress.scenarios import random_game_input
from tests.stress.scenarios.random_game_input import open_monkey
from tests.support.mine_builders import EXTREME_MINES


def test_random_game_input_raises_no_exception(display):
    result, statistics, screen_names = run_sessions(
        "game",
        open_monkey,
        SMALL_CONTENT,
        seed=1,
        input_count=200,
        inputs_per_session=200,
        steps_per_screen=5,
    )
    assert result.faults == []
    assert sum(statistics.inputs[screen_name] > 0 for screen_name in screen_names) >= 15
    assert statistics.mutation_count > 2


def test_random_input_on_extreme_mines_raises_no_exception(display, tmp_path):
    content, recorder = shutil.copytree(SMALL_CONTENT, tmp_path / "content"), ExceptionRecorder()
    (content / "journey.yaml").unlink()
    with (
        recorder.record_exceptions("this test"),
        open_monkey(content, random.Random(1), recorder, InputStatistics()) as monkey,
    ):
        game = monkey.game
        assert set(monkey.routes.by_screen) == set(monkey.screen_names)
        monkey.resize(monkey.standard_sizes[0])
        for number, text in enumerate(EXTREME_MINES.values()):
            before = game.content.snapshot.get(MineFile)
            (content / "mine.yaml").write_text(text)
            monkey.driver.wait_until(lambda before=before: game.content.snapshot.get(MineFile) != before)
            game.session.save.diamonds, game.settings.text_size = 10**3999, (100, 150)[number % 2]
            for _ in range(22):
                if monkey.driver.screen_name not in ("MineScene", "DigScreen"):
                    game.navigator.open_mode("mine")
                monkey.step()
            monkey.check_files()
        assert game.session.save.counters["mine.clicks"] > 0
    assert list(recorder.faults.values()) == []


@pytest.mark.stress
def test_full_run(run_scenario, stress_seed, pytestconfig):
    assert run_scenario(random_game_input.run_full, stress_seed, pytestconfig.option.random_inputs) == []
