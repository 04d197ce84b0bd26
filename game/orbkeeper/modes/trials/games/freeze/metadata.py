from orbkeeper.modes.trials.metadata import MicrogameMetadata, ParameterSpec

METADATA = MicrogameMetadata(
    "Freeze!",
    "dodging",
    "Hold to tiptoe to the crown, and let go before the dragon's eye opens.",
    controls=("hold",),
    parameters={
        "twice": ParameterSpec("The chance that the dragon wakes twice.", 0.0, 1.0, (0.3, 0.55, 0.75)),
        "warning": ParameterSpec(
            "Beats for which it stirs before its eye opens.", 0.6, 1.3, (1.2, 1.05, 0.9)
        ),
        "stare": ParameterSpec(
            "The most beats for which the eye is open, in all.", 1.0, 2.0, (1.4, 1.5, 1.7)
        ),
        "spare": ParameterSpec(
            "Beats left over for one who waits out every look.", 0.8, 1.4, (1.05, 0.95, 0.9)
        ),
    },
    sounds=("step", "stirring", "open", "shut", "won", "lost"),
)
