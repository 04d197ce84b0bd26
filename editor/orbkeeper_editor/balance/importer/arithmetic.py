"""Evaluates an arithmetic formula with a spreadsheet's operator precedence."""

import re
from collections.abc import Callable
from decimal import Context, Decimal, DecimalException

from orbkeeper_editor.balance.importer.numerals import InvalidNumberError

MAX_FORMULA_LENGTH = 200
_CONTEXT = Context(prec=40, Emax=1000, Emin=-1000)
_OPERATORS = {
    "+": (1, _CONTEXT.add),
    "-": (1, _CONTEXT.subtract),
    "*": (2, _CONTEXT.multiply),
    "/": (2, _CONTEXT.divide),
    "^": (3, _CONTEXT.power),
}
_TOKEN = re.compile(r"[\d.,]+(?:[eE][+-]?\d+)?|\$?[A-Za-z]{1,3}\$?\d{1,7}|\S", re.ASCII)


class UnsupportedFormulaError(Exception):
    """The formula is more than plain arithmetic."""


def evaluate_formula(formula: str, resolve_operand: Callable[[str], Decimal]) -> Decimal:
    """`resolve_operand` returns the value of a numeric literal or a cell address."""
    if len(formula) > MAX_FORMULA_LENGTH:
        raise UnsupportedFormulaError
    parser = _Parser(_TOKEN.findall(formula.removeprefix("=")), resolve_operand)
    try:
        result = parser.parse_expression()
    except DecimalException:
        result = Decimal("NaN")
    else:
        if parser.tokens:
            raise UnsupportedFormulaError
    if not result.is_finite():
        raise InvalidNumberError("This formula has no result: it divides by zero, say, or is too large.")
    return result


class _Parser:
    def __init__(self, tokens: list[str], resolve_operand: Callable[[str], Decimal]) -> None:
        self.tokens = tokens
        self._operand = resolve_operand

    def parse_expression(self, min_precedence: int = 0) -> Decimal:
        result = self._parse_term()
        while self.tokens and self.tokens[0] in _OPERATORS and _OPERATORS[self.tokens[0]][0] > min_precedence:
            precedence, operate = _OPERATORS[self.tokens.pop(0)]
            result = operate(result, self.parse_expression(precedence))
        return result

    def _parse_term(self) -> Decimal:
        token = self.tokens.pop(0) if self.tokens else ""
        # In a spreadsheet a sign binds tighter than a power: -2^2 is 4.
        if token in ("+", "-"):
            return _CONTEXT.multiply(int(f"{token}1"), self._parse_term())
        if token == "(":
            result = self.parse_expression()
            if not self._accept(")"):
                raise UnsupportedFormulaError
        elif any(map(str.isdigit, token)):
            result = self._operand(token)
        else:
            raise UnsupportedFormulaError
        while self._accept("%"):
            result = _CONTEXT.divide(result, 100)
        return result

    def _accept(self, token: str) -> bool:
        return self.tokens[:1] == [token] and bool(self.tokens.pop(0))
