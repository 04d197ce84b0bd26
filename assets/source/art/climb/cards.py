"""A small view of each scene, for the choice of cliff."""

from collections.abc import Iterator
from typing import get_args

from orbkeeper.modes.climb.schema import Scene
from source.art.climb import cliffs, skies
from source.art.pixels import Picture, create_blank_picture, paste_picture

# Each layer, and where its top left corner goes.
LAYERS = (("sky", -20, -70), ("far", -30, 14), ("near", -20, 68), ("face", 26, -120))


def generate_pictures() -> Iterator[tuple[str, Picture]]:
    made = dict(skies.generate_pictures()) | dict(cliffs.generate_pictures())
    for scene in get_args(Scene):
        card = create_blank_picture(160, 112)
        for layer, x, y in LAYERS:
            paste_picture(card, made[f"climb/{scene}-{layer}"], x, y)
        yield f"climb/{scene}-card", card
