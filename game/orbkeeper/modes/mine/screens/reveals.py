"""Announces each newly revealed feature of the Mine, once."""

from collections.abc import Iterator
from decimal import Decimal

from orbkeeper.graphics.sprites import SpriteSheet
from orbkeeper.modes.mine.simulation.rules import Mine
from orbkeeper.modes.mine.view.offers import DIG, FRENZY
from orbkeeper.screens.toasts import Toast
from orbkeeper.ui import shop
from orbkeeper.ui.shop import ShopIcon

GEMS = SpriteSheet("shop/gems", 6, 4)


def _iter_features(mine: Mine) -> Iterator[tuple[Decimal | int, str, str, SpriteSheet, int]]:
    spec = mine.spec
    for ware in mine.wares.values():
        if ware.is_boost:
            yield ware.reveal, ware.name, f"A boost, beside {ware.item.name}.", shop.MARKS, shop.Mark.BOOST
        else:
            yield ware.reveal, ware.name, ware.item.about, shop.ICONS, ShopIcon.HAND
    if spec.frenzy:
        yield spec.frenzy.reveal, FRENZY, "Buy one, then click hard.", shop.CUT_DIAMOND, 0
    if spec.gems:
        yield spec.gems.reveal, "Rare gems", "Catch them before they fade.", GEMS, 0
    if spec.bonuses.achievement:
        yield (
            spec.bonuses.reveal,
            "Fame",
            "Each achievement now adds to all mining.",
            shop.ICONS,
            ShopIcon.TROPHY,
        )
    if spec.dig:
        yield spec.dig.reveal, DIG, "There is richer rock below.", shop.ICONS, ShopIcon.SHOVEL


def pop_reveal_toasts(mine: Mine) -> list[Toast]:
    """Return toasts for the features revealed since the last call, even in an earlier session, and mark them
    as announced.
    """
    mine_save = mine.save.mine
    if not any(mine_save.told < reveal <= mine.mined for reveal in mine.reveals):
        return []
    revealed = sorted(
        (feature for feature in _iter_features(mine) if mine_save.told < feature[0] <= mine.mined),
        key=lambda feature: feature[0],
    )
    mine_save.told = mine.mined
    return [
        Toast(f"New: {name}", description, sheet, column, "reveal")
        for _, name, description, sheet, column in revealed[-3:]
    ]
