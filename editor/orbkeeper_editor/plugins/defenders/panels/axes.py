"""Conversion between times and bearings and timeline pixels."""

from dataclasses import dataclass

from orbkeeper_editor.plugins.defenders.model.marks import Column

# The bearing at the top edge, which puts each of the eight compass points in the middle of a lane.
TOP_BEARING = -22.5
# The limits of the visible time span.
MIN_SPAN_SECONDS, MAX_SPAN_SECONDS = 1.0, 3700.0


@dataclass
class Axes:
    left: float = 0
    top: float = 0
    width: float = 1
    height: float = 1
    start_seconds: float = 0
    span_seconds: float = 20

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def end_seconds(self) -> float:
        return self.start_seconds + self.span_seconds

    @property
    def pixels_per_second(self) -> float:
        return self.width / self.span_seconds

    @property
    def pixels_per_degree(self) -> float:
        return self.height / 360

    def time_to_x[N: (float, Column)](self, time: N) -> N:
        return (time - self.start_seconds) * self.pixels_per_second + self.left

    def bearing_to_y[N: (float, Column)](self, bearing: N) -> N:
        return (bearing - TOP_BEARING) % 360 * self.pixels_per_degree + self.top

    def x_to_time(self, x: float) -> float:
        return self.start_seconds + (x - self.left) / self.pixels_per_second

    def y_to_bearing(self, y: float) -> float:
        """Not wrapped, so that a drag past the edge keeps turning."""
        return TOP_BEARING + (y - self.top) / self.pixels_per_degree

    def pan_to(self, start: float) -> None:
        self.start_seconds = min(max(start, -0.02 * self.span_seconds), MAX_SPAN_SECONDS - self.span_seconds)

    def zoom(self, factor: float, anchor_time: float) -> None:
        fraction = (anchor_time - self.start_seconds) / self.span_seconds
        self.span_seconds = min(max(self.span_seconds / factor, MIN_SPAN_SECONDS), MAX_SPAN_SECONDS)
        self.pan_to(anchor_time - fraction * self.span_seconds)

    def fit(self, start: float, end: float) -> None:
        self.span_seconds = min(max((end - start) * 1.06, 4), MAX_SPAN_SECONDS)
        self.pan_to((start + end - self.span_seconds) / 2)

    def reveal(self, start: float, end: float) -> None:
        if end - start > 0.9 * self.span_seconds:
            self.fit(start, end + 0.1 * (end - start))
        elif start < self.start_seconds or end > self.end_seconds - 0.03 * self.span_seconds:
            self.pan_to((start + end - self.span_seconds) / 2)
