from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import pytest

from orbkeeper.__main__ import prepare
from tests.stress.harness.game_setup import (
    NonRenderingGameDriver,
    activate_save,
    copy_shipped_content,
    create_complete_save,
)
from tests.stress.harness.result import collect_faults


@pytest.fixture
def stress_seed(pytestconfig):
    return pytestconfig.option.stress_seed


@pytest.fixture
def run_scenario(monkeypatch):
    """Return a function that calls `collect_faults` in a new process.

    Scenarios set permanent resource limits and measure memory, so they cannot share pytest's process.
    """
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)

    def run_scenario(scenario, *arguments):
        with ProcessPoolExecutor(1, get_context("spawn"), initializer=prepare) as executor:
            return executor.submit(collect_faults, scenario, *arguments).result()

    return run_scenario


@pytest.fixture(scope="module")
def window(display):
    with (
        copy_shipped_content() as content,
        NonRenderingGameDriver(content, content.parent / "saves") as driver,
    ):
        yield driver


@pytest.fixture
def driver(window):
    activate_save(window, create_complete_save(window.game.content.snapshot))
    return window
