"""Lighting shifts a colour along its ramp, so that 3D meshes use only the palette's colours."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from orbkeeper.graphics import palette as p
from orbkeeper.graphics.palette import Color

# Each ramp's own colours, between the one that it darkens into and the one that it lightens into.
_RAMPS = (
    (p.INK, p.INK, p.NIGHT, p.DUSK, p.SLATE, p.STONE, p.MIST, p.SILVER, p.WHITE, p.WHITE),
    (p.NIGHT, p.BARK, p.UMBER, p.WOOD, p.TAN, p.SAND, p.WHITE),
    (p.BARK, p.WINE, p.RED, p.FLAME, p.GOLD, p.LEMON, p.WHITE),
    (p.NIGHT, p.PINE, p.FERN, p.LEAF, p.LIME, p.LEMON),
    (p.NIGHT, p.NAVY, p.BLUE, p.SKY, p.ICE, p.WHITE),
    (p.NIGHT, p.PLUM, p.VIOLET, p.ORCHID, p.PINK, p.WHITE),
    (p.UMBER, p.ROSE, p.PEACH, p.SAND),
)
DARKER = {color: darker for ramp in _RAMPS for darker, color in pairwise(ramp[:-1])}
LIGHTER = dict(pair for ramp in _RAMPS for pair in pairwise(ramp[1:]))
# The colours that replace the greys near a point light.
_WARMER = {
    p.NIGHT: p.BARK,
    p.DUSK: p.UMBER,
    p.SLATE: p.WOOD,
    p.STONE: p.TAN,
    p.MIST: p.SAND,
    p.SILVER: p.SAND,
}

MIN_SHADE, MAX_SHADE = -4, 2
FOG_BANDS = 4


def shift_shade(color: Color, steps: int) -> Color:
    """Return `color` moved `steps` lighter along its ramp, or darker if `steps` is negative."""
    for _ in range(abs(steps)):
        color = (LIGHTER if steps > 0 else DARKER)[color]
    return color


@dataclass(frozen=True)
class Light:
    """Lighting parameters. Derive a variant from a preset with `dataclasses.replace`."""

    # Bands from the top of the screen down.
    sky: tuple[Color, ...]
    fog: Color
    # How far beyond the camera's target the fog begins, and where it hides everything.
    fog_from: float = 8
    fog_to: float = 60
    # Shade steps subtracted from scenery outside every point light. Outlined meshes are unaffected.
    gloom: float = 0
    # Towards the sun: right, up and back as the camera stands, so it stays at the upper left.
    sun: tuple[float, float, float] = (-0.5, 0.74, 0.45)
    # Colours that override their ramps, each with four tones from darkest to lightest.
    tones: tuple[tuple[Color, tuple[Color, Color, Color, Color]], ...] = ()

    def _get_tone(self, color: Color, step: int) -> Color:
        tones = dict(self.tones).get(color)
        clamped_step = min(max(step, -2), 1)
        return (
            shift_shade(tones[clamped_step + 2], step - clamped_step) if tones else shift_shade(color, step)
        )

    def build_lookup_table(self) -> NDArray[np.uint8]:
        """Return RGBA values indexed by fog band, warmth, shade and palette index."""
        steps = [
            [self._get_tone(base_color, step) for base_color in p.ALL.values()]
            for step in range(MIN_SHADE, MAX_SHADE + 1)
        ]
        lit = np.array([steps, [[_WARMER.get(color, color) for color in row] for row in steps]])
        colors = np.array(list(p.ALL.values()))
        mixed = lit + (self.fog - lit) * np.linspace(0, 1, FOG_BANDS + 1).reshape(-1, 1, 1, 1, 1)
        # Fog passes only through a colour's own ramp and the greys, or the nearest would often be a brown.
        ramps = np.array(
            [
                next(ramp_index for ramp_index, ramp in enumerate(_RAMPS) if palette_color in ramp[1:-1])
                for palette_color in p.ALL.values()
            ]
        )
        allowed = (ramps[:, None] == ramps) | (ramps == 0) | (colors == self.fog).all(1)
        distances = ((mixed[..., None, :] - colors) ** 2) @ (3, 4, 2)
        nearest = colors[np.where(allowed | (distances == 0), distances, np.inf).argmin(-1)]
        return np.array(np.insert(nearest, 3, 255, -1), np.uint8)


DAY = Light((p.BLUE, p.SKY, p.SKY, p.SKY, p.ICE), p.ICE, 12, 90)
DUSK = Light((p.DUSK, p.PLUM, p.VIOLET, p.ROSE, p.PEACH, p.SAND), p.ROSE, 14, 70, sun=(-0.72, 0.52, 0.46))
TORCHLIT = Light((p.INK, p.NIGHT, p.NIGHT), p.NIGHT, 5, 26, gloom=1)
NIGHT = Light((p.NIGHT, p.NIGHT, p.DUSK, p.NAVY), p.DUSK, 6, 45, gloom=1)
