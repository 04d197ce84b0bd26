from orbkeeper.modes.trials.metadata import MicrogameMetadata, ParameterSpec

METADATA = MicrogameMetadata(
    "Echo!",
    "rhythm",
    "Listen to the frogs, then drum their tune back as the firefly comes round again.",
    controls=("press",),
    parameters={
        "croaks": ParameterSpec(
            "Croaks on a beat. With no doubles, there may be one fewer.", 2, 4, (3, 3, 3)
        ),
        "doubles": ParameterSpec("Up to so many more, each half a beat after another.", 0, 3, (0, 1, 2)),
        "divers": ParameterSpec("Frogs that hide during the answer.", 0, 6, (0, 1, 3)),
        "window": ParameterSpec("Beats by which a tap may be early or late.", 0.12, 0.45, (0.35, 0.3, 0.24)),
        "mistakes": ParameterSpec("Missed croaks and stray taps that are forgiven.", 0, 3, (1, 1, 1)),
    },
    sounds=("croak", "drip", "drum", "thud", "missed", "won", "lost"),
)
