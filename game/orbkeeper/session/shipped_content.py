"""Detects edits to the game's own content, by comparing its values with stored fingerprints."""

import hashlib
import json
from decimal import Decimal
from functools import cache
from pathlib import Path

from orbkeeper.content.directories import GAME_CONTENT
from orbkeeper.content.scalars import EXACT_CONTEXT
from orbkeeper.content.schema import FileSchema
from orbkeeper.content.snapshot import ContentSnapshot

# Written by scripts/fingerprint_content.py. It is inside the package, so a wheel carries it too.
FINGERPRINTS_PATH = Path(__file__).with_name("shipped_content.json")


def compute_fingerprints(snapshot: ContentSnapshot) -> dict[str, str]:
    """Return a hash of each file's parsed values, by the file's stem or by the round's number."""
    specs = {stem: root_file.spec for stem, root_file in snapshot.root_files.items()}
    for number, file in enumerate(snapshot.compiled_files, 1):
        specs[f"{type(file.spec).__name__.lower()} {number:02}"] = file.spec
    return {name: _hash_spec(spec) for name, spec in sorted(specs.items()) if spec}


def is_edited_shipped_content(content_directory: Path, snapshot: ContentSnapshot) -> bool:
    return content_directory == GAME_CONTENT and compute_fingerprints(snapshot) != load_fingerprints()


@cache
def load_fingerprints() -> dict[str, str]:
    return dict(json.loads(FINGERPRINTS_PATH.read_bytes()))


def _hash_spec(spec: FileSchema) -> str:
    # Defaults are excluded, so that a new optional key in a model changes no fingerprint.
    values = spec.model_dump(by_alias=True, exclude_defaults=True)
    text = json.dumps(values, sort_keys=True, default=_format_decimal)
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def _format_decimal(value: Decimal) -> str:
    """Return the same text for equal values, such as 2, 2.0 and 2e0."""
    return str(EXACT_CONTEXT.normalize(value))
