from orbkeeper.modes.trials.metadata import MicrogameMetadata, ParameterSpec

METADATA = MicrogameMetadata(
    "March!",
    "rhythm",
    "Stamp left or right with the armour, as the ball lands on each arrow.",
    controls=("across",),
    parameters={
        "steps": ParameterSpec("Steps that the hero must take.", 2, 6, (4, 5, 5)),
        "hops": ParameterSpec("Steps that are on the same foot as the one before.", 0, 3, (1, 1, 2)),
        "window": ParameterSpec("Beats by which a step may be early or late.", 0.12, 0.45, (0.38, 0.33, 0.3)),
        "mistakes": ParameterSpec("Missed, wrong and stray steps that are forgiven.", 0, 3, (1, 1, 1)),
    },
    sounds=("drum", "stamp", "step", "trip", "missed", "won", "lost"),
)
