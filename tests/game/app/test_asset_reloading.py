"""Replacing assets while the game runs."""

import numpy as np
import pytest
from PIL import Image

from orbkeeper.ui import theme
from tests.support.audio_signals import encode_audio, generate_tone

HIT = "sounds/effects/hit"


@pytest.fixture
def driver(open_game, content_root):
    for directory in ("sounds/effects", "sprites/defenders"):
        (content_root / "assets" / directory).mkdir(parents=True)
    driver = open_game(mode="defenders")
    driver.press("ENTER")
    return driver


def get_notices(driver):
    return [notice.text for notice in driver.game.notifications.queue]


def get_hit_frame_count(driver):
    return len(driver.game.audio._clip_cache.clips[HIT])


def test_each_sound_format_is_reloaded_and_wav_takes_precedence(driver, content_root):
    directory = content_root / "assets" / "sounds" / "effects"
    for filename, file_format, subtype, seconds in [
        ("hit.MP3", "MP3", None, 0.1),
        ("hit.ogg", "OGG", None, 0.2),
        ("hit.Flac", "FLAC", None, 0.3),
        ("hit.wav", "WAV", "FLOAT", 0.4),
    ]:
        clip = generate_tone(440, seconds)
        (directory / filename).write_bytes(encode_audio(clip, file_format, subtype))
        expected_notice = f"Reloaded assets/sounds/effects/{filename}"
        driver.wait_until(lambda expected_notice=expected_notice: expected_notice in get_notices(driver))
        assert get_hit_frame_count(driver) == len(clip)

    (directory / "hit.ogg").write_bytes(encode_audio(generate_tone(440, 0.5), "OGG"))
    driver.wait_until(lambda: "hit.ogg is overridden by hit.wav" in get_notices(driver))
    assert get_hit_frame_count(driver) == len(clip)


def test_rejected_sound_is_never_announced_and_stays_a_problem(driver, content_root, caplog):
    caplog.set_level("INFO", "orbkeeper.app.content_manager")
    path = content_root / "assets" / "sounds" / "effects" / "hit.wav"
    for save_count, data in enumerate([b"junk", b"more junk"], 1):
        path.with_suffix(".tmp").write_bytes(data)
        path.with_suffix(".tmp").replace(path)
        driver.wait_until(lambda save_count=save_count: caplog.text.count(f"rejected {path}") >= save_count)
        assert [problem.path for problem in driver.game.content.diagnostics] == [path]
        assert get_notices(driver) == []
    assert "reloaded" not in caplog.text


def test_png_with_an_upper_case_suffix_is_reloaded(driver, content_root):
    Image.new("RGBA", (80, 30), "red").save(content_root / "assets" / "sprites" / "defenders" / "orb.PNG")
    driver.wait_until(lambda: "Reloaded assets/sprites/defenders/orb.PNG" in get_notices(driver))
    assert driver.game.content.sprites.get_pixels(theme.ORB).shape == (30, 80, 4)


def test_transparent_sky_shows_nothing_of_earlier_frames(driver, content_root):
    driver.take_screenshot()
    Image.new("RGBA", (640, 360)).save(content_root / "assets" / "sprites" / "defenders" / "sky.png")
    driver.wait_until(lambda: get_notices(driver))
    after_opaque_sky = np.asarray(driver.take_screenshot())
    driver.window.game_view._world_framebuffer.clear(color=(255, 0, 255, 255))
    assert np.array_equal(np.asarray(driver.take_screenshot()), after_opaque_sky)
