"""Offscreen rendering of the Diamond Mine's scene."""

import importlib
from dataclasses import replace

import numpy as np
import pytest

from orbkeeper.content.directories import GAME_ASSETS, GAME_CONTENT, Assets
from orbkeeper.graphics.palette import ALL
from orbkeeper.graphics.sprites import Sprites, read_png


@pytest.fixture(scope="module")
def scene(display):
    """The scene's module, which imports Arcade and so needs the display first."""
    return importlib.import_module("orbkeeper.modes.mine.view.cave")


@pytest.fixture(scope="module")
def render_frame(scene):
    """Render a cave with overrides of an empty mine's observation, and return its pixels."""
    import arcade

    from orbkeeper.graphics.canvas import HEIGHT, WIDTH, Canvas, create_world_framebuffer

    window = arcade.Window(64, 64, visible=False)
    canvas = Canvas(
        window.ctx, Sprites(Assets(GAME_CONTENT), lambda file, reason: pytest.fail(f"{file}: {reason}"))
    )
    target = create_world_framebuffer(window.ctx)

    def draw(cave=None, **changes):
        sight = replace(scene.CaveState(0, {}, 0, False, False), **changes)
        with canvas.draw_into(target, background=(0, 0, 0, 0)):
            canvas.origin = (7, 5)
            (cave or scene.Cave(1)).draw(canvas, -7, -5, sight, 1, 1)
            assert canvas.origin == (7, 5)
        pixels = np.frombuffer(target.read(components=3), np.uint8).reshape(HEIGHT, WIDTH, 3)
        return pixels[::-1][: scene.SIZE[1], : scene.SIZE[0]].astype(int)

    yield draw
    window.close()


def diff_pixels(first, second):
    return (first != second).any(axis=2)


def test_each_look_renders_without_covering_diamond(scene, render_frame):
    cave = scene.Cave(1)
    for _ in range(8):
        cave.update(0.19)
        empty = render_frame(cave)
        for name in scene.LOOKS:
            worker = diff_pixels(empty, render_frame(cave, crew={name: 99}))
            assert worker.sum() > 150, name
            assert not worker[72:145, 70:150].any(), name


def test_rendered_count_grows_with_owned_count_up_to_limit(render_frame):
    none, one, two, three, many, more = (
        diff_pixels(render_frame(), render_frame(crew={"villager": owned})).sum()
        for owned in (0, 1, 2, 3, 15, 10**9)
    )
    assert 0 == none < one == two < three < many == more


def test_every_stratum_and_pickaxe_differs_and_strata_repeat(render_frame):
    assert len({render_frame(depth=depth).tobytes() for depth in range(8)}) == 4
    assert len({render_frame(pickaxe=tier).tobytes() for tier in range(6)}) == 6


def test_fast_clicking_moves_the_diamond_but_does_not_strobe(scene, render_frame):
    cave, lights = scene.Cave(1), []
    for frame in range(36):
        if frame % 6 == 0:
            cave.animate_strike()
        cave.update(1 / 60)
        lights.append(render_frame(cave).mean() / 255)
    assert max(lights) - min(lights) < 0.03
    calm = scene.Cave(1)
    calm.update(36 / 60)
    cave.animate_strike()
    assert diff_pixels(render_frame(calm), render_frame(cave))[70:150, 120:150].mean() > 0.2


def test_a_long_pause_ends_every_effect(scene, render_frame):
    busy, calm = scene.Cave(1), scene.Cave(1)
    render_frame(busy, crew={"mole": 1})
    for act in (
        busy.animate_strike,
        busy.animate_dig,
        busy.animate_payout,
        lambda: busy.animate_hire("mole"),
        lambda: busy.spawn_burst(50, 50, []),
    ):
        act()
    for seconds, differs in ((0, True), (1e12, False)):
        busy.update(seconds)
        calm.update(seconds)
        assert (
            diff_pixels(render_frame(busy, crew={"mole": 1}), render_frame(calm, crew={"mole": 1})).any()
            == differs
        )


def test_images_use_palette_colors():
    for path in (GAME_ASSETS / "sprites" / "mine").glob("*.png"):
        pixels = read_png(path)
        assert set(map(tuple, pixels[pixels[..., 3] > 0][:, :3].tolist())) <= set(ALL.values()), path.name
