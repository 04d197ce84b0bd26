"""Records climbs and plays them back."""

from typing import Any

from pydantic import ValidationError

from orbkeeper.modes.climb.schema import MODE, Cliff, ClimbFile
from orbkeeper.modes.climb.simulation.events import Event
from orbkeeper.modes.climb.simulation.rules import VERSION, Climb
from orbkeeper.simulation.clock import TICKS_PER_SECOND
from orbkeeper.simulation.recording import InputRecorder, ReplayPlayer, get_run_result
from orbkeeper.simulation.replay import InvalidReplayError, Replay, format_first_error

# A diverged replay is stopped this many ticks after its recorded end.
_MAX_OVERRUN_TICKS = 60 * TICKS_PER_SECOND


def _serialize_cliff(spec: ClimbFile, cliff: Cliff) -> dict[str, Any]:
    return spec.model_copy(update={"cliffs": (cliff,)}).dump_exact_json()


def read_content(replay: Replay) -> list[ClimbFile]:
    """Return the initial content, then each reload's."""
    try:
        return [ClimbFile.model_validate(content) for content in replay.list_contents()]
    except ValidationError as error:
        raise InvalidReplayError(f"Its cliff is damaged ({format_first_error(error)}).") from None


class Recording:
    """A climb that records its inputs."""

    def __init__(self, spec: ClimbFile, cliff: Cliff, seed: int, helmets: int = 0) -> None:
        self.climb = Climb(spec, cliff, seed, helmets)
        self._initial_content = spec, cliff
        self._recorder = InputRecorder([0])
        self._reloads: list[tuple[int, dict[str, Any]]] = []

    def step(self, push: int) -> list[Event]:
        if self.climb.outcome:
            return []
        events = self.climb.step(push)
        self._recorder.record_tick(self.climb, [push])
        return events

    def reload(self, spec: ClimbFile, cliff: Cliff) -> None:
        self._reloads.append((self.climb.tick, _serialize_cliff(spec, cliff)))
        self.climb.reload(spec, cliff)

    def build_replay(self) -> Replay:
        return Replay(
            mode=MODE,
            rules_version=VERSION,
            title=self._initial_content[1].name,
            content=_serialize_cliff(*self._initial_content),
            reloads=self._reloads,
            loadout={"helmets": self.climb.starting_helmets},
            seed=self.climb.seed,
            inputs=self._recorder.inputs,
            checksums=self._recorder.checksums,
            result=get_run_result(self.climb),
        )


class Playback(ReplayPlayer[ClimbFile]):
    def __init__(self, replay: Replay) -> None:
        if any(len(record) != 1 for _, record in replay.inputs):
            raise InvalidReplayError("It is damaged (inputs: each needs one push).")
        helmets = replay.loadout.get("helmets", 0)
        if type(helmets) is not int or not 0 <= helmets <= 10**6:
            raise InvalidReplayError("It is damaged (loadout.helmets: it must be a whole number from 0).")
        spec, *reloads = read_content(replay)
        super().__init__(replay, [0], reloads)
        self.climb = Climb(spec, spec.cliffs[0], replay.seed, helmets)
        # By its checksums, since a damaged result could name any length.
        self.last_tick = len(replay.checksums) * TICKS_PER_SECOND + _MAX_OVERRUN_TICKS

    @property
    def run(self) -> Climb:
        return self.climb

    def step(self) -> list[Event]:
        if self.is_over:
            return []
        for spec in self._pop_due_reloads():
            self.climb.reload(spec, spec.cliffs[0])
        events = self.climb.step(round(self._read_next_record()[0] or 0))
        if self.climb.tick >= self.last_tick:
            self.climb.outcome = self.climb.outcome or "lost"
        self._detect_divergence()
        return events
