"""Conversion between a file and a text box's content, preserving the encoding and line endings."""

import re
from collections import Counter

from orbkeeper_editor.documents.matching import match_equal
from orbkeeper_editor.documents.source import Source

_LINE_END = re.compile(r"(\r\n|\r|\n)")
# A text box cannot hold undecodable bytes or NUL.
_UNDISPLAYABLE = re.compile("[\x00\ud800-\udfff]")


def get_display_text(source: Source) -> str:
    return _UNDISPLAYABLE.sub("\ufffd", _LINE_END.sub("\n", source.text))


def replace_source_text(source: Source, text: str) -> Source:
    """Return `source` with its text replaced. Unchanged lines keep their line endings."""
    lines = _LINE_END.split(text)[::2]
    if "\n".join(lines) == get_display_text(source):
        return source
    old_ends = _LINE_END.split(source.text)[1::2]
    default_ending = Counter(old_ends or ["\n"]).most_common(1)[0][0]
    old_indexes = match_equal(get_display_text(source).split("\n")[:-1], lines[:-1])
    ended = (
        line + (old_ends[old_indexes[index]] if index in old_indexes else default_ending)
        for index, line in enumerate(lines[:-1])
    )
    return Source(source.encode("".join(ended) + lines[-1]), source)
