from orbkeeper.modes.trials.metadata import MicrogameMetadata, ParameterSpec

METADATA = MicrogameMetadata(
    "Balance!",
    "puzzle",
    "Send animals into the empty pan, or out again, until they weigh the same as the iron.",
    controls=("point", "press"),
    parameters={
        "needed": ParameterSpec("Animals that it takes to match the iron.", 2, 3, (2, 2, 3)),
        "spares": ParameterSpec("More animals to choose among.", 1, 2, (1, 2, 2)),
        "heaviest": ParameterSpec("The most that an animal weighs.", 2, 5, (3, 4, 5)),
    },
    sounds=("leap", "land", "won", "lost"),
)
