"""The `simulate` command."""

from collections.abc import Callable

from orbkeeper.content.snapshot import ContentSnapshot
from orbkeeper_editor.balance.metrics import SimulationResult
from orbkeeper_editor.registry import PLUGINS


def get_simulators() -> dict[str, Callable[[ContentSnapshot, str, int, range], SimulationResult]]:
    """Return the `compute_metrics` hook of each plug-in that has one, by plug-in id."""
    return {plugin.id: plugin.compute_metrics for plugin in PLUGINS if plugin.compute_metrics}
