"""Restores the comments of an item that was moved from one list to another."""

import re
from collections import Counter

import yaml

from orbkeeper_editor.documents.yaml_edit.gaps import NEWLINE

_COMMENT = re.compile(r"#[^\r\n]*")


def list_comments(text: str) -> list[str]:
    """Return the comments of the valid YAML `text`, in order. They are what lies between its tokens."""
    comments = []
    position = 0
    for token in yaml.scan(text, yaml.CSafeLoader):
        assert token.start_mark and token.end_mark
        comments += _COMMENT.findall(text, position, token.start_mark.index)
        position = max(position, token.end_mark.index)
    return comments


def restore_comments(old_text: str, new_text: str, line_number: int) -> str:
    """Return `new_text` with the comments that only `old_text` has, above its line `line_number` (from 1)."""
    missing = Counter(list_comments(old_text)) - Counter(list_comments(new_text))
    line_ends = list(NEWLINE.finditer(new_text))
    if not missing or not line_ends:
        return new_text
    start = line_ends[line_number - 2].end() if line_number > 1 else 0
    indent = " " * (len(new_text[start:]) - len(new_text[start:].lstrip(" ")))
    lines = "".join(indent + comment + line_ends[0][0] for comment in missing.elements())
    return new_text[:start] + lines + new_text[start:]
