import numpy as np
import pytest

from orbkeeper.audio.catalog import EFFECTS, LOOPING_EFFECTS, get_effect_asset_name, get_music_asset_name
from orbkeeper.audio.mixer import CEILING, Mixer
from orbkeeper.audio.music import LoopCue
from orbkeeper.audio.samples import FULL_SCALE, SAMPLE_RATE
from orbkeeper.audio.voices import MAX_VOICES, MAX_VOICES_PER_EFFECT, PlayRequest
from tests.support.audio_signals import (
    drain_mixer,
    generate_constant,
    generate_tone,
    measure_max_slope,
    measure_pitch,
)


def create_mixer(**effects):
    return Mixer({get_effect_asset_name(name): clip for name, clip in effects.items()})


def test_pitch_pan_and_volume_are_applied():
    mixer = create_mixer(hit=generate_tone(440, 0.6))
    mixer.voices.requests.append(PlayRequest("hit", 0, pan=-1, pitch=1.5, volume=0.5))
    stream = drain_mixer(mixer, 0.6)
    assert measure_pitch(stream) == pytest.approx(660, abs=1)
    assert np.flatnonzero(stream[:, 0])[-1] / SAMPLE_RATE == pytest.approx(0.4, abs=0.005)
    assert stream[:, 0].max() == pytest.approx(4_000 * 2**0.5, rel=0.01)
    assert not stream[:, 1].any()


def test_volumes_are_independent_and_apply_from_first_frame():
    mixer = Mixer(
        {
            get_music_asset_name("menu"): generate_constant(8_000, 1),
            get_effect_asset_name("hit"): generate_constant(1_000, 1),
        }
    )
    mixer.volumes = (0, 0.5)
    mixer.music.cue = LoopCue("menu")
    mixer.voices.requests.append(PlayRequest("hit", 0))
    assert drain_mixer(mixer, 0.2).max() == 500
    mixer.volumes = (1, 0)
    stream = drain_mixer(mixer, 0.2)
    assert stream[-1, 0] == 8_000
    assert measure_max_slope(stream) < 10


def test_one_effect_cannot_take_all_the_voices():
    mixer = create_mixer(hit=generate_constant(100, 1))
    mixer.voices.requests.extend([PlayRequest("hit", 0)] * 50)
    assert drain_mixer(mixer, 0.1).max() == 100 * MAX_VOICES_PER_EFFECT


def test_voices_are_capped_and_jingle_is_not_stolen():
    crowd = {f"noise{number}": generate_constant(10, 1) for number in range(30)}
    mixer = create_mixer(win=generate_constant(5_000, 1), **crowd)
    mixer.voices.requests.extend(PlayRequest(name, 0) for name in ["win", *crowd])
    assert drain_mixer(mixer, 0.1)[-1, 0] == 5_000 + 10 * (MAX_VOICES - 1)


def test_a_stolen_voice_fades():
    mixer = create_mixer(hit=np.linspace(0, 4_000, SAMPLE_RATE // 4).astype(np.int16)[:, None])
    mixer.voices.requests.extend([PlayRequest("hit", 0)] * MAX_VOICES_PER_EFFECT)
    before = drain_mixer(mixer, 0.1)
    mixer.voices.requests.extend([PlayRequest("hit", 0)] * MAX_VOICES_PER_EFFECT)
    assert measure_max_slope(np.concatenate([before, drain_mixer(mixer, 0.1)])) < 30


def test_limiter_prevents_clipping_and_releases():
    loud = generate_tone(100, 0.3, level=32_767)
    mixer = Mixer(
        {
            get_music_asset_name("menu"): generate_tone(100, 1),
            **{get_effect_asset_name(name): loud for name in EFFECTS},
        }
    )
    mixer.music.cue = LoopCue("menu")
    mixer.voices.looping_effects = frozenset(LOOPING_EFFECTS)
    mixer.voices.requests.extend(PlayRequest(name, 0, pan=-1, volume=2) for name in EFFECTS * 2)
    stream = drain_mixer(mixer, 0.25).astype(int)
    assert np.abs(stream).max() == pytest.approx(CEILING * FULL_SCALE, abs=1)
    # Flattened or wrapped peaks would give a slope many times that of a sine this loud.
    assert measure_max_slope(stream[2_000:]) < 1.5 * measure_max_slope(loud)
    mixer.voices.looping_effects = frozenset()
    assert drain_mixer(mixer, 1)[-2_000:].max() == 8_000


def test_a_sustained_effect_loops_without_a_seam_and_fades_out():
    mixer = create_mixer(beam=generate_constant(6_000, 0.01))
    mixer.voices.looping_effects = frozenset(["beam"])
    held = drain_mixer(mixer, 0.3)
    mixer.voices.looping_effects = frozenset()
    released = drain_mixer(mixer, 0.3)
    assert (held[SAMPLE_RATE // 20 :] == 6_000).all()
    assert not released[SAMPLE_RATE // 5 :].any()
    assert measure_max_slope(np.concatenate([held, released])) < 10


@pytest.mark.parametrize(("wait", "sounds"), [(0.1, True), (1.0, False)])
def test_effect_waits_for_decoding_until_timeout(wait, sounds):
    clips = {}
    mixer = Mixer(clips)
    mixer.voices.requests.append(PlayRequest("hit", 0))
    drain_mixer(mixer, wait)
    clips[get_effect_asset_name("hit")] = generate_constant(100, 0.1)
    assert drain_mixer(mixer, 0.1, start=wait).any() == sounds


def test_files_of_one_frame_play():
    speck = np.array([[100]], np.int16)
    mixer = Mixer(
        {
            get_music_asset_name("menu"): speck,
            get_effect_asset_name("hit"): speck,
            get_effect_asset_name("beam"): speck,
        }
    )
    mixer.music.cue = LoopCue("menu")
    mixer.voices.looping_effects = frozenset(["beam"])
    mixer.voices.requests.append(PlayRequest("hit", 0))
    assert drain_mixer(mixer, 0.1)[-1, 0] == 200
