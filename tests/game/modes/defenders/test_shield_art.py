from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from orbkeeper.graphics.palette import ALL, INK
from orbkeeper.modes.defenders.view.shield_art import warp_shield_image

SPRITES = Path(__file__).parents[4] / "assets" / "sprites" / "defenders"
BEARINGS = range(0, 360, 7)


@pytest.fixture(params=["sun", "moon"])
def strip(request):
    return np.array(Image.open(SPRITES / f"shield-{request.param}.png").convert("RGBA"))


def to_polar(strip, arc, bearing):
    """The radius of each solid pixel, and its angle from the middle of the wall."""
    image, left, top = warp_shield_image(strip, arc, bearing)
    ys, xs = np.nonzero(image[..., 3])
    x, y = xs + left + 0.5, ys + top + 0.5
    return np.hypot(x, y), (np.degrees(np.arctan2(x, -y)) - bearing + 180) % 360 - 180


@pytest.mark.parametrize("arc", [10, 37.5, 60, 180])
def test_shield_wall_covers_its_arc_along_the_ring(strip, arc):
    for bearing in BEARINGS:
        radius, angle = to_polar(strip, arc, bearing)
        assert angle.max() == pytest.approx(arc / 2 + 1.5, abs=1)
        assert angle.min() == pytest.approx(-arc / 2 - 1.5, abs=1)
        assert 39 < radius.min() < radius.max() < 57


def test_image_is_cropped_to_outline_and_uses_palette_colors(strip):
    for bearing in BEARINGS:
        image, _, _ = warp_shield_image(strip, 60, bearing)
        for edge in (image[0], image[-1], image[:, 0], image[:, -1]):
            assert {tuple(pixel) for pixel in edge if pixel[3]} == {(*INK, 255)}
        assert {tuple(pixel) for pixel in image[image[..., 3] > 0][:, :3]} <= set(ALL.values())


def test_the_outer_rim_is_brightest_toward_the_upper_left(strip):
    def measure_rim(bearing):
        image, _, _ = warp_shield_image(strip, 60, bearing)
        radius, _ = to_polar(strip, 60, bearing)
        return image[image[..., 3] > 0][radius > 52, :3].mean()

    assert measure_rim(315) > measure_rim(135) * 1.3


def test_bearings_wrap(strip):
    assert np.array_equal(warp_shield_image(strip, 60, -30)[0], warp_shield_image(strip, 60, 330)[0])


@pytest.mark.parametrize("size", [(0, 0), (1, 1), (3, 500), (700, 2), (480, 60)])
@pytest.mark.parametrize("arc", [0, 10, 180])
def test_a_replaced_strip_may_be_any_size(size, arc):
    image, _, _ = warp_shield_image(np.full((*size, 4), 255, np.uint8), arc, 90)
    assert image.size
    assert image.shape[2] == 4


def test_a_larger_strip_is_read_as_if_scaled(strip):
    doubled = strip.repeat(2, axis=0).repeat(2, axis=1)
    assert np.array_equal(warp_shield_image(doubled, 60, 200)[0], warp_shield_image(strip, 60, 200)[0])


def test_transparent_strip_draws_nothing():
    assert not warp_shield_image(np.zeros((240, 30, 4), np.uint8), 60, 0)[0].any()
