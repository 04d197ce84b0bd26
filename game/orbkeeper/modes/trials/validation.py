"""Design warnings for trials.yaml."""

from collections.abc import Iterator

from orbkeeper.content.diagnostics import Finding, quote_for_message
from orbkeeper.modes.trials.metadata import DIFFICULTIES, get_microgame_metadata
from orbkeeper.modes.trials.schema import Tempo, TrialsFile

# Parameters are reported as too hard if the expert bot loses this many games out of as many.
SIMULATION_COUNT = 6


def find_design_warnings(spec: TrialsFile) -> Iterator[Finding]:
    max_bpm = spec.tempo.top
    if spec.tempo.start > max_bpm:
        yield Finding(
            ("tempo", "start"), f"Runs begin at {spec.tempo.start} bpm, above the top tempo of {max_bpm}."
        )
    for index, stage in enumerate(spec.stages):
        name = quote_for_message(stage.name)
        if stage.tempo > max_bpm:
            message = f"{name} begins at {stage.tempo} bpm, above the top tempo of {max_bpm}."
            yield Finding(("stages", index, "tempo"), message)
        if stage.games > 2 * len(stage.pool):
            yield Finding(
                ("stages", index, "games"),
                f"{name} plays {stage.games} games from a pool of {len(stage.pool)}, so some come thrice.",
            )
    used = {name for stage in spec.stages for name in (*stage.pool, stage.boss)}
    for index, tuning in enumerate(spec.games):
        if tuning.id not in used:
            yield Finding(("games", index, "id"), f"No stage has '{tuning.id}', so no player will meet it.")


def find_fairness_warnings(spec: TrialsFile) -> Iterator[Finding]:
    """Yield the warnings that come from simulated play.

    The default parameters are known to be fair at the default tempo.
    """
    # Imported here, so that loading content does not import the bots.
    from orbkeeper.modes.trials.simulation.bot import play_game
    from orbkeeper.modes.trials.simulation.microgame import Setup

    bpm = max(spec.tempo.top, spec.tempo.start, *(stage.tempo for stage in spec.stages))
    indexes = {tuning.id: index for index, tuning in enumerate(spec.games)}
    for game in dict.fromkeys(name for stage in spec.stages for name in (*stage.pool, stage.boss)):
        metadata = get_microgame_metadata()[game]
        for level, difficulty in enumerate(DIFFICULTIES):
            parameters = spec.get_parameters(game, level + 1)
            is_tuned = any(
                parameters[key] != parameter.defaults[level] for key, parameter in metadata.parameters.items()
            )
            setups = (
                Setup(game, level + 1, parameters, float(bpm), seed) for seed in range(SIMULATION_COUNT)
            )
            if (is_tuned or bpm > Tempo().top) and all(
                play_game(setup, "expert").outcome != "won" for setup in setups
            ):
                yield Finding(
                    ("games", indexes[game]) if is_tuned else ("tempo", "top"),
                    f"{quote_for_message(metadata.title)} is too hard at {difficulty}: at {bpm} bpm, the "
                    "expert bot "
                    f"loses {SIMULATION_COUNT} simulated games of {SIMULATION_COUNT}. Ease its numbers, or "
                    "lower the tempo.",
                )
