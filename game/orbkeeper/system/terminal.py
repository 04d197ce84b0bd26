"""Prints users' text so that a terminal shows it and does not act on it."""

import re

import click

# Control characters but tab and line feed, and those that override the direction of text.
_TERMINAL_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def escape_for_terminal(text: str) -> str:
    """Replace each character that a terminal would act on with its Python escape sequence."""
    return _TERMINAL_CONTROL.sub(lambda match: ascii(match[0])[1:-1], text)


def print_text(text: str, to_stderr: bool = False) -> None:
    click.echo(escape_for_terminal(text), err=to_stderr)
