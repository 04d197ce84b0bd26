"""The runs of the Trials that an export plays. Every machine plays the same ones."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from orbkeeper.modes.trials.metadata import DIFFICULTIES, get_microgame_metadata
from orbkeeper.modes.trials.parameters import get_game_name
from orbkeeper.modes.trials.schema import TrialsFile
from orbkeeper_editor.balance.budget import Progress
from orbkeeper_editor.balance.context import BalanceContext
from orbkeeper_editor.jobs.sampling import Level
from orbkeeper_editor.plugins.trials.model.runs import (
    GameRun,
    StageRun,
    build_game_levels,
    build_stage_level,
    list_stage_games,
)

# The units of `--runs` that one run of each bot costs.
STAGE_COSTS = {"idle": 5, "casual": 2, "expert": 5, "masher": 5}
GAME_COSTS = {"casual": 1, "expert": 5, "masher": 1}
BOSS_COST = 5
UNUSED_BOSS_COST = 10


@dataclass(frozen=True)
class Stages:
    runs: tuple[StageRun, ...]


@dataclass(frozen=True)
class Microgames:
    runs: tuple[GameRun, ...]


def _get_runs(
    context: BalanceContext,
    kind: type[Any],
    level: Level,
    player: str,
    cost: int,
    report_progress: Callable[[float], None],
) -> Any:
    count = context.budget.runs // cost

    def simulate_runs() -> Any:
        runs = []
        for seed in range(count):
            report_progress(seed / count)
            runs.append(level.play(player, seed))
        return kind(tuple(runs))

    return context.cache.get_or_compute(kind, (level.key, player, count), simulate_runs).runs if count else ()


def get_stage_runs(
    context: BalanceContext, spec: TrialsFile, progress: Progress
) -> list[dict[str, Sequence[StageRun]]]:
    """Return the runs for each stage, by bot."""
    results: list[dict[str, Sequence[StageRun]]] = []
    for index, stage in enumerate(spec.stages):
        results.append({})
        for player_index, (player, cost) in enumerate(STAGE_COSTS.items()):
            sub_progress = progress.get_part(index, len(spec.stages)).get_part(player_index, len(STAGE_COSTS))
            report_progress = partial(sub_progress, doing=f"{stage.name}: the {player} bot")
            results[-1][player] = _get_runs(
                context, Stages, build_stage_level(spec, stage), player, cost, report_progress
            )
    return results


def get_game_runs(
    context: BalanceContext, spec: TrialsFile, progress: Progress
) -> dict[str, list[dict[str, Sequence[GameRun]]]]:
    """Return the runs for each game and difficulty, by bot. A game that is in no stage is not played."""
    used_pairs = {pair for stage in spec.stages for pair in list_stage_games(stage)}
    results: dict[str, list[dict[str, Sequence[GameRun]]]] = {}
    for index, (game, metadata) in enumerate(get_microgame_metadata().items()):
        results[game] = [dict.fromkeys(GAME_COSTS, ()) for _ in DIFFICULTIES]
        if all(name != game for name, _ in used_pairs):
            continue
        for step, level in enumerate(build_game_levels(spec, game)):
            for player_index, (player, cost) in enumerate(GAME_COSTS.items()):
                if metadata.kind == "boss":
                    cost = BOSS_COST if (game, step + 1) in used_pairs else UNUSED_BOSS_COST
                sub_progress = (
                    progress.get_part(index, len(get_microgame_metadata()))
                    .get_part(step, 3)
                    .get_part(player_index, len(GAME_COSTS))
                )
                report_progress = partial(sub_progress, doing=f"{get_game_name(game)}: the {player} bot")
                results[game][step][player] = _get_runs(
                    context, Microgames, level, player, cost, report_progress
                )
    return results
