"""The screen on which the player enters a name."""

from collections.abc import Callable
from functools import partial

from orbkeeper.graphics import palette
from orbkeeper.persistence.save import MAX_NAME_LENGTH
from orbkeeper.screens.context import GameContext
from orbkeeper.screens.screen import Screen
from orbkeeper.ui import theme
from orbkeeper.ui.actions import Button, InputEvent, Typed
from orbkeeper.ui.overlay import Overlay, Rect
from orbkeeper.ui.theme import Icon
from orbkeeper.ui.vista import VistaTime, draw_standing_sprite, draw_vista


class NameScreen(Screen):
    """Takes a name from the keyboard, or from a grid of letters for the mouse and gamepad."""

    accepts_text = True

    def __init__(self, game: GameContext, title: str, name: str, on_submit: Callable[[str], None]) -> None:
        super().__init__(game)
        self._title = title
        self._name = name
        self._on_submit = on_submit
        self.menu.focus = "Done"

    def draw(self, ui: Overlay) -> None:
        bounds = ui.draw_panel(Rect.from_centre(320, 184, 440, 228), self._title)
        view = bounds._replace(width=78, height=48)
        pose = theme.HeroPose.CHEER if self._name else theme.HeroPose.IDLE
        draw_standing_sprite(
            ui, theme.HERO, view.x, draw_vista(ui, view, VistaTime.DAY, -16), self.game.time * 4, pose
        )
        field = Rect(view.right + 4, view.top + 8, bounds.width - view.width - 4, 32)
        ui.draw_frame(theme.FIELD, field)
        ui.draw_text(self._name, field.x, field.y, theme.LABEL, align="centre", width=field.width - 20)
        caret_x = min(field.x + ui.measure_text(self._name, theme.LABEL) / 2, field.right - 10)
        if self.game.time % 1 < 0.6:
            ui.fill_rect(Rect(caret_x + 1, field.top + 8, 1, 16), palette.GOLD)
        grid = bounds._replace(top=view.bottom + 6)
        for row, letters in enumerate(("ABCDEFGHIJKLM", "NOPQRSTUVWXYZ", "0123456789-'.")):
            for rect, letter in zip(
                grid.get_row(row, 33).split_columns(*[1] * 13, gap=3), letters, strict=True
            ):
                self.menu.add_button(ui, rect, letter, partial(self._append_letter, letter))
        space, erase, cancel, done = bounds.get_row(-1, 26).split_columns(1, 1, 1, 1.3)
        self.menu.add_button(ui, space, "Space", partial(self._append_text, " "))
        self.menu.add_button(ui, erase, "Erase", self._erase_character)
        self.menu.add_button(ui, cancel, "Cancel", self.go_back)
        self.menu.add_button(ui, done, "Done", self._submit_name, Icon.TICK)

    def handle_event(self, event: InputEvent) -> None:
        if isinstance(event, Typed):
            self._append_text(event.text)
            self.menu.focus = "Done"
        elif isinstance(event, Button) and event.down and event.command == "erase":
            self._erase_character()
        else:
            super().handle_event(event)

    def _append_letter(self, letter: str) -> None:
        self._append_text(letter if self._name[-1:] in ("", " ", "-") else letter.lower())

    def _append_text(self, text: str) -> None:
        self.game.audio.play("type" if len(self._name) < MAX_NAME_LENGTH else "deny")
        self._name = (self._name + text).lstrip()[:MAX_NAME_LENGTH]

    def _erase_character(self) -> None:
        self.game.audio.play("type")
        self._name = self._name[:-1]

    def _submit_name(self) -> None:
        if name := self._name.strip():
            self.go_back()
            self._on_submit(name)
        else:
            self.game.notifications.show_notification("Type a name first.", Icon.PERSON)
