"""The schema of mine.yaml."""

from decimal import Decimal
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import AfterValidator, Field, model_validator

from orbkeeper.content.diagnostics import ContentValidationError
from orbkeeper.content.scalars import (
    EXACT_CONTEXT,
    Integer,
    Number,
    Ratio,
    Seconds,
    Text,
    Unit,
    create_choice_validator,
)
from orbkeeper.content.schema import ContentModel, FileSchema, Named, validate_unique_ids

# The mode's id in saves, replays and commands.
MODE = "mine"

MAX_ITEMS = 100
# Of one item. No player can press often enough to get here.
MAX_OWNED = 10**9

Look = Literal["villager", "creeper", "warden", "wither", "dragon", "mole", "drill"]
GemLook = Literal["emerald", "ruby", "star", "amethyst"]


def _validate_four_decimals(growth: Decimal) -> Decimal:
    if EXACT_CONTEXT.remainder(growth, Decimal("0.0001")):
        raise ValueError(f"may have four decimals at most, not {growth}.")
    return growth


Diamonds = Annotated[Number, Unit("diamonds")]
Multiplier = Annotated[Number, Unit("×", "0.05")]
Cost = Annotated[Diamonds, Field(gt=0, description="The price of the first.")]
Growth = Annotated[
    Multiplier,
    Field(ge=1, le=1000, description="Each costs this many times the one before."),
    AfterValidator(_validate_four_decimals),
]
Multiply = Annotated[Multiplier, Field(ge=1, le=1_000_000)]
Reveal = Annotated[
    Diamonds, Field(ge=0, description="It appears once this many diamonds have ever been mined.")
]
Limit = Annotated[Integer | None, Field(ge=1, le=MAX_OWNED, description="The most that can be owned.")]


class Boost(ContentModel):
    name: Text = Field("Boost", min_length=1, max_length=200, description="The name that players see.")
    cost: Cost
    growth: Growth
    multiply: Multiply = Field(description="Each multiplies its auto clicker's yield, or a click, by this.")
    limit: Limit = None
    reveal: Reveal = Decimal(0)


class Item(Named):
    about: Text = Field("", max_length=200, description="The description under its button.")
    cost: Cost
    growth: Growth
    limit: Limit = None
    reveal: Reveal = Decimal(0)


class Generator(Item):
    keys_defaulting_to_id = ("look",)

    rate: Annotated[Number, Unit("diamonds/s")] = Field(ge=0, description="What each mines in a second.")
    look: Annotated[Look, create_choice_validator(*get_args(Look))] = Field(
        "mole", description="Who is seen working. Default: its id, if that is a look, or else the mole."
    )
    boost: Boost | None = Field(None, description="An upgrade, bought again and again, for all of this kind.")

    @model_validator(mode="before")
    @classmethod
    def _set_default_look(cls, data: Any) -> Any:
        return (
            {"look": data["id"], **data}
            if isinstance(data, dict) and data.get("id") in get_args(Look)
            else data
        )


class ClickUpgrade(Item):
    add: Diamonds | None = Field(None, ge=0, description="What each adds to a click, before any multiplying.")
    multiply: Multiplier | None = Field(
        None, ge=1, le=1_000_000, description="Each multiplies a click by this."
    )
    boost: Boost | None = Field(
        None, description="An upgrade, bought again and again, that multiplies a click."
    )

    @model_validator(mode="after")
    def _validate_single_effect(self) -> Self:
        if self.add is None and self.multiply is None:
            raise ContentValidationError(
                (), "A click upgrade needs 'add' or 'multiply': what it does to a click."
            )
        if self.add is not None and self.multiply is not None:
            raise ContentValidationError(
                ("multiply",), "A click upgrade has 'add' or 'multiply', not both. Delete one."
            )
        return self


class Frenzy(ContentModel):
    multiply: Multiply = Field(description="A click in a frenzy is worth this many.")
    seconds: Seconds = Field(gt=0, le=3600, description="How long it lasts.")
    cost_seconds: Seconds = Field(ge=0, description="Its price, in seconds of income.")
    reveal: Reveal = Decimal(0)


class Clicks(ContentModel):
    pace: Annotated[Number, Unit("clicks/s", "0.5")] = Field(
        Decimal(3), ge=0, le=100, description="Clicks a second that count as income, for frenzies and gems."
    )
    held: Annotated[Number, Unit("clicks/s", "0.5")] = Field(
        Decimal(5), ge=0, le=60, description="Clicks a second while the key or the mouse is held down."
    )


class GemKind(Named):
    weight: Number = Field(
        Decimal(1), gt=0, le=1_000_000, description="How common it is, against the others."
    )
    pay_seconds: Seconds = Field(ge=0, description="What catching it pays, in seconds of income.")
    look: Annotated[GemLook, create_choice_validator(*get_args(GemLook))] = Field(
        "amethyst", description="How it is drawn."
    )


class Gems(ContentModel):
    every: Seconds = Field(ge=5, le=86_400, description="The mean gap between gems, with the Mine on screen.")
    lasts: Seconds = Field(ge=1, le=3600, description="How long a gem stays to be caught.")
    reveal: Reveal = Decimal(0)
    kinds: tuple[GemKind, ...] = Field(min_length=1, max_length=MAX_ITEMS, description="The kinds of gem.")


class Bonuses(ContentModel):
    achievement: Ratio = Field(
        Decimal(0), ge=0, le=1000, description="What each achievement adds to all mining."
    )
    reveal: Reveal = Field(
        Decimal(0), description="Achievements count once this many diamonds have been mined."
    )
    relic: Ratio = Field(Decimal(0), ge=0, le=1000, description="What each relic adds to all mining.")


class Dig(ContentModel):
    cost: Diamonds = Field(gt=0, description="Diamonds ever mined that open the first depth.")
    growth: Multiplier = Field(
        ge=2, le=10**12, description="Each depth needs this many times the one before."
    )
    multiply: Multiply = Field(description="Each depth multiplies all mining by this, for good.")
    reveal: Reveal = Decimal(0)


class Away(ContentModel):
    cap: Seconds = Field(
        Decimal(8 * 3600), ge=0, le=30 * 86_400, description="The most time away that is paid."
    )
    share: Ratio = Field(Decimal(1), ge=0, le=1, description="How much of their pace auto clickers keep.")


class MineFile(FileSchema):
    generators: tuple[Generator, ...] = Field(max_length=MAX_ITEMS, description="The auto clickers.")
    click_upgrades: tuple[ClickUpgrade, ...] = Field(
        (), max_length=MAX_ITEMS, description="What improves a click."
    )
    frenzy: Frenzy | None = Field(None, description="Diamond Frenzy.")
    clicks: Clicks = Field(Clicks(), description="What is assumed of a player's clicking.")
    gems: Gems | None = Field(None, description="Rare gems to catch.")
    bonuses: Bonuses = Field(Bonuses(), description="What the rest of the game adds.")
    dig: Dig | None = Field(None, description="Dig Deeper: start again, with a permanent multiplier.")
    away: Away = Field(Away(), description="Mining while the game is closed.")

    @model_validator(mode="after")
    def _validate_unique_ids(self) -> Self:
        validate_unique_ids({"generators": self.generators, "click_upgrades": self.click_upgrades})
        if self.gems:
            validate_unique_ids({"gems.kinds": self.gems.kinds})
        return self
