"""Parses numbers in any locale's notation. Ambiguous text is rejected, never guessed."""

import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from decimal import ROUND_DOWN, Context, Decimal

from orbkeeper.content.diagnostics import quote_for_message
from orbkeeper.content.scalars import EXACT_CONTEXT, parse_number
from orbkeeper_editor.balance.tables import SPREADSHEET_PRECISION

_OTHER_MARK = {".": ",", ",": "."}
_NUMBER_PATTERN = re.compile(r"([+-]?)([\d.,' _]*[\d.])([eE][+-]?\d+)?", re.ASCII)
_MONTH = (
    r"(jan|feb|m[aä]r|mrz|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz]|fév|avr|jui|aoû|déc|ene|abr|ago|dic)"
)
_DATE = re.compile(
    rf"\d{{1,4}}[-/]\d{{1,2}}([-/]\d{{1,4}})?([ T].*)?|\d{{1,4}}\.\d\d?\.(\d{{1,4}})?( .*)?"
    rf"|\d{{1,4}}[-./ ]*{_MONTH}.*|{_MONTH}\w*[-./ ]*\d.*|\d+:\d\d?(:\d\d)?([.,]\d+)?( ?[ap]m)?",
    re.IGNORECASE,
)
_PLAIN = str.maketrans({"−": "-", "–": "-", "’": "'", "ʼ": "'", "‘": "'"})
_TRUNCATING_CONTEXT = Context(prec=15, rounding=ROUND_DOWN)


class InvalidNumberError(Exception):
    """The message says what is in the cell, and what to type instead."""


def create_date_error(text: str) -> InvalidNumberError:
    return InvalidNumberError(
        f"This is a date or a time, {quote_for_message(text)}, which a spreadsheet may have made of a "
        "number. "
        "Format the cell as a number and type it again; a time goes in seconds."
    )


class Notation:
    """The use of points and commas in one sheet, inferred from samples."""

    def __init__(self, separator: str, samples: Iterable[tuple[str, Decimal | None]]) -> None:
        """Each sample is a cell's text, and the number that the content has for it."""
        self._separator = separator
        # Marks seen before decimals, before decimals padded with zeros, and between thousands.
        self._points = set[str]()
        self._padded = set[str]()
        self._groups = set[str]()
        for text, known in samples:
            with suppress(InvalidNumberError):
                self._add_sample(text, known)

    def _add_sample(self, text: str, known: Decimal | None) -> None:
        digits, readings = _list_readings(text)
        mark = "," if "," in digits else "."
        if len(set(readings.values())) == 2:
            # Only a thousands reading is trusted: 1,000 may have been typed over a 1.
            readings = {_OTHER_MARK[mark]: known} if readings[_OTHER_MARK[mark]] == known else {}
        for point in readings if len(readings) == 1 else ():
            self._groups.update(_OTHER_MARK[point] if _OTHER_MARK[point] in digits else ())
            if point in digits:
                self._points.add(point)
                self._padded.update(point if re.search(r"[.,]\d\d0$", digits) else ())

    def read(self, text: str, unit: str = "", known: Decimal | None = None) -> Decimal:
        """If the text is ambiguous and `known` is one of its readings, return `known`."""
        digits, readings = _list_readings(text.removesuffix(unit) or text)
        if len(numbers := set(readings.values())) == 1:
            return numbers.pop()
        if known is not None and known in numbers:
            return known
        mark = "," if "," in digits else "."
        as_point = mark in self._points or _OTHER_MARK[mark] in self._groups
        is_contradicted = mark in self._groups or _OTHER_MARK[mark] in self._points
        if mark in self._groups and not as_point:
            return readings[_OTHER_MARK[mark]]
        # The export's own notation needs no evidence. Otherwise, only a fixed format pads with zeros.
        is_native = mark == "." and self._separator != ";"
        is_shown = as_point and (mark in self._padded or not digits.endswith("0"))
        if not is_contradicted and (is_native or is_shown):
            return readings[mark]
        small = f"{readings[mark]:f}".replace(".", mark).rstrip("0").rstrip(mark)
        raise InvalidNumberError(
            f"{quote_for_message(text)} can be read two ways. Type {readings[_OTHER_MARK[mark]]:f} or "
            f"{small}{'0' if len(small.partition(mark)[2]) == 3 else ''}."
        )


def _list_readings(raw_text: str) -> tuple[str, dict[str, Decimal]]:
    """Return the digits and separators, and the value for each separator that could be the decimal point."""
    if len(raw_text) > 300:
        raise InvalidNumberError(f"{quote_for_message(raw_text)} is too long to be a number.")
    text = raw_text if raw_text.isascii() else "".join(map(_normalize_width, raw_text))
    text = text.translate(_PLAIN).lstrip("'").strip(" $€£¥")
    is_percent = text.endswith("%")
    readings = {}
    if match := _NUMBER_PATTERN.fullmatch(text.removesuffix("%").rstrip()):
        for point in _OTHER_MARK:
            whole, _, decimals = match[2].partition(point)
            if (
                _is_integer_part(whole, _OTHER_MARK[point])
                and re.fullmatch(r"\d*", decimals)
                and (whole or decimals)
            ):
                bare = re.sub(r"\D", "", whole)
                number = _parse_exact(f"{match[1]}{bare}.{decimals}{match[3] or ''}")
                readings[point] = normalize_decimal(EXACT_CONTEXT.scaleb(number, -2 * is_percent))
    if not (match and readings):
        raise (
            create_date_error(raw_text)
            if _DATE.fullmatch(text)
            else InvalidNumberError(f"{quote_for_message(raw_text)} is not a number.")
        )
    # Digits before an exponent are never grouped.
    if match[3] and len(set(readings.values())) == 2:
        readings.pop("." if "," in match[2] else ",")
    return match[2], readings


def _normalize_width(character: str) -> str:
    """Spaces and digits of other widths become plain ones. Superscripts must not, or 10² would be 102."""
    return character if unicodedata.category(character) == "No" else unicodedata.normalize("NFKC", character)


def _is_integer_part(text: str, group: str) -> bool:
    in_threes = rf"[1-9]\d{{0,2}}(?P<mark>[{group}' ])\d{{3}}((?P=mark)\d{{3}})*"
    in_lakhs = r"[1-9]\d?(,\d\d)+,\d{3}" if group == "," else ""
    return not text or bool(re.fullmatch(rf"\d+(_\d+)*|{in_threes}|{in_lakhs}", text))


def _parse_exact(text: str) -> Decimal:
    try:
        number = parse_number(text)
    except ValueError as error:
        raise InvalidNumberError(f"This {error}") from None
    # Detect a binary float that was written in full and is close to a much shorter number.
    digits = len(normalize_decimal(number).normalize(EXACT_CONTEXT).as_tuple().digits)
    seen = SPREADSHEET_PRECISION.normalize(number)
    is_float = digits > 15 and Context(prec=digits).create_decimal_from_float(float(number)) == number
    has_decimals = number != number.to_integral_value()
    return seen if is_float and has_decimals and len(seen.as_tuple().digits) <= 13 else number


def normalize_decimal(number: Decimal) -> Decimal:
    """Remove trailing zeros, and the exponent unless the number is very large."""
    short = number.normalize(EXACT_CONTEXT) if number else Decimal(0)
    return Decimal(int(short)) if short == short.to_integral_value() and short.adjusted() < 21 else short


def is_rounding_of(seen: Decimal, exact: Decimal) -> bool:
    """Whether `seen` is `exact`, or what a spreadsheet leaves of it."""
    return seen in (exact, SPREADSHEET_PRECISION.plus(exact), _TRUNCATING_CONTEXT.plus(exact))
