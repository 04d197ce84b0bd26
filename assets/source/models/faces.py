"""Eyes and mouths, apart so that a beard can come between them. Each lies in the plane z = 0."""

from collections.abc import Iterator
from math import cos, sin, tau

from orbkeeper.graphics import palette as p
from orbkeeper.graphics.palette import Color
from source.models.mesh import Mesh
from source.models.shapes import ModelFile, build_box, build_decal


def build_oval(width: float, height: float, color: Color) -> Mesh:
    return build_decal(
        [(width / 2 * cos((n + 0.5) * tau / 8), height / 2 * sin((n + 0.5) * tau / 8)) for n in range(8)],
        color,
    )


def build_stroke(length: float, roll: float = 0, color: Color = p.INK, width: float = 0.055) -> Mesh:
    x, y = length / 2, width / 2
    return build_decal([(-x, -y), (x, -y), (x, y), (-x, y)], color).turned(roll=roll)


def _build_eyes() -> dict[str, Mesh]:
    pupil = build_oval(0.135, 0.23, p.INK)
    shine = build_oval(0.055, 0.075, p.WHITE).moved(-0.02, 0.045, 0.012)
    lidded = build_decal([(-0.11, 0.0), (-0.08, -0.1), (0.09, -0.1), (0.12, 0.08)], p.WHITE) + build_oval(
        0.11, 0.13, p.INK
    ).moved(-0.005, -0.03, 0.01)
    eyes = {
        "open": pupil,
        "shut": build_stroke(0.18).moved(y=-0.04),
        "happy": build_decal(
            [(-0.11, -0.06), (-0.06, -0.07), (0, 0), (0.06, -0.07), (0.11, -0.06), (0, 0.08)], p.INK
        ),
        "wide": build_oval(0.27, 0.31, p.WHITE) + build_oval(0.09, 0.11, p.INK).moved(z=0.012),
        "crossed": build_stroke(0.24, 45) + build_stroke(0.24, -45),
        "fierce": lidded + build_stroke(0.27, 21, width=0.065).moved(0.005, 0.055, 0.02),
        "sad": pupil.scaled(1, 0.7).moved(y=-0.04) + build_stroke(0.22, -22).moved(0.01, 0.07),
    }
    pairs = {name: eye.moved(0.18).paired() for name, eye in eyes.items()}
    pairs["open"] += shine.moved(0.18) + shine.moved(-0.18)
    pairs["sad"] += build_oval(0.07, 0.11, p.ICE).moved(0.24, -0.16, 0.02)
    return pairs


def _build_mouths() -> dict[str, Mesh]:
    smile = build_decal(
        [(-0.12, 0.035), (-0.06, -0.04), (0.07, -0.04), (0.14, 0.05), (0.05, 0.015), (-0.05, 0.015)], p.WINE
    )
    width = build_decal([(-0.17, 0.06), (-0.1, -0.1), (0.1, -0.1), (0.17, 0.06)], p.BARK)
    inside = build_stroke(0.24, 0, p.WHITE, 0.045).moved(y=0.035) + build_oval(0.14, 0.07, p.RED).moved(
        y=-0.065
    )
    return {
        "smile": smile,
        "laugh": width + inside.moved(z=0.012),
        "gasp": build_oval(0.14, 0.17, p.BARK).moved(y=-0.01),
        "frown": smile.turned(roll=180).moved(y=-0.01),
        "grit": build_oval(0.3, 0.13, p.BARK) + build_stroke(0.22, 0, p.WHITE, 0.06).moved(z=0.012),
    }


def build_head(color: Color = p.PEACH) -> Mesh:
    """Its chin is at y = 0, and its face at z = 0.4."""
    return build_box(0.96, 0.8, 0.8, color, bevel=0.16)


def generate_models() -> Iterator[ModelFile]:
    eyes = {f"eyes-{name}": mesh.glowing() for name, mesh in _build_eyes().items()}
    yield "cast/faces", eyes | {f"mouth-{name}": mesh.glowing() for name, mesh in _build_mouths().items()}
