"""Builds the text of each button in the Mine."""

import math
from decimal import Decimal
from typing import NamedTuple

from orbkeeper.graphics.sprites import SpriteSheet
from orbkeeper.modes.mine.schema import Boost, ClickUpgrade, Generator
from orbkeeper.modes.mine.simulation.prices import WIDE_CONTEXT
from orbkeeper.modes.mine.simulation.rules import Mine
from orbkeeper.modes.mine.simulation.wares import CLICK_SOURCE, Ware
from orbkeeper.modes.mine.view.cave import LOOKS, PICKAXES, PORTRAITS
from orbkeeper.persistence.amounts import (
    FIXED_POINT_SCALE,
    format_amount,
    format_duration,
    format_fixed_point,
)
from orbkeeper.simulation.clock import TICKS_PER_SECOND
from orbkeeper.ui import shop
from orbkeeper.ui.shop import CUT_DIAMOND
from orbkeeper.ui.theme import format_clock_time

FRENZY = "Diamond Frenzy"
DIG = "Dig Deeper"


class Offer(NamedTuple):
    name: str
    description: str
    icon: tuple[SpriteSheet, int]
    is_available: bool
    # In diamonds, or empty where there is nothing to pay.
    price: str = ""
    gain: str = ""
    # `owned` is drawn over the icon, and `wait_text` beside the name.
    owned: str = ""
    wait_text: str = ""
    # How full the bar along the button is, from 0 to 1.
    progress: float = 0.0


def get_pickaxe_index(mine: Mine, extra_levels: int = 0) -> int:
    tools = (
        ware for ware in mine.wares.values() if isinstance(ware.terms, ClickUpgrade) and ware.terms.multiply
    )
    return min(sum(map(mine.get_owned_count, tools)) + extra_levels, PICKAXES.columns - 1)


class Offers:
    def __init__(self, mine: Mine, income: int, requested_count: int | None, scientific: bool) -> None:
        """`income` is in grains per second, and `requested_count` is as for `Mine.get_quote`."""
        self._mine = mine
        self._income = income
        self._requested_count = requested_count
        self._scientific = scientific

    def format_multiplier(self, multiplier: Decimal) -> str:
        return "×" + format_fixed_point(int(min(multiplier, Decimal("1e4000")).scaleb(12)), self._scientific)

    def _format_wait(self, shortfall: int) -> str:
        """Format the time to earn `shortfall`.

        With no income, give the click count, or above 1000 clicks their time at the standard rate.
        """
        clicks = -(-shortfall * FIXED_POINT_SCALE // max(self._mine.per_click, 1))
        if not self._income and clicks <= 1000:
            return f"{clicks:,} clicks" if clicks > 1 else f"{clicks} click"
        click_income = int(WIDE_CONTEXT.multiply(self._mine.spec.clicks.pace, self._mine.per_click))
        seconds = -(-shortfall * FIXED_POINT_SCALE // (self._income or click_income or 1))
        return (
            format_clock_time(seconds) if seconds < 3600 else " ".join(format_duration(seconds).split()[:2])
        )

    def _with_price(self, offer: Offer, price: int) -> Offer:
        balance = self._mine.save.diamonds
        text = format_amount(price, self._scientific, round_up=True)
        if balance >= price:
            return offer._replace(price=text, is_available=True)
        return offer._replace(
            price=text, wait_text=self._format_wait(price - balance), progress=balance / price
        )

    def build_ware_offer(self, ware: Ware) -> Offer:
        mine = self._mine
        item = ware.item
        quote = mine.get_quote(ware, self._requested_count)
        owned = mine.get_owned_count(ware)
        if isinstance(item, Generator):
            icon = PORTRAITS, LOOKS.index(item.look)
        elif item.multiply:
            icon = PICKAXES, get_pickaxe_index(mine, quote.number if quote else 0)
        else:
            icon = shop.ICONS, shop.ShopIcon.CLOVER
        count = f"{owned}/{ware.limit}" if ware.limit < 100 else format_amount(owned) if owned else ""
        offer = Offer(ware.name, item.about or self._get_default_description(item), icon, False, owned=count)
        if not quote:
            description = f"{ware.name} is at its best." if ware.is_boost else offer.description
            return offer._replace(
                name="Max" if ware.is_boost else ware.name, gain="All bought", description=description
            )
        gain = "+" + format_fixed_point(mine.compute_gain(ware, quote.number), self._scientific)
        gain += "/click" if ware.source == CLICK_SOURCE else "/s"
        if isinstance(boost := ware.terms, Boost):
            target_text = "clicks" if ware.source == CLICK_SOURCE else f"every {item.name}"
            multiplier_text = self.format_multiplier(boost.multiply)
            repeat_text = f", {quote.number} times" if quote.number > 1 else ""
            offer = offer._replace(
                name=multiplier_text,
                description=f"{ware.name}: {target_text} {multiplier_text}{repeat_text}. {gain}",
            )
            gain = f"Buy {quote.number}" if quote.number > 1 else ""
        elif quote.number > 1:
            offer = offer._replace(name=f"{quote.number} × {ware.name}")
        return self._with_price(offer._replace(gain=gain), quote.price)

    def _get_default_description(self, item: Generator | ClickUpgrade) -> str:
        if isinstance(item, Generator):
            return "Mines for you, every second."
        return (
            f"Makes every click {self.format_multiplier(item.multiply)}."
            if item.multiply
            else "Adds to every click."
        )

    def build_frenzy_offer(self, glint: int) -> Offer | None:
        mine = self._mine
        if not (frenzy := mine.spec.frenzy) or not mine.is_revealed(frenzy.reveal):
            return None
        multiplier_text = self.format_multiplier(frenzy.multiply)
        break_even_rate = mine.frenzy_break_even_rate
        description = "Multiplies your clicks."
        gain = f"{multiplier_text} for {round(mine.frenzy_ticks / TICKS_PER_SECOND, 1):g} s"
        if remaining_ticks := mine.frenzy_left:
            count = f"{math.ceil(remaining_ticks / TICKS_PER_SECOND)} s left"
            return Offer(
                FRENZY,
                f"Every click is {multiplier_text}. Go!",
                (CUT_DIAMOND, glint),
                False,
                gain=count,
                progress=remaining_ticks / mine.frenzy_ticks,
            )
        if break_even_rate is None or break_even_rate > 15:
            payoff_text = "Your clicks are too weak to repay it yet."
        else:
            payoff_text = (
                f"Pays off above {max(math.ceil(break_even_rate * 10), 1) / 10:.1f} clicks a second."
            )
        return self._with_price(
            Offer(FRENZY, f"{description} {payoff_text}", (CUT_DIAMOND, glint), False, gain=gain),
            mine.frenzy_price,
        )

    def build_dig_offer(self) -> Offer | None:
        mine = self._mine
        if not (dig := mine.spec.dig) or not mine.is_revealed(dig.reveal):
            return None
        levels = mine.unlocked_depth_count
        threshold = mine.get_depth_threshold(mine.depth + 1)
        multiplier_text = self.format_multiplier(mine.get_depth_multiplier(max(levels, 1)))
        offer = Offer(
            DIG,
            "",
            (shop.ICONS, shop.ShopIcon.SHOVEL),
            levels > 0,
            gain=f"All mining {multiplier_text}, for good",
        )
        if levels:
            return offer._replace(
                description="Leave your diamonds and purchases, and start again in richer rock."
            )
        if threshold is None:
            return offer._replace(gain="Bedrock", description="There is nothing under this.")
        shortfall = threshold - mine.mined
        shortfall_text = format_amount(shortfall, self._scientific, round_up=True)
        description = f"Mine {shortfall_text} more to reach richer rock. Spending does not set you back."
        return offer._replace(
            description=description, wait_text=self._format_wait(shortfall), progress=mine.mined / threshold
        )

    def describe_bonuses(self) -> list[str]:
        """Return one line for each active mining multiplier."""
        mine = self._mine
        lines = []
        if mine.depth and mine.spec.dig:
            multiplier_text = self.format_multiplier(mine.get_depth_multiplier(mine.depth))
            lines.append(f"Depth {mine.depth} {multiplier_text}")
        for name, bonus in (
            ("Achievements", mine.achievement_bonus),
            ("Relics", mine.relic_bonus),
            ("Works: crew", mine.loadout.mining),
            ("Works: clicks", mine.loadout.clicking),
        ):
            if bonus:
                lines.append(f"{name} +{format_fixed_point(int(bonus.scaleb(14)))}%")
        return lines
