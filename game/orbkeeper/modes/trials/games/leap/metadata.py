from orbkeeper.modes.trials.metadata import MicrogameMetadata, ParameterSpec

METADATA = MicrogameMetadata(
    "Leap!",
    "dodging",
    "Hold to aim farther, and let go to leap. Cross the moat before the gate shuts.",
    controls=("hold",),
    parameters={
        "pads": ParameterSpec("Lily pads between the banks: so many, or one fewer.", 1, 3, (1, 2, 2)),
        "width": ParameterSpec("Of a pad. The moat is about 9 across.", 1.0, 3.5, (2.8, 2.3, 1.6)),
        "pace": ParameterSpec(
            "How far the landing mark slides in a beat, give or take a quarter.", 2.8, 6.0, (3.0, 3.3, 3.8)
        ),
    },
    sounds=("wind", "leap", "land", "splash", "won", "lost"),
)
