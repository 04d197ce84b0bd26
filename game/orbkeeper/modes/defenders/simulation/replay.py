"""Records runs of Crystal Defenders and plays them back."""

from pydantic import ValidationError

from orbkeeper.modes.defenders.schema import MODE, Round
from orbkeeper.modes.defenders.simulation.events import Event
from orbkeeper.modes.defenders.simulation.rules import VERSION, Defence, ShieldInput
from orbkeeper.modes.defenders.simulation.schedule import Schedule, build_schedule
from orbkeeper.simulation.recording import InputRecord, InputRecorder, ReplayPlayer, get_run_result
from orbkeeper.simulation.replay import InvalidReplayError, Replay, format_first_error

# The total over the initial round and every reload, each of which is expanded during playback.
MAX_REPLAY_ATTACKS = 200_000


def _encode_input(aim: ShieldInput) -> InputRecord:
    return [aim.first, aim.second, int(aim.linked)]


class Recording:
    """A run that records its inputs."""

    def __init__(self, schedule: Schedule, from_tick: int = 0) -> None:
        self.defence = Defence(schedule, from_tick)
        self._round = schedule.round
        self._recorder = InputRecorder(_encode_input(ShieldInput()))
        self._reloads: list[tuple[int, Round]] = []

    def step(self, aim: ShieldInput) -> list[Event]:
        if self.defence.outcome:
            return []
        events = self.defence.step(aim)
        self._recorder.record_tick(self.defence, _encode_input(aim))
        return events

    def reload(self, schedule: Schedule) -> None:
        self._reloads.append((self.defence.tick, schedule.round))
        self.defence.reload(schedule)

    def build_replay(self, *, is_assisted: bool = False) -> Replay:
        return Replay(
            mode=MODE,
            rules_version=VERSION,
            title=self._round.name,
            content=self._round.dump_exact_json(),
            reloads=[(tick, round.dump_exact_json()) for tick, round in self._reloads],
            loadout={"assist": True} if is_assisted else {},
            start={"from_tick": self.defence.from_tick},
            inputs=self._recorder.inputs,
            checksums=self._recorder.checksums,
            result=get_run_result(self.defence),
        )


class Playback(ReplayPlayer[Round]):
    """Feeds a replay's inputs to its own round, or to `other`, which is not expected to match."""

    def __init__(self, replay: Replay, other: Schedule | None = None) -> None:
        if any(len(record) != len(ShieldInput._fields) for _, record in replay.inputs):
            raise InvalidReplayError("It is damaged (inputs: each needs two bearings and the assist).")
        reloads: list[Round] = []
        if other:
            schedule = other
        else:
            initial_round, *reloads = read_content(replay)
            schedule = build_schedule(initial_round)
        self.defence = Defence(schedule, max(replay.start.get("from_tick", 0), 0))
        super().__init__(replay, _encode_input(ShieldInput()), reloads, compare=other is None)

    @property
    def run(self) -> Defence:
        return self.defence

    def step(self) -> list[Event]:
        if self.is_over:
            return []
        for round in self._pop_due_reloads():
            self.defence.reload(build_schedule(round))
        first, second, linked = self._read_next_record()
        events = self.defence.step(ShieldInput(first, second, bool(linked)))
        self._detect_divergence()
        return events


def read_content(replay: Replay) -> list[Round]:
    """Return the initial round, then each reloaded round. Attacks are counted without being expanded."""
    rounds = []
    attack_count = 0
    for content in replay.list_contents():
        try:
            round = Round.model_validate(content)
        except ValidationError as error:
            raise InvalidReplayError(f"Its round is damaged ({format_first_error(error)}).") from None
        attack_count += sum(row.count for row in round.attacks)
        if attack_count > MAX_REPLAY_ATTACKS:
            raise InvalidReplayError(
                f"Its round and {len(replay.reloads):,} reloads exceed the limit of "
                f"{MAX_REPLAY_ATTACKS:,} attacks in all."
            )
        rounds.append(round)
    return rounds
