"""A document as plain text, for what no form can show: comments, and files that cannot be read yet."""

from imgui_bundle import imgui

from orbkeeper.content.diagnostics import SourceLocation
from orbkeeper.graphics import palette
from orbkeeper_editor.app import text_colors
from orbkeeper_editor.documents.document import Document
from orbkeeper_editor.widgets import controls, theme

MAX_LISTED_PROBLEMS = 3


class TextView:
    def __init__(self, document: Document) -> None:
        self._document = document
        self._text = document.text
        self._revision = document.revision
        # Whether the document changed while the text box, which has its own buffer, is active.
        self._is_buffer_stale = False
        self.is_active = False
        self._merge_key = object()
        self._target_line: int | None = None
        self._selects_line = False
        self._cursor = SourceLocation()
        self._split = ("", [""])

    def go_to(self, line: int, select: bool = False) -> None:
        self._target_line = line
        self._selects_line = select

    @property
    def _lines(self) -> list[str]:
        if self._split[0] is not self._text:
            self._split = self._text, self._text.split("\n")
        return self._split[1]

    def draw(self) -> None:
        document = self._document
        if self._revision != document.revision:
            self._text, self._revision, self._is_buffer_stale = (
                document.text,
                document.revision,
                self.is_active,
            )
        errors = [problem for problem in document.validation.diagnostics if problem.is_error][
            :MAX_LISTED_PROBLEMS
        ]
        if self._target_line:
            imgui.set_keyboard_focus_here()
        line = self._cursor.line
        available_width = imgui.get_content_region_avail().x
        notes = [
            f"{theme.get_icon('circle_xmark')} Line {error.location.line}: {error.message}"
            for error in errors
        ]
        below = sum(
            imgui.calc_text_size(controls.sanitize_text(note), wrap_width=available_width).y + 6
            for note in notes
        )
        flagged = {
            item.location.line: theme.ERROR if item.is_error else theme.WARNING
            for item in sorted(document.validation.diagnostics, key=lambda item: item.is_error)
        }
        with theme.use_font("code", 17):
            # Undo is the document's, which also has the steps made on the timeline.
            flags = imgui.InputTextFlags_.callback_always | imgui.InputTextFlags_.no_undo_redo
            size = (-1, -26 - below)
            imgui.set_cursor_pos_x(imgui.get_cursor_pos_x() + text_colors.get_gutter_width(self._lines))
            imgui.push_style_color(imgui.Col_.frame_bg, theme.to_imgui_color(palette.NIGHT))
            imgui.push_style_color(imgui.Col_.text, theme.to_imgui_color(palette.WHITE, 0))
            changed, text = imgui.input_text_multiline(
                "##text", self._text, size, flags, self._on_input_callback
            )
            imgui.pop_style_color(2)
            lines = text.split("\n") if changed else self._lines
            text_colors.draw_over_box("##text", lines, self._cursor.line, flagged)
        self.is_active = imgui.is_item_active()
        # On Esc, Dear ImGui reverts everything typed in the box. That change is ignored.
        if changed and text != self._text and not imgui.is_key_pressed(imgui.Key.escape):
            document.replace_text("Typing", text, merge_key=self._merge_key)
            self._text = text
            self._revision = document.revision
        if imgui.is_item_activated() or self._cursor.line != line:
            self._merge_key = object()
        imgui.text_disabled(f"Line {self._cursor.line}, column {self._cursor.column}")
        for note in notes:
            controls.draw_wrapped_text(note, theme.ERROR)

    def _on_input_callback(self, box: imgui.InputTextCallbackData) -> int:
        # The box's offsets are in bytes.
        if self._is_buffer_stale:
            self._is_buffer_stale = False
            cursor = _translate_cursor(box.cursor_pos, _get_buffer_bytes(box), self._text.encode())
            box.delete_chars(0, box.buf_text_len)
            box.insert_chars(0, self._text)
            box.cursor_pos = box.selection_start = box.selection_end = cursor
        data = _get_buffer_bytes(box)
        if self._target_line:
            lines = data.split(b"\n")[: self._target_line]
            end = len(b"\n".join(lines))
            box.cursor_pos = box.selection_end = end
            box.selection_start = end - len(lines[-1]) * self._selects_line
            self._target_line = None
        before = data[: box.cursor_pos].decode(errors="ignore")
        self._cursor = SourceLocation.from_index(before, len(before))
        return 0


def _get_buffer_bytes(box: imgui.InputTextCallbackData) -> bytes:
    # The binding's stub declares the buffer as an int.
    return str(box.buf).encode()


def _translate_cursor(cursor: int, old: bytes, new: bytes) -> int:
    """Return the byte offset in `new` that corresponds to `cursor` in `old`."""
    same = next((at for at in range(cursor) if old[at : at + 1] != new[at : at + 1]), cursor)
    if same == cursor:
        return cursor
    cursor = max(cursor + len(new) - len(old), same)
    return len(new[:cursor].decode(errors="ignore").encode())
