"""Reads and validates the JSON files that the game writes."""

import json
from pathlib import Path

from pydantic import BaseModel, ConfigDict, ValidationError

from orbkeeper.simulation.replay import format_first_error
from orbkeeper.system.files import find_unused_path
from orbkeeper.system.retry import retry_on_permission_error


class StoredModel(BaseModel):
    # Unknown keys are written back unchanged.
    model_config = ConfigDict(extra="allow", allow_inf_nan=False, defer_build=True)

    def to_bytes(self) -> bytes:
        return json.dumps(self.model_dump(mode="json"), indent=1).encode()


class CorruptFileError(Exception):
    """The file is corrupt. The message describes the error."""


class UnsupportedVersionError(Exception):
    """The file is from a later version, and must not be modified."""


def read_stored[S: StoredModel](path: Path, model: type[S], version: int) -> S:
    return parse_stored(path.read_bytes(), model, version)


def parse_stored[S: StoredModel](text: bytes, model: type[S], version: int) -> S:
    """Raise CorruptFileError if `text` is invalid, or UnsupportedVersionError if its format exceeds
    `version`.
    """
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        raise CorruptFileError(f"line {error.lineno}, column {error.colno}: {error.msg}") from None
    except ValueError, RecursionError:
        raise CorruptFileError("it is not JSON text") from None
    if not isinstance(data, dict) or not isinstance(data.get("format"), int):
        raise CorruptFileError("it has no format number")
    if data["format"] > version:
        raise UnsupportedVersionError
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise CorruptFileError(format_first_error(error)) from None


def quarantine_file(path: Path) -> Path:
    """Rename `path` to an unused name with "-damaged" appended, and return the new path."""
    return retry_on_permission_error(path.rename, find_unused_path(path.with_stem(f"{path.stem}-damaged")))
