import struct
import zlib

import pytest
from PIL import Image

from orbkeeper.content.directories import GAME_ASSETS, Assets
from orbkeeper.graphics.sprites import Sprites, read_png
from orbkeeper.ui import theme

GREY, RGB, GREY_ALPHA, RGBA = 0, 2, 4, 6


def encode_png(bit_depth, color_type, pixels, transparent_value=None):
    """Return a PNG of one row. Pillow cannot write most of these bit depths."""
    bits = "".join(f"{sample:0{bit_depth}b}" for pixel in pixels for sample in pixel)
    bits += "0" * (-len(bits) % 8)
    chunks = {b"IHDR": struct.pack(">IIBBBBB", len(pixels), 1, bit_depth, color_type, 0, 0, 0)}
    if transparent_value:
        chunks[b"tRNS"] = struct.pack(f">{len(transparent_value)}H", *transparent_value)
    chunks[b"IDAT"] = zlib.compress(b"\0" + int(bits, 2).to_bytes(len(bits) // 8))
    chunks[b"IEND"] = b""
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(body)) + tag + body + struct.pack(">I", zlib.crc32(tag + body))
        for tag, body in chunks.items()
    )


@pytest.mark.parametrize(
    ("bit_depth", "color_type", "pixels", "transparent_value", "expected_grey_and_alpha"),
    [
        (16, GREY, [[16_384], [16_383], [65_535]], None, [[64, 255], [64, 255], [255, 255]]),
        (16, GREY, [[16_384], [16_385]], [16_384], [[64, 0], [64, 255]]),
        (8, GREY, [[64], [65]], [64], [[64, 0], [65, 255]]),
        (4, GREY, [[4], [15]], [4], [[68, 0], [255, 255]]),
        (2, GREY, [[1], [3]], [1], [[85, 0], [255, 255]]),
        (1, GREY, [[1], [0]], [1], [[255, 0], [0, 255]]),
        (8, GREY_ALPHA, [[64, 128]], None, [[64, 128]]),
        (16, GREY_ALPHA, [[16_384, 32_896]], None, [[64, 128]]),
        (16, RGB, [[16_384] * 3, [0] * 3], [16_384] * 3, [[64, 0], [0, 255]]),
        (16, RGBA, [[16_384] * 3 + [32_896]], None, [[64, 128]]),
    ],
)
def test_every_bit_depth_keeps_its_grey_level_and_transparency(
    tmp_path, bit_depth, color_type, pixels, transparent_value, expected_grey_and_alpha
):
    path = tmp_path / "image.png"
    path.write_bytes(encode_png(bit_depth, color_type, pixels, transparent_value))
    expected = [[grey, grey, grey, alpha] for grey, alpha in expected_grey_and_alpha]
    assert read_png(path)[0].tolist() == expected


def test_sheet_smaller_than_its_grid_is_reported_and_the_shipped_one_is_used(tmp_path):
    path = tmp_path / "assets" / theme.ORB.asset_name
    path.parent.mkdir(parents=True)
    Image.new("RGBA", (7, 30)).save(path)
    errors = []
    pixels = Sprites(Assets(tmp_path), lambda *error: errors.append(error)).get_pixels(theme.ORB)
    assert errors == [(path, "Image size 7×30 is smaller than this sheet's grid of 8×3 frames.")]
    assert pixels.shape == read_png(GAME_ASSETS / theme.ORB.asset_name).shape
