"""The schema of outpost.yaml."""

from decimal import Decimal
from functools import cached_property
from typing import Annotated, Literal, Self, get_args

from pydantic import Field, model_validator

from orbkeeper.content.diagnostics import ContentValidationError, KeyPath
from orbkeeper.content.scalars import (
    Boolean,
    Id,
    Integer,
    Number,
    Pixels,
    Points,
    Ratio,
    Seconds,
    Speed,
    Text,
    Unit,
    create_choice_validator,
    format_suggestion,
)
from orbkeeper.content.schema import ContentModel, FileSchema, Named, validate_unique_ids
from orbkeeper.modes.outpost.field import FIRST_BUILDABLE_CELL, LAST_BUILDABLE_CELL, is_buildable

# The mode's id in saves, replays and commands.
MODE = "outpost"

# In one night, before the endless nights add to it.
MAX_ENEMIES = 3000

Look = Literal["imp", "golem", "bat", "hexer", "bailiff"]
Seeks = Literal["wreck", "extractors", "turrets"]
From = Literal["north", "east", "south", "west", "all"]
Multiplier = Annotated[Number, Unit("×", "0.05")]
Scrap = Annotated[Integer, Field(ge=0, le=1_000_000), Unit("scrap")]


class Hero(ContentModel):
    health: Points = Field(Decimal(100), gt=0, description="Damage that downs the hero.")
    heals: Points = Field(Decimal(4), description="Health regained each second.")
    speed: Speed = Field(Decimal(95), ge=10, le=600, description="How fast the hero runs.")
    down_seconds: Seconds = Field(Decimal(5), ge=0, le=600, description="Until a downed hero is back.")
    ammo: Points = Field(Decimal(100), description="The most ammo held.")
    refill: Points = Field(Decimal(10), description="Ammo regained each second.")
    magnet: Pixels = Field(Decimal(36), ge=8, le=700, description="How far off scrap is drawn in.")


class Fissure(Named):
    at: tuple[Integer, Integer] = Field(description="Its tile: column and row.")
    cost: Annotated[Integer, Unit("diamonds")] = Field(
        ge=0, description="Its extractor's price. At 0 the player starts with it."
    )
    opened_by: Id | None = Field(None, description="The cliff that must be climbed before it appears.")

    @model_validator(mode="after")
    def _validate_position(self) -> Self:
        if not is_buildable(self.at):
            raise ContentValidationError(
                ("at",),
                f"A fissure must be in columns {FIRST_BUILDABLE_CELL[0]} to {LAST_BUILDABLE_CELL[0]} "
                f"and rows {FIRST_BUILDABLE_CELL[1]} to {LAST_BUILDABLE_CELL[1]}, off the wreck.",
            )
        return self


class Extractors(ContentModel):
    health: Points = Field(Decimal(120), gt=0, description="Damage that breaks one.")
    rate: Annotated[Points, Unit("Nebulite/s", "0.05")] = Field(
        Decimal(1), description="What each yields in a second of night."
    )
    dawn: Ratio = Field(
        Decimal(1),
        ge=0,
        le=100,
        description="A night held also pays this share of all that they could have yielded.",
    )
    fissures: tuple[Fissure, ...] = Field((), max_length=50, description="Where they can stand.")


class Summons(ContentModel):
    enemy: Id = Field(description="What it calls up.")
    count: Integer = Field(ge=1, le=50, description="How many at a time.")
    every: Seconds = Field(ge=1, le=600, description="Seconds between calls.")


class Enemy(Named):
    about: Text = Field(
        "", max_length=200, description="How to answer it, as the player is told before its first night."
    )
    look: Annotated[Look, create_choice_validator(*get_args(Look))] = Field(
        "imp", description="How it is drawn."
    )
    health: Points = Field(gt=0, description="Damage that kills it.")
    armour: Points = Field(Decimal(0), description="Taken off each blow, which still does a tenth at least.")
    speed: Speed = Field(ge=1, le=300, description="How fast it moves.")
    size: Pixels = Field(Decimal(6), ge=3, le=16, description="Its radius. A larger one is harder to throw.")
    damage: Points = Field(description="The damage of each blow.")
    cooldown: Seconds = Field(Decimal(1), ge=Decimal("0.2"), le=60, description="From one blow to the next.")
    reach: Pixels = Field(
        Decimal(0), ge=0, le=150, description="Above 0, it throws hexes this far, over walls."
    )
    blast: Pixels = Field(
        Decimal(0), ge=0, le=150, description="The radius in which its blow also does harm."
    )
    flies: Boolean = Field(False, description="Whether it passes over walls, mines and blasts.")
    seeks: Annotated[Seeks, create_choice_validator(*get_args(Seeks))] = Field(
        "wreck", description="What it goes for while any stands."
    )
    detour: Annotated[Number, Unit("tiles")] = Field(
        Decimal(20),
        ge=0,
        le=1000,
        description="Tiles that it will walk to avoid breaking 100 health of wall.",
    )
    scrap: Annotated[Points, Unit("scrap", "0.1")] = Field(Decimal(1), description="What it drops.")
    summons: Summons | None = Field(None, description="Creatures that it calls up.")
    boss: Boolean = Field(False, description="Whether its health is shown across the screen.")


class Wave(ContentModel):
    at: Seconds = Field(ge=0, le=3600, description="Seconds after dusk.")
    enemy: Id = Field(description="What comes.")
    count: Integer = Field(ge=1, le=MAX_ENEMIES, description="How many.")
    over: Seconds = Field(
        Decimal(0), ge=0, le=3600, description="Seconds from the first of them to the last."
    )
    side: Annotated[From, create_choice_validator(*get_args(From))] = Field(
        "all", alias="from", description="The side that they come from."
    )


class Night(ContentModel):
    id: Id | None = Field(None, description="What balance sheets and `set` know it by, wherever it moves.")
    was: tuple[Id, ...] = Field(
        (), fail_fast=True, description="Ids it had before, so that older balance sheets still find it."
    )
    name: Text = Field(min_length=1, max_length=200, description="The name that players see.")
    seconds: Seconds = Field(ge=1, le=3600, description="From dusk to dawn.")
    toughness: Multiplier = Field(
        Decimal(1), ge=Decimal("0.01"), le=1000, description="Multiplies creatures' health."
    )
    richness: Multiplier = Field(Decimal(1), ge=0, le=1_000_000, description="Multiplies extractors' yield.")
    waves: tuple[Wave, ...] = Field(fail_fast=True, description="What comes and when, in any order.")

    @property
    def ids(self) -> tuple[str, ...]:
        """The current id, if there is one, followed by the former ids."""
        return (self.id, *self.was) if self.id else self.was

    @model_validator(mode="after")
    def _validate_limits(self) -> Self:
        if sum(wave.count for wave in self.waves) > MAX_ENEMIES:
            raise ContentValidationError(
                ("waves",), f"This is over the limit of {MAX_ENEMIES:,} creatures a night."
            )
        return self


class Endless(ContentModel):
    """After the last night, the last few come round again and again, and grow."""

    repeat: Integer = Field(3, ge=1, le=1000, description="How many of the last nights come round.")
    more: Ratio = Field(
        Decimal("0.08"), ge=0, le=10, description="The share more creatures, for each night past the last."
    )
    tougher: Ratio = Field(
        Decimal("0.15"), ge=0, le=10, description="The share more health, for each night past the last."
    )
    richer: Ratio = Field(
        Decimal("0.1"), ge=0, le=10, description="The share more Nebulite, for each night past the last."
    )


class OutpostFile(FileSchema):
    wreck: Points = Field(Decimal(600), gt=0, description="The wreck's health. It is whole again each dawn.")
    scrap: Scrap = Field(24, description="What a new player has to build with.")
    hero: Hero = Field(Hero(), description="The hero, before any works.")
    extractors: Extractors = Field(Extractors(), description="What yields Nebulite.")
    enemies: tuple[Enemy, ...] = Field(max_length=100, description="The kinds of creature.")
    nights: tuple[Night, ...] = Field(min_length=1, max_length=1000, description="In the order played.")
    endless: Endless = Field(Endless(), description="What follows the last night.")

    @cached_property
    def kinds(self) -> dict[str, Enemy]:
        return {enemy.id: enemy for enemy in self.enemies}

    @model_validator(mode="after")
    def _validate_references(self) -> Self:
        fissures = self.extractors.fissures
        validate_unique_ids({"enemies": self.enemies})
        validate_unique_ids({"extractors.fissures": fissures})
        validate_unique_ids({"nights": self.nights})
        for index, fissure in enumerate(fissures):
            if any(other.at == fissure.at for other in fissures[:index]):
                raise ContentValidationError(
                    ("extractors", "fissures", index, "at"), "Another fissure is on this tile."
                )
        for index, enemy in enumerate(self.enemies):
            if enemy.summons:
                self._require_enemy(enemy.summons.enemy, ("enemies", index, "summons", "enemy"))
        for index, night in enumerate(self.nights):
            for wave_index, wave in enumerate(night.waves):
                self._require_enemy(wave.enemy, ("nights", index, "waves", wave_index, "enemy"))
        return self

    def _require_enemy(self, name: str, path: KeyPath) -> None:
        if name not in self.kinds:
            raise ContentValidationError(
                path,
                (
                    f"There is no enemy '{name}'. {format_suggestion(name, self.kinds) if self.kinds else ''}"
                ).strip(),
            )
