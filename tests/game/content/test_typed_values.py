"""Parsing of the notations used in hand-written files."""

import codecs
from decimal import Decimal

import pytest

from orbkeeper.content.diagnostics import SourceLocation
from orbkeeper.content.scalars import parse_number
from orbkeeper.modes.defenders.round_file import RoundFile
from tests.support.defenders_builders import build_beam_row, build_round_yaml, build_spell_row, validate_round

CLEAN = build_round_yaml(build_spell_row(3, 90), build_beam_row(4, "NW", 2.5, "sweep: 45"), name="Café")


def parse_round(text, name="test.yaml"):
    result = validate_round(text, name)
    assert result.get_compiled(RoundFile), result.diagnostics
    return result.get_compiled(RoundFile).round


@pytest.mark.parametrize(
    ("typed", "degrees"),
    [
        ("045", 45),
        ("090", 90),
        ("-90", 270),
        ("nw", 315),
        ("N", 0),
        ("NNE", 22.5),
        ("south-west", 225),
        ("North East", 45),
        ("360", 0),
        ("-720", 0),
        ("450", 90),
        ("90°", 90),
        ("−45", 315),
        ("1e1", 10),
    ],
)
def test_bearing_notations_are_parsed(typed, degrees):
    assert parse_round(build_round_yaml(build_spell_row(3, typed))).attacks[0].bearing == degrees


@pytest.mark.parametrize(
    ("typed", "seconds"),
    [(".5", "0.5"), ("1:30", "90"), ("0:42.5", "42.5"), ("0:01:30", "90"), ("1,5", "1.5"), ("010", "10")],
)
def test_time_notations_are_parsed(typed, seconds):
    assert parse_round(build_round_yaml(build_spell_row(typed, 0))).attacks[0].at == Decimal(seconds)


@pytest.mark.parametrize(
    ("typed", "number"),
    [("1e6", 1_000_000), ("1_000", 1000), ('"1000"', 1000), ("1,000,000", 1_000_000), ("+3.0", 3)],
)
def test_integer_notations_are_parsed(typed, number):
    assert parse_round(build_round_yaml(lives=typed)).lives == number


def test_decimal_comma_is_parsed_unambiguously():
    assert parse_number("1,15") == Decimal("1.15")


def test_keywords_are_case_insensitive():
    row = parse_round(build_round_yaml("at: 3, kind: Spell, from: N, look: FIRE")).attacks[0]
    assert (row.kind, row.look) == ("spell", "fire")


@pytest.mark.parametrize("name", ["No", "1984", "2026-13-01", "null", "1e3", "007", "12:30", "true"])
def test_name_is_preserved_verbatim(name):
    assert parse_round(build_round_yaml(name=name)).name == name


SAME_AS_CLEAN = {
    "bom": codecs.BOM_UTF8 + CLEAN.encode(),
    "utf-16-le": codecs.BOM_UTF16_LE + CLEAN.encode("utf-16-le"),
    "utf-16-be": codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "mixed line ends": CLEAN.replace("\n", "\r\n", 2).replace("attacks:\n", "attacks:\r"),
    "directive": "%YAML 1.2\n---\n" + CLEAN,
    "markers": f"---\n{CLEAN}...\n",
    "no final newline": CLEAN.rstrip(),
    "tight colon": CLEAN.replace("{at: 3", "{at:3"),
    "tab indent": CLEAN.replace("  - ", "\t- "),
    "no-break space": CLEAN.replace("  - ", "\u00a0\u00a0-\u00a0").replace("name: ", "name:\u00a0"),
    "no-break space before a comment": CLEAN.replace("Café", "Café\u00a0# of the town"),
    "code fence": f"```yaml\n{CLEAN}```\n",
}


@pytest.mark.parametrize("form", SAME_AS_CLEAN)
def test_variant_parses_same_as_canonical_file(form):
    result = validate_round(SAME_AS_CLEAN[form])
    assert result.diagnostics == ()
    assert result.get_compiled(RoundFile).round == parse_round(CLEAN)


def test_windows_1252_is_read_with_a_warning():
    result = validate_round(CLEAN.encode("cp1252"))
    assert result.get_compiled(RoundFile).round == parse_round(CLEAN)
    [warning] = result.diagnostics
    assert (warning.severity, warning.location) == ("warning", SourceLocation(2, 10))
    assert "Windows-1252" in warning.message


def test_anchors_and_merge_keys_are_expanded():
    rows = "  - &first {at: 3, kind: spell, from: &side 90}\n  - {<<: *first, at: 4}\n  - "
    text = build_round_yaml(build_spell_row(5, "*side")).replace("  - ", rows)
    assert parse_round(text) == parse_round(
        build_round_yaml(build_spell_row(3, 90), build_spell_row(4, 90), build_spell_row(5, 90))
    )


@pytest.mark.parametrize(
    ("file", "id"),
    [
        ("01-sparks.yaml", "sparks"),
        ("12 My Round (copy).YAML", "my-round-copy"),
        ("03_Café.yml", "cafe"),
        ("07.yaml", "round-07"),
        ("1-2nd.yaml", "round-2nd"),
        ("03_Caf\udcc3\udca9.yml", "cafe"),
        ("a" * 250 + ".yaml", "a" * 185),
    ],
)
def test_the_id_comes_from_the_file_name(file, id):
    assert parse_round(CLEAN, file).id == id


def test_non_latin_names_get_unique_ids():
    assert parse_round(CLEAN, "01-Искры.yaml").id != parse_round(CLEAN, "02-Клещи.yaml").id
