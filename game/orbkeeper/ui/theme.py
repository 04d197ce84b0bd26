"""The sprites and text styles that all screens share."""

from enum import IntEnum
from typing import NamedTuple

from orbkeeper.graphics.sprites import SpriteSheet
from orbkeeper.ui.fonts import Face


class Frame(NamedTuple):
    """A nine-slice image. `corner` is the fraction of its size that is not stretched at each corner."""

    sheet: SpriteSheet
    corner: float = 0.25


class Style(NamedTuple):
    face: Face
    size: float


PANEL = Frame(SpriteSheet("ui/panel"))
PLATE = Frame(SpriteSheet("ui/plate"))
ALERT = Frame(SpriteSheet("ui/alert"))
FIELD = Frame(SpriteSheet("ui/field"))
KEY = Frame(SpriteSheet("ui/key"))
BUTTON = Frame(SpriteSheet("ui/button", 4))
RIBBON = Frame(SpriteSheet("ui/ribbon"), 1 / 3)

ICONS = SpriteSheet("ui/icons", 20)
MEDAL = SpriteSheet("ui/medal", 3)
RELIC = SpriteSheet("ui/relic")
# Nebulite, scrap, heart, ammo, wreck, sun, moon, arrow (pointing right).
OUTPOST_MARKS = SpriteSheet("outpost/marks", 8)
# The second frame carries a plus.
TREE = SpriteSheet("tree/ui/emblem", 2)
CLIMB_ICONS = SpriteSheet("climb/icons", 8)
TRIALS_ICONS = SpriteSheet("trials/icons", 12)
# Columns of those two sheets that are also drawn outside their modes.
FLAG_COLUMN = 3
BLUEPRINT_COLUMN = 3
# Its button up, then down.
MOUSE = SpriteSheet("trials/mouse", 2)
KNOB = SpriteSheet("ui/knob")
LOGO = SpriteSheet("ui/logo")
CURSOR = SpriteSheet("ui/cursor")
APP_ICON = SpriteSheet("ui/app-icon")

HERO = SpriteSheet("hero", 4, 4)
WIZARDS = {look: SpriteSheet(f"wizard-{look}", 4, 5) for look in ("fire", "mana", "lightning", "beam")}
SHADOW = SpriteSheet("shadow")
GLOW = SpriteSheet("glow")
ORB = SpriteSheet("defenders/orb", 8, 3)
FLAME = SpriteSheet("defenders/flame", 6)
BIRD = SpriteSheet("defenders/bird", 4)

SMALL = Style("body", 9.5)
BODY = Style("body", 11)
LABEL = Style("bold", 11.5)
HEADING = Style("title", 12)
LARGE_NUMBER = Style("title", 18)
BANNER = Style("title", 34)


class HeroPose(IntEnum):
    IDLE = 0
    RUN = 1
    FLINCH = 2
    CHEER = 3


class WizardPose(IntEnum):
    IDLE = 0
    WIND_UP = 1
    CAST = 2
    STARTLED = 3
    FLEE = 4


class Icon(IntEnum):
    PLAY = 0
    RETRY = 1
    HOME = 2
    GEAR = 3
    PERSON = 4
    SCROLL = 5
    DOOR = 6
    TARGET = 7
    LOCK = 8
    TICK = 9
    CROSS = 10
    HOURGLASS = 11
    WARNING = 12
    RELOAD = 13
    LEFT = 14
    RIGHT = 15
    MOUSE = 16
    GAMEPAD = 17
    SNAIL = 18
    LINK = 19


def ease_out(fraction: float) -> float:
    return 1 - (1 - min(max(fraction, 0.0), 1.0)) ** 3


def format_clock_time(seconds: float) -> str:
    return f"{int(seconds) // 60}:{int(seconds) % 60:02}"
