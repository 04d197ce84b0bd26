"""Scenario tests of the three bosses."""

from orbkeeper.modes.trials.games.range.targets import Target
from orbkeeper.modes.trials.games.tanks.enemies import Enemy
from orbkeeper.modes.trials.games.tanks.field import Book, Field, to_screen_position
from orbkeeper.modes.trials.games.tanks.pieces import Shell, Tank
from orbkeeper.modes.trials.games.tower_run.runner import Runner
from orbkeeper.modes.trials.metadata import get_microgame_metadata
from orbkeeper.modes.trials.simulation.bot import create_input_source
from orbkeeper.modes.trials.simulation.microgame import MicrogameInput, Setup, create_microgame


def create_boss(name, seed=0, **numbers):
    defaults = {
        key: parameter.defaults[0] for key, parameter in get_microgame_metadata()[name].parameters.items()
    }
    return create_microgame(Setup(name, 1, defaults | numbers, 150, seed))


def hold_input(game, beats, **inputs):
    end = game.beat + beats
    while game.beat < end:
        game.step(MicrogameInput(**inputs))


def click_at(game, x, y):
    game.step(MicrogameInput(x, y, held=True))
    game.step(MicrogameInput(x, y))


def count_cues(game, name):
    return sum(cue.name == name for cue in game.cues)


def create_range_row(*kinds):
    game = create_boss("range")
    game.targets = [Target(100 + n, kind, 0, 9, 100 + 80 * n, 60) for n, kind in enumerate(kinds)]
    return game


def test_consecutive_hits_score_more_until_a_miss():
    game = create_range_row(*["imp"] * 6)
    for n in range(5):
        click_at(game, 100 + 80 * n, 60)
    click_at(game, 600, 200)
    click_at(game, 500, 60)
    assert [hit.points for hit in game.hits] == [10, 10, 20, 20, 30, 10]


def test_double_click_is_not_a_miss_but_hitting_frog_is_penalized():
    game = create_range_row("imp", "imp", "imp", "friend")
    for x in (100, 100, 180, 180, 260):
        click_at(game, x, 60)
    assert (game.score, game.multiplier) == (40, 2)
    click_at(game, 340, 60)
    assert (game.score, game.multiplier) == (10, 1)


def test_first_miss_is_free_and_consecutive_misses_are_penalized():
    game = create_range_row("imp", "imp", "imp")
    for x in (100, 180, 260, 600, 600, 600):
        click_at(game, x, 60)
    assert game.score == 40 - 2 * 10


def test_hitting_all_targets_loses_if_half_the_shots_miss():
    game = create_boss("range")
    while not game.outcome:
        for observation in game.get_observation()[:1]:
            if observation.kind != "friend":
                click_at(game, observation.x, observation.y)
                click_at(game, 5, 5)
        hold_input(game, 0.6)
    assert game.outcome == "lost" and count_cues(game, "hit") > 50


def test_full_bar_wins_only_after_wizard_turn():
    inputs = create_input_source("expert", game := create_boss("range", goal=300))
    while not game.outcome:
        game.step(inputs())
    assert game.filled_at < 30 and count_cues(game, "wizard") == 5 and game.outcome == "won"


def open_table():
    """Create a table with no books and one stationary enemy, in a far corner, that never fires."""
    game = create_boss("tanks")
    game.field, game.enemies = Field(()), game.enemies[:1]
    game.enemies[0].tank.position, game.enemies[0].tank.lands_at = 13 + 1j, 99
    return game


def test_shell_ricochets_and_damages_owner_unless_wall_is_close():
    for across, hearts in ((4, 2), (1, 3)):
        game = open_table()
        game.hero.position = across + 4j
        click_at(game, *to_screen_position(4j))
        hold_input(game, 3)
        assert (count_cues(game, "bounce"), game.hearts) == (1, hearts)


def test_active_shells_are_limited_to_three():
    game = open_table()
    for _ in range(5):
        click_at(game, *to_screen_position(14 + 6j))
        hold_input(game, 0.6)
    assert (count_cues(game, "shot"), count_cues(game, "empty")) == (3, 2)


def test_a_banked_shot_goes_round_a_book_that_stops_a_tank():
    field, tank = Field((Book(6, 3, 7, 6),)), Tank("witch", 10 + 4j, 1)
    tank.aim = field.find_bank_shot(tank.position, 3 + 4j)
    shell, nearest = Shell.from_tank(field, tank, 1), 99
    while not shell.is_spent:
        shell.advance(field, 0.1)
        nearest = min(nearest, abs(shell.position - (3 + 4j)))
    for _ in range(100):
        tank.drive(field, -1, 0.1)
    assert nearest < 0.3 and 7.4 < tank.position.real < 7.5


def test_witch_dodge_has_cooldown():
    game = open_table()
    witch = Tank("witch", 9 + 4j, 3)
    game.enemies = [Enemy(witch, game.field, game.parameters, game.random)]
    # Taking aim, she neither roams nor fires.
    game.enemies[0].fires_at = 99
    for armour in (3, 2):
        click_at(game, *to_screen_position(witch.position))
        hold_input(game, 2.4)
        assert (count_cues(game, "dodge"), witch.armour) == (1, armour)


def test_a_held_jump_goes_higher_than_a_tap():
    def measure_height(beats):
        game, top = create_boss("tower_run"), 0
        while game.beat < 2:
            game.step(MicrogameInput(held=game.beat < beats))
            top = max(top, game.hero.y)
        return top

    assert 1.3 < measure_height(0.05) < measure_height(1) - 0.4


def test_jump_has_coyote_time_and_input_buffering():
    game = create_boss("tower_run")
    while game.hero.ledge_index is not None:
        game.step(MicrogameInput(move_x=1))
    hold_input(game, 0.15, move_x=1)
    hold_input(game, 0.5, move_x=1, held=True)
    while game.hero.vy > 0 or game.hero.y > 0.6:
        game.step(MicrogameInput(move_x=1))
    hold_input(game, 0.4, held=True)
    assert (count_cues(game, "jump"), game.hearts) == (2, 3)


def test_fall_costs_a_heart_and_respawns_with_run_up_distance():
    game = create_boss("tower_run")
    edge = game.course.ledges[0].get_bounds(0)[1]
    while game.hearts == 3:
        game.step(MicrogameInput(move_x=1))
    hold_input(game, 2.5)
    assert (game.hearts, game.hero.y) == (2, 0) and game.ram_x + 3 < game.hero.x < edge - 3


def test_old_planks_collapse_and_reset_after_fall():
    game = create_boss("tower_run", ram_speed=1)
    index, planks = next(ledge for ledge in enumerate(game.course.ledges) if ledge[1].kind == "crumbling")
    game.hero = Runner(planks.left + 1, planks.top + 0.1, ledge_index=None)
    game.focus = game.hero.x
    hold_input(game, 2.2)
    assert not game.is_ledge_intact(index)
    while game.hearts == 3:
        game.step(MicrogameInput())
    assert game.is_ledge_intact(index)
