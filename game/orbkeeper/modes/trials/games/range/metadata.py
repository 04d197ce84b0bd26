from orbkeeper.modes.trials.metadata import MicrogameMetadata, ParameterSpec

METADATA = MicrogameMetadata(
    "Fire!",
    "boss",
    "Fill the bar. Hits in a row score more, so aim before you fire.",
    controls=("point", "press"),
    parameters={
        "goal": ParameterSpec("The score that fills the bar.", 300, 1700, (980, 980, 980)),
        "pace": ParameterSpec("How fast the targets move.", 0.7, 1.4, (0.9, 1.0, 1.08)),
        "size": ParameterSpec("A target's radius, in pixels.", 16, 32, (27, 26, 25)),
        "friends": ParameterSpec("Frogs among the boards, which must not be hit.", 0, 6, (3, 4, 5)),
        "knocks": ParameterSpec("Hits that bring the wizard down, once the bar is full.", 1, 8, (5, 6, 6)),
    },
    sounds=(
        *("shot", "hit", "miss", "balloon", "imp", "plate", "can", "fireball", "wizard", "ouch"),
        *("flip", "toss", "throw", "scorch", "wave", "full", "dunk", "won", "lost"),
    ),
    name="Shooting Range",
    boss_beats=96,
)
