"""Draws the five modes' landmarks and the kingdom, according to the player's progress."""

from math import cos, sin

from orbkeeper.app.home.layout import CAMPFIRE, FISSURES, LEDGES, SHIP
from orbkeeper.app.home.life import add_fire, add_flag, add_goat, add_smoke
from orbkeeper.app.home.progress_summary import ProgressSummary
from orbkeeper.graphics import palette
from orbkeeper.graphics.scene3d.models import Model
from orbkeeper.graphics.scene3d.scene import TransformNode
from orbkeeper.simulation.camera import Point

LANDMARKS = Model("home/places")
KINGDOM = Model("home/kingdom")
BRAZIERS: tuple[Point, ...] = tuple(
    (4.2 * sin(turn), 0, 3.8 * cos(turn)) for turn in (-1.2, -0.72, -0.24, 0.24, 0.72)
)
STOREY_COUNT = 3
STOREY_HEIGHT = 2.0
_HEAP_POSITIONS: tuple[Point, ...] = ((2.5, 0, 1), (-2.3, 0, 0.7), (3.4, 0, 0.2), (1.7, 0, 2), (-3.2, 0, 0.2))


def draw_ring(scene: TransformNode, position: Point, time: float, lit_count: int = 0) -> None:
    ring = scene.create_child(position)
    ring.add_mesh(LANDMARKS["floor"])
    ring.add_mesh(LANDMARKS["stones"], outline=True)
    for x, _, z in BRAZIERS[:lit_count]:
        add_fire(ring, (x, 0.8, z), time)


def draw_mine(scene: TransformNode, position: Point, time: float, mined: int = 0, depth: int = 0) -> None:
    """Draw one heap per two digits of `mined`, and a winding wheel if `depth` is positive."""
    mine = scene.create_child(position)
    mine.add_mesh(LANDMARKS["mine"])
    heap_count = len(str(mined)) // 2
    for heap_position in _HEAP_POSITIONS[:heap_count]:
        mine.add_mesh(LANDMARKS["heap"], heap_position)
    cart_z = 1.5 + 2.6 * sin(time * 0.7) if mined else 2
    for index in range(1 + (heap_count > 2)):
        cart = mine.create_child((0, 0.05, cart_z - 1.6 * index))
        cart.add_mesh(LANDMARKS["cart"])
        if mined and cos(time * 0.7) > 0:
            cart.add_mesh(LANDMARKS["load"], (0, 0.85, 0))
    if depth:
        mine.add_mesh(LANDMARKS["headframe"], (2.2, 3, -1))
        mine.add_mesh(LANDMARKS["wheel"], (2.2, 5.6, -0.8), roll=time * 60)


def draw_outpost(scene: TransformNode, time: float, progress: ProgressSummary) -> None:
    """Draw the Outpost, except the ship."""
    scene.add_mesh(LANDMARKS["fence"], SHIP)
    scene.add_mesh(LANDMARKS["camp"], CAMPFIRE)
    add_fire(scene, CAMPFIRE, time, 1.3)
    add_smoke(scene, (CAMPFIRE[0], 1.3, CAMPFIRE[2]), time, scale=0.45)
    for index, position in enumerate(FISSURES[: progress.fissures]):
        scene.add_mesh(LANDMARKS["fissure"], position)
        if index < progress.extractors:
            scene.add_mesh(LANDMARKS["extractor"], position, scale=(1, 1 + 0.07 * sin(time * 6 + index), 1))


def draw_ledges(scene: TransformNode, time: float, climbed_count: int = 0) -> None:
    for x, y, z in LEDGES[:climbed_count]:
        add_flag(scene, (x - 1.2, y, z + 0.8), time)
    x, y, z = LEDGES[0]
    add_goat(scene, (x + 0.6, y, z + 1.4), time)


def draw_tower(scene: TransformNode, position: Point, time: float, cleared_count: int = 0) -> None:
    """10 units tall. A cleared storey has golden windows and the hero's flag."""
    tower = scene.create_child(position)
    tower.add_mesh(LANDMARKS["tower"], outline=True)
    for index in range(STOREY_COUNT):
        tower.add_mesh(
            LANDMARKS["windows"],
            (0, index * STOREY_HEIGHT, 0),
            color=palette.LEMON if index < cleared_count else palette.PLUM,
        )
        if index < cleared_count:
            add_flag(
                tower.create_child((1, index * STOREY_HEIGHT + 0.5, 1.2), roll=-28),
                (0, 0, 0),
                time + index,
                scale=0.62,
            )


def draw_kingdom(scene: TransformNode, position: Point, time: float, feasting: bool = False) -> None:
    """20 wide and 11 tall, in a collar of cloud."""
    kingdom = scene.create_child(position)
    kingdom.add_mesh(KINGDOM["kingdom"])
    kingdom.add_mesh(KINGDOM["clouds"], (0.4 * sin(time * 0.3), 0, 0))
    add_flag(kingdom, (0, 10.6, -1), time, palette.GOLD)
    if feasting:
        for side in (-1, 1):
            kingdom.add_mesh(
                KINGDOM["bunting"],
                (side * 8.5 * (side < 0), 8 - 6.5 * (side < 0), 3.4),
                roll=-side * 37,
                scale=10.7,
            )
