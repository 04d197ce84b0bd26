"""The crew's positions, and the number of workers drawn."""

from bisect import bisect_right
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from orbkeeper.graphics.canvas import Canvas
from orbkeeper.graphics.sprites import SpriteSheet

LEFT, RIGHT = -1, 1
FRAMES = 8
# A frame reaches this far into the rock, to leave room for what flies off it.
OVERLAP = 8
# How many must be owned for the first, second, third... to show.
VISIBLE_COUNT_THRESHOLDS = (1, 3, 6, 10, 15)


class WorkerSlot(NamedTuple):
    """The base of a rock face, and the direction in which its worker faces."""

    x: int
    y: int
    facing: int


class WorkerLayout(NamedTuple):
    """`rate` is in frames per second.

    The worker's centre is `offset_x` from the rock and `offset_y` above the ground.
    """

    rate: float
    offset_x: int
    offset_y: int
    slots: tuple[WorkerSlot, ...]


WORKER_LAYOUTS = {
    "villager": WorkerLayout(
        9,
        18,
        12,
        (
            WorkerSlot(10, 181, LEFT),
            WorkerSlot(210, 131, RIGHT),
            WorkerSlot(10, 91, LEFT),
            WorkerSlot(130, 181, LEFT),
            WorkerSlot(210, 231, RIGHT),
        ),
    ),
    "creeper": WorkerLayout(
        5, 20, 15, (WorkerSlot(90, 181, RIGHT), WorkerSlot(210, 91, RIGHT), WorkerSlot(120, 231, LEFT))
    ),
    "warden": WorkerLayout(6, 22, 20, (WorkerSlot(210, 181, RIGHT), WorkerSlot(100, 231, RIGHT))),
    "wither": WorkerLayout(7, 20, 18, (WorkerSlot(200, 64, RIGHT), WorkerSlot(150, 62, RIGHT))),
    "dragon": WorkerLayout(8, 44, 20, (WorkerSlot(20, 69, LEFT),)),
    "mole": WorkerLayout(10, 10, 8, (WorkerSlot(178, 230, RIGHT), WorkerSlot(8, 140, LEFT))),
    "drill": WorkerLayout(12, 22, 12, (WorkerSlot(10, 231, LEFT),)),
}
SHEETS = {look: SpriteSheet(f"mine/crew-{look}", FRAMES) for look in WORKER_LAYOUTS}


def get_occupied_slots(look: str, owned: int) -> tuple[WorkerSlot, ...]:
    return WORKER_LAYOUTS[look].slots[: bisect_right(VISIBLE_COUNT_THRESHOLDS, owned)]


def get_worker_center(look: str, slot: WorkerSlot) -> tuple[int, int]:
    return slot.x - slot.facing * WORKER_LAYOUTS[look].offset_x, slot.y - WORKER_LAYOUTS[look].offset_y


def iterate_workers(crew: Mapping[str, int]) -> Iterator[tuple[str, WorkerSlot]]:
    for look in WORKER_LAYOUTS:
        for slot in get_occupied_slots(look, crew.get(look, 0)):
            yield look, slot


def draw_worker(canvas: Canvas, look: str, slot: WorkerSlot, clock: float, hop: float) -> None:
    sheet = SHEETS[look]
    width, height = canvas.get_frame_region(sheet)[2:]
    # Each worker has its own rate and phase, so that no two are synchronized.
    phase = (slot.x * 0.37 + slot.y * 0.61) % 1
    step = clock * WORKER_LAYOUTS[look].rate * (0.92 + 0.16 * phase) + phase * FRAMES
    x = slot.x + slot.facing * (OVERLAP - width // 2)
    canvas.draw_sprite(sheet, x, slot.y - height // 2 - hop, step, flip=slot.facing == LEFT)
