"""The cave's sheets, colours and positions, in pixels from its top left corner."""

from orbkeeper.graphics import palette
from orbkeeper.graphics.sprites import SpriteSheet

SIZE = (220, 240)
CENTRE = (110, 112)
# The strata are this much wider on each side, so that a rumble never bares an edge.
MARGIN = 10
# Where each lamp stands.
LAMPS = ((46, 90), (174, 90), (172, 130), (54, 230), (150, 230))

STRATA = SpriteSheet("mine/strata", 4)
LAMP = SpriteSheet("mine/lamps", 4, 4)
GEM = SpriteSheet("mine/big-diamond", 8, 2)
GLINT = SpriteSheet("mine/glint", 6)
SMALL_DIAMOND = SpriteSheet("mine/find", 2)
MINER = SpriteSheet("mine/miner", 8, 6)
PUFF = SpriteSheet("defenders/puff", 6)

CHIPS = (palette.WHITE, palette.ICE, palette.ICE, palette.SKY)
FRENZY_CHIPS = (palette.WHITE, palette.LEMON, palette.GOLD, palette.PINK)
RUBBLE = (palette.SLATE, palette.STONE, palette.MIST, palette.UMBER)
# For each stratum: the light of its lamps, and its motes' colour and downward speed.
AMBIENCES = (
    (palette.FLAME, palette.TAN, 5),
    (palette.LEAF, palette.LIME, -4),
    (palette.FLAME, palette.GOLD, -16),
    (palette.VIOLET, palette.PINK, -2),
)
