"""The modes without a window, against real time."""

from collections.abc import Callable
from functools import partial

from orbkeeper.content.directories import GAME_CONTENT
from orbkeeper.content.loader import ContentLoader
from orbkeeper.content.snapshot import ContentSnapshot
from orbkeeper.modes.climb.schema import Cliff, ClimbFile
from orbkeeper.modes.climb.simulation import bot as climb_bot
from orbkeeper.modes.climb.simulation.rules import Climb
from orbkeeper.modes.defenders.round_file import RoundFile
from orbkeeper.modes.defenders.simulation.bot import Expert, run_bot
from orbkeeper.modes.defenders.simulation.rules import Defence
from orbkeeper.modes.mine.schema import MineFile
from orbkeeper.modes.mine.simulation.bot import DAY, PLAYERS, Bot
from orbkeeper.persistence.achievements import list_earnable_achievements
from orbkeeper.registry import get_content_types
from scripts.benchmarks._timing import Row, measure_milliseconds


def _measure_median(job: Callable[[], object]) -> float:
    return sorted(measure_milliseconds(job) for _ in range(5))[2]


def _simulate_mine_day(snapshot: ContentSnapshot, player: str) -> None:
    assert snapshot.get(MineFile)
    Bot(snapshot.require(MineFile), list_earnable_achievements(snapshot), PLAYERS[player], seed=0).play_until(
        DAY
    )


def _simulate_climb(runs: list[climb_bot.Run], spec: ClimbFile, cliff: Cliff, seed: int) -> None:
    runs.append(climb_bot.run_bot(Climb(spec, cliff, seed), climb_bot.Expert()))


def run_benchmark() -> list[Row]:
    snapshot = ContentLoader(get_content_types(), GAME_CONTENT).load()
    schedule = snapshot.get_all(RoundFile)[2].schedule
    taken = _measure_median(lambda: run_bot(Defence(schedule), Expert()))
    rows: list[Row] = [
        (
            "Round 3 and the expert bot, against real time, ms",
            taken,
            schedule.last_tick / 60 * 1000,
            ">=",
            100,
        )
    ]
    spec = snapshot.get(ClimbFile)
    assert spec
    runs: list[climb_bot.Run] = []
    for cliff in spec.cliffs[:3]:
        taken = sum(
            measure_milliseconds(partial(_simulate_climb, runs, spec, cliff, seed)) for seed in range(10)
        )
        real = sum(run.seconds for run in runs[-10:]) * 1000
        rows.append(
            (f"Ten climbs of {cliff.name} by the expert, against real time, ms", taken, real, ">=", 100)
        )
    for player in PLAYERS:
        day = _measure_median(partial(_simulate_mine_day, snapshot, player))
        rows.append((f"A day in the Mine, {player} bot, against real time, ms", day, DAY * 1000, ">=", DAY))
    return rows
