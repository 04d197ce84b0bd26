"""A Mine that the bots play in a moment."""

from pathlib import Path

from orbkeeper_editor.documents.document import Document
from orbkeeper_editor.plugins.mine.model.session import MineSession
from orbkeeper_editor.plugins.mine.model.traces import Version

MINE = """\
format: 1
generators:
  # The first.
  - id: villager
    name: Villager
    cost: 10
    growth: 2
    rate: 1
    boost: {name: Bell, cost: 50, growth: 2.5, multiply: 2}
  - {id: dragon, name: Dragon, cost: 1e3, growth: 2, rate: 256}   # the last
click_upgrades:
  - {id: fortune, name: Fortune, cost: 10, growth: 2, add: 1, limit: 3}
"""
ACHIEVEMENTS = """\
format: 1
achievements:
  - {id: crew, name: Crew, about: Have 3 Villagers., counter: mine.owned, of: villager, goal: 3}
  - {id: pile, name: Pile, counter: mine.mined, goal: 500}
"""
DRAGON_COST = ("generators", 1, "cost")


def create_version(text=MINE):
    return Version(text.encode(), ACHIEVEMENTS.encode())


def create_version_with_dragon_cost(cost):
    return create_version(MINE.replace("1e3", str(cost)))


def open_mine(text=MINE):
    return MineSession(Document(Path("mine.yaml"), text.encode()))
