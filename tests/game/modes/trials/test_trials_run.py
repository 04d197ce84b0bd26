"""A run: its clock, lives, shuffle and tempo; what trials.yaml may say; and the bots' limits."""

import math
from itertools import pairwise

import pytest

from orbkeeper.modes.trials.metadata import KINDS, get_microgame_metadata
from orbkeeper.modes.trials.schema import TrialsFile
from orbkeeper.modes.trials.simulation.bot import Bot, create_input_source, run_bot
from orbkeeper.modes.trials.simulation.courses import EndlessCourse, PracticeCourse, StageCourse
from orbkeeper.modes.trials.simulation.microgame import MicrogameInput, Setup, create_microgame
from orbkeeper.modes.trials.simulation.microgame_bot import SKILLS, MicrogameBot
from orbkeeper.modes.trials.simulation.rules import PhaseEntered, Run
from orbkeeper.modes.trials.validation import find_fairness_warnings
from tests.support.mine_builders import SHIPPED, parse_spec, validate_yaml


def build_trials_yaml(top="", **stage):
    stage = {"id": "a", "name": "A", "boss": "range", "games": 2, "pool": "[grab, draw, count]"} | stage
    return (
        f"format: 1\n{top}\nstages:\n  - {{{', '.join(f'{key}: {value}' for key, value in stage.items())}}}\n"
    )


def create_run(top="", seed=0, **stage):
    spec = parse_spec(build_trials_yaml(top, **stage))
    return Run(StageCourse(spec, spec.stages[0]), seed)


def force_outcome(run, wins):
    """Yield each phase as it begins, forcing each game's outcome on its first tick."""
    wins = iter(wins)
    while not run.is_over:
        if run.phase == "play" and not run.game.outcome:
            if (won := next(wins, None)) is None:
                return
            run.game.win() if won else run.game.lose()
        yield from (event.phase for event in run.step(MicrogameInput()) if isinstance(event, PhaseEntered))


def test_twenty_games_four_of_each_kind_and_three_bosses_are_all_in_the_stages():
    assert [
        sum(metadata.kind == kind for metadata in get_microgame_metadata().values()) for kind in KINDS
    ] == [4, 4, 4, 4, 4, 3]
    spec = SHIPPED.get(TrialsFile)
    assert {
        name for stage in spec.stages for name in (*stage.pool, stage.boss)
    } == get_microgame_metadata().keys()
    assert (spec.lives, spec.tempo.every, len(spec.stages)) == (4, 4, 3)
    assert all(len(metadata.command.split()) <= 2 for metadata in get_microgame_metadata().values())
    listed = {tuning.id: {levels.id for levels in tuning.numbers} for tuning in spec.games}
    assert listed == {name: set(metadata.parameters) for name, metadata in get_microgame_metadata().items()}


def test_stage_plays_its_games_and_repeats_boss_until_defeated():
    run = create_run("tempo: {every: 1}")
    moods = [
        phase
        for phase in force_outcome(run, [True, False, False, True])
        if phase not in ("command", "play", "gag")
    ]
    assert moods == ["won", "faster", "lost", "boss", "lost", "boss", "cleared"]
    assert (run.outcome, run.lives, [result.id for result in run.played[2:]]) == (
        "won",
        2,
        ["range", "range"],
    )


def test_four_misses_end_run():
    run = run_bot(create_run(games=6), "idle")
    assert (run.outcome, [result.won for result in run.played]) == ("lost", [False] * 4)


def test_nothing_repeats_until_all_are_used_and_the_tempo_rises_every_four_games():
    run, tempos = create_run(games=25, pool="[grab, draw, count, repeat, follow]", last_difficulty=3), []
    for phase in force_outcome(run, [True] * 25):
        if phase == "play":
            tempos.append((run.game.setup.bpm, run.game.setup.difficulty))
    names = [result.id for result in run.played]
    assert all(len(set(names[at : at + 5])) == 5 for at in range(0, 25, 5))
    assert all(first != second for first, second in pairwise(names)) and names[:5] != names[5:10]
    assert [bpm for bpm, _ in tempos[:25]] == [min(100 + 10 * (n // 4), 150) for n in range(25)]
    assert [level for _, level in tempos[:25]] == [1] * 9 + [2] * 8 + [3] * 8


@pytest.mark.parametrize("player", ["casual", "idle"])
def test_every_game_starts_on_a_bar_stays_synchronized_and_shows_ending(player):
    run, bot = create_run("tempo: {every: 1, rise: 13}", games=5, pool="[forge, count, dodge]"), Bot(player)
    while len(run.played) < 4:
        events = run.step(bot.compute_input(run))
        if run.phase == "play":
            assert run.phase_start_beat % 4 == 0 and run.game.beat == pytest.approx(
                run.beat - run.phase_start_beat
            )
            assert run.game.beat < run.game.metadata.beats
        elif PhaseEntered("gag") in events:
            assert 1.9 < run.phase_end_beat - run.beat < 6


def test_a_game_shows_its_command_for_longer_only_the_first_time():
    run = create_run(games=2, pool="[grab]")
    assert [
        run.phase_end_beat - run.phase_start_beat
        for phase in force_outcome(run, [True] * 2)
        if phase == "command"
    ][:2] == [6, 2]


def test_edit_restarts_same_game_with_new_parameters():
    run = create_run(pool="[grab]")
    while run.phase != "play" or run.game.beat < 1:
        run.step(MicrogameInput())
    before = run.game
    run.reload(run.course.with_content(parse_spec(build_trials_yaml("lives: 2", pool="[grab]"))))
    assert run.game is before and run.lives == 2
    edit = "games: [{id: grab, numbers: [{id: teases, easy: 3, medium: 3, hard: 3}]}]"
    run.reload(run.course.with_content(parse_spec(build_trials_yaml(edit, pool="[grab]"))))
    assert (run.phase, run.game.parameters["teases"], run.game.setup.seed) == (
        "command",
        3,
        before.setup.seed,
    )
    assert run.phase_end_beat % 4 == 0 and not run.played


def test_endless_uses_unlocked_games_and_practice_cycles_difficulties():
    spec = SHIPPED.get(TrialsFile)
    assert list(EndlessCourse(spec, 0).pool) == list(spec.stages[0].pool)
    assert not any(EndlessCourse(spec, 0).get_game_settings(n).bosses for n in range(60))
    assert [
        n for n in range(40) if EndlessCourse(spec, 1).get_game_settings(n).bosses == [spec.stages[0].boss]
    ] == [
        16,
        33,
    ]
    assert [PracticeCourse(spec, "grab").get_game_settings(n).difficulty for n in range(4)] == [1, 2, 3, 1]
    assert {PracticeCourse(spec, "grab", 2).get_game_settings(n).difficulty for n in range(4)} == {2}


def test_bot_has_reaction_delay_and_player_input_limits():
    class Greedy(MicrogameBot):
        def play(self):
            while True:
                self.target, self.holding = (640 * (self.input.x < 320), 0), not self.input.held
                yield

    game = create_microgame(Setup("grab", 1, SHIPPED.require(TrialsFile).get_parameters("grab", 1), 150, 0))
    game.get_observation = lambda: game.beat
    bot, inputs = Greedy(SKILLS["expert"], game), [MicrogameInput()]
    for _ in range(60):
        inputs.append(bot.step(game))
        game.step(MicrogameInput())
    assert game.get_seconds_since(bot.observation) == pytest.approx(13 / 60)
    assert max(math.dist(a[:2], b[:2]) for a, b in pairwise(inputs)) == pytest.approx(1500 / 60)
    assert sum(b.held and not a.held for a, b in pairwise(inputs)) == 6
    assert create_input_source("idle", game)() == MicrogameInput()


@pytest.mark.parametrize(
    ("top", "stage", "severity", "words"),
    [
        ("", {"pool": "[grab, grub]"}, "error", "There is no game 'grub'. Did you mean 'grab'?"),
        ("", {"pool": "[grab, grab]"}, "error", "'grab' is in this list twice"),
        ("", {"pool": "[tanks]"}, "error", "'tanks' is a boss"),
        ("", {"boss": "grab"}, "error", "There is no boss 'grab'"),
        ("", {"id": "endless"}, "error", "cannot be 'endless'"),
        (
            "games: [{id: grab, numbers: [{id: tease, easy: 0, medium: 0, hard: 0}]}]",
            {},
            "error",
            "mean 'teases'?",
        ),
        (
            "games: [{id: grab, numbers: [{id: teases, easy: 0, medium: 0.5, hard: 0}]}]",
            {},
            "error",
            "whole number",
        ),
        (
            "games: [{id: grab, numbers: [{id: teases, easy: 0, medium: 0, hard: 1e999}]}]",
            {},
            "error",
            "from 0 to",
        ),
        ("games: [{id: forge}]", {}, "warning", "No stage has 'forge'"),
        ("", {"tempo": 151}, "warning", "above the top tempo of 150"),
        ("", {"games": 7}, "warning", "7 games from a pool of 3"),
        ("", {"games": 6, "tempo": 150}, None, None),
    ],
)
def test_validation_reports_expected_diagnostics(top, stage, severity, words):
    problems = validate_yaml(build_trials_yaml(top, **stage)).diagnostics
    assert [(diagnostic.severity, words in diagnostic.message) for diagnostic in problems] == [
        (severity, True)
    ] * bool(words)


def test_numbers_at_which_the_expert_never_wins_are_a_warning():
    tuning = "games: [{id: follow, numbers: [{id: swaps, easy: 3, medium: 7, hard: 12}]}]"
    [finding] = find_fairness_warnings(parse_spec(build_trials_yaml(tuning, pool="[follow]")))
    assert finding.path == ("games", 0) and "'Follow!' is too hard at hard" in finding.message
