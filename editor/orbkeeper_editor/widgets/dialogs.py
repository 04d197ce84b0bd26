"""Modal dialogs."""

from collections.abc import Callable, Mapping, Sequence

from imgui_bundle import imgui

from orbkeeper.adapter.key_events import localize_modifier_names
from orbkeeper.graphics import palette
from orbkeeper_editor.documents.document import EditRejectedError, SaveError
from orbkeeper_editor.widgets import controls, theme
from orbkeeper_editor.widgets.commands import Command

DialogButton = tuple[str, Callable[[], object]]
# In pixels.
MIN_BUTTON_WIDTH = 84


class Dialog:
    """If a button's action fails, the dialog stays open and shows the error."""

    width = 460.0

    def __init__(self, title: str) -> None:
        self.title = title
        self.is_closed = False
        self.error: str | None = None

    def draw_body(self) -> None:
        raise NotImplementedError

    def draw(self) -> None:
        # Dear ImGui never frees a window, so each dialog class reuses one.
        name = f"{controls.escape_label(self.title)}###{type(self).__name__}"
        if not imgui.is_popup_open(name):
            imgui.open_popup(name)
        imgui.set_next_window_pos(imgui.get_main_viewport().get_center(), imgui.Cond_.always, (0.5, 0.5))
        imgui.set_next_window_size((min(self.width, imgui.get_io().display_size.x - 20), 0))
        imgui.push_style_var(imgui.StyleVar_.window_padding, imgui.ImVec2(14, 12))
        imgui.push_style_var(imgui.StyleVar_.frame_padding, imgui.ImVec2(14, 7))
        imgui.push_style_color(imgui.Col_.text, theme.to_rgba(palette.GOLD))
        with theme.use_font("bold", 16):
            flags = imgui.WindowFlags_.no_resize | imgui.WindowFlags_.no_move
            is_visible = imgui.begin_popup_modal(name, None, flags)[0]
        imgui.pop_style_color()
        imgui.pop_style_var(2)
        if is_visible:
            self.draw_body()
            if imgui.is_key_pressed(imgui.Key.escape, False):
                self.is_closed = True
            if self.is_closed:
                imgui.close_current_popup()
            imgui.end_popup()

    def run_action(self, action: Callable[[], object], closes: bool = True) -> None:
        try:
            action()
            self.is_closed = closes
        except (EditRejectedError, SaveError) as failure:
            self.error = str(failure)
        except OSError as error:
            self.error = f"{error.filename or 'The disk'}: {error.strerror}."

    def draw_buttons(
        self,
        buttons: Sequence[DialogButton],
        cancel: str = "Cancel",
        accepts_enter: bool = True,
        closes: bool = True,
    ) -> None:
        """Draw a row of buttons. Enter activates the first. The dialog stays open unless `closes` is true."""
        if self.error:
            controls.draw_wrapped_text(f"{theme.get_icon('circle_xmark')} {self.error}", theme.ERROR)
        imgui.dummy((0, 4))
        # The key press that opened the dialog must not also activate a button.
        enter = accepts_enter and not imgui.is_window_appearing()
        enter = enter and any(
            imgui.is_key_pressed(key, False) for key in (imgui.Key.enter, imgui.Key.keypad_enter)
        )
        widths = self.align_buttons([*dict(buttons), cancel])
        for index, (label, action) in enumerate(buttons):
            if controls.draw_button(label, highlighted=not index and accepts_enter, width=widths[label]) or (
                enter and not index
            ):
                self.run_action(action, closes)
            imgui.same_line()
        self.draw_cancel_button(cancel, widths[cancel])

    def align_buttons(self, labels: Sequence[str]) -> dict[str, float]:
        """Position the cursor so that the buttons are right-aligned, and return their widths."""
        widths = {
            label: max(imgui.calc_text_size(label.partition("##")[0]).x + 24, MIN_BUTTON_WIDTH)
            for label in labels
        }
        remaining = imgui.get_content_region_avail().x - sum(widths.values()) - 6 * (len(labels) - 1)
        imgui.set_cursor_pos_x(imgui.get_cursor_pos_x() + max(remaining, 0))
        return widths

    def draw_cancel_button(self, label: str, width: float) -> None:
        imgui.push_style_color(imgui.Col_.button, theme.to_rgba(palette.SLATE))
        self.is_closed |= controls.draw_button(label, width=width)
        imgui.pop_style_color()


class Question(Dialog):
    def __init__(
        self,
        title: str,
        text: str,
        buttons: Sequence[DialogButton],
        cancel: str = "Cancel",
        accepts_enter: bool = True,
    ) -> None:
        super().__init__(title)
        self._text = text
        self._buttons = buttons
        self._cancel = cancel
        self._accepts_enter = accepts_enter

    def draw_body(self) -> None:
        controls.draw_wrapped_text(self._text)
        self.draw_buttons(self._buttons, self._cancel, self._accepts_enter)


class Prompt(Dialog):
    def __init__(
        self, title: str, question: str, text: str, accept_label: str, on_accept: Callable[[str], object]
    ) -> None:
        super().__init__(title)
        self._question = question
        self._accept_label = accept_label
        self._on_accept = on_accept
        self._text = controls.sanitize_text(text)

    def draw_body(self) -> None:
        controls.draw_wrapped_text(self._question)
        if imgui.is_window_appearing() or (
            self.error and not imgui.is_any_item_active() and not imgui.is_mouse_down(0)
        ):
            imgui.set_keyboard_focus_here()
        imgui.set_next_item_width(-1)
        self._text = imgui.input_text("##answer", self._text, imgui.InputTextFlags_.auto_select_all)[1]
        self.draw_buttons([(self._accept_label, lambda: self._on_accept(self._text.strip()))])


class Shortcuts(Dialog):
    width = 1080.0

    def __init__(self, commands: Sequence[Command], others: Mapping[str, Sequence[tuple[str, str]]]) -> None:
        super().__init__("Shortcuts")
        self._sections: dict[str, list[tuple[str, str]]] = {}
        for command in commands:
            if command.keys:
                self._sections.setdefault(command.menu, []).append((command.shortcut, command.label))
        for title, rows in others.items():
            self._sections[title] = [
                (localize_modifier_names(keys), localize_modifier_names(description))
                for keys, description in rows
            ]

    def draw_body(self) -> None:
        columns: list[list[tuple[str, str]]] = [[], [], []]
        for title, rows in sorted(self._sections.items(), key=lambda section: -len(section[1])):
            min(columns, key=len).extend([("", title), *rows])
        available_size = imgui.get_io().display_size
        # Small enough for the whole list to be seen at once, even in the smallest window.
        # A tiling window manager may make it smaller still.
        line = max(min((available_size.y - 112) // max(map(len, columns)), 20), 8)
        size = min(line - 1, theme.FONT_SIZE if available_size.x > self.width else 13.5)
        imgui.push_style_var(imgui.StyleVar_.item_spacing, imgui.ImVec2(6, line - size))
        with theme.use_font(size=size):
            if imgui.begin_table("columns", len(columns), imgui.TableFlags_.sizing_stretch_prop):
                for column in columns:
                    imgui.table_next_column()
                    self._draw_column(column, size)
                imgui.end_table()
        imgui.pop_style_var()
        self.draw_buttons([], cancel="Close")

    def _draw_column(self, rows: list[tuple[str, str]], size: float) -> None:
        indent = max((imgui.calc_text_size(keys).x for keys, _ in rows), default=0) + 28
        for keys, label in rows:
            if keys:
                imgui.text_colored(theme.to_rgba(palette.SAND), keys)
                imgui.same_line(indent)
                imgui.text_unformatted(label)
            else:
                with theme.use_font("bold", size):
                    imgui.text_colored(theme.to_rgba(palette.GOLD), label)
