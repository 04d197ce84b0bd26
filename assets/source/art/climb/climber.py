"""The sky-thief from behind, with the orb in his pack, and the helmet that he wears."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from source.art.defenders.paint import Point, parse_pixel_art, stamp_picture
from source.art.hero import BODY, FACES, HEAD, SCARVES
from source.art.mine.forms import create_tube_mask, draw_bevel
from source.art.pixels import Picture, build_sheet, create_blank_picture, paste_picture

WIDE, TALL, FRAMES = 36, 48, 8

NAPE = """
    .....ea..a...
    ..aeeaaoaao..
    .aeeaaaaaoao.
    .eaaaeaaoaoo.
    guuuuuuuuuubg
    guuuulgubbbbo
    .aaeaaoaaoao.
    paeaaaoaoooup
    paaaoaoooouuq
    .oaooouoouuu.
    ..oouoouuuu..
    ....qpppq....
"""
PROFILE = """
    .....ea..a...
    ..aeeaaoaao..
    .aeeaaaaaolg.
    .eaaaeaaoogCS
    uuuuuuuuubgSB
    uuulgubbbbuo.
    aaeaaoaooupppp
    aeaaaopqupwkp
    aaaoaopquppkpp
    .oaoouuuppppq
    ..oouuuqpppq.
    ....qpppq....
"""
BACK = """
    .rffffrrrx.
    rffrrrrrrxx
    SSuBBBBBuBN
    SSuBBBBBuBN
    SSuBBBBBuBN
    SBuBBBBBuBN
    .SBBBBBBBN.
    .SBBBBBBNN.
    .uoouuuubb.
    .eeeeeeaaa.
    .eeeeaeaao.
"""
PACK = """
    ..CCS..
    .CwCSB.
    aCCSSBu
    aoSBBuu
    aaagoou
    .ooouu.
"""
HELMET = """
    .....lwlg.....
    ...llwllggf...
    ..lwwlllgggf..
    .llwlgllggggf.
    .lllggllgggff.
    .ggggglgggfff.
    llllllgggggggf
    .fffffffooooo.
"""
HAND = "ppp\nppq\n.qq"
BOOT = ".aou\n.oou\naoub"


class Pose(NamedTuple):
    hands: tuple[Point, Point]
    feet: tuple[Point, Point]
    scarf: int
    # Where the shoulders and hips are, from their rest.
    sway: int = 0
    hips: int = 0
    bob: int = 0
    head: str = "nape"


def draw_limb(frame: Picture, root: Point, end: Point, length: float, side: int, tones: str) -> None:
    """Two bones, with the joint bent out to one side."""
    span = max(math.dist(root, end), 1)
    bend = math.sqrt(max(length**2 - span**2, 0)) / 2
    across, down = (end[1] - root[1]) / span, (root[0] - end[0]) / span
    bend *= math.copysign(1, across * side)
    joint = (root[0] + end[0]) / 2 + across * bend, (root[1] + end[1]) / 2 + down * bend
    draw_bevel(frame, create_tube_mask(frame, [root, joint, end], 1.9, 1.5), tones)


def get_head_position(pose: Pose) -> tuple[int, int]:
    return 11 + pose.sway, 9 + pose.bob


def draw_climber(pose: Pose) -> Picture:
    frame = create_blank_picture(WIDE, TALL)
    for side, (x, y) in zip((-1, 1), pose.feet, strict=True):
        draw_limb(frame, (17.5 + pose.hips + side * 2.6, 31 + pose.bob), (x, y), 11, side, "aee")
        stamp_picture(frame, parse_pixel_art(BOOT)[:, ::-side], round(x - 2 + side * 0.5), round(y) - 1)
    for side, (x, y) in zip((-1, 1), pose.hands, strict=True):
        draw_limb(frame, (17.5 + pose.sway + side * 5, 23.5 + pose.bob), (x, y), 15, side, "BBS")
        stamp_picture(frame, parse_pixel_art(HAND), round(x - 1.5), round(y) - 2)
    left, top = 12 + (pose.sway + pose.hips) // 2, 21 + pose.bob
    stamp_picture(frame, parse_pixel_art(BACK), left, top)
    x, y = get_head_position(pose)
    if pose.head == "face":
        paste_picture(frame, parse_pixel_art(BODY)[2:], left, top + 3)
        head = parse_pixel_art(HEAD)
        paste_picture(head, parse_pixel_art(FACES["gasp"]), 5, 9)
        stamp_picture(frame, head, x - 1, y - 2)
    else:
        stamp_picture(frame, parse_pixel_art(NAPE if pose.head == "nape" else PROFILE), x, y)
        stamp_picture(frame, parse_pixel_art(PACK), left + 2, top + 3)
    stamp_picture(frame, parse_pixel_art(SCARVES[pose.scarf % 4]), left - 7, top)
    paste_picture(frame, parse_pixel_art(BACK)[:2], left, top)
    return frame


def compute_hand_drop(fraction: float) -> float:
    """From 0, high, to 1, low. A hand that holds sinks steadily with the cliff, then darts up."""
    fraction %= 1
    return fraction / 0.625 if fraction <= 0.625 else 1 - ((fraction - 0.625) / 0.375) ** 0.8


def build_climbing_pose(frame: int) -> Pose:
    left, right = compute_hand_drop(frame / FRAMES), compute_hand_drop(frame / FRAMES + 0.5)
    hands = (8 - left * 1.5, 9 + left * 11), (27 + right * 1.5, 9 + right * 11)
    feet = (12.5 + right, 34.5 + right * 7), (22.5 - left, 34.5 + left * 7)
    lean = round((left - right) * 1.2)
    return Pose(hands, feet, frame, 0, -lean, int(frame % 4 in (0, 1)))


def build_sidling_pose(frame: int) -> Pose:
    """To the right."""
    turn = frame / FRAMES * math.tau
    open_, lift = math.cos(turn), math.sin(turn)
    hands = (9 - open_ * 2.5, 16 - max(lift, 0) * 4), (30.5 + open_ * 2, 13 + min(lift, 0) * 4)
    feet = (10 + open_ * 3, 40 + min(lift, 0) * 3), (23.5 - open_ * 3, 39 - max(lift, 0) * 4)
    return Pose(hands, feet, frame, 2, -1, round(abs(lift)), "profile")


def build_struck_pose(frame: int) -> Pose:
    """He loses one hand's grip, swings, and takes hold again."""
    loose = (0.9, 1, 1, 1, 0.9, 0.8, 0.2, 0.1)[frame]
    swing = (0, -1, -2, -1, 1, 2, 1, 0)[frame]
    hands = (7 - loose * 3, 14 + loose * 20), (27, 11)
    feet = (12 + swing - loose * 2, 41), (23 + swing + loose * 2, 39 + loose * 2)
    return Pose(hands, feet, frame, 0, swing // 2, round(loose * 3), "face" if frame < 6 else "nape")


def build_falling_pose(frame: int) -> Pose:
    flap = math.sin(frame / 4 * math.tau) * 3
    hands = (4.5, 15 + flap * 1.5), (30.5, 15 - flap * 1.5)
    return Pose(hands, ((9, 37 - flap), (26, 37 + flap)), frame, head="face")


def build_waiting_pose(frame: int) -> Pose:
    return Pose(((7.5, 15), (27, 10)), ((12, 37), (23, 41)), frame, bob=frame // 4, head="profile")


def draw_helmet(pose: Pose) -> Picture:
    frame, (x, y) = create_blank_picture(WIDE, TALL), get_head_position(pose)
    stamp_picture(frame, parse_pixel_art(HELMET), x - 1 + (pose.head == "profile"), y - 3)
    return frame


def generate_pictures() -> Iterator[tuple[str, Picture]]:
    poses = [
        [act(frame) for frame in range(FRAMES)]
        for act in (
            build_climbing_pose,
            build_sidling_pose,
            build_struck_pose,
            build_falling_pose,
            build_waiting_pose,
        )
    ]
    yield "climb/climber", build_sheet([[draw_climber(pose) for pose in row] for row in poses])
    yield "climb/worn", build_sheet([[draw_helmet(pose) for pose in row] for row in poses])
    head = np.pad(parse_pixel_art(HEAD), ((1, 1), (1, 1), (0, 0)))
    stamp_picture(head, parse_pixel_art(HEAD), 1, 1)
    paste_picture(head, parse_pixel_art(FACES["grin"]), 6, 10)
    yield "climb/head", head
