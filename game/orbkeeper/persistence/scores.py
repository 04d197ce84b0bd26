"""High-score tables."""

from collections.abc import Sequence

from orbkeeper.persistence.save import Save, Score

MAX_SCORE_COUNT = 8


def get_high_scores(save: Save, mode: str, ids: Sequence[str]) -> list[Score]:
    """Return the table under the first of `ids` that has one, highest score first."""
    tables = save.scores.get(mode, {})
    return next((tables[level_id] for level_id in ids if level_id in tables), [])


def add_high_score(save: Save, mode: str, ids: Sequence[str], score: Score) -> int | None:
    """Insert `score`. Return its 0-based rank, or None if it is too low for the table.

    The earlier score wins a tie.
    """
    scores = get_high_scores(save, mode, ids)
    rank = sum(other_score.points >= score.points for other_score in scores)
    save.scores.setdefault(mode, {})[ids[0]] = [*scores[:rank], score, *scores[rank:]][:MAX_SCORE_COUNT]
    return rank if rank < MAX_SCORE_COUNT else None
