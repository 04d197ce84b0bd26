from itertools import permutations

import pytest

from orbkeeper.modes.mine.simulation.events import FrenzyOver, GemAppeared, Paid
from orbkeeper.persistence.amounts import FIXED_POINT_SCALE
from orbkeeper.persistence.save import Record
from tests.support.mine_builders import (
    DIG,
    FRENZY,
    GEMS,
    PLAIN,
    build_single_generator_yaml,
    buy_items,
    create_mine,
)


@pytest.mark.parametrize(
    ("id", "cost", "rate"),
    [("villager", 10, 1), ("creeper", 35, 4), ("warden", 75, 16), ("wither", 325, 64), ("dragon", 1000, 256)],
)
def test_each_shipped_auto_clicker_doubles_in_price_and_pays_on_the_second(id, cost, rate):
    mine = create_mine(diamonds=7 * cost)
    buy_items(mine, id, id, id)
    assert (mine.save.diamonds, mine.get_price(mine.wares[id])) == (0, 8 * cost)
    assert mine.pass_time(59) == []
    assert mine.pass_time(1) == [Paid(3 * rate * FIXED_POINT_SCALE)]
    assert mine.save.diamonds == 3 * rate


@pytest.mark.parametrize("order", sorted(set(permutations(["fortune"] * 3 + ["tool"] * 2))))
def test_click_value_is_order_independent_and_reported_gains_are_exact(order):
    mine = create_mine(diamonds=10 + 20 + 40 + 300 + 900)
    for id in order:
        public_names = mine.per_click + mine.compute_gain(mine.wares[id])
        buy_items(mine, id)
        assert mine.per_click == public_names
    mine.click()
    assert mine.save.diamonds == (1 + 3) * 2**2


def test_tools_stop_after_five():
    mine = create_mine(diamonds=10**9)
    assert [mine.buy(mine.wares["tool"]) for _ in range(6)] == [1, 1, 1, 1, 1, 0]
    assert mine.save.diamonds == 10**9 - 300 * (1 + 3 + 9 + 27 + 81)


def test_fractional_diamonds_accumulate():
    mine = create_mine(build_single_generator_yaml("cost: 1, growth: 1, rate: 0.1"), diamonds=1)
    buy_items(mine, "mole")
    held = [mine.pass_time(60) and mine.save.diamonds for _ in range(30)]
    assert held == [second // 10 for second in range(1, 31)]


def test_boost_requires_reveal_and_multiplies_only_its_kind():
    boost = "rate: 4, boost: {cost: 5, growth: 2, multiply: 3, reveal: 6}}"
    mine = create_mine(PLAIN.replace("rate: 4}", boost), diamonds=50)
    buy_items(mine, "villager", "creeper")
    mine.pass_time(60)
    assert mine.buy(mine.wares["creeper.boost"]) == 0
    mine.click()
    buy_items(mine, "creeper.boost")
    assert (mine.per_second, mine.per_click) == ((1 + 4 * 3) * FIXED_POINT_SCALE, FIXED_POINT_SCALE)


def test_a_frenzy_multiplies_clicks_alone_for_ten_seconds_and_cannot_be_stacked():
    mine = create_mine(PLAIN + FRENZY, diamonds=1010)
    buy_items(mine, "villager")
    assert mine.start_frenzy()
    assert mine.save.diamonds == 1000 - 10 * (1 + 3)
    assert not mine.start_frenzy()
    assert (mine.pass_time(600), mine.frenzy_left) == ([Paid(10 * FIXED_POINT_SCALE)], 600)
    assert mine.pass_time(599, is_active=True) == [Paid(9 * FIXED_POINT_SCALE)]
    assert mine.click() == 7 * FIXED_POINT_SCALE
    assert FrenzyOver() in mine.pass_time(1, is_active=True)
    assert (mine.click(), mine.can_frenzy) == (FIXED_POINT_SCALE, True)


def test_gem_spawns_only_while_visible_pays_once_and_expires():
    mine = create_mine(PLAIN + GEMS, diamonds=10)
    buy_items(mine, "villager")
    mine.pass_time(60 * 3600)
    assert (mine.gem, mine.catch_gem()) == (None, 0)
    assert GemAppeared() in mine.pass_time(60, is_active=True)
    assert [mine.catch_gem(), mine.catch_gem()] == [30 * (1 + 3), 0]
    observed = [bool(mine.pass_time(60, is_active=True) and mine.gem) for _ in range(101)]
    assert 30 <= observed.index(True) <= 90
    assert observed[observed.index(True) :][:11] == [True] * 10 + [False]


def test_digging_resets_only_diamonds_and_purchases():
    mine = create_mine(PLAIN + DIG)
    save = mine.save
    save.nebulite, save.relics, save.achievements = 5, ["defenders/a/won"], ["first"]
    save.records["defenders"] = {"a": Record(wins=1)}
    mine.click(999)
    assert mine.dig_deeper() == 0
    mine.click(9001)
    buy_items(mine, "dragon", "fortune")
    before = save.model_dump(exclude={"diamonds", "mine", "counters"}), dict(save.counters)
    assert mine.dig_deeper() == 2
    assert (save.diamonds, save.mine.owned, mine.per_second, mine.per_click) == (
        0,
        {},
        0,
        9 * FIXED_POINT_SCALE,
    )
    assert save.model_dump(exclude={"diamonds", "mine", "counters"}) == before[0]
    assert all(save.counters[key] >= count for key, count in before[1].items())
    assert mine.dig_deeper() == 0


def test_relics_count_at_once_and_achievements_once_revealed():
    mine = create_mine(
        PLAIN + "bonuses: {achievement: 0.1, reveal: 3, relic: 0.25}", achievements=10, relics=2
    )
    assert [mine.click() / FIXED_POINT_SCALE for _ in range(3)] == [1.5, 1.5, 3]


def test_reload_preserves_ownership_after_reprice_rename_and_removal():
    mine = create_mine(build_single_generator_yaml(), diamonds=100)
    buy_items(mine, "mole", "mole")
    save = mine.save
    assert create_mine(PLAIN, save=save).per_second == 0
    renamed = create_mine(
        build_single_generator_yaml("was: [mole], cost: 1, growth: 3, rate: 5", id="digger"), save=save
    )
    assert (save.diamonds, renamed.per_second) == (70, 10 * FIXED_POINT_SCALE)
    assert renamed.get_price(renamed.wares["digger"]) == 9
    buy_items(renamed, "digger")
    assert (
        create_mine(
            build_single_generator_yaml("cost: 1, growth: 1, rate: 1, limit: 1"), save=save
        ).per_second
        == FIXED_POINT_SCALE
    )
    assert create_mine(build_single_generator_yaml(), save=save).per_second == 3 * FIXED_POINT_SCALE


def test_gem_count_continues_under_a_new_id():
    save = create_mine(PLAIN + GEMS).save
    save.counters["mine.gems.ruby"] = 7
    create_mine(PLAIN + GEMS.replace("id: ruby", "id: garnet, was: [ruby]"), save=save)
    assert save.counters["mine.gems.garnet"] == 7
