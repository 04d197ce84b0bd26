"""Loads a shot's script on first use."""

from importlib import import_module

from orbkeeper.app.story.shot import ShotScript


def load_shot_script(shot_name: str) -> ShotScript:
    """Import the module `shot_name` of this package, and return its `SCRIPT`."""
    script: ShotScript = import_module(f"{__package__}.{shot_name}").SCRIPT
    return script
