from orbkeeper.modes.trials.metadata import MicrogameMetadata, ParameterSpec

METADATA = MicrogameMetadata(
    "Dodge!",
    "dodging",
    "Steer the heart clear of the wizard's spell.",
    controls=("arrows",),
    parameters={
        "volleys": ParameterSpec(
            "Walls, rings or showers in a spell. Lightning has one more.", 1, 4, (2, 3, 3)
        ),
        "speed": ParameterSpec("Of a shot, in pixels a beat.", 50, 120, (70, 82, 104)),
        "gap": ParameterSpec("The way through a volley, in pixels.", 56, 120, (104, 86, 68)),
    },
    sounds=("cast", "graze", "won", "lost"),
)
