"""The arena's sheets and colours."""

from orbkeeper.graphics import palette
from orbkeeper.graphics.palette import Color
from orbkeeper.graphics.sprites import SpriteSheet

CENTRE = (320, 180)

CLOUDS = SpriteSheet("defenders/clouds")
GROUND = SpriteSheet("defenders/ground")
BELLY = SpriteSheet("flight/belly")
PROW = SpriteSheet("flight/prow")
MOUNT = SpriteSheet("flight/mount", 4)
BANNER = SpriteSheet("defenders/banner", 6)
SHARD = SpriteSheet("defenders/orb-shard", 6)
LIFE = SpriteSheet("defenders/life", 2)
PUFF = SpriteSheet("defenders/puff", 6)
SPELLS = {look: SpriteSheet(f"defenders/spell-{look}", 4, 32) for look in ("fire", "mana", "lightning")}
DEBRIS = SpriteSheet("defenders/debris", 8, 4)
BURST = SpriteSheet("defenders/burst", 6, 4)
BEAM = SpriteSheet("defenders/beam", 4)
CHARGE = SpriteSheet("defenders/charge", 6)
MARK = SpriteSheet("defenders/mark", 4)
POINTER = SpriteSheet("defenders/pointer", 32)
WALLS = (SpriteSheet("defenders/shield-sun"), SpriteSheet("defenders/shield-moon"))
CREST = SpriteSheet("defenders/crest", 2)

# Rows of DEBRIS and BURST. The fourth is a splinter of wood in one, and a beam's spray in the other.
ROWS = {"fire": 0, "mana": 1, "lightning": 2, "beam": 3}
# Each runs from the look's main colour to its lightest.
COLOR_RAMPS: dict[str, tuple[Color, ...]] = {
    "fire": (palette.FLAME, palette.GOLD, palette.LEMON),
    "mana": (palette.ORCHID, palette.PINK, palette.WHITE),
    "lightning": (palette.LEMON, palette.ICE, palette.WHITE),
    "beam": (palette.LIME, palette.LEMON, palette.WHITE),
    "orb": (palette.SKY, palette.BLUE, palette.ICE, palette.WHITE),
}
# The shields' outer face, where things are seen to strike.
SHIELD_FACE_RADIUS = 55


def get_direction_index(bearing: float) -> int:
    """Return the index of the nearest of a sheet's 32 directions."""
    return round(bearing / 11.25) % 32
