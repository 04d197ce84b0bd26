"""The Mine's rules. The game, the bots and the sheets all play through these."""

import math
from bisect import bisect_left
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from orbkeeper.modes.mine.schema import MineFile
from orbkeeper.modes.mine.simulation.events import Event, FrenzyOver, GemAppeared, Paid
from orbkeeper.modes.mine.simulation.gems import Gem, generate_gem
from orbkeeper.modes.mine.simulation.prices import (
    MAX_BULK_COUNT,
    WIDE_CONTEXT,
    compute_price,
    get_cumulative_prices,
)
from orbkeeper.modes.mine.simulation.wares import CLICK_SOURCE, Ware, Yield, compute_yield, iterate_wares
from orbkeeper.persistence.amounts import FIXED_POINT_SCALE, MAX_AMOUNT
from orbkeeper.persistence.save import Save
from orbkeeper.simulation.clock import TICKS_PER_SECOND, seconds_to_tick

MINED_COUNTER = "mine.mined"
# Each depth needs at least twice the last, so no amount reaches this one.
_MAX_DEPTH = 20_000


class MineBonuses(NamedTuple):
    """The bonuses that other modes grant to the Mine."""

    achievements: int = 0
    relics: int = 0
    # The fractions that works add to auto clickers, and to a click.
    mining: Decimal = Decimal(0)
    clicking: Decimal = Decimal(0)


class Quote(NamedTuple):
    number: int
    price: int


class Mine:
    """All persistent state is in `save`, so reloading content needs only a new Mine. Yields are in grains."""

    def __init__(self, spec: MineFile, save: Save, loadout: MineBonuses | None = None, seed: int = 0) -> None:
        self.spec = spec
        self.save = save
        self.loadout = loadout or MineBonuses()
        self.wares = {ware.id: ware for ware in iterate_wares(spec)}
        self._seed = seed
        self._state = save.mine
        self._counters = save.counters
        self.sources: dict[str, list[Ware]] = {CLICK_SOURCE: []}
        for ware in self.wares.values():
            self.sources.setdefault(ware.source, []).append(ware)
        features = (spec.frenzy, spec.gems, spec.bonuses, spec.dig)
        self.reveals = {ware.reveal for ware in self.wares.values()}
        self.reveals |= {math.ceil(feature.reveal) for feature in features if feature}
        self.frenzy_ticks = seconds_to_tick(Fraction(spec.frenzy.seconds)) if spec.frenzy else 0
        self._state.frenzy_left = min(self._state.frenzy_left, self.frenzy_ticks)
        self._next_gem = generate_gem(spec.gems, seed, self._state.gems_seen) if spec.gems else None
        self._frenzy_price: int | None = None
        self._recompute_all()

    def equip(self, loadout: MineBonuses) -> None:
        if loadout != self.loadout:
            self.loadout = loadout
            self._recompute_all()

    @property
    def mined(self) -> int:
        """The total diamonds ever mined, at any depth."""
        return self._counters.get(MINED_COUNTER, 0)

    @property
    def depth(self) -> int:
        return self._state.depth

    @property
    def frenzy_left(self) -> int:
        return self._state.frenzy_left

    @property
    def current_click_yield(self) -> int:
        return self.frenzied_click if self._state.frenzy_left else self.per_click

    def get_owned_count(self, ware: Ware) -> int:
        return self._owned[ware]

    def is_revealed(self, reveal: Decimal | int) -> bool:
        return self.mined >= reveal

    def get_price(self, ware: Ware) -> int | None:
        """Return the price of the next unit, or None if no more can be bought."""
        return self._prices[ware]

    def get_quote(self, ware: Ware, requested_count: int | None) -> Quote | None:
        """Return the count and price for `requested_count` units.

        None requests as many as are affordable, and at least one.
        """
        totals = get_cumulative_prices(ware.terms.cost, ware.terms.growth, self._owned[ware])
        count = (
            max(totals.count_affordable(self.save.diamonds), 1)
            if requested_count is None
            else requested_count
        )
        quote = Quote(*totals.get_total(max(min(count, MAX_BULK_COUNT, ware.limit - self._owned[ware]), 0)))
        return quote if quote.number else None

    def compute_gain(self, ware: Ware, count: int = 1) -> int:
        """Return the grains that `count` more units add per click or per second, depending on
        `ware.source`.
        """
        cache = self._gains[ware.source]
        if (ware, count) not in cache:
            after = self._yields[ware.source].with_more(ware, count)
            cache[ware, count] = after.grains - self._grains[ware.source]
        return cache[ware, count]

    def compute_income_value(self, seconds: Decimal) -> Decimal:
        """Return `seconds` of income, in diamonds.

        Clicks count at a fixed rate, so that pausing cannot lower a frenzy's price.
        """
        income = WIDE_CONTEXT.fma(self.spec.clicks.pace, self.per_click, self.per_second)
        return WIDE_CONTEXT.scaleb(WIDE_CONTEXT.multiply(income, seconds), -12)

    @property
    def frenzy_price(self) -> int:
        if self._frenzy_price is None:
            seconds = self.spec.frenzy.cost_seconds if self.spec.frenzy else Decimal(0)
            self._frenzy_price = min(math.ceil(self.compute_income_value(seconds)), MAX_AMOUNT)
        return self._frenzy_price

    @property
    def frenzy_break_even_rate(self) -> Fraction | None:
        """The clicks per second at which a frenzy repays its price, or None if no rate does."""
        extra = (self.frenzied_click - self.per_click) * self.frenzy_ticks
        return Fraction(self.frenzy_price * FIXED_POINT_SCALE * TICKS_PER_SECOND, extra) if extra else None

    @property
    def can_frenzy(self) -> bool:
        frenzy = self.spec.frenzy
        if not frenzy or self._state.frenzy_left:
            return False
        return self.save.diamonds >= self.frenzy_price and self.is_revealed(frenzy.reveal)

    @property
    def gem(self) -> Gem | None:
        """The gem that can be caught now, if any."""
        gem = self._next_gem
        return gem if gem and self._gems_enabled and self._state.gem_clock >= gem.appear_tick else None

    @property
    def ticks_to_gem(self) -> int | None:
        """The ticks until a gem next appears or expires."""
        if not (gem := self._next_gem) or not self._gems_enabled:
            return None
        clock = self._state.gem_clock
        return max((gem.appear_tick if clock < gem.appear_tick else gem.expire_tick) - clock, 1)

    def get_depth_threshold(self, depth: int) -> int | None:
        """Return the total diamonds mined that unlock `depth`, which counts from 1."""
        return compute_price(self.spec.dig.cost, self.spec.dig.growth, depth - 1) if self.spec.dig else None

    @property
    def unlocked_depth_count(self) -> int:
        """How many levels Dig Deeper would go down now."""
        dig = self.spec.dig
        if not dig or not self.is_revealed(dig.reveal) or self._is_depth_locked(self.depth + 1):
            return 0
        # Binary search, since one visit can unlock thousands of levels.
        return bisect_left(range(self.depth + 1, _MAX_DEPTH), True, key=self._is_depth_locked)

    def _is_depth_locked(self, depth: int) -> bool:
        return (threshold := self.get_depth_threshold(depth)) is None or threshold > self.mined

    def get_depth_multiplier(self, depth: int) -> Decimal:
        return WIDE_CONTEXT.power(self.spec.dig.multiply, depth) if self.spec.dig else Decimal(1)

    @property
    def achievement_bonus(self) -> Decimal:
        bonuses = self.spec.bonuses
        return WIDE_CONTEXT.multiply(
            bonuses.achievement, self.loadout.achievements * self.is_revealed(bonuses.reveal)
        )

    @property
    def relic_bonus(self) -> Decimal:
        return WIDE_CONTEXT.multiply(self.spec.bonuses.relic, self.loadout.relics)

    def click(self, count: int = 1) -> int:
        """Apply `count` clicks, and return the grains earned."""
        grains = count * self.current_click_yield
        self._add_to_counter("mine.clicks", count)
        self._earn(grains)
        return grains

    def pass_time(self, ticks: int, is_active: bool = False) -> list[Event]:
        """Advance by `ticks`.

        Gem and frenzy timers run only if `is_active`, so that none expires during a pause.
        """
        state = self._state
        events: list[Event] = []
        seconds, state.tick = divmod(state.tick + ticks, TICKS_PER_SECOND)
        if is_active and state.frenzy_left:
            state.frenzy_left = max(state.frenzy_left - ticks, 0)
            if not state.frenzy_left:
                events.append(FrenzyOver())
        if is_active and self._gems_enabled and (gem := self._next_gem):
            before = state.gem_clock
            state.gem_clock = state.gem_clock + ticks
            if state.gem_clock >= gem.expire_tick:
                self._advance_to_next_gem()
            elif before < gem.appear_tick <= state.gem_clock:
                events.append(GemAppeared())
        if grains := seconds * self.per_second:
            self._earn(grains)
            events.append(Paid(grains))
        return events

    def pay_offline_income(self, seconds: int) -> int:
        """Pay for `seconds` offline and return the diamonds paid.

        The caller applies the cap, since only it knows the earlier payments.
        """
        before = self.mined
        self._earn(int(WIDE_CONTEXT.multiply(self.spec.away.share, seconds * self.per_second)))
        self._add_to_counter("mine.away", self.mined - before)
        return self.mined - before

    def buy(self, ware: Ware, requested_count: int | None = 1) -> int:
        """Buy all the units that `get_quote` returns, or none. Return the number bought."""
        unit_price = self._prices[ware]
        quote = (
            self.get_quote(ware, requested_count)
            if requested_count != 1
            else Quote(1, unit_price)
            if unit_price
            else None
        )
        if not quote or quote.price > self.save.diamonds or not self.is_revealed(ware.reveal):
            return 0
        self.save.diamonds -= quote.price
        self._owned[ware] += quote.number
        # Under its former ids too, so that undoing a rename loses nothing.
        self._state.owned.update(dict.fromkeys(ware.ids, self._owned[ware]))
        if ware.is_boost:
            self._add_to_counter("mine.boosts", quote.number)
        self._recompute_source(ware.source)
        self._recompute_totals()
        return quote.number

    def start_frenzy(self) -> bool:
        if not self.can_frenzy:
            return False
        self.save.diamonds -= self.frenzy_price
        self._state.frenzy_left = self.frenzy_ticks
        self._add_to_counter("mine.frenzies", 1)
        return True

    def catch_gem(self) -> int:
        """Catch the current gem. Return the diamonds paid: at least 1, or 0 if there is no gem."""
        if not (gem := self.gem):
            return 0
        diamonds = min(max(int(self.compute_income_value(gem.kind.pay_seconds)), 1), MAX_AMOUNT)
        for key in ("mine.gems", *(f"mine.gems.{name}" for name in gem.kind.ids)):
            self._add_to_counter(key, 1)
        self._advance_to_next_gem()
        self._earn(diamonds * FIXED_POINT_SCALE)
        return diamonds

    def dig_deeper(self) -> int:
        """Reset diamonds and purchases, and descend to the deepest unlocked level. Return the levels dug."""
        if levels := self.unlocked_depth_count:
            self.save.diamonds = self._state.dust = self._state.frenzy_left = 0
            self._state.owned.clear()
            self._state.depth += levels
            self._raise_counter_to("mine.depth", self._state.depth)
            self._recompute_all()
        return levels

    def _advance_to_next_gem(self) -> None:
        assert self.spec.gems
        self._state.gems_seen += 1
        self._state.gem_clock = 0
        self._next_gem = generate_gem(self.spec.gems, self._seed, self._state.gems_seen)

    def _add_to_counter(self, counter: str, amount: int) -> None:
        self._counters[counter] = min(self._counters.get(counter, 0) + amount, MAX_AMOUNT)

    def _raise_counter_to(self, counter: str, value: int) -> None:
        if value > self._counters.get(counter, 0):
            self._counters[counter] = value

    def _earn(self, grains: int) -> None:
        whole, self._state.dust = divmod(self._state.dust + grains, FIXED_POINT_SCALE)
        self.save.diamonds = min(self.save.diamonds + whole, MAX_AMOUNT)
        self._add_to_counter(MINED_COUNTER, whole)
        if self.next_reveal is not None and self._counters[MINED_COUNTER] >= self.next_reveal:
            self._recompute_all()

    def _recompute_all(self) -> None:
        saved_counts = self._state.owned
        mined = self.mined
        self.next_reveal: int | None = min(
            (threshold for threshold in self.reveals if threshold > mined), default=None
        )
        self._gems_enabled = self.spec.gems is not None and self.is_revealed(self.spec.gems.reveal)
        # A kind of gem with a new id continues from its count under the former ids.
        for kind in self.spec.gems.kinds if self.spec.gems else ():
            for former_id in kind.was:
                self._raise_counter_to(
                    f"mine.gems.{kind.id}", self._counters.get(f"mine.gems.{former_id}", 0)
                )
        bonus = WIDE_CONTEXT.multiply(
            WIDE_CONTEXT.add(1, self.achievement_bonus), WIDE_CONTEXT.add(1, self.relic_bonus)
        )
        self.multiplier = WIDE_CONTEXT.multiply(self.get_depth_multiplier(self.depth), bonus)
        # Units above a lowered limit stay in the save, and count again if the limit is raised.
        self._owned = {
            ware: min(next((saved_counts[name] for name in ware.ids if name in saved_counts), 0), ware.limit)
            for ware in self.wares.values()
        }
        self._prices: dict[Ware, int | None] = {}
        self._yields: dict[str, Yield] = {}
        self._grains: dict[str, int] = {}
        self._gains: dict[str, dict[tuple[Ware, int], int]] = {}
        for source in self.sources:
            self._recompute_source(source)
        self._recompute_totals()

    def _get_multiplier(self, source: str) -> Decimal:
        bonus = self.loadout.clicking if source == CLICK_SOURCE else self.loadout.mining
        return WIDE_CONTEXT.fma(self.multiplier, bonus, self.multiplier) if bonus else self.multiplier

    def _recompute_source(self, source: str) -> None:
        wares = self.sources[source]
        self._yields[source] = compute_yield(wares, self.get_owned_count, self._get_multiplier(source))
        self._grains[source] = self._yields[source].grains
        self._gains[source] = {}
        for ware in wares:
            owned = self._owned[ware]
            self._prices[ware] = (
                compute_price(ware.terms.cost, ware.terms.growth, owned) if owned < ware.limit else None
            )
            for name in () if ware.is_boost else ware.ids:
                self._raise_counter_to(f"mine.owned.{name}", owned)

    def _recompute_totals(self) -> None:
        self.per_click = self._grains[CLICK_SOURCE]
        self.per_second = min(sum(self._grains.values()) - self.per_click, MAX_AMOUNT * FIXED_POINT_SCALE)
        frenzy = self.spec.frenzy
        self.frenzied_click = (
            int(WIDE_CONTEXT.multiply(frenzy.multiply, self.per_click)) if frenzy else self.per_click
        )
        self._frenzy_price = None
        self._raise_counter_to("mine.click", self.per_click // FIXED_POINT_SCALE)
        self._raise_counter_to("mine.auto", self.per_second // FIXED_POINT_SCALE)
        self._raise_counter_to(
            "mine.owned", sum([count for ware, count in self._owned.items() if ware.terms is ware.item])
        )
