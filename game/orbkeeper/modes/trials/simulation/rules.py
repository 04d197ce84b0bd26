"""A run of microgames, on the music's clock."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from orbkeeper.modes.trials.metadata import Kind
from orbkeeper.modes.trials.simulation.courses import Course
from orbkeeper.modes.trials.simulation.microgame import (
    Cue,
    Microgame,
    MicrogameInput,
    Setup,
    create_microgame,
)
from orbkeeper.simulation.clock import TICKS_PER_SECOND
from orbkeeper.simulation.random_streams import create_random_stream
from orbkeeper.simulation.replay import Outcome

# In the hall the host shows a mood. Then come the command, the game, and its gag.
Mood = Literal["waiting", "won", "lost", "faster", "boss", "cleared", "over"]
Phase = Literal[Mood, "command", "play", "gag"]

# In beats. A command takes the last two beats of a bar, so that every game begins with one.
BAR_BEATS = 4
COMMAND_BEATS = 2
OUTCOME_BEATS = 2


class GameResult(NamedTuple):
    id: str
    kind: Kind
    won: bool


@dataclass(frozen=True)
class PhaseEntered:
    phase: Phase


Event = PhaseEntered | Cue | GameResult


class Run:
    def __init__(self, course: Course, seed: int, seen_games: Collection[str] = ()) -> None:
        """A game that is not in `seen_games` shows its command for one bar longer."""
        self.course = course
        self.seen_games = set(seen_games)
        # Seconds by which taps come late.
        self.latency = 0.0
        self.tick = 0
        self.beat = 0.0
        self.bpm = course.get_game_settings(0).bpm
        self.played: list[GameResult] = []
        self.outcome: Outcome | None = None
        self.game: Microgame[object] | None = None
        self.phase: Phase = "waiting"
        # The beats on which the phase began and will end.
        self.phase_start_beat, self.phase_end_beat = 0.0, float(BAR_BEATS + COMMAND_BEATS)
        self._random = create_random_stream(seed, "run")
        self._drawn: dict[bool, list[str]] = {False: [], True: []}
        self._emitted_cue_count = 0

    @property
    def score(self) -> int:
        return sum(result.won for result in self.played)

    @property
    def misses(self) -> int:
        return len(self.played) - self.score

    @property
    def lives(self) -> int:
        return max(self.course.spec.lives - self.misses, 0)

    @property
    def phase_seconds(self) -> float:
        """Seconds since the phase began."""
        return (self.beat - self.phase_start_beat) * 60 / self.bpm

    @property
    def mood(self) -> Mood | None:
        """The host's, while the run is in the hall."""
        phase = self.phase
        return None if phase == "command" or phase == "play" or phase == "gag" else phase

    @property
    def is_in_hall(self) -> bool:
        return self.mood is not None

    @property
    def is_over(self) -> bool:
        """Whether the last gag has played too."""
        return self.phase in ("cleared", "over")

    def set_latency(self, seconds: float) -> None:
        """Apply `seconds` to the current game too, since it changes with the game speed setting."""
        self.latency = seconds
        if self.game:
            self.game.setup = self.game.setup._replace(latency=seconds)

    def get_pending_announcement(self) -> Mood | None:
        """Return the announcement that is due before the next game, if any."""
        settings = self.course.get_game_settings(len(self.played))
        return (
            "faster"
            if settings.bpm > self.bpm
            else "boss"
            if settings.bosses and self.phase != "boss"
            else None
        )

    def step(self, player_input: MicrogameInput) -> list[Event]:
        """Advance by one tick. The clock keeps running after the end, for the host's animation."""
        self.tick += 1
        self.beat += self.bpm / 60 / TICKS_PER_SECOND
        events: list[Event] = []
        if (game := self.game) and self.phase == "command":
            # So that what is held as the game begins is not taken for a press.
            game.sync_input(player_input)
        elif game and not self.is_in_hall:
            game.step(player_input)
            events += game.cues[self._emitted_cue_count :]
            self._emitted_cue_count = len(game.cues)
            if game.outcome and self.phase == "play":
                self.played.append(GameResult(game.setup.id, game.metadata.kind, game.outcome == "won"))
                self._update_outcome(self.played[-1])
                # A game that timed out is slightly past its last beat.
                bar = (
                    math.ceil((self.beat - 2 * game.dt + OUTCOME_BEATS + COMMAND_BEATS) / BAR_BEATS)
                    * BAR_BEATS
                )
                self.phase = "gag"
                self.phase_start_beat = self.beat
                self.phase_end_beat = bar - COMMAND_BEATS
                events += [self.played[-1], PhaseEntered("gag")]
        if self.beat >= self.phase_end_beat:
            self._advance_phase()
            events.append(PhaseEntered(self.phase))
        return events

    def reload(self, course: Course) -> None:
        """Apply edited content. If the current game's parameters changed, restart it with the same seed."""
        self.course, game = course, self.game
        if game and self.phase in ("command", "play"):
            parameters = course.spec.get_parameters(game.setup.id, game.setup.difficulty)
            if parameters != game.parameters:
                self._start_game(game.setup._replace(parameters=parameters))
                end_beat = math.ceil((self.beat + COMMAND_BEATS) / BAR_BEATS) * BAR_BEATS
                self.phase = "command"
                self.phase_start_beat = self.beat
                self.phase_end_beat = end_beat

    def _enter_phase(self, phase: Phase, beats: float) -> None:
        self.phase, self.phase_start_beat, self.phase_end_beat = (
            phase,
            self.phase_end_beat,
            self.phase_end_beat + beats,
        )

    def _advance_phase(self) -> None:
        settings = self.course.get_game_settings(len(self.played))
        if self.phase == "command" and self.game:
            self.game.beat = self.beat - self.phase_end_beat
            self._enter_phase("play", math.inf)
        elif self.phase == "gag" and self.outcome:
            self._enter_phase("cleared" if self.outcome == "won" else "over", math.inf)
        elif self.phase == "gag":
            self._enter_phase("won" if self.played[-1].won else "lost", BAR_BEATS)
        elif mood := self.get_pending_announcement():
            self.bpm = settings.bpm
            self._enter_phase(mood, BAR_BEATS)
        else:
            self.bpm, name = (
                settings.bpm,
                self._choose_game(settings.bosses or self.course.pool, bool(settings.bosses)),
            )
            parameters = self.course.spec.get_parameters(name, settings.difficulty)
            seed = self._random.getrandbits(32)
            self._start_game(Setup(name, settings.difficulty, parameters, self.bpm, seed, self.latency))
            is_boss = self.game is not None and self.game.metadata.kind == "boss"
            self._enter_phase("command", COMMAND_BEATS + BAR_BEATS * (name not in self.seen_games or is_boss))
            self.seen_games.add(name)

    def _start_game(self, setup: Setup) -> None:
        self.game = create_microgame(setup)
        self._emitted_cue_count = 0

    def _update_outcome(self, last: GameResult) -> None:
        """Set the run's outcome before the gag, so that quitting during it loses nothing."""
        if last.won and last.kind == "boss" and self.course.length is not None:
            self.outcome = "won"
        elif not last.won and not self.lives:
            self.outcome = "lost"

    def _choose_game(self, pool: Sequence[str], is_boss: bool) -> str:
        """Choose from `pool` without repeats until it is exhausted, and never the same game
        twice in a row.
        """
        drawn = self._drawn[is_boss]
        if not (remaining := [name for name in pool if name not in drawn]):
            remaining = [name for name in pool if name != drawn[-1]] or list(pool)
            drawn.clear()
        drawn.append(self._random.choice(remaining))
        return drawn[-1]
