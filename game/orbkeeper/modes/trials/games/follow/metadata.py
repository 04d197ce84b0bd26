from orbkeeper.modes.trials.metadata import MicrogameMetadata, ParameterSpec

METADATA = MicrogameMetadata(
    "Follow!",
    "memory",
    "Keep your eye on the hat with the orb, and pick it when the hats stop.",
    controls=("point", "press"),
    parameters={
        "hats": ParameterSpec("How many are on the table.", 3, 5, (4, 4, 5)),
        "swaps": ParameterSpec("How often two change places.", 1, 12, (4, 7, 10)),
        "swap": ParameterSpec(
            "Beats that a swap takes, or fewer if they would not all fit.", 0.7, 2.5, (2.0, 1.3, 0.95)
        ),
    },
    sounds=("cover", "swap", "ask", "won", "lost"),
)
