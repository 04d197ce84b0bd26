"""The options that select the first screen of the game or of a mode."""

from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path

from orbkeeper.simulation.replay import Replay


@dataclass(frozen=True)
class LaunchOptions:
    """Where the game opens. With no mode, that is the main menu."""

    mode: str | None = None
    round_path: Path | None = None
    start_seconds: Decimal | None = None
    seed: int = 0
    replay: Replay | None = None
    # Whether the user gave the seed. If not, each run gets a random one.
    has_explicit_seed: bool = False
    # The id of a cliff, a stage or a microgame, and for a microgame an optional fixed difficulty.
    level: str | None = None
    difficulty: int | None = None
    # Whether the level's intro pop-up is shown first. It is for a player, but not for a designer.
    show_intro: bool = False
