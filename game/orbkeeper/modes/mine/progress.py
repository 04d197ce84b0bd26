"""A profile's progress in the Mine."""

from collections.abc import Callable, Mapping

from orbkeeper.content.snapshot import ContentSnapshot
from orbkeeper.mode_progress import ModeProgress
from orbkeeper.modes.mine.background import Mining
from orbkeeper.modes.mine.simulation.rules import MINED_COUNTER
from orbkeeper.persistence.amounts import format_amount
from orbkeeper.persistence.save import Save


class MineProgress(ModeProgress):
    required_files = ("mine",)
    has_exponential_counters = True
    currency_name = "diamonds"

    def summarize(self, snapshot: ContentSnapshot, save: Save) -> Mapping[str, int]:
        """Return the diamonds ever "mined"."""
        return {"mined": save.counters.get(MINED_COUNTER, 0) if self.is_available(snapshot) else 0}

    def format_summary(self, snapshot: ContentSnapshot, save: Save, scientific: bool) -> str:
        unit = "diamond" if save.diamonds == 1 else "diamonds"
        return f"{format_amount(save.diamonds, scientific)} {unit}"

    def create_background_activity(self, save: Save, clock: Callable[[], float]) -> Mining:
        return Mining(save, clock)
