from orbkeeper.modes.trials.metadata import MicrogameMetadata, ParameterSpec

METADATA = MicrogameMetadata(
    "Find!",
    "reaction",
    "Pick the duck that the poster asks for: its twin, or the fastest.",
    controls=("point", "press"),
    parameters={
        "ducks": ParameterSpec("How many are in the moat.", 3, 12, (7, 9, 12)),
        "alike": ParameterSpec(
            "The share of hats with the same colour as the twin's.", 0.0, 1.0, (0.0, 0.4, 0.85)
        ),
        "races": ParameterSpec("The chance that the poster asks for the fastest.", 0.0, 1.0, (0.3, 0.3, 0.2)),
        "soaking": ParameterSpec(
            "Beats that a wrong pick costs. A second one loses.", 0.5, 4.0, (1.5, 2.0, 2.5)
        ),
    },
    sounds=("hats", "ripple", "wrong", "won", "lost"),
    is_search=True,
)
