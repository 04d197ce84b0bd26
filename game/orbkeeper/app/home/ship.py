"""The skyship at each stage of its repair: 13 long, with its bow towards -x."""

from enum import IntEnum
from math import atan2, degrees, dist, sin

from orbkeeper.app.home.life import add_flag, add_smoke
from orbkeeper.graphics import palette
from orbkeeper.graphics.scene3d.models import Model
from orbkeeper.graphics.scene3d.scene import TransformNode
from orbkeeper.simulation.camera import Point

PARTS = Model("home/ship")
# Above the keel.
DECK_HEIGHT = 2.3


class RepairStage(IntEnum):
    WRECK = 0
    KEEL = 1
    HULL = 2
    MAST = 3
    SAILS = 4
    BALLOON = 5
    ENGINE = 6


def draw_ship(
    scene: TransformNode, position: Point, time: float, stage: int = RepairStage.ENGINE
) -> TransformNode:
    """Draw the ship with its keel at `position`. Return the node of the deck, which spans x = -4 to 2."""
    ship = scene.create_child(position)
    ship.add_mesh(PARTS["hull" if stage >= RepairStage.HULL else "wreck"], outline=True)
    if stage == RepairStage.WRECK:
        ship.add_mesh(PARTS["rag"], scale=(1, 1 + 0.012 * sin(time * 1.3), 1), outline=True)
        ship.add_mesh(PARTS["tatters"])
    if stage >= RepairStage.MAST:
        ship.add_mesh(PARTS["mast"])
        add_flag(ship, (-1.2, 12.4 if stage >= RepairStage.BALLOON else 8.2, 0), time, palette.GOLD, 0.6)
    if stage >= RepairStage.SAILS:
        ship.add_mesh(PARTS["sails"], scale=(1, 1, 1 + 0.2 * sin(time * 2)))
    if stage >= RepairStage.BALLOON:
        ship.add_mesh(PARTS["balloon"], outline=True)
        ship.add_mesh(PARTS["ties"])
    if stage >= RepairStage.ENGINE:
        ship.add_mesh(PARTS["engine"])
        ship.add_mesh(PARTS["screw"], (6.8, 2.1, 0), pitch=time * 400)
        add_smoke(ship, (6.2, 5.7, 0), time, palette.PINK, 0.7)
    return ship.create_child((0, DECK_HEIGHT, 0))


def draw_berth(scene: TransformNode, position: Point, time: float, stage: int) -> TransformNode:
    """Draw the ship at `position`: on the rocks, on stocks, or moored in the air.

    Return the node of the deck.
    """
    ground_y = scene.create_child(position)
    if stage == RepairStage.WRECK:
        ground_y.add_mesh(PARTS["rocks"])
        add_smoke(ground_y, (5.6, 5, -1.6), time, palette.MIST, 1.1)
        return draw_ship(ground_y.create_child(roll=-9, pitch=2), (0, 0.3, 0), time, stage)
    if stage < RepairStage.BALLOON:
        ground_y.add_mesh(PARTS["bundle"], (5.6, 0, 2.6), yaw=35, outline=True)
    if stage < RepairStage.ENGINE:
        ground_y.add_mesh(PARTS["stocks"])
        return draw_ship(ground_y, (0, 0.8, 0), time, stage)
    lift = 2.1 + 0.25 * sin(time * 1.1)
    for stake, cleat in ((-6.2, -4.4), (6, 4.2)):
        lean = degrees(atan2(stake - cleat, lift + 2))
        length = dist((stake, 0), (cleat, lift + 2))
        ground_y.add_mesh(PARTS["rope"], (stake, 0, 1.3), roll=lean, scale=(1, length, 1))
    return draw_ship(ground_y.create_child((0, lift, 0), roll=1.4 * sin(time * 0.8)), (0, 0, 0), time, stage)
