"""The Mine tab: frame time during a drag compared with idle, and the charts' update latency."""

import os
import shutil
import tempfile
from pathlib import Path
from statistics import median
from unittest.mock import patch

from orbkeeper.content.loader import ContentLoader
from orbkeeper.modes.mine.schema import MineFile
from orbkeeper.modes.mine.simulation.bot import HOUR, run_bot
from orbkeeper.persistence.achievements import list_earnable_achievements
from orbkeeper.registry import get_content_types
from scripts.benchmarks._content import CONTENT
from scripts.benchmarks._timing import Row, measure_milliseconds
from tests.support.editor_driver import EditorDriver, run_xdotool

TURNS, FRAMES = 4, 30
COST = "###generators.4.cost"


def _render_frame(driver: EditorDriver) -> None:
    driver.run_frames(1)
    driver.window.ctx.finish()


def _measure_frames(driver: EditorDriver, x: float, y: float, step: int) -> list[float]:
    times = []
    for count in range(1, FRAMES + 1):
        run_xdotool("mousemove", round(x + step * count), round(y))
        times.append(measure_milliseconds(lambda: _render_frame(driver)))
    return times


def _wait_for_forecast(driver: EditorDriver) -> None:
    _render_frame(driver)
    while "casual" not in driver.tab.forecast.up_to_date_players:
        _render_frame(driver)


def _measure_rows(driver: EditorDriver, content: Path) -> list[Row]:
    snapshot, dragging, resting, following, playing = (
        ContentLoader(get_content_types(), content).load(),
        [],
        [],
        [],
        [],
    )
    mine = snapshot.get(MineFile)
    assert mine
    # Interleave the runs, so that varying machine load affects both equally.
    for turn in range(TURNS):
        driver.wait_for_forecast()
        resting += _measure_frames(driver, 600, 12, 1)
        playing.append(
            measure_milliseconds(lambda: run_bot(mine, list_earnable_achievements(snapshot), "casual", HOUR))
        )
        x, y = driver.locate_widget(COST)
        driver.press_mouse((x, y))
        revision = driver.session.document.revision
        # Each iteration uses new values, so that no chart is cached.
        dragging += _measure_frames(driver, x + 4 + turn, y, TURNS)
        assert driver.session.document.revision >= revision + FRAMES - 1, "Every frame must change the file."
        driver.wait_until(lambda: driver.tab.forecast.is_complete, should_draw=False)
        run_xdotool("mousemove", round(x + 250 + turn), round(y))
        following.append(measure_milliseconds(lambda: _wait_for_forecast(driver)))
        driver.press("Escape")
        driver.release_mouse()
    return [
        ("Mine tab frame, dragging against at rest, median ms", median(dragging), median(resting), "<=", 1.5),
        ("Drag to its hour's chart, against the bot's hour, ms", median(following), median(playing), "<=", 3),
    ]


def run_benchmark() -> list[Row]:
    with (
        tempfile.TemporaryDirectory() as temp_directory,
        patch.dict(os.environ, XDG_STATE_HOME=temp_directory),
    ):
        content = Path(shutil.copytree(CONTENT, Path(temp_directory).resolve() / "content"))
        with EditorDriver(content, content / "mine.yaml") as driver:
            return _measure_rows(driver, content)
