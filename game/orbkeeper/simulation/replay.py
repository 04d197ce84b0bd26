"""The replay file, which is the same for every mode."""

import json
import platform
import sys
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

FORMAT = 1
MAX_BYTES = 50_000_000
MAX_RELOADS = 5_000
# More ticks than a file of MAX_BYTES can hold checksums for.
MAX_TICKS = 10**10
# The interval between recorded state checksums.
CHECKSUM_INTERVAL_TICKS = 60

Outcome = Literal["won", "lost"]


class InvalidReplayError(Exception):
    """A replay that cannot be played. The message says why."""


class Result(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)

    outcome: Outcome
    hits: int = Field(ge=0, le=MAX_TICKS)
    ticks: int = Field(ge=0, le=MAX_TICKS)


class Replay(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True, allow_inf_nan=False)

    format: int = FORMAT
    mode: str
    rules_version: int
    platform: str = Field(default_factory=lambda: f"{sys.platform}-{platform.machine()}")
    title: str
    content: dict[str, Any]
    # Content reloaded during the run, with the last tick played before it.
    reloads: list[tuple[int, dict[str, Any]]] = []
    loadout: dict[str, Any] = {}
    seed: int = 0
    start: dict[str, int] = {}
    # The tick on which the input changed, and the mode's input record from then on.
    inputs: list[tuple[int, list[float | None]]]
    checksums: list[int]
    result: Result

    def to_bytes(self) -> bytes:
        return json.dumps(self.model_dump(), separators=(",", ":")).encode()

    def list_contents(self) -> list[dict[str, Any]]:
        """Return `content`, then each reload's content. Raise InvalidReplayError above MAX_RELOADS."""
        if len(self.reloads) > MAX_RELOADS:
            raise InvalidReplayError(
                f"Its {len(self.reloads):,} reloads exceed the limit of {MAX_RELOADS:,}."
            )
        return [self.content, *(content for _, content in self.reloads)]

    def format_divergence(self) -> str:
        """Return the message for a playback that diverges from the recording."""
        return (
            f"This replay goes differently here. As recorded (rules {self.rules_version}, {self.platform}), "
            f"it was {self.result.outcome} with {format_hit_count(self.result.hits)}."
        )


def format_hit_count(hits: int) -> str:
    return {0: "no hits", 1: "1 hit"}.get(hits, f"{hits} hits")


def _check_size(byte_count: int) -> None:
    if byte_count > MAX_BYTES:
        raise InvalidReplayError("It is over the limit of 50 MB a replay.")


def serialize_replay(replay: Replay) -> bytes:
    """Return the file's bytes. Raise InvalidReplayError if `load_replay` would reject their size."""
    data = replay.to_bytes()
    _check_size(len(data))
    return data


def load_replay(path: Path) -> Replay:
    """Raise InvalidReplayError if `path` is unreadable, too large, corrupt or in a newer format."""
    try:
        _check_size(path.stat().st_size)
        data = json.loads(path.read_bytes())
    except OSError as error:
        raise InvalidReplayError(f"It cannot be read: {error.strerror}.") from None
    except json.JSONDecodeError as error:
        raise InvalidReplayError(
            f"It is damaged or not a replay (line {error.lineno}, column {error.colno})."
        ) from None
    except ValueError, RecursionError:
        raise InvalidReplayError("It is damaged or not a replay.") from None
    if isinstance(data, dict) and isinstance(data.get("format"), int) and data["format"] > FORMAT:
        raise InvalidReplayError(f"It has format {data['format']}, from a newer Orbkeeper.")
    try:
        return Replay.model_validate(data)
    except ValidationError as error:
        raise InvalidReplayError(f"It is damaged or not a replay ({format_first_error(error)}).") from None


def format_first_error(error: ValidationError) -> str:
    detail = error.errors()[0]
    return f"{'.'.join(map(str, detail['loc'])) or 'the file'}: {detail['msg']}"
