"""Rebuild the image, sound and model files in assets/ from assets/source.

A source module defines `generate_pictures()`, `generate_sounds()` or `generate_models()`.
Each yields (name, data) pairs.
With arguments, only the modules whose names contain one of them are run.
A file whose decoded content would not change is not rewritten.
"""

import importlib
import io
import pkgutil
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from types import ModuleType
from typing import Any

import numpy as np
import soundfile
from numpy.typing import NDArray
from PIL import Image

from orbkeeper.audio.catalog import LOOPING_EFFECTS

ASSETS = Path(__file__).resolve().parent.parent / "assets"
SAMPLE_RATE = 44_100
# Up to this duration FLAC is about as small as Vorbis, whose headers take 4 kB, and keeps attacks exact.
MAX_LOSSLESS_SECONDS = 0.5
# libsndfile's scale, on which 0.5 is Vorbis quality 5.
VORBIS_COMPRESSION_LEVEL = 0.5
FLAC_COMPRESSION_LEVEL = 1.0


def import_source_modules(name_filters: list[str]) -> Iterator[ModuleType]:
    sys.path.insert(0, str(ASSETS))
    for module in pkgutil.walk_packages([str(ASSETS / "source")], "source."):
        if not name_filters or any(name_filter in module.name for name_filter in name_filters):
            yield importlib.import_module(module.name)


def write_if_changed(path: Path, data: bytes, decode: Callable[[bytes], object] = bytes) -> None:
    """Write `data` unless `path` decodes to the same value.

    Bytes cannot be compared: each Ogg stream has a random serial number, and zlib builds differ.
    """
    with suppress(OSError, soundfile.SoundFileError):
        if decode(path.read_bytes()) == decode(data):
            return
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
    print(path)


def decode_pixels(data: bytes) -> tuple[tuple[int, int], bytes]:
    with Image.open(io.BytesIO(data)) as image:
        return image.size, image.tobytes()


def decode_samples(data: bytes) -> bytes:
    return bytes(soundfile.read(io.BytesIO(data))[0].tobytes())


def write_image(name: str, pixels: NDArray[np.uint8]) -> None:
    encoded = io.BytesIO()
    Image.fromarray(pixels).save(encoded, "PNG", optimize=True)
    write_if_changed(ASSETS / "sprites" / f"{name}.png", encoded.getvalue(), decode_pixels)


def encode_sound(samples: NDArray[np.int16], file_format: str, compression_level: float) -> bytes:
    encoded = io.BytesIO()
    channel_count = 1 if samples.ndim == 1 else samples.shape[1]
    with soundfile.SoundFile(
        encoded, "w", SAMPLE_RATE, channel_count, format=file_format, compression_level=compression_level
    ) as encoder:
        # libvorbis allocates its first block on the stack, which a whole piece of music overflows.
        for start in range(0, len(samples), SAMPLE_RATE):
            encoder.write(samples[start : start + SAMPLE_RATE])
    return encoded.getvalue()


def write_sound(name: str, signal: NDArray[np.float64]) -> None:
    samples = (signal * 32767).round().astype(np.int16)
    flac_path = ASSETS / "sounds" / f"{name}.flac"
    ogg_path = flac_path.with_suffix(".ogg")
    if len(samples) <= MAX_LOSSLESS_SECONDS * SAMPLE_RATE or name.removeprefix("effects/") in LOOPING_EFFECTS:
        write_if_changed(flac_path, encode_sound(samples, "FLAC", FLAC_COMPRESSION_LEVEL), decode_samples)
        ogg_path.unlink(missing_ok=True)
    else:
        write_if_changed(ogg_path, encode_sound(samples, "OGG", VORBIS_COMPRESSION_LEVEL), decode_samples)
        flac_path.unlink(missing_ok=True)


def write_model(name: str, parts: dict[str, Any]) -> None:
    # Importable only once `import_source_modules` has set the path.
    from source.models.export import LIBRARY, format_mtl, format_obj

    write_if_changed(ASSETS / "models" / f"{name}.obj", format_obj(parts, name.count("/")).encode())
    write_if_changed(ASSETS / "models" / LIBRARY, format_mtl().encode())


def main() -> None:
    for module in import_source_modules(sys.argv[1:]):
        for name, pixels in getattr(module, "generate_pictures", tuple)():
            write_image(name, pixels)
        for name, signal in getattr(module, "generate_sounds", tuple)():
            write_sound(name, signal)
        for name, parts in getattr(module, "generate_models", tuple)():
            write_model(name, parts)


if __name__ == "__main__":
    main()
