"""The mountain as the hero finds it, before there is a camp or a fence."""

from orbkeeper.app.home import landmarks, layout
from orbkeeper.app.home.mountain import LAND, SHIP_SCALE, draw_streaks
from orbkeeper.app.home.ship import RepairStage, draw_berth
from orbkeeper.graphics.scene3d.scene import TransformNode


def draw_wreck(scene: TransformNode, time: float, squash: float = 0) -> None:
    size = (SHIP_SCALE, SHIP_SCALE * (1 - squash), SHIP_SCALE)
    draw_berth(scene.create_child(layout.SHIP, yaw=-10, scale=size), (0, 0, 0), time, RepairStage.WRECK)


def draw_empty_mountain(scene: TransformNode, time: float) -> None:
    landmarks.draw_tower(scene, layout.TOWER, time)
    landmarks.draw_ring(scene, layout.RING, time)
    landmarks.draw_mine(scene, layout.MINE, time)
    lip, drop = layout.FALLS[0]
    draw_streaks(scene.create_child(lip), drop, time, accelerates=False)
    scene.add_mesh(LAND["dressing"])
    scene.add_mesh(LAND["ground"])
