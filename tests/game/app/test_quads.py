"""Some Mesa fast paths for full-window fills produce wrong colours."""

import numpy as np


def test_hundreds_of_quads_reach_the_window_in_their_own_pixels_and_tints(open_game, monkeypatch):
    driver, chance = open_game(), np.random.default_rng(0)
    pixels = chance.integers(0, 256, (8, 8, 4), np.uint8)
    tints = chance.random((20, 25, 4)) * (0.5, 0.5, 0.5, 1)
    ground = np.array((40, 80, 120))

    def draw(ui):
        ui.canvas.draw_rect(0, 0, 640, 360, tuple(ground))
        texels = ui.canvas.quads.get_region("noise", lambda: (pixels, 0, 0))[:4]
        for row, column in np.ndindex(20, 25):
            ui.canvas.quads.add((16 * column, 16 * row, 16, 0, 0, 16, *texels, *tints[row, column], 0))

    monkeypatch.setattr("orbkeeper.app.view.draw_overlay", lambda game, ui: draw(ui))
    texels = np.tile(pixels.repeat(2, 0).repeat(2, 1), (20, 25, 1))
    shade = tints.repeat(16, 0).repeat(16, 1) * texels[..., 3:] / 255
    expected = texels[..., :3] * shade[..., :3] + ground * (1 - shade[..., 3:])
    assert np.abs(np.asarray(driver.take_screenshot())[:320, :400] - expected).max() <= 2
