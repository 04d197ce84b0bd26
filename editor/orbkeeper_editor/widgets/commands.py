"""User commands, each defined once for its menu, shortcut, button and the F1 list."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from imgui_bundle import imgui

from orbkeeper.adapter.key_events import localize_shortcut
from orbkeeper_editor.widgets import controls, theme


@dataclass(frozen=True)
class Command:
    menu: str
    label: str
    run: Callable[[], object]
    # Chords such as "Ctrl+S", with spaces between. Menus show the first.
    keys: str = ""
    enabled: bool = True
    icon: str = ""
    checked: bool = False
    # Whether holding the key repeats the command.
    repeats: bool = False
    # Whether a separator precedes it in its menu.
    apart: bool = False

    @property
    def shortcut(self) -> str:
        return localize_shortcut(self.keys.partition(" ")[0])

    @property
    def help(self) -> str:
        return f"{self.label}  ({self.shortcut})" if self.keys else self.label


def find_command(commands: Sequence[Command], shortcuts: Iterable[str]) -> Command | None:
    """Return the enabled command for the first of `shortcuts` that has one."""
    for shortcut in shortcuts:
        for command in commands:
            if command.enabled and shortcut in command.keys.split():
                return command
    return None


def draw_menu_items(commands: Iterable[Command]) -> Command | None:
    selected = None
    for index, command in enumerate(commands):
        if command.apart and index:
            imgui.separator()
        if imgui.menu_item(command.label, command.shortcut, command.checked, command.enabled)[0]:
            selected = command
    return selected


def draw_context_menu(commands: Callable[[], Iterable[Command]]) -> Command | None:
    """Draw the last widget's context menu with standard spacing, even in a compact table.

    Return the selected command.
    """
    if not imgui.begin_popup_context_item():
        return None
    imgui.push_style_var(imgui.StyleVar_.item_spacing, imgui.ImVec2(6, 5))
    with theme.use_font():
        selected = draw_menu_items(commands())
    imgui.pop_style_var()
    imgui.end_popup()
    return selected


def draw_command_button(command: Command, text: str = "") -> bool:
    separator = " " if text else ""
    label = f"{theme.get_icon(command.icon)}{separator}{text}###{command.keys or command.label}"
    return controls.draw_button(label, command.help, highlighted=command.checked, enabled=command.enabled)
