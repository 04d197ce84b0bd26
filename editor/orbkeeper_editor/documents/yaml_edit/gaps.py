"""The text between the entries of a sequence or mapping: commas, line endings, indentation and
comment lines.
"""

import re

NEWLINE = re.compile(r"\r\n|\r|\n")
_COMMENT_OR_COMMA = re.compile(r"#[^\r\n]*|,")


def has_newline(gap: str) -> bool:
    return "\n" in gap or "\r" in gap


def get_last_line(text: str) -> str:
    return text[max(text.rfind("\n"), text.rfind("\r")) + 1 :]


def strip_comments(gap: str) -> str:
    """Return `gap` without its comments and blank lines."""
    gap = re.sub(r"[^\S\r\n]*#[^\r\n]*", "", gap)
    return re.sub(r"(?:(?:\r\n|\r|\n)[^\S\r\n]*(?=[\r\n]))+", "", gap)


def join_gaps(before: str, after: str, *, is_first: bool, is_last: bool) -> str:
    """Return the gap that remains when the entry between `before` and `after` is removed.

    Comment lines are preserved.
    """
    if not has_newline(before) and "#" not in after and not is_last:
        # Either the entry ended a line with several entries, or the next entry takes its position.
        return after if has_newline(after) and not is_first else before
    if not has_newline(after) and "#" not in before:
        return before if not is_last else _remove_comma(after) if is_first else after
    # One comma is removed with the entry, preferably the one on its line.
    if "," in get_last_line(before) or _remove_comma(after) == after:
        before = _remove_comma(before)
    else:
        after = _remove_comma(after)
    above, below = before.removesuffix(get_last_line(before)), NEWLINE.split(after, maxsplit=1)
    if len(below) == 1 or (not above and is_first and not is_last):
        return before + after.lstrip()
    if not above or below[0].strip():
        return before + after
    # Blank lines that only separated the entry are removed with it.
    if re.search(r"(?:\r\n|\r(?!\n)|\n){2}\Z", above) or (is_first and "#" not in after):
        return above + below[1].lstrip("\r\n")
    return above + below[1]


def join_final_gaps(before: str, after: str) -> str:
    """Return what remains when a block's last entry is removed: the comments above it, without the line
    ending.
    """
    return (before.rstrip() if "#" in before else "") + after


def restore_comment(gap: str, comment: str, line_break: str) -> str:
    """Return the gap after a flow entry, with that entry's `comment` restored at the end of its line."""
    if not comment:
        return gap
    if match := NEWLINE.search(gap):
        return gap[: match.start()] + comment + gap[match.start() :]
    return gap.rstrip() + comment + line_break


def _remove_comma(gap: str) -> str:
    comma = next((match for match in _COMMENT_OR_COMMA.finditer(gap) if match[0] == ","), None)
    return gap[: comma.start()] + gap[comma.end() :] if comma else gap
