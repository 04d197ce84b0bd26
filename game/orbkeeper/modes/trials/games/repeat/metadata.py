from orbkeeper.modes.trials.metadata import MicrogameMetadata, ParameterSpec

METADATA = MicrogameMetadata(
    "Repeat!",
    "memory",
    "Watch the stones sing, then pick them in the same order.",
    controls=("point", "press"),
    parameters={
        "notes": ParameterSpec("How long the tune is.", 2, 6, (3, 4, 5)),
        "stones": ParameterSpec("How many there are to choose from.", 3, 5, (4, 4, 5)),
        "step": ParameterSpec("Beats from one note to the next.", 0.85, 1.5, (1.5, 1.0, 1.0)),
    },
    sounds=("note", "turn", "won", "lost"),
)
