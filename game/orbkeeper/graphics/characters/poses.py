"""The poses of the hero and the wizards, as functions of the seconds since the pose began."""

from collections.abc import Callable
from math import cos, exp, sin, tau
from typing import Literal, NamedTuple

Pose = Literal[
    "idle", "run", "jump", "fall", "cheer", "flinch", "flat", "dizzy", "sooty",
    "reach", "carry", "crouch", "swing", "cast", "laugh", "sulk", "sleep",
]  # fmt: skip
Eyes = Literal["open", "shut", "happy", "wide", "crossed", "fierce", "sad"]
Mouth = Literal["smile", "laugh", "gasp", "frown", "grit"]
# Degrees forwards, and degrees out to the side, from hanging.
Arm = tuple[float, float]


class Stance(NamedTuple):
    """Left and right are the viewer's. To vary one: `get_stance("run", time)._replace(eyes="wide")`."""

    eyes: Eyes = "open"
    mouth: Mouth = "smile"
    left: Arm = (0, 18)
    right: Arm = (0, 18)
    # Degrees forwards for the left leg and the right.
    legs: tuple[float, float] = (0, 0)
    lift: float = 0
    stretch: float = 1
    lean: float = 0
    sway: float = 0
    twist: float = 0
    nod: float = 0
    tilt: float = 0
    # The forward pitch of a held item, in degrees.
    grip: float = 0
    # The angle of the hat's tip in degrees, and the hat's height above the head.
    droop: float = 0
    hat: float = 0
    # How hard the scarf streams, from 0 to 1.
    wind: float = 0.25
    sooty: bool = False
    stars: bool = False


def _animate_idle(time: float) -> Stance:
    breath = sin(time * 4)
    arm = (0, 20 + 4 * breath)
    eyes: Eyes = "shut" if time % 3.1 > 2.97 else "open"
    return Stance(
        eyes, "smile", arm, arm, stretch=1 + 0.02 * breath, tilt=2 * sin(time * 2), droop=5 * cos(time * 4)
    )


def _animate_run(time: float) -> Stance:
    step = sin(time * tau * 2.6)
    arms = (-60 * step, 22), (60 * step, 22)
    return Stance(
        "open",
        "smile",
        *arms,
        (58 * step, -58 * step),
        0.12 * abs(step),
        lean=12,
        sway=3 * step,
        nod=-8,
        droop=12 * step,
        wind=1,
    )


def _animate_jump(time: float) -> Stance:
    return Stance("open", "laugh", (-30, 60), (20, 135), (55, -35), stretch=1.07, nod=-8, hat=0.1, wind=0.8)


def _animate_fall(time: float) -> Stance:
    flail = sin(time * 22)
    arms = (0, 115 + 25 * flail), (0, 115 - 25 * flail)
    return Stance("wide", "gasp", *arms, (35 * flail, -35 * flail), stretch=1.06, hat=0.4, wind=1)


def _animate_cheer(time: float) -> Stance:
    hop = abs(sin(time * 7))
    arm = (10, 105 + 32 * hop)
    return Stance(
        "happy",
        "laugh",
        arm,
        arm,
        (25 * hop, -25 * hop),
        0.35 * hop,
        0.92 + 0.14 * hop,
        nod=-10,
        tilt=7 * sin(time * 7),
        wind=0.7,
    )


def _animate_flinch(time: float) -> Stance:
    jolt = exp(-4 * max(time, 0))
    arm = (-20, 125)
    return Stance(
        "wide",
        "gasp",
        arm,
        arm,
        (30, -5),
        0.15 * jolt,
        0.95,
        -10 - 12 * jolt,
        2 * sin(time * 40),
        hat=0.15 + 0.5 * jolt,
        wind=0.8,
    )


def _animate_flat(time: float) -> Stance:
    twitch = 45 + 14 * max(sin(time * 9), 0)
    return Stance(
        "crossed",
        "gasp",
        (0, 85),
        (0, 85),
        (twitch, 20),
        0.3,
        lean=-86,
        nod=14,
        hat=0.25,
        droop=50,
        wind=0,
        stars=True,
    )


def _animate_dizzy(time: float) -> Stance:
    sine, cosine = sin(time * 6), cos(time * 6)
    arms = (0, 40 + 18 * cosine), (0, 40 - 18 * cosine)
    return Stance(
        "crossed",
        "gasp",
        *arms,
        lean=7 * sine,
        sway=9 * cosine,
        tilt=12 * sine,
        droop=30 * sine,
        stars=True,
    )


def _animate_sooty(time: float) -> Stance:
    return Stance(
        "shut" if time % 0.9 > 0.78 else "wide",
        "gasp",
        (0, 40),
        (0, 40),
        tilt=5,
        droop=45,
        wind=0,
        sooty=True,
    )


def _animate_reach(time: float) -> Stance:
    return Stance(
        "open",
        "grit",
        (-35, 35),
        (105 + 4 * sin(time * 14), 14),
        (-28, 12),
        lean=14,
        twist=-14,
        nod=-14,
        wind=0.5,
    )


def _animate_carry(time: float) -> Stance:
    return _animate_idle(time)._replace(left=(80, 4), right=(80, 4), lean=-4)


def _animate_crouch(time: float) -> Stance:
    return Stance("fierce", "grit", (-35, 40), (-35, 40), (30, 30), stretch=0.74, lean=16, nod=-12, droop=20)


def _animate_swing(time: float) -> Stance:
    """Wound up at 0, and struck by 0.12 s."""
    progress = min(max(time / 0.12, 0), 1)
    right = (165 - 105 * progress, 38 - 28 * progress)
    return Stance(
        "fierce",
        "grit",
        (-25, 40),
        right,
        (22, -22),
        lean=-10 + 26 * progress,
        twist=20 - 45 * progress,
        nod=-8 * progress,
        grip=-45 + 125 * progress,
        wind=0.7,
    )


def _animate_cast(time: float) -> Stance:
    wave = sin(time * 10)
    return Stance(
        "fierce",
        "laugh",
        (10, 112 - 12 * wave),
        (10, 124 + 10 * wave),
        stretch=1.04,
        sway=3 * wave,
        grip=14,
        droop=14 * wave,
        wind=0.9,
    )


def _animate_laugh(time: float) -> Stance:
    shake = abs(sin(time * 11))
    return Stance(
        "happy",
        "laugh",
        (55, -8),
        (25, 62 + 12 * shake),
        lift=0.08 * shake,
        stretch=0.97 + 0.07 * shake,
        lean=-6,
        nod=-8 - 9 * shake,
        droop=-16 * shake,
        hat=0.12 * shake,
    )


def _animate_sulk(time: float) -> Stance:
    progress = min(max(time * 3, 0), 1)
    return Stance(
        "sad",
        "frown",
        (8, 8),
        (8, 12),
        stretch=1 - 0.09 * progress + 0.012 * sin(time * 3),
        nod=7 * progress,
        tilt=7 * progress,
        droop=78 * progress,
        wind=0,
    )


def _animate_sleep(time: float) -> Stance:
    breath = sin(time * 2.5)
    return Stance(
        "shut",
        "gasp",
        (20, 8),
        (20, 12),
        stretch=0.95 + 0.03 * breath,
        nod=10 - 4 * breath,
        tilt=12,
        droop=55,
        wind=0,
    )


POSES: dict[Pose, Callable[[float], Stance]] = {
    "idle": _animate_idle,
    "run": _animate_run,
    "jump": _animate_jump,
    "fall": _animate_fall,
    "cheer": _animate_cheer,
    "flinch": _animate_flinch,
    "flat": _animate_flat,
    "dizzy": _animate_dizzy,
    "sooty": _animate_sooty,
    "reach": _animate_reach,
    "carry": _animate_carry,
    "crouch": _animate_crouch,
    "swing": _animate_swing,
    "cast": _animate_cast,
    "laugh": _animate_laugh,
    "sulk": _animate_sulk,
    "sleep": _animate_sleep,
}


def get_stance(pose: Pose | Stance, time: float) -> Stance:
    return pose if isinstance(pose, Stance) else POSES[pose](time)
