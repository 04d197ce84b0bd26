"""The Mine's four charts: price, payback, income and wait."""

from collections.abc import Callable
from functools import partial

import numpy as np
from imgui_bundle import imgui

from orbkeeper.graphics import palette
from orbkeeper.modes.mine.simulation.bot import DIG
from orbkeeper.modes.mine.simulation.pacing import MAX_WAIT_SECONDS
from orbkeeper.modes.mine.simulation.prices import compute_price
from orbkeeper.modes.mine.simulation.wares import Ware, iterate_wares
from orbkeeper.persistence.amounts import format_amount
from orbkeeper.simulation.clock import format_duration
from orbkeeper_editor.plugins.mine.model import curves
from orbkeeper_editor.plugins.mine.model.effects import format_log_amount
from orbkeeper_editor.plugins.mine.model.traces import Trace
from orbkeeper_editor.plugins.mine.panels import over_time
from orbkeeper_editor.plugins.mine.panels.tab_model import MineTabModel
from orbkeeper_editor.widgets import chart_data, controls, plot, theme
from orbkeeper_editor.widgets.chart_data import Curve
from orbkeeper_editor.widgets.plot import Axis

TITLE_HEIGHT = 19
_HELP = {
    "Price": "Of the first, the second and so on. Gold is the selected row; a dot is the most a bot owns.",
    "Income": "Diamonds a second, without frenzies or gems.",
    "Payback": "How long each purchase takes to repay its price. Gold is the selected row.",
    "Wait": "The time since the purchase before. Gold is the selected row, and red is a stall.",
}
_PRICE_AXIS_LIMITS = (10, 15, 20, 30, 50, 75, 100, 150, 250, 500, 1000)
# More price curves than this are illegible.
MAX_PRICE_CURVES = 24


class Charts:
    def __init__(self, model: MineTabModel) -> None:
        self._model = model
        self.enlarged: str | None = None
        # The bounds of each chart's plot area, for test drivers.
        self.areas: dict[str, tuple[float, float, float, float]] = {}
        self._extents: dict[str, tuple[float, float]] = {}
        self._size = (0.0, 0.0)
        self._count = 0
        self._ware: Ware | None = None

    def draw(self) -> None:
        draw_functions = {
            "Price": self._draw_price,
            "Income": self._draw_income,
            "Payback": self._draw_payback,
            "Wait": self._draw_wait,
        }
        names, side = ([self.enlarged], 1) if self.enlarged else (list(draw_functions), 2)
        origin = imgui.get_cursor_pos()
        available_size = imgui.get_content_region_avail()
        width, height = (available_size.x + 8) // side, (available_size.y + 2) // side
        self._size = (max(width - 8, 40), max(height - TITLE_HEIGHT - 2, 40))
        self._ware = self._model.session.selected_ware
        for index, name in enumerate(names):
            imgui.set_cursor_pos((origin.x + index % 2 * width, origin.y + index // 2 * height))
            imgui.begin_group()
            draw_functions[name]()
            imgui.end_group()

    @property
    def _max_tick_count(self) -> int:
        return max(int(self._size[1] // 26), 2)

    def _draw_title(self, name: str, note: str, color: palette.Color, shorter: str = "") -> None:
        origin = imgui.get_cursor_screen_pos()
        draw_list = imgui.get_window_draw_list()
        if imgui.selectable(f"###chart {name}", False, size=(self._size[0], TITLE_HEIGHT - 5))[0]:
            self.enlarged = None if self.enlarged else name
        click = "see all four" if self.enlarged else "enlarge it, with all three bots"
        controls.set_item_tooltip(f"{_HELP[name]} Grey is the ghost.\nClick to {click}.")
        with theme.use_font("bold", 13.5):
            draw_list.add_text(origin, theme.to_imgui_color(palette.SAND), name)
            left = imgui.calc_text_size(name).x + 8
        with theme.use_font(size=13):
            available_size = self._size[0] - left - 16
            note = controls.truncate_text(
                shorter if shorter and imgui.calc_text_size(note).x > available_size else note, available_size
            )
            draw_list.add_text((origin.x + left, origin.y + 1), theme.to_imgui_color(color), note)
            icon = theme.get_icon("compress" if self.enlarged else "expand")
            controls.draw_right_aligned(
                origin.x + self._size[0], origin.y, icon, theme.to_imgui_color(palette.STONE)
            )

    def _update_extent(
        self, name: str, visible_curves: list[Curve], low: float, high: float
    ) -> tuple[float, float]:
        """During a drag the axis range only grows, so that the curve visibly moves."""
        values = chart_data.compute_extent(visible_curves, low, high)
        if self._model.is_tuning and (held := self._extents.get(name)):
            values = min(values[0], held[0]), max(values[1], held[1])
        self._extents[name] = values
        return values

    def _draw_price(self) -> None:
        model = self._model
        ware = self._ware
        forecast = self._model.forecast
        max_owned = {
            player: trace.get_max_owned(ware.id, forecast.horizon)
            for player, trace in forecast.traces.items()
            if ware
        }
        requested = min(
            (max(max_owned.values(), default=20) if self.enlarged else max_owned.get(forecast.player, 20))
            + 1,
            ware.limit if ware else 1000,
        )
        count = next((limit for limit in _PRICE_AXIS_LIMITS if limit >= requested), _PRICE_AXIS_LIMITS[-1])
        count = self._count = max(count, self._count) if model.is_tuning else count
        wares = list(iterate_wares(model.session.spec))[:MAX_PRICE_CURVES]
        others = [
            curves.build_price_curve(
                plotted_ware.terms.cost, plotted_ware.terms.growth, min(count, plotted_ware.limit)
            )
            for plotted_ware in wares
        ]
        counterpart = model.session.find_counterpart(ware.path, model.baseline.spec) if ware else None
        selected_curves = [
            curves.build_price_curve(terms.cost, terms.growth, min(count, terms.limit or count))
            for terms in (ware and ware.terms, counterpart)
            if terms
        ]
        low, high = self._update_extent("Price", selected_curves or others, 0, 3)
        self._draw_title(
            "Price",
            f"of each {ware.name}" if ware else "by number owned",
            palette.GOLD if ware else theme.MUTED,
        )
        x = Axis(0, count * 1.04, chart_data.build_count_ticks(count, int(self._size[0] // 50) or 1))
        y = Axis(low, high, curves.build_amount_ticks(low, high, self._max_tick_count))
        with plot.begin_chart("Price", self._size, x, y) as is_visible:
            if not is_visible:
                return
            self.areas["Price"] = plot.get_plot_area()
            for other_curve in others:
                plot.draw_line(other_curve, palette.SLATE if ware else palette.MIST)
            if not ware:
                return
            if counterpart:
                plot.draw_line(selected_curves[1], theme.BASELINE, 1.5, 0.85)
            plot.draw_line(selected_curves[0], palette.GOLD, 2)
            for player, owned in sorted(max_owned.items(), key=lambda item: item[0] == forecast.player):
                if 0 < owned <= selected_curves[0].xs[-1]:
                    at = np.array([owned], np.float64)
                    plot.draw_dots(Curve(at, np.interp(at, *selected_curves[0])), theme.BOT_COLORS[player], 4)
            fraction = plot.get_pointer_fraction()
        if fraction is not None:
            number = min(max(round(fraction * x.high), 1), ware.limit)
            values = (
                compute_price(terms.cost, terms.growth, number - 1)
                for terms in (counterpart, ware.terms)
                if terms
            )
            texts = dict.fromkeys(
                "too dear" if amount is None else format_amount(amount, round_up=True) for amount in values
            )
            controls.draw_tooltip(f"{ware.name} number {number}: {' → '.join(texts)}")

    def _build_curves(
        self, build_curve: Callable[[Trace, int], Curve]
    ) -> tuple[dict[str, Curve], Curve | None, list[Curve]]:
        """Return each bot's curve, the selected bot's baseline curve, and the curves that the axis must
        cover.
        """
        forecast = self._model.forecast
        current = {player: build_curve(trace, forecast.horizon) for player, trace in forecast.traces.items()}
        baseline = (
            build_curve(trace, forecast.horizon)
            if (trace := forecast.baseline_traces.get(forecast.player))
            else None
        )
        fitted = [curve for player, curve in current.items() if self.enlarged or player == forecast.player]
        return current, baseline, [*fitted, baseline] if baseline else fitted

    def _get_purchases(self, measure: str, id: str | None) -> Curve:
        forecast = self._model.forecast
        trace = forecast.traces.get(forecast.player)
        return (
            curves.build_purchase_curve(trace, forecast.horizon, measure, id)
            if trace
            else chart_data.EMPTY_CURVE
        )

    def _draw_income(self) -> None:
        model = self._model
        forecast = self._model.forecast
        current, baseline, fitted = self._build_curves(curves.build_income_curve)
        second = forecast.horizon if model.selected_second is None else model.selected_second
        note = f"{self._format_income(second)} at {format_duration(second)}"
        self._draw_title("Income", note, theme.BOT_COLORS[forecast.player], note.rpartition(" at ")[0])
        low, high = self._update_extent("Income", fitted, 0, 2)
        y = Axis(low, high, curves.build_amount_ticks(low, high, self._max_tick_count))
        self._draw_time_chart(
            "Income", y, partial(over_time.draw_bots, forecast.player, current, baseline, shade=True)
        )

    def _format_income(self, second: int) -> str:
        forecast = self._model.forecast
        traces = (forecast.baseline_traces.get(forecast.player), forecast.traces.get(forecast.player))
        known = [
            trace.income[trace.count_purchases_before(second)]
            for trace in traces
            if trace and trace.seconds >= second
        ]
        return " → ".join(dict.fromkeys(map(format_log_amount, known))) + "/s" if known else "…"

    def _draw_payback(self) -> None:
        def draw_series() -> None:
            plot.draw_dots(self._get_purchases("payback", None), theme.BOT_COLORS[player], 1.5, 0.4)
            over_time.draw_bots(player, self._filter_curves(current), baseline, shade=False)
            plot.draw_dots(selected_curves, palette.GOLD, 2.5)

        player = self._model.forecast.player
        selected_curves = self._get_purchases("payback", self._ware.id if self._ware else "")
        current, baseline, fitted = self._build_curves(partial(curves.build_trend_curve, measure="payback"))
        self._draw_title("Payback", "per purchase", theme.MUTED)
        low, high = self._update_extent("Payback", [*fitted, selected_curves], 0, 2)
        self._draw_time_chart(
            "Payback",
            Axis(low, high, curves.build_duration_ticks(low, high, self._max_tick_count)),
            draw_series,
        )

    def _draw_wait(self) -> None:
        def draw_series() -> None:
            plot.draw_stems(self._get_purchases("wait", None), theme.BOT_COLORS[player], 2, 0.75)
            others = {
                bot_name: curve
                for bot_name, curve in self._filter_curves(current).items()
                if bot_name != player
            }
            over_time.draw_bots(player, others, baseline, shade=False)
            plot.draw_stems(selected_curves, palette.GOLD, 2)
            plot.draw_dots(selected_curves, palette.GOLD, 2.5)

        player = self._model.forecast.player
        selected_curves = self._get_purchases("wait", self._ware.id if self._ware else "")
        current, baseline, fitted = self._build_curves(partial(curves.build_trend_curve, measure="wait"))
        self._draw_title("Wait", "per purchase", theme.MUTED)
        ticks = curves.build_clock_ticks(self._update_extent("Wait", fitted, 0, 10)[1], self._max_tick_count)
        self._draw_time_chart("Wait", Axis(0, max(ticks) * 1.05, ticks), draw_series)

    def _filter_curves(self, current: dict[str, Curve]) -> dict[str, Curve]:
        """Return only the selected bot's curve unless the chart is enlarged, since three are illegible when
        small.
        """
        return {
            player: curve
            for player, curve in current.items()
            if self.enlarged or player == self._model.forecast.player
        }

    def _draw_time_chart(self, name: str, y: Axis, draw_series: Callable[[], None]) -> None:
        model = self._model
        forecast = self._model.forecast
        trace = forecast.traces.get(forecast.player)
        horizon = forecast.horizon
        with plot.begin_chart(
            name, self._size, over_time.build_time_axis(horizon, self._size[0]), y
        ) as is_visible:
            if not is_visible:
                return
            self.areas[name] = plot.get_plot_area()
            if (
                trace
                and forecast.player == "casual"
                and (wait := trace.longest_wait).seconds > MAX_WAIT_SECONDS
            ):
                start, end = (
                    curves.seconds_to_x(seconds, horizon)
                    for seconds in (wait.start, wait.start + wait.seconds)
                )
                plot.draw_band(start, end, palette.RED, 0.3)
            draw_series()
            second = over_time.handle_time_selection(model)
        if trace and second is not None:
            controls.draw_tooltip(self._describe_holdings(trace, second))

    def _describe_holdings(self, trace: Trace, second: int) -> str:
        heading = f"{format_duration(second)}, the {self._model.forecast.player} bot"
        if second > trace.seconds:
            return f"{heading}\nNot simulated this far."
        owned = trace.get_owned_counts(second)
        names = {DIG: "Depth"} | {ware.id: ware.name for ware in iterate_wares(self._model.session.spec)}
        listed = ", ".join(f"{name}\xa0{owned[id]:,}" for id, name in names.items() if id in owned)
        return f"{heading}: {self._format_income(second)}\n{listed or 'It owns nothing yet.'}"
