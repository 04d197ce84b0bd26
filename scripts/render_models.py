"""`python -m scripts.render_models OUT.png MODEL...` draws every part of each model into a PNG.

From Python, `save_stills(file, [draw, ...])` makes a contact sheet of functions that each take a canvas.
Import this module before any view: with no display set, it starts one of its own for Arcade to find.
"""

import atexit
import os
import sys
from collections.abc import Sequence
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from PIL import Image, ImageDraw

from orbkeeper.content.directories import GAME_ASSETS
from orbkeeper.graphics.scene3d.lighting import DAY
from orbkeeper.graphics.scene3d.models import Model
from orbkeeper.graphics.scene3d.obj import Part, read_obj
from orbkeeper.simulation.camera import Camera
from tests.support.offscreen_rendering import Draw, render_to_image
from tests.support.virtual_display import virtual_display

if TYPE_CHECKING:
    from orbkeeper.graphics.canvas import Canvas


if sys.platform == "linux" and not os.environ.get("DISPLAY"):
    _until_exit = ExitStack()
    os.environ["DISPLAY"] = _until_exit.enter_context(virtual_display())
    atexit.register(_until_exit.close)


def _save_sheet(file: str | Path, images: list[Image.Image], columns: int, zoom: int) -> None:
    (width, height), columns = images[0].size, min(columns, len(images))
    sheet = Image.new("RGB", (width * columns, height * -(-len(images) // columns)))
    for n, image in enumerate(images):
        sheet.paste(image, (n % columns * width, n // columns * height))
    sheet.resize((sheet.width * zoom, sheet.height * zoom), Image.Resampling.NEAREST).save(file)


def save_stills(file: str | Path, draws: Sequence[Draw], columns: int = 2, zoom: int = 1) -> None:
    _save_sheet(file, [render_to_image(draw) for draw in draws], columns, zoom)


def _draw_part(model: str, name: str, part: Part, canvas: Canvas) -> None:
    points = part.triangles.reshape(-1, 3)
    low, high = points.min(0), points.max(0)
    size, (x, y, z) = float(np.linalg.norm(high - low)), (low + high) / 2
    with canvas.draw_scene3d(Camera.from_orbit((0, 0, 0), 6, 25), DAY) as scene:
        scene.create_child(scale=1.1 / size).add_mesh(Model(model)[name], (-x, -y, -z), outline=True)


def main(file: str, *models: str) -> None:
    images = []
    for model in models:
        for name, part in read_obj(GAME_ASSETS / Model(model).asset_name).items():
            images.append(render_to_image(partial(_draw_part, model, name, part)).crop((256, 116, 384, 244)))
            ImageDraw.Draw(images[-1]).text((2, 0), f"{name} {len(part.materials)}")
    _save_sheet(file, images, 7, 2)


if __name__ == "__main__":
    if len(sys.argv) < 3:
        raise SystemExit(__doc__)
    main(*sys.argv[1:])
