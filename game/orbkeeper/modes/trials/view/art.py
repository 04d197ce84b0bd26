"""The Trials' 2D sprite sheets."""

from enum import IntEnum

from orbkeeper.graphics.sprites import SpriteSheet
from orbkeeper.ui import theme

ICONS = theme.TRIALS_ICONS
FUSE = SpriteSheet("trials/fuse")
SPARK = SpriteSheet("trials/spark", 6)
# Calm, swelling, about to go.
BOMB = SpriteSheet("trials/bomb", 3)
DOOR = SpriteSheet("trials/door")
# The games that have a column of TOKENS. Any other shows its kind's emblem.
TOKEN_GAME_IDS = (
    "count", "follow", "match", "repeat", "draw", "find", "grab", "shoot", "balance", "connect", "escape",
    "reflect", "echo", "forge", "march", "skip", "dodge", "freeze", "leap", "switch", "range", "tanks",
    "tower_run",
)  # fmt: skip
TOKENS = SpriteSheet("trials/tokens", len(TOKEN_GAME_IDS))


class Emblem(IntEnum):
    LIFE = 0
    LOST_LIFE = 1
    STAR = 2
    BLUEPRINT = theme.BLUEPRINT_COLUMN
    TIMING = 4
    ENDLESS = 5
    MEMORY = 6
    REACTION = 7
    PUZZLE = 8
    RHYTHM = 9
    DODGING = 10
    BOSS = 11
