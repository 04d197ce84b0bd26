"""The six pickaxes, at any angle, and the hero who swings them."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from source.art.defenders.paint import (
    Point,
    compute_inside_mask,
    fill_by_key,
    get_opaque_mask,
    parse_pixel_art,
    rotate_coordinates,
    stamp_picture,
)
from source.art.hero import draw_pose
from source.art.mine.forms import create_frame_grids, draw_bevel
from source.art.pixels import Picture, build_sheet, create_blank_picture, paste_picture


class Pick(NamedTuple):
    """`head` is in pixels of the icon: to the right of the haft, and along it from the icon's middle."""

    head: list[Point]
    metal: str
    haft: str
    boss: str


def mirror_points(half: list[Point]) -> list[Point]:
    return [*half, *((-side, along) for side, along in reversed(half))]


PICKS = (
    Pick(mirror_points([(0, 8.5), (5, 8), (9, 4), (4, 4.5), (0, 4.8)]), "oae", "uoa", "uue"),
    Pick(
        [(-7.5, 9), (-3, 10), (4, 9), (8, 6), (11, 1.5), (5, 3.5), (-2, 3.5), (-4, 2), (-8, 2.5)],
        "tmv",
        "uoa",
        "oae",
    ),
    Pick(
        [(-10, 7), (-5, 8.5), (0, 9.5), (6, 8.2), (10, 5), (13, 0), (7, 4.5), (0, 6), (-6, 5), (-10.5, 0.5)],
        "mvw",
        "uoa",
        "dst",
    ),
    Pick(
        mirror_points([(0, 14), (2.2, 9), (6, 8.5), (10, 6.3), (13.5, 1.5), (8, 3.8), (4, 5), (0, 4.5)]),
        "fgl",
        "xrf",
        "xrK",
    ),
    Pick(
        mirror_points([(0, 12), (3, 9), (6.5, 8.8), (9.5, 5.5), (14, -0.5), (7.5, 1), (4, 4.5), (0, 3)]),
        "SCw",
        "NBS",
        "NBw",
    ),
    Pick(
        mirror_points([
            (0, 9), (4.5, 12), (4.5, 8.5), (9, 8), (9, 6), (12, 3.5), (14.5, -1.5), (8.5, 2.8),
            (3, 5), (0, 2.5),
        ]),
        "VOK",
        "dsm",
        "SCw",
    ),
)  # fmt: skip
FIST = "pp\npq"
# The hero's face, legs, scarf, bob and lean, then where the hands are and the pick's bearing.
SWING = (
    ("grin", "stand", 0, 0, 0, (33, 47), -50),
    ("grin", "stand", 1, 0, 0, (33, 47), -50),
    ("grin", "stand", 2, 1, 0, (33, 48), -52),
    ("blink", "stand", 3, 1, 0, (33, 48), -52),
    ("laugh", "stride", 2, 1, 2, (37, 45), 45),
    ("laugh", "stride", 3, 2, 2, (37, 46), 52),
    ("grin", "stand", 0, 0, -1, (37, 43), 6),
    ("gasp", "tuck", 2, 0, -1, (37, 43), 14),
)
SMEARED = 4


def draw_pickaxe(
    frame: Picture, pick: Pick, at: Point, bearing: float, scale: float, grip: float = 0
) -> None:
    """Draw it so that the point `grip` along its haft lies at `at`."""
    along, side = (axis / scale for axis in rotate_coordinates(*create_frame_grids(frame, *at), bearing))
    along = along + grip
    draw_bevel(frame, (np.abs(side) < 1.15) & (along > -13) & (along < 10), pick.haft)
    draw_bevel(frame, compute_inside_mask(side, along, pick.head), pick.metal)
    draw_bevel(frame, np.abs(side) + np.abs(along - 6.8) * 0.85 < 2.2, pick.boss, line=False)


def draw_icon(pick: Pick) -> Picture:
    frame = create_blank_picture(24, 24)
    draw_pickaxe(frame, pick, (12, 12), 45, 1)
    return frame


def draw_swing(pick: Pick, step: int) -> Picture:
    face, legs, scarf, bob, lean, hands, bearing = SWING[step]
    frame = create_blank_picture(72, 58)
    hero = draw_pose(face, "forward", legs, scarf, bob, lean)
    if bearing < -30:
        # At rest it lies on the far shoulder, where it cannot cover the face.
        draw_pickaxe(frame, pick, hands, bearing, 1.25, -17)
        paste_picture(frame, hero, 16, 26)
    else:
        paste_picture(frame, hero, 16, 26)
        draw_pickaxe(frame, pick, hands, bearing, 1.35, -10)
        stamp_picture(frame, parse_pixel_art(FIST), hands[0] - 1, hands[1] - 1)
    if step == SMEARED:
        x, y = create_frame_grids(frame, *hands)
        turn, far = np.degrees(np.arctan2(x, -y)), np.hypot(x, y)
        trail = (turn < 30) & (far < 27) & (far > 27 - (turn + 55) / 9) & ~get_opaque_mask(frame)
        fill_by_key(frame, trail, pick.metal[1])
        fill_by_key(frame, trail & (far > 25), pick.metal[2])
    return frame


def generate_pictures() -> Iterator[tuple[str, Picture]]:
    yield "mine/pickaxes", build_sheet([[draw_icon(pick) for pick in PICKS]])
    yield (
        "mine/miner",
        build_sheet([[draw_swing(pick, step) for step in range(len(SWING))] for pick in PICKS]),
    )
