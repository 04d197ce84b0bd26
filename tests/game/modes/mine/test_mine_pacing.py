"""A small seeded sample of what scripts/balance/mine.py measures."""

from collections import defaultdict
from itertools import pairwise

import pytest

from orbkeeper.modes.mine.schema import MineFile
from orbkeeper.modes.mine.simulation.bot import DIG, HOUR, PLAYERS, Bot, BotSkill, Purchase, Run, run_bot
from orbkeeper.modes.mine.simulation.pacing import find_longest_wait, list_milestones
from orbkeeper.modes.mine.simulation.rules import Mine, MineBonuses
from orbkeeper.persistence.achievements import AchievementTracker, list_earnable_achievements
from orbkeeper.persistence.amounts import FIXED_POINT_SCALE
from orbkeeper.persistence.save import Save
from tests.support.mine_builders import PLAIN, SHIPPED, build_single_generator_yaml, parse_spec, validate_yaml

SHIPPED_MINE = SHIPPED.require(MineFile)


def simulate_shipped_mine(player, seconds, seed=0):
    return run_bot(SHIPPED.get(MineFile), list_earnable_achievements(SHIPPED), player, seconds, seed)


def get_milestone_times(run, spec=SHIPPED_MINE):
    return {milestone.id: milestone.second for milestone in list_milestones(spec, run)}


def test_baseline_values_give_known_pace_and_then_stall():
    spec = parse_spec(PLAIN)
    bot = Bot(spec, (), BotSkill(clicks_per_second=5, active_seconds=60, max_purchases_per_second=5), seed=0)
    incomes = [bot.play_until(seconds).purchases[-1].income / FIXED_POINT_SCALE for seconds in (300, HOUR)]
    assert incomes == pytest.approx([5600, 7600], rel=0.01)
    reached = get_milestone_times(bot.run, spec)
    assert (reached["first:dragon"], reached["all:tool"]) == pytest.approx((29, 73), abs=2)
    assert find_longest_wait(bot.run).seconds > 600


@pytest.mark.parametrize("seed", range(8))
def test_the_casual_bot_never_waits_three_minutes_and_digs_in_its_second_half_hour(seed):
    run = simulate_shipped_mine("casual", HOUR, seed)
    assert find_longest_wait(run).seconds <= 180
    assert 30 * 60 <= get_milestone_times(run)["depth:1"] <= 60 * 60


def test_additions_are_revealed_one_at_a_time():
    seconds = sorted(
        second for mined, second in simulate_shipped_mine("casual", HOUR).reveals.items() if mined
    )
    assert len(seconds) == 9
    assert min(b - a for a, b in pairwise(seconds)) >= 60


def test_digging_strategy_outperforms_never_digging():
    stays = SHIPPED.require(MineFile).model_copy(update={"dig": None})
    mined = [
        run_bot(spec, (), "casual", 2 * HOUR).save.counters["mine.mined"]
        for spec in (SHIPPED.get(MineFile), stays)
    ]
    assert mined[0] > 2 * mined[1]


@pytest.mark.parametrize("player", ["casual", "expert"])
@pytest.mark.parametrize("minute", [12, 20, 40, 58])
def test_frenzy_rewards_rapid_clicking_and_not_idling(player, minute):
    def simulate_ten_seconds(clicks, frenzy):
        mine = Mine(SHIPPED.get(MineFile), save.model_copy(deep=True))
        assert not frenzy or mine.start_frenzy()
        for _ in range(10):
            mine.click(clicks)
            mine.pass_time(60)
        return mine.save.diamonds

    save = simulate_shipped_mine(player, minute * 60).save
    save.diamonds, save.mine.frenzy_left = 10**30, 0
    assert simulate_ten_seconds(6, True) > simulate_ten_seconds(6, False)
    assert simulate_ten_seconds(1, True) < simulate_ten_seconds(1, False)


@pytest.mark.parametrize("name", PLAYERS)
def test_bot_time_skips_match_per_tick_income(name):
    """A plain player repeats the bot's purchases, within its limits, and must end with the same save."""
    player, run = PLAYERS[name], simulate_shipped_mine(name, 1500, seed=3)
    mine, due = Mine(SHIPPED.get(MineFile), Save(name="Bot"), seed=3), defaultdict(list)
    tracker = AchievementTracker(list_earnable_achievements(SHIPPED), mine.save)

    def collect_achievements():
        tracker.award_achievements()
        mine.equip(MineBonuses(tracker.earned_count))

    for item in run.purchases:
        due[item.second].append(item)
    for second in range(1500):
        assert len(due[second]) <= player.max_purchases_per_second
        for item in due[second]:
            assert (
                mine.dig_deeper() if item.id == DIG else mine.buy(mine.wares[item.id], item.bought)
            ) == item.bought
        clicks = (
            0
            if second % 60 >= player.active_seconds or (player.idles and mine.per_second)
            else player.clicks_per_second
        )
        if clicks and not player.idles:
            mine.catch_gem()
            ahead = 10 if player.active_seconds == 60 else min(10, player.active_seconds - second % 60)
            if clicks * ahead > 10 * mine.frenzy_break_even_rate:
                mine.start_frenzy()
        collect_achievements()
        for _ in range(clicks):
            mine.click()
        for _ in range(60):
            mine.pass_time(1, is_active=not player.idles)
        collect_achievements()
    assert mine.save == run.save


@pytest.mark.parametrize("name", PLAYERS)
def test_bot_result_is_independent_of_pause_count(name):
    bot = Bot(SHIPPED.get(MineFile), list_earnable_achievements(SHIPPED), PLAYERS[name], seed=0)
    for second in range(7, 2801, 7):
        bot.play_until(second)
    assert bot.run == simulate_shipped_mine(name, 2800)


def test_longest_wait_ignores_small_purchases():
    def create_purchase(second, income):
        return Purchase(second, "mole", 1, 1, 1, 1000, income, 0)

    run = Run(
        500,
        Save(name="Bot"),
        [create_purchase(10, 1050), create_purchase(200, 1049), create_purchase(400, 2000)],
    )
    assert find_longest_wait(run) == (10, 390)


def test_achievements_that_unlock_one_another_are_earned_in_the_same_second():
    """Each one adds 100% to the mole's rate of 1, which meets the next one's goal."""
    spec = parse_spec(
        build_single_generator_yaml("cost: 10, growth: 1000, rate: 1") + "bonuses: {achievement: 1}\n"
    )
    rows = "".join(
        f"  - {{id: a{n}, name: A{n}, about: A, counter: mine.auto, goal: {n}}}\n" for n in range(1, 6)
    )
    achievements = validate_yaml(f"format: 1\nachievements:\n{rows}", "achievements.yaml").spec.achievements
    run = run_bot(spec, achievements, "idle", 600)
    assert list(run.achievements.values()) == [run.purchases[0].second] * 5
