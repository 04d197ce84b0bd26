"""The progress that the home map's landmarks display."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from orbkeeper.journey.steps import find_next_step

if TYPE_CHECKING:
    from orbkeeper.session.game_session import GameSession


class WinCount(NamedTuple):
    won: int = 0
    total: int = 0

    def scale_to(self, max_value: int) -> int:
        """Scale the wins to 0..`max_value`: at least 1 for any win, and `max_value` only if every level is
        won.
        """
        if not self.won:
            return 0
        return max_value if self.won == self.total else max(self.won * max_value // self.total, 1)


_NO_LEVELS = WinCount()


@dataclass(frozen=True)
class ProgressSummary:
    # The modes whose content files exist.
    available_modes: frozenset[str] = frozenset()
    repair_fraction: float = 0
    is_finished: bool = False
    # The mode to play for the next goal.
    goal_mode_id: str | None = None
    rounds: WinCount = _NO_LEVELS
    cliffs: WinCount = _NO_LEVELS
    stages: WinCount = _NO_LEVELS
    mined: int = 0
    depth: int = 0
    fissures: int = 0
    extractors: int = 0


def summarize_progress(session: GameSession) -> ProgressSummary:
    save = session.save
    snapshot = session.snapshot
    journey = session.journey
    goal = session.next_goal
    counts = {mode_id: progress.summarize(snapshot, save) for mode_id, progress in session.modes.items()}
    return ProgressSummary(
        available_modes=frozenset(
            mode_id
            for mode_id, progress in session.modes.items()
            if mode_id != "tree" and progress.is_available(snapshot)
        ),
        repair_fraction=journey.repair_fraction if journey else 0,
        is_finished=bool(journey and journey.is_finished),
        goal_mode_id=find_next_step(journey, goal).mode_id if goal and journey else None,
        rounds=WinCount(**counts["defenders"]),
        cliffs=WinCount(**counts["climb"]),
        stages=WinCount(**counts["trials"]),
        mined=counts["mine"]["mined"],
        depth=save.mine.depth,
        fissures=counts["outpost"]["fissures"],
        extractors=counts["outpost"]["extractors"],
    )
