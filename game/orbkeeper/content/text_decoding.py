"""Decodes a file's bytes to text, and normalizes YAML text for the parser."""

import codecs
import math
import re
from dataclasses import dataclass

lazy import charset_normalizer

from orbkeeper.content.diagnostics import ContentParseError, SourceLocation

MAX_BYTES = 5_000_000

# charset_normalizer tries "utf_16" and "utf_32" only if the data starts with their BOM.
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
_WIDE_ENCODINGS = ["utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be"]
_ESCAPED_BYTE = re.compile("[\udc80-\udcff]")
_CONFLICT_MARKER = re.compile(r"^(<{7}|>{7}|={7})(?=\s|$)", re.MULTILINE)
_CONTROL_CHARACTER = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]")
_CODE_FENCE = re.compile(r"^(?:```|~~~)(?=[\w ]*\r?$)", re.MULTILINE)
_UNICODE_SPACE = re.compile("[\u00a0\u2007\u2009\u202f\u3000]")
# Whitespace that is YAML syntax and not part of a value: in an indent, after '-' or ':', and before '#'.
_SYNTAX_SPACE = re.compile(
    r"^[^\S\r\n]*(?:-[^\S\r\n]+)?(?:\w+:[^\S\r\n]+)?|[{,][^\S\r\n]*\w+:[^\S\r\n]+"
    r"|(?<=\S)[^\S\r\n]+#(?=\s)",
    re.MULTILINE,
)
# YAML 1.1 ends a line at these, but text editors and YAML 1.2 do not.
UNICODE_LINE_BREAK = re.compile("[\x85\u2028\u2029]")
_COMMENT = re.compile(r"(?<!\S)#[^\r\n]*")
_TAB_INDENT = re.compile(r"^\t+", re.MULTILINE)


@dataclass(frozen=True)
class DecodedText:
    """`bom + text.encode(codec)` equals the original bytes."""

    text: str
    codec: str = "utf_8"
    bom: bytes = b""


def decode_text(data: bytes) -> DecodedText:
    """Decode UTF-8, UTF-16, UTF-32 or Windows-1252.

    Raise ContentParseError if `data` is corrupt or mixes them.
    """
    matches = charset_normalizer.from_bytes(
        data,
        # Most data of even length is valid UTF-16, so without a BOM that needs its many NUL bytes.
        cp_isolation=_WIDE_ENCODINGS if data.count(0) > len(data) / 4 else _ENCODINGS,
        # With no limit on its score, valid UTF-8 is always a match, whatever its text declares or contains.
        threshold=math.inf,
        preemptive_behaviour=False,
        steps=1,
    )
    match = min(matches, key=lambda candidate: candidate.encoding != "utf_8", default=None)
    # Windows-1252 would garble the UTF-8 sequences in a file that has both.
    if match is None or (match.encoding == "cp1252" and not data.decode("utf-8", "ignore").isascii()):
        raise ContentParseError(
            locate_invalid_utf8(data), "The text's encoding is mixed or damaged here. Save the file as UTF-8."
        )
    codec = match.encoding
    if codec in ("utf_16", "utf_32"):
        codec += "_le" if data.startswith(codecs.BOM_UTF16_LE) else "_be"
    return DecodedText(str(match), codec, "\ufeff".encode(codec) if match.bom else b"")


def locate_invalid_utf8(data: bytes) -> SourceLocation:
    """Return the line and column of the first byte that is not valid UTF-8, or 1:1 if there is none."""
    text = data.decode("utf-8-sig", "surrogateescape")
    invalid_byte = _ESCAPED_BYTE.search(text)
    return SourceLocation.from_index(text, invalid_byte.start()) if invalid_byte else SourceLocation()


def decode_content_file(data: bytes) -> DecodedText:
    """Like `decode_text`, but also raise ContentParseError if `data` exceeds MAX_BYTES."""
    if len(data) > MAX_BYTES:
        raise ContentParseError(SourceLocation(), "This file is over the limit of 5 MB a file.")
    return decode_text(data)


def normalize_yaml_text(text: str) -> str:
    """Repair unambiguous typing mistakes. Every character keeps its line and column."""
    # A substring search is much faster than matching the pattern at every line.
    if any(character * 7 in text for character in "<>=") and (match := _CONFLICT_MARKER.search(text)):
        raise ContentParseError(
            SourceLocation.from_index(text, match.start()),
            "This is a merge-conflict mark. Keep one side of the conflict and delete the marks.",
        )
    if not text.isascii() and UNICODE_LINE_BREAK.search(text) and ("\n" in text or "\r" in text):
        text = _COMMENT.sub(lambda comment: UNICODE_LINE_BREAK.sub(" ", comment[0]), text)
    if match := _CONTROL_CHARACTER.search(text):
        raise ContentParseError(
            SourceLocation.from_index(text, match.start()),
            f"There is an invisible control character (U+{ord(match[0]):04X}) here. "
            "Delete it, or save the file as UTF-8 text.",
        )
    if "```" in text or "~~~" in text:
        text = _CODE_FENCE.sub("###", text)
    if not text.isascii() and _UNICODE_SPACE.search(text):
        text = _SYNTAX_SPACE.sub(lambda match: _UNICODE_SPACE.sub(" ", match[0]), text)
    # If other lines are indented with spaces, a tab's width is ambiguous.
    if "\t" in text and not re.search(r"^ +[^\s#]", text, re.MULTILINE):
        text = _TAB_INDENT.sub(lambda match: " " * len(match[0]), text)
    return text
