import struct
import tracemalloc

import numpy as np
import pytest
import soundfile
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from orbkeeper.audio.decoding import decode_audio, load_clip
from orbkeeper.audio.samples import SAMPLE_RATE
from orbkeeper.content.diagnostics import InvalidAssetError
from tests.support.audio_measurements import measure_loop_discontinuity
from tests.support.audio_signals import encode_audio, encode_wav, generate_tone, measure_pitch

SHORT = generate_tone(440, 0.01)
STEREO = np.hstack([generate_tone(440, 0.5), generate_tone(660, 0.5)])
NOISE = np.random.default_rng(0).integers(-8_000, 8_000, (SAMPLE_RATE, 1)).astype(np.int16)


@pytest.fixture
def write_file(tmp_path):
    def write(data):
        path = tmp_path / "sound.wav"
        path.write_bytes(data)
        return path

    return write


@pytest.fixture
def decode_bytes(write_file):
    return lambda data: decode_audio(write_file(data))


@pytest.mark.parametrize(
    ("file_format", "subtype"),
    [
        *(("WAV", subtype) for subtype in ("PCM_16", "PCM_24", "PCM_32", "FLOAT", "DOUBLE")),
        ("WAVEX", "PCM_24"),
        ("RF64", "PCM_24"),
        ("FLAC", "PCM_16"),
        ("FLAC", "PCM_24"),
    ],
)
def test_lossless_file_decodes_exactly(decode_bytes, file_format, subtype):
    assert np.array_equal(decode_bytes(encode_audio(STEREO, file_format, subtype)), STEREO)


@pytest.mark.parametrize(("file_format", "subtype"), [("WAV", "PCM_U8"), ("OGG", None), ("MP3", None)])
def test_lossy_file_keeps_its_length_and_phase(decode_bytes, file_format, subtype):
    clip = decode_bytes(encode_audio(STEREO, file_format, subtype))
    assert clip.shape == STEREO.shape
    assert (clip - STEREO.astype(float)).std() < 0.05 * STEREO.std()


def test_opus_in_ogg_is_decoded(decode_bytes):
    clip = decode_bytes(encode_audio(generate_tone(440, 1, rate=48_000), "OGG", "OPUS", rate=48_000))
    assert len(clip) == SAMPLE_RATE
    assert measure_pitch(clip) == pytest.approx(440, abs=0.5)


def test_vorbis_loop_has_no_click_at_its_seam(write_file):
    path = write_file(encode_audio(np.roll(generate_tone(440, 1) + generate_tone(110, 1), 20), "OGG"))
    assert measure_loop_discontinuity(soundfile.read(path)[0]) > 1
    assert measure_loop_discontinuity(load_clip("sounds/music/menu", path)[:, 0].astype(float)) < 1


def test_lossy_effect_starts_and_ends_at_zero(write_file):
    clip = load_clip("sounds/effects/hit", write_file(encode_audio(NOISE, "OGG")))
    assert clip[0] == clip[-1] == 0


def test_float_samples_beyond_full_scale_are_clipped(decode_bytes):
    clip = decode_bytes(encode_audio(np.array([[1e9], [-1e9], [16_384.0]]), "WAV", "FLOAT"))
    assert clip[:, 0].tolist() == [32_767, -32_768, 16_384]


@pytest.mark.parametrize("rate", [8_000, 22_050, 48_000, 96_000])
def test_resampling_keeps_pitch_length_level_and_seam(decode_bytes, rate):
    clip = decode_bytes(encode_wav(np.roll(generate_tone(440, 1, rate=rate), 7), rate=rate))
    assert len(clip) == SAMPLE_RATE
    assert measure_pitch(clip) == pytest.approx(440, abs=0.5)
    assert clip.max() == pytest.approx(8_000, rel=0.01)
    assert measure_loop_discontinuity(clip[:, 0].astype(float)) < 1.1


def test_resampling_a_full_scale_file_does_not_overflow(decode_bytes):
    square = np.repeat(np.array([[32_767], [-32_768]], np.int16), 2_400, axis=0)
    assert decode_bytes(encode_wav(square, rate=48_000))[2:2_200].min() > 20_000


def test_odd_sized_tag_is_accepted(decode_bytes):
    assert np.array_equal(decode_bytes(encode_wav(SHORT, tags=b"JUNK\x03\0\0\0abc\0")), SHORT)


@pytest.mark.parametrize("placeholder_size", [0xFFFF_FFFF, 0x7FFF_F000])
def test_wav_written_to_a_pipe_is_accepted(decode_bytes, placeholder_size):
    data = encode_wav(SHORT)
    assert np.array_equal(decode_bytes(data[:40] + struct.pack("<I", placeholder_size) + data[44:]), SHORT)


def test_ogg_with_a_trailing_id3_tag_is_accepted(decode_bytes):
    assert len(decode_bytes(encode_audio(NOISE, "OGG") + b"TAG" + bytes(125))) == len(NOISE)


@pytest.mark.parametrize(
    ("data", "expected_cause"),
    [
        (b"", "not a valid WAV, FLAC, Ogg or MP3"),
        (b"OggS" + bytes(100), "not a valid WAV, FLAC, Ogg or MP3"),
        (encode_wav(SHORT[:0]), "no samples"),
        (encode_wav(np.tile(SHORT, 6)), "6 channels"),
        (encode_wav(SHORT, rate=1_000), "1,000 Hz"),
        (encode_audio(np.array([[np.nan]]), "WAV", "FLOAT"), "NaN"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_unusable_file_is_rejected_with_the_cause(decode_bytes, data, expected_cause):
    with pytest.raises(InvalidAssetError, match=expected_cause):
        decode_bytes(data)


def test_missing_file_is_rejected_with_the_cause(tmp_path):
    with pytest.raises(InvalidAssetError, match="cannot be read: No such file"):
        decode_audio(tmp_path / "absent.wav")


@pytest.mark.parametrize(("rate", "expected_limit"), [(SAMPLE_RATE, "600 s"), (384_000, "150 s")])
def test_oversized_wav_is_rejected_from_its_header(write_file, rate, expected_limit):
    data_size = 1_500_000_000 if rate == SAMPLE_RATE else 500 * rate * 4
    path = write_file(encode_wav(STEREO[:0], rate=rate)[:40] + struct.pack("<I", data_size))
    with path.open("r+b") as stream:
        stream.truncate(44 + data_size)
    tracemalloc.start()
    try:
        with pytest.raises(InvalidAssetError, match=f"exceeds the limit of {expected_limit}"):
            decode_audio(path)
        assert tracemalloc.get_traced_memory()[1] < 1_000_000
    finally:
        tracemalloc.stop()
        path.unlink()


@pytest.mark.parametrize("file_format", ["WAV", "FLAC", "OGG"])
def test_truncated_file_is_rejected(decode_bytes, file_format):
    data = encode_audio(NOISE, file_format)
    lengths = [*range(60), *range(60, len(data), 1_501), len(data) - 1]
    if file_format == "OGG":
        lengths += [data.rindex(b"OggS") + offset for offset in (0, 6, 27, 28)]
    for length in lengths:
        with pytest.raises(InvalidAssetError):
            decode_bytes(data[:length])


@settings(
    max_examples=200,
    derandomize=True,
    deadline=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(st.dictionaries(st.integers(12, 43), st.integers(0, 255), max_size=3))
def test_corrupt_header_gives_a_playable_clip_or_a_cause(decode_bytes, corruption):
    data = bytearray(encode_wav(SHORT))
    for offset, byte in corruption.items():
        data[offset] = byte
    try:
        clip = decode_bytes(bytes(data))
    except InvalidAssetError:
        return
    assert len(clip) > 0
    assert clip.shape[1] in (1, 2)
