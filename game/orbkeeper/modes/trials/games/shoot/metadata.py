from orbkeeper.modes.trials.metadata import MicrogameMetadata, ParameterSpec

METADATA = MicrogameMetadata(
    "Shoot!",
    "reaction",
    "Break every plate before it lands, with only a few shots to spare.",
    controls=("point", "press"),
    parameters={
        "plates": ParameterSpec("How many the imps throw.", 1, 5, (2, 3, 4)),
        "flight": ParameterSpec("Beats that a plate is in the air.", 2.0, 5.0, (4.0, 3.1, 2.9)),
        "spare_shots": ParameterSpec("Shots that may miss.", 0, 4, (3, 2, 2)),
        "reach": ParameterSpec(
            "How near a shot must be to a plate's middle, in pixels.", 20, 60, (46, 38, 36)
        ),
    },
    sounds=("throw", "shot", "smash", "won", "lost"),
)
