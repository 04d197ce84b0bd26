"""Adds the characters of the Trials to a 3D scene.

The hero is 2.2 units tall, and a wizard 3 with the hat.
"""

from math import cos, radians, sin, tau
from typing import NamedTuple, TypedDict, Unpack

from orbkeeper.graphics import palette
from orbkeeper.graphics.characters.poses import Arm, Eyes, Mouth, Pose, Stance, get_stance
from orbkeeper.graphics.palette import Color
from orbkeeper.graphics.scene3d.models import MeshRef, Model
from orbkeeper.graphics.scene3d.scene import PROPS, Scale, TransformNode
from orbkeeper.simulation.camera import Point

HERO = Model("cast/hero")
FACES = Model("cast/faces")
CREATURES = Model("cast/creatures")
# Each look's colour of magic.
MAGIC_COLORS = {"fire": palette.GOLD, "mana": palette.PINK, "lightning": palette.LEMON, "beam": palette.LIME}
WIZARDS = {look: Model(f"cast/wizard-{look}") for look in MAGIC_COLORS}
# Where each look's mouth is on its head, clear of any beard.
_MOUTH_POSITIONS: dict[str, Point] = {
    "fire": (0, 0.05, 0.53),
    "mana": (0, 0.18, 0.42),
    "lightning": (0, 0.09, 0.5),
    "beam": (0, 0.05, 0.51),
}


class NodeOptions(TypedDict, total=False):
    yaw: float
    pitch: float
    roll: float
    scale: Scale
    flash: float
    shade: float
    alpha: float
    coat: Color | None


class Figure(NamedTuple):
    """A character's attachment nodes. Left and right are the viewer's, and the hand nodes are upright."""

    left: TransformNode
    right: TransformNode
    head: TransformNode
    body: TransformNode


def add_face(
    head: TransformNode, eyes: Eyes, mouth: Mouth, eyes_position: Point, mouth_position: Point | None = None
) -> None:
    """Add a face, about 0.6 units wide, to the node `head`."""
    head.add_mesh(FACES[f"eyes-{eyes}"], eyes_position, outline=False)
    head.add_mesh(
        FACES[f"mouth-{mouth}"],
        mouth_position or (eyes_position[0], eyes_position[1] - 0.23, eyes_position[2]),
        outline=False,
    )


def _create_body_node(
    scene: TransformNode, position: Point, current_stance: Stance, options: NodeOptions
) -> TransformNode:
    width_scale = current_stance.stretch**-0.5
    return scene.create_child(position, outline=True, **options).create_child(
        (0, current_stance.lift, 0.8 * max(-current_stance.lean - 30, 0) / 56),
        yaw=current_stance.twist,
        pitch=current_stance.lean,
        roll=current_stance.sway,
        scale=(width_scale, current_stance.stretch, width_scale),
        coat=palette.MIST if current_stance.sooty else None,
    )


def _get_head_yaw(current_stance: Stance, options: NodeOptions) -> float:
    """In profile, the head turns slightly toward the viewer so that the face stays visible."""
    side = sin(radians(options.get("yaw", 0) + current_stance.twist))
    return -side * abs(side) * (55 if current_stance.lean < -45 else 32)


def _add_arm(
    body: TransformNode, sleeve: MeshRef, shoulder: Point, length: float, arm: Arm, grip: float
) -> TransformNode:
    spread = arm[1] if shoulder[0] > 0 else -arm[1]
    limb = body.create_child(shoulder, pitch=-arm[0], roll=spread)
    limb.add_mesh(sleeve)
    return limb.create_child((0, -length, 0), roll=-spread).create_child(pitch=arm[0] + grip)


def _add_status_effects(head: TransformNode, current_stance: Stance, time: float, height: float) -> None:
    for index in range(3):
        if current_stance.stars:
            angle = time * 5 + index * tau / 3
            head.add_mesh(
                PROPS["star"],
                (0.8 * cos(angle), height + 0.1 * sin(angle + 1), 0.8 * sin(angle)),
                roll=time * 200,
                scale=0.38,
            )
        if current_stance.sooty:
            age = (time * 0.8 + index / 3) % 1
            position = (0.3 * (index - 1) + 0.1 * sin(age * 6), height + age, 0)
            head.add_mesh(PROPS["puff"], position, scale=0.55 * sin(age * tau / 2), outline=False)


def add_hero(
    scene: TransformNode,
    position: Point,
    pose: Pose | Stance = "idle",
    time: float = 0,
    **options: Unpack[NodeOptions],
) -> Figure:
    """`position` is between the feet."""
    current_stance = get_stance(pose, time)
    body = _create_body_node(scene, position, current_stance, options)
    body.add_mesh(HERO["body"], (0, 0.44, 0))
    body.add_mesh(HERO["leg"], (-0.17, 0.46, 0), pitch=-current_stance.legs[0])
    body.add_mesh(HERO["leg"], (0.17, 0.46, 0), pitch=-current_stance.legs[1])
    flutter = 10 + 22 * current_stance.wind
    scarf = body.create_child(
        (-0.16, 0.92, -0.26),
        yaw=55 - 40 * current_stance.wind,
        pitch=-60 + 62 * current_stance.wind + min(current_stance.lean + 30, 0) * 0.5,
    )
    for index in range(2):
        scarf = scarf.create_child(
            (0, 0, -0.35 * index), pitch=flutter * sin(time * (6 + 10 * current_stance.wind) - 1.6 * index)
        )
        scarf.add_mesh(HERO["scarf"])
    head = body.create_child(
        (0, 0.98, 0),
        yaw=_get_head_yaw(current_stance, options),
        pitch=current_stance.nod,
        roll=current_stance.tilt,
    )
    head.add_mesh(HERO["head"])
    add_face(head, current_stance.eyes, current_stance.mouth, (0, 0.39, 0.415))
    _add_status_effects(head, current_stance, time, 1.25)
    left = _add_arm(body, HERO["arm"], (-0.34, 0.84, 0), 0.46, current_stance.left, current_stance.grip)
    right = _add_arm(body, HERO["arm"], (0.34, 0.84, 0), 0.46, current_stance.right, current_stance.grip)
    return Figure(left, right, head, body)


def add_wizard(
    scene: TransformNode,
    position: Point,
    look: str,
    pose: Pose | Stance = "idle",
    time: float = 0,
    *,
    staff: bool = True,
    hat: bool = True,
    **options: Unpack[NodeOptions],
) -> Figure:
    """`look` is a key of `WIZARDS`. The staff is in the right hand."""
    current_stance = get_stance(pose, time)
    model = WIZARDS[look]
    body = _create_body_node(scene, position, current_stance, options)
    body.add_mesh(model["body"], yaw=(current_stance.legs[0] - current_stance.legs[1]) / 5)
    head = body.create_child(
        (0, 1.08, 0.04),
        yaw=_get_head_yaw(current_stance, options),
        pitch=current_stance.nod,
        roll=current_stance.tilt,
    )
    head.add_mesh(model["head"])
    add_face(head, current_stance.eyes, current_stance.mouth, (0, 0.44, 0.415), _MOUTH_POSITIONS[look])
    _add_status_effects(head, current_stance, time, 1.35)
    if hat:
        brim = head.create_child(
            (0, 0.68 + current_stance.hat, -0.02), pitch=-11, roll=current_stance.hat * 25
        )
        brim.add_mesh(model["hat"])
        brim.add_mesh(model["tip"], (0, 0.5, 0), roll=current_stance.droop * (0.4 if look == "beam" else 1))
    # A staff is held out far enough to clear the hat's brim.
    right_arm = (
        (current_stance.right[0] + 18, max(current_stance.right[1], 58))
        if staff and current_stance.right[0] < 60
        else current_stance.right
    )
    left = _add_arm(
        body,
        model["arm"],
        (-0.46, 0.94, 0.04),
        0.6,
        (current_stance.left[0], current_stance.left[1] + 14),
        current_stance.grip,
    )
    right = _add_arm(body, model["arm"], (0.46, 0.94, 0.04), 0.6, right_arm, current_stance.grip)
    if staff:
        right.add_mesh(model["staff"], (0, 0.16, 0), roll=-9)
    return Figure(left, right, head, body)


def _add_wings(body: TransformNode, root: Point, flap: float, size: float) -> None:
    for side in (-1, 1):
        body.add_mesh(
            CREATURES["wing"],
            (side * root[0], root[1], root[2]),
            roll=side * flap,
            scale=(side * size, size, size),
        )


def add_imp(
    scene: TransformNode,
    position: Point,
    time: float = 0,
    eyes: Eyes = "fierce",
    mouth: Mouth = "laugh",
    **options: Unpack[NodeOptions],
) -> TransformNode:
    """Add an imp, 1.5 units tall, that hops from foot to foot."""
    step = sin(time * 9)
    root = scene.create_child(position, outline=True, **options)
    body = root.create_child((0, 0.05 * abs(step), 0), roll=6 * step)
    body.add_mesh(CREATURES["imp"])
    add_face(body, eyes, mouth, (0, 0.9, 0.355), (0, 0.69, 0.355))
    _add_wings(body, (0.15, 0.45, -0.25), 12 + 18 * step, 0.65)
    for side in (-1, 1):
        root.add_mesh(CREATURES["imp-foot"], (side * 0.16, max(side * step, 0) * 0.1, 0.03))
    return body


def add_bat(
    scene: TransformNode, position: Point, time: float = 0, **options: Unpack[NodeOptions]
) -> TransformNode:
    """Add a bat centred on `position`, with a wingspan of 2.2 units."""
    flap = sin(time * 15)
    body = scene.create_child(position, outline=True, **options).create_child((0, -0.07 * flap, 0))
    body.add_mesh(CREATURES["bat"])
    _add_wings(body, (0.2, 0, -0.05), 8 + 42 * flap, 1)
    return body


def add_frog(
    scene: TransformNode,
    position: Point,
    time: float = 0,
    leap: float = 0,
    color: Color = palette.LEAF,
    **options: Unpack[NodeOptions],
) -> TransformNode:
    """0.8 tall. `leap` runs from 0, sitting, to 1, at full stretch."""
    breath = 0.04 * sin(time * 6)
    body = scene.create_child(position, outline=True, **options).create_child(
        pitch=-28 * leap, scale=(1 + breath, 1 - breath, 1)
    )
    body.add_mesh(CREATURES["frog"], color=color, only=palette.LEAF)
    for side in (-1, 1):
        hip = (side * 0.46, 0.25 - 0.12 * leap, -0.15 - 0.25 * leap)
        body.add_mesh(
            CREATURES["frog-leg"], hip, pitch=115 * leap, scale=(side, 1, 1 + 0.5 * leap), color=color
        )
    return body


def add_ghost(
    scene: TransformNode,
    position: Point,
    time: float = 0,
    eyes: Eyes = "open",
    mouth: Mouth = "gasp",
    **options: Unpack[NodeOptions],
) -> TransformNode:
    """Add a ghost centred on `position`, 1.6 units tall."""
    body = scene.create_child(position, outline=True, **options).create_child(
        (0, 0.1 * sin(time * 3), 0), roll=7 * sin(time * 2.2)
    )
    body.add_mesh(CREATURES["ghost"])
    add_face(body, eyes, mouth, (0, 0.18, 0.52))
    return body


def add_orb(
    scene: TransformNode, position: Point, time: float = 0, **options: Unpack[NodeOptions]
) -> TransformNode:
    """Add the mana orb centred on `position`, 1 unit in diameter."""
    body = scene.create_child(position, outline=True, **options)
    body.add_mesh(CREATURES["orb"], scale=1 + 0.03 * sin(time * 5))
    body.add_mesh(CREATURES["orb-ring"], yaw=time * 90, roll=24, outline=False)
    for index in range(3):
        angle = time * 2 + index * tau / 3
        spark_position = (0.8 * cos(angle), 0.55 * sin(angle * 1.5), 0.8 * sin(angle))
        body.add_mesh(
            PROPS["spark"],
            spark_position,
            scale=0.2 + 0.1 * sin(time * 7 + index),
            color=palette.ICE,
            outline=False,
        )
    return body
