from orbkeeper.modes.trials.metadata import MicrogameMetadata, ParameterSpec

METADATA = MicrogameMetadata(
    "Skip!",
    "rhythm",
    "Jump as the rope comes down to your feet. A burning rope turns faster.",
    controls=("press",),
    parameters={
        "changes": ParameterSpec("How often the rope changes pace.", 0, 2, (0, 1, 2)),
        "window": ParameterSpec("Beats by which a jump may be early or late.", 0.12, 0.45, (0.35, 0.3, 0.26)),
        "mistakes": ParameterSpec("Trips and stray jumps that are forgiven.", 0, 3, (1, 1, 1)),
    },
    sounds=("count", "slap", "faster", "slower", "jump", "stumble", "missed", "won", "lost"),
)
