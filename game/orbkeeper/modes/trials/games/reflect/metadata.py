from orbkeeper.modes.trials.metadata import MicrogameMetadata, ParameterSpec

METADATA = MicrogameMetadata(
    "Reflect!",
    "puzzle",
    "Flip the mirrors until the sunbeam reaches the vampire.",
    controls=("point", "press"),
    parameters={
        "mirrors": ParameterSpec("Mirrors on the beam's way to the vampire.", 2, 5, (3, 4, 5)),
        "wrong": ParameterSpec("How many of them start flipped.", 1, 4, (2, 3, 4)),
        "spares": ParameterSpec("Mirrors that are no part of the way.", 0, 4, (0, 1, 2)),
        "sizzle": ParameterSpec("Beats for which the beam must stay on him.", 0.2, 2.0, (1.2, 1.0, 0.8)),
    },
    sounds=("flip", "sizzle", "won", "lost"),
)
