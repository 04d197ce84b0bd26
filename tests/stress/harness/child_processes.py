"""Commands and environments for a scenario's child processes."""

import os
import sys
from pathlib import Path


def build_command(module: str, *arguments: object) -> list[str]:
    """Runs `run_child` in that module of tests.stress.scenarios."""
    code = f"import sys; from tests.stress.scenarios.{module} import run_child; run_child(*sys.argv[1:])"
    return [sys.executable, "-c", code, *map(str, arguments)]


def build_environment(home: Path) -> dict[str, str]:
    directories = {f"XDG_{kind}_HOME": str(home / kind.lower()) for kind in ("DATA", "STATE")}
    path = [str(Path(__file__).parents[3]), *filter(None, [os.environ.get("PYTHONPATH")])]
    return {**os.environ, **directories, "PYTHONPATH": os.pathsep.join(path)}
