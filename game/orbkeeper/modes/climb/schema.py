"""The model of climb.yaml."""

from decimal import Decimal
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from orbkeeper.content.diagnostics import ContentValidationError, quote_for_message
from orbkeeper.content.scalars import (
    NO_UNDERFLOW,
    Boolean,
    Integer,
    Number,
    Pixels,
    Ratio,
    Seconds,
    Speed,
    Text,
    Unit,
    create_choice_validator,
)
from orbkeeper.content.schema import ContentModel, FileSchema, Named, validate_unique_ids
from orbkeeper.modes.climb import face
from orbkeeper.modes.climb.face import Shape

# The mode's id in saves, replays and commands.
MODE = "climb"

Acceleration = Annotated[Number, Unit("px/s²", "5")]
Scene = Literal["meadow", "windy", "night", "aurora"]


class Scoring(ContentModel):
    dodge: Integer = Field(5, ge=0, le=10**6, description="Earned for each rock dodged.")
    helmet: Integer = Field(5, ge=0, le=10**6, description="Earned for each helmet caught.")
    hit: Integer = Field(5, ge=0, le=10**6, description="Lost for each hit.")


class Climber(ContentModel):
    speed: Speed = Field(Decimal(240), ge=60, le=1200, description="Left or right, on any device.")
    size: Pixels = Field(Decimal(8), ge=1, le=20, description="The radius of the circle that rocks can hit.")
    reach: Pixels = Field(Decimal(24), ge=4, le=80, description="How near a helmet must come to be caught.")
    grace: Seconds = Field(
        Decimal(1), ge=0, le=10, description="After a hit, rocks do no harm for this long."
    )
    room: Pixels = Field(
        Decimal(6), ge=2, le=30, description="Every fall leaves a way with this much to spare on each side."
    )


class RockKind(Named):
    shape: Annotated[Shape, create_choice_validator(*face.OUTLINES)] = Field(
        "round", description="Its outline."
    )
    size: Pixels = Field(ge=5, le=30, description="Its radius.")
    chance: Annotated[Number, NO_UNDERFLOW] = Field(
        Decimal(1), ge=0, le=1000, description="How often it falls, against the others."
    )
    strength: Speed = Field(
        Decimal(200), ge=0, le=5000, description="It shatters on a harder blow than this."
    )


class Goat(ContentModel):
    chance: Ratio = Field(Decimal(1), ge=0, le=1, description="The share of climbs on which it hides.")
    earliest: Seconds = Field(Decimal(3), ge=0, le=600, description="It comes into view no sooner than this.")
    latest: Seconds = Field(Decimal(15), ge=0, le=600, description="It comes into view no later than this.")
    guides: Seconds = Field(Decimal(10), ge=1, le=600, description="How long it shows the safe way.")

    @model_validator(mode="after")
    def _validate_time_order(self) -> Self:
        if self.latest < self.earliest:
            raise ContentValidationError(
                ("latest",), f"'latest' must not be before 'earliest', which is {self.earliest}."
            )
        return self


class Wind(ContentModel):
    push: Acceleration = Field(
        Decimal(90), ge=0, le=300, description="How hard a gust pushes rocks sideways."
    )
    gust: Seconds = Field(Decimal(4), ge=1, le=600, description="How long a gust lasts.")
    calm: Seconds = Field(Decimal(2), ge=1, le=600, description="The lull before each gust.")


class Beam(ContentModel):
    every: Seconds = Field(Decimal(8), ge=3, le=600, description="Seconds between cuts.")
    rocks: Integer = Field(7, ge=2, le=12, description="How many rocks a cut brings down.")
    gap: Pixels = Field(Decimal(70), ge=30, le=200, description="The stretch that the beam skips.")
    sweep: Seconds = Field(Decimal("0.8"), ge=0, le=3, description="How long it takes to cross the cliff.")


class Cliff(Named):
    intro: Text = Field("", max_length=300, description="Said before the climb. {name} is the player's name.")
    scene: Annotated[Scene, create_choice_validator("meadow", "windy", "night", "aurora")] = Field(
        "meadow", description="Its look."
    )
    dodge: Integer = Field(50, ge=1, le=1000, description="Rocks to dodge to reach the top.")
    endless: Boolean = Field(
        False, description="It has no top, and stays at its last pace after 'dodge' rocks."
    )
    every: Seconds = Field(
        Decimal("1.3"), ge=Decimal("0.2"), le=10, description="Between falls, at the foot."
    )
    every_at_top: Seconds = Field(
        Decimal("0.9"), ge=Decimal("0.2"), le=10, description="Between falls, at the top."
    )
    together: Integer = Field(3, ge=1, le=6, description="The most rocks in one fall.")
    aimed: Ratio = Field(Decimal("0.3"), ge=0, le=1, description="The share of falls aimed at the climber.")
    patience: Seconds = Field(
        Decimal(2), ge=0, le=600, description="After this long in one place, every fall is aimed."
    )
    warn: Seconds = Field(Decimal("0.6"), ge=Decimal("0.1"), le=3, description="Dust falls this long before.")
    gravity: Acceleration = Field(Decimal(160), ge=50, le=600, description="How fast rocks gather speed.")
    rise: Speed = Field(Decimal(45), ge=15, le=150, description="How fast the cliff goes by.")
    ledge_every: Seconds = Field(
        Decimal(2), ge=0, le=600, description="Between ledges, on average. 0 is none."
    )
    helmet_every: Seconds = Field(
        Decimal(15), ge=0, le=600, description="Between helmets, on average. 0 is none."
    )
    wind: Wind | None = Field(None, description="Gusts that bend the rocks' fall.")
    beam: Beam | None = Field(None, description="A wizard who cuts a row of rocks loose.")

    @model_validator(mode="after")
    def _validate_intervals(self) -> Self:
        for key in ("ledge_every", "helmet_every"):
            if 0 < getattr(self, key) < Decimal("0.5"):
                raise ContentValidationError(
                    (key,), f"'{key}' must be 0, or else 0.5 or more, not {getattr(self, key)}."
                )
        return self


class ClimbFile(FileSchema):
    points: Scoring = Field(Scoring(), description="What the score is made of.")
    climber: Climber = Field(Climber(), description="The player.")
    goat: Goat = Field(Goat(), description="The secret friend.")
    rocks: tuple[RockKind, ...] = Field(min_length=1, max_length=50, description="What falls.")
    cliffs: tuple[Cliff, ...] = Field(min_length=1, max_length=50, description="Each opens the next.")

    @model_validator(mode="after")
    def _validate_dodgeable(self) -> Self:
        validate_unique_ids({"rocks": self.rocks})
        validate_unique_ids({"cliffs": self.cliffs})
        if not (falling := [rock for rock in self.rocks if rock.chance]):
            raise ContentValidationError(
                ("rocks", 0, "chance"), "Every rock has 'chance: 0', so nothing would ever fall."
            )
        smallest = min(falling, key=lambda rock: rock.size)
        for index, cliff in enumerate(self.cliffs):
            needed = self.compute_dodge_distance(smallest)
            possible = self.compute_max_move_distance(cliff)
            if needed > possible:
                raise ContentValidationError(
                    ("cliffs", index, "gravity"),
                    f"Nothing can be dodged on {quote_for_message(cliff.name)}: even "
                    f"{quote_for_message(smallest.name)} needs "
                    f"a step of {needed:.0f} px, and there is time for {possible:.0f}. "
                    "Lower 'gravity', or raise the climber's 'speed'.",
                )
        return self

    def compute_dodge_distance(self, rock: RockKind) -> float:
        """Return the distance in pixels that a climber directly under `rock` must move."""
        return float(rock.size + self.climber.size + self.climber.room)

    def compute_max_move_distance(self, cliff: Cliff) -> float:
        """Return the distance in pixels that the climber can move between noticing a rock and its arrival."""
        return float(self.climber.speed) * max(
            face.compute_fall_seconds(float(cliff.gravity)) - face.REACTION_SECONDS, 0
        )

    def find_cliff(self, name: str) -> Cliff | None:
        return next((cliff for cliff in self.cliffs if name in cliff.ids), None)
