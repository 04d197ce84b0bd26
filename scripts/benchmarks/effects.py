"""Python's time a frame for 1,000 debris bodies, 2,000 particles and 12 labels, against Arcade's own."""

import random
import statistics
import time
import warnings
from collections.abc import Callable
from importlib import import_module
from typing import Any

from orbkeeper.adapter.startup import open_window
from orbkeeper.content.directories import GAME_CONTENT, Assets
from scripts.benchmarks._timing import Row

BODIES, PARTICLES, LABELS = 1000, 2000, 12
FRAMES = 60


def _generate_particles() -> list[tuple[tuple[float, float], tuple[float, float]]]:
    chance = random.Random(1)
    return [
        ((8 + index % 40 * 16, 8 + index // 40 * 14), (chance.uniform(-40, 40), chance.uniform(-40, 40)))
        for index in range(BODIES)
    ]


def _create_debris_benchmark(window: Any) -> Callable[[int], None]:
    from orbkeeper.graphics.canvas import Canvas
    from orbkeeper.graphics.sprites import Sprites
    from orbkeeper.modes.defenders.view import art
    from orbkeeper.modes.defenders.view.effects import Effects
    from orbkeeper.ui.overlay import Overlay

    overlay = Overlay(canvas := Canvas(window.ctx, Sprites(Assets(GAME_CONTENT), print)))
    effects = Effects(seed=1)
    for at, velocity in _generate_particles():
        effects.debris.add(at, velocity, 1.0, 0)
    effects.particles.emit_burst((320, 180), PARTICLES, art.COLOR_RAMPS["fire"], speed=200, life=100)

    def run_frame(number: int) -> None:
        effects.debris.step(1 / 60, [], lifetime=100)
        effects.particles.update(1 / 60)
        with canvas.draw_into(window.ctx.screen):
            effects.draw_debris(canvas)
            effects.draw_sparks(canvas)
            for label in range(LABELS):
                overlay.draw_text(f"Score {number * 37 + label}", 10, 20 + 20 * label)

    return run_frame


def _create_arcade_benchmark() -> Callable[[int], None]:
    import arcade
    from arcade import particles

    engine = arcade.PymunkPhysicsEngine(damping=0.35)
    sprites: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList()
    for at, velocity in _generate_particles():
        sprites.append(sprite := arcade.SpriteSolidColor(4, 4, *at))
        engine.add_sprite(sprite, elasticity=0.7)
        engine.set_velocity(sprite, velocity)
    spark = arcade.make_circle_texture(4, arcade.color.ORANGE)
    emitter = particles.Emitter(
        (320, 180),
        particles.EmitBurst(PARTICLES),
        lambda _: particles.FadeParticle(spark, arcade.math.rand_in_circle((0, 0), 3), 100),
    )

    def run_frame(number: int) -> None:
        engine.step(1 / 60)
        emitter.update(1 / 60)
        sprites.draw()
        emitter.draw()  # type: ignore[no-untyped-call]
        for label in range(LABELS):
            arcade.draw_text(f"Score {number * 37 + label}", 10, 20 + 20 * label)

    return run_frame


def run_benchmark() -> list[Row]:
    # Arcade warns that draw_text is slow, which is the point here.
    warnings.simplefilter("ignore")
    window = open_window(lambda: import_module("arcade").Window(640, 360, antialiasing=False))
    frames = (_create_debris_benchmark(window), _create_arcade_benchmark())
    times: tuple[list[float], list[float]] = [], []
    for number in range(FRAMES):
        for frame, taken in zip(frames, times, strict=True):
            # This thread's time alone: the driver fills pixels on others.
            start = time.thread_time()
            frame(number)
            taken.append((time.thread_time() - start) * 1000)
            window.flip()
    ours, theirs = map(statistics.median, times)
    return [("1,000 bodies, 2,000 particles and 12 labels, against Arcade's own, ms", ours, theirs, ">=", 5)]
