"""The playhead, and the simulation that it displays."""

from dataclasses import replace

from orbkeeper.modes.defenders.simulation.events import Event, Hit
from orbkeeper.modes.defenders.simulation.rules import LEAD_IN_TICKS, Defence, ShieldInput
from orbkeeper.modes.defenders.simulation.schedule import Attack, Schedule
from orbkeeper.simulation.clock import TICKS_PER_SECOND
from orbkeeper_editor.plugins.defenders.model.analysis import Track, with_unlimited_lives

SPEEDS = (0.25, 0.5, 0.75, 1.0, 1.5, 2.0)
# A paused frame needs only the visible attacks. A wizard remains for fewer ticks than this after its attack.
_VISIBLE_MARGIN_TICKS = 2 * TICKS_PER_SECOND
# While recording, the round is extended to this tick.
_OPEN_END_TICKS = 3600 * TICKS_PER_SECOND


class Transport:
    def __init__(self, schedule: Schedule) -> None:
        self.schedule = schedule
        # The tick about to be played, so that an attack under the playhead is still on screen.
        self.tick = 0
        self.speed = 1.0
        self.is_playing = self.is_recording = self.is_user_controlled = False
        # In ticks.
        self.loop: tuple[int, int] | None = None
        self.is_looping = False
        # The shields' bearings while the user is not controlling them.
        self.track: Track | None = None
        # The attack that ended the last user-controlled play.
        self.hit_by: Attack | None = None
        self._defence: Defence | None = None

    @property
    def seconds(self) -> float:
        return self.tick / TICKS_PER_SECOND

    @property
    def _end(self) -> int:
        """The last tick. A loop of whole bars may extend past the round."""
        return max(self.schedule.last_tick, self.loop[1] if self.is_looping and self.loop else 0)

    def set_schedule(self, schedule: Schedule, track: Track | None) -> None:
        """If `track` is None the previous track stays in use, so that the shields do not jump."""
        if schedule is not self.schedule:
            self.schedule = schedule
            self._defence = None
            self.is_user_controlled = False
        if track is not None and track is not self.track:
            self.track = track
            if not self.is_playing:
                self._defence = None

    def seek(self, tick: float) -> None:
        tick = min(max(round(tick), 0), _OPEN_END_TICKS)
        if tick != self.tick:
            self.tick = tick
            self._defence = None
            self.is_user_controlled = False

    def play(self, recording: bool = False) -> None:
        if self.tick >= self._end and not recording:
            self.tick = self.loop[0] if self.is_looping and self.loop else 0
        self.is_playing = True
        self.is_recording = recording
        self.is_user_controlled = False
        self._defence = None

    def stop(self) -> None:
        self.is_playing = self.is_recording = self.is_user_controlled = False
        self._defence = None

    def take_control(self) -> None:
        """Start user-controlled play from the playhead, after an invulnerable run-up."""
        self.play()
        self.tick = self.tick if self.tick < self.schedule.last_tick else 0
        self._defence = self._position_shields(
            Defence(with_unlimited_lives(self.schedule), self.tick, LEAD_IN_TICKS)
        )
        self.tick = self._defence.tick + 1
        self.is_user_controlled = True

    @property
    def defence(self) -> Defence:
        """The simulation at the playhead. It is recreated after any change other than playing forward."""
        if self._defence is None:
            schedule = with_unlimited_lives(self.schedule)
            if not self.is_playing:
                early, late = self.tick - _VISIBLE_MARGIN_TICKS, self.tick + _VISIBLE_MARGIN_TICKS
                near = tuple(
                    attack for attack in schedule.attacks if attack.appears < late and attack.ends > early
                )
                schedule = replace(schedule, attacks=near)
            defence = self._position_shields(
                Defence(replace(schedule, last_tick=_OPEN_END_TICKS + 1), self.tick, lead_in_ticks=0)
            )
            defence.activate_ongoing_attacks()
            self._defence = defence
        return self._defence

    def _position_shields(self, defence: Defence) -> Defence:
        if aim := self._get_track_bearings(defence.tick):
            defence.bearings = list(aim)
        return defence

    def _get_track_bearings(self, tick: int) -> tuple[float, float] | None:
        if self.track is None:
            return None
        first, second = self.track[min(max(tick, 0), len(self.track) - 1)]
        return float(first), float(second)

    def step(self, user_input: ShieldInput) -> list[Event]:
        defence = self.defence
        events = defence.step(
            user_input if self.is_user_controlled else ShieldInput(*self._get_track_bearings(self.tick) or ())
        )
        self.tick = defence.tick + 1
        if self.is_user_controlled and (
            hit := next((event for event in events if isinstance(event, Hit)), None)
        ):
            # The simulation is retained, to show where the shields were.
            self.is_playing = self.is_user_controlled = False
            self.tick = defence.tick
            self.hit_by = hit.attack
        elif self.is_looping and self.loop and self.tick == self.loop[1] and not self.is_user_controlled:
            self.seek(self.loop[0])
        elif defence.outcome or self.tick >= (_OPEN_END_TICKS if self.is_recording else self._end):
            self.stop()
        return events
