"""Each microgame's metadata, available without importing its rules.

Every package in `games` with a `metadata.py` is a microgame.
"""

from collections.abc import Mapping
from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Literal, NamedTuple, get_args

Kind = Literal["memory", "reaction", "puzzle", "rhythm", "dodging", "boss"]
# "point" is the pointer. "press" is a click or the strike key, and "hold" is keeping it down.
Control = Literal["point", "press", "hold", "across", "arrows"]

KINDS: tuple[Kind, ...] = get_args(Kind)
DIFFICULTIES = ("easy", "medium", "hard")


class ParameterSpec(NamedTuple):
    """A parameter that trials.yaml sets for each difficulty. With integer bounds, it takes only integers."""

    description: str
    minimum: float
    maximum: float
    # The value for each difficulty when trials.yaml omits it.
    defaults: tuple[float, float, float]

    @property
    def is_integer(self) -> bool:
        return isinstance(self.minimum, int) and isinstance(self.maximum, int)


class MicrogameMetadata(NamedTuple):
    command: str
    kind: Kind
    # One sentence, shown on the first play and in the list of games.
    description: str
    controls: tuple[Control, ...]
    parameters: Mapping[str, ParameterSpec]
    # The cues that have an effect, which is sounds/effects/trials/ID-CUE.
    sounds: tuple[str, ...]
    # A boss has a name and a length of its own.
    name: str = ""
    boss_beats: int = 0
    # Set for a game outside the memory and puzzle kinds that a still image makes easier.
    is_search: bool = False

    @property
    def title(self) -> str:
        return self.name or self.command

    @property
    def is_hidden_while_paused(self) -> bool:
        return self.is_search or self.kind in ("memory", "puzzle")

    @property
    def beats(self) -> int:
        return self.boss_beats or (16 if self.kind in ("memory", "puzzle") else 8)


def import_microgame_module(game_id: str, part: Literal["metadata", "rules", "bot", "view"]) -> ModuleType:
    return import_module(f"{__package__}.games.{game_id}.{part}")


@cache
def get_microgame_metadata() -> Mapping[str, MicrogameMetadata]:
    """Return every microgame's metadata by id, in the order of KINDS."""
    names = sorted(path.parent.name for path in Path(__file__).with_name("games").glob("*/metadata.py"))
    metadata_by_id: dict[str, MicrogameMetadata] = {
        name: import_microgame_module(name, "metadata").METADATA for name in names
    }
    return dict(sorted(metadata_by_id.items(), key=lambda item: KINDS.index(item[1].kind)))
