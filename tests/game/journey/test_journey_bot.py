from orbkeeper.journey.bot import (
    ALL_MODES_TARGET_SECONDS,
    COMPLETION_TARGET_SECONDS,
    MAX_CONSECUTIVE_LOSSES,
    MIN_ATTEMPT_SECONDS,
)
from orbkeeper.journey.bot import simulate_journey as travel
from orbkeeper.journey.bot_runner import JourneyBotRunner
from orbkeeper.journey.schema import JourneyFile
from orbkeeper.mode_progress import Step
from orbkeeper.persistence.achievements import list_earnable_achievements
from orbkeeper.persistence.save import Save
from orbkeeper.registry import get_mode_progress, get_modes
from orbkeeper_editor.commands.simulate import get_simulators
from tests.support.journey_builders import create_journey
from tests.support.mine_builders import SHIPPED


def simulate_journey(*chapters, player="casual"):
    return travel(
        get_mode_progress(),
        create_journey(*chapters).spec,
        SHIPPED,
        list_earnable_achievements(SHIPPED),
        player,
    )


def test_casual_bot_visits_every_mode_early_and_finishes_within_target():
    simulated = get_simulators()["journey"](SHIPPED, "casual", 1, range(1))
    (run,) = simulated.rows
    assert (
        run["outcome"] == "won"
        and COMPLETION_TARGET_SECONDS[0] <= run["seconds"] <= COMPLETION_TARGET_SECONDS[1]
    )
    assert max(run["places"][mode] for mode in get_modes()) <= ALL_MODES_TARGET_SECONDS
    assert len(run["goals"]) == sum(len(chapter.goals) for chapter in SHIPPED.require(JourneyFile).chapters)
    assert run["goals"][-1]["id"] == "home" and "got home in 1 of 1" in simulated.lines[0]


def test_idle_bot_aborts_and_reports_goal():
    journey_run = simulate_journey(["round: sparks"], player="idle")
    (leg,) = journey_run.goal_results
    assert (journey_run.won, leg.met, leg.losses) == (False, False, MAX_CONSECUTIVE_LOSSES)


def test_bot_aborts_early_on_unreachable_count():
    (leg,) = simulate_journey(["counter: trials.games, goal: 1e900"], player="idle").goal_results
    assert (
        not leg.met
        and leg.losses < MAX_CONSECUTIVE_LOSSES
        and MIN_ATTEMPT_SECONDS <= leg.end_seconds < 2 * MIN_ATTEMPT_SECONDS
    )


def test_bot_accumulates_currency_for_goal():
    journey_run = simulate_journey(["counter: outpost.extractors, goal: 1"])
    assert journey_run.won and list(journey_run.first_visit_seconds) == ["mine", "outpost"]


def test_mine_earns_during_other_modes_and_relics_increase_income():
    def compute_earnings(relics):
        save = Save(name="Bot")
        bot_runner = JourneyBotRunner(get_mode_progress(), SHIPPED, (), save, "casual", 0)
        for _ in range(12):
            bot_runner.play_step(Step("mine"))
        before, save.relics = save.diamonds, [f"a/{n}/won" for n in range(relics)]
        bot_runner.advance_time(600)
        return save.diamonds - before

    assert 0 < compute_earnings(0) < compute_earnings(10) / 1.9
