from orbkeeper.modes.trials.metadata import MicrogameMetadata, ParameterSpec

METADATA = MicrogameMetadata(
    "Match!",
    "memory",
    "Remember the cards while they are shown, then turn up the pairs.",
    controls=("point", "press"),
    parameters={
        "pairs": ParameterSpec("How many are dealt. The last turns up by itself.", 2, 5, (3, 3, 4)),
        "look": ParameterSpec("Beats that the cards are shown for.", 2.0, 7.0, (6.0, 4.0, 5.5)),
        "spare_tries": ParameterSpec("Wrong pairs that are forgiven.", 0, 3, (1, 1, 2)),
    },
    sounds=("riffle", "flip", "pair", "wrong", "won", "lost"),
)
