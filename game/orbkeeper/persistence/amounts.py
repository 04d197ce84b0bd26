"""Arbitrarily large amounts, and their formatting for the player."""

from fractions import Fraction

# Python's int-to-str conversion limit is 4,300 digits.
MAX_AMOUNT = 10**4000
# Rates and fractional diamonds are integers scaled by this, so that sums are exact and fast.
FIXED_POINT_SCALE = 10**12

_MAGNITUDE_SUFFIXES = ("M", "B", "T", "Qa", "Qi", "Sx", "Sp", "Oc", "No", "Dc")
_ABBREVIATION_THRESHOLD = 1_000_000


def count_digits(amount: int) -> int:
    estimate = max(int(amount.bit_length() * 0.30102999566), 1)
    return estimate + 1 if amount >= 10**estimate else estimate


def format_amount(amount: int, scientific: bool = False, *, round_up: bool = False) -> str:
    """Format to four significant figures.

    Prices use `round_up` and all else rounds down, so nothing looks affordable that is not.
    """
    if amount < _ABBREVIATION_THRESHOLD:
        return f"{amount:,}"
    exponent = count_digits(amount) - 1
    significand, remainder = divmod(amount, 10 ** (exponent - 3))
    if round_up and remainder:
        significand += 1
    if significand == 10_000:
        significand = 1000
        exponent = exponent + 1
    text = str(significand)
    (suffix_index, point_offset) = divmod(exponent - 6, 3)
    if scientific or suffix_index >= len(_MAGNITUDE_SUFFIXES):
        return f"{text[0]}.{text[1:]}e{exponent}"
    return f"{text[: point_offset + 1]}.{text[point_offset + 1 :]}{_MAGNITUDE_SUFFIXES[suffix_index]}"


def format_fixed_point(scaled_amount: int, scientific: bool = False) -> str:
    """Format `scaled_amount` / FIXED_POINT_SCALE, with decimals if it is below 100."""
    if scaled_amount >= 100 * FIXED_POINT_SCALE:
        return format_amount(scaled_amount // FIXED_POINT_SCALE, scientific)
    decimal_places = (
        1 if scaled_amount >= 10 * FIXED_POINT_SCALE else max(2, 14 - count_digits(scaled_amount))
    )
    integer_part, fractional_part = divmod(scaled_amount, FIXED_POINT_SCALE)
    return f"{integer_part}.{f'{fractional_part:012}'[:decimal_places]}".rstrip("0").rstrip(".")


def format_duration(seconds: int | Fraction | float) -> str:
    """Format `seconds` with at most two units, as in "3 h 20 min"."""
    total_seconds = int(seconds)
    if total_seconds >= 100 * 365 * 86_400:
        return "ages"
    if total_seconds >= 365 * 86_400:
        return f"{total_seconds // (365 * 86_400)} y"
    for unit_seconds, unit, subunit_seconds, subunit in (
        (86_400, "d", 3600, "h"),
        (3600, "h", 60, "min"),
        (60, "min", 1, "s"),
    ):
        if total_seconds >= unit_seconds:
            subunit_count = total_seconds % unit_seconds // subunit_seconds
            text = f"{total_seconds // unit_seconds} {unit}"
            return f"{text} {subunit_count} {subunit}" if subunit_count else text
    return f"{total_seconds} s"
