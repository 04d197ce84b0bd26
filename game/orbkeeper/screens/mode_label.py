"""The title and emblem by which generic screens refer to a mode."""

from typing import NamedTuple

from orbkeeper.graphics.sprites import SpriteSheet


class ModeLabel(NamedTuple):
    title: str
    emblem: SpriteSheet
