"""Caches a content directory's validation results, so that start-up parses only the changed files."""

import os
import pickle
import sys
import zlib
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import pydantic
from platformdirs import user_cache_path

from orbkeeper.content.loader import ValidationResults
from orbkeeper.system.files import write_atomically

MAX_CACHED_DIRECTORIES = 8


def _stat_source_files(directory: str) -> Iterator[tuple[str, int, int]]:
    with os.scandir(directory) as entries:
        for entry in entries:
            if entry.name.endswith(".py"):
                yield entry.path, entry.stat().st_mtime_ns, entry.stat().st_size
            elif entry.name not in ("__pycache__", "bundled") and entry.is_dir():
                yield from _stat_source_files(entry.path)


@cache
def compute_code_fingerprint(*package_names: str) -> bytes:
    """Return bytes that change with Python, pydantic, or the mtime or size of a source file of a package."""
    directories = [Path(spec.origin or "").parent for spec in map(find_spec, package_names) if spec]
    files = sorted(file for directory in directories for file in _stat_source_files(str(directory)))
    return ascii((sys.version, pydantic.VERSION, files)).encode()


def _get_cache_path(directory: Path) -> Path:
    # Unpickling can run code, so the file is in the user's cache directory and never with the content.
    return user_cache_path("Orbkeeper", appauthor=False) / "checked" / f"{zlib.crc32(bytes(directory)):08x}"


def _compute_checksum(body: bytes) -> bytes:
    # PyYAML is also fingerprinted by its files, because reading its version would import it.
    return zlib.crc32(body, zlib.crc32(compute_code_fingerprint("orbkeeper", "yaml"))).to_bytes(4)


def load_cache(directory: Path) -> ValidationResults:
    """Return the cached results, or an empty dict if the cache is corrupt or the source code has changed."""
    with suppress(OSError):
        data = _get_cache_path(directory).read_bytes()
        if data[:4] == _compute_checksum(body := data[4:]):
            results: ValidationResults = pickle.loads(body)
            return results
    return {}


def save_cache(directory: Path, results: ValidationResults) -> None:
    """Write the cache for `directory`, and delete the oldest caches beyond MAX_CACHED_DIRECTORIES."""
    # RecursionError: a chain of YAML aliases can exceed pickle's recursion limit.
    with suppress(OSError, RecursionError):
        body = pickle.dumps(results)
        cache_path = _get_cache_path(directory)
        write_atomically(cache_path, _compute_checksum(body) + body, durable=False)
        for old_path in sorted(cache_path.parent.iterdir(), key=lambda path: -path.stat().st_mtime)[
            MAX_CACHED_DIRECTORIES:
        ]:
            old_path.unlink()
