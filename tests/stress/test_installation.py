import sysconfig
import venv
import zlib
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder

from orbkeeper.content.directories import list_yaml_files
from tests.stress.harness.installation import Environment
from tests.stress.harness.wheel_checks import ROOT, check_wheel_files, check_wheel_requirements
from tests.stress.scenarios import installation


def test_wheel_is_complete_and_runs(display, tmp_path, monkeypatch):
    # Squeezing the sounds would be most of the time.
    monkeypatch.setattr(zlib, "Z_DEFAULT_COMPRESSION", 0)
    (wheel,) = map(Path, WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"]))
    assert check_wheel_files(wheel) + check_wheel_requirements(wheel) == []

    environment = Environment(tmp_path)
    venv.create(environment.directory, symlinks=True)
    # The libraries are lent, pip too. Their own .pth files, which lead to the checkout, go unread.
    (environment.packages / "libraries.pth").write_text(sysconfig.get_path("purelib"))
    options = "--no-index", "--no-deps", "--no-compile", "--ignore-installed"
    environment.call(environment.python, "-m", "pip", "install", *options, wheel)
    with environment.assert_package_unchanged():
        environment.copy_bundled_content()
        # One round is all that the bots have time for.
        for file in list_yaml_files(environment.copy) + list_yaml_files(environment.copy / "rounds")[1:]:
            file.unlink()
        environment.edit_and_export()


@pytest.mark.stress
def test_full_run(run_scenario, stress_seed):
    assert run_scenario(installation.run_full, stress_seed) == []
