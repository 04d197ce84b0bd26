"""Queries and updates of a profile's progress in the Trials."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from orbkeeper.content.snapshot import ContentSnapshot, Level
from orbkeeper.mode_progress import CounterLimit, ModeProgress
from orbkeeper.modes.trials.metadata import get_microgame_metadata
from orbkeeper.modes.trials.schema import MODE, TrialsFile
from orbkeeper.modes.trials.simulation.courses import Course, EndlessCourse, PracticeCourse, StageCourse
from orbkeeper.persistence import scores
from orbkeeper.persistence.rewards import LevelReport
from orbkeeper.persistence.save import Save
from orbkeeper.simulation.clock import TICKS_PER_SECOND
from orbkeeper.upgrades.schema import Node

if TYPE_CHECKING:
    from orbkeeper.modes.trials.simulation.rules import Run
    from orbkeeper.session.game_session import GameSession

# Counts distinct games seen. With a game's id as a suffix, it records whether that game was seen.
SEEN_COUNTER = "trials.met"


def list_seen_games(save: Save) -> list[str]:
    return [name for name in get_microgame_metadata() if f"{SEEN_COUNTER}.{name}" in save.counters]


def count_cleared_stages(save: Save, spec: TrialsFile) -> int:
    """Return the number of the highest cleared stage. A stage inserted below it counts as cleared."""
    return max(
        (number for number, stage in enumerate(spec.stages, 1) if save.get_record(MODE, stage.ids).wins),
        default=0,
    )


def get_best_score(save: Save, course: Course) -> int | None:
    return next((score.points for score in scores.get_high_scores(save, MODE, course.ids)), None)


def get_unranked_reason(save: Save, course: Course) -> str | None:
    spec = course.spec
    if isinstance(course, StageCourse) and spec.stages.index(course.stage) > count_cleared_stages(save, spec):
        return "This stage is not open to this profile, so it sets no record."
    if isinstance(course, PracticeCourse) and (
        course.difficulty or course.pool[0] not in list_seen_games(save)
    ):
        return "A game that is only being tried sets no record."
    return None


def mark_game_seen(save: Save, game: str) -> None:
    if f"{SEEN_COUNTER}.{game}" not in save.counters:
        save.increment_counter(f"{SEEN_COUNTER}.{game}")
        save.increment_counter(SEEN_COUNTER)


def grant_blueprints(save: Save, spec: TrialsFile) -> list[str]:
    """Grant a blueprint for each cleared stage, under all of its ids. Return the new ids."""
    won = (stage for stage in spec.stages if save.get_record(MODE, stage.ids).wins)
    new = [name for stage in won for name in stage.ids if name not in save.tree.blueprints]
    save.tree.blueprints += new
    return new


def award_blueprints(session: GameSession, spec: TrialsFile) -> list[Node]:
    """Grant and save the blueprints of the cleared stages. Return the nodes that the new ones unlock."""
    if new_blueprints := grant_blueprints(session.save, spec):
        session.save_changes()
    nodes = session.tree.spec.nodes if session.tree else ()
    return [node for node in nodes if node.blueprint in new_blueprints]


def build_level_report(run: Run, speed: int = 100) -> LevelReport:
    peaks = {"endless": run.score} if isinstance(run.course, EndlessCourse) else {}
    seconds = run.tick / TICKS_PER_SECOND
    return LevelReport(MODE, run.course.ids, run.outcome == "won", run.misses, seconds, speed, peaks=peaks)


class TrialsProgress(ModeProgress):
    required_files = ("trials",)
    level_key = "stage"
    win_verb = "cleared"

    def list_unlocked_levels(self, snapshot: ContentSnapshot, save: Save) -> Sequence[Level]:
        spec = snapshot.get(TrialsFile)
        return spec.stages[: count_cleared_stages(save, spec) + 1] if spec else ()

    def find_prerequisite(self, snapshot: ContentSnapshot, save: Save, level: Level) -> Level | None:
        unlocked_stages = self.list_unlocked_levels(snapshot, save)
        return None if level in unlocked_stages else unlocked_stages[-1]

    def get_counter_limit(
        self, snapshot: ContentSnapshot, counter: str, levels: Sequence[Level]
    ) -> CounterLimit | None:
        stages = snapshot.require(TrialsFile).stages
        if counter in ("trials.won", "trials.flawless"):
            return CounterLimit(len(stages), "stages")
        if counter == SEEN_COUNTER:
            game_ids = {game_id for stage in stages for game_id in (*stage.pool, stage.boss)}
            return CounterLimit(len(get_microgame_metadata().keys() & game_ids), "games")
        return None

    def update_save(self, snapshot: ContentSnapshot, save: Save) -> bool:
        spec = snapshot.get(TrialsFile)
        return bool(spec and grant_blueprints(save, spec))
