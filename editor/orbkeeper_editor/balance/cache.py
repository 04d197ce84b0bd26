"""A disk cache of bot and proof results, keyed by their content inputs and a digest of the code."""

import hashlib
import json
import platform
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib.metadata import version
from typing import Any

from platformdirs import user_cache_path
from pydantic import TypeAdapter

from orbkeeper.content.cache import compute_code_fingerprint
from orbkeeper.system.files import write_atomically
from orbkeeper_editor.documents import disk

# Above this size, the least recently used results are evicted.
MAX_CACHE_BYTES = 50_000_000


@cache
def compute_code_digest() -> str:
    """Return a digest of everything besides content that a result can depend on."""
    fingerprint = compute_code_fingerprint("orbkeeper", "orbkeeper_editor")
    libraries = ascii((platform.machine(), version("pymunk"), version("numpy"))).encode()
    return hashlib.sha256(fingerprint + libraries).hexdigest()


@cache
def _get_adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


class Cache:
    """A result that is corrupt, or cannot be read or written, is recomputed."""

    def __init__(self) -> None:
        self.directory = user_cache_path("Orbkeeper", appauthor=False) / "balance"
        self._memory_cache: dict[str, Any] = {}

    def get_or_compute[T](self, kind: type[T], inputs: object, work: Callable[[], T]) -> T:
        """Return the cached result of `work`.

        `inputs` is all the content that it reads, and its repr is the key.
        """
        key = hashlib.sha256(ascii((compute_code_digest(), kind.__name__, inputs)).encode()).hexdigest()
        if key not in self._memory_cache:
            value = self._read(key, kind)
            if value is None:
                value = work()
                self._write(key, kind, value)
            self._memory_cache[key] = value
        result: T = self._memory_cache[key]
        return result

    def _read(self, key: str, kind: type) -> Any:
        with suppress(OSError, ValueError):
            checksum, _, body = (disk.read_file(self.directory / key) or b"").partition(b"\n")
            if checksum == _compute_checksum(key, body):
                with suppress(OSError):
                    (self.directory / key).touch()
                return _get_adapter(kind).validate_python(json.loads(body))
        return None

    def _write(self, key: str, kind: type, result: object) -> None:
        body = json.dumps(_get_adapter(kind).dump_python(result), default=str).encode()
        with suppress(OSError):
            write_atomically(self.directory / key, _compute_checksum(key, body) + b"\n" + body, durable=False)

    def trim(self) -> None:
        with suppress(OSError):
            files = {file_path: file_path.stat() for file_path in self.directory.iterdir()}
            total_bytes = 0
            for file_path in sorted(files, key=lambda file_path: -files[file_path].st_mtime):
                total_bytes += files[file_path].st_size
                if total_bytes > MAX_CACHE_BYTES:
                    file_path.unlink()


def _compute_checksum(key: str, body: bytes) -> bytes:
    return hashlib.sha256(key.encode() + body).hexdigest().encode()
