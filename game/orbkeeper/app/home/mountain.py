"""The whole mountain, with all that stands and moves on it."""

from math import sin

from orbkeeper.app.home import landmarks, layout
from orbkeeper.app.home.life import LIFE, add_search_party
from orbkeeper.app.home.progress_summary import ProgressSummary
from orbkeeper.app.home.ship import RepairStage, draw_berth
from orbkeeper.graphics.scene3d.models import Model
from orbkeeper.graphics.scene3d.scene import TransformNode

LAND = Model("home/mountain")
SHIP_SCALE = 0.87


def get_repair_stage(repair_fraction: float) -> int:
    """The last stage, ENGINE, is reached only when `repair_fraction` is 1."""
    return int(repair_fraction * RepairStage.ENGINE + 1e-9)


def draw_streaks(fall: TransformNode, height: float, time: float, accelerates: bool) -> None:
    """Draw the streaks of a waterfall. If `accelerates`, they also lengthen as they fall."""
    for index in range(6):
        distance = 0.8 + (height - 0.8) * ((time * 0.55 + index * 0.618) % 1) ** (1.4 if accelerates else 1)
        length = 0.4 + distance / 7 if accelerates else 1
        fall.add_mesh(LIFE["streak"], (index * 0.27 - 0.68, -distance, 1.65), scale=(1, length, 1))


def _draw_falls(land: TransformNode, time: float) -> None:
    for lip, drop in layout.FALLS:
        draw_streaks(land.create_child(lip), drop, time, accelerates=True)
    x, _, z = layout.FALLS[0][0]
    for index in range(4):
        land.add_mesh(
            LIFE["puff"],
            (x - 1 + index * 0.68, 0.2, z + 1.9),
            scale=1.1 + 0.3 * sin(time * 6 + index * 2),
            shade=2,
        )


def draw_land(land: TransformNode) -> None:
    """55 wide and 22 tall above its meadow, and made to be seen from the front."""
    land.add_mesh(LAND["dressing"])
    land.add_mesh(LAND["ground"])


def draw_landmarks(
    land: TransformNode, time: float, progress: ProgressSummary, include_ship: bool = True
) -> TransformNode | None:
    """Return the node of the ship's deck, or None without `include_ship`."""
    deck = None
    if include_ship:
        berth = land.create_child(layout.SHIP, yaw=-10, scale=SHIP_SCALE)
        deck = draw_berth(berth, (0, 0, 0), time, get_repair_stage(progress.repair_fraction))
    landmarks.draw_ring(land, layout.RING, time, progress.rounds.scale_to(len(landmarks.BRAZIERS)))
    landmarks.draw_mine(land, layout.MINE, time, progress.mined, progress.depth)
    landmarks.draw_outpost(land, time, progress)
    landmarks.draw_ledges(land, time, progress.cliffs.scale_to(len(layout.LEDGES)))
    landmarks.draw_tower(land, layout.TOWER, time, progress.stages.scale_to(landmarks.STOREY_COUNT))
    x, y, z = layout.TOWER
    add_search_party(land, (x, y + 3.5, z), time, 5.2)
    _draw_falls(land, time)
    return deck
