"""The climb's sheets."""

from enum import IntEnum
from typing import NamedTuple, get_args

from orbkeeper.graphics.sprites import SpriteSheet
from orbkeeper.modes.climb import face
from orbkeeper.modes.climb.schema import Scene
from orbkeeper.modes.climb.view.layout import BANDS
from orbkeeper.ui import theme

ICONS = theme.CLIMB_ICONS
HEAD = SpriteSheet("climb/head")
CLIMBER = SpriteSheet("climb/climber", 8, 5)
# A helmet for each frame of CLIMBER, to be drawn over it.
WORN = SpriteSheet("climb/worn", 8, 5)
HELMET = SpriteSheet("climb/helmet", 8)
LOOSE_HELMET = SpriteSheet("climb/helmet-loose", 4)
# By radius. Each has a row for each shape, and turns once clockwise along it.
ROCKS = {radius: SpriteSheet(f"climb/rock-{radius}", 32, 4) for radius in (8, 11, 15, 20)}
ROCK_ROWS = {shape: row for row, shape in enumerate(face.OUTLINES)}
RUBBLE = SpriteSheet("climb/rubble", 8, 4)
DUST = SpriteSheet("climb/dust", 6)
# Warms it, and keeps it duller than any rock.
DUST_TINT = (240, 205, 190)
# One for each radius of ROCKS.
CHEVRON = SpriteSheet("climb/chevron", 4)
GOAT = SpriteSheet("climb/goat", 6, 2)
FOOTHOLD = SpriteSheet("climb/foothold")
FLAG = SpriteSheet("climb/flag", 6)
PENNANT = SpriteSheet("climb/pennant", 6)
LEAVES = SpriteSheet("climb/leaves", 4, 4)
FIGURES = SpriteSheet("climb/figures", 12)
FIGURE_ORDER = "+-0123456789"
BEAM = SpriteSheet("defenders/beam", 4)
CHARGE = SpriteSheet("defenders/charge", 6)


class Icon(IntEnum):
    POINTS = 0
    HELMET = 1
    ROCK = 2
    FLAG = theme.FLAG_COLUMN
    GOAT = 4
    WIND = 5
    BEAM = 6
    ENDLESS = 7


class ClimberPose(IntEnum):
    CLIMB = 0
    SIDLE = 1
    STRUCK = 2
    FALL = 3
    WAIT = 4


class GoatPose(IntEnum):
    HIDE = 0
    HOP = 1


class SceneSheets(NamedTuple):
    """A scene's sheets. The first three are in upright strips, so that what the cliff hides is not drawn."""

    sky: SpriteSheet
    far: SpriteSheet
    near: SpriteSheet
    clouds: SpriteSheet
    face: SpriteSheet
    summit: SpriteSheet
    ledge: SpriteSheet
    card: SpriteSheet
    # Its row of LEAVES.
    leaves: int


def _create_scene_sheets(scene: str, leaves: int) -> SceneSheets:
    name = f"climb/{scene}"
    return SceneSheets(
        SpriteSheet(f"{name}-sky", 4, 4),
        SpriteSheet(f"{name}-far", 4),
        SpriteSheet(f"{name}-near", 4),
        SpriteSheet(f"{name}-clouds", 3),
        SpriteSheet(f"{name}-face", 1, BANDS),
        SpriteSheet(f"{name}-summit"),
        SpriteSheet(f"{name}-ledge", 2),
        SpriteSheet(f"{name}-card"),
        leaves,
    )


SCENE_SHEETS: dict[Scene, SceneSheets] = {
    scene: _create_scene_sheets(scene, row) for row, scene in enumerate(get_args(Scene))
}


def find_nearest_radius(size: float) -> int:
    return min(ROCKS, key=lambda radius: abs(radius - size))
