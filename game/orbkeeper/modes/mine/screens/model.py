"""The state that the Mine's scene shares with its panels, tutorial and pop-up."""

from orbkeeper.modes.mine.simulation.rules import Mine
from orbkeeper.modes.mine.view.ledger import Ledger
from orbkeeper.modes.mine.view.offers import Offers


class MineModel:
    def __init__(self, mine: Mine) -> None:
        # A content reload may replace it.
        self.mine = mine
        # The number of items that a press buys. None is as many as are affordable.
        self.purchase_count: int | None = 1
        self.ledger = Ledger(mine.save.diamonds)

    def build_offers(self, scientific: bool) -> Offers:
        return Offers(self.mine, self.ledger.estimate_income(self.mine), self.purchase_count, scientific)
