"""Run quotas for the cliffs, and statistics of the runs."""

import json
from collections import Counter
from collections.abc import Sequence
from functools import partial

from orbkeeper.modes.climb.schema import Cliff, ClimbFile
from orbkeeper.modes.climb.simulation.bot import Run, create_bot, run_bot
from orbkeeper.modes.climb.simulation.rules import Climb
from orbkeeper.modes.outpost.schema import OutpostFile
from orbkeeper_editor.jobs.sampling import Level, Quota, prioritize_quotas

# Run counts for the selected cliff, in priority order. Other cliffs get UNSELECTED_FRACTION of these.
RUNS = {"casual": 200, "idle": 100, "expert": 50}
UNSELECTED_FRACTION = 0.3
# Simulated seconds allowed per run, so that long climbs get fewer runs. Endless climbs cost more per second.
SECONDS_PER_RUN = 60
SECONDS_PER_ENDLESS_RUN = 24
_COSMETIC_KEYS = {"id", "was", "name", "intro", "scene"}


def _play(spec: ClimbFile, cliff: Cliff, player: str, seed: int) -> Run:
    return run_bot(Climb(spec, cliff, seed), create_bot(player, seed))


def build_levels(spec: ClimbFile) -> list[Level]:
    """Cosmetic keys and the goat, which no bot follows, do not affect runs and are not in the key."""
    parts = (spec.points, spec.climber, *spec.rocks)
    shared = json.dumps([part.model_dump(exclude=_COSMETIC_KEYS) for part in parts], default=float)
    return [
        Level(
            shared + json.dumps(cliff.model_dump(exclude=_COSMETIC_KEYS), default=float),
            partial(_play, spec, cliff),
        )
        for cliff in spec.cliffs
    ]


def build_quotas(
    cliffs: Sequence[Cliff], levels: Sequence[Level], baselines: Sequence[Level | None], selected_index: int
) -> list[Quota]:
    def build_level_quotas(index: int, level: Level | None) -> list[Quota]:
        endless = cliffs[index].endless
        seconds = SECONDS_PER_ENDLESS_RUN if endless else SECONDS_PER_RUN
        # An expert's endless run takes several seconds, and would delay the runs after the next edit.
        players = [
            player for player in RUNS if index == selected_index or not (endless and player == "expert")
        ]
        return (
            [Quota(level, player, RUNS[player], RUNS[player] * seconds) for player in players]
            if level
            else []
        )

    others = [
        quota.scale(UNSELECTED_FRACTION)
        for versions in (levels, baselines)
        for index, level in enumerate(versions)
        if index != selected_index
        for quota in build_level_quotas(index, level)
    ]
    others.sort(key=lambda quota: quota.player == "expert")
    return list(
        prioritize_quotas(
            build_level_quotas(selected_index, levels[selected_index]),
            build_level_quotas(selected_index, baselines[selected_index]),
            others,
        )
    )


def compute_survival_curve(runs: Sequence[Run]) -> list[tuple[int, float]]:
    """Return the points of a step function: rocks dodged, and the fraction of runs that got further."""
    ended = Counter(run.dodged for run in runs if _ended_in_fall(run))
    points = [(0, 1.0)]
    remaining_count = len(runs)
    for dodged in sorted(ended):
        points += [
            (dodged, remaining_count / len(runs)),
            (dodged, (remaining_count - ended[dodged]) / len(runs)),
        ]
        remaining_count -= ended[dodged]
    return [*points, (max(run.dodged for run in runs), remaining_count / len(runs))]


def _ended_in_fall(run: Run) -> bool:
    """A fall is a hit with no helmet left. Other runs reached the top or timed out."""
    return run.hits > run.helmets


def compute_rock_probabilities(spec: ClimbFile) -> list[float]:
    total = sum(rock.chance for rock in spec.rocks)
    return [float(rock.chance / total) for rock in spec.rocks]


def list_opened_fissures(cliff: Cliff, outpost: object) -> list[str]:
    """Return the names of the fissures that reaching the top of `cliff` opens."""
    if cliff.endless or not isinstance(outpost, OutpostFile):
        return []
    return [fissure.name for fissure in outpost.extractors.fissures if fissure.opened_by in cliff.ids]
