"""Frames of 3D scenes, scaled up to the window, against one plain full-window sprite."""

from collections.abc import Callable
from functools import partial
from itertools import count

import arcade
import numpy as np
from arcade.gl.geometry import quad_2d_fs

from orbkeeper.app.home.progress_summary import ProgressSummary, WinCount
from orbkeeper.app.home.view import HomeView
from orbkeeper.content.directories import GAME_CONTENT, Assets
from orbkeeper.graphics.canvas import HEIGHT, WIDTH, Canvas, create_world_framebuffer
from orbkeeper.graphics.scene3d.lighting import DAY
from orbkeeper.graphics.scene3d.scene import PROPS
from orbkeeper.graphics.sprites import Sprites
from orbkeeper.modes.trials.view.hall import draw_hall
from orbkeeper.modes.trials.view.tower import TowerMap
from orbkeeper.simulation.camera import WALL_CAMERA, unproject_pixel
from scripts.benchmarks._timing import Row, measure_milliseconds


def _draw_crowd(canvas: Canvas, time: float) -> None:
    with canvas.draw_scene3d(WALL_CAMERA, DAY) as scene:
        scene.add_sky()
        for n in range(80):
            at = unproject_pixel(32 + n % 10 * 64, 22 + n // 10 * 45)
            scene.add_mesh(PROPS["ball" if n % 2 else "rock"], at, yaw=time * 90, roll=n, scale=1.5)


def run_benchmark() -> list[Row]:
    window = arcade.Window(2 * WIDTH, 2 * HEIGHT, antialiasing=False, vsync=False)
    ctx, tower, ticks = window.ctx, TowerMap(), count()
    canvas, world, whole = (
        Canvas(ctx, Sprites(Assets(GAME_CONTENT), print)),
        create_world_framebuffer(ctx),
        quad_2d_fs(),
    )
    sprites: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList()
    sprites.blend = False
    sprites.append(arcade.SpriteSolidColor(window.width, window.height, window.center_x, window.center_y))

    def run_frame(draw: Callable[[Canvas, float], None] | None) -> None:
        ctx.screen.use(force=True)
        if draw:
            with canvas.draw_into(world):
                draw(canvas, next(ticks) / 60)
            world.color_attachments[0].use(0)
            with ctx.enabled_only():
                whole.render(ctx.utility_textured_quad_program)
        else:
            sprites.draw()
        window.flip()
        ctx.finish()

    won = WinCount(3, 3)
    done = ProgressSummary(
        repair_fraction=1,
        is_finished=True,
        rounds=won,
        cliffs=won,
        stages=won,
        mined=10**12,
        depth=1,
        fissures=6,
        extractors=6,
    )
    scenes: list[tuple[str, Callable[[Canvas, float], None], float]] = [
        ("4,000 triangles in 80 solids", _draw_crowd, 2),
        ("the Trials' hall", lambda on, time: draw_hall(on, time, time, "boss", time, 4, 4, "beam"), 2.5),
        ("the Trials' tower", lambda on, time: tower.draw(on, time, 3, 2, 1, 1), 2.5),
        ("the mountain at the start", HomeView(ProgressSummary(fissures=3), "defenders").draw, 2.5),
        ("the mountain at the end", HomeView(done, "defenders").draw, 2.5),
    ]
    rows: list[Row] = []
    for name, draw, target in scenes:
        # Interleave the runs, so that varying machine load affects both equally.
        pairs = [
            [measure_milliseconds(partial(run_frame, item)) for item in (draw, None)] for _ in range(120)
        ]
        ours, baseline = np.median(pairs, axis=0)
        rows.append((f"3D frame ({name}), median ms", ours, baseline, "<=", target))
    window.close()
    return rows
