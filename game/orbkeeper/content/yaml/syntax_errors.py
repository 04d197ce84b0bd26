"""Translates YAML parser errors to messages for designers."""

import re

import yaml

from orbkeeper.content.diagnostics import ContentParseError, SourceLocation
from orbkeeper.content.text_decoding import UNICODE_LINE_BREAK

_TAB_MESSAGE = "This line is indented with a tab. Indent with spaces."
_LINE_END = re.compile(r"\r\n|\r|\n")
# Typing mistakes that are detectable within one line, most specific first.
_TYPO_PATTERNS = (
    (r"^ *(\t)", _TAB_MESSAGE),
    (r"([\u00a0\u2007\u2009\u202f\u3000])", "There is a no-break space here. Type an ordinary space."),
    (r"(?:^|[{,])[ -]*[a-z_]+(:)[^\s]", "Put a space after this colon."),
    (r"^ *(-)[^\s\d-]", "Put a space after the dash that starts a list item."),
    (r"^ *([\u2013\u2014\u2022])", "A list item starts with a plain dash (-), not this mark."),
    (r"^ *[a-z_]+ *(=)", "Write a colon and a space between a key and its value, not '='."),
    (r"^[ -]*\w+: +[^'\"{\[#][^#{]*(:)(?: |$)", "Text with a colon in it needs quotes round it."),
    (r"^[ -]*\w+: +([@`%*|>])\S", "Text that starts with this mark needs quotes round it."),
)
_ERROR_TRANSLATIONS = (
    ("expected ',' or '}'", "The { here is not closed, or a comma is missing between its values."),
    ("expected ',' or ']'", "The [ here is not closed, or a comma is missing between its values."),
    # The parser looks ahead, so it can reach its own higher limit before MAX_DEPTH is checked.
    ("nesting depth", "This is over the limit of 32 levels of nesting."),
    ("unknown escape", "A backslash in double quotes must be doubled. Or use single quotes."),
    ("quoted scalar", "The quote that opens here is not closed."),
    ("expected ':'", "This line needs a key, a colon and a space, as in 'name: Crossfire'."),
)
_INDENT_MESSAGE = "This does not line up with the lines above. Check its indent, colons, quotes and brackets."


def translate_yaml_error(error: yaml.MarkedYAMLError, text: str) -> ContentParseError:
    for mark in filter(None, (error.problem_mark, error.context_mark)):
        line_start = max(text.rfind(line_end, 0, mark.index) for line_end in "\r\n") + 1
        if match := UNICODE_LINE_BREAK.search(text, line_start, mark.index):
            return ContentParseError(
                SourceLocation.from_index(text, match.start()),
                f"There is an invisible line separator (U+{ord(match[0]):04X}) here. "
                "Replace it with a space or an ordinary line break.",
            )
    problem_location = _get_location(error.problem_mark or error.context_mark)
    context_location = _get_location(error.context_mark or error.problem_mark)
    parser_message = f"{error.context} {error.problem}"
    cause = next((message for substring, message in _ERROR_TRANSLATIONS if substring in parser_message), None)
    lines = _LINE_END.split(text)
    # A line with no key continues on the next, so the parser often reports the error one line late.
    candidate_lines = (
        [context_location.line, problem_location.line]
        if cause
        else [problem_location.line, problem_location.line - 1]
    )
    for line_number in (n for n in candidate_lines if 1 <= n <= len(lines)):
        line = lines[line_number - 1][:1000].split(" #")[0]
        for pattern, message in _TYPO_PATTERNS:
            if match := re.search(pattern, line):
                return ContentParseError(SourceLocation(line_number, match.start(1) + 1), message)
    if cause:
        return ContentParseError(context_location, cause)
    if "block" in parser_message or "not allowed" in parser_message:
        return ContentParseError(problem_location, _INDENT_MESSAGE)
    return ContentParseError(problem_location, f"This cannot be read as YAML: {error.problem}.")


def attribute_error_to_tabs(error: ContentParseError, source_text: str) -> ContentParseError:
    """Report an indentation error on a tab-indented line as a tab error.

    A tab is parsed as one space, which can misalign a list item.
    """
    line = error.location.line
    if str(error) == _INDENT_MESSAGE and "".join(_LINE_END.split(source_text)[line - 1 : line]).startswith(
        "\t"
    ):
        return ContentParseError(SourceLocation(line, 1), _TAB_MESSAGE)
    return error


def _get_location(mark: yaml.Mark | None) -> SourceLocation:
    return SourceLocation(mark.line + 1, mark.column + 1) if mark else SourceLocation()
