"""Turns the session's pending achievements, goals and offline earnings into toasts."""

from orbkeeper.screens import goal_banner, toasts
from orbkeeper.screens.context import GameContext


def should_defer_toasts(game: GameContext) -> bool:
    """A toast would distract from action, or cover a pop-up."""
    return (
        not game.screens.scene.is_interruptible or game.screens.top_screen is not game.screens.scene
    ) and not game.screens.top_screen.is_result


def update_toasts(game: GameContext, delta_time: float) -> None:
    if should_defer_toasts(game):
        game.toasts.dismiss_if_read()
        return
    session = game.session
    for activity in session.activities.values():
        if earnings := activity.offline_earnings:
            game.toasts.queue.insert(
                0, toasts.create_offline_earnings_toast(earnings, game.settings.scientific)
            )
            activity.offline_earnings = None
    if session.pending_met_goals and game.screens.top_screen.is_result:
        game.screens.top_screen.menu.focus = goal_banner.WIDGET_NAME
    goals = session.pending_met_goals
    achievements = session.pending_achievements
    if not (game.screens.top_screen.is_result and achievements):
        game.toasts.replace_same_kind(toasts.create_goal_toasts(goals, game.mode_labels))
        game.toasts.queue += toasts.create_achievement_toasts(achievements)
    elif goals or len(achievements) > 1:
        game.toasts.show_first([toasts.create_result_toast(goals, achievements)])
    else:
        game.toasts.show_first(toasts.create_achievement_toasts(achievements))
    session.pending_achievements = []
    session.pending_met_goals = []
    game.toasts.update(delta_time)
