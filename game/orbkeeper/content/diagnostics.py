"""Diagnostics, source locations and content exceptions."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple

Severity = Literal["error", "warning"]
# The keys and list indexes from the root of a file to one value.
KeyPath = tuple[str | int, ...]


class SourceLocation(NamedTuple):
    """A 1-based line and column."""

    line: int = 1
    column: int = 1

    @classmethod
    def from_index(cls, text: str, index: int) -> SourceLocation:
        prefix = text[:index].replace("\r\n", "\n").replace("\r", "\n")
        return cls(prefix.count("\n") + 1, len(prefix) - prefix.rfind("\n"))


@dataclass(frozen=True)
class Diagnostic:
    path: Path
    location: SourceLocation
    message: str
    severity: Severity = "error"

    @property
    def is_error(self) -> bool:
        return self.severity == "error"

    def __str__(self) -> str:
        return f"{self.path}:{self.location.line}:{self.location.column}: {self.message}"


@dataclass(frozen=True)
class Finding:
    """A design warning about the value at a key path. A ParseResult maps the path to a source location."""

    path: KeyPath
    message: str


class ContentParseError(Exception):
    """An error that stops the parsing of a file."""

    def __init__(self, location: SourceLocation, message: str) -> None:
        super().__init__(message)
        self.location = location


class InvalidAssetError(ContentParseError):
    """An image or a sound that the game cannot use. It has no line, so `location` is the default."""

    def __init__(self, message: str) -> None:
        super().__init__(SourceLocation(), message)


class ContentValidationError(ValueError):
    """Raised by a model whose values are inconsistent. `path` leads from the model to the invalid value."""

    def __init__(self, path: KeyPath, message: str) -> None:
        super().__init__(message)
        self.path = path


def quote_for_message(text: str) -> str:
    """Quote `text`, truncate it to 40 characters, and escape its unprintable characters."""
    truncated = text if len(text) <= 40 else text[:37] + "..."
    return (
        "'"
        + "".join(character if character.isprintable() else repr(character)[1:-1] for character in truncated)
        + "'"
    )
