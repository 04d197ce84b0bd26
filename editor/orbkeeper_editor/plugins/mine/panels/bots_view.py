"""The base of the Mine and achievements tabs: bot forecasts, a selected time, and playing from that time."""

from collections.abc import Iterable
from functools import partial
from typing import Any, ClassVar

from imgui_bundle import imgui

from orbkeeper.graphics import palette
from orbkeeper.modes.mine.schema import MineFile
from orbkeeper.modes.mine.simulation.bot import PLAYERS
from orbkeeper.simulation.clock import format_duration
from orbkeeper_editor.documents.edits import EditRejectedError
from orbkeeper_editor.documents.table_session import TableSession
from orbkeeper_editor.jobs.job_queue import Job
from orbkeeper_editor.plugins.mine.model.effects import Shift, format_event_time
from orbkeeper_editor.plugins.mine.model.forecast_cache import MineForecastCache
from orbkeeper_editor.plugins.mine.model.outlook import HORIZONS, Forecast
from orbkeeper_editor.plugins.mine.model.traces import Version, simulate_save
from orbkeeper_editor.widgets import controls, theme
from orbkeeper_editor.widgets.commands import Command
from orbkeeper_editor.widgets.context import EditorContext
from orbkeeper_editor.widgets.document_view import Gestures
from orbkeeper_editor.widgets.table_view import TableView

# In a narrower column, pairs of times would overlap their neighbours.
MIN_COMPARISON_WIDTH = 85
_BOT_HELP = {
    "idle": "Clicks until its first auto clicker, and then only buys.",
    "casual": "Clicks for half of each minute.",
    "expert": "Clicks hard, all the time.",
}


def get_shift_color(shift: Shift) -> palette.Color:
    if shift.has_changed:
        return palette.PEACH if shift.is_later else palette.ICE
    return palette.SILVER if str(shift)[0].isdigit() else palette.STONE


def draw_shift(shift: Shift, right: float, y: float, width: float, is_current: bool = True) -> None:
    """Draw the current time, and also the baseline's if `width` allows."""
    controls.draw_right_aligned(
        right, y, shift.text, theme.to_imgui_color(get_shift_color(shift), 1 if is_current else 0.65)
    )
    if shift.has_changed and width >= MIN_COMPARISON_WIDTH and imgui.calc_text_size(str(shift)).x <= width:
        before = f"{format_event_time(shift.baseline)} → "
        controls.draw_right_aligned(
            right - imgui.calc_text_size(shift.text).x, y, before, theme.to_imgui_color(theme.MUTED)
        )


class BotsView[T: TableSession[Any]](TableView[T]):
    gestures: ClassVar[Gestures] = {
        **TableView.gestures,
        "Charts": (("Click", "Choose a moment"), ("Double click", "Play from it"), ("Title", "Enlarge")),
    }
    play_help = "Saves, and plays the Mine: from the moment chosen on a chart, if there is one."

    def __init__(self, context: EditorContext, session: T) -> None:
        super().__init__(context, session)
        self.forecast = Forecast(context.get_shared_state(MineForecastCache))
        # A time in the selected bot's play.
        self.selected_second: int | None = None
        self._save_job: Job | None = None

    @property
    def mine(self) -> MineFile | None:
        raise NotImplementedError

    def get_versions(self) -> tuple[Version, Version]:
        """Return the current version, and the version with this file replaced by its baseline."""
        raise NotImplementedError

    def generate_background_jobs(self) -> Iterable[Job]:
        return self.forecast.cache.generate_jobs(self.forecast.requests if self.mine else ())

    def update(self, delta_time: float) -> None:
        self.forecast.update(*self.get_versions())
        if (job := self._save_job) and job.done:
            self._save_job = None
            if job.failure:
                raise EditRejectedError(job.failure)
            self.context.game.play_mode("mine", job.result)

    def deactivate(self) -> None:
        super().deactivate()
        if self._save_job:
            self._save_job.cancelled = True
            self._save_job = None

    def cancel_interaction(self) -> None:
        if not self.cells.cancel():
            self.selected_second = None
        super().cancel_interaction()

    def play_in_game(self) -> None:
        context = self.context
        player = self.forecast.player
        if self.session.document.path not in context.workspace.root_files.values():
            raise EditRejectedError(
                "The game plays only the content folder's own Mine. Open this file's folder first."
            )
        if not self.mine:
            raise EditRejectedError("This folder has no Mine that can be played.")
        if self.selected_second is None:
            context.game.play_mode("mine")
        else:
            self._save_job = context.jobs.submit(
                partial(simulate_save, self.get_versions()[0], player, self.selected_second)
            )
            context.show_status(
                f"Playing from {format_duration(self.selected_second)}, with what the {player} bot had then."
            )

    def select_time(self, player: str, second: int) -> None:
        """Select `player` and `second`, extending the chart's horizon if needed."""
        self.forecast.player = player
        self.selected_second = second
        if second > self.forecast.horizon:
            self.forecast.horizon = next(option for option in HORIZONS.values() if option >= second)

    def list_commands(self) -> list[Command]:
        forecast = self.forecast
        choices = [("player", option, f"Follow the {option} bot") for option in PLAYERS]
        horizons = [
            ("horizon", option, f"Chart {name.replace('Day', 'a day')}") for name, option in HORIZONS.items()
        ]
        return super().list_commands() + [
            Command(
                "View",
                label,
                partial(setattr, forecast, attribute, value),
                str(key),
                checked=getattr(forecast, attribute) == value,
                apart=key in (1, 4),
            )
            for key, (attribute, value, label) in enumerate([*choices, *horizons], 1)
        ]

    def draw_bot_headers(self, left: float, width: float) -> None:
        """Draw a column header for each bot, which selects it when clicked."""
        for index, player in enumerate(PLAYERS):
            is_selected = player == self.forecast.player
            color = theme.BOT_COLORS[player]
            imgui.same_line(left + index * width + 3)
            imgui.push_style_color(
                imgui.Col_.text, theme.to_imgui_color(palette.INK if is_selected else color)
            )
            if is_selected:
                for part in (imgui.Col_.button, imgui.Col_.button_hovered, imgui.Col_.button_active):
                    imgui.push_style_color(part, theme.to_imgui_color(color))
            if imgui.button(f"{player.title()}###bot {player}", (width - 3, 0)):
                self.forecast.player = player
            imgui.pop_style_color(4 if is_selected else 1)
            controls.set_item_tooltip(f"{_BOT_HELP[player]} Click to follow this bot.  ({index + 1})")

    def draw_chart_bar(self) -> None:
        forecast = self.forecast
        right = imgui.get_window_width() - 8
        for key, (name, seconds) in enumerate(HORIZONS.items(), 4):
            if controls.draw_button(
                name, f"How much play the charts show  ({key})", highlighted=forecast.horizon == seconds
            ):
                forecast.horizon = seconds
            imgui.same_line(0, 3)
        if self.selected_second is None:
            hint = "Click a chart to play from that moment"
            hint = (
                hint if imgui.calc_text_size(hint).x < right - imgui.get_cursor_pos_x() else "Click to play"
            )
            imgui.same_line(right - imgui.calc_text_size(hint).x)
            imgui.text_disabled(hint)
            return
        label = f"{theme.get_icon('play')} Play from {format_duration(self.selected_second)}"
        imgui.same_line(right - imgui.calc_text_size(label).x - 14 - 29)
        help = f"Saves, and starts the game with what the {forecast.player} bot had then.  (F5)"
        if controls.draw_button(f"{label}###Play from", help, highlighted=True):
            self.context.defer(self.context.play_in_game)
        imgui.same_line(0, 3)
        help = "Forget this moment, so that F5 carries on from where the game is.  (Esc)"
        if controls.draw_button(f"{theme.get_icon('xmark')}###Forget", help, width=26):
            self.selected_second = None
