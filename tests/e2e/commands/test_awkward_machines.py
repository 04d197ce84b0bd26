"""No display, old OpenGL, an ASCII locale, an unsupported Python and missing packages."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from scripts import bootstrap
from tests.support.defenders_builders import build_round_yaml, build_spell_row

NO_DISPLAY = "Error: There is no display to open a window on: run this from a desktop, or under xvfb-run.\n"
ASCII = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}


def run_process(package, *arguments, **environment):
    command = [sys.executable, "-m", package, *arguments]
    return subprocess.run(command, env=os.environ | environment, capture_output=True, text=True, timeout=120)


@pytest.mark.parametrize("malformed", [False, True], ids=["unset", "malformed"])
def test_missing_display_is_reported(tmp_path, malformed):
    environment = {"DISPLAY": "nonsense"} if malformed else {}
    result = run_process("orbkeeper", "--saves", "saves", **environment)
    assert (result.returncode, result.stderr) == (1, NO_DISPLAY)
    assert not (tmp_path / "saves").exists()


def test_unsupported_opengl_version_is_reported(display):
    result = run_process("orbkeeper", DISPLAY=display, MESA_GL_VERSION_OVERRIDE="2.1")
    assert result.returncode == 1
    assert result.stderr == "Error: Orbkeeper needs OpenGL 3.3 or later: update your graphics driver.\n"


def test_check_prove_and_replay_run_with_ascii_locale_and_no_display():
    Path("дуэль.yaml").write_text(
        build_round_yaml(build_spell_row(3, 90), build_spell_row(3, 90), name="守り手"), "utf-8"
    )
    checked = run_process("orbkeeper_editor", "check", "дуэль.yaml", "--proofs", ".", **ASCII)
    assert (checked.returncode, checked.stderr) == (0, "")
    assert "warning: This spell is a duplicate" in checked.stdout
    assert (
        json.loads(run_process("orbkeeper_editor", "show", "дуэль.yaml", **ASCII).stdout)["name"] == "守り手"
    )
    assert (
        json.loads(run_process("orbkeeper", "replay", "дуэль.replay", "--json", **ASCII).stdout)["hits"] == 0
    )


def test_older_python_is_refused_before_anything_is_created(monkeypatch, tmp_path):
    monkeypatch.setattr(bootstrap, "VENV", tmp_path / "venv")
    with (
        pytest.raises(SystemExit, match=r"^Orbkeeper needs Python 3\.15 or later, and this is 3\.14: "),
        monkeypatch.context() as patch,
    ):
        patch.setattr(sys, "version_info", (3, 14, 0))
        bootstrap.install()
    assert not bootstrap.VENV.exists()


@pytest.fixture
def empty_checkout(monkeypatch, tmp_path):
    """A project with no dependencies, in which pip fails at once and without a network."""
    (tmp_path / "pyproject.toml").write_text("[project\n")
    (tmp_path / "constraints.txt").touch()
    monkeypatch.setattr(bootstrap, "ROOT", tmp_path)
    monkeypatch.setattr(bootstrap, "VENV", tmp_path / ".venv")


def test_environment_of_an_older_python_is_replaced_and_pip_error_is_shown(empty_checkout, capfd):
    old_packages = bootstrap.VENV / "lib" / "python3.11"
    old_packages.mkdir(parents=True)
    (bootstrap.VENV / "bin").mkdir()
    (bootstrap.VENV / "bin" / "python").touch()
    (bootstrap.VENV / "installed.txt").write_text("0" * 64)
    with pytest.raises(SystemExit, match=r"pip exited with status \d"):
        bootstrap.install()
    assert not old_packages.exists()
    assert "TOML" in capfd.readouterr().err
    assert not (bootstrap.VENV / "installed.txt").exists()


@pytest.fixture
def recorded_commands(monkeypatch):
    """Fake a machine with apt-get and the libraries, but no Xvfb or xdotool.

    Return the commands that are run.
    """
    monkeypatch.delenv(bootstrap.REQUIRE_CALC, raising=False)
    commands = []
    monkeypatch.setattr(bootstrap.shutil, "which", lambda name: name in ("apt-get", "setxkbmap"))
    monkeypatch.setattr(bootstrap.ctypes.util, "find_library", lambda name: name)
    monkeypatch.setattr(bootstrap.subprocess, "call", lambda command, env: commands.append(command))
    return commands


def test_missing_packages_are_installed_by_root(recorded_commands, monkeypatch):
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    bootstrap.install_system_packages()
    assert recorded_commands[-1] == ["apt-get", "install", "-y", "-qq", "xvfb", "xdotool"]


def test_non_root_user_is_shown_the_install_command(recorded_commands, monkeypatch):
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    with pytest.raises(SystemExit, match=r"\nsudo apt-get install xvfb xdotool$"):
        bootstrap.install_system_packages()
    assert recorded_commands == []


def test_libreoffice_is_installed_only_where_it_is_required(recorded_commands, monkeypatch):
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    monkeypatch.setenv(bootstrap.REQUIRE_CALC, "1")
    bootstrap.install_system_packages()
    assert recorded_commands[-1][-2:] == ["--no-install-recommends", "libreoffice-calc"]
