"""The interface through which the journey and the session query and advance a mode."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from orbkeeper.content.snapshot import ContentSnapshot, Level
from orbkeeper.persistence import records
from orbkeeper.persistence.achievements import Achievement
from orbkeeper.persistence.rewards import LevelReport
from orbkeeper.persistence.save import Save
from orbkeeper.upgrades.gear import PassiveBonuses
from orbkeeper.upgrades.rules import Loadout, Tree

# The bot's estimated time to select and buy one node of the upgrade tree.
NODE_SELECTION_SECONDS = 8


class Step(NamedTuple):
    """The mode and level to play next for a goal."""

    # A mode's id, or "tree".
    mode_id: str
    level: Level | None = None
    # Whether this leads to a prerequisite, and not to the goal's own mode or level.
    is_prerequisite: bool = False
    # The amount to accumulate: diamonds in the Mine, or Nebulite at the Outpost.
    savings_target: int = 0


class CounterLimit(NamedTuple):
    max_count: int
    # A plural noun phrase for what is counted.
    description: str


class ProfileBonuses(NamedTuple):
    achievement_count: int
    relic_count: int
    passive: PassiveBonuses


class OfflineEarnings(NamedTuple):
    seconds: int
    paid_seconds: int
    diamonds: int


class BackgroundActivity:
    """The part of a mode that the session updates on every screen."""

    # Set by the activity, and cleared by the screen that reports it.
    offline_earnings: OfflineEarnings | None = None

    @property
    def is_running(self) -> bool:
        """Whether the content enables this activity. While it does, the save changes continuously."""
        raise NotImplementedError

    def apply_content(self, snapshot: ContentSnapshot, bonuses: ProfileBonuses, seed: int) -> None:
        raise NotImplementedError

    def update(self, delta_time: float, is_visible: bool) -> None:
        """Advance by `delta_time` seconds. `is_visible` is whether the mode's scene is the top screen."""
        raise NotImplementedError

    def set_bonuses(self, bonuses: ProfileBonuses) -> None:
        """Called after every update."""

    def skip_announcements(self) -> None:
        """Mark the progress of an imported save as already shown to the player."""

    def describe_achievement_bonus(self) -> str | None:
        """Return a relative clause that states the effect of the earned achievements, or None."""
        return None

    def describe_relic_bonus(self, relic_count: int) -> str | None:
        """Return a phrase that states the effect of `relic_count` more relics, or None."""
        return None


@dataclass
class BotContext:
    """The state that the modes' bots share during one simulated journey."""

    snapshot: ContentSnapshot
    achievements: tuple[Achievement, ...]
    save: Save
    tree: Tree | None
    # The skill level's name, such as "casual".
    player: str
    seed: int
    # Provides the seed of each level or night.
    seeds: Iterator[int]
    # Called by `advance_time`.
    on_time_advanced: Callable[[], None]
    # The simulated time since the start of the journey.
    seconds: float = 0.0

    def build_loadout(self) -> Loadout:
        return self.tree.build_loadout() if self.tree else Loadout()

    def advance_time(self, seconds: float) -> None:
        """Advance by `seconds`, during which the modes earn in the background."""
        self.seconds += seconds
        self.on_time_advanced()

    def record_level(self, report: LevelReport) -> bool:
        """Advance by the level's duration, record `report` in the save, and return whether it was won."""
        self.advance_time(report.seconds)
        records.record_level(self.save, report)
        return report.won


class ModeBot:
    """Plays one mode's steps of a simulated journey."""

    # Estimated time spent in the menus before and after a step.
    menu_seconds = 10

    def __init__(self, context: BotContext) -> None:
        self.context = context

    def play_step(self, step: Step) -> bool | None:
        """Return whether the bot won, or None if `step` has no level to win."""
        return None

    def earn_in_background(self) -> None:
        """Catch up with `context.seconds`, after time was spent outside this mode."""


class ModeProgress:
    """A mode's rules for progress. It holds no state, and is pickled for worker processes.

    The defaults suit a mode whose levels are all unlocked.
    """

    # The stems of the root files without which the mode cannot be played.
    required_files: tuple[str, ...] = ()
    # The `ContentType.level_key` of the mode's levels.
    level_key: str | None = None
    # Whether the mode's counters grow exponentially, so that their rate cannot be extrapolated.
    has_exponential_counters = False
    # The past participle for a won level, in `format_summary`.
    win_verb = "won"
    # The unit of `Step.savings_target` in this mode.
    currency_name = ""

    def __init__(self, mode_id: str, bot_type: type[ModeBot] = ModeBot) -> None:
        self.mode_id = mode_id
        self.bot_type = bot_type

    def find_missing_file(self, snapshot: ContentSnapshot) -> str | None:
        """Return the first stem in `required_files` that `snapshot` lacks."""
        return next((stem for stem in self.required_files if stem not in snapshot.root_files), None)

    def is_available(self, snapshot: ContentSnapshot) -> bool:
        return not self.find_missing_file(snapshot) and (
            not self.level_key or bool(self.list_levels(snapshot))
        )

    def list_levels(self, snapshot: ContentSnapshot) -> Sequence[Level]:
        return snapshot.get_levels(self.level_key) if self.level_key else ()

    def list_unlocked_levels(self, snapshot: ContentSnapshot, save: Save) -> Sequence[Level]:
        """Return the levels without an unmet prerequisite. The journey's chapters are not considered."""
        levels = self.list_levels(snapshot)
        return [level for level in levels if not self.find_prerequisite(snapshot, save, level)]

    def find_required_level(self, snapshot: ContentSnapshot, level: Level) -> Level | None:
        """Return the level that the content requires to be won before `level`, in any save."""
        return None

    def find_prerequisite(self, snapshot: ContentSnapshot, save: Save, level: Level) -> Level | None:
        """Return the level to win next in order to unlock `level`, or None if `level` is unlocked."""
        required_level = self.find_required_level(snapshot, level)
        if not required_level or self.is_won(save, level) or self.is_won(save, required_level):
            return None
        return required_level

    def is_won(self, save: Save, level: Level) -> bool:
        return save.get_record(self.mode_id, level.ids).wins > 0

    def find_next_step(self, snapshot: ContentSnapshot, save: Save, counter: str) -> Step | None:
        """Return the step that increases `counter`, or None if playing the mode or its levels does.

        The step's level may be locked, in which case the journey leads to its prerequisite.
        """
        return None

    def get_counter_limit(
        self, snapshot: ContentSnapshot, counter: str, levels: Sequence[Level]
    ) -> CounterLimit | None:
        """Return the maximum of `counter` when only `levels` can be played, or None if it is unbounded."""
        return None

    def summarize(self, snapshot: ContentSnapshot, save: Save) -> Mapping[str, int]:
        """Return the counts that the home screen shows: by default "won" and "total" levels."""
        wins = [self.is_won(save, level) for level in self.list_levels(snapshot) if not level.endless]
        return {"won": sum(wins), "total": len(wins)}

    def format_summary(self, snapshot: ContentSnapshot, save: Save, scientific: bool) -> str:
        """Return the caption of the mode's home sign. `scientific` selects the number format."""
        counts = self.summarize(snapshot, save)
        noun = self.level_key or "level"
        if counts["total"] != 1:
            noun += "s"
        return f"{counts['won']} of {counts['total']} {noun} {self.win_verb}"

    def list_unlocks(self, snapshot: ContentSnapshot, level_key: str, level: Level) -> Sequence[str]:
        """Return the names of what a first win of `level`, which is of another mode, opens in this mode."""
        return ()

    def update_save(self, snapshot: ContentSnapshot, save: Save) -> bool:
        """Grant what past progress earns under newly loaded content. Return whether `save` changed."""
        return False

    def create_background_activity(self, save: Save, clock: Callable[[], float]) -> BackgroundActivity | None:
        """`clock` returns the wall-clock time in seconds."""
        return None


# By mode id. The upgrade tree is included as "tree".
type ProgressByMode = Mapping[str, ModeProgress]


def get_won_level_ids(save: Save, mode_id: str, levels: Iterable[Level]) -> frozenset[str]:
    """Return the current and former ids of those `levels` that were won."""
    return frozenset(
        level_id for level in levels if save.get_record(mode_id, level.ids).wins for level_id in level.ids
    )
