"""A round's `arena`, and how it works with its `sky`."""

import numpy as np
import pytest

from orbkeeper.content.directories import GAME_CONTENT, Assets
from orbkeeper.graphics.sprites import Sprites
from orbkeeper.modes.defenders.simulation.rules import Defence
from tests.support.defenders_builders import compile_schedule


@pytest.fixture(scope="module")
def render_frame(display):
    import arcade

    from orbkeeper.graphics.canvas import HEIGHT, WIDTH, Canvas, create_world_framebuffer
    from orbkeeper.modes.defenders.view.arena import Arena

    window = arcade.Window(64, 64, visible=False)
    sprites = Sprites(Assets(GAME_CONTENT), lambda file, reason: pytest.fail(f"{file}: {reason}"))
    canvas, target = Canvas(window.ctx, sprites), create_world_framebuffer(window.ctx)

    def render_frame(ticks=1, **keys):
        defence = Defence(compile_schedule(length=9, **keys))
        defence.tick = ticks
        with canvas.draw_into(target, background=(0, 255, 0, 255)):
            Arena(defence).draw(canvas, time=3)
        return np.frombuffer(target.read(), np.uint8).reshape(HEIGHT, WIDTH, 3)[::-1].astype(int)

    yield render_frame
    window.close()


@pytest.mark.parametrize(
    ("keys", "sky"),
    [
        ({}, "defenders/sky"),
        ({"arena": "skyship"}, "flight/sky"),
        ({"arena": "skyship", "sky": "defenders/sky"}, "defenders/sky"),
    ],
)
def test_arena_uses_default_sky_unless_round_overrides_it(keys, sky):
    round = compile_schedule(length=9, **keys).round
    assert round.sky == round.dump_with_defaults()["sky"] == sky


def test_flight_fills_screen_and_sky_brightens_around_dark_deck(render_frame):
    start, end = render_frame(arena="skyship"), render_frame(540, arena="skyship")
    assert not (np.stack([start, end]) == (0, 255, 0)).all(axis=-1).any()
    assert end[50:110, :120].mean() > 1.2 * start[50:110, :120].mean()
    far = np.hypot(*(np.indices(end.shape[:2]) - np.reshape((180, 320), (2, 1, 1))))
    assert np.percentile(end[(far > 66) & (far < 130)].max(axis=-1), 99) < 150


def test_sky_override_changes_flight_sky_and_not_terrain(render_frame):
    own, selected = render_frame(arena="skyship"), render_frame(arena="skyship", sky="victory/sky")
    assert (own[:50, :100] != selected[:50, :100]).any(axis=-1).mean() > 0.5
    assert (own[150:] == selected[150:]).all()
