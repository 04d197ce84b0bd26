from orbkeeper.modes.trials.metadata import MicrogameMetadata, ParameterSpec

METADATA = MicrogameMetadata(
    "Battle!",
    "boss",
    "Drive, aim and fire. Shells bounce once, and your own can hit you.",
    controls=("arrows", "point", "press"),
    parameters={
        "hearts": ParameterSpec("Hits that finish the hero's tank.", 1, 4, (3, 3, 3)),
        "roamers": ParameterSpec("Roaming tanks in the second wave.", 1, 4, (2, 2, 2)),
        "armour": ParameterSpec("Hits that finish the witch's tank.", 1, 6, (3, 3, 3)),
        "speed": ParameterSpec("Squares a beat that an enemy drives.", 0.3, 1.6, (0.6, 0.75, 0.85)),
        "shell_speed": ParameterSpec(
            "Squares a beat that an enemy's shell flies.", 1.0, 3.5, (1.6, 1.8, 2.0)
        ),
        "reload": ParameterSpec("Beats between an enemy's shots.", 2.0, 9.0, (4.5, 4.2, 4.0)),
        "dodge_rest": ParameterSpec(
            "Beats after a dodge before the witch can dodge again.", 2.0, 12.0, (7.0, 5.5, 4.5)
        ),
    },
    sounds=(
        *("shot", "volley", "empty", "bounce", "fizzle", "clash", "hurt", "dent", "wreck"),
        *("wave", "land", "dodge", "spring", "won", "lost"),
    ),
    name="Tanks",
    boss_beats=96,
)
