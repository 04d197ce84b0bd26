import pytest

from orbkeeper.modes.trials.metadata import get_microgame_metadata
from orbkeeper.modes.trials.simulation.microgame import MicrogameInput, Setup, create_microgame

RHYTHMS = ("forge", "echo", "skip", "march")


def create_game(name, difficulty=2, bpm=100, seed=0, latency=0.0, **numbers):
    defaults = {
        key: parameter.defaults[difficulty - 1]
        for key, parameter in get_microgame_metadata()[name].parameters.items()
    }
    return create_microgame(Setup(name, difficulty, defaults | numbers, bpm, seed, latency))


def play_game(game, beats, feet=None):
    """Taps on each of the beats. On parade, that is a step with the foot that the next arrow shows."""
    feet = feet or [foot for _, foot in getattr(game.get_observation(), "steps", ())] or [0] * len(beats)
    for beat, foot in zip(beats, feet, strict=False):
        while game.beat + 1.5 * game.dt < beat:
            game.step(MicrogameInput())
        game.step(MicrogameInput(move_x=foot, held=not foot))
    while not game.outcome:
        game.step(MicrogameInput())
    return game


def get_verdicts(game):
    return [call.verdict for call in game.judgements]


@pytest.mark.parametrize("name", RHYTHMS)
@pytest.mark.parametrize("bpm", [100, 150])
def test_a_player_who_is_always_late_wins_only_with_the_latency_set(name, bpm):
    for seed in range(6):
        for latency, outcome in ((0.24, "won"), (0.0, "lost")):
            game = create_game(name, 1 + seed % 3, bpm, seed, latency)
            assert (
                play_game(game, [beat + game.seconds_to_beats(0.24) for beat in game.target_beats]).outcome
                == outcome
            )


@pytest.mark.parametrize("name", RHYTHMS)
def test_the_longest_latency_leaves_time_for_the_last_tap(name):
    for seed in range(6):
        game = create_game(name, 3, 150, seed, 0.3, mistakes=0)
        assert (
            play_game(game, [beat + game.seconds_to_beats(0.3) for beat in game.target_beats]).outcome
            == "won"
        )


@pytest.mark.parametrize("name", RHYTHMS)
def test_every_tap_is_due_after_the_count_in_and_by_the_seventh_beat(name):
    for seed in range(30):
        due = create_game(name, 1 + seed % 3, seed=seed).target_beats
        assert due == sorted(set(due)) and due[0] >= 2 and due[-1] <= 7


def test_each_strike_is_judged_early_good_or_late():
    game = create_game("forge", 1, lumps=3, mistakes=2, window=0.2)
    play_game(game, [beat + off for beat, off in zip(game.target_beats, (-0.35, 0.1, 0.35), strict=True)])
    assert get_verdicts(game) == ["early", "good", "late"] and game.outcome == "won"


def test_extra_strikes_lose_even_if_every_lump_is_hit():
    game = create_game("forge", 1)
    play_game(game, sorted([*game.target_beats, *(beat + 0.2 for beat in game.target_beats)]))
    assert get_verdicts(game) == ["good", "stray", "good", "stray"] and game.outcome == "lost"


def test_drumming_during_demonstration_is_ignored():
    call = [note.beat for note in create_game("echo").notes if note.name == "croak"]
    assert set(get_verdicts(play_game(create_game("echo"), call))) == {"missed"}
    assert set(get_verdicts(play_game(create_game("echo"), call + [beat + 4 for beat in call]))) == {"good"}


def test_drumming_in_a_rest_counts_as_stray_before_and_after_tune():
    for tune in ([4, 5], [5, 7]):
        game = next(
            game for seed in range(99) if (game := create_game("echo", 1, seed=seed)).target_beats == tune
        )
        assert get_verdicts(play_game(game, [4, 5, 6, 7])).count("stray") == 2 and game.outcome == "lost"


def test_frogs_dive_once_they_have_sung():
    game = create_game("echo", 3, divers=2)
    choir = game.get_observation().singers
    while game.beat < 3.8:
        game.step(MicrogameInput())
    assert (
        len(game.get_observation().singers) == len(choir) - 2
        and game.get_observation().singers[0] == choir[0]
    )


def test_the_rope_passes_underfoot_just_after_each_jump_and_at_no_other_time():
    for seed in range(6):
        game, passes = create_game("skip", 3, seed=seed), []
        for tick in range(780):
            before, game.beat = game.rotation_count, tick / 100
            if int(game.rotation_count) > int(before):
                passes.append(game.beat)
        assert passes == pytest.approx([beat + 0.22 for beat in game.target_beats], abs=0.02)


def test_tempo_change_is_announced_at_least_two_beats_ahead():
    for seed in range(6):
        game = create_game("skip", 3, seed=seed)
        assert [pace for _, pace in game.changes] == [1, game.slow_period]
        assert all(
            beat + 1 in game.target_beats and beat + 1 + pace in game.target_beats
            for beat, pace in game.changes
        )


def test_marching_on_drum_beat_or_wrong_foot_loses():
    game = create_game("march", 1, mistakes=1)
    assert play_game(game, [beat - 0.48 for beat in game.target_beats]).outcome == "lost"
    game = create_game("march", 1, mistakes=1)
    play_game(game, game.target_beats, [-foot for _, foot in game.get_observation().steps])
    assert get_verdicts(game) == ["wrong", "wrong"] and game.outcome == "lost"


@pytest.mark.parametrize("name", RHYTHMS)
def test_latency_does_not_shorten_the_last_window(name):
    for seed in range(6):
        for latency in (0.0, 0.3):
            game = create_game(name, 1, 150, seed, latency, mistakes=0, window=0.35)
            tap_beats = [beat + game.seconds_to_beats(latency) + 0.32 for beat in game.target_beats]
            assert play_game(game, tap_beats).outcome == "won"
