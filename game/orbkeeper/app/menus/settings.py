"""The settings and the key bindings."""

import math
from functools import partial

from orbkeeper.graphics import palette
from orbkeeper.graphics.sprites import SpriteSheet
from orbkeeper.screens.context import GameContext
from orbkeeper.screens.screen import Screen
from orbkeeper.ui import shop, theme
from orbkeeper.ui.actions import ACTIONS, RESERVED_KEYS, Button, InputEvent, Pointer
from orbkeeper.ui.menu import Paginator
from orbkeeper.ui.overlay import Overlay, Rect
from orbkeeper.ui.theme import Icon
from orbkeeper.ui.vista import VistaTime, draw_standing_sprite, draw_vista

_PERCENT_STEPS = range(0, 101, 10)
_SETTING_ICONS = SpriteSheet("ui/options", 10)
_CREST = SpriteSheet("defenders/crest", 2)
# By the first word of an action's name.
_ACTION_ICONS = {
    "first": (_CREST, 0),
    "second": (_CREST, 1),
    "mine": (SpriteSheet("mine/pickaxes", 6), 2),
    "catch": (shop.CUT_DIAMOND, 0),
    "pause": (theme.ICONS, Icon.HOURGLASS),
    "retry": (theme.ICONS, Icon.RETRY),
    "melee": (SpriteSheet("tree/cutlass"), 0),
    "ranged": (SpriteSheet("tree/crossbow"), 0),
    "hammer": (SpriteSheet("tree/mallet"), 0),
    "build": (SpriteSheet("outpost/icon-stone"), 0),
    "remove": (theme.ICONS, Icon.CROSS),
    "tree": (theme.TREE, 0),
}
# Label, setting, its steps (none for a switch), and what it does.
_ROWS = (
    ("Music", "music", _PERCENT_STEPS, "How loud the music is."),
    ("Effects", "effects", _PERCENT_STEPS, "How loud everything else is."),
    (
        "Game speed",
        "game_speed",
        range(50, 101, 10),
        "Slows play down. A best set below 100% is marked with a snail.",
    ),
    (
        "Shield assist",
        "assist",
        None,
        "The moon shield steers itself, so you turn only the sun shield.",
    ),
    ("Scientific numbers", "scientific", None, "Writes a large amount as 1.250e9, in place of 1.250B."),
    ("Shake", "shake", _PERCENT_STEPS, "How hard the screen shakes."),
    ("Flash", "flash", _PERCENT_STEPS, "How brightly things flash when struck."),
    ("Text size", "text_size", range(100, 151, 10), "How large all text is."),
    ("Full screen", "full_screen", None, "F11 does this anywhere."),
    ("Vsync", "vsync", None, "Waits for the screen, so that the picture does not tear."),
)


def _draw_row_icon(ui: Overlay, row: Rect, sheet: SpriteSheet, column: int) -> Rect:
    """Draw an icon at the left of `row`, and return the rest of the row."""
    ui.draw_frame(theme.FIELD, row._replace(width=28))
    ui.draw_sprite(sheet, row.left + 14, row.y, column)
    return Rect(row.left + 29, row.top, row.width - 29, row.height)


class SettingsScreen(Screen):
    def draw(self, ui: Overlay) -> None:
        # The rows keep one height, so that the text size's own slider stays under the mouse.
        bounds = ui.draw_panel(Rect.from_centre(320, 184, 580, 286), "Settings")
        settings = self.game.settings
        row_rects = [
            column.get_row(index, 28) for column in bounds.split_columns(1, 1, gap=8) for index in range(5)
        ]
        for index, (row, (label, name, steps, _)) in enumerate(zip(row_rects, _ROWS, strict=True)):
            rect = _draw_row_icon(ui, row, _SETTING_ICONS, index)
            on_change = partial(setattr, settings, name)
            if steps:
                self.menu.add_slider(ui, rect, label, getattr(settings, name), steps, on_change)
            else:
                self.menu.add_toggle(ui, rect, label, getattr(settings, name), on_change)
        view = Rect(
            bounds.left,
            row_rects[-1].bottom + 5,
            row_rects[0].width,
            bounds.bottom - row_rects[-1].bottom - 5,
        )
        self._draw_preview(ui, view)
        side = view._replace(left=row_rects[-1].left)
        keys, back = side.get_row(-1, 26).split_columns(1, 1)
        self.menu.add_button(
            ui, keys, "Keys", lambda: self.game.screens.push_screen(KeysScreen(self.game)), Icon.GAMEPAD
        )
        self.menu.add_button(ui, back, "Back", self.go_back, Icon.LEFT)
        descriptions = {label: description for label, _, _, description in _ROWS} | {
            "Keys": "Choose the key for each action."
        }
        lines = ui.wrap_text(descriptions.get(self.menu.focus or "", ""), side.width - 8, max_lines=3)
        top = (side.top + keys.top - len(lines) * ui.get_line_height()) / 2
        ui.draw_paragraph(lines, side._replace(top=top), color=palette.SAND, align="centre")

    def _draw_preview(self, ui: Overlay, rect: Rect) -> None:
        """A spell strikes the orb every two seconds of play, at the chosen speed, shake and flash."""
        settings = self.game.settings
        ground_y = draw_vista(ui, rect, VistaTime.DUSK)
        time = (self.game.time - self.open_time) * settings.game_speed / 100
        flight_progress = time % 2 / 1.4
        impact = max(1 - (flight_progress - 1) * 5, 0) if flight_progress > 1 else 0
        x = rect.x + round(4 * impact * settings.shake / 100 * math.sin(time * 60))
        pose = theme.WizardPose.CAST if flight_progress < 0.3 else theme.WizardPose.IDLE
        draw_standing_sprite(ui, theme.WIZARDS["fire"], x + 90, ground_y, time * 5, pose, flip=True)
        draw_standing_sprite(
            ui,
            theme.HERO,
            x - 92,
            ground_y,
            time * 4,
            theme.HeroPose.FLINCH if impact else theme.HeroPose.IDLE,
        )
        draw_standing_sprite(ui, theme.ORB, x - 62, ground_y, time * 8)
        if flight_progress < 1:
            ui.draw_sprite(
                theme.FLAME,
                x + 74 - 122 * flight_progress,
                ground_y - 20 - 30 * math.sin(flight_progress * math.pi),
                time * 12,
            )
        elif impact:
            ui.draw_sprite(theme.GLOW, x - 56, ground_y - 28, alpha=impact * settings.flash / 100)

    def go_back(self) -> None:
        self.game.settings_file.write()
        super().go_back()


class KeysScreen(Screen):
    def __init__(self, game: GameContext) -> None:
        super().__init__(game)
        self._rebinding_action: str | None = None
        self._paginator = Paginator()

    def _set_rebinding_action(self, action: str | None) -> None:
        self._rebinding_action = action
        self.is_capturing_key = action is not None

    def draw(self, ui: Overlay) -> None:
        bounds = ui.draw_panel(Rect.from_centre(320, 184, 580, 286), "Keys")
        columns = bounds.split_columns(1, 1, gap=8)
        names = [list(ACTIONS)[index] for index in self._paginator.paginate(len(ACTIONS), 12)]
        # The two hands' directions stand in a column each, and the rest go across.
        halves = (
            (names[:4] + names[8::2], names[4:8] + names[9::2])
            if not self._paginator.page
            else (names[::2], names[1::2])
        )
        for column, actions in zip(columns, halves, strict=True):
            for index, action in enumerate(actions):
                icon = _ACTION_ICONS.get(action.partition("_")[0], (theme.ICONS, Icon.TARGET))
                content_rect = self.menu.add_row(
                    ui,
                    _draw_row_icon(ui, column.get_row(index, 28), *icon),
                    action,
                    partial(self._set_rebinding_action, action),
                )
                label = (
                    "Press a key"
                    if action == self._rebinding_action
                    else self.game.bindings.get_label(action)
                )
                key_width = ui.draw_keycap(label, content_rect.right, content_rect.y, "right")
                ui.draw_text(
                    ACTIONS[action].label,
                    content_rect.left,
                    content_rect.y,
                    theme.LABEL,
                    width=content_rect.width - key_width - 6,
                )
        help_text = (
            "The mouse and the right stick also turn the moon shield; the left stick turns the sun shield."
        )
        if self._rebinding_action:
            help_text = "Press the new key, or Esc to keep the old one. Two actions that clash swap keys."
        ui.draw_text(
            help_text,
            bounds.x,
            columns[0].get_row(5, 28).bottom + 20,
            color=palette.SAND,
            align="centre",
            width=bounds.width,
        )
        pages, reset, back = bounds.get_row(-1, 26).inset(40).split_columns(1, 1, 1, gap=8)
        self._paginator.add_buttons(ui, self.menu, pages)
        self.menu.add_button(ui, reset, "Reset keys", self.game.bindings.reset, Icon.RETRY)
        self.menu.add_button(ui, back, "Back", self.go_back, Icon.LEFT)

    def handle_event(self, event: InputEvent) -> None:
        if not self._rebinding_action:
            super().handle_event(event)
        elif isinstance(event, Button) and event.down:
            if event.key and event.key not in RESERVED_KEYS:
                self.game.bindings.bind(self._rebinding_action, event.key)
                self.game.settings_file.write()
            self.game.audio.play("confirm" if event.key and event.key not in RESERVED_KEYS else "back")
            self._set_rebinding_action(None)
        elif isinstance(event, Pointer) and event.kind == "press":
            self._set_rebinding_action(None)
