"""The schema of a round file."""

from decimal import Decimal
from typing import Annotated, Any, Literal, Self

from pydantic import Field, ValidationInfo, model_validator

from orbkeeper.content.diagnostics import ContentValidationError
from orbkeeper.content.file_ids import derive_id_from_path
from orbkeeper.content.scalars import (
    EXACT_CONTEXT,
    Bearing,
    Boolean,
    Degrees,
    Id,
    Integer,
    Number,
    Seconds,
    Sprite,
    Text,
    Unit,
    create_choice_validator,
)
from orbkeeper.content.schema import ContentModel, FileSchema

# The mode's id in saves, replays and commands.
MODE = "defenders"

MAX_ATTACKS = 20_000
MAX_SECONDS = 3600
# A round ends this many seconds after its last attack.
TAIL_SECONDS = 2

Kind = Literal["spell", "beam"]
Look = Literal["fire", "mana", "lightning", "mixed"]
Setting = Literal["summit", "skyship"]

SKIES: dict[Setting, str] = {"summit": "defenders/sky", "skyship": "flight/sky"}

_DEFAULT_SPEEDS: dict[Kind, Decimal] = {"spell": Decimal(110), "beam": Decimal(600)}
_DEFAULT_WARN_SECONDS: dict[Kind, Decimal] = {"spell": Decimal("0.7"), "beam": Decimal("1.4")}
_ATTACK_LIMIT_MESSAGE = f"This is over the limit of {MAX_ATTACKS:,} attacks a round, with repeats expanded."


def _describe_defaults(defaults: dict[Kind, Decimal]) -> str:
    return f"Default: {defaults['spell']}, or {defaults['beam']} for a beam."


class Shields(ContentModel):
    count: Integer = Field(ge=1, le=2, description="How many shields the player has.")
    arc: Degrees = Field(ge=10, le=180, description="How wide each is, in degrees.")
    turn_speed: Annotated[Number, Unit("°/s", "5")] = Field(
        ge=30, le=2000, description="How fast each turns, in degrees a second."
    )


class Repeat(ContentModel):
    count: Integer = Field(ge=1, description="How many attacks the row makes, the first included.")
    every: Seconds = Field(ge=0, description="Seconds from each to the next.")
    turn: Degrees = Field(Decimal(0), description="Degrees clockwise from each to the next.")


class Row(ContentModel):
    """One line of `attacks`: an attack, or a run of them."""

    at: Seconds = Field(ge=0, description="The second at which it reaches the shields' ring.")
    kind: Annotated[Kind, create_choice_validator("spell", "beam")] = Field(
        description="A single shot, or a beam to hold off."
    )
    bearing: Bearing = Field(alias="from", description="Degrees clockwise from up, or a compass point.")
    hold: Seconds | None = Field(
        None, ge=Decimal("0.1"), description="Seconds that a beam lasts. A beam needs it."
    )
    sweep: Degrees | None = Field(None, ge=-720, le=720, description="Degrees clockwise that a beam moves.")
    speed: Annotated[Number, Unit("px/s", "5")] | None = Field(
        None,
        gt=0,
        le=100_000,
        description=f"Pixels a second over the 90 from staff to ring. {_describe_defaults(_DEFAULT_SPEEDS)}",
    )
    warn: Seconds | None = Field(
        None,
        ge=0,
        le=MAX_SECONDS,
        description=f"Seconds that the wizard winds up. {_describe_defaults(_DEFAULT_WARN_SECONDS)}",
    )
    look: Annotated[Look, create_choice_validator("fire", "mana", "lightning", "mixed")] = Field(
        "mixed", description="How it is drawn. 'mixed' picks by time and bearing."
    )
    repeat: Repeat | None = Field(None, description="Makes the row a run of attacks.")

    @model_validator(mode="after")
    def _validate_kind_fields(self) -> Self:
        if self.kind == "beam" and self.hold is None:
            raise ContentValidationError((), "A beam needs 'hold': the seconds that it lasts.")
        if self.kind == "spell" and (self.hold is not None or self.sweep):
            key = "sweep" if self.hold is None else "hold"
            raise ContentValidationError(
                (key,), f"Only a beam has '{key}'. Delete it, or write 'kind: beam'."
            )
        return self

    @property
    def count(self) -> int:
        return self.repeat.count if self.repeat else 1

    @property
    def flight_speed(self) -> Decimal:
        return self.speed or _DEFAULT_SPEEDS[self.kind]

    @property
    def wind_up(self) -> Decimal:
        return _DEFAULT_WARN_SECONDS[self.kind] if self.warn is None else self.warn

    @property
    def end_time(self) -> Decimal:
        """The time in seconds at which the row's last attack ends."""
        repeat_span = EXACT_CONTEXT.multiply(self.repeat.every, self.count - 1) if self.repeat else 0
        return EXACT_CONTEXT.add(EXACT_CONTEXT.add(self.at, repeat_span), self.hold or 0)

    def dump_with_defaults(self) -> dict[str, Any]:
        sweep = {"sweep": self.sweep or Decimal(0)} if self.kind == "beam" else {}
        return {**super().dump_with_defaults(), **sweep, "speed": self.flight_speed, "warn": self.wind_up}


class Round(FileSchema):
    row_list_key = "attacks"

    id: Id = Field("round", description="What saves know the round by. Default: from the file's name.")
    was: tuple[Id, ...] = Field(
        (), fail_fast=True, description="Ids the round had before, so that records follow it."
    )
    name: Text = Field(min_length=1, max_length=200, description="The name that players see.")
    intro: Text = Field("", max_length=2000, description="What the pop-up before the round says is new.")
    lives: Integer = Field(3, ge=1, le=1_000_000, description="Hits that break the orb.")
    immunity: Seconds = Field(
        Decimal("0.75"), ge=0, le=60, description="Seconds after a hit in which nothing hurts."
    )
    bpm: Number = Field(Decimal(120), ge=20, le=400, description="The music's tempo, in beats a minute.")
    length: Seconds | None = Field(
        None, ge=0, description="Seconds that the round lasts, if longer than its attacks need."
    )
    arena: Annotated[Setting, create_choice_validator("summit", "skyship")] = Field(
        "summit", description="Where it is played, and to what music."
    )
    chosen_sky: Sprite | None = Field(
        None, alias="sky", description="A 640×360 PNG in assets/sprites, in place of the arena's own sky."
    )
    finale: Boolean = Field(
        False, description="Whether a win shows the victory scene and opens the rounds after it."
    )
    shields: Shields = Field(description="The gear that comes with the round.")
    attacks: tuple[Row, ...] = Field(description="The attacks, in any order.")

    @model_validator(mode="before")
    @classmethod
    def _prevalidate(cls, data: Any, info: ValidationInfo) -> Any:
        if not isinstance(data, dict):
            return data
        if isinstance(rows := data.get("attacks"), list) and len(rows) > MAX_ATTACKS:
            raise ContentValidationError(("attacks", MAX_ATTACKS), _ATTACK_LIMIT_MESSAGE)
        return {"id": derive_id_from_path(info.context["file"]), **data} if info.context else data

    @model_validator(mode="after")
    def _validate_limits(self) -> Self:
        duration_message = "This takes the round over the limit of one hour (3,600 seconds)."
        if self.length and self.length > MAX_SECONDS:
            raise ContentValidationError(("length",), duration_message)
        total = 0
        for index, row in enumerate(self.attacks):
            total += row.count
            if total > MAX_ATTACKS:
                raise ContentValidationError(("attacks", index, "repeat", "count"), _ATTACK_LIMIT_MESSAGE)
            if row.end_time > MAX_SECONDS - TAIL_SECONDS:
                raise ContentValidationError(("attacks", index), duration_message)
        return self

    @property
    def ids(self) -> tuple[str, ...]:
        """Its id, then its former ones."""
        return self.id, *self.was

    @property
    def sky(self) -> str:
        return self.chosen_sky or SKIES[self.arena]

    @property
    def seconds(self) -> Decimal:
        last = max((row.end_time for row in self.attacks), default=Decimal(0))
        return max(EXACT_CONTEXT.add(last, TAIL_SECONDS), self.length or Decimal(0))

    def get_settings(self) -> dict[str, Any]:
        """Return every field except `attacks`, with defaults applied."""
        return {
            **self.model_dump(exclude={"attacks"}, by_alias=True),
            "length": self.seconds,
            "sky": self.sky,
        }

    def dump_with_defaults(self) -> dict[str, Any]:
        return {**self.get_settings(), "attacks": [row.dump_with_defaults() for row in self.attacks]}

    @property
    def endless(self) -> bool:
        return False
