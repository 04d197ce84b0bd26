"""The 3D scene graph that views add meshes to.

Angles are in degrees, and a model faces +z, toward the camera.
"""

from math import cos, radians, sin
from struct import Struct

from orbkeeper.graphics import palette
from orbkeeper.graphics.palette import Color
from orbkeeper.graphics.scene3d.lighting import Light
from orbkeeper.graphics.scene3d.models import MeshRef, Model, Models
from orbkeeper.graphics.scene3d.obj import PALETTE_INDEXES, PackedMesh
from orbkeeper.simulation.camera import Camera, Point

PROPS = Model("props")
ORIGIN: Point = (0, 0, 0)
MAX_POINT_LIGHTS = 4
# An instance is: three matrix rows; new material, replaced material, flash, alpha; shade, outline.
INSTANCE_STRUCT = Struct("18f8x")
NO_MATERIAL = -1
ALL_MATERIALS = -1
LIT_MATERIALS = -2

Matrix = tuple[float, ...]
Scale = float | Point


def _compose_transform(
    parent: Matrix | None, position: Point, yaw: float, pitch: float, roll: float, scale: Scale
) -> Matrix:
    sx, sy, sz = scale if isinstance(scale, tuple) else (scale, scale, scale)
    x, y, z = position
    if yaw or pitch or roll:
        yaw, pitch, roll = radians(yaw), radians(pitch), radians(roll)
        cy = cos(yaw)
        ny = sin(yaw)
        cp = cos(pitch)
        np = sin(pitch)
        cr = cos(roll)
        nr = sin(roll)
        a, b, c = (cy * cr + ny * np * nr) * sx, (ny * np * cr - cy * nr) * sy, ny * cp * sz
        d, e, f = cp * nr * sx, cp * cr * sy, -np * sz
        g, h, i = (cy * np * nr - ny * cr) * sx, (ny * nr + cy * np * cr) * sy, cy * cp * sz
    else:
        a, b, c, d, e, f, g, h, i = sx, 0, 0, 0, sy, 0, 0, 0, sz
    if parent is None:
        return a, b, c, x, d, e, f, y, g, h, i, z
    j, k, m, u, n, o, p, v, q, r, s, w = parent
    return (
        j * a + k * d + m * g, j * b + k * e + m * h, j * c + k * f + m * i, j * x + k * y + m * z + u,
        n * a + o * d + p * g, n * b + o * e + p * h, n * c + o * f + p * i, n * x + o * y + p * z + v,
        q * a + r * d + s * g, q * b + r * e + s * h, q * c + r * f + s * i, q * x + r * y + s * z + w,
    )  # fmt: skip


def _is_mirroring(scale: Scale) -> bool:
    return (scale[0] * scale[1] * scale[2] if isinstance(scale, tuple) else scale) < 0


class TransformNode:
    """A local coordinate system. Its children inherit its outline, flash, shade, alpha and coat."""

    def __init__(
        self,
        scene: Scene,
        matrix: Matrix | None = None,
        mirrored: bool = False,
        outline: bool = False,
        flash: float = 0,
        shade: float = 0,
        alpha: float = 1,
        coat: Color | None = None,
    ) -> None:
        self.scene = scene
        self._matrix = matrix
        self._mirrored = mirrored
        self._coat = coat
        self._outline = outline
        self._flash = flash
        self._shade = shade
        self._alpha = alpha

    def create_child(
        self,
        position: Point = ORIGIN,
        *,
        yaw: float = 0,
        pitch: float = 0,
        roll: float = 0,
        scale: Scale = 1,
        outline: bool | None = None,
        flash: float = 0,
        shade: float = 0,
        alpha: float = 1,
        coat: Color | None = None,
    ) -> TransformNode:
        """Return a child node. `coat` recolours every face that does not glow, as for ash, ice or stone."""
        return TransformNode(
            self.scene,
            _compose_transform(self._matrix, position, yaw, pitch, roll, scale),
            self._mirrored != _is_mirroring(scale),
            self._outline if outline is None else outline,
            flash or self._flash,
            shade + self._shade,
            alpha * self._alpha,
            coat or self._coat,
        )

    def add_mesh(
        self,
        mesh_ref: MeshRef,
        position: Point = ORIGIN,
        *,
        yaw: float = 0,
        pitch: float = 0,
        roll: float = 0,
        scale: Scale = 1,
        color: Color | None = None,
        only: Color | None = None,
        outline: bool | None = None,
        flash: float = 0,
        shade: float = 0,
        alpha: float = 1,
    ) -> None:
        """Add a mesh. It is scaled, rolled anticlockwise, pitched forwards, yawed to the right, and then
        translated.

        `color` recolours every face, or those of the colour `only`. `shade` is in ramp steps, positive for
        lighter.
        """
        scene = self.scene
        alpha = alpha * self._alpha
        if alpha <= 0 or (part := scene.models.get_part(mesh_ref)) is None:
            return
        outline = self._outline if outline is None else outline
        coat = self._coat
        instance_record = INSTANCE_STRUCT.pack(
            *_compose_transform(self._matrix, position, yaw, pitch, roll, scale),
            PALETTE_INDEXES[coat] if coat else PALETTE_INDEXES[color] if color else NO_MATERIAL,
            LIT_MATERIALS if coat else PALETTE_INDEXES[only] if only else ALL_MATERIALS,
            flash or self._flash,
            alpha,
            shade + self._shade,
            outline,
        )
        packed = part.get_packed(outline and alpha >= 1, self._mirrored != _is_mirroring(scale))
        (scene.translucent if alpha < 1 else scene.outlined if outline else scene.opaque).append(
            (packed, instance_record)
        )

    def to_scene_space(self, position: Point = ORIGIN) -> Point:
        """Convert `position` from this node's coordinates to the scene's."""
        matrix = _compose_transform(self._matrix, position, 0, 0, 0, 1)
        return matrix[3], matrix[7], matrix[11]

    def add_shadow(self, position: Point = ORIGIN, radius: float = 0.5, alpha: float = 0.4) -> None:
        """Add a blob shadow on level ground at `position`."""
        raised_position = (position[0], position[1] + 0.03, position[2])
        self.add_mesh(
            PROPS["disc"],
            raised_position,
            scale=radius,
            color=palette.INK,
            outline=False,
            alpha=min(alpha, 0.99),
        )

    def add_point_light(self, position: Point = ORIGIN, radius: float = 4) -> None:
        """Add a warm light that affects the scenery. Any after the first MAX_POINT_LIGHTS are ignored."""
        if radius > 0 and len(self.scene.point_lights) < MAX_POINT_LIGHTS:
            self.scene.point_lights.append((*self.to_scene_space(position), 1 / radius**2))


class Scene(TransformNode):
    def __init__(self, models: Models, camera: Camera, light: Light) -> None:
        super().__init__(self)
        self.models = models
        self.camera = camera
        self.light = light
        self.outlined: list[tuple[PackedMesh, bytes]] = []
        self.opaque: list[tuple[PackedMesh, bytes]] = []
        # Drawn afterwards, in the order of the calls.
        self.translucent: list[tuple[PackedMesh, bytes]] = []
        self.point_lights: list[tuple[float, float, float, float]] = []
        self.horizon: int | None = None

    def add_sky(self, horizon: int = 170) -> None:
        """Fill the uncovered pixels with the light's sky, whose bands end `horizon` pixels from the top."""
        self.horizon = max(horizon, 1)
