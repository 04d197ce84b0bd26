"""Incremental parsing of changed rows must give the same result as the game's full parse."""

import gc
import weakref
from contextlib import suppress
from dataclasses import astuple, fields
from pathlib import Path
from unittest.mock import patch

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from orbkeeper.content.diagnostics import ContentParseError
from orbkeeper.content.directories import GAME_CONTENT
from orbkeeper.content.loader import validate_bytes
from orbkeeper.content.text_decoding import decode_content_file, normalize_yaml_text
from orbkeeper.content.yaml import composer, nodes
from orbkeeper.modes.defenders import content_type
from orbkeeper.modes.defenders.round_file import RoundFile
from orbkeeper.registry import get_content_types
from orbkeeper_editor.documents import row_parsing
from orbkeeper_editor.documents.document import Document, EditRejectedError
from orbkeeper_editor.documents.edits import Insert, Move, Remove, Set
from orbkeeper_editor.documents.source import Source
from orbkeeper_editor.documents.yaml_edit.splice import splice_bytes, splice_source
from tests.editor.documents.support import ATTACKS, CORPUS, HEAD, build_round_yaml, make_spell
from tests.stress.harness.edit_strategies import draw_edit
from tests.support.sampling import given_sampled

steady = settings(derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck))
FILE = Path("trial.yaml")
MIXED = """attacks:  # all sorts
  # A heading.
  - {at: 0.1, kind: spell, from: N, repeat: {count: 3, every: 0.5, turn: 45}}  # early
  - {at: 3, kind: spell, from: N}
  - {at: 3, kind: spell, from: N}

# At the margin.
  - at: 20
    kind: beam
    from: "E"
    hold: >-
      2
  -
    <<: [{kind: spell}]
    at: 21
    from: S
    repeat:
      count: 2
      every: 1
  - {at: 22,5, kind: spell,
     from:W}
  - {at: 23, kind: spell, from: N}
was:
  - older
"""
FILES = {**CORPUS, "mixed": (HEAD + MIXED).encode()}
# Each of these can change where a row begins or ends, or how the lines are counted.
DISRUPTIVE_FRAGMENTS = [
    *(
        "\n",
        "\r\n",
        "\r",
        "\u2028",
        "\ufeff",
        "\xa0",
        "\t",
        " ",
        "  ",
        "- ",
        "\n  - ",
        "\n- ",
        "\n  -\n",
        "#",
    ),
    *("'", '"', "{", "}", "[", "]", ",", ": ", "? ", " |+\n", " &a ", " *a", "!!map ", "\n---\n", "\n...\n"),
    *("\nattacks:\n", "\nlives: 2\n", "%TAG ! x\n---\n", ", hold: ", "5", "é", "🔮", ""),
]


def expand_value(value):
    if isinstance(value, nodes.BaseNode):
        kind = next(kind for kind in (nodes.Scalar, nodes.Sequence, nodes.Mapping) if isinstance(value, kind))
        return kind, [expand_value(getattr(value, item.name)) for item in fields(kind)]
    if isinstance(value, dict):
        return [(key, expand_value(item)) for key, item in value.items()]
    return [expand_value(item) for item in value] if isinstance(value, list) else value


def get_outcome(checked):
    if not (round := checked.get_compiled(RoundFile)):
        return checked.diagnostics
    attacks = [astuple(attack) for attack in round.schedule.attacks]
    # The repr distinguishes 1.0 from 1.00.
    return (
        checked.diagnostics,
        repr(round.round),
        attacks,
        round.schedule.last_tick,
        round.key_locations,
        round.row_locations,
    )


def assert_matches_full_parse(source):
    try:
        root = composer.parse_yaml(normalize_yaml_text(decode_content_file(source.data).text))
    except ContentParseError as error:
        assert (source.parse_error.location, str(source.parse_error)) == (error.location, str(error))
    else:
        assert expand_value(source.root) == expand_value(root)
        assert expand_value(source.values) == expand_value(nodes.to_python(root))
    assert get_outcome(source.validate(FILE)) == get_outcome(
        validate_bytes(get_content_types(), FILE, source.data)
    )


def make_valid_edit(values):
    """Return a strategy for edits that are likely to be valid."""
    rows = values.get("attacks") if isinstance(values, dict) else None
    if not rows or not isinstance(rows, list):
        return st.just(Set(("name",), "Renamed"))
    index, time = st.integers(0, len(rows) - 1), st.integers(0, 120)
    return st.one_of(
        st.builds(Insert, st.just(ATTACKS), index, st.builds(make_spell, time)),
        st.builds(Move, st.just(ATTACKS), index, index),
        st.builds(lambda row: Remove((*ATTACKS, row)), index),
        st.builds(lambda row, at: Set((*ATTACKS, row, "at"), at), index, time),
        st.builds(Set, st.sampled_from([("length",), ("intro",)]), time),
    )


def splice_with_full_parse(data, edits):
    with patch("orbkeeper_editor.documents.source.parse_rows", return_value=None):
        return splice_bytes(data, edits)


@given_sampled(steady, 400, st.just("mixed") | st.sampled_from(list(FILES)), st.data())
def test_incremental_parse_after_edits_and_undo_matches_full_parse(name, data):
    versions = [source := Source(FILES[name])]
    assert_matches_full_parse(source)
    for _ in range(3):
        sound = make_valid_edit(source.values)
        edits = data.draw(st.lists(sound, min_size=1, max_size=3) | st.tuples(draw_edit(source.values)))
        with suppress(EditRejectedError):
            versions.append(source := splice_source(source, edits))
            assert source.data == splice_with_full_parse(versions[-2].data, edits)
            assert_matches_full_parse(source)
    for version in reversed(versions):
        assert_matches_full_parse(source := Source(version.data, source))
        assert_matches_full_parse(version)


@given_sampled(steady, 500, st.just("mixed") | st.sampled_from(list(FILES)), st.data())
def test_incremental_parse_of_arbitrary_text_matches_full_parse(name, data):
    source = Source(FILES[name])
    source.validate(FILE)
    for _ in range(3):
        text = source.text
        at, removed = data.draw(st.integers(0, len(text))), data.draw(st.sampled_from([0, 0, 1, 2, 30]))
        typed = text[:at] + data.draw(st.sampled_from(DISRUPTIVE_FRAGMENTS)) + text[at + removed :]
        assert_matches_full_parse(source := Source(source.encode(typed), source))


@pytest.mark.parametrize(
    "text",
    [
        'intro: "\nattacks:\n  - {at: 1}\n  - {at: 2}\n"\nattacks: []\n',
        'attacks:\n  - {at: 1, look: "a\n  - b"}\n  - {at: 2}\n',
        'attacks:\n  - {at: 1}\n  - {at: 2, look: "a\n  - b"}\n',
        "attacks:\n  - {at: 1}\n---\n  - {at: 2}\n  - {at: 3}\n",
        "attacks:\n  - at: |+\n      1\n\n\n  - at: |+\n      2\n\n",
        "attacks:\n  - {at: 1, kind: spell, from: N, hold: }\n  - {at: 2, kind: spell, from: N}\n",
        "attacks:\n  - {at: 3599, kind: spell, from: N}\n  - {at: 2, kind: spell, from: N}\n",
    ],
)
def test_ambiguous_row_syntax_matches_full_parse(text):
    assert_matches_full_parse(Source((HEAD + text).encode()))


def test_the_limit_on_values_counts_every_row(monkeypatch):
    for module in (composer, row_parsing):
        monkeypatch.setattr(module, "MAX_VALUES", 100)
    source = Source(build_round_yaml(*[3] * 30).encode())
    assert source.parse_error
    assert_matches_full_parse(source)


@pytest.mark.parametrize("data", [FILES["mixed"], FILES["crlf"], FILES["block"], FILES["flush-dashes"]])
def test_ordinary_files_are_read_by_rows(data):
    assert row_parsing.parse_rows(Source(data).text, "attacks", {})


def test_shipped_rounds_are_read_by_rows():
    for path in (GAME_CONTENT / "rounds").glob("*.yaml"):
        assert row_parsing.parse_rows(path.read_text("utf-8"), "attacks", {})
        assert_matches_full_parse(Source(path.read_bytes()))


def test_an_edit_and_its_undo_expand_only_the_changed_row_and_the_last():
    document = Document(FILE, build_round_yaml(*range(3, 53)).encode())
    assert document.validation.get_compiled(RoundFile)
    with patch.object(content_type, "expand_row", wraps=content_type.expand_row) as expand:
        document.apply("Edit", [Set((*ATTACKS, 7, "from"), "SW")])
        document.undo()
        assert document.validation.get_compiled(RoundFile)
    assert [call.args[1] for call in expand.call_args_list] == [7, 49, 7, 49]


def test_removed_row_is_evicted_from_cache():
    document = Document(FILE, build_round_yaml(3, 4, 5).encode())
    row = weakref.ref(document.validation.get_compiled(RoundFile).round.attacks[0])
    document.apply("Edit", [Set((*ATTACKS, 0, "at"), 2)])
    gc.collect()
    assert row() is None
