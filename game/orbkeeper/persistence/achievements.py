"""The achievements file. Each achievement is a goal for one of the save's counters."""

from collections.abc import Collection, Iterator, Mapping
from typing import Annotated, NamedTuple, Self

from pydantic import Field, model_validator

from orbkeeper.content.content_type import ContentType
from orbkeeper.content.diagnostics import ContentValidationError, Diagnostic, Finding, quote_for_message
from orbkeeper.content.directories import Assets, format_missing_sprite
from orbkeeper.content.scalars import Choices, Id, Integer, Sprite, Text, create_choice_validator
from orbkeeper.content.schema import FileSchema, Named, validate_unique_ids
from orbkeeper.content.snapshot import ContentSnapshot
from orbkeeper.persistence.save import Save


class Counter(NamedTuple):
    description: str
    # The kind of id that `of` may hold, if this counter can be filtered.
    filter_kind: str = ""


COUNTERS = {
    "mine.clicks": Counter("Clicks on the diamond"),
    "mine.mined": Counter("Diamonds ever mined"),
    "mine.owned": Counter("The most items owned at once, or of one item", "item"),
    "mine.boosts": Counter("Boosts ever bought"),
    "mine.click": Counter("The most diamonds a click"),
    "mine.auto": Counter("The most diamonds a second from auto clickers"),
    "mine.frenzies": Counter("Frenzies bought"),
    "mine.gems": Counter("Gems caught, or of one kind", "gem"),
    "mine.depth": Counter("How deep the mine has been dug"),
    "mine.away": Counter("Diamonds mined while the game was closed"),
    "defenders.won": Counter("Different rounds won"),
    "defenders.flawless": Counter("Different rounds won without a hit"),
    "defenders.blocks": Counter("Attacks blocked"),
    "outpost.nights": Counter("The latest night held"),
    "outpost.kills": Counter("Creatures beaten"),
    "outpost.built": Counter("Structures built"),
    "outpost.extractors": Counter("Extractors bought"),
    "outpost.nebulite": Counter("Nebulite ever earned"),
    "climb.won": Counter("Different cliffs climbed"),
    "climb.flawless": Counter("Different cliffs climbed without a hit"),
    "climb.dodged": Counter("Rocks dodged"),
    "climb.farthest": Counter("The most rocks dodged in one climb"),
    "climb.worn": Counter("The most helmets worn at once"),
    "climb.goats": Counter("Times the goat was found"),
    "trials.won": Counter("Different stages cleared"),
    "trials.flawless": Counter("Different stages cleared without a miss"),
    "trials.games": Counter("Microgames won"),
    "trials.met": Counter("Different microgames met"),
    "trials.endless": Counter("The most games won in one endless run"),
    "tree.nodes": Counter("The most nodes bought at once"),
    "relics": Counter("Relics found"),
}


def validate_counter_filter(counter: str, filter_id: str | None) -> None:
    """Raise ContentValidationError if `filter_id` is set and `counter` has no per-item counts."""
    if filter_id and not COUNTERS[counter].filter_kind:
        raise ContentValidationError(("of",), f"'{counter}' does not count one thing alone. Delete 'of'.")


class Achievement(Named):
    about: Text = Field("", max_length=200, description="What to do, as the gallery says it.")
    counter: Annotated[str, create_choice_validator(*COUNTERS), Choices(tuple(COUNTERS))] = Field(
        description="What is counted."
    )
    of: Id | None = Field(None, description="Counts one item or one kind of gem alone.")
    goal: Integer = Field(ge=1, description="The count that earns it.")
    icon: Sprite = Field("badges/trophy", description="Its picture: a 24×24 PNG in assets/sprites.")

    @model_validator(mode="after")
    def _validate_filter(self) -> Self:
        validate_counter_filter(self.counter, self.of)
        return self

    @property
    def counter_key(self) -> str:
        """The key of its counter in a save."""
        return f"{self.counter}.{self.of}" if self.of else self.counter

    def get_progress(self, counters: Mapping[str, int]) -> int:
        return min(counters.get(self.counter_key, 0), self.goal)

    def is_earned(self, save: Save) -> bool:
        return any(achievement_id in save.achievements for achievement_id in self.ids)


class AchievementsFile(FileSchema):
    achievements: tuple[Achievement, ...] = Field(max_length=1000, description="In the gallery's order.")

    @model_validator(mode="after")
    def _validate_unique_ids(self) -> Self:
        validate_unique_ids({"achievements": self.achievements})
        return self


def find_duplicate_names(spec: AchievementsFile) -> Iterator[Finding]:
    """Yield a warning for each achievement whose name, ignoring case, an earlier one has."""
    first_ids: dict[str, str] = {}
    for index, achievement in enumerate(spec.achievements):
        first_id = first_ids.setdefault(achievement.name.strip().casefold(), achievement.id)
        if first_id != achievement.id:
            message = (
                f"The achievement '{first_id}' is also named "
                f"{quote_for_message(achievement.name)}. Rename one."
            )
            yield Finding(("achievements", index, "name"), message)


class AchievementsContent(ContentType[AchievementsFile]):
    name = "achievements"
    schema = AchievementsFile
    reference_order = -1

    def validate(self, spec: AchievementsFile) -> Iterator[Finding]:
        return find_duplicate_names(spec)

    def validate_references(
        self, snapshot: ContentSnapshot, assets: Assets, invalid_names: Collection[str]
    ) -> Iterator[Diagnostic]:
        if self.name in snapshot.root_files and "mine" not in invalid_names:
            yield from snapshot.create_warnings(self.name, _validate_achievements(snapshot, assets))


def _validate_achievements(snapshot: ContentSnapshot, assets: Assets) -> Iterator[Finding]:
    """These are warnings, so that removing an item from the Mine never blocks a reload."""
    for index, achievement in enumerate(list_achievements(snapshot)):
        if reason := snapshot.check_counter_goal(achievement.counter, achievement.of, achievement.goal):
            message = (
                f"{quote_for_message(achievement.name)} cannot be earned, and is left out: {reason.message}"
            )
            yield Finding(("achievements", index, *reason.path), message)
        if not assets.has_sprite(achievement.icon):
            yield Finding(("achievements", index, "icon"), format_missing_sprite(achievement.icon))


def list_achievements(snapshot: ContentSnapshot) -> tuple[Achievement, ...]:
    spec = snapshot.get(AchievementsFile)
    return spec.achievements if spec else ()


def list_earnable_achievements(snapshot: ContentSnapshot) -> tuple[Achievement, ...]:
    """Return the achievements whose goals can be reached with this content."""
    return snapshot.get_cached(_filter_earnable_achievements)


def _filter_earnable_achievements(snapshot: ContentSnapshot) -> tuple[Achievement, ...]:
    return tuple(
        achievement
        for achievement in list_achievements(snapshot)
        if not snapshot.check_counter_goal(achievement.counter, achievement.of, achievement.goal)
    )


class AchievementTracker:
    """Awards achievements when a save's counters reach their goals. An award is never revoked."""

    def __init__(self, achievements: tuple[Achievement, ...], save: Save) -> None:
        self.achievements = achievements
        self._save = save
        # For each counter, the goals not yet met, with the nearest last.
        self._pending_by_counter: dict[str, list[Achievement]] = {}
        for achievement in sorted(achievements, key=lambda achievement: -achievement.goal):
            if not achievement.is_earned(save):
                self._pending_by_counter.setdefault(achievement.counter_key, []).append(achievement)
        self.earned_count = len(achievements) - sum(map(len, self._pending_by_counter.values()))

    def get_next_goal(self, key: str) -> int | None:
        return goals[-1].goal if (goals := self._pending_by_counter.get(key)) else None

    def award_achievements(self) -> list[Achievement]:
        """Add the newly earned achievements to the save, and return them."""
        counters = self._save.counters
        earned = []
        for key, goals in self._pending_by_counter.items():
            while goals and counters.get(key, 0) >= goals[-1].goal:
                earned.append(goals.pop())
        if earned:
            self._save.achievements += [achievement.id for achievement in earned]
            self.earned_count += len(earned)
            self._pending_by_counter = {
                key: goals for key, goals in self._pending_by_counter.items() if goals
            }
        return earned
