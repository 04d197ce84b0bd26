"""A summary of a bot's journey, and its comparison with a baseline."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from orbkeeper.content.snapshot import ContentSnapshot
from orbkeeper.journey.bot import (
    ALL_MODES_TARGET_SECONDS,
    COMPLETION_TARGET_SECONDS,
    GoalResult,
    JourneyBot,
    JourneyResult,
)
from orbkeeper.journey.schema import JourneyFile
from orbkeeper.persistence.achievements import Achievement
from orbkeeper.registry import get_mode_progress
from orbkeeper.simulation.clock import format_duration

MODE_NAMES = {
    "defenders": "Defenders",
    "mine": "Mine",
    "outpost": "Outpost",
    "tree": "Tree",
    "climb": "Climb",
    "trials": "Trials",
}
ALL_MODES_TARGET = f"within {ALL_MODES_TARGET_SECONDS // 60} minutes"
HOME_TARGET = f"{COMPLETION_TARGET_SECONDS[0] // 60} to {COMPLETION_TARGET_SECONDS[1] // 60} minutes"
_TEXT_KEYS = {"name", "story", "ending", "was"}


@dataclass(frozen=True)
class Route:
    """Every input of a trip. The key does not depend on the story's text."""

    key: str
    spec: JourneyFile = field(compare=False)
    snapshot: ContentSnapshot = field(compare=False)
    achievements: tuple[Achievement, ...] = field(compare=False)

    def create_bot(self, player: str) -> JourneyBot:
        return JourneyBot(get_mode_progress(), self.spec, self.snapshot, self.achievements, player, 0)


def create_route(
    spec: JourneyFile,
    snapshot: ContentSnapshot,
    achievements: tuple[Achievement, ...],
    other_files_key: object,
) -> Route:
    """The repr of `other_files_key` must change whenever the other content files do."""
    chapters = [
        (
            chapter.model_dump(exclude={*_TEXT_KEYS, "goals"}),
            [goal.model_dump(exclude=_TEXT_KEYS) for goal in chapter.goals],
        )
        for chapter in spec.chapters
    ]
    return Route(
        ascii((len(spec.opening), chapters, other_files_key)), spec, snapshot.strip_yaml_nodes(), achievements
    )


@dataclass(frozen=True)
class Span:
    """One leg of a trip, with ids and times in whole seconds."""

    chapter: str
    goal: str
    mode_id: str
    start_seconds: int
    end_seconds: int
    is_met: bool
    tries: int
    losses: int
    mined: int
    nebulite: int
    relics: int

    @property
    def seconds(self) -> int:
        return self.end_seconds - self.start_seconds


def _create_span(leg: GoalResult) -> Span:
    ids = leg.chapter.id, leg.goal.id, leg.goal.mode_id
    counts = leg.attempts, leg.losses, leg.mined, leg.nebulite, leg.relics
    return Span(*ids, round(leg.start_seconds), round(leg.end_seconds), leg.met, *counts)


@dataclass(frozen=True)
class TripSummary:
    """The completed part of a trip."""

    spans: tuple[Span, ...] = ()
    is_finished: bool = False
    won: bool = False
    all_modes_seconds: int = 0

    @property
    def seconds(self) -> int:
        return self.spans[-1].end_seconds if self.spans else 0

    @property
    def home_seconds(self) -> int | None:
        return self.seconds if self.won else None

    @property
    def is_all_modes_on_target(self) -> bool:
        return self.all_modes_seconds <= ALL_MODES_TARGET_SECONDS

    @property
    def is_home_on_target(self) -> bool:
        return self.won and COMPLETION_TARGET_SECONDS[0] <= self.seconds <= COMPLETION_TARGET_SECONDS[1]

    def find_span(self, ids: tuple[str, ...]) -> Span | None:
        return next((span for span in self.spans if span.goal in ids), None)

    def list_chapter_times(self) -> Iterator[tuple[str, int, int]]:
        """Yield each chapter's id, start and end, in seconds."""
        start = 0
        for chapter, end in {span.chapter: span.end_seconds for span in self.spans}.items():
            yield chapter, start, end
            start = end


def summarize_trip(trip: JourneyResult, is_finished: bool) -> TripSummary:
    return TripSummary(
        tuple(map(_create_span, trip.goal_results)), is_finished, trip.won, round(trip.all_modes_seconds)
    )


def describe_change(spec: JourneyFile, previous: TripSummary, current: TripSummary) -> str:
    """Describe the headline times that differ between two finished trips, and the first goal that does."""
    headlines = (
        ("home", previous.home_seconds, current.home_seconds),
        ("every place met", previous.all_modes_seconds, current.all_modes_seconds),
    )
    parts = [
        f"{label} {format_duration(old)} → {format_duration(new)}"
        for label, old, new in headlines
        if old != new
    ]
    moves = [
        f"'{goal.name}' takes {format_duration(old.seconds)} → {format_duration(new.seconds)}"
        for chapter in spec.chapters
        for goal in chapter.goals
        if (old := previous.find_span(goal.ids))
        and (new := current.find_span(goal.ids))
        and old.seconds != new.seconds
    ]
    return "; ".join([*parts, *moves[:1]]) or "no time has moved"
