"""Each invalid value gives one error, with its file, line, column and cause."""

from pathlib import Path

import pytest

from orbkeeper.modes.defenders.round_file import RoundFile
from tests.support.defenders_builders import build_beam_row, build_round_yaml, build_spell_row, validate_round

VALID_ROUND = build_round_yaml(build_spell_row(3, 90))


def replace_text(old, new):
    assert old in VALID_ROUND
    return VALID_ROUND.replace(old, new)


INVALID_CASES = {
    "repeated key": (VALID_ROUND + "name: Again\n", 6, 1, "'name' is repeated: line 2"),
    "repeated key in a row": (replace_text("90", "90, at: 4"), 5, 36, "'at' is repeated"),
    "unknown key": (VALID_ROUND + "livs: 3\n", 6, 1, "Unknown key 'livs'. Did you mean 'lives'?"),
    "misspelt needed key": (replace_text("from", "form"), 5, 26, "Did you mean 'from'?"),
    "missing key": (replace_text(", from: 90", ""), 5, 5, "'from' is missing"),
    "no format": (replace_text("format: 1\n", ""), 1, 1, "'format' is missing"),
    "empty value": (VALID_ROUND + "lives:\n", 6, 1, "'lives' is empty"),
    "empty file": ("", 1, 1, "file is empty"),
    "only comments": ("# To do\n", 1, 1, "file is empty"),
    "a list": ("- 1\n", 1, 1, "group of keys"),
    "second document": (f"{VALID_ROUND}---\n{VALID_ROUND}", 6, 1, "second document"),
    "conflict marks": (
        f"{VALID_ROUND}<<<<<<< HEAD\nlives: 1\n=======\n>>>>>>> main\n",
        6,
        1,
        "merge-conflict",
    ),
    "nan": (replace_text("at: 3", "at: .nan"), 5, 10, "finite"),
    "inf": (replace_text("from: 90", "from: .inf"), 5, 32, "finite"),
    "true for a number": (VALID_ROUND + "lives: true\n", 6, 8, "must be a whole number, not 'true'"),
    "negative": (replace_text("at: 3", "at: -3"), 5, 10, "must be 0 or more, not -3"),
    "half a life": (VALID_ROUND + "lives: 2.5\n", 6, 8, "whole number, not 2.5"),
    "two-way comma": (VALID_ROUND + "lives: 1,000\n", 6, 8, "Write 1000 or 1.000"),
    "unknown kind": (replace_text("spell", "spel"), 5, 19, "Did you mean 'spell'?"),
    "unknown bearing": (replace_text("90", "left"), 5, 32, "compass point"),
    "minus a compass point": (replace_text("90", "-E"), 5, 32, "compass point"),
    "sixty seconds": (replace_text("at: 3", "at: 0:60"), 5, 10, "must be a time"),
    "bad id": (VALID_ROUND + "id: My Round\n", 6, 5, "must start with a letter"),
    "unknown alias": (replace_text("90", "*side"), 5, 32, "needs an anchor '&side'"),
    "cycle": (VALID_ROUND + "was: &loop [*loop]\n", 6, 13, "cycle"),
    "newer format": (replace_text("format: 1", "format: 2") + "weather: rain\n", 1, 9, "newer Orbkeeper"),
    "object tag": (replace_text("Test", "!!python/name:os.getcwd ''"), 2, 7, "is not allowed"),
    "include tag": (replace_text("Test", "!include other.yaml"), 2, 7, "'!include' is not allowed"),
    "tab beside spaces": (VALID_ROUND + "\t- {at: 4, kind: spell, from: 0}\n", 6, 1, "tab"),
    "tabs under a dash": ("format: 1\nattacks:\n\t- at: 3\n\t\tkind: spell\n", 4, 1, "indented with a tab"),
    "long id": (VALID_ROUND + f"id: {'a' * 201}\n", 6, 5, "limit of 200 characters"),
    "colon in text": (replace_text("Test", "Act 1: Dawn"), 2, 12, "needs quotes"),
    "open brace": (replace_text("90}", "90"), 5, 5, "not closed"),
    "open quote": (replace_text("Test", '"Test'), 2, 7, "quote that opens here"),
    "control character": (replace_text("Test", "Te\0st"), 2, 9, "U+0000"),
    "mixed encodings": (replace_text("Test", "é").encode() + b"intro: \xe9\n", 6, 8, "encoding"),
    "short hold": (
        build_round_yaml(build_beam_row(3, 0, 0.05)),
        5,
        40,
        "'hold' must be 0.1 or more, not 0.05.",
    ),
    "beam with no hold": (replace_text("spell", "beam"), 5, 5, "needs 'hold'"),
    "spell with a hold": (replace_text("90", "90, hold: 1"), 5, 42, "Only a beam has 'hold'"),
    "line counted through CRLF": ((VALID_ROUND + "lives: 0\n").replace("\n", "\r\n"), 6, 8, "1 or more"),
}


@pytest.mark.parametrize("mistake", INVALID_CASES)
def test_error_is_reported_at_its_location(mistake):
    text, line, column, cause = INVALID_CASES[mistake]
    result = validate_round(text)
    assert result.get_compiled(RoundFile) is None
    [problem] = result.diagnostics
    assert (problem.path, problem.severity, problem.location) == (Path("test.yaml"), "error", (line, column))
    assert cause in problem.message


def test_all_errors_in_file_are_listed_in_order():
    problems = validate_round(
        build_round_yaml(build_spell_row("soon", 0), build_spell_row(4, "up"), arc=5)
    ).diagnostics
    assert [problem.location.line for problem in problems] == [3, 5, 6]


@pytest.mark.parametrize(
    ("write", "inside", "outside"),
    [
        (lambda n: build_round_yaml(arc=n), (10, 180), (9.99, 180.01)),
        (lambda n: build_round_yaml(count=n), (1, 2), (0, 3)),
        (lambda n: build_round_yaml(turn_speed=n), (30, 2000), (29.9, 2000.1)),
        (lambda n: build_round_yaml(build_beam_row(3, 0, n)), (0.1,), (0.099, 0)),
        (lambda n: build_round_yaml(build_beam_row(3, 0, 1, f"sweep: {n}")), (-720, 720), (-720.1, 720.1)),
        (lambda n: build_round_yaml(build_spell_row(3, 0, f"speed: {n}")), (0.001,), (0,)),
        (lambda n: build_round_yaml(build_spell_row(3, 0, f"repeat: {{count: {n}, every: 1}}")), (1,), (0,)),
    ],
    ids=["arc", "count", "turn_speed", "hold", "sweep", "speed", "repeat"],
)
def test_out_of_bounds_values_are_rejected(write, inside, outside):
    assert all(validate_round(write(value)).get_compiled(RoundFile) for value in inside)
    for value in outside:
        [problem] = validate_round(write(value)).diagnostics
        assert problem.is_error
        assert problem.message.endswith(f"not {value}.")


@pytest.mark.parametrize("separator", ["\x85", "\u2028", "\u2029"])
def test_unicode_line_separator_in_a_comment_is_part_of_the_comment(separator):
    result = validate_round(f"# One{separator}two\n{VALID_ROUND}# Three{separator}lives: 9\n")
    assert (
        result.diagnostics,
        result.get_compiled(RoundFile).round.lives,
        result.get_compiled(RoundFile).row_locations[0].line,
    ) == ((), 3, 6)


@pytest.mark.parametrize("separator", ["\x85", "\u2028", "\u2029"])
@pytest.mark.parametrize("rest", ["", "lives: 2\n"])
def test_unicode_line_separator_in_an_unquoted_value_is_named(separator, rest):
    [problem] = validate_round(f"{VALID_ROUND}intro: One{separator}two\n{rest}").diagnostics
    assert problem.location == (6, 11)
    assert f"U+{ord(separator):04X}" in problem.message
