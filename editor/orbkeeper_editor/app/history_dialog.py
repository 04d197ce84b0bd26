"""The dialog that lists a file's stored versions, shows what restoring one would change, and restores it."""

import time
from collections.abc import Callable
from pathlib import Path

from imgui_bundle import imgui

from orbkeeper.content.directories import is_yaml
from orbkeeper.graphics import palette
from orbkeeper_editor.documents import restoring
from orbkeeper_editor.documents.local_history import Reason, Version
from orbkeeper_editor.documents.restoring import DiffLine, Restoration
from orbkeeper_editor.widgets import controls, theme
from orbkeeper_editor.widgets.context import EditorContext
from orbkeeper_editor.widgets.dialogs import Dialog

VERSION_LIST_WIDTH = 270
MAX_SHOWN_LINE_LENGTH = 4000
_REASON_LABELS = {
    Reason.SAVED: "Saved",
    Reason.EXTERNAL: "Found on disk",
    Reason.TRUNCATED: "Before a big cut",
    Reason.DELETED: "Deleted",
}
_LINE_STYLES = {
    "unchanged": (" ", theme.MUTED),
    "removed": ("-", theme.ERROR),
    "added": ("+", theme.SUCCESS),
}


class HistoryDialog(Dialog):
    width = 1040.0

    def __init__(
        self, context: EditorContext, active_path: Path | None, open_file: Callable[[Path], None]
    ) -> None:
        super().__init__("Local history")
        self._context = context
        self._open_file = open_file
        self._workspace = context.workspace
        own_files, other_files = restoring.list_files(self._workspace)
        self._file_labels = {
            file_path: self._describe_file(file_path) for file_path in (*own_files, *other_files)
        }
        self._file: Path | None = None
        self._versions: list[Version] = []
        self._version_index = 0
        self._restoration: Restoration | None = None
        self._diff: list[DiffLine] = []
        self._needs_scroll = False
        if active_path and active_path in self._file_labels:
            self._select_file(active_path)
        elif self._file_labels:
            list_versions = self._workspace.local_history.list_versions
            self._select_file(max(own_files or other_files, key=list_versions))

    def _describe_file(self, file_path: Path) -> str:
        root = self._workspace.directory
        name = file_path.relative_to(root).as_posix() if file_path.is_relative_to(root) else str(file_path)
        return name if file_path.exists(follow_symlinks=False) else f"{name} (deleted or moved)"

    def _select_file(self, file_path: Path) -> None:
        """Select the newest version of `file_path` that differs from its current content."""
        self._file = file_path
        self._versions = self._workspace.local_history.list_versions(file_path)
        for index in range(len(self._versions)):
            self._select_version(index)
            if self._can_restore:
                break

    def _select_version(self, index: int) -> None:
        assert self._file
        self._version_index = index
        self._needs_scroll = True
        self._restoration = None
        self._diff = []
        self.error = None
        try:
            self._restoration = restoring.plan_restoration(self._workspace, self._file, self._versions[index])
        except OSError as error:
            self.error = f"{error.filename}: {error.strerror}."
            return
        if self._restoration.is_text:
            self._diff = self._restoration.compute_diff()

    @property
    def _can_restore(self) -> bool:
        return self._restoration is not None and self._restoration.data != self._restoration.current_data

    def _restore_version(self) -> None:
        assert self._file
        # The target may have changed while the dialog was open.
        version = self._versions[self._version_index]
        restoration = restoring.plan_restoration(self._workspace, self._file, version)
        restoring.restore_version(self._workspace, restoration)
        if is_yaml(restoration.target):
            self._context.defer(lambda: self._open_file(restoration.target))
        self._context.show_status(f"Restored {restoration.target.name} as of {_format_time(version)}.")

    def draw_body(self) -> None:
        if not self._file:
            controls.draw_wrapped_text(
                "No file has been saved yet. From the first save on, its versions are listed here."
            )
            self.draw_buttons([], cancel="Close")
            return
        self._draw_file_choice(self._file)
        height = min(max(imgui.get_io().display_size.y - 200, 100), 520)
        imgui.push_style_color(imgui.Col_.child_bg, theme.to_rgba(palette.INK))
        imgui.begin_child(
            "versions", (VERSION_LIST_WIDTH, height), imgui.ChildFlags_.always_use_window_padding
        )
        self._draw_versions()
        imgui.end_child()
        imgui.same_line()
        flags = imgui.WindowFlags_.horizontal_scrollbar
        imgui.begin_child("diff", (0, height), imgui.ChildFlags_.always_use_window_padding, flags)
        self._draw_diff()
        imgui.end_child()
        imgui.pop_style_color()
        self._needs_scroll = False
        for key, step in ((imgui.Key.up_arrow, -1), (imgui.Key.down_arrow, 1)):
            if imgui.is_key_pressed(key) and 0 <= self._version_index + step < len(self._versions):
                self._select_version(self._version_index + step)
        self.draw_buttons([("Restore", self._restore_version)] if self._can_restore else [], cancel="Close")

    def _draw_file_choice(self, selected_file: Path) -> None:
        controls.draw_field_label("File")
        imgui.same_line()
        imgui.set_next_item_width(-1)
        preview = controls.sanitize_text(self._file_labels[selected_file])
        if imgui.begin_combo("##history file", preview, imgui.ComboFlags_.height_large):
            for index, (file_path, label) in enumerate(self._file_labels.items()):
                # The end of a long path has the filename.
                if imgui.selectable(
                    f"{controls.escape_label(label[-120:])}##{index}", file_path == selected_file
                )[0]:
                    self._select_file(file_path)
            imgui.end_combo()

    def _draw_versions(self) -> None:
        for index, version in enumerate(self._versions):
            is_selected = index == self._version_index
            if imgui.selectable(f"{_format_time(version)}##version{index}", is_selected)[0]:
                self._select_version(index)
            if is_selected and self._needs_scroll:
                imgui.internal.scroll_to_item(imgui.internal.ScrollFlags_.keep_visible_edge_y)
            with theme.use_font(size=theme.SMALL_FONT_SIZE):
                origin = imgui.get_item_rect_max().x - 4, imgui.get_item_rect_min().y + 4
                controls.draw_right_aligned(
                    *origin, _REASON_LABELS[version.reason], theme.to_imgui_color(palette.SILVER)
                )

    def _draw_diff(self) -> None:
        if not self._restoration:
            return
        if self._needs_scroll:
            imgui.set_scroll_y(0)
        controls.draw_wrapped_text(self._summarize_restoration(self._restoration), palette.SAND)
        with theme.use_font("code"):
            clipper = imgui.ListClipper()
            clipper.begin(len(self._diff))
            while clipper.step():
                for line in self._diff[clipper.display_start : clipper.display_end]:
                    _draw_diff_line(line)

    def _summarize_restoration(self, restoration: Restoration) -> str:
        name = restoration.target.name
        if restoration.current_data is None:
            return f"Restoring creates {name}."
        if restoration.current_data == restoration.data:
            return f"This version is identical to {name}."
        if not restoration.is_text:
            sizes = f"{len(restoration.current_data):,} bytes with {len(restoration.data):,} bytes"
            return f"Restoring {name} replaces {sizes}."
        if not self._diff:
            return f"This version differs from {name} only in its encoding or line ends."
        added_count = sum(line.kind == "added" for line in self._diff)
        removed_count = sum(line.kind == "removed" for line in self._diff)
        return (
            f"Restoring {name} adds {controls.format_count(added_count, 'line')} "
            f"and removes {removed_count:,}."
        )


def _draw_diff_line(line: DiffLine) -> None:
    if line.kind == "gap":
        imgui.text_disabled("  ...")
        return
    sign, color = _LINE_STYLES[line.kind]
    number_text = "" if line.kind == "removed" else str(line.line_number)
    imgui.push_style_color(imgui.Col_.text, theme.to_rgba(color))
    imgui.text_unformatted(
        controls.sanitize_text(f"{number_text:>5} {sign} {line.text[:MAX_SHOWN_LINE_LENGTH]}")
    )
    imgui.pop_style_color()


def _format_time(version: Version) -> str:
    return time.strftime("%Y-%m-%d %H:%M:%S", time.localtime(version.time_ns // 10**9))
