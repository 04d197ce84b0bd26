from functools import partial

import pytest
from click.testing import CliRunner

import orbkeeper.cli
import orbkeeper_editor.cli


@pytest.fixture(autouse=True)
def no_display(monkeypatch, tmp_path):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "ARCADE_HEADLESS"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.chdir(tmp_path)


def _invoke_command(command, *arguments):
    return CliRunner().invoke(command, [str(argument) for argument in arguments], catch_exceptions=False)


@pytest.fixture
def game():
    return partial(_invoke_command, orbkeeper.cli.main)


@pytest.fixture
def editor():
    return partial(_invoke_command, orbkeeper_editor.cli.main)
