"""Generate docs/designers/reference.md and content/schemas. Run this after changing a content model."""

from collections.abc import Iterator
from pathlib import Path

from orbkeeper.content.directories import GAME_CONTENT
from orbkeeper.content.schema import ContentModel
from orbkeeper.journey.schema import GOAL_COUNTERS
from orbkeeper.modes.trials.metadata import get_microgame_metadata
from orbkeeper.persistence.achievements import COUNTERS
from orbkeeper_editor.commands.json_schemas import write_schemas
from orbkeeper_editor.commands.schema_keys import FILES, Key, list_keys

PAGE = Path(__file__).resolve().parent.parent / "docs" / "designers" / "reference.md"

_HEAD = """\
# Content reference

Every key of every file, written by `python -m scripts.generate_reference` from the game's content models.
[Content](content.md) has examples, formulas, warnings and limits.

| Type | Is |
|---|---|
| time | Seconds, as `42.5` or `0:42.5` |
| bearing | Degrees clockwise from up, or one of 16 compass points |
| id | A letter, then `a-z`, `0-9`, `-` or `_` |
| picture | A PNG's path under `assets/sprites`, such as `title/sky` |
| switch | `true` or `false` |
| number, share | A fraction: 0.1 is 10% |
"""
# Choices that are too many for a cell.
_LISTED = {"counter": "[a counter](#counters)", "boss": "[a boss](#microgames)"}
_GAME = "[microgame](#microgames)"
_TYPES_WITH_UNITS = ("number", "whole number")


def _format_row(*cells: str) -> str:
    return f"| {' | '.join(cells)} |"


def _format_table(*header: str) -> str:
    return f"{_format_row(*header)}\n{'|---' * len(header)}|"


def _format_type(key: Key) -> str:
    if key.choices:
        is_game = set(key.choices) <= set(get_microgame_metadata())
        named = _LISTED.get(key.name) or (_GAME if is_game else ", ".join(f"`{c}`" for c in key.choices))
    else:
        named = f"{key.kind}, {key.unit}" if key.unit and key.kind in _TYPES_WITH_UNITS else key.kind
    return f"list of {named}" if key.is_list else named


def _format_range(low: float | None, high: float | None, things: str = "") -> str:
    if low is not None and high is not None:
        return f"{low:,}{things}" if low == high else f"{low:,} to {high:,}{things}"
    if high is not None:
        return f"up to {high:,}{things}"
    return "" if low is None else f"{low:,} or more{things}"


def _format_bounds(key: Key) -> str:
    limit = key.limits.get
    spans = [
        _format_range(limit("min_length"), limit("max_length"), " items" if key.is_list else " characters"),
        f"above {limit('gt'):,}" if "gt" in key.limits else "",
        _format_range(limit("ge"), limit("le")),
    ]
    return ", ".join(filter(None, spans))


def _format_default(key: Key) -> str:
    if key.default is None:
        return "needed" if key.required else ""
    return f"`{str(key.default).lower() if key.kind == 'switch' else key.default}`"


def _group_model_paths(
    model: type[ContentModel], path: str, places: dict[type[ContentModel], list[str]]
) -> None:
    """Gathers the paths at which each model is used, so that it is listed once."""
    places.setdefault(model, []).append(path)
    for key in list_keys(model):
        if key.model:
            _group_model_paths(key.model, f"{path}.{key.name}{'[]' * key.is_list}".lstrip("."), places)


def _format_file_section(stem: str) -> Iterator[str]:
    yield f"\n## {_format_title(stem)}"
    positions: dict[type[ContentModel], list[str]] = {}
    _group_model_paths(FILES[stem], "", positions)
    for model, paths in positions.items():
        if any(paths):
            yield f"\n### {', '.join(f'`{path}`' for path in paths)}"
        yield "\n" + _format_table("Key", "Type", "Default", "Bounds", "Meaning")
        for key in list_keys(model):
            yield _format_row(
                f"`{key.name}`", _format_type(key), _format_default(key), _format_bounds(key), key.description
            )


def _format_title(stem: str) -> str:
    return "A round" if stem == "round" else f"{stem}.yaml"


def _format_counters() -> Iterator[str]:
    yield "\n## Counters\n\nAn achievement may use any, and a goal of the journey those marked.\n"
    yield _format_table("Counter", "Counts", "`of` may name", "For a goal")
    for name, counter in COUNTERS.items():
        yield _format_row(
            f"`{name}`",
            counter.description,
            counter.filter_kind and f"one {counter.filter_kind}",
            "yes" * (name in GOAL_COUNTERS),
        )


def _format_microgames() -> Iterator[str]:
    yield "\n## Microgames\n\nThe usual values (easy, medium, hard) hold where `trials.yaml` is silent.\n"
    yield _format_table("Game", "Number", "Usual", "Bounds", "Meaning")
    for game, metadata in get_microgame_metadata().items():
        for index, (name, parameter) in enumerate(metadata.parameters.items()):
            first = "" if index else f"`{game}` ({metadata.kind})"
            defaults = ", ".join(f"{value:g}" for value in parameter.defaults)
            bounds = f"{parameter.minimum:g} to {parameter.maximum:g}{', whole' * parameter.is_integer}"
            yield _format_row(first, f"`{name}`", defaults, bounds, parameter.description)


def generate_reference() -> str:
    titles = [*map(_format_title, FILES), "Counters", "Microgames"]
    links = " · ".join(f"[{title}](#{title.lower().replace('.', '').replace(' ', '-')})" for title in titles)
    files = (line for stem in FILES for line in _format_file_section(stem))
    return "\n".join([_HEAD, links, *files, *_format_counters(), *_format_microgames()]) + "\n"


if __name__ == "__main__":
    PAGE.write_text(generate_reference(), encoding="utf-8", newline="\n")
    write_schemas(GAME_CONTENT)
