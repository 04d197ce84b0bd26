from orbkeeper.modes.trials.metadata import MicrogameMetadata, ParameterSpec

METADATA = MicrogameMetadata(
    "Connect!",
    "puzzle",
    "Turn the pipes until the potion flows to the cauldron.",
    controls=("point", "press"),
    parameters={
        "columns": ParameterSpec("Columns of pipes.", 2, 4, (3, 4, 4)),
        "wrong": ParameterSpec("Pipes on the way that start turned wrongly.", 1, 6, (2, 3, 4)),
        "clicks": ParameterSpec("The most clicks that a bend can need.", 1, 3, (1, 1, 2)),
        "spares": ParameterSpec("Pipes that are no part of the way.", 0, 8, (0, 2, 3)),
    },
    sounds=("turn", "glug", "won", "lost"),
)
