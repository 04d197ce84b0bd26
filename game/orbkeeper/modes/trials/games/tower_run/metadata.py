from orbkeeper.modes.trials.metadata import MicrogameMetadata, ParameterSpec

METADATA = MicrogameMetadata(
    "Run!",
    "boss",
    "Outrun the ram to the gong. Hold the button to jump higher.",
    controls=("across", "hold"),
    parameters={
        "hearts": ParameterSpec("Falls and butts that end the run.", 1, 4, (3, 3, 3)),
        "length": ParameterSpec(
            "The way to the gong, in units. The hero runs 2.7 a beat.", 80, 200, (150, 160, 165)
        ),
        "gap": ParameterSpec("The width of a gap. A full jump clears 4.", 1.2, 3.2, (2.4, 2.7, 3.0)),
        "ram_speed": ParameterSpec("Units a beat.", 1.0, 2.5, (1.6, 1.9, 2.2)),
        "crumble": ParameterSpec("Beats that old planks bear the hero.", 1.0, 3.0, (1.8, 1.4, 1.1)),
    },
    sounds=(
        *("jump", "land", "bounce", "crack", "crumble", "ouch", "heart", "fall", "butt"),
        *("storm", "charge", "thunder", "gong", "won", "lost"),
    ),
    name="Tower Run",
    boss_beats=96,
)
