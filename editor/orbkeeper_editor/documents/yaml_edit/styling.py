"""Formats new values in the style of a neighboring node."""

import re
from typing import Any

from orbkeeper.content.yaml.nodes import Mapping, Node, Scalar, Sequence
from orbkeeper_editor.documents.yaml_edit import quoting
from orbkeeper_editor.documents.yaml_edit.gaps import strip_comments
from orbkeeper_editor.documents.yaml_edit.layout import compute_layout, get_indent_at, is_block


class ValueFormatter:
    def __init__(self, text: str, codec: str) -> None:
        self._text = text
        self._codec = codec
        # The game reads tabs as indents only in a file where no line is indented with spaces.
        tabbed = (
            "\t" in text and re.search(r"^\t+[^\s#]", text, re.M) and not re.search(r"^ +[^\s#]", text, re.M)
        )
        self._step = "\t" if tabbed else "  "
        self._spacings: dict[int, tuple[str, str, str]] = {}

    def format_key(self, name: str, template: Node | None) -> str:
        style = (
            template.source_keys[0].style if isinstance(template, Mapping) and template.source_keys else ""
        )
        return quoting.format_inline_scalar(name, style, self._codec, in_flow=True) + ":"

    def format_inline(self, value: Any, template: Node | None, *, in_flow: bool) -> str:
        if isinstance(value, dict):
            opening, separator, closing = self._get_spacing(
                template if isinstance(template, Mapping) else None
            )
            pairs = (
                f"{self.format_key(key, template)} "
                f"{self.format_inline(child, get_child_template(template, key), in_flow=True)}"
                for key, child in value.items()
            )
            return "{" + opening + separator.join(pairs) + closing + "}" if value else "{}"
        if isinstance(value, list):
            opening, separator, closing = self._get_spacing(
                template if isinstance(template, Sequence) else None
            )
            items = (
                self.format_inline(child, get_child_template(template, 0), in_flow=True) for child in value
            )
            return "[" + opening + separator.join(items) + closing + "]" if value else "[]"
        if value is None:
            return ""
        style = template.style if isinstance(template, Scalar) else ""
        return quoting.format_inline_scalar(value, style, self._codec, in_flow=in_flow)

    def format_after_key(self, value: Any, template: Node | None, indent: str, newline: str) -> str:
        """Return the text after the colon of a block key at `indent`."""
        if not _needs_block_style(value, template):
            return " " + self.format_inline(value, template, in_flow=False)
        deeper = indent + ("  " if " " in indent else self._step)
        return newline + deeper + self._format_block(value, template, deeper, newline)

    def format_after_dash(self, value: Any, template: Node | None, indent: str, newline: str) -> str:
        if not _needs_block_style(value, template):
            return " " + self.format_inline(value, template, in_flow=False)
        # Preserve a style with several spaces after the dash.
        width = (
            len(get_indent_at(self._text, template.start)) - len(indent)
            if template and not template.anchor
            else 2
        )
        pad = " " * (width - 1 if 2 <= width <= 8 else 1)
        return pad + self._format_block(value, template, f"{indent} {pad}", newline)

    def _format_block(self, value: Any, template: Node | None, indent: str, newline: str) -> str:
        if isinstance(value, dict):
            lines = [
                self.format_key(key, template)
                + self.format_after_key(child, get_child_template(template, key), indent, newline)
                for key, child in value.items()
            ]
        else:
            lines = [
                "-" + self.format_after_dash(child, get_child_template(template, 0), indent, newline)
                for child in value
            ]
        return (newline + indent).join(lines)

    def _get_spacing(self, template: Node | None) -> tuple[str, str, str]:
        """Return the spacing of `template` after its opening bracket, between entries, and before its closing
        bracket.
        """
        if template is None or not template.style or template.original:
            return "", ", ", ""
        if template.start not in self._spacings:
            layout = compute_layout(self._text, template, template.start)
            ends = (
                (strip_comments(layout.gaps[0]), strip_comments(layout.gaps[-1]))
                if layout.entries
                else ("", "")
            )
            self._spacings[template.start] = (ends[0], layout.build_separator(1, flow=True), ends[1])
        return self._spacings[template.start]


def get_child_template(template: Node | None, step: str | int) -> Node | None:
    if isinstance(template, Mapping) and isinstance(step, str):
        return template.values.get(step)
    return template.items[0] if isinstance(template, Sequence) and template.items and step == 0 else None


def contains_rows(value: Any) -> bool:
    return isinstance(value, list) and any(isinstance(item, dict) for item in value)


def _needs_block_style(value: Any, template: Node | None) -> bool:
    if not value or not isinstance(value, dict | list):
        return False
    if isinstance(template, Mapping if isinstance(value, dict) else Sequence) and is_block(template):
        return True
    return contains_rows(value) or (isinstance(value, dict) and any(map(contains_rows, value.values())))
