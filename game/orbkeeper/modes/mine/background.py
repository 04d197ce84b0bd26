"""Runs the Mine's income on every screen, and pays for the time that the game was closed."""

import time
from collections.abc import Callable

from orbkeeper.content.snapshot import ContentSnapshot
from orbkeeper.mode_progress import BackgroundActivity, OfflineEarnings, ProfileBonuses
from orbkeeper.modes.mine.offline_time import consume_offline_time
from orbkeeper.modes.mine.schema import MineFile
from orbkeeper.modes.mine.simulation.events import Event
from orbkeeper.modes.mine.simulation.rules import MINED_COUNTER, Mine, MineBonuses
from orbkeeper.persistence.save import Save
from orbkeeper.simulation.clock import TICKS_PER_SECOND

# Shorter offline time is paid without a summary. A longer gap between frames counts as offline time.
OFFLINE_THRESHOLD_SECONDS = 60


def convert_bonuses(bonuses: ProfileBonuses) -> MineBonuses:
    passive = bonuses.passive
    return MineBonuses(bonuses.achievement_count, bonuses.relic_count, passive.mining, passive.clicking)


class Mining(BackgroundActivity):
    def __init__(self, save: Save, clock: Callable[[], float] = time.time) -> None:
        self.mine: Mine | None = None
        # The Mine's screen consumes these.
        self.events: list[Event] = []
        self._save = save
        self._clock = clock
        self._tick_fraction = 0.0

    @property
    def is_running(self) -> bool:
        return self.mine is not None

    def set_bonuses(self, bonuses: ProfileBonuses) -> None:
        if self.mine:
            self.mine.equip(convert_bonuses(bonuses))

    def skip_announcements(self) -> None:
        self._save.mine.told = self._save.counters.get(MINED_COUNTER, 0)

    def describe_achievement_bonus(self) -> str | None:
        if self.mine and self.mine.achievement_bonus:
            return f"which add {(self.mine.achievement_bonus * 100).normalize():f}% to all mining"
        return None

    def describe_relic_bonus(self, relic_count: int) -> str | None:
        if self.mine and (bonus := self.mine.spec.bonuses.relic):
            return f"+{(bonus * relic_count * 100).normalize():f}% in the Mine"
        return None

    def apply_content(self, snapshot: ContentSnapshot, bonuses: ProfileBonuses, seed: int) -> None:
        """Without mine.yaml nothing is earned, and that time is paid once the file exists."""
        spec = snapshot.get(MineFile)
        is_opening = self.mine is None
        self.mine = Mine(spec, self._save, convert_bonuses(bonuses), seed) if spec else None
        if is_opening and self.mine:
            self._pay_offline_time(self.mine)

    def update(self, delta_time: float, is_visible: bool) -> None:
        if not (mine := self.mine):
            return
        mine_save = self._save.mine
        # System sleep appears as a long frame on some platforms, and only on the wall clock on others.
        if max(delta_time, self._clock() - (mine_save.seen or 0)) > OFFLINE_THRESHOLD_SECONDS:
            self._pay_offline_time(mine)
        if delta_time > OFFLINE_THRESHOLD_SECONDS:
            return
        consume_offline_time(mine_save, self._clock(), 0)
        ticks, self._tick_fraction = divmod(self._tick_fraction + delta_time * TICKS_PER_SECOND, 1)
        events = mine.pass_time(int(ticks), is_visible)
        self.events = self.events + events if is_visible else []

    def _pay_offline_time(self, mine: Mine) -> None:
        offline_time = consume_offline_time(self._save.mine, self._clock(), float(mine.spec.away.cap))
        diamonds = mine.pay_offline_income(offline_time.paid_seconds)
        if diamonds and offline_time.seconds >= OFFLINE_THRESHOLD_SECONDS:
            previous = self.offline_earnings or OfflineEarnings(0, 0, 0)
            self.offline_earnings = OfflineEarnings(
                *(a + b for a, b in zip(previous, (*offline_time, diamonds), strict=True))
            )
