"""Decodes a WAV, FLAC, Ogg or MP3 file into the mixer's sample format, and validates it."""

import os
import re
from pathlib import Path
from typing import BinaryIO

import numpy as np

from orbkeeper.audio.catalog import SYNCED_PIECES, get_music_asset_name, is_looped
from orbkeeper.audio.samples import FULL_SCALE, SAMPLE_RATE, Clip, Signal
from orbkeeper.content.diagnostics import InvalidAssetError

MAX_SECONDS = 600
# Bounds the memory for decoding: MAX_SECONDS at 96 kHz.
MAX_FRAME_COUNT = MAX_SECONDS * 96_000
MIN_SAMPLE_RATE = 4_000
MAX_SAMPLE_RATE = 384_000
MIN_BPM = 30
MAX_BPM = 300

_BEAT_COUNTS = {get_music_asset_name(name): piece.beat_count for name, piece in SYNCED_PIECES.items()}
_LOSSY_FORMATS = ("OGG", "MP3")
_EDGE_FRAME_COUNT = 32  # 0.7 ms
_UNKNOWN_FRAME_COUNT = 2**63 - 1
# A program that writes a WAV to a pipe cannot seek back, and declares a data size of at least this.
_MIN_PLACEHOLDER_DATA_SIZE = 0x7FFF_0000
_WAV_DATA_SIZE_MISMATCH = re.compile(r"^data : (\d+) \(should be \d+\)", re.MULTILINE)
_OGG_LAST_PAGE_START = re.compile(rb"OggS\x00[\x04-\x07]")
_OGG_HEADER_BYTES = 27
_OGG_MAX_PAGE_BYTES = 65_307
_TRUNCATED = "The file is truncated. Export it again."


def load_clip(name: str, path: Path) -> Clip:
    """Decode `path` as the sound asset `name`. Raise InvalidAssetError if the game cannot use it."""
    clip = decode_audio(path, looped=is_looped(name))
    if name in _BEAT_COUNTS:
        _validate_tempo(clip, _BEAT_COUNTS[name])
    return clip


def decode_audio(path: Path, looped: bool = False) -> Clip:
    """The format comes from the content, not the suffix. `looped` says that the end joins the start."""
    try:
        with path.open("rb") as stream:
            signal, sample_rate, is_lossy = _read_signal(stream)
        if not np.isfinite(signal).all():
            raise InvalidAssetError("The file contains samples that are NaN or infinite.")
        if is_lossy and len(signal) > 2 * _EDGE_FRAME_COUNT:
            _smooth_edges(signal, looped)
        # Floating-point files can exceed full scale by enough to overflow the resampler.
        np.clip(signal, -1, 1, out=signal)
        if sample_rate != SAMPLE_RATE:
            signal = _resample_signal(signal, max(1, round(len(signal) * SAMPLE_RATE / sample_rate)))
        signal *= FULL_SCALE
        np.clip(signal, -FULL_SCALE, FULL_SCALE - 1, out=signal)
        return np.rint(signal, out=signal).astype(np.int16)
    except OSError as error:
        raise InvalidAssetError(f"The file cannot be read: {error.strerror or error}.") from None
    except MemoryError:
        raise InvalidAssetError("There is not enough memory to decode the file.") from None


def _read_signal(stream: BinaryIO) -> tuple[Signal, int, bool]:
    """Return the samples, their rate, and whether the codec is lossy."""
    # Not a `lazy import`: resolving one holds the global import lock, which would block the main thread.
    import soundfile

    try:
        file = soundfile.SoundFile(stream)
    except soundfile.LibsndfileError as error:
        raise InvalidAssetError(
            f"This is not a valid WAV, FLAC, Ogg or MP3 file. {error.error_string}"
        ) from None
    with file:
        if _is_truncated(stream, file.format, file.extra_info):
            raise InvalidAssetError(_TRUNCATED)
        _validate_header(file.channels, file.samplerate, file.frames)
        try:
            # One call, because soundfile seeks after each read, and a seek restarts the MP3 decoder.
            signal = file.read(file.frames, dtype="float32", always_2d=True)
        except soundfile.LibsndfileError:
            raise InvalidAssetError("The audio data is truncated or corrupt. Export it again.") from None
        if len(signal) == 0:
            raise InvalidAssetError(_TRUNCATED)
        return signal, file.samplerate, file.format in _LOSSY_FORMATS


def _validate_header(channel_count: int, sample_rate: int, frame_count: int) -> None:
    if channel_count > 2:
        raise InvalidAssetError(f"The file has {channel_count} channels. Export it as mono or stereo.")
    if not MIN_SAMPLE_RATE <= sample_rate <= MAX_SAMPLE_RATE:
        raise InvalidAssetError(
            f"Sample rate {sample_rate:,} Hz is outside {MIN_SAMPLE_RATE:,} to {MAX_SAMPLE_RATE:,} Hz."
        )
    if frame_count == 0:
        raise InvalidAssetError("The file contains no samples.")
    if frame_count == _UNKNOWN_FRAME_COUNT:
        raise InvalidAssetError("The file is truncated, or its header has no length. Export it again.")
    max_frame_count = min(MAX_SECONDS * sample_rate, MAX_FRAME_COUNT)
    if frame_count > max_frame_count:
        raise InvalidAssetError(
            f"Duration {frame_count / sample_rate:,.1f} s exceeds the limit of"
            f" {max_frame_count // sample_rate} s at {sample_rate:,} Hz."
        )


def _is_truncated(stream: BinaryIO, file_format: str, parser_log: str) -> bool:
    """libsndfile decodes a truncated Ogg or WAV without an error. An MP3 need not declare its length."""
    if file_format == "OGG":
        return not _has_last_ogg_page(stream)
    mismatch = _WAV_DATA_SIZE_MISMATCH.search(parser_log)
    return mismatch is not None and int(mismatch[1]) < _MIN_PLACEHOLDER_DATA_SIZE


def _has_last_ogg_page(stream: BinaryIO) -> bool:
    """Whether the end of `stream` holds a complete page with the end-of-stream flag (RFC 3533)."""
    decoder_position = stream.tell()
    stream.seek(max(0, stream.seek(0, os.SEEK_END) - 2 * _OGG_MAX_PAGE_BYTES))
    tail = stream.read()
    stream.seek(decoder_position)
    for match in _OGG_LAST_PAGE_START.finditer(tail):
        table_start = match.start() + _OGG_HEADER_BYTES
        if table_start <= len(tail):
            body_start = table_start + tail[table_start - 1]
            if body_start + sum(tail[table_start:body_start]) <= len(tail):
                return True
    return False


def _smooth_edges(signal: Signal, looped: bool) -> None:
    """Remove, in place, the step that a lossy codec leaves at each end of `signal`."""
    ramp = np.sin(np.linspace(0, np.pi / 2, _EDGE_FRAME_COUNT, dtype=np.float32))[:, None] ** 2
    signal[:_EDGE_FRAME_COUNT] *= ramp
    if looped:
        # The end reflected about its last sample continues both its value and its slope.
        continuation = 2 * signal[-1] - signal[-2 : -2 - _EDGE_FRAME_COUNT : -1]
        signal[:_EDGE_FRAME_COUNT] += continuation * (1 - ramp)
    else:
        signal[-_EDGE_FRAME_COUNT:] *= ramp[::-1]


def _resample_signal(signal: Signal, frame_count: int) -> Signal:
    # A Fourier transform treats the signal as periodic, so a seamless loop stays seamless.
    result = np.empty((frame_count, signal.shape[1]), np.float32)
    for channel in range(signal.shape[1]):
        spectrum = np.fft.rfft(signal[:, channel])
        result[:, channel] = np.fft.irfft(spectrum, frame_count) * (frame_count / len(signal))
    return result


def _validate_tempo(clip: Clip, beat_count: int) -> None:
    seconds = len(clip) / SAMPLE_RATE
    bpm = beat_count * 60 / seconds
    if not MIN_BPM <= bpm <= MAX_BPM:
        raise InvalidAssetError(
            f"This piece must hold {beat_count // 4} bars of 4/4 at {MIN_BPM} to {MAX_BPM} bpm,"
            f" but its duration of {seconds:.1f} s gives {bpm:.0f} bpm."
        )
