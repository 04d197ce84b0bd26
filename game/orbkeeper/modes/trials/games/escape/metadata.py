from orbkeeper.modes.trials.metadata import MicrogameMetadata, ParameterSpec

METADATA = MicrogameMetadata(
    "Escape!",
    "puzzle",
    "Run out of the maze before the gate shuts.",
    controls=("arrows",),
    parameters={
        "columns": ParameterSpec("The maze's width, in cells.", 3, 7, (4, 5, 6)),
        "rows": ParameterSpec("Its depth, in cells.", 2, 5, (3, 4, 4)),
        "route": ParameterSpec(
            "Cells from the start to the gate, as nearly as the maze allows.", 3, 20, (6, 9, 13)
        ),
        "speed": ParameterSpec("Cells that the hero runs in a beat.", 1.0, 2.5, (1.6, 1.8, 1.9)),
    },
    sounds=("step", "rustle", "won", "lost"),
)
