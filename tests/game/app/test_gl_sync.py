"""Mesa's software renderer corrupts the heap now and then, unless a fence is held on each batch."""

from itertools import pairwise

import pytest

FENCE = "fence"


@pytest.mark.parametrize("launch", [{}, {"mode": "outpost"}, {"mode": "trials", "level": "tanks"}])
def test_a_fence_is_held_between_drawing_into_one_framebuffer_and_the_next(open_game, monkeypatch, launch):
    from arcade.gl import Geometry
    from pyglet.graphics.api.gl import glIsSync

    from orbkeeper.adapter import gl_sync

    driver, steps, fences = open_game(**launch), [], []
    render, make_fence = Geometry.render, gl_sync.glFenceSync

    def record_render(geometry, *arguments, **options):
        steps.append(driver.window.ctx.fbo)
        render(geometry, *arguments, **options)

    def record_fence(*arguments):
        steps.append(FENCE)
        fences.append(make_fence(*arguments))
        return fences[-1]

    monkeypatch.setattr(Geometry, "render", record_render)
    monkeypatch.setattr(gl_sync, "glFenceSync", record_fence)
    for _ in range(20):
        driver.run_frames()
        assert steps[-1] == FENCE

    assert len({*steps} - {FENCE}) >= 2
    assert all(one is other or FENCE in (one, other) for one, other in pairwise(steps))
    assert all(map(glIsSync, fences[-gl_sync.MOST_HELD :]))
    assert len(gl_sync._held[driver.window.ctx]) == gl_sync.MOST_HELD < len(fences)
