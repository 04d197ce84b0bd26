"""Installs from a wheel and from a git URL as a user would, with no pinned versions, and uses each.

It needs a package index, and no compiler: only wheels are accepted for the libraries.
The git URL gives the last commit.
"""

import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from orbkeeper.registry import get_modes
from tests.stress.harness.installation import Environment, InstallationError
from tests.stress.harness.result import StressResult
from tests.stress.harness.wheel_checks import ROOT, check_wheel_files, check_wheel_requirements


def run_full(seed: int) -> Iterator[StressResult]:
    with tempfile.TemporaryDirectory() as temp_directory:
        Environment(Path(temp_directory)).call(sys.executable, "-m", "pip", "wheel", "--no-deps", ROOT)
        (wheel,) = Path(temp_directory).glob("*.whl")
        faults, size = (
            check_wheel_files(wheel) + check_wheel_requirements(wheel),
            f"{wheel.stat().st_size / 1e6:.1f} MB",
        )
        yield StressResult("The wheel's files and requirements", 1, faults, size)
        for kind, source in ("the wheel", str(wheel)), ("a git URL", f"git+{ROOT.as_uri()}"):
            yield _install(f"Install {kind}; play, copy, edit, reload, export", source)


def _install(description: str, source: str) -> StressResult:
    with tempfile.TemporaryDirectory(" é") as home:
        environment = Environment(Path(home))
        try:
            environment.call(sys.executable, "-m", "venv", environment.directory)
            environment.call(
                environment.python,
                "-m",
                "pip",
                "install",
                "--only-binary=:all:",
                "--no-binary=orbkeeper",
                source,
            )
            with environment.assert_package_unchanged():
                for mode in get_modes():
                    environment.play(mode)
                environment.copy_bundled_content()
                environment.open_editor()
                environment.edit_and_export()
        except InstallationError as failure:
            return StressResult(description, 1, [f"{description}: {failure}"])
        return StressResult(
            description, 1, measurements=environment.call(environment.python, "--version").strip()
        )
