"""What a run plays, game by game: a stage, the endless run, or practice."""

from collections.abc import Sequence
from typing import NamedTuple

from orbkeeper.modes.trials.metadata import get_microgame_metadata
from orbkeeper.modes.trials.schema import ENDLESS, PRACTICE, Host, Stage, TrialsFile


class GameSettings(NamedTuple):
    difficulty: int
    bpm: float
    # If not empty, the game is drawn from these instead of the course's pool.
    bosses: Sequence[str] = ()


class Course:
    # The id that its records are kept under, then former ones.
    ids: tuple[str, ...]
    name: str
    pool: Sequence[str]
    host: Host = "beam"
    # How many games come before the boss that ends it, if one does.
    length: int | None = None

    def __init__(self, spec: TrialsFile) -> None:
        self.spec = spec

    def get_game_settings(self, played_count: int) -> GameSettings:
        raise NotImplementedError

    def with_content(self, spec: TrialsFile) -> Course | None:
        """Return the same course in the edited `spec`, or None if it was removed."""
        raise NotImplementedError

    def _compute_bpm(self, start: float, played_count: int) -> float:
        tempo = self.spec.tempo
        return max(min(start + float(tempo.rise) * (played_count // tempo.every), float(tempo.top)), start)


class StageCourse(Course):
    def __init__(self, spec: TrialsFile, stage: Stage) -> None:
        super().__init__(spec)
        self.stage = stage
        self.ids = stage.ids
        self.name = stage.name
        self.pool = stage.pool
        self.host = stage.host
        self.length = stage.games

    def get_game_settings(self, played_count: int) -> GameSettings:
        stage = self.stage
        if played_count >= stage.games:
            # A boss tried again is no faster.
            return GameSettings(
                stage.boss_difficulty,
                self._compute_bpm(float(stage.tempo), max(stage.games - 1, 0)),
                [stage.boss],
            )
        direction = 1 if stage.last_difficulty >= stage.difficulty else -1
        steps = range(stage.difficulty, stage.last_difficulty + direction, direction)
        return GameSettings(
            steps[played_count * len(steps) // stage.games],
            self._compute_bpm(float(stage.tempo), played_count),
        )

    def with_content(self, spec: TrialsFile) -> Course | None:
        return StageCourse(spec, stage) if (stage := spec.find_stage(self.stage.id)) else None


class EndlessCourse(Course):
    ids = (ENDLESS,)
    name = "Endless"

    def __init__(self, spec: TrialsFile, cleared_count: int) -> None:
        """Use the games of the unlocked stages, and the bosses of the first `cleared_count` stages."""
        super().__init__(spec)
        self._cleared_count = cleared_count
        self.pool = list(
            dict.fromkeys(name for stage in spec.stages[: cleared_count + 1] for name in stage.pool)
        )
        self._bosses = list(dict.fromkeys(stage.boss for stage in spec.stages[:cleared_count]))

    def get_game_settings(self, played_count: int) -> GameSettings:
        endless = self.spec.endless
        is_boss = endless.boss_every and played_count % (endless.boss_every + 1) == endless.boss_every
        difficulty = min(1 + played_count // endless.harder_every, 3)
        return GameSettings(
            difficulty,
            self._compute_bpm(float(self.spec.tempo.start), played_count),
            self._bosses if is_boss else (),
        )

    def with_content(self, spec: TrialsFile) -> Course:
        return EndlessCourse(spec, self._cleared_count)


class PracticeCourse(Course):
    host = "mana"

    def __init__(self, spec: TrialsFile, game: str, difficulty: int | None = None) -> None:
        """Cycle through the three difficulties, unless `difficulty` is given."""
        super().__init__(spec)
        self.ids = (PRACTICE + game,)
        self.name = get_microgame_metadata()[game].title
        self.pool = [game]
        self.difficulty = difficulty

    def get_game_settings(self, played_count: int) -> GameSettings:
        return GameSettings(
            self.difficulty or played_count % 3 + 1,
            self._compute_bpm(float(self.spec.tempo.start), played_count),
        )

    def with_content(self, spec: TrialsFile) -> Course:
        return PracticeCourse(spec, self.pool[0], self.difficulty)
