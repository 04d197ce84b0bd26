"""Run quotas for the stages and microgames, and statistics of the runs."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from orbkeeper.modes.trials.metadata import get_microgame_metadata
from orbkeeper.modes.trials.schema import Stage, TrialsFile
from orbkeeper.modes.trials.simulation.bot import play_game, run_bot
from orbkeeper.modes.trials.simulation.courses import StageCourse
from orbkeeper.modes.trials.simulation.microgame import Setup
from orbkeeper.modes.trials.simulation.rules import Run
from orbkeeper.simulation.clock import TICKS_PER_SECOND
from orbkeeper.upgrades.schema import TreeFile
from orbkeeper_editor.jobs.rates import Target
from orbkeeper_editor.jobs.sampling import Level, Quota, match_baseline_levels, prioritize_quotas

# Run counts for the selection, in priority order.
GAME_RUNS = {"expert": 60, "casual": 100, "masher": 60}
BOSS_RUNS = {"expert": 20, "casual": 20, "masher": 20}
STAGE_RUNS = {"casual": 60, "expert": 20, "masher": 20}
# The fractions of those counts for the other stages, and for the expert on the other games.
OTHER_STAGES_FRACTION = 0.3
OTHER_GAMES_FRACTION = 0.1
GAME_TARGETS = {
    "expert": Target(1, 1, "100%"),
    "masher": Target(0, math.nextafter(0.5, 0), "under 50%"),
}
_COSMETIC_KEYS = {"id", "was", "name", "host"}


class GameRun(NamedTuple):
    won: bool
    seconds: float


class StageRun(NamedTuple):
    won: bool
    seconds: float
    lives: int
    # The game that took each life.
    lost: tuple[str, ...]


def get_bot_tempo(spec: TrialsFile, player: str) -> float:
    """The casual bot plays at the starting tempo. The others play at the top tempo, to test fairness."""
    return float(spec.tempo.start if player == "casual" else spec.tempo.top)


def _play_game(setup: Setup, tempos: Mapping[str, float], player: str, seed: int) -> GameRun:
    game = play_game(setup._replace(bpm=tempos[player], seed=seed), player)
    return GameRun(game.outcome == "won", game.get_seconds_since(0))


def build_game_levels(spec: TrialsFile, game: str) -> list[Level]:
    """Return the levels for easy, medium and hard."""
    tempos = {player: get_bot_tempo(spec, player) for player in GAME_RUNS}
    setups = (
        Setup(game, difficulty, spec.get_parameters(game, difficulty), 0, 0) for difficulty in (1, 2, 3)
    )
    return [Level(repr((setup, tempos)), partial(_play_game, setup, tempos)) for setup in setups]


def _play_stage(spec: TrialsFile, stage: Stage, player: str, seed: int) -> StageRun:
    run = run_bot(Run(StageCourse(spec, stage), seed), player)
    lost = tuple(result.id for result in run.played if not result.won)
    return StageRun(run.outcome == "won", run.tick / TICKS_PER_SECOND, run.lives, lost)


def list_stage_games(stage: Stage) -> list[tuple[str, int]]:
    """Return each (game, difficulty) that can occur in `stage`."""
    low, high = sorted((stage.difficulty, stage.last_difficulty))
    games = [(game, difficulty) for game in stage.pool for difficulty in range(low, high + 1)]
    return [*games, (stage.boss, stage.boss_difficulty)]


def build_stage_level(spec: TrialsFile, stage: Stage) -> Level:
    """The key excludes the name, the host and unused parameters, which do not affect runs."""
    rules = spec.lives, spec.tempo.model_dump(exclude={"start"}), stage.model_dump(exclude=_COSMETIC_KEYS)
    numbers = [spec.get_parameters(*game_and_difficulty) for game_and_difficulty in list_stage_games(stage)]
    return Level(repr((rules, numbers)), partial(_play_stage, spec, stage))


def _build_quotas(levels: Sequence[Level | None], runs: Mapping[str, int]) -> list[Quota]:
    return [Quota(level, player, runs[player], math.inf) for player in runs for level in levels if level]


def _get_run_counts(game: str) -> Mapping[str, int]:
    return BOSS_RUNS if get_microgame_metadata()[game].kind == "boss" else GAME_RUNS


class Plan:
    """The levels of one version of the file, and their counterparts in the baseline."""

    def __init__(self, spec: TrialsFile, baseline: TrialsFile) -> None:
        self.spec = spec
        self.baseline = baseline
        self.games = {game: build_game_levels(spec, game) for game in get_microgame_metadata()}
        self.stages = [build_stage_level(spec, stage) for stage in spec.stages]
        old_items = {stage.id: build_stage_level(baseline, stage) for stage in baseline.stages}
        self.baseline_stages = match_baseline_levels(spec.stages, old_items)

    def _build_expert_quotas(self) -> list[Quota]:
        """The expert plays every game, since a new top tempo can make any of them unwinnable."""
        return [
            Quota(level, "expert", _get_run_counts(game)["expert"], math.inf).scale(OTHER_GAMES_FRACTION)
            for game, levels in self.games.items()
            for level in levels
        ]

    def build_game_quotas(self, game: str) -> list[Quota]:
        current, previous = (
            _build_quotas(levels, _get_run_counts(game))
            for levels in (self.games[game], build_game_levels(self.baseline, game))
        )
        return [*prioritize_quotas(current, previous, []), *self._build_expert_quotas()]

    def build_stage_quotas(self, selected_index: int) -> list[Quota]:
        current, previous = (
            _build_quotas([group[selected_index]], STAGE_RUNS)
            for group in (self.stages, self.baseline_stages)
        )
        others = [
            quota.scale(OTHER_STAGES_FRACTION)
            for quota in _build_quotas([*self.stages, *self.baseline_stages], STAGE_RUNS)
        ]
        rough = prioritize_quotas(
            *([quota.scale(0.25) for quota in group] for group in (current, previous, others))
        )
        return [*rough, *self._build_expert_quotas(), *prioritize_quotas(current, previous, others)]


def rank_games_by_losses(runs: Sequence[StageRun]) -> list[tuple[str, float]]:
    """Return the games with the mean lives lost to each per run, highest first."""
    lost = Counter(game for run in runs for game in run.lost)
    return [(game, count / len(runs)) for game, count in lost.most_common()]


def list_unlocked_nodes(stage: Stage, tree: object) -> list[str]:
    return (
        [node.name for node in tree.nodes if node.blueprint in stage.ids]
        if isinstance(tree, TreeFile)
        else []
    )
