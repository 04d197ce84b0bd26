from orbkeeper.modes.trials.metadata import MicrogameMetadata, ParameterSpec

METADATA = MicrogameMetadata(
    "Switch!",
    "dodging",
    "Hop the mine cart from track to track, and miss every powder keg.",
    controls=("across",),
    parameters={
        "rows": ParameterSpec("Rows of kegs.", 2, 6, (3, 4, 5)),
        "pairs": ParameterSpec("How many of the rows block two tracks.", 0, 6, (1, 3, 5)),
    },
    sounds=("clack", "hop", "scrape", "pass", "won", "lost"),
)
