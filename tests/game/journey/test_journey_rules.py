import pytest

from orbkeeper.journey.achievement_goals import build_achievement_goals, find_nearest_goal
from orbkeeper.journey.rules import ChapterCompleted, GoalMet
from orbkeeper.journey.steps import find_next_step
from orbkeeper.journey.unlocks import find_unmet_prerequisite
from orbkeeper.modes.outpost.schema import OutpostFile
from orbkeeper.persistence.achievements import list_earnable_achievements
from orbkeeper.persistence.save import Save
from orbkeeper.upgrades.rules import Tree
from orbkeeper.upgrades.schema import TreeFile
from tests.support.journey_builders import create_journey, record_wins, replace_root_file
from tests.support.mine_builders import SHIPPED, buy_items, create_mine

REWARD_FIELDS = {"reward": "{diamonds: 500, nebulite: 40, relics: 2}"}


def get_balances(save):
    return save.diamonds, save.nebulite, save.counters.get("relics", 0)


def step(journey):
    actual = find_next_step(journey, journey.current_goal)
    return actual.mode_id, actual.level and actual.level.id, actual.is_prerequisite, actual.savings_target


def is_locked(journey, name):
    return bool(
        find_unmet_prerequisite(
            journey.modes["defenders"], SHIPPED.find_level("round", name), SHIPPED, journey, journey.save
        )
    )


def test_goals_are_offered_in_order_and_completable_in_any_order():
    journey = create_journey(["round: sparks", "cliff: goat-path", REWARD_FIELDS], ["stage: cellar"])
    record_wins(journey.save, "climb", "goat-path")
    assert [event.goal.id for event in journey.advance()] == ["c1g2"]
    assert (journey.current_goal.id, get_balances(journey.save)) == ("c1g1", (0, 0, 1))
    record_wins(journey.save, "defenders", "sparks")
    assert [type(event) for event in journey.advance()] == [GoalMet, ChapterCompleted]
    assert (journey.current_goal.id, get_balances(journey.save), journey.advance()) == (
        "c2g1",
        (500, 40, 4),
        [],
    )


def test_progress_before_chapter_counts_immediately():
    journey = create_journey(
        ["round: sparks"], ["counter: mine.clicks, goal: 5", REWARD_FIELDS], ["stage: cellar"]
    )
    journey.save.increment_counter("mine.clicks", 9)
    assert journey.advance() == []
    record_wins(journey.save, "defenders", "sparks")
    journey.advance()
    assert (journey.chapter.id, journey.save.diamonds) == ("c3", 500)


def test_ship_repair_advances_per_chapter_and_completes_for_last():
    journey = create_journey(["round: sparks"], ["round: pincer"], ["round: archmage"])
    record_wins(journey.save, "defenders", "sparks", "pincer")
    journey.advance()
    observed = [journey.repair_fraction]
    while chapter := journey.unannounced_chapter:
        journey.save.journey.told.append(chapter.id)
        observed.append(journey.repair_fraction)
    assert (observed, journey.is_finished) == ([0, 0.5, 1], False)


def test_chapter_rename_and_undo_do_not_repeat_reward():
    save = Save(name="Test")
    record_wins(save, "defenders", "sparks")
    for keys in ({"id": "new", "was": "[c1]"}, {}, {"id": "newer", "was": "[new]"}, {"id": "newer"}):
        journey = create_journey(["round: sparks", REWARD_FIELDS | keys], save=save)
        journey.advance()
        assert journey.is_finished and get_balances(save) == (500, 40, 3)


def test_a_goal_once_met_stays_met_when_its_count_is_raised():
    save = Save(name="Test", counters={"mine.clicks": 5})
    create_journey(["counter: mine.clicks, goal: 5", "round: sparks"], save=save).advance()
    assert (
        create_journey(["counter: mine.clicks, goal: 50", "round: sparks"], save=save).current_goal.id
        == "c1g2"
    )


def test_invalid_goal_does_not_block_or_reward():
    journey = create_journey(["round: sparks", "stage: celar", REWARD_FIELDS], ["round: pincer"])
    record_wins(save := journey.save, "defenders", "sparks")
    journey.advance()
    assert (journey.current_goal.id, get_balances(save)) == ("c2g1", (0, 0, 1))
    assert (
        create_journey(
            ["round: sparks", "stage: cellar", REWARD_FIELDS], ["round: pincer"], save=save
        ).current_goal.id
        == "c1g2"
    )
    create_journey(["round: sparks", REWARD_FIELDS], ["round: pincer"], save=save).advance()
    assert get_balances(save) == (500, 40, 3)


def test_invalid_goal_in_last_chapter_does_not_end_story():
    journey = create_journey(["round: sparks"], ["round: homecomin"])
    record_wins(journey.save, "defenders", "sparks")
    journey.advance()
    assert journey.current_goal is None and not journey.is_finished


def test_digging_deeper_and_refunds_lose_no_progress():
    journey = create_journey(["counter: mine.owned, of: villager, goal: 3", "counter: tree.nodes, goal: 2"])
    save = journey.save
    save.diamonds, save.nebulite, save.counters["mine.mined"] = 100, 100, 10**10
    mine, tree = create_mine(save=save), Tree(SHIPPED.get(TreeFile), save)
    buy_items(mine, "villager", "villager")
    assert tree.buy(node := tree.find_cheapest_available()) and tree.refund(node) and mine.dig_deeper()
    assert [journey.get_progress(goal) for goal in journey.chapter.goals] == [(2, 3), (1, 2)]


def test_last_round_requires_its_chapter_and_no_encore():
    journey = create_journey(["cliff: goat-path"], ["round: homecoming", {"opens": "homecoming"}])
    assert is_locked(journey, "homecoming")
    record_wins(journey.save, "climb", "goat-path")
    journey.advance()
    assert not is_locked(journey, "homecoming") and is_locked(journey, "buckler")


def test_winning_the_finale_opens_the_encores_but_not_the_last_round():
    journey = create_journey(["cliff: goat-path"], ["round: homecoming", {"opens": "homecoming"}])
    record_wins(journey.save, "defenders", "archmage")
    assert is_locked(journey, "homecoming") and not is_locked(journey, "buckler")


@pytest.mark.parametrize("name", ["sparks", "pincer", "archmage"])
def test_first_three_rounds_are_never_locked_by_chapter(name):
    assert not is_locked(create_journey(["cliff: goat-path"], ["stage: cellar", {"opens": name}]), name)


@pytest.mark.parametrize(
    ("goal", "mode", "first", "then"),
    [
        ("round: buckler", "defenders", "archmage", "buckler"),
        ("cliff: howling-face", "climb", "goat-path", "howling-face"),
        ("stage: library", "trials", "cellar", "library"),
    ],
)
def test_locked_level_routes_to_its_prerequisite(goal, mode, first, then):
    journey = create_journey([goal])
    assert step(journey) == (mode, first, True, 0)
    record_wins(journey.save, mode, first)
    assert step(journey) == (mode, then, False, 0)


def test_a_count_of_flawless_wins_leads_to_a_level_that_would_add_to_it():
    journey = create_journey(["counter: defenders.flawless, goal: 3"])
    record_wins(journey.save, "defenders", "sparks", hits=0)
    record_wins(journey.save, "defenders", "pincer")
    assert step(journey)[1] == "pincer"


def test_an_extractor_leads_to_a_cliff_then_to_the_mine_then_to_the_outpost():
    extractors = SHIPPED.require(OutpostFile).extractors
    only = extractors.model_copy(update={"fissures": tuple(f for f in extractors.fissures if f.id == "goat")})
    snapshot = replace_root_file(
        SHIPPED, "outpost", SHIPPED.require(OutpostFile).model_copy(update={"extractors": only})
    )
    journey, price = (
        create_journey(["counter: outpost.extractors, goal: 1"], snapshot=snapshot),
        only.fissures[0].cost,
    )
    assert step(journey) == ("climb", "goat-path", True, 0)
    record_wins(journey.save, "climb", "goat-path")
    journey.save.diamonds = price - 1
    assert step(journey) == ("mine", None, True, price)
    journey.save.diamonds = price
    assert step(journey) == ("outpost", None, False, 0)


def test_a_node_leads_to_the_outpost_for_nebulite_and_to_the_trials_for_a_blueprint():
    journey = create_journey(["counter: tree.nodes, goal: 32"])
    assert step(journey)[::2] == ("outpost", True)
    journey.save.nebulite = 10**9
    assert step(journey)[0] == "tree"
    tree = Tree(SHIPPED.get(TreeFile), journey.save)
    while node := tree.find_cheapest_available():
        tree.buy(node)
    assert step(journey) == ("trials", "cellar", True, 0)


def test_post_story_goal_is_nearest_achievement():
    clicks = min(
        (
            achievement
            for achievement in list_earnable_achievements(SHIPPED)
            if achievement.counter_key == "mine.clicks"
        ),
        key=lambda a: -a.goal,
    )
    save = Save(name="Test", counters={"mine.clicks": clicks.goal - 1, "outpost.kills": 1})
    journey = create_journey(["round: sparks"], save=save, snapshot=replace_root_file(SHIPPED, "climb", None))
    deeds = build_achievement_goals(list_earnable_achievements(SHIPPED), journey)
    assert find_nearest_goal(deeds, journey).id == clicks.id and "climb" not in {
        deed.mode_id for deed in deeds
    }
    save.increment_counter("mine.clicks")
    assert find_nearest_goal(deeds, journey).counter == "outpost.kills"


def test_two_consecutive_losses_defer_goal_until_selected():
    journey = create_journey(["counter: outpost.nights, goal: 3", "cliff: goat-path"])
    nights, cliff = journey.chapter.goals
    for mode_id, won in (("outpost", False), ("outpost", True), ("outpost", False), ("trials", False)):
        journey.record_attempt(mode_id, won)
    assert journey.current_goal is nights
    journey.record_attempt("outpost", False)
    assert journey.current_goal is cliff
    journey.prioritize_goal(nights)
    assert journey.current_goal is nights
