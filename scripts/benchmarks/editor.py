"""The editor on a round of 5,000 rows: whole frames of a drag against shipped round 3's, and one edit."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial, reduce
from pathlib import Path
from statistics import median
from unittest.mock import patch

from orbkeeper.content.directories import GAME_CONTENT
from orbkeeper.content.loader import validate_bytes
from orbkeeper.modes.defenders.round_file import RoundFile
from orbkeeper.registry import get_content_types
from orbkeeper.simulation.clock import TICKS_PER_SECOND
from orbkeeper_editor.documents.document import Document
from orbkeeper_editor.documents.edits import Set
from orbkeeper_editor.plugins.defenders.model import findings as round_findings
from orbkeeper_editor.plugins.defenders.model.analysis import BotRuns
from scripts.benchmarks._timing import Row, measure_milliseconds
from tests.support.editor_driver import EditorDriver, run_xdotool

ROWS = 5000
TURNS, FRAMES = 5, 24


def _build_large_round() -> bytes:
    """Four attacks a second, which is denser than any shipped round, and no-hit, so that slack is drawn."""
    lines = ["format: 1", "name: Marathon", "shields: {count: 2, arc: 60, turn_speed: 360}", "attacks:"]
    for index in range(ROWS):
        kind = "beam, hold: 0.5" if index % 16 == 15 else "spell"
        lines.append(f"  - {{at: {3 + index / 4}, kind: {kind}, from: {index * 45 % 360}}}")
    return "\n".join([*lines, ""]).encode()


def _wait_until_idle(driver: EditorDriver, file: Path) -> None:
    """Open a round and wait until its background analysis is complete."""
    driver.editor.open(file)
    driver.run_frames()
    # Simulating all of the casual bot's 20-minute runs would take too long, so one result is reused for all.
    with patch.object(round_findings, "CASUAL_RUNS", 1):
        driver.wait_until(
            lambda: "casual" in driver.session.findings.bots and not driver.editor.context.checks.is_busy,
            600,
        )
    findings = driver.session.findings
    assert findings.proof, "Both rounds are no-hit."
    runs = [findings.bots["casual"]] * round_findings.CASUAL_RUNS
    findings.bots["casual"] = reduce(BotRuns.combine, runs)


@contextmanager
def _measure_drag(driver: EditorDriver, everything: bool) -> Iterator[tuple[float, float]]:
    """Hold an attack in the middle of the round, then drop the drag, so that the worker stays idle."""
    session, axes = driver.session, driver.tab.timeline.axes
    schedule, span = session.round.schedule, axes.span_seconds
    attack = next(item for item in schedule.attacks[len(schedule.attacks) // 2 :] if item.kind == "spell")
    session.select(range(len(session.rows)) if everything else [])
    session.transport.seek(attack.lands)
    if everything:
        axes.fit(0, schedule.last_tick / TICKS_PER_SECOND)
    else:
        axes.pan_to(attack.lands / TICKS_PER_SECOND - span / 2)
    driver.run_frames()
    driver.press_mouse(
        position := driver.locate_timeline_position(attack.lands / TICKS_PER_SECOND, attack.bearing)
    )
    yield position
    assert driver.tab.timeline.gestures.drag.build_change(), (
        "The frames must be measured in a drag that moves."
    )
    assert len(session.selection) == (len(session.rows) if everything else 1)
    driver.press("Escape")
    driver.release_mouse()
    assert not session.document.has_unsaved_changes and not driver.editor.context.checks.is_busy
    axes.span_seconds = span


def _measure_drag_frames(driver: EditorDriver, file: Path, everything: bool) -> list[float]:
    def run_frame() -> None:
        driver.run_frames(1)
        driver.window.ctx.finish()

    driver.editor.open(file)
    driver.run_frames()
    times = []
    with _measure_drag(driver, everything) as (x, y):
        for step in range(1, FRAMES + 1):
            run_xdotool("mousemove", round(x + 5 * step), round(y + step))
            driver.window.ctx.finish()
            times.append(measure_milliseconds(run_frame))
    return times


def _measure_frames(scratch: Path) -> Iterator[Row]:
    rounds = scratch / "content" / "rounds"
    rounds.mkdir(parents=True)
    shipped = Path(shutil.copy(sorted((GAME_CONTENT / "rounds").glob("*.yaml"))[2], rounds))
    (large := rounds / "99-marathon.yaml").write_bytes(_build_large_round())
    with EditorDriver(rounds.parent, shipped) as driver:
        for path in (shipped, large):
            _wait_until_idle(driver, path)
        for label, everything in (("one", False), ("all, zoomed out", True)):
            ours, baseline = [], []
            # Interleave the runs, so that varying machine load affects both equally.
            for _ in range(TURNS):
                ours += _measure_drag_frames(driver, large, everything)
                baseline += _measure_drag_frames(driver, shipped, everything)
            title = f"Editor frame, {ROWS:,} attacks, dragging {label}, median ms"
            yield title, median(ours), median(baseline), "<=", 1.5


def _measure_edit() -> Row:
    document = Document(Path("marathon.yaml"), _build_large_round())
    assert document.validation.get_compiled(RoundFile)
    ours, baseline = [], []
    for turn in range(1, 8):
        edit = Set(("attacks", ROWS * turn // 8, "from"), turn)
        ours.append(measure_milliseconds(partial(document.apply, "Turn", [edit])))
        baseline.append(
            measure_milliseconds(partial(validate_bytes, get_content_types(), document.path, document.data))
        )
    return (
        f"One edit in {ROWS:,} rows against reading the file afresh, ms",
        median(ours),
        median(baseline),
        ">=",
        4,
    )


def run_benchmark() -> list[Row]:
    edit = _measure_edit()
    with (
        tempfile.TemporaryDirectory() as temp_directory,
        patch.dict(os.environ, XDG_STATE_HOME=temp_directory),
    ):
        return [*_measure_frames(Path(temp_directory).resolve()), edit]
