"""Goal seek: choose a milestone, a time and a field, and it finds the value."""

from imgui_bundle import imgui

from orbkeeper.content.diagnostics import KeyPath
from orbkeeper.modes.mine.simulation.bot import PLAYERS, Run
from orbkeeper.modes.mine.simulation.pacing import list_milestones
from orbkeeper.persistence.save import Save
from orbkeeper.simulation.clock import format_duration
from orbkeeper_editor.documents.edits import EditRejectedError
from orbkeeper_editor.documents.numeric_field import format_decimal
from orbkeeper_editor.plugins.mine.model.effects import format_event_time
from orbkeeper_editor.plugins.mine.model.goal_seek import Goal, GoalSeek, parse_goal_time
from orbkeeper_editor.plugins.mine.panels.tab_model import MineTabModel
from orbkeeper_editor.widgets import controls, theme
from orbkeeper_editor.widgets.dialogs import Dialog

LABEL_WIDTH = 110


def _draw_label(text: str) -> None:
    controls.draw_field_label(text)
    imgui.same_line(LABEL_WIDTH)
    imgui.set_next_item_width(-1)


def _draw_combo[K](label: str, options: dict[K, str], current: K) -> K:
    _draw_label(label)
    current = current if current in options else next(iter(options))
    if imgui.begin_combo(
        f"##{label}", controls.escape_label(options[current]), imgui.ComboFlags_.height_large
    ):
        for key, text in options.items():
            if imgui.selectable(f"{controls.escape_label(text)}##{key}", key == current)[0]:
                current = key
            if key == current:
                imgui.set_item_default_focus()
        imgui.end_combo()
    return current


class GoalDialog(Dialog):
    width = 470.0

    def __init__(self, model: MineTabModel, player: str, milestone: str, number: KeyPath) -> None:
        super().__init__("Goal seek")
        self._model = model
        self._player = player
        self._milestone = milestone
        self._number_path = number
        self._time = ""
        self.seek: GoalSeek | None = None

    def draw(self) -> None:
        super().draw()
        if self.is_closed:
            self._stop()

    def _stop(self) -> None:
        if self.seek:
            self.seek.cancel()
        self.seek = None

    def draw_body(self) -> None:
        model = self._model
        session = self._model.session
        goals = {
            option.id: option.label for option in list_milestones(session.spec, Run(0, Save(name="Bot")))
        }
        if not goals:
            controls.draw_wrapped_text("This Mine has no milestones yet. Add an auto clicker first.")
            self.draw_buttons([], "Close")
            return
        asked = (self._player, self._milestone, self._time, self._number_path)
        self._player = _draw_combo("Bring the bot", {option: option for option in PLAYERS}, self._player)
        self._milestone = _draw_combo("to", goals, self._milestone)
        _draw_label("at")
        if imgui.is_window_appearing() or (
            self.error and not imgui.is_any_item_active() and not imgui.is_mouse_down(0)
        ):
            imgui.set_keyboard_focus_here()
        hint = (
            f"Now {format_event_time(model.get_shift(self._milestone, self._player).current)}. "
            "Type a time, such as 2:10"
        )
        self._time = imgui.input_text_with_hint(
            "##time", hint, self._time, imgui.InputTextFlags_.auto_select_all
        )[1]
        fields = {path: session.get_field_title(path) for path in session.list_number_paths()}
        self._number_path = _draw_combo("by changing", fields, self._number_path)
        stale = self.seek and self.seek.version != model.get_versions()[0]
        if stale or asked != (self._player, self._milestone, self._time, self._number_path):
            self.error = None
            self._stop()
        imgui.separator()
        self._draw_outcome(goals[self._milestone])

    def _start_search(self) -> None:
        model = self._model
        goal = Goal(self._player, self._milestone, parse_goal_time(self._time))
        self.error = None
        self.seek = GoalSeek(
            model.context.jobs,
            model.get_versions()[0],
            model.session.get_numeric_field(self._number_path),
            goal,
        )

    def _apply(self) -> None:
        model = self._model
        seek = self.seek
        if not seek or seek.version != model.get_versions()[0]:
            raise EditRejectedError("The file changed meanwhile. Seek again.")
        model.session.set_number(seek.numeric_field.path, format_decimal(seek.answer[0]))
        model.session.select(seek.numeric_field.path[:-1])
        model.forecast.player = seek.goal.player
        model.reveal_selection()

    def _draw_outcome(self, label: str) -> None:
        if seek := self.seek:
            seek.update()
        if not seek:
            self.draw_buttons([("Find the value", self._start_search)], closes=False)
        elif seek.failure:
            controls.draw_wrapped_text(f"{theme.get_icon('circle_xmark')} {seek.failure}", theme.ERROR)
            self.draw_buttons([], "Close")
        elif seek.is_running:
            tried = controls.format_count(len(seek.search.results), "value")
            controls.draw_section_title(
                f"{theme.get_icon('hourglass_half')} Simulating: {tried} tried", theme.MUTED
            )
            self.draw_buttons([("Stop", self._stop)], accepts_enter=False, closes=False)
        else:
            self._draw_answer(seek, label)

    def _draw_answer(self, seek: GoalSeek, label: str) -> None:
        (value, second) = seek.answer
        numeric_field = seek.numeric_field
        goal = seek.goal
        field = self._model.session.get_field_title(numeric_field.path)
        met = goal.is_met(second)
        change = f"{numeric_field.text} → {numeric_field.format_value(value)}"
        if met:
            text = f"{field} {change}" if value != numeric_field.value else "It is there already"
            controls.draw_section_title(f"{theme.get_icon('circle_check')} {text}", theme.SUCCESS)
            controls.draw_wrapped_text(f"Simulated, that gives {label} at {format_event_time(second)}.")
        else:
            text = f"No value was found that gives {format_duration(goal.second)}"
            controls.draw_section_title(f"{theme.get_icon('triangle_exclamation')} {text}", theme.WARNING)
            controls.draw_wrapped_text(seek.failure_explanation)
        if value == numeric_field.value:
            self.draw_buttons([], "Close")
        else:
            label = (
                "Apply"
                if met
                else f"Apply {numeric_field.format_value(value)}, for {format_event_time(second)}"
            )
            self.draw_buttons([(f"{label}###Apply", self._apply)], accepts_enter=met)
