from orbkeeper.modes.trials.metadata import MicrogameMetadata, ParameterSpec

METADATA = MicrogameMetadata(
    "Draw!",
    "reaction",
    "Wait for the spiky flash, then draw before the wizard can fire.",
    controls=("press",),
    parameters={
        "window": ParameterSpec("Beats from the signal until the wizard fires.", 0.7, 2.2, (1.6, 1.25, 1.0)),
        "feints": ParameterSpec("How many other things he draws first.", 0, 3, (0, 1, 2)),
    },
    sounds=("feint", "signal", "won", "lost"),
)
