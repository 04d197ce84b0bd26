"""Plays every microgame at every difficulty with each bot, at the top tempo, and fails if a target is missed.

With --look it draws each game instead: its start, its middle, and its two endings.
With --blind it searches for the fixed rhythm of presses that wins most, played without looking.
"""

import argparse
import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import product
from pathlib import Path

from orbkeeper.content.directories import GAME_CONTENT
from orbkeeper.content.loader import ContentLoader
from orbkeeper.modes.trials.metadata import get_microgame_metadata, import_microgame_module
from orbkeeper.modes.trials.schema import TrialsFile
from orbkeeper.modes.trials.simulation.bot import play_game
from orbkeeper.modes.trials.simulation.microgame import Setup
from orbkeeper.registry import get_content_types
from tests.support.trials_measurements import MAX_BLIND_WIN_RATE, Rhythm, sample_game_states

# The fraction of seeds that each bot must win. The casual bot plays at the first tempo, and has no target.
TARGETS = {"expert": (1.0, 1.0), "idle": (0.0, 0.0), "masher": (0.0, 0.49), "casual": (0.0, 1.0)}
_HOLD_PERIODS = (1, 1.3, 1.6, 1.9, 2.2, 2.5, 2.8, 3.2, 3.6, 4, 4.5, 5, 5.5, 6.5)


def create_setup(name: str, difficulty: int, top: bool = True) -> Setup:
    if not (spec := ContentLoader(get_content_types(), GAME_CONTENT).load().get(TrialsFile)):
        raise SystemExit("trials.yaml has an error: run 'orbkeeper-editor check'.")
    bpm = spec.tempo.top if top else spec.tempo.start
    return Setup(name, difficulty, spec.get_parameters(name, difficulty), float(bpm), 0)


def _find_winning_seeds(name: str, runs: int) -> dict[str, list[list[int]]]:
    """Return the winning seeds by player and difficulty."""
    setups = {top: [create_setup(name, difficulty, top) for difficulty in (1, 2, 3)] for top in (True, False)}
    return {
        player: [
            [seed for seed in range(runs) if play_game(setup._replace(seed=seed), player).outcome == "won"]
            for setup in setups[player != "casual"]
        ]
        for player in TARGETS
    }


def measure(names: list[str], runs: int) -> bool:
    print(f"Wins in {runs} simulated starts, at difficulties 1, 2 and 3.\n")
    print("| Game | Expert | Idle | Masher | Casual, at the first tempo |\n|---|---|---|---|---|")
    missed = []
    with ProcessPoolExecutor(None if len(names) > 8 else 1) as pool:
        for name, wins in zip(names, pool.map(partial(_find_winning_seeds, runs=runs), names), strict=True):
            cells = (", ".join(str(len(won)) for won in wins[player]) for player in TARGETS)
            print(f"| {get_microgame_metadata()[name].title} | {' | '.join(cells)} |", flush=True)
            for player, (minimum, maximum) in TARGETS.items():
                for difficulty, won in enumerate(wins[player], 1):
                    if not minimum <= len(won) / runs <= maximum:
                        seeds = sorted(set(range(runs)) - set(won)) if minimum else won
                        missed.append(f"Missed: {name}, {player}, difficulty {difficulty}, seeds {seeds[:6]}")
    print(*missed, sep="\n")
    return not missed


def generate_rhythms(name: str) -> Iterator[Rhythm]:
    controls = get_microgame_metadata()[name].controls
    choices: list[tuple[tuple[int, int], ...]] = [()]
    if "across" in controls or "arrows" in controls:
        choices = [((-1, 0),), ((1, 0),), ((-1, 0), (1, 0)), ((1, 0), (-1, 0))]
        choices += [((0, -1),), ((0, 1),)] * ("arrows" in controls)
    if "hold" in controls:
        for period, tenths, sixths in product(_HOLD_PERIODS, range(2, 9), range(6)):
            yield Rhythm(period, round(period * tenths / 10, 2), round(-period * sixths / 6, 2))
    else:
        for quarters, ways in product((*range(2, 13), 16), choices):
            for phase in range(quarters):
                yield Rhythm(quarters / 4, 0.15, phase / 4, ways)


def find_best_rhythm(setup: Setup, runs: int) -> tuple[int, Rhythm]:
    """Return the best win count and its rhythm.

    Uses successive halving: the better half is retested on twice as many seeds.
    """
    wins, played = dict.fromkeys(generate_rhythms(setup.id), 0), 0
    while played < runs:
        seeds = range(played, played := min(max(2 * played, 10), runs))
        for rhythm in wins:
            wins[rhythm] += sum(rhythm.wins(setup._replace(seed=seed)) for seed in seeds)
        ranked = sorted(wins.items(), key=lambda item: -item[1])
        wins = dict(ranked[: max(len(ranked) // 2, 6)])
    return max((won, rhythm) for rhythm, won in wins.items())


def search_blind_rhythms(names: list[str], runs: int) -> bool:
    print(f"The most wins by one blind rhythm in {runs} simulated starts, at the first tempo.\n")
    print("| Game | Difficulty | Wins | Period | Hold | Phase | Directions |\n|---|---|---|---|---|---|---|")
    # A rhythm has no pointer position, so it does not apply to pointer games.
    blind = [
        name
        for name in names
        if "point" not in get_microgame_metadata()[name].controls
        and get_microgame_metadata()[name].kind != "boss"
    ]
    setups = [create_setup(name, difficulty, top=False) for name in blind for difficulty in (1, 2, 3)]
    missed = []
    with ProcessPoolExecutor() as pool:
        for setup, (won, rhythm) in zip(
            setups, pool.map(partial(find_best_rhythm, runs=runs), setups), strict=True
        ):
            cells = (
                get_microgame_metadata()[setup.id].title,
                setup.difficulty,
                won,
                *rhythm[:3],
                rhythm.ways or "",
            )
            print(f"| {' | '.join(map(str, cells))} |", flush=True)
            if won / runs > MAX_BLIND_WIN_RATE:
                missed.append(f"Missed: {setup.id}, difficulty {setup.difficulty}")
    print(*missed, sep="\n")
    return not missed


def render_stills(names: list[str], directory: Path, difficulty: int, seed: int) -> None:
    from scripts.render_models import save_stills

    directory.mkdir(parents=True, exist_ok=True)
    for name in names:
        draw = import_microgame_module(name, "view").draw
        games = sample_game_states(create_setup(name, difficulty, top=False)._replace(seed=seed))
        draws = [partial(draw, game=game, time=game.get_seconds_since(0)) for game in games]
        save_stills(directory / f"{name}.png", draws, columns=3)
        print(directory / f"{name}.png")


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="ID", help="default: all")
    parser.add_argument("--runs", type=int, default=100, help="seeded starts (default: 100)")
    parser.add_argument("--blind", action="store_true", help="search for a fixed rhythm that wins")
    parser.add_argument("--look", type=Path, metavar="DIRECTORY")
    parser.add_argument("--difficulty", type=int, choices=(1, 2, 3), default=2, help="for --look")
    parser.add_argument("--seed", type=int, default=0, help="for --look")
    options = parser.parse_args(arguments)
    names = options.games or list(get_microgame_metadata())
    if options.runs < 1 or set(names) - get_microgame_metadata().keys():
        parser.error(f"it needs one run or more, and games from: {', '.join(get_microgame_metadata())}")
    if options.look:
        render_stills(names, options.look, options.difficulty, options.seed)
        return 0
    return int(not (search_blind_rhythms if options.blind else measure)(names, options.runs))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
