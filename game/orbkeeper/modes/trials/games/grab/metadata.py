from orbkeeper.modes.trials.metadata import MicrogameMetadata, ParameterSpec

METADATA = MicrogameMetadata(
    "Grab!",
    "reaction",
    "Catch the wand as it falls between your hands, and not before.",
    controls=("press",),
    parameters={
        "fall": ParameterSpec(
            "Beats from the drop until the wand is out of reach.", 0.8, 2.5, (1.6, 1.25, 1.0)
        ),
        "teases": ParameterSpec("How often the witch lets it slip a little first.", 0, 3, (0, 1, 2)),
        "length": ParameterSpec("The wand's length, in pixels.", 50, 110, (105, 90, 75)),
    },
    sounds=("tease", "drop", "clap", "won", "lost"),
)
