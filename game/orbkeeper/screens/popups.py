"""The button column and the pause menu that the modes' pop-ups share."""

from collections.abc import Callable
from typing import Final

from orbkeeper.screens.context import GameContext
from orbkeeper.screens.prompts import get_prompt_label
from orbkeeper.screens.screen import Screen
from orbkeeper.screens.tree_button import add_tree_button
from orbkeeper.ui import theme
from orbkeeper.ui.actions import InputEvent, get_pressed_action
from orbkeeper.ui.overlay import Overlay, Rect
from orbkeeper.ui.theme import Icon

PressCallback = Callable[[], object]
# A button's label, icon and callback, or None for the tree button.
MenuEntry = tuple[str, Icon, PressCallback] | None
TREE_ENTRY: Final = None
# The label and the widget name of the button that leaves a mode.
HOME_LABEL = "Home"
HOME_WIDGET_NAME = "Menu"


def draw_entry(ui: Overlay, screen: Screen, rect: Rect, entry: MenuEntry) -> None:
    if entry is None:
        add_tree_button(ui, screen.game, screen.menu, rect)
    else:
        label, icon, on_press = entry
        hint = get_prompt_label(screen.game, "retry") if label == "Retry" else None
        screen.menu.add_button(
            ui, rect, label, on_press, icon, name=HOME_WIDGET_NAME if label == HOME_LABEL else None, hint=hint
        )


def create_home_entry(game: GameContext) -> MenuEntry:
    return HOME_LABEL, Icon.HOME, game.navigator.open_home


def draw_button_column(ui: Overlay, screen: Screen, bounds: Rect, entries: list[MenuEntry]) -> None:
    """Draw `entries` at the bottom of `bounds`."""
    for index, entry in enumerate(entries):
        draw_entry(ui, screen, bounds.get_row(index - len(entries), ui.row_height + 2), entry)


class PauseScreen(Screen):
    """At the left, so that play stays in view."""

    save_status_anchor = None

    def __init__(
        self,
        game: GameContext,
        resume: PressCallback,
        retry: PressCallback | None,
        exit_action: MenuEntry,
        retry_delay_seconds: float = 0.0,
    ) -> None:
        """The retry key is ignored for the first `retry_delay_seconds`."""
        super().__init__(game)
        self._resume = resume
        self._retry = retry
        self._exit_action = exit_action
        self._retry_delay_seconds = retry_delay_seconds

    def draw(self, ui: Overlay) -> None:
        game = self.game
        entries: list[MenuEntry] = [("Resume", Icon.PLAY, self._resume)]
        entries += [("Retry", Icon.RETRY, self._retry)] if self._retry else []
        entries.append(("Settings", Icon.GEAR, game.navigator.open_settings))
        entries += [TREE_ENTRY, self._exit_action] if game.session.tree else [self._exit_action]
        height = len(entries) * (ui.row_height + 5) + 33
        draw_button_column(ui, self, ui.draw_panel(Rect(4, 354 - height, 146, height), "Paused"), entries)

    def handle_event(self, event: InputEvent) -> None:
        if get_pressed_action(event) == "pause":
            self._resume()
        elif (
            get_pressed_action(event) == "retry"
            and self._retry
            and self.game.time - self.open_time >= self._retry_delay_seconds
        ):
            self._retry()
        else:
            super().handle_event(event)

    def go_back(self) -> None:
        self._resume()


def draw_pause_button(ui: Overlay, screen: Screen, on_press: PressCallback) -> None:
    """Draw the pause button, and the tree button above it, in the bottom left corner for the mouse during
    play.
    """
    label = get_prompt_label(screen.game, "pause")
    height = ui.row_height
    rect = Rect(6, 354 - height, 46 * ui.text_scale + 10 + ui.measure_text(label, theme.SMALL), height)
    screen.menu.add_subtle_button(ui, rect, "Pause", on_press, label)
    tree_rect = Rect(6, rect.top - height - 2, 44 + 68 * ui.text_scale, height)
    add_tree_button(ui, screen.game, screen.menu, tree_rect, subtle=True)
