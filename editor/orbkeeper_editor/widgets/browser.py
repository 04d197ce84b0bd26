"""A file and directory chooser that needs no native dialog."""

import os
from collections.abc import Callable
from pathlib import Path

from imgui_bundle import imgui

from orbkeeper.graphics import palette
from orbkeeper_editor.documents.document import EditRejectedError
from orbkeeper_editor.widgets import controls, theme
from orbkeeper_editor.widgets.dialogs import Dialog

MAX_LISTED_ENTRIES = 1000


def parse_path_input(text: str) -> Path:
    # Windows' "Copy as path" puts quotes round it.
    return Path(os.path.expanduser(text.strip().strip('"'))).absolute()  # noqa: PTH111 (Path's raises on ~nobody)


class Browser(Dialog):
    width = 620.0

    def __init__(
        self,
        title: str,
        start: Path,
        accept_label: str,
        on_accept: Callable[[Path], object],
        suffix: str | tuple[str, ...] = "",
    ) -> None:
        """Files are listed only if `suffix` is given. Any path can be typed."""
        super().__init__(title)
        self._accept_label = accept_label
        self._on_accept = on_accept
        self._suffix = suffix
        self._text = str(start)
        self._directory: Path | None = None
        self._entries: list[tuple[bool, str]] = []

    @property
    def _path(self) -> Path:
        return parse_path_input(self._text)

    def _refresh_entries(self) -> Path:
        directory = next(
            (candidate for candidate in (self._path, *self._path.parents) if candidate.is_dir()), Path.cwd()
        )
        if directory != self._directory:
            self._directory = directory
            self._entries = []
            self.error = None
            try:
                with os.scandir(directory) as scan:
                    entries = [(not entry.is_dir(), entry.name) for entry in scan if entry.name.isprintable()]
            except OSError as error:
                self.error = f"This folder cannot be read: {error.strerror}."
                return directory
            matching = (
                e for e in entries if not e[0] or (self._suffix and e[1].lower().endswith(self._suffix))
            )
            self._entries = sorted(
                (e for e in matching if not e[1].startswith(".")), key=lambda e: (e[0], e[1].lower())
            )
        return directory

    def draw_body(self) -> None:
        directory = self._refresh_entries()
        if controls.draw_button(theme.get_icon("arrow_up"), "The folder above"):
            self._text = str(directory.parent)
        imgui.same_line()
        if imgui.is_window_appearing():
            imgui.set_keyboard_focus_here()
        imgui.set_next_item_width(-1)
        flags = imgui.InputTextFlags_.auto_select_all
        changed, text = imgui.input_text("##path", controls.sanitize_text(self._text), flags)
        self._text = text if changed else self._text
        self._draw_breadcrumbs(directory)
        imgui.push_style_color(imgui.Col_.child_bg, theme.to_rgba(palette.INK))
        imgui.begin_child("entries", (0, 280), imgui.ChildFlags_.always_use_window_padding)
        imgui.pop_style_color()
        for index, (is_file, name) in enumerate(self._entries[:MAX_LISTED_ENTRIES]):
            icon, color = ("file_lines", palette.SKY) if is_file else ("folder", palette.GOLD)
            imgui.text_colored(theme.to_rgba(color), theme.get_icon(icon))
            imgui.same_line(32)
            label = f"{controls.escape_label(name)}###{index}"
            if imgui.selectable(label, is_file and self._path == directory / name)[0]:
                self._text = str(directory / name)
        if not self._entries:
            imgui.text_disabled("Nothing to choose in this folder.")
        imgui.end_child()
        self.draw_buttons([(self._accept_label, self._accept)])

    def _draw_breadcrumbs(self, directory: Path) -> None:
        """Draw the home button, and as many ancestor directories as fit."""
        steps = []
        available_width = imgui.get_content_region_avail().x - 60
        for ancestor in (directory, *directory.parents):
            label = controls.escape_label(controls.truncate_text(ancestor.name or str(ancestor), 200))
            if (available_width := available_width - imgui.calc_text_size(label).x - 42) < 0:
                break
            steps.append((ancestor, label))
        imgui.push_style_color(imgui.Col_.button, theme.to_rgba(palette.DUSK))
        if controls.draw_button(theme.get_icon("house"), "Your home folder"):
            self._text = str(Path.home())
        for index, (ancestor, label) in enumerate(reversed(steps)):
            imgui.same_line()
            if index:
                imgui.text_disabled(theme.get_icon("angle_right"))
                imgui.same_line()
            if controls.draw_button(f"{label}###trail{index}"):
                self._text = str(ancestor)
        imgui.pop_style_color()

    def _accept(self) -> None:
        try:
            self._on_accept(self._path)
        except OSError as error:
            raise EditRejectedError(f"{error.filename or self._path}: {error.strerror}.") from None
