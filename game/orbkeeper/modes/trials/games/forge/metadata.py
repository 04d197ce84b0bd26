from orbkeeper.modes.trials.metadata import MicrogameMetadata, ParameterSpec

METADATA = MicrogameMetadata(
    "Forge!",
    "rhythm",
    "Strike each lump as it reaches the ring on the anvil.",
    controls=("press",),
    parameters={
        "lumps": ParameterSpec("Lumps that fall on a beat.", 2, 6, (3, 4, 4)),
        "doubles": ParameterSpec("Up to so many more, each half a beat after another.", 0, 3, (0, 1, 2)),
        "window": ParameterSpec(
            "Beats by which a blow may be early or late.", 0.12, 0.45, (0.35, 0.33, 0.28)
        ),
        "mistakes": ParameterSpec("Missed lumps and stray blows that are forgiven.", 0, 3, (1, 1, 1)),
    },
    sounds=("puff", "lump", "clang", "clunk", "missed", "won", "lost"),
)
