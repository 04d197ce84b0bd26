"""Bots that play the Mine through its rules, jumping from one decision to the next."""

import math
from dataclasses import dataclass, field
from typing import NamedTuple

from orbkeeper.modes.mine.schema import MineFile
from orbkeeper.modes.mine.simulation.rules import MINED_COUNTER, Mine, MineBonuses
from orbkeeper.modes.mine.simulation.wares import CLICK_SOURCE, Ware
from orbkeeper.persistence.achievements import Achievement, AchievementTracker
from orbkeeper.persistence.amounts import FIXED_POINT_SCALE
from orbkeeper.persistence.save import Save
from orbkeeper.simulation.clock import TICKS_PER_SECOND

HOUR = 3600
DAY = 24 * HOUR
# The id under which a run lists Dig Deeper. No item's id can hold a space.
DIG = "dig deeper"
# Where prices never rise a bot would buy without end, so its run stops here.
MAX_PURCHASES = 10_000
# Arithmetic is slow above this income, so a run is limited to MAX_HUGE_INCOME_STEPS further steps.
HUGE_INCOME = 10**300 * FIXED_POINT_SCALE
MAX_HUGE_INCOME_STEPS = 200
_MINUTE = 60
# Diamonds times this, divided by grains per second, is microseconds. Integers cannot overflow.
_MICROSECOND_SCALE = FIXED_POINT_SCALE * 10**6


class BotSkill(NamedTuple):
    clicks_per_second: int
    # Seconds of each minute spent clicking.
    active_seconds: int
    # Purchases in one second, at most.
    max_purchases_per_second: int
    # Whether it stops clicking, and looking for gems, at its first auto clicker.
    idles: bool = False


PLAYERS = {"idle": BotSkill(3, 60, 2, idles=True), "casual": BotSkill(3, 30, 2), "expert": BotSkill(6, 60, 5)}


class Purchase(NamedTuple):
    second: int
    id: str
    # For Dig Deeper: the levels dug, the depth reached and the diamonds given up.
    bought: int
    owned: int
    price: int
    # Grains a second before and after, with its clicks averaged and without frenzies or gems.
    income_before: int
    income: int
    # Seconds since its last purchase.
    wait_seconds: int


@dataclass
class Run:
    # Less than requested if the run hit a limit.
    seconds: int
    save: Save
    purchases: list[Purchase] = field(default_factory=list)
    # The second at which the diamonds ever mined passed each `reveal`.
    reveals: dict[int, int] = field(default_factory=dict)
    achievements: dict[str, int] = field(default_factory=dict)
    huge_income_steps: int = 0

    @property
    def hit_limit(self) -> bool:
        """Whether the run was stopped by MAX_PURCHASES or MAX_HUGE_INCOME_STEPS."""
        return len(self.purchases) >= MAX_PURCHASES or self.huge_income_steps >= MAX_HUGE_INCOME_STEPS


class Bot:
    """Each second it buys, catches, collects achievements and clicks, and then the auto clickers pay."""

    def __init__(
        self,
        spec: MineFile,
        achievements: tuple[Achievement, ...],
        player: BotSkill,
        seed: int,
        save: Save | None = None,
    ) -> None:
        save = save or Save(name="Bot")
        # Diamonds that it needs for something outside the Mine.
        self.reserved_diamonds = 0
        self.mine = Mine(spec, save, seed=seed)
        self.run = Run(0, save)
        self._tracker = AchievementTracker(achievements, save)
        self._player = player
        self._clicks = player.clicks_per_second
        self._last_dig_second = 0
        self._target_ware: Ware | None = None
        self._saving_for_frenzy = False
        self._plan_purchase()
        self._award_achievements()

    def play_until(self, end: int, depth: int | None = None) -> Run:
        """Play until second `end`, or until `depth` is reached."""
        run = self.run
        mine = self.mine
        while run.seconds < end and not run.hit_limit:
            run.huge_income_steps += self.income > HUGE_INCOME
            self._make_purchases()
            if depth is not None and mine.depth >= depth:
                break
            reveal = mine.next_reveal
            self._advance_to_next_decision(end)
            if reveal != mine.next_reveal:
                run.reveals.update(
                    {
                        threshold: run.seconds
                        for threshold in mine.reveals
                        if threshold not in run.reveals and threshold <= mine.mined
                    }
                )
                self._plan_purchase()
            self._award_achievements()
        return run

    def pass_offline_time(self, end: int, loadout: MineBonuses) -> None:
        """Advance to second `end` without playing, with the relic and works bonuses of `loadout`."""
        self.mine.equip(loadout._replace(achievements=self._tracker.earned_count))
        self.mine.pass_time((end - self.run.seconds) * TICKS_PER_SECOND)
        self.run.seconds = end
        self._award_achievements()
        self._plan_purchase()

    def _award_achievements(self) -> None:
        # The bonus for one achievement can raise income to the goal of another.
        while new := self._tracker.award_achievements():
            self.run.achievements.update({achievement.id: self.run.seconds for achievement in new})
            self.mine.equip(self.mine.loadout._replace(achievements=self._tracker.earned_count))
            self._plan_purchase()

    def _average_click_income(self, per_click: int) -> int:
        return per_click * self._clicks * self._player.active_seconds // _MINUTE

    def _plan_purchase(self, source: str | None = None) -> None:
        """Select the purchase with the lowest saving plus payback time.

        If `source` is given, only its offers are recomputed.
        """
        mine = self.mine
        self.income = mine.per_second + self._average_click_income(mine.per_click)
        if source is None:
            self._offers: dict[Ware, tuple[int, int]] = {}
            dig = mine.spec.dig
            threshold = mine.get_depth_threshold(mine.depth + 1) if dig and dig.multiply > 1 else None
            self._dig_threshold = (
                None if threshold is None or dig is None else max(threshold, math.ceil(dig.reveal))
            )
        for ware in mine.wares.values() if source is None else mine.sources[source]:
            price = mine.get_price(ware)
            gain = mine.compute_gain(ware) if price and mine.is_revealed(ware.reveal) else 0
            if ware.source == CLICK_SOURCE:
                gain = 0 if self._player.idles else self._average_click_income(gain)
            if price and gain:
                self._offers[ware] = price * _MICROSECOND_SCALE, price * _MICROSECOND_SCALE // gain
            else:
                self._offers.pop(ware, None)
        balance = self.run.save.diamonds * _MICROSECOND_SCALE
        income = self.income or 1
        best = 0
        self._target_ware = None
        for ware, (price, payback) in self._offers.items():
            time = payback + (price - balance) // income if price > balance else payback
            if self._target_ware is None or time < best:
                best = time
                self._target_ware = ware

    def _should_dig(self) -> bool:
        """Return False while the next level would take less time than this run's average level."""
        mine = self.mine
        if self._dig_threshold is None or mine.mined < self._dig_threshold:
            return False
        levels = mine.unlocked_depth_count
        threshold = mine.get_depth_threshold(mine.depth + levels + 1)
        elapsed_seconds = self.run.seconds - self._last_dig_second
        if (
            threshold is None
            or (threshold - mine.mined) * FIXED_POINT_SCALE * levels >= elapsed_seconds * self.income
        ):
            return True
        self._dig_threshold = threshold
        return False

    def _make_purchases(self) -> None:
        mine = self.mine
        save = self.run.save
        if (
            self.reserved_diamonds
            and (self.reserved_diamonds - save.diamonds) * FIXED_POINT_SCALE <= _MINUTE * self.income
        ):
            return
        for _ in range(self._player.max_purchases_per_second):
            ware = self._target_ware
            income_before = self.income
            if self._should_dig():
                forfeited = save.diamonds
                levels = mine.dig_deeper()
                self._last_dig_second = self.run.seconds
                self._clicks = self._player.clicks_per_second
                self._plan_purchase()
                self._record_purchase(DIG, levels, mine.depth, forfeited, income_before)
            elif ware and (price := mine.get_price(ware)) is not None and price <= save.diamonds:
                # When the balance is so high that the choice hardly matters, buy ten at once.
                bulk_quote = mine.get_quote(ware, 10) if save.diamonds >= 100 * price else None
                count, price = (
                    bulk_quote if bulk_quote and 2 * bulk_quote.price <= save.diamonds else (1, price)
                )
                mine.buy(ware, count)
                self._clicks = 0 if self._player.idles else self._clicks
                self._plan_purchase(ware.source)
                self._record_purchase(ware.id, count, mine.get_owned_count(ware), price, income_before)
            else:
                return

    def _record_purchase(self, id: str, bought: int, owned: int, price: int, income_before: int) -> None:
        run = self.run
        wait = run.seconds - (run.purchases[-1].second if run.purchases else 0)
        run.purchases.append(
            Purchase(run.seconds, id, bought, owned, price, income_before, self.income, wait)
        )

    def _advance_to_next_decision(self, end: int) -> None:
        """Advance through the identical seconds until the state could next change."""
        mine = self.mine
        run = self.run
        active_seconds = self._player.active_seconds
        phase = run.seconds % _MINUTE
        clicks = self._clicks if phase < active_seconds else 0
        span = end - run.seconds
        if active_seconds < _MINUTE:
            span = min(span, (active_seconds if phase < active_seconds else _MINUTE) - phase)
        is_active = not self._player.idles
        self._saving_for_frenzy = False
        if clicks and is_active:
            span = 1 if mine.catch_gem() else span
            self._consider_frenzy(active_seconds - phase if active_seconds < _MINUTE else DAY)
        self._award_achievements()
        if clicks and (goal := self._tracker.get_next_goal("mine.clicks")):
            span = min(span, -((run.save.counters.get("mine.clicks", 0) - goal) // clicks))
        if is_active and (ticks := mine.ticks_to_gem):
            span = min(span, -(-ticks // TICKS_PER_SECOND))
        if frenzy_ticks := mine.frenzy_left:
            span = min(span, -(-frenzy_ticks // TICKS_PER_SECOND))
        rate = mine.per_second + clicks * mine.current_click_yield
        if rate and (shortfall := self._compute_shortfall()) is not None:
            span = min(span, self._compute_mining_seconds(shortfall, rate))
        if rate and mine.next_reveal is not None:
            # The second of a reveal is played alone, since the rules change in the middle of it.
            span = min(span, self._compute_mining_seconds(mine.next_reveal - mine.mined, rate) - 1)
        span = max(span, 1)
        if clicks:
            mine.click(clicks * span)
        mine.pass_time(span * TICKS_PER_SECOND, is_active)
        run.seconds += span

    def _compute_mining_seconds(self, diamonds: int, rate: int) -> int:
        return -(-(diamonds * FIXED_POINT_SCALE - self.run.save.mine.dust) // rate)

    def _consider_frenzy(self, seconds_clicking: int) -> None:
        """Buy one if the clicks to come will repay it."""
        mine = self.mine
        frenzy = self.mine.spec.frenzy
        if frenzy and not mine.frenzy_left:
            seconds = min(seconds_clicking, -(-mine.frenzy_ticks // TICKS_PER_SECOND))
            if (
                seconds * self._clicks * (mine.frenzied_click - mine.per_click)
                > mine.frenzy_price * FIXED_POINT_SCALE
            ):
                self._saving_for_frenzy = not mine.start_frenzy() and mine.is_revealed(frenzy.reveal)

    def _compute_shortfall(self) -> int | None:
        """Return the diamonds still needed for the bot's next action."""
        mine = self.mine
        balance = self.run.save.diamonds
        gaps = [
            goal - mine.mined
            for goal in (self._dig_threshold, self._tracker.get_next_goal(MINED_COUNTER))
            if goal
        ]
        if self._target_ware:
            gaps.append((mine.get_price(self._target_ware) or 0) - balance)
        if self._saving_for_frenzy:
            gaps.append(mine.frenzy_price - balance)
        return min(gaps, default=None)


def run_bot(
    spec: MineFile, achievements: tuple[Achievement, ...], player: str, seconds: int, seed: int = 0
) -> Run:
    return Bot(spec, achievements, PLAYERS[player], seed).play_until(seconds)
