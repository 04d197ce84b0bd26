"""Textual variants of a valid content file, each with its expected result."""

import codecs
import re
from collections.abc import Callable, Iterator
from decimal import Decimal
from typing import NamedTuple

from orbkeeper.content.diagnostics import KeyPath
from orbkeeper.content.schema import ContentModel
from orbkeeper.content.yaml.composer import parse_yaml
from orbkeeper.content.yaml.nodes import Mapping, Node, Scalar, Sequence
from orbkeeper_editor.documents.fields import FormField, list_fields


class TextVariant(NamedTuple):
    name: str
    data: bytes
    # What the error must say, and on which line. With no cause, it must read as the clean file does.
    cause: str = ""
    line: int = 0
    # Whether the clean file's reading will do too.
    either: bool = False
    # The one value that differs from the clean file's.
    change: tuple[KeyPath, str] | None = None


def _mix_line_endings(text: str) -> str:
    return "".join(line + ("\r\n", "\n", "\r")[n % 3] for n, line in enumerate(text.splitlines()))


def _with_anchors(text: str) -> str:
    """Each number that comes again is an alias, and the format is merged in."""
    seen: set[str] = set()

    def replace_with_alias(matches: re.Match[str]) -> str:
        typed = f"*n{matches[0]}" if matches[0] in seen else f"&n{matches[0]} {matches[0]}"
        seen.add(matches[0])
        return typed

    return re.sub(
        r"(?<=\w: )\d+(?=, |}|\n)", replace_with_alias, text.replace("format: 1", "<<: {format: 1}")
    )


EQUIVALENT_FORMS: dict[str, Callable[[str], str | bytes]] = {
    "a BOM": lambda text: codecs.BOM_UTF8 + text.encode(),
    "UTF-16": lambda text: codecs.BOM_UTF16_LE + text.replace("\n", "\r\n").encode("utf-16-le"),
    "UTF-16, big end first": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "Windows-1252": lambda text: f"# Café\n{text}".encode("cp1252", "replace"),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "mixed line ends": _mix_line_endings,
    "%YAML": lambda text: f"%YAML 1.2\n---\n{text}",
    "--- and ...": lambda text: f"---\n{text}...\n",
    "no final newline": str.rstrip,
    "a code fence": lambda text: f"```yaml\n{text}```\n",
    "no-break indents": lambda text: re.sub(r"(?m)^ +", lambda found: "\xa0" * len(found[0]), text),
    "no-break spaces after colons": lambda text: re.sub(r"(?<=[a-z]:) ", "\xa0", text),
    "tight colons in braces": lambda text: re.sub(r"([{,] ?[a-z_]+:) (?=\d)", r"\1", text),
    "anchors and a merge key": _with_anchors,
}


def to_bytes(typed: str | bytes) -> bytes:
    return typed if isinstance(typed, bytes) else typed.encode()


def generate_file_variants(text: str) -> Iterator[TextVariant]:
    yield from (TextVariant(name, to_bytes(retype(text))) for name, retype in EQUIVALENT_FORMS.items())
    end = text.count("\n") + 1
    tabs = re.sub(r"(?m)^(?:  )+", lambda matches: "\t" * (len(matches[0]) // 2), text)
    yield TextVariant("tab indents", tabs.encode(), "tab", either=True)
    yield TextVariant(
        "no-break spaces throughout", text.replace(" ", "\xa0").encode(), "no-break", either=True
    )
    for name, typed, cause, line in (
        ("an empty file", "", "empty", 1),
        ("a second document", f"{text}---\n{text}", "second document", end),
        ("conflict marks", f"{text}<<<<<<< HEAD\n=======\n>>>>>>> main\n", "merge-conflict", end),
        ("a newer format", text.replace("format: 1", "format: 2"), "newer", 1),
        ("an alias of nothing", f"{text}was: *gone\n", "needs an anchor", end),
        ("a cycle of aliases", f"{text}was: &loop [*loop]\n", "cycle", end),
    ):
        yield TextVariant(name, typed.encode(), cause, line)


def _list_fields(
    node: Node, model: type[ContentModel], path: KeyPath
) -> Iterator[tuple[KeyPath, FormField, Node]]:
    assert isinstance(node, Mapping)
    for field in list_fields(model):
        if value := node.values.get(field.key):
            yield (*path, field.key), field, value
            if field.model and isinstance(value, Sequence):
                for index, item in enumerate(value.items):
                    yield from _list_fields(item, field.model, (*path, field.key, index))
            elif field.model:
                yield from _list_fields(value, field.model, (*path, field.key))


def _list_spellings(field: FormField, typed: str) -> Iterator[str]:
    if field.kind in ("choice", "switch") or (field.key == "from" and typed.isalpha()):
        yield from (typed.swapcase(), typed.title(), f'"{typed}"')
    elif field.kind == "number" and re.fullmatch(r"[\d.e]+", typed):
        plain = f"{(number := Decimal(typed)):f}"
        yield from (f"0{plain}", f'"{plain}"', f"{number:e}", f"{number:,f}".replace(",", "_"))
        if "." in plain:
            yield from (plain.removeprefix("0"), plain.replace(".", ","))
        if field.unit.symbol == "s":
            yield f"{number // 60}:{'0' * (number % 60 < 10)}{number % 60}"
        if field.key == "from":
            yield f"{number - 360}"


def _list_mistakes(field: FormField) -> Iterator[tuple[str, str]]:
    yield from (("", "empty"), ("!!python/object/apply:os.getcwd []", "not allowed"))
    if field.kind == "number":
        yield from ((".nan", "finite"), (".inf", "finite"), ("true", "not 'true'"), ("1,000", "two ways"))
    if field.key in ("cost", "scrap", "price"):
        yield "-5", "not -5"
    if field.key in ("enemy", "boss") and field.kind == "text":
        yield "nobody", "There is no"
    if field.key in ("requires", "pool"):
        yield "[nobody]", "There is no"
    if field.kind == "sprite":
        yield from (("../../outside", "must name a picture"), ("/outside", "must name a picture"))


def generate_field_variants(text: str, model: type[ContentModel]) -> Iterator[TextVariant]:
    """At the first place where the file has each field."""
    seen = set()
    for path, field, node in _list_fields(parse_yaml(text), model, ()):
        if (keys := tuple(step for step in path if isinstance(step, str))) in seen:
            continue
        if not (isinstance(node, Scalar) or node.style):
            continue
        seen.add(keys)
        where, line, old = ".".join(map(str, path)), node.location.line, text[node.start : node.end]
        before, after = text[: node.start], text[node.end :]
        for typed in _list_spellings(field, old):
            yield TextVariant(f"{where}: {typed}", f"{before}{typed}{after}".encode())
        for typed, cause in _list_mistakes(field):
            yield TextVariant(f"{where}: {typed}", f"{before}{typed}{after}".encode(), cause, line)
        for typed in ("No", "1984", "2026-13-01") if field.key in ("name", "about", "intro", "says") else ():
            yield TextVariant(f"{where}: {typed}", f"{before}{typed}{after}".encode(), change=(path, typed))
        if field.key == "requires":
            own = re.findall(r"id: (\S+)", before)[-1]
            yield TextVariant(f"{where}: itself", f"{before}[{own}]{after}".encode(), "cycle", line)
        key = before.rindex(f"{field.key}:")
        is_in_braces = before.count("{") > before.count("}")
        between = ", " if is_in_braces else "\n" + " " * (key - before.rfind("\n") - 1)
        twice = f"{before}{old}{between}{field.key}: {old}{after}"
        yield TextVariant(
            f"{where} twice", twice.encode(), "is repeated", line + (not is_in_braces) + old.count("\n")
        )
        misspelt = f"{before[:key]}{field.key[0]}{text[key:]}"
        yield TextVariant(f"{where} misspelt", misspelt.encode(), f"Did you mean '{field.key}'?", line)
