"""Text that result screens share: a relic's bonus, and a hint about the difficulty settings."""

from orbkeeper.screens.context import GameContext

LOSSES_BEFORE_HINT = 3
_LOSS_COUNTER_PREFIX = "losing."


def format_relic_bonus(game: GameContext, relic_count: int = 1) -> str:
    """Return a suffix for a relic message, or "" if relics give no bonus."""
    for activity in game.session.activities.values():
        if description := activity.describe_relic_bonus(relic_count):
            return f": {description}"
    return ""


def get_difficulty_hint(
    game: GameContext, mode: str, level: str, won: bool, two_shields: bool = False
) -> str:
    """Record the outcome of `level`.

    Return a hint once per level, after LOSSES_BEFORE_HINT consecutive losses, and otherwise "".
    """
    session = game.session
    settings = game.settings
    counter = f"{_LOSS_COUNTER_PREFIX}{mode}.{level}"
    if session.journey:
        session.journey.record_attempt(mode, won)
    lesson = f"{mode}.easier-{level}"
    losses = session.save.counters.pop(counter, 0) + 1
    if won or lesson in session.save.learned:
        return ""
    if losses < LOSSES_BEFORE_HINT:
        session.increment_counter(counter, losses)
        return ""
    session.mark_lesson_learned(lesson)
    suggestions = []
    if settings.game_speed == 100:
        suggestions.append("a slower game speed")
    if two_shields and not settings.assist:
        suggestions.append("shield assist")
    return f"A tough one! Settings has {' and '.join(suggestions)}, if you like." if suggestions else ""
