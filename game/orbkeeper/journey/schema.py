"""The journey file: the story, as chapters of goals and rewards."""

from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from orbkeeper.content.diagnostics import ContentValidationError
from orbkeeper.content.scalars import Choices, Id, Integer, Text, create_choice_validator
from orbkeeper.content.schema import ContentModel, FileSchema, Named, validate_unique_ids
from orbkeeper.persistence.achievements import COUNTERS, validate_counter_filter

# The shots that a cutscene can use.
SHOTS = ("theft", "chase", "crash", "stranded", "liftoff", "flight", "kingdom", "sale")
# The excluded counters have no screen that a goal could navigate to.
GOAL_COUNTERS = tuple(
    name for name in COUNTERS if name not in ("relics", "mine.away", "climb.goats", "trials.endless")
)
LevelKey = Literal["round", "cliff", "stage"]
MODE_BY_LEVEL_KEY: dict[LevelKey, str] = {"round": "defenders", "cliff": "climb", "stage": "trials"}
# The kind of level that a chapter's `opens` refers to.
UNLOCKABLE_LEVEL_KEY: LevelKey = "round"


class Goal(Named):
    """One round, cliff or stage to win, or a count to reach."""

    round: Id | None = Field(None, description="A round of Crystal Defenders to win.")
    cliff: Id | None = Field(None, description="A cliff to climb.")
    stage: Id | None = Field(None, description="A stage of the Trials to clear.")
    counter: Annotated[str, create_choice_validator(*GOAL_COUNTERS), Choices(GOAL_COUNTERS)] | None = Field(
        None, description="What is counted, as for an achievement."
    )
    of: Id | None = Field(None, description="Counts one item or one kind of gem alone.")
    goal: Integer | None = Field(None, ge=1, description="The count that meets it.")

    @model_validator(mode="after")
    def _validate_single_target(self) -> Self:
        target_keys = [key for key in (*MODE_BY_LEVEL_KEY, "counter") if getattr(self, key)]
        if not target_keys:
            raise ContentValidationError(
                (), "This goal asks for nothing. Give it a 'round', 'cliff', 'stage' or 'counter'."
            )
        if len(target_keys) > 1:
            raise ContentValidationError(
                (target_keys[1],),
                f"A goal asks for one thing. Delete '{target_keys[0]}' or '{target_keys[1]}'.",
            )
        if self.counter and self.goal is None:
            raise ContentValidationError(("counter",), "A 'counter' needs a 'goal': the count that meets it.")
        if self.counter:
            validate_counter_filter(self.counter, self.of)
        elif extra_key := "of" if self.of else "goal" if self.goal else None:
            raise ContentValidationError(
                (extra_key,),
                f"'{extra_key}' goes with a 'counter', and not with a '{target_keys[0]}'. Delete it.",
            )
        return self

    @property
    def level(self) -> tuple[LevelKey, str] | None:
        return next(((key, getattr(self, key)) for key in MODE_BY_LEVEL_KEY if getattr(self, key)), None)

    @property
    def mode_id(self) -> str:
        """A mode's id, or "tree"."""
        return MODE_BY_LEVEL_KEY[self.level[0]] if self.level else str(self.counter).partition(".")[0]


class Reward(ContentModel):
    diamonds: Integer = Field(0, ge=0, description="Diamonds to spend. They do not count as mined.")
    nebulite: Integer = Field(0, ge=0, le=10**15, description="Nebulite, for the tree.")
    relics: Integer = Field(0, ge=0, le=100, description="Relics, each of which speeds up the Mine.")


class Chapter(Named):
    story: Text = Field("", max_length=200, description="What the player is told as it begins.")
    ending: Text = Field("", max_length=200, description="What the player is told once it is complete.")
    opens: Id | None = Field(None, description="A round that stays shut until this chapter begins.")
    goals: tuple[Goal, ...] = Field(
        min_length=1, max_length=100, description="Offered in this order, and met in any."
    )
    reward: Reward = Field(Reward(), description="Paid once, when every goal is met.")


class Shot(ContentModel):
    shot: Annotated[str, create_choice_validator(*SHOTS), Choices(SHOTS)] = Field(description="What is seen.")
    says: Text = Field("", max_length=200, description="The caption. {name} stands for the player's.")


class JourneyFile(FileSchema):
    opening: tuple[Shot, ...] = Field((), max_length=20, description="The scene that a new profile sees.")
    chapters: tuple[Chapter, ...] = Field(min_length=1, max_length=100, description="In the story's order.")
    ending: tuple[Shot, ...] = Field((), max_length=20, description="The scene after the last chapter.")

    @model_validator(mode="after")
    def _validate_unique_ids(self) -> Self:
        validate_unique_ids({"chapters": self.chapters})
        validate_unique_ids(
            {f"chapters.{index}.goals": chapter.goals for index, chapter in enumerate(self.chapters)}
        )
        return self

    @cached_property
    def unlocking_chapter_indexes(self) -> dict[str, int]:
        """By round id, the index of the first chapter that unlocks it."""
        return {
            chapter.opens: index for index, chapter in reversed([*enumerate(self.chapters)]) if chapter.opens
        }
