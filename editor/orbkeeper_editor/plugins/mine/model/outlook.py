"""The bots' traces for one tab, for the current file and for its baseline."""

import time
from collections import deque

from orbkeeper.modes.mine.simulation.bot import DAY, HOUR, PLAYERS
from orbkeeper_editor.plugins.mine.model.forecast_cache import ForecastRequest, MineForecastCache
from orbkeeper_editor.plugins.mine.model.traces import Trace, Version

HORIZONS = {"5 min": 300, "1 h": HOUR, "Day": DAY}
# The maximum time for which a long drag may leave an unselected bot's trace out of date.
MAX_LAG_SECONDS = 0.7


class Forecast:
    def __init__(self, cache: MineForecastCache) -> None:
        self.cache = cache
        self.player = "casual"
        self.horizon = HOUR
        # The newest available trace by player. During a drag it may belong to an earlier version.
        self.traces: dict[str, Trace] = {}
        self.up_to_date_players: set[str] = set()
        # Empty while the file equals its baseline.
        self.baseline_traces: dict[str, Trace] = {}
        self.failure: str | None = None
        self.requests: list[ForecastRequest] = []
        self._recent: deque[Version] = deque(maxlen=120)
        self._update_times = dict.fromkeys(PLAYERS, 0.0)
        self._state: object = None

    @property
    def is_complete(self) -> bool:
        return not any(map(self.cache.needs_trace, self.requests))

    def update(self, version: Version, baseline: Version) -> None:
        cache = self.cache
        state = (version, baseline, self.player, self.horizon)
        if (state, cache.revision) == self._state:
            return
        self._state = (state, cache.revision)
        now = time.monotonic()
        if not self._recent or self._recent[0] != version:
            self._recent.appendleft(version)
        first = min(self.horizon, HOUR)
        for player in PLAYERS:
            traces = (cache.get_trace(candidate, player) for candidate in self._recent)
            newest = next((candidate for candidate in traces if candidate and candidate.covers(first)), None)
            if player in self.up_to_date_players or newest is not self.traces.get(player):
                self._update_times[player] = now
            if newest:
                self.traces[player] = newest
        self.up_to_date_players = {
            player for player, trace in self.traces.items() if trace is cache.get_trace(version, player)
        }
        baselines = {player: cache.get_trace(baseline, player) for player in PLAYERS if baseline != version}
        self.baseline_traces = {player: trace for player, trace in baselines.items() if trace}
        self.failure = cache.get_failure(version)
        order = sorted(
            PLAYERS,
            key=lambda candidate: (
                now - self._update_times[candidate] < MAX_LAG_SECONDS,
                candidate != self.player,
            ),
        )
        self.requests = [
            ForecastRequest(candidate, player, seconds)
            for seconds in (first, self.horizon, DAY)
            for player in order
            for candidate in (baseline, version)
        ]
