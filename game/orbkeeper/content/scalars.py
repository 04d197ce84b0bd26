"""Field types that parse a scalar's text by the field's type, not by YAML's implicit typing."""

import re
import unicodedata
from collections.abc import Collection
from dataclasses import dataclass
from decimal import ROUND_CEILING, Context, Decimal
from difflib import get_close_matches
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field

from orbkeeper.content.diagnostics import quote_for_message

MAX_DIGITS = 100
MAX_EXPONENT = 1000
MAX_ID_LENGTH = 200
# Applies to every value. Aliases can repeat a long value many times, so its length is checked first.
MAX_CHARACTERS = 2000
# Enough precision that sums and remainders of any two valid numbers are exact.
EXACT_CONTEXT = Context(prec=2 * (MAX_DIGITS + MAX_EXPONENT) + 10)

_COMPASS_POINTS = "N NNE NE ENE E ESE SE SSE S SSW SW WSW W WNW NW NNW"
COMPASS = {point: Decimal(45 * index) / 2 for index, point in enumerate(_COMPASS_POINTS.split())}

_NUMBER = re.compile(r"[+-]?(?P<digits>\d+(?:_\d+)*\.?\d*|\.\d+)(?:[eE][+-]?(?P<exponent>\d+))?", re.ASCII)
_GROUPED_NUMBER = re.compile(r"[+-]?[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?")
_CLOCK_TIME = re.compile(r"(?:(\d+):(?=\d\d:))?(\d+):([0-5]\d(?:[.,]\d+)?)")
SPRITE_NAME = re.compile(r"\w[\w-]{0,99}(?:/\w[\w-]{0,99}){0,8}")
_ID = re.compile(r"[a-z][a-z0-9_-]*")
_TOO_MANY_DIGITS_MESSAGE = f"is over the limit of {MAX_DIGITS} digits in a number."


def format_suggestion(word: str, options: Collection[str]) -> str:
    """Return a sentence that suggests the option closest to `word`, or lists all `options`."""
    options_by_lowercase = {option.lower(): option for option in options}
    if matches := get_close_matches(word[:50].lower(), options_by_lowercase, n=1):
        return f"Did you mean '{options_by_lowercase[matches[0]]}'?"
    return f"Choose from: {', '.join(options)}."


def _get_scalar_text(value: object, expected: str) -> str:
    if isinstance(value, dict | list | tuple):
        shape = "a group of keys" if isinstance(value, dict) else "a list"
        raise ValueError(f"must be {expected}, not {shape}.")
    if len(text := str(value)) > MAX_CHARACTERS:
        is_number = text[:MAX_CHARACTERS].isdigit() and "text" not in expected
        raise ValueError(
            _TOO_MANY_DIGITS_MESSAGE if is_number else f"is over the limit of {MAX_CHARACTERS:,} characters."
        )
    return text


def parse_number(value: object, expected: str = "a number") -> Decimal:
    text = _get_scalar_text(value, expected).strip().replace("\u2212", "-")
    if sum(character.isdigit() for character in text[:1000].lower().partition("e")[0]) > MAX_DIGITS:
        raise ValueError(_TOO_MANY_DIGITS_MESSAGE)
    match = _NUMBER.fullmatch(_normalize_commas(text)) if len(text) < 1000 else None
    if not match:
        finite = " that is finite" if text.lower().strip("+-.") in ("nan", "inf", "infinity") else ""
        raise ValueError(f"must be {expected}{finite}, not {quote_for_message(text)}.")
    if int(match["exponent"] or 0) > MAX_EXPONENT:
        raise ValueError(f"is over the limit of an exponent of {MAX_EXPONENT:,} in a number.")
    return Decimal(match[0])


def format_number(number: Decimal) -> str:
    """Return text that `parse_number` accepts, within the limits on digits and exponent."""
    # Only a computed value, such as a negative bearing plus 360, can have excess digits.
    number = Context(prec=MAX_DIGITS, rounding=ROUND_CEILING).plus(number)
    if len(text := f"{number:f}") <= MAX_DIGITS:
        return text
    exponent = max(-MAX_EXPONENT, min(number.adjusted(), MAX_EXPONENT))
    return f"{EXACT_CONTEXT.scaleb(number, -exponent):f}e{exponent}"


def _normalize_commas(text: str) -> str:
    if not _GROUPED_NUMBER.fullmatch(text):
        return text.replace(",", ".")
    if text.count(",") == 1 and "." not in text:
        raise ValueError(
            f"has a comma that can be read two ways. Write {text.replace(',', '')} "
            f"or {text.replace(',', '.')}, not {text}."
        )
    return text.replace(",", "")


def parse_integer(value: object) -> int:
    number = parse_number(value, "a whole number")
    if number != number.to_integral_value():
        raise ValueError(f"must be a whole number, not {number}.")
    return int(number)


def parse_seconds(value: object) -> Decimal:
    expected = "a time, such as 42.5 or 0:42.5"
    if match := _CLOCK_TIME.fullmatch(_get_scalar_text(value, expected).strip()):
        minutes = 60 * parse_integer(match[1] or "0") + parse_integer(match[2])
        return EXACT_CONTEXT.add(60 * minutes, parse_number(match[3].replace(",", ".")))
    return parse_number(value, expected)


def parse_degrees(value: object, expected: str = "a number of degrees") -> Decimal:
    return parse_number(_get_scalar_text(value, expected).strip().removesuffix("°"), expected)


def parse_bearing(value: object) -> Decimal:
    expected = "a bearing in degrees or a compass point, such as 90 or NW"
    point = re.sub(r"\s|(?<=\w)-(?=\w)", "", _get_scalar_text(value, expected).upper())
    for word in ("NORTH", "EAST", "SOUTH", "WEST"):
        point = point.replace(word, word[0])
    if point in COMPASS:
        return COMPASS[point]
    remainder = EXACT_CONTEXT.remainder(parse_degrees(value, expected), 360)
    return EXACT_CONTEXT.add(remainder, 360) if remainder < 0 else remainder.copy_abs()


def parse_text(value: object) -> str:
    return _get_scalar_text(value, "text (put it in quotes)")


def parse_id(value: object) -> str:
    text = _get_scalar_text(value, "an id").strip()
    if len(text) > MAX_ID_LENGTH:
        raise ValueError(f"is over the limit of {MAX_ID_LENGTH} characters.")
    if not _ID.fullmatch(text):
        raise ValueError(
            f"must start with a letter and hold only a-z, 0-9, '-' and '_', which {quote_for_message(text)} "
            "does not."
        )
    return text


def remove_png_suffix(name: str) -> str:
    return name[: -len(".png")] if name.lower().endswith(".png") else name


def parse_sprite_name(value: object) -> str:
    name = remove_png_suffix(_get_scalar_text(value, "a sprite's name").strip())
    # No dots and no leading slash, so that the path cannot escape the asset directories.
    if not SPRITE_NAME.fullmatch(name):
        raise ValueError(
            f"must name a picture in assets/sprites, as 'title/sky' does, not {quote_for_message(name)}."
        )
    return name


def parse_boolean(value: object) -> bool:
    text = _get_scalar_text(value, "true or false").strip()
    if text.lower() not in ("true", "yes", "on", "false", "no", "off"):
        raise ValueError(f"must be true or false, not {quote_for_message(text)}.")
    return text.lower() in ("true", "yes", "on")


def create_choice_validator(*options: str) -> BeforeValidator:
    """Return a validator that accepts any of `options`, ignoring case."""

    def parse_choice(value: object) -> str:
        word = _get_scalar_text(value, "one word").strip()
        if word.lower() not in options:
            raise ValueError(f"cannot be {quote_for_message(word)}. {format_suggestion(word, options)}")
        return word.lower()

    return BeforeValidator(parse_choice)


def slugify(text: str) -> str:
    """Return the runs of `text` that are valid in an id, joined by hyphens."""
    unaccented = "".join(
        character
        for character in unicodedata.normalize("NFKD", text.lower())
        if not unicodedata.combining(character)
    )
    return "-".join(re.findall(r"[a-z0-9_]+", unaccented))


@dataclass(frozen=True)
class Unit:
    """The unit symbol that a form shows beside a field, and the field's increment."""

    symbol: str
    step: str = "1"


@dataclass(frozen=True)
class Choices:
    """The options that a form offers for a text field, where a `Literal` would duplicate a table."""

    options: tuple[str, ...]


def _reject_tiny_value(number: Decimal) -> Decimal:
    if 0 < number < Decimal("0.001"):
        raise ValueError(f"must be 0, or else 0.001 or more, not {number}.")
    return number


SPRITE = Unit("sprite")

Number = Annotated[Decimal, BeforeValidator(lambda value: parse_number(value))]
Integer = Annotated[int, BeforeValidator(parse_integer)]
Seconds = Annotated[Decimal, BeforeValidator(parse_seconds), Unit("s", "0.05")]
Degrees = Annotated[Decimal, BeforeValidator(lambda value: parse_degrees(value)), Unit("°")]
Bearing = Annotated[Decimal, BeforeValidator(parse_bearing), Unit("°")]
Ratio = Annotated[Number, Unit("share", "0.01")]
Pixels = Annotated[Number, Unit("px")]
Speed = Annotated[Number, Unit("px/s", "5")]
# For values that the simulation converts to floats, where a tiny number would underflow to zero.
NO_UNDERFLOW = AfterValidator(_reject_tiny_value)
# Health, damage and the like.
Points = Annotated[Number, Field(ge=0, le=10**9), NO_UNDERFLOW]
Text = Annotated[str, BeforeValidator(parse_text)]
Id = Annotated[str, BeforeValidator(parse_id)]
Sprite = Annotated[str, BeforeValidator(parse_sprite_name), SPRITE]
Boolean = Annotated[bool, BeforeValidator(parse_boolean)]
