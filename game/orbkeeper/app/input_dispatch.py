"""Delivers the queued input events to the top screen, and handles the global shortcuts."""

from orbkeeper.screens import goal_banner
from orbkeeper.screens.context import GameContext
from orbkeeper.ui.actions import Button, Pointer
lazy from orbkeeper.app.upgrades.scene import TreeScene


def _toggle_tree(game: GameContext) -> None:
    if isinstance(game.screens.top_screen, TreeScene):
        game.audio.play("back")
        game.screens.top_screen.go_back()
    else:
        game.audio.play("confirm")
        game.navigator.open_upgrade_tree()


def _accepts_tree_key(game: GameContext) -> bool:
    top_screen = game.screens.top_screen
    return (
        bool(game.session.tree)
        and top_screen.can_open_tree
        and not (top_screen.accepts_text or top_screen.is_capturing_key)
    )


def dispatch_input(game: GameContext) -> None:
    """A menu's widgets are declared by drawing, so after each press the remaining events wait for the
    next frame.
    """
    while game.input_queue:
        in_menu = not game.screens.is_in_gameplay
        if in_menu and game.screens.last_drawn_screen is not game.screens.top_screen:
            return
        event = game.input_queue.popleft()
        if isinstance(event, Pointer):
            game.mouse_position = (event.x, event.y)
        game.input_state.record_event(event)
        action = event.action if isinstance(event, Button) and event.down else None
        if action == "tree" and _accepts_tree_key(game):
            _toggle_tree(game)
        elif (
            action == "goal"
            and (goal_widget := game.screens.top_screen.menu.widgets.get(goal_banner.WIDGET_NAME))
            and goal_widget.on_press
        ):
            game.audio.play("confirm")
            goal_widget.on_press()
        else:
            game.screens.top_screen.handle_event(event)
        is_command_press = isinstance(event, Button) and event.down and event.command
        is_click = isinstance(event, Pointer) and event.kind == "release"
        if in_menu and (is_command_press or is_click) and not game.screens.top_screen.has_static_widgets:
            game.screens.last_drawn_screen = None
