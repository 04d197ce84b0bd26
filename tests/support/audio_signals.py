"""Test signals, and ways to read them back out of the mixer's stream."""

import io
import struct

import numpy as np
import soundfile

from orbkeeper.audio.samples import SAMPLE_RATE


def generate_tone(hertz, seconds, level=8_000, rate=SAMPLE_RATE):
    t = np.arange(round(seconds * rate)) / rate
    return (level * np.sin(2 * np.pi * hertz * t)).round().astype(np.int16)[:, None]


def generate_constant(level, seconds):
    return np.full((round(seconds * SAMPLE_RATE), 1), level, np.int16)


def generate_metronome(beats, bpm):
    """A click on each beat, whose height tells its number, over a quiet tone."""
    clip = generate_tone(330, beats * 60 / bpm, level=2_000)
    for beat in range(beats):
        clip[round(beat * len(clip) / beats)] = 10_000 + 100 * beat
    return clip


def detect_clicks(stream):
    """The (second, beat) of each metronome click."""
    return [
        (at / SAMPLE_RATE, (int(stream[at, 0]) - 10_000) / 100) for at in np.flatnonzero(stream[:, 0] > 4_000)
    ]


def measure_pitch(stream):
    size = 8 * SAMPLE_RATE
    return np.abs(np.fft.rfft(stream[:, 0] * np.hanning(len(stream)), size)).argmax() * SAMPLE_RATE / size


def measure_max_slope(stream):
    return np.abs(np.diff(stream.astype(int), axis=0)).max()


def drain_mixer(mixer, seconds, start=0.0):
    """Drains the mixer in uneven helpings, as a device does."""
    blocks, predicate = [], 0
    while (left := round(seconds * SAMPLE_RATE) - predicate) > 0:
        blocks.append(
            mixer.render(min(left, (700, 1_324, 256)[len(blocks) % 3]), start + predicate / SAMPLE_RATE)
        )
        predicate += len(blocks[-1])
    return np.concatenate(blocks)


def encode_audio(clip, file_format, subtype=None, rate=SAMPLE_RATE):
    encoded = io.BytesIO()
    soundfile.write(encoded, clip / 32_768, rate, subtype, format=file_format)
    return encoded.getvalue()


def encode_wav(clip, rate=SAMPLE_RATE, tags=b""):
    channels = clip.shape[1]
    header = struct.pack("<HHIIHH", 1, channels, rate, rate * channels * 2, channels * 2, 16)
    body = b"WAVEfmt " + struct.pack("<I", len(header)) + header + tags
    body += b"data" + struct.pack("<I", clip.nbytes) + clip.astype("<i2").tobytes()
    return b"RIFF" + struct.pack("<I", len(body)) + body
