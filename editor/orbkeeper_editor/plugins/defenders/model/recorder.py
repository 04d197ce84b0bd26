"""Turns keys tapped during playback into attacks."""

from orbkeeper.simulation.clock import TICKS_PER_SECOND
from orbkeeper_editor.plugins.defenders.model import stamps
from orbkeeper_editor.plugins.defenders.model.changes import Change
from orbkeeper_editor.plugins.defenders.model.session import RoundSession

# Key codes, clockwise from north: the ring of keys round "KeyS".
RING_CODES = ("KeyW", "KeyE", "KeyD", "KeyC", "KeyX", "KeyZ", "KeyA", "KeyQ")
# The bearing in degrees for each key code. "KeyS" is south too, as in the game.
BEARINGS = {code: 45 * index for index, code in enumerate(RING_CODES)}
BEARINGS |= {"KeyS": 180, "UP": 0, "RIGHT": 90, "DOWN": 180, "LEFT": 270}
# A key held for this many beats or more is a beam.
BEAM_BEATS = 1.5


class Recorder:
    """One recording, which is one undo step."""

    def __init__(self, session: RoundSession) -> None:
        self._session = session
        self._press_times: dict[str, float] = {}

    def handle_key(self, name: str, down: bool) -> None:
        if down and name in BEARINGS:
            self._press_times.setdefault(name, self._session.transport.seconds)
        elif name in self._press_times:
            self._add_attack(name)

    def finish(self) -> None:
        for name in list(self._press_times):
            self._add_attack(name)

    def _add_attack(self, name: str) -> None:
        session = self._session
        pressed = self._press_times.pop(name)
        grid = session.grid
        held = session.transport.seconds - pressed
        loop = session.transport.loop
        if held < 0 and loop:
            # The loop wrapped while the key was held.
            held = loop[1] / TICKS_PER_SECOND - pressed
        at = grid.snap_time(pressed)
        if held >= BEAM_BEATS * grid.beat:
            rows = stamps.create_beam(stamps.Stroke(at, BEARINGS[name], grid.beat, grid.snap_time(held)))
        else:
            rows = stamps.create_spell(stamps.Stroke(at, BEARINGS[name], grid.beat))
        # A later pass of a loop may record the same attack again.
        if rows[0] not in session.rows:
            session.apply(Change("Record", added=rows), merge_key=self)
