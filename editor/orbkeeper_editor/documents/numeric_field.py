"""Formatting, parsing and drag scaling of one editable number of any magnitude."""

import re
from dataclasses import dataclass
from decimal import MAX_EMAX, ROUND_HALF_UP, Context, Decimal
from functools import cached_property

from orbkeeper.content.diagnostics import KeyPath, quote_for_message
from orbkeeper.content.scalars import EXACT_CONTEXT, parse_number
from orbkeeper.simulation.clock import format_duration
from orbkeeper_editor.documents.edits import EditRejectedError
from orbkeeper_editor.documents.fields import FormField

SIGNIFICANT_DIGITS = 3
# By unit: the smallest value that a drag produces before it jumps to the field's lower bound.
_MIN_DRAG_VALUES = {"diamonds": Decimal(1), "s": Decimal("0.1"), "share": Decimal("0.001")}
_DEFAULT_MIN_DRAG_VALUE = Decimal("0.01")
_MAX_VALUE = Decimal("9.99e999")
_SUFFIX_EXPONENTS = {"k": 3, "m": 6, "b": 9, "t": 12}
_SCALED = re.compile(r"([\d.]+) ?([kmbt])", re.IGNORECASE)
_RELATIVE = re.compile(r"([*/]) ?(.+)|([+-][\d.]+) ?%")


def round_significant(value: Decimal, digit_count: int = SIGNIFICANT_DIGITS) -> Decimal:
    return Context(prec=digit_count, rounding=ROUND_HALF_UP, Emax=MAX_EMAX).normalize(value)


def format_decimal(value: Decimal) -> str:
    """Format `value` for a content file: 1500, or 2.5e6."""
    value = EXACT_CONTEXT.normalize(value)
    if value and not -6 <= value.adjusted() < 6:
        return f"{value:e}".replace("+", "")
    return f"{value:f}"


@dataclass(frozen=True)
class NumericField:
    path: KeyPath
    field: FormField
    # The validated value, including any default, and the raw text in the file.
    value: Decimal | None
    raw_text: str | None

    @cached_property
    def text(self) -> str:
        return self.format_value(self.value)

    def format_value(self, value: Decimal | None) -> str:
        if value is None:
            return "none"
        unit = self.field.unit.symbol
        text = format_decimal(value)
        if unit == "s" and 600 <= value < 10**7 and value == int(value):
            return format_duration(int(value))
        if "e" not in text:
            text = f"{Decimal(text):,f}"
        text_by_unit = {"×": f"×{text}", "s": f"{text} s", "diamonds/s": f"{text}/s", "clicks/s": f"{text}/s"}
        return f"+{text}" if self.field.key == "add" else text_by_unit.get(unit, text)

    def compute_dragged_value(self, doublings: float) -> Decimal:
        """Return the value times 2**`doublings`, rounded and clamped to the field's bounds.

        For a factor, only the part above 1 is scaled.
        """
        field = self.field
        unit = self.field.unit.symbol
        assert self.value is not None
        base = Decimal(1 if unit == "×" else 0)
        start = self.value - base
        floor = Decimal(1) if field.is_integer else _MIN_DRAG_VALUES.get(unit, _DEFAULT_MIN_DRAG_VALUE)
        floor = min(floor, start) if start else floor
        size = (start or floor / 2) * Decimal(2 ** max(min(doublings, 1000), -1000))
        if size < floor * Decimal("0.7") and field.low is not None:
            return field.low
        value = round_significant(base + max(size, floor))
        if field.is_integer or (unit in ("diamonds", "s") and value >= 10):
            value = value.to_integral_value(ROUND_HALF_UP)
        return min(max(value, field.low or Decimal(0)), field.high or _MAX_VALUE)

    def parse_input(self, text: str) -> str | None:
        """Convert input such as 2.5M, *2, /3 or +10% to text for the file. Return None for the default."""
        text = text.strip()
        if not text and self.field.required:
            raise EditRejectedError(f"'{self.field.key}' cannot be empty.")
        try:
            # In a duration, 5m is more likely to mean minutes than millions.
            if (scaled := _SCALED.fullmatch(text)) and self.field.unit.symbol != "s":
                return format_decimal(
                    EXACT_CONTEXT.scaleb(parse_number(scaled[1]), _SUFFIX_EXPONENTS[scaled[2].lower()])
                )
            if (relative := _RELATIVE.fullmatch(text)) and self.value is not None:
                sign, factor, percent = relative.groups()
                multiplier = 1 + parse_number(percent) / 100 if percent else parse_number(factor)
                value = round_significant(self.value / multiplier if sign == "/" else self.value * multiplier)
                return format_decimal(
                    value.to_integral_value(ROUND_HALF_UP) if self.field.is_integer else value
                )
        except ValueError, ArithmeticError:
            raise EditRejectedError(
                f"{quote_for_message(text)} cannot be worked out. Try 1500, 2.5M, *2, /3 or +10%."
            ) from None
        # The table displays these unit symbols, so they are accepted as input.
        return text.removeprefix("×").removesuffix(" s").removesuffix("/s") or None
