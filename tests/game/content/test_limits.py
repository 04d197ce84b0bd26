"""Each limit accepts its boundary value, and is named in the error for the next value."""

import pytest

from orbkeeper.modes.defenders.round_file import RoundFile
from tests.support.defenders_builders import build_beam_row, build_round_yaml, build_spell_row, validate_round

VALID_ROUND = build_round_yaml(build_spell_row(3, 90))


def get_error(text):
    [problem] = validate_round(text).diagnostics
    assert problem.is_error
    return *problem.location, problem.message


def test_file_size_is_limited_to_5_mb():
    full = (VALID_ROUND + "#").ljust(5_000_000, "x")
    assert validate_round(full).get_compiled(RoundFile)
    assert get_error(full + "x") == (1, 1, "This file is over the limit of 5 MB a file.")


def test_nesting_depth_is_limited_to_32():
    def build_nested_yaml(levels):
        return VALID_ROUND + "intro: " + "[" * (levels - 1) + "]" * (levels - 1)

    assert "must be text" in get_error(build_nested_yaml(32))[2]
    assert get_error(build_nested_yaml(33)) == (6, 39, "This is over the limit of 32 levels of nesting.")
    assert get_error(build_nested_yaml(100_000))[::2] == get_error(build_nested_yaml(33))[::2]


def test_expanded_value_count_is_limited_to_500_000():
    def with_values(count):
        # The file's group and the outer list are 2 values, and each inner list is 1,000.
        rest = ", 0" * (count - 499_002)
        return f"intro: [&a [{'0, ' * 998}0]{', *a' * 498}{rest}]"

    assert not any("limit" in problem.message for problem in validate_round(with_values(500_000)).diagnostics)
    assert "limit of 500,000 values" in get_error(with_values(500_001))[2]


def test_an_alias_bomb_is_refused_unexpanded():
    levels = [f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 10)}]" for n in range(1, 20)]
    line, _, message = get_error("\n".join(["a0: &a0 x", *levels]))
    assert (line, "500,000 values" in message) == (7, True)


def test_attack_count_is_limited_to_20_000():
    def build_repeated_yaml(count):
        return build_round_yaml(
            build_spell_row(2, 0), build_spell_row(3, 0, f"repeat: {{count: {count}, every: 0.1}}")
        )

    assert len(validate_round(build_repeated_yaml(19_999)).get_compiled(RoundFile).schedule.attacks) == 20_000
    too_many = (6, 51, "This is over the limit of 20,000 attacks a round, with repeats expanded.")
    assert get_error(build_repeated_yaml(20_000)) == get_error(build_repeated_yaml("1e900")) == too_many


def test_row_count_is_limited_to_20_000():
    text = build_round_yaml(build_spell_row(3, 0)).replace("- {", "- &row {") + "  - *row\n" * 20_000
    line, _, message = get_error(text)
    assert (line, "20,000 attacks" in message) == (20_005, True)


@pytest.mark.parametrize(
    ("write", "most", "place"),
    [
        (lambda n: build_round_yaml(build_spell_row(3, 0), length=n), 3600, (6, 9)),
        (lambda n: build_round_yaml(build_spell_row(n, 0)), 3598, (5, 5)),
        (lambda n: build_round_yaml(build_beam_row(8, 0, n)), 3590, (5, 5)),
        (
            lambda n: build_round_yaml(build_spell_row(0, 0, f"repeat: {{count: 3, every: {n}}}")),
            1799,
            (5, 5),
        ),
    ],
    ids=["length", "at", "hold", "repeat"],
)
def test_round_duration_is_limited_to_one_hour(write, most, place):
    assert validate_round(write(most)).get_compiled(RoundFile).schedule.last_tick == 216_000
    assert get_error(write(most + 0.01)) == (
        *place,
        "This takes the round over the limit of one hour (3,600 seconds).",
    )


def test_number_is_limited_to_100_digits():
    assert (
        validate_round(build_round_yaml(build_spell_row(3, "9" * 100)))
        .get_compiled(RoundFile)
        .round.attacks[0]
        .bearing
        == (10**100 - 1) % 360
    )
    for digits in (101, 100_000):
        assert get_error(build_round_yaml(build_spell_row(3, "9" * digits))) == (
            5,
            32,
            "'from' is over the limit of 100 digits in a number.",
        )


@pytest.mark.parametrize("sign", ["", "-"])
def test_exponent_is_limited_to_1000(sign):
    assert validate_round(build_round_yaml(build_spell_row(3, f"1e{sign}1000"))).get_compiled(RoundFile)
    for exponent in ("1001", "9" * 50):
        assert get_error(build_round_yaml(build_spell_row(3, f"1e{sign}{exponent}"))) == (
            5,
            32,
            "'from' is over the limit of an exponent of 1,000 in a number.",
        )


def test_a_long_value_is_not_read_again_for_each_of_its_aliases():
    message = get_error(build_round_yaml(build_spell_row(3, "N" * 2001)))[2]
    assert message == "'from' is over the limit of 2,000 characters."


def test_comma_joined_number_length_is_bounded():
    assert "'111' is repeated" in get_error(f"{{lives: 1{',111' * 600}}}")[2]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"{VALID_ROUND}was: [{'0, ' * 500}]", "must start with a letter"),
        (f"format: 1\nchapters: [{{goals: [{'{}, ' * 101}]}}]", "'goals' is over the limit of 100 items."),
    ],
    ids=["no cap", "a cap"],
)
def test_a_long_list_of_bad_items_is_one_error(text, cause):
    assert cause in get_error(text)[2]
