"""Formats a string as a YAML scalar."""

import re
import textwrap

_NEEDS_QUOTES = re.compile(r"""^[ ,\[\]{}#&*!|>'"%@`]|^[-?:](?: |$)|^(?:---|\.\.\.|<<$)|: | #|[ :]$""")
_NEEDS_QUOTES_IN_FLOW = re.compile(r"[,\[\]{}?]|^:")
_ESCAPES = {"\n": "\\n", "\t": "\\t", "\r": "\\r", '"': '\\"', "\\": "\\\\"}


def format_inline_scalar(text: str, style: str, codec: str, *, in_flow: bool) -> str:
    """Return `text` on one line, in the quote style `style`, or unquoted where YAML allows."""
    if style != '"' and _is_printable(text, codec):
        if style == "'":
            return "'" + text.replace("'", "''") + "'"
        if text and not _NEEDS_QUOTES.search(text) and not (in_flow and _NEEDS_QUOTES_IN_FLOW.search(text)):
            return text
    return '"' + "".join(_escape_character(letter, codec) for letter in text) + '"'


def format_block_scalar(text: str, old: str, codec: str) -> str | None:
    """Return `text` as a block scalar in the style of `old`, or None if that style cannot represent it."""
    header, *old_lines = re.split(r"\r\n|\r|\n", old)
    body = text.removesuffix("\n")
    lines = body.split("\n")
    filled = [line for line in old_lines if line.strip()]
    if not (filled and lines[0] and lines[-1]):
        return None
    if any(line != line.strip() or not _is_printable(line, codec) for line in lines):
        return None
    indent = min((line[: len(line) - len(line.lstrip())] for line in filled), key=len)
    if header[0] == ">":
        width = max(len(line) - len(indent) for line in filled) if len(filled) > 1 else len(body)
        lines = [part for line in lines for part in (*_wrap_line(line, width), "")][:-1]
    newline: str = re.findall(r"\r\n|\r|\n", old)[0]
    header = header[0] + ("-" if body == text else "") + header[1:].lstrip("+-0123456789")
    return newline.join([header, *(line and indent + line for line in lines)])


def _wrap_line(line: str, width: int) -> list[str]:
    # A fold reads as exactly one space.
    if "  " in line:
        return [line]
    return textwrap.wrap(line, width, break_long_words=False, break_on_hyphens=False)


def _is_printable(text: str, codec: str) -> bool:
    return text.isprintable() and text.encode(codec, "replace").decode(codec) == text


def _escape_character(character: str, codec: str) -> str:
    if character in _ESCAPES:
        return _ESCAPES[character]
    if _is_printable(character, codec):
        return character
    return f"\\u{ord(character):04X}" if ord(character) <= 0xFFFF else f"\\U{ord(character):08X}"
