import math
import sys
import threading
from types import SimpleNamespace

import numpy as np
import pytest

from orbkeeper.audio.engine import AudioEngine
from orbkeeper.audio.playhead import MAX_DEPTH, MIN_DEPTH, Playhead
from orbkeeper.audio.samples import SAMPLE_RATE
from orbkeeper.content.directories import find_asset_files
from tests.support.audio_signals import (
    drain_mixer,
    encode_audio,
    encode_wav,
    generate_constant,
    generate_tone,
    measure_pitch,
)

HIT = "sounds/effects/hit"


class Stage:
    """An AudioEngine whose output device is driven by the test."""

    def __init__(self, content_root):
        self.directory = content_root
        self.asked, self.complaints, self.missing = [], [], []
        self.render = None
        self.speaker = AudioEngine(self.find, self.complain)

    def find(self, name):
        self.asked.append(name)
        return find_asset_files(self.directory, name)

    def complain(self, path, reason):
        assert threading.current_thread() is threading.main_thread()
        if reason.startswith("There is no"):
            self.missing.append(path.name)
        else:
            self.complaints.append((path.name, reason))

    def open(self, render):
        self.render = render
        return SimpleNamespace(close=lambda: None, set_idle=lambda is_idle: None)

    def save(self, name, data, suffix=".wav"):
        path = self.directory / (name + suffix)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)

    def settle(self):
        for _ in range(3):
            self.speaker._clip_cache.wait()
            self.speaker.update(1 / 60)

    def hear(self, seconds=0.2):
        return drain_mixer(self, seconds)

    def hear_effect(self, effect, **options):
        self.speaker.play(effect, **options)
        return self.hear()


@pytest.fixture
def stage(tmp_path, monkeypatch):
    stage = Stage(tmp_path)
    monkeypatch.setitem(sys.modules, "orbkeeper.audio.device", SimpleNamespace(Device=stage.open))
    monkeypatch.setattr("orbkeeper.audio.engine.time", SimpleNamespace(perf_counter=lambda: 0.0))
    yield stage
    stage.speaker.close()


def test_nothing_is_opened_until_after_the_first_frame(stage):
    stage.save("sounds/music/menu", encode_wav(generate_constant(700, 1)))
    stage.speaker.play_music("menu")
    stage.speaker.update(1 / 60)
    assert not stage.asked
    assert stage.render is None
    stage.settle()
    assert stage.hear()[-1, 0] == 700


def test_invalid_reload_is_reported_and_last_valid_clip_continues(stage):
    stage.save(HIT, encode_wav(generate_constant(100, 0.1)))
    stage.settle()
    stage.save(HIT, encode_wav(generate_constant(200, 0.1))[:-50])
    stage.speaker.reload(HIT)
    stage.settle()
    assert stage.complaints == [("hit.wav", "The file is truncated. Export it again.")]
    assert stage.hear_effect("hit").max() == 100

    stage.save(HIT, encode_wav(generate_constant(300, 0.1)))
    stage.speaker.reload(HIT)
    stage.settle()
    assert stage.hear_effect("hit").max() == 300

    stage.save(HIT, encode_wav(generate_constant(200, 0.1))[:-50])
    stage.speaker.reload(HIT)
    stage.settle()
    assert len(stage.complaints) == 2


def test_cache_holds_two_pieces_and_reloads_evicted_one(stage):
    levels = {"menu": 100, "mine": 200, "climb": 300, "victory": 400}
    for piece, level in levels.items():
        stage.save(f"sounds/music/{piece}", encode_wav(generate_constant(level, 1)))
    stage.settle()
    for piece in ("menu", "mine", "menu", "climb", "mine"):
        stage.speaker.play_music(piece)
        stage.settle()
        assert stage.hear(1)[-1, 0] == levels[piece]
    stage.speaker.reload("sounds/music/victory")
    stage.settle()
    assert set(stage.speaker._clip_cache.clips) == {"sounds/music/climb", "sounds/music/mine"}
    assert [stage.asked.count(f"sounds/music/{piece}") for piece in levels] == [1, 2, 1, 1]


def test_missing_file_is_silent_and_reported_once(stage):
    stage.settle()
    stage.speaker.play_music("menu")
    stage.speaker.set_looping_effects({"beam"})
    assert not stage.hear_effect("hit").any()
    stage.speaker.play_music("menu")
    stage.settle()
    assert stage.missing.count("menu.wav") == stage.missing.count("hit.wav") == 1


def test_invalid_file_at_startup_falls_back_to_next_candidate(stage):
    stage.save(HIT, b"junk")
    stage.save(HIT, encode_audio(generate_constant(300, 0.1), "FLAC"), ".flac")
    stage.settle()
    assert [filename for filename, _ in stage.complaints] == ["hit.wav"]
    assert stage.hear_effect("hit").max() == 300


def test_slow_decoding_does_not_block_the_calling_thread(stage, monkeypatch):
    stage.save("sounds/music/menu", b"")
    frames_done = threading.Event()

    def load_slowly(name, path):
        assert frames_done.wait(5), "update() waited for the decoder"
        return generate_constant(700, 1)

    monkeypatch.setattr("orbkeeper.audio.clip_cache.load_clip", load_slowly)
    stage.speaker.play_music("menu")
    for _ in range(5):
        stage.speaker.update(1 / 60)
    frames_done.set()
    stage.settle()
    assert stage.hear()[-1, 0] == 700


def test_a_round_piece_too_short_for_its_bars_is_reported(stage):
    stage.save("sounds/music/defenders-1", encode_wav(generate_tone(440, 2)))
    stage.speaker.sync_music_to_beat("defenders-1", 0, 100, True)
    stage.settle()
    assert "24 bars" in stage.complaints[0][1]
    assert not stage.hear().any()


@pytest.mark.parametrize(("effect", "least", "most"), [("hit", 20, 71), ("block-mana", 2, 11), ("win", 0, 0)])
def test_pitch_variation_is_limited_per_effect(stage, effect, least, most):
    stage.save(f"sounds/effects/{effect}", encode_wav(generate_tone(2_000, 0.1)))
    stage.settle()
    stage.speaker._random.seed(0)
    cents = [1200 * math.log2(measure_pitch(stage.hear_effect(effect)) / 2_000) for _ in range(6)]
    assert least <= np.abs(cents).max() <= most


def test_synchronized_music_plays_only_while_round_advances(stage):
    stage.save("sounds/music/defenders-1", encode_wav(generate_constant(700, 20)))
    stage.settle()
    for beat, bpm, playing, level in [
        (4, 100, True, 700),
        (4, 100, False, 0),
        (4, 0, True, 0),
        (math.nan, 100, True, 0),
        (4, math.inf, True, 0),
    ]:
        stage.speaker.sync_music_to_beat("defenders-1", beat, bpm, playing)
        stage.settle()
        assert stage.hear()[-1, 0] == level


def test_suspension_is_silent_and_resumes_at_updated_volume(stage):
    stage.save("sounds/music/menu", encode_wav(generate_constant(800, 1)))
    stage.speaker.play_music("menu")
    stage.settle()
    stage.speaker.set_idle(True)
    stage.speaker.set_volumes(0.5, 1)
    assert stage.hear()[-1, 0] == 0
    stage.speaker.set_idle(False)
    assert stage.hear()[-1, 0] == 200


def test_invalid_numbers_do_not_corrupt_mix(stage):
    stage.save(HIT, encode_wav(generate_constant(100, 0.02)))
    stage.settle()
    stage.speaker.set_volumes(math.nan, 7)
    assert stage.hear_effect("hit", pan=9, pitch=0, volume=math.inf).max() == round(200 * 2**0.5)


def test_game_continues_if_audio_library_fails_to_load(stage, monkeypatch):
    monkeypatch.setitem(sys.modules, "orbkeeper.audio.device", None)
    stage.save(HIT, b"junk")
    stage.settle()
    stage.speaker.play("hit")
    assert [filename for filename, _ in stage.complaints] == ["hit.wav"]


def test_calls_after_closing_do_nothing(stage):
    stage.speaker.close()
    stage.speaker.reload(HIT)
    for _ in range(3):
        stage.speaker.update(1 / 60)
    assert stage.render is None
    assert not stage.asked


def test_playhead_interpolates_coarse_cursor():
    playhead, written, errors = Playhead(), 0, []
    for step in range(400):
        now = step * 0.007
        played = int(now * SAMPLE_RATE) // 1_024 * 1_024
        frames = played + playhead.depth - written
        errors.append(
            playhead.record_write(frames, played, 100 + now, latency=0.06) - 100 - written / SAMPLE_RATE
        )
        written += frames
    assert np.ptp(errors[200:]) < 0.003
    assert np.mean(errors[200:]) == pytest.approx(0.06, abs=0.015)
    assert playhead.depth == MIN_DEPTH


def test_underrun_grows_queue_and_resets_clock():
    playhead = Playhead()
    playhead.record_write(2_048, 0, 100)
    assert playhead.record_write(2_048, 2_048, 100.07) == pytest.approx(100.07)
    assert playhead.depth > MIN_DEPTH
    assert not playhead.is_device_lost
    for count in range(2, 20):
        playhead.record_write(2_048, count * 2_048, 100 + count)
    assert playhead.depth == MAX_DEPTH
    assert playhead.is_device_lost
