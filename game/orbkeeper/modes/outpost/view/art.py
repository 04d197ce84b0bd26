"""The Outpost's sprite sheets."""

from typing import get_args

from orbkeeper.graphics.sprites import SpriteSheet
from orbkeeper.upgrades.gear import ShotLook

LOOKS = ("imp", "golem", "bat", "hexer", "bailiff")
PORTRAITS = SpriteSheet("outpost/portraits", 5)
# Four steps, a wind-up and a blow, facing right.
CREATURES = tuple(SpriteSheet(f"outpost/{look}", 6) for look in LOOKS)
WIND_UP = 4
BLOW = 5

DAY = SpriteSheet("outpost/day")
NIGHT = SpriteSheet("outpost/night")
HERO_RIM = SpriteSheet("outpost/hero-rim", 4, 4)
SCRAP = SpriteSheet("outpost/scrap")
POOL = SpriteSheet("outpost/pool")
# Rows: butterfly, hare.
WILDLIFE = SpriteSheet("outpost/wildlife", 4, 2)

# Whole, battered, burning, fallen.
WRECK = SpriteSheet("outpost/wreck", 4)
ORB = SpriteSheet("outpost/orb", 6)
FISSURE = SpriteSheet("outpost/fissure", 4)
# Six strokes of the pump, then broken.
EXTRACTOR = SpriteSheet("outpost/extractor", 7)

# A column for each sum of the sides joined: north 1, east 2, south 4, west 8.
WALLS = SpriteSheet("outpost/walls", 16, 3)
# Four stages of opening in a wall that runs east and west, then four in one that runs north and south.
GATES = SpriteSheet("outpost/gates", 8, 2)
FIXTURES = SpriteSheet("outpost/fixtures", 12)
FIXTURE = {"ballista": 0, "cannon": 1, "spire": 2, "mine": 6, "barrel": 8}
CRACKS = 10
# Clockwise from east. Rows: ballista ready and fired, cannon ready and fired.
HEADS = SpriteSheet("outpost/heads", 16, 4)
# Four turns of a chip. Rows: dirt, stone, crystal, wood.
RUBBLE = SpriteSheet("outpost/rubble", 4, 4)

SHOT_LOOKS: tuple[str, ...] = get_args(ShotLook)
# Pointing right.
SHOTS = SpriteSheet("outpost/shots", len(SHOT_LOOKS))
HEX = SpriteSheet("outpost/hex", 4)
# Rows: fire, a creature's.
BLAST = SpriteSheet("outpost/blast", 6, 2)
PUFFS = SpriteSheet("outpost/puffs", 6, 6)
SMOKE, STAR, GLANCE, FIRE, FROST, SPIRIT = range(6)
SIGNS = SpriteSheet("outpost/signs", 8)
RETICLE, FITS, BARRED, PLUS, UP, COG, CRYSTAL, SPOT = range(8)
