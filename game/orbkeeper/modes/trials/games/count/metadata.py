from orbkeeper.modes.trials.metadata import MicrogameMetadata, ParameterSpec

METADATA = MicrogameMetadata(
    "Count!",
    "memory",
    "Count the bats but not the ghosts, then pick the number.",
    controls=("point", "press"),
    parameters={
        "most_bats": ParameterSpec("There are this many, or up to three fewer.", 3, 9, (5, 6, 9)),
        "ghosts": ParameterSpec("How many fly among them.", 0, 8, (0, 2, 5)),
        "crossing": ParameterSpec("Beats that a flyer takes to cross the sky.", 2.0, 6.0, (3.8, 3.4, 3.0)),
        "against": ParameterSpec("The chance that one comes from the right.", 0.0, 0.5, (0.0, 0.2, 0.5)),
    },
    sounds=("bat", "ghost", "ask", "won", "lost"),
)
