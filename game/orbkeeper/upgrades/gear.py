"""The equipment and bonuses that a tree node grants.

Each key is one behaviour, and all keys can be combined.
"""

from decimal import Decimal
from fractions import Fraction
from typing import Annotated, Literal, Self, get_args

from pydantic import Field, model_validator

from orbkeeper.content.diagnostics import ContentValidationError
from orbkeeper.content.scalars import (
    NO_UNDERFLOW,
    Boolean,
    Degrees,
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
)
from orbkeeper.content.schema import ContentModel

ShotLook = Literal[
    "stone", "bolt", "boomerang", "bluemerang", "pellet", "grenade", "spark", "missile", "ball"
]
StructureKind = Literal["wall", "gate", "turret", "mine", "barrel"]
StructureLook = Literal[
    "dirt", "stone", "crystal", "wood-gate", "iron-gate", "ballista", "cannon", "spire", "mine", "barrel"
]

BURN_SECONDS = 3
_DEFAULT_LOOKS: dict[StructureKind, StructureLook] = {
    "wall": "dirt",
    "gate": "wood-gate",
    "turret": "ballista",
    "mine": "mine",
    "barrel": "barrel",
}
_ZERO = Decimal(0)


class Attack(ContentModel):
    """A swing, or with `speed` a shot. Weapons and turrets share it."""

    damage: Points = Field(description="To each creature that it strikes.")
    cooldown: Seconds = Field(ge=Decimal("0.05"), le=60, description="From one use to the next.")
    reach: Pixels = Field(ge=8, le=700, description="How far a swing reaches or a shot flies. A tile is 20.")
    arc: Annotated[Degrees, NO_UNDERFLOW] = Field(
        _ZERO, ge=0, le=360, description="How wide a swing is, or a fan of shots."
    )
    speed: Speed | None = Field(None, ge=30, le=2000, description="Makes it a shot, that flies this fast.")
    count: Integer = Field(1, ge=1, le=16, description="Shots in one use.")
    ammo: Points = Field(_ZERO, description="Ammo spent by one use.")
    knockback: Speed = Field(_ZERO, ge=0, le=2000, description="How hard it throws a light creature.")
    crushes: Boolean = Field(False, description="Whether it ignores armour.")
    pierce: Integer = Field(0, ge=0, le=1000, description="How many creatures a shot passes through.")
    returns: Boolean = Field(False, description="Whether a shot flies back, striking again on its way.")
    homing: Annotated[Number, Unit("°/s", "10")] = Field(
        _ZERO, ge=0, le=3600, description="How fast a shot turns to its prey."
    )
    lobs: Boolean = Field(
        False, description="Whether a shot flies over everything, and lands where it is aimed."
    )
    blast: Pixels = Field(
        _ZERO, ge=0, le=300, description="The radius in which it also strikes all on the ground."
    )
    chain: Integer = Field(0, ge=0, le=20, description="How many more creatures it leaps to.")
    chill: Seconds = Field(_ZERO, ge=0, le=60, description="For how long it halves a creature's speed.")
    burn: Points = Field(
        _ZERO, description=f"Damage a second for {BURN_SECONDS} seconds after, through armour."
    )
    shot: Annotated[ShotLook, create_choice_validator(*get_args(ShotLook))] = Field(
        "stone", description="How a shot is drawn."
    )

    @model_validator(mode="after")
    def _validate_projectile_keys(self) -> Self:
        projectile_keys = {
            "count": self.count > 1,
            "pierce": self.pierce,
            "returns": self.returns,
            "homing": self.homing,
            "lobs": self.lobs,
        }
        if self.speed is None and (
            key := next((key for key, is_set in projectile_keys.items() if is_set), None)
        ):
            raise ContentValidationError(
                (key,), f"Only a shot has '{key}'. Give it a 'speed', or delete '{key}'."
            )
        return self

    @property
    def exact_damage_per_second(self) -> Fraction:
        """Damage per second to one unarmoured creature that every shot hits once."""
        return Fraction(self.damage) * self.count / Fraction(self.cooldown) + Fraction(self.burn)

    @property
    def per_second(self) -> Decimal:
        exact = self.exact_damage_per_second
        return Decimal(exact.numerator) / exact.denominator


class Hammer(ContentModel):
    damage: Points = Field(description="To each creature that it strikes.")
    repair: Points = Field(description="Health mended by one blow.")
    cooldown: Seconds = Field(ge=Decimal("0.05"), le=60, description="From one blow to the next.")
    reach: Pixels = Field(
        ge=20, le=700, description="How far off it builds at night. By day it builds anywhere."
    )


class Explosion(ContentModel):
    damage: Points = Field(description="To all on the ground within the blast, through armour.")
    blast: Pixels = Field(ge=8, le=300, description="Its radius. It sets off mines and barrels within it.")
    knockback: Speed = Field(_ZERO, ge=0, le=2000, description="How hard it throws a light creature.")


class Structure(ContentModel):
    name: Text | None = Field(
        None, min_length=1, max_length=200, description="Its name when building. Default: its node's."
    )
    kind: Annotated[StructureKind, create_choice_validator(*get_args(StructureKind))] = Field(
        description="A gate lets the hero through. A mine goes off underfoot, and a barrel when struck."
    )
    scrap: Annotated[Integer, Unit("scrap")] = Field(
        ge=0, le=1_000_000, description="What one costs to build."
    )
    health: Points = Field(gt=0, description="Damage that breaks it.")
    look: Annotated[StructureLook, create_choice_validator(*get_args(StructureLook))] | None = Field(
        None, description="How it is drawn. Default: by its kind."
    )
    attack: Attack | None = Field(None, description="What it does to the nearest creature in reach.")
    explodes: Explosion | None = Field(None, description="What happens when it breaks.")

    @model_validator(mode="after")
    def _validate_required_keys(self) -> Self:
        if self.kind == "turret" and not self.attack:
            raise ContentValidationError(("kind",), "A turret needs an 'attack'.")
        if self.kind in ("mine", "barrel") and not self.explodes:
            raise ContentValidationError(("kind",), f"A {self.kind} needs 'explodes'.")
        return self

    @property
    def effective_look(self) -> StructureLook:
        return self.look or _DEFAULT_LOOKS[self.kind]


def _create_bonus_field(target: str) -> Decimal:
    return Field(_ZERO, ge=0, le=100, description=f"The share that it adds to {target}.")


class PassiveBonuses(ContentModel):
    """Shares from different nodes add up."""

    nebulite: Ratio = _create_bonus_field("extractors' yield")
    plating: Ratio = _create_bonus_field("extractors' health")
    speed: Ratio = _create_bonus_field("the hero's speed")
    health: Ratio = _create_bonus_field("the hero's health")
    ammo: Ratio = _create_bonus_field("the ammo held, and to how fast it refills")
    scrap: Ratio = _create_bonus_field("scrap dropped, and to how far it is drawn from")
    mining: Ratio = _create_bonus_field("the Mine's auto clickers")
    clicking: Ratio = _create_bonus_field("a click in the Mine")
    helmets: Integer = Field(0, ge=0, le=9, description="Helmets worn at the foot of each cliff.")
