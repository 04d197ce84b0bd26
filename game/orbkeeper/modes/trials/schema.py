"""The model of trials.yaml."""

from collections.abc import Iterable
from decimal import Decimal
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from orbkeeper.content.diagnostics import ContentValidationError, KeyPath
from orbkeeper.content.scalars import Id, Integer, Number, Unit, create_choice_validator, format_suggestion
from orbkeeper.content.schema import ContentModel, FileSchema, Named, validate_unique_ids
from orbkeeper.modes.trials.metadata import DIFFICULTIES, get_microgame_metadata

# The mode's id in saves, replays and commands.
MODE = "trials"

# The ids under which these runs' scores and records are stored.
ENDLESS = "endless"
PRACTICE = "practice-"

Bpm = Annotated[Number, Field(ge=60, le=200), Unit("bpm")]
Difficulty = Annotated[Integer, Field(ge=1, le=3)]
Host = Literal["fire", "mana", "lightning", "beam"]


class Tempo(ContentModel):
    start: Bpm = Field(Decimal(100), description="Where practice and the endless run begin.")
    every: Integer = Field(4, ge=1, le=1000, description="It rises after this many games.")
    rise: Annotated[Number, Unit("bpm")] = Field(
        Decimal(10), ge=0, le=100, description="How much it rises each time."
    )
    top: Bpm = Field(Decimal(150), description="It rises no higher.")


class Stage(Named):
    host: Annotated[Host, create_choice_validator("fire", "mana", "lightning", "beam")] = Field(
        "fire", description="The wizard who hosts it."
    )
    games: Integer = Field(10, ge=0, le=200, description="How many are played before the boss.")
    tempo: Bpm = Field(Decimal(100), description="The tempo at which it begins.")
    difficulty: Difficulty = Field(1, description="The difficulty of its first game.")
    last_difficulty: Difficulty = Field(
        1, description="The difficulty of its last game. Those between go by even steps."
    )
    boss: Id = Field(description="Played again, for a life, until it is beaten.")
    boss_difficulty: Difficulty = Field(1, description="The difficulty of its boss.")
    pool: tuple[Id, ...] = Field(min_length=1, max_length=200, description="The games that it draws from.")

    @property
    def endless(self) -> bool:
        return False


class Endless(ContentModel):
    harder_every: Integer = Field(8, ge=1, le=1000, description="The difficulty rises after this many games.")
    boss_every: Integer = Field(
        16, ge=0, le=1000, description="A beaten boss comes after this many. 0 is never."
    )


class Levels(ContentModel):
    """One of a game's numbers."""

    id: Id = Field(description="Which number.")
    easy: Number = Field(description="At difficulty 1.")
    medium: Number = Field(description="At difficulty 2.")
    hard: Number = Field(description="At difficulty 3.")


class Tuning(ContentModel):
    id: Id = Field(description="Which game.")
    numbers: tuple[Levels, ...] = Field(
        (), max_length=50, description="Any left out keep their usual values."
    )

    @model_validator(mode="after")
    def _validate_parameters(self) -> Self:
        _require_known_name(self.id, get_microgame_metadata(), "game", ("id",))
        parameters = get_microgame_metadata()[self.id].parameters
        _require_unique_names((levels.id for levels in self.numbers), ("numbers",))
        for index, levels in enumerate(self.numbers):
            _require_known_name(levels.id, parameters, "number", ("numbers", index, "id"))
            parameter = parameters[levels.id]
            for key in DIFFICULTIES:
                value = getattr(levels, key)
                if not parameter.minimum <= float(value) <= parameter.maximum or (
                    parameter.is_integer and value % 1
                ):
                    raise ContentValidationError(
                        ("numbers", index, key),
                        f"'{levels.id}' must be {'a whole number ' if parameter.is_integer else ''}"
                        f"from {parameter.minimum:g} to {parameter.maximum:g}, not {str(value)[:40]}.",
                    )
        return self


class TrialsFile(FileSchema):
    lives: Integer = Field(4, ge=1, le=9, description="Each game lost costs one.")
    tempo: Tempo = Field(Tempo(), description="How a run quickens.")
    endless: Endless = Field(Endless(), description="The run that ends only with the lives.")
    stages: tuple[Stage, ...] = Field(min_length=1, max_length=8, description="Each opens the next.")
    games: tuple[Tuning, ...] = Field((), max_length=200, description="Each game's numbers.")

    @model_validator(mode="after")
    def _validate_references(self) -> Self:
        validate_unique_ids({"stages": self.stages})
        _require_unique_names((tuning.id for tuning in self.games), ("games",))
        bosses = [name for name, metadata in get_microgame_metadata().items() if metadata.kind == "boss"]
        for index, stage in enumerate(self.stages):
            if any(name == ENDLESS or name.startswith(PRACTICE) for name in stage.ids):
                message = f"A stage's id cannot be '{ENDLESS}' or begin with '{PRACTICE}'."
                raise ContentValidationError(("stages", index, "id"), message)
            _require_known_name(stage.boss, bosses, "boss", ("stages", index, "boss"))
            _require_unique_names(stage.pool, ("stages", index, "pool"))
            for pool_index, name in enumerate(stage.pool):
                if name in bosses:
                    raise ContentValidationError(
                        ("stages", index, "pool", pool_index), f"'{name}' is a boss, and cannot be in a pool."
                    )
                _require_known_name(
                    name, get_microgame_metadata(), "game", ("stages", index, "pool", pool_index)
                )
        return self

    def find_stage(self, name: str) -> Stage | None:
        return next((stage for stage in self.stages if name in stage.ids), None)

    def get_parameters(self, game: str, difficulty: int) -> dict[str, float]:
        overrides = (levels for tuning in self.games if tuning.id == game for levels in tuning.numbers)
        defaults = {
            name: float(parameter.defaults[difficulty - 1])
            for name, parameter in get_microgame_metadata()[game].parameters.items()
        }
        return defaults | {
            levels.id: float(getattr(levels, DIFFICULTIES[difficulty - 1])) for levels in overrides
        }


def _require_known_name(name: str, known: Iterable[str], kind: str, path: KeyPath) -> None:
    if name not in (names := list(known)):
        raise ContentValidationError(path, f"There is no {kind} '{name}'. {format_suggestion(name, names)}")


def _require_unique_names(names: Iterable[str], path: KeyPath) -> None:
    seen = set()
    for index, name in enumerate(names):
        if name in seen:
            raise ContentValidationError((*path, index), f"'{name}' is in this list twice. Keep one.")
        seen.add(name)
