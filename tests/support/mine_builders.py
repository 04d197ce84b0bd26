"""Builders for Mine content and simulations."""

from pathlib import Path

from orbkeeper.content.directories import GAME_CONTENT
from orbkeeper.content.loader import ContentLoader, validate_bytes
from orbkeeper.modes.mine.schema import MineFile
from orbkeeper.modes.mine.simulation.rules import Mine, MineBonuses
from orbkeeper.persistence.save import Save
from orbkeeper.registry import get_content_types

SHIPPED = ContentLoader(get_content_types(), GAME_CONTENT).load()
# The five auto clickers and two click upgrades, and nothing that was added to them.
PLAIN = """format: 1
generators:
  - {id: villager, name: Villager, cost: 10, growth: 2, rate: 1}
  - {id: creeper, name: Creeper, cost: 35, growth: 2, rate: 4}
  - {id: warden, name: Warden, cost: 75, growth: 2, rate: 16}
  - {id: wither, name: Wither, cost: 325, growth: 2, rate: 64}
  - {id: dragon, name: Ender Dragon, cost: 1000, growth: 2, rate: 256}
click_upgrades:
  - {id: fortune, name: Fortune, cost: 10, growth: 2, add: 1}
  - {id: tool, name: Tool Material, cost: 300, growth: 3, multiply: 2, limit: 5}
"""
FRENZY = "frenzy: {multiply: 7, seconds: 10, cost_seconds: 10}\n"
GEMS = "gems: {every: 60, lasts: 10, kinds: [{id: ruby, name: Ruby, pay_seconds: 30}]}\n"
DIG = "dig: {cost: 1000, growth: 10, multiply: 3}\n"


def build_single_generator_yaml(keys="cost: 10, growth: 2, rate: 1", id="mole"):
    return f"format: 1\ngenerators:\n  - {{id: {id}, name: Mole, {keys}}}\n"


def validate_yaml(text, name="mine.yaml"):
    return validate_bytes(get_content_types(), Path(name), text.encode())


def parse_spec(text):
    result = validate_yaml(text)
    assert result.spec, result.diagnostics
    return result.spec


def create_mine(text=None, diamonds=0, save=None, **loadout):
    spec = SHIPPED.get(MineFile) if text is None else parse_spec(text)
    return Mine(spec, save or Save(name="Test", diamonds=diamonds), MineBonuses(**loadout))


def buy_items(mine, *ids):
    for id in ids:
        assert mine.buy(mine.wares[id]) == 1, id


# Mines that pass `check`, with every value at a boundary.
EXTREME_MINES = {
    "empty": "format: 1\ngenerators: []\n",
    "nothing": build_single_generator_yaml("cost: 1e-1000, growth: 1, rate: 0")
    + "click_upgrades: [{id: a, name: A, cost: 1, growth: 1, add: 0}]\nclicks: {pace: 0, held: 0}\n"
    + "frenzy: {multiply: 1, seconds: 1e-9, cost_seconds: 0}\naway: {cap: 0, share: 0}\n"
    + "gems: {every: 5, lasts: 1, kinds: [{id: a, name: A, weight: 1e-900, pay_seconds: 0}]}\n"
    + "dig: {cost: 1e-1000, growth: 2, multiply: 1}\n",
    "free": build_single_generator_yaml("cost: 0.001, growth: 1, rate: 0.001"),
    "runaway": build_single_generator_yaml(
        "cost: 1, growth: 1.0001, rate: 1e1000, boost: {cost: 1, growth: 1, multiply: 1e6}"
    )
    + "click_upgrades: [{id: a, name: A, cost: 1, growth: 999.9999, multiply: 999999.99}]\n"
    + "frenzy: {multiply: 1e6, seconds: 3600, cost_seconds: 1e1000}\nclicks: {pace: 100, held: 60}\n"
    + "gems: {every: 5, lasts: 3600, kinds: [{id: a, name: A, pay_seconds: 1e1000}]}\n"
    + "bonuses: {achievement: 1000, relic: 1000}\ndig: {cost: 1e1000, growth: 2, multiply: 1e6}\n",
    "dear": build_single_generator_yaml("cost: 9e1000, growth: 1000, rate: 1e-1000, limit: 1, reveal: 0.5")
    + "dig: {cost: 1, growth: 1e12, multiply: 1.0001, reveal: 1e1000}\n",
}
